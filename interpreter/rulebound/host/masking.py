"""Hides what a pack's masks match."""

import copy
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import re2
from phonenumbers import PhoneNumberMatcher

from rulebound.core.pack.model import Mask
from rulebound.core.text.normalise import normalise

_GROUP = "hidden"
_BLANK = "\0"
"""Stands in for text that is kept, so that later masks do not see it."""
_SENTENCE_MARKS = "，！？；：（）…"
_MOST_CACHED = 65_536
_WIDE_GAP = re.compile(r"(?<=\d)[ \t-]{2,}(?=\d)|(?<=\d)\t(?=\d)")


class _Folding(dict[int, str]):
    """A table for `str.translate`: any digit, space or dash becomes the ASCII one, and invisible characters go."""

    def __missing__(self, point: int) -> str:
        folded = _fold(chr(point))
        if len(self) < _MOST_CACHED:
            self[point] = folded
        return folded


def _fold(character: str) -> str:
    if not normalise(character):
        return ""
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Pd" or character == "\u2212":
        return "-"
    if character in _SENTENCE_MARKS:
        return character
    return unicodedata.normalize("NFKC", character)


_FOLDING = _Folding()


def _folded(text: str) -> str:
    """What the masks are matched against. A wide gap between two digits counts as one space."""
    return _WIDE_GAP.sub(" ", text.translate(_FOLDING))


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    replacement: str = ""
    rank: int = 0
    """The place of its mask in the pack's list."""


class _Finder:
    """One mask, compiled."""

    def __init__(self, mask: Mask) -> None:
        self.mask = mask
        self._pattern = re2.compile(mask.regex)
        self._group = self._pattern.groupindex.get(_GROUP, 0)

    def spans(self, text: str) -> Iterator[_Span]:
        for span in self._matches(text):
            if self.mask.phone_regions:
                yield from self._phone_numbers(text, span)
            else:
                yield span

    def _matches(self, text: str) -> Iterator[_Span]:
        """Each search goes on from the end of the group, since one character may close a number and open the next."""
        match = self._pattern.search(text)
        while match:
            start, end = match.span(self._group)
            if start < end:
                yield _Span(start, end)
            else:
                end = max(match.end(), match.start() + 1)
            if end >= len(text):
                return
            match = self._pattern.search(text, end)

    def _phone_numbers(self, text: str, within: _Span) -> Iterator[_Span]:
        for region in self.mask.phone_regions:
            for number in PhoneNumberMatcher(text[within.start : within.end], region):
                yield _Span(within.start + number.start, within.start + number.end)


class Masker:
    def __init__(self, masks: Sequence[Mask]) -> None:
        self._finders = [_Finder(mask) for mask in masks]
        self._replacements = [mask.replacement for mask in masks if mask.replacement]
        self._any = re2.Set.SearchSet()
        for mask in masks:
            if mask.replacement is not None:
                self._any.Add(mask.regex)
        self._any.Compile()
        self._spared: frozenset[str] = frozenset()

    def sparing(self, identifiers: Iterable[Any]) -> "Masker":
        """A twin that leaves these texts readable wherever they occur. A longer number that holds one is hidden."""
        twin = copy.copy(self)
        twin._spared = frozenset(_folded(each) for each in identifiers if isinstance(each, str) and each)
        return twin

    def text(self, text: str) -> str:
        """A text with nothing to hide comes back exactly as it was."""
        folded = _folded(text)
        if not self._finders or not self._any.Match(folded):
            return text
        spans = _merged(self._hidden(folded))
        if not spans:
            return text
        pieces = []
        position = 0
        for span in spans:
            pieces += [folded[position : span.start], span.replacement]
            position = span.end
        return "".join(pieces) + folded[position:]

    def data(self, value: Any) -> Any:
        """A copy with every text masked, keys included."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, Mapping):
            return {self.text(name): self._field(name, item) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.data(item) for item in value]
        return value

    def without_replacements(self, masked: str) -> str:
        """For learning from a masked text: the words of a replacement are not the asker's."""
        for replacement in self._replacements:
            masked = masked.replace(replacement, " ")
        return masked

    def _field(self, name: str, value: Any) -> Any:
        # The broker's keys are hashes, which only look like secrets.
        if name == "idempotencyKey" and isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value):
            return value
        return self.data(value)

    def _hidden(self, text: str) -> Iterator[_Span]:
        """Every mask sees the whole text, so that none leaves the half of a number which another would have hidden."""
        visible = text
        for rank, finder in enumerate(self._finders):
            replacement = finder.mask.replacement
            for span in list(finder.spans(visible)):
                if replacement is None:
                    visible = visible[: span.start] + _BLANK * (span.end - span.start) + visible[span.end :]
                elif not self._is_spared(text, span):
                    yield _Span(span.start, span.end, replacement, rank)

    def _is_spared(self, text: str, span: _Span) -> bool:
        return any(each in text[max(span.end - len(each), 0) : span.start + len(each)] for each in self._spared)


def _merged(spans: Iterable[_Span]) -> list[_Span]:
    """In order. Those that overlap become one, with the replacement of the earliest mask."""
    merged: list[_Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            first = min(last, span, key=lambda each: each.rank)
            span = _Span(last.start, max(last.end, span.end), first.replacement, first.rank)
        merged.append(span)
    return merged
