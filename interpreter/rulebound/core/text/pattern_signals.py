"""Signals: cues from several lists that stand near each other, in any order."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from rulebound.core.text.pattern_syntax import Expression, compile_exact

# No expression matches a byte that is not UTF-8, so no cue runs from one sentence into the next.
_BETWEEN_SENTENCES = b",\n\xff\n,"
_CLAUSE_MARKS = frozenset([b",", b"\t", b"\v", b"\f"])
_WORD = re.compile(rb"[0-9a-z\x80-\xfe]")
_BLANK = b"qq"

Span = tuple[int, int]


@dataclass(frozen=True)
class Signal:
    """Lists of cues whose weights must reach `total`, with at most `within` words between the first cue and the last.

    A list counts once. One of negative weight counts if it shares a clause with a cue that is counted.
    """

    weights: tuple[tuple[Expression, int], ...]
    total: int
    within: int
    excuses: tuple[Expression, ...]

    @property
    def positive(self) -> list[Expression]:
        return [cues for cues, weight in self.weights if weight > 0]

    def narrowed(self, possible: set[Expression]) -> "Signal | None":
        """The signal without the lists that a text cannot hold, or None if the rest cannot reach the total."""
        if sum(weight for cues, weight in self.weights if weight > 0 and cues in possible) < self.total:
            return None
        weights = tuple((cues, weight) for cues, weight in self.weights if weight < 0 or cues in possible)
        return replace(self, weights=weights)


class _Cue(NamedTuple):
    start: int
    end: int
    lists: set[int]
    """Its own list, and the negative ones in its clause."""


class Passage:
    """One reading of a text, which remembers where it found each list's cues."""

    def __init__(self, sentences: list[bytes]) -> None:
        self._row = _BETWEEN_SENTENCES.join(sentences)
        self._found: dict[Expression, list[Span]] = {}
        self._tokens = self._row.split(b"\n")
        self._starts = [0, *accumulate(len(token) + 1 for token in self._tokens)]
        self._words = [0, *accumulate(bool(_WORD.match(token)) for token in self._tokens)]
        self._clauses = list(accumulate(token in _CLAUSE_MARKS for token in self._tokens))

    def shows(self, signal: Signal, harmless: Expression | None) -> bool:
        # Most near misses end here, before the exceptions have to be compiled.
        if sum(weight for cues, weight in signal.weights if weight > 0 and self._spans(cues)) < signal.total:
            return False
        cues = self._counted(signal, harmless)
        for index, first in enumerate(cues):
            lists: set[int] = set()
            for following in range(index, len(cues)):
                cue = cues[following]
                if cue.start - first.end > signal.within:
                    break
                if not cue.lists <= lists:
                    lists |= cue.lists
                    if sum(signal.weights[number][1] for number in lists) >= signal.total:
                        return True
        return False

    def without(self, phrases: Expression) -> bytes:
        """The row of words, with a word that means nothing in place of each of the phrases."""
        tokens = list(self._tokens)
        for first, last in reversed(self._spans(phrases)):
            tokens[first : last + 1] = [_BLANK]
        return b"\n".join(tokens)

    def _counted(self, signal: Signal, harmless: Expression | None) -> list[_Cue]:
        excused = self._clauses_with(signal.excuses)
        covers = []
        if harmless:
            covers = self._spans(harmless)
        against = {
            number: self._clauses_with([cues]) for number, (cues, weight) in enumerate(signal.weights) if weight < 0
        }
        counted = []
        for number, (cues, weight) in enumerate(signal.weights):
            for span in self._spans(cues) if weight > 0 else ():
                clauses = self._touched(span)
                if excused.isdisjoint(clauses) and not _is_covered(span, covers):
                    lists = {number, *(each for each, where in against.items() if not where.isdisjoint(clauses))}
                    counted.append(_Cue(self._words[span[0]], self._words[span[1] + 1], lists))
        return sorted(counted, key=lambda cue: cue.start)

    def _clauses_with(self, lists: Iterable[Expression]) -> set[int]:
        return {clause for cues in lists for span in self._spans(cues) for clause in self._touched(span)}

    def _spans(self, expression: Expression) -> list[Span]:
        if expression not in self._found:
            matches = compile_exact(expression).finditer(self._row)
            self._found[expression] = [self._span(*match.span()) for match in matches]
        return self._found[expression]

    def _span(self, start: int, end: int) -> Span:
        """The first and last token of a match, without the marks that it stepped over at its edges."""
        first, last = bisect_left(self._starts, start + 1), bisect_left(self._starts, end) - 1
        words = [index for index in range(first, last + 1) if _WORD.match(self._tokens[index])] or [last]
        return words[0], words[-1]

    def _touched(self, cue: Span) -> range:
        return range(self._clauses[cue[0]], self._clauses[cue[1]] + 1)


def _is_covered(cue: Span, covers: list[Span]) -> bool:
    before = bisect_right(covers, cue[0], key=lambda cover: cover[0])
    return before > 0 and covers[before - 1][1] >= cue[1]
