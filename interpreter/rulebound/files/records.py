"""Reads JSON files: one value whole, or many as a stream."""

from __future__ import annotations

import json
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import Any

from rulebound.diagnostics import InputError
from rulebound.files.decoding import open_bytes, read_text, too_large
from rulebound.files.json_text import JsonText, is_crowded, parse_json
from rulebound.files.limits import MAX_FILE_BYTES
from rulebound.files.lines import Line, iter_lines

Numbered = tuple[int, Any]

_SPACE = " \t\r\n\ufeff"


def read_json(path: str | Path) -> Any:
    """The one value in a JSON file."""
    return parse_json(read_text(path), str(path))


def iter_json_values(path: str | Path, encoding: str | None = None) -> Iterator[tuple[int, Any | InputError]]:
    """The line and value of each entry in JSON Lines, a JSON array or a single object. `-` is standard input.

    A bad entry gives its error in place of a value. JSON Lines are streamed, and go on after any bad line.
    """
    is_stdin = path == "-"
    if is_stdin:
        name = "standard input"
    else:
        name = str(path)
    with nullcontext(sys.stdin.buffer) if is_stdin else open_bytes(path) as stream:
        lines = iter_lines(stream, name, MAX_FILE_BYTES, encoding)
        opening: list[Line] = []
        if _is_one_text(lines, opening):
            yield from _values_of_text(chain(opening, lines), name)
        else:
            yield from _values_of_lines(chain(opening, lines), name)


def _is_one_text(lines: Iterator[Line], opening: list[Line]) -> bool:
    """Whether values span lines or sit in an array. Reads no further than it must, keeping lines in `opening`."""

    def next_text() -> str | None:
        for number, line in lines:
            if isinstance(line, InputError):
                opening.append((number, line))
                return "?"
            text = line.strip(_SPACE)
            if text:
                opening.append((number, line))
                return text
        return None

    first = next_text()
    if first is None or first[0] not in "[{" or (first[0] == "{" and _is_whole(first)):
        return False
    second = next_text()
    if first[0] == "[":
        return second is None or first.endswith(("[", ",")) or not (second[0] in "[{" and _is_whole(second))
    if second is None:
        return False
    # A broken first line is soon followed by a whole entry; the first line of an object, by its keys and its end.
    third = next_text() or ""
    if second[0] == "{" and _is_whole(second):
        return third.startswith(("]", "}", ","))
    return second.endswith((",", "[", ":")) or not (third.startswith("{") and _is_whole(third))


def _is_whole(text: str) -> bool:
    if is_crowded(text):
        return True  # `parse_json` refuses it.
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _values_of_lines(lines: Iterable[Line], name: str) -> Iterator[Numbered]:
    for number, line in lines:
        if isinstance(line, InputError):
            yield number, line
            continue
        text = line.lstrip("\ufeff").rstrip()
        if text:
            try:
                value = parse_json(text, name, number)
            except InputError as error:
                value = error
            yield number, value


def _values_of_text(lines: Iterable[Line], name: str) -> Iterator[Numbered]:
    source = JsonText(_joined(lines, name), name, 1)
    line, counted = 1, 0
    try:
        for start, value in _entries(source):
            line, counted = line + source.text.count("\n", counted, start), start
            yield line, value
    except InputError as error:
        yield error.problems[0].line, error


def _joined(lines: Iterable[Line], name: str) -> str:
    parts, size, previous = [], 0, 1
    for number, line in lines:
        if isinstance(line, InputError):
            raise line
        size += len(line)
        if size > MAX_FILE_BYTES:
            raise too_large(name, "save it as JSON Lines, one entry on each line, which may be of any length")
        parts.append("\n" * (number - previous) + line.lstrip("\ufeff").rstrip("\r\n"))
        previous = number
    return "".join(parts)


def _entries(source: JsonText) -> Iterator[Numbered]:
    """Each entry with the index at which it starts."""
    index = 0
    while (start := source.skip_space(index)) < len(source.text):
        if source.text[start] == "[":
            index = yield from _items(source, start)
        else:
            value, index = source.value_at(start)
            yield start, value


def _items(source: JsonText, bracket: int) -> Generator[Numbered, None, int]:
    start = source.skip_space(bracket + 1)
    if source.text.startswith("]", start):
        return start + 1
    while True:
        value, end = source.value_at(start)
        yield start, value
        end = source.skip_space(end)
        if source.text.startswith("]", end):
            return end + 1
        if not source.text.startswith(",", end):
            raise source.syntax_error(end, "Expecting ',' delimiter")
        start = source.skip_space(end + 1)
