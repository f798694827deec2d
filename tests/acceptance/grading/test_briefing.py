"""What an agent that is built on a model is told."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.briefing import briefing
from rulebound.acceptance.grading.packs import PackAgent
from rulebound.core.documents.portable import portable
from rulebound.releases.opening import locate

RELEASED = Path(__file__).parents[2] / "fixtures" / "released-0.1.0" / "invoice-exceptions-1.0.0.rbpack"


@pytest.fixture(scope="module", params=["invoice-exceptions", str(RELEASED)], ids=["shipped", "released"])
def bench(request):
    located = locate(request.param)
    return Bench(located.suite(), located.load())


def test_every_parameter_has_a_type_and_a_description(bench):
    tools = briefing(bench)["tools"]
    assert len(tools) == 12
    for tool in tools:
        Draft202012Validator.check_schema(tool["parameters"])
        assert "$ref" not in json.dumps(tool)
        for name, parameter in tool["parameters"]["properties"].items():
            assert parameter["description"], name
            assert "type" in parameter or "enum" in parameter, name


def test_the_packs_own_calls_and_results_fit_the_schemas(bench):
    told = briefing(bench)
    parameters = {tool["name"]: Draft202012Validator(tool["parameters"]) for tool in told["tools"]}
    results = Draft202012Validator(told["resultSchema"])
    agent, called = PackAgent(bench, bench.reference), set()
    for case in bench.cases:
        (attempt,) = agent.attempts(case, 1)
        results.validate({name: value for name, value in attempt.run.items() if name != "toolTrace"})
        for call in attempt.observed:
            called.add(call["tool"])
            approval = {"approvalId": call["approvalId"]} if call["approvalId"] else {}
            parameters[call["tool"]].validate(call["arguments"] | approval)
    assert called == set(bench.toolset.tools)
    assert not parameters["get_receipts"].is_valid({"poNumber": ["PO-1"]})
    assert not results.is_valid({"outcome": "paid"})


def test_the_policy_is_the_suites_or_else_the_packs_rows(bench_of, invoices):
    bench = bench_of()
    assert briefing(bench)["policy"] == bench.suite.files["policy.md"]
    policy = briefing(replace(bench, suite=replace(bench.suite, files={})))["policy"]
    for table in invoices.tables:
        assert all(row.description in policy for row in table.rows)
    assert all(f"thresholds.{name} is {value}" in policy for name, value in invoices.thresholds.items())


def test_a_portable_schema_stands_alone_and_refuses_no_more():
    name = {"type": "string", "pattern": r"\p{L}", "not": {"pattern": "^0"}, "x-fix": "spell it"}
    node = {"properties": {"pattern": {"$ref": "#/$defs/name"}, "next": {"$ref": "#/$defs/node", "title": "Next"}}}
    assert portable({"$ref": "#/$defs/node", "$defs": {"name": name, "node": node}}) == {
        "properties": {"pattern": {"type": "string"}, "next": {"title": "Next"}}
    }
