"""Finds the mistakes in a schema that an owner wrote."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import re2
from jsonschema import Draft202012Validator

from rulebound.core.documents.schema_keywords import linear_pattern
from rulebound.core.documents.schema_parts import (
    LISTED,
    NAMED,
    SINGLE,
    Part,
    Steps,
    all_parts,
    children,
    has_references,
    path_to,
    resolve,
)
from rulebound.core.documents.schema_wording import Finding, shown, subject, word
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_NESTING, MAX_SCHEMA_EXPANSION

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_SAME_VALUE = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"}
_PLAIN = {"$schema", "$id", "$ref", "$comment", "title", "description", "default", "examples", "deprecated"}
_PLAIN |= {"readOnly", "writeOnly", "type", "enum", "const", "format", "pattern", "required", "dependentRequired"}
_PLAIN |= {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength"}
_PLAIN |= {"minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties"}
_KEYWORDS = NAMED | LISTED | SINGLE | _PLAIN | {"$anchor", "contentEncoding", "contentMediaType"}
MUST_READ = "x-mustRead"
_TYPES = ("array", "boolean", "integer", "null", "number", "object", "string")
_TEXT = {"type": "string", "minLength": 1}
_HEADINGS_RULE = {
    "type": "object",
    "required": ["headings"],
    "properties": {"headings": {"type": "array", "items": _TEXT}, "when": _TEXT, "unless": _TEXT, "fix": _TEXT},
    "additionalProperties": False,
}
# A slip in one of these would switch a safeguard off unseen. Each has its schema, and that in words.
_OWN_KEYWORDS: dict[str, tuple[dict[str, Any], str]] = {
    "x-trim": ({"type": "boolean"}, "true or false"),
    "x-currencySigns": ({"anyOf": [_TEXT, {"const": False}]}, "the name of a field, or false"),
    "x-repeatedRows": ({"enum": ["copies", "items"]}, "`copies` or `items`"),
    MUST_READ: (
        {"type": "array", "items": _HEADINGS_RULE},
        "a list of entries, each with `headings` and perhaps `when`, `unless` and `fix`",
    ),
}


def schema_findings(root: Any) -> list[Finding]:
    if not isinstance(root, dict):
        return [
            Finding((), "wrong_type", f"a schema must be a mapping, but this is {shown(root)}", "add `type: object`")
        ]
    parts = dict(all_parts(root))
    findings = [found for path, part in parts.items() for found in _mistakes(root, path, part, parts)]
    findings += _repeated_anchors(parts)
    reported = {found.path for found in findings}
    findings += [found for found in _against_standard(json.dumps(root)) if found.path not in reported]
    return findings or list(_endless_references(root, parts))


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
            yield from _types(here, value)
        elif keyword == "pattern" and isinstance(value, str):
            yield from _pattern(here, value)
        elif keyword == "patternProperties" and isinstance(value, dict):
            for pattern in value:
                yield from _pattern((*here, pattern), pattern)
        elif keyword in ("x-message", "x-fix") and not isinstance(value, str):
            yield Finding(here, "wrong_type", f"`{keyword}` must be text", "put it in quotes")
        elif keyword in _OWN_KEYWORDS:
            yield from _own_keyword(here, value)
        elif keyword == "unevaluatedProperties" and any("patternProperties" in other for other in parts.values()):
            # The library would run those patterns through an engine that backtracks.
            message = "`unevaluatedProperties` cannot be used in a schema that has `patternProperties`"
            yield Finding(here, "invalid_schema", message, "use `additionalProperties`", at_key=True)


def _own_keyword(path: Steps, value: Any) -> Iterator[Finding]:
    keyword = str(path[-1])
    schema, in_words = _OWN_KEYWORDS[keyword]
    if not Draft202012Validator(schema).is_valid(value):
        yield Finding(path, "invalid_schema", f"`{keyword}` must be {in_words}", "correct it")
    elif keyword == MUST_READ and len(path) > 1:
        yield Finding(path, "invalid_schema", f"`{keyword}` belongs at the top of a schema only", "move it there")
    elif keyword == MUST_READ:
        for index, rule in enumerate(value):
            for name in sorted(rule.keys() & {"when", "unless"}):
                yield from _pattern((*path, index, name), rule[name])


def _types(path: Steps, names: Any) -> Iterator[Finding]:
    if not isinstance(names, list):
        names = [names]
    for name in names:
        if name is None:
            yield Finding(path, "invalid_schema", "a type cannot be empty", "write 'null' in quotes")
        elif name not in _TYPES:
            yield Finding(path, "invalid_schema", f"a type cannot be {shown(name)}", did_you_mean(str(name), _TYPES))


def _reference(root: Any, path: Steps, reference: str, parts: dict[Steps, Any]) -> Iterator[Finding]:
    if not reference.startswith("#"):
        message = f"`{reference}` is outside this schema, and other files and addresses are never read"
        yield Finding(path, "remote_ref", message, "copy the definition under `$defs`, and write '#/$defs/name'")
    elif not _names_a_schema(root, reference):
        known = [f"#/$defs/{steps[1]}" for steps in parts if len(steps) == 2 and steps[0] == "$defs"]
        known += [f"#{part['$anchor']}" for part in parts.values() if "$anchor" in part]
        fix = did_you_mean(reference, known) or "define it under `$defs`"
        yield Finding(path, "dangling_ref", f"this schema has no definition at `{reference}`", fix)


def _names_a_schema(root: Any, reference: str) -> bool:
    target = resolve(root, reference)
    if isinstance(target, bool):
        return True
    path = path_to(root, target)
    if path is None:
        return False
    # The resolver reads an index as Python does, so it takes `-1` and `01`, which the standard does not.
    typed = unquote(reference).split("/")[1:]
    return all(str(step) == text for step, text in zip(path, typed, strict=False) if isinstance(step, int))


def _repeated_anchors(parts: dict[Steps, Part]) -> Iterator[Finding]:
    seen = []
    for path, part in parts.items():
        if "$anchor" not in part:
            continue
        if part["$anchor"] in seen:
            message = f"another part of this schema has the anchor {shown(part['$anchor'])}"
            yield Finding((*path, "$anchor"), "duplicate_id", message, "rename one of them")
        seen.append(part["$anchor"])


def _pattern(path: Steps, pattern: str) -> Iterator[Finding]:
    try:
        linear_pattern(pattern)
    except re2.error as error:
        if isinstance(error.args[0], bytes):
            cause = error.args[0].decode(errors="replace")
        else:
            cause = error.args[0]
        fix = "correct it; look-arounds and back-references are not available"
        yield Finding(path, "invalid_pattern", f"the pattern cannot be used: {cause}", fix)


@lru_cache(maxsize=64)
def _against_standard(schema_json: str) -> tuple[Finding, ...]:
    """Remembered, because it is slow, and a pack is loaded again after each edit to any of its files."""
    # The library carries the standard's own schema, so nothing is fetched.
    standard = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    return tuple(map(_nonstandard, standard.iter_errors(json.loads(schema_json))))


def _nonstandard(error: Any) -> Finding:
    path = tuple(error.absolute_path)
    if error.validator != "type":
        return Finding(path, "invalid_schema", f"{subject(path)} is not valid in a schema: {error.message}")
    wanted = error.validator_value
    if "object" in wanted:
        # The standard also takes `true` and `false` for a schema, which is never what was meant.
        wanted = "object"
    _, said, fix = word("type", wanted, error.instance, {})
    if path[-1:] == ("$ref",):
        fix = "put it in quotes: an unquoted `#` starts a comment"
    return Finding(path, "invalid_schema", f"{subject(path)} {said}", fix)


def deepest_value(root: Any) -> int:
    """How deep a value may be nested before too many parts of a sound schema could apply to one spot in it.

    Where two alternatives both lead back to the same definition, the work doubles with each level of the value.
    """
    if not has_references(root):
        return MAX_NESTING
    parts = [part for _, part in all_parts(root)]
    beside = {id(part): _on_same_value(root, part) for part in parts}

    def count(part: Any, own: dict[int, int], totals: dict[int, int]) -> int:
        if not isinstance(part, dict):
            return 0
        if id(part) not in totals:
            totals[id(part)] = own[id(part)] + sum(count(other, own, totals) for other in beside[id(part)])
        return totals[id(part)]

    # For each part, how many parts it brings to bear on one spot that lies `depth` levels down in its value.
    own = {id(part): 1 for part in parts}
    for depth in range(MAX_NESTING):
        totals: dict[int, int] = {}
        if not sum(count(part, own, totals) for part in parts):
            break
        if totals[id(root)] >= MAX_SCHEMA_EXPANSION:
            return max(depth - 1, 1)
        own = {id(part): _through_members(part, totals) for part in parts}
    return MAX_NESTING


def _on_same_value(root: Any, part: Part) -> list[Any]:
    """The parts that apply to the very value that this one applies to."""
    others = [child for steps, child in children(part) if steps[0] in _SAME_VALUE]
    if "$ref" in part:
        others.append(resolve(root, part["$ref"]))
    return others


def _through_members(part: dict[str, Any], counts: dict[int, int]) -> int:
    """The most that one key or item can lead to: it has one description of its own, and any number by pattern."""
    own, overlapping = 0, 0
    for (keyword, *_), child in children(part):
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
            if depth < MAX_NESTING:
                sizes[id(part)] = 1 + sum(size(child, depth + 1) for child in _on_same_value(root, part))
        return sizes[id(part)]

    for path, part in parts.items():
        if "$ref" in part and size(part, 0) >= MAX_SCHEMA_EXPANSION:
            message = "this `$ref` leads back to itself, or through too many others"
            yield Finding((*path, "$ref"), "ref_cycle", message, "write the definition out")
            return
