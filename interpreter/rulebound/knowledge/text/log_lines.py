"""Cuts a text into lines, mending the breaks that pasting lost, and says of each line who wrote it."""

from collections import Counter
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from rulebound.knowledge.text.language import Language
from rulebound.knowledge.text.shapes import LogShapes


class Kind(Enum):
    PROSE = auto()
    DATA = auto()  # a payload, a header or an exception: a person may have quoted it as their question
    RECORD = auto()  # a line of a log or a stack trace


class Line(NamedTuple):
    text: str
    kind: Kind


def read_lines(normalised: str, language: Language) -> list[Line]:
    shapes = language.logs
    parts = [part.strip() for line in normalised.splitlines() for part in _unglued(line, shapes)]
    texts = [part for part in parts if part]
    if len(texts) >= 3:
        texts = texts[:-1] + _cut(texts[-1], _end_of_error(texts[-1], language))
        texts = _cut(texts[0], _start_of_log(texts, language)) + texts[1:]
    openings = Counter(_opening(text, shapes) for text in texts)
    lines = [Line(text, _kind(text, openings[_opening(text, shapes)], shapes)) for text in texts]
    fences = [index for index, text in enumerate(texts) if shapes.fence.match(text)]
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        lines[start : end + 1] = [Line(text, Kind.RECORD) for text in texts[start : end + 1]]
    return lines


def has_subject(text: str, language: Language) -> bool:
    """Whether a text says more than "please look at this error"."""
    shapes = language.logs
    if len(text) > shapes.message:
        return True
    return sum(map(len, language.vague.others(text))) >= shapes.shortest_subject


def _unglued(line: str, shapes: LogShapes) -> list[str]:
    """Pasting often loses line breaks, so the start of a record also ends the line before it."""
    cuts = [match.start() for match in shapes.glued.finditer(line)]
    if not cuts and len(line) > shapes.message:
        blob = shapes.blob.search(line)
        if blob:
            last_bracket = max(line.rfind(bracket) for bracket in "}]>")
            cuts = sorted([blob.start(), last_bracket + 1])
    return [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]


def _cut(line: str, place: int) -> list[str]:
    if place <= 0:
        return [line]
    return [line[:place].strip(), line[place:]]


def _start_of_log(lines: list[str], language: Language) -> int:
    """Where a log starts on the question's line: with the exception that a trace is of, or a record like the next."""
    shapes = language.logs
    first, second, third = lines[:3]
    if shapes.after_thrown.match(second):
        thrown = shapes.thrown.search(first[: 2 * shapes.message])
        if thrown:
            return thrown.start()
    opening = _opening(second, shapes)
    if len(second) > shapes.opening and opening == _opening(third, shapes):
        return shapes.varying.sub("0", first).find(opening)
    return 0


def _end_of_error(line: str, language: Language) -> int:
    """Where a question starts that was typed straight after an error in free text. 0 if there is none."""
    shapes = language.logs
    raised = shapes.raised.match(line)
    if len(line) > 2 * shapes.message or not (raised or shapes.record.match(line)):
        return 0
    message_start = 0
    preamble = raised or shapes.preamble.match(line)
    if preamble:
        message_start = preamble.end()
    fault = shapes.fault.search(line, message_start) or shapes.fault.search(line)
    if not fault:
        return 0

    earliest = max(fault.end(), message_start + 2)
    clause = shapes.clause.search(line, earliest) or shapes.opens.search(line, earliest)
    if not clause:
        return 0
    error = line[message_start : clause.start()].strip()
    tail = line[clause.start() :]
    changes_script = error.isascii() and " " in error and not error.endswith((":", "-", ","))
    # With none of these signs, the error's own message goes on.
    is_a_person = changes_script or shapes.asks.search(tail) or shapes.spoken.search(tail)
    if is_a_person and has_subject(tail, language):
        return clause.start()
    return 0


def _opening(line: str, shapes: LogShapes) -> str:
    return shapes.varying.sub("0", line[: shapes.opening])


def _kind(line: str, lines_alike: int, shapes: LogShapes) -> Kind:
    if lines_alike >= shapes.alike or shapes.record.match(line):
        return Kind.RECORD
    if len(line) <= shapes.message and shapes.asks.search(line) and not shapes.data_end.search(line):
        return Kind.PROSE
    is_dense = len(line) > shapes.line and len(shapes.symbol.findall(line)) / len(line) > shapes.symbol_share
    if is_dense or shapes.data.match(line):
        return Kind.DATA
    return Kind.PROSE
