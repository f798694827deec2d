"""What differs between the summaries of two results: in what they decided, and in how they are worded."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebound.core.pack.model import Summary

Fields = dict[str, tuple[Any, Any]]
"""By name, a value before and after."""


def decision_changes(old: Summary, new: Summary) -> Fields:
    """Empty when only scores, evidence, tools or wording differ."""
    return differences(old.decision, new.decision)


def wording_changes(old: Summary, new: Summary) -> Fields:
    """The texts that a person reads. One that comes or goes is a changed decision instead."""
    changes = differences(old.wording, new.wording)
    return {name: pair for name, pair in changes.items() if None not in pair}


def differences(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Fields:
    """The values that differ, by dotted path. A list is one value, and a missing field is None."""
    return dict(_differences(old, new, path))


def _differences(old: Mapping[str, Any], new: Mapping[str, Any], path: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if isinstance(before, Mapping) and isinstance(after, Mapping):
            yield from _differences(before, after, f"{path}{name}.")
        elif before != after or isinstance(before, bool) != isinstance(after, bool):
            yield f"{path}{name}", (before, after)
