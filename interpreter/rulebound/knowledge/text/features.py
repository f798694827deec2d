"""The features of a text. They are part of the format of `weights.lock`: a change here needs a new format.

| Feature                                          | Written                |
|--------------------------------------------------|------------------------|
| A word, or a character of an unspaced script     | `weather`, `天`        |
| Two neighbours                                   | `bad weather`, `天气`  |
| The first and the last unit                      | `^ bad`, `气 $`        |
| The shared token of a group of synonyms          | `=weather`             |
| The first two to five letters of a word          | `we-`, `weath-`        |
| Three letters within a word, and its last two    | `-eat-`, `-er`         |

A token that a synonym adds also brings the features of its own spelling.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text.pasted_logs import find_focus
from rulebound.knowledge.text.terms import TermFinder, term_key, units

TOKEN_MARK = "="
_FIRST_UNSPACED = "\u0e00"
_PARTICLES = frozenset("的了吗呢吧啊呀是")  # they stand between words
_LONGEST_CODE, _LONGEST_WORD = 10, 48
_SERIAL = re.compile(r"\d{11}|\d\D+\d+\D+\d")


@dataclass(slots=True)
class Passage:
    """A stretch of text that is scored as one. Not frozen only because that would slow every query."""

    text: str
    tokens: tuple[str, ...]
    """The shared tokens that synonyms added, in order."""
    expanded: list[str]
    """The units of the text, then those of each token: where keywords and memory are looked for."""
    features: list[str]
    """Distinct, in a fixed order."""
    owners: dict[str, str]
    """For each feature, what stands for it in evidence: a word stands for its parts."""
    character_pairs: list[str]
    """Those that may be words."""
    shared: list[str]
    """Every shared token that the text holds or leads to."""


@dataclass(frozen=True, slots=True)
class Analysis:
    normalised: str
    units: list[str]
    """Of the whole text."""
    main: Passage
    """The question without any log that came with it; the log's first error when there is no question."""
    faults: tuple[Passage, ...] = ()
    """Errors in a pasted log that may say more than `main` does."""
    has_question: bool = True
    announces_fault: bool = False
    """Whether the question leaves it to the log to say what went wrong."""

    @property
    def tokens(self) -> tuple[str, ...]:
        return self.main.tokens

    @property
    def features(self) -> list[str]:
        return self.main.features


class _Token(NamedTuple):
    key: str
    units: list[str]
    features: list[str]


class Analyser:
    """Turns texts into features. `synonyms` maps a term's key to its shared token. Threads may share one."""

    def __init__(self, synonyms: Mapping[str, str]) -> None:
        tokens = sorted(set(synonyms.values()))
        self._shared = {term_key(token): token for token in tokens} | dict(synonyms)
        self._finder = TermFinder(self._shared)
        self._tokens = {token: _token(token) for token in tokens}

    def analyse(self, text: str) -> Analysis:
        normalised = normalise(text)
        found, focus = units(normalised), find_focus(normalised)
        if focus.question == normalised:
            return Analysis(normalised, found, self._passage(normalised, found))
        main, *faults = (self._passage(part, units(part)) for part in (focus.question, *focus.faults) if part)
        return Analysis(normalised, found, main, tuple(faults), bool(focus.question), focus.announces_fault)

    def tokens_in(self, text_units: list[str]) -> list[str]:
        """The shared tokens that the units hold or lead to."""
        return [self._shared[key] for key in self._finder.find(text_units)]

    def expand(self, text_units: list[str]) -> list[str]:
        """The units, and then those of the shared tokens that they lead to."""
        return self._expanded(text_units, dict.fromkeys(self.tokens_in(text_units)))

    def _expanded(self, text_units: list[str], tokens: Iterable[str]) -> list[str]:
        expanded = list(text_units)
        for token in tokens:
            # No key holds a space, so no match runs from one token into the next.
            expanded += " ", *self._tokens[token].units
        return expanded

    def _passage(self, text: str, found: list[str]) -> Passage:
        kept = [unit for unit in found if len(unit) <= _LONGEST_CODE or not is_serial(unit)]
        owners, character_pairs = _features(kept)
        if kept:
            owners[f"^ {kept[0]}"], owners[f"{kept[-1]} $"] = kept[0], kept[-1]
        keys, added = self._finder.find(found), []
        shared = [self._shared[key] for key in keys]
        for token in shared:
            if (mark := TOKEN_MARK + token) not in owners:
                owners[mark] = token
                if self._tokens[token].key not in keys:
                    added.append(token)
                    for feature in self._tokens[token].features:
                        owners.setdefault(feature, token)
        return Passage(text, tuple(added), self._expanded(found, added), list(owners), owners, character_pairs, shared)


def _token(token: str) -> _Token:
    found = units(token)
    return _Token(term_key(token), found, list(_features(found)[0]))


def _features(found: list[str]) -> tuple[dict[str, str], list[str]]:
    """The features of a row of units, each with its owner, and the pairs of characters that may be words."""
    owners, character_pairs = {unit: unit for unit in found}, []
    for a, b in pairwise(found):
        if len(pair := a + b) == 2 and a >= _FIRST_UNSPACED <= b:
            if a in _PARTICLES or b in _PARTICLES:
                owners[pair] = b if a in _PARTICLES else a
            else:
                owners[pair] = pair
                character_pairs.append(pair)
        else:
            pair = f"{a} {b}"
            owners[pair] = b if a >= _FIRST_UNSPACED else a if b >= _FIRST_UNSPACED else pair
    for word in found:
        if len(word) > 2:
            for part in _parts(word):
                owners.setdefault(part, word)
    return owners, character_pairs


def is_overlapping(feature: str) -> bool:
    """Whether a feature is part of a word, or a pair of characters: several of those tell of one word."""
    return "-" in (feature[0], feature[-1]) or (len(feature) == 2 and feature >= _FIRST_UNSPACED)


def is_serial(word: str) -> bool:
    """Whether a word is an id, a hash or encoded data, which no other text will share."""
    return len(word) > _LONGEST_WORD or (len(word) > _LONGEST_CODE and _SERIAL.search(word) is not None)


@lru_cache(maxsize=1 << 14)
def _parts(word: str) -> tuple[str, ...]:
    """What a word shares with its inflections, its misspellings and the identifiers that contain it."""
    if word.isdigit():
        return ()
    beginnings = [f"{word[:size]}-" for size in (2, 3, 4, 5) if size <= len(word)]
    return (*beginnings, *(f"-{word[start : start + 3]}-" for start in range(len(word) - 2)), f"-{word[-2:]}")
