"""What is known about a value before anything runs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rulebound.core.expressions.limits import MAX_DEPTH
from rulebound.core.expressions.values import in_words, kind_of

KINDS = frozenset({"string", "number", "boolean", "array", "object", "null"})
_MOST_PARTS = 20_000


@dataclass(frozen=True)
class Type:
    """The JSON `kinds` that a value may have, and what is known of it as each.

    As a string it is one of `values`, and as a list it holds `items`. As an object it has `fields` and, if it is
    `open`, any other field, of type `others`. None always means that nothing is known.
    """

    kinds: frozenset[str]
    values: frozenset[str] | None = None
    items: Type | None = None
    fields: Mapping[str, Type] = field(default_factory=dict, hash=False)
    open: bool = False
    others: Type | None = None

    @cached_property
    def extent(self) -> tuple[int, int]:
        """Its depth, and the number of its parts if it were written out."""
        inner = [part.extent for part in (self.items, self.others, *self.fields.values()) if part]
        return 1 + max((depth for depth, _ in inner), default=0), 1 + sum(parts for _, parts in inner)

    def __str__(self) -> str:
        if self.kinds == KINDS:
            return "anything"
        return in_words(self.kinds - {"null"} or self.kinds)


ANY = Type(KINDS, open=True)
STRING = Type(frozenset({"string"}))
NUMBER = Type(frozenset({"number"}))
BOOLEAN = Type(frozenset({"boolean"}))
NULL = Type(frozenset({"null"}))
# The items of an empty list: it adds nothing to a union.
NOTHING = Type(frozenset())


def object_of(fields: Mapping[str, Type]) -> Type:
    return Type(frozenset({"object"}), fields=dict(fields))


def map_of(values: Type) -> Type:
    """An object whose field names are not known."""
    return Type(frozenset({"object"}), open=True, others=values)


def array_of(items: Type) -> Type:
    return Type(frozenset({"array"}), items=items)


def union(*types: Type) -> Type:
    """A value of any one of the types. A field that only some of the objects have may be null."""
    if not types:
        return NOTHING
    if all(each is types[0] for each in types):
        return types[0]
    if ANY in types:
        return ANY
    strings = [each.values for each in types if "string" in each.kinds]
    lists = [each.items or ANY for each in types if "array" in each.kinds]
    objects = [each for each in types if "object" in each.kinds]
    names = dict.fromkeys(name for each in objects for name in each.fields)
    others = [each.others or ANY for each in objects if each.open]
    return Type(
        kinds=frozenset(kind for each in types for kind in each.kinds),
        values=frozenset(value for each in strings for value in each or ())
        if strings and None not in strings
        else None,
        items=union(*lists) if lists else None,
        fields={name: union(*(_own_field(each, name) or NULL for each in objects)) for name in names},
        open=bool(others),
        others=union(*others) if others else None,
    )


def manageable(type: Type) -> Type:
    """Gives up knowing a type that has grown too large to work with. The limits of a run still hold for its values."""
    depth, parts = type.extent
    if depth > MAX_DEPTH or parts > _MOST_PARTS:
        return ANY
    return type


def without_null(type: Type) -> Type:
    if type == ANY:
        return type
    return replace(type, kinds=type.kinds - {"null"})


def type_of(value: Any) -> Type:
    """The type of literal data. A string keeps its value, so a union of several is an enum."""
    kind = kind_of(value)
    if kind == "string":
        return replace(STRING, values=frozenset({value}))
    if kind == "array":
        return array_of(union(*map(type_of, value)))
    if kind == "object":
        return object_of({name: type_of(item) for name, item in value.items()})
    return Type(frozenset({kind}))


def item_type(type: Type) -> Type | None:
    """The type of the list's items, or None if the value cannot be a list."""
    if "array" not in type.kinds:
        return None
    if type.items and type.items.kinds:
        return type.items
    return ANY


def field_type(type: Type, name: str) -> Type | None:
    """The type of `value.name`, or None if the value cannot have that field."""
    found = None
    if "object" in type.kinds:
        found = _own_field(type, name)
    if found is None or type.kinds == {"object"}:
        return found
    return union(found, NULL)


def member_type(type: Type) -> Type:
    """The type of any one of the object's values."""
    return union(*type.fields.values(), *([type.others or ANY] if type.open else []))


def _own_field(type: Type, name: str) -> Type | None:
    if name in type.fields:
        return type.fields[name]
    if type.open:
        return union(type.others or ANY, NULL)
    return None
