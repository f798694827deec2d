"""Runs whose tools are the operator's endpoints. `test_replicas_with_ledger` has the kill."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulebound.service.store import writes
from tests.packs import write_files
from tests.service.ledger import READS, SECRET, WRITES, running_ledger
from tests.service.network import unanswered_proxy
from tests.service.services import INVOICES, SUPPORT, dear_invoice, eventually


@pytest.fixture
def ledger():
    with running_ledger() as running:
        yield running


@pytest.fixture
def serve(start, ledger, tmp_path, monkeypatch):
    monkeypatch.setenv("LEDGER_TOKEN", SECRET + "\n")

    def serve(bindings=None, **settings):
        write_files(tmp_path, {"bindings.yaml": bindings or ledger.bindings()})
        return start("invoice-exceptions", tools=tmp_path / "bindings.yaml", **settings)

    return serve


def test_a_second_pass_posts_to_the_ledger_once_with_its_key(serve, ledger):
    api = serve()
    second_pass = api.grant(dear_invoice())
    assert ledger.writes == []
    run = api.post(INVOICES, json=second_pass).json()["run"]
    (posting,) = ledger.postings(second_pass)
    assert (run["outcome"], posting["amount"], posting["approvalId"]) == (
        "posted",
        "2150.00",
        second_pass["approvalId"],
    )
    keys = [call["idempotencyKey"] for call in run["toolTrace"] if call["permission"] == "write"]
    assert [call["header"] for _, call in ledger.writes] == keys and len(set(keys)) == 2
    assert api.outcome(second_pass) == "rejected"
    assert len(ledger.writes) == 2 and api.queue() == []


@pytest.mark.parametrize("shows_postings", [True, False])
def test_a_posting_counts_once_whether_or_not_the_ledger_shows_it_yet(serve, ledger, shows_postings):
    ledger.shows_postings = shows_postings
    for name in ("purchaseOrders", "receipts"):
        ledger.records[name][0]["lines"][0]["quantity"] = 1000
    api = serve()
    assert api.outcome(api.grant(dear_invoice())) == "posted"
    assert api.outcome(dear_invoice()) == "rejected"
    assert api.post(INVOICES, json=dear_invoice("INV-8")).json()["run"]["proposal"]["amount"] == "2150.00"


def test_reads_may_come_from_records_while_writes_go_to_the_ledger(serve, ledger, records_file):
    api = serve(ledger.bindings(tools=WRITES), records=records_file())
    assert api.outcome(api.grant(dear_invoice())) == "posted"
    assert api.outcome(dear_invoice()) == "rejected"
    assert [tool for tool, _ in ledger.writes] == list(WRITES)


def test_the_approval_is_spent_before_the_call_and_nothing_is_locked_during_it(serve, ledger):
    ledger.treatment["INV-7"] = "hang"
    api = serve()
    slow, other = api.grant(dear_invoice()), api.grant(dear_invoice("INV-8", "PO-2"))
    key = {"Idempotency-Key": "slow"}
    with ThreadPoolExecutor(1) as pool:
        posting = pool.submit(api.post, INVOICES, json=slow, headers=key)
        try:
            eventually(lambda: ledger.postings(slow))
            granted = api.get("/api/packs/invoice-exceptions/approvals", headers=SUPPORT).json()["approvals"]
            assert [each["id"] for each in granted if each["spentAt"]] == [slow["approvalId"]]
            assert api.outcome(other) == "posted"
            assert api.post(INVOICES, json=slow, headers=key).status_code == 409
        finally:
            ledger.released.set()
    assert posting.result().json()["run"]["outcome"] == "posted"
    assert api.post(INVOICES, json=slow, headers=key).content == posting.result().content


@pytest.mark.parametrize("treatment", ["hang", "drop", 504])
def test_an_unknown_result_is_never_retried_and_a_person_gets_an_item(serve, ledger, treatment):
    ledger.treatment["INV-7"] = treatment
    api = serve(ledger.bindings(timeout=1))
    second_pass = api.grant(dear_invoice())
    response = api.post(INVOICES, json=second_pass)
    (item,) = api.queue()
    assert (response.json()["run"]["outcome"], response.headers["Rulebound-Review"]) == ("failed", item["id"])
    assert (item["kind"], item["role"], item["detail"]["tool"]) == ("unknown_write", "finance_approver", "post_invoice")
    assert api.outcome(second_pass) == "rejected"
    (posting,) = ledger.postings(second_pass)
    assert item["detail"]["idempotencyKey"] == posting["header"]


@pytest.mark.parametrize(("status", "then"), [("approved", "rejected"), ("rejected", "awaiting_approval")])
def test_settling_says_whether_the_invoice_is_posted(serve, ledger, status, then):
    ledger.treatment["INV-7"] = "drop"
    api = serve()
    second_pass = api.grant(dear_invoice())
    unknown = api.post(INVOICES, json=second_pass)
    ledger.treatment.clear()
    assert api.outcome(dear_invoice()) == "rejected"
    assert api.resolve(unknown, status, SUPPORT).status_code == 403
    assert api.resolve(unknown, "closed").status_code == 422
    assert api.resolve(unknown, status).json()["approvalId"] is None
    assert api.outcome(second_pass) == then
    if status == "rejected":
        assert api.outcome(api.grant(dear_invoice())) == "posted"


def test_a_call_whose_result_was_never_stored_is_queued_once_it_is_overdue(serve, ledger, monkeypatch):
    api = serve(ledger.bindings(tools=[*READS, "post_invoice"]))
    second_pass = api.grant(dear_invoice())

    def fail(*arguments):
        raise api.service.database.unusable("gone")

    with monkeypatch.context() as patched:
        patched.setattr("rulebound.service.case_run.add_entries", fail)
        assert api.post(INVOICES, json=second_pass).status_code == 503
    writes.queue_overdue_calls(api.service.database, notify=False)
    assert api.queue() == []
    monkeypatch.setattr(writes, "timestamp", lambda: "9999")
    (item,) = eventually(api.queue)
    assert (item["kind"], item["runId"], len(ledger.postings(second_pass))) == ("unknown_write", None, 1)


def test_a_refused_write_needs_no_settling_and_may_be_approved_again(serve, ledger):
    ledger.treatment["INV-7"] = 422
    api = serve()
    run = api.post(INVOICES, json=api.grant(dear_invoice())).json()["run"]
    assert (run["outcome"], run["errors"], api.queue()) == ("failed", ["PERIOD_CLOSED"], [])
    ledger.treatment.clear()
    assert api.outcome(api.grant(dear_invoice())) == "posted"


def test_a_write_that_never_left_needs_no_settling(serve, ledger, records_file):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        bindings = ledger.bindings(tools=WRITES).replace(ledger.url, f"http://127.0.0.1:{closed.getsockname()[1]}")
        api = serve(bindings, records=records_file())
        assert api.outcome(api.grant(dear_invoice())) == "failed"
    assert api.queue() == []
    assert api.outcome(dear_invoice()) == "awaiting_approval"


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_no_proxy_is_used_for_loopback(serve, monkeypatch, scheme):
    with unanswered_proxy(monkeypatch, scheme):
        api = serve()
        assert api.outcome(api.grant(dear_invoice())) == "posted"
