"""Ranks intents on fitted weights, keywords and memory, and shows the evidence for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.knowledge.routing.evidence import explain, rounded
from rulebound.knowledge.routing.keywords import Hit, Keywords, Terms
from rulebound.knowledge.routing.postings import Postings
from rulebound.knowledge.routing.remembering import telling_terms
from rulebound.knowledge.routing.scoring import OUTSIDE, Scored, Scorer
from rulebound.knowledge.routing.settings import RoutingSettings
from rulebound.knowledge.routing.weights import OUT_OF_SCOPE, Weights
from rulebound.knowledge.text.features import Analyser, Analysis, Passage

__all__ = ["Ranking", "Router", "RoutingSettings"]


@dataclass(frozen=True, slots=True)
class Ranking:
    intent: str | None
    """The best real intent. None when nothing matched."""
    confidence: float
    margin: float
    out_of_scope: float
    """The probability of `oos` and of "none of these" together."""
    ranked: list[dict[str, Any]]
    _indexes: Mapping[str, int]
    _probabilities: list[float]

    def probability(self, intent: str) -> float:
        if intent not in self._indexes:
            return 0.0
        return rounded(self._probabilities[self._indexes[intent]])


class Router:
    """Threads may share one."""

    def __init__(
        self,
        intents: Sequence[str],
        keywords: Terms,
        weights: Weights | None,
        analyser: Analyser,
        settings: RoutingSettings,
    ) -> None:
        self._intents = [*sorted(set(intents) - {OUT_OF_SCOPE}), OUT_OF_SCOPE]
        self._indexes = {intent: index for index, intent in enumerate(self._intents)}
        self._analyser = analyser
        self._settings = settings
        weights = weights or Weights({}, {})
        self._postings = Postings(weights, self._intents)
        self._keywords = Keywords(keywords, self._indexes, analyser.language)
        self._scorer = Scorer(self._postings, weights.scale, len(self._intents), settings, analyser.language)

    def rank(self, analysis: Analysis, memory: Terms) -> Ranking:
        main = analysis.main
        remembered = self._keywords.remembered_in(main.expanded, memory)
        if main.text == analysis.normalised:
            scored = self._score(main, remembered)
        else:
            scored = self._score_beside_log(analysis, memory, remembered)
        return self._ranking(scored)

    def terms_to_remember(self, analysis: Analysis, intent: str, limit: int) -> list[str]:
        """Terms of the question that can move it to `intent`, those least likely to move other questions first."""
        index = self._indexes.get(intent)
        terms = telling_terms(analysis, index, self._postings, self._settings, self._analyser.language)
        return terms[: max(limit, 0)]

    def _score(self, passage: Passage, more: list[Hit]) -> Scored:
        return self._scorer.score(passage, self._keywords.found_in(passage.expanded) + more)

    def _score_beside_log(self, analysis: Analysis, memory: Terms, remembered: list[Hit]) -> Scored:
        """The question, unless it says too little and an error in its log says more."""
        everywhere = self._keywords.found_in(self._analyser.expand(analysis.units))
        overriding = [hit for hit in everywhere if hit.thousandths >= self._settings.override_weight * 1000]
        if not self._postings and self._keywords.found_in(analysis.main.expanded):
            # With keywords alone, every keyword is heavy: those of the question must not be outvoted by the log's.
            question = self._score_once(analysis.main, remembered)
        else:
            question = self._score_once(analysis.main, remembered + overriding)

        is_vague = not analysis.has_question or question.confidence < self._settings.vague_confidence
        if not is_vague and not analysis.announces_fault:
            return question
        contenders = [question]
        for passage in analysis.faults:
            remembered_here = self._keywords.remembered_in(passage.expanded, memory)
            fault = self._score_once(passage, overriding + remembered + remembered_here)
            # The error that a question announces may choose among the question's own candidates, and no further.
            if is_vague or (fault.best and fault.best[0] in question.best):
                contenders.append(fault)
        return max(contenders, key=lambda scored: scored.confidence)

    def _score_once(self, passage: Passage, more: list[Hit]) -> Scored:
        """A term that is both in the passage and elsewhere in the text counts once."""
        hits = self._keywords.found_in(passage.expanded) + more
        return self._scorer.score(passage, list(dict.fromkeys(hits)))

    def _ranking(self, scored: Scored) -> Ranking:
        out_of_scope = rounded(scored.probabilities[OUTSIDE])
        if not scored.best:
            return Ranking(None, 0.0, 0.0, out_of_scope, [], self._indexes, scored.probabilities)
        ranked = explain(scored, self._intents)
        confidence = ranked[0]["probability"]
        margin = confidence
        if len(ranked) > 1:
            margin = rounded(confidence - ranked[1]["probability"])
        intent = ranked[0]["intent"]
        return Ranking(intent, confidence, margin, out_of_scope, ranked, self._indexes, scored.probabilities)
