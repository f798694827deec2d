import os
import shutil
from contextlib import ExitStack

import pytest

from tests.browser.packs import library
from tests.service.services import process

_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', (e) => console.error(`CSP ${e.violatedDirective}`))"


def _absent(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def chromium():
    """For one module only: while Playwright runs, this thread has an event loop, which other tests do not expect."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        _absent("there is no `chromium` on PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        _absent("Playwright is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def folder(tmp_path):
    return library(tmp_path / "规则 tiny")


@pytest.fixture
def visit(chromium, tmp_path):
    """Serves packs, and follows the ready link. Any console error, violation or alert fails the test.

    Chromium logs each refused request as an error, so a test lists the statuses that it means to cause.
    """
    faults, expected = [], []
    with ExitStack() as running:

        def visit(*packs, refusals=(), locale="en-GB", width=1280):
            service = running.enter_context(process(tmp_path / "service", *packs))
            context = chromium.new_context(locale=locale, viewport={"width": width, "height": 800})
            running.callback(context.close)
            context.add_init_script(_REPORT_VIOLATIONS)
            page = context.new_page()
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("dialog", lambda dialog: (dialog.type == "alert" and faults.append("alert"), dialog.accept()))
            expected.extend(refusals)
            link = service.printed[-1].removeprefix("Ready: ")
            visit.token = link.partition("token=")[2]
            page.goto(link)
            return page

        yield visit
    assert len(faults) == len(expected), faults
    assert all(f"status of {status}" in fault for status, fault in zip(expected, faults, strict=True)), faults


@pytest.fixture
def expect(chromium):
    from playwright.sync_api import expect

    return expect
