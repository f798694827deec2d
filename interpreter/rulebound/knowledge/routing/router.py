"""Ranks intents on fitted weights, keywords and memory, and shows the evidence for each.

An intent's fitted score is the sum of its weights for the text's features, over the square root of their number,
times the fourth root of its support: the share of those features that speak for it. To that comes the whole weight
of each keyword and remembered token in the text. Scores are reported in thousandths, so that the evidence adds up
exactly. The less support the best intent has, the likelier it is that the text is out of scope.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulebound.core.text.normalise import normalise
from rulebound.knowledge.routing.attribution import weights_by_word
from rulebound.knowledge.routing.postings import Postings
from rulebound.knowledge.routing.weights import Weights
from rulebound.knowledge.text.features import Analyser, Analysis, Passage, is_serial
from rulebound.knowledge.text.pasted_logs import subject_phrases
from rulebound.knowledge.text.terms import TermFinder, is_unspaced, term_key

Terms = Mapping[str, Mapping[str, float]]
"""Per intent: term to weight."""

_OUT_OF_SCOPE = "oos"
_LISTED_FITTED = (3, 2, 1, 1, 1)  # words of evidence, by rank
_UNLIKELY = 0.01  # below this probability, intents after the second list no fitted words
_RANKED, _LISTED = len(_LISTED_FITTED), 5


@dataclass(frozen=True)
class RoutingSettings:
    none_logit: float = 1.0
    """The score of "none of these". Raise it to lower the confidence of questions with little evidence."""
    doubt_logit: float = 6.0
    """What out of scope gains when nothing in the question speaks for the best intent."""
    full_support: float = 0.65
    """The share of the question that must speak for the best intent before that gain is gone."""
    vague_confidence: float = 0.3
    """Below this confidence, a question that points at a pasted log ("what is this?") routes by the log's error."""
    override_weight: float = 5.0
    """A keyword of at least this weight counts even inside a pasted log. Lighter ones count only in the question."""


@dataclass(frozen=True, slots=True)
class Ranking:
    intent: str | None
    """The best real intent. None when nothing matched."""
    confidence: float
    margin: float
    out_of_scope: float
    """The probability of `oos` and of "none of these" together."""
    ranked: list[dict[str, Any]]
    _places: Mapping[str, int]
    _odds: list[float]
    _total: float

    def probability(self, intent: str) -> float:
        return _rounded(self._odds[self._places[intent]] / self._total) if intent in self._places else 0.0


class _Hit(NamedTuple):
    """A keyword or a remembered token. `place` is its intent's index."""

    place: int
    token: str
    thousandths: int
    origin: str


class _Scored(NamedTuple):
    passage: Passage
    rows: list[bytes]
    places: NDArray[np.intp]
    weights: NDArray[np.float64]
    scales: NDArray[np.float64]
    """Per intent, from a weight in hundredths to its part of the score."""
    hits: list[_Hit]
    scores: NDArray[np.float64]
    odds: list[float]
    total: float
    best: list[int]

    @property
    def confidence(self) -> float:
        return self.odds[self.best[0]] / self.total if self.best else 0.0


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
        self._intents = [*sorted(set(intents) - {_OUT_OF_SCOPE}), _OUT_OF_SCOPE]
        self._places = {intent: place for place, intent in enumerate(self._intents)}
        self._analyser, self._settings = analyser, settings
        self._tables = [weights.intents.get(intent, {}) if weights else {} for intent in self._intents]
        self._postings, self._is_fitted = Postings(self._tables), any(self._tables)
        self._keywords: dict[str, list[_Hit]] = {}
        for intent, place in self._places.items():
            for term, weight in sorted(keywords.get(intent, {}).items()):
                key, shown = _spellings(term)
                self._keywords.setdefault(key, []).append(_Hit(place, shown, round(weight * 1000), "keyword"))
        self._finder = TermFinder(self._keywords)

    def rank(self, analysis: Analysis, memory: Terms) -> Ranking:
        scored = self._choose(analysis, memory)
        ranked = self._explain(scored) if scored.best else []
        intent, first = (ranked[0]["intent"], ranked[0]["probability"]) if ranked else (None, 0.0)
        margin = _rounded(first - ranked[1]["probability"]) if len(ranked) > 1 else first
        out_of_scope = _rounded(scored.odds[-1] / scored.total)
        return Ranking(intent, first, margin, out_of_scope, ranked, self._places, scored.odds, scored.total)

    def terms_to_remember(self, analysis: Analysis, intent: str, limit: int) -> list[str]:
        """Terms of the question that can move it to `intent`, those least likely to move other questions first."""
        phrases = subject_phrases(analysis.main.text)
        terms = [term for phrase in phrases for term in self._terms(phrase)]
        if not terms and any(map(is_unspaced, phrases)):
            # One character alone would match too much, so it keeps its neighbours.
            pairs = (f for f in analysis.features if len(f) == 2 and is_unspaced(f))
            terms = [pair for pair in pairs if pair[0] in phrases or pair[1] in phrases]

        def pull_elsewhere(term: str) -> int:
            fitted = self._fitted(term_key(term))
            return sum(fitted.values()) - 2 * fitted.get(self._places.get(intent, -1), 0)

        return sorted(dict.fromkeys(terms), key=pull_elsewhere)[: max(limit, 0)]

    def _terms(self, phrase: str) -> list[str]:
        key = phrase.replace("_", "")
        if len(key) < 2 or is_serial(key) or (key.isdigit() and not 3 <= len(key) <= 6):
            return []
        if len(phrase) <= 3 or not is_unspaced(phrase):
            return [phrase]
        # With no segmenter, the pairs that the examples know best stand in for words.
        starts = sorted(range(len(phrase) - 1), key=lambda at: -sum(self._fitted(phrase[at : at + 2]).values()))
        taken: set[int] = set()
        for start in starts:
            if not {start - 1, start + 1} & taken:
                taken.add(start)
        return [phrase[start : start + 2] for start in sorted(taken)]

    def _fitted(self, feature: str) -> dict[int, int]:
        """The positive weights of a feature, by the intent's index."""
        weights = enumerate(table.get(feature, 0) for table in self._tables)
        return {place: round(weight * 100) for place, weight in weights if weight > 0}

    def _choose(self, analysis: Analysis, memory: Terms) -> _Scored:
        """The question, unless it says too little and an error in its log says more."""
        main = analysis.main
        remembered = self._remembered(main.expanded, memory)
        if main.text == analysis.normalised:
            return self._score(main, self._keywords_in(main.expanded) + remembered)
        least = self._settings.override_weight * 1000
        overriding = [
            hit for hit in self._keywords_in(self._analyser.expand(analysis.units)) if hit.thousandths >= least
        ]

        def score(passage: Passage, *more: _Hit) -> _Scored:
            return self._score(passage, list(dict.fromkeys((*self._keywords_in(passage.expanded), *more))))

        # With keywords alone, every keyword is heavy: those of the question must not be outvoted by the log's.
        heavy = overriding if self._is_fitted or not self._keywords_in(main.expanded) else []
        question = score(main, *remembered, *heavy)
        is_vague = not analysis.has_question or question.confidence < self._settings.vague_confidence
        if not is_vague and not analysis.announces_fault:
            return question
        faults = [score(f, *overriding, *remembered, *self._remembered(f.expanded, memory)) for f in analysis.faults]
        if not is_vague:
            # The error that a question announces may choose among the question's own candidates, and no further.
            faults = [fault for fault in faults if fault.best and fault.best[0] in question.best]
        return max((question, *faults), key=lambda scored: scored.confidence)

    def _keywords_in(self, text_units: list[str]) -> list[_Hit]:
        return [hit for key in self._finder.find(text_units) for hit in self._keywords[key]]

    def _remembered(self, text_units: list[str], memory: Terms) -> list[_Hit]:
        if not memory:
            return []
        # Memory changes from run to run, so only the tokens whose letters occur at all are worth indexing.
        letters = "".join(text_units)
        likely = {
            (key, self._places[intent]): _Hit(self._places[intent], shown, round(weight * 1000), "memory")
            for intent in memory.keys() & self._places.keys()
            for key, shown, weight in sorted(_occurring(memory[intent], letters))
        }
        found = set(TermFinder(key for key, _ in likely).find(text_units)) if likely else ()
        return sorted(hit for (key, _), hit in likely.items() if key in found)

    def _score(self, passage: Passage, hits: list[_Hit]) -> _Scored:
        rows, count, size = self._postings.rows(passage.features), len(self._intents), len(passage.features) or 1
        pairs = np.frombuffer(b"".join(rows), np.int16)
        places, weights = pairs[::2].astype(np.intp), pairs[1::2].astype(float)
        in_favour = np.bincount(places, weights > 0, count)
        scales = np.sqrt(np.sqrt(in_favour / (size**3 * 1e8)))
        scores: NDArray[Any] = np.bincount(places, weights, count) * scales
        for hit in hits:
            scores[hit.place] += hit.thousandths / 1000
        contenders = _RANKED
        if not self._is_fitted or not (hits or len(pairs)):
            # With nothing fitted, an intent that no term speaks for is no rival, however many of them there are.
            scores[scores < 0.0005] = -np.inf
            contenders = min(int(np.count_nonzero(scores[:-1] > 0)), _RANKED)
        best = (-scores[:-1]).argsort(kind="stable")[:contenders].tolist()
        if best and self._is_fitted:
            scores[-1] += self._doubt(in_favour.item(best[0]) / size, best[0], hits)
        peak = max(scores.item(best[0] if best else -1), scores.item(-1), self._settings.none_logit)
        odds = np.exp(scores - peak).tolist()
        odds[-1] += math.exp(self._settings.none_logit - peak)
        return _Scored(passage, rows, places, weights, scales, hits, scores, odds, sum(odds), best)

    def _doubt(self, support: float, place: int, hits: list[_Hit]) -> float:
        """A keyword or a remembered token vouches for words that the examples do not know."""
        if support >= self._settings.full_support:
            return 0.0
        vouched = sum([hit.thousandths for hit in hits if hit.place == place]) / 1000
        return max(self._settings.doubt_logit * (1 - support / self._settings.full_support) - max(vouched, 0), 0)

    def _explain(self, scored: _Scored) -> list[dict[str, Any]]:
        passage, rows, places, weights, scales, hits, scores, odds, total, best = scored
        words, table = weights_by_word(passage, rows, places, weights, len(odds))
        ranked = []
        for rank, place in enumerate(best):
            probability, parts = _rounded(odds[place] / total), []
            if rank < 2 or probability >= _UNLIKELY:
                sums, scale = table[place :: len(odds)].tolist(), scales.item(place) * 1000
                for weight in sorted(sums, key=abs, reverse=True)[: _LISTED_FITTED[rank]]:
                    if thousandths := round(weight * scale):
                        parts.append((words[at := sums.index(weight)], thousandths, "examples"))
                        sums[at] = 0
            if hits and (set_by_hand := [hit[1:] for hit in hits if hit.place == place]):
                parts = sorted(parts + set_by_hand, key=lambda part: -abs(part[1]))[:_LISTED]
            remainder = score = round(scores.item(place) * 1000)
            evidence = []
            for token, thousandths, origin in parts:
                evidence.append({"token": token, "weight": thousandths / 1000, "origin": origin})
                remainder -= thousandths
            ranked.append(
                {
                    "intent": self._intents[place],
                    "score": score / 1000,
                    "probability": probability,
                    "evidence": evidence,
                    "remainder": remainder / 1000,
                }
            )
        return ranked


def _rounded(probability: float) -> float:
    """To three decimals, several times as fast as `round` does it."""
    return round(probability * 1000) / 1000


@lru_cache(maxsize=1 << 14)
def _spellings(term: str) -> tuple[str, str]:
    """A term's key, and how evidence shows it."""
    return term_key(term), normalise(term).strip()


def _occurring(weights: Mapping[str, float], letters: str) -> Iterable[tuple[str, str, float]]:
    return ((*spelt, weight) for term, weight in weights.items() if (spelt := _spellings(term))[0] in letters)
