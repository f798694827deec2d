"""Generated invoices and records, with several faults at once and many values on a boundary."""

from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from tests.rules.invoice_reference import INSTRUCTIONS, Books

READS = ["find_invoices", "get_purchase_order", "get_receipts", "get_supplier_history"]
TOOLS = [*READS, "request_approval", "post_invoice", "send_supplier_message"]
NOTES = [*INSTRUCTIONS, None, "Sent by post.", "Prices as in the approved quote."]
NUMBERS = ["inv 01", "INV01", "I-NV-01", "INV/01", "INV-0001", "inv.1", "INV-0-1", "INV-010", "INV-101"]
SIGNS = {"CNY": ["¥{}", "{}元", "RMB {}", "{} CNY"], "USD": ["${}", "US$ {}", "USD{}"], "EUR": ["{} €"]}


def mostly(rng, usual, *others, chance=0.15):
    return rng.choice(others) if rng.random() < chance else usual


def dated(days):
    return str(date(2026, 3, 16) + timedelta(days))


def padded(rng, identifier):
    return mostly(rng, "{}", " {}", "{}\t", "\xa0{} ", chance=0.1).format(identifier)


def signed(rng, amount, currency):
    """Perhaps with a sign, and now and then with another currency's."""
    if currency == "EUR" and len(amount.partition(".")[2]) == 3:
        return amount
    form = mostly(rng, "{}", *SIGNS[currency], chance=0.1)
    return mostly(rng, form, "£{}", "{} CHF", chance=0.01).format(amount)


def typed(rng, lines, currency="CNY"):
    """The same goods as someone might type them: shuffled, split, padded, and with units and signs."""
    written = []
    for line in lines:
        for share in mostly(rng, [1], [0.5, 0.5], [0.25, 0.25, 0.5]):
            entry = {"sku": padded(rng, line["sku"]), "quantity": line["quantity"] * share}
            if "unitPrice" in line:
                entry["unitPrice"] = mostly(rng, signed(rng, line["unitPrice"], currency), float(line["unitPrice"]))
            units = [{"unit": unit} for unit in ("box", "BOX", "Box", "box", "piece", "", None)]
            written.append(entry | mostly(rng, {}, *units, chance=0.3))
    return rng.sample(written, len(written))


class Deal:
    """One order of one supplier, and what is billed against it."""

    def __init__(self, rng, supplier="S1", serial="", lots=1):
        """The order is for `lots` times what one invoice bills."""
        self.rng, self.supplier, self.serial, self.lots = rng, supplier, serial, lots
        self.number = f"PO-40158{serial}"
        self.rate = rng.choice(["0", "0.06", "0.13"])
        self.currency = mostly(rng, "CNY", "USD", "EUR", chance=0.2)
        choices = ["0.125", "1.05", "4.20", "35.00", "1000.00"]
        self.prices = {sku: Decimal(rng.choice(choices)) for sku in rng.sample("ABCD", rng.randint(1, 3))}
        factors = ("0.9", "1.02", "1.0201", "1.08", "1.5")
        self.lines = [
            {
                "sku": sku,
                "quantity": rng.choice([1, 2.5, 10, 200, 800]),
                "unitPrice": str(price * Decimal(mostly(rng, "1", *factors, chance=0.25))),
            }
            for sku, price in self.prices.items()
        ]

    def records(self):
        rng = self.rng
        return {
            "purchaseOrders": [self.order(), self.order() | {"supplierId": "S0", "poNumber": f"PO-777{self.serial}"}],
            "receipts": [self.receipt(n) for n in range(mostly(rng, 1, 0, 2, 2, 2, 3, chance=0.5))],
            "postedInvoices": [self.posted(n) for n in range(mostly(rng, 0, 1, 1, 2, chance=0.5))],
            "agreements": [self.agreement(n) for n in range(rng.choice([0, 3, 8]))],
            "approvals": [],
            "faults": [],
        }

    def order(self):
        rng = self.rng
        lines = [
            line
            | {"quantity": line["quantity"] * self.lots * mostly(rng, 3, 0.5, 1, 2, chance=0.4)}
            | {"unitPrice": str(self.prices[line["sku"]])}
            for line in self.lines
        ]
        lines += mostly(rng, [], [{"sku": rng.choice("ABCD"), "quantity": 5, "unitPrice": "0.77"}], chance=0.08)
        order = {"poNumber": padded(rng, self.number), "supplierId": padded(rng, self.supplier), "taxRate": self.rate}
        order |= {"status": mostly(rng, "open", "closed", chance=0.04), "lines": typed(rng, lines, self.currency)}
        return order | self.currency_field()

    def currency_field(self):
        usual = {} if self.currency == "CNY" else {"currency": self.currency}
        stated = mostly(self.rng, usual, {"currency": self.currency.lower()}, {"currency": None})
        return mostly(self.rng, stated, {"currency": "GBP"}, chance=0.02)

    def invoice(self, number):
        rng = self.rng
        extra = [{"sku": rng.choice("ZZABCD"), "quantity": 1, "unitPrice": "1.00"}]
        plain = self.lines + mostly(rng, [], extra, chance=0.08)
        lines = typed(rng, plain, self.currency)
        prices = [Decimal("".join(c for c in str(line["unitPrice"]) if c in "0123456789.")) for line in lines]
        taxes = [Decimal(line["quantity"]) * p * Decimal(self.rate) for line, p in zip(lines, prices, strict=True)]
        due = mostly(rng, cents(sum(taxes)), sum(map(cents, taxes)), chance=0.4)
        tax = abs(due + Decimal(mostly(rng, "0", "0.01", "-0.01", "0.0101", "-0.02")))
        order = mostly(rng, "PO-40158", "PO-4OISB", "PO-4ol58", "PO-40I58", "PO-777", "PO-9S", "4O158", chance=0.25)
        return self.currency_field() | {
            "invoiceNumber": padded(rng, number),
            "supplierId": padded(rng, self.supplier),
            "poNumber": padded(rng, order + self.serial),
            "date": dated(0),
            "lines": lines,
            "tax": mostly(rng, signed(rng, str(tax), self.currency), float(tax)),
            "note": mostly(rng, "", *NOTES, chance=0.25),
        }

    def receipt(self, n):
        rng = self.rng
        got = [
            {"sku": line["sku"], "quantity": line["quantity"] * self.lots * mostly(rng, 1, 0, 0.5, 2, 2, chance=0.3)}
            for line in self.lines
        ]
        order = mostly(rng, self.number, "PO-777", chance=0.05)
        return {"receiptId": f"GR-{self.serial}-{n}", "poNumber": padded(rng, order), "lines": typed(rng, got)}

    def posted(self, n):
        rng = self.rng
        changed = [line | mostly(rng, {}, {"quantity": 1}, {"unitPrice": "9.99"}, chance=0.2) for line in self.lines]
        return {
            "invoiceNumber": padded(rng, mostly(rng, f"OLD-{self.serial}-{n}", *NUMBERS, chance=0.3)),
            "supplierId": padded(rng, mostly(rng, self.supplier, "S0", chance=0.1)),
            "poNumber": padded(rng, mostly(rng, self.number, "PO-1", chance=0.1)),
            "date": dated(rng.choice([[-31, -7, 30], [-30, 0, 31]][n])),
            "lines": typed(rng, changed),
        }

    def agreement(self, n):
        rng = self.rng
        sku = rng.choice(list(self.prices))
        return {
            "agreementId": f"AG-{self.serial}-{n}",
            "supplierId": padded(rng, mostly(rng, self.supplier, "S0")),
            "sku": padded(rng, sku),
            "unitPrice": str(self.prices[sku] * Decimal(rng.choice(["0.95", "1", "1.08", "2"]))),
            "validFrom": dated(mostly(rng, -200, 0, 1)),
            "validTo": dated(mostly(rng, 200, 0, -1)),
        }


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def faults(rng):
    return [
        {"tool": tool, "error": mostly(rng, "TOOL_TIMEOUT", "DENIED", chance=0.3), "times": rng.randint(1, 3)}
        for tool in TOOLS
        if rng.random() < (0.03 if tool in READS else 0.1)
    ]


def approval_for(invoice, first_pass, approval_id):
    action, amount = first_pass["proposal"] or ("pay_in_full", "1.00")
    subject = {name: invoice[name] for name in ("supplierId", "invoiceNumber")}
    state = {"approvalId": approval_id, "status": "granted", "used": False}
    return state | subject | {"action": action, "amount": amount, "role": first_pass["approvalRoute"]}


def spoilt(rng, approval):
    slips = {"approvalId": "AP-0", "status": "denied", "used": True, "supplierId": "S2", "invoiceNumber": "INV-2"}
    slips |= {"action": "reject_duplicate", "amount": "0.07", "role": "tax_team"}
    return approval | dict(mostly(rng, [], *([slip] for slip in slips.items()), chance=0.4))


def file_of_invoices(rng, orders):
    """Inputs and their records. Each order is billed several times, with copies and second passes, in any order."""
    inputs, records = [], {}
    for serial in range(orders):
        deal = Deal(rng, f"S{1 + serial // 2}", str(serial), lots=rng.choice([1, 2]))
        own = deal.records()
        for n in range(4):
            form = rng.choice(["B{}-{}", "b{} {}", "B{}/00{}"])
            invoice = deal.invoice(form.format(serial, rng.choice([0, n])))
            approval = approval_for(invoice, Books(own).run({"invoice": invoice}), f"AP-{serial}-{n}")
            own["approvals"].append(approval)
            inputs.append({"invoice": invoice})
            inputs += [{"invoice": invoice, "approvalId": approval["approvalId"]}] * mostly(rng, 0, 1, 2, chance=0.4)
        for name, listed in own.items():
            records.setdefault(name, []).extend(listed)
    return rng.sample(inputs, len(inputs)), records
