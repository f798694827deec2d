"""What the Ask and Review pages say, over HTTP."""

import re

import pytest

from rulebound.service.use_cases import run_log
from tests.service.ledger import SECRET, running_ledger
from tests.service.services import FINANCE, INVOICES, SUPPORT, dear_invoice
from tests.service.workbench.test_pages import Reader


@pytest.fixture
def reviewer(api):
    return Reader(api, SUPPORT)


def test_resolving_keeps_the_place_the_page_and_the_filter(api, reviewer):
    api.ask("yak")
    items = [api.ask(f"zebra {number}").headers["Rulebound-Review"] for number in range(52)]
    after = reviewer.post(f"review/{items[50]}/closed?search=zebra&page=2").headers["Workbench-Location"]
    assert f"item={items[51]}" in after and "search=zebra" in after
    assert "51–51 of 51" in api.get(after, headers=SUPPORT).text

    after = reviewer.post("review/several/closed?search=zebra&page=2", item=[items[51]]).headers["Workbench-Location"]
    page = api.get(after, headers=SUPPORT).text
    assert "1–50 of 50" in page and "1 item is resolved." in page
    for address in ("review?page=9", "review?search=gnu", "review?kind=blocked&reason="):
        assert "Nothing is waiting" not in reviewer.get(address).text


def test_a_trial_shows_the_new_outcome_and_stores_nothing_and_a_guest_sees_no_other_words(api):
    api.resolve(api.propose("wilhelmina", "renewal"))
    runs, items = len(list(run_log.logged_runs(api.service, "tiny"))), api.queue(status="any")
    guest = Reader(api, {})
    trial = guest.post("ask/trial", json='{"query": "zebra"}', intent="hours").text
    assert "The routing changed." in trial and "wilhelmina" not in trial
    assert "review queue" not in guest.post("ask/trial", json='{"query": "zebra"}', intent="hours", then="yak").text
    assert (len(list(run_log.logged_runs(api.service, "tiny"))), api.queue(status="any")) == (runs, items)
    assert "wilhelmina" not in guest.post("ask", query="opening").text
    assert "wilhelmina" in Reader(api, SUPPORT).post("ask", query="opening").text


def test_a_repeat_is_one_item_that_carries_the_question_before_it(api, reviewer):
    reviewer.post("ask", query="a person please", shown="opening 13800138000")
    again = reviewer.post("ask", query="a person please", shown="a person please", earlier="opening 13800138000")
    assert "was not added again" in again.text
    assert [item["detail"]["earlier"] for item in api.queue()] == ["opening [phone]"]


def test_a_correction_that_teaches_nothing_does_not_claim_to(reviewer):
    feedback = '{"predictedIntent": null, "correctIntent": "hours", "reviewerApproved": true}'
    pages = [
        reviewer.post("ask", mode="json", json=f'{{"query": "{q}", "feedback": {feedback}}}') for q in ("?", "yak")
    ]
    assert ["changed the memory" in page.text for page in pages] == [False, True]


def test_a_request_says_what_was_rejected_what_approve_does_and_whether_it_is_posted(start, records_file):
    api = start("invoice-exceptions", records=records_file())
    finance = Reader(api, FINANCE, "invoice-exceptions")
    api.resolve(api.post(INVOICES, json=dear_invoice()), "rejected", note="Never agreed")
    request = api.post(INVOICES, json=dear_invoice())
    page = finance.get("review").text
    assert "was rejected before" in page and "Never agreed" in page
    assert re.search("Approve issues an id that allows <code>.* 2150.00</code>.*post_invoice", page)

    approval = api.resolve(request).json()["approvalId"]
    again = finance.post("ask", mode="json", json=request.request.content.decode()).text
    assert "approved already" in again and "review queue" not in again
    assert "Approved, not posted" in finance.get("review?show=unposted").text
    api.outcome(dear_invoice(approvalId=approval))
    assert "No approval waits" in finance.get("review?show=unposted").text
    assert ">Posted<" in finance.get("review?show=all").text


def test_an_unknown_write_is_shown_with_its_reference_and_settled(start, tmp_path, monkeypatch):
    monkeypatch.setenv("LEDGER_TOKEN", SECRET)
    with running_ledger() as ledger:
        ledger.treatment["INV-7"] = "drop"
        (tmp_path / "bindings.yaml").write_text(ledger.bindings())
        api = start("invoice-exceptions", tools=tmp_path / "bindings.yaml")
        finance = Reader(api, FINANCE, "invoice-exceptions")
        other = api.post(INVOICES, json=dear_invoice(price="4.70")).headers["Rulebound-Review"]
        api.post(INVOICES, json=api.grant(dear_invoice()), headers={"Rulebound-Reference": "<T-9>"})
    (item,) = api.queue(kind="unknown_write")
    page = finance.get("review?kind=unknown_write").text
    assert "&lt;T-9&gt;" in page and item["detail"]["idempotencyKey"] in page
    assert "Posting unconfirmed" in finance.get("review?show=all").text
    assert api.queue(kind="approval")[0]["id"] == other
    finance.post(f"review/{item['id']}/approved")
    assert "finance found it in the other system" in finance.get(f"review?item={item['id']}").text
    assert api.queue() == []
