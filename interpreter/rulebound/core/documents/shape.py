"""An owner's JSON Schema for inputs, records or results, and reading values that should fit it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

from rulebound.core.documents.document import field_name
from rulebound.core.documents.schema import Schema
from rulebound.core.documents.schema_checks import deepest_value
from rulebound.core.documents.schema_parts import Part, has_references, relocated, resolve, rewritten
from rulebound.core.documents.schema_types import type_from_schema
from rulebound.core.expressions import Type
from rulebound.diagnostics import Problem
from rulebound.files.numbers import parse_amount, split_currency

_YEAR_FIRST = re.compile(r"\s*(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[ T]00:00(?::00)?)?\s*", re.ASCII)
# With the spaces of no width, which come along when text is copied from a page.
_WHITE_SPACE = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u2060\ufeff"
_MAX_DIGITS = 18
_MAX_DEPTH = 32
_TEXT_KEYWORDS = ("pattern", "minLength", "maxLength", "enum", "const")
_SIGNS = "x-currencySigns"

Path = tuple[str | int, ...]
_Tidy = Callable[[Any, Path, list[Problem]], Any]


@dataclass(frozen=True)
class Shape:
    """Beyond validating, it fills in each `default`, makes `format: decimal` exact and `format: date` ISO, and refuses
    a list whose items repeat the field named by `x-uniqueBy`. `x-trim` takes the white space off a text.
    `x-currencySigns` names the field that gets the signs typed with a decimal, or is false to refuse them.
    """

    schema: dict[str, Any]

    def read(self, value: Any) -> tuple[Any, list[Problem]]:
        """A tidied copy of the value, and what is wrong with it."""
        problems: list[Problem] = []
        tidied = self._tidier.tidy(value, (), problems)
        explained = {problem.field for problem in problems}
        problems += [problem for problem in self._once_read.problems(tidied) if problem.field not in explained]
        return tidied, problems

    def tidied(self, value: Any) -> Any:
        """What `read` makes of a value, without the work of checking it."""
        return self._tidier.tidy(value, (), [])

    def problems(self, value: Any) -> list[Problem]:
        """What is wrong with a value as it stands, such as a result."""
        return self._as_written.problems(value)

    def resolve(self, part: Any) -> Part:
        """A part of this schema with its `$ref` followed."""
        return _followed(self.schema, part)

    def part(self, *steps: str) -> Shape | None:
        """The shape found by following keywords, such as `properties`, a name, and `items`."""
        if steps not in self._parts:
            self._parts[steps] = self._find(steps)
        return self._parts[steps]

    @cached_property
    def type(self) -> Type:
        """What conditions see once a value has been read."""
        return type_from_schema(rewritten(self._tidier.tidied_schema, _decimal_as_number))

    def _find(self, steps: tuple[str, ...]) -> Shape | None:
        # A part may refer to anything in the whole, so it takes the whole along.
        whole = relocated(self.schema, "#/$defs/whole")
        definitions = {"$defs": {"whole": whole}}
        found = _followed(definitions, whole)
        for step in steps:
            if step not in found:
                return None
            found = _followed(definitions, found[step])
        if has_references(found):
            return Shape(found | definitions)
        return Shape(found)

    @cached_property
    def _parts(self) -> dict[tuple[str, ...], Shape | None]:
        return {}

    @cached_property
    def _as_written(self) -> Schema:
        return Schema(self.schema, deepest_value(self.schema))

    @cached_property
    def _once_read(self) -> Schema:
        return Schema(self._tidier.tidied_schema, deepest_value(self.schema))

    @cached_property
    def _tidier(self) -> _Tidier:
        return _Tidier(relocated(self.schema))


def _followed(root: Part, part: Any) -> Part:
    if not isinstance(part, dict):
        return {}
    for _ in range(_MAX_DEPTH):
        # Under `properties`, a `$ref` that is not text is a field of that name.
        if not isinstance(part.get("$ref"), str):
            break
        target = resolve(root, part["$ref"])
        part = {keyword: rule for keyword, rule in part.items() if keyword != "$ref"}
        if isinstance(target, dict):
            part = target | part
    return dict(part)


class _Tidier:
    """Works out once what each part of a schema does to a value. `tidied_schema` describes what comes out."""

    def __init__(self, root: Part) -> None:
        self._root = root
        self._containers: dict[int, _Container] = {}
        self._replacements: dict[int, Part] = {}
        self.tidy = self._compile(root)
        replaced = rewritten(root, lambda part: self._replacements.get(id(part), part))
        self.tidied_schema: Part = rewritten(replaced, self._with_sign_fields)

    def _with_sign_fields(self, part: Part) -> Part:
        names = self._sign_fields(part).values()
        if not names:
            return part
        added = {name: {"type": "array", "items": {"type": "string"}} for name in names}
        return part | {"properties": part["properties"] | added}

    def _sign_fields(self, part: Part) -> dict[str, str]:
        """For each amount among the part's fields, the field that gets its currency signs."""
        named = {key: _followed(self._root, inner).get(_SIGNS) for key, inner in part.get("properties", {}).items()}
        return {key: name for key, name in named.items() if isinstance(name, str)}

    def _compile(self, written: Any) -> _Tidy:
        if id(written) in self._containers:
            return self._containers[id(written)].tidy
        part = _followed(self._root, written)
        if part.get(_SIGNS) is False:
            return partial(_without_currency, self._compile_value(written, part))
        return self._compile_value(written, part)

    def _compile_value(self, written: Any, part: Part) -> _Tidy:
        text = self._decimal_text(part)
        if text:
            return self._compile_decimal_text(written, text)
        if part.get("format") in _FORMATS:
            return _FORMATS[part["format"]]
        if part.get("x-trim") is True:
            return _trimmed
        if part.get("properties") or "items" in part:
            return self._compile_container(written, part)
        return _as_given

    def _decimal_text(self, part: Part) -> Part | None:
        """The part, if it asks for a decimal that is written as text. "That, or null" counts too."""
        options = [_followed(self._root, option) for option in part.get("anyOf", ())]
        others = [option for option in options if _types(option) != ["null"]]
        if len(options) == 2 and len(others) == 1:
            beside = {keyword: rule for keyword, rule in part.items() if keyword != "anyOf"}
            part = others[0] | beside | {"type": [*_types(others[0]), "null"]}
        if part.get("format") == "decimal" and set(_types(part)) - {"null"} == {"string"}:
            return part
        return None

    def _compile_decimal_text(self, written: Part, part: Part) -> _Tidy:
        """What the part says of the text is checked before that becomes a number, and the rest afterwards."""
        of_text = {keyword: rule for keyword, rule in part.items() if keyword in _TEXT_KEYWORDS}
        of_number = {keyword: rule for keyword, rule in part.items() if keyword not in _TEXT_KEYWORDS}
        wording = {keyword: part[keyword] for keyword in ("description", "x-message", "x-fix") if keyword in part}
        self._replacements[id(written)] = of_number | {"type": sorted({*_types(part), "number"})}
        return partial(_decimal_from_text, Schema({"additionalProperties": of_text | wording}))

    def _compile_container(self, written: Part, part: Part) -> _Tidy:
        container = _Container(part.get("x-uniqueBy"), self._sign_fields(part))
        # Known before it is filled, so that a schema can refer to itself.
        self._containers[id(written)] = container
        for key, inner in part.get("properties", {}).items():
            described = _followed(self._root, inner)
            if "default" in described:
                container.defaults[key] = described["default"]
            container.fields[key] = self._compile(inner)
        if "items" in part:
            container.items = self._compile(part["items"])
        return container.tidy


@dataclass
class _Container:
    """How to tidy a mapping or a list."""

    unique_by: Any
    sign_fields: dict[str, str]
    defaults: dict[str, Any] = field(default_factory=dict)
    fields: dict[str, _Tidy] = field(default_factory=dict)
    items: _Tidy | None = None

    def tidy(self, value: Any, path: Path, problems: list[Problem]) -> Any:
        if len(path) > _MAX_DEPTH:
            return value
        if self.fields and isinstance(value, dict):
            return self._tidy_mapping(dict(value), path, problems)
        if self.items and isinstance(value, list):
            if self.unique_by is not None:
                problems += _repeats(value, str(self.unique_by), path)
            return [self.items(item, (*path, index), problems) for index, item in enumerate(value)]
        return value

    def _tidy_mapping(self, mapping: dict[str, Any], path: Path, problems: list[Problem]) -> dict[str, Any]:
        for key, default in self.defaults.items():
            if mapping.get(key) is None:
                mapping[key] = default
        if self.sign_fields:
            self._take_signs(mapping)
        for key, item in mapping.items():
            tidy = self.fields.get(key, _as_given)
            if tidy is not _as_given:
                mapping[key] = tidy(item, (*path, key), problems)
        return mapping

    def _take_signs(self, mapping: dict[str, Any]) -> None:
        for name in self.sign_fields.values():
            mapping.setdefault(name, [])
        for key, name in self.sign_fields.items():
            if isinstance(mapping.get(key), str) and isinstance(mapping[name], list):
                mapping[key], signs = split_currency(mapping[key])
                mapping[name] = [*mapping[name], *signs]


def _types(part: Part) -> list[str]:
    types = part.get("type", [])
    if isinstance(types, str):
        return [types]
    return list(types)


def _as_given(value: Any, path: Path, problems: list[Problem]) -> Any:
    return value


def _trimmed(value: Any, path: Path, problems: list[Problem]) -> Any:
    if isinstance(value, str):
        return value.strip(_WHITE_SPACE)
    return value


def _without_currency(tidy: _Tidy, value: Any, path: Path, problems: list[Problem]) -> Any:
    if isinstance(value, str) and split_currency(value)[1]:
        message = f"`{value[:40]}` has a currency, but this is no amount of money"
        problems.append(Problem("bad_number", message, "write the number alone", field=field_name(path)))
        return 1
    return tidy(value, path, problems)


def _repeats(items: list[Any], key: str, path: Path) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        name = None
        if isinstance(item, dict):
            name = item.get(key)
        if isinstance(name, str) and first.setdefault(name, index) != index:
            message = f"`{name}` is also the {key} of {field_name((*path, first[name]))}"
            yield Problem("duplicate_id", message, f"list each {key} once", field=field_name((*path, index, key)))


def _decimal(value: Any, path: Path, problems: list[Problem]) -> Any:
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        return value
    try:
        number = Decimal(parse_amount(value) if isinstance(value, str) else str(value))
        if not number.is_finite() or abs(number.adjusted()) >= _MAX_DIGITS or len(str(number)) > 2 * _MAX_DIGITS:
            raise ValueError(f"{value!r:.40} is not a number of at most {_MAX_DIGITS} digits each side of the point")
    except ValueError as error:
        problems.append(Problem("bad_number", str(error), "write it like 1250.00", field=field_name(path)))
        return 1
    # 12.5 and "12.50" must give the same result, down to its text.
    digits = format(number, "f")
    if "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    return Decimal(digits)


def _decimal_from_text(text_rules: Schema, value: Any, path: Path, problems: list[Problem]) -> Any:
    # Under its field's name, so that the message names the field.
    for problem in text_rules.problems({field_name(path): value}):
        problems.append(replace(problem, field=field_name(path)))
    return _decimal(value, path, problems)


def _date(value: Any, path: Path, problems: list[Problem]) -> Any:
    parts = isinstance(value, str) and _YEAR_FIRST.fullmatch(value)
    if not parts:
        return value
    year, month, day = parts.groups()
    return f"{year}-{month:0>2}-{day:0>2}"


_FORMATS: dict[str, _Tidy] = {"decimal": _decimal, "date": _date}


def _decimal_as_number(part: Part) -> Part:
    if part.get("format") == "decimal":
        return part | {"type": "number"}
    return part
