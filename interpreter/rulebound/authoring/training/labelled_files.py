"""Reads files of labelled texts: tables, and Rasa's training data."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rulebound.authoring.training.labelled import Example, LabelledFile, trimmed
from rulebound.authoring.training.rasa import is_rasa, read_rasa
from rulebound.core.documents.document import parse_yaml
from rulebound.diagnostics import InputError, Problem
from rulebound.files.decoding import UserFile
from rulebound.files.tables import Columns, iter_table_rows

HEADINGS: Mapping[str, Sequence[str]] = parse_yaml(
    Path(__file__).with_name("headings.yaml").read_text(encoding="utf-8"), "headings.yaml"
).data
ANSWER_COLUMNS = {"answer": HEADINGS["answer"], "url": HEADINGS["url"]}
ALSO_OK_COLUMN = {"also_ok": HEADINGS["also_ok"]}
FACTS_COLUMN = {"facts": HEADINGS["facts"]}


def read_labelled(
    path: UserFile,
    optional: Columns,
    encoding: str | None = None,
    *,
    chosen: Mapping[str, str] | None = None,
    required: Sequence[str] = ("text", "intent"),
) -> LabelledFile:
    """`optional` names the columns that matter beside `text` and `intent`. `chosen` has headings that a user gave."""
    if is_rasa(path):
        return read_rasa(path, encoding)
    columns = {"text": HEADINGS["text"], "intent": HEADINGS["intent"], **optional}
    rows: list[Example] = []
    problems: list[Problem] = []
    others: dict[str, None] = {}
    headings: Mapping[str, str] = {}
    for row in iter_table_rows(path, columns, required=required, encoding=encoding, chosen=chosen, as_shown=True):
        if isinstance(row, InputError):
            problems += row.problems
            continue
        cells = {"intent": ""} | {name: trimmed(cell) for name, cell in row.cells.items()}
        rows.append(Example(row.line, **cells))
        others.update((heading, None) for heading, cell in row.extra.items() if cell.strip())
        headings = row.headings
    if not rows and not problems:
        raise InputError(Problem("no_rows", "there is a header, and no row below it", "add labelled rows", str(path)))
    return LabelledFile(str(path), tuple(rows), tuple(problems), other_columns=tuple(others), headings=headings)
