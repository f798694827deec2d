"""The work of a comparison on one batch of inputs. Each worker process has one `Comparator`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulebound.acceptance.suites.decisions import Fields
from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import RuleboundError
from rulebound.files.decoding import NAME_THE_ENCODING
from rulebound.host.packs import load_pack
from rulebound.knowledge.stages.classify import Classify
from rulebound.releases.diff.causes import Blame, Blamer, Changes
from rulebound.releases.diff.comparison import EXAMPLES_KEPT, CountedExamples, Example
from rulebound.releases.diff.replaying import (
    Origin,
    Outcome,
    Replayer,
    SharedRecords,
    Trial,
    detail_fields,
    flipped_fields,
    label_of,
)


@dataclass
class Sorted:
    """A batch, sorted by how much each result differs."""

    replayed: Counter[Origin] = field(default_factory=Counter)
    flipped: list[Trial] = field(default_factory=list)
    details: CountedExamples = field(default_factory=CountedExamples)
    numbers: int = 0
    unreadable: CountedExamples = field(default_factory=CountedExamples)


@dataclass(frozen=True)
class Flip:
    old: str
    new: str
    topics: frozenset[str]
    """The best intent and the shared tokens of each run."""
    blame: Blame
    example: Example


class Comparator:
    def __init__(self, old: Pack, new: Pack, suspects: Changes, records: SharedRecords) -> None:
        self._old, self._new = Replayer(old, records), Replayer(new, records)
        self._suspects, self._records = suspects, records

    def sort(self, trials: Sequence[Trial]) -> Sorted:
        batch = Sorted(Counter(trial.origin for trial in trials))
        for trial in trials:
            if isinstance(trial.input, RuleboundError):
                problem = trial.input.problems[0]
                cause = problem.cause
                if problem.fix == NAME_THE_ENCODING:
                    cause += f"; {problem.fix}"
                _count(batch.unreadable, Trial(trial.origin, trial.label, None), {}, cause)
                continue
            old, new = self._old.run(trial), self._new.run(trial)
            if isinstance(old, Execution) and isinstance(new, Execution):
                if old.result["run"] == new.result["run"] and old.result["gate"]["rule"] == new.result["gate"]["rule"]:
                    continue
                if flipped_fields(old, new):
                    batch.flipped.append(trial)
                    continue
                fields = detail_fields(old, new)
                if fields:
                    _count(batch.details, trial, fields)
                else:
                    batch.numbers += 1
            elif isinstance(old, RuleboundError) and isinstance(new, RuleboundError):
                _count(batch.unreadable, trial, {}, new.problems[0].cause)
            else:
                batch.flipped.append(trial)
        return batch

    def explain(self, trials: Sequence[Trial]) -> list[Flip]:
        flips = []
        for trial, blame in zip(trials, self._blamer.blame(trials), strict=True):
            old, new = self._old.run(trial), self._new.run(trial)
            example = Example(trial.origin, trial.label, trial.input, flipped_fields(old, new), blame.evidence)
            flips.append(Flip(label_of(old), label_of(new), _topics(old, new), blame, example))
        return flips

    @cached_property
    def _blamer(self) -> Blamer:
        return Blamer(self._old, self._new, self._suspects, self._records)


def start(old: dict[str, str], new: dict[str, str], suspects: Changes, records: SharedRecords) -> Comparator:
    """A worker gets the packs' files, since a loaded pack cannot be sent to another process."""
    return Comparator(load_pack(old, allow_stale=True), load_pack(new, allow_stale=True), suspects, records)


def _topics(*outcomes: Outcome) -> frozenset[str]:
    rankings = [
        outcome.run.get(stage.id) or {}
        for outcome in outcomes
        if isinstance(outcome, Execution)
        for stage in outcome.run.pack.stages
        if isinstance(stage, Classify)
    ]
    return frozenset(name for found in rankings for name in (found.get("intent"), *found.get("synonyms", ())) if name)


def _count(tally: CountedExamples, trial: Trial, fields: Fields, *evidence: str) -> None:
    tally.count += 1
    if len(tally.examples) < EXAMPLES_KEPT:
        tally.examples.append(Example(trial.origin, trial.label, trial.input, fields, evidence))
