"""`rulebound review`."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from rulebound.acceptance.suites.snapshots import KINDS, SnapshotChange, write_snapshots
from rulebound.acceptance.suites.testing import SuiteReport, run_suite
from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.cli.packs import in_ci, load_refitting
from rulebound.cli.suites import about, failure_lines, open_recording, suite_folder
from rulebound.diagnostics import PackError, Problem, UsageError, did_you_mean
from rulebound.phrases import counted, some
from rulebound.releases.opening import locate

_ANSWERS = {"a": "accepted", "accept": "accepted", "r": "rejected", "reject": "rejected"}
_ANSWERS |= dict.fromkeys(("s", "skip", ""), "pending")


@dataclass
class _Review:
    report: SuiteReport
    folder: Path
    verdicts: dict[str, str] = field(default_factory=dict)
    """By snapshot path."""

    def status(self, change: SnapshotChange) -> str:
        return self.verdicts.get(change.path, "held" if change.held else "pending")

    def having(self, status: str) -> list[SnapshotChange]:
        return [change for change in self.report.changes if self.status(change) == status]

    def settle(self, changes: Sequence[SnapshotChange], verdict: str) -> None:
        """Writes at once, so that an interrupted review keeps what was accepted."""
        if verdict == "accepted":
            changes = [change for change in changes if not change.held]
            write_snapshots(self.folder, changes)
        self.verdicts |= {change.path: verdict for change in changes}


def command(
    pack: PackArgument,
    accept: Annotated[list[str] | None, typer.Option(metavar="ID", help="Accept this case's change.")] = None,
    reject: Annotated[list[str] | None, typer.Option(metavar="ID", help="Keep this case's old snapshot.")] = None,
    accept_numbers: Annotated[
        bool, typer.Option("--accept-numbers", help="Accept the changes in which only numbers moved.")
    ] = False,
    accept_all: Annotated[bool, typer.Option("--accept-all", help="Accept every change that is not rejected.")] = False,
    as_json: JsonOption = False,
) -> None:
    """See each changed snapshot, worst first, and accept, reject or skip it. No expectation is ever changed."""
    accept, reject = accept or [], reject or []
    if in_ci() and (accept or accept_numbers or accept_all):
        fix = "review on your own machine, and commit the snapshots"
        raise UsageError(Problem("bad_call", "snapshots are never written in CI, and the variable CI is set", fix))
    review = _begin(pack)
    changes = review.report.changes
    _check_ids(review.report, accept, reject)
    review.settle([change for change in changes if change.case_id in reject], "rejected")
    wanted = [
        change
        for change in changes
        if accept_all or change.case_id in accept or (accept_numbers and change.kind == "numbers")
    ]
    review.settle([change for change in wanted if change.case_id not in reject], "accepted")
    if as_json:
        listed = [change.to_dict() | {"status": review.status(change)} for change in changes]
        output.say_json({"changes": listed, "failed": [run.case.id for run in review.report.failed]})
    else:
        by_flags = bool(accept or reject or accept_numbers or accept_all)
        asking = not by_flags and not in_ci() and _at_terminal()
        _go_through(review, asking)
        output.say("\n".join(_summary(review, suggest_flags=not asking and not in_ci())))
    raise typer.Exit(1 if review.report.failed or len(review.having("accepted")) < len(changes) else 0)


def _at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _begin(reference: str) -> _Review:
    located = locate(reference)
    pack = load_refitting(located)
    folder = suite_folder(located)
    report = run_suite(pack, open_recording(located, pack))
    if report.problems:
        raise PackError(*report.problems)
    return _Review(report, folder)


def _check_ids(report: SuiteReport, accept: list[str], reject: list[str]) -> None:
    known = {case.id for case in report.suite.cases} | {change.case_id for change in report.changes}
    for name in (*accept, *reject):
        if name not in known:
            fix = did_you_mean(name, [change.case_id for change in report.changes] or known)
            raise UsageError(Problem("unknown_id", f"there is no case or snapshot `{name}`", fix))
        if name in accept and name in reject:
            raise UsageError(Problem("bad_call", f"`{name}` is both accepted and rejected", "name it once"))


def _go_through(review: _Review, asking: bool) -> None:
    """Failed cases come first, since no answer here can mend them."""
    changes = {change.case_id: change for change in review.report.changes}
    for run in review.report.failed:
        change = changes.get(run.case.id)
        if change and change.lines:
            since = ["  since its snapshot", *(f"    {line}" for line in change.lines)]
        else:
            since = []
        output.say("\n".join([*failure_lines(run), *(since if change and change.kind != "missing" else ()), ""]))
    steps = _steps(review.having("pending"))
    for position, step in enumerate(steps, 1):
        if review.status(step[0]) != "pending":
            continue
        output.say(f"[{position}/{len(steps)}] " + "\n".join(_show(step, review.report)))
        if asking:
            alike = [change for later in steps[position:] for change in later if change.kind == step[0].kind]
            if not _ask(review, step, alike):
                return
        output.say()


def _steps(changes: list[SnapshotChange]) -> list[list[SnapshotChange]]:
    """One edit to a message or a row shows alike in many snapshots, and is put to the person once."""
    steps: dict[object, list[SnapshotChange]] = {}
    for change in changes:
        key: object = change.path
        if change.kind in ("wording", "checks", "numbers"):
            key = (change.kind, change.lines)
        steps.setdefault(key, []).append(change)
    return list(steps.values())


def _show(step: list[SnapshotChange], report: SuiteReport) -> Iterator[str]:
    change = step[0]
    if change.kind == "numbers":
        yield f"Only numbers changed in {counted(len(step), 'snapshot')}: same decisions, sources and wording."
        return
    yield f"{some(each.case_id for each in step)}: {KINDS[change.kind]}"
    if len(step) == 1:
        yield from (f"  {line}" for run in report.runs if run.case.id == change.case_id for line in about(run))
    yield from (f"    {line}" for line in change.lines)


def _ask(review: _Review, step: list[SnapshotChange], alike: list[SnapshotChange]) -> bool:
    """False when the person has had enough."""
    if alike:
        more = f", accept this and the {len(alike)} more of its [k]ind"
    else:
        more = ""
    while True:
        # `input` would send its own prompt to stderr, which may be redirected.
        print(f"[a]ccept, [r]eject, [s]kip{more}, [q]uit: ", end="", flush=True)
        try:
            answer = input().strip().lower()
        except (EOFError, KeyboardInterrupt):
            answer = "q"
        if answer in ("q", "quit"):
            output.say()
            return False
        if answer in ("k", "kind") and alike:
            review.settle([*step, *alike], "accepted")
            return True
        if answer in _ANSWERS:
            review.settle(step, _ANSWERS[answer])
            return True


def _summary(review: _Review, *, suggest_flags: bool) -> Iterator[str]:
    accepted, rejected, pending = (review.having(status) for status in ("accepted", "rejected", "pending"))
    if not review.report.changes:
        yield "No snapshot has changed."
    if accepted:
        yield f"Accepted {len(accepted)}: {some(change.case_id for change in accepted)}."
    if rejected:
        names = some(change.case_id for change in rejected)
        yield f"Rejected {len(rejected)}: {names}. `rulebound test` fails until you undo what changed them."
    if pending:
        flags = ""
        if suggest_flags:
            flags = " Decide with --accept ID, --reject ID, --accept-numbers or --accept-all."
        yield f"{counted(len(pending), 'snapshot')} still to review.{flags}"
    failed = review.report.failed
    if failed:
        yield (
            f"{counted(len(failed), 'case')} failed, and a failed case's snapshot cannot be accepted. "
            "Correct the rules; or, if the policy has changed, the expectation and the suite's version."
        )
