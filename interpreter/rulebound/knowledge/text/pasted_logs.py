"""Telling what a person wrote from the log that they pasted with it.

Lines are judged by their shape and by everyday words, never by their subject, so that a log which mentions another
topic a hundred times cannot outvote the question. The shapes and the words are under `logs` in `language.yaml`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from regex import Pattern

from rulebound.knowledge.text.language import Language
from rulebound.knowledge.text.log_lines import Kind, Line, has_subject, read_lines
from rulebound.knowledge.text.terms import TermFinder


@dataclass(frozen=True, slots=True)
class Focus:
    question: str
    """What the person wrote. Empty when it names no subject, and the log must speak for it."""
    faults: tuple[str, ...] = ()
    """The errors in the log, if the question is empty or points at them."""
    announces_fault: bool = False
    """Whether the question ends by saying that there was an error, and does not name it."""


class _Question(NamedTuple):
    text: str
    is_certain: bool
    """Whether a person surely wrote it."""


class KnownErrors:
    """Finds the codes of a pack's facts in the lines of a log, whatever their shape. Threads may share one."""

    def __init__(self, codes: Iterable[str], language: Language) -> None:
        self._language = language
        self._spellings: dict[str, str] = {}
        for code in codes:
            key = language.term_key(code)
            # A short code, such as 401, is as often the number of a line or of a port.
            if 0 < language.logs.shortest_known <= len(key):
                self._spellings.setdefault(key, language.normalise(code))
        self._finder = TermFinder(self._spellings)

    def found_in(self, lines: Iterable[str]) -> list[str]:
        """For each line that has any, its codes with nothing round them."""
        if not self._spellings:
            return []
        shapes = self._language.logs
        found = []
        for line in lines:
            if not shapes.frame.match(line) and not shapes.quiet.match(line):
                keys = self._finder.find(self._language.units(line))
                found.append(" ".join(self._spellings[key] for key in keys))
        return [codes for codes in dict.fromkeys(found) if codes]


def find_focus(normalised: str, language: Language, known: KnownErrors | None = None) -> Focus:
    """The parts of a text that say what it is about. A text with nothing pasted in it is all question."""
    shapes = language.logs
    if len(normalised) <= shapes.shortest:
        return Focus(normalised)
    lines = read_lines(normalised, language)
    kinds = {line.kind for line in lines}
    has_payload = Kind.DATA in kinds and len(normalised) > shapes.shortest_payload
    if Kind.RECORD not in kinds and not has_payload:
        return Focus(normalised)

    question, is_certain = _question(lines, language)
    announces = shapes.announces.search(question[-shapes.line :]) is not None
    if is_certain and not announces and not shapes.points.search(question):
        return Focus(question)

    pasted = [line.text for line in lines if line.kind is not Kind.PROSE or has_subject(line.text, language)]
    unquoted = [text for text in dict.fromkeys(pasted) if text not in question[: shapes.message]]
    faults = _faults(unquoted, language)
    if known:
        coded = known.found_in(unquoted)[-shapes.most_faults :]
        faults += tuple(codes for codes in coded if codes not in faults)
    if not question and not faults:
        return Focus(normalised)
    return Focus(question, faults, announces)


def _question(lines: list[Line], language: Language) -> _Question:
    """What stands before and after the log; failing that, at the end of its last line, within it, or quoted."""
    asks = language.logs.asks.search
    lead = _with_subject(_leading_prose(lines), language)
    tail = _with_subject(_leading_prose(lines[::-1])[::-1], language)
    # Programs write ASCII, so other letters are a sign of a person.
    if asks(tail) or (not lead and not tail.isascii()):
        return _Question(f"{lead}\n{tail}".strip(), True)
    if lead:
        return _Question(lead, bool(asks(lead)) or not lead.isascii())

    if lines[-1].kind is not Kind.PROSE:
        glued = _glued_tail(lines[-1].text, language)
        if has_subject(glued, language):
            return _Question(glued, bool(asks(glued)))

    within = [line.text for line in lines if line.kind is Kind.PROSE and asks(line.text)]
    asked = "\n".join(text for text in within if has_subject(text, language))
    if asked:
        return _Question(asked, True)
    return _Question(tail or _quoted_error(lines, language), False)


def _leading_prose(lines: list[Line]) -> list[Line]:
    return list(takewhile(lambda line: line.kind is Kind.PROSE, lines))


def _with_subject(lines: list[Line], language: Language) -> str:
    text = "\n".join(line.text for line in lines)
    if has_subject(text, language):
        return text
    return ""


def _glued_tail(line: str, language: Language) -> str:
    """What a person typed on the last line of a log, after the end of its record."""
    shapes = language.logs
    *record, tail = shapes.record_end.split(line[-shapes.message :])
    if record and not line.removesuffix(tail).endswith("]"):
        return str(tail).strip()
    # A bracket may close the level or the thread, and then the record's own message follows it.
    if line.startswith("]"):
        return line[1:].strip()
    separator = " - "
    if language.words.unspaced.search(tail):
        separator = " "
    last = str(tail).rpartition(separator)[2]
    if shapes.asks.search(last):
        return last.strip()
    return ""


def _quoted_error(lines: list[Line], language: Language) -> str:
    """A first or last line that looks like data, but which a person set beside the log as their question."""
    if len(lines) < 2:
        return ""
    shapes = language.logs
    for edge, neighbour in ((lines[0], lines[1]), (lines[-1], lines[-2])):
        is_beside_log = neighbour.kind is Kind.RECORD or len(neighbour.text) > shapes.message
        if edge.kind is not Kind.DATA or not is_beside_log or len(edge.text) > shapes.message:
            continue
        is_wordy = len(edge.text.split(" ")) >= shapes.quoted_words
        if is_wordy or shapes.fault.search(edge.text) or language.words.unspaced.search(edge.text):
            return edge.text
    return ""


def _faults(lines: list[str], language: Language) -> tuple[str, ...]:
    """The distinct messages that report an error; failing that, those that may."""
    shapes = language.logs
    entries = [entry for line in lines for entry in shapes.between_fields.split(line)]
    for sign in (shapes.fault, shapes.suspect, language.words.unspaced):
        messages = _messages(entries, sign, language)
        if messages:
            # A log ends with what made someone copy it, and a stack trace with its root cause.
            half = shapes.most_faults // 2
            return tuple(messages[:half] + messages[half:][-half:])
    return ()


def _messages(entries: list[str], sign: Pattern[str], language: Language) -> list[str]:
    """The message of each entry that has the sign. Those that differ only in their numbers count once."""
    shapes = language.logs
    by_words: dict[str, str] = {}
    for index, entry in enumerate(entries):
        found = sign.search(entry)
        if not found or shapes.frame.match(entry):
            continue
        whole = entry
        if shapes.code_field.match(entry):
            whole = " ".join(entries[index : index + shapes.error_fields])
        start = max(found.start() - shapes.line, 0)
        message = shapes.preamble.sub(" ", whole[start : start + shapes.message]).strip()
        words = "".join(unit for unit in language.units(message) if unit.isalpha())
        if words:
            by_words.setdefault(words, message)
        elif shapes.error_number.search(message):
            by_words[message] = message
    return list(by_words.values())
