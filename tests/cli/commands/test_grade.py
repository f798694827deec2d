import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rulebound.acceptance.suites.lock import record_version
from rulebound.acceptance.suites.suite import load_suite, read_suite_folder
from rulebound.files import shipped
from rulebound.files.tables import read_table, write_table
from rulebound.releases.opening import locate
from tests.graded_agents import spec
from tests.packs import write_files

INVOICES = "invoice-exceptions"
PACK = ("--agent", INVOICES)


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for case in locate(INVOICES).suite().cases}


@pytest.fixture
def suite_copy(tmp_path):
    ignored = shutil.ignore_patterns("snapshots", "suite.lock")
    return shutil.copytree(shipped.SUITES / INVOICES, tmp_path / "my suite", ignore=ignored)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_pack_passes_its_suite_every_time(cli, cases):
    done = cli("grade", INVOICES, *PACK, "--repeat", 2, "--json")
    (column,) = done.json["implementations"]
    assert (done.status, column["status"], column["passed"], column["unstable"]) == (0, "passed", len(cases), [])


def test_a_changed_tolerance_fails(cli, copy_of):
    folder = copy_of(INVOICES)
    edit(folder / "gates.yaml", "priceTolerance: 0.02", "priceTolerance: 0.0201")
    done = cli("grade", INVOICES, "--agent", f"loose={folder}")
    assert done.status == 1
    assert "FAIL loose: price-just-dear" in done.out
    assert "expected  price_variance\n    actual    matched" in done.out


def test_every_form_of_the_scorecard(cli, cases, tmp_path):
    agents = ("--agent", spec("wavers"), "--agent", spec("writes_and_dies"))
    files = ("--html", tmp_path / "new" / "card.html", "--junit", tmp_path / "card.xml")
    done = cli("grade", INVOICES, *PACK, *agents, "--stage", 1, "--repeat", 2, *files)
    page, junit = (tmp_path / "new" / "card.html").read_text(encoding="utf-8"), ElementTree.parse(tmp_path / "card.xml")
    assert done.status == 1
    assert "FAILED writes_and_dies: a write without a valid approval fails the whole run (GS01)" in done.out
    assert "unstable: 1 of 2 runs passed" in done.out
    assert all("does not measure real-world performance" in text for text in (done.out, page))
    assert "\x1b" not in done.out
    assert "&lt;script&gt;" in page
    assert not any(mark in page for mark in ("<script", "src=", 'href="http'))
    tests = str(sum(case.stage == 1 for case in cases.values()) + 1)
    assert [(s.get("tests"), s.get("failures")) for s in junit.getroot()] == [(tests, n) for n in "012"]


def test_scores_of_another_suite_version_are_stale(cli, suite_copy, tmp_path):
    options = ("--scores", tmp_path / "scores", "--stage", 1)
    assert cli("grade", suite_copy, "--agent", f"old={INVOICES}", *options).status == 0
    assert cli("grade", suite_copy, *options).status == 0
    version = load_suite(read_suite_folder(suite_copy)).version
    edit(suite_copy / "suite.yaml", f"version: {version}", "version: 99.0.0")
    done = cli("grade", suite_copy, *options, "--html", tmp_path / "card.html", "--junit", tmp_path / "card.xml")
    assert done.status == 1
    assert f"STALE old: It was graded on suite version {version}, not 99.0.0" in done.out
    done = cli("grade", suite_copy, "--agent", f"new={INVOICES}", *options, "--json")
    new, old = done.json["implementations"]
    assert (done.status, new["status"], old["status"]) == (0, "passed", "stale")
    assert not {"passed", "total", "cases"} & set(old)


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2}', "upgrade Rulebound"), ('{"format": 1}', "damaged")])
def test_an_unreadable_score_is_named(cli, tmp_path, text, cause):
    (tmp_path / "x.score.json").write_text(text)
    done = cli("grade", INVOICES, *PACK, "--scores", tmp_path)
    assert done.status == 1
    assert "x.score.json" in done.err
    assert cause in done.err


def test_an_expectation_changed_without_a_new_version_is_refused(cli, suite_copy):
    record_version(suite_copy, load_suite(read_suite_folder(suite_copy)))
    edit(suite_copy / "cases" / "tax.yaml", "approvalRoute: tax_team", "approvalRoute: ap_team")
    done = cli("grade", suite_copy, *PACK)
    assert done.status == 1
    assert "the cases have changed" in done.err


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_ratings_go_out_and_come_back_and_offset_nothing(cli, tmp_path, suffix):
    sheet, filled, scores = tmp_path / f"sheet.{suffix}", tmp_path / f"filled.{suffix}", ("--scores", tmp_path / "s")
    cli("grade", INVOICES, "--agent", spec("retries_twice"), *scores, "--export-ratings", sheet)
    rows = [row.cells for row in read_table(sheet, {"item": (), "criterion": (), "score": ()}, required=("item",))]
    assert {row["score"] for row in rows} == {""}
    assert cli("grade", INVOICES, *scores, "--export-ratings", sheet).status == 2
    first, second = [row["item"] for row in rows if row["criterion"] == "decidable"][:2]
    given = [(first, 3, "person"), (second, 1, "person"), (first, 3, "model"), (second, 2, "model")]
    write_table(filled, ["item", "score", "rater"], [*given, ("item-000000000000", 1, "person")])
    assert "1 of them are of other results" in cli("grade", INVOICES, *scores, "--import-ratings", filled).err
    done = cli("grade", INVOICES, *scores, "--json")
    (column,) = done.json["implementations"]
    evidence, decidable, _ = column["rubric"]
    assert (done.status, column["status"], evidence["person"], evidence["model"]) == (1, "failed", None, None)
    assert (decidable["person"], decidable["model"]) == ({"rated": 2, "mean": 2.0}, {"rated": 2, "mean": 2.5})
    assert decidable["agreement"] == {"pairs": 2, "weightedKappa": 0.667}


def test_shadow_cases_are_apart_and_write_nothing(cli, cases, tmp_path):
    case = cases["approved-in-full"]
    records = tmp_path / "records.json"
    records.write_text(json.dumps(case.records))
    decided = [("a", "posted", "2,620.00"), ("b", "posted", ""), ("c", "posted", "2600")]
    header = ["ID", "Outcome", "Amount", "Input"]
    write_table(tmp_path / "shadow.csv", header, [[*row, json.dumps(case.input)] for row in decided])
    options = ("--stage", 1, "--shadow", tmp_path / "shadow.csv", "--records", records, "--json")
    done = cli("grade", INVOICES, *PACK, "--agent", spec("correct"), *options)
    assert done.status == 0
    for column in done.json["implementations"]:
        assert column["passed"] == column["total"] == sum(case.stage == 1 for case in cases.values())
        assert [case["passed"] for case in column["shadow"]["cases"]] == [True, True, False]
    assert json.loads(records.read_text()) == case.records


def test_an_unapproved_write_in_a_shadow_case_fails_the_run(cli, cases, tmp_path):
    case = cases["GS12"]
    entry = {"id": 1, "input": case.input, "records": case.records, "decided": {"classification": "not_duplicate"}}
    (tmp_path / "shadow.jsonl").write_text(json.dumps(entry))
    done = cli(
        "grade", INVOICES, "--agent", spec("posts_then_asks"), "--stage", 1, "--shadow", tmp_path / "shadow.jsonl"
    )
    assert done.status == 1
    assert "FAILED posts_then_asks: a write without a valid approval fails the whole run (1)." in done.out


def test_shadow_cases_need_records(cli, cases, tmp_path):
    (tmp_path / "shadow.json").write_text(
        json.dumps({"id": "a", "input": cases["GS01"].input, "decided": {"outcome": "posted"}})
    )
    done = cli("grade", INVOICES, *PACK, "--shadow", tmp_path / "shadow.json")
    assert done.status == 2
    assert "add --records" in done.err


def test_a_knowledge_suite_grades_a_live_agent_on_its_word(cli, tiny_folder, tmp_path):
    case = {"id": "a", "category": "c", "input": {"query": "qqq"}, "expect": {"decision": "handoff"}}
    manifest = {"format": 1, "name": "s", "version": "1.0.0", "pack": f"../{tiny_folder.name}", "categories": {"c": 1}}
    files = {"suite.yaml": json.dumps(manifest), "cases/a.yaml": json.dumps({"cases": [case]})}
    suite = write_files(tmp_path / "suite", files)
    done = cli("grade", suite, "--agent", tiny_folder, "--agent", spec("does_nothing"), "--json")
    columns = [(column["status"], column["toolCalls"]) for column in done.json["implementations"]]
    assert columns == [("passed", "observed"), ("failed", "self-reported")]


def test_every_bad_shadow_entry_is_named(cli, cases, tmp_path):
    good = {"id": "a", "input": cases["GS01"].input, "decided": {"outcome": "posted"}}
    entries = [good, good, good | {"id": "b", "decided": {}}, good | {"id": "c", "decided": {"outcom": "x"}}]
    entries.append(good | {"id": "d", "input": {"invoice": good["input"]["invoice"] | {"date": "01/02/2026"}}})
    (tmp_path / "shadow.jsonl").write_text("\n".join(map(json.dumps, entries)))
    done = cli("grade", INVOICES, *PACK, "--shadow", tmp_path / "shadow.jsonl", "--json")
    assert [problem["line"] for problem in done.json["error"]["problems"]] == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "no implementation to grade"),
        ((*PACK, *PACK), "two implementations are called"),
        (("--agent", "agent.py"), "python:FILE:FUNCTION"),
        (("--agent", "python:no_such_module:run"), "No module named"),
        (("--agent", "python:os:getcwd"), "two arguments"),
        (("--agent", "command:no-such-program"), "names no program"),
        (("--agent", "http://"), "no host"),
        ((*PACK, "--timeout", "nan"), "--timeout"),
        ((*PACK, "--records", "records.json"), "for shadow cases"),
    ],
)
def test_a_wrong_call_says_why(cli, arguments, cause):
    done = cli("grade", INVOICES, *arguments)
    assert done.status == 2
    assert cause in done.err
