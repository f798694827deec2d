"""Spells plain data as YAML that a person can read, and that `parse_yaml` reads back exactly."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any

from rulebound.core.documents.yaml_values import plain_value

_SPECIAL = "\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[\n{_SPECIAL}]")
# Beside YAML's own syntax: what editors and older parsers would take for a boolean, a number or a date.
# A version of three parts is none of those.
_NEEDS_QUOTES = re.compile(
    r"""^[-?:,\[\]{}#&*!|>'"%@`=<\s]|: | #|[:\s]$|^\.\.\."""
    r"|^(?:yes|no|on|off|[+.]*(?:nan|inf))$|^(?!\d+\.\d+\.\d+(?:-[\w.-]+)?$)[+.]*\d[\w.:+-]*$",
    re.IGNORECASE | re.ASCII,
)
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}?:，、]")
_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r", '"': r"\"", "\\": r"\\"}
# The parser looks only 1,024 characters ahead for a key's colon.
_LONGEST_KEY = 250


def is_collection(value: Any) -> bool:
    return isinstance(value, Mapping | list | tuple)


def inline(value: Any, *, in_brackets: bool = False, quote: str = "") -> str:
    """The value on one line. Text gets the `quote` asked for where that can hold it, and else only what it needs."""
    if isinstance(value, str):
        return _text(value, in_brackets, quote)
    if isinstance(value, Mapping):
        return "{" + ", ".join(inline_entry(key, item) for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(item, in_brackets=True) for item in value) + "]"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float) and math.isfinite(value):
        return repr(float(value))
    raise ValueError(f"{value!r} cannot be written as YAML")


def inline_entry(key: Any, value: Any) -> str:
    spelling = _text(str(key), True, "")
    return f"{'? ' * (len(spelling) > _LONGEST_KEY)}{spelling}: {inline(value, in_brackets=True)}"


def block(value: Any, indent: int = 0) -> list[str]:
    """The lines of a list or a mapping that is not empty."""
    margin, lines = " " * indent, []
    for key, item in value.items() if isinstance(value, Mapping) else (("", item) for item in value):
        marker = f"{inline(str(key))}:" if isinstance(value, Mapping) else "-"
        if len(marker) > _LONGEST_KEY:
            lines.append(f"{margin}? {marker[:-1]}")
            marker = ":"
        first, *rest = after_marker(item, indent, is_item=marker == "-")
        lines += [margin + marker + first, *rest]
    return lines


def after_marker(value: Any, indent: int, *, is_item: bool) -> list[str]:
    """What follows a `key:` or a `-` in column `indent`: the rest of that line, and then any lines below."""
    if is_collection(value) and value:
        lines = block(value, indent + 2)
        return [lines[0][indent + 1 :], *lines[1:]] if is_item else ["", *lines]
    if isinstance(value, str) and _suits_block(value):
        lines = [" " * (indent + 2) + line if line else "" for line in value.removesuffix("\n").split("\n")]
        return [" |" if value.endswith("\n") else " |-", *lines]
    return [" " + inline(value)]


def _suits_block(text: str) -> bool:
    """Whether a text has several lines, and no white space that an editor might trim unseen."""
    return "\n" in text and not re.search(rf"\A\s|\n\n\Z| $|[{_SPECIAL}\ud800-\udfff]", text, re.MULTILINE)


def _text(text: str, in_brackets: bool, quote: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise ValueError("text that holds half of a character cannot be written as YAML")
    if quote == '"' or _NEEDS_ESCAPE.search(text):
        return '"' + re.sub(rf'["\\\n{_SPECIAL}]', _escape, text) + '"'
    is_plain = text == text.strip() and isinstance(plain_value(text), str) and not _NEEDS_QUOTES.search(text)
    if is_plain and not quote and not (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text)):
        return text
    if "'" in text and not quote and not re.search(r'["\\]', text):
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def _escape(found: re.Match[str]) -> str:
    return _ESCAPES.get(found[0], f"\\u{ord(found[0]):04X}")
