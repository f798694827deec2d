"""What a real run made of one labelled question, and the shares that many such runs give."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.questions import Question
from rulebound.core.engine.loop import Engine, Execution
from rulebound.host.progress import Progress
from rulebound.knowledge.offers import Offer

METRICS = {
    "top1": "Top-1 accuracy",
    "top3": "Top-3 accuracy",
    "answered": "In-scope answered",
    "outOfScopeAnswered": "Out-of-scope answered",
    "topicPrecision": "Answers on the right topic",
    "falseAlarms": "Wrongly blocked or urgent",
    "urgentCaught": "Urgent ones caught",
    "answeredRightly": "Answered rightly",
    "offeredRightly": "Offered rightly",
    "answeredOrOffered": "Answered or offered rightly",
    "wrong": "Answered wrongly",
    "offeredWrongly": "Asked back in vain",
    "handedOff": "Handed off",
    "precision": "Precision of answers",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    question: Question
    ranked: tuple[str, ...]
    confidence: float
    margin: float
    decision: str
    reason: str
    misleading: tuple[dict[str, Any], ...]
    """For a wrong intent, the evidence that spoke for it more than for the label."""
    failed_rule: str | None
    first_fact: str | None
    offers: tuple[Offer, ...]
    evidence: Mapping[str, Any]
    """The value of the `expand` stage."""
    is_blocked: bool
    alarm: str | None
    """The always-handoff intent as which it was handed off."""

    @property
    def is_false_alarm(self) -> bool:
        return self.alarm is not None and self.alarm not in self.question.accepted

    @property
    def predicted(self) -> str | None:
        return next(iter(self.ranked), None)

    @property
    def has_right_topic(self) -> bool:
        return self.predicted in self.question.accepted

    @property
    def answered(self) -> bool:
        return self.decision == "answer"

    @property
    def answered_rightly(self) -> bool:
        return self.answered and self.question.is_met_by(self.predicted, self.first_fact)

    @property
    def answered_wrongly(self) -> bool:
        return self.answered and not self.answered_rightly

    @property
    def offered_rightly(self) -> bool:
        return any(self.question.is_met_by(offer.intent, offer.fact) for offer in self.offers)

    @property
    def missed_topic(self) -> bool:
        if self.question.in_scope:
            return not self.has_right_topic
        return self.answered

    def to_dict(self) -> dict[str, Any]:
        question = self.question
        return {
            "line": question.line,
            "text": question.text,
            "intent": question.intent,
            "facts": sorted(question.facts or ()),
            "predicted": self.predicted,
            "firstFact": self.first_fact,
            "confidence": self.confidence,
            "decision": self.decision,
            "reason": self.reason,
            "tokens": list(self.misleading),
        }


def run_questions(engine: Engine, rows: Sequence[Question], progress: Progress | None = None) -> tuple[Outcome, ...]:
    outcomes = []
    for done, question in enumerate(rows, 1):
        outcomes.append(run_question(engine, question))
        if progress:
            progress(done, len(rows))
    return tuple(outcomes)


def run_question(engine: Engine, question: Question) -> Outcome:
    execution = engine.execute({"query": question.text})
    run = execution.result["run"]
    found = run["classification"]
    error = execution.result["gate"]["error"] or {}
    return Outcome(
        question=question,
        ranked=tuple(entry["intent"] for entry in found["ranked"]),
        confidence=found["confidence"],
        margin=found["margin"],
        decision=run["control"]["decision"],
        reason=run["control"]["reason"],
        misleading=_misleading(found["ranked"], question),
        failed_rule=error.get("rule"),
        first_fact=next((citation["fact"] for citation in run["answer"]["citations"]), None),
        offers=tuple(Offer(option["intent"], option["fact"]) for option in run["answer"]["options"]),
        evidence=dict(execution.run.value_of("expand") or {}),
        is_blocked=run["control"]["blocked"],
        alarm=_alarm(execution),
    )


def measure(outcomes: Sequence[Outcome]) -> dict[str, Share]:
    """By the keys of `METRICS`."""
    inside = [outcome for outcome in outcomes if outcome.question.in_scope]
    outside = [outcome for outcome in outcomes if not outcome.question.in_scope]
    answerable = [outcome for outcome in outcomes if outcome.question.is_answerable]
    urgent = [outcome for outcome in outcomes if outcome.question.is_urgent]
    calm = [outcome for outcome in outcomes if not outcome.question.is_urgent]
    answers = [outcome for outcome in outcomes if outcome.answered]
    return {
        "top1": _share(each.has_right_topic for each in inside),
        "top3": _share(not each.question.accepted.isdisjoint(each.ranked[:3]) for each in inside),
        "answered": _share(each.answered for each in inside),
        "outOfScopeAnswered": _share(each.answered for each in outside),
        "topicPrecision": _share(each.has_right_topic for each in answers),
        "falseAlarms": _share(each.is_blocked or each.is_false_alarm for each in calm),
        "urgentCaught": _share(each.alarm is not None for each in urgent),
        "answeredRightly": _share(each.answered_rightly for each in answerable),
        "offeredRightly": _share(each.offered_rightly for each in answerable),
        "answeredOrOffered": _share(each.answered_rightly or each.offered_rightly for each in answerable),
        "wrong": _share(each.answered_wrongly for each in outcomes),
        "offeredWrongly": _share(bool(each.offers) and not each.offered_rightly for each in outcomes),
        "handedOff": _share(each.decision == "handoff" for each in outcomes),
        "precision": _share(each.answered_rightly for each in answers),
    }


def _share(flags: Iterable[bool]) -> Share:
    counts = Counter(flags)
    return Share(counts[True], counts.total())


def _alarm(execution: Execution) -> str | None:
    ranking = execution.run.value_of("classify")
    if execution.label != "handoff" or ranking is None or ranking["alertProbability"] < ranking["alertThreshold"]:
        return None
    intent: str | None = ranking["alertIntent"]
    return intent


def _misleading(ranked: list[dict[str, Any]], question: Question) -> tuple[dict[str, Any], ...]:
    if not ranked or ranked[0]["intent"] in question.accepted:
        return ()
    wanted: dict[str, float] = {}
    for entry in ranked:
        if entry["intent"] == question.intent:
            for item in entry["evidence"]:
                wanted[item["token"]] = wanted.get(item["token"], 0) + item["weight"]
    for_it = [item for item in ranked[0]["evidence"] if item["weight"] > 0]
    leading = [item for item in for_it if item["weight"] > wanted.get(item["token"], 0)]
    return tuple(sorted(leading or for_it, key=lambda item: wanted.get(item["token"], 0) - item["weight"]))
