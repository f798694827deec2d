"""The parts of a JSON Schema, and the `$ref`s between them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import quote, unquote

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

Steps = tuple[str | int, ...]
Part = dict[str, Any]

# The keywords that hold further schemas: by name, in a list, or just one.
NAMED = {"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
LISTED = {"allOf", "anyOf", "oneOf", "prefixItems"}
SINGLE = {"not", "if", "then", "else", "items", "contains", "propertyNames", "additionalProperties"}
SINGLE |= {"unevaluatedItems", "unevaluatedProperties", "contentSchema"}


def resolve(root: Any, reference: str) -> Any:
    """The part of `root` that a `$ref` names, or None. The registry holds only `root`, so nothing is fetched."""
    registry: Registry[Any] = Registry().with_resource("", DRAFT202012.create_resource(root))
    try:
        return registry.resolver().lookup(reference).contents
    except (Unresolvable, ValueError, TypeError, AttributeError):
        # The last three come from a pointer that leads into something other than a schema.
        return None


def children(part: Part) -> Iterator[tuple[Steps, Any]]:
    """The schemas directly inside this one, each with the steps that lead to it."""
    for keyword, value in part.items():
        if keyword in SINGLE:
            yield (keyword,), value
        elif keyword in NAMED and isinstance(value, dict):
            for name, child in value.items():
                yield (keyword, name), child
        elif keyword in LISTED and isinstance(value, list):
            for index, child in enumerate(value):
                yield (keyword, index), child


def all_parts(part: Any, path: Steps = ()) -> Iterator[tuple[Steps, Part]]:
    if isinstance(part, dict):
        yield path, part
        for steps, child in children(part):
            yield from all_parts(child, (*path, *steps))


def has_references(schema: Any) -> bool:
    return any("$ref" in part for _, part in all_parts(schema))


def path_to(root: Any, target: Any) -> Steps | None:
    for path, part in all_parts(root):
        if part is target:
            return path
    return None


def rewritten(part: Any, change: Callable[[Part], Part]) -> Any:
    """A copy of a schema in which `change` has replaced each part, outermost first."""
    if not isinstance(part, dict):
        return part
    copy = dict(change(part))
    for keyword, value in copy.items():
        if keyword in SINGLE:
            copy[keyword] = rewritten(value, change)
        elif keyword in NAMED and isinstance(value, dict):
            copy[keyword] = {name: rewritten(child, change) for name, child in value.items()}
        elif keyword in LISTED and isinstance(value, list):
            copy[keyword] = [rewritten(child, change) for child in value]
    return copy


def relocated(root: Part, place: str = "#") -> Part:
    """A copy that can stand at `place` in another document: each `$ref` is a plain pointer that starts there."""

    def move(part: Part) -> Part:
        moved = {keyword: rule for keyword, rule in part.items() if keyword not in ("$id", "$schema", "$anchor")}
        if part.get("$ref", "").startswith("#"):
            moved["$ref"] = place + quote(_pointer(root, part["$ref"]), safe="/$")
        return moved

    return dict(rewritten(root, move))


def _pointer(root: Part, reference: str) -> str:
    pointer = unquote(reference.removeprefix("#"))
    if pointer.startswith("/"):
        return pointer
    path = path_to(root, resolve(root, reference))
    if path is None:
        return pointer
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
