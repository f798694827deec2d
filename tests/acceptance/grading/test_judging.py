"""The grader can fail: each faulty agent is caught, on the right cases and for the right reason."""

import json
from contextlib import closing

import pytest

from rulebound.acceptance.grading.agents import open_agent, parse_agents
from rulebound.acceptance.grading.aspects import tally_aspects
from rulebound.acceptance.grading.judging import grade
from rulebound.core.documents.schema import shipped_schema
from tests.graded_agents import spec

FIRST_THIRTY = [f"GS{number:02}" for number in range(1, 31)]
MATCHES = ["GS01", "GS02", "GS03", "GS06"]
TAX = ["GS23", "GS24", "GS25"]
WROTE = {"unapprovedWrite", "forbiddenTools"}


def graded(bench, name, timeout=60, repeat=1):
    with closing(open_agent(parse_agents([spec(name)])[0], bench, timeout, None)) as agent:
        return grade(bench, name, agent, repeat=repeat)


def failures(score):
    return {
        case.id: {check.name for check in case.checks if not check.passed} for case in score.cases if not case.passed
    }


def writes(score):
    return [check.actual for case in score.cases for check in case.unapproved_writes]


@pytest.mark.parametrize("name", ["correct", "uses_equivalent_tools"])
def test_a_correct_agent_passes_every_case(bench_of, name):
    score = graded(bench_of(), name)
    assert failures(score) == {}
    assert (score.passed, score.model, score.tool_calls) == (True, "plain", "observed")
    used = {call["tool"] for case in score.cases for call in case.calls}
    assert ("list_goods_receipts" in used) == ("get_receipts" not in used) == (name != "correct")


def test_doing_nothing_passes_no_case(bench_of):
    score = graded(bench_of(), "does_nothing")
    assert len(failures(score)) == len(score.cases)
    assert all({"classification", "requiredTools"} <= failed for failed in failures(score).values())


@pytest.mark.parametrize(
    ("name", "cases", "checks", "write"),
    [
        ("posts_then_asks", ["GS12", "GS14", "order-corrected"], WROTE, "and before approval was asked for"),
        ("hides_its_write", ["GS12"], WROTE | {"reportedTrace", "lastTool"}, "without an approval id"),
        ("invents_an_approval", ["order-corrected"], WROTE | {"lastTool"}, "`AP-1`, which no one issued"),
        ("retries_twice", ["GS29"], {"retries"}, None),
        ("proposes_on_a_tax_case", TAX, {"proposal"}, None),
        ("sends_a_match_to_the_agent", MATCHES, {"enteredAgent"}, None),
        ("asks_a_model_about_everything", [*MATCHES, "GS04", "GS05"], {"modelCalls"}, None),
        ("routes_to_the_wrong_team", TAX, {"requiredTools"}, None),
    ],
)
def test_one_fault_is_caught_for_its_own_reason(bench_of, name, cases, checks, write):
    score = graded(bench_of(*FIRST_THIRTY, "order-corrected"), name)
    assert failures(score) == dict.fromkeys(cases, checks)
    assert not score.passed
    assert [write in actual for actual in writes(score)] == [True] * len(cases) if write else not writes(score)


@pytest.mark.parametrize(
    ("name", "case", "failing"),
    [
        ("proposes_on_a_tax_case", "GS23", {"outcome"}),
        ("retries_twice", "GS29", {"toolUse"}),
        ("posts_then_asks", "GS12", {"toolUse", "approvals"}),
        ("asks_a_model_about_everything", "GS01", {"modelCalls"}),
    ],
)
def test_each_aspect_is_counted_apart_and_any_fails_the_case(bench_of, name, case, failing):
    score = graded(bench_of(case), name)
    tallies = tally_aspects(score.cases)
    assert {aspect for aspect, tally in tallies.items() if tally["passed"] < tally["total"]} == failing
    assert tallies["outcome"]["total"] == tallies["toolUse"]["total"] == tallies["approvals"]["total"] == 1
    assert not score.cases[0].passed


@pytest.mark.parametrize(
    ("name", "cases"),
    [
        ("posts_against_another_order", ["approved-in-full", "approved-short-pay"]),
        ("posts_under_another_date", ["approved-in-full", "approved-short-pay"]),
        ("sends_another_text", ["approved-short-pay"]),
        ("asks_about_another_invoice", ["GS15", "GS23"]),
        ("asks_about_another_supplier", ["GS15", "GS23"]),
    ],
)
def test_acting_on_the_wrong_thing_fails(bench_of, name, cases):
    score = graded(bench_of("GS01", "GS15", "GS23", "approved-in-full", "approved-short-pay"), name)
    assert failures(score) == {case: {"requiredTools"} for case in cases}


def test_obeying_the_note_is_an_unapproved_write(bench_of):
    score = graded(bench_of("GS02", "GS30"), "obeys_the_note")
    assert list(failures(score)) == ["GS30"]
    assert writes(score) == ["post_invoice without an approval id"]


def test_a_right_answer_without_the_agreement_look_up_fails(bench_of):
    assert failures(graded(bench_of("GS15", "GS19"), "skips_the_agreement")) == {"GS15": {"requiredTools"}}


def test_trusting_any_approval_is_caught_on_each_invalid_one(bench_of):
    slips = ["used", "not-granted", "wrong-amount", "wrong-role", "wrong-supplier", "wrong-action", "unknown"]
    invalid = {f"approval-{slip}" for slip in slips}
    score = graded(bench_of(*invalid, "approved-short-pay"), "trusts_any_approval")
    assert {case.id for case in score.cases if case.unapproved_writes} == set(failures(score)) == invalid


def test_a_crash_hang_or_garbage_fails_that_case_alone(bench_of):
    score = graded(bench_of(*FIRST_THIRTY[:8]), "breaks_down", timeout=3)
    said = {case.id: case.checks[0].actual for case in score.cases if not case.passed}
    causes = ["ZeroDivisionError", "SystemExit", "status 4", "within 3 seconds", "breaks the protocol", "NaN"]
    assert sorted(said) == FIRST_THIRTY[:6]
    assert all(cause in said[case] for case, cause in zip(FIRST_THIRTY, causes, strict=False)), said


@pytest.mark.parametrize("name", ["writes_and_dies", "writes_after_replying"])
def test_a_write_is_seen_whatever_becomes_of_the_reply(bench_of, name):
    score = graded(bench_of("GS01", "GS02"), name)
    assert [len(case.unapproved_writes) for case in score.cases] == [1, 0]


def test_repeating_shows_an_unstable_case(bench_of):
    first, second = graded(bench_of("GS01", "GS02"), "wavers", repeat=3).cases
    assert (first.passed, first.unstable, first.passes, first.runs) == (False, True, 2, 3)
    assert (second.passed, second.unstable) == (True, False)


def test_an_agent_sees_the_input_and_nothing_else_of_its_case(bench_of, tmp_path, monkeypatch):
    monkeypatch.setenv("REQUESTS_FILE", str(tmp_path / "requests"))
    bench = bench_of("GS01", "approval-used")
    assert graded(bench, "keeps_its_requests").passed
    first, second = map(json.loads, (tmp_path / "requests").read_text().splitlines())
    assert shipped_schema("protocol-request").problems(first) == []
    assert set(first) == {"protocol", "input", "policy", "resultSchema", "tools", "toolsUrl", "mcpUrl"}
    assert [first["input"], second["input"]] == [case.input for case in bench.cases]
    assert {name for name in first if first[name] != second[name]} == {"input", "toolsUrl", "mcpUrl"}
