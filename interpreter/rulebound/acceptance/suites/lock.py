"""suite.lock: the digest that each version of a suite had, so that no expectation changes under an old number."""

import json
from dataclasses import replace
from pathlib import Path

from rulebound import versions as semver
from rulebound.acceptance.suites.suite import LOCK, SNAPSHOTS, SUITE, Suite
from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.diagnostics import PackError, Problem
from rulebound.files.atomic import write_atomic

FORMAT = 1
UNRECORDED = "unrecorded_version"
CHANGED = "changed_suite"

_RESTORE = (
    f"restore {LOCK} from version control; after a merge conflict, take either side and raise the suite's `version`"
)


def lock_problems(suite: Suite) -> list[Problem]:
    """Empty when this version is recorded, with the cases that it has now."""
    try:
        versions = recorded_versions(suite)
    except PackError as error:
        return list(error.problems)
    if versions.get(suite.version) == suite.digest:
        return []
    if suite.version in versions:
        code, message = CHANGED, f"the cases have changed since version {suite.version} was recorded"
        fix = f"undo the change, or set `version: {next_version(suite)}`; scores on {suite.version} then show as stale"
    else:
        code, message = UNRECORDED, f"version {suite.version} is not recorded in {LOCK}"
        fix = f"run `rulebound test` outside CI, and commit {LOCK}"
    return [parse_yaml(suite.files[SUITE], str(Path(suite.root, SUITE))).problem(("version",), code, message, fix)]


def is_unrecorded(suite: Suite) -> bool:
    """Whether the lock is sound, and lacks only this version."""
    return [problem.code for problem in lock_problems(suite)] == [UNRECORDED]


def is_correctable(suite: Suite) -> bool:
    """Whether this version cannot have passed yet, so that its cases may change without a new one.

    A version is recorded only once its expectations hold, and no suite passes before it has snapshots.
    """
    codes = {problem.code for problem in lock_problems(suite)}
    if _has_snapshots(suite):
        return codes == {UNRECORDED}
    return codes <= {UNRECORDED, CHANGED}


def recorded_versions(suite: Suite) -> dict[str, str]:
    """Version to digest, oldest first. Raises `PackError` for a lock that was removed, edited or damaged."""
    name = str(Path(suite.root, LOCK))
    if LOCK not in suite.files:
        # No snapshot is written without a lock, so a suite that has one has had a lock.
        if _has_snapshots(suite):
            message = "this file is missing, so nothing shows that the expectations are unchanged"
            fix = f"restore it from version control; or start afresh: delete {SNAPSHOTS} too, and review every case"
            raise PackError(Problem("missing_lock", message, fix, name))
        return {}
    try:
        document = parse_yaml(suite.files[LOCK], name)
    except PackError as error:
        raise PackError(Problem("damaged_lock", "this file cannot be read as a lock", _RESTORE, name)) from error
    newer = document.newer_format(FORMAT, "lock")
    if newer:
        raise PackError(newer)
    if validate(document, shipped_schema("suite-lock")) or document.data["seal"] != _seal(document.data["versions"]):
        raise PackError(Problem("damaged_lock", "this file was edited, and only Rulebound writes it", _RESTORE, name))
    return dict(document.data["versions"])


def next_version(suite: Suite) -> str:
    """The next minor version after all that the suite has had."""
    return semver.next_version(max([suite.version, *recorded_versions(suite)], key=semver.precedence), "minor")


def with_version_recorded(suite: Suite) -> dict[str, str]:
    """The suite's files, with its version in the lock. The entry of a version that may have passed is kept."""
    if not is_correctable(suite):
        return dict(suite.files)
    return {**suite.files, LOCK: lock_text(recorded_versions(suite) | {suite.version: suite.digest})}


def with_version_open(suite: Suite) -> dict[str, str]:
    """The suite's files, with no entry for a version that has not passed: it stays correctable beside snapshots."""
    if not is_correctable(suite) or is_unrecorded(suite):
        return dict(suite.files)
    others = {version: digest for version, digest in recorded_versions(suite).items() if version != suite.version}
    return {**suite.files, LOCK: lock_text(others)}


def record_version(folder: Path, suite: Suite, *, holds: bool = True) -> Suite:
    """Brings the lock in the suite's folder up to date, and gives the suite as it then is.

    `holds` says whether every expectation does. If not, the version is left open.
    """
    if holds:
        files = with_version_recorded(suite)
    else:
        files = with_version_open(suite)
    if files == suite.files:
        return suite
    write_atomic(folder / LOCK, files[LOCK])
    return replace(suite, files=files)


def lock_text(versions: dict[str, str]) -> str:
    return json.dumps({"format": FORMAT, "versions": versions, "seal": _seal(versions)}, indent=2) + "\n"


def _has_snapshots(suite: Suite) -> bool:
    return any(path.startswith(SNAPSHOTS) for path in suite.files)


def _seal(versions: dict[str, str]) -> str:
    return digest_of([LOCK, versions])
