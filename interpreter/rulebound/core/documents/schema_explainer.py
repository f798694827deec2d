"""Finds every reason why a value fails its schema."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from rulebound.core.documents.schema_keywords import Validator
from rulebound.core.documents.schema_parts import resolve
from rulebound.core.documents.schema_wording import Finding, sentence_start, shown, subject, word
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_PROBLEMS


class Explainer:
    def __init__(self, validator: Validator) -> None:
        self._validator = validator
        self._root = validator.root

    def findings(self, value: Any) -> list[Finding]:
        findings: list[Finding] = []
        for error in islice(self._validator.errors(value), MAX_PROBLEMS):
            findings += self._explain(error)
        return _without_echoes(list(dict.fromkeys(findings)))

    def _explain(self, error: Any) -> Iterator[Finding]:
        schema = {}
        if isinstance(error.schema, dict):
            schema = error.schema
        for found in self._generated(error, tuple(error.absolute_path), schema):
            if "x-message" in schema:
                found = found._replace(message=schema["x-message"], fix="")
            yield found._replace(fix=schema.get("x-fix", found.fix))

    def _generated(self, error: Any, path: tuple[str | int, ...], schema: dict[str, Any]) -> Iterator[Finding]:
        keyword = error.validator
        if keyword == "required":
            yield self._missing(path, error)
        elif keyword == "dependentRequired":
            yield from _missing_companions(path, error)
        elif keyword == "additionalProperties":
            yield _unknown(path, schema.get("properties", {}))
        elif keyword == "unevaluatedProperties":
            known = self._properties(schema, error.instance)
            yield from (_unknown((*path, key), known) for key in error.instance if key not in known)
        elif keyword in ("anyOf", "oneOf") and error.context:
            yield from self._closest_branch(error, path)
        else:
            yield _broken_rule(path, error, schema)

    def _missing(self, path: tuple[str | int, ...], error: Any) -> Finding:
        key = str(path[-1])
        described = self._properties(error.schema, error.instance).get(key) or self._described_above(error, key)
        while isinstance(described, dict) and "description" not in described and "$ref" in described:
            described = resolve(self._root, described["$ref"])
        fix = f"add `{key}`"
        if isinstance(described, dict) and described.get("description"):
            fix += f": {sentence_start(described['description'])}"
        return Finding(path, "missing_key", f"`{key}` is missing", fix)

    def _described_above(self, error: Any, key: str) -> Any:
        """A `then` often requires a key that the schema around it describes."""
        part, found = self._root, None
        for step in error.absolute_schema_path:
            # The library leaves `$ref` out of the path.
            while isinstance(part, dict) and step not in part and "$ref" in part:
                part = resolve(self._root, part["$ref"])
            if isinstance(part, dict) and step in ("allOf", "anyOf", "oneOf", "then", "else"):
                found = part.get("properties", {}).get(key, found)
            try:
                part = part[step]
            except (LookupError, TypeError):
                break
        return found

    def _properties(self, schema: Any, value: Any) -> dict[str, Any]:
        """The keys that a schema describes for this value, through `$ref`, `allOf` and `if`."""
        if not isinstance(schema, dict):
            return {}
        parts = [part for keyword in ("allOf", "anyOf", "oneOf") for part in schema.get(keyword, ())]
        if "$ref" in schema:
            parts.append(resolve(self._root, schema["$ref"]))
        if "if" in schema and self._validator.fits(value, schema["if"]):
            parts.append(schema.get("then"))
        elif "if" in schema:
            parts.append(schema.get("else"))
        found = {key: rule for part in parts for key, rule in self._properties(part, value).items()}
        return found | dict(schema.get("properties", {}))

    def _closest_branch(self, error: Any, path: tuple[str | int, ...]) -> Iterator[Finding]:
        """Explains the alternative that the value was meant for: the one of its type with the fewest faults."""
        other_types = [inner for inner in error.context if inner.validator == "type" and not inner.path]
        fitting = [branch for branch in _branches(error) if not any(inner in other_types for inner in branch)]
        faults = [inner for branch in fitting for inner in branch]
        if not fitting:
            names = [name for inner in other_types for name in _listed(inner.validator_value)]
            code, said, fix = word("type", list(dict.fromkeys(names)), error.instance, error.schema)
            yield Finding(path, code, f"{subject(path)} {said}", fix)
        elif len(faults) == len(fitting) > 1 and all(inner.validator == "required" for inner in faults):
            keys = " or ".join(dict.fromkeys(f"`{inner.path[-1]}`" for inner in faults))
            yield Finding(path, "missing_key", f"{subject(path)} needs {keys}", "add one of them")
        elif len(fitting) > 1 and all(inner.validator in ("const", "enum") and not inner.path for inner in faults):
            options = [option for inner in faults for option in _listed(inner.validator_value)]
            code, said, fix = word("enum", options, error.instance, error.schema)
            yield Finding(path, code, f"{subject(path)} {said}", fix)
        else:
            for inner in min(fitting, key=len):
                yield from self._explain(inner)


def _branches(error: Any) -> list[list[Any]]:
    """The errors of an `anyOf` or `oneOf`, in one list for each alternative."""
    branches: dict[int | None, list[Any]] = {}
    for inner in error.context:
        # An alternative that is just `false` has no path.
        index = next(iter(inner.relative_schema_path), None)
        branches.setdefault(index, []).append(inner)
    return list(branches.values())


def _broken_rule(path: tuple[str | int, ...], error: Any, schema: dict[str, Any]) -> Finding:
    value = error.instance
    if error.validator == "uniqueItems":
        value = value[path[-1]]
    code, said, fix = word(error.validator, error.validator_value, value, schema)
    if "propertyNames" in error.absolute_schema_path and path[-1:] == (value,):
        return Finding(path, code, f"this key {said}", fix, at_key=True)
    return Finding(path, code, f"{subject(path)} {said}", fix)


def _missing_companions(path: tuple[str | int, ...], error: Any) -> Iterator[Finding]:
    for key, companions in error.validator_value.items():
        for other in companions:
            if key in error.instance and other not in error.instance:
                yield Finding((*path, other), "missing_key", f"`{key}` needs `{other}` beside it", "add it")


def _listed(rule: Any) -> list[Any]:
    if isinstance(rule, list):
        return rule
    return [rule]


def _unknown(path: tuple[str | int, ...], known: dict[str, Any]) -> Finding:
    key = str(path[-1])
    fix = did_you_mean(key[:100], (name for name, rule in known.items() if rule is not False)) or "remove it"
    return Finding(path, "unknown_key", f"{shown(key) if key else 'an empty key'} is not a known key here", fix, True)


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """One slip is one problem: a misspelt key is not also missing, and a value of the wrong type has no other fault."""
    meant = set()
    for found in findings:
        suggestion = re.fullmatch(r"did you mean `(.*)`\?", found.fix)
        if found.code == "unknown_key" and suggestion:
            meant.add((*found.path[:-1], suggestion[1]))
    mistyped = {found.path for found in findings if found.code == "wrong_type"}

    def is_echo(found: Finding) -> bool:
        if found.code == "missing_key" and found.path in meant:
            return True
        return found.path in mistyped and found.code != "wrong_type" and not found.at_key

    return [found for found in findings if not is_echo(found)]
