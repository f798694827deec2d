"""Checks data against JSON Schema: a fast yes, or every reason for a no in plain words."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulebound.core.documents.document import Document, field_name
from rulebound.core.documents.schema_wording import Finding, subject
from rulebound.core.documents.yaml_positions import Path
from rulebound.diagnostics import PackError, Problem
from rulebound.files.limits import MAX_NESTING, MAX_PROBLEMS
from rulebound.files.shipped import SCHEMAS

if TYPE_CHECKING:
    from rulebound.core.documents.schema_explainer import Explainer

_CONTAINERS = (dict, list, tuple)
_Oddity = tuple[tuple[str | int, ...], str, str, str]  # path, code, cause, fix


class Schema:
    """A JSON Schema (2020-12) whose `$ref`s are all local. Safe to share between threads."""

    def __init__(self, contents: dict[str, Any], deepest: int = MAX_NESTING) -> None:
        self.contents = contents
        self._deepest = deepest

    def __reduce__(self) -> tuple[Any, ...]:
        return Schema, (self.contents, self._deepest)

    def problems(self, value: Any) -> list[Problem]:
        """Everything that is wrong with an input, each with its `field`."""
        oddities = _oddities(value, 0, self._deepest)
        findings = _not_json(oddities) if oddities else self._findings(value)
        if not findings:
            return []
        return [Problem(found.code, found.message, found.fix, field=field_name(found.path)) for found in findings]

    @cached_property
    def _fast(self) -> Any:
        try:
            return jsonschema_rs.Draft202012Validator(
                self.contents, validate_formats=True, offline=True, pattern_options=jsonschema_rs.RegexOptions()
            )
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            cause = str(error).partition("\n")[0]
            raise PackError(Problem("invalid_schema", f"the schema cannot be used: {cause}")) from None

    @cached_property
    def _explainer(self) -> Explainer:
        # Slow to import, and needed only when something is wrong.
        from rulebound.core.documents.schema_explainer import Explainer

        return Explainer(self.contents)

    def _findings(self, value: Any) -> list[Finding]:
        fast = self._fast
        try:
            if fast.is_valid(value):
                return []
            first = next(fast.iter_errors(value))
        except ValueError as error:
            return [Finding((), "not_json", f"the input is not JSON data: {error}", "send only JSON values")]
        # Should the two libraries ever disagree, the answer is still no.
        return self._explainer.findings(value) or [Finding(_path(value, first), "invalid_value", first.message)]


@cache
def shipped_schema(name: str) -> Schema:
    """The schema in `schemas/<name>.schema.json`."""
    return Schema(json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


def validate(document: Document, schema: Schema) -> list[Problem]:
    """Everything that is wrong with a document, in the order of its lines.

    Where the schema wants text and YAML read a number, a boolean or null, the data first gets back what was typed.
    """
    while not schema._fast.is_valid(document.data):
        if not _restore_texts(document, schema):
            return _placed(document, schema._findings(document.data))
    return []


def check_schema(document: Document, path: Path) -> list[Problem]:
    """What is wrong with the schema that an owner wrote at `path`."""
    from rulebound.core.documents.schema_checks import schema_findings

    contents = _at(document.data, path)
    findings = schema_findings(contents)
    if not findings:
        try:
            Schema(contents).problems(None)
        except PackError as error:
            findings = [Finding((), problem.code, problem.message) for problem in error.problems]
    return _placed(document, (found._replace(path=(*path, *found.path)) for found in findings))


def _placed(document: Document, findings: Iterable[Finding]) -> list[Problem]:
    problems = []
    for found in findings:
        slip = found.code in ("wrong_type", "unknown_key") and document.mistyped(found.path, key=found.at_key)
        problems.append(slip or document.problem(found.path, found.code, found.message, found.fix, key=found.at_key))
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.line, problem.column))


def _restore_texts(document: Document, schema: Schema) -> bool:
    restored = False
    for path in [_path(document.data, error) for error in _wanting_text(schema._fast.iter_errors(document.data))]:
        value = _at(document.data, path)
        if not path or isinstance(value, str | list | dict):
            continue
        # A whole number prints as it was typed, which saves finding positions for the commonest case.
        if source := str(value) if type(value) is int else document.source(path):
            _at(document.data, path[:-1])[path[-1]] = source
            restored = True
    return restored


def _wanting_text(errors: Iterable[Any]) -> Iterator[Any]:
    for error in errors:
        kind = error.kind
        allowed = getattr(kind, "options", None) or [getattr(kind, "expected_value", None)]
        if "string" in getattr(kind, "types", ()) or all(isinstance(option, str) for option in allowed):
            yield error
        branches = [list(branch) for branch in getattr(kind, "context", ())]
        # Where a branch takes this type and refuses the value, as with a bound, text would only hide the mistake.
        for branch in branches:
            for inner in _wanting_text(branch):
                if not any(_takes_type(other, inner.instance_path) for other in branches):
                    yield inner


def _takes_type(branch: list[Any], path: list[str | int]) -> bool:
    return any(error.instance_path == path and hasattr(error.kind, "limit") for error in branch)


def _path(value: Any, error: Any) -> tuple[str | int, ...]:
    """Where an error is. The library gives the keys `10` and `010` both as the number 10, so the value decides."""
    paths: list[tuple[str | int, ...]] = [()]
    for step in error.instance_path:
        paths = [(*path, key) for path in paths for key in _keys_like(_at(value, path), step)]
    return next((path for path in paths if _at(value, path) == error.instance), ())


def _keys_like(container: Any, step: str | int) -> list[str | int]:
    if not isinstance(container, dict):
        return [step] if isinstance(container, list) and isinstance(step, int) and step < len(container) else []
    if isinstance(step, str):
        return [step] if step in container else []
    return [key for key in container if key and (key.lstrip("+0") or "0") == str(step)]


def _at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _not_json(oddities: list[_Oddity]) -> list[Finding]:
    return [
        Finding(path, code, f"{subject(path[:1] if code == 'too_deep' else path)} {cause}", fix)
        for path, code, cause, fix in oddities[:MAX_PROBLEMS]
    ]


def _oddities(value: Any, depth: int, deepest: int) -> list[_Oddity]:
    """What the validators would let through or choke on: NaN, which passes any bound, and endless nesting."""
    if isinstance(value, _CONTAINERS):
        if depth >= deepest:
            return [((), "too_deep", f"is nested deeper than the limit of {deepest} levels", "flatten it")]
        found = []
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            kind = type(item)
            if kind is int or (kind is str and item.isascii()) or not (inner := _oddities(item, depth + 1, deepest)):
                continue
            found += [((step, *path), code, cause, fix) for path, code, cause, fix in inner]
            if inner[-1][1] == "too_deep":
                break
        return found
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return [((), "not_json", "holds half of a character (a lone surrogate)", "send the whole text as UTF-8")]
    elif isinstance(value, float | Decimal):
        if not (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)):
            return [((), "not_a_number", f"is {value}, which is not a number that can be compared", "give a number")]
    elif value is not None and not isinstance(value, int):
        return [((), "not_json", f"is a Python {type(value).__name__}, not a JSON value", "give it as text")]
    return []
