"""How two results of one case differ, in a policy owner's terms."""

import difflib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.acceptance.suites.decisions import Fields, decision_changes, differences, wording_changes
from rulebound.core.pack.model import Contract, Envelope, Summary
from rulebound.phrases import clipped, shared_start

_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
WIDTH = 160
_CONTEXT = 30


@dataclass(frozen=True)
class _Pair:
    old: Envelope
    new: Envelope
    was: Summary
    now: Summary

    def aspect(self, name: str) -> list[str]:
        """What differs in one of the finer points that the contract names."""
        return list(_arrows(differences(self.was.aspects.get(name, {}), self.now.aspects.get(name, {}))))


def describe_change(contract: Contract, old: Envelope, new: Envelope) -> dict[str, list[str]]:
    """By kind, worst first, the lines that say what changed. Empty when numbers alone did."""
    pair = _Pair(old, new, contract.summarise(old), contract.summarise(new))
    found = {
        "decision": list(_decision(pair)),
        "intent": pair.aspect("intent"),
        "sources": pair.aspect("sources") or pair.aspect("source details"),
        "tools": list(_tools(pair)),
        "memory": pair.aspect("memory"),
        "wording": list(_wording(pair)),
    }
    # Other rows are tried on the way to another outcome, which goes without saying.
    if not (found["decision"] or found["intent"] or found["sources"]):
        found["checks"] = [*pair.aspect("checks"), *_checks(old, new)]
    if not any(found.values()):
        # Nothing passes as a mere number because no aspect knows of it.
        found["checks"] = pair.aspect("rest")
    return {kind: lines for kind, lines in found.items() if lines}


def describe_result(contract: Contract, result: Envelope) -> list[str]:
    """A result that has nothing to be compared with."""
    summary = contract.summarise(result)
    fields = {**summary.decision, **summary.grounds, "gate.rule": result["gate"]["rule"], "tools": _calls(result)}
    lines = [f"{name}: {shown(value)}" for name, value in fields.items()]
    for text in summary.wording.values():
        lines += [f"+ {line}" for line in text.splitlines()]
    return lines


def shown(value: Any) -> str:
    """A value on one line."""
    if value is None or value == [] or value == {}:
        return "none"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    if isinstance(value, str) and value.isprintable() and value:
        return value
    return json.dumps(value, ensure_ascii=False)


def _arrows(changes: Mapping[str, tuple[Any, Any]]) -> Iterator[str]:
    for name, pair in changes.items():
        texts = [shown(value) for value in pair]
        shared = shared_start(*texts)
        if shared > WIDTH - _CONTEXT:
            texts = ["…" + text[shared - _CONTEXT :] for text in texts]
        yield f"{name}: {clipped(texts[0], WIDTH)} → {clipped(texts[1], WIDTH)}"


def _decision(pair: _Pair) -> Iterator[str]:
    yield from _arrows(decision_changes(pair.was, pair.now))
    old, new = ({name: result["gate"][name] for name in ("rule", "error")} for result in (pair.old, pair.new))
    yield from _arrows(differences(old, new, "gate."))
    yield from pair.aspect("decision")


def _calls(result: Envelope) -> list[str]:
    return [call["tool"] + (f" ({call['error']})" if call["error"] else "") for call in result["run"]["toolTrace"]]


def _tools(pair: _Pair) -> Iterator[str]:
    before, after = _calls(pair.old), _calls(pair.new)
    if before != after:
        yield from _arrows({"tools": (before, after)})
    # Another topic or other facts are read with other arguments, which goes without saying.
    elif not pair.aspect("intent") and not pair.aspect("sources"):
        yield from _arrows(_call_changes(pair))


def _call_changes(pair: _Pair) -> Fields:
    """What differs inside the same calls, apart from the result's own wording that they pass on."""
    reworded = wording_changes(pair.was, pair.now).values()
    found: Fields = {}
    for before, after in zip(pair.old["run"]["toolTrace"], pair.new["run"]["toolTrace"], strict=True):
        changes = differences(before, after, f"{after['tool']}.")
        if len(changes) > 1:
            # The key is a digest of the arguments, so it says nothing that they do not.
            changes.pop(f"{after['tool']}.idempotencyKey", None)
        found |= {name: values for name, values in changes.items() if values not in reworded}
    return found


def _wording(pair: _Pair) -> Iterator[str]:
    for name, (before, after) in wording_changes(pair.was, pair.now).items():
        yield f"{name}:"
        lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
        yield from (f"{line[0]} {line[1:]}" for line in [*lines][2:] if line[0] != "@")


def _checks(old: Envelope, new: Envelope) -> Iterator[str]:
    before, after = old["gate"]["checks"], new["gate"]["checks"]
    tried = [[check["rule"] + " (holds)" * check["matched"] for check in checks] for checks in (before, after)]
    if tried[0] != tried[1]:
        yield from (f"row no longer tried: {row}" for row in tried[0] if row not in tried[1])
        yield from (f"row now tried: {row}" for row in tried[1] if row not in tried[0])
        if sorted(tried[0]) == sorted(tried[1]):
            yield "the rows are tried in another order"
        return
    for was, now in zip(before, after, strict=True):
        if was["when"] != now["when"]:
            yield from _arrows({f"row {now['rule']}": (was["when"], now["when"])})
            continue
        # A condition stops reading once it is settled, so other numbers can mean that other values are read.
        read = {name: (value, now["values"].get(name, value)) for name, value in was["values"].items()}
        moved = {name: pair for name, pair in read.items() if pair[0] != pair[1] and not all(map(_is_number, pair))}
        yield from _arrows(moved)


def _is_number(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_DECIMAL.fullmatch(value))
    return isinstance(value, int | float) and not isinstance(value, bool)
