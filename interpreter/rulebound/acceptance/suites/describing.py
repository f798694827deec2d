"""How two results of one case differ, in a policy owner's terms."""

import difflib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulebound.acceptance.suites.decisions import (
    Result,
    decision_changes,
    differences,
    is_knowledge,
    is_wording,
    wording_changes,
)
from rulebound.phrases import clipped, shared_start

_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
WIDTH = 160
_CONTEXT = 30
_SCORES = ("classification.confidence", "classification.margin", "classification.ranked", "bertEvaluation.")


def describe_change(old: Result, new: Result) -> dict[str, list[str]]:
    """By kind, worst first, the lines that say what changed. Empty when numbers alone did."""
    found = {kind: list(describe(old, new)) for kind, describe in _ASPECTS.items()}
    if found["decision"] or found["intent"] or found["sources"]:
        # Other rows are tried on the way to another outcome, which goes without saying.
        del found["checks"]
    if not any(found.values()):
        # Nothing passes as a mere number because no aspect knows of it.
        rest = differences(old["run"], new["run"])
        found["checks"] = list(_arrows({name: pair for name, pair in rest.items() if not name.startswith(_SCORES)}))
    return {kind: lines for kind, lines in found.items() if lines}


def describe_result(result: Result) -> list[str]:
    """A result that has nothing to be compared with."""
    run, lines = result["run"], [f"gate.rule: {result['gate']['rule']}"]
    if not is_knowledge(result):
        lines += [f"{name}: {shown(value)}" for name, value in run.items() if name != "toolTrace"]
        return [*lines, f"tools: {shown(_calls(result))}"]
    outcome = f"decision: {run['control']['decision']}, intent: {shown(run['classification']['intent'])}"
    return [outcome, *lines, *(f"+ {line}" for line in run["answer"]["text"].splitlines())]


def shown(value: Any) -> str:
    """A value on one line."""
    if value is None or value == [] or value == {}:
        return "none"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return value if isinstance(value, str) and value.isprintable() and value else json.dumps(value, ensure_ascii=False)


def _arrows(changes: Mapping[str, tuple[Any, Any]]) -> Iterator[str]:
    for name, pair in changes.items():
        texts = [shown(value) for value in pair]
        shared = shared_start(*texts)
        if shared > WIDTH - _CONTEXT:
            texts = ["…" + text[shared - _CONTEXT :] for text in texts]
        yield f"{name}: {clipped(texts[0], WIDTH)} → {clipped(texts[1], WIDTH)}"


def _decision(old: Result, new: Result) -> Iterator[str]:
    changes = decision_changes(old, new)
    yield from _arrows(dict(sorted(changes.items(), key=lambda item: item[0] != "decision")))
    yield from _arrows(differences({"gate.error": old["gate"]["error"]}, {"gate.error": new["gate"]["error"]}))


def _knowledge(view: Callable[[Any], dict[str, Any]]) -> Callable[[Result, Result], Iterator[str]]:
    """Compares a part of `run` that only the knowledge contract has."""

    def describe(old: Result, new: Result) -> Iterator[str]:
        if is_knowledge(old) and is_knowledge(new):
            yield from _arrows(differences(view(old["run"]), view(new["run"])))

    return describe


def _intents(run: Any) -> dict[str, Any]:
    return {"intent": run["classification"]["intent"], "offers": [o["intent"] for o in run["answer"]["options"]]}


def _evidence(run: Any) -> dict[str, Any]:
    citations, retrieval = run["answer"]["citations"], run["retrieval"]
    return {
        "facts": [citation["fact"] + " (changeable)" * citation["volatile"] for citation in citations],
        "sources": [source["id"] for source in retrieval["sources"]],
    }


def _sources(old: Result, new: Result) -> Iterator[str]:
    lines = list(_knowledge(_evidence)(old, new))
    yield from lines or _knowledge(_evidence_in_detail)(old, new)


def _evidence_in_detail(run: Any) -> dict[str, Any]:
    return {
        "source": {source["id"]: source for source in run["retrieval"]["sources"]},
        "source of": {citation["fact"]: citation["source"] for citation in run["answer"]["citations"]},
        "path": [f"{step['from']} -{step['relation']}-> {step['to']}" for step in run["retrieval"]["graphPath"]],
    }


def _calls(result: Result) -> list[str]:
    return [call["tool"] + (f" ({call['error']})" if call["error"] else "") for call in result["run"]["toolTrace"]]


def _tools(old: Result, new: Result) -> Iterator[str]:
    if _calls(old) != _calls(new):
        yield from _arrows({"tools": (_calls(old), _calls(new))})
    # Another topic or other facts are read with other arguments, which goes without saying.
    elif not any(_knowledge(_intents)(old, new)) and not any(_knowledge(_evidence)(old, new)):
        yield from _arrows({name: pair for name, pair in _call_changes(old, new) if not is_wording(pair)})


def _call_changes(old: Result, new: Result) -> Iterator[tuple[str, tuple[Any, Any]]]:
    """What differs inside the calls, when the same calls were made."""
    if _calls(old) != _calls(new):
        return
    for before, after in zip(old["run"]["toolTrace"], new["run"]["toolTrace"], strict=True):
        changes = differences(before, after, f"{after['tool']}.")
        if len(changes) > 1:
            # The key is a digest of the arguments, so it says nothing that they do not.
            changes.pop(f"{after['tool']}.idempotencyKey", None)
        yield from changes.items()


def _memory(run: Any) -> dict[str, Any]:
    return {"memory": run["memory"], "warnings": run["control"]["warnings"]}


def _wording(old: Result, new: Result) -> Iterator[str]:
    changes = wording_changes(old, new)
    for name, pair in _call_changes(old, new):
        if is_wording(pair) and pair not in changes.values():
            changes[name] = pair
    for name, (before, after) in changes.items():
        yield f"{name}:"
        lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
        yield from (f"{line[0]} {line[1:]}" for line in [*lines][2:] if line[0] != "@")


def _checks(old: Result, new: Result) -> Iterator[str]:
    yield from _knowledge(lambda run: {"expandedQuery": run["classification"]["expandedQuery"]})(old, new)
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


_ASPECTS: dict[str, Callable[[Result, Result], Iterator[str]]] = {
    "decision": _decision,
    "intent": _knowledge(_intents),
    "sources": _sources,
    "tools": _tools,
    "memory": _knowledge(_memory),
    "wording": _wording,
    "checks": _checks,
}
