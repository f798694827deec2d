"""Services to test: in this process, or as real processes on loopback."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from fastapi.testclient import TestClient

from rulebound.host.packs import load_pack
from rulebound.releases.archive import write_release
from rulebound.service.app import create_app
from rulebound.service.settings import Settings
from tests.packs import TINY, edited

MASKED = TINY | {
    "masking.yaml": """\
masks:
  - {id: card, regex: '\\d(?:[ -]?\\d){12,}', replacement: "[card]"}
  - {id: phone, regex: '1[3-9]\\d[ -]?\\d{4}[ -]?\\d{4}\\b', replacement: "[phone]"}
"""
}

TOKENS = """\
format: 1
tokens:
  - {name: shop, token: shop-0123456789abcdef}
  - {name: support, token: support-0123456789abcdef, roles: [reviewer]}
  - {name: finance, token: finance-0123456789abcdef, roles: [reviewer], approves: [finance_approver, ap_team]}
  - {name: policy, token: policy-0123456789abcdef, roles: [owner]}
"""
SHOP, SUPPORT, FINANCE, POLICY = (
    {"Authorization": f"Bearer {name}-0123456789abcdef"} for name in ("shop", "support", "finance", "policy")
)

INVOICES = "/api/labs/invoice-exceptions"


def dear_invoice(number="INV-7", order="PO-1", price="4.60", **more):
    """Bills all that an order of `records` received, above the agreed price. The proposal is to pay 2150.00."""
    lines = [{"sku": "MASK", "quantity": 500, "unitPrice": price}]
    tax = f"{float(price) * 500 * 0.06:.2f}"
    invoice = {"invoiceNumber": number, "supplierId": "SUP-1", "poNumber": order, "date": "2026-03-16", "tax": tax}
    return {"invoice": invoice | {"lines": lines}, **more}


def records(orders=1, received=500, **more):
    numbers = [f"PO-{number}" for number in range(1, orders + 1)]
    line = {"sku": "MASK", "quantity": received}
    order = {"supplierId": "SUP-1", "status": "open", "taxRate": "0.06", "lines": [line | {"unitPrice": "4.20"}]}
    agreed = {"agreementId": "AG-1", "supplierId": "SUP-1", "sku": "MASK", "unitPrice": "4.30"}
    return {
        "purchaseOrders": [order | {"poNumber": number} for number in numbers],
        "receipts": [{"receiptId": f"GR-{number}", "poNumber": number, "lines": [line]} for number in numbers],
        "postedInvoices": [],
        "agreements": [agreed | {"validFrom": "2026-01-01", "validTo": "2026-12-31"}],
        **more,
    }


def release(out, version, key=None, files=TINY):
    """A release of the tiny pack whose answer names its version, so that a mixed result would show."""
    files = edited(files, "pack.yaml", "version: 1.0.0", f"version: {version}")
    files = edited(files, "messages.yaml", 'answer: "{{ facts }}"', f'answer: "{{{{ facts }}}} v{version}"')
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"tiny-{version}.rbpack"
    path.write_bytes(write_release(load_pack(files), {}, key))
    return path


class Calls:
    """The calls that most tests make, for any httpx client."""

    def ask(self, query="opening hours", **more):
        response = self.post("/api/labs/tiny", json={"query": query, **more})
        assert response.status_code == 200, response.text
        return response

    def resolve(self, response, status="approved", who=FINANCE, **more):
        """Resolves what a run put last into the queue."""
        item = response.headers["Rulebound-Review"].split(", ")[-1]
        return self.post(f"/api/reviews/{item}/resolve", json={"status": status, **more}, headers=who)

    def queue(self, **filters):
        return self.get("/api/reviews", params={"limit": 1000, **filters}, headers=SUPPORT).json()["reviews"]

    def propose(self, query, intent):
        predicted = self.ask(query).json()["run"]["classification"]["intent"]
        return self.ask(query, feedback={"predictedIntent": predicted, "correctIntent": intent})

    def memory(self):
        return self.get("/api/packs/tiny/memory", headers=SUPPORT).json()

    def grant(self, given):
        """The second pass of an invoice, with the approval that its first pass asked for."""
        return given | {"approvalId": self.resolve(self.post(INVOICES, json=given)).json()["approvalId"]}

    def outcome(self, given):
        return self.post(INVOICES, json=given).json()["run"]["outcome"]


class Local(Calls, TestClient):
    @property
    def service(self):
        return self.app.state.service


class Remote(Calls, httpx.Client):
    process: subprocess.Popen
    printed: list[str]


def local(**settings):
    return Local(create_app(Settings(poll_seconds=0.02, **settings)), base_url="http://localhost:8000")


@contextmanager
def process(folder, *arguments):
    """`rulebound serve` on a free port, with `folder` as its working directory."""
    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "rulebound", "serve", "--port", "0", *map(str, arguments)]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("RULEBOUND_")}
    environment["PYTHONIOENCODING"] = "utf-8"
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as child:
        try:
            printed = []
            while not (line := child.stdout.readline()).startswith("Ready: "):
                assert line, "the service stopped before it was ready"
                printed.append(line.strip())
            link = httpx.URL(line.removeprefix("Ready: ").strip())
            with Remote(base_url=f"http://{link.host}:{link.port}", timeout=60, trust_env=False) as client:
                client.process, client.printed = child, [*printed, line.strip()]
                yield client
        finally:
            child.terminate()
            try:
                child.wait(20)
            finally:
                child.kill()


def eventually(holds, seconds=30):
    """Waits for something that happens in the background, and gives it."""
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.02)
    return found
