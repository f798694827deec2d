import copy
import json

import pytest

from rulebound.acceptance.suites.decisions import decision_changes
from rulebound.acceptance.suites.describing import describe_change
from rulebound.acceptance.suites.snapshots import accept
from rulebound.acceptance.suites.suite import load_suite, read_suite_folder
from rulebound.core.documents.shape import Shape
from rulebound.core.engine.own_schemas import OwnSchemas
from rulebound.host.packs import load_pack
from tests.packs import TINY, edited, write_files
from tests.suites import SUITE, contents, pinned, report_on

LETTER = {"properties": {"offer": {"properties": {"letter": {"x-wording": True}}}}}
LETTERS = OwnSchemas(Shape({}), Shape(LETTER), None)
OWN_CONTRACT = {
    "run": {
        "desk": "Front Desk Team",
        "offer": {"fee": "12.50", "days": 14, "letter": "Dear reader, the fee is due now."},
        "toolTrace": [
            {"tool": "ask", "arguments": {"note": "Please look at this loan."}, "error": None, "idempotencyKey": "a"}
        ],
    },
    "gate": {
        "rule": "late",
        "checks": [{"rule": "late", "when": "fee > limit", "values": {"fee": "12.5", "limit": 5}, "matched": True}],
        "error": None,
    },
}


def changed(path, value):
    result = holder = copy.deepcopy(OWN_CONTRACT)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return result


def kinds(report):
    return {change.case_id: change.kind for change in report.changes}


@pytest.mark.parametrize(
    ("file", "old", "new", "kind", "line"),
    [
        ("gates.yaml", "minConfidence: 0.55", "minConfidence: 1", "decision", "decision: answer → handoff"),
        ("gates.yaml", "reason: evidence_found", "reason: ok", "decision", "reason: evidence_found → ok"),
        ("intents/library.yaml", "{renew: 5}", "{renew: 5, hours: 30}", "decision", "decision: answer → handoff"),
        ("knowledge/library.yaml", "org/leaflet", "org/new", "sources", "source.leaflet.url: https://example.org/l"),
        ("tools.yaml", "resource: nodes", "resource: facts", "tools", "read_topic.resource: nodes → facts"),
        ("knowledge/library.yaml", "9 to 18", "9 to 17", "wording", "+ Opening hours are 9 to 17. (Library leaflet)"),
        ("gates.yaml", "ranking.confidence < ", "ranking.confidence <= ", "checks", "row unsure: ranking.confidence <"),
    ],
)
def test_an_edit_is_described_by_the_worst_thing_that_it_changes(file, old, new, kind, line):
    change = next(change for change in report_on(edited(TINY, file, old, new)).changes if change.case_id == "hours")
    assert change.kind == kind
    assert any(each.startswith(line) for each in change.lines), change.lines


def test_another_intent_under_the_same_decision():
    suite = pinned()
    suite = edited(suite, "snapshots/hours.json", '"intent": "hours"', '"intent": "renewal"')
    (change,) = report_on(TINY, suite).changes
    assert (change.kind, change.lines) == ("intent", ("intent: renewal → hours",))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("gates.yaml", "minConfidence: 0.55", "minConfidence: 0.56"), ("intents/library.yaml", "renew: 5", "renew: 6")],
)
def test_a_threshold_or_weight_that_decides_nothing_changes_numbers_alone(file, old, new):
    assert set(kinds(report_on(edited(TINY, file, old, new))).values()) == {"numbers"}


def test_a_field_that_no_aspect_knows_is_not_a_mere_number():
    suite = edited(pinned(), "snapshots/hours.json", '"run": {', '"run": {"tone": "curt",')
    (change,) = report_on(TINY, suite).changes
    assert (change.kind, change.lines) == ("checks", ("tone: curt → none",))


def test_flips_come_before_other_changes_to_a_decision_and_numbers_come_last():
    pack = edited(TINY, "gates.yaml", "reason: blocked", "reason: attack")
    pack = edited(pack, "gates.yaml", "minRelevance: 0.1", "minRelevance: 0.11")
    suite = edited(pinned(), "snapshots/stolen.json", '"decision": "handoff"', '"decision": "answer"')
    order = [*kinds(report_on(pack, suite)).items()]
    assert order == [("stolen", "decision"), ("attack", "decision"), ("hours", "numbers"), ("renew", "numbers")]


@pytest.mark.parametrize("text", ["", "<<<<<<< HEAD\n", "[]", "null", '{"run": 1, "gate": 2}', '{"run": {}}'])
def test_a_damaged_snapshot_is_a_change(text):
    assert kinds(report_on(TINY, pinned() | {"snapshots/renew.json": text})) == {"renew": "damaged"}


def test_a_reformatted_snapshot_is_a_change_as_it_is_to_pytest_snapshot():
    suite = pinned()
    suite["snapshots/renew.json"] = json.dumps(json.loads(suite["snapshots/renew.json"]))
    assert kinds(report_on(TINY, suite)) == {"renew": "damaged"}


def test_windows_line_ends_are_no_change(tmp_path):
    write_files(tmp_path, {name: text.replace("\n", "\r\n") for name, text in pinned().items()})
    assert report_on(TINY, read_suite_folder(tmp_path)).passed


def test_accepting_adds_the_missing_and_deletes_the_orphaned(tmp_path):
    suite = pinned()
    suite["snapshots/gone.json"] = suite.pop("snapshots/renew.json")
    report = report_on(TINY, suite)
    assert kinds(report) == {"gone": "orphaned", "renew": "missing"}
    accept(write_files(tmp_path, suite), report.changes)
    assert read_suite_folder(tmp_path) == pinned()


def test_accepting_records_a_new_version_and_writes_what_pytest_snapshot_would(tmp_path, snapshot):
    report = report_on(TINY, SUITE)
    accept(write_files(tmp_path, SUITE), report.changes)
    snapshot.snapshot_dir = tmp_path
    snapshot.assert_match_dir({f"{run.case.id}.json": run.snapshot for run in report.runs}, "snapshots")
    assert "几点".encode() in contents(tmp_path)["snapshots/hours.json"]
    assert "suite.lock" in load_suite(read_suite_folder(tmp_path)).files


def test_the_snapshot_of_a_failed_case_is_never_accepted(tmp_path):
    report = report_on(edited(TINY, "gates.yaml", "minConfidence: 0.55", "minConfidence: 1"))
    accepted = accept(write_files(tmp_path, pinned()), report.changes)
    assert {*kinds(report)} - {change.case_id for change in accepted} == {"renew"}
    assert read_suite_folder(tmp_path)["snapshots/renew.json"] == pinned()["snapshots/renew.json"]


def test_the_decision_is_the_knowledge_one_or_else_the_row():
    assert load_pack(TINY).contract.label(json.loads(pinned()["snapshots/stolen.json"])) == "handoff"
    assert LETTERS.label(OWN_CONTRACT) == "late"


@pytest.mark.parametrize(
    ("path", "value", "kind"),
    [
        (("run", "offer", "fee"), "12.51", "decision"),
        (("run", "offer", "days"), 15, "decision"),
        (("run", "desk"), "Back Office Team", "decision"),
        (("run", "offer", "letter"), None, "decision"),
        (("run", "desk"), "Send it on to the back office today, please.", "decision"),
        (("gate", "rule"), "lost", "decision"),
        (("run", "offer", "letter"), "Dear reader, the fee is due today.", "wording"),
        (("run", "toolTrace", 0, "arguments", "note"), "Please look at this one.", "tools"),
        (("run", "toolTrace", 0, "error"), "TOOL_TIMEOUT", "tools"),
        (("gate", "checks", 0, "values", "limit"), 6, None),
        (("gate", "checks", 0, "values", "fee"), "12.6", None),
    ],
)
def test_under_a_packs_own_contract_every_field_but_wording_is_the_decision(path, value, kind):
    new = changed(path, value)
    assert next(iter(describe_change(LETTERS, OWN_CONTRACT, new)), None) == kind
    assert bool(decision_changes(LETTERS.summarise(OWN_CONTRACT), LETTERS.summarise(new))) == (
        kind == "decision" and path[0] == "run"
    )


def test_a_difference_deep_in_a_long_value_is_shown():
    old, new = (changed(("run", "desk"), "x" * 400 + end) for end in ("-one", "-two"))
    (line,) = describe_change(LETTERS, old, new)["decision"]
    assert "x-one → …x" in line
    assert line.endswith("x-two")
