"""Ranks intents on fitted weights, keywords and memory, and shows the evidence for each.

An intent's score is the sum of its weights for the text's features, over the square root of their number, plus the
whole weight of each keyword and remembered token in the text. Scores are counted in thousandths, so that the
evidence adds up exactly.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulebound.pack.weights import Weights
from rulebound.text.features import TOKEN_MARK, Analyser, Analysis, Passage, is_serial
from rulebound.text.focus import is_unspaced, subject_phrases
from rulebound.text.normalise import normalise
from rulebound.text.terms import TermFinder, term_key

Terms = Mapping[str, Mapping[str, float]]
"""Per intent: term to weight."""

_OUT_OF_SCOPE = "oos"
_RANKED, _LISTED_FITTED, _LISTED = 5, 3, 5


@dataclass(frozen=True)
class RoutingSettings:
    none_logit: float = 1.0
    """The score of "none of these". Raise it to lower the confidence of questions with little evidence."""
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
    _probabilities: list[float]

    def probability(self, intent: str) -> float:
        return round(self._probabilities[self._places[intent]], 3) if intent in self._places else 0.0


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
    hits: list[_Hit]
    scores: NDArray[np.float64]
    probabilities: list[float]
    best: list[int]

    @property
    def confidence(self) -> float:
        return self.probabilities[self.best[0]] if self.best else 0.0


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
        self._rows = _packed(weights, self._places) if weights else {}
        self._keywords: dict[str, list[_Hit]] = {}
        for intent, place in self._places.items():
            for term, weight in sorted(keywords.get(intent, {}).items()):
                key, shown = _spellings(term)
                self._keywords.setdefault(key, []).append(_Hit(place, shown, round(weight * 1000), "keyword"))
        self._finder = TermFinder(self._keywords)

    def rank(self, analysis: Analysis, memory: Terms) -> Ranking:
        scored = self._choose(analysis, memory)
        ranked = self._explain(scored) if scored.best else []
        first, second, *_ = [entry["probability"] for entry in ranked[:2]] + [0.0, 0.0]
        intent, out_of_scope = ranked[0]["intent"] if ranked else None, round(scored.probabilities[-1], 3)
        margin = round(first - second, 3)
        return Ranking(intent, first, margin, out_of_scope, ranked, self._places, scored.probabilities)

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
        pairs = np.frombuffer(self._rows.get(feature, b""), np.int16).reshape(-1, 2).tolist()
        return {place: weight for place, weight in pairs if weight > 0}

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
        question = score(main, *remembered, *(overriding if self._rows or not self._keywords_in(main.expanded) else ()))
        if analysis.has_question and question.confidence >= self._settings.vague_confidence:
            return question
        faults = (score(f, *overriding, *remembered, *self._remembered(f.expanded, memory)) for f in analysis.faults)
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
        row = self._rows.get
        rows = [row(feature, b"") for feature in passage.features]
        pairs = np.frombuffer(b"".join(rows), np.int16)
        places, weights = pairs[::2].astype(np.intp), pairs[1::2].astype(float)
        scores = np.rint(np.bincount(places, weights, len(self._intents)) * _scale(passage))
        for hit in hits:
            scores[hit.place] += hit.thousandths
        contenders = len(scores) - 1
        logits = scores / 1000
        if not self._rows or not (hits or len(pairs)):
            # With nothing fitted, an intent that no term speaks for is no rival, however many of them there are.
            logits[scores <= 0] = -np.inf
            contenders = int(np.count_nonzero(scores[:-1] > 0))
        order = (-logits).argsort(kind="stable")[: _RANKED + 1].tolist()
        peak = max(logits[order[0]], self._settings.none_logit)
        odds = np.exp(logits - peak)
        odds[-1] += math.exp(self._settings.none_logit - peak)
        best = [place for place in order if place != len(scores) - 1][: min(contenders, _RANKED)]
        return _Scored(passage, rows, places, weights, hits, scores, (odds / odds.sum()).tolist(), best)

    def _explain(self, scored: _Scored) -> list[dict[str, Any]]:
        ranked = []
        for place, parts in zip(scored.best, _largest_parts(scored), strict=True):
            if set_by_hand := [hit[1:] for hit in scored.hits if hit.place == place]:
                parts = sorted(parts + set_by_hand, key=lambda part: -abs(part[1]))[:_LISTED]
            remainder = score = int(scored.scores[place])
            evidence = []
            for token, weight, origin in parts:
                evidence.append({"token": token, "weight": weight / 1000, "origin": origin})
                remainder -= weight
            ranked.append(
                {
                    "intent": self._intents[place],
                    "score": score / 1000,
                    "probability": round(scored.probabilities[place], 3),
                    "evidence": evidence,
                    "remainder": remainder / 1000,
                }
            )
        return ranked


def _packed(weights: Weights, places: Mapping[str, int]) -> dict[str, bytes]:
    """Per feature, its (intent index, weight in hundredths) pairs. Joining bytes is the quickest way to gather them."""
    rows: dict[str, bytes] = {}
    for intent, place in places.items():
        table = weights.intents.get(intent, {})
        pairs = np.full((len(table), 2), place, np.int16)
        pairs[:, 1] = np.rint(np.fromiter(table.values(), float, len(table)) * 100)
        for feature, pair in zip(table, pairs.view("V4").ravel().tolist(), strict=True):
            rows[feature] = rows.get(feature, b"") + pair
    return rows


def _scale(passage: Passage) -> float:
    """From a weight in hundredths to its part of a score in thousandths."""
    return 10 / math.sqrt(len(passage.features) or 1)


def _owners(passage: Passage, rows: list[bytes]) -> NDArray[np.intp]:
    """For each gathered weight, the index of the feature that evidence credits with it."""
    owners, sizes = passage.owners.copy(), [len(row) >> 2 for row in rows]
    # One character says little to a reader, so it joins the better known of the pairs that it is in.
    for index in sorted([owners[pair] for pair in passage.character_pairs], key=sizes.__getitem__):
        if sizes[index]:
            pair = passage.features[index]
            owners[pair[0]] = owners[pair[1]] = index
    direct = np.fromiter(owners.values(), np.intp, len(rows))
    # Twice, for the features that such a character owns.
    return direct.take(direct).repeat(sizes)


def _largest_parts(scored: _Scored) -> list[list[tuple[str, int, str]]]:
    """For each of the best intents, the words that move its fitted score most, as (token, thousandths, origin)."""
    passage, count = scored.passage, len(scored.best)
    if not len(scored.places):
        return [[] for _ in scored.best]
    # One row of sums for each of the best intents, after a first row that takes all the others.
    offsets, width = np.zeros(len(scored.scores), np.intp), len(passage.features)
    for rank, place in enumerate(scored.best, 1):
        offsets[place] = rank * width
    cells = offsets.take(scored.places) + _owners(passage, scored.rows)
    table = np.bincount(cells, scored.weights, (count + 1) * width)[width:].reshape(count, width)
    largest = (-np.abs(table)).argsort(kind="stable")[:, :_LISTED_FITTED].tolist()
    scale, features, cell = _scale(passage), passage.features, table.item
    return [
        [
            (features[column].removeprefix(TOKEN_MARK), weight, "examples")
            for column in columns
            if (weight := round(cell(rank, column) * scale))
        ]
        for rank, columns in enumerate(largest)
    ]


@lru_cache(maxsize=1 << 14)
def _spellings(term: str) -> tuple[str, str]:
    """A term's key, and how evidence shows it."""
    return term_key(term), normalise(term).strip()


def _occurring(weights: Mapping[str, float], letters: str) -> Iterable[tuple[str, str, float]]:
    return ((*spelt, weight) for term, weight in weights.items() if (spelt := _spellings(term))[0] in letters)
