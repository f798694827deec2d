"""The invoice pack against an independent reading of the policy, on generated invoices with several faults at once."""

import json
import random
import re
from collections import Counter
from pathlib import Path

from rulebound.core.engine.loop import Engine
from rulebound.host.agent import Runner
from rulebound.host.batch import run_batch
from tests.rules.invoice_reference import Books
from tests.rules.invoice_scenarios import Deal, approval_for, faults, file_of_invoices, spoilt

FIELDS = ("classification", "enteredAgent", "outcome", "errors", "approvalRoute")


def decision(run):
    proposal = run["proposal"] and (run["proposal"]["action"], run["proposal"]["amount"])
    calls = [call["tool"] for call in run["toolTrace"]]
    return {name: run[name] for name in FIELDS} | {"proposal": proposal, "calls": calls}


def compare_invoices(engine, seeds):
    """Gives how often each row and outcome came up."""
    reached = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        deal = Deal(rng)
        given, records = {"invoice": deal.invoice("INV-01")}, deal.records() | {"faults": faults(rng)}
        if rng.random() < 0.4:
            records["approvals"] = [spoilt(rng, approval_for(given["invoice"], Books(records).run(given), "AP-1"))]
            given["approvalId"] = "AP-1"
        run = Runner(engine, records=records).execute(given).result["run"]
        books = Books(records)
        assert decision(run) == books.run(given), seed
        if books.row in ("7", "8", "9", "10", "11", "12"):
            summary = (run["proposal"] or run["toolTrace"][-1]["arguments"])["summary"]
            assert all(f"{each['invoiceNumber'].strip()} of" in summary for each in books.look_alikes), seed
        reached.update([books.row, run["outcome"]])
    return reached


def test_the_pack_decides_as_the_policy_reads(invoices):
    reached = compare_invoices(Engine(invoices), range(1500))
    # The comparison is worth only what the generator reaches: every row of the table, and five outcomes.
    assert len(reached) == len(invoices.rows) + 5
    assert min(reached.values()) >= 10


def test_each_row_of_a_file_sees_what_was_posted_and_cleared_before_it(invoices, tmp_path):
    inputs, records = file_of_invoices(random.Random(0), orders=100)
    (tmp_path / "records.json").write_text(json.dumps(records))
    lines = run_batch(invoices, enumerate(inputs, 1), file="in", records=tmp_path / "records.json", workers=1)
    books, without_clearing = Books(records), Books(records)
    outcomes, changed_by_clearing = Counter(), Counter()
    for given, line in zip(inputs, lines, strict=True):
        made = decision(json.loads(line.text)["run"])
        assert made == books.run(given, clears=True)
        outcomes[made["outcome"]] += 1
        if made != without_clearing.run(given):
            changed_by_clearing[books.row] += 1
    assert outcomes["posted"] >= 10
    assert changed_by_clearing.keys() >= {"1", "1a, a copy", "7", "12"}


def test_the_documented_example_proposes_a_short_payment(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    example = re.search(r"```python\n(.*?)```", Path("docs/invoice-pack.md").read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example[1], names)
    assert "we are paying for 500 at 4.30" in names["run"]["proposal"]["supplierMessage"]
