"""How a knowledge pack reads text: its `language.yaml`, laid over the defaults of its format, and ready for use."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeVar

from rulebound.core.documents.digests import digest_of
from rulebound.core.text.character_table import CharacterTable
from rulebound.core.text.settings import Settings, any_of, defaults_text, settings_for
from rulebound.core.text.spelling import Spelling, spelling_for, starter_spelling
from rulebound.knowledge.text.shapes import (
    FeatureShapes,
    LogShapes,
    MisspellingShapes,
    NegationShapes,
    QuestionShapes,
    Shapes,
    WordShapes,
    record_of,
)

_PACKAGE = "rulebound.knowledge.text"
Record = TypeVar("Record")


class WordList:
    """Words to leave out of a text. Those of a script without spaces are cut out of the running text."""

    def __init__(self, language: "Language", words: Iterable[str], kept: Iterable[str]) -> None:
        self._kept = frozenset(language.folded(language.normalise(word)) for word in kept)
        self._dropped = frozenset(language.folded(language.normalise(word)) for word in words) - self._kept
        self._unspaced = any_of(filter(language.is_unspaced, self._dropped | self._kept))
        self._language = language

    def __contains__(self, word: str) -> bool:
        return word in self._dropped

    def others(self, normalised: str) -> list[str]:
        """The words, and the runs of unspaced script, that are left."""
        text = self._unspaced.sub(lambda match: self._kept_or_gap(match[0]), self._language.folded(normalised))
        return [phrase for phrase in self._language.words.phrase.findall(text) if phrase not in self._dropped]

    def _kept_or_gap(self, word: str) -> str:
        if word in self._kept:
            return word
        return " "


class Language:
    """Text is cut into units: a word or identifier, or one character of a script written without spaces.

    Threads may share one.
    """

    def __init__(self, spelling: Spelling, settings: Settings) -> None:
        self.spelling = spelling
        self.settings = settings
        shapes = Shapes(settings)
        self.words = WordShapes.read(shapes)
        self.features = FeatureShapes.read(shapes)
        self.misspellings = MisspellingShapes.read(shapes)
        self.logs = LogShapes.read(shapes)
        self.negation = shapes.record("negation", NegationShapes)
        self.questions = shapes.record("questions", QuestionShapes)
        self._plain_letters = CharacterTable(self._plain_letter)
        everyday = settings["words"]["everyday"]
        kept = settings["words"]["keep"]
        self._everyday = WordList(self, everyday, kept)
        self.vague = WordList(self, [*everyday, *settings["logs"]["vague"]], kept)
        """The words that name no subject beside a pasted log."""

    def record(self, section: str, kind: type[Record]) -> Record:
        """A section of plain values, as the dataclass whose fields are its keys."""
        return record_of(kind, self.settings[section])

    def normalise(self, text: str) -> str:
        return self.spelling.normalise(text)

    def joined(self, normalised: str) -> str:
        """Without the marks that only join the parts of an identifier."""
        return self.words.joiners.sub("", normalised)

    def folded(self, normalised: str) -> str:
        """Without the accents that people leave out, and with one form of each letter and digit."""
        if normalised.isascii():
            return normalised
        decomposed = unicodedata.normalize("NFD", normalised)
        bare, dropped = self.words.optional_marks.subn("", decomposed)
        if dropped:
            normalised = unicodedata.normalize("NFC", bare)
        return normalised.translate(self._plain_letters)

    def units(self, normalised: str) -> list[str]:
        return self.words.unit.findall(self.folded(self.joined(normalised)))

    def accented_words(self, normalised: str) -> list[str]:
        """The words that `folded` changes, as they were written."""
        if self.folded(normalised) == normalised:
            return []
        return [word for word in self.words.unit.findall(self.joined(normalised)) if self.folded(word) != word]

    def term_key(self, term: str) -> str:
        """What two spellings of one term have in common. Empty when the term has no unit."""
        return "".join(self.units(self.normalise(term)))

    def subject_phrases(self, normalised: str) -> list[str]:
        """The words, and the runs of unspaced script, that are left when everyday wording is taken out."""
        return self._everyday.others(normalised)

    def is_everyday(self, word: str) -> bool:
        """Whether a word, as `units` gives it, names no subject."""
        return word in self._everyday

    def is_unspaced(self, text: str) -> bool:
        """Whether a text starts in a script without spaces."""
        return self.words.unspaced.match(text) is not None

    def is_number(self, word: str) -> bool:
        """Such as 404, 1.2 or 10+, whose digits say nothing apart."""
        return word.replace(".", "").replace(",", "").rstrip("+").isdigit()

    def is_serial(self, word: str) -> bool:
        """Whether a word is an id, a hash or encoded data, which no other text will share."""
        if len(word) <= self.words.longest_plain:
            return False
        return len(word) > self.words.longest or self.words.serial.search(word) is not None

    def is_overlapping(self, feature: str) -> bool:
        """Whether a feature is part of a word, or a pair of characters: several of those tell of one word."""
        if "-" in (feature[0], feature[-1]):
            return True
        return len(feature) == 2 and self.features.paired.match(feature) is not None

    def features_digest(self) -> str | None:
        """A digest of what gives fitted weights their meaning. None for format 1, whose locks have none."""
        if self._feature_settings() == default_language(1)._feature_settings():
            return None
        return digest_of(self._feature_settings())

    def _plain_letter(self, character: str) -> str:
        if self.words.plain_digits and character.isdecimal():
            return str(unicodedata.decimal(character))
        return self.words.same_letters.get(character, character)

    def _feature_settings(self) -> list[object]:
        words = self.words
        expressions = [words.unit, words.joiners, words.serial, words.optional_marks, self.features.paired]
        return [
            self.spelling.settings["characters"],
            self.settings["features"],
            [expression.pattern for expression in expressions],
            [words.longest_plain, words.longest, words.same_letters, words.plain_digits],
        ]


def language_for(pack_format: int, overrides: Settings) -> Language:
    """`overrides` is a `language.yaml` that has passed its schema. Raises `SettingError`."""
    settings = settings_for(_PACKAGE, pack_format, overrides)
    return _shared(spelling_for(pack_format, overrides), json.dumps(settings))


@cache
def default_language(pack_format: int) -> Language:
    return language_for(pack_format, {})


def starter_language(pack_format: int) -> str:
    """The `language.yaml` of a new knowledge pack, which states every setting with a comment for its owner."""
    return starter_spelling(pack_format) + "\n" + defaults_text(_PACKAGE, pack_format)


@lru_cache(maxsize=64)
def _shared(spelling: Spelling, settings: str) -> Language:
    return Language(spelling, json.loads(settings))
