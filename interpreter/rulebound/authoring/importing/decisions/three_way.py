"""Merges two edited versions of some YAML data, key by key and row by row."""

from dataclasses import dataclass, field
from typing import Any

from rulebound.authoring.importing.plan import Side

ABSENT: Any = object()
Steps = tuple[str, ...]
"""Keys, and the ids of a list's entries."""


@dataclass(frozen=True)
class Clash:
    steps: Steps
    own: Any
    source: Any


@dataclass
class ThreeWay:
    prefer: Side | None = None
    clashes: list[Clash] = field(default_factory=list)

    def merged(self, before: Any, own: Any, source: Any, steps: Steps = ()) -> Any:
        """`before` is what the source said last time."""
        if source == before or own == source:
            return own
        if own == before:
            return source
        if all(isinstance(each, dict) for each in (before, own, source)):
            return self._mapping(before, own, source, steps)
        if all(map(_has_ids, (before, own, source))):
            return self._entries(
                *({entry["id"]: entry for entry in each} for each in (before, own, source)), steps=steps
            )
        if all(_is_names(each) for each in (before, own, source)) and steps[-1] == "required":
            return [
                name
                for name in dict.fromkeys([*own, *source])
                if (name in own and name in source) or name not in before
            ]
        if self.prefer is None:
            self.clashes.append(Clash(steps, own, source))
        return source if self.prefer == "source" else own

    def _mapping(self, before: Any, own: Any, source: Any, steps: Steps) -> dict[str, Any]:
        merged = {}
        for key in {**own, **source}:
            value = self.merged(before.get(key, ABSENT), own.get(key, ABSENT), source.get(key, ABSENT), (*steps, key))
            if value is not ABSENT:
                merged[key] = value
        return merged

    def _entries(self, before: Any, own: Any, source: Any, *, steps: Steps) -> list[Any]:
        """The order is the owner's unless the source has changed its own. Other entries stay before their followers."""
        merged = self._mapping(before, own, source, steps)
        is_reordered = [id for id in before if id in source] != [id for id in source if id in before]
        leading, other = (source, own) if is_reordered else (own, source)
        order = [id for id in leading if id in merged]
        place = len(order)
        for id in reversed([id for id in other if id in merged]):
            if id in order:
                place = order.index(id)
            else:
                order.insert(place, id)
        return [merged[id] for id in order]


def _has_ids(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(entry, dict) and "id" in entry for entry in value)


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(entry, str) for entry in value)
