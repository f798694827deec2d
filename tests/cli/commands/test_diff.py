import json
import re

import pytest

from tests.packs import write_files
from tests.releasing import edit, releasable, release

HOSTILE = "open <script>x()</script> `` | @team [a](b) \x1b[31m\n# 标题"


@pytest.fixture
def packs(tmp_path):
    old, new = releasable(tmp_path / "old"), releasable(tmp_path / "new")
    edit(new, "gates.yaml", "minConfidence: 0.55", "minConfidence: 1")
    return old, new


def inputs(tmp_path, *queries):
    lines = "".join(json.dumps({"query": query}) + "\n" for query in queries)
    return write_files(tmp_path, {"asked.jsonl": lines}) / "asked.jsonl"


def test_a_changed_decision_is_a_finding_with_its_cause(cli, packs):
    finished = cli("diff", *packs)
    assert finished.status == 1
    assert "answer → handoff: 1, first differing at stage `verdict`" in finished.out
    assert "because of threshold `minConfidence` 0.55 → 1\n    case hours: When are you open" in finished.out


def test_a_release_and_its_folder_do_not_differ(cli, packs, tmp_path):
    finished = cli("diff", release(packs[0], tmp_path / "out").path, packs[0])
    assert finished.status == 0
    assert "Rules: no change\n\nDecisions: none of 2 changed" in finished.out


def test_json_counts_cases_and_inputs_and_every_flip_can_be_saved(cli, packs, tmp_path):
    table = write_files(tmp_path, {"asked.csv": "问题\n" + "open today\n" * 8 + "weather\n"}) / "asked.csv"
    report = cli("diff", *packs, "--inputs", table, "--json", "--flips", tmp_path / "flips.jsonl").json
    assert report["transitions"] == [
        {"old": "answer", "new": "handoff", "count": 9, "cases": 1, "examples": 0, "inputs": 8}
    ]
    assert (report["rules"][0]["old"], report["rules"][0]["new"]) == (0.55, 1)
    last = json.loads((tmp_path / "flips.jsonl").read_text(encoding="utf-8").splitlines()[8])
    assert (last["label"], last["input"], last["causes"][0]["id"]) == (
        "asked.csv:9",
        {"query": "open today"},
        "minConfidence",
    )


def test_users_text_stays_text(cli, packs, tmp_path):
    page, comment = tmp_path / "d.html", tmp_path / "d.md"
    finished = cli("diff", *packs, "--inputs", inputs(tmp_path, HOSTILE), "--html", page, "--markdown", comment)
    html, markdown = page.read_text(encoding="utf-8"), comment.read_text(encoding="utf-8")
    assert "&lt;script&gt;" in html
    assert "<script" not in html
    assert "@team" in markdown
    assert not re.search(r"<script|@team|\[a\]|标题", re.sub(r"(`+)(?!`).*?(?<!`)\1(?!`)", "", markdown))
    assert "\x1b" not in finished.out + html + markdown


def test_reports_hide_what_the_pack_masks(cli, packs, tmp_path):
    write_files(packs[1], {"masking.yaml": "masks:\n  - {id: number, regex: '\\d{8}', replacement: '[number]'}\n"})
    finished = cli("diff", *packs, "--inputs", inputs(tmp_path, "open 12345678"), "--markdown", "-")
    assert "open [number]" in finished.out
    assert "12345678" not in finished.out


def test_a_bad_row_is_named_and_is_a_finding(cli, packs, tmp_path):
    rows = write_files(tmp_path, {"asked.jsonl": '{"query": "open"}\n{oops\n{"query": "open"}\n'}) / "asked.jsonl"
    finished = cli("diff", packs[0], packs[0], "--inputs", rows)
    assert finished.status == 1
    assert "none of 4 changed" in finished.out
    assert "asked.jsonl:2" in finished.out


def test_stale_weights_are_refitted_and_nothing_is_written(cli, packs):
    edit(packs[1], "intents/library.yaml", "keywords: {renew: 5}", "examples: [keep my book longer]")
    before = sorted(packs[1].rglob("*"))
    assert "refitted in memory" in cli("diff", *packs).out
    assert sorted(packs[1].rglob("*")) == before


def test_a_copy_without_its_suite_uses_the_other_side(cli, packs):
    edit(packs[1], "pack.yaml", "suite: suite", "suite: ../gone")
    report = cli("diff", *packs, "--json").json
    assert (report["changed"], report["notes"]) == (1, [f"No golden cases were found for {packs[1]}."])


def test_wrong_calls(cli, packs, tmp_path):
    asked = inputs(tmp_path, "open")
    assert cli("diff", *packs, "--inputs", asked, "--flips", asked).status == 2
    assert cli("diff", *packs, "--inputs", tmp_path / "missing.csv").status == 2
    assert cli("diff", *packs, "--json", "--markdown", "-").status == 2
    assert cli("diff", "invoice-exceptions", "invoice-exceptions", "--inputs", asked).status == 2
