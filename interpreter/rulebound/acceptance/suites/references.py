"""Checks that the ids which cases name exist in the pack. A misspelt forbidden tool would otherwise always pass."""

from collections.abc import Collection, Iterator

from rulebound.acceptance.suites.suite import Suite
from rulebound.core.engine.loop import ON_ERROR
from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import Problem, did_you_mean
from rulebound.knowledge.model import knowledge_of


def unknown_ids(pack: Pack, suite: Suite) -> list[Problem]:
    knowledge = knowledge_of(pack)
    known: dict[str, Collection[str]] = {
        "intent": knowledge.intents,
        "fact": knowledge.graph.nodes,
        "gate row": {ON_ERROR, *(row.id for row in pack.rows)},
        "pattern": {pattern.id for pattern in pack.patterns},
        "tool": pack.toolset.tools,
    }
    problems = []
    for case in suite.cases:
        for noun, name, place in _references(case.place["expect"]):
            if isinstance(name, str) and name not in known[noun] and place.document:
                message, fix = f"the pack has no {noun} `{name}`", did_you_mean(name, known[noun])
                problems.append(place.document.problem(place.path, "unknown_id", message, fix))
    return problems


def _references(expect: Place) -> Iterator[tuple[str, object, Place]]:
    calls = [entry["tool"] or entry for entry in expect["requiredTools"].items()]
    named = {
        "intent": [expect["intent"], *expect["options"].items()],
        "fact": [expect["leadFact"]],
        "gate row": [expect["rule"]],
        "pattern": expect["patterns"].items(),
        "tool": [*calls, expect["lastTool"], *expect["forbiddenTools"].items()],
    }
    yield from ((noun, place.value, place) for noun, places in named.items() for place in places)
    yield from (("tool", name, place) for name, place in expect["retries"].fields().items())
