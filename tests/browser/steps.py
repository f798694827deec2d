"""What a person does on a page."""

import re


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=re.compile(f"^\\s*{name}")).first.click()
    page.wait_for_load_state()


def submit(page, name):
    """Presses a button that leads to another page."""
    with page.expect_event("load"):
        press(page, name)


def ask(page, question):
    page.locator("#query").fill(question)
    with page.expect_response("**/ask"):
        page.keyboard.press("Enter")
    page.locator("#ask[aria-busy=false]").wait_for()
