"""Holds the texts that rules can put into a result against those that the result's schema lists."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rulebound.core.documents.shape import Shape
from rulebound.core.expressions import Expression, ExpressionError, Type
from rulebound.core.pack.gates import row_places
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import did_you_mean

_RULE_VALUES = "x-ruleValues"


class _Stray(NamedTuple):
    field: str
    text: str
    allowed: list[str]
    possible: frozenset[str]
    """Every text that can reach the field."""


def check_result_values(
    place: Place, fields: Mapping[str, Expression], types: Mapping[str, Type], result: Shape
) -> None:
    """Only a text that the rules spell out is reported: they may well keep one from a record out of the result."""
    properties = result.resolve(result.schema).get("properties", {})
    for name, expression in fields.items():
        try:
            found = expression.check(types)
        except ExpressionError:
            continue  # It has been reported where it was compiled.
        for stray in _strays(result, properties.get(name), found, name):
            for source, offset in _sources(place[name], stray):
                hint = did_you_mean(stray.text, stray.allowed)
                fix = f"{hint}{' If' if hint.endswith('?') else '; if'} it is new, list it in the result's contract"
                source.error("bad_result", f"the result's `{stray.field}` cannot be `{stray.text}`", fix, offset=offset)


def _strays(result: Shape, schema: Any, found: Type, field: str) -> Iterator[_Stray]:
    part = result.resolve(schema)
    listed = part.get("enum", part.get(_RULE_VALUES))
    if "const" in part:
        listed = [part["const"]]
    if isinstance(listed, list) and found.values:
        allowed = [value for value in listed if isinstance(value, str)]
        yield from (_Stray(field, text, allowed, found.values) for text in sorted(found.values - set(allowed)))
    if found.items and "items" in part:
        yield from _strays(result, part["items"], found.items, field)
    for name, inner in found.fields.items():
        if name in part.get("properties", ()):
            yield from _strays(result, part["properties"][name], inner, f"{field}.{name}")


def _sources(used_at: Place, stray: _Stray) -> list[tuple[Place, int]]:
    """Where the text is written, nearest first: in the field, in a table's column, or in another expression."""
    reader = used_at.reader
    tables = reader.entries("gates", "tables")
    rows = [row for table in tables for row in row_places(table)]
    columns: dict[str, list[Place]] = {}
    for stated in [*(table["defaults"] for table in tables), *(row["then"] for row in rows)]:
        for name, cell in stated.fields().items():
            columns.setdefault(name, []).extend(each for each in cell.items() or [cell] if isinstance(each.value, str))
    # A column with a text that cannot reach the field feeds another one, where this text may be right.
    feeding = (cells for cells in columns.values() if all(cell.value in stray.possible for cell in cells))
    cells = [(cell, 0) for column in feeding for cell in column if cell.value == stray.text]
    computed = (entry["values"].fields() for entry in [*rows, *reader.entries("pipeline", "stages")])
    others = [place for values in computed for place in values.values()]
    return _quoting([used_at], stray.text) or cells or _quoting(others, stray.text)


def _quoting(expressions: list[Place], text: str) -> list[tuple[Place, int]]:
    offsets = [(place, str(place.value).find(f"'{text}'")) for place in expressions]
    return [(place, offset) for place, offset in offsets if offset >= 0]
