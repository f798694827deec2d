"""The memory that approved corrections build up."""

from typing import Any

from sqlalchemy import Connection

from rulebound.core.engine.loop import Execution
from rulebound.core.pack.model import Envelope
from rulebound.core.text.normalise import is_blank
from rulebound.diagnostics import RuleboundError
from rulebound.knowledge.model import MemoryPolicy, knowledge_of
from rulebound.knowledge.values import routing_of
from rulebound.service.pack_runner import PackRunner
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store import memory
from rulebound.service.store.memory import MemoryChange, StoredMemory
from rulebound.service.store.reviews import Review
from rulebound.service.tokens import REVIEWER, User


def lock(pack: str) -> str:
    return f"memory of {pack}"


def current(service: Service, pack: str) -> StoredMemory:
    deployment = service.deployment(pack)
    deployment.refresh_memory()
    return deployment.memory


def history(service: Service, pack: str) -> list[MemoryChange]:
    """Newest first."""
    with service.database.read() as connection:
        return memory.memory_history(connection, service.deployment(pack).name)


def undo(service: Service, pack: str, change_id: int, user: User) -> None:
    """Leaves the memory as it would be had that correction never been approved, and takes its label back."""
    user.require(REVIEWER)
    deployment = service.deployment(pack)
    with service.database.write(lock(pack)) as connection:
        memory.undo_correction(connection, pack, policy_of(deployment.runner), change_id, who=user.name)
    deployment.refresh_memory()


def policy_of(runner: PackRunner) -> MemoryPolicy:
    policy = knowledge_of(runner.pack).memory
    if policy is None:
        raise refusal("conflict", f"{runner.pack.name} keeps no memory", "add the question as an example instead")
    return policy


def learn(connection: Connection, item: Review, runner: PackRunner) -> dict[str, Any]:
    """From the masked question, and against what is predicted now: rules and memory may have moved on since.

    Gives where the question went before and where it goes after, which can be the same: a correction is one step.
    """
    assert item.intent and item.resolved_by
    policy = policy_of(runner)
    # The item may be older than a mask.
    query = runner.masker.without_replacements(runner.masker.text(item.input["query"]))
    if is_blank(query):
        raise _nothing_to_learn(item)
    before = _run_with_memory(connection, runner, query)
    routed = routing_of(before.run)
    if routed is None:
        raise _nothing_to_learn(item)
    terms = routed.router.terms_to_remember(routed.analysis, item.intent, policy.tokens_per_correction)
    if not terms:
        raise _nothing_to_learn(item)
    lesson = terms, routed.ranking.intent, item.intent
    memory.add_correction(connection, item.pack, policy, lesson, who=item.resolved_by, review_id=item.id)
    return routing_change(before.result, _run_with_memory(connection, runner, query).result)


def routing_change(before: Envelope, after: Envelope) -> dict[str, Any]:
    old, new = _routing(before), _routing(after)
    is_changed = old["intent"] != new["intent"] or old["decision"] != new["decision"]
    return {"changed": is_changed, "before": old, "after": new}


def _routing(result: Envelope) -> dict[str, Any]:
    classification = result["run"]["classification"]
    decision = result["run"]["control"]["decision"]
    return {"intent": classification["intent"], "confidence": classification["confidence"], "decision": decision}


def _run_with_memory(connection: Connection, runner: PackRunner, query: str) -> Execution:
    weights = memory.current_memory(connection, runner.pack.name).weights
    return runner.engine.execute({"query": query, "memory": weights})


def _nothing_to_learn(item: Review) -> RuleboundError:
    fix = "resolve it without correcting the memory"
    if item.kind == "correction":
        fix = "reject the correction"
    return refusal("conflict", "this question is blocked, or has no word to remember", fix)
