"""Reads questions that need no label, from a table, from JSON or from a plain list."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rulebound.authoring.training.labelled import trimmed
from rulebound.authoring.training.labelled_files import HEADINGS
from rulebound.diagnostics import InputError, Problem
from rulebound.files.decoding import read_text
from rulebound.files.records import iter_json_values
from rulebound.files.table_header import header_key
from rulebound.files.tables import iter_table_rows
from rulebound.host.inputs import is_table
from rulebound.knowledge.input import MAX_QUERY

_NAMES = ("text", *HEADINGS["text"])


def read_texts(path: Path, chosen: Mapping[str, str], encoding: str | None = None) -> Iterator[str | Problem]:
    """Each question, or what is wrong with its row. `chosen` may give a table's own heading for `text`."""
    for line, text in _numbered(path, chosen, encoding):
        if isinstance(text, InputError):
            yield from text.problems
        elif len(text) > MAX_QUERY:
            message = f"the text is longer than a query's {MAX_QUERY:,} characters"
            yield Problem("too_large", message, "shorten it", str(path), line)
        elif trimmed(text):
            yield trimmed(text)


def _numbered(path: Path, chosen: Mapping[str, str], encoding: str | None) -> Iterator[tuple[int, str | InputError]]:
    if not is_table(path):
        for line, value in iter_json_values(path, encoding):
            yield line, _question_in(value, path, line)
    elif not chosen and _is_plain_list(path, encoding):
        yield from enumerate(read_text(path, encoding).splitlines(), 1)
    else:
        columns = {"text": HEADINGS["text"]}
        for row in iter_table_rows(path, columns, required=["text"], encoding=encoding, chosen=chosen, as_shown=True):
            if isinstance(row, InputError):
                yield row.problems[0].line, row
            else:
                yield row.line, row.cells["text"]


def _is_plain_list(path: Path, encoding: str | None) -> bool:
    """A .txt file has one question a line, unless it starts with a heading, as Excel's "Unicode text" does."""
    if path.suffix.lower() != ".txt":
        return False
    first = read_text(path, encoding).lstrip().partition("\n")[0]
    cells = first.replace(",", "\t").split("\t")
    return set(map(header_key, _NAMES)).isdisjoint(map(header_key, cells))


def _question_in(value: Any, path: Path, line: int) -> str | InputError:
    """Of an input, a logged run or a bare text."""
    if isinstance(value, dict):
        value = value.get("input", value)
    if isinstance(value, dict):
        value = next((value[name] for name in ("query", *_NAMES) if name in value), None)
    if isinstance(value, str | InputError):
        return value
    fix = 'write it like {"query": "…"}'
    return InputError(Problem("missing_key", "this entry holds no question", fix, str(path), line))
