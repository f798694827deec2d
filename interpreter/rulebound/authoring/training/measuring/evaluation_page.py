"""An evaluation as one page, with a risk–coverage curve and a confusion matrix."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from rulebound.authoring.training.measuring.evaluation import JUDGED, Evaluation
from rulebound.authoring.training.measuring.outcomes import METRICS, Outcome
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.reports.pages import render

MATRIX_INTENTS = 40


@dataclass(frozen=True, slots=True)
class Point:
    confidence: float
    coverage: float
    risk: float


@dataclass(frozen=True)
class LabelRow:
    """What became of the questions with one label."""

    label: str
    total: int
    right: int
    answered: int
    taken_for: Counter[str | None]
    """The misses, by predicted intent. None is no intent at all."""


def evaluation_page(evaluation: Evaluation) -> str:
    curve, rows = risk_coverage(evaluation.outcomes), label_rows(evaluation.outcomes)
    answers = evaluation.metrics["topicPrecision"]
    gate = Point(0, answers.total / len(evaluation.outcomes), 1 - (answers.value or 0)) if answers.total else None
    highest = max((point.risk for point in (*curve, gate) if point), default=0)
    return render(
        Path(__file__).parent / "templates",
        "evaluation.html",
        evaluation=evaluation,
        file=Path(evaluation.file).name,
        names=METRICS,
        judged=JUDGED[evaluation.judges].replace("`", ""),
        curve=curve,
        marks=_marks(curve),
        gate=gate,
        top=max(math.ceil(highest * 20), 1) / 20,
        rows=rows,
        matrix=matrix_order(evaluation.confusions, sorted(rows)),
        out_of_scope=OUT_OF_SCOPE,
    )


def risk_coverage(outcomes: Sequence[Outcome]) -> list[Point]:
    """For each confidence, the share of all rows that reach it, and the share of those whose intent is wrong."""
    ranked = sorted((outcome for outcome in outcomes if outcome.ranked), key=lambda outcome: -outcome.confidence)
    points, taken, wrong = [], 0, 0
    for confidence, equals in groupby(ranked, key=lambda outcome: outcome.confidence):
        for outcome in equals:
            taken, wrong = taken + 1, wrong + (not outcome.has_right_topic)
        points.append(Point(confidence, taken / len(outcomes), wrong / taken))
    return points


def label_rows(outcomes: Sequence[Outcome]) -> dict[str, LabelRow]:
    """The worst first."""
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.question.intent].append(outcome)
    rows = []
    for label, group in groups.items():
        taken_for = Counter(outcome.predicted for outcome in group if outcome.missed_topic)
        answered = sum(outcome.answered for outcome in group)
        rows.append(LabelRow(label, len(group), len(group) - taken_for.total(), answered, taken_for))
    return {row.label: row for row in sorted(rows, key=lambda row: (row.right / row.total, row.label))}


def matrix_order(confusions: Sequence[tuple[str, str, int]], labels: Sequence[str]) -> list[str]:
    """Every label if they fit on a screen. Otherwise the most confused, each next to the one that it is taken for."""
    everything = {*labels, *(other for _, other, _ in confusions)}
    if len(everything) <= MATRIX_INTENTS:
        return sorted(everything, key=lambda label: (label == OUT_OF_SCOPE, label))
    order: list[str] = []
    for label, other, _ in confusions:
        new = [name for name in (label, other) if name not in order]
        if len(order) + len(new) > MATRIX_INTENTS:
            break
        known = [order.index(name) + 1 for name in (label, other) if name in order]
        at = known[0] if known else len(order)
        order[at:at] = new
    return order


def _marks(curve: Sequence[Point]) -> list[Point]:
    """A few round confidences to label, far enough apart to be read."""
    marks: list[Point] = []
    for confidence in (0.99, 0.9, 0.7, 0.5, 0.3):
        reached = [point for point in curve if point.confidence >= confidence]
        if reached and reached[-1].coverage - (marks[-1].coverage if marks else 0) >= 0.05:
            marks.append(Point(confidence, reached[-1].coverage, reached[-1].risk))
    return marks
