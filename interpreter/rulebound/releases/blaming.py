"""Finds the changes behind a changed decision, by undoing changes and running the input again."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

from rulebound.diagnostics import RuleboundError
from rulebound.engine.loop import Execution
from rulebound.pack.model import Decide, Stage
from rulebound.releases.blending import Blender
from rulebound.releases.replaying import Outcome, Replayer, SharedRecords, Trial, flipped_fields
from rulebound.releases.rule_changes import arrow, shown
from rulebound.releases.rules import Key

Changes = tuple[Key, ...]
# Yields the changes to try, and is told whether they give the new decision, or None if they make no pack.
Search = Generator[Changes, bool | None, tuple[Changes, Changes]]

_BLENDS_KEPT = 6
_MOST_TO_PAIR = 12
_MOST_VALUES = 4


@dataclass(frozen=True)
class Blame:
    causes: Changes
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
        while waiting:
            made = max(waiting, key=len)
            replayer = self._replayer(made)
            for index in waiting.pop(made):
                advance(index, replayer and not flipped_fields(replayer.run(trials[index]), targets[index]))
        blames = {}
        for enough, causes in finished.items():
            replayer = self._replayer(enough) or self._new
            for index, found in causes.items():
                trial = trials[index]
                blames[index] = Blame(found, *first_difference(self._old.run(trial), replayer.run(trial)))
        return [blames[index] for index in range(len(trials))]

    def _build(self, made: Changes) -> Replayer | None:
        if len(made) in (0, len(self._suspects)):
            return self._new if made else self._old
        pack = self._blender.blend(frozenset(made))
        try:
            return pack and Replayer(pack, self._records)
        except RuleboundError:
            return None


def smallest_cause(suspects: Changes) -> Search:
    """Changes that are enough to give the new decision, and those of them without which it is not given.

    Undoes halves, then quarters, and so on. The rest of the first set only keep the pack loadable.
    """
    kept, size = suspects, len(suspects)
    while len(kept) > 1:
        size, before = (min(size, len(kept)) + 1) // 2, kept
        needed = []
        for start in reversed(range(0, len(before), size)):
            undone = before[start : start + size]
            rest = _without(kept, undone)
            answer = (yield rest) if rest else False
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
            answer = (yield rest) if rest else False
            if answer:
                kept = rest
                break
            if answer is not None:
                needed += pair
        else:
            return kept, tuple(key for key in kept if key in needed) or kept
    return kept, kept


def _without(keys: Changes, undone: Sequence[Key]) -> Changes:
    gone = set(undone)
    return tuple(key for key in keys if key not in gone)


def first_difference(old: Outcome, new: Outcome) -> tuple[str, tuple[str, ...]]:
    """The first stage whose values differ, and in words how they and the gate's checks do."""
    if not (isinstance(old, Execution) and isinstance(new, Execution)):
        return "input", ()
    before, after = old.stage_values(), new.stage_values()
    check = tuple(_first_check(old, new))
    for stage in new.run.pack.stages:
        was, now = before.get(stage.id, {}), after[stage.id]
        if lines := _stage_lines(stage, was, now):
            return stage.id, check if isinstance(stage, Decide) and check else (*lines[:_MOST_VALUES], *check)
    gone = [stage.id for stage in old.run.pack.stages if stage.id not in after and before[stage.id]]
    responds = [stage.id for stage in new.run.pack.stages if stage.kind == "respond"]
    return (gone or responds)[0], check


def _stage_lines(stage: Stage, was: dict[str, Any], now: dict[str, Any]) -> list[str]:
    # That only one run needed a lazy value is an effect of some other difference.
    names = [name for name in {**now, **was} if not stage.lazy or (name in was and name in now)]
    return [line for name in names for line in _value_lines(name, was.get(name), now.get(name))]


def _value_lines(path: str, old: Any, new: Any) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**new, **old}:
            yield from _value_lines(f"{path}.{name}", old.get(name), new.get(name))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _value_lines(f"{path}[{index}]", *pair)
    elif old != new:
        yield f"{path}: {arrow(old, new)}"


def _first_check(old: Execution, new: Execution) -> Iterator[str]:
    """The first row that holds in only one of the runs, with what its condition read."""
    if error := new.result["gate"]["error"]:
        yield f"the rule `{error['rule']}` now fails: {error['message']}"
        return
    was, now = ({check["rule"]: check for check in run.result["gate"]["checks"]} for run in (old, new))
    for rule, check in now.items():
        if check["matched"] != was.get(rule, {}).get("matched", False):
            read = ", ".join(f"{name} = {shown(value, 60)}" for name, value in check["values"].items())
            verb = ("now holds" if rule in was else "now decides") if check["matched"] else "no longer holds"
            yield f"row `{rule}` {verb}" + (f": {read}" if read else "")
            return
