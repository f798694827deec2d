"""Printing. Results go to stdout and the rest to stderr; users' text can never steer the terminal."""

import codecs
import io
import json
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn
from rich.progress import Progress as Bar

from rulebound.diagnostics import Problem
from rulebound.host.progress import Progress

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def harmless(text: str) -> str:
    """The text with its control characters spelt out."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str = "") -> None:
    print(harmless(text))


def note(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def stdout_is_utf8() -> bool:
    return codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"


def say_json(data: Any) -> None:
    """Valid JSON on any terminal: where it is not UTF-8, other characters are escaped."""
    print(json.dumps(data, ensure_ascii=not stdout_is_utf8(), indent=2))


def width(text: str) -> int:
    """Terminal columns, of which a Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def aligned(rows: Sequence[Sequence[str]], *, right: Sequence[int] = (), indent: int = 2, gap: int = 2) -> list[str]:
    """Lines in columns, of which those in `right` are set to the right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        fills = [" " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)]
        cells = [fills[index] + cell if index in right else cell + fills[index] for index, cell in enumerate(row)]
        lines.append((" " * indent + (" " * gap).join(cells)).rstrip())
    return lines


def short_digest(digest: str) -> str:
    return digest[: len("sha256:") + 12]


def describe(problem: Problem) -> str:
    """Place and cause, the line with a caret, and the fix."""
    lines = [f"{problem.place}: {problem.severity}: {problem.message}".removeprefix(": ")]
    if problem.excerpt:
        excerpt = problem.excerpt.replace("\t", " ")
        lines.append(f"    {excerpt}")
        if 0 < problem.column <= len(excerpt) + 1:
            lines.append(f"    {' ' * width(excerpt[: problem.column - 1])}^")
    if problem.fix:
        lines.append(f"  fix: {problem.fix}")
    return "\n".join(lines)


@contextmanager
def progress(label: str, *, shown: bool = True) -> Iterator[Progress]:
    """The bar is drawn on a terminal only."""
    if not (shown and sys.stderr.isatty()):
        yield lambda done, total: None
        return

    columns = (*Bar.get_default_columns(), MofNCompleteColumn())
    with Bar(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
