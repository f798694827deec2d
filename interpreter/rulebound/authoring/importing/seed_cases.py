"""Starter cases: for each imported intent, an example that does what its source says."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from rulebound.authoring.importing.names import ascii_slug, distinct, fingerprint
from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import Problem
from rulebound.knowledge.model import Intent, knowledge_of
from rulebound.phrases import shortened

FILE = "cases/questions.yaml"
CATEGORY = "intent"
_TRIED = 12

Case = dict[str, Any]


def seed_cases(engine: Engine, intents: Iterable[str], taken: Iterable[str] = ()) -> dict[str, Case]:
    """By intent. One whose examples all go astray gets none. `taken` has the ids of the suite's other cases."""
    knowledge = knowledge_of(engine.pack)
    ids = distinct(intents, _case_id, {id.lower() for id in taken})
    cases = {}
    for intent, id in ids.items():
        found = _surest(engine, knowledge.intents[intent])
        if found:
            cases[intent] = {"id": id, "category": CATEGORY, **found}
    return cases


def out_of_scope_case(engine: Engine) -> list[Case]:
    """The first out-of-scope example that is handed off, if there is one."""
    for text in knowledge_of(engine.pack).out_of_scope:
        if _run(engine, text)["control"]["decision"] == "handoff":
            case = {"id": "out-of-scope", "category": "out-of-scope", "input": {"query": text}}
            return [case | {"expect": {"decision": "handoff"}}]
    return []


def unreached(engine: Engine, intents: Iterable[str]) -> Iterator[Problem]:
    for id in intents:
        label = shortened(knowledge_of(engine.pack).intents[id].label)
        message = f"no question of “{label}” (`{id}`) leads to its answer, so it has no starter case"
        fix = "add examples with words of its own, or merge it with the entry that it resembles"
        yield Problem("option_misses", message, fix, severity="warning")


def _surest(engine: Engine, intent: Intent) -> Case | None:
    """Of the examples that pass, the one most likely to survive later edits to other intents."""
    best, best_rank = None, (False, 0.0)
    for text, expect in _candidates(engine, intent):
        run = _run(engine, text)
        lead = next((citation["fact"] for citation in run["answer"]["citations"]), None)
        got = {**run["control"], "intent": run["classification"]["intent"], "leadFact": lead}
        # The query itself is what choosing an offer sends, so it says least about the weights.
        rank = (text != intent.query, run["classification"]["confidence"])
        if expect.items() <= got.items() and (best is None or rank > best_rank):
            best, best_rank = {"input": {"query": text}, "expect": expect}, rank
    return best


def _candidates(engine: Engine, intent: Intent) -> Iterator[tuple[str, dict[str, Any]]]:
    """What is expected comes from the source. A run only decides which example is taken."""
    graph = knowledge_of(engine.pack).graph
    facts = [graph.nodes[edge.target] for edge in graph.edges.get(intent.id, ())]
    for text in islice(intent.examples, _TRIED):
        answering = [fact.id for fact in facts if len(facts) == 1 or text in fact.asks]
        if not facts:
            yield text, {"intent": intent.id, "decision": "handoff", "reason": "no_evidence"}
        elif len(answering) == 1:
            yield text, {"intent": intent.id, "decision": "answer", "leadFact": answering[0]}
        elif answering:
            yield text, {"intent": intent.id, "decision": "answer"}


def _run(engine: Engine, text: str) -> Any:
    return engine.execute({"query": text}).result["run"]


def _case_id(intent: str) -> str:
    """`sync` knows a starter case by how its id begins."""
    return f"{CATEGORY}-{ascii_slug(intent) or fingerprint(intent)}"
