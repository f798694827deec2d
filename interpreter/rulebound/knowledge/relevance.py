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

from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text.features import TOKEN_MARK, Analyser, Passage, is_serial
from rulebound.knowledge.text.pasted_logs import subject_phrases
from rulebound.knowledge.text.terms import is_unspaced, units

_STEM_MARK = "~"


@dataclass(frozen=True)
class RelevanceScale:
    """The numbers that retrieval decides by. The first five are the weights of the kinds of feature."""

    word: float = 2.5
    """As much as two characters and their pair."""
    character: float = 1.0
    """Of a script without spaces."""
    character_pair: float = 0.6
    synonym: float = 1.0
    stem: float = 0.5
    stem_lengths: tuple[int, ...] = (4, 5)
    """A stem is so many of a word's first letters."""
    unknown: float = 1.0
    """The most that a feature weighs when no fact has it: such words are often only names of the asker's tools."""
    saturation: float = 0.25
    """At 0.25, one mention of a feature gives 0.8 of its weight, and four give 0.94."""
    core: float = 12.0
    """About the weight of one plain question."""
    context: float = 0.35
    """How much counts of what a question has beyond `core`, which is mostly its asker's circumstances."""
    close: float = 0.8
    """A further fact must be this near to the best, or answers grow long."""
    most_by_code: int = 2
    """How many facts an answer gives for their error codes."""


@dataclass(frozen=True, slots=True)
class FactWording:
    texts: tuple[str, ...]
    """The fact's text, and its `asks`."""
    reach: float
    """The product of the weights of the edges that lead to it."""


class Coverage:
    def __init__(self, facts: Sequence[FactWording], analyser: Analyser, scale: RelevanceScale) -> None:
        self._scale = scale
        weights: dict[str, float] = {}
        mentions: dict[str, Counter[int]] = defaultdict(Counter)
        for column, fact in enumerate(facts):
            for text in map(normalise, fact.texts):
                for feature, weight in self._features(text, analyser.tokens_in(units(text))).items():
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
        for feature, weight in self._features(passage.text, passage.shared).items():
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
        found = {TOKEN_MARK + token: scale.synonym for token in tokens}
        for phrase in subject_phrases(normalised.replace("_", "")) or units(normalised):
            if is_unspaced(phrase):
                for character in phrase:
                    found[character] = scale.character
                for first, second in pairwise(phrase):
                    found[first + second] = scale.character_pair
            elif not is_serial(phrase):
                found[phrase] = scale.word
                for stem in self._stems(phrase):
                    found[_STEM_MARK + stem] = scale.stem
        return found

    def _stems(self, word: str) -> list[str]:
        lengths = self._scale.stem_lengths
        if word.isdigit() or all(len(word) < length for length in lengths):
            return []
        return [word[:length] for length in lengths]
