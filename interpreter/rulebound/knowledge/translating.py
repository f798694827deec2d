"""Texts per language, and which language a question is answered in.

No list of languages is built in. A word tells of the language whose texts in the pack use it most, and a word that
none has tells a little of the languages written in its script.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from rulebound.knowledge.model import Fact, Intent, Knowledge, Source

OWN = ""
"""The language of the texts that are no translation."""

Translatable = TypeVar("Translatable", Fact, Intent, Source)


@dataclass(frozen=True)
class ReplySettings:
    """The section `replies` of a pack's language."""

    spoken: tuple[str, ...]
    spoken_weight: float
    character_weight: float
    unknown_weight: float
    shared: float


@dataclass(frozen=True)
class _Clue:
    """Which languages a word tells of, and how much."""

    languages: list[str]
    weight: float


def translated(record: Translatable, language: str) -> Translatable:
    """The record with its texts in a language, as far as it has them."""
    texts = record.translations.get(language)
    if not texts:
        return record
    return replace(record, **texts)  # type: ignore[arg-type]


def languages_of(knowledge: Knowledge) -> list[str]:
    """Those that anything in the pack is translated into."""
    found = set(knowledge.translated_messages)
    for record in _records(knowledge):
        found.update(record.translations)
    return sorted(found)


class LanguageChooser:
    """Threads may share one."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._language = knowledge.language
        self._settings = knowledge.language.record("replies", ReplySettings)
        self._spoken = {unit for word in self._settings.spoken for unit in self._units(word)}
        self._words: dict[str, Counter[str]] = {}
        self._scripts: dict[str, str] = {}
        for name in (OWN, *languages_of(knowledge)):
            counts = Counter(self._units(" ".join(_texts_in(knowledge, name))))
            self._words[name] = counts
            self._scripts[name] = _commonest_script(counts)
        self._clue_of = lru_cache(maxsize=1 << 14)(self._clue)

    def choose(self, text: str) -> str:
        return self.choose_by_units(self._units(text))

    def choose_by_units(self, units: list[str]) -> str:
        """The pack's own language, unless more of the text tells of another."""
        scores = dict.fromkeys(self._words, 0.0)
        for unit in units:
            clue = self._clue_of(unit)
            for name in clue.languages:
                scores[name] += clue.weight
        return max(scores, key=scores.__getitem__)

    def _clue(self, unit: str) -> _Clue:
        every = list(self._words)
        speakers = self._users_of(unit)
        if unit in self._spoken:
            # A pack's texts quote foreign words, and seldom say “my” or “why”.
            speakers = self._in_script(unit, speakers) or self._in_script(unit, every)
        if not unit.isalpha() or speakers == every:
            return _Clue([], 0.0)
        if speakers:
            return _Clue(speakers, self._weight(unit))
        return _Clue(self._in_script(unit, every), self._weight(unit) * self._settings.unknown_weight)

    def _users_of(self, unit: str) -> list[str]:
        """A name or a code is about as common in a translation as in its original, and a plain word is not."""
        least = self._settings.shared * max(words[unit] for words in self._words.values())
        return [name for name, words in self._words.items() if words[unit] > least]

    def _weight(self, unit: str) -> float:
        if unit in self._spoken:
            return self._settings.spoken_weight
        if self._language.is_unspaced(unit):
            return self._settings.character_weight
        return 1.0

    def _in_script(self, unit: str, names: list[str]) -> list[str]:
        return [name for name in names if self._scripts[name] == _script(unit)]

    def _units(self, text: str) -> list[str]:
        return self._language.units(self._language.normalise(text))


def _records(knowledge: Knowledge) -> list[Fact | Intent | Source]:
    return [*knowledge.intents.values(), *knowledge.graph.nodes.values(), *knowledge.graph.sources.values()]


def _texts_in(knowledge: Knowledge, language: str) -> Iterator[str]:
    """Examples and `asks` are left out: they come in every language, and do not say which."""
    if language != OWN:
        for record in _records(knowledge):
            yield from record.translations.get(language, {}).values()
        return
    for intent in knowledge.intents.values():
        yield from (intent.label, intent.query)
    for fact in knowledge.graph.nodes.values():
        yield from (fact.text, fact.note, fact.question)


def _script(unit: str) -> str:
    return unicodedata.name(unit[0], "").partition(" ")[0]


def _commonest_script(counts: Counter[str]) -> str:
    scripts: Counter[str] = Counter()
    for unit, count in counts.items():
        if unit.isalpha():
            scripts[_script(unit)] += count
    return max(scripts, key=scripts.__getitem__, default="")
