"""A decision table as the data of a pack's files, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulebound.authoring.importing.decisions.conditions import condition_for, path, tests_in
from rulebound.authoring.importing.decisions.coverage import Coverage
from rulebound.authoring.importing.decisions.findings import described
from rulebound.authoring.importing.decisions.model import Column, DecisionTable, Kind, Rule, Span
from rulebound.authoring.importing.decisions.naming import NO_RULE
from rulebound.authoring.importing.decisions.reading import NEEDS_HUMAN
from rulebound.core.pack.folder import GATES

PIPELINE = "pipeline.yaml"
INPUT = "contracts/input.yaml"
RESULT = "contracts/result.yaml"
CASES = "cases/rows.yaml"
CASE_PREFIX = "row-"
TABLE = "policy"

_ARROW = " → "
_SHARE = "A share: 0.1 is 10%."
_INPUT_TYPES: dict[Kind, dict[str, Any]] = {
    "number": {"type": ["number", "string"], "format": "decimal"},
    "date": {"type": "string", "format": "date"},
    "text": {"type": "string", "minLength": 1, "x-trim": True},
    "flag": {"type": "boolean"},
}
_RESULT_TYPES = {"number": "number", "text": "string", "flag": "boolean"}


def without_dead_rows(coverage: Coverage) -> DecisionTable:
    """A last row for every other case stays, since an edited threshold may open a gap."""
    rules = coverage.table.rules
    last = next((index for index, rule in enumerate(rules) if not rule.tests), None)
    kept = [rule for index, rule in enumerate(rules) if index in coverage.samples or index == last]
    return replace(coverage.table, rules=tuple(kept))


def data_for(table: DecisionTable) -> dict[str, Any]:
    """By file. The table's rows and numbers have their names."""
    blank = dict.fromkeys(column.field for column in table.outcomes)
    fields = {name: path("verdict", name) for name in (*blank, NEEDS_HUMAN)}
    stages = [
        {"id": "verdict", "kind": "decide", "table": TABLE},
        {"id": "result", "kind": "respond", "fields": fields},
    ]
    rows = [_row(rule, table) for rule in table.rules]
    if table.rules[-1].tests:
        description = "No row of the sheet fits, so a person decides."
        rows.append({"id": NO_RULE, "description": description, "then": {NEEDS_HUMAN: True}})
    results = {column.field: _result_field(column) for column in table.outcomes}
    results[NEEDS_HUMAN] = {"description": "No row fits, or a rule failed: a person must decide.", "type": "boolean"}
    return {
        GATES: {
            "thresholds": _thresholds(table),
            "tables": [{"id": TABLE, "defaults": blank | {NEEDS_HUMAN: False}, "rows": rows}],
        },
        PIPELINE: {"stages": stages, "onError": {"then": blank | {NEEDS_HUMAN: True}}},
        INPUT: _object({column.field: _input_field(column, table) for column in table.inputs}),
        RESULT: _object(results) | {"additionalProperties": False},
    }


def table_in(data: Mapping[str, Any]) -> DecisionTable:
    """The reverse of `data_for`. Raises ValueError, with the row's id, for a row that cells cannot state."""
    inputs = tuple(_column(name, schema) for name, schema in data[INPUT]["properties"].items())
    results = data[RESULT]["properties"]
    outcomes = tuple(_column(name, schema) for name, schema in results.items() if name != NEEDS_HUMAN)
    [listed] = [table for table in data[GATES]["tables"] if table["id"] == TABLE]
    rules = []
    for row in (row for row in listed["rows"] if row["id"] != NO_RULE):
        try:
            tests = tests_in(row["when"], inputs, data[GATES].get("thresholds", {})) if "when" in row else {}
        except ValueError:
            raise ValueError(row["id"]) from None
        then = listed.get("defaults", {}) | row.get("then", {})
        note = "" if _ARROW in row.get("description", "") else row.get("description", "")
        rules.append(Rule(tests, {column.field: then.get(column.field) for column in outcomes}, row["id"], note))
    return DecisionTable(inputs, outcomes, tuple(rules))


def cases_for(table: DecisionTable) -> list[dict[str, Any]]:
    """An input from the middle of each row, with the outcome that the row states."""
    blank = dict.fromkeys(column.field for column in table.outcomes)
    if table.rules[-1].tests:
        table = replace(table, rules=(*table.rules, Rule({}, blank | {NEEDS_HUMAN: True}, NO_RULE)))
    cases = []
    for index, sample in sorted(Coverage(table).samples.items()):
        rule = table.rules[index]
        given = {column.field: column.plain(sample[column.field]) for column in table.inputs}
        expect = {"rule": rule.id, "run": dict(rule.outcome)}
        cases.append({"id": CASE_PREFIX + rule.id, "category": "row", "input": given, "expect": expect})
    return cases


def _row(rule: Rule, table: DecisionTable) -> dict[str, Any]:
    then = {name: value for name, value in rule.outcome.items() if value is not None}
    summary = (described(rule.tests, table.inputs, by_name=True) or "Otherwise") + _ARROW
    outcomes = [column.shown_outcome(then[column.field]) for column in table.outcomes if column.field in then]
    row = {"id": rule.id, "description": rule.note or summary + (", ".join(outcomes) or "nothing")}
    when = {"when": condition_for(rule.tests, table.inputs)} if rule.tests else {}
    return {**row, **when, "then": then}


def _thresholds(table: DecisionTable) -> dict[str, Any]:
    thresholds: dict[str, Any] = {}
    for rule in table.rules:
        for column in table.inputs:
            test = rule.tests.get(column.field)
            if isinstance(test, Span):
                thresholds |= {bound.name: column.plain(bound.value) for _, bound in test.comparisons() if bound.name}
    return thresholds


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "required": list(properties), "properties": properties}


def _titled(column: Column) -> dict[str, Any]:
    if column.unit == "%":
        return {"title": column.heading, "description": _SHARE}
    return {"title": column.heading}


def _input_field(column: Column, table: DecisionTable) -> dict[str, Any]:
    tests = [rule.tests.get(column.field) for rule in table.rules]
    named = [value for test in tests if test and not isinstance(test, Span) for value in test.values]
    examples = {"examples": sorted(set(map(str, named)))} if column.kind == "text" and named else {}
    return _titled(column) | _INPUT_TYPES[column.kind] | examples


def _result_field(column: Column) -> dict[str, Any]:
    return _titled(column) | {"type": [_RESULT_TYPES[column.kind], "null"]}


def _column(name: str, schema: Mapping[str, Any]) -> Column:
    types = schema.get("type", ())
    kind: Kind = "text"
    if schema.get("format") == "date":
        kind = "date"
    elif "number" in types or "integer" in types:
        kind = "number"
    elif "boolean" in types:
        kind = "flag"
    return Column(name, schema.get("title", name), kind, "%" * (schema.get("description") == _SHARE))
