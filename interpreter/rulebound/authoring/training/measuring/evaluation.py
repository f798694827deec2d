"""Runs labelled questions through a pack, and counts what it got right."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebound.authoring.training.labelled import on_lines
from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.outcomes import Outcome, measure, run_questions
from rulebound.authoring.training.measuring.questions import Questions
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem
from rulebound.host.progress import Progress
from rulebound.phrases import counted

JUDGED = {
    "facts": "An answer is right when its first fact is one of the row's `facts`.",
    "topics": "This judges topics alone. Add a `facts` column to judge what the asker reads.",
}


@dataclass(frozen=True)
class Evaluation:
    pack: Pack
    file: str
    outcomes: tuple[Outcome, ...]
    problems: tuple[Problem, ...]
    judges: str
    """A key of `JUDGED`."""

    @property
    def metrics(self) -> dict[str, Share]:
        return measure(self.outcomes)

    @property
    def misses(self) -> list[Outcome]:
        """Wrong answers first, since users see those, and then by confidence."""
        missed = (outcome for outcome in self.outcomes if outcome.missed_topic or outcome.answered_wrongly)
        return sorted(missed, key=lambda miss: (not miss.answered, -miss.confidence, miss.question.line))

    @property
    def confusions(self) -> list[tuple[str, str, int]]:
        """Label, predicted intent and count, commonest first."""
        missed = [outcome for outcome in self.outcomes if outcome.missed_topic]
        pairs = Counter((miss.question.intent, miss.predicted) for miss in missed if miss.predicted is not None)
        return sorted(((*pair, count) for pair, count in pairs.items()), key=lambda entry: (-entry[2], entry))

    @property
    def decisions(self) -> list[tuple[str, str, int]]:
        """Decision, reason and count."""
        pairs = Counter((outcome.decision, outcome.reason) for outcome in self.outcomes)
        return sorted(((*pair, n) for pair, n in pairs.items()), key=lambda entry: (entry[0], -entry[2], entry[1]))

    def to_dict(self) -> dict[str, Any]:
        return {
            "pack": self.pack.identity,
            "judges": self.judges,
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
    return Evaluation(pack, questions.file, outcomes, (*questions.problems, *warnings), questions.judges)


def _cautions(outcomes: Sequence[Outcome]) -> Iterable[Problem]:
    of_all = f"of {counted(len(outcomes), 'row')}"
    lines = [outcome.question.line for outcome in outcomes if outcome.question.is_example]
    if lines:
        message = f"also among the pack's examples: {len(lines):,} {of_all} ({on_lines(lines)}), which flatters it"
        yield Problem("rows_are_examples", message, "measure on questions that the pack has not seen")
    lines = [outcome.question.line for outcome in outcomes if outcome.question.is_repeat]
    if lines:
        message = f"repeats of an earlier text: {len(lines):,} {of_all} ({on_lines(lines)}); each one counts"
        yield Problem("repeated_rows", message, "remove them, unless people really asked that often")
    failed = [outcome for outcome in outcomes if outcome.failed_rule]
    if failed:
        lines = [outcome.question.line for outcome in failed]
        message = f"a rule, such as `{failed[0].failed_rule}`, failed on {len(lines):,} {of_all} ({on_lines(lines)})"
        yield Problem("rule_error", message, "give one of them to `rulebound ask` to see why")
