"""The features of a text. They give `weights.lock` its meaning, so a pack's language decides every one of them.

| Feature                                          | Written                |
|--------------------------------------------------|------------------------|
| A word, or a character of an unspaced script     | `weather`, `天`        |
| Two neighbours                                   | `bad weather`, `天气`  |
| The first and the last unit                      | `^ bad`, `气 $`        |
| A word with its accents, beside the word without | `envío`                |
| The shared token of a group of synonyms          | `=weather`             |
| The first letters of a word                      | `we-`, `weath-`        |
| Letters within a word, and its last ones         | `-eat-`, `-er`         |

A token that a synonym adds also brings the features of its own spelling.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rulebound.knowledge.text.language import Language
from rulebound.knowledge.text.misspellings import Speller
from rulebound.knowledge.text.pasted_logs import KnownErrors, find_focus
from rulebound.knowledge.text.terms import TermFinder

TOKEN_MARK = "="


@dataclass(slots=True)
class Passage:
    """A stretch of text that is scored as one. Not frozen only because that would slow every query."""

    text: str
    typed: list[str]
    """The units of the text."""
    read: str
    """The text with each misspelt word as the pack spells it."""
    units: list[str]
    """Those of `read`."""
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


def is_pair(feature: str) -> bool:
    """Whether a feature is two neighbouring words, or a word and an end of the text."""
    return " " in feature


def is_part(feature: str) -> bool:
    """Whether a feature is some letters of a word."""
    return "-" in (feature[0], feature[-1])


class _Features(NamedTuple):
    owners: dict[str, str]
    character_pairs: list[str]


class _Token(NamedTuple):
    key: str
    units: list[str]
    features: list[str]


class Analyser:
    """Turns texts into features. Threads may share one.

    `synonyms` maps a term's key to its shared token. `wording` is all that the pack says: see `Speller`.
    `codes` are those of its facts.
    """

    def __init__(
        self, synonyms: Mapping[str, str], language: Language, wording: Iterable[str] = (), codes: Iterable[str] = ()
    ) -> None:
        self.language = language
        self._speller = Speller(wording, language)
        self._known_errors = KnownErrors(codes, language)
        self._tokens = {token: self._token(token) for token in sorted(set(synonyms.values()))}
        self._shared = {token.key: name for name, token in self._tokens.items()} | dict(synonyms)
        self._finder = TermFinder(self._shared)

    def analyse(self, text: str) -> Analysis:
        language = self.language
        normalised = language.normalise(text)
        units = language.units(normalised)
        focus = find_focus(normalised, language, self._known_errors)
        if focus.question == normalised:
            return Analysis(normalised, units, self._passage(normalised, units))
        parts = [part for part in (focus.question, *focus.faults) if part]
        # A question and an error may each say too little, and enough together.
        together = "\n".join(parts)
        if focus.question and focus.faults and len(together) <= language.logs.together:
            parts.append(together)
        main, *faults = [self._passage(part, language.units(part)) for part in parts]
        return Analysis(normalised, units, main, tuple(faults), bool(focus.question), focus.announces_fault)

    def whole(self, text: str) -> Passage:
        """A text that is no question, such as an answer: nothing in it is set aside as a log."""
        normalised = self.language.normalise(text)
        units = self.language.units(normalised)
        return self._as_read(normalised, units, normalised, units)

    def tokens_in(self, units: list[str]) -> list[str]:
        """The shared tokens that the units hold or lead to."""
        return [self._shared[key] for key in self._finder.find(units)]

    def expand(self, units: list[str]) -> list[str]:
        """The units, and then those of the shared tokens that they lead to."""
        return self._expanded(units, dict.fromkeys(self.tokens_in(units)))

    def _expanded(self, units: list[str], tokens: Iterable[str]) -> list[str]:
        expanded = list(units)
        for token in tokens:
            # No key holds a space, so no match runs from one token into the next.
            expanded.append(" ")
            expanded += self._tokens[token].units
        return expanded

    def _passage(self, text: str, typed: list[str]) -> Passage:
        corrections = self._speller.corrections(typed)
        if not corrections:
            return self._as_read(text, typed, text, typed)
        language = self.language
        folded = language.folded(language.joined(text))
        read = language.words.unit.sub(lambda unit: corrections.get(unit[0], unit[0]), folded)
        passage = self._as_read(text, typed, read, language.units(read))
        # Evidence shows what was typed, and a remembered token or a code may be the very word that was corrected.
        origins = {part: word for word, reading in corrections.items() for part in reading.split()}
        for feature, owner in passage.owners.items():
            passage.owners[feature] = " ".join(dict.fromkeys(origins.get(word, word) for word in owner.split(" ")))
        passage.expanded += [" ", *typed]
        return passage

    def _as_read(self, text: str, typed: list[str], read: str, units: list[str]) -> Passage:
        kept = [unit for unit in units if not self.language.is_serial(unit)]
        owners, character_pairs = self._features(kept)
        if kept:
            owners[f"^ {kept[0]}"] = kept[0]
            owners[f"{kept[-1]} $"] = kept[-1]
        # Where accents are typed, they tell bán from bàn.
        for word in self.language.accented_words(text):
            owners[word] = self.language.folded(word)

        keys = self._finder.find(units)
        shared = [self._shared[key] for key in keys]
        added = []
        for name in dict.fromkeys(shared):
            owners[TOKEN_MARK + name] = name
            token = self._tokens[name]
            if token.key not in keys:
                added.append(name)
                for feature in token.features:
                    owners.setdefault(feature, name)
        expanded = self._expanded(units, added)
        return Passage(text, typed, read, units, tuple(added), expanded, list(owners), owners, character_pairs, shared)

    def _token(self, name: str) -> _Token:
        units = self.language.units(name)
        return _Token(self.language.term_key(name), units, list(self._features(units).owners))

    def _features(self, units: list[str]) -> _Features:
        """The features of a row of units, each with its owner, and the pairs of characters that may be words."""
        language = self.language
        particles = language.features.particles
        owners = {unit: unit for unit in units}
        character_pairs = []
        paired = {unit for unit in owners if language.features.paired.match(unit)}
        for first, second in pairwise(units):
            pair = first + second
            if len(pair) != 2 or first not in paired or second not in paired:
                owners[f"{first} {second}"] = _owner_of_neighbours(first, second, paired)
            elif first in particles:
                owners[pair] = second
            elif second in particles:
                owners[pair] = first
            else:
                owners[pair] = pair
                character_pairs.append(pair)
        for word in dict.fromkeys(units):
            for part in _parts(word, language):
                owners.setdefault(part, word)
        return _Features(owners, character_pairs)


def _owner_of_neighbours(first: str, second: str, paired: set[str]) -> str:
    """A word says more than the lone character beside it."""
    if first in paired:
        return second
    if second in paired:
        return first
    return f"{first} {second}"


@lru_cache(maxsize=1 << 14)
def _parts(word: str, language: Language) -> tuple[str, ...]:
    """What a word shares with its inflections, its misspellings and the identifiers that contain it."""
    shapes = language.features
    if len(word) < shapes.shortest or language.is_number(word):
        return ()
    parts = [f"{word[:size]}-" for size in shapes.beginnings if size <= len(word)]
    for size in shapes.inner:
        parts += [f"-{word[start : start + size]}-" for start in range(len(word) - size + 1)]
    parts += [f"-{word[-size:]}" for size in shapes.endings if size <= len(word)]
    return tuple(parts)
