"""An invoice that came out ready to post counts as posted, until the records hold it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.packs import write_files
from tests.service.ledger import SECRET, running_ledger
from tests.service.services import INVOICES, POLICY, SHOP, SUPPORT, dear_invoice, records


def honest(number="INV-7", order="PO-1"):
    return dear_invoice(number, order, price="4.20")


@pytest.fixture
def serve(start, records_file):
    return lambda **settings: start("invoice-exceptions", records=records_file(orders=20), **settings)


def test_a_second_copy_is_a_duplicate_and_a_receipt_is_used_once_even_after_a_restart(serve):
    api = serve()
    assert [api.outcome(honest()) for _ in range(2)] == ["ready_to_post", "rejected"]
    assert serve().outcome(honest("INV-8")) == "awaiting_approval"


def test_of_rival_invoices_on_two_replicas_one_is_cleared_and_no_other_is_held_up(serve, database_url):
    replicas = [serve(database=database_url) for _ in range(2)]
    given = [honest(f"INV-{order}{copy}", f"PO-{order}") for order in range(1, 7) for copy in "AB"]
    with ThreadPoolExecutor(6) as pool:
        outcomes = list(pool.map(lambda api, invoice: api.outcome(invoice), replicas * 6, given))
    for rivals in zip(outcomes[::2], outcomes[1::2], strict=True):
        assert sorted(rivals) == ["awaiting_approval", "ready_to_post"]


def test_a_request_repeated_with_its_key_gets_its_first_reply(serve):
    api = serve()
    key = {"Idempotency-Key": "scan-1"}
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: api.post(INVOICES, json=honest(), headers=key), range(4)))
    replies.append(serve().post(INVOICES, json=honest(), headers=key))
    assert replies[0].json()["run"]["outcome"] == "ready_to_post"
    assert len({(reply.content, reply.headers["Rulebound-Run"]) for reply in replies}) == 1
    assert api.post(INVOICES, json=honest("INV-8"), headers=key).status_code == 422
    assert api.post(INVOICES, json=honest(), headers=key | SHOP).json()["run"]["outcome"] == "rejected"


def test_a_trial_in_the_workbench_clears_nothing(serve):
    api = serve()
    form = {"mode": ["json"], "json": [json.dumps(honest())]}
    tried = api.post("/workbench/invoice-exceptions/ask", json=form, headers=POLICY)
    assert tried.status_code == 200 and "ready_to_post" in tried.text
    assert api.outcome(honest()) == "ready_to_post"


def test_it_counts_once_when_the_records_come_to_hold_it(start, tmp_path):
    held = records(received=1000)
    held["purchaseOrders"][0]["lines"][0]["quantity"] = 1000
    file = write_files(tmp_path, {"records.json": json.dumps(held)}) / "records.json"
    api = start("invoice-exceptions", records=file)
    assert api.outcome(honest("X-77")) == "ready_to_post"
    held["postedInvoices"].append(honest("X77")["invoice"] | {"date": "2026-01-05"})
    file.write_text(json.dumps(held))
    api.service.deployment("invoice-exceptions").reload()
    assert api.outcome(honest("X-78")) == "ready_to_post"


def test_it_counts_beside_a_ledger_that_does_not_have_it_yet(start, tmp_path, monkeypatch):
    monkeypatch.setenv("LEDGER_TOKEN", SECRET)
    with running_ledger() as ledger:
        write_files(tmp_path, {"bindings.yaml": ledger.bindings()})
        api = start("invoice-exceptions", tools=tmp_path / "bindings.yaml")
        assert [api.outcome(honest()) for _ in range(2)] == ["ready_to_post", "rejected"]
        other = api.post(INVOICES, json=honest("INV-8", "PO-2")).json()["run"]
        assert (other["outcome"], other["toolTrace"][0]["returned"]) == ("ready_to_post", [])
        assert ledger.writes == []
        assert api.get("/api/packs/invoice-exceptions/approvals", headers=SUPPORT).json()["approvals"] == []
