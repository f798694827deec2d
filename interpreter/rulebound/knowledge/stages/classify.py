"""`classify`: ranks the intents on fitted weights, keywords and memory."""

from typing import Any

from rulebound.core.engine.run import Run, Step
from rulebound.core.pack.model import Classify, Pack
from rulebound.knowledge.routing.router import Router, RoutingSettings
from rulebound.knowledge.text.features import Analyser

_NO_ALERT = {"alertIntent": None, "alertProbability": 0.0, "alertThreshold": 1.0}
_UNRANKED = {"intent": None} | dict.fromkeys(
    ("confidence", "margin", "runnerUp", "topTwo", "topThree", "outOfScope"), 0.0
)


def prepare(stage: Classify, pack: Pack) -> dict[str, Step]:
    analyser = Analyser(pack.synonyms)
    keywords = {intent.id: intent.keywords for intent in pack.intents.values()}
    router = Router(sorted(pack.intents), keywords, pack.weights, analyser, RoutingSettings(**stage.settings))
    alerts = sorted((i.id, pack.thresholds[i.always_handoff]) for i in pack.intents.values() if i.always_handoff)

    def classify(run: Run) -> dict[str, Any]:
        found = run.findings
        if found.blocked:
            return {**_UNRANKED, **_NO_ALERT, "synonyms": []}
        analysis = analyser.analyse(found.request.query)
        ranking = router.rank(analysis, found.memory)
        found.routed, found.topic = (router, analysis, ranking), ranking.intent
        alert: dict[str, Any] = _NO_ALERT
        if alerts and ranking.intent is not None:
            intent, threshold = max(alerts, key=lambda pair: ranking.probability(pair[0]) - pair[1])
            probability = ranking.probability(intent)
            alert = {"alertIntent": intent, "alertProbability": probability, "alertThreshold": threshold}
            if probability >= threshold:
                found.topic = intent
        top = [entry["probability"] for entry in ranking.ranked[:3]]
        return {
            "intent": ranking.intent,
            "confidence": ranking.confidence,
            "margin": ranking.margin,
            "runnerUp": top[1] if len(top) > 1 else 0.0,
            "topTwo": min(round(sum(top[:2], 0.0), 3), 1.0),
            "topThree": min(round(sum(top, 0.0), 3), 1.0),
            "outOfScope": ranking.out_of_scope,
            **alert,
            "synonyms": list(analysis.tokens),
        }

    return {stage.id: classify}
