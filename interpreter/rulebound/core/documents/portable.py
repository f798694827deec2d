"""Schemas for other programs and for models, which may follow no `$ref` and know neither RE2 nor our own keywords."""

from functools import partial
from typing import Any

from rulebound.core.documents.schema_parts import Part, resolve, rewritten
from rulebound.core.expressions import Type
from rulebound.core.expressions.types import KINDS

_KEPT = {
    *("title", "description", "default", "examples", "type", "enum", "const", "format", "anyOf", "allOf"),
    *("properties", "required", "additionalProperties", "items", "prefixItems", "minItems", "maxItems", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"),
}


def portable(root: Part, part: Part | None = None) -> Part:
    """A schema, or one part of it, standing alone. It accepts all that the original does, and perhaps more."""
    if part is None:
        part = root
    return dict(rewritten(part, partial(_portable_part, root, ())))


def _portable_part(root: Part, inside: tuple[str, ...], part: Part) -> Part:
    kept = {keyword: rule for keyword, rule in part.items() if keyword in _KEPT}
    if "oneOf" in part:
        kept.setdefault("anyOf", part["oneOf"])
    if "patternProperties" in part:
        kept.pop("additionalProperties", None)
    reference = part.get("$ref")
    # A schema that refers to itself is written out once.
    if reference is None or reference in inside:
        return kept
    target = rewritten(resolve(root, reference), partial(_portable_part, root, (*inside, reference)))
    if not isinstance(target, dict):
        return kept
    merged = target | kept
    if "properties" in target and "properties" in kept:
        merged["properties"] = target["properties"] | kept["properties"]
    return merged


def schema_of(type: Type) -> Part:
    """What is known of an expression's value, once it is sent as JSON. An exact number travels as text."""
    kinds = set(type.kinds or KINDS)
    if "number" in kinds:
        kinds.add("string")
    schema: dict[str, Any] = {"type": sorted(kinds)}
    if len(kinds) == 1:
        schema["type"] = kinds.pop()
    if type.values and type.kinds <= {"string", "null"}:
        schema["enum"] = sorted(type.values)
        if "null" in type.kinds:
            schema["enum"].append(None)
    if "array" in type.kinds:
        if type.items and type.items.kinds:
            schema["items"] = schema_of(type.items)
        else:
            schema["items"] = {}
    if type.fields:
        schema["properties"] = {name: schema_of(inner) for name, inner in type.fields.items()}
    return schema
