"""The changes that break a pack's callers, whatever it decides."""

from collections.abc import Iterator
from typing import Any

from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import knowledge_of

_ANNOTATIONS = frozenset({"$schema", "$comment", "title", "description", "examples", "x-message", "x-fix", "x-wording"})
_BY_NAME = frozenset({"properties", "patternProperties", "$defs", "dependentSchemas"})
_DATA = frozenset({"const", "default", "dependentRequired"})
_UNORDERED = frozenset({"required", "enum", "type"})


def breaking_changes(old: Pack, new: Pack) -> Iterator[str]:
    yield from (
        f"the intent `{id}` was removed" for id in knowledge_of(old).intents if id not in knowledge_of(new).intents
    )
    if old.contract.name != new.contract.name:
        yield "the pack has another kind of contract"
        return
    for part in ("input", "result", "records"):
        was, now = getattr(old.contract, part), getattr(new.contract, part)
        if _meaning(was and was.schema) != _meaning(now and now.schema):
            yield f"the {part} contract changed"


def _meaning(schema: Any) -> Any:
    """A schema without its wording. A property that is called `description` is not wording."""
    if isinstance(schema, list):
        return [_meaning(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {keyword: _argument(keyword, value) for keyword, value in schema.items() if keyword not in _ANNOTATIONS}


def _argument(keyword: str, value: Any) -> Any:
    if keyword in _BY_NAME and isinstance(value, dict):
        return {name: _meaning(part) for name, part in value.items()}
    if keyword in _UNORDERED:
        return sorted(map(repr, value if isinstance(value, list) else [value]))
    if keyword in _DATA:
        return value
    return _meaning(value)
