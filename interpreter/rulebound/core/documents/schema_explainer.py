"""Finds every reason why a value fails its schema."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

import jsonschema_rs
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.validators import extend
from referencing import Registry

from rulebound.core.documents.schema_checks import linear_pattern, resolve
from rulebound.core.documents.schema_wording import Finding, sentence_start, shown, subject, word
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_PROBLEMS

Errors = Iterator[Any]


class Explainer:
    def __init__(self, contents: dict[str, Any]) -> None:
        # With `$schema` in place, a `$ref` to the root would switch back to the library's own keywords.
        self._root = {keyword: rule for keyword, rule in contents.items() if keyword != "$schema"}
        # An empty registry retrieves nothing.
        self._validator = _Validator(self._root, registry=Registry())

    def findings(self, value: Any) -> list[Finding]:
        try:
            errors = list(islice(self._validator.iter_errors(value), MAX_PROBLEMS))
        except RecursionError:
            return []
        findings = list(dict.fromkeys(found for error in errors for found in self._explain(error)))
        return _without_echoes(findings)

    def _explain(self, error: Any) -> Iterator[Finding]:
        schema = error.schema if isinstance(error.schema, dict) else {}
        for found in self._generated(error, tuple(error.absolute_path), schema):
            if "x-message" in schema:
                found = found._replace(message=schema["x-message"], fix="")
            yield found._replace(fix=schema.get("x-fix", found.fix))

    def _generated(self, error: Any, path: tuple[str | int, ...], schema: dict[str, Any]) -> Iterator[Finding]:
        keyword = error.validator
        if keyword == "required":
            yield self._missing(path, error)
        elif keyword == "dependentRequired":
            for key, needed in error.validator_value.items():
                for other in needed if key in error.instance else ():
                    if other not in error.instance:
                        yield Finding((*path, other), "missing_key", f"`{key}` needs `{other}` beside it", "add it")
        elif keyword == "additionalProperties":
            yield _unknown(path, schema.get("properties", {}))
        elif keyword == "unevaluatedProperties":
            known = self._properties(schema, error.instance)
            yield from (_unknown((*path, key), known) for key in error.instance if key not in known)
        elif keyword in ("anyOf", "oneOf") and error.context:
            yield from self._closest_branch(error, path)
        else:
            value = error.instance[path[-1]] if keyword == "uniqueItems" else error.instance
            code, said, fix = word(keyword, error.validator_value, value, schema)
            is_key = "propertyNames" in error.absolute_schema_path and path[-1:] == (value,)
            yield Finding(path, code, f"{'this key' if is_key else subject(path)} {said}", fix, is_key)

    def _missing(self, path: tuple[str | int, ...], error: Any) -> Finding:
        key = str(path[-1])
        described = self._properties(error.schema, error.instance).get(key) or self._described_above(error, key)
        while isinstance(described, dict) and "description" not in described and "$ref" in described:
            described = resolve(self._root, described["$ref"])
        description = described.get("description") if isinstance(described, dict) else None
        fix = f"add `{key}`: {sentence_start(description)}" if description else f"add `{key}`"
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
        if "if" in schema:
            parts.append(schema.get("then" if self._validator.evolve(schema=schema["if"]).is_valid(value) else "else"))
        found = {key: rule for part in parts for key, rule in self._properties(part, value).items()}
        return found | dict(schema.get("properties", {}))

    def _closest_branch(self, error: Any, path: tuple[str | int, ...]) -> Iterator[Finding]:
        """Explains the alternative that the value was meant for: the one of its type with the fewest faults."""
        branches: dict[int, list[Any]] = {}
        for inner in error.context:
            branches.setdefault(inner.relative_schema_path[0] if inner.relative_schema_path else -1, []).append(inner)
        other_types = [inner for inner in error.context if inner.validator == "type" and not inner.path]
        fitting = [branch for branch in branches.values() if not any(inner in other_types for inner in branch)]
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


def _listed(rule: Any) -> list[Any]:
    return rule if isinstance(rule, list) else [rule]


def _unknown(path: tuple[str | int, ...], known: dict[str, Any]) -> Finding:
    key = str(path[-1])
    fix = did_you_mean(key[:100], (name for name, rule in known.items() if rule is not False)) or "remove it"
    return Finding(path, "unknown_key", f"{shown(key) if key else 'an empty key'} is not a known key here", fix, True)


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """One slip is one problem: a misspelt key is not also missing, and a value of the wrong type has no other fault."""
    meant = {
        (*found.path[:-1], suggestion[1])
        for found in findings
        if found.code == "unknown_key" and (suggestion := re.fullmatch(r"did you mean `(.*)`\?", found.fix))
    }
    mistyped = {found.path for found in findings if found.code == "wrong_type"}
    return [
        found
        for found in findings
        if not (found.code == "missing_key" and found.path in meant)
        and (found.code == "wrong_type" or found.at_key or found.path not in mistyped)
    ]


# The keywords below replace the library's: to name the key or item at fault, to match patterns in linear time, and to
# agree with the fast validator on formats and decimals.


def _required(validator: Any, keys: list[str], value: Any, schema: Any) -> Errors:
    if isinstance(value, dict):
        yield from (ValidationError("", path=[key]) for key in keys if key not in value)


def _properties(validator: Any, rules: dict[str, Any], value: Any, schema: Any) -> Errors:
    for key, rule in rules.items() if isinstance(value, dict) else ():
        if key in value and rule is False:
            yield ValidationError("", path=[key], validator="additionalProperties")
        elif key in value:
            yield from validator.descend(value[key], rule, path=key, schema_path=key)


def _additional_properties(validator: Any, rule: Any, value: Any, schema: Any) -> Errors:
    patterns = [linear_pattern(pattern) for pattern in schema.get("patternProperties", ())]
    for key in value if isinstance(value, dict) else ():
        if key in schema.get("properties", ()) or any(pattern.search(key) for pattern in patterns):
            continue
        if rule is False:
            yield ValidationError("", path=[key])
        else:
            yield from validator.descend(value[key], rule, path=key)


def _pattern_properties(validator: Any, rules: dict[str, Any], value: Any, schema: Any) -> Errors:
    for pattern, rule in rules.items():
        for key in filter(linear_pattern(pattern).search, value if isinstance(value, dict) else ()):
            yield from validator.descend(value[key], rule, path=key, schema_path=pattern)


def _property_names(validator: Any, rule: Any, value: Any, schema: Any) -> Errors:
    for key in value if isinstance(value, dict) else ():
        yield from validator.descend(key, rule, path=key)


def _pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Errors:
    # RE2 knows only ASCII spaces, and would take a full-width one for text.
    if isinstance(value, str) and not linear_pattern(pattern).search(value.strip() if pattern == r"\S" else value):
        yield ValidationError("")


@cache
def _format_check(name: str) -> Any:
    return jsonschema_rs.Draft202012Validator({"format": name}, validate_formats=True, offline=True)


def _format(validator: Any, name: str, value: Any, schema: Any) -> Errors:
    if isinstance(value, str) and not _format_check(name).is_valid(value):
        yield ValidationError("")


def _multiple_of(validator: Any, step: Any, value: Any, schema: Any) -> Errors:
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError("")


def _unique_items(validator: Any, wanted: bool, value: Any, schema: Any) -> Errors:
    seen = set()
    for index, item in enumerate(value) if wanted and isinstance(value, list) else ():
        spelling = json.dumps(item, sort_keys=True, default=str)
        if spelling in seen:
            yield ValidationError("", path=[index])
        seen.add(spelling)


_Validator = extend(
    Draft202012Validator,
    {
        "required": _required,
        "properties": _properties,
        "additionalProperties": _additional_properties,
        "patternProperties": _pattern_properties,
        "propertyNames": _property_names,
        "pattern": _pattern,
        "format": _format,
        "multipleOf": _multiple_of,
        "uniqueItems": _unique_items,
    },
)
