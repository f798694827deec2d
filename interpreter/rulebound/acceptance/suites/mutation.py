"""Breaks the rules one at a time, to find the changes that no expectation notices. Snapshots do not count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from rulebound.acceptance.suites.running import CaseRun, matched_patterns, run_case
from rulebound.acceptance.suites.suite import Suite
from rulebound.core.engine.loop import Engine
from rulebound.core.engine.stages.decide import Decide
from rulebound.core.pack.model import Pack, Table
from rulebound.host.progress import Progress

_NUDGE = Decimal("0.1")


@dataclass(frozen=True)
class Mutant:
    kind: str
    """`threshold`, `row` or `pattern`."""
    rule: str
    change: str
    noticed_by: str | None = None
    """A case that passes on the pack as it is, and fails after this change."""

    @property
    def is_gap(self) -> bool:
        """A rule that could be deleted unseen. A threshold can rightly have room, so it is only listed."""
        return self.noticed_by is None and self.kind != "threshold"

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "rule": self.rule, "change": self.change, "noticedBy": self.noticed_by}


def mutate(pack: Pack, suite: Suite, runs: Sequence[CaseRun], progress: Progress | None = None) -> list[Mutant]:
    """`runs` are of the unchanged pack. A case that fails there notices nothing."""
    passing = [run for run in runs if run.passed]
    mutants = [*_nudged_thresholds(pack), *_removed_rows(pack), *_removed_patterns(pack)]
    results = []
    for mutant, changed in mutants:
        engine = Engine(changed)
        cases = (run.case for run in passing if _can_notice(run, mutant))
        failing = next((case.id for case in cases if not run_case(engine, suite, case).passed), None)
        results.append(replace(mutant, noticed_by=failing))
        if progress:
            progress(len(results), len(mutants))
    return results


def _can_notice(run: CaseRun, mutant: Mutant) -> bool:
    if run.execution and mutant.kind == "row":
        # Trying a row can read a record, so one that did not hold may still be missed.
        return any(check["rule"] == mutant.rule for check in run.execution.result["gate"]["checks"])
    if run.execution and mutant.kind == "pattern":
        return mutant.rule in matched_patterns(run.execution)
    return True


def _nudged_thresholds(pack: Pack) -> Iterator[tuple[Mutant, Pack]]:
    """A tenth down and up; a whole number moves by at least one."""
    for name, value in pack.thresholds.items():
        exact = Decimal(str(value))
        step = abs(exact) * _NUDGE or _NUDGE
        if isinstance(value, int):
            step = Decimal(max(round(step), 1))
        for nudged in (type(value)(exact - step), type(value)(exact + step)):
            changed = replace(pack, thresholds={**pack.thresholds, name: nudged})
            yield Mutant("threshold", name, f"{value} → {nudged}"), changed


def _removed_rows(pack: Pack) -> Iterator[tuple[Mutant, Pack]]:
    for table in pack.tables:
        for row in table.rows:
            without = replace(table, rows=tuple(other for other in table.rows if other is not row))
            yield Mutant("row", row.id, "removed"), _with_table(pack, without)
        if table.on_tool_error:
            without = replace(table, on_tool_error=None)
            yield Mutant("row", table.on_tool_error.id, "removed"), _with_table(pack, without)


def _with_table(pack: Pack, table: Table) -> Pack:
    stages = list(pack.stages)
    for index, stage in enumerate(pack.stages):
        if isinstance(stage, Decide) and stage.table.id == table.id:
            stages[index] = replace(stage, table=table)
    return replace(pack, stages=tuple(stages))


def _removed_patterns(pack: Pack) -> Iterator[tuple[Mutant, Pack]]:
    for pattern in pack.patterns:
        others = tuple(other for other in pack.patterns if other is not pattern)
        yield Mutant("pattern", pattern.id, "removed"), replace(pack, patterns=others)
