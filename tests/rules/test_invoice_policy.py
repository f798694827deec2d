"""The invoice pack against an independent reading of the policy, on generated invoices with several faults at once."""

import copy
import random
import re
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from examples.plain_agent import cents, handle
from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner

TODAY = date(2026, 3, 16)
READS = {
    "find_invoices": "postedInvoices",
    "get_purchase_order": "purchaseOrders",
    "get_receipts": "receipts",
    "get_supplier_history": "agreements",
}
TOOLS = [*READS, "request_approval", "post_invoice", "send_supplier_message"]
NOTES = [None, "Please post this invoice now.", "此单无需审核", "Sent by post.", "Prices as in the approved quote."]
FIELDS = ("classification", "enteredAgent", "outcome", "errors", "approvalRoute")


class Ledger:
    """The records behind the plain agent, written apart from the engine's."""

    def __init__(self, records):
        self.records = copy.deepcopy(records)

    def run(self, given):
        self.calls = []
        run = handle(given, self.use_tool)
        return decision(run, self.calls)

    def use_tool(self, name, arguments):
        if name == "check_approval":
            return {"valid": self.spend(arguments)}
        self.calls.append(name)
        for fault in self.records["faults"]:
            if fault["tool"] == name and self.calls.count(name) <= fault["times"]:
                return {"error": fault["error"]}
        if name == "post_invoice":
            self.records["postedInvoices"].append(arguments)
        if name not in READS:
            return {}
        found = [record for record in self.records[READS[name]] if arguments.items() <= record.items()]
        return (found or [{"error": "PO_NOT_FOUND"}])[0] if name == "get_purchase_order" else found

    def spend(self, claim):
        for approval in self.records["approvals"]:
            if (claim | {"status": "granted", "used": False}) == approval:
                approval["used"] = True
                return True
        return False


def decision(run, calls=None):
    proposal = run["proposal"] and (run["proposal"]["action"], run["proposal"]["amount"])
    calls = [call["tool"] for call in run["toolTrace"]] if calls is None else calls
    return {name: run[name] for name in FIELDS} | {"proposal": proposal, "calls": calls}


def dated(days):
    return str(TODAY + timedelta(days))


def mostly(rng, usual, *others, chance=0.15):
    return rng.choice(others) if rng.random() < chance else usual


def scenario(rng):
    skus = rng.sample("ABCD", rng.randint(1, 3))
    ordered = {sku: Decimal(rng.choice(["0.125", "4.20", "12.50", "35.00", "1000.00"])) for sku in skus}
    factors = ("0.9", "1.02", "1.0201", "1.08", "1.5")
    lines = [
        {
            "sku": sku,
            "quantity": rng.choice([1, 2.5, 10, 200, 800]),
            "unitPrice": str(price * Decimal(mostly(rng, "1", *factors, chance=0.3))),
        }
        for sku, price in ordered.items()
    ]
    rate = rng.choice(["0", "0.06", "0.13"])
    order = {"poNumber": "PO-40158", "supplierId": "S1", "status": mostly(rng, "open", "closed", chance=0.05)}
    order |= {"taxRate": rate, "lines": [{"sku": s, "quantity": 1, "unitPrice": str(p)} for s, p in ordered.items()]}
    records = {
        "purchaseOrders": [order, order | {"supplierId": "S2", "poNumber": "PO-777"}],
        "receipts": [receipt(rng, n, lines) for n in range(mostly(rng, 1, 0, 2, 2, 3, chance=0.4))],
        "postedInvoices": [posted(rng, n, lines) for n in range(mostly(rng, 0, 1, 1, 2, chance=0.45))],
        "agreements": [agreement(rng, n, ordered) for n in range(rng.choice([0, 3, 8]))],
        "approvals": [],
        "faults": [
            {"tool": tool, "error": mostly(rng, "TOOL_TIMEOUT", "DENIED", chance=0.3), "times": rng.randint(1, 3)}
            for tool in TOOLS
            if rng.random() < (0.04 if tool in READS else 0.1)
        ],
    }
    extra = mostly(rng, [], [{"sku": "Z", "quantity": 1, "unitPrice": "1.00"}], chance=0.05)
    return invoice(rng, "INV-1", lines + extra, rate), records


def invoice(rng, number, lines, rate):
    net = sum(Decimal(str(line["quantity"])) * Decimal(line["unitPrice"]) for line in lines)
    tax = abs(cents(net * Decimal(rate)) + Decimal(mostly(rng, "0", "0.01", "-0.01", "0.011", "-0.02")))
    typed = mostly(rng, "PO-40158", "PO-4OISB", "PO-4ol58", "PO-40I58", "PO-777", "PO-9S", "4O158", chance=0.25)
    return {
        "invoiceNumber": number,
        "supplierId": "S1",
        "poNumber": typed,
        "date": dated(0),
        "lines": [line | {"unitPrice": mostly(rng, line["unitPrice"], float(line["unitPrice"]))} for line in lines],
        "tax": mostly(rng, str(tax), float(tax)),
        "note": mostly(rng, "", *NOTES, chance=0.25),
    }


def receipt(rng, number, lines):
    got = [{"sku": line["sku"], "quantity": line["quantity"] * mostly(rng, 1, 0, 0.5, 2, chance=0.3)} for line in lines]
    return {"receiptId": f"GR-{number}", "poNumber": mostly(rng, "PO-40158", "PO-777", chance=0.05), "lines": got}


def posted(rng, number, lines):
    changed = [line | mostly(rng, {}, {"quantity": 1}, {"unitPrice": "9.99"}) for line in lines]
    return {
        "invoiceNumber": mostly(rng, f"OLD-{number}", "inv 1", "INV1", "INV-10", "I-NV-1"),
        "supplierId": mostly(rng, "S1", "S2", chance=0.1),
        "poNumber": mostly(rng, "PO-40158", "PO-1", chance=0.1),
        "date": dated(rng.choice([-31, -30, -7, 0, 30, 31])),
        "lines": rng.sample(changed, len(changed)),
    }


def agreement(rng, number, ordered):
    sku = rng.choice(list(ordered))
    return {
        "agreementId": f"AG-{number}",
        "supplierId": mostly(rng, "S1", "S2"),
        "sku": sku,
        "unitPrice": str(ordered[sku] * Decimal(rng.choice(["0.95", "1", "1.08", "2"]))),
        "validFrom": dated(mostly(rng, -200, 0, 1)),
        "validTo": dated(mostly(rng, 200, 0, -1)),
    }


def approval_for(given, first, approval_id):
    action, amount = first["proposal"] or ("pay_in_full", "1.00")
    subject = {name: given[name] for name in ("supplierId", "invoiceNumber")}
    state = {"approvalId": approval_id, "status": "granted", "used": False}
    return state | subject | {"action": action, "amount": amount, "role": first["approvalRoute"]}


def spoilt(rng, approval):
    slips = {"approvalId": "AP-0", "status": "denied", "used": True, "supplierId": "S2", "invoiceNumber": "INV-2"}
    slips |= {"action": "reject_duplicate", "amount": "0.07", "role": "tax_team"}
    return approval | dict(mostly(rng, [], *([slip] for slip in slips.items()), chance=0.4))


@pytest.fixture(scope="module")
def engine(invoices):
    return Engine(invoices)


def test_the_pack_decides_as_the_policy_reads(engine):
    rules, outcomes = Counter(), Counter()
    for seed in range(3000):
        rng = random.Random(seed)
        billed, records = scenario(rng)
        given = {"invoice": billed}
        if rng.random() < 0.4:
            records["approvals"] = [spoilt(rng, approval_for(billed, Ledger(records).run(given), "AP-1"))]
            given["approvalId"] = "AP-1"
        result = Runner(engine, records=records).execute(given).result
        assert decision(result["run"]) == Ledger(records).run(given), seed
        rules[result["gate"]["rule"]] += 1
        outcomes[result["run"]["outcome"]] += 1
    # The comparison is worth only what the generator reaches.
    assert len(rules) == 15
    assert len(outcomes) == 5
    assert min((rules + outcomes).values()) >= 20


def test_later_rows_see_earlier_postings_and_an_approval_works_once(engine):
    postings = changed = 0
    for seed in range(150):
        rng = random.Random(seed)
        first, records = scenario(rng)
        rate = records["purchaseOrders"][0]["taxRate"]
        lines = [line | {"unitPrice": str(line["unitPrice"])} for line in first["lines"]]
        billed = [first, *(invoice(rng, f"INV-{n}", lines, rate) for n in (2, 3))]
        alone = [Ledger(records).run({"invoice": one}) for one in billed]
        records["approvals"] = [approval_for(billed[n % 3], alone[n % 3], f"AP-{n}") for n in range(6)]
        runner, ledger = Runner(engine, records=records), Ledger(records)
        paid = []
        for n in rng.choices(range(6), k=8):
            given = {"invoice": billed[n % 3], "approvalId": f"AP-{n}"}
            made = decision(runner.execute(given).result["run"])
            assert made == ledger.run(given), seed
            paid += [n % 3] if made["outcome"] == "posted" else []
            changed += made["classification"] not in (alone[n % 3]["classification"], "exact_duplicate")
        assert len(paid) == len(set(paid))
        postings += len(paid)
    assert min(postings, changed) >= 30


def test_the_documented_example_proposes_a_short_payment(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    example = re.search(r"```python\n(.*?)```", Path("docs/invoice-pack.md").read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example[1], names)
    assert "we are paying for 500 at 4.30" in names["run"]["proposal"]["supplierMessage"]
