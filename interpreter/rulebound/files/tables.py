"""Tables as people save them: CSV, TSV and Excel workbooks."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, Literal

from rulebound.diagnostics import InputError, Problem
from rulebound.files.atomic import open_atomic
from rulebound.files.decoding import UserFile, open_bytes, too_large
from rulebound.files.limits import MAX_FILE_BYTES
from rulebound.files.lines import peek
from rulebound.files.table_csv import csv_grid, csv_rows, write_csv
from rulebound.files.table_header import Cells, Wanted, cell_name, header_key

CELL_ERRORS = frozenset({"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"})

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the other headings that it may have."""


@dataclass(frozen=True, slots=True)
class Row:
    """The texts of one row, as they were typed."""

    line: int
    cells: dict[str, str]
    """The known columns that the file has, by name."""
    extra: dict[str, str] = field(default_factory=dict)
    """The other columns, by heading."""
    headings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """What the file calls each known column."""
    faults: Mapping[str, Problem] = field(default_factory=dict, compare=False)
    """Why the cell of another column cannot be trusted, by heading."""


class RowError(InputError):
    """A row that cannot be used, although something is known of its cells."""

    possible: Mapping[str, Sequence[str]] = {}
    """The texts that a column may have been meant to hold. A column that is not here may hold anything."""


def read_table(
    path: str | UserFile, columns: Columns, *, required: Sequence[str], encoding: str | None = None
) -> Iterator[Row]:
    """Streams the rows below the header, without empty rows and repeated headers. A bad row raises InputError."""
    for row in iter_table_rows(path, columns, required=required, encoding=encoding):
        if isinstance(row, InputError):
            raise row
        yield row


def iter_table_rows(
    path: str | UserFile,
    columns: Columns,
    *,
    required: Sequence[str],
    encoding: str | None = None,
    chosen: Mapping[str, str] | None = None,
    as_shown: bool = False,
) -> Iterator[Row | InputError]:
    """Like `read_table`, but a bad row gives its error in its place. Raises only where reading cannot go on.

    `chosen` gives columns the headings that the user named. `as_shown` reads a workbook as it looks, where its cells
    are wording and not data: `0.6%` and not 0.006, and a merged cell in each of its rows.
    """
    name, wanted = str(path), Wanted(columns, required, chosen or {})
    with open_bytes(path) as stream:
        is_workbook = _is_workbook(stream, name)
        if is_workbook:
            # openpyxl is a heavy library that only workbooks need.
            from rulebound.files.table_xlsx import xlsx_rows

            rows: Iterator[Cells | InputError] = xlsx_rows(_seekable(stream, name), name, wanted, as_shown=as_shown)
        else:
            rows = csv_rows(stream, name, wanted, encoding)
            if as_shown:
                rows = (row if isinstance(row, InputError) else _with_error_cells(row, name) for row in rows)
        header = next(rows)
        if isinstance(header, InputError):
            raise header
        layout = _Layout(header, wanted, name, is_workbook)
        for row in rows:
            if isinstance(row, InputError):
                yield row
            elif (row.faults or any(map(str.strip, row.texts))) and not layout.is_header(row):
                yield layout.name_cells(row)


def read_sheets(path: str | UserFile, encoding: str | None = None) -> dict[str, list[Cells]]:
    """Every row of each visible sheet, by the sheet's name, for a table whose headings are not known.

    A merged cell stands in each cell that it covers, and a number keeps its percent or currency sign.
    """
    name = str(path)
    with open_bytes(path) as stream:
        if _is_workbook(stream, name):
            from rulebound.files.table_xlsx import xlsx_grids

            return xlsx_grids(_seekable(stream, name), name)
        rows = []
        for row in csv_grid(stream, name, encoding):
            if isinstance(row, InputError):
                raise row
            rows.append(_with_error_cells(row, name))
        return {"": rows}


def write_table(
    target: str | Path | BinaryIO,
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    *,
    kind: Literal["csv", "tsv", "xlsx"] | None = None,
) -> None:
    """Writes a table in which no cell can become a formula, and from which `read_table` gives each text back.

    `kind` defaults to the path's suffix, or else to CSV. A file is replaced whole or not at all.
    """
    is_path = isinstance(target, str | Path)
    suffix = kind or (Path(str(target)).suffix.lower().lstrip(".") if is_path else "csv")
    with open_atomic(target) if isinstance(target, str | Path) else nullcontext(target) as stream:
        if suffix == "xlsx":
            from rulebound.files.table_xlsx import write_xlsx

            cells = ([_workbook_cell(value) for value in row] for row in rows)
            write_xlsx(stream, chain([header], cells))
        else:
            texts = ([_text(value) for value in row] for row in rows)
            write_csv(stream, chain([header], texts), "\t" if suffix == "tsv" else ",")


def _workbook_cell(value: Any) -> Any:
    """A spreadsheet keeps 15 digits, so a longer number is written as text."""
    if type(value) in (int, float) and abs(value) < 1e15:
        return value
    return _text(value)


def _text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def _is_workbook(stream: BinaryIO, name: str) -> bool:
    head = peek(stream)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        message = "the file is an old or password-protected Office document"
        raise InputError(Problem("not_text", message, "save it as .xlsx or as CSV UTF-8, with no password", name))
    return head.startswith(b"PK\x03\x04")


def _with_error_cells(row: Cells, name: str) -> Cells:
    """A spreadsheet saves a formula's error into a CSV file as its name."""
    faults = {}
    for index, text in enumerate(row.texts):
        if text in CELL_ERRORS:
            message = f"cell {cell_name(row.line, index)} holds the error {text}"
            fix = "correct its formula, or type the value in"
            faults[index] = Problem("unreliable_cell", message, fix, name, row.line, index + 1)
    return row._replace(faults=faults)


def _seekable(stream: BinaryIO, name: str) -> BinaryIO:
    if stream.seekable():
        return stream
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise too_large(name, "give the workbook as a file, not through a pipe")
    return io.BytesIO(data)


class _Layout:
    """Which cell of a row belongs to which column."""

    def __init__(self, header: Cells, wanted: Wanted, name: str, is_workbook: bool) -> None:
        self.name, self.is_workbook = name, is_workbook
        self.positions = wanted.positions(header, name)
        self.headings = [text.strip() for text in header.texts]
        while not self.headings[-1]:
            self.headings.pop()
        self.known = {column: self.headings[index] for column, index in self.positions.items()}
        self.keys = [header_key(heading) for heading in self.headings]
        self.probe = min(self.positions.values())
        self.fewest = max((self.positions[column] + 1 for column in wanted.required), default=0)
        self.extra: dict[str, int] = {}
        self.unnamed = [index for index, heading in enumerate(self.headings) if not heading]
        for index, heading in enumerate(self.headings):
            if heading and index not in self.positions.values():
                self.extra[f"{heading} (column {index + 1})" if heading in self.extra else heading] = index

    def is_header(self, row: Cells) -> bool:
        """Whether the row repeats the header, as in files that were joined."""
        texts, width = row.texts, len(self.keys)
        if width == 1:
            return texts[0] == self.headings[0]
        if len(texts) < width or texts[self.probe].strip().lower() != self.headings[self.probe].lower():
            return False
        return all(header_key(text) == key for text, key in zip(texts, self.keys, strict=False))

    def name_cells(self, row: Cells) -> Row | InputError:
        texts, width = row.texts, len(self.headings)
        # A workbook's cells cannot slip into the wrong column, and its empty ones are not stored.
        if not self.is_workbook and (len(texts) < self.fewest or any(map(str.strip, texts[width:]))):
            return self._ragged(row)
        texts = texts + [""] * (width - len(texts))
        faults = [row.faults[index] for index in self.positions.values() if index in row.faults]
        if faults:
            error = RowError(*faults)
            error.possible = {name: [texts[at]] for name, at in self.positions.items() if at not in row.faults}
            return error
        extra = {heading: texts[index] for heading, index in self.extra.items()}
        for index in (*self.unnamed, *range(width, len(texts))):
            if texts[index].strip():
                extra[f"column {index + 1}"] = texts[index]
        cells = {column: texts[index] for column, index in self.positions.items()}
        other_faults = {heading: row.faults[index] for heading, index in self.extra.items() if index in row.faults}
        return Row(row.line, cells, extra, self.known, other_faults)

    def _ragged(self, row: Cells) -> InputError:
        count, width = len(row.texts), len(self.headings)
        message = f"this row has {count} cell{'s' * (count != 1)}, but the header has {width}"
        if count > width:
            fix = "put double quotes around each cell that holds the separator, or give the extra column a heading"
        else:
            fix = "add the missing cells, put double quotes around a cell that spans lines, or remove the row"
        error = RowError(Problem("ragged_row", message, fix, self.name, row.line))
        if count > width:
            # Each stray separator before a cell has moved it one place to the right.
            error.possible = {name: row.texts[at : at + count - width + 1] for name, at in self.positions.items()}
        return error
