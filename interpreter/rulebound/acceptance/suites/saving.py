"""Adds, changes and retires cases, and keeps the suite's counts, version and lock right."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.lock import (
    is_correctable,
    lock_problems,
    next_version,
    with_version_open,
    with_version_recorded,
)
from rulebound.acceptance.suites.references import unknown_in_case
from rulebound.acceptance.suites.snapshots import snapshot_path
from rulebound.acceptance.suites.suite import FORMAT, SUITE, Case, Suite, load_suite, read_suite_folder, suite_paths
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.editing import Editor, append_item, dump_yaml, remove, set_value
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError, did_you_mean
from rulebound.files.atomic import write_together

CATEGORY = "saved"
SAVED_CASES = "cases/saved.yaml"

_BEFORE_NEXT_FIELD = re.compile(r"[,，](?=\s*\w+\s*=)")


def with_case(
    suite_files: Mapping[str, str],
    case_id: str,
    input: Mapping[str, Any],
    expect: Mapping[str, Any],
    *,
    name: str = "suite",
    root: str = "",
    records: Mapping[str, Any] | None = None,
) -> dict[str, str]:
    """The suite's files with one more case. With no files, starts a suite called `name`.

    The version rises, unless it has yet to pass.
    """
    entry: dict[str, Any] = {"id": case_id, "category": CATEGORY, "input": input}
    if records is not None:
        entry["records"] = records
    entry["expect"] = expect
    _check_entry(entry)
    if not suite_files:
        manifest = {"format": FORMAT, "name": name, "version": "1.0.0", "categories": {CATEGORY: 1}}
        files = {SUITE: dump_yaml(manifest), SAVED_CASES: dump_yaml({"cases": [entry]})}
        return with_version_recorded(load_suite(files, root))
    suite = load_suite(suite_files, root)
    _require_new_id(suite, case_id)
    _require_sound_lock(suite)
    files = dict(suite_files)
    files[SUITE] = set_value(files[SUITE], ("categories", CATEGORY), suite.categories.get(CATEGORY, 0) + 1)
    if SAVED_CASES in files:
        files[SAVED_CASES] = append_item(files[SAVED_CASES], ("cases",), entry)
    else:
        files[SAVED_CASES] = dump_yaml({"cases": [entry]})
    if lock_problems(suite):
        return with_version_open(load_suite(files, root))
    files[SUITE] = set_value(files[SUITE], ("version",), next_version(suite))
    return with_version_recorded(load_suite(files, root))


def save_case(
    suite_folder: Path,
    case_id: str,
    input: Mapping[str, Any],
    expect: Mapping[str, Any],
    *,
    name: str = "suite",
    records: Mapping[str, Any] | None = None,
    pack: Pack | None = None,
) -> Suite:
    """`with_case` on a folder, giving the suite as it then is. The case has no snapshot until one is accepted.

    With `pack`, an expectation that names a field or an id which the pack lacks is refused.
    """
    is_new = not any(path.is_file() for path in suite_paths(suite_folder))
    if is_new:
        before = {}
    else:
        before = read_suite_folder(suite_folder)
    after = with_case(before, case_id, input, expect, name=name, root=str(suite_folder), records=records)
    return _write(suite_folder, before, after, case_id, pack)


def with_changed_case(
    suite_files: Mapping[str, str],
    case_id: str,
    expect: Mapping[str, Any],
    *,
    why: str,
    who: str = "",
    input: Mapping[str, Any] | None = None,
    root: str = "",
) -> dict[str, str]:
    """Replaces a case's whole expectation, and its input if one is given, under a new version with the reason."""
    suite = load_suite(suite_files, root)
    case = find_case(suite, case_id)
    wanted = {"input": input or case.input, "expect": expect}
    _check_entry({"id": case.id, "category": case.category, **wanted})
    if wanted == {"input": case.input, "expect": case.expect}:
        raise UsageError(Problem("bad_call", f"the case `{case_id}` says this already", "change what it expects"))
    file = _file_of(suite, case)
    with _editing(case):
        cases = Editor(suite.files[file], name=file)
        for key, value in wanted.items():
            if value != case.place[key].value:
                cases.set((*case.place.path, key), dict(value))
        text = cases.result()
    manifest = _next_manifest(suite, case, "changed", why, who)
    _drop_untriggered_errors(manifest, suite, case, expect.get("errors") or ())
    files = {**suite.files, file: text, SUITE: manifest.result()}
    return with_version_recorded(load_suite(files, root))


def without_case(
    suite_files: Mapping[str, str], case_id: str, *, why: str, who: str = "", root: str = ""
) -> dict[str, str]:
    """Retires a case and its snapshot, under a new version with the reason."""
    suite = load_suite(suite_files, root)
    case = find_case(suite, case_id)
    if len(suite.cases) == 1:
        message = "this is the last case, and a suite without one would pass anything"
        raise UsageError(Problem("empty_suite", message, "add another case first"))
    manifest = _next_manifest(suite, case, "retired", why, who)
    if suite.categories[case.category] == 1:
        manifest.remove(("categories", case.category))
    else:
        manifest.set(("categories", case.category), suite.categories[case.category] - 1)
    _drop_untriggered_errors(manifest, suite, case, ())
    file = _file_of(suite, case)
    with _editing(case):
        text = remove(suite.files[file], case.place.path, name=file)
    files = {**suite.files, file: text, SUITE: manifest.result()}
    files.pop(snapshot_path(case.id), None)
    return with_version_recorded(load_suite(files, root))


def change_case(
    suite_folder: Path,
    case_id: str,
    expect: Mapping[str, Any],
    *,
    why: str,
    who: str = "",
    input: Mapping[str, Any] | None = None,
    pack: Pack | None = None,
) -> Suite:
    """`with_changed_case` on a folder, giving the suite as it then is. `pack` is as for `save_case`."""
    before = read_suite_folder(suite_folder)
    after = with_changed_case(before, case_id, expect, why=why, who=who, input=input, root=str(suite_folder))
    return _write(suite_folder, before, after, case_id, pack)


def retire_case(suite_folder: Path, case_id: str, *, why: str, who: str = "") -> Suite:
    """`without_case` on a folder, giving the suite as it then is."""
    before = read_suite_folder(suite_folder)
    after = without_case(before, case_id, why=why, who=who, root=str(suite_folder))
    return _write(suite_folder, before, after, case_id, None)


def parse_expectation(text: str) -> dict[str, Any]:
    """Reads `outcome=paid, approver=null`, or a YAML mapping such as `{proposal: {amount: 12.5}}`."""
    if text.lstrip().startswith("{"):
        return dict(_parse_typed(text))
    expect = {}
    for setting in _BEFORE_NEXT_FIELD.split(text):
        name, _, value = (part.strip() for part in setting.partition("="))
        if not (name and value):
            fix = "write it like `outcome=rejected, reason=late`"
            raise UsageError(Problem("bad_call", f"`{setting.strip()}` gives no field and value", fix, field="expect"))
        # Several words are text as they stand, whatever signs YAML would see in them.
        is_phrase = " " in value and value[0] not in "[{\"'"
        if is_phrase:
            expect[name] = value
        else:
            expect[name] = _parse_typed(f"value: {value}")["value"]
    return expect


def _parse_typed(text: str) -> Any:
    try:
        return parse_yaml(text, "").data
    except PackError as error:
        problems = [Problem(found.code, found.message, found.fix, field="expect") for found in error.problems]
        raise UsageError(*problems) from None


def _check_entry(entry: dict[str, Any]) -> None:
    """Before it is in a file, so that no message points at a line that was never written."""
    text = json.dumps({"cases": [entry]}, default=str)
    problems = validate(Document("", text, json.loads(text)), shipped_schema("cases"))
    if problems:
        raise UsageError(*map(_unplaced, problems))


def _unplaced(problem: Problem) -> Problem:
    return Problem(problem.code, problem.message, problem.fix, field=problem.field.partition("].")[2])


def _require_new_id(suite: Suite, case_id: str) -> None:
    for case in suite.cases:
        if case.id.lower() == case_id.lower():
            message = f"there is already a case `{case.id}`, at {case.place['id'].position()}"
            raise UsageError(Problem("duplicate_id", message, "choose another id, or edit that case"))


def _require_sound_lock(suite: Suite) -> None:
    """A new version would otherwise take in some other edit unseen."""
    problems = lock_problems(suite)
    if problems and not is_correctable(suite):
        raise PackError(*problems)


def find_case(suite: Suite, case_id: str) -> Case:
    cases = {case.id: case for case in suite.cases}
    if case_id not in cases:
        raise UsageError(Problem("unknown_id", f"there is no case `{case_id}`", did_you_mean(case_id, cases)))
    return cases[case_id]


def _file_of(suite: Suite, case: Case) -> str:
    assert case.place.document is not None
    return Path(case.place.document.name).relative_to(suite.root).as_posix()


@contextmanager
def _editing(case: Case) -> Iterator[None]:
    """The editor refuses a change that would reach other cases too, and this says which case and why."""
    assert case.place.document is not None
    try:
        yield
    except PackError as error:
        message = f"the case `{case.id}` shares values with other cases, through a YAML anchor"
        fix = "in this file, move the anchor to the next case that uses it"
        raise PackError(case.place.document.problem((*case.place.path, "id"), "cannot_edit", message, fix)) from error


def _next_manifest(suite: Suite, case: Case, change: str, why: str, who: str) -> Editor:
    if not why.strip():
        raise UsageError(Problem("bad_call", "a reason is needed", "say what changed in the policy", field="why"))
    _require_sound_lock(suite)
    version = next_version(suite)
    entry = {"version": version, "case": case.id, "change": change, "why": why.strip()}
    if who:
        entry["who"] = who
    manifest = Editor(suite.files[SUITE], name=SUITE)
    manifest.set(("version",), version)
    manifest.append(("history",), entry)
    return manifest


def _drop_untriggered_errors(manifest: Editor, suite: Suite, case: Case, still_expected: Any) -> None:
    """A named error that no case expects any more would fail the suite."""
    triggered = {code for other in suite.cases if other is not case for code in other.errors}
    for code in suite.named_errors:
        if code not in triggered and code not in still_expected:
            manifest.remove(("namedErrors", code))


def _write(folder: Path, before: Mapping[str, str], after: dict[str, str], case_id: str, pack: Pack | None) -> Suite:
    suite = load_suite(after, str(folder))
    problems = []
    if pack:
        problems = unknown_in_case(pack, find_case(suite, case_id))
    if problems:
        raise UsageError(*map(_unplaced, problems))
    changed = [path for path in {*before, *after} if before.get(path) != after.get(path)]
    write_together({folder / path: after.get(path) for path in sorted(changed)})
    return suite
