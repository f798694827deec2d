"""Reads a first-hit table of gates.yaml, against the values that exist at the stage that uses it."""

from typing import Any

from rulebound.core.expressions import STRING, Type, object_of, type_of, union
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.model import Row, Table
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import did_you_mean


def read_table(entry: Place, names: Names) -> tuple[Table, Type]:
    """The table, and the type of its outcome."""
    places = row_places(entry)
    _check_order(entry["rows"].items())
    defaults = entry.get("defaults") or {}
    blank: dict[str, Any] = dict(defaults)
    for place in places:
        for name, field in (place["then"].fields() | place["values"].fields()).items():
            if defaults and name not in defaults:
                fix = f"add it to `defaults`, or {did_you_mean(name, defaults)}"
                field.error("unknown_key", f"the table's `defaults` have no field `{name}`", fix, key=True)
            blank.setdefault(name, None)
    types: dict[str, list[Type]] = {name: [] for name in blank}

    def build(place: Place) -> Row:
        then = blank | place.get("then", {})
        values, computed = names.values(place["values"])
        for name in values.keys() & place["then"].fields().keys():
            place["values"][name].error("duplicate_id", f"`then` sets `{name}` too", "keep one of them", key=True)
        for name in blank:
            if name in computed:
                types[name].append(computed[name])
            else:
                types[name].append(type_of(then[name]))
        when = names.condition(place["when"])
        return Row(place.get("id"), place.get("description", ""), when, then, values, int(place.get("priority", 0)))

    rows = entry.reader.by_id(places, "row", build)
    on_tool_error = rows.pop(entry["onToolError"].get("id"), None)
    outcome = object_of({"rule": STRING} | {name: union(*options) for name, options in types.items()})
    return Table(entry.get("id"), tuple(rows.values()), on_tool_error), outcome


def row_places(entry: Place) -> list[Place]:
    places = entry["rows"].items()
    if entry["onToolError"]:
        places.append(entry["onToolError"])
    return places


def _check_order(rows: list[Place]) -> None:
    for place in rows[:-1]:
        # A misspelt `when` has been reported as an unknown key.
        if not place["when"] and not (place.is_faulty and did_you_mean("when", place.fields()).startswith("did")):
            message = "this row has no condition, so the rows below it can never fire"
            place.error("unreachable_row", message, "add a `when`, or move the row to the end")
    if rows and rows[-1]["when"]:
        message = "the last row has a condition, so some inputs would get no decision"
        rows[-1]["when"].error("open_table", message, "end the table with a row that has no `when`", key=True)
