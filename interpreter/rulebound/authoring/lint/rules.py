"""Rows that can never fire, and rules that nothing uses."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from rulebound.core.expressions import Expression, compile_condition
from rulebound.core.expressions.satisfiability import can_hold
from rulebound.core.pack.model import Pack, Row
from rulebound.core.pack.reader import Place, Reader
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.knowledge.stages import classify, expand

_SHARES = {"classify": classify.SHARES, "expand": expand.SHARES}
_ALWAYS = compile_condition("`true`")
_FILE_STAGES = {"injection": "scan", "memory": "remember", "knowledge": "expand", "intents": "classify"}


def check_rows(pack: Pack, reader: Reader) -> None:
    ranges = {f"{stage.id}.{name}": (0.0, 1.0) for stage in pack.stages for name in _SHARES.get(stage.kind, ())}
    thresholds = {f"thresholds.{name}": value for name, value in pack.thresholds.items() if _is_number(value)}
    for entry in reader.entries("gates", "tables"):
        places = {str(place.get("id")): place for place in entry["rows"].items()}
        for table in (table for table in pack.tables if table.id == entry.get("id")):
            # A condition with a mistake of its own has been replaced, and says nothing about the others.
            rows = [row for row in table.rows if row.when and row.when.source == places[row.id].get("when")]
            for index, row in enumerate(rows):
                _check_row(row, rows[:index], places[row.id]["when"], thresholds, ranges)
            for last in (row for row in table.rows[-1:] if row.when is None):
                _check_last_row(last, rows, places[last.id]["id"], thresholds, ranges)


def check_signs(pack: Pack, reader: Reader) -> None:
    """A limit or a tolerance below zero is nearly always a slip, and one that no row shows by itself."""
    for name, place in reader.file("gates")["thresholds"].fields().items():
        if not is_knowledge(pack) and _is_number(place.value) and place.value < 0:
            message = f"`{name}` is negative: as a limit or tolerance, even an exact match would exceed it"
            fix = "remove the minus sign or, if it is meant, move it into the condition with `subtract`"
            place.error("negative_threshold", message, fix, severity="warning")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _check_row(
    row: Row, above: list[Row], place: Place, thresholds: Mapping[str, float], ranges: Mapping[str, tuple[float, float]]
) -> None:
    """It is an error whatever the thresholds are, and a warning if it follows from their present values."""

    def can_fire(after: list[Row], constants: Mapping[str, float]) -> bool:
        return row.when is None or can_hold(row.when, [other.when for other in after if other.when], constants, ranges)

    if can_fire(above, thresholds):
        return
    always = not can_fire(above, {})
    culprits = list(above)
    for other in above:
        fewer = [kept for kept in culprits if kept is not other]
        if not can_fire(fewer, {} if always else thresholds):
            culprits = fewer
    if culprits:
        cause = f"whenever it holds, {' or '.join(f'`{other.id}`' for other in culprits)} above has decided already"
        fix = "move this row up, or change one of the conditions"
    else:
        cause, fix = "its condition can never hold", "correct the condition, or remove the row"
    message = f"the row `{row.id}` can never fire{'' if always else ' with the present thresholds'}: {cause}"
    place.error("unreachable_row", message, fix, severity="error" if always else "warning")


def _check_last_row(
    row: Row, above: list[Row], place: Place, thresholds: Mapping[str, float], ranges: Mapping[str, tuple[float, float]]
) -> None:
    """Rows may cover every case on purpose, but one that always holds by itself is a slip, such as 20 for 20%."""
    for other in above:
        if other.when and not can_hold(_ALWAYS, [other.when], thresholds, ranges):
            message = f"the row `{row.id}` can never fire with the present thresholds: `{other.id}` above always holds"
            fix = f"check the thresholds that `{other.id}` reads; a share lies between 0 and 1, so 20% is 0.2"
            place.error("unreachable_row", message, fix, severity="warning")


def check_unused(pack: Pack, reader: Reader) -> None:
    expressions = list(expressions_in((pack.stages, pack.on_error, dict(pack.messages))))
    read = {path for expression in expressions for path in expression.paths}
    read |= {f"thresholds.{intent.always_handoff}" for intent in knowledge_of(pack).intents.values()}
    for name, place in reader.file("gates")["thresholds"].fields().items():
        if read.isdisjoint({"thresholds", f"thresholds.{name}"}):
            fix = f"use `thresholds.{name}` in a condition, or remove it"
            place.error(
                "unused", f"no rule reads `{name}`, so changing it does nothing", fix, key=True, severity="warning"
            )
    used = {table.id for table in pack.tables}
    for entry in reader.entries("gates", "tables"):
        if entry.get("id") not in used:
            message = f"no stage uses the table `{entry.get('id')}`, so its rows can never fire"
            entry["id"].error("unused", message, "add a `decide` stage for it in pipeline.yaml, or remove it")
    kinds = {stage.kind for stage in pack.stages}
    for kind, stage in _FILE_STAGES.items():
        if stage not in kinds:
            message = f"the pipeline has no `{stage}` stage, so this file has no effect"
            reader.file(kind).error("unused", message, "add the stage, or remove the file", severity="warning")


def expressions_in(value: Any) -> Iterator[Expression]:
    if isinstance(value, Expression):
        yield value
    elif is_dataclass(value):
        yield from expressions_in(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from expressions_in(item)
