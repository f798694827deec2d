"""Scores every intent for one passage.

An intent's fitted score is the sum of its weights for the text's features, over the square root of their number,
times a root of its support: the share of the text's substance that speaks for it. The scores are scaled
down together if the best is above a ceiling. To them comes the whole weight of each keyword and remembered token in the
text. Out of scope starts at a bar that the best intent must clear, and gains when that intent has little support.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.routing.keywords import Hit
from rulebound.knowledge.routing.postings import FoundWeights, Postings
from rulebound.knowledge.routing.settings import RoutingSettings
from rulebound.knowledge.routing.substance import Substance
from rulebound.knowledge.routing.weights import Scale
from rulebound.knowledge.text.features import Passage
from rulebound.knowledge.text.language import Language

OUTSIDE = -1
"""The index of `oos`, which comes after the real intents."""
_ROUNDS_TO_ZERO = 0.0005


@dataclass(frozen=True, slots=True)
class Scored:
    """The arrays have a number for each intent."""

    passage: Passage
    weights: FoundWeights
    hits: list[Hit]
    scales: NDArray[np.float64]
    """From a weight in hundredths to its part of the score."""
    scores: NDArray[np.float64]
    probabilities: list[float]
    """That of `oos` includes "none of these"."""
    best: list[int]
    """The indexes of the leading real intents. Empty when nothing matched."""

    @property
    def confidence(self) -> float:
        if not self.best:
            return 0.0
        return self.probabilities[self.best[0]]


class Scorer:
    def __init__(
        self, postings: Postings, scale: Scale, intent_count: int, settings: RoutingSettings, language: Language
    ) -> None:
        self._postings = postings
        self._scale = scale
        self._intent_count = intent_count
        self._settings = settings
        self._substance = Substance(scale, language)

    def score(self, passage: Passage, hits: list[Hit]) -> Scored:
        found = self._postings.find(passage.features)
        size = max(len(passage.features), 1)
        substance = self._substance.of(passage)
        in_favour = np.bincount(found.intents, substance.repeat(found.counts) * found.supports, self._intent_count)
        support = in_favour / (substance.sum() + self._scale.unsaid or 1)
        scales = support**self._scale.damping / (100 * math.sqrt(size))
        scores = np.bincount(found.intents, found.hundredths, self._intent_count) * scales
        peak = scores.max()
        if 0 < self._scale.ceiling < peak:
            # However well a text matches an example, a keyword or a correction must still be able to outweigh it.
            scales *= self._scale.ceiling / peak
            scores *= self._scale.ceiling / peak
        for hit in hits:
            scores[hit.intent] += hit.thousandths / 1000

        candidates = self._settings.candidates
        has_evidence = bool(hits) or found.intents.size > 0
        if not self._postings or not has_evidence:
            # With nothing fitted, an intent that no term speaks for is no rival, however many of them there are.
            scores[scores < _ROUNDS_TO_ZERO] = -np.inf
            candidates = min(candidates, int(np.count_nonzero(scores[:OUTSIDE] > 0)))
        best = (-scores[:OUTSIDE]).argsort(kind="stable")[:candidates].tolist()
        trust = 1.0
        if best and self._postings:
            # A keyword or a remembered token vouches for words that the examples do not know.
            vouched = max(sum(hit.thousandths for hit in hits if hit.intent == best[0]) / 1000, 0)
            doubt = self._doubt(support.item(best[0]), in_favour.item(best[0]))
            scores[OUTSIDE] += max(self._scale.bar + self._scale.doubt * doubt - vouched, 0)
            trust = math.exp(-self._scale.caution * max(doubt - vouched, 0))
        return Scored(passage, found, hits, scales, scores, self._probabilities(scores, trust), best)

    def _doubt(self, support: float, words_in_favour: float) -> float:
        """How likely it is that the words which do not speak for the best intent are the subject.

        Beside one known word they may well be: "I forgot my umbrella". Beside several, they are more likely a detail.
        """
        unexplained = max(1 - support**self._scale.strictness / self._settings.full_support, 0)
        thinness = max(1 - (words_in_favour * self._scale.reassurance) ** 2, 0)
        return float(self._settings.doubt_logit * unexplained * thinness)

    def _probabilities(self, scores: NDArray[np.float64], trust: float) -> list[float]:
        """The scores share out `trust`, and the rest goes to out of scope, however high they are."""
        peak = max(scores.max(), self._settings.none_logit)  # subtracted, so that no exponential overflows
        odds = np.exp(scores - peak)
        odds[OUTSIDE] += math.exp(self._settings.none_logit - peak)
        shares = odds / odds.sum() * trust
        shares[OUTSIDE] += 1 - trust
        probabilities: list[float] = shares.tolist()
        return probabilities
