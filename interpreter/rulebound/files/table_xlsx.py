"""Reads and writes tables as Excel workbooks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, BinaryIO

import openpyxl
from openpyxl.cell import WriteOnlyCell

from rulebound.diagnostics import InputError, Problem, RuleboundError
from rulebound.files.cell_text import shown_text, stored_text, text_with_unit
from rulebound.files.limits import MAX_TITLE_ROWS
from rulebound.files.table_csv import could_be_formula
from rulebound.files.table_header import Cells, Wanted, check_titles
from rulebound.files.workbook import MOST_ROWS, Workbook, reading

_LONGEST_TEXT = 32_767
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4})")


def xlsx_rows(stream: BinaryIO, name: str, wanted: Wanted, *, as_shown: bool) -> Iterator[Cells]:
    """The header, and then each row below it, of the one visible sheet that has the wanted columns."""
    with reading(name):
        book = Workbook(stream, name)
        if as_shown:
            sheets = {title: book.rows(title, shown_text, spread="down") for title in book.titles}
        else:
            sheets = {title: book.rows(title, stored_text) for title in book.titles}
        heads = {title: list(islice(rows, MAX_TITLE_ROWS + 1)) for title, rows in sheets.items()}
        title, header = _choose(heads, wanted, name)
        check_titles(heads[title][: header.line - 1], header, name)
        yield from chain(heads[title][header.line - 1 :], sheets[title])


def xlsx_grids(stream: BinaryIO, name: str) -> dict[str, list[Cells]]:
    with reading(name):
        book = Workbook(stream, name)
        return {title: list(book.rows(title, text_with_unit, spread="everywhere")) for title in book.titles}


def _choose(heads: dict[str, list[Cells]], wanted: Wanted, name: str) -> tuple[str, Cells]:
    def rank(row: Cells) -> tuple[tuple[bool, int], bool]:
        score = wanted.score(row.texts)
        return score, not score[1] and any(map(str.strip, row.texts))

    closest = {title: max(rows, key=rank) for title, rows in heads.items() if rows}
    fitting = [title for title, row in closest.items() if wanted.score(row.texts).is_header]
    if not fitting:
        raise wanted.missing(max(closest.values(), key=rank, default=None), name)
    filled = [title for title in fitting if any(any(row.texts) for row in heads[title][closest[title].line :])]
    if len(filled) > 1:
        message = "the sheets " + " and ".join(f"`{title}`" for title in filled) + " could each be the table"
        raise InputError(Problem("several_sheets", message, "put the rows on one sheet, or hide the others", name))
    title = (filled or fitting)[0]
    return title, closest[title]


def write_xlsx(stream: BinaryIO, rows: Iterable[Sequence[Any]]) -> None:
    """One sheet, in which every text is stored as text, so that none can be a formula."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    try:
        for line, row in enumerate(rows, 1):
            if line > MOST_ROWS:
                raise _does_not_fit(f"a sheet holds {MOST_ROWS:,} rows, and there are more")
            sheet.append([_text_cell(sheet, value, line) if isinstance(value, str) else value for value in row])
    except BaseException:
        sheet.close()
        raise
    book.save(stream)


def _text_cell(sheet: Any, text: str, line: int) -> Any:
    stored = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", re.sub("[\ud800-\udfff]", "\ufffd", text))
    if len(stored) > _LONGEST_TEXT:
        raise _does_not_fit(f"a cell holds {_LONGEST_TEXT:,} characters, and a text in row {line} has more")
    cell = WriteOnlyCell(sheet, stored)
    cell.data_type = "s"
    if could_be_formula(text):
        # Keeps it text even after someone edits the cell.
        cell.quotePrefix = True
    return cell


def _does_not_fit(message: str) -> RuleboundError:
    return RuleboundError(Problem("too_large", message, "write a .csv file instead"))
