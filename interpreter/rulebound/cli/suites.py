"""What `test`, `review` and `ask --save-case` share: finding a pack's suite, and showing its failures."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.describing import WIDTH
from rulebound.acceptance.suites.lock import is_correctable, record_version
from rulebound.acceptance.suites.references import unknown_ids
from rulebound.acceptance.suites.running import CaseRun
from rulebound.acceptance.suites.snapshots import KINDS, SnapshotChange
from rulebound.acceptance.suites.suite import LOCK, Suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.cli import output
from rulebound.cli.packs import in_ci
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem, UsageError
from rulebound.phrases import shortened, some
from rulebound.releases.located import Located


def suite_folder(located: Located) -> Path:
    """Where the pack's suite can be edited."""
    if located.folder is None:
        raise UsageError(Problem("bad_call", "a release cannot be changed", "name the folder that it was built from"))
    folder = located.suite_folder()
    if folder is None:
        raise _no_suite(located)
    return folder


def _no_suite(located: Located) -> UsageError:
    fix = "add the line `suite: golden`, then save a first case with `rulebound ask --save-case`"
    return UsageError(Problem("no_suite", "this pack names no suite", fix, str(Path(located.root, MANIFEST))))


def open_recording(located: Located, pack: Pack) -> Suite:
    """The suite, with a new version recorded first if its cases hold. In CI, and in a release, nothing is written."""
    suite = located.suite()
    if suite is None:
        raise _no_suite(located)
    # A version is not spent on cases that have a slip to be corrected.
    if located.folder is None or in_ci() or not is_correctable(suite) or unknown_ids(pack, suite):
        return suite
    folder = suite_folder(located)
    holds = not run_suite(pack, suite).failed
    recorded = record_version(folder, suite, holds=holds)
    if holds and recorded is not suite:
        output.note(f"Recorded suite version {suite.version} in {folder / LOCK}. Commit it with the cases.")
    return recorded


def failure_lines(run: CaseRun) -> Iterator[str]:
    """Where the case is written, what it is about, and each failed check with expected and actual."""
    case = run.case
    yield f"FAIL {case.id}  ({case.place['id'].position()})"
    yield from (f"  {line}" for line in about(run))
    yield from failed_check_lines(run)


def failed_check_lines(run: CaseRun) -> Iterator[str]:
    for check in run.checks:
        if not check.passed:
            yield f"  {check.name}"
            yield f"    expected  {_value(check.expected)}"
            yield "    actual    " + _value(check.actual).replace("\n", "\n" + " " * 14)
    if run.execution:
        gate = run.execution.result["gate"]
        failed = gate["error"] and f"the rule `{gate['error']['rule']}` failed: {gate['error']['message']}"
        yield f"  {failed or 'decided by the row `' + gate['rule'] + '`'}"


def about(run: CaseRun) -> list[str]:
    query = run.case.input.get("query")
    texts = (run.case.facts, f"“{query}”" if isinstance(query, str) else "")
    return [shortened(text, WIDTH) for text in texts if text]


def tally(changes: Iterable[SnapshotChange]) -> list[str]:
    """A line for each kind of change, worst first."""
    changes = list(changes)
    counts = Counter(change.kind for change in changes)
    return [
        f"{count:4}  {KINDS[kind]}: {some(change.case_id for change in changes if change.kind == kind)}"
        for kind, count in counts.items()
    ]


def _value(value: Any) -> str:
    if isinstance(value, str) and value:
        return value
    return json.dumps(value, ensure_ascii=False, default=str)
