"""`classify`: ranks the intents on fitted weights, keywords and memory."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.expressions import NUMBER, STRING, array_of, object_of
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, need_file
from rulebound.core.pack.reader import Place
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.pack.vocabulary import intent_or_null
from rulebound.knowledge.routing.router import Ranking, Router, RoutingSettings
from rulebound.knowledge.values import Classified, Routing, is_blocked, question_of

SHARES = ("confidence", "margin", "runnerUp", "topTwo", "topThree", "outOfScope", "alertProbability")
"""The keys of its value that lie between 0 and 1."""


@dataclass(frozen=True, kw_only=True)
class Classify(Stage):
    settings: Mapping[str, Any]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: _Classifier(self, pack).classify}


@dataclass(frozen=True, slots=True)
class _Alert:
    """The always-handoff intent that comes nearest to its threshold."""

    intent: str | None = None
    probability: float = 0.0
    threshold: float = 1.0

    def keys(self) -> dict[str, Any]:
        return {"alertIntent": self.intent, "alertProbability": self.probability, "alertThreshold": self.threshold}


class _Classifier:
    def __init__(self, stage: Classify, pack: Pack) -> None:
        knowledge = knowledge_of(pack)
        keywords = {intent.id: intent.keywords for intent in knowledge.intents.values()}
        settings = replace(knowledge.language.record("routing", RoutingSettings), **stage.settings)
        self._analyser = knowledge.analyser
        self._router = Router(sorted(knowledge.intents), keywords, knowledge.weights, self._analyser, settings)
        self._alert_thresholds = {
            id: pack.thresholds[intent.always_handoff]
            for id, intent in sorted(knowledge.intents.items())
            if intent.always_handoff
        }

    def classify(self, run: Run) -> Classified:
        if is_blocked(run):
            return Classified({"intent": None, **dict.fromkeys(SHARES, 0.0), **_Alert().keys(), "synonyms": []}, None)
        question = question_of(run)
        analysis = self._analyser.analyse(question.request.query)
        ranking = self._router.rank(analysis, question.memory)
        alert = self._alert(ranking)
        topic = ranking.intent
        if alert.probability >= alert.threshold:
            topic = alert.intent
        keys = {**_shares(ranking), **alert.keys(), "synonyms": list(analysis.tokens)}
        return Classified(keys, Routing(self._router, analysis, ranking, topic))

    def _alert(self, ranking: Ranking) -> _Alert:
        if ranking.intent is None:
            return _Alert()
        alerts = [_Alert(id, ranking.probability(id), threshold) for id, threshold in self._alert_thresholds.items()]
        return max(alerts, key=lambda alert: alert.probability - alert.threshold, default=_Alert())


def _shares(ranking: Ranking) -> dict[str, Any]:
    top = [entry["probability"] for entry in ranking.ranked[:3]]
    first, second, third = [*top, 0.0, 0.0, 0.0][:3]
    return {
        "intent": ranking.intent,
        "confidence": ranking.confidence,
        "margin": ranking.margin,
        "runnerUp": second,
        "topTwo": min(round(first + second, 3), 1.0),
        "topThree": min(round(first + second + third, 3), 1.0),
        "outOfScope": ranking.out_of_scope,
    }


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    need_file(entry, "intents", "intents/*.yaml")
    settings = {re.sub("(?=[A-Z])", "_", name).lower(): value for name, value in entry.get("settings", {}).items()}
    intent = intent_or_null(entry.reader)
    numbers = dict.fromkeys((*SHARES, "alertThreshold"), NUMBER)
    value = object_of({"intent": intent, "alertIntent": intent, "synonyms": array_of(STRING), **numbers})
    return ReadStage(Classify(**basics, settings=settings), value)
