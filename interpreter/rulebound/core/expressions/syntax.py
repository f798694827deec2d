"""Parsing. This is the only module that knows the jmespath library's tokens and syntax tree."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise, takewhile
from typing import Any

from jmespath.exceptions import ParseError
from jmespath.lexer import Lexer
from jmespath.parser import Parser

from rulebound.core.expressions.decimals import to_decimal
from rulebound.core.expressions.errors import EvaluationError, ExpressionError
from rulebound.core.expressions.hints import WORDS, syntax_error
from rulebound.core.expressions.limits import MAX_DEPTH, MAX_LENGTH, spend_on_whole

Raw = dict[str, Any]

_SYMBOLS = {"eq": "==", "ne": "!=", "lt": "<", "lte": "<=", "gt": ">", "gte": ">="}
_KINDS = {
    "identity": "current",
    "subexpression": "chain",
    "index_expression": "chain",
    "pipe": "chain",
    "or_expression": "or",
    "and_expression": "and",
    "not_expression": "not",
    "comparator": "compare",
    "function_expression": "call",
    "multi_select_list": "list",
    "multi_select_dict": "object",
    "key_val_pair": "chain",
}
_VALUES = {"unquoted_identifier", "quoted_identifier", "literal", "current"}
_ENDS_VALUE = _VALUES | {"rparen", "rbracket", "rbrace", "flatten"}
_STARTS_VALUE = _VALUES | {"not", "expref", "lbrace"}


@dataclass(frozen=True)
class Node:
    """One operation on the current value.

    Dots, pipes, indices and projections all become a `chain` of steps, each working on the result of the one before:
    `a[?b].c` is the field `a`, a `filter` by `b`, and a `project` of `c`.
    """

    kind: str
    offset: int
    value: Any = None
    children: tuple[Node, ...] = ()
    quoted: bool = False

    @property
    def steps(self) -> tuple[Node, ...]:
        if self.kind == "chain":
            return self.children
        return (self,)

    @property
    def path(self) -> tuple[str, ...]:
        """The field names with which the expression starts."""
        return tuple(step.value for step in takewhile(lambda step: step.kind == "field", self.steps))

    @property
    def is_path(self) -> bool:
        return all(step.kind == "field" for step in self.steps)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(source: str, *, strict: bool, start: int = 0) -> Node:
    """The tree of an expression that stands at offset `start` of a longer text."""
    try:
        return _convert(_parse(source, strict), 0, start, 0)
    except ExpressionError as error:
        raise ExpressionError(error.code, error.message, error.fix, error.offset + start) from None


def _parse(source: str, strict: bool) -> Raw:
    if not source.strip():
        raise ExpressionError("syntax", "the expression is empty", "write an expression, or remove it")
    if len(source) > MAX_LENGTH:
        message = f"the expression is longer than {MAX_LENGTH:,} characters"
        raise ExpressionError("too-long", message, "split it into named values", MAX_LENGTH)
    try:
        tokens = list(_Lexer(strict).tokenize(source))
        if strict:
            _refuse_adjacent_values(source, tokens)
        return _Parser().tree(tokens)
    except ParseError as error:
        raise syntax_error(source, error.lex_position) from None
    except IndexError:  # The parser looks past the end of a few unfinished expressions.
        raise syntax_error(source, len(source)) from None


def _refuse_adjacent_values(source: str, tokens: list[Raw]) -> None:
    """The library reads `f(a or b)` as three arguments."""
    for before, after in pairwise(tokens):
        if before["type"] in _ENDS_VALUE and after["type"] in _STARTS_VALUE:
            is_word = before["type"] == "unquoted_identifier" and before["value"].lower() in WORDS
            raise syntax_error(source, (before if is_word else after)["start"])


def _too_deep(offset: int) -> ExpressionError:
    message = f"the expression is nested more than {MAX_DEPTH} levels deep"
    return ExpressionError("too-deep", message, "split it into named values", offset)


def _exact_float(text: str) -> float | Decimal:
    """A float, unless that would lose digits."""
    number = to_decimal(text)
    if Decimal(repr(float(text))) == number:
        return float(text)
    return number


class _Lexer(Lexer):  # type: ignore[misc]
    """Reads backticks as exact JSON. The library takes whatever else is in them, such as `0,5`, for a string."""

    def __init__(self, strict: bool) -> None:
        self.strict = strict

    def _consume_literal(self) -> Raw:
        start = self._position
        text = self._consume_until("`").replace("\\`", "`")
        try:
            value = self._decode(text)
            spend_on_whole(value)
        except RecursionError:
            raise _too_deep(start) from None
        except EvaluationError as error:
            raise ExpressionError("bad-literal", str(error), "write a smaller value", start) from None
        except ValueError:
            fix = "write a number like `0.5`, or `true`, `false` or `null`; text goes in 'single quotes'"
            raise ExpressionError("bad-literal", "what is between these backticks is not JSON", fix, start) from None
        return {"type": "literal", "value": value, "start": start}

    def _decode(self, text: str) -> Any:
        if self.strict:
            return json.loads(text, parse_float=_exact_float, parse_constant=to_decimal)
        try:
            return json.loads(text)
        except ValueError:
            return json.loads(f'"{text.lstrip()}"')


class _Parser(Parser):  # type: ignore[misc]
    """Adds offsets and a bound on nesting, and bypasses the library's shared cache."""

    def tree(self, tokens: list[Raw]) -> Raw:
        self._tokens, self._index, self.depth = tokens, 0, 0
        tree = self._expression()
        self._match("eof")
        return tree

    def _expression(self, binding_power: int = 0) -> Raw:
        offset = self._lookahead_token(0)["start"]
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise _too_deep(offset)
        node: Raw = super()._expression(binding_power)
        self.depth -= 1
        node.setdefault("offset", offset)
        return node

    def _token_nud_quoted_identifier(self, token: Raw) -> Raw:
        return {**super()._token_nud_quoted_identifier(token), "quoted": True}


def _convert(raw: Raw, offset: int, start: int, depth: int) -> Node:
    # A node without an offset is the first part of its parent, and begins where that does.
    offset = raw.get("offset", offset)
    if depth > MAX_DEPTH:
        raise _too_deep(offset)
    kind = _KINDS.get(raw["type"]) or str(raw["type"])
    value, at = raw.get("value"), offset + start
    if kind == "slice":
        if raw["children"][2] == 0:
            raise ExpressionError("syntax", "a slice cannot have a step of 0", "leave the step out", offset)
        return Node(kind, at, slice(*raw["children"]))
    children = [_convert(child, offset, start, depth + 1) for child in _operands(raw)]
    steps = _steps(kind, children, at)
    if steps:
        return _chain(steps)
    if kind == "compare":
        value = _SYMBOLS[raw["value"]]
    elif kind == "object":
        value = tuple(pair["value"] for pair in raw["children"])
    return Node(kind, at, value, tuple(children), raw.get("quoted", False))


def _operands(raw: Raw) -> list[Raw]:
    """The children, with a run such as `a || b || c` as one level."""
    children: list[Raw] = raw["children"]
    if raw["type"] in ("or_expression", "and_expression", "pipe"):
        while children[0]["type"] == raw["type"]:
            children = [*children[0]["children"], *children[1:]]
    return children


def _steps(kind: str, children: list[Node], offset: int) -> list[Node]:
    """The steps of a node that is a chain, and none for any other."""
    if kind == "chain":
        return children
    if kind == "flatten":
        return [children[0], Node("flatten", offset)]
    if not kind.endswith("projection"):
        return []
    base, body, *condition = children
    steps = [base]
    if kind == "value_projection":
        steps.append(Node("values", offset))
    if condition:
        steps.append(Node("filter", offset, children=tuple(condition)))
    return [*steps, Node("project", offset, children=(body,))]


def _chain(parts: list[Node]) -> Node:
    steps = tuple(step for part in parts for step in part.steps if step.kind != "current")
    if len(steps) < 2:
        if steps:
            return steps[0]
        return parts[0]
    return Node("chain", steps[0].offset, children=steps)
