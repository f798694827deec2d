"""What a search of the review queue looks through. Case, width and script make no difference."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebound.core.text.normalise import normalise


def searchable(given: Any, detail: Mapping[str, Any], reference: str | None) -> str:
    """An item's values without their keys, which every item of its pack shares."""
    parts = [given, reference, *(detail.get(name) for name in ("claim", "earlier", "message", "idempotencyKey"))]
    return normalise("\n".join(_values(parts)))


def search_terms(search: str) -> list[str]:
    return normalise(search).split()


def _values(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _values(part)
    elif value is not None and not isinstance(value, bool):
        yield str(value)
