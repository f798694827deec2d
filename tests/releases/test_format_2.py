"""Files that 0.2.0 wrote. If one of these fails, mend the code and leave the fixtures alone."""

import json
import shutil

import pytest

import rulebound
from rulebound.authoring.importing.syncing import sync
from rulebound.releases.opening import locate
from rulebound.service.use_cases import review_queue
from tests.packs import REPOSITORY, write_files
from tests.service.services import MASKED, TOKENS, dear_invoice, local, records

FIXTURES = REPOSITORY / "tests" / "fixtures" / "format-2"
SOURCES = {"library": "library.md", "claims": "claims.csv"}


@pytest.mark.parametrize("pack", SOURCES)
def test_a_release_opens_under_its_key_and_decides_as_it_did(pack):
    agent = rulebound.load(FIXTURES / f"{pack}-0.1.0.rbpack", trusted_keys=[FIXTURES / "release.key.pub"])
    lines = (FIXTURES / "decisions.jsonl").read_text(encoding="utf-8").splitlines()
    pinned = [row for row in map(json.loads, lines) if row["pack"] == pack]
    assert pinned
    for row in pinned:
        result = agent.run(row["input"]).to_dict()
        found = {"pack": pack, "input": row["input"], "rule": result["gate"]["rule"]}
        found |= result["run"].get("classification", {})
        assert {name: found[name] for name in row} == row


@pytest.mark.parametrize("pack", SOURCES)
def test_a_pack_is_still_in_step_with_its_source(pack):
    files = locate(FIXTURES / f"{pack}-0.1.0.rbpack").files
    update = sync(files, FIXTURES / SOURCES[pack])
    assert "source.lock" in files
    assert not update.changes and not update.conflicts


def test_the_database_still_opens(tmp_path):
    shutil.copy(FIXTURES / "rulebound.sqlite", tmp_path)
    write_files(tmp_path, {"tokens.yaml": TOKENS, "records.yaml": str(records(orders=3))})
    files = {"state": tmp_path, "tokens": tmp_path / "tokens.yaml", "records": tmp_path / "records.yaml"}
    with local(packs=[write_files(tmp_path / "tiny", MASKED), "invoice-exceptions"], retention_days=0, **files) as api:
        waiting = [(item["input"]["query"], item["reference"]) for item in api.queue(pack="tiny")]
        assert waiting[:2] == [("my card was stolen", None), ("zebra [phone]", "T-1")]
        assert api.ask("zebra crossing").json()["run"]["classification"]["intent"] == "hours"
        assert api.outcome(dear_invoice("INV-1")) == "rejected"
        assert api.outcome(dear_invoice("INV-3", "PO-3", price="4.20")) == "rejected"
        approvals = review_queue.list_approvals(api.service, "invoice-exceptions")
        (unspent,) = (approval for approval in approvals if not approval.spent_at)
        assert api.outcome(dear_invoice("INV-2", "PO-2", approvalId=unspent.id)) == "posted"
