"""Builds a release, once the pack has passed every gate."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulebound.acceptance.suites.suite import SUITE, Suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.lint.checking import check_pack
from rulebound.core.documents.document import parse_yaml
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import write_atomic
from rulebound.files.locking import exclusive
from rulebound.host.progress import Progress
from rulebound.phrases import some
from rulebound.releases.archive import ReleaseInfo, verify, write_release
from rulebound.releases.compatibility import changed_cases
from rulebound.releases.diff.comparing import compare
from rulebound.releases.diff.comparison import Comparison
from rulebound.releases.diff.rule_changes import shown
from rulebound.releases.folder import open_release, release_files, release_path
from rulebound.releases.located import Located
from rulebound.releases.signing import read_private_key
from rulebound.releases.trust import Key
from rulebound.versions import final_version, is_enough, is_prerelease, next_version, precedence

_MOST_NAMED = 5


def build_release(
    located: Located, out: Path, *, signing_key: Key | None = None, progress: Progress | None = None
) -> ReleaseInfo:
    """Writes `<name>-<version>.rbpack` into `out`, or raises with every reason why not and writes nothing."""
    if (out.exists() and not out.is_dir()) or (out / MANIFEST).exists():
        cause = "a pack's folder" if out.is_dir() else "a file"
        raise UsageError(Problem("bad_call", f"`{out}` is {cause}", "give a folder that holds only releases"))
    key = None if signing_key is None else read_private_key(signing_key)
    if errors := [problem for problem in check_pack(located.files, located.root) if problem.severity == "error"]:
        raise PackError(*errors)
    pack, suite = located.load(), located.suite()
    if suite is None:
        fix = "add golden cases, and name their folder as `suite`"
        raise PackError(_in_manifest(pack, "suite", "no_suite", "a pack without a suite cannot be released", fix))
    earlier = _versions(out, pack)
    problems = [*_test_problems(pack, suite, located.root)]
    problems += _history_problems(pack, suite, located.root, out, earlier, progress)
    if problems:
        raise PackError(*problems)
    path = release_path(out, pack.name, pack.version)
    data = write_release(pack, suite.files, key)
    info, _ = verify(data, str(path), [])
    out.mkdir(parents=True, exist_ok=True)
    with exclusive(out):
        if _versions(out, pack) != earlier or path.exists():
            message = "another release of this pack was made while this one was being checked"
            raise PackError(Problem("release_race", message, "run the command again", str(out)))
        write_atomic(path, data)
    return info


def _versions(out: Path, pack: Pack) -> list[str]:
    return [version for name, version in release_files(out) if name == pack.name]


def _test_problems(pack: Pack, suite: Suite, root: str) -> Iterator[Problem]:
    report, called = run_suite(pack, suite), shlex.quote(root or ".")
    yield from report.problems
    for run in report.failed:
        check = next(check for check in run.checks if not check.passed)
        message = f"the case `{run.case.id}` fails: {check.name} is {shown(check.actual)}, not {shown(check.expected)}"
        place = run.case.place
        assert place.document is not None
        yield place.document.problem((*place.path, "id"), "failed_case", message, f"see `rulebound test {called}`")
    if waiting := [change.case_id for change in report.changes if not change.held]:
        message = f"the snapshots of these cases are not current: {some(waiting, _MOST_NAMED)}"
        yield Problem("stale_snapshots", message, f"run `rulebound review {called}`", suite.root)


def _history_problems(
    pack: Pack, suite: Suite, root: str, out: Path, earlier: list[str], progress: Progress | None
) -> Iterator[Problem]:
    if not earlier:
        return
    # Callers are on the last full release, so a run of pre-releases is measured from there.
    base = next((version for version in reversed(earlier) if not is_prerelease(version)), earlier[-1])
    _, located = open_release(out, pack.name, base, [])
    old, old_suite = located.load(), located.suite()
    last_suite = old_suite if base == earlier[-1] else open_release(out, pack.name, earlier[-1], [])[1].suite()
    if last_suite:
        yield from _suite_problems(suite, last_suite, earlier[-1])
    cases = (*(old_suite.cases if old_suite else ()), *suite.cases)
    comparison = compare(old, pack, cases, examples=True, progress=progress)
    step = comparison.step
    # The comparison runs both packs on this engine, so it cannot see what the engine itself has changed.
    drifted = [case.id for case in changed_cases(located, old)]
    if drifted and step == "patch":
        step = "minor"
    is_new = precedence(pack.version) > precedence(earlier[-1])
    if is_new and (is_prerelease(base) or is_enough(base, pack.version, step)):
        return
    if pack.version == base and pack.digest == old.digest and old_suite and old_suite.files == suite.files:
        message = f"nothing has changed since version {base}, which is already released"
        yield _in_manifest(pack, "version", "version_not_new", message, f"use {located.root}")
        return
    least = next_version(base, step) if not is_prerelease(base) else final_version(base)
    fix = f"set `version: {max(least, final_version(earlier[-1]), key=precedence)}`"
    if comparison.changes:
        fix += f"; `rulebound diff {shlex.quote(located.root)} {shlex.quote(root or '.')} --examples` shows the changes"
    reason = _reason_for_step(comparison, drifted)
    needs = f"a {step} release is needed after {base}, since {reason}" if reason else ""
    if is_new:
        yield _in_manifest(pack, "version", "version_too_small", needs, fix)
    else:
        taken = f"is below the last release, {earlier[-1]}"
        if pack.version in earlier:
            taken = "is already released"
        elif precedence(pack.version) == precedence(earlier[-1]):
            taken = f"is no higher than the last release, {earlier[-1]}, because what follows a `+` does not count"
        message = f"version {pack.version} {taken}; {needs}".removesuffix("; ")
        yield _in_manifest(pack, "version", "version_not_new", message, fix)


def _reason_for_step(comparison: Comparison, drifted: list[str]) -> str:
    if comparison.breaking:
        return some(comparison.breaking, _MOST_NAMED)
    flips = [f"{before} → {after}: {counts.total():,}" for (before, after), counts in comparison.transitions.items()]
    if flips:
        return f"decisions changed ({some(flips, _MOST_NAMED)})"
    if drifted:
        return f"this version of Rulebound decides some of its cases otherwise ({some(drifted, _MOST_NAMED)})"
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
    return problem if key in document.data else replace(problem, line=0, column=0, excerpt="")
