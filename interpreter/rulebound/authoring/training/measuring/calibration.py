"""Chooses the thresholds of an answer for a target precision, on real runs of the pack's own gate."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from rulebound.authoring.training.labelled import on_lines
from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.outcomes import Outcome, measure, run_question, run_questions
from rulebound.authoring.training.measuring.questions import Question, Questions
from rulebound.authoring.training.measuring.sequence import (
    PATHS,
    PATHS_WITH_EVIDENCE,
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
from rulebound.knowledge.pack.checks import FACT_THRESHOLD
from rulebound.phrases import counted

SHOWN_METRICS = (
    "answered",
    "answeredRightly",
    "offeredRightly",
    "wrong",
    "handedOff",
    "precision",
    "outOfScopeAnswered",
)
_EVIDENCE = {FACT_THRESHOLD: "confidence", "minRelevance": "relevance"}
"""A pack's evidence threshold is the first of these that it has. With each, the key of `expand` that it limits."""


@dataclass(frozen=True)
class _Search:
    paths: Sequence[Sequence[Candidate]]
    evidence_threshold: str | None

    def thresholds(self, candidate: Candidate) -> dict[str, float]:
        thresholds = {"minConfidence": candidate.min_confidence, "minMargin": candidate.min_margin}
        if self.evidence_threshold:
            thresholds[self.evidence_threshold] = candidate.min_evidence
        return thresholds

    def first_to_admit(self, path: Sequence[Candidate], outcome: Outcome) -> int:
        evidence = 0.0
        if self.evidence_threshold:
            evidence = outcome.evidence.get(_EVIDENCE[self.evidence_threshold], 0.0)
        return bisect_left(path, True, key=lambda each: each.admits(outcome.confidence, outcome.margin, evidence))


class _First(NamedTuple):
    candidate: int
    """The index of the first that answers a row. Past the end if none does."""
    is_right: bool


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
    judges: str
    current: Setting
    best: Setting | None
    """What meets the target, or else what has the highest bound. None when no setting gives a right answer."""
    supported: bool
    answers_needed: int
    """How many answers the target takes, were they all right."""
    problems: tuple[Problem, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "supported": self.supported,
            "target": self.target,
            "confidence": self.confidence,
            "rows": self.rows,
            "judges": self.judges,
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
    errors = [problem for problem in questions.problems if problem.severity == "error"]
    if errors:
        raise InputError(*errors)
    if all(row.is_example for row in questions.rows):
        message = "every row is also one of the pack's examples, and a bound from those would be void"
        fix = "calibrate on questions that the pack has not seen"
        raise InputError(Problem("rows_are_examples", message, fix, questions.file))
    search = _search_for(pack, questions)
    engine = Engine(pack)
    loosest = engine.with_thresholds(search.thresholds(search.paths[0][-1]))
    # An example cannot speak for the pack. It still speaks against it, since it is part of the traffic.
    rows = [row for row in questions.rows if not row.is_example or run_question(loosest, row).answered_wrongly]
    cautions = [replace(found, file=questions.file, severity="warning") for found in _cautions(questions.rows, rows)]
    outcomes = run_questions(engine, rows, progress)
    paths = _tallies(engine, search, outcomes, progress)
    passing = most_answers(paths, target, confidence)
    found = passing or highest_bound(paths, confidence)
    if not any(path[-1].answered for path in paths):
        cautions.append(_never_answers(loosest, rows))
    thresholds = {name: pack.thresholds[name] for name in search.thresholds(search.paths[0][0])}
    best = None
    if found:
        best = _verified(pack, rows, search.thresholds(found.tally.candidate), found)
    share = max(candidate.share for path in search.paths for candidate in path)
    return Calibration(
        target=target,
        confidence=confidence,
        rows=len(rows),
        judges=questions.judges,
        current=Setting(thresholds, measure(outcomes)),
        best=best,
        supported=passing is not None,
        answers_needed=math.ceil(math.log(share * (1 - confidence)) / math.log(target)),
        problems=(*questions.problems, *cautions),
    )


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


def _search_for(pack: Pack, questions: Questions) -> _Search:
    """Only labelled facts can tell how much evidence an answer needs."""
    if questions.judges == "facts":
        for name in _EVIDENCE:
            if name in pack.thresholds:
                return _Search(PATHS_WITH_EVIDENCE, name)
    return _Search(PATHS, None)


def _tallies(
    engine: Engine, search: _Search, outcomes: Sequence[Outcome], progress: Progress | None
) -> list[list[CandidateCounts]]:
    paths = []
    for number, path in enumerate(search.paths):
        engines = [engine.with_thresholds(search.thresholds(candidate)) for candidate in path]
        firsts = []
        for done, outcome in enumerate(outcomes, number * len(outcomes) + 1):
            usual = search.first_to_admit(path, outcome)
            firsts.append(_first_to_answer(engines, usual, outcome.question))
            if progress:
                progress(done, len(search.paths) * len(outcomes))
        paths.append(tally_path(path, firsts))
    return paths


def _first_to_answer(engines: Sequence[Engine], usual: int, question: Question) -> _First:
    """A gate that answers at some thresholds answers at lower ones too.

    So two runs confirm the usual place, where the scores first reach the thresholds, and bisection finds any other.
    """
    end = len(engines)

    @cache
    def outcome_at(index: int) -> Outcome:
        return run_question(engines[index], question)

    def answers(index: int) -> bool:
        return 0 <= index < end and outcome_at(index).answered

    first = usual
    if not answers(usual) or answers(usual - 1):
        if not answers(end - 1):
            return _First(end, False)
        first = bisect_left(range(end), True, key=answers)
    return _First(first, outcome_at(first).answered_rightly)


def tally_path(path: Sequence[Candidate], firsts: Sequence[_First]) -> list[CandidateCounts]:
    new = Counter(first.candidate for first in firsts)
    new_right = Counter(first.candidate for first in firsts if first.is_right)
    answered = accumulate(new[index] for index in range(len(path)))
    right = accumulate(new_right[index] for index in range(len(path)))
    return [CandidateCounts(*entry) for entry in zip(path, answered, right, strict=True)]


def _verified(pack: Pack, rows: Sequence[Question], thresholds: Mapping[str, float], found: Bounded) -> Setting:
    """Runs a fresh engine under the thresholds, as they would be once saved."""
    metrics = measure(run_questions(Engine(replace(pack, thresholds={**pack.thresholds, **thresholds})), rows))
    if metrics["precision"] != Share(found.tally.right, found.tally.answered):
        names = " and ".join(f"`{name}`" for name in thresholds)
        message = f"this gate does not simply answer less as {names} rise, so no bound holds"
        fix = "use them only as lower limits for an answer, and give other rules thresholds of their own"
        raise PackError(pack.documents[GATES].problem(("thresholds",), "cannot_calibrate", message, fix))
    return Setting(thresholds, metrics, math.floor(found.bound * 10_000) / 10_000)


def _cautions(given: Sequence[Question], kept: Sequence[Question]) -> Iterator[Problem]:
    counted_rows = set(kept)
    lines = [row.line for row in given if row not in counted_rows]
    if lines:
        message = f"left out {counted(len(lines), 'row')} that the pack has as examples ({on_lines(lines)})"
        yield Problem("rows_are_examples", f"{message}: they would void the bound")
    lines = [row.line for row in kept if row.is_repeat]
    if lines:
        message = f"counted {counted(len(lines), 'repeat')} of an earlier text ({on_lines(lines)}) as traffic"
        yield Problem("repeated_rows", message, "remove them, unless people really asked that often")
    if all(row.in_scope for row in kept):
        message = "no row is out of scope, so the bound holds only while nobody asks such a question"
        yield Problem("no_out_of_scope", message, "add rows labelled `oos`, as often as people really ask them")


def _never_answers(loosest: Engine, rows: Sequence[Question]) -> Problem:
    outcomes = run_questions(loosest, rows)
    [(reason, count)] = Counter(outcome.reason for outcome in outcomes).most_common(1)
    message = f"even at the lowest thresholds the pack answers no row; {count:,} of them end in `{reason}`"
    fix = "an intent is answered only once it has a fact under knowledge/"
    return Problem("never_answers", message, fix, severity="warning")
