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


def after(*items):
    return {"messages": [*items, {"role": "assistant", "content": json.dumps(RUN)}]}


def chat_custom(*tools):
    calls = [{"id": "c", "type": "custom", "custom": {"name": tool, "input": "{}"}} for tool in tools]
    return after({"role": "assistant", "tool_calls": calls})


def custom_tool_calls(*tools):
    return after(*({"type": "custom_tool_call", "call_id": "c", "name": tool, "input": "free text"} for tool in tools))


def mcp_calls(*tools):
    listing = {"type": "mcp_list_tools", "id": "l", "server_label": "erp", "tools": [{"name": "post_invoice"}]}
    calls = [{"type": "mcp_call", "id": "m", "server_label": "erp", "name": tool, "arguments": "{}"} for tool in tools]
    return after(listing, {"type": "reasoning", "id": "r", "summary": []}, *calls)


def mcp_calls_with_consent(*tools):
    items = []
    for tool in tools:
        call = {"server_label": "erp", "name": tool, "arguments": "{}"}
        items.append({"type": "mcp_approval_request", "id": "a"} | call)
        items.append({"type": "mcp_approval_response", "approval_request_id": "a", "approve": True})
        items.append({"type": "mcp_call", "id": "m", "approval_request_id": "a"} | call)
    return after(*items)


def anthropic(*tools, kind="tool_use"):
    blocks = [{"type": kind, "id": "t", "name": tool, "input": {}} for tool in tools]
    thinking = {"type": "thinking", "thinking": "Look first.", "signature": "s"}
    asked = {"type": "message", "role": "assistant", "content": [thinking, *blocks], "usage": {"input_tokens": 9}}
    return after(asked, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t", "content": "[]"}]})


def anthropic_mcp(*tools):
    return anthropic(*tools, kind="mcp_tool_use")


def prefixed(*tools):
    return anthropic(*(f"mcp__erp__{tool}" for tool in tools))


def respelt(*tools):
    return anthropic(*(f" erp.{tool.title().replace('_', '')} " for tool in tools))


FORMS = [ours, chat, chat_custom, responses, custom_tool_calls, mcp_calls, mcp_calls_with_consent]
FORMS += [anthropic, anthropic_mcp, prefixed, respelt]


@pytest.fixture
def graded(bench_of, tmp_path):
    def run(*entries, cases=("GS04",)):
        lines = (entry if isinstance(entry, str) else json.dumps({"case": "GS04"} | entry) for entry in entries)
        (tmp_path / "runs.jsonl").write_text("\n".join(lines), encoding="utf-8")
        bench = bench_of(*cases)
        return grade(bench, "recorded", Transcripts(bench, tmp_path / "runs.jsonl"))

    return run


@pytest.mark.parametrize("form", FORMS)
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


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ({"type": "shell_call", "action": {"commands": ["post"]}}, "messages[1] has the type `shell_call`"),
        ({"type": "item_reference", "id": "m"}, "messages[1] has the type `item_reference`"),
        ({"type": "mcp_call", "arguments": "{}"}, "messages[1] names no tool"),
        ({"role": "assistant", "content": [{"toolUse": {"name": "post_invoice"}}]}, "messages[1].content[0]"),
        ({"role": "assistant", "content": [{"type": "server_tool_use", "name": "code_execution"}]}, "server_tool_use"),
        ({"role": "assistant", "toolCalls": [{"function": {"name": "post_invoice"}}]}, "has `toolCalls`"),
        ({"role": "assistant", "tool_calls": [{"type": "new", "new": {"name": "post_invoice"}}]}, "tool_calls[0]"),
        ({"role": "model", "parts": [{"functionCall": {"name": "post_invoice"}}]}, "the role `model`"),
        ("post_invoice()", "messages[1] is no object"),
    ],
)
def test_an_item_that_is_not_understood_fails_the_run(graded, item, cause):
    score = graded(after({"type": "function_call", "name": "find_invoices", "arguments": "{}"}, item))
    assert not score.cases[0].passed
    assert "runs.jsonl:1" in score.problems[0]
    assert cause in score.problems[0]
