"""Ranks intents on fitted weights, keywords and memory, and shows the evidence for each."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.pack.weights import Weights
from rulebound.text.features import Analyser, Analysis
from rulebound.text.normalise import normalise
from rulebound.text.terms import TermFinder, term_key

Terms = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class RoutingSettings:
    none_logit: float = 1.0
    """The score of "none of these", on top of the fitted baseline. Raise it to lower every confidence."""


@dataclass(frozen=True, slots=True)
class Ranking:
    intent: str | None
    confidence: float
    margin: float
    out_of_scope: float
    ranked: list[dict[str, Any]]
    _probabilities: dict[str, float]

    def probability(self, intent: str) -> float:
        return self._probabilities.get(intent, 0.0)


class Router:
    def __init__(
        self,
        intents: Sequence[str],
        keywords: Terms,
        weights: Weights | None,
        analyser: Analyser,
        settings: RoutingSettings,
    ) -> None:
        self._keywords = keywords
        self._fitted = {i: weights.intents.get(i, {}) if weights else {} for i in (*sorted(intents), "oos")}
        self._none = settings.none_logit + (weights.baseline if weights else 0)
        self._keys = {term: term_key(term) for table in keywords.values() for term in table}

    def rank(self, analysis: Analysis, memory: Terms) -> Ranking:
        keys = self._keys | {term: term_key(term) for table in memory.values() for term in table}
        found = {*TermFinder(keys.values()).find(analysis.units), *map(term_key, analysis.tokens)}
        root = math.sqrt(len(analysis.features))
        parts = {
            intent: [(f, round(table[f] / root, 3), "examples") for f in analysis.features if f in table]
            + [
                (normalise(term), weight, origin)
                for origin, terms in (("keyword", self._keywords), ("memory", memory))
                for term, weight in terms.get(intent, {}).items()
                if keys[term] in found
            ]
            for intent, table in self._fitted.items()
        }
        scores = {intent: round(sum(p[1] for p in each), 3) for intent, each in parts.items() if each}
        peak = max([self._none, *scores.values()])
        total = sum(math.exp(score - peak) for score in (self._none, *scores.values()))
        shares = {intent: round(math.exp(score - peak) / total, 3) for intent, score in scores.items()}
        shares["oos"] = round(shares.get("oos", 0) + math.exp(self._none - peak) / total, 3)
        ranked: list[dict[str, Any]] = []
        for intent in sorted(scores.keys() - {"oos"}, key=lambda intent: (-scores[intent], intent))[:5]:
            listed = sorted(parts[intent], key=lambda part: -abs(part[1]))[:4]
            ranked.append(
                {
                    "intent": intent,
                    "score": scores[intent],
                    "probability": shares[intent],
                    "evidence": [dict(zip(("token", "weight", "origin"), part, strict=True)) for part in listed],
                    "remainder": round(scores[intent] - sum(part[1] for part in listed), 3),
                }
            )
        first, second, *_ = [entry["probability"] for entry in ranked] + [0.0, 0.0]
        best = ranked[0]["intent"] if ranked else None
        return Ranking(best, first, round(first - second, 3), shares["oos"], ranked, shares)

    def terms_to_remember(self, analysis: Analysis, intent: str, limit: int) -> list[str]:
        terms = [f for f in analysis.features if len(f) > 1 and f.isalpha()]
        return sorted(terms, key=lambda term: -self._fitted.get(intent, {}).get(term, 0))[:limit]
