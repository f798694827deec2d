"""Closures for paths from the root, alone or in a comparison: the shapes that decision tables are made of."""

from __future__ import annotations

from typing import Any

from rulebound.core.expressions.limits import OBJECTS, Evaluate
from rulebound.core.expressions.scope import Scope
from rulebound.core.expressions.values import OPERATORS, comparison

# Python compares these as JMESPath does, as long as neither side is NaN.
_PLAIN_NUMBERS = frozenset({int, float})


def read_path(path: tuple[str, ...], *, record: bool) -> Evaluate:
    root, names, label = path[0], path[1:], ".".join(path)

    def read(scope: Scope) -> Any:
        value = scope[root]
        for name in names:
            if not isinstance(value, OBJECTS):
                value = None
                break
            value = value.get(name)
        if record:
            scope.seen[label] = value
        return value

    return read


def compare_with_literal(path: tuple[str, ...], symbol: str, literal: Any, *, record: bool) -> Evaluate:
    read = read_path(path, record=record)
    direct, general = OPERATORS[symbol], comparison(symbol, strict=True)
    alike = _directly_comparable(symbol, literal)

    def compare(scope: Scope) -> Any:
        value = read(scope)
        if type(value) in alike and value == value:
            return direct(value, literal)
        return general(value, literal)

    return compare


def compare_paths(first: tuple[str, ...], symbol: str, second: tuple[str, ...], *, record: bool) -> Evaluate:
    read_left, read_right = read_path(first, record=record), read_path(second, record=record)
    direct, general = OPERATORS[symbol], comparison(symbol, strict=True)

    def compare(scope: Scope) -> Any:
        left = read_left(scope)
        right = read_right(scope)
        if type(left) in _PLAIN_NUMBERS and type(right) in _PLAIN_NUMBERS and left == left and right == right:
            return direct(left, right)
        return general(left, right)

    return compare


def _directly_comparable(symbol: str, literal: Any) -> frozenset[type]:
    """The Python types for which Python's own operator gives the right answer against this literal."""
    is_equality = symbol in ("==", "!=")
    if type(literal) in _PLAIN_NUMBERS:
        return _PLAIN_NUMBERS
    if is_equality and literal is None:
        return frozenset({str, bool, type(None), dict, list})
    if is_equality and type(literal) in (str, bool):
        return frozenset({str, bool, type(None)})
    if type(literal) is str:
        return frozenset({str})
    return frozenset()
