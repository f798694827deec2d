"""The shipped suites: each case's expectations, and its whole result as pytest-snapshot pins it."""

from functools import cache

import pytest

from rulebound.acceptance.suites.mutation import mutate
from rulebound.acceptance.suites.suite import load_suite, read_suite_folder
from rulebound.acceptance.suites.testing import run_suite
from rulebound.files import shipped
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.opening import locate

SUITES = {name: load_suite(read_suite_folder(shipped.SUITES / name), name) for name in shipped.shipped_packs()}
each_suite = pytest.mark.parametrize("name", SUITES)


@cache
def report_of(name):
    return run_suite(locate(name).load(), SUITES[name])


@pytest.mark.parametrize(("name", "case_id"), [(name, case.id) for name in SUITES for case in SUITES[name].cases])
def test_case_meets_its_expectations(name, case_id):
    run = next(run for run in report_of(name).runs if run.case.id == case_id)
    assert run.checks
    assert [check for check in run.checks if not check.passed] == []


@each_suite
def test_results_match_their_snapshots(name, snapshot):
    # Only directory mode fails on an orphaned snapshot.
    snapshot.snapshot_dir = shipped.SUITES / name
    snapshot.assert_match_dir({f"{run.case.id}.json": run.snapshot for run in report_of(name).runs}, "snapshots")


@each_suite
def test_version_is_recorded_and_every_id_is_known(name):
    assert [str(problem) for problem in report_of(name).problems] == []


@each_suite
def test_every_intent_row_pattern_and_tool_is_covered(name):
    coverage = report_of(name).coverage
    assert {kind: found.missed for kind, found in coverage.items() if found.missed and kind != "edges"} == {}


@each_suite
def test_no_row_or_pattern_can_be_removed_unnoticed(name, monkeypatch):
    # A threshold is never a gap, and nudging them all takes most of the time.
    monkeypatch.setattr("rulebound.acceptance.suites.mutation._nudged_thresholds", lambda pack: ())
    report = report_of(name)
    assert [mutant for mutant in mutate(report.pack, report.suite, report.runs) if mutant.is_gap] == []


def test_every_preset_of_the_knowledge_pack_is_a_case(wechat):
    inputs = [case.input for case in SUITES["wechat-pay"].cases]
    assert [preset.id for preset in wechat.presets if preset.input not in inputs] == []


def test_no_question_is_a_copy_of_an_example(wechat):
    knowledge = knowledge_of(wechat)
    examples = {text for intent in knowledge.intents.values() for text in intent.examples}
    examples |= {text for node in knowledge.graph.nodes.values() for text in node.asks} | {*knowledge.out_of_scope}
    cases = (case for case in SUITES["wechat-pay"].cases if case.category != "preset")
    assert [case.id for case in cases if case.input["query"] in examples] == []


def test_linked_cases_are_answered_over_a_node_to_node_edge(wechat):
    linked = [case.expect for case in SUITES["wechat-pay"].cases if case.category == "linked"]
    linked = [expect for expect in linked if expect["decision"] == "answer"]
    assert linked
    for expect in linked:
        assert expect["leadFact"] not in [edge.target for edge in knowledge_of(wechat).graph.edges[expect["intent"]]]
