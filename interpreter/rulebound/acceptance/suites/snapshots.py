"""Compares runs with their snapshots, and writes the changes that a person accepts."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.describing import describe_change, describe_result
from rulebound.acceptance.suites.lock import lock_text, record_version
from rulebound.acceptance.suites.running import CaseRun, snapshot_text
from rulebound.acceptance.suites.suite import LOCK, SNAPSHOTS, Suite, load_suite, read_suite_folder
from rulebound.core.pack.model import Contract
from rulebound.files.atomic import write_together
from rulebound.knowledge.model import Knowledge
from rulebound.knowledge.results import with_later_fields

KINDS = {
    "decision": "the decision changed",
    "intent": "the intent changed",
    "sources": "the sources changed",
    "tools": "the tool calls changed",
    "memory": "the memory changed",
    "wording": "the wording changed",
    "checks": "the same outcome, reached another way",
    "damaged": "the snapshot was edited or damaged",
    "orphaned": "the snapshot has no case",
    "missing": "the case has no snapshot yet",
    "numbers": "only numbers changed",
}
"""Worst first. A change takes the worst kind that applies to it."""
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True)
class SnapshotChange:
    case_id: str
    kind: str
    lines: tuple[str, ...]
    path: str
    """Inside the suite."""
    text: str | None
    """What accepting writes. None removes the file."""
    held: bool = False
    """The case fails, so this result is known to be wrong and cannot be accepted."""
    flipped: bool = False
    """Not only a detail of the decision changed, but the decision itself."""

    def to_dict(self) -> dict[str, Any]:
        return {"case": self.case_id, "kind": self.kind, "lines": list(self.lines), "held": self.held}


def snapshot_path(case_id: str) -> str:
    return f"{SNAPSHOTS}{case_id}.json"


def snapshot_changes(suite: Suite, runs: Iterable[CaseRun]) -> list[SnapshotChange]:
    """Worst first. `runs` may be of some cases only: a snapshot is orphaned when no case of the suite has it."""
    changes = []
    for run in runs:
        change = _change(run, suite.files.get(snapshot_path(run.case.id)))
        if change:
            changes.append(change)
    owned = {snapshot_path(case.id) for case in suite.cases}
    for path in suite.files:
        if path.startswith(SNAPSHOTS) and path not in owned:
            name = path.removeprefix(SNAPSHOTS).removesuffix(".json")
            changes.append(SnapshotChange(name, "orphaned", (f"accepting deletes {path}",), path, None))
    return sorted(changes, key=lambda change: ([*KINDS].index(change.kind), not change.flipped, change.case_id))


def accept(folder: Path, changes: Iterable[SnapshotChange]) -> list[SnapshotChange]:
    """Writes the changes that are not held, and gives them. No case is touched; a new version is recorded first."""
    accepted = [change for change in changes if not change.held]
    if accepted:
        record_version(folder, load_suite(read_suite_folder(folder), str(folder)))
    write_snapshots(folder, accepted)
    return accepted


def write_snapshots(folder: Path, changes: Iterable[SnapshotChange]) -> None:
    texts = {folder / change.path: change.text for change in changes}
    if texts and not (folder / LOCK).exists():
        # No version has passed yet. The empty lock tells that apart from a lock that was deleted.
        texts[folder / LOCK] = lock_text({})
    write_together(texts)


def _change(run: CaseRun, pinned: str | None) -> SnapshotChange | None:
    text = run.snapshot
    if run.execution is None or text is None or text == pinned:
        return None
    contract = run.execution.run.pack.contract
    if pinned is not None and isinstance(contract, Knowledge):
        pinned = _brought_up_to_date(pinned)
    if text == pinned:
        return None
    kind, lines, flipped = _compare(contract, pinned, json.loads(text))
    return SnapshotChange(run.case.id, kind, tuple(lines), snapshot_path(run.case.id), text, not run.passed, flipped)


def _brought_up_to_date(pinned: str) -> str:
    """A snapshot still holds when all it lacks is a field that results have gained since it was written."""
    try:
        old = json.loads(pinned)
        completed = with_later_fields(old)
    except _UNREADABLE:
        return pinned
    if completed == old:
        return pinned
    return snapshot_text(completed)


def _compare(contract: Contract, pinned: str | None, new: dict[str, Any]) -> tuple[str, list[str], bool]:
    if pinned is None:
        return "missing", describe_result(contract, new), False
    try:
        old = json.loads(pinned)
        found = describe_change(contract, old, new)
        flipped = contract.label(old) != contract.label(new)
    except _UNREADABLE:
        lines = ["it is not a snapshot that can be read; the result is now:", *describe_result(contract, new)]
        return "damaged", lines, False
    if old == new:
        return "damaged", ["it says the same in another layout"], False
    return next(iter(found), "numbers"), [line for lines in found.values() for line in lines], flipped
