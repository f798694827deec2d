"""Refuses the rows of a table that could be read, but perhaps not as they were meant."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebound.core.documents.schema_checks import MUST_READ
from rulebound.core.documents.schema_keywords import linear_pattern
from rulebound.core.documents.shape import Shape
from rulebound.diagnostics import InputError, Problem
from rulebound.files.table_header import header_key
from rulebound.files.tables import CELL_ERRORS, Row
from rulebound.phrases import shortened

_DECIMAL_COMMA = re.compile(r"[^0-9,]{0,5}[0-9.' \xa0\u202f]{0,30}[0-9],[0-9]{1,2}\D*")
_POINT_BEFORE_THREE = re.compile(r"[^0-9.,]*([1-9][0-9]{0,2})\.([0-9]{3})\D*")
_REPEATED_HEADING = re.compile(r" \(column \d+\)$")


class PointCheck:
    """In a table that writes 4,60 anywhere, the amount 5.000 is hardly five."""

    def __init__(self, path: Path, numeric: list[str], read_again: Callable[[], Iterable[Row | InputError]]) -> None:
        self._path = path
        self._numeric = numeric
        self._read_again = read_again

    def check(self, row: Row) -> None:
        for name in self._numeric:
            text = row.cells.get(name, "")
            found = _POINT_BEFORE_THREE.fullmatch(text)
            if found and self._doubt:
                whole = found[1] + found[2]
                decimal = f"{found[1]}.{found[2]}0"
                message = f"`{name}`: `{text.strip()}` could mean {whole} or {decimal}, as {self._doubt}"
                fix = f"write {whole} or {decimal}"
                raise InputError(Problem("bad_number", message, fix, str(self._path), row.line))

    @cached_property
    def _doubt(self) -> str | None:
        """Few tables have such an amount, and only they are read twice."""
        if not self._path.is_file():
            return "a table from a pipe may yet have decimal commas"
        for row in self._read_again():
            if isinstance(row, Row) and any(
                _DECIMAL_COMMA.fullmatch(row.cells.get(name, "")) for name in self._numeric
            ):
                return f"this table has decimal commas (line {row.line})"
        return None


class UnreadCheck:
    """A contract lists the headings that are no field of the input, and yet may not go unread."""

    def __init__(self, shape: Shape, file: str) -> None:
        self._file = file
        self._rules: dict[str, list[Mapping[str, Any]]] = {}
        for rule in shape.schema.get(MUST_READ, ()):
            for heading in rule["headings"]:
                self._rules.setdefault(header_key(heading), []).append(rule)

    def check(self, row: Row) -> None:
        if not self._rules:
            return
        for heading, text in row.extra.items():
            for rule in self._rules.get(header_key(_REPEATED_HEADING.sub("", heading)), ()):
                if heading in row.faults:
                    raise InputError(row.faults[heading])
                if _matters(text, rule):
                    message = f"`{heading}` says `{shortened(text)}`, which the pack cannot take into account"
                    fix = rule.get("fix", "have a person deal with this row")
                    raise InputError(Problem("unread_column", message, fix, self._file, row.line))


def _matters(text: str, rule: Mapping[str, Any]) -> bool:
    text = unicodedata.normalize("NFKC", text).strip()
    if not text:
        return False
    if text in CELL_ERRORS:
        return True
    if "when" in rule and not linear_pattern(rule["when"]).search(text):
        return False
    return "unless" not in rule or not linear_pattern(rule["unless"]).search(text)
