"""Reads and writes tables as separated text."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from rulebound.diagnostics import InputError, Problem
from rulebound.files.limits import MAX_ROW_CHARACTERS, MAX_TITLE_ROWS
from rulebound.files.lines import Line, iter_lines
from rulebound.files.table_header import Cells, Wanted, check_titles

_SEPARATORS = ",\t;|，；"
# No line holds a NUL, so it splits nothing. The csv module needs some separator.
_NONE = "\0"
# Apostrophes that a text already starts with count too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-+=@－＋＝＠])")
_NUMBER = re.compile(r"-[0-9]+(?:\.[0-9]+)?")
_FENCE = re.compile(r"\s*(?:```+|~~~+)[\w-]*\s*")
_UNWRITABLE = "[\0\ud800-\udfff]"


class _Dialect(NamedTuple):
    separator: str
    is_spaced: bool = False
    """Whether a space follows each separator, as in `a, b`."""


def csv_rows(stream: BinaryIO, name: str, wanted: Wanted, encoding: str | None) -> Iterator[Cells | InputError]:
    """The header, and then each row below it."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    lines = iter_lines(stream, name, MAX_ROW_CHARACTERS, encoding)
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    texts, separators = _texts_and_separators(head)
    candidates = [(index, separator) for index, text in enumerate(texts) if text.strip() for separator in separators]
    parsed = {(index, separator): _loosely(texts[index:], separator) for index, separator in candidates}
    best = max(candidates, key=lambda at: _rank(wanted, parsed[at], at[0]), default=None)
    if best is None or not wanted.score(parsed[best]).is_header:
        unreadable = (line for _, line in head if isinstance(line, InputError))
        raise next(unreadable, wanted.missing(Cells(best[0] + 1, parsed[best]) if best else None, name))
    index, separator = best
    header = Cells(index + 1, parsed[best])
    check_titles([Cells(at + 1, parsed.get((at, separator), [])) for at in range(index)], header, name)
    is_spaced = texts[index].count(separator + " ") >= len(header.texts) - 1 > 0
    dialect = _Dialect(separator if len(header.texts) > 1 else _NONE, is_spaced)
    rows = _rows(chain(head[index:], lines), name, dialect, len(header.texts))
    if any(_FENCE.fullmatch(text) for text in texts[:index]):
        # A table copied from a chat or a page stands between Markdown fences.
        rows = (row for row in rows if not _is_fence(row))
    yield from rows


def csv_grid(stream: BinaryIO, name: str, encoding: str | None) -> Iterator[Cells | InputError]:
    """Every row of a table whose headings are not known. Its separator is the one that cuts the most lines alike."""
    lines = iter_lines(stream, name, MAX_ROW_CHARACTERS, encoding)
    head = list(islice(lines, MAX_TITLE_ROWS + 1))
    texts, separators = _texts_and_separators(head)
    separator = max(separators, key=lambda each: _evenness(texts, each))
    start = int(separators != _SEPARATORS)
    rows = _rows(chain(head[start:], lines), name, _Dialect(separator, is_spaced=True), width=0)
    return (row for row in rows if not _is_fence(row))


def _texts_and_separators(head: list[Line]) -> tuple[list[str], str]:
    """A first line such as `sep=;` names the only separator, and is no row."""
    texts = [line.lstrip("\ufeff") if isinstance(line, str) else "" for _, line in head]
    declared = re.fullmatch(r'"?sep=([^"\r\n])"?[,;\t]*\s*', "".join(texts[:1]), re.IGNORECASE)
    if declared:
        return ["", *texts[1:]], declared[1]
    return texts, _SEPARATORS


def _evenness(texts: list[str], separator: str) -> tuple[int, int]:
    widths = Counter(len(_loosely([text], separator)) for text in texts)
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))


def _is_fence(row: Cells | InputError) -> bool:
    return isinstance(row, Cells) and _FENCE.fullmatch("".join(row.texts)) is not None


def _loosely(lines: list[str], separator: str) -> list[str]:
    """The row that starts at the first of `lines`. A heading may be wrapped over a few of them."""
    try:
        return next(csv.reader(lines[:10], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def _rank(wanted: Wanted, texts: list[str], index: int) -> tuple[bool, int, bool, int, int]:
    is_header, known = wanted.score(texts)
    # With no known heading anywhere, the first row of several cells is the likeliest header.
    return is_header, known, not known and len(texts) > 1, -index, len(texts)


class _Feed:
    """Hands lines to the csv reader, and remembers those of the row that it is on."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self.lines = lines
        self.row: list[str] = []
        self.start = self.size = 0

    def __iter__(self) -> _Feed:
        return self

    def __next__(self) -> str:
        number, line = next(self.lines)
        if isinstance(line, InputError):
            raise line
        if not self.row:
            self.start, self.size, line = number, 0, line.lstrip("\ufeff")
        self.row.append(line)
        self.size += len(line)
        if self.size > MAX_ROW_CHARACTERS:
            raise csv.Error("unexpected end of data")
        return line


def _rows(lines: Iterator[Line], name: str, dialect: _Dialect, width: int) -> Iterator[Cells | InputError]:
    feed = _Feed(lines)
    reader = csv.reader(feed, delimiter=dialect.separator, skipinitialspace=dialect.is_spaced, strict=True)
    while True:
        feed.row.clear()
        try:
            texts = next(reader)
        except StopIteration:
            return
        except InputError as error:
            # Inside a quoted cell, there is no telling where the next row starts.
            if feed.row or error.problems[0].code == "too_large":
                raise
            yield error
            continue
        except csv.Error as error:
            if len(feed.row) > 1 or "end of data" in str(error):
                raise _bad_quote(name, feed.start, "is never closed, so the rows below would be swallowed") from None
            # `"Help" said the user` was typed with no thought of CSV, and is taken as it stands.
            texts = feed.row[0].rstrip("\r\n").split(dialect.separator)
            if len(texts) != width:
                yield _bad_quote(name, feed.start, "closes before the end of its cell")
                continue
        if len(feed.row) > 1 and feed.row[0].endswith(("\r\n", "\r")) and not _ends_in_line_feed(feed.row[-1]):
            # A program that changed the file's line ends changed those inside its cells too.
            texts = [re.sub("\r\n?", "\n", text) for text in texts]
        yield Cells(feed.start, [_unguarded(text) if text[:1] == "'" else text for text in texts])


def _ends_in_line_feed(line: str) -> bool:
    return line.endswith("\n") and not line.endswith("\r\n")


def _bad_quote(name: str, line: int, cause: str) -> InputError:
    fix = 'put the whole cell in quotes, and double each quote inside it: "a ""quoted"" word"'
    return InputError(Problem("bad_quote", f"a quote that opens on this line {cause}", fix, name, line))


def could_be_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NUMBER.fullmatch(text)


def _unguarded(text: str) -> str:
    if _FORMULA.match(text, 1):
        return text[1:]
    return text


def write_csv(stream: BinaryIO, rows: Iterable[Sequence[str]], separator: str) -> None:
    """UTF-8 with the mark that Excel needs. An apostrophe guards each text that a spreadsheet would run."""
    stream.write("\ufeff".encode())
    line = io.StringIO()
    # Rows end in a bare line feed, which tells the reader that a carriage return inside a cell is meant.
    writer = csv.writer(line, delimiter=separator, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for row in rows:
        texts = (re.sub(_UNWRITABLE, "\ufffd", text) for text in row)
        writer.writerow(["'" + text if could_be_formula(text) else text for text in texts])
        stream.write(line.getvalue().encode())
        line.seek(0)
        line.truncate()
