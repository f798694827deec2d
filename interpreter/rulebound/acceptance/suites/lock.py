"""suite.lock: the digest that each version of a suite had, so that no expectation changes under an old number."""

import json
from pathlib import Path

from rulebound import versions as semver
from rulebound.acceptance.suites.suite import LOCK, SNAPSHOTS, SUITE, Suite, load_suite
from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.diagnostics import PackError, Problem
from rulebound.files.atomic import write_atomic

FORMAT = 1
UNRECORDED = "unrecorded_version"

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
        code, message = "changed_suite", f"the cases have changed since version {suite.version} was recorded"
        fix = f"undo the change, or set `version: {next_version(suite)}`; scores on {suite.version} then show as stale"
    else:
        code, message = UNRECORDED, f"version {suite.version} is not recorded in {LOCK}"
        fix = f"run `rulebound test` outside CI, and commit {LOCK}"
    return [parse_yaml(suite.files[SUITE], str(Path(suite.root, SUITE))).problem(("version",), code, message, fix)]


def is_unrecorded(suite: Suite) -> bool:
    """Whether the lock is sound, and lacks only this version."""
    return [problem.code for problem in lock_problems(suite)] == [UNRECORDED]


def recorded_versions(suite: Suite) -> dict[str, str]:
    """Version to digest, oldest first. Raises `PackError` for a lock that was removed, edited or damaged."""
    name = str(Path(suite.root, LOCK))
    if LOCK not in suite.files:
        # No snapshot is accepted before a version is recorded, so a suite that has one has had a lock.
        if any(path.startswith(SNAPSHOTS) for path in suite.files):
            message = "this file is missing, so nothing shows that the expectations are unchanged"
            fix = f"restore it from version control; or start afresh: delete {SNAPSHOTS} too, and review every case"
            raise PackError(Problem("missing_lock", message, fix, name))
        return {}
    try:
        document = parse_yaml(suite.files[LOCK], name)
    except PackError as error:
        raise PackError(Problem("damaged_lock", "this file cannot be read as a lock", _RESTORE, name)) from error
    if newer := document.newer_format(FORMAT, "lock"):
        raise PackError(newer)
    if validate(document, shipped_schema("suite-lock")) or document.data["seal"] != _seal(document.data["versions"]):
        raise PackError(Problem("damaged_lock", "this file was edited, and only Rulebound writes it", _RESTORE, name))
    return dict(document.data["versions"])


def next_version(suite: Suite) -> str:
    """The next minor version after all that the suite has had."""
    return semver.next_version(max([suite.version, *recorded_versions(suite)], key=semver.precedence), "minor")


def with_version_recorded(suite: Suite) -> dict[str, str]:
    """The suite's files, with its version added to the lock if it is new. An entry is never replaced."""
    if not is_unrecorded(suite):
        return dict(suite.files)
    versions = recorded_versions(suite) | {suite.version: suite.digest}
    text = json.dumps({"format": FORMAT, "versions": versions, "seal": _seal(versions)}, indent=2)
    return {**suite.files, LOCK: text + "\n"}


def record_version(folder: Path, suite: Suite) -> Suite:
    """Writes a new version to the lock in the suite's folder, and gives the suite as it then is."""
    if not is_unrecorded(suite):
        return suite
    files = with_version_recorded(suite)
    write_atomic(folder / LOCK, files[LOCK])
    return load_suite(files, suite.root)


def _seal(versions: dict[str, str]) -> str:
    return digest_of([LOCK, versions])
