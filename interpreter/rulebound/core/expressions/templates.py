"""Splits text into its fixed parts and its `{{ expression }}` placeholders."""

from __future__ import annotations

import re

from rulebound.core.expressions.errors import ExpressionError
from rulebound.core.expressions.limits import MAX_TEMPLATE_LENGTH
from rulebound.core.expressions.syntax import Node, parse

_OPENING = re.compile(r"\{\{|\{%-?\s*(?:if|for|set)\b")
_QUOTED_OR_BRACE = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|[{}]""", re.DOTALL)


def parse_template(source: str) -> Node:
    if len(source) > MAX_TEMPLATE_LENGTH:
        message = f"the text is longer than {MAX_TEMPLATE_LENGTH:,} characters"
        raise ExpressionError("too-long", message, "split it into several messages", MAX_TEMPLATE_LENGTH)
    parts, position = [], 0
    while opening := _OPENING.search(source, position):
        if opening[0] != "{{":
            fix = "write `{{ if(condition, a, b) }}` or `{{ join(', ', list) }}`"
            raise ExpressionError("syntax", "a template has no `{% … %}` statements", fix, opening.start())
        start = opening.end()
        end = _closing(source, start)
        expression = parse(source[start:end], strict=True, start=start)
        parts.append(Node("literal", position, source[position : opening.start()]))
        parts.append(Node("placeholder", opening.start(), source[start:end].strip(), (expression,)))
        position = end + 2
    return Node("template", 0, children=(*parts, Node("literal", position, source[position:])))


def _closing(source: str, start: int) -> int:
    """Where the placeholder ends. Braces in quotes, and those of an object, do not end it."""
    depth = 0
    for token in _QUOTED_OR_BRACE.finditer(source, start):
        if depth == 0 and source.startswith("}}", token.start()):
            return token.start()
        depth += {"{": 1, "}": -1}.get(token[0], 0)
    fix = "close its quotes and end it with `}}`; for the braces themselves, write `{{ '{{' }}`"
    raise ExpressionError("syntax", "this placeholder is never closed", fix, start - 2)
