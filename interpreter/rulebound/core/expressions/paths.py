"""Closures for paths from the root, alone or in a comparison: the shapes that decision tables are made of.

Each walks its path in line, because a call would cost as much as the rest of the work.
"""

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
            value = value.get(name) if type(value) is dict or isinstance(value, OBJECTS) else None
        if record:
            scope.seen[label] = value
        return value

    return read


def compare_with_literal(path: tuple[str, ...], symbol: str, literal: Any, *, record: bool) -> Evaluate:
    root, names, label = path[0], path[1:], ".".join(path)
    direct, general = OPERATORS[symbol], comparison(symbol, strict=True)
    alike = _directly_comparable(symbol, literal)

    def compare(scope: Scope) -> Any:
        value = scope[root]
        for name in names:
            value = value.get(name) if type(value) is dict or isinstance(value, OBJECTS) else None
        if record:
            scope.seen[label] = value
        if type(value) in alike and value == value:
            return direct(value, literal)
        return general(value, literal)

    return compare


def compare_paths(first: tuple[str, ...], symbol: str, second: tuple[str, ...], *, record: bool) -> Evaluate:
    left_root, left_names, left_label = first[0], first[1:], ".".join(first)
    right_root, right_names, right_label = second[0], second[1:], ".".join(second)
    direct, general = OPERATORS[symbol], comparison(symbol, strict=True)

    def compare(scope: Scope) -> Any:
        left = scope[left_root]
        for name in left_names:
            left = left.get(name) if type(left) is dict or isinstance(left, OBJECTS) else None
        if record:
            scope.seen[left_label] = left
        right = scope[right_root]
        for name in right_names:
            right = right.get(name) if type(right) is dict or isinstance(right, OBJECTS) else None
        if record:
            scope.seen[right_label] = right
        if type(left) in _PLAIN_NUMBERS and type(right) in _PLAIN_NUMBERS and left == left and right == right:
            return direct(left, right)
        return general(left, right)

    return compare


def _directly_comparable(symbol: str, literal: Any) -> frozenset[type]:
    """The Python types for which Python's own operator gives the right answer against this literal."""
    if type(literal) in _PLAIN_NUMBERS:
        return _PLAIN_NUMBERS
    if symbol in ("==", "!=") and (literal is None or type(literal) in (str, bool)):
        return frozenset({str, bool, type(None), *([dict, list] if literal is None else [])})
    return frozenset({str} if type(literal) is str else ())
