"""Runs golden cases on a pack."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.acceptance.suites.approvals import UNAPPROVED_WRITE, unapproved_writes
from rulebound.acceptance.suites.checks import Check, check_outcome, check_tools
from rulebound.acceptance.suites.suite import Case, Suite
from rulebound.core.engine.loop import Engine, Execution
from rulebound.diagnostics import RuleboundError
from rulebound.host.agent import Runner


@dataclass(frozen=True)
class CaseRun:
    case: Case
    execution: Execution | None
    """None when the pack refused the case's input or records."""
    checks: tuple[Check, ...]

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @property
    def unapproved(self) -> list[Check]:
        """Writes without a valid approval. One fails the whole suite, whatever the cases expect."""
        return [check for check in self.checks if check.name == UNAPPROVED_WRITE]

    @property
    def snapshot(self) -> str | None:
        """The text of `snapshots/<id>.json`: the whole of `run` and `gate`."""
        if self.execution is None:
            return None
        return snapshot_text(self.execution.result)


def snapshot_text(result: Mapping[str, Any]) -> str:
    pinned = {part: result[part] for part in ("run", "gate")}
    return json.dumps(pinned, ensure_ascii=False, indent=2) + "\n"


def run_case(engine: Engine, suite: Suite, case: Case) -> CaseRun:
    """Each case starts from its own records, and nothing outside them is touched."""
    try:
        execution = Runner(engine, records=case.records).execute(case.input)
    except RuleboundError as error:
        return CaseRun(case, None, (Check("input", False, "an input and records that the pack accepts", str(error)),))
    run = execution.result["run"]
    checks = (
        *unapproved_writes(run["toolTrace"], case.records, engine.pack.toolset, case, suite.equivalents),
        *check_outcome(case.expect, run),
        *check_tools(case.expect, run["toolTrace"], suite.equivalents, run),
        *_check_rules(case.expect, execution),
    )
    return CaseRun(case, execution, checks)


def matched_patterns(execution: Execution) -> list[str]:
    scans = (execution.run.get(stage.id) for stage in execution.run.pack.stages if stage.kind == "scan")
    return [pattern for scan in scans if scan for pattern in scan["patterns"]]


def _check_rules(expect: dict[str, Any], execution: Execution) -> Iterator[Check]:
    """What only a pack can show: which of its rules fired."""
    if "rule" in expect:
        rule = execution.result["gate"]["rule"]
        yield Check("rule", rule == expect["rule"], expect["rule"], rule)
    if "patterns" in expect:
        matched = matched_patterns(execution)
        if expect["patterns"]:
            holds = set(matched) >= set(expect["patterns"])
        else:
            holds = not matched
        yield Check("patterns", holds, expect["patterns"], matched)
