"""What `sync` and `add` share: showing a plan, and writing it into the pack's folder."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from rulebound.acceptance.suites.testing import SuiteReport
from rulebound.authoring.importing.finishing import finish
from rulebound.authoring.importing.plan import Update
from rulebound.cli import output
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import write_together
from rulebound.host.packs import kind_of
from rulebound.phrases import counted, shortened, some
from rulebound.releases.located import Located
from rulebound.releases.opening import locate


def editable(pack: str) -> Located:
    located = locate(pack)
    if located.folder is None:
        fix = "change the folder that it was made from, and release that again"
        raise UsageError(Problem("bad_call", f"`{pack}` is a release, and a release never changes", fix))
    return located


def carry_out(located: Located, update: Update, *, dry_run: bool, as_json: bool) -> None:
    if not as_json:
        for warning in update.warnings:
            output.note(output.describe(warning))
        output.say("\n".join(_plan(update)))
    if update.conflicts:
        message = f"stopped at {counted(len(update.conflicts), 'conflict')}, and nothing was changed"
        raise PackError(*update.conflicts, Problem("conflict", message))
    if dry_run:
        report = None
    else:
        report = _write(located, update)
    if as_json:
        output.say_json(update.to_dict() | {"written": not dry_run})
    elif dry_run:
        output.say("This was a dry run: nothing was written.")
    elif report:
        for line in _next_steps(report, shlex.quote(located.root)):
            output.say(line)


def _write(located: Located, update: Update) -> SuiteReport | None:
    suite = located.suite()
    with output.progress("Fitting") as progress:
        finished = finish(update, suite.files if suite else None, progress, suite.root if suite else "")
    rules = {name: text for name, text in located.files.items() if kind_of(name)}
    changes = _differences(Path(located.root), rules, finished.pack.files)
    if suite:
        changes |= _differences(Path(suite.root), suite.files, finished.suite)
    write_together(changes)
    if suite and finished.report and finished.report.suite.digest != suite.digest:
        output.note(f"The starter cases followed the source; the suite is at version {finished.report.suite.version}.")
    for warning in finished.warnings:
        output.note(output.describe(warning))
    return finished.report


def _differences(folder: Path, old: Mapping[str, str], new: Mapping[str, str]) -> dict[Path, bytes | str | None]:
    return {folder / name: new.get(name) for name in {*old, *new} if old.get(name) != new.get(name)}


def _plan(update: Update) -> Iterator[str]:
    for change in update.changes:
        detail = ""
        if change.detail:
            detail = f": {change.detail}"
        yield f"  {change.kind:<9} {shortened(change.label, 80)} ({shortened(change.id)}){detail}"
    counts = Counter(kind for kind, _ in dict.fromkeys((change.kind, change.id) for change in update.changes))
    if counts:
        yield ", ".join(f"{count:,} {kind}" for kind, count in counts.items()) + "."
    elif not update.conflicts:
        yield "Nothing to change: the pack is up to date."


def _next_steps(report: SuiteReport, place: str) -> Iterator[str]:
    for problem in report.problems:
        yield output.describe(problem)
    if report.failed:
        failing = some(run.case.id for run in report.failed)
        yield f"{counted(len(report.failed), 'golden case')} now failing ({failing}): see `rulebound test {place}`"
    if report.changes:
        yield f"{counted(len(report.changes), 'snapshot')} changed: look and accept with `rulebound review {place}`"
