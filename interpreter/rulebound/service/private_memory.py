"""The stored memory is made of other people's words. Someone who may not read it sees only their own in a result."""

from dataclasses import replace
from functools import lru_cache

from rulebound.core.engine.loop import Execution
from rulebound.knowledge.memory import Memory
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.text.language import Language
from rulebound.knowledge.text.terms import TermFinder
from rulebound.knowledge.values import routing_of
from rulebound.service.pack_runner import Ran

_ABOUT_STORED_MEMORY = ("memory_unknown_intent", "memory_weight_clamped", "memory_tokens_dropped")


def without_others_words(ran: Ran) -> Ran:
    """For a run to which the service added its stored memory. The log has the run as it was."""
    run = ran.result["run"]
    warnings = [warning for warning in run["control"]["warnings"] if not warning.startswith(_ABOUT_STORED_MEMORY)]
    memory = own_part(run["memory"], ran.execution)
    shown = {**run, "memory": memory, "control": {**run["control"], "warnings": warnings}}
    return replace(ran, execution=Execution({**ran.result, "run": shown}, ran.execution.run), body=None)


def own_part(memory: Memory, execution: Execution) -> Memory:
    """The weights of the terms that are in the run's question."""
    routing = routing_of(execution.run)
    if routing is None:
        return {}
    language = knowledge_of(execution.run.pack).language
    units = routing.analysis.main.expanded
    letters = "".join(units)
    keys = {term: _key(term, language) for weights in memory.values() for term in weights}
    found = TermFinder(key for key in keys.values() if key in letters).find(units)
    own = {}
    for intent, weights in memory.items():
        kept = {term: weight for term, weight in weights.items() if keys[term] in found}
        if kept:
            own[intent] = kept
    return own


@lru_cache(maxsize=1 << 14)
def _key(term: str, language: Language) -> str:
    return language.term_key(term)
