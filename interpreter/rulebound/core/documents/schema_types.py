"""The types that a JSON Schema gives to conditions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from rulebound.core.documents.schema_parts import resolve
from rulebound.core.expressions.limits import LISTS, MAX_DEPTH
from rulebound.core.expressions.types import ANY, KINDS, NOTHING, NULL, Type, manageable, type_of, union


def type_from_schema(schema: Any) -> Type:
    """The type of the values that a schema accepts. What it cannot follow, such as a recursive `$ref`, is `ANY`.

    An object that lists `properties` has only those unless it allows others expressly, so that a typo is caught.
    """
    return _Reader(schema).read(schema, 0)


class _Reader:
    def __init__(self, root: Any) -> None:
        self.root = root
        self.references: dict[str, Type] = {"#": ANY}

    def read(self, schema: Any, depth: int) -> Type:
        if not isinstance(schema, Mapping) or depth > MAX_DEPTH:
            if schema is False:
                return NOTHING
            return ANY
        depth += 1
        if "const" in schema:
            return type_of(schema["const"])
        choices = _listed(schema, "enum")
        if choices:
            return union(*map(type_of, choices))
        parts = [self._own(schema, depth), *(self.read(part, depth) for part in _listed(schema, "allOf"))]
        if isinstance(schema.get("$ref"), str):
            parts.append(self._follow(schema["$ref"], depth))
        for keyword in ("anyOf", "oneOf"):
            options = _listed(schema, keyword)
            if options:
                parts.append(union(*(self.read(option, depth) for option in options)))
        return manageable(reduce(_both, parts))

    def _follow(self, reference: str, depth: int) -> Type:
        if reference not in self.references:
            self.references[reference] = ANY
            self.references[reference] = self.read(resolve(self.root, reference), depth)
        return self.references[reference]

    def _own(self, schema: Mapping[str, Any], depth: int) -> Type:
        type = Type(_kinds(schema))
        if "array" in type.kinds and "items" in schema:
            items = [*_listed(schema, "prefixItems"), schema["items"]]
            type = replace(type, items=union(*(self.read(item, depth) for item in items)))
        if "object" in type.kinds:
            return self._with_fields(type, schema, depth)
        return type

    def _with_fields(self, type: Type, schema: Mapping[str, Any], depth: int) -> Type:
        required = _listed(schema, "required")
        fields = {}
        for name, part in _named(schema, "properties").items():
            fields[name] = self.read(part, depth)
            if name not in required:
                fields[name] = union(fields[name], NULL)
        extras = list(_named(schema, "patternProperties").values())
        extras.append(schema.get("additionalProperties", not fields and not extras))
        others = union(*(self.read(extra, depth) for extra in extras))
        if others in (ANY, NOTHING):
            return replace(type, fields=fields, open=others == ANY)
        return replace(type, fields=fields, open=bool(others.kinds), others=others)


def _listed(schema: Mapping[str, Any], keyword: str) -> list[Any]:
    if isinstance(schema.get(keyword), LISTS):
        return list(schema[keyword])
    return []


def _named(schema: Mapping[str, Any], keyword: str) -> Mapping[str, Any]:
    found = schema.get(keyword)
    if isinstance(found, Mapping):
        return found
    return {}


def _kinds(schema: Mapping[str, Any]) -> frozenset[str]:
    names = _listed(schema, "type") or [schema.get("type")]
    kinds = KINDS & {"number" if name == "integer" else str(name) for name in names}
    return kinds or (frozenset({"object"}) if "properties" in schema else KINDS)


def _both(first: Type, second: Type) -> Type:
    """A value that has both types."""
    if first == ANY:
        return second
    if second == ANY:
        return first
    values = first.values or second.values
    if first.values and second.values:
        values = first.values & second.values
    items = first.items or second.items
    if first.items and second.items:
        items = _both(first.items, second.items)
    shared = {name: _both(type, second.fields[name]) for name, type in first.fields.items() if name in second.fields}
    return Type(
        kinds=first.kinds & second.kinds,
        values=values,
        items=items,
        fields={**first.fields, **second.fields, **shared},
        open=first.open and second.open,
        others=first.others or second.others,
    )
