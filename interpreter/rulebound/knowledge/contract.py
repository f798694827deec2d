"""The knowledge contract: its guarantees, and how a run's values become a `KnowledgeAgentRun`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from rulebound.core.documents.schema import shipped_schema
from rulebound.core.documents.shape import Shape
from rulebound.core.engine.run import Inner, RuleError, Run
from rulebound.core.expressions import ANY, BOOLEAN, NULL, STRING, EvaluationError, Template, Type, object_of, union
from rulebound.core.pack.model import Envelope, Summary, ToolLimits
from rulebound.diagnostics import InputError, Problem, did_you_mean
from rulebound.knowledge.input import read_input
from rulebound.knowledge.logits import LogitCurve
from rulebound.knowledge.memory import within_bounds
from rulebound.knowledge.model import OUT_OF_SCOPE, Knowledge
from rulebound.knowledge.results import KnowledgeAgentRun, KnowledgeResult
from rulebound.knowledge.summary import summarise
from rulebound.knowledge.translating import LanguageChooser
from rulebound.knowledge.values import (
    Question,
    Reading,
    Remembered,
    Routing,
    is_blocked,
    question_of,
    reading_of,
    remembered_of,
    routing_of,
)

_FEEDBACK = object_of({"predictedIntent": union(STRING, NULL), "correctIntent": STRING, "reviewerApproved": BOOLEAN})


@dataclass(frozen=True)
class KnowledgeContract(Knowledge):
    name: ClassVar[str] = "knowledge"
    input_type: ClassVar[Type] = object_of({"query": STRING, "memory": ANY, "feedback": union(NULL, _FEEDBACK)})
    records: ClassVar[None] = None
    limits: ClassVar[ToolLimits] = ToolLimits(max_calls=3, reads_only=True)
    envelope: ClassVar[type[KnowledgeResult]] = KnowledgeResult

    @cached_property
    def input(self) -> Shape:
        return Shape(shipped_schema("knowledge-input").contents)

    @cached_property
    def result(self) -> Shape:
        return Shape(KnowledgeAgentRun.model_json_schema())

    def begin(self, run: Run, given: Any) -> Mapping[str, Any]:
        request = read_input(given)
        if request.feedback and request.feedback.correctIntent not in self._labels:
            intent = request.feedback.correctIntent
            message, fix = f"this pack has no intent `{intent}`", did_you_mean(intent, self._labels)
            raise InputError(Problem("unknown_id", message, fix, field="feedback.correctIntent"))
        memory, warnings = within_bounds(request.memory or {}, self.memory, self._labels)
        run["input"] = Question(request, memory, warnings)
        return memory

    def finish(self, run: Run) -> dict[str, Any]:
        answer = run.response or {}
        decision = run.outcome["decision"]
        broken = self._broken_guarantee(run, decision, answer)
        if broken:
            raise RuleError(run.outcome["rule"], broken)
        return self._assemble(run, answer, decision, run.outcome["reason"], remembered_of(run))

    def fail(self, run: Run) -> dict[str, Any]:
        then = run.pack.on_error.then
        try:
            text = Inner(run, {}, self._messages_for(run)).message(then["message"])
        except EvaluationError:
            text = run.pack.messages[then["message"]].source
        answer = {"text": text, "citations": [], "options": []}
        nothing_learnt = Remembered("none", warnings=remembered_of(run).warnings)
        return self._assemble(run, answer, "handoff", then["reason"], nothing_learnt)

    def label(self, result: Envelope) -> str:
        return str(result["run"]["control"]["decision"])

    def summarise(self, result: Envelope) -> Summary:
        return summarise(result["run"])

    def examples(self) -> Iterator[tuple[str, Any]]:
        texts = {f"example of {fact.id}": fact.asks for fact in self.graph.nodes.values()}
        texts |= {f"example of {intent.id}": (intent.query, *intent.examples) for intent in self.intents.values()}
        texts["out-of-scope example"] = self.out_of_scope
        for label, queries in texts.items():
            for query in queries:
                yield label, {"query": query}

    @cached_property
    def _labels(self) -> frozenset[str]:
        return frozenset({*self.intents, OUT_OF_SCOPE})

    @cached_property
    def _curve(self) -> LogitCurve:
        return LogitCurve(self.logits)

    @cached_property
    def _chooser(self) -> LanguageChooser:
        return LanguageChooser(self)

    def _messages_for(self, run: Run) -> Mapping[str, Template]:
        if not self.translated_messages:
            return run.pack.messages
        language = self._chooser.choose(question_of(run).request.query)
        return {**run.pack.messages, **self.translated_messages.get(language, {})}

    def _broken_guarantee(self, run: Run, decision: str, answer: Mapping[str, Any]) -> str | None:
        """These hold whatever the pack's rules decided."""
        routing = routing_of(run)
        topic = routing and routing.topic
        if is_blocked(run) and decision != "handoff":
            return "a blocked input must be handed off"
        if decision == "answer" and not answer["citations"]:
            return "an answer needs a source that was read in this run"
        if decision == "answer" and topic and self.intents[topic].always_handoff:
            return f"the intent `{topic}` must always be handed off"
        if decision == "clarify" and run.outcome["options"] and not answer["options"]:
            return "a clarifying question needs something to offer"
        return None

    def _assemble(
        self, run: Run, answer: dict[str, Any], decision: str, reason: str, remembered: Remembered
    ) -> dict[str, Any]:
        question = question_of(run)
        feedback = _feedback(run, remembered)
        return {
            "classification": _classification(routing_of(run)),
            "retrieval": _retrieval(reading_of(run)),
            "answer": answer,
            "control": {
                "decision": decision,
                "reason": reason,
                "blocked": is_blocked(run),
                "feedback": feedback,
                "needsHuman": decision == "handoff" or feedback in ("pending_review", "prediction_mismatch"),
                "warnings": [*question.warnings, *remembered.warnings],
            },
            "toolTrace": run.broker.trace,
            "memory": question.memory if remembered.memory is None else remembered.memory,
            "bertEvaluation": self._curve.at(self._logit_threshold(run)),
        }

    def _logit_threshold(self, run: Run) -> float:
        asked = question_of(run).request.bertThreshold
        if asked is not None:
            return asked
        if self.logits:
            return self.logits.default_threshold
        return run.pack.thresholds["minConfidence"]


def _feedback(run: Run, remembered: Remembered) -> str:
    """Feedback that no stage dealt with waits for a person."""
    if remembered["feedback"] != "none" or question_of(run).request.feedback is None:
        return str(remembered["feedback"])
    if is_blocked(run):
        return "blocked"
    return "pending_review"


def _classification(routing: Routing | None) -> dict[str, Any]:
    if routing is None:
        return {"intent": None, "confidence": 0.0, "margin": 0.0, "expandedQuery": "", "ranked": []}
    return {
        "intent": routing.ranking.intent,
        "confidence": routing.ranking.confidence,
        "margin": routing.ranking.margin,
        "expandedQuery": " ".join((routing.analysis.normalised, *routing.analysis.tokens)),
        "ranked": list(routing.ranking.ranked),
    }


def _retrieval(reading: Reading) -> dict[str, Any]:
    return {
        "graphPath": [{"from": edge.origin, "relation": edge.relation, "to": edge.target} for edge in reading.path],
        "sources": [
            {"id": source.id, "title": source.title, "url": source.url, "official": source.official}
            for source in reading.sources
        ],
    }
