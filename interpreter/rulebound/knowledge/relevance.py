"""How well each of an intent's facts fits a question.

A fact's relevance is the share of the question that its text and `asks` cover. Each feature of the question counts by
how few of the intent's facts have it, so the topic's own name counts for little, and a word that no fact has counts
most: that is how an on-topic question which nothing answers comes out low.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from rulebound.knowledge.text.features import TOKEN_MARK, Analyser, Passage

_STEM_MARK = "~"


@dataclass(frozen=True)
class RelevanceScale:
    """The section `relevance` of a pack's language. `language.schema.json` describes each number."""

    word: float
    character: float
    character_pair: float
    synonym: float
    stem: float
    stem_lengths: tuple[int, ...]
    unknown: float
    saturation: float
    core: float
    context: float
    close: float
    most_by_code: int


@dataclass(frozen=True, slots=True)
class FactWording:
    texts: tuple[str, ...]
    """The fact's text, and its `asks`."""
    reach: float
    """The product of the weights of the edges that lead to it."""


class Coverage:
    def __init__(self, facts: Sequence[FactWording], analyser: Analyser, scale: RelevanceScale) -> None:
        self._scale = scale
        self._language = analyser.language
        weights: dict[str, float] = {}
        mentions: dict[str, Counter[int]] = defaultdict(Counter)
        for column, fact in enumerate(facts):
            for text in map(self._language.normalise, fact.texts):
                tokens = analyser.tokens_in(self._language.units(text))
                for feature, weight in self._features(text, tokens).items():
                    weights[feature] = weight
                    mentions[feature][column] += 1

        self._rows = {feature: row for row, feature in enumerate(weights)}
        self._worth: list[float] = []
        """For each feature, what it adds to the whole of a question."""
        self._covered = np.zeros((len(weights), len(facts)))
        """Features by facts: how much of that worth the fact covers."""
        for feature, row in self._rows.items():
            rarity = math.log1p(len(facts) / len(mentions[feature])) / math.log1p(len(facts))
            worth = rarity * weights[feature]
            self._worth.append(worth)
            for column, count in mentions[feature].items():
                self._covered[row, column] = count / (count + scale.saturation) * facts[column].reach * worth

    def shares(self, passage: Passage) -> list[float]:
        """For each fact, the share of the passage that it covers."""
        scale = self._scale
        rows = []
        known = unknown = 0.0
        for feature, weight in self._features(passage.read, passage.shared).items():
            row = self._rows.get(feature)
            if row is not None:
                rows.append(row)
                known += self._worth[row]
            elif not feature.startswith(_STEM_MARK):  # its word has counted already
                unknown += min(weight, scale.unknown)
        whole = known + unknown
        if whole > scale.core:
            whole = scale.core + (whole - scale.core) * scale.context
        shares: list[float] = (self._covered.take(rows, axis=0).sum(axis=0) / (whole or 1)).tolist()
        return shares

    def _features(self, normalised: str, tokens: Iterable[str]) -> dict[str, float]:
        """What a text says beyond everyday wording, each with its weight. If that is all it has, its words."""
        scale = self._scale
        language = self._language
        found = {TOKEN_MARK + token: scale.synonym for token in tokens}
        for phrase in language.subject_phrases(language.joined(normalised)) or language.units(normalised):
            if language.is_unspaced(phrase):
                for character in phrase:
                    found[character] = scale.character
                for first, second in pairwise(phrase):
                    found[first + second] = scale.character_pair
            elif not language.is_serial(phrase):
                found[phrase] = scale.word
                for stem in self._stems(phrase):
                    found[_STEM_MARK + stem] = scale.stem
        return found

    def _stems(self, word: str) -> list[str]:
        lengths = self._scale.stem_lengths
        if self._language.is_number(word) or all(len(word) < length for length in lengths):
            return []
        return [word[:length] for length in lengths]
