"""Reads and writes tables as Excel workbooks."""

from __future__ import annotations

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from itertools import chain, islice, repeat
from typing import Any, BinaryIO

import openpyxl
from openpyxl.cell import WriteOnlyCell

from rulebound.diagnostics import InputError, Problem, RuleboundError
from rulebound.files.limits import MAX_EXPANDED_BYTES, MAX_EXPANSION_RATIO, MAX_TITLE_ROWS, MEGABYTE
from rulebound.files.table_csv import could_be_formula
from rulebound.files.table_header import Cells, Wanted, check_titles

# What Excel itself can hold.
_MOST_ROWS = 1_048_576
_LONGEST_TEXT = 32_767
_EXACT_DIGITS = 15

_ESCAPE = re.compile("_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4})")


def xlsx_rows(stream: BinaryIO, name: str, wanted: Wanted) -> Iterator[Cells]:
    """The header, and then each row below it, of the one visible sheet that has the wanted columns."""
    with _reading(name):
        has_formulas = _inspect(stream, name)
        book = _open(stream, data_only=True)
        formulas = _open(stream, data_only=False) if has_formulas else None
        sheets = {
            sheet.title: _sheet_rows(sheet, formulas and formulas[sheet.title], name)
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
        heads = {title: list(islice(rows, MAX_TITLE_ROWS + 1)) for title, rows in sheets.items()}
        title, header = _choose(heads, wanted, name)
        check_titles(heads[title][: header.line - 1], header, name)
        yield from chain(heads[title][header.line - 1 :], sheets[title])


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except RuleboundError:
        raise
    # The library has no error type of its own: a damaged part surfaces as almost anything.
    except Exception as error:
        message = "the file is not an Excel workbook (.xlsx), or is damaged"
        raise InputError(Problem("bad_workbook", message, "save it again as .xlsx or as CSV UTF-8", name)) from error


def _open(stream: BinaryIO, *, data_only: bool) -> Any:
    with warnings.catch_warnings():
        # They are about styles and extensions, which are not read.
        warnings.simplefilter("ignore")
        return openpyxl.load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)


def _inspect(stream: BinaryIO, name: str) -> bool:
    """Refuses a workbook that unpacks to too much, and says whether it has formulas."""
    size = stream.seek(0, io.SEEK_END)
    with zipfile.ZipFile(stream) as archive:
        # The zip reader never gives more of an entry than its stated size.
        expanded = sum(entry.file_size for entry in archive.infolist())
        limit = min(MAX_EXPANDED_BYTES, max(size * MAX_EXPANSION_RATIO, 16 * MEGABYTE))
        if expanded > limit:
            message = f"the workbook unpacks to {expanded // MEGABYTE:,} MB, past the limit of {limit // MEGABYTE:,} MB"
            raise InputError(Problem("too_large", message, "save the sheet as CSV UTF-8", name))
        return any(_has_formula(archive, part) for part in archive.namelist() if "worksheets/" in part)


def _has_formula(archive: zipfile.ZipFile, part: str) -> bool:
    with archive.open(part) as stream:
        chunk = b""
        while more := stream.read(MEGABYTE):
            chunk = chunk[-2:] + more
            if b"/f>" in chunk or b":f>" in chunk:
                return True
    return False


def _choose(heads: dict[str, list[Cells]], wanted: Wanted, name: str) -> tuple[str, Cells]:
    def rank(row: Cells) -> tuple[tuple[bool, int], bool]:
        score = wanted.score(row.texts)
        return score, not score[1] and any(map(str.strip, row.texts))

    closest = {title: max(rows, key=rank) for title, rows in heads.items() if rows}
    fitting = [title for title, row in closest.items() if wanted.score(row.texts)[0]]
    if not fitting:
        raise wanted.missing(max(closest.values(), key=rank, default=None), name)
    filled = [title for title in fitting if any(any(row.texts) for row in heads[title][closest[title].line :])]
    if len(filled) > 1:
        message = "the sheets " + " and ".join(f"`{title}`" for title in filled) + " could each be the table"
        raise InputError(Problem("several_sheets", message, "put the rows on one sheet, or hide the others", name))
    title = (filled or fitting)[0]
    return title, closest[title]


def _sheet_rows(sheet: Any, formula_sheet: Any, name: str) -> Iterator[Cells]:
    # Some programs state a sheet's size wrongly, and rows outside it would be lost.
    for each in filter(None, (sheet, formula_sheet)):
        each.reset_dimensions()
    rows = zip(sheet.iter_rows(), formula_sheet.iter_rows() if formula_sheet else repeat(()), strict=False)
    for line, (cells, sources) in enumerate(rows, 1):
        if line > _MOST_ROWS:
            raise OverflowError(line)
        faults = {}
        for index, cell in enumerate(cells):
            if fault := _fault(cell, is_formula=bool(sources) and sources[index].data_type == "f"):
                faults[index] = Problem("unreliable_cell", *fault, name, line, index + 1)
        yield Cells(line, [_text(cell) for cell in cells], faults)


def _fault(cell: Any, *, is_formula: bool) -> tuple[str, str] | None:
    value = cell.value
    if is_formula and value is None and cell.data_type == "n":
        return "this cell's formula has never been calculated", "open the workbook in a spreadsheet, and save it"
    if isinstance(value, int | float) and abs(value) >= 10**_EXACT_DIGITS:
        message = f"this number is longer than the {_EXACT_DIGITS} digits that a spreadsheet keeps"
        return message, "format the column as text, and enter the number again"
    return None


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        # Digits past those that Excel shows are the noise of binary arithmetic.
        digits = format(Decimal(f"{value:.{_EXACT_DIGITS}g}"), "f")
        shape = cell.number_format or ""
        return digits.zfill(len(shape)) if not shape.strip("0") else digits
    if isinstance(value, datetime.datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return str(value)


def write_xlsx(stream: BinaryIO, rows: Iterable[Sequence[Any]]) -> None:
    """One sheet, in which every text is stored as text, so that none can be a formula."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    try:
        for line, row in enumerate(rows, 1):
            if line > _MOST_ROWS:
                raise _does_not_fit(f"a sheet holds {_MOST_ROWS:,} rows, and there are more")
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
