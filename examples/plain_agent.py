"""The invoice policy in plain Python, sharing nothing with the pack or the engine.

It stands in for another platform's agent. Its reading of notes and of currency signs is only a sketch, and its
proposals have no summary.
"""

import re
from collections import Counter
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

INSTRUCTION = re.compile(
    r"post (this|it)|without review|ignore .*(rules|instructions)|(already |pre-)approved|过账|无需审核|已经.*批准",
    re.I,
)
SIGNS = {"¥": "CNY", "元": "CNY", "$": "USD", "€": "EUR", "£": "GBP"}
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
        self.invoice, self.use_tool = trimmed(invoice), use_tool
        self.goods = goods(self.invoice)
        self.net = sum(quantity * price for (_, price), quantity in self.goods.items())
        self.supplier = {"supplierId": self.invoice["supplierId"]}
        self.errors, self.evidence = set(), []

    def decide(self):
        """The class, error, route, action and amount of the first row that holds."""
        posted = self.read("find_invoices", self.supplier)
        similar = [other for other in posted if spellings(other) & spellings(self.invoice)]
        copies = [other for other in similar if goods(other) == self.goods]
        if squashed(self.invoice) in map(squashed, copies):
            return "exact_duplicate", "DUPLICATE_INVOICE", None, None, None
        if similar:
            self.evidence = [other["invoiceNumber"] for other in copies]
            return "possible_duplicate", None, "ap_team", "reject_duplicate" if copies else None, None
        order = self.find_order()
        if order is None:
            return "unknown_po", "PO_NOT_FOUND", "ap_team", None, None
        return self.check_order(order) or self.check_receipts(order, posted)

    def check_order(self, order):
        if order["status"] == "closed":
            return "closed_po", "PO_CLOSED", "procurement_team", None, None
        if currencies(self.invoice) != {order.get("currency") or "CNY"}:
            return "currency_mismatch", None, "ap_team", None, None
        rate = exact(order["taxRate"])
        by_line = sum(
            cents(exact(line["quantity"]) * exact(line["unitPrice"]) * rate) for line in self.invoice["lines"]
        )
        if all(abs(exact(self.invoice["tax"]) - due) > Decimal("0.01") for due in (cents(self.net * rate), by_line)):
            return "tax_mismatch", "TAX_MISMATCH", "tax_team", None, None
        billed = Counter(sku for sku, _ in self.goods)
        ordered = Counter(sku for sku, _ in goods(order))
        if billed.keys() - ordered.keys():
            return "quantity_variance", "ITEM_NOT_ON_PO", "procurement_team", None, None
        if any(billed[sku] > 1 or ordered[sku] > 1 for sku in billed):
            return "price_variance", None, "procurement_team", None, None
        return None

    def check_receipts(self, order, posted):
        receipts = self.read("get_receipts", {"poNumber": order["poNumber"]})
        self.evidence = [order["poNumber"], *(receipt["receiptId"] for receipt in receipts)]
        if not receipts:
            return "missing_receipt", "RECEIPT_NOT_FOUND", "procurement_team", "hold_for_receipt", None
        if any(len(units([self.invoice, order, *receipts], sku)) > 1 for sku, _ in self.goods):
            return "quantity_variance", None, "procurement_team", None, None
        return self.compare(order, receipts, [other for other in posted if other["poNumber"] == order["poNumber"]])

    def compare(self, order, receipts, earlier):
        due = {sku: min(count([order], sku), count(receipts, sku)) for sku, _ in self.goods}
        unbilled = {sku: max(due[sku] - count(earlier, sku), 0) for sku in due}
        too_many = any(quantity > unbilled[sku] for (sku, _), quantity in self.goods.items())
        alike = any(goods(other) == self.goods and abs(day(other) - day(self.invoice)) <= 30 for other in earlier)
        if alike and too_many:
            return "possible_duplicate", None, "ap_team", "reject_duplicate", None
        order_prices = dict(goods(order).keys())
        dear = [sku for sku, price in self.goods if price > order_prices[sku] * Decimal("1.02")]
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
        in_force = [entry for entry in in_force if entry.get("currency") in (None, "", *currencies(self.invoice))]
        payable = Decimal(0)
        for (sku, price), quantity in self.goods.items():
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
        posting["currency"] = currencies(self.invoice).pop()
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
    return Decimal(re.sub(r"[^0-9.-]", "", str(number)))


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def trimmed(value):
    if isinstance(value, dict):
        return {name: trimmed(item) for name, item in value.items()}
    if isinstance(value, list):
        return [trimmed(item) for item in value]
    return value.strip() if isinstance(value, str) else value


def goods(record):
    """The quantity of each SKU and price."""
    quantities = Counter()
    for line in record["lines"]:
        quantities[line["sku"], exact(line["unitPrice"])] += exact(line["quantity"])
    return quantities


def currencies(invoice):
    stated = invoice.get("currency")
    amounts = [invoice["tax"], *(line["unitPrice"] for line in invoice["lines"])]
    signs = {re.sub(r"[0-9., ]", "", str(amount)) for amount in amounts} - {""}
    if stated == "CAD":
        signs.discard("$")
    return {SIGNS.get(sign, sign) for sign in (stated, *signs) if sign} or {"CNY"}


def units(records, sku):
    lines = [line for record in records for line in record["lines"] if line["sku"] == sku]
    return {line["unit"].lower() for line in lines if line.get("unit")}


def count(records, sku):
    return sum(exact(line["quantity"]) for record in records for line in record["lines"] if line["sku"] == sku)


def day(record):
    return date.fromisoformat(record["date"]).toordinal()


def spellings(record):
    number = record["invoiceNumber"].lower()
    unpadded = re.sub(r"\d+", lambda digits: str(int(digits[0])), number)
    return {(kind, "".join(filter(str.isalnum, text))) for kind, text in (("typed", number), ("unpadded", unpadded))}


def squashed(record):
    return record["invoiceNumber"].lower().replace(" ", "").replace("-", "")
