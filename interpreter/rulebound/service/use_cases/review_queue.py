"""Reading the review queue, and resolving its items."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebound.diagnostics import InputError, Problem, RuleboundError, did_you_mean
from rulebound.knowledge.model import OUT_OF_SCOPE, is_knowledge, knowledge_of
from rulebound.service.pack_runner import PackRunner
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store import approval_requests, approvals, outbox, review_lists, reviews, writes
from rulebound.service.store.approvals import Approval
from rulebound.service.store.database import DatabaseError
from rulebound.service.store.review_lists import QueueFilter
from rulebound.service.store.reviews import Outcome, Review
from rulebound.service.tokens import REVIEWER, User
from rulebound.service.use_cases import stored_memory


@dataclass(frozen=True)
class Resolution:
    """A handoff or a blocked input is `closed`; any other item is `approved` or `rejected`."""

    outcome: Outcome
    note: str = ""
    intent: str | None = None
    """Labels the question, and for a correction replaces the one proposed."""
    teach: bool = False
    """Also corrects the stored memory with a handoff's label."""


@dataclass(frozen=True)
class Resolved:
    items: list[Review]
    left: dict[str, Problem]
    """By id, why each of the others stays as it was."""


def list_items(service: Service, wanted: QueueFilter, limit: int = 100, after: str | None = None) -> list[Review]:
    with service.database.read() as connection:
        return review_lists.list_reviews(connection, wanted, limit, after=after)


def open_counts(service: Service) -> dict[tuple[str, str], int]:
    """By pack and kind."""
    with service.database.read() as connection:
        return {key: count for key, count in reviews.count_open(connection).items() if key[0] in service.deployments}


def get_item(service: Service, review_id: str) -> Review:
    with service.database.read() as connection:
        return reviews.get_review(connection, review_id)


def described(service: Service, items: Sequence[Review]) -> list[dict[str, Any]]:
    """For programs. A request also says what has come of its approval, and which requests were rejected before it."""
    found = []
    with service.database.read() as connection:
        postings = approval_requests.postings(connection, items)
        for item in items:
            fields = item.to_dict()
            if item.kind == "approval":
                fields["posting"] = postings.get(item.id)
                rejections = approval_requests.earlier_rejections(connection, item)
                fields["earlierRejections"] = [rejected.id for rejected in rejections]
            found.append(fields)
    return found


def resolve(service: Service, review_id: str, resolution: Resolution, user: User) -> Review:
    """All of it happens, or none. An approved request gets an `approval_id` if a second pass could use one."""
    user.require(REVIEWER)
    item = get_item(service, review_id)
    deployment = service.deployment(item.pack)
    runner = deployment.runner
    _check(item, resolution, user, runner)
    is_approved = resolution.outcome == "approved"
    teaches = resolution.teach or (item.kind == "correction" and is_approved)
    masker = runner.masker.sparing(item.detail.get("claim", {}).values())
    more: dict[str, Any] = {"note": masker.text(resolution.note) or None, "intent": _label(item, resolution)}
    if item.has_second_pass and is_approved:
        more["approval_id"] = approvals.new_approval_id()
    lock = None
    if teaches:
        lock = stored_memory.lock(item.pack)
    elif not is_knowledge(runner.pack):
        lock = writes.lock(item.pack)
    with service.database.write(lock) as connection:
        item = reviews.resolve_review(connection, item, resolution.outcome, user.name, **more)
        if item.approval_id:
            approvals.grant(connection, item)
        elif teaches:
            routing = stored_memory.learn(connection, item, runner)
            item = replace(item, detail=item.detail | {"routing": routing})
            reviews.store_detail(connection, item)
        elif item.kind == "unknown_write":
            writes.settle(connection, item)
            approval_requests.close_if_posted(connection, item.pack, item.subject, service.has_webhook)
        if service.has_webhook:
            outbox.announce(connection, "resolved", [item])
    if teaches:
        deployment.refresh_memory()
    return item


def resolve_several(service: Service, review_ids: Sequence[str], resolution: Resolution, user: User) -> Resolved:
    """Each on its own, so that one which someone else has just resolved does not hold up the rest."""
    user.require(REVIEWER)
    resolved = Resolved([], {})
    for review_id in dict.fromkeys(review_ids):
        try:
            _require_no_closer_look(get_item(service, review_id), resolution)
            resolved.items.append(resolve(service, review_id, resolution, user))
        except DatabaseError:
            raise
        except RuleboundError as error:
            resolved.left[review_id] = error.problems[0]
    return resolved


def list_approvals(service: Service, pack: str, *, approval_id: str | None = None, limit: int = 100) -> list[Approval]:
    """Newest first."""
    with service.database.read() as connection:
        return approvals.list_approvals(connection, service.deployment(pack).name, limit, approval_id)


def _label(item: Review, resolution: Resolution) -> str | None:
    """Rejecting a correction says that the proposed intent is not the question's."""
    if item.kind != "correction":
        return resolution.intent
    proposed: str = item.detail["correctIntent"]
    if resolution.outcome == "approved":
        return resolution.intent or proposed
    if resolution.intent == proposed:
        return None
    return resolution.intent


def _check(item: Review, resolution: Resolution, user: User, runner: PackRunner) -> None:
    if item.is_question:
        allowed = ["closed"]
    else:
        allowed = ["approved", "rejected"]
    if resolution.outcome not in allowed:
        raise InputError(Problem("bad_value", f"this item can only be {' or '.join(allowed)}", field="status"))
    if not user.may_approve(item.role):
        message = f"this request is for the approval role {item.role}, which the token of {user.name} does not have"
        raise refusal("forbidden", message, "leave it to someone who has that role")
    intent = _label(item, resolution)
    if is_knowledge(runner.pack):
        labels = {*knowledge_of(runner.pack).intents, OUT_OF_SCOPE}
    else:
        labels = set()
    if intent is not None and intent not in labels:
        message = f"this pack has no intent `{intent:.100}`"
        raise InputError(Problem("unknown_id", message, did_you_mean(intent[:100], labels), field="intent"))
    if resolution.teach and (item.kind != "handoff" or intent is None):
        raise InputError(Problem("bad_value", "only a handoff with an intent can teach the memory", field="teach"))


def _require_no_closer_look(item: Review, resolution: Resolution) -> None:
    """What allows a write, or says whether one was made, is decided by someone who has looked at that very item."""
    if item.kind == "unknown_write" or (item.kind == "approval" and resolution.outcome == "approved"):
        raise refusal("conflict", "this cannot be decided together with other items", "open it, and decide it there")
