"""Makes inputs that a changed number decides otherwise, where no golden case lies between its old and new value.

A case is first steered until the number's row holds. Then each of its numbers and dates is moved in turn: to the old
and the new value, far out, and by halving to wherever another row starts to decide.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import Any

from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import is_knowledge
from rulebound.releases.diff.changed_numbers import ChangedNumber, changed_numbers
from rulebound.releases.diff.partial_packs import Blender
from rulebound.releases.diff.replaying import Outcome, Replayer, Trial, example_trials, flipped_fields
from rulebound.releases.diff.rule_changes import RuleChange
from rulebound.releases.diff.rule_index import Key
from rulebound.releases.diff.varying import Path, Scale, leaves, scales_of, shortened_questions, with_value

# Runs of both packs. Counting runs, and not seconds, gives the same inputs on every machine.
_MOST_RUNS = 60_000
_MOST_RUNS_A_NUMBER = 4000
_MOST_RUNS_TO_STEER = 800
_MOST_QUESTIONS = 600
_MOST_STARTS = 6
_MOST_BORROWED = 6


@dataclass
class Boundaries:
    trials: list[Trial] = field(default_factory=list)
    """Each is decided otherwise by the new pack."""
    unseen: list[str] = field(default_factory=list)
    """The changed numbers for which no such input was found."""


@dataclass(frozen=True, eq=False)
class _Tried:
    trial: Trial
    old: Outcome
    new: Outcome

    @property
    def flips(self) -> bool:
        return bool(flipped_fields(self.old, self.new))

    @property
    def checks(self) -> list[dict[str, Any]]:
        """The rows that either pack tried. Empty when both refuse the input."""
        runs = [outcome for outcome in (self.old, self.new) if isinstance(outcome, Execution)]
        return [check for run in runs for check in run.result["gate"]["checks"]]

    @property
    def rows(self) -> tuple[str, ...]:
        """Those that held."""
        return tuple(check["rule"] for check in self.checks if check["matched"])

    def nearness(self, row: str | None) -> tuple[bool, int, int]:
        """A condition stops reading once it fails, so the more that it read, the more of it held."""
        read = [len(check["values"]) for check in self.checks if check["rule"] == row]
        return row in self.rows, max(read, default=-1), len(self.checks)


class _OutOfRunsError(Exception):
    pass


def find_boundaries(old_pack: Pack, new_pack: Pack, changes: Collection[RuleChange], cases: list[Trial]) -> Boundaries:
    found = Boundaries()
    numbers = changed_numbers(old_pack, new_pack, changes)
    if not numbers or old_pack.contract.name != new_pack.contract.name:
        return found
    if is_knowledge(new_pack):
        return _among_questions(old_pack, new_pack, numbers, cases)
    starts = [*cases, *example_trials(old_pack, new_pack)]
    blender, every_change = Blender(old_pack, new_pack), {change.key for change in changes}
    runs_left = _MOST_RUNS
    made: dict[str, Trial] = {}
    for number in numbers:
        flipping: list[Trial] = []
        for without, with_it in _alone(old_pack, new_pack, blender, number.changes, every_change):
            if flipping or runs_left <= 0:
                break
            search = _Search(Replayer(without, None), Replayer(with_it, None), number)
            flipping = search.flipping(starts, min(runs_left, _MOST_RUNS_A_NUMBER))
            runs_left -= search.runs
        if not flipping:
            found.unseen.append(number.name)
        made |= {trial.label: trial for trial in flipping if trial.origin == "boundaries"}
    old, new = Replayer(old_pack, None), Replayer(new_pack, None)
    found.trials = [trial for trial in made.values() if flipped_fields(old.run(trial), new.run(trial))]
    return found


def _among_questions(old_pack: Pack, new_pack: Pack, numbers: list[ChangedNumber], cases: list[Trial]) -> Boundaries:
    """A question has no amount to move, but its scores fall as it is cut short."""
    old, new = Replayer(old_pack, None), Replayer(new_pack, None)
    for trial in chain(cases, islice(shortened_questions(cases), _MOST_QUESTIONS)):
        if flipped_fields(old.run(trial), new.run(trial)):
            return Boundaries([trial] if trial.origin == "boundaries" else [])
    return Boundaries(unseen=[number.name for number in numbers])


def _alone(old: Pack, new: Pack, blender: Blender, own: Set[Key], every: Set[Key]) -> Iterator[tuple[Pack, Pack]]:
    """Packs that differ in one number's changes alone, so that no other change can pass for it.

    They are made before the others, and then after them: another change may open the way to a row, or close it.
    """
    if not own or own == every:
        yield old, new
        return
    first = blender.blend(own)
    if first:
        yield old, first
    all_but = blender.blend(every - own)
    if all_but:
        yield all_but, new
    if not (first or all_but):
        yield old, new


def _values_by_path(cases: Iterable[Trial]) -> dict[Path, list[Any]]:
    values: dict[Path, list[Any]] = {}
    for case in cases:
        for path, value in leaves(case).items():
            known = values.setdefault(path, [])
            if value not in known and len(known) < _MOST_BORROWED:
                known.append(value)
    return values


@dataclass
class _Search:
    old: Replayer
    new: Replayer
    number: ChangedNumber
    borrowed: dict[Path, list[Any]] = field(default_factory=dict)
    """What the cases have in each place."""
    most_runs: int = 0
    runs: int = 0

    def flipping(self, trials: list[Trial], most_runs: int) -> list[Trial]:
        """Inputs that flip, all from one case."""
        cases = [_Tried(trial, self.old.run(trial), self.new.run(trial)) for trial in trials]
        self.runs, self.most_runs = len(cases), len(cases) + most_runs
        shown = [case.trial for case in cases if case.flips and self.number.row in (None, *case.rows)]
        if shown:
            return shown[:1]
        cases = [case for case in cases if case.checks]
        self.borrowed = _values_by_path(case.trial for case in cases)
        try:
            for start in self._starts(cases):
                if start.flips:
                    return [start.trial]
                flipping = self._move_each_value(start)
                if flipping:
                    return flipping
        except _OutOfRunsError:
            pass
        return []

    def _try(self, start: _Tried, path: Path, value: Any) -> _Tried:
        if self.runs >= self.most_runs:
            raise _OutOfRunsError
        self.runs += 1
        trial = with_value(start.trial, path, value)
        return _Tried(trial, self.old.run(trial), self.new.run(trial))

    def _starts(self, cases: list[_Tried]) -> Iterator[_Tried]:
        """The nearest cases, no two that take the same rows, each steered to the row if it can be."""
        row = self.number.row
        unlike: dict[tuple[str, ...], _Tried] = {}
        for case in sorted(cases, key=lambda case: case.nearness(row), reverse=True):
            unlike.setdefault(case.rows, case)
        # A case that flips already, perhaps for another change, would hide what this number does.
        starts = sorted(unlike.values(), key=lambda case: case.flips and row not in case.rows)
        for case in starts[:_MOST_STARTS]:
            if row is None or row in case.rows:
                yield case
            else:
                yield from self._steered(case, row)

    def _steered(self, case: _Tried, row: str) -> Iterator[_Tried]:
        """Changes one value after another, always going on from the nearest input so far."""
        waiting, seen = [case], set()
        last_run = self.runs + _MOST_RUNS_TO_STEER
        while waiting and self.runs < last_run:
            nearest = max(waiting, key=lambda tried: tried.nearness(row)[:2])
            waiting.remove(nearest)
            for path, value in self._moves(nearest.trial):
                tried = self._try(nearest, path, value)
                if row in tried.rows:
                    yield tried
                    return
                read = json.dumps(tried.checks, default=str)
                if tried.checks and read not in seen:
                    seen.add(read)
                    waiting.append(tried)
        if not case.flips:
            yield case

    def _moves(self, trial: Trial) -> Iterator[tuple[Path, Any]]:
        for path, value in leaves(trial).items():
            for other in self._alternatives(value) + self.borrowed.get(path, []):
                if other != value:
                    yield path, other

    def _alternatives(self, value: Any) -> list[Any]:
        if isinstance(value, bool):
            return [not value]
        limits = self.number.limits
        values = [scale.value(tick) for scale in scales_of(value, limits) for tick in scale.around(limits)]
        if not values and isinstance(value, str):
            return list(dict.fromkeys(self.number.texts))
        return values

    def _move_each_value(self, start: _Tried) -> list[Trial]:
        for path, value in leaves(start.trial).items():
            for scale in scales_of(value, self.number.values):
                flipping = self._move(start, path, scale)
                if flipping:
                    return flipping
        return []

    def _move(self, start: _Tried, path: Path, scale: Scale) -> list[Trial]:
        """The lowest and the highest value that was seen to flip."""
        tried = {scale.here: start}
        # Values beside the changed number are the plainest to read, so they come first.
        for ticks in (scale.around(self.number.values), scale.far()):
            tried |= {tick: self._try(start, path, scale.value(tick)) for tick in ticks}
            flipping = sorted(tick for tick in tried if tried[tick].flips)
            if flipping:
                return [tried[tick].trial for tick in sorted({flipping[0], flipping[-1]})]
        gaps = list(pairwise(sorted(tick for tick in tried if tried[tick].checks)))
        while gaps:
            low, high = gaps.pop()
            if high - low < 2 or tried[low].rows == tried[high].rows:
                continue
            middle = (low + high) // 2
            tried[middle] = self._try(start, path, scale.value(middle))
            if tried[middle].flips:
                return [tried[middle].trial]
            gaps += [(low, middle), (middle, high)]
        return []
