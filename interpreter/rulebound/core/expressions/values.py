"""What JSON values mean to an expression: their kinds, truth, equality, order and text."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Iterable
from decimal import Decimal
from types import MappingProxyType
from typing import Any

from rulebound.core.expressions.decimals import plain
from rulebound.core.expressions.errors import EvaluationError
from rulebound.core.expressions.indexed import Indexed
from rulebound.core.expressions.limits import LISTS, OBJECTS, spend, spend_on_text, spend_on_whole

Compare = Callable[[Any, Any], Any]

OPERATORS: dict[str, Compare] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_KINDS: dict[type, str] = {
    type(None): "null",
    bool: "boolean",
    str: "string",
    int: "number",
    float: "number",
    Decimal: "number",
    list: "array",
    Indexed: "array",
    tuple: "array",
    dict: "object",
    MappingProxyType: "object",
}
_WORDS = {
    "string": "a string",
    "number": "a number",
    "boolean": "a boolean",
    "array": "a list",
    "object": "an object",
    "null": "null",
}


def kind_of(value: Any) -> str:
    """The name of the value's JSON type."""
    kind = _KINDS.get(type(value)) or next((kind for cls, kind in _KINDS.items() if isinstance(value, cls)), None)
    if kind is None:
        raise EvaluationError(f"a value of type {type(value).__name__} is not JSON data")
    return kind


def in_words(kinds: Iterable[str]) -> str:
    return " or ".join(words for kind, words in _WORDS.items() if kind in kinds) or "nothing"


def describe(value: Any) -> str:
    return _WORDS[kind_of(value)]


def truthy(value: Any) -> bool:
    """JMESPath's truth: every number is true, even 0."""
    if value is True or value is False:
        return bool(value)
    return kind_of(value) == "number" or bool(value)


def boolean(value: Any, user: str) -> bool:
    if value is True or value is False:
        return bool(value)
    raise EvaluationError(f"{user} needs true or false, but got {describe(value)}")


def comparable(value: Any) -> Any:
    """A string or number in the form in which it compares with any other of its kind."""
    if isinstance(value, float):
        value = Decimal(repr(float(value)))
    if isinstance(value, Decimal) and value.is_nan():
        raise EvaluationError("NaN is not a number that can be compared")
    return value


def equal(left: Any, right: Any) -> bool:
    if type(left) is str and type(right) is str:
        return left == right
    # A loop, so that deeply nested input cannot exhaust the stack.
    pairs = [(left, right)]
    while pairs:
        left, right = pairs.pop()
        kind = kind_of(left)
        if kind != kind_of(right):
            return False
        if kind == "array":
            if len(left) != len(right):
                return False
            spend(len(left))
            pairs.extend(zip(left, right, strict=True))
        elif kind == "object":
            if left.keys() != right.keys():
                return False
            spend(len(left))
            pairs.extend((left[key], right[key]) for key in left)
        elif comparable(left) != comparable(right):
            return False
    return True


def comparison(symbol: str, *, strict: bool) -> Compare:
    """The function behind a comparison operator."""
    if symbol == "==":
        return equal
    if symbol == "!=":
        return lambda left, right: not equal(left, right)
    holds = OPERATORS[symbol]

    def order(left: Any, right: Any) -> Any:
        kind = kind_of(left)
        if kind in ("number", "string") and kind == kind_of(right):
            return holds(comparable(left), comparable(right))
        if strict:
            raise EvaluationError(f"`{symbol}` cannot compare {describe(left)} with {describe(right)}")
        return None

    return order


def to_text(value: Any, number: Callable[[Any], str] = plain) -> str:
    """A string as it is, and anything else as compact JSON."""
    if isinstance(value, str):
        return value
    spend_on_whole(value)
    return _json(value, number)


def _json(value: Any, number: Callable[[Any], str]) -> str:
    if isinstance(value, LISTS):
        return "[" + ",".join([_json(item, number) for item in value]) + "]"
    if isinstance(value, OBJECTS):
        pairs = [f"{_json(str(key), number)}:{_json(item, number)}" for key, item in value.items()]
        return "{" + ",".join(pairs) + "}"
    if kind_of(value) == "number":
        text = number(value)
    else:
        text = json.dumps(value, ensure_ascii=False)
    spend_on_text(len(text))
    return text
