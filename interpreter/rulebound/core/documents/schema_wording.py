"""Puts a validator's error into words for someone who has never seen JSON Schema."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rulebound.core.documents.document import field_name
from rulebound.core.documents.yaml_hints import quoted
from rulebound.diagnostics import did_you_mean


class Finding(NamedTuple):
    """A problem at a path in the data, before it has a line."""

    path: tuple[str | int, ...]
    code: str
    message: str
    fix: str = ""
    at_key: bool = False


Wording = tuple[str, str, str]
"""A code, what is said of the value, and the fix."""

_TYPES = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "a mapping of keys to values",
    "null": "null",
}
_BOUNDS = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "above", "exclusiveMaximum": "below"}
_SIZES = {"Length": "character", "Items": "item", "Properties": "key"}
_FORMATS = {
    "date": "a real date, written as 2025-01-31",
    "date-time": "a date and time, written as 2025-01-31T09:30:00Z",
    "email": "an email address",
    "uri": "a full address, such as https://example.com/page",
}


def subject(path: tuple[str | int, ...]) -> str:
    """What a sentence calls the value at `path`: its key, and its place in that key's list."""
    last_key = max((index for index, step in enumerate(path) if isinstance(step, str)), default=0)
    if path:
        return f"`{field_name(path[last_key:])}`"
    return "the top level"


def shown(value: Any) -> str:
    if isinstance(value, dict | list | tuple):
        if isinstance(value, dict):
            return "a mapping"
        return "a list"
    if value is None or value == "":
        return "empty"
    text = _literal(value)
    return f"`{text if len(text) <= 60 else text[:59] + '…'}`"


def _literal(value: Any) -> str:
    if isinstance(value, str):
        if value.isprintable():
            return value
        return json.dumps(value, ensure_ascii=False)[1:-1]
    if value is None or isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False)
    return str(value)


def word(keyword: str | None, rule: Any, value: Any, schema: Any) -> Wording:
    """The wording for a `value` that breaks `keyword: rule` in `schema`."""
    if keyword in _BOUNDS:
        return "out_of_range", f"must be {_BOUNDS[keyword]} {rule}, but is {value}", _described(schema)
    if keyword and keyword[:3] in ("min", "max") and keyword[3:] in _SIZES:
        return _size(keyword[:3] == "min", _SIZES[keyword[3:]], rule, len(value))
    if keyword in _WORDINGS:
        return _WORDINGS[keyword](rule, value, schema)
    return "invalid_value", f"is {shown(value)}, which is not allowed here", _described(schema)


def _described(schema: Any) -> str:
    if isinstance(schema, dict):
        return str(schema.get("description", ""))
    return ""


def _size(is_minimum: bool, unit: str, limit: int, size: int) -> Wording:
    if is_minimum and limit == 1:
        return "too_short", "must not be empty", "fill it in"
    amount = f"{limit:,} {unit}{'' if limit == 1 else 's'}, but has {size:,}"
    if is_minimum:
        return "too_short", f"must have at least {amount}", f"add {limit - size:,} more"
    return "too_long", f"must have at most {amount}", "shorten it"


def _type(rule: Any, value: Any, schema: Any) -> Wording:
    if isinstance(rule, str):
        wanted = [rule]
    else:
        wanted = rule
    if isinstance(value, str) and value:
        actual = f"the text {shown(value)}"
    else:
        actual = shown(value)
    return (
        "wrong_type",
        f"must be {' or '.join(map(_TYPES.__getitem__, wanted))}, but is {actual}",
        _retype(wanted, value),
    )


def _retype(wanted: list[str], value: Any) -> str:
    if value is None:
        return "give it a value, or leave it out"
    if "string" in wanted:
        if isinstance(value, dict) and len(value) == 1:
            [(key, item)] = value.items()
            if isinstance(item, str | int | float):
                return f"text that holds `: ` needs quotes: write {quoted(f'{key}: {_literal(item)}'[:100])}"
        return "if it is meant as text, put it in quotes"
    if "array" in wanted:
        return "write each item on its own line after `- `, or all of them in `[…]`"
    if "object" in wanted:
        return "write it as `key: value` pairs"
    if "boolean" in wanted:
        return "write `true` or `false`, without quotes"
    if wanted == ["null"]:
        return "leave it out"
    return "write it in plain digits, such as " + ("0.5 or 12" if "number" in wanted else "12") + ", without quotes"


def _enum(rule: Any, value: Any, schema: Any) -> Wording:
    return "not_allowed", f"cannot be {shown(value)}", did_you_mean(_literal(value)[:100], map(_literal, rule))


def _const(rule: Any, value: Any, schema: Any) -> Wording:
    return "not_allowed", f"must be `{_literal(rule)}`, but is {shown(value)}", _described(schema)


def _pattern(rule: Any, value: Any, schema: Any) -> Wording:
    if rule == r"\S":
        return "too_short", "must not be blank", "fill it in"
    fix = f"{_described(schema)} It must match `{rule}`".strip()
    return "wrong_format", f"is {shown(value)}, which does not have the right form", fix


def _format(rule: Any, value: Any, schema: Any) -> Wording:
    return "wrong_format", f"is {shown(value)}, which is not a valid {rule}", f"give {_FORMATS.get(rule, f'a {rule}')}"


def _multiple(rule: Any, value: Any, schema: Any) -> Wording:
    return "out_of_range", f"must be a multiple of {rule}, but is {value}", _described(schema)


def _unique(rule: Any, value: Any, schema: Any) -> Wording:
    return "duplicate_item", f"repeats an earlier item ({shown(value)})", "remove one of them"


def _one_of(rule: Any, value: Any, schema: Any) -> Wording:
    keys = [key for branch in rule if isinstance(branch, dict) for key in branch.get("required", ())]
    if keys:
        fix = "give only one of " + ", ".join(f"`{key}`" for key in keys)
    else:
        fix = _described(schema)
    return "invalid_value", "fits more than one of the forms that are allowed", fix


def _not(rule: Any, value: Any, schema: Any) -> Wording:
    if isinstance(rule, dict) and isinstance(value, dict) and rule.get("required"):
        keys = rule["required"]
        names = " together with ".join(f"`{key}`" for key in keys)
        return "not_allowed", f"must not have {names}", "remove it" if len(keys) == 1 else "remove one of them"
    return "not_allowed", f"cannot be {shown(value)}", _described(schema)


def _contains(rule: Any, value: Any, schema: Any) -> Wording:
    return "invalid_value", "does not have the items that it needs", _described(schema)


def sentence_start(description: str) -> str:
    """A description, made fit to follow a colon."""
    return re.sub(r"^[A-Z](?=[a-z ])", lambda first: first[0].lower(), description)


_WORDINGS: dict[str, Callable[[Any, Any, Any], Wording]] = {
    "type": _type,
    "enum": _enum,
    "const": _const,
    "pattern": _pattern,
    "format": _format,
    "multipleOf": _multiple,
    "uniqueItems": _unique,
    "oneOf": _one_of,
    "not": _not,
    "contains": _contains,
    "minContains": _contains,
    "maxContains": _contains,
}
