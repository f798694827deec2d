"""The memory that approved corrections build up."""

from sqlalchemy import Connection

from rulebound.knowledge.model import MemoryPolicy, knowledge_of
from rulebound.knowledge.values import routing_of
from rulebound.service.pack_runner import PackRunner
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store import memory
from rulebound.service.store.memory import MemoryChange, StoredMemory
from rulebound.service.store.reviews import Review
from rulebound.service.tokens import REVIEWER, User


def current(service: Service, pack: str) -> StoredMemory:
    deployment = service.deployment(pack)
    deployment.refresh_memory()
    return deployment.memory


def history(service: Service, pack: str) -> list[MemoryChange]:
    """Newest first."""
    with service.database.read() as connection:
        return memory.memory_history(connection, service.deployment(pack).name)


def undo(service: Service, pack: str, change_id: int, user: User) -> None:
    """Leaves the memory as it would be had that correction never been approved."""
    user.require(REVIEWER)
    deployment = service.deployment(pack)
    with service.database.write(f"memory of {pack}") as connection:
        memory.undo_correction(connection, pack, policy_of(deployment.runner), change_id, who=user.name)
    deployment.refresh_memory()


def policy_of(runner: PackRunner) -> MemoryPolicy:
    policy = knowledge_of(runner.pack).memory
    if policy is None:
        raise refusal("conflict", f"{runner.pack.name} keeps no memory", "add the question as an example instead")
    return policy


def learn(connection: Connection, item: Review, runner: PackRunner) -> None:
    """From the masked question, and against what is predicted now: rules and memory may have moved on since."""
    assert item.intent and item.resolved_by
    policy = policy_of(runner)
    query = runner.masker.without_replacements(item.input["query"])
    before = memory.current_memory(connection, item.pack).weights
    routed = routing_of(runner.engine.execute({"query": query, "memory": before}).run) if query.strip() else None
    terms = []
    if routed:
        terms = routed.router.terms_to_remember(routed.analysis, item.intent, policy.tokens_per_correction)
    if not routed or not terms:
        raise refusal("conflict", "this question is blocked, or has no word to remember", "reject the correction")
    lesson = terms, routed.ranking.intent, item.intent
    memory.add_correction(connection, item.pack, policy, lesson, who=item.resolved_by, review_id=item.id)
