"""What a result decided, for any pack, as against how it is worded and the scores behind it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

Result = Mapping[str, Any]
"""An envelope, or a snapshot of one: only `run` and `gate` are read."""

_CONTROL = ("decision", "reason", "blocked", "feedback", "needsHuman")
_PROSE = re.compile(r"[\n，。！？；：]|\S[.!?:]\s|\w{2}[.!?]$|(\S+ +){4}\S")


def is_knowledge(result: Result) -> bool:
    return all(part in result["run"] for part in ("control", "retrieval", "bertEvaluation"))


def decision_of(result: Result) -> str:
    """`answer`, `clarify` or `handoff`; for a pack with its own contract, the id of the row that decided."""
    return str(result["run"]["control"]["decision"] if is_knowledge(result) else result["gate"]["rule"])


def decision_changes(old: Result, new: Result) -> dict[str, tuple[Any, Any]]:
    """By field, what was decided before and now. Empty when only scores, evidence, tools or wording differ."""
    return {name: pair for name, pair in _changed_fields(old, new).items() if not is_wording(pair)}


def wording_changes(old: Result, new: Result) -> dict[str, tuple[str, str]]:
    """By field, the text that a person reads, before and now."""
    if is_knowledge(old) and is_knowledge(new):
        return differences(_said(old), _said(new))
    return {name: pair for name, pair in _changed_fields(old, new).items() if is_wording(pair)}


def differences(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> dict[str, tuple[Any, Any]]:
    """The values that differ, by dotted path. A list is one value, and a missing field is None."""
    return dict(_differences(old, new, path))


def _differences(old: Mapping[str, Any], new: Mapping[str, Any], path: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if isinstance(before, Mapping) and isinstance(after, Mapping):
            yield from _differences(before, after, f"{path}{name}.")
        elif before != after or isinstance(before, bool) != isinstance(after, bool):
            yield f"{path}{name}", (before, after)


def _changed_fields(old: Result, new: Result) -> dict[str, tuple[Any, Any]]:
    return differences(_rule(old), _rule(new)) | differences(_decided(old), _decided(new))


def _rule(result: Result) -> dict[str, Any]:
    return {"gate.rule": result["gate"]["rule"]}


def _decided(result: Result) -> dict[str, Any]:
    run = result["run"]
    if is_knowledge(result):
        return {name: run["control"][name] for name in _CONTROL}
    return {name: value for name, value in run.items() if name != "toolTrace"}


def _said(result: Result) -> dict[str, str]:
    answer = result["run"]["answer"]
    options = "\n".join(f"{option['label']}: {option['query']}" for option in answer["options"])
    return {"text": answer["text"], "options": options}


def is_wording(pair: tuple[Any, Any]) -> bool:
    """Only sentences count as wording. A name, a code or a figure decides something, and so does a text that goes."""
    return all(isinstance(value, str) and _PROSE.search(value) for value in pair)
