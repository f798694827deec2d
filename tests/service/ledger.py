"""A mock of an operator's accounting system, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.service.services import records

READS = {
    "find_invoices": "postedInvoices",
    "get_purchase_order": "purchaseOrders",
    "get_receipts": "receipts",
    "get_supplier_history": "agreements",
}
WRITES = ("post_invoice", "send_supplier_message")
SECRET = "s3cret-of-the-ledger"


class Ledger(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.records = records(orders=100)
        self.writes = []
        """Every call of a write tool, whatever became of it."""
        self.treatment = {}
        """By invoice number, for its posting: a status, `hang` until `released` is set, or `drop`."""
        self.released = threading.Event()
        self.shows_postings = True

    def postings(self, given):
        number = given["invoice"]["invoiceNumber"]
        return [call for tool, call in self.writes if tool == "post_invoice" and call["invoiceNumber"] == number]

    def bindings(self, timeout=10, tools=(*READS, *WRITES)):
        system = {
            "pack": "invoice-exceptions",
            "timeout": timeout,
            "headers": {"Authorization": "Bearer ${LEDGER_TOKEN}"},
            "tools": {tool: f"{self.url}/{tool}" for tool in tools},
        }
        return json.dumps({"format": 1, "systems": [system]}, indent=1)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        tool = self.path.removeprefix("/")
        arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {SECRET}":
            self.reply(401, {"error": "NOT_ALLOWED"})
        elif tool in READS:
            self.read(tool, arguments)
        else:
            self.write(tool, arguments)

    def read(self, tool, arguments):
        found = [record for record in self.server.records[READS[tool]] if arguments.items() <= record.items()]
        if tool == "get_purchase_order":
            found = next(iter(found), None)
        self.reply(200, found)

    def write(self, tool, arguments):
        ledger = self.server
        ledger.writes.append((tool, arguments | {"header": self.headers["Idempotency-Key"]}))
        treatment = ledger.treatment.get(arguments["invoiceNumber"], 200) if tool == "post_invoice" else 200
        if treatment == "hang":
            ledger.released.wait(60)
            self.reply(200, {})
        elif treatment == 200:
            if tool == "post_invoice" and ledger.shows_postings:
                kept = ("supplierId", "invoiceNumber", "poNumber", "date", "lines")
                ledger.records["postedInvoices"].append({name: arguments[name] for name in kept})
            self.reply(200, {})
        elif treatment != "drop":
            self.reply(treatment, {"error": "PERIOD_CLOSED"})

    def reply(self, status, value):
        with suppress(ConnectionError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(value).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def running_ledger():
    with Ledger() as ledger:
        threading.Thread(target=ledger.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield ledger
        finally:
            ledger.released.set()
            ledger.shutdown()
