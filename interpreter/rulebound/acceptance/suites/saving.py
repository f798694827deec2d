"""Adds a case to a suite, and keeps its count, version and lock right."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.lock import UNRECORDED, lock_problems, next_version, with_version_recorded
from rulebound.acceptance.suites.suite import FORMAT, SUITE, Suite, load_suite, read_suite_folder, suite_paths
from rulebound.core.documents.document import Document
from rulebound.core.documents.editing import append_item, dump_yaml, set_value
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import write_together

CATEGORY = "saved"
SAVED_CASES = "cases/saved.yaml"


def with_case(
    suite_files: Mapping[str, str],
    case_id: str,
    input: Mapping[str, Any],
    expect: Mapping[str, Any],
    *,
    name: str = "suite",
    root: str = "",
) -> dict[str, str]:
    """The suite's files with one more case, under a new version. With no files, starts a suite called `name`."""
    entry = {"id": case_id, "category": CATEGORY, "input": input, "expect": expect}
    _check_entry(entry)
    files = dict(suite_files)
    if files:
        files[SUITE] = _manifest_for_one_more(load_suite(files, root), case_id)
    else:
        files[SUITE] = dump_yaml({"format": FORMAT, "name": name, "version": "1.0.0", "categories": {CATEGORY: 1}})
    if SAVED_CASES in files:
        files[SAVED_CASES] = append_item(files[SAVED_CASES], ("cases",), entry)
    else:
        files[SAVED_CASES] = dump_yaml({"cases": [entry]})
    return with_version_recorded(load_suite(files, root))


def save_case(
    suite_folder: Path,
    case_id: str,
    input: Mapping[str, Any],
    expect: Mapping[str, Any],
    *,
    name: str = "suite",
) -> Suite:
    """`with_case` on a folder, giving the suite as it then is. The case has no snapshot until one is accepted."""
    root = str(suite_folder)
    is_new = not any(path.is_file() for path in suite_paths(suite_folder))
    before = {} if is_new else read_suite_folder(suite_folder)
    after = with_case(before, case_id, input, expect, name=name, root=root)
    write_together({suite_folder / path: text for path, text in after.items() if text != before.get(path)})
    return load_suite(after, root)


def _check_entry(entry: dict[str, Any]) -> None:
    """Before it is in a file, so that no message points at a line that was never written."""
    text = json.dumps({"cases": [entry]}, default=str)
    if problems := validate(Document("", text, json.loads(text)), shipped_schema("cases")):
        fields = (problem.field.removeprefix("cases[0].") for problem in problems)
        raise UsageError(*(Problem(p.code, p.message, p.fix, field=f) for p, f in zip(problems, fields, strict=True)))


def _manifest_for_one_more(suite: Suite, case_id: str) -> str:
    for case in suite.cases:
        if case.id.lower() == case_id.lower():
            message = f"there is already a case `{case.id}`, at {case.place['id'].position()}"
            raise UsageError(Problem("duplicate_id", message, "choose another id, or edit that case"))
    problems = lock_problems(suite)
    if any(problem.code != UNRECORDED for problem in problems):
        # The new version would otherwise take in some other edit unseen.
        raise PackError(*problems)
    text = set_value(suite.files[SUITE], ("categories", CATEGORY), suite.categories.get(CATEGORY, 0) + 1)
    return text if problems else set_value(text, ("version",), next_version(suite))
