"""The hard checks: a case's expectations against what an implementation did. Each passes or fails on its own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rulebound.core.engine.approvals import agrees
from rulebound.core.expressions.decimals import NUMERIC

ABSENT = "(absent)"
_FROM_RUN = "argumentsFromRun"

RESERVED = ("run", "rule", "patterns", "requiredTools", "toolOrder", "lastTool", "forbiddenTools", "retries")
"""The keys of `expect` that never name a field. A field with such a name is expected under `run`."""

SHORT_NAMES: dict[str, tuple[str | int, ...]] = {
    "decision": ("control", "decision"),
    "intent": ("classification", "intent"),
    "reason": ("control", "reason"),
    "blocked": ("control", "blocked"),
    "feedback": ("control", "feedback"),
    "needsHuman": ("control", "needsHuman"),
    "leadFact": ("answer", "citations", 0, "fact"),
    "options": ("answer", "options"),
}
"""For what lies deep in a knowledge result. A result's own field of that name comes first."""


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    expected: Any
    actual: Any


def check_outcome(expect: Mapping[str, Any], run: Any) -> Iterator[Check]:
    for name, expected in expect.items():
        if name == "run":
            yield _check_field(name, expected, run)
        elif name not in RESERVED:
            yield _check_named(name, expected, run)


def _check_named(name: str, expected: Any, run: Any) -> Check:
    actual = value_at(run, (name,))
    if name == "errors" and isinstance(expected, list) and all(isinstance(code, str) for code in expected):
        same = isinstance(actual, list) and sorted(map(str, actual)) == sorted(expected)
        return Check(name, same, sorted(expected), actual)
    if actual is ABSENT and name in SHORT_NAMES:
        actual = value_at(run, SHORT_NAMES[name])
        if name == "options" and isinstance(expected, list):
            offered = []
            if isinstance(actual, list):
                offered = [value_at(option, ("intent",)) for option in actual]
            return Check(name, all(intent in offered for intent in expected), expected, offered)
    return _check_field(name, expected, actual)


def _check_field(name: str, expected: Any, actual: Any) -> Check:
    shown = _shown(expected, actual)
    return Check(name, is_subset(expected, shown, name), expected, shown)


def check_tools(
    expect: Mapping[str, Any], calls: Sequence[Mapping[str, Any]], equivalents: Mapping[str, str], run: Any = None
) -> Iterator[Check]:
    """`calls` are entries of a tool trace, of which only `tool` and `arguments` are read. `run` is the result."""
    names = [equivalents.get(call["tool"], call["tool"]) for call in calls]
    if "requiredTools" in expect:
        wanted: list[Any] = [{"tool": entry} if isinstance(entry, str) else entry for entry in expect["requiredTools"]]
        stated = all(_own(run, path) != ABSENT for entry in wanted for path in entry.get(_FROM_RUN, {}).values())
        wanted = [_filled_in(entry, run) for entry in wanted]
        made = [_as_asked(name, call.get("arguments"), wanted) for name, call in zip(names, calls, strict=True)]
        if expect.get("toolOrder") == "listed":
            found = _in_order(wanted, made)
        else:
            found = _in_any_order(wanted, made)
        shown = [call if call["arguments"] else call["tool"] for call in made]
        yield Check("requiredTools", found and stated, expect["requiredTools"], shown)
    if "lastTool" in expect:
        yield Check("lastTool", names[-1:] == [expect["lastTool"]], expect["lastTool"], names[-1] if names else None)
    if "forbiddenTools" in expect:
        called = sorted(set(names) & set(expect["forbiddenTools"]))
        yield Check("forbiddenTools", not called, {"never": expect["forbiddenTools"]}, {"called": called})
    if "retries" in expect:
        repeats = {name: count - 1 for name, count in Counter(names).items() if count > 1}
        expected_repeats = {name: count for name, count in expect["retries"].items() if count}
        yield Check("retries", repeats == expected_repeats, expect["retries"], repeats)


def is_subset(expected: Any, actual: Any, name: str = "") -> bool:
    """An object may have more fields than expected, unless `{}` is. Lists, and all else, must be the same."""
    if isinstance(expected, dict) and expected:
        return isinstance(actual, dict) and all(
            key in actual and is_subset(value, actual[key], key) for key, value in expected.items()
        )
    if isinstance(expected, list):
        return isinstance(actual, list) and len(expected) == len(actual) and all(map(is_subset, expected, actual))
    if isinstance(expected, bool) != isinstance(actual, bool):
        return False
    if isinstance(expected, int | float) and isinstance(actual, str) and NUMERIC.fullmatch(actual):
        # A result holds an exact amount as text, which `limit: 180` plainly means.
        return Decimal(actual) == Decimal(str(expected))
    return agrees(name, expected, actual)


def value_at(value: Any, path: tuple[str | int, ...]) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return ABSENT
    return value


def _shown(expected: Any, actual: Any) -> Any:
    """The part of the actual value that the expectation speaks of."""
    if isinstance(expected, dict) and expected and isinstance(actual, dict):
        return {key: _shown(value, actual[key]) for key, value in expected.items() if key in actual}
    return actual


def _own(run: Any, path: str) -> Any:
    """A field of the implementation's own result. Null is no value here, or saying and sending nothing would agree."""
    found = value_at(run, tuple(int(step) if step.isdecimal() else step for step in path.split(".")))
    if found is None:
        return ABSENT
    return found


def _filled_in(entry: Mapping[str, Any], run: Any) -> dict[str, Any]:
    own = {name: _own(run, path) for name, path in entry.get(_FROM_RUN, {}).items()}
    arguments = own | entry.get("arguments", {})
    if arguments:
        return {"tool": entry["tool"], "arguments": arguments}
    return {"tool": entry["tool"]}


def _as_asked(tool: str, arguments: Any, wanted: list[Any]) -> dict[str, Any]:
    """The call, with only the arguments that are asked about. One that is left out counts as null."""
    given = {}
    if isinstance(arguments, dict):
        given = arguments
    asked = (name for entry in wanted if entry["tool"] == tool for name in entry.get("arguments", ()))
    return {"tool": tool, "arguments": {name: given.get(name) for name in asked}}


def _in_order(wanted: list[Any], made: list[Any]) -> bool:
    remaining = iter(made)
    return all(any(is_subset(entry, call) for call in remaining) for entry in wanted)


def _in_any_order(wanted: list[Any], made: list[Any]) -> bool:
    """Each required entry needs a call of its own, so an entry gives up its call to one that has no other."""
    taken_by: dict[int, int] = {}

    def assign(entry: int, tried: set[int]) -> bool:
        for index, call in enumerate(made):
            if index not in tried and is_subset(wanted[entry], call):
                tried.add(index)
                if index not in taken_by or assign(taken_by[index], tried):
                    taken_by[index] = entry
                    return True
        return False

    return all(assign(entry, set()) for entry in range(len(wanted)))
