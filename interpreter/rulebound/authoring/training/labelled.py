"""Labelled texts, whatever file they came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebound.core.text.normalise import is_blank
from rulebound.diagnostics import Problem
from rulebound.knowledge.text.terms import term_key
from rulebound.phrases import some


@dataclass(frozen=True, slots=True)
class Example:
    """One row, without the white space around its cells. A blank cell is empty."""

    line: int
    text: str
    intent: str
    answer: str = ""
    url: str = ""
    also_ok: str = ""
    facts: str = ""
    """Ids, joined by `|`."""
    file: str = ""
    """Where the rows come from several files."""


@dataclass(frozen=True, slots=True)
class Synonym:
    line: int
    token: str
    term: str


@dataclass(frozen=True)
class LabelledFile:
    name: str
    rows: tuple[Example, ...]
    problems: tuple[Problem, ...] = ()
    """Errors for rows that could not be read, and warnings for what was skipped."""
    synonyms: tuple[Synonym, ...] = ()
    other_columns: tuple[str, ...] = ()
    headings: Mapping[str, str] = field(default_factory=dict)
    """The known columns that a table has, and what it calls each."""


def trimmed(cell: str) -> str:
    return "" if is_blank(cell) else cell.replace("\r\n", "\n").strip().strip("\u200b\ufeff").strip()


def text_key(text: str) -> str:
    """What two texts share when they differ only in case, width, script, spacing or punctuation."""
    return term_key(text) or text


def on_lines(lines: list[int]) -> str:
    """`line 4`, or `lines 4, 9, 12 and 30 more`."""
    return f"line{'s' * (len(lines) > 1)} {some(map(str, lines), 8)}"
