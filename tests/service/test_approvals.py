import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from rulebound.diagnostics import Problem, UsageError
from rulebound.service.store.database import DatabaseError
from rulebound.service.tokens import User
from rulebound.service.use_cases import review_queue
from rulebound.service.use_cases.review_queue import Resolution
from tests.service.services import FINANCE, INVOICES, SUPPORT, dear_invoice, records


@pytest.fixture
def serve(start, records_file):
    return lambda **options: start("invoice-exceptions", records=records_file(**options))


def test_a_request_is_queued_once_with_its_claim(serve):
    api = serve()
    first, again = (api.post(INVOICES, json=dear_invoice()) for _ in range(2))
    (item,) = api.queue()
    assert first.headers["Rulebound-Review"] == again.headers["Rulebound-Review"] == item["id"]
    assert item["detail"]["claim"] == {
        "supplierId": "SUP-1",
        "invoiceNumber": "INV-7",
        "action": "short_pay",
        "amount": "2150.00",
        "role": "finance_approver",
    }
    api.resolve(first)
    assert api.post(INVOICES, json=dear_invoice()).headers["Rulebound-Review"] == item["id"]


def test_a_rejected_request_yields_no_approval_and_may_be_made_again(serve):
    api = serve()
    assert api.resolve(api.post(INVOICES, json=dear_invoice()), "rejected").json()["approvalId"] is None
    api.post(INVOICES, json=dear_invoice())
    assert [item["status"] for item in api.queue(status="any")] == ["open", "rejected"]


def test_only_the_requests_role_resolves_it(serve):
    api = serve()
    for_finance, for_tax = dear_invoice(), dear_invoice("INV-8")
    for_tax["invoice"]["tax"] = "1.00"
    for given, who in ((for_finance, SUPPORT), (for_tax, FINANCE)):
        for status in ("approved", "rejected"):
            assert api.resolve(api.post(INVOICES, json=given), status, who).status_code == 403
    assert len(api.queue()) == 2


def test_an_approval_pays_once_and_the_write_outlives_a_restart(serve):
    api = serve()
    second_pass = api.grant(dear_invoice())
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(api.outcome, [second_pass] * 4)) == ["posted", *["rejected"] * 3]
    (approval,) = api.get("/api/packs/invoice-exceptions/approvals", headers=SUPPORT).json()["approvals"]
    assert approval["grantedBy"] == "finance" and approval["spentAt"]
    assert serve().outcome(dear_invoice()) == "rejected"


@pytest.mark.parametrize("number", ["24312000000012345678", "INV-2026-0316-0001-001", "13812345678", "0212"])
def test_masks_spare_what_a_request_is_about_and_still_hide_the_note(serve, number):
    api = serve()
    given = dear_invoice(number)
    given["invoice"]["note"] = f"For {number}: card 6222 0212 3456 7890 128, call 13987654321"
    api.resolve(api.post(INVOICES, json=given), note=f"{number} is fine, says 13987654321")
    (item,) = api.queue(status="any")
    assert item["detail"]["claim"]["invoiceNumber"] == number
    assert f"Invoice {number} from" in item["detail"]["arguments"]["summary"]
    assert item["input"]["invoice"] == given["invoice"] | {"note": f"For {number}: card [number], call [phone]"}
    assert item["note"] == f"{number} is fine, says [phone]"


@pytest.mark.parametrize("order", ["PO-1", "PO-202603160001000123"])
def test_a_run_with_long_identifiers_replays_exactly(serve, order):
    api = serve()
    first = api.post(INVOICES, json=dear_invoice("24312000000012345678", order))
    logged = api.get(f"/api/runs/{first.headers['Rulebound-Run']}", headers=SUPPORT).json()
    assert api.post(INVOICES, json=logged["input"]).json() == first.json() == logged["result"]


def test_an_approval_covers_only_its_claim(serve):
    api = serve()
    second_pass = api.grant(dear_invoice("24312000000012345678"))
    assert api.outcome(second_pass | dear_invoice("24312000000012345679")) == "awaiting_approval"
    assert api.outcome(second_pass | dear_invoice("24312000000012345678", price="4.29")) == "awaiting_approval"
    assert api.outcome(second_pass | {"approvalId": "apr-\x00"}) == "awaiting_approval"
    assert api.outcome(second_pass) == "posted"
    assert serve().outcome(dear_invoice("24312000000012345678")) == "rejected"


def test_one_subject_is_paid_once_even_by_rules_that_look_for_no_duplicate(start, copy_of, records_file):
    folder = copy_of("invoice-exceptions")
    gates = (folder / "gates.yaml").read_text(encoding="utf-8")
    (folder / "gates.yaml").write_text(
        re.sub(r"when: length\((same|similar)Numbers.*", r"\g<0> && net < `0`", gates), "utf-8"
    )
    api = start(folder, records=records_file(orders=2))
    one, other = (api.grant(dear_invoice(order=order)) for order in ("PO-1", "PO-2"))
    assert one["approvalId"] != other["approvalId"]
    assert [api.outcome(one), api.outcome(other)] == ["posted", "awaiting_approval"]


def test_a_second_pass_that_is_not_committed_leaves_nothing_behind(serve, monkeypatch):
    api = serve()
    second_pass = api.grant(dear_invoice())

    def fail(*arguments):
        raise DatabaseError(Problem("database_unavailable", "gone"))

    with monkeypatch.context() as patched:
        patched.setattr("rulebound.service.case_run.add_entries", fail)
        assert api.post(INVOICES, json=second_pass).status_code == 503
    assert api.outcome(dear_invoice()) == "awaiting_approval"
    assert api.outcome(second_pass) == "posted"


def test_an_approval_whose_write_failed_is_spent_and_another_can_be_granted(serve):
    failing = serve(faults=[{"tool": "post_invoice", "error": "TOOL_TIMEOUT"}])
    second_pass = failing.grant(dear_invoice())
    assert failing.outcome(second_pass) == "failed"
    api = serve()
    assert api.outcome(second_pass) == "awaiting_approval"
    assert api.outcome(api.grant(dear_invoice())) == "posted"


def test_an_approval_in_the_records_stays_spent_after_a_restart(serve):
    claim = {"supplierId": "SUP-1", "invoiceNumber": "INV-7", "action": "short_pay", "amount": 2150}
    listed = [{"approvalId": "A-1", "role": "finance_approver", "status": "granted", **claim}]
    faults = [{"tool": "post_invoice", "error": "TOOL_TIMEOUT"}]
    assert serve(approvals=listed, faults=faults).outcome(dear_invoice(approvalId="A-1")) == "failed"
    assert serve(approvals=listed).outcome(dear_invoice(approvalId="A-1")) == "awaiting_approval"


def test_a_write_that_a_later_records_file_has_is_not_counted_twice(serve, tmp_path):
    api = serve(received=1000)
    assert api.outcome(api.grant(dear_invoice())) == "posted"
    posted = {name: value for name, value in dear_invoice()["invoice"].items() if name != "tax"}
    (tmp_path / "records.json").write_text(json.dumps(records(received=1000) | {"postedInvoices": [posted]}))
    api.service.deployment("invoice-exceptions").reload()
    assert api.post(INVOICES, json=dear_invoice("INV-8")).json()["run"]["proposal"]["amount"] == "2150.00"


def test_sample_records_serve_until_records_are_given(start, invoices, masked_folder, records_file):
    assert start("invoice-exceptions").outcome(dict(invoices.presets[0].input)) == "ready_to_post"
    with pytest.raises(UsageError, match="none of these packs uses records"):
        start(masked_folder, records=records_file())


def test_no_id_is_issued_where_no_second_pass_could_use_it(start, records_file):
    wrong_tax = dear_invoice()
    wrong_tax["invoice"]["tax"] = "1.00"
    api = start("invoice-exceptions", records=records_file(receipts=[]))
    anyone = User("lead", frozenset({"reviewer"}), frozenset({"tax_team", "procurement_team"}))
    for given, action in ((wrong_tax, None), (dear_invoice(), "hold_for_receipt")):
        item = review_queue.resolve(
            api.service, api.post(INVOICES, json=given).headers["Rulebound-Review"], Resolution("approved"), anyone
        )
        assert (item.detail["claim"]["action"], item.status, item.approval_id) == (action, "approved", None)
        assert api.post(INVOICES, json=given).headers["Rulebound-Review"] != item.id
    assert review_queue.list_approvals(api.service, "invoice-exceptions") == []


def test_an_id_is_issued_by_rules_that_authorize_only_when_they_are_given_one(start, copy_of, records_file):
    pipeline = copy_of("invoice-exceptions") / "pipeline.yaml"
    text = pipeline.read_text(encoding="utf-8")
    assert "when: isPayment" in text
    pipeline.write_text(text.replace("when: isPayment", "when: isPayment && input.approvalId != `null`"), "utf-8")
    api = start(pipeline.parent, records=records_file())
    assert api.outcome(api.grant(dear_invoice())) == "posted"


def changed(given, **fields):
    return given | {"invoice": given["invoice"] | fields}


@pytest.mark.parametrize(
    "fields",
    [
        {"poNumber": "PO-2"},
        {"date": "2026-03-17"},
        {"tax": "138.01"},
        {"lines": dear_invoice(price="4.70")["invoice"]["lines"], "tax": "141.00"},
    ],
)
def test_an_approval_covers_what_its_approver_saw_though_the_amount_is_equal(serve, fields):
    api = serve(orders=2)
    second_pass = api.grant(dear_invoice())
    run = api.post(INVOICES, json=changed(second_pass, **fields)).json()["run"]
    assert (run["outcome"], run["proposal"]["amount"]) == ("awaiting_approval", "2150.00")
    assert "APPROVAL_INVALID" in run["errors"] and len(api.queue()) == 1
    assert api.outcome(second_pass) == "posted"


def test_the_same_goods_typed_differently_are_still_covered(serve):
    api = serve()
    halves = [{"sku": "MASK", "quantity": "250.0", "unitPrice": 4.6}] * 2
    assert api.outcome(changed(api.grant(dear_invoice()), lines=halves, tax=138, note="Sent again")) == "posted"


@pytest.mark.parametrize("ids", [(None, "wrong", "other"), ("wrong", None, "other")])
def test_a_wrong_approval_id_queues_no_second_request(serve, ids):
    api = serve()
    passes = [dear_invoice(approvalId=each) if each else dear_invoice() for each in ids]
    responses = [api.post(INVOICES, json=given) for given in passes]
    (item,) = api.queue()
    assert {response.headers["Rulebound-Review"] for response in responses} == {item["id"]}
    granted = api.resolve(responses[0]).json()["approvalId"]
    assert (api.outcome(dear_invoice(approvalId="wrong")), api.queue()) == ("awaiting_approval", [])
    assert api.outcome(dear_invoice(approvalId=granted)) == "posted"
