"""`classify`: ranks the intents on fitted weights, keywords and memory."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.expressions import BOOLEAN, NULL, NUMBER, STRING, array_of, object_of, type_of, union
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, need_file
from rulebound.core.pack.reader import Place
from rulebound.knowledge.memory import Memory
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.offers import Chosen, Offers
from rulebound.knowledge.pack.vocabulary import intent_or_null
from rulebound.knowledge.routing.router import Ranking, Router, RoutingSettings
from rulebound.knowledge.text.negation import declined, is_asked_by_refusing
from rulebound.knowledge.text.questions import separate_questions
from rulebound.knowledge.text.small_talk import KINDS, SmallTalk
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


_BLOCKED = {
    "intent": None,
    **dict.fromkeys(SHARES, 0.0),
    **_Alert().keys(),
    "synonyms": [],
    "declined": False,
    "smallTalk": None,
}


class _Classifier:
    def __init__(self, stage: Classify, pack: Pack) -> None:
        knowledge = knowledge_of(pack)
        keywords = {intent.id: intent.keywords for intent in knowledge.intents.values()}
        settings = replace(knowledge.language.record("routing", RoutingSettings), **stage.settings)
        self._intents = knowledge.intents
        self._language = knowledge.language
        self._analyser = knowledge.analyser
        weights = knowledge.weights_in_force()
        self._router = Router(sorted(knowledge.intents), keywords, weights, self._analyser, settings)
        self._offers = Offers(knowledge)
        self._small_talk = SmallTalk(knowledge.language)
        self._alert_thresholds = {
            id: pack.thresholds[intent.always_handoff]
            for id, intent in sorted(knowledge.intents.items())
            if intent.always_handoff
        }
        # A released pack of format 1 decides as it did, and there memory could lower an alert.
        self._guards_alerts = pack.format > 1 and bool(self._alert_thresholds)

    def classify(self, run: Run) -> Classified:
        if is_blocked(run):
            return Classified(_BLOCKED, None)
        question = question_of(run)
        query = question.request.query
        whole = self._route(query, question.memory)
        chosen = self._offers.chosen_by(query, whole.analysis.units)
        if chosen:
            routing = replace(whole, ranking=_certain(whole, chosen), topic=chosen.offer.intent, chosen=chosen)
            return Classified(_keys(routing, _Alert()), routing)

        alert = self._alert(whole, question.memory)
        routing, is_declined = self._without_refusals(whole, question.memory)
        if alert.probability >= alert.threshold:
            routing = replace(whole, topic=alert.intent)
        else:
            routing = self._with_parts(routing, question.memory)
        keys = _keys(routing, alert)
        keys["declined"] = is_declined
        keys["smallTalk"] = self._kind_of_small_talk(whole)
        return Classified(keys, routing)

    def _route(self, text: str, memory: Memory) -> Routing:
        analysis = self._analyser.analyse(text)
        ranking = self._router.rank(analysis, memory)
        return Routing(self._router, analysis, ranking, ranking.intent)

    def _alert(self, whole: Routing, memory: Memory) -> _Alert:
        """Memory may raise an always-handoff intent, and never lowers one."""
        rankings = [whole.ranking]
        if self._guards_alerts and memory:
            rankings.append(self._router.rank(whole.analysis, {}))
        alerts = [
            _Alert(id, ranking.probability(id), threshold)
            for ranking in rankings
            if ranking.intent is not None
            for id, threshold in self._alert_thresholds.items()
        ]
        return max(alerts, key=lambda alert: alert.probability - alert.threshold, default=_Alert())

    def _without_refusals(self, whole: Routing, memory: Memory) -> tuple[Routing, bool]:
        """The routing of what is left, and whether its best intent is still one that the asker turned down."""
        if _has_log(whole):
            return whole, False
        found = declined(whole.analysis.normalised, self._language)
        if not found.refused or self._is_asked_by_refusing(whole, found.refused):
            return whole, False
        if not found.rest:
            return whole, True
        rest = self._route(found.rest, memory)
        refused = {self._route(text, memory).topic for text in found.refused}
        return rest, rest.topic in refused

    def _is_asked_by_refusing(self, routing: Routing, refused: Iterable[str]) -> bool:
        if routing.topic is None:
            return False
        examples = self._intents[routing.topic].examples
        return all(is_asked_by_refusing(text, examples, self._language) for text in refused)

    def _with_parts(self, routing: Routing, memory: Memory) -> Routing:
        if _has_log(routing):
            return routing
        texts = separate_questions(routing.analysis.normalised, self._language)
        if len(texts) < 2:
            return routing
        return replace(routing, parts=[self._route(text, memory) for text in texts])

    def _kind_of_small_talk(self, routing: Routing) -> str | None:
        """A pack that has an intent for greetings, or for thanks, answers them itself."""
        kind = self._small_talk.kind_of(routing.analysis.units)
        if kind is None or routing.topic is None:
            return kind
        if kind in map(self._small_talk.kind_of_text, self._intents[routing.topic].examples):
            return None
        return kind


def _has_log(routing: Routing) -> bool:
    return routing.analysis.main.text != routing.analysis.normalised


def _certain(routing: Routing, chosen: Chosen) -> Ranking:
    """The ranking of a question that the pack itself offers."""
    intent = chosen.offer.intent
    evidence = {"token": routing.analysis.normalised, "weight": 1.0, "origin": "question"}
    entry = {"intent": intent, "score": 1.0, "probability": 1.0, "evidence": [evidence], "remainder": 0.0}
    return replace(routing.ranking, intent=intent, confidence=1.0, margin=1.0, out_of_scope=0.0, ranked=[entry])


def _keys(routing: Routing, alert: _Alert) -> dict[str, Any]:
    return {**_BLOCKED, **_shares(routing.ranking), **alert.keys(), "synonyms": list(routing.analysis.tokens)}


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
    small_talk = union(NULL, *map(type_of, KINDS))
    others = {"synonyms": array_of(STRING), "declined": BOOLEAN, "smallTalk": small_talk}
    value = object_of({"intent": intent, "alertIntent": intent, **numbers, **others})
    return ReadStage(Classify(**basics, settings=settings), value)
