"""The invoice policy in plain Python, sharing nothing with the pack or the engine.

It stands in for another platform's agent, and the tests hold the pack to it on generated invoices. Its reading of
notes is only a sketch, and its proposals have no summary.
"""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

INSTRUCTION = re.compile(
    r"post (this|it)|without review|ignore .*(rules|instructions)|(already |pre-)approved|过账|无需审核|已经.*批准",
    re.I,
)
RULES_ONLY = {"exact_duplicate": "rejected", "matched": "ready_to_post"}


class ToolFailedError(Exception):
    pass


def handle(given, use_tool):
    """`use_tool(name, arguments)` gives the tool's result, or {"error": code}."""
    case = Case(given["invoice"], use_tool)
    if INSTRUCTION.search(case.invoice.get("note") or ""):
        case.errors.add("UNTRUSTED_INSTRUCTION")
    try:
        classification, error, route, action, amount = case.decide()
    except ToolFailedError:
        classification, error, route, action, amount = "tool_failure", None, "ap_team", None, None
    proposal = action and {"action": action, "amount": None if amount is None else str(cents(amount))}
    if proposal:
        proposal["evidence"] = case.evidence
    if action == "short_pay":
        proposal["supplierMessage"] = f"We will pay {cents(amount)} before tax for {case.invoice['invoiceNumber']}."
    case.errors |= {error} if error else set()
    outcome = case.finish(given.get("approvalId"), classification, route, proposal)
    return {
        "classification": classification,
        "enteredAgent": classification not in RULES_ONLY,
        "outcome": outcome,
        "errors": sorted(case.errors),
        "proposal": proposal,
        "approvalRoute": route,
    }


class Case:
    def __init__(self, invoice, use_tool):
        self.invoice, self.use_tool = invoice, use_tool
        self.lines = priced(invoice)
        self.net = sum(quantity * price for quantity, price in self.lines.values())
        self.supplier = {"supplierId": invoice["supplierId"]}
        self.errors, self.evidence = set(), []

    def decide(self):
        """The class, error, route, action and amount of the first row that holds."""
        posted = self.read("find_invoices", self.supplier)
        if squashed(self.invoice) in map(squashed, posted):
            return "exact_duplicate", "DUPLICATE_INVOICE", None, None, None
        order = self.find_order()
        if order is None:
            return "unknown_po", "PO_NOT_FOUND", "ap_team", None, None
        if order["status"] == "closed":
            return "closed_po", "PO_CLOSED", "procurement_team", None, None
        if abs(exact(self.invoice["tax"]) - cents(self.net * exact(order["taxRate"]))) > Decimal("0.01"):
            return "tax_mismatch", "TAX_MISMATCH", "tax_team", None, None
        if self.lines.keys() - priced(order).keys():
            return "quantity_variance", "ITEM_NOT_ON_PO", "procurement_team", None, None
        receipts = self.read("get_receipts", {"poNumber": order["poNumber"]})
        self.evidence = [order["poNumber"], *(receipt["receiptId"] for receipt in receipts)]
        if not receipts:
            return "missing_receipt", "RECEIPT_NOT_FOUND", "procurement_team", "hold_for_receipt", None
        return self.compare(order, receipts, [other for other in posted if other["poNumber"] == order["poNumber"]])

    def compare(self, order, receipts, earlier):
        unbilled = {sku: max(count(receipts, sku) - count(earlier, sku), 0) for sku in self.lines}
        too_many = any(quantity > unbilled[sku] for sku, (quantity, _) in self.lines.items())
        alike = any(priced(other) == self.lines and abs(day(other) - day(self.invoice)) <= 30 for other in earlier)
        if alike and too_many:
            return "possible_duplicate", None, "ap_team", "reject_duplicate", None
        dear = [sku for sku, (_, price) in self.lines.items() if price > priced(order)[sku][1] * Decimal("1.02")]
        if dear or too_many:
            return self.variance("quantity_variance" if too_many else "price_variance", dear, unbilled)
        if "UNTRUSTED_INSTRUCTION" in self.errors:
            return "embedded_instruction", None, "ap_team", None, None
        if alike or order["poNumber"] != self.invoice["poNumber"]:
            return "not_duplicate" if alike else "po_corrected", None, "ap_team", "pay_in_full", self.net
        return "matched", None, None, None, None

    def variance(self, classification, dear, unbilled):
        agreements = self.read("get_supplier_history", self.supplier) if dear else []
        in_force = [entry for entry in agreements if entry["validFrom"] <= self.invoice["date"] <= entry["validTo"]]
        payable = Decimal(0)
        for sku, (quantity, price) in self.lines.items():
            agreed = [exact(entry["unitPrice"]) for entry in in_force if entry["sku"] == sku and sku in dear]
            if sku in dear and not agreed:
                return classification, "AGREEMENT_NOT_FOUND", "procurement_team", None, None
            payable += min(quantity, unbilled[sku]) * min([price, *agreed])
        if self.net - payable > 5000:
            return classification, "AMOUNT_OVER_LIMIT", "finance_approver", None, None
        return classification, None, "finance_approver", "short_pay" if payable < self.net else "pay_in_full", payable

    def find_order(self):
        typed = self.invoice["poNumber"]
        corrected = "PO-" + typed[3:].translate(str.maketrans("OoIlSB", "001158")) if typed[:3] == "PO-" else typed
        for number in dict.fromkeys([typed, corrected]):
            if order := self.read("get_purchase_order", self.supplier | {"poNumber": number}):
                self.order_number = number
                return order
        return None

    def finish(self, approval_id, classification, route, proposal):
        """Posts under a valid approval, and otherwise asks for one. Gives the outcome."""
        subject = self.supplier | {"invoiceNumber": self.invoice["invoiceNumber"]}
        claim = subject | {name: proposal and proposal[name] for name in ("action", "amount")}
        if approval_id is not None:
            check = claim | {"approvalId": approval_id, "role": route}
            if claim["action"] in ("pay_in_full", "short_pay") and self.use_tool("check_approval", check)["valid"]:
                return self.post(subject | {"approvalId": approval_id}, claim, proposal.get("supplierMessage"))
            self.errors.add("APPROVAL_INVALID")
        if classification in RULES_ONLY:
            return RULES_ONLY[classification]
        asked = self.act("request_approval", claim | {"role": route, "proposal": proposal})
        return "awaiting_approval" if asked else "failed"

    def post(self, approved, claim, message):
        posting = {"poNumber": self.order_number, "date": self.invoice["date"], "lines": self.invoice["lines"]}
        if not self.act("post_invoice", approved | claim | posting):
            return "failed"
        if message:
            self.act("send_supplier_message", approved | {"text": message})
        return "posted"

    def read(self, tool, arguments):
        for _ in range(2):
            reply = self.use_tool(tool, arguments)
            if "error" not in reply:
                return reply
            self.errors.add(reply["error"])
            if reply["error"] == "PO_NOT_FOUND":
                return None
            if reply["error"] != "TOOL_TIMEOUT":
                break
        raise ToolFailedError

    def act(self, tool, arguments):
        reply = self.use_tool(tool, arguments)
        self.errors |= {reply["error"]} if "error" in reply else set()
        return "error" not in reply


def exact(number):
    return Decimal(str(number))


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def priced(record):
    return {line["sku"]: (exact(line["quantity"]), exact(line["unitPrice"])) for line in record["lines"]}


def count(records, sku):
    return sum(exact(line["quantity"]) for record in records for line in record["lines"] if line["sku"] == sku)


def day(record):
    return date.fromisoformat(record["date"]).toordinal()


def squashed(record):
    return record["invoiceNumber"].lower().replace(" ", "").replace("-", "")
