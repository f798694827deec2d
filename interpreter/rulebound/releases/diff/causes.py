"""Finds the changes behind a changed decision, by undoing changes and running the input again."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

from rulebound.acceptance.suites.decisions import Fields
from rulebound.core.engine.loop import Execution
from rulebound.core.engine.stages.decide import Decide
from rulebound.core.pack.model import Stage
from rulebound.diagnostics import RuleboundError
from rulebound.releases.diff.partial_packs import Blender
from rulebound.releases.diff.replaying import Outcome, Replayer, SharedRecords, Trial, flipped_fields
from rulebound.releases.diff.rule_changes import arrow, shown
from rulebound.releases.diff.rule_index import Key

Changes = tuple[Key, ...]
# Yields the changes to try, and is told whether they give the new decision, or None if they make no pack.
Search = Generator[Changes, bool | None, tuple[Changes, Changes]]

_BLENDS_KEPT = 6
# Packs built for one batch. Between two packs that share little, a search could otherwise take hours.
_MOST_BLENDS = 120
_MOST_TO_PAIR = 12
_MOST_VALUES = 4


@dataclass(frozen=True)
class Blame:
    causes: Changes
    """Empty when the search gave up."""
    stage: str
    """The first stage that those changes alone make differ; `input` when one pack refuses the input."""
    evidence: tuple[str, ...]


class Blamer:
    def __init__(self, old: Replayer, new: Replayer, suspects: Changes, records: SharedRecords) -> None:
        self._old, self._new, self._suspects, self._records = old, new, suspects, records
        self._blender = Blender(old.pack, new.pack)
        self._replayer = lru_cache(_BLENDS_KEPT)(self._build)

    def blame(self, trials: Sequence[Trial]) -> list[Blame]:
        """Building a pack costs far more than a run, so the searches advance together and share each pack."""
        targets = [self._new.run(trial) for trial in trials]
        searches = [smallest_cause(self._suspects) for _ in trials]
        waiting: dict[Changes, list[int]] = {}
        finished: dict[Changes, dict[int, Changes]] = {}

        def advance(index: int, answer: bool | None) -> None:
            try:
                waiting.setdefault(searches[index].send(answer), []).append(index)
            except StopIteration as stop:
                enough, causes = stop.value
                finished.setdefault(enough, {})[index] = causes

        for index in range(len(trials)):
            advance(index, None)
        for _ in range(_MOST_BLENDS):
            if not waiting:
                break
            # The searches with the most inputs behind them go first, in case the tries run out.
            made = max(waiting, key=lambda changes: (len(waiting[changes]), len(changes)))
            replayer = self._replayer(made)
            for index in waiting.pop(made):
                advance(index, not flipped_fields(replayer.run(trials[index]), targets[index]) if replayer else None)
        for indexes in waiting.values():
            finished.setdefault(self._suspects, {}).update(dict.fromkeys(indexes, ()))
        blames = {}
        for enough, causes in finished.items():
            replayer = self._replayer(enough) or self._new
            for index, found in causes.items():
                trial = trials[index]
                blames[index] = Blame(
                    found, *first_difference(self._old.run(trial), replayer.run(trial), targets[index])
                )
        return [blames[index] for index in range(len(trials))]

    def _build(self, made: Changes) -> Replayer | None:
        if made == self._suspects:
            return self._new
        pack = self._blender.blend(frozenset(made))
        try:
            if not pack:
                return None
            return Replayer(pack, self._records)
        except RuleboundError:
            return None


def smallest_cause(suspects: Changes) -> Search:
    """Changes that are enough to give the new decision, and those of them without which it is not given.

    Undoes halves, then quarters, and so on. The rest of the first set only keep the pack loadable.
    """
    kept, size = suspects, len(suspects)
    while len(kept) > 1:
        size, before = (min(size, len(kept)) + 1) // 2, kept
        needed: list[Key] = []
        for start in reversed(range(0, len(before), size)):
            undone = before[start : start + size]
            rest = _without(kept, undone)
            answer = yield from _is_enough(rest)
            if answer:
                kept = rest
            elif answer is not None:
                needed += undone
        if size > 1 or kept != before:
            continue
        # Changes that load only together, such as a renamed last row, can only be undone together.
        bound = _without(kept, needed)
        for pair in combinations(bound, 2) if len(bound) <= _MOST_TO_PAIR else ():
            rest = _without(kept, pair)
            answer = yield from _is_enough(rest)
            if answer:
                kept = rest
                break
            if answer is not None:
                needed += pair
        else:
            return kept, tuple(key for key in kept if key in needed) or kept
    return kept, kept


def _is_enough(changes: Changes) -> Generator[Changes, bool | None, bool | None]:
    """Whether these changes give the new decision, or None if the pack does not load with them alone."""
    if not changes:
        return False
    return (yield changes)


def _without(keys: Changes, undone: Sequence[Key]) -> Changes:
    gone = set(undone)
    return tuple(key for key in keys if key not in gone)


def first_difference(old: Outcome, blended: Outcome, new: Outcome) -> tuple[str, tuple[str, ...]]:
    """The first stage that differs, and in words how it and the gate's checks do.

    The run with only the causes made picks what matters. The figures shown are those of the real new run.
    """
    if not (isinstance(old, Execution) and isinstance(blended, Execution) and isinstance(new, Execution)):
        return "input", ()
    before, between, after = old.stage_values(), blended.stage_values(), new.stage_values()
    check, read = _first_check(old, blended, new)
    stages = blended.run.pack.stages
    for stage in stages:
        was = before.get(stage.id, {})
        matter = _differences(stage, was, between[stage.id])
        if not matter:
            continue
        if isinstance(stage, Decide) and check:
            return stage.id, check
        real = _differences(stage, was, after.get(stage.id, {}))
        paths = [path for path in matter if path in read] or list(matter)
        return stage.id, (*(f"{path}: {arrow(*real.get(path, matter[path]))}" for path in paths[:_MOST_VALUES]), *check)
    gone = [stage.id for stage in old.run.pack.stages if stage.id not in between and before[stage.id]]
    return (gone or [stage.id for stage in stages if stage.kind == "respond"])[0], check


def _differences(stage: Stage, was: dict[str, Any], now: dict[str, Any]) -> Fields:
    # That only one run needed a lazy value is an effect of some other difference.
    names = [name for name in {**now, **was} if not stage.lazy or (name in was and name in now)]
    return dict(found for name in names for found in _leaves(name, was.get(name), now.get(name)))


def _leaves(path: str, old: Any, new: Any) -> Iterator[tuple[str, tuple[Any, Any]]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**new, **old}:
            yield from _leaves(f"{path}.{name}", old.get(name), new.get(name))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _leaves(f"{path}[{index}]", *pair)
    elif old != new:
        yield path, (old, new)


def _first_check(old: Execution, blended: Execution, new: Execution) -> tuple[tuple[str, ...], dict[str, Any]]:
    """The first row that holds in only one of the runs, in words if there is one, and what its condition read."""
    error = new.result["gate"]["error"]
    if error:
        return (f"the rule `{error['rule']}` now fails: {error['message']}",), {}
    was, between, now = ({each["rule"]: each for each in run.result["gate"]["checks"]} for run in (old, blended, new))
    for rule, check in between.items():
        holds = check["matched"]
        if holds != was.get(rule, {}).get("matched", False) and holds == now.get(rule, {}).get("matched"):
            values = now[rule]["values"]
            read = ", ".join(f"{name} = {shown(value, 60)}" for name, value in values.items())
            if not holds:
                verb = "no longer holds"
            elif rule in was:
                verb = "now holds"
            else:
                verb = "now decides"
            return (f"row `{rule}` {verb}" + (f": {read}" if read else ""),), values
    return (), {}
