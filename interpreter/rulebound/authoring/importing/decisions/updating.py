"""Makes a pack's files from a decision table, and merges a changed table into them."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulebound.authoring.importing import layout
from rulebound.authoring.importing.decisions.coverage import Coverage
from rulebound.authoring.importing.decisions.findings import described, findings
from rulebound.authoring.importing.decisions.naming import named
from rulebound.authoring.importing.decisions.reading import Reading, read_decisions
from rulebound.authoring.importing.decisions.rules import (
    CASES,
    INPUT,
    PIPELINE,
    RESULT,
    TABLE,
    cases_for,
    data_for,
    table_in,
    without_dead_rows,
)
from rulebound.authoring.importing.decisions.three_way import ABSENT, Clash, ThreeWay
from rulebound.authoring.importing.plan import Change, Side, Update
from rulebound.authoring.importing.record import Record, with_record
from rulebound.core.documents.editing import set_value
from rulebound.core.pack.folder import GATES
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.files.decoding import UserFile
from rulebound.phrases import shortened

_COMMENTS = {GATES: "sheetGates", PIPELINE: "sheetPipeline", INPUT: "sheetInput", RESULT: "sheetResult"}
_CHOOSE = "make the two the same; or run again with `--prefer source` or `--prefer pack`, which decides every conflict"


def new_table(reading: Reading) -> Update:
    """The files that the table gives. The rest of a pack is the starter's."""
    coverage = Coverage(reading.table)
    table = named(without_dead_rows(coverage))
    data = data_for(table)
    files = layout.with_schema_lines({name: layout.commented(_COMMENTS[name], data[name]) for name in data})
    files = with_record(files, Record(columns=reading.roles, table=data))
    return Update(files, warnings=(*reading.warnings, *findings(coverage)), cases={CASES: cases_for(table)})


def sync_table(
    pack: Pack, record: Record, source: UserFile, columns: Mapping[str, str], encoding: str | None, prefer: Side | None
) -> Update:
    reading = read_decisions(source, columns, encoding, record.columns)
    update, data = merged_table(pack, record.table, reading, prefer)
    return replace(update, files=with_record(update.files, Record(columns=reading.roles, table=data)))


def merged_table(
    pack: Pack, before: Mapping[str, Any], reading: Reading, prefer: Side | None
) -> tuple[Update, dict[str, Any]]:
    """The pack with what has changed in the table since it gave the data `before`, and the data that it gives now."""
    own, old = data_of(pack), table_in(before)
    coverage = Coverage(reading.table)
    owners = _names(own[GATES]) - _names(before[GATES])
    table = named(without_dead_rows(coverage), old.rules, owners)
    data = data_for(table)
    files, conflicts = dict(pack.files), []
    for name in data:
        merge = ThreeWay(prefer)
        merged = merge.merged(before[name], own[name], data[name])
        conflicts += [_conflict(pack, name, clash, table.file) for clash in merge.clashes]
        files[name] = set_value(files[name], (), merged, name=name)
    changes = [*_changed_fields(before, data), *_changed_thresholds(before, own, data, prefer)]
    changes += _changed_rows(
        _rows(before[GATES]),
        _rows(data[GATES]),
        {rule.id: described(rule.tests, each.inputs) for each in (old, table) for rule in each.rules},
    )
    warnings = (*reading.warnings, *findings(coverage))
    return Update(files, tuple(changes), tuple(conflicts), warnings, {CASES: cases_for(table)}), data


def data_of(pack: Pack) -> dict[str, Any]:
    missing = [name for name in _COMMENTS if name not in pack.documents]
    if missing:
        message = "this file holds a part of the decision table, and is gone"
        raise PackError(Problem("missing_file", message, "restore it, or make a new pack with `init`", missing[0]))
    return {name: pack.documents[name].data for name in _COMMENTS}


def _rows(gates: Mapping[str, Any]) -> dict[str, Any]:
    return {row["id"]: row for table in gates["tables"] if table["id"] == TABLE for row in table["rows"]}


def _names(gates: Mapping[str, Any]) -> set[str]:
    return {*_rows(gates), *gates.get("thresholds", ())}


def _changed_fields(before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[Change]:
    for name, noun in ((INPUT, "Input"), (RESULT, "Outcome")):
        old, new = before[name]["properties"], after[name]["properties"]
        yield from (Change("added", field, f"{noun} field") for field in new if field not in old)
        yield from (Change("retired", field, f"{noun} field") for field in old if field not in new)
        for field in (field for field in new if field in old):
            if any(old[field].get(key) != new[field].get(key) for key in ("type", "format", "title", "description")):
                yield Change("updated", field, f"{noun} field")


def _changed_thresholds(
    before: Mapping[str, Any], own: Mapping[str, Any], after: Mapping[str, Any], prefer: Side | None
) -> Iterator[Change]:
    old, tuned, new = (each[GATES].get("thresholds", {}) for each in (before, own, after))
    for name in (name for name in new if name in old and name in tuned and tuned[name] != new[name]):
        if old[name] != new[name] and (tuned[name] == old[name] or prefer == "source"):
            yield Change("updated", name, "Threshold", f"{tuned[name]} → {new[name]}")
        elif old[name] == new[name] or prefer == "pack":
            yield Change("kept", name, "Threshold", f"{tuned[name]} in the pack, where the sheet has {new[name]}")


def _changed_rows(old: Mapping[str, Any], new: Mapping[str, Any], cells: Mapping[str, str]) -> Iterator[Change]:
    """`cells` has each row's conditions in words."""
    for id, row in {**new, **{id: row for id, row in old.items() if id not in new}}.items():
        label = cells.get(id) or "Every other case"
        if id not in old or id not in new:
            yield Change("added" if id in new else "retired", id, label, _shown(row["then"]))
        elif old[id]["then"] != row["then"]:
            yield Change("updated", id, label, f"{_shown(old[id]['then'])} → {_shown(row['then'])}")
        elif old[id] != row:
            yield Change(
                "updated", id, label, "its note" if old[id].get("when") == row.get("when") else "its condition"
            )
    if [id for id in old if id in new] != [id for id in new if id in old]:
        yield Change("updated", TABLE, "The table", "the order of its rows")


def _shown(value: Any) -> str:
    if value is ABSENT:
        return "(removed)"
    if isinstance(value, dict) and "id" not in value:
        return ", ".join(map(_shown, value.values()))
    return shortened(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), 120)


def _conflict(pack: Pack, name: str, clash: Clash, source: str) -> Problem:
    document = pack.documents[name]
    path: list[str | int] = []
    held = document.data
    for step in clash.steps:
        keys = [entry["id"] for entry in held] if isinstance(held, list) else held
        if step not in keys:
            break
        path.append(keys.index(step) if isinstance(held, list) else step)
        held = held[path[-1]]
    what = ".".join(step for step in clash.steps if step not in ("tables", TABLE, "rows"))
    sides = f"pack:   {_shown(clash.own)}\n    source: {_shown(clash.source)}"
    line = document.problem(tuple(path), "", "").line
    return Problem(
        "conflict", f"`{what}` was changed both here and in {source}\n    {sides}", _CHOOSE, document.name, line
    )
