"""The knowledge contract: what its stages find, and how that becomes a `KnowledgeAgentRun`."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.run import RuleError, Run
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import OUT_OF_SCOPE, Node, Pack
from rulebound.diagnostics import InputError, Problem, did_you_mean
from rulebound.knowledge.memory import Memory, within_bounds
from rulebound.knowledge.requests import Request, read_request

if TYPE_CHECKING:
    from rulebound.knowledge.routing.router import Ranking, Router
    from rulebound.knowledge.text.features import Analysis

_NO_MEMORY = digest_of({})


@dataclass(slots=True)
class Findings:
    """Each stage fills in its part. What a stage did not reach stays empty."""

    request: Request
    memory: Memory
    warnings: list[str]
    blocked: bool = False
    routed: tuple[Router, Analysis, Ranking] | None = None
    topic: str | None = None
    """The intent whose facts are read: an always-handoff one above its threshold, or else the best."""
    facts: list[Node] = field(default_factory=list)
    graph_path: list[dict[str, str]] = field(default_factory=list)
    sources: list[dict[str, Any]] = field(default_factory=list)
    feedback: str = "none"
    learnt: Memory | None = None


class KnowledgeContract:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._labels = frozenset({*pack.intents, OUT_OF_SCOPE})
        samples = pack.logits.samples if pack.logits else ()
        self._confidences = [confidence for confidence, _ in samples]
        self._right_below = [0, *accumulate(right for _, right in samples)]
        self._default_threshold = pack.logits.default_threshold if pack.logits else pack.thresholds["minConfidence"]

    def begin(self, run: Run, given: Any) -> str:
        """Puts the checked input into the run, and gives the digest of the memory that it uses."""
        request = read_request(given)
        feedback = request.feedback
        if feedback and feedback.correctIntent not in self._labels:
            message = f"this pack has no intent `{feedback.correctIntent}`"
            fix = did_you_mean(feedback.correctIntent, self._labels)
            raise InputError(Problem("unknown_id", message, fix, field="feedback.correctIntent"))
        memory, warnings = (
            within_bounds(request.memory, self._pack.memory, self._labels) if request.memory else ({}, [])
        )
        run.findings = Findings(request, memory, warnings)
        run["input"] = {"query": request.query, "memory": memory, "feedback": feedback and feedback.model_dump()}
        return digest_of(memory) if memory else _NO_MEMORY

    def finish(self, run: Run) -> dict[str, Any]:
        """Holds the pack's rules to the contract's guarantees, whatever they decided."""
        found, outcome, answer = run.findings, run.outcome, run.response or {}
        decision = outcome["decision"]
        if found.blocked and decision != "handoff":
            raise RuleError(outcome["rule"], "a blocked input must be handed off")
        if decision == "answer" and not answer["citations"]:
            raise RuleError(outcome["rule"], "an answer needs a source that was read in this run")
        if decision == "answer" and found.topic and self._pack.intents[found.topic].always_handoff:
            raise RuleError(outcome["rule"], f"the intent `{found.topic}` must always be handed off")
        if decision == "clarify" and not answer["options"]:
            raise RuleError(outcome["rule"], "a clarifying question needs something to offer")
        return self._assemble(run, answer, decision, outcome["reason"])

    def fail(self, run: Run) -> dict[str, Any]:
        then = self._pack.on_error.then
        run.findings.feedback, run.findings.learnt = "none", None
        try:
            text = run.message(then["message"])
        except EvaluationError:
            text = self._pack.messages[then["message"]].source
        return self._assemble(run, {"text": text, "citations": [], "options": []}, "handoff", then["reason"])

    def evaluate_logits(self, threshold: float) -> dict[str, Any]:
        """Coverage and accuracy of the pack's synthetic logit fixture. It has no bearing on any decision."""
        below = bisect_left(self._confidences, threshold)
        covered = len(self._confidences) - below
        return {
            "threshold": float(threshold),
            "coverage": round(covered / len(self._confidences), 3) if covered else 0.0,
            "accuracy": round((self._right_below[-1] - self._right_below[below]) / covered, 3) if covered else None,
            "synthetic": True,
        }

    def _assemble(self, run: Run, answer: dict[str, Any], decision: str, reason: str) -> dict[str, Any]:
        found = run.findings
        feedback, threshold = found.feedback, found.request.bertThreshold
        if found.request.feedback and feedback == "none":
            feedback = "blocked" if found.blocked else "pending_review"
        return {
            "classification": _classification(found),
            "retrieval": {"graphPath": found.graph_path, "sources": found.sources},
            "answer": answer,
            "control": {
                "decision": decision,
                "reason": reason,
                "blocked": found.blocked,
                "feedback": feedback,
                "needsHuman": decision == "handoff" or feedback in ("pending_review", "prediction_mismatch"),
                "warnings": found.warnings,
            },
            "toolTrace": run.broker.trace,
            "memory": found.memory if found.learnt is None else found.learnt,
            "bertEvaluation": self.evaluate_logits(self._default_threshold if threshold is None else threshold),
        }


def _classification(found: Findings) -> dict[str, Any]:
    if found.routed is None:
        return {"intent": None, "confidence": 0.0, "margin": 0.0, "expandedQuery": "", "ranked": []}
    _, analysis, ranking = found.routed
    return {
        "intent": ranking.intent,
        "confidence": ranking.confidence,
        "margin": ranking.margin,
        "expandedQuery": " ".join((analysis.normalised, *analysis.tokens)),
        "ranked": list(ranking.ranked),
    }
