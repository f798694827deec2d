"""Parts a value into the texts that its schema marks with `x-wording`, and everything else."""

from dataclasses import dataclass
from typing import Any

from rulebound.core.documents.document import field_name
from rulebound.core.documents.shape import Path, Shape

WORDING = "x-wording"

_SOME_TEXT = "(text)"
_BRANCHES = ("allOf", "anyOf", "oneOf")


@dataclass(frozen=True)
class Parts:
    rest: dict[str, Any]
    """The value with a stand-in for each text, so that a text which comes or goes is still a difference."""
    wording: dict[str, str]
    """By field name."""


def split_wording(value: dict[str, Any], shape: Shape) -> Parts:
    wording: dict[str, str] = {}

    def without_wording(item: Any, written: list[Any], path: Path) -> Any:
        schemas = [schema for part in written for schema in _with_branches(part, shape)]
        if isinstance(item, dict):
            return {key: without_wording(inner, _of_field(schemas, key), (*path, key)) for key, inner in item.items()}
        if isinstance(item, list):
            of_items = [schema.get("items") for schema in schemas]
            return [without_wording(inner, of_items, (*path, index)) for index, inner in enumerate(item)]
        if item and isinstance(item, str) and any(schema.get(WORDING) is True for schema in schemas):
            wording[field_name(path)] = item
            return _SOME_TEXT
        return item

    return Parts(without_wording(value, [shape.schema], ()), wording)


def _with_branches(written: Any, shape: Shape) -> list[dict[str, Any]]:
    """A schema, and those that it combines. A schema cannot combine itself: loading refuses that."""
    schema = shape.resolve(written)
    found = [schema]
    for keyword in _BRANCHES:
        for branch in schema.get(keyword, ()):
            found += _with_branches(branch, shape)
    return found


def _of_field(schemas: list[dict[str, Any]], key: str) -> list[Any]:
    return [schema.get("properties", {}).get(key, schema.get("additionalProperties")) for schema in schemas]
