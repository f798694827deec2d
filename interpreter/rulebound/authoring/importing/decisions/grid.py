"""A pack's decision table as a grid of cells, to edit without YAML."""

from collections.abc import Mapping, Sequence

from rulebound.authoring.importing.decisions.cells import named_values
from rulebound.authoring.importing.decisions.headings import Heading, Sheet
from rulebound.authoring.importing.decisions.model import Column, DecisionTable, Span, Test
from rulebound.authoring.importing.decisions.reading import read_sheet
from rulebound.authoring.importing.decisions.rules import data_for, table_in
from rulebound.authoring.importing.decisions.updating import data_of, merged_table
from rulebound.authoring.importing.decisions.words import is_word
from rulebound.authoring.importing.plan import Update
from rulebound.authoring.importing.record import read_record
from rulebound.core.pack.folder import GATES
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem
from rulebound.files.table_header import Cells
from rulebound.host.packs import load_pack


def has_grid(files: Mapping[str, str]) -> bool:
    """Whether the pack was made from a decision table."""
    return bool(read_record(files).table)


def grid_of(files: Mapping[str, str]) -> list[list[str]]:
    """The headings, and then each row as the pack has it now: its id, its conditions, its outcomes and its note."""
    table = _table_of(load_pack(files))
    rows = [[heading.text for heading in _headings(table)]]
    for rule in table.rules:
        conditions = [_condition_cell(rule.tests.get(column.field), column) for column in table.inputs]
        outcomes = [column.shown_outcome(rule.outcome[column.field]) for column in table.outcomes]
        rows.append([rule.id, *conditions, *outcomes, rule.note])
    return rows


def roles_of(files: Mapping[str, str]) -> list[str]:
    """What each column of the grid is: `id`, `condition`, `outcome` or `note`."""
    return [heading.role for heading in _headings(_table_of(load_pack(files)))]


def with_grid(files: Mapping[str, str], rows: Sequence[Sequence[str]]) -> Update:
    """Takes an edited grid back, as the owner's own edit, which a later `sync` keeps. A new row needs no id."""
    pack = load_pack(files)
    table = _table_of(pack)
    headings = _headings(table)
    padded = [[*map(str.strip, row), *[""] * (len(headings) - len(row))] for row in rows]
    body = tuple(Cells(line, texts) for line, texts in enumerate(padded[1:], 2) if any(texts))
    if not body:
        raise InputError(Problem("no_rows", "the table has no rows", "add a row with an outcome"))
    reading = read_sheet(Sheet(1, headings, body, ()), {}, "")
    update, _ = merged_table(pack, data_for(table), reading, "source")
    load_pack(update.files)
    return update


def _table_of(pack: Pack) -> DecisionTable:
    try:
        return table_in(data_of(pack))
    except ValueError as error:
        message = f"the row `{error}` has a condition that cells cannot state"
        raise InputError(Problem("cannot_edit", message, "make this change in the file itself", GATES)) from None


def _headings(table: DecisionTable) -> tuple[Heading, ...]:
    named = [
        ("Rule", "id"),
        *((column.heading, "condition") for column in table.inputs),
        *((column.heading, "outcome") for column in table.outcomes),
        ("Note", "note"),
    ]
    return tuple(Heading(index, text, role) for index, (text, role) in enumerate(named))


def _condition_cell(test: Test | None, column: Column) -> str:
    if test is None:
        return ""
    if isinstance(test, Span):
        return " and ".join(f"{sign} {column.shown(bound.value)}" for sign, bound in test.comparisons())
    texts = [column.shown(value) for value in test.values]
    if column.kind == "text":
        texts = [
            text if named_values([text]) == [text] and not is_word(text, "yes", "no") else f'"{text}"' for text in texts
        ]
    return "<> " * test.negated + ", ".join(texts)
