"""Checks rule files, inputs and records against JSON Schema, and gives every reason for a no in plain words."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

import jsonschema_rs

from rulebound.core.documents.document import Document, field_name
from rulebound.core.documents.schema_checks import schema_findings
from rulebound.core.documents.schema_explainer import Explainer
from rulebound.core.documents.schema_keywords import Validator
from rulebound.core.documents.schema_parts import relocated
from rulebound.core.documents.schema_wording import Finding, subject
from rulebound.core.documents.yaml_positions import Path
from rulebound.diagnostics import PackError, Problem
from rulebound.files.limits import MAX_NESTING, MAX_PROBLEMS
from rulebound.files.shipped import SCHEMAS

_CONTAINERS = (dict, list, tuple)
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")


class Schema:
    """A JSON Schema (2020-12) whose `$ref`s are all local. Safe to share between threads."""

    def __init__(self, contents: dict[str, Any], deepest: int = MAX_NESTING) -> None:
        self.contents = contents
        self._deepest = deepest
        self._passed: set[bytes] = set()

    def __reduce__(self) -> tuple[Any, ...]:
        return Schema, (self.contents, self._deepest)

    def problems(self, value: Any) -> list[Problem]:
        """Everything that is wrong with an input or with records, each with its `field`."""
        findings = _not_json(value, self._deepest) or self._input_findings(value)
        return [Problem(found.code, found.message, found.fix, field=field_name(found.path)) for found in findings]

    def accepts_rules(self, data: Any) -> bool:
        """A yes is remembered, because an edit to one file loads the whole pack again."""
        digest = hashlib.sha256(repr(data).encode()).digest()
        if digest not in self._passed and self.rule_validator.fits(data, self.rule_validator.root):
            self._passed.add(digest)
        return digest in self._passed

    @cached_property
    def rule_validator(self) -> Validator:
        return Validator(self.contents)

    @cached_property
    def _input_validator(self) -> Any:
        """Every run checks its input, and `jsonschema` would take most of a run: see docs/benchmarks.md."""
        try:
            return jsonschema_rs.Draft202012Validator(
                relocated(self.contents),
                validate_formats=True,
                offline=True,
                pattern_options=jsonschema_rs.RegexOptions(),
            )
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            cause = str(error).partition("\n")[0]
            raise PackError(Problem("invalid_schema", f"the schema cannot be used: {cause}")) from None

    @cached_property
    def _input_explainer(self) -> Explainer:
        return Explainer(Validator(self.contents, _input_has_format))

    def _input_findings(self, value: Any) -> list[Finding]:
        validator = self._input_validator
        try:
            if validator.is_valid(value):
                return []
            first = next(validator.iter_errors(value))
        except ValueError as error:
            return [Finding((), "not_json", f"the input is not JSON data: {error}", "send only JSON values")]
        # Should the two libraries ever disagree, or the explanation run out of stack, the answer is still no.
        unexplained = [Finding(tuple(first.instance_path), "invalid_value", first.message)]
        try:
            return self._input_explainer.findings(value) or unexplained
        except RecursionError:
            return unexplained


@cache
def shipped_schema(name: str) -> Schema:
    """The schema in `schemas/<name>.schema.json`."""
    return Schema(json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


def validate(document: Document, schema: Schema) -> list[Problem]:
    """Everything that is wrong with a document, in the order of its lines.

    Where the schema wants text and YAML read a number, a boolean or null, the data first gets back what was typed.
    """
    validator = schema.rule_validator
    while not schema.accepts_rules(document.data):
        if not _restore_texts(document, validator):
            return _placed(document, Explainer(validator).findings(document.data))
    return []


def check_schema(document: Document, path: Path) -> list[Problem]:
    """What is wrong with the schema that an owner wrote at `path`."""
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


def _restore_texts(document: Document, validator: Validator) -> bool:
    """Whether any value got back the text that was typed."""
    paths = [tuple(error.absolute_path) for error in _wanting_text(validator.errors(document.data))]
    restored = False
    for path in filter(None, paths):
        typed = _as_typed(document, path)
        if typed:
            _at(document.data, path[:-1])[path[-1]] = typed
            restored = True
    return restored


def _as_typed(document: Document, path: Path) -> str | None:
    value = _at(document.data, path)
    if type(value) is int:
        # A whole number prints as it was typed, which saves finding positions for the commonest case.
        return str(value)
    return document.source(path)


def _wanting_text(errors: Iterable[Any]) -> Iterator[Any]:
    for error in errors:
        if _asks_for_text(error) and not isinstance(error.instance, str | list | dict):
            yield error
        # Where an alternative takes this type and refuses the value by a bound, text would only hide the mistake.
        out_of_bounds = [inner.absolute_path for inner in error.context if inner.validator in _BOUNDS]
        for inner in _wanting_text(error.context):
            if inner.absolute_path not in out_of_bounds:
                yield inner


def _asks_for_text(error: Any) -> bool:
    rule = error.validator_value
    if error.validator == "type":
        return "string" in rule
    if error.validator == "enum":
        return all(isinstance(option, str) for option in rule)
    return error.validator == "const" and isinstance(rule, str)


def _at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _input_has_format(text: str, name: str) -> bool:
    """Asks the library that refused the input, so that the explanation agrees with it."""
    return bool(_format_validator(name).is_valid(text))


@cache
def _format_validator(name: str) -> Any:
    return jsonschema_rs.Draft202012Validator({"format": name}, validate_formats=True, offline=True)


def _not_json(value: Any, deepest: int) -> list[Finding]:
    """What the validators would let through or choke on: NaN, which passes any bound, and endless nesting."""
    findings = []
    for found in _oddities(value, 0, deepest)[:MAX_PROBLEMS]:
        named = found.path
        if found.code == "too_deep":
            named = found.path[:1]
        findings.append(found._replace(message=f"{subject(named)} {found.message}"))
    return findings


def _oddities(value: Any, depth: int, deepest: int) -> list[Finding]:
    if not isinstance(value, _CONTAINERS):
        return _odd_scalar(value)
    if depth >= deepest:
        return [Finding((), "too_deep", f"is nested deeper than the limit of {deepest} levels", "flatten it")]
    members: Iterable[tuple[str | int, Any]] = enumerate(value)
    if isinstance(value, dict):
        members = value.items()
    findings = []
    for step, item in members:
        if type(item) is int or (type(item) is str and item.isascii()):
            continue
        for found in _oddities(item, depth + 1, deepest):
            findings.append(found._replace(path=(step, *found.path)))
            if found.code == "too_deep":
                return findings
    return findings


def _odd_scalar(value: Any) -> list[Finding]:
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            cause = "holds half of a character (a lone surrogate)"
            return [Finding((), "not_json", cause, "send the whole text as UTF-8")]
    elif isinstance(value, float | Decimal):
        if not Decimal(str(value)).is_finite():
            cause = f"is {value}, which is not a number that can be compared"
            return [Finding((), "not_a_number", cause, "give a number")]
    elif value is not None and not isinstance(value, int):
        return [Finding((), "not_json", f"is a Python {type(value).__name__}, not a JSON value", "give it as text")]
    return []
