"""An owner's JSON Schema for inputs, records or results, and reading values that should fit it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from rulebound.core.documents.document import field_name
from rulebound.core.documents.schema import Schema
from rulebound.core.expressions import Type, type_from_schema
from rulebound.diagnostics import Problem
from rulebound.files.numbers import parse_amount

_YEAR_FIRST = re.compile(r"\s*(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[ T]00:00(?::00)?)?\s*", re.ASCII)
_MAX_DIGITS = 18
_MAX_DEPTH = 32

Path = tuple[str | int, ...]
_Tidy = Callable[[Any, Path, list[Problem]], Any]


@dataclass(frozen=True)
class Shape:
    """Beyond validating, it fills in each `default`, makes `format: decimal` exact and `format: date` ISO, and refuses
    a list whose items repeat the field named by `x-uniqueBy`.
    """

    schema: dict[str, Any]

    def read(self, value: Any) -> tuple[Any, list[Problem]]:
        """A tidied copy of the value, and what is wrong with it."""
        problems: list[Problem] = []
        tidied = self._tidy(value, (), problems)
        if not problems:
            return tidied, self.problems(tidied)
        explained = {problem.field for problem in problems}
        return tidied, problems + [problem for problem in self.problems(tidied) if problem.field not in explained]

    def problems(self, value: Any) -> list[Problem]:
        return self._validator.problems(value)

    def resolve(self, part: Any) -> dict[str, Any]:
        """A part of this schema with its `$ref` followed."""
        for _ in range(_MAX_DEPTH):
            if not isinstance(part, dict) or "$ref" not in part:
                break
            target: Any = self.schema
            for step in part["$ref"].split("/")[1:]:
                step = step.replace("~1", "/").replace("~0", "~")
                target = target[int(step) if isinstance(target, list) else step]
            beside = {key: value for key, value in part.items() if key != "$ref"}
            part = target | beside if isinstance(target, dict) else beside
        return part if isinstance(part, dict) else {}

    def part(self, *steps: str) -> Shape | None:
        """The shape found by following keywords, such as `properties`, a name, and `items`."""
        found = self.resolve(self.schema)
        for step in steps:
            if step not in found:
                return None
            found = self.resolve(found[step])
        return replace(self, schema=found | {key: self.schema[key] for key in ("$defs",) if key in self.schema})

    @cached_property
    def type(self) -> Type:
        """What conditions see once a value has been read."""
        return type_from_schema(_as_read(self.schema))

    @cached_property
    def _validator(self) -> Schema:
        from rulebound.core.documents.schema_checks import deepest_value

        return Schema(self.schema, deepest_value(self.schema))

    @cached_property
    def _tidy(self) -> _Tidy:
        return self._tidier(self.schema, {})

    def _tidier(self, written: Any, made: dict[int, _Tidy]) -> _Tidy:
        """Compiles the walk once. `made` lets a schema refer to itself."""
        if id(written) in made:
            return made[id(written)]
        part = self.resolve(written)
        if part.get("format") in _FORMATS:
            return _FORMATS[part["format"]]
        if not part.get("properties") and "items" not in part:
            return _as_given
        fields: dict[str, _Tidy] = {}
        each: list[_Tidy] = []
        properties = part.get("properties", {})
        defaults = {key: sub["default"] for key in properties if "default" in (sub := self.resolve(properties[key]))}

        def tidy(value: Any, path: Path, problems: list[Problem]) -> Any:
            if len(path) > _MAX_DEPTH:
                return value
            if properties and isinstance(value, dict):
                tidied = dict(value)
                for key, default in defaults.items():
                    if value.get(key) is None:
                        tidied[key] = default
                for key, item in tidied.items():
                    if key in fields:
                        tidied[key] = fields[key](item, (*path, key), problems)
                return tidied
            if each and isinstance(value, list):
                if "x-uniqueBy" in part:
                    problems += _repeats(value, str(part["x-uniqueBy"]), path)
                return [each[0](item, (*path, index), problems) for index, item in enumerate(value)]
            return value

        made[id(written)] = tidy
        fields.update({key: f for key, sub in properties.items() if (f := self._tidier(sub, made)) is not _as_given})
        if "items" in part:
            each.append(self._tidier(part["items"], made))
        return tidy


def _as_given(value: Any, path: Path, problems: list[Problem]) -> Any:
    return value


def _repeats(items: list[Any], key: str, path: Path) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        name = item.get(key) if isinstance(item, dict) else None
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
    return Decimal(digits.rstrip("0").rstrip(".") if "." in digits else digits)


def _date(value: Any, path: Path, problems: list[Problem]) -> Any:
    parts = _YEAR_FIRST.fullmatch(value) if isinstance(value, str) else None
    return f"{parts[1]}-{parts[2]:0>2}-{parts[3]:0>2}" if parts else value


_FORMATS: dict[str, _Tidy] = {"decimal": _decimal, "date": _date}


def _as_read(part: Any) -> Any:
    if isinstance(part, list):
        return [_as_read(item) for item in part]
    if not isinstance(part, dict):
        return part
    read = {key: _as_read(value) for key, value in part.items()}
    return read | {"type": "number"} if part.get("format") == "decimal" else read
