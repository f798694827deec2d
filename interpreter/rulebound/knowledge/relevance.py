"""How well each of an intent's facts fits a question.

A fact's relevance is the share of the question that its text and `asks` cover. Each feature of the question counts by
how few of the intent's facts have it, so the topic's own name counts for little, and a word that no fact has counts
most: that is how an on-topic question which nothing answers comes out low. To that comes its likeness: the cosine
between the question and the sum of the fact's texts, which tells what a fact is about from what it only mentions.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.text.features import TOKEN_MARK, Analyser, Passage

_STEM_MARK = "~"

Gist = dict[str, float]
"""What a text says beyond everyday wording, as features with their weights. If that is all it has, its words."""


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
    likeness: float
    unknown_rarity: float
    code: float
    called_for: float
    linked: float
    least_new: float
    unanswered: float
    no_fact: float
    sharpness: float


@dataclass(frozen=True, slots=True)
class FactWording:
    texts: tuple[str, ...]
    """The fact's text, and then the questions that it answers."""
    reach: float
    """The product of the weights of the edges that lead to it."""


class GistReader:
    """Threads may share one."""

    def __init__(self, analyser: Analyser, scale: RelevanceScale) -> None:
        self._analyser = analyser
        self._language = analyser.language
        self._scale = scale
        self._of_word = lru_cache(maxsize=1 << 14)(self._word_and_stems)

    def of_passage(self, passage: Passage) -> Gist:
        return self._gist(passage.read, passage.shared)

    def of_text(self, text: str) -> Gist:
        normalised = self._language.normalise(text)
        return self._gist(normalised, self._analyser.tokens_in(self._language.units(normalised)))

    def _gist(self, normalised: str, tokens: Iterable[str]) -> Gist:
        scale = self._scale
        language = self._language
        found = {TOKEN_MARK + token: scale.synonym for token in tokens}
        for phrase in language.subject_phrases(language.joined(normalised)) or language.units(normalised):
            if language.is_unspaced(phrase):
                for character in phrase:
                    found[character] = scale.character
                for first, second in pairwise(phrase):
                    found[first + second] = scale.character_pair
            else:
                found |= self._of_word(phrase)
        return found

    def _word_and_stems(self, word: str) -> Gist:
        if self._language.is_serial(word):
            return {}
        lengths = self._scale.stem_lengths
        found = {word: self._scale.word}
        if not self._language.is_number(word) and any(len(word) >= length for length in lengths):
            found |= {_STEM_MARK + word[:length]: self._scale.stem for length in lengths}
        return found


class Coverage:
    def __init__(self, facts: Sequence[FactWording], reader: GistReader, scale: RelevanceScale) -> None:
        self._scale = scale
        weights: dict[str, float] = {}
        mentions: dict[str, Counter[int]] = defaultdict(Counter)
        texts = [[reader.of_text(text) for text in fact.texts] for fact in facts]
        for column, of_fact in enumerate(texts):
            for features in of_fact:
                weights |= features
                for feature in features:
                    mentions[feature][column] += 1
        self._said = [of_fact[0] for of_fact in texts]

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

        total = sum(map(len, texts))
        self._lengths = np.array(
            [math.sqrt(weights[feature]) * math.log1p(total / mentions[feature].total()) for feature in self._rows]
        )
        """For each feature, its length in the vector of a text."""
        self._centres = np.zeros_like(self._covered)
        for column, of_fact in enumerate(texts):
            self._centres[:, column] = self._centre(of_fact) * facts[column].reach

    def share_that_is_new(self, fact: int, gists: Iterable[Gist]) -> float:
        """How much of a fact's text is not in these already."""
        new = dict(self._said[fact])
        for gist in gists:
            for feature in gist:
                new.pop(feature, None)
        return sum(new.values()) / (sum(self._said[fact].values()) or 1)

    def shares(self, gist: Gist) -> list[float]:
        """For each fact, the share of the gist that it covers, with its likeness."""
        scale = self._scale
        rows = []
        known = unknown = unknown_square = 0.0
        for feature, weight in gist.items():
            row = self._rows.get(feature)
            if row is not None:
                rows.append(row)
                known += self._worth[row]
                continue
            unknown_square += weight * scale.unknown_rarity**2
            if not feature.startswith(_STEM_MARK):  # its word has counted already
                unknown += min(weight, scale.unknown)
        whole = known + unknown
        if whole > scale.core:
            whole = scale.core + (whole - scale.core) * scale.context
        covered = self._covered.take(rows, axis=0).sum(axis=0) / (whole or 1)
        vector = self._lengths.take(rows)
        length = math.sqrt(vector @ vector + unknown_square)
        likeness = vector @ self._centres.take(rows, axis=0) / (length or 1)
        shares: list[float] = (covered + scale.likeness * likeness).tolist()
        return shares

    def _centre(self, texts: Iterable[Iterable[str]]) -> NDArray[np.float64]:
        """The direction of some texts together, in which each counts the same."""
        centre = np.zeros(len(self._rows))
        for features in texts:
            rows = [self._rows[feature] for feature in features]
            vector = self._lengths.take(rows)
            centre[rows] += vector / math.sqrt(vector @ vector or 1)
        return centre / math.sqrt(centre @ centre or 1)
