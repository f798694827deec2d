"""Opens an Excel workbook, and gives its rows as texts, with the cells that cannot be trusted."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import repeat
from typing import Any, BinaryIO, Literal
from xml.etree import ElementTree

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE

from rulebound.diagnostics import InputError, Problem, RuleboundError
from rulebound.files.cell_text import EXACT_DIGITS
from rulebound.files.limits import MAX_EXPANDED_BYTES, MAX_EXPANSION_RATIO, MEGABYTE
from rulebound.files.table_header import Cells, cell_name

MOST_ROWS = 1_048_576
"""What Excel itself can hold."""

Spread = Literal["nowhere", "down", "everywhere"]
"""Which of the cells that a merged cell covers get its text."""

_AWAITS_CALCULATION = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except RuleboundError:
        raise
    # The library has no error type of its own: a damaged part surfaces as almost anything.
    except Exception as error:
        message = "the file is not an Excel workbook (.xlsx), or is damaged"
        raise InputError(Problem("bad_workbook", message, "save it again as .xlsx or as CSV UTF-8", name)) from error


class Workbook:
    def __init__(self, stream: BinaryIO, name: str) -> None:
        self._name = name
        self._archive = _Archive(stream)
        _check_size(self._archive, stream.seek(0, io.SEEK_END), name)
        parts = self._archive.namelist()
        self._values = _open(stream, data_only=True)
        self._formulas = None
        if any(self._has_formula(part) for part in parts if "worksheets/" in part):
            self._formulas = _open(stream, data_only=False)
        # A program that cannot calculate stores 0 for every formula, and asks Excel to do it on opening.
        settings = [self._archive.read(part) for part in parts if part.endswith("workbook.xml")]
        self._awaits_calculation = any(map(_AWAITS_CALCULATION.search, settings))
        self.titles: list[str] = [sheet.title for sheet in self._values.worksheets if sheet.sheet_state == "visible"]

    def rows(self, title: str, text_of: Callable[[Any], str], *, spread: Spread = "nowhere") -> Iterator[Cells]:
        rows = self._rows(title, text_of)
        if spread == "nowhere":
            return rows
        return _with_merged_cells(rows, self._merged(title), spread)

    def _rows(self, title: str, text_of: Callable[[Any], str]) -> Iterator[Cells]:
        if self._formulas:
            formulas = _cells(self._formulas[title])
        else:
            formulas = repeat(())
        for line, (cells, sources) in enumerate(zip(_cells(self._values[title]), formulas, strict=False), 1):
            if line > MOST_ROWS:
                raise OverflowError(line)
            faults = {}
            for index, cell in enumerate(cells):
                fault = self._fault(cell, is_formula=bool(sources) and sources[index].data_type == "f")
                if fault:
                    cause, fix = fault
                    message = f"cell {cell_name(line, index)} {cause}"
                    faults[index] = Problem("unreliable_cell", message, fix, self._name, line, index + 1)
            yield Cells(line, [text_of(cell) for cell in cells], faults)

    def _fault(self, cell: Any, *, is_formula: bool) -> tuple[str, str] | None:
        value = cell.value
        if cell.data_type == "e":
            return f"holds the error {value}", "correct its formula, or type the value in"
        is_placeholder = value is None or (value == 0 and self._awaits_calculation)
        if is_formula and cell.data_type == "n" and is_placeholder:
            return "holds a formula that has never been calculated", "open the workbook in a spreadsheet, and save it"
        if isinstance(value, int | float) and abs(value) >= 10**EXACT_DIGITS:
            cause = f"holds a number longer than the {EXACT_DIGITS} digits that a spreadsheet keeps"
            return cause, "format the column as text, and enter the number again"
        return None

    def _has_formula(self, part: str) -> bool:
        with self._archive.open(part) as stream:
            chunk = b""
            for more in iter(lambda: stream.read(MEGABYTE), b""):
                chunk = chunk[-2:] + more
                if b"/f>" in chunk or b":f>" in chunk:
                    return True
        return False

    def _merged(self, title: str) -> list[Any]:
        """The library knows merged cells only of a workbook that it holds whole in memory."""
        ranges = []
        with self._archive.open(self._values[title]._worksheet_path) as stream:
            for _, element in ElementTree.iterparse(stream):
                if element.tag.endswith("}mergeCell"):
                    ranges.append(CellRange(element.get("ref")))
                element.clear()
        return ranges


class _Archive(zipfile.ZipFile):
    """Of the styles it shows only the number formats: openpyxl refuses fills, fonts and colours that Excel takes."""

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        data = super().read(name, pwd)
        if name != ARC_STYLE:
            return data
        styles = ElementTree.fromstring(data)
        kept = ElementTree.Element("styleSheet")
        kept.extend(styles.findall("{*}numFmts"))
        cells = ElementTree.SubElement(kept, "cellXfs")
        for style in styles.findall("{*}cellXfs/{*}xf"):
            ElementTree.SubElement(cells, "xf", numFmtId=style.get("numFmtId", "0"))
        return bytes(ElementTree.tostring(kept))


def _open(stream: BinaryIO, *, data_only: bool) -> Any:
    reader = ExcelReader(stream, read_only=True, data_only=data_only, keep_links=False)
    reader.archive = _Archive(stream)
    with warnings.catch_warnings():
        # They are about styles and extensions, which are not read.
        warnings.simplefilter("ignore")
        reader.read()
    return reader.wb


def _cells(sheet: Any) -> Any:
    # Some programs state a sheet's size wrongly, and rows outside it would be lost.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _check_size(archive: zipfile.ZipFile, size: int, name: str) -> None:
    # The zip reader never gives more of an entry than its stated size.
    expanded = sum(entry.file_size for entry in archive.infolist())
    limit = min(MAX_EXPANDED_BYTES, max(size * MAX_EXPANSION_RATIO, 16 * MEGABYTE))
    if expanded > limit:
        message = f"the workbook unpacks to {expanded // MEGABYTE:,} MB, past the limit of {limit // MEGABYTE:,} MB"
        raise InputError(Problem("too_large", message, "save the sheet as CSV UTF-8", name))


def _with_merged_cells(rows: Iterator[Cells], ranges: list[Any], spread: Spread) -> Iterator[Cells]:
    starting = defaultdict(list)
    for merged in ranges:
        starting[merged.min_row].append(merged)
    open_ranges: list[tuple[Any, Cells]] = []
    for row in rows:
        open_ranges = [(merged, first) for merged, first in open_ranges if merged.max_row >= row.line]
        open_ranges += [(merged, row) for merged in starting[row.line] if merged.min_col <= len(row.texts)]
        texts, faults = list(row.texts), dict(row.faults)
        for merged, first in open_ranges:
            origin = merged.min_col - 1
            if spread == "everywhere":
                end = merged.max_col
            else:
                end = merged.min_col
            texts += [""] * (end - len(texts))
            for index in range(origin, end):
                texts[index] = first.texts[origin]
                if origin in first.faults:
                    faults[index] = first.faults[origin]
        yield Cells(row.line, texts, faults)
