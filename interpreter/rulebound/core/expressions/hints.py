"""Syntax errors in a policy owner's words, with the fix for each habit from other languages."""

from __future__ import annotations

import re
import unicodedata

from rulebound.core.expressions.errors import ExpressionError

WORDS = {
    "and": "write `&&`",
    "or": "write `||`",
    "not": "write `!(…)`, or `!=`",
    "in": "write `contains(list, value)`",
    "is": "write `==` or `!=`",
}
_SYMBOLS = {
    "===": "write `==`",
    "!==": "write `!=`",
    "=>": "write `>=`",
    "=<": "write `<=`",
    "<>": "write `!=`",
    "=": "write `==`",
    "&": "write `&&`",
    "+": "write `add(a, b)`, or `concat(a, b)` for text",
    "-": 'write `subtract(a, b)`; a name with a hyphen needs double quotes, as in `a."b-c"`',
    "*": "write `multiply(a, b)`",
    "/": "write `divide(a, b)`",
    "?": "write `if(condition, a, b)`",
}
_LOOK_ALIKES = dict.fromkeys("‘’“”「」『』＂", "'") | {
    "。": ".",
    "、": ",",
    "【": "[",
    "】": "]",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
}
_NUMBER = re.compile(r"-?[0-9]*\.?[0-9]+(?:[eE][+-]?[0-9]+)?")
_TOKEN = re.compile(r"[=<>!]+|[A-Za-z0-9_]+|.", re.DOTALL)


def syntax_error(source: str, offset: int) -> ExpressionError:
    """Explain why the source cannot be read at `offset`."""
    # The parser stops in the middle of `<>` and `.5`.
    while 0 < offset < len(source) and re.match(r"[=<>!]{2}|\.[0-9]", source[offset - 1 :]):
        offset -= 1
    found = _TOKEN.match(source, offset)
    if found is None:
        fix = "finish it, and close every bracket"
        return ExpressionError("syntax", "the expression ends too soon", fix, len(source))
    token = found[0]
    number = _NUMBER.match(source, offset)
    if number:
        return ExpressionError(
            "bare-number", "a number needs backticks", f"write `{number[0]}` with its backticks", offset
        )
    if not token.isascii():
        return _foreign_character(token, offset)
    if token in "'\"`":
        return _quote(source, offset)
    fix = WORDS.get(token.lower()) or _SYMBOLS.get(token, "")
    if fix:
        return ExpressionError("unknown-operator", f"`{token}` is not an operator here", fix, offset)
    if token.isprintable():
        shown = token
    else:
        shown = repr(token)
    fix = "look for a missing or extra operator, comma, quote or bracket"
    return ExpressionError("syntax", f"`{shown}` is not expected here", fix, offset)


def _quote(source: str, offset: int) -> ExpressionError:
    quote = source[offset]
    if quote not in source[offset + 1 :]:
        return ExpressionError("syntax", "this quote is never closed", f"add the closing {quote}", offset)
    fix = "put an operator or a comma between values, and text in 'single quotes'"
    return ExpressionError("syntax", "this quoted value cannot be read here", fix, offset)


def _foreign_character(character: str, offset: int) -> ExpressionError:
    ordinary = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    if character.isprintable():
        shown = f"`{character}`"
    else:
        shown = f"the invisible character U+{ord(character):04X}"
    if ordinary.isascii():
        if ordinary.isspace():
            fix = "type an ordinary space"
        else:
            fix = f"type the ASCII `{ordinary}`"
        return ExpressionError("full-width", f"{shown} is full-width or typographic", fix, offset)
    if character.isalnum():
        fix = "put text in 'single quotes' and a field's name in \"double quotes\""
    else:
        fix = "remove it"
    return ExpressionError("syntax", f"{shown} is not expected outside quotes", fix, offset)
