"""The one problem type, and the exceptions that carry it."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong: where it is, why, and what to do about it.

    `line` and `column` count from 1, and are 0 when unknown. `field` is the dotted path inside the data.
    """

    code: str
    message: str
    fix: str = ""
    file: str = ""
    line: int = 0
    column: int = 0
    excerpt: str = ""
    field: str = ""
    severity: Severity = "error"

    @property
    def place(self) -> str:
        """`file:line:column`, as far as it is known, or else the field."""
        position = ":".join(str(part) for part in (self.file, self.line, self.line and self.column) if part)
        return position or self.field

    @property
    def cause(self) -> str:
        """The message after its field, for quoting inside another message."""
        if self.field:
            return f"{self.field}: {self.message}"
        return self.message

    def __str__(self) -> str:
        if self.place:
            text = f"{self.place}: {self.message}"
        else:
            text = self.message
        if self.fix:
            return f"{text}\n  fix: {self.fix}"
        return text

    def in_file(self, file: str, line: int = 0) -> Problem:
        """A problem with a value, placed in the file that the value came from. The message keeps the field."""
        named = not self.field or f"`{self.field}`" in self.message
        return replace(self, file=file, line=line, message=self.message if named else f"{self.field}: {self.message}")

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class RuleboundError(Exception):
    """Something that a user can put right. `problems` holds each cause with its place."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class PackError(RuleboundError):
    """A pack, suite or release that cannot be used."""


class InputError(RuleboundError):
    """An input, or a file of inputs, records or labels, that cannot be used."""


class UsageError(RuleboundError):
    """A wrong call, such as a path that does not exist. Commands exit with 2."""


def error_body(problems: Sequence[Problem]) -> dict[str, Any]:
    """How JSON output reports a refusal, under the key `error`."""
    return {"message": "\n".join(map(str, problems)), "problems": [problem.to_dict() for problem in problems]}


def newer_format(data: Any, known: int, noun: str, file: str = "", line: int = 0) -> Problem | None:
    """The refusal of data from a later version. Ask before checking a schema, which such data need not fit."""
    found = None
    if isinstance(data, dict):
        found = data.get("format")
    if not isinstance(found, int) or found <= known:
        return None
    message = f"this {noun} has format {found}, and this Rulebound reads up to format {known}"
    return Problem("newer_format", message, "upgrade Rulebound", file, line)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A fix that names the closest known word, or else lists a few of them."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    close = difflib.get_close_matches(word.casefold(), by_folded, n=1)
    if close:
        return f"did you mean `{by_folded[close[0]]}`?"
    names = [f"`{name}`" for name in by_folded.values()]
    if not names:
        return ""
    return "use one of " + ", ".join(names[:12]) + (", …" if len(names) > 12 else "")
