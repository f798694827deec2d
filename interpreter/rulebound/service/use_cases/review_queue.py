"""Working the review queue."""

from rulebound.diagnostics import InputError, Problem, did_you_mean
from rulebound.knowledge.model import OUT_OF_SCOPE, is_knowledge, knowledge_of
from rulebound.service.pack_runner import PackRunner
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store import approvals, outbox, reviews, writes
from rulebound.service.store.approvals import Approval
from rulebound.service.store.reviews import Kind, Outcome, Review, Status
from rulebound.service.tokens import REVIEWER, User
from rulebound.service.use_cases import stored_memory


def list_items(
    service: Service,
    *,
    pack: str | None = None,
    status: Status | None = "open",
    kind: Kind | None = None,
    after: str | None = None,
    limit: int = 100,
) -> list[Review]:
    """Open items come oldest first, and any other list newest first. `after` is the last id of the page before."""
    packs = list(service.deployments) if pack is None else [service.deployment(pack).name]
    with service.database.read() as connection:
        return reviews.list_reviews(connection, packs, status, kind, after, limit)


def open_counts(service: Service) -> dict[tuple[str, str], int]:
    """By pack and kind."""
    with service.database.read() as connection:
        return {key: count for key, count in reviews.count_open(connection).items() if key[0] in service.deployments}


def get_item(service: Service, review_id: str) -> Review:
    with service.database.read() as connection:
        return reviews.get_review(connection, review_id)


def resolve(
    service: Service, review_id: str, outcome: Outcome, user: User, *, note: str = "", intent: str | None = None
) -> Review:
    """A handoff or a blocked input is `closed`; a correction or a request is `approved` or `rejected`.

    `intent` labels the question, and for a correction replaces the one proposed. An approved correction changes
    the stored memory. An approved request comes back with an `approval_id` if a second pass could use one.
    """
    user.require(REVIEWER)
    item = get_item(service, review_id)
    deployment = service.deployment(item.pack)
    runner = deployment.runner
    if item.kind == "correction" and outcome == "approved":
        intent = intent or item.detail["correctIntent"]
    _check_resolution(item, outcome, user, intent, runner)
    masker = runner.masker.sparing(item.detail.get("claim", {}).values())
    more = {"note": masker.text(note) or None, "intent": intent}
    if item.has_second_pass and outcome == "approved":
        more["approval_id"] = approvals.new_approval_id()
    locks = {"correction": f"memory of {item.pack}", "unknown_write": writes.lock(item.pack)}
    with service.database.write(locks.get(item.kind)) as connection:
        item = reviews.resolve_review(connection, item, outcome, user.name, **more)
        if item.approval_id:
            approvals.grant(connection, item)
        elif item.kind == "correction" and outcome == "approved":
            stored_memory.learn(connection, item, runner)
        elif item.kind == "unknown_write":
            writes.settle(connection, item)
        if service.has_webhook:
            outbox.announce(connection, "resolved", [item])
    if item.kind == "correction":
        deployment.refresh_memory()
    return item


def propose_correction(service: Service, pack: str, query: str, intent: str) -> Review:
    """Queues a correction of today's prediction for this question. `resolve` then approves it."""
    deployment = service.deployment(pack)
    runner = deployment.runner
    stored_memory.policy_of(runner)
    predicted = runner.ask({"query": query}, deployment.memory).result["run"]["classification"]["intent"]
    ran = runner.ask(
        {"query": query, "feedback": {"predictedIntent": predicted, "correctIntent": intent}}, deployment.memory
    )
    ran.entry.reviews = [item for item in ran.entry.reviews if item.kind == "correction"]
    if not ran.entry.reviews:
        raise refusal("conflict", "this question is blocked, and nothing is learnt from a blocked question")
    return get_item(service, service.writer.commit(ran.entry)[0])


def list_approvals(service: Service, pack: str, *, approval_id: str | None = None, limit: int = 100) -> list[Approval]:
    """Newest first."""
    with service.database.read() as connection:
        return approvals.list_approvals(connection, service.deployment(pack).name, limit, approval_id)


def _check_resolution(item: Review, outcome: Outcome, user: User, intent: str | None, runner: PackRunner) -> None:
    allowed = ("closed",) if item.kind in ("handoff", "blocked") else ("approved", "rejected")
    if outcome not in allowed:
        raise InputError(Problem("bad_value", f"this item can only be {' or '.join(allowed)}", field="status"))
    if not user.may_approve(item.role):
        message = f"this request is for the approval role {item.role}, which the token of {user.name} does not have"
        raise refusal("forbidden", message, "leave it to someone who has that role")
    labels = {*knowledge_of(runner.pack).intents, OUT_OF_SCOPE} if is_knowledge(runner.pack) else set()
    if intent is not None and intent not in labels:
        message = f"this pack has no intent `{intent:.100}`"
        raise InputError(Problem("unknown_id", message, did_you_mean(intent[:100], labels), field="intent"))
