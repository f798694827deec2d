"""A row's cells as a condition of gates.yaml, and such a condition as cells again."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

import jmespath

from rulebound.authoring.importing.decisions.model import Choice, Column, Span, Test, Value, joined, span_for

_SIGNS = {"gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


def path(root: str, name: str) -> str:
    if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        return f"{root}.{name}"
    return f"{root}.{json.dumps(name, ensure_ascii=False)}"


def condition_for(tests: Mapping[str, Test], columns: Iterable[Column]) -> str:
    return " && ".join(
        clause for each in columns if each.field in tests for clause in _clauses(tests[each.field], each)
    )


def tests_in(condition: str, columns: Iterable[Column], thresholds: Mapping[str, Any]) -> dict[str, Test]:
    """Raises ValueError for a condition that cells cannot state."""
    by_field = {column.field: column for column in columns}
    tests: dict[str, Test] = {}
    try:
        for node in _conjuncts(jmespath.compile(condition).parsed):
            field, test = _test(node, by_field, thresholds)
            both = joined(tests.get(field), test)
            if both is None:
                raise ValueError(condition)
            tests[field] = both
    except (LookupError, TypeError, ArithmeticError) as error:
        raise ValueError(condition) from error
    return tests


def _clauses(test: Test, column: Column) -> Iterator[str]:
    subject = path("input", column.field)
    if isinstance(test, Span):
        for sign, bound in test.comparisons():
            limit = path("thresholds", bound.name) if bound.name else _literal(bound.value, column)
            yield f"{subject} {sign} {limit}"
        return
    if column.kind == "flag":
        yield subject if test.values[0] else f"!({subject})"
        return
    if any(isinstance(value, str) and value != value.upper() for value in test.values):
        subject = f"lower({subject})"
    literals = [_literal(value, column) for value in test.values]
    if len(literals) == 1:
        yield f"{subject} {'!=' if test.negated else '=='} {literals[0]}"
    else:
        yield f"{'!' * test.negated}contains([{', '.join(literals)}], {subject})"


def _literal(value: Value, column: Column) -> str:
    plain = column.plain(value)
    if isinstance(plain, str) and not re.search(r"['\\]", plain):
        return f"'{plain}'"
    return "`" + json.dumps(plain, ensure_ascii=False).replace("`", "\\u0060") + "`"


def _conjuncts(node: Any) -> Iterator[Any]:
    if node["type"] == "and_expression":
        for child in node["children"]:
            yield from _conjuncts(child)
    else:
        yield node


def _test(node: Any, columns: Mapping[str, Column], thresholds: Mapping[str, Any]) -> tuple[str, Test]:
    is_negated = node["type"] == "not_expression"
    if is_negated:
        [node] = node["children"]
    if node["type"] == "subexpression":
        return columns[_name(node, "input")].field, Choice((not is_negated,))
    if node.get("value") == "contains" and node["children"][0]["type"] == "multi_select_list":
        listed, subject = node["children"]
        column = columns[_name(subject, "input")]
        return column.field, Choice(tuple(_value(each, column) for each in listed["children"]), is_negated)
    if node["type"] != "comparator" or is_negated:
        raise ValueError(node["type"])
    subject, other = node["children"]
    column = columns[_name(subject, "input")]
    if node["value"] in ("eq", "ne"):
        return column.field, Choice((_value(other, column),), node["value"] == "ne")
    if other["type"] == "literal":
        return column.field, span_for(_SIGNS[node["value"]], Decimal(_value(other, column)))
    name = _name(other, "thresholds")
    return column.field, span_for(_SIGNS[node["value"]], Decimal(str(thresholds[name])), name)


def _name(node: Any, root: str) -> str:
    if node["type"] == "function_expression" and node["value"] == "lower":
        [node] = node["children"]
    first, second = node["children"]
    if node["type"] != "subexpression" or first.get("value") != root or second["type"] != "field":
        raise ValueError(root)
    return str(second["value"])


def _value(node: Any, column: Column) -> Value:
    if node["type"] != "literal":
        raise ValueError(node["type"])
    if column.kind == "date":
        return Decimal(date.fromisoformat(node["value"]).toordinal())
    value: Value = Decimal(str(node["value"])) if column.kind == "number" else node["value"]
    return value
