"""Checks that the fields and ids which cases name exist. A misspelt forbidden tool would otherwise always pass."""

from collections.abc import Collection, Iterator

from rulebound.acceptance.suites.checks import RESERVED, SHORT_NAMES
from rulebound.acceptance.suites.suite import Case, Suite
from rulebound.core.engine.loop import ON_ERROR
from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import Problem, did_you_mean
from rulebound.knowledge.model import is_knowledge, knowledge_of


def unknown_ids(pack: Pack, suite: Suite) -> list[Problem]:
    return [problem for case in suite.cases for problem in unknown_in_case(pack, case)]


def unknown_in_case(pack: Pack, case: Case) -> list[Problem]:
    expect = case.place["expect"]
    return [*_unknown_fields(pack, expect), *_unknown_rules(pack, expect)]


def expectable_fields(pack: Pack) -> dict[str, tuple[str | int, ...]]:
    """The fields that `expect` may name for this pack, each with its path in the result."""
    result = pack.contract.result
    own = list(result.resolve(result.schema).get("properties", ()))
    # A result's schema need not list every field that the pipeline fills.
    own += [name for stage in pack.documents["pipeline.yaml"].data["stages"] for name in stage.get("fields", ())]
    short = {name: path for name, path in SHORT_NAMES.items() if result.part("properties", str(path[0]), "properties")}
    return short | {name: (name,) for name in own if name not in RESERVED}


def _unknown_fields(pack: Pack, expect: Place) -> Iterator[Problem]:
    assert expect.document is not None
    fields = expectable_fields(pack)
    for name, place in expect.fields().items():
        if name in RESERVED:
            continue
        if name not in fields:
            message, fix = f"the pack's result has no field `{name}`", did_you_mean(name, [*fields, *RESERVED])
            yield expect.document.problem(place.path, "unknown_field", message, fix, key=True)
            continue
        part = pack.contract.result.part(*(word for step in fields[name] for word in ("properties", str(step))))
        choices = None
        if part:
            choices = part.schema.get("enum")
        if choices and isinstance(place.value, str) and place.value not in choices:
            message, fix = f"`{name}` is never `{place.value}`", did_you_mean(place.value, map(str, choices))
            yield expect.document.problem(place.path, "unknown_id", message, fix)


def _unknown_rules(pack: Pack, expect: Place) -> Iterator[Problem]:
    assert expect.document is not None
    knowledge = knowledge_of(pack)
    known: dict[str, Collection[str]] = {
        "gate row": {ON_ERROR, *(row.id for row in pack.rows)},
        "pattern": {pattern.id for pattern in pack.patterns},
        "tool": pack.toolset.tools,
    }
    if is_knowledge(pack):
        known |= {"intent": knowledge.intents, "fact": knowledge.graph.nodes}
    for noun, name, place in _references(expect):
        if noun in known and isinstance(name, str) and name not in known[noun]:
            message, fix = f"the pack has no {noun} `{name}`", did_you_mean(name, known[noun])
            yield expect.document.problem(place.path, "unknown_id", message, fix)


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
