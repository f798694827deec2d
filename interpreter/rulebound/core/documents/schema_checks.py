"""Finds the mistakes in a schema that an owner wrote."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote

import jsonschema_rs
import re2

from rulebound.core.documents.schema_wording import Finding, shown, subject, word
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_NESTING, MAX_SCHEMA_EXPANSION

Steps = tuple[str | int, ...]

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_SAME_VALUE = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"}
_NAMED = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
_LISTED = {"allOf", "anyOf", "oneOf", "prefixItems"}
_SINGLE = {"not", "if", "then", "else", "items", "contains", "propertyNames", "additionalProperties"}
_SINGLE |= {"unevaluatedItems", "unevaluatedProperties", "contentSchema"}
_PLAIN = {"$schema", "$id", "$ref", "$comment", "title", "description", "default", "examples", "deprecated"}
_PLAIN |= {"readOnly", "writeOnly", "type", "enum", "const", "format", "pattern", "required", "dependentRequired"}
_PLAIN |= {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength"}
_PLAIN |= {"minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties"}
_KEYWORDS = _NAMED | _LISTED | _SINGLE | _PLAIN | {"contentEncoding", "contentMediaType"}
_TYPES = ("array", "boolean", "integer", "null", "number", "object", "string")


@cache
def linear_pattern(pattern: str) -> Any:
    """A schema's pattern, compiled so that no text can make it slow."""
    options = re2.Options()
    options.log_errors = False
    escapes = re.sub(r"\\u([0-9a-fA-F]{4})|\\.", lambda found: rf"\x{{{found[1]}}}" if found[1] else found[0], pattern)
    return re2.compile(escapes, options)


def resolve(root: Any, reference: str) -> Any:
    """The part of `root` that a local `$ref` names, or None."""
    if reference != "#" and not reference.startswith("#/"):
        return None
    for step in unquote(reference).split("/")[1:]:
        if isinstance(root, list):
            root = {str(index): item for index, item in enumerate(root)}
        root = root.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(root, dict) else None
    return root


def schema_findings(root: Any) -> list[Finding]:
    if not isinstance(root, dict):
        return [
            Finding((), "wrong_type", f"a schema must be a mapping, but this is {shown(root)}", "add `type: object`")
        ]
    parts = dict(_parts(root, ()))
    findings = [found for path, part in parts.items() for found in _mistakes(root, path, part, parts)]
    reported = {found.path for found in findings}
    findings += [found for found in _against_standard(root) if found.path not in reported]
    return findings or list(_endless_references(root, parts))


def _children(part: dict[str, Any]) -> Iterator[tuple[Steps, Any]]:
    for keyword, value in part.items():
        if keyword in _SINGLE:
            yield (keyword,), value
        elif keyword in _NAMED and isinstance(value, dict):
            yield from (((keyword, name), child) for name, child in value.items())
        elif keyword in _LISTED and isinstance(value, list):
            yield from (((keyword, index), child) for index, child in enumerate(value))


def _parts(part: Any, path: Steps) -> Iterator[tuple[Steps, dict[str, Any]]]:
    if isinstance(part, dict):
        yield path, part
        for steps, child in _children(part):
            yield from _parts(child, (*path, *steps))


def _mistakes(root: Any, path: Steps, part: dict[str, Any], parts: dict[Steps, Any]) -> Iterator[Finding]:
    for keyword, value in part.items():
        here = (*path, keyword)
        if keyword not in _KEYWORDS and not keyword.startswith("x-"):
            message = f"`{keyword}` is not a schema keyword that Rulebound reads, so it would check nothing"
            yield Finding(here, "unknown_key", message, did_you_mean(keyword, _KEYWORDS), at_key=True)
        elif keyword in ("$id", "$schema") and path:
            yield Finding(here, "invalid_schema", f"`{keyword}` belongs at the top of a schema only", "remove it", True)
        elif keyword == "$schema" and str(value).rstrip("#") != _DRAFT:
            yield Finding(here, "invalid_schema", "only JSON Schema 2020-12 is read", f"write `{_DRAFT}`")
        elif keyword == "$ref" and isinstance(value, str):
            yield from _reference(root, here, value, parts)
        elif keyword == "type":
            for name in value if isinstance(value, list) else [value]:
                if name not in _TYPES:
                    fix = "write 'null' in quotes" if name is None else did_you_mean(str(name), _TYPES)
                    yield Finding(here, "invalid_schema", f"a type cannot be {shown(name)}", fix)
        elif keyword == "pattern" and isinstance(value, str):
            yield from _pattern(here, value)
        elif keyword == "patternProperties" and isinstance(value, dict):
            for pattern in value:
                yield from _pattern((*here, pattern), pattern)
        elif keyword in ("x-message", "x-fix") and not isinstance(value, str):
            yield Finding(here, "wrong_type", f"`{keyword}` must be text", "put it in quotes")
        elif keyword == "unevaluatedProperties" and any("patternProperties" in other for other in parts.values()):
            # The library would run those patterns through an engine that backtracks.
            message = "`unevaluatedProperties` cannot be used in a schema that has `patternProperties`"
            yield Finding(here, "invalid_schema", message, "use `additionalProperties`", at_key=True)


def _reference(root: Any, path: Steps, reference: str, parts: dict[Steps, Any]) -> Iterator[Finding]:
    target = resolve(root, reference)
    if not reference.startswith("#"):
        message = f"`{reference}` is outside this schema, and other files and addresses are never read"
        yield Finding(path, "remote_ref", message, "copy the definition under `$defs`, and write '#/$defs/name'")
    elif not isinstance(target, bool) and not any(target is part for part in parts.values()):
        known = [f"#/$defs/{steps[1]}" for steps in parts if len(steps) == 2 and steps[0] == "$defs"]
        fix = did_you_mean(reference, known) or "define it under `$defs`"
        yield Finding(path, "dangling_ref", f"this schema has no definition at `{reference}`", fix)


def _pattern(path: Steps, pattern: str) -> Iterator[Finding]:
    try:
        linear_pattern(pattern)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        fix = "correct it; look-arounds and back-references are not available"
        yield Finding(path, "invalid_pattern", f"the pattern cannot be used: {cause}", fix)


@cache
def _standard() -> Any:
    # The library carries the standard's own schema, so nothing is fetched.
    return jsonschema_rs.Draft202012Validator({"$ref": _DRAFT}, offline=True)


def _against_standard(root: Any) -> Iterator[Finding]:
    for error in _standard().iter_errors(root):
        path = tuple(error.instance_path)
        if types := getattr(error.kind, "types", None):
            _, said, fix = word("type", ["object"] if "object" in types else types, error.instance, {})
            if path[-1:] == ("$ref",):
                fix = "put it in quotes: an unquoted `#` starts a comment"
            yield Finding(path, "invalid_schema", f"{subject(path)} {said}", fix)
        else:
            yield Finding(path, "invalid_schema", f"{subject(path)} is not valid in a schema: {error.message}")


def deepest_value(root: Any) -> int:
    """How deep a value may be nested before too many parts of a sound schema could apply to one spot in it.

    Where two alternatives both lead back to the same definition, the work doubles with each level of the value.
    """
    parts = [part for _, part in _parts(root, ())]
    if not any("$ref" in part for part in parts):
        return MAX_NESTING

    def count(part: Any, here: dict[int, int], above: dict[int, int] | None) -> int:
        if not isinstance(part, dict):
            return 0
        if id(part) not in here:
            same = [child for steps, child in _children(part) if steps[0] in _SAME_VALUE]
            same += [resolve(root, part["$ref"])] if "$ref" in part else []
            own = 1 if above is None else _through_members(part, above)
            here[id(part)] = own + sum(count(child, here, above) for child in same)
        return here[id(part)]

    above = None
    for depth in range(MAX_NESTING):
        here: dict[int, int] = {}
        if not sum(count(part, here, above) for part in parts):
            break
        if here[id(root)] >= MAX_SCHEMA_EXPANSION:
            return max(depth - 1, 1)
        above = here
    return MAX_NESTING


def _through_members(part: dict[str, Any], counts: dict[int, int]) -> int:
    """The most that one key or item can lead to: it has one description of its own, and any number by pattern."""
    own, overlapping = 0, 0
    for (keyword, *_), child in _children(part):
        if keyword in ("patternProperties", "contains"):
            overlapping += counts.get(id(child), 0)
        elif keyword not in (*_SAME_VALUE, "$defs", "definitions"):
            own = max(own, counts.get(id(child), 0))
    return own + overlapping


def _endless_references(root: Any, parts: dict[Steps, Any]) -> Iterator[Finding]:
    """A `$ref` may lead back to its own schema only by way of a property or an item, so that checking ends."""
    sizes: dict[int, int] = {}

    def size(part: Any, depth: int) -> int:
        if not isinstance(part, dict):
            return 1
        if id(part) not in sizes:
            sizes[id(part)] = MAX_SCHEMA_EXPANSION
            inner = [child for steps, child in _children(part) if steps[0] in _SAME_VALUE]
            inner += [resolve(root, part["$ref"])] if "$ref" in part else []
            if depth < MAX_NESTING:
                sizes[id(part)] = 1 + sum(size(child, depth + 1) for child in inner)
        return sizes[id(part)]

    for path, part in parts.items():
        if "$ref" in part and size(part, 0) >= MAX_SCHEMA_EXPANSION:
            message = "this `$ref` leads back to itself, or through too many others"
            yield Finding((*path, "$ref"), "ref_cycle", message, "write the definition out")
            return
