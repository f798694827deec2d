"""The broker is given packs that the loader would refuse: its guarantees must not rest on the loader."""

from dataclasses import replace

import pytest

from rulebound.core.engine.broker import Broker, ToolError
from rulebound.host.packs import load_pack
from tests.packs import TINY

SUBJECT = {"supplierId": "S", "invoiceNumber": "1"}
CLAIM = SUBJECT | {"action": "short_pay", "amount": "10.00", "role": "finance"}


class Grants:
    def reserve(self, approval_id, claim):
        return approval_id == "good"


class Tool:
    def __init__(self, *errors):
        self.errors, self.calls = list(errors), []

    def __call__(self, call):
        self.calls.append(call)
        if self.errors:
            raise ToolError(self.errors.pop(0))
        return "done", ["id"]


def with_tools(pack, budget=None, **changes):
    tools = {name: replace(tool, **changes) for name, tool in pack.toolset.tools.items()}
    return replace(pack, toolset=replace(pack.toolset, tools=tools, budget=budget or pack.toolset.budget))


def refusal(broker, name, arguments):
    tool = Tool()
    with pytest.raises(ToolError):
        broker.call(name, arguments, tool)
    assert tool.calls == []
    assert broker.trace[-1]["status"] == "refused"
    return broker.trace[-1]["error"]


def test_an_undeclared_tool_is_refused(invoices):
    assert refusal(Broker(invoices, None), "delete_everything", {}) == "TOOL_UNDECLARED"


def test_retries_count_against_the_budget(invoices):
    broker = Broker(with_tools(invoices, budget=2), None)
    assert broker.call("get_receipts", {}, Tool("TOOL_TIMEOUT")) == "done"
    assert [(call["status"], call["attempt"]) for call in broker.trace] == [("error", 1), ("ok", 2)]
    assert refusal(broker, "get_receipts", {}) == "BUDGET_EXCEEDED"


def test_only_the_listed_errors_are_retried(invoices):
    tool = Tool("DISK_FULL")
    with pytest.raises(ToolError, match="DISK_FULL"):
        Broker(invoices, None).call("get_receipts", {}, tool)
    assert len(tool.calls) == 1


def test_a_knowledge_pack_reads_three_times_whatever_its_budget():
    broker = Broker(with_tools(load_pack(TINY), budget=50), None)
    for _ in range(3):
        broker.call("read_topic", {}, Tool())
    assert refusal(broker, "read_topic", {}) == "BUDGET_EXCEEDED"


def test_a_knowledge_pack_never_writes():
    broker = Broker(with_tools(load_pack(TINY), permission="write"), Grants())
    assert broker.authorize("good", {})
    assert refusal(broker, "read_topic", {}) == "TOOL_NOT_PERMITTED"


@pytest.mark.parametrize(
    ("approval", "arguments"),
    [
        (None, CLAIM),
        ("invented", CLAIM),
        ("good", CLAIM | {"amount": "10.01"}),
        ("good", CLAIM | {"action": "pay_in_full"}),
        ("good", CLAIM | {"invoiceNumber": "2"}),
        ("good", {"amount": "10.00"}),
    ],
)
def test_a_write_needs_an_approval_for_exactly_that(invoices, approval, arguments):
    broker = Broker(invoices, Grants())
    if approval:
        broker.authorize(approval, CLAIM)
    assert refusal(broker, "post_invoice", arguments) == "APPROVAL_REQUIRED"


def test_an_approval_covers_each_write_once(invoices):
    broker, tool = Broker(invoices, Grants()), Tool()
    broker.authorize("good", CLAIM)
    broker.call("post_invoice", CLAIM | {"amount": 10}, tool)
    broker.call("send_supplier_message", SUBJECT, tool)
    assert [call.approval_id for call in tool.calls] == ["good", "good"]
    assert refusal(broker, "post_invoice", CLAIM) == "APPROVAL_REQUIRED"


@pytest.mark.parametrize("name", ["post_invoice", "request_approval"])
def test_writes_and_requests_are_never_retried(invoices, name):
    broker, tool = Broker(with_tools(invoices, retries=5), Grants()), Tool("TOOL_TIMEOUT")
    broker.authorize("good", CLAIM)
    with pytest.raises(ToolError):
        broker.call(name, CLAIM, tool)
    assert len(tool.calls) == 1


def test_the_idempotency_key_follows_the_request(invoices):
    tool = Tool()
    for arguments in (CLAIM, dict(reversed(CLAIM.items())), CLAIM | {"amount": "11.00"}):
        Broker(invoices, None).call("request_approval", arguments, tool)
    first, same, other = (call.idempotency_key for call in tool.calls)
    assert first == same != other
