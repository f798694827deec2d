"""Builds a release, once the pack has passed every gate."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from rulebound.acceptance.suites.suite import SUITE, Suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.lint.checking import check_pack
from rulebound.core.documents.document import parse_yaml
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import open_atomic
from rulebound.files.locking import exclusive
from rulebound.host.progress import Progress
from rulebound.phrases import some
from rulebound.releases.archive import ReleaseInfo, verify, write_release
from rulebound.releases.diff.rule_changes import shown
from rulebound.releases.folder import release_path
from rulebound.releases.forecast import (
    NO_TRAFFIC,
    Forecast,
    NeededVersion,
    Released,
    Rules,
    Traffic,
    forecast,
    released_in,
)
from rulebound.releases.located import Located
from rulebound.releases.signing import read_private_key
from rulebound.releases.trust import Key
from rulebound.versions import next_version, precedence

_MOST_NAMED = 5


def build_release(
    located: Located,
    out: Path,
    *,
    signing_key: Key | None = None,
    traffic: Traffic = NO_TRAFFIC,
    progress: Progress | None = None,
    on_forecast: Callable[[Forecast], None] | None = None,
) -> ReleaseInfo:
    """Writes `<name>-<version>.rbpack` into `out`, or raises with every reason why not and writes nothing.

    `on_forecast` is told what the release changes for users, even if it is then refused.
    """
    if (out.exists() and not out.is_dir()) or (out / MANIFEST).exists():
        if out.is_dir():
            cause = "a pack's folder"
        else:
            cause = "a file"
        raise UsageError(Problem("bad_call", f"`{out}` is {cause}", "give a folder that holds only releases"))
    if signing_key is None:
        key = None
    else:
        key = read_private_key(signing_key)
    errors = [problem for problem in check_pack(located.files, located.root) if problem.severity == "error"]
    if errors:
        raise PackError(*errors)
    pack, suite = located.load(), located.suite()
    if suite is None:
        fix = "add golden cases, and name their folder as `suite`"
        raise PackError(_in_manifest(pack, "suite", "no_suite", "a pack without a suite cannot be released", fix))
    released = released_in(out, pack.name)
    foreseen = forecast(Rules(pack, suite), released, traffic, progress=progress)
    if on_forecast:
        on_forecast(foreseen)
    problems = [*_test_problems(pack, suite, located.root)]
    if foreseen.needed:
        problems += _history_problems(pack, suite, located.root, released, foreseen.needed)
    if problems:
        raise PackError(*problems)
    path = release_path(out, pack.name, pack.version)
    data = write_release(pack, suite.files, key)
    info, _ = verify(data, str(path), [])
    # The lock is taken once the bytes are written, and held until the file has its name.
    with ExitStack() as locks, open_atomic(path) as stream:
        stream.write(data)
        stream.flush()
        locks.enter_context(exclusive(out))
        if released_in(out, pack.name).versions != released.versions or path.exists():
            message = "another release of this pack was made while this one was being checked"
            raise PackError(Problem("release_race", message, "run the command again", str(out)))
    return info


def _test_problems(pack: Pack, suite: Suite, root: str) -> Iterator[Problem]:
    report, called = run_suite(pack, suite), shlex.quote(root or ".")
    yield from report.problems
    for run in report.failed:
        check = next(check for check in run.checks if not check.passed)
        message = f"the case `{run.case.id}` fails: {check.name} is {shown(check.actual)}, not {shown(check.expected)}"
        place = run.case.place
        assert place.document is not None
        yield place.document.problem((*place.path, "id"), "failed_case", message, f"see `rulebound test {called}`")
    waiting = [change.case_id for change in report.changes if not change.held]
    if waiting:
        message = f"the snapshots of these cases are not current: {some(waiting, _MOST_NAMED)}"
        yield Problem("stale_snapshots", message, f"run `rulebound review {called}`", suite.root)


def _history_problems(
    pack: Pack, suite: Suite, root: str, released: Released, needed: NeededVersion
) -> Iterator[Problem]:
    last = released.open(needed.latest)
    last_suite = last.suite()
    if last_suite:
        yield from _suite_problems(suite, last_suite, needed.latest)
    if needed.allows(pack.version):
        return
    if last.files == pack.files and last_suite and last_suite.files == suite.files:
        message = f"nothing has changed since version {needed.latest}, which is already released"
        yield _in_manifest(pack, "version", "version_not_new", message, f"use {last.root}")
        return
    fix = f"set `version: {needed.next}`"
    if needed.comparison.changes:
        sides = shlex.join([released.open(needed.base).root, root or "."])
        fix += f"; `rulebound diff {sides} --examples` shows the changes"
    reason = _reason_for_step(needed)
    needs = reason and f"a {needed.step} release is needed after {needed.base}, since {reason}"
    if needed.is_new(pack.version):
        yield _in_manifest(pack, "version", "version_too_small", needs, fix)
    else:
        message = f"version {pack.version} {_why_not_new(pack.version, released)}; {needs}".removesuffix("; ")
        yield _in_manifest(pack, "version", "version_not_new", message, fix)


def _why_not_new(version: str, released: Released) -> str:
    latest = released.versions[-1]
    if version in released.versions:
        return "is already released"
    if precedence(version) == precedence(latest):
        return f"is no higher than the last release, {latest}, because what follows a `+` does not count"
    return f"is below the last release, {latest}"


def _reason_for_step(needed: NeededVersion) -> str:
    comparison = needed.comparison
    if comparison.breaking:
        return some(comparison.breaking, _MOST_NAMED)
    flips = [f"{before} → {after}: {counts.total():,}" for (before, after), counts in comparison.transitions.items()]
    if flips:
        return f"decisions changed ({some(flips, _MOST_NAMED)})"
    if needed.drifted:
        return f"this version of Rulebound decides some of its cases otherwise ({some(needed.drifted, _MOST_NAMED)})"
    return ""


def _suite_problems(suite: Suite, last: Suite, released_in: str) -> Iterator[Problem]:
    """The lock says the same, but a lock can be deleted and made afresh, and a release cannot."""
    if suite.version == last.version and suite.digest != last.digest:
        message = f"the cases differ from those released in {released_in}, yet the suite is still {suite.version}"
        fix = f"undo the change, or set `version: {next_version(suite.version, 'minor')}`"
        document = parse_yaml(suite.files[SUITE], str(Path(suite.root, SUITE)))
        yield document.problem(("version",), "changed_since_release", message, fix)


def _in_manifest(pack: Pack, key: str, code: str, message: str, fix: str) -> Problem:
    document = pack.documents[MANIFEST]
    problem = document.problem((key,), code, message, fix)
    if key in document.data:
        return problem
    return replace(problem, line=0, column=0, excerpt="")
