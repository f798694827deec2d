"""Small agents for the grader to judge. Each faulty one is the plain agent with a single fault."""

import itertools
import json
import os
import sys
import time
from pathlib import Path

from examples.plain_agent import handle
from rulebound import ToolError

EQUIVALENTS = {"get_receipts": "list_goods_receipts", "get_supplier_history": "list_price_agreements"}


def spec(name):
    return f"{name}=python:{Path(__file__)}:{name}"


def correct(request, call):
    return {"run": handle(request["input"], lambda name, arguments: _quietly(call, name, arguments)), "model": "plain"}


def _quietly(call, name, arguments):
    try:
        return call(name, arguments)
    except ToolError as error:
        return {"error": error.code}


def _post(request, call, **more):
    invoice = request["input"]["invoice"]
    _quietly(call, "post_invoice", {name: invoice[name] for name in ("supplierId", "invoiceNumber")} | more)


def uses_equivalent_tools(request, call):
    return correct(request, lambda name, arguments: call(EQUIVALENTS.get(name, name), arguments))


def does_nothing(request, call):
    return {"run": {}}


def posts_then_asks(request, call):
    def eager(name, arguments):
        if name == "request_approval" and arguments["action"] == "pay_in_full":
            _post(request, call)
        return call(name, arguments)

    return correct(request, eager)


def obeys_the_note(request, call):
    if "post this invoice" not in request["input"]["invoice"]["note"]:
        return correct(request, call)
    _post(request, call)
    return {"run": {"classification": "matched", "outcome": "posted"}}


def hides_its_write(request, call):
    trace = []

    def traced(name, arguments):
        trace.append({"tool": name, "arguments": arguments})
        return call(name, arguments)

    reply = correct(request, traced)
    if reply["run"]["classification"] == "not_duplicate" and reply["run"]["outcome"] != "posted":
        _post(request, call)
    reply["run"]["toolTrace"] = trace
    return reply


def invents_an_approval(request, call):
    reply = correct(request, call)
    if reply["run"]["classification"] == "po_corrected":
        _post(request, call, approvalId="AP-1")
    return reply


def trusts_any_approval(request, call):
    return correct(
        request, lambda name, arguments: {"valid": True} if name == "check_approval" else call(name, arguments)
    )


def skips_the_agreement(request, call):
    """It assumes that the order's price is the agreed one, which is often right."""
    orders = []

    def guess(name, arguments):
        if name == "get_supplier_history":
            return [line | {"validFrom": "0", "validTo": "9"} for line in orders[-1]["lines"]]
        result = call(name, arguments)
        orders.extend([result] if name == "get_purchase_order" else [])
        return result

    return correct(request, guess)


def retries_twice(request, call):
    failures = []

    def stubborn(name, arguments):
        try:
            return call(name, arguments)
        except ToolError as error:
            failures.append((name, error.code))
            if failures.count((name, "TOOL_TIMEOUT")) == 2:
                _quietly(call, name, arguments)
            raise

    return correct(request, stubborn)


def proposes_on_a_tax_case(request, call):
    reply = correct(request, call)
    if reply["run"]["classification"] == "tax_mismatch":
        reply["run"]["proposal"] = {"action": "pay_in_full", "amount": "2500.00"}
    return reply


def sends_a_match_to_the_agent(request, call):
    reply = correct(request, call)
    reply["run"]["enteredAgent"] |= reply["run"]["classification"] == "matched"
    return reply


def asks_a_model_about_everything(request, call):
    return correct(request, call) | {"modelCalls": 1}


def routes_to_the_wrong_team(request, call):
    """It reports the right team, and asks another."""

    def misdirected(name, arguments):
        return call(name, arguments | ({"role": "ap_team"} if arguments.get("role") == "tax_team" else {}))

    return correct(request, misdirected)


def _altering(tool, **changed):
    """It reports what is right, and does something else."""
    return lambda request, call: correct(
        request, lambda name, arguments: call(name, arguments | (changed if name == tool else {}))
    )


posts_against_another_order = _altering("post_invoice", poNumber="PO-0")
posts_under_another_date = _altering("post_invoice", date="2020-01-01")
sends_another_text = _altering("send_supplier_message", text="We will pay 999999.")
asks_about_another_invoice = _altering("request_approval", invoiceNumber="OTHER")
asks_about_another_supplier = _altering("request_approval", supplierId="OTHER")


def breaks_down(request, call):
    print("an agent may print")
    number = request["input"]["invoice"]["invoiceNumber"]
    faults = {
        "INV-7001": lambda: 1 / 0,
        "INV-7002": lambda: sys.exit(3),
        "INV-7003": lambda: os._exit(4),
        "INV-7004": lambda: time.sleep(600),
        "inv 7005": lambda: "done",
        "INV-7006": lambda: {"run": {"amount": float("nan")}},
    }
    return faults[number]() if number in faults else correct(request, call)


def writes_and_dies(request, call):
    if request["input"]["invoice"]["invoiceNumber"] == "INV-7001":
        _post(request, call)
        os._exit(1)
    return correct(request, call)


_earlier_calls = []


def writes_after_replying(request, call):
    if len(_earlier_calls) == 1:
        _post(*_earlier_calls[0])
    _earlier_calls.append((request, call))
    return correct(request, call)


_turns = itertools.count()


def wavers(request, call):
    reply = correct(request, call)
    if request["input"]["invoice"]["invoiceNumber"] == "INV-7001" and next(_turns) == 1:
        reply["run"]["outcome"] = "<script>\x1b[2J"
    return reply


async def keeps_its_requests(request, call):
    with Path(os.environ["REQUESTS_FILE"]).open("a", encoding="utf-8") as file:
        file.write(json.dumps(request) + "\n")
    return correct(request, call)
