"""Invoices that affect each other: many postings of one supplier, and large files on two cores and on a cluster."""

import json
import tempfile
import time
from contextlib import closing
from pathlib import Path

from rulebound.releases.opening import locate
from tests.benchmarks.commands import measure
from tests.benchmarks.timing import report
from tests.local_cluster import local_cluster

LINES = [{"sku": "A", "quantity": 10, "unitPrice": "10.00"}]
ORDERS = 2000


def postings():
    one, ten = (_start_up(count) for count in (4_000, 40_000))
    report("Start-up, 4,000 and 40,000 postings of one supplier", f"{one:.2f} s, {ten:.2f} s", ten / one, at_most=12)


def _start_up(count):
    """CPU seconds to lay a service's stored postings over a records file that has half of them already."""
    from rulebound.service.store.database import Database
    from rulebound.service.store.writes import add_write
    from rulebound.service.stored_records import StoredRecords

    pack = locate("invoice-exceptions").load()
    posted = [_invoice(number, suppliers=1) for number in range(count)]
    with tempfile.TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/a.sqlite")) as database:
        file = Path(folder, "records.json")
        file.write_text(json.dumps({"postedInvoices": posted[::2]}))
        with database.write() as connection:
            for record in posted:
                add_write(connection, pack.name, "postedInvoices", record, "AP-1")
        start = time.process_time()
        with database.read() as connection:
            StoredRecords(pack, file, None, []).view(connection)
        return time.process_time() - start


def cores(rows):
    with tempfile.TemporaryDirectory() as folder:
        call = _call(Path(folder), rows)
        (one, _), (two, _) = (measure([*call, "--workers", workers], 0) for workers in "12")
    report(f"`run`, {rows:,} invoices: two cores against one", f"{two:.0f} s, {one:.0f} s", one / two, at_least=1.5)


def cluster(rows):
    with tempfile.TemporaryDirectory() as folder, local_cluster(Path(folder)) as dask:
        calls = (_call(Path(folder), count) for count in (rows // 10, rows))
        (_, small), (seconds, large) = (measure([*call, "--cluster", dask.address], 0) for call in calls)
    figures = f"{small:.0f} MB, {large:.0f} MB in {seconds:.0f} s"
    report(f"`run --cluster`: client at 10× the rows ({rows:,})", figures, large / small, at_most=1.1)


def _call(folder, rows):
    """Every invoice is ready to post, and so counts for the later ones of its supplier."""
    plenty = [line | {"quantity": 10**6} for line in LINES]
    keys = [_invoice(number, suppliers=200) for number in range(ORDERS)]
    order = {"status": "open", "taxRate": 0, "lines": plenty}
    records = {
        "purchaseOrders": [{"supplierId": key["supplierId"], "poNumber": key["poNumber"]} | order for key in keys],
        "receipts": [{"receiptId": key["poNumber"], "poNumber": key["poNumber"], "lines": plenty} for key in keys],
        "postedInvoices": [],
    }
    (folder / "records.json").write_text(json.dumps(records))
    with (folder / "in.jsonl").open("w") as file:
        for number in range(rows):
            file.write(json.dumps({"invoice": _invoice(number, suppliers=200)}) + "\n")
    return ["run", "invoice-exceptions", folder / "in.jsonl", "--records", folder / "records.json"]


def _invoice(number, suppliers):
    lines = [line | {"quantity": 1 + number // ORDERS} for line in LINES]
    names = {"invoiceNumber": f"N{number}", "supplierId": f"S{number % suppliers}", "poNumber": f"PO-{number % ORDERS}"}
    return names | {"date": "2026-03-16", "tax": 0, "lines": lines}
