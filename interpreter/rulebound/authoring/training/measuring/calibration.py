"""Chooses `minConfidence` and `minMargin` for a target precision, on real runs of the pack's own gate."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from rulebound.authoring.training.labelled import on_lines
from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.evaluation import Outcome, measure, run_question, run_questions
from rulebound.authoring.training.measuring.questions import Question, Questions
from rulebound.authoring.training.measuring.sequence import (
    PATHS,
    Bounded,
    Candidate,
    CandidateCounts,
    highest_bound,
    most_answers,
)
from rulebound.core.documents.editing import set_value
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.folder import GATES
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, PackError, Problem, UsageError
from rulebound.files.atomic import write_atomic
from rulebound.files.decoding import read_text
from rulebound.host.progress import Progress
from rulebound.phrases import counted

SHOWN_METRICS = ("answered", "precision", "outOfScopeAnswered")


@dataclass(frozen=True)
class Setting:
    """Thresholds, and what real runs under them gave."""

    thresholds: Mapping[str, float]
    metrics: Mapping[str, Share]
    bound: float | None = None

    def to_dict(self) -> dict[str, Any]:
        metrics = {name: self.metrics[name].to_dict() for name in SHOWN_METRICS}
        return {"thresholds": dict(self.thresholds), "metrics": metrics, "lowerBound": self.bound}


@dataclass(frozen=True)
class Calibration:
    target: float
    confidence: float
    rows: int
    current: Setting
    best: Setting | None
    """What meets the target, or else what has the highest bound. None when no setting gives a right answer."""
    supported: bool
    problems: tuple[Problem, ...]

    @property
    def answers_needed(self) -> int:
        """How many answers the target takes, were they all right."""
        share = max(candidate.share for path in PATHS for candidate in path)
        return math.ceil(math.log(share * (1 - self.confidence)) / math.log(self.target))

    def to_dict(self) -> dict[str, Any]:
        return {
            "supported": self.supported,
            "target": self.target,
            "confidence": self.confidence,
            "rows": self.rows,
            "current": self.current.to_dict(),
            "best": self.best.to_dict() if self.best else None,
            "problems": [problem.to_dict() for problem in self.problems],
        }


def check_share(option: str, value: float) -> None:
    if not 0 < value < 1:
        fix = f"write {value:g}% as {value / 100:g}" if 1 < value < 100 else "give a share such as 0.9"
        raise UsageError(Problem("bad_call", f"{option} must be above 0 and below 1, not {value:g}", fix))


def calibrate(
    pack: Pack, questions: Questions, target: float, confidence: float, progress: Progress | None = None
) -> Calibration:
    # Rows with faulty labels are seldom a random few, so leaving them out would bias the bound.
    if errors := [problem for problem in questions.problems if problem.severity == "error"]:
        raise InputError(*errors)
    rows = [row for row in questions.rows if not (row.is_example or row.is_repeat)]
    cautions = [replace(found, file=questions.file, severity="warning") for found in _cautions(questions.rows, rows)]
    if not rows:
        message = "every row is also one of the pack's examples, and a bound from those would be void"
        fix = "calibrate on questions that the pack has not seen"
        raise InputError(Problem("rows_are_examples", message, fix, questions.file))
    engine = Engine(pack)
    outcomes = run_questions(engine, rows, progress)
    paths = _tallies(engine, outcomes, progress)
    passing = most_answers(paths, target, confidence)
    found = passing or highest_bound(paths, confidence)
    if not any(path[-1].answered for path in paths):
        cautions.append(_never_answers(engine, rows))
    thresholds = {name: pack.thresholds[name] for name in PATHS[0][0].thresholds}
    current = Setting(thresholds, measure(outcomes))
    best = _verified(pack, rows, found) if found else None
    problems = (*questions.problems, *cautions)
    return Calibration(target, confidence, len(rows), current, best, passing is not None, problems)


def write_thresholds(folder: Path, thresholds: Mapping[str, float]) -> None:
    """Changes these values in gates.yaml, and nothing else."""
    path = folder / GATES
    try:
        text = path.read_bytes().decode()  # with its byte order mark and line ends
    except UnicodeDecodeError:
        text = read_text(path)
    for name, value in thresholds.items():
        text = set_value(text, ("thresholds", name), value, name=str(path))
    write_atomic(path, text)


def _tallies(engine: Engine, outcomes: Sequence[Outcome], progress: Progress | None) -> list[list[CandidateCounts]]:
    paths = []
    for number, path in enumerate(PATHS):
        engines = [engine.with_thresholds(candidate.thresholds) for candidate in path]
        firsts = []
        for done, outcome in enumerate(outcomes, number * len(outcomes) + 1):
            firsts.append((_first_to_answer(path, engines, outcome), outcome.right))
            if progress:
                progress(done, len(PATHS) * len(outcomes))
        paths.append(tally_path(path, firsts))
    return paths


def _first_to_answer(path: Sequence[Candidate], engines: Sequence[Engine], outcome: Outcome) -> int:
    """Past the end if none does. A gate that answers at some thresholds answers at lower ones too.

    So two runs confirm the usual place, where the scores first reach the thresholds, and bisection finds any other.
    """

    @cache
    def answers(index: int) -> bool:
        return index == len(path) or (index >= 0 and run_question(engines[index], outcome.question).answered)

    usual = bisect_left(path, True, key=lambda candidate: candidate.admits(outcome.confidence, outcome.margin))
    if answers(usual) and not answers(usual - 1):
        return usual
    return bisect_left(range(len(path)), True, key=answers) if answers(len(path) - 1) else len(path)


def tally_path(path: Sequence[Candidate], firsts: Sequence[tuple[int, bool]]) -> list[CandidateCounts]:
    """`firsts` has, for each row, the index of the first candidate that answers it, and whether rightly."""
    new, new_right = Counter(index for index, _ in firsts), Counter(index for index, right in firsts if right)
    answered = accumulate(new[index] for index in range(len(path)))
    right = accumulate(new_right[index] for index in range(len(path)))
    return [CandidateCounts(*entry) for entry in zip(path, answered, right, strict=True)]


def _verified(pack: Pack, rows: Sequence[Question], found: Bounded) -> Setting:
    """Runs a fresh engine under the thresholds, as they would be once saved."""
    thresholds = found.tally.candidate.thresholds
    metrics = measure(run_questions(Engine(replace(pack, thresholds={**pack.thresholds, **thresholds})), rows))
    if metrics["precision"] != Share(found.tally.right, found.tally.answered):
        message = "this gate does not simply answer less as `minConfidence` and `minMargin` rise, so no bound holds"
        fix = "use the two only as lower limits for an answer, and give other rules thresholds of their own"
        raise PackError(pack.documents[GATES].problem(("thresholds",), "cannot_calibrate", message, fix))
    return Setting(thresholds, metrics, math.floor(found.bound * 10_000) / 10_000)


def _cautions(given: Sequence[Question], kept: Sequence[Question]) -> Iterator[Problem]:
    if lines := [row.line for row in given if row.is_example]:
        message = f"left out {counted(len(lines), 'row')} that the pack has as examples ({on_lines(lines)})"
        yield Problem("rows_are_examples", f"{message}: they would void the bound")
    if lines := [row.line for row in given if row.is_repeat and not row.is_example]:
        message = f"left out {counted(len(lines), 'repeat')} of an earlier text ({on_lines(lines)})"
        yield Problem("repeated_rows", f"{message}: a copy is no new evidence")
    if all(row.in_scope for row in kept):
        message = "no row is out of scope, so the bound holds only while nobody asks such a question"
        yield Problem("no_out_of_scope", message, "add rows labelled `oos`, as often as people really ask them")


def _never_answers(engine: Engine, rows: Sequence[Question]) -> Problem:
    outcomes = run_questions(engine.with_thresholds(PATHS[0][-1].thresholds), rows)
    [(reason, count)] = Counter(outcome.reason for outcome in outcomes).most_common(1)
    message = f"even at the lowest thresholds the pack answers no row; {count:,} of them end in `{reason}`"
    fix = "an intent is answered only once it has a fact under knowledge/"
    return Problem("never_answers", message, fix, severity="warning")
