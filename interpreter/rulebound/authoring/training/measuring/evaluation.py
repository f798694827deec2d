"""Runs labelled questions through a pack, and counts what it got right."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebound.authoring.training.labelled import on_lines
from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.questions import Question, Questions
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem
from rulebound.host.progress import Progress
from rulebound.phrases import counted

METRICS = {
    "top1": "Top-1 accuracy",
    "top3": "Top-3 accuracy",
    "answered": "In-scope answered",
    "precision": "Precision of answers",
    "outOfScopeAnswered": "Out-of-scope answered",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one real run made of a question."""

    question: Question
    ranked: tuple[str, ...]
    confidence: float
    margin: float
    decision: str
    reason: str
    misleading: tuple[dict[str, Any], ...]
    """For a wrong intent, the evidence that spoke for it more than for the label."""
    failed_rule: str | None = None

    @property
    def predicted(self) -> str | None:
        return self.ranked[0] if self.ranked else None

    @property
    def right(self) -> bool:
        return self.predicted in self.question.accepted

    @property
    def answered(self) -> bool:
        return self.decision == "answer"

    @property
    def missed(self) -> bool:
        return not self.right if self.question.in_scope else self.answered

    def to_dict(self) -> dict[str, Any]:
        question = self.question
        return {
            "line": question.line,
            "text": question.text,
            "intent": question.intent,
            "predicted": self.predicted,
            "confidence": self.confidence,
            "decision": self.decision,
            "reason": self.reason,
            "tokens": list(self.misleading),
        }


@dataclass(frozen=True)
class Evaluation:
    pack: Pack
    file: str
    outcomes: tuple[Outcome, ...]
    problems: tuple[Problem, ...]

    @property
    def metrics(self) -> dict[str, Share]:
        return measure(self.outcomes)

    @property
    def misses(self) -> list[Outcome]:
        """Wrong answers first, since users see those, and then by confidence."""
        missed = (outcome for outcome in self.outcomes if outcome.missed)
        return sorted(missed, key=lambda miss: (not miss.answered, -miss.confidence, miss.question.line))

    @property
    def confusions(self) -> list[tuple[str, str, int]]:
        """Label, predicted intent and count, commonest first."""
        pairs = Counter((miss.question.intent, miss.predicted) for miss in self.misses if miss.predicted is not None)
        return sorted(((*pair, count) for pair, count in pairs.items()), key=lambda entry: (-entry[2], entry))

    @property
    def decisions(self) -> list[tuple[str, str, int]]:
        """Decision, reason and count."""
        pairs = Counter((outcome.decision, outcome.reason) for outcome in self.outcomes)
        return sorted(((*pair, n) for pair, n in pairs.items()), key=lambda entry: (entry[0], -entry[2], entry[1]))

    def to_dict(self) -> dict[str, Any]:
        return {
            "pack": self.pack.identity,
            "rows": len(self.outcomes),
            "rowsThatAreExamples": sum(outcome.question.is_example for outcome in self.outcomes),
            "metrics": {name: share.to_dict() for name, share in self.metrics.items()},
            "decisions": [{"decision": d, "reason": reason, "count": n} for d, reason, n in self.decisions],
            "confusions": [{"intent": label, "predicted": other, "count": n} for label, other, n in self.confusions],
            "misses": [miss.to_dict() for miss in self.misses],
            "problems": [problem.to_dict() for problem in self.problems],
        }


def evaluate(pack: Pack, questions: Questions, progress: Progress | None = None) -> Evaluation:
    outcomes = run_questions(Engine(pack), questions.rows, progress)
    warnings = (replace(found, file=questions.file, severity="warning") for found in _cautions(outcomes))
    return Evaluation(pack, questions.file, outcomes, (*questions.problems, *warnings))


def run_questions(engine: Engine, rows: Sequence[Question], progress: Progress | None = None) -> tuple[Outcome, ...]:
    outcomes = []
    for done, question in enumerate(rows, 1):
        outcomes.append(run_question(engine, question))
        if progress:
            progress(done, len(rows))
    return tuple(outcomes)


def run_question(engine: Engine, question: Question) -> Outcome:
    result = engine.execute({"query": question.text}).result
    found, control, error = result["run"]["classification"], result["run"]["control"], result["gate"]["error"]
    ranked = tuple(entry["intent"] for entry in found["ranked"]) if found["intent"] is not None else ()
    misleading = _misleading(found["ranked"], question) if ranked and ranked[0] not in question.accepted else ()
    failed_rule = error["rule"] if error else None
    scores = found["confidence"], found["margin"]
    return Outcome(question, ranked, *scores, control["decision"], control["reason"], misleading, failed_rule)


def measure(outcomes: Sequence[Outcome]) -> dict[str, Share]:
    """By the keys of `METRICS`."""
    inside = [outcome for outcome in outcomes if outcome.question.in_scope]
    return {
        "top1": _share(outcome.right for outcome in inside),
        "top3": _share(not outcome.question.accepted.isdisjoint(outcome.ranked[:3]) for outcome in inside),
        "answered": _share(outcome.answered for outcome in inside),
        "precision": _share(outcome.right for outcome in outcomes if outcome.answered),
        "outOfScopeAnswered": _share(outcome.answered for outcome in outcomes if not outcome.question.in_scope),
    }


def _share(flags: Iterable[bool]) -> Share:
    counts = Counter(flags)
    return Share(counts[True], counts.total())


def _misleading(ranked: list[dict[str, Any]], question: Question) -> tuple[dict[str, Any], ...]:
    wanted: dict[str, float] = {}
    for entry in ranked:
        for item in entry["evidence"] if entry["intent"] == question.intent else ():
            wanted[item["token"]] = wanted.get(item["token"], 0) + item["weight"]
    for_it = [item for item in ranked[0]["evidence"] if item["weight"] > 0]
    leading = [item for item in for_it if item["weight"] > wanted.get(item["token"], 0)]
    return tuple(sorted(leading or for_it, key=lambda item: wanted.get(item["token"], 0) - item["weight"]))


def _cautions(outcomes: Sequence[Outcome]) -> Iterable[Problem]:
    of_all = f"of {counted(len(outcomes), 'row')}"
    if lines := [outcome.question.line for outcome in outcomes if outcome.question.is_example]:
        message = f"also among the pack's examples: {len(lines):,} {of_all} ({on_lines(lines)}), which flatters it"
        yield Problem("rows_are_examples", message, "measure on questions that the pack has not seen")
    if lines := [outcome.question.line for outcome in outcomes if outcome.question.is_repeat]:
        message = f"repeats of an earlier text: {len(lines):,} {of_all} ({on_lines(lines)}); each one counts"
        yield Problem("repeated_rows", message, "remove them, unless people really asked that often")
    if failed := [outcome for outcome in outcomes if outcome.failed_rule]:
        lines = [outcome.question.line for outcome in failed]
        message = f"a rule, such as `{failed[0].failed_rule}`, failed on {len(lines):,} {of_all} ({on_lines(lines)})"
        yield Problem("rule_error", message, "give one of them to `rulebound ask` to see why")
