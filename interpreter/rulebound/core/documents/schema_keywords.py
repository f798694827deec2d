"""The `jsonschema` validator, with the keywords that we replace.

Ours name the key or item at fault, match patterns in linear time, and divide decimals exactly.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any

import re2
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.validators import extend
from referencing import Registry

from rulebound.core.documents.schema_parts import Part, relocated

Errors = Iterator[Any]
HasFormat = Callable[[str, str], bool]
"""Whether a text has the format of that name."""

_CLASS_OR_ESCAPE = re.compile(r"\[(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\u[0-9a-fA-F]{4}|\\.")
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\.")
# RE2's own `\s` is ASCII only, and would take a full-width space for text.
_SPACES = r"\s\v\p{Z}\x{feff}"


class Validator:
    def __init__(self, contents: Part, has_format: HasFormat = Draft202012Validator.FORMAT_CHECKER.conforms) -> None:
        # With `$schema` left in place, a `$ref` to the root would switch back to the library's own keywords.
        self.root = relocated(contents)
        self._has_format = has_format
        keywords = {
            "properties": self._properties,
            "items": self._items,
            "format": self._format,
            "required": _required,
            "additionalProperties": _additional_properties,
            "patternProperties": _pattern_properties,
            "propertyNames": _property_names,
            "pattern": _pattern,
            "multipleOf": _multiple_of,
            "uniqueItems": _unique_items,
        }
        # An empty registry retrieves nothing.
        self._whole = extend(Draft202012Validator, keywords)(self.root, registry=Registry())
        self._by_part: dict[int, Any] = {}

    def errors(self, value: Any) -> Errors:
        yield from self._whole.iter_errors(value)

    def fits(self, value: Any, part: Any) -> bool:
        """Whether the value fits `root`, or a part of it."""
        return bool(self._for_part(part).is_valid(value))

    def _for_part(self, part: Any) -> Any:
        # The library's `descend` builds a validator for every value, which is most of the cost of a long file.
        if id(part) not in self._by_part:
            self._by_part[id(part)] = self._whole.evolve(schema=part)
        return self._by_part[id(part)]

    def _properties(self, validator: Any, rules: Part, value: Any, schema: Part) -> Errors:
        if not isinstance(value, dict):
            return
        for key, rule in rules.items():
            if key not in value:
                continue
            if rule is False:
                yield ValidationError("", path=[key], validator="additionalProperties")
                continue
            for error in self._for_part(rule).iter_errors(value[key]):
                error.path.appendleft(key)
                error.schema_path.appendleft(key)
                yield error

    def _items(self, validator: Any, rule: Any, value: Any, schema: Part) -> Errors:
        if not isinstance(value, list):
            return
        for index in range(len(schema.get("prefixItems", ())), len(value)):
            for error in self._for_part(rule).iter_errors(value[index]):
                error.path.appendleft(index)
                yield error

    def _format(self, validator: Any, name: str, value: Any, schema: Part) -> Errors:
        if isinstance(value, str) and not self._has_format(value, name):
            yield ValidationError("")


@cache
def linear_pattern(pattern: str) -> Any:
    """A schema's pattern, compiled so that no text can make it slow."""
    options = re2.Options()
    options.log_errors = False
    return re2.compile(_CLASS_OR_ESCAPE.sub(_for_re2, pattern), options)


def _for_re2(found: re.Match[str]) -> str:
    if found[0] == r"\s":
        return f"[{_SPACES}]"
    if found[0] == r"\S":
        return f"[^{_SPACES}]"
    return _ESCAPE.sub(_escape_for_re2, found[0])


def _escape_for_re2(found: re.Match[str]) -> str:
    escape = found[0]
    if escape == r"\s":
        return _SPACES
    if len(escape) == len(r"\u0000"):
        return rf"\x{{{escape[2:]}}}"
    return escape


def _keys(value: Any) -> list[str]:
    if isinstance(value, dict):
        return list(value)
    return []


def _required(validator: Any, keys: list[str], value: Any, schema: Part) -> Errors:
    if isinstance(value, dict):
        yield from (ValidationError("", path=[key]) for key in keys if key not in value)


def _additional_properties(validator: Any, rule: Any, value: Any, schema: Part) -> Errors:
    patterns = [linear_pattern(pattern) for pattern in schema.get("patternProperties", ())]
    for key in _keys(value):
        if key in schema.get("properties", ()) or any(pattern.search(key) for pattern in patterns):
            continue
        if rule is False:
            yield ValidationError("", path=[key])
        else:
            yield from validator.descend(value[key], rule, path=key)


def _pattern_properties(validator: Any, rules: Part, value: Any, schema: Part) -> Errors:
    for pattern, rule in rules.items():
        for key in filter(linear_pattern(pattern).search, _keys(value)):
            yield from validator.descend(value[key], rule, path=key, schema_path=pattern)


def _property_names(validator: Any, rule: Any, value: Any, schema: Part) -> Errors:
    for key in _keys(value):
        yield from validator.descend(key, rule, path=key)


def _pattern(validator: Any, pattern: str, value: Any, schema: Part) -> Errors:
    if isinstance(value, str) and not linear_pattern(pattern).search(value):
        yield ValidationError("")


def _multiple_of(validator: Any, step: Any, value: Any, schema: Part) -> Errors:
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError("")


def _unique_items(validator: Any, wanted: bool, value: Any, schema: Part) -> Errors:
    if not wanted or not isinstance(value, list):
        return
    seen = set()
    for index, item in enumerate(value):
        spelling = json.dumps(item, sort_keys=True, default=str)
        if spelling in seen:
            yield ValidationError("", path=[index])
        seen.add(spelling)
