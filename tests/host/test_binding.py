import copy
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import rulebound
from rulebound.host.agent import Runner
from rulebound.host.packs import load_pack
from tests.packs import edited

APPROVAL = {"status": "granted", "supplierId": "SUP-1", "invoiceNumber": "INV-1002", "action": "short_pay"} | {
    "amount": "2,150.00",
    "role": "finance_approver",
}


@pytest.fixture
def records(invoices):
    return copy.deepcopy(invoices.sample_records)


@pytest.fixture
def inputs(invoices):
    return {preset.id: copy.deepcopy(preset.input) for preset in invoices.presets}


def run(pack, given, **host):
    return Runner(pack, **host).execute(given).result["run"]


@pytest.fixture
def endpoint():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.seen.append((json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.headers))
            status, body = server.reply
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}/tool"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_callable_takes_the_place_of_the_records(invoices, records, inputs):
    seen = []
    result = run(
        invoices, inputs["clean-match"], records=records, tools={"get_receipts": lambda a: seen.append(a) or []}
    )
    assert (result["classification"], seen) == ("missing_receipt", [{"poNumber": "PO-10001"}])


def test_a_tool_that_hangs_times_out_and_is_retried_once(invoices, records, inputs):
    release = threading.Event()
    tools = {"get_receipts": lambda _: release.wait()}
    result = run(invoices, inputs["clean-match"], records=records, tools=tools, tool_timeout=0.05)
    release.set()
    assert (result["classification"], result["errors"]) == ("tool_failure", ["TOOL_TIMEOUT"])
    assert [call["attempt"] for call in result["toolTrace"] if call["tool"] == "get_receipts"] == [1, 2]


def fails_with_code(_):
    raise rulebound.ToolError("ERP_DOWN")


@pytest.mark.parametrize(
    ("tool", "code"),
    [(lambda _: 1 / 0, "TOOL_FAILED"), (lambda _: [{"id": 1}], "TOOL_BAD_REPLY"), (fails_with_code, "ERP_DOWN")],
)
def test_a_broken_tool_sends_the_case_to_a_person(invoices, records, inputs, tool, code):
    result = run(invoices, inputs["clean-match"], records=records, tools={"get_receipts": tool})
    assert (result["classification"], result["errors"], result["outcome"]) == (
        "tool_failure",
        [code],
        "awaiting_approval",
    )


@pytest.mark.parametrize(
    ("reply", "errors"),
    [
        ((404, '{"error": "PO_NOT_FOUND"}'), ["PO_NOT_FOUND"]),
        ((200, "null"), ["PO_NOT_FOUND"]),
        ((404, "<html>"), ["TOOL_FAILED"]),
        ((200, "<html>"), ["TOOL_BAD_REPLY"]),
        (None, []),
    ],
)
def test_an_endpoint_serves_a_read(invoices, records, inputs, endpoint, reply, errors):
    endpoint.reply = reply or (200, json.dumps(records["purchaseOrders"][0]))
    result = run(invoices, inputs["clean-match"], records=records, tools={"get_purchase_order": endpoint.url})
    assert result["errors"] == errors
    assert endpoint.seen[0][0] == {"supplierId": "SUP-1", "poNumber": "PO-10001"}


def test_a_write_carries_its_approval_and_key(invoices, records, inputs, endpoint):
    endpoint.reply = (204, "")
    records["approvals"] = [APPROVAL | {"approvalId": "A"}]
    given = inputs["price-too-high"] | {"approvalId": "A"}
    assert run(invoices, given, records=records, tools={"post_invoice": endpoint.url})["outcome"] == "posted"
    [(body, headers)] = endpoint.seen
    assert (body["approvalId"], body["amount"]) == ("A", "2150.00")
    assert body["idempotencyKey"] == headers["Idempotency-Key"]


def test_racing_approvals_pay_once_and_leave_the_given_records_alone(records, inputs):
    records["approvals"] = [APPROVAL | {"approvalId": name} for name in "AB"]
    before = copy.deepcopy(records)
    agent = rulebound.load("invoice-exceptions", records=records)
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda name: agent.run(inputs["price-too-high"] | {"approvalId": name}), "AB" * 8)
    assert sorted(result.run["outcome"] for result in results) == ["posted"] + ["rejected"] * 15
    assert records == before


def test_without_records_nothing_is_taken_to_be_absent(invoices, inputs):
    result = run(invoices, inputs["clean-match"])
    assert (result["classification"], result["errors"]) == ("tool_failure", ["TOOL_UNAVAILABLE"])


def test_amounts_and_dates_as_people_write_them_give_the_same_result(invoices, records, inputs):
    given = inputs["price-too-high"]
    typed = copy.deepcopy(given)
    typed["invoice"] |= {"date": "2026/3/16", "tax": 138, "note": None}
    typed["invoice"]["lines"][0] |= {"quantity": "500.0", "unitPrice": 4.6}
    assert run(invoices, typed, records=records) == run(invoices, given, records=records)


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"quantity": -5}, "invoice.lines[1].quantity", "credit notes"),
        ({"unitPrice": "1,250"}, "invoice.lines[1].unitPrice", "1,250"),
        ({"unitPrice": 1e300}, "invoice.lines[1].unitPrice", "digits"),
        ({"quantity": "$5"}, "invoice.lines[1].quantity", "no amount of money"),
        ({"unitPrice": "5 kg"}, "invoice.lines[1].unitPrice", "not an amount"),
        ({"sku": "2.44E+19"}, "invoice.lines[1].sku", "scientific notation"),
    ],
)
def test_a_bad_line_is_refused_by_field(invoices, records, inputs, change, field, words):
    given = inputs["clean-match"]
    given["invoice"]["lines"].append({"sku": "X", "quantity": 1, "unitPrice": 1} | change)
    with pytest.raises(rulebound.InputError) as refused:
        run(invoices, given, records=records)
    [problem] = refused.value.problems
    assert problem.field == field
    assert words in problem.message


def test_a_misspelt_tool_is_a_wrong_call(invoices):
    with pytest.raises(rulebound.UsageError, match="did you mean `get_receipts`"):
        Runner(invoices, tools={"get_receipt": print})


def test_a_rule_that_fails_asks_a_person_and_names_the_rule(invoices, records, inputs):
    files = edited(invoices.files, "gates.yaml", "order.status == 'closed'", "orderAsCorrected.taxRate > `0`")
    result = Runner(load_pack(files), records=records).execute(inputs["clean-match"]).result
    assert (result["gate"]["rule"], result["gate"]["error"]["rule"]) == ("onError", "closed-order")
    assert (result["run"]["outcome"], result["run"]["approvalRoute"]) == ("awaiting_approval", "ap_team")
    assert "closed-order" in result["run"]["toolTrace"][-1]["arguments"]["summary"]


def test_an_async_write_runs_and_the_records_see_it(records, inputs):
    posted = []

    async def post(arguments):
        posted.append(arguments["approvalId"])

    records["approvals"] = [APPROVAL | {"approvalId": name} for name in "AB"]
    agent = rulebound.load("invoice-exceptions", records=records, tools={"post_invoice": post})
    outcomes = [agent.run(inputs["price-too-high"] | {"approvalId": name}).run["outcome"] for name in "AB"]
    assert (outcomes, posted) == (["posted", "rejected"], ["A"])


def test_a_failing_approval_store_writes_nothing_and_asks_a_person(records, inputs):
    class Down:
        def reserve(self, approval_id, claim):
            raise ConnectionError

    agent = rulebound.load("invoice-exceptions", records=records, approvals=Down())
    result = agent.run(inputs["price-too-high"] | {"approvalId": "A"})
    assert "APPROVALS_UNAVAILABLE" in result.gate.error.message
    assert result.run["outcome"] == "awaiting_approval"
    assert "write" not in [call["permission"] for call in result.run["toolTrace"]]
