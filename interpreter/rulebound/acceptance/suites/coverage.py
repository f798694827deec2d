"""Which rules the suite holds in place. Only a passing case that speaks of a rule covers it; a snapshot never does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rulebound.acceptance.suites.running import CaseRun, matched_patterns
from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import is_knowledge, knowledge_of

_NOT_THE_OUTCOME = {"patterns", "requiredTools", "toolOrder", "lastTool", "forbiddenTools", "retries"}


@dataclass(frozen=True)
class Coverage:
    total: int
    missed: tuple[str, ...]

    @property
    def covered(self) -> int:
        return self.total - len(self.missed)

    def to_dict(self) -> dict[str, Any]:
        return {"total": self.total, "covered": self.covered, "missed": list(self.missed)}


def rule_coverage(pack: Pack, runs: Iterable[CaseRun]) -> dict[str, Coverage]:
    """By kind of rule, for the kinds that the pack has."""
    knowledge = knowledge_of(pack)
    rules = {
        "intents": list(knowledge.intents),
        "rows": [row.id for row in pack.rows],
        "patterns": [pattern.id for pattern in pack.patterns],
        "edges": [_edge(edge.origin, edge.target) for edges in knowledge.graph.edges.values() for edge in edges],
        "tools": list(pack.toolset.tools),
    }
    earned = {rule for run in runs if run.passed and run.execution for rule in _earned(run.case.expect, run.execution)}
    return {
        kind: Coverage(len(names), tuple(name for name in names if (kind, name) not in earned))
        for kind, names in rules.items()
        if names
    }


def _earned(expect: dict[str, Any], execution: Execution) -> Iterator[tuple[str, str]]:
    named = {
        "intents": [expect.get("intent", ""), *expect.get("options", ())],
        "rows": _rows(expect, execution),
        "patterns": _patterns(expect, execution),
        "edges": list(_edges(expect, execution)),
        "tools": _tools(expect),
    }
    return ((kind, name) for kind, names in named.items() for name in names)


def _rows(expect: dict[str, Any], execution: Execution) -> list[str]:
    """The rows that held, if the case names the rule or states what it decides."""
    if is_knowledge(execution.run.pack):
        stated = expect.keys() & {"rule", "decision", "reason"}
    else:
        stated = expect.keys() - _NOT_THE_OUTCOME
    gate = execution.result["gate"]
    if stated and not gate["error"]:
        return [check["rule"] for check in gate["checks"] if check["matched"]]
    return []


def _patterns(expect: dict[str, Any], execution: Execution) -> list[str]:
    """Those named, or the only one that a block rests on."""
    matched = matched_patterns(execution)
    if expect.get("blocked") and len(matched) == 1:
        return matched
    return list(expect.get("patterns", []))


def _edges(expect: dict[str, Any], execution: Execution) -> Iterator[str]:
    """The way from the intent to the fact that the answer must lead with."""
    if "leadFact" not in expect:
        return
    origins: dict[str, str] = {}
    for step in execution.result["run"]["retrieval"]["graphPath"]:
        origins.setdefault(step["to"], step["from"])
    target = expect["leadFact"]
    while origin := origins.pop(target, None):
        yield _edge(origin, target)
        target = origin


def _tools(expect: dict[str, Any]) -> list[str]:
    required = [entry if isinstance(entry, str) else entry["tool"] for entry in expect.get("requiredTools", ())]
    retried = [tool for tool, count in expect.get("retries", {}).items() if count]
    return [*required, *retried, expect.get("lastTool", "")]


def _edge(origin: str, target: str) -> str:
    return f"{origin} -> {target}"
