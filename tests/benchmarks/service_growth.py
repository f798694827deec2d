"""The service's first questions after a load, and how its start-up and exports grow.

    python -m tests.benchmarks.service_growth [--postings 4000] [--runs 100000]

Figures are processor time. Each size is measured beside ten times that size.
"""

import argparse
import csv
import json
import random
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert

from rulebound.service.service import Service
from rulebound.service.settings import Settings
from rulebound.service.store import tables
from rulebound.service.store.runs import new_id
from rulebound.service.use_cases import exports
from tests.benchmarks.timing import report
from tests.packs import REPOSITORY, TINY, write_files
from tests.service.services import dear_invoice, records

FIRST = 300
BATCH = 10_000


def seconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def first_questions(folder):
    """It must come first in its process. Later passes ask the same questions again."""
    with (REPOSITORY / "evaluation/wechat-pay/development.csv").open(encoding="utf-8") as file:
        questions = random.Random(0).sample([row["text"] for row in csv.DictReader(file)], FIRST)
    with closing(Service(Settings(packs=["wechat-pay"], state=folder))) as service:
        deployment = service.deployment("wechat-pay")

        def one_pass():
            return sorted(seconds(deployment.runner.ask, {"query": text}, deployment.memory) for text in questions)

        first = one_pass()
        later = [one_pass() for _ in range(5)]
    warm = statistics.median(map(statistics.median, later))
    slowest = f"p99 {first[-3] * 1e3:.1f} ms against {statistics.median(each[-3] for each in later) * 1e3:.1f}"
    report(
        f"The first {FIRST} questions, against the warm median", slowest, statistics.median(first) / warm, at_most=1.3
    )


def add_rows(service, table, rows):
    for start in range(0, len(rows), BATCH):
        with service.database.write() as connection:
            connection.execute(insert(table), rows[start : start + BATCH])


def start_up(folder, postings):
    """With that many stored postings of one supplier."""
    write_files(folder, {"records.json": json.dumps(records())})
    settings = Settings(packs=["invoice-exceptions"], state=folder, records=folder / "records.json")
    write = {"pack": "invoice-exceptions", "at": "", "approval_id": "apr-1", "resource": "postedInvoices"}
    rows = [write | {"record": dear_invoice(f"INV-{n}", f"PO-{n}")["invoice"]} for n in range(postings)]
    with closing(Service(settings)) as service:
        add_rows(service, tables.writes, rows)
    return seconds(lambda: Service(settings).close())


def export(folder, others):
    """Of a pack's 10 runs, which are older than that many of another pack."""
    packs = ["tiny"] * 10 + ["other"] * others
    with closing(Service(Settings(packs=[write_files(folder / "tiny", TINY)], state=folder))) as service:
        add_rows(
            service, tables.runs, [{"id": new_id(), "pack": pack, "input": b"{}", "result": b"{}"} for pack in packs]
        )

        def read():
            assert b"".join(exports.input_lines(service, "tiny", None)).count(b"\n") == 10

        return statistics.median(seconds(read) for _ in range(9))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--postings", type=int, default=4000)
    parser.add_argument("--runs", type=int, default=100_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        first_questions(Path(scratch, "first"))
        small, large = (start_up(Path(scratch, f"start{n}"), options.postings * n) for n in (1, 10))
        what = f"Start-up, from {options.postings:,} postings to 10×"
        report(what, f"{small:.2f} s to {large:.2f} s", large / small, at_most=12)
        small, large = (export(Path(scratch, f"export{n}"), options.runs * n) for n in (1, 10))
        what = f"A 10-row export, from {options.runs:,} other runs to 10×"
        report(what, f"{small * 1e3:.2f} ms to {large * 1e3:.2f} ms", large / small, at_most=1.5)


if __name__ == "__main__":
    main()
