"""Scores every intent for one passage.

An intent's fitted score is the sum of its weights for the text's features, over the square root of their number,
times the fourth root of its support: the share of those features that speak for it. To that comes the whole weight
of each keyword and remembered token in the text. The less support the best intent has, the likelier it is that the
text is out of scope.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.routing.keywords import Hit
from rulebound.knowledge.routing.postings import FoundWeights, Postings
from rulebound.knowledge.routing.settings import RoutingSettings
from rulebound.knowledge.text.features import Passage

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
    def __init__(self, postings: Postings, intent_count: int, settings: RoutingSettings) -> None:
        self._postings = postings
        self._intent_count = intent_count
        self._settings = settings

    def score(self, passage: Passage, hits: list[Hit]) -> Scored:
        found = self._postings.find(passage.features)
        size = max(len(passage.features), 1)
        support = np.bincount(found.intents, found.hundredths > 0, self._intent_count) / size
        scales = support**0.25 / (100 * math.sqrt(size))
        scores = np.bincount(found.intents, found.hundredths, self._intent_count) * scales
        for hit in hits:
            scores[hit.intent] += hit.thousandths / 1000

        candidates = self._settings.candidates
        has_evidence = bool(hits) or found.intents.size > 0
        if not self._postings or not has_evidence:
            # With nothing fitted, an intent that no term speaks for is no rival, however many of them there are.
            scores[scores < _ROUNDS_TO_ZERO] = -np.inf
            candidates = min(candidates, int(np.count_nonzero(scores[:OUTSIDE] > 0)))
        best = (-scores[:OUTSIDE]).argsort(kind="stable")[:candidates].tolist()
        if best and self._postings:
            scores[OUTSIDE] += self._doubt(best[0], support.item(best[0]), hits)
        return Scored(passage, found, hits, scales, scores, self._probabilities(scores), best)

    def _doubt(self, intent: int, support: float, hits: list[Hit]) -> float:
        """A keyword or a remembered token vouches for words that the examples do not know."""
        doubt = self._settings.doubt_logit * max(1 - support / self._settings.full_support, 0)
        vouched = sum(hit.thousandths for hit in hits if hit.intent == intent) / 1000
        return max(doubt - max(vouched, 0), 0)

    def _probabilities(self, scores: NDArray[np.float64]) -> list[float]:
        peak = max(scores.max(), self._settings.none_logit)  # subtracted, so that no exponential overflows
        odds = np.exp(scores - peak)
        odds[OUTSIDE] += math.exp(self._settings.none_logit - peak)
        probabilities: list[float] = (odds / odds.sum()).tolist()
        return probabilities
