import pytest

from rulebound.acceptance.suites.checks import check_outcome, check_tools

ASK = {"tool": "ask", "arguments": {"role": "tax"}}
CALLS = [{"tool": "fetch", "arguments": {"id": 1}}, {"tool": "read", "arguments": {"id": 2, "more": 3}}, ASK]


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ({"requiredTools": ["ask", "read"]}, True),
        ({"requiredTools": ["ask", "read"], "toolOrder": "listed"}, False),
        ({"requiredTools": ["read", "ask"], "toolOrder": "listed"}, True),
        ({"requiredTools": ["read", {"tool": "read", "arguments": {"id": 1}}]}, True),
        ({"requiredTools": ["read", "read", "read"]}, False),
        ({"requiredTools": [{"tool": "read", "arguments": {"id": 3}}]}, False),
        ({"requiredTools": [{"tool": "read", "arguments": {"id": True}}]}, False),
        ({"requiredTools": [{"tool": "ask", "arguments": {"action": None}}]}, True),
        ({"requiredTools": [{"tool": "ask", "arguments": {"role": None}}]}, False),
        ({"lastTool": "ask"}, True),
        ({"lastTool": "read"}, False),
        ({"forbiddenTools": ["write"]}, True),
        ({"forbiddenTools": ["read"]}, False),
        ({"retries": {"read": 1}}, True),
        ({"retries": {"read": 2}}, False),
        ({"retries": {}}, False),
    ],
)
def test_tool_checks(expect, holds):
    assert [check.passed for check in check_tools(expect, CALLS, {"fetch": "read"})] == [holds]


@pytest.mark.parametrize(
    ("expect", "run", "holds"),
    [
        ({"proposal": None}, {"proposal": None}, True),
        ({"proposal": None}, {}, False),
        ({"proposal": {"amount": "12.50"}}, {"proposal": {"amount": 12.5, "summary": "x"}}, True),
        ({"proposal": {"amount": "12.50"}}, {"proposal": {"amount": "12.51"}}, False),
        ({"enteredAgent": False}, {"enteredAgent": 0}, False),
        ({"errors": ["B", "A"]}, {"errors": ["A", "B"]}, True),
        ({"errors": ["A"]}, {"errors": ["A", "B"]}, False),
        ({"errors": ["A"]}, {"errors": "A"}, False),
        ({"decision": "answer"}, {"control": "answer"}, False),
    ],
)
def test_outcome_checks(expect, run, holds):
    assert [check.passed for check in check_outcome(expect, run)] == [holds]


@pytest.mark.parametrize(
    ("drafts", "sent", "holds"),
    [(["Hello"], "Hello", True), (["Hello"], "Bye", False), ([None], None, False), ([], "(absent)", False)],
)
def test_an_argument_can_be_held_to_the_runs_own_result(drafts, sent, holds):
    expect = {"requiredTools": [{"tool": "send", "argumentsFromRun": {"text": "drafts.0"}}]}
    calls = [{"tool": "send", "arguments": {"text": sent}}]
    assert [check.passed for check in check_tools(expect, calls, {}, {"drafts": drafts})] == [holds]
