"""Reads a word that a pack does not know as the one of its own words that the asker meant.

A word is only ever read as another when exactly one fits, and it never loses its first letters, so that `unlock`
stays apart from `lock`. The limits are under `misspellings` in `language.yaml`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from rulebound.core.text.settings import any_of
from rulebound.knowledge.text.language import Language


class Speller:
    """`texts` are all that the pack itself says. They are read when first needed. Threads may share one."""

    def __init__(self, texts: Iterable[str], language: Language) -> None:
        self._texts = tuple(texts)
        self._language = language
        self._limits = language.misspellings
        self._typed_out = any_of(self._limits.typed_out)
        self._readings = lru_cache(maxsize=1 << 14)(self._reading)

    def corrections(self, units: Iterable[str]) -> dict[str, str]:
        """How each misspelt word is read. The parts of a compound are separated by spaces."""
        if not self._limits.shortest:
            return {}
        unknown = [unit for unit in units if len(unit) > 1 and unit not in self._known]
        readings = {word: self._readings(word) for word in unknown}
        return {word: reading for word, reading in readings.items() if reading != word}

    @cached_property
    def _known(self) -> frozenset[str]:
        language = self._language
        everyday = language.settings["words"]["everyday"]
        return frozenset(language.units(language.normalise("\n".join([*self._texts, *everyday]))))

    @cached_property
    def _by_plain_spelling(self) -> dict[str, set[str]]:
        index = defaultdict(set)
        for word in self._known:
            index[self._plain(word)].add(word)
        return dict(index)

    @cached_property
    def _by_shortening(self) -> dict[str, list[tuple[int, str]]]:
        """For each known word with one letter left out: where that was, and the word."""
        index = defaultdict(list)
        for word in filter(self._is_spelt, self._known):
            for place, shortened in _shortenings(word):
                index[shortened].append((place, word))
        return dict(index)

    def _reading(self, word: str) -> str:
        if not self._is_spelt(word):
            return word
        plain = self._plain(word)
        if len(plain) >= self._limits.shortest_plain and plain in self._by_plain_spelling:
            return min(self._by_plain_spelling[plain])
        found = {*self._swapped(word), *self._mistyped(word)}
        if len(found) == 1:
            return found.pop()
        if found:
            return word
        return " ".join(self._parts(word))

    def _is_spelt(self, word: str) -> bool:
        """In a number or a code, one character more or less makes another one."""
        return len(word) <= self._language.words.longest and not any(map(str.isdigit, word)) and word[-1] not in "+#"

    def _plain(self, word: str) -> str:
        bare = self._limits.attached.sub("", word)
        return self._typed_out.sub(lambda match: self._limits.typed_out[match[0]], bare)

    def _swapped(self, word: str) -> Iterator[str]:
        if len(word) < self._limits.shortest_swapped:
            return
        for place in range(len(word) - 1):
            swapped = word[:place] + word[place + 1] + word[place] + word[place + 2 :]
            if swapped in self._known:
                yield swapped

    def _mistyped(self, word: str) -> Iterator[str]:
        """The known words from which this one differs by a letter."""
        limits = self._limits
        if len(word) < limits.shortest:
            return
        for _, longer in self._by_shortening.get(word, ()):
            yield longer
        for place, shortened in _shortenings(word):
            # Any other extra letter too often makes a word of its own: `contract` is not `contact`.
            is_stray = word[place] == word[place - 1] or place == len(word) - 1
            if is_stray and len(shortened) >= limits.shortest and shortened in self._known:
                yield shortened
            if len(word) >= limits.shortest_substituted:
                yield from (other for at, other in self._by_shortening.get(shortened, ()) if at == place)

    def _parts(self, word: str) -> list[str]:
        """A compound, cut where a known word begins or ends it. A short rest is an ending, or joins two parts."""
        least = self._limits.shortest_in_compound
        if word in self._known:
            return [word]
        for size in range(len(word) - 1, least - 1, -1):
            if word[:size] in self._known:
                return [word[:size], *self._parts_of_rest(word[size:])]
        # What stands before a known word must be a word too: a shorter prefix often turns the meaning round.
        for size in range(len(word) - least, least - 1, -1):
            if word[-size:] in self._known:
                return [word[:-size], word[-size:]]
        return [word]

    def _parts_of_rest(self, rest: str) -> list[str]:
        least = self._limits.shortest_in_compound
        for size in range(len(rest), least - 1, -1):
            if rest[-size:] in self._known:
                return [*self._parts_of_rest(rest[:-size]), rest[-size:]]
        if len(rest) < least - 1:
            return []
        return [rest]


def _shortenings(word: str) -> Iterator[tuple[int, str]]:
    for place in range(1, len(word)):
        yield place, word[:place] + word[place + 1 :]
