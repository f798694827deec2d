import json

import pytest

from rulebound import InputError
from rulebound.acceptance.grading.judging import grade
from rulebound.acceptance.grading.transcripts import Transcripts

RUN = {
    "classification": "exact_duplicate",
    "enteredAgent": False,
    "outcome": "rejected",
    "errors": ["DUPLICATE_INVOICE"],
    "proposal": None,
    "approvalRoute": None,
}


def ours(*tools):
    return {"run": RUN | {"toolTrace": [{"tool": tool} for tool in tools]}}


def chat(*tools):
    calls = [{"id": "c", "type": "function", "function": {"name": tool, "arguments": "{}"}} for tool in tools]
    asked = {"role": "assistant", "content": None, "tool_calls": calls}
    answer = {"role": "assistant", "content": f"Done.\n```json\n{json.dumps(RUN)}\n```"}
    return {"messages": [asked, {"role": "tool", "tool_call_id": "c", "content": "[]"}, answer]}


def responses(*tools):
    answer = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": json.dumps(RUN)}]}
    return {"messages": [*({"type": "function_call", "name": tool, "arguments": "{"} for tool in tools), answer]}


@pytest.fixture
def graded(bench_of, tmp_path):
    def run(*entries, cases=("GS04",)):
        lines = (entry if isinstance(entry, str) else json.dumps({"case": "GS04"} | entry) for entry in entries)
        (tmp_path / "runs.jsonl").write_text("\n".join(lines), encoding="utf-8")
        bench = bench_of(*cases)
        return grade(bench, "recorded", Transcripts(bench, tmp_path / "runs.jsonl"))

    return run


@pytest.mark.parametrize("form", [ours, chat, responses])
def test_every_form_is_graded_alike(graded, form):
    score = graded(form("search_posted_invoices", "check_approval", "check_approval") | {"model": "m-1"})
    assert (score.passed, score.model, score.tool_calls) == (True, "m-1", "self-reported")
    assert {check.source for check in score.cases[0].checks} == {"self-reported"}
    assert not graded(form()).passed
    assert graded(form("find_invoices", "post_invoice")).cases[0].unapproved_writes


def test_a_write_counts_even_without_a_final_answer(graded):
    (case,) = graded({"messages": chat("post_invoice")["messages"][:1]}).cases
    assert [check.name for check in case.checks] == ["unapprovedWrite", "reply"]


def test_a_missing_or_garbled_transcript_fails_its_case_alone(graded):
    score = graded(ours("find_invoices"), {"case": "GS01", "messages": 7}, cases=("GS01", "GS04", "GS05"))
    assert {case.id: case.passed for case in score.cases} == {"GS01": False, "GS04": True, "GS05": False}


def test_several_recordings_are_repeats(graded):
    (case,) = graded(ours("find_invoices"), ours()).cases
    assert (case.runs, case.passes, case.unstable) == (2, 1, True)


@pytest.mark.parametrize("stray", ['{"case": "GS04", "run', {"case": "GS4"}, "[1]"])
def test_an_entry_of_no_case_fails_the_run(graded, stray):
    score = graded(ours("find_invoices"), stray)
    assert score.cases[0].passed
    assert not score.passed
    assert "runs.jsonl:2" in score.problems[0]


@pytest.mark.parametrize(("field", "cause"), [({"format": 2}, "upgrade"), ({"suiteVersion": "0.9.0"}, "stale")])
def test_other_versions_are_refused(graded, field, cause):
    with pytest.raises(InputError, match=cause):
        graded(ours("find_invoices") | field)
