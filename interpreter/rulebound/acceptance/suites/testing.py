"""Holds a pack to its suite: expectations, snapshots and the suite's own version."""

from dataclasses import asdict, dataclass
from typing import Any

from rulebound.acceptance.suites.coverage import Coverage, rule_coverage
from rulebound.acceptance.suites.lock import is_correctable, lock_problems
from rulebound.acceptance.suites.references import unknown_ids
from rulebound.acceptance.suites.running import CaseRun, run_case
from rulebound.acceptance.suites.snapshots import SnapshotChange, snapshot_changes
from rulebound.acceptance.suites.suite import Suite
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem


@dataclass(frozen=True)
class SuiteReport:
    pack: Pack
    suite: Suite
    stage: int | None
    runs: tuple[CaseRun, ...]
    changes: tuple[SnapshotChange, ...]
    """The snapshots that wait for review, worst first."""
    problems: tuple[Problem, ...]
    """What is wrong with the suite itself."""

    @property
    def failed(self) -> list[CaseRun]:
        return [run for run in self.runs if not run.passed]

    @property
    def fatal(self) -> list[CaseRun]:
        """The runs that wrote without a valid approval."""
        return [run for run in self.runs if run.unapproved]

    @property
    def passed(self) -> bool:
        return not (self.problems or self.failed or self.changes)

    @property
    def coverage(self) -> dict[str, Coverage]:
        return rule_coverage(self.pack, self.runs)

    def to_dict(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "pack": self.pack.identity,
            "suite": {"name": self.suite.name, "version": self.suite.version, "digest": self.suite.digest},
            "stage": self.stage,
            "problems": [problem.to_dict() for problem in self.problems],
            "fatal": [run.case.id for run in self.fatal],
            "cases": [_case(run) for run in self.runs],
            "snapshots": [change.to_dict() for change in self.changes],
            "coverage": {kind: coverage.to_dict() for kind, coverage in self.coverage.items()},
        }


def run_suite(pack: Pack, suite: Suite, *, stage: int | None = None) -> SuiteReport:
    """Runs the cases that count by `stage`, or all of them. Nothing is written."""
    engine = Engine(pack)
    runs = tuple(run_case(engine, suite, case) for case in suite.cases if stage is None or case.stage <= stage)
    problems = unknown_ids(pack, suite)
    # While its cases still fail, that a version is not recorded is no further fault.
    if all(run.passed for run in runs) or not is_correctable(suite):
        problems += lock_problems(suite)
    if not runs:
        first = min(case.stage for case in suite.cases)
        problems.append(Problem("empty_suite", f"no case counts by stage {stage}", f"the first stage is {first}"))
    return SuiteReport(pack, suite, stage, runs, tuple(snapshot_changes(suite, runs)), tuple(problems))


def _case(run: CaseRun) -> dict[str, Any]:
    checks = [asdict(check) for check in run.checks]
    return {"id": run.case.id, "category": run.case.category, "passed": run.passed, "checks": checks}
