"""A table of gates.yaml as a grid: with its sheet's columns if it came from one, and else with its rows' fields."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rulebound.authoring.importing.decisions import grid as sheet
from rulebound.authoring.importing.decisions.rules import TABLE
from rulebound.authoring.importing.plan import Update
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import Editor
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.core.pack.folder import GATES
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.phrases import one_line
from rulebound.service.workbench.cells import COMPUTED, text_of, value_of
from rulebound.service.workbench.drafts import Draft
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.saving import errors_in

_ROW_IN_PATH = re.compile(r"tables\[\d+\]\.rows\[(\d+)\]\.?(?:then\.|values\.)?(.*)")

Cells = Sequence[str]


@dataclass(frozen=True)
class Column:
    heading: str
    role: str
    """`id`, `condition`, `outcome`, `priority` or `note`."""
    default: str = ""


@dataclass(frozen=True)
class Grid:
    table: str
    columns: list[Column]
    rows: list[list[str]]
    is_sheet: bool = False

    def choices(self, index: int) -> list[str]:
        return sorted({row[index] for row in self.rows} - {""})


def tables_in(text: str) -> list[dict[str, Any]]:
    document = parse_yaml(text, GATES)
    errors = errors_in(validate(document, shipped_schema("gates")))
    if errors:
        raise PackError(*errors)
    return list(document.data["tables"])


def grid_of(files: Mapping[str, str], table: Mapping[str, Any]) -> Grid:
    # A condition that cells cannot state can still be edited as it is written.
    with suppress(InputError):
        if table["id"] == TABLE and sheet.has_grid(files):
            headings, *rows = sheet.grid_of(files)
            return Grid(TABLE, list(map(Column, headings, sheet.roles_of(files))), rows, is_sheet=True)
    return written_grid(table)


def with_sheet_rows(files: Mapping[str, str], grid: Grid, rows: Sequence[Cells]) -> Update:
    try:
        update = sheet.with_grid(files, [[column.heading for column in grid.columns], *rows])
    except InputError as error:
        raise InputError(*(_at_cell(problem, grid) for problem in error.problems)) from None
    warnings = tuple(_at_cell(problem, grid) for problem in update.warnings)
    filled = [row for row in rows if any(map(str.strip, row))]
    if len(sheet.grid_of(update.files)) - 1 < len(filled):
        message = "a row can never decide, since the rows above it take all its cases"
        raise InputError(Problem("unreachable_row", message, "move it up, or remove it"), *warnings)
    return replace(update, warnings=warnings)


def written_grid(table: Mapping[str, Any]) -> Grid:
    defaults = table.get("defaults", {})
    used = [name for row in table["rows"] for part in ("then", "values") for name in row.get(part, ())]
    columns = [Column("id", "id"), Column("when", "condition")]
    for name in dict.fromkeys([*used, *defaults]):
        default = defaults.get(name)
        columns.append(Column(name, "outcome", "" if default is None else text_of(default)))
    columns += [Column("priority", "priority"), Column("description", "note")]
    return Grid(table["id"], columns, [[_cell(row, column) for column in columns] for row in table["rows"]])


def with_written_rows(text: str, table_id: str, origins: Sequence[str], rows: Sequence[Cells]) -> str:
    """`origins` has the id that each row had, and a blank for a new one. Only the cells that differ are touched."""
    tables = tables_in(text)
    index = [table["id"] for table in tables].index(table_id)
    columns = written_grid(tables[index]).columns
    old = {row["id"]: row for row in tables[index]["rows"]}
    typed = []
    for origin, cells in zip(origins, rows, strict=True):
        if any(map(str.strip, cells)):
            typed.append((origin, _row(old.get(origin, {}), dict(zip(columns, cells, strict=True)))))
    if not all(row.get("id") for _, row in typed):
        raise RefusedError("refused.row_id")
    editor, path = Editor(text, name=GATES), ("tables", index, "rows")
    unplaced = [row["id"] for row in tables[index]["rows"]]
    for place, (origin, row) in enumerate(typed):
        if origin in unplaced:
            editor.move((*path, place + unplaced.index(origin)), place)
            editor.set((*path, place), row)
            unplaced.remove(origin)
        else:
            editor.insert((*path, place), row)
    for _ in unplaced:
        editor.remove((*path, len(typed)))
    return editor.result()


def require_no_new_errors(draft: Draft, text: str) -> None:
    """They are placed in the grid, where the owner is, and not at a line of a text that is not kept."""
    known = {(problem.code, problem.message) for problem in errors_in(draft.problems())}
    found = errors_in(Draft({**draft.files, GATES: text}, {}).problems())
    new = [_at_row(problem) for problem in found if (problem.code, problem.message) not in known]
    if new:
        raise InputError(*new)


def _cell(row: Mapping[str, Any], column: Column) -> str:
    name = column.heading
    if column.role != "outcome":
        return one_line(str(row.get(name, "")))
    if name in row.get("values", {}):
        return f"{COMPUTED} {one_line(row['values'][name])}"
    if name in row.get("then", {}):
        return text_of(row["then"][name])
    return ""


def _row(old: Mapping[str, Any], cells: Mapping[Column, str]) -> dict[str, Any]:
    row = {**old, "then": dict(old.get("then", {})), "values": dict(old.get("values", {}))}
    for column, typed in cells.items():
        if one_line(typed) != one_line(_cell(old, column)):
            _set_cell(row, column, typed.strip())
    order = ("id", "description", "when", "priority", "then", "values")
    return {name: row[name] for name in order if row.get(name, "") not in ("", {})}


def _set_cell(row: dict[str, Any], column: Column, text: str) -> None:
    name = column.heading
    if column.role == "priority":
        row[name] = value_of(text)
    elif column.role != "outcome":
        row[name] = one_line(text)
    elif text.startswith(COMPUTED):
        row["then"].pop(name, None)
        row["values"][name] = text.removeprefix(COMPUTED).strip()
    elif text:
        row["values"].pop(name, None)
        row["then"][name] = value_of(text)
    else:
        row["values"].pop(name, None)
        row["then"].pop(name, None)


def _at_cell(problem: Problem, grid: Grid) -> Problem:
    place = f"#{problem.line}" if problem.line else ""
    if problem.line and 0 < problem.column <= len(grid.columns):
        place += f" {grid.columns[problem.column - 1].heading}"
    return replace(problem, file="", line=0, column=0, field=place)


def _at_row(problem: Problem) -> Problem:
    if problem.file != GATES:
        return problem
    found = _ROW_IN_PATH.fullmatch(problem.field)
    place = f"#{int(found[1]) + 1} {found[2]}".strip() if found else ""
    return replace(problem, file="", line=0, column=0, field=place, excerpt="")
