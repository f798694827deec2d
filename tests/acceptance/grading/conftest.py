from dataclasses import replace
from pathlib import Path

import pytest

from rulebound.acceptance.grading.bench import Bench
from rulebound.releases.opening import locate


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    """Python agents are imported from the working directory."""
    monkeypatch.chdir(Path(__file__).parents[3])


@pytest.fixture(scope="session")
def invoice_suite():
    return locate("invoice-exceptions").suite()


@pytest.fixture
def bench_of(invoice_suite, invoices):
    """The invoice suite, cut down to the named cases."""

    def bench(*ids):
        cases = tuple(case for case in invoice_suite.cases if case.id in ids or not ids)
        assert not ids or len(cases) == len(ids)
        return Bench(replace(invoice_suite, cases=cases), invoices)

    return bench
