"""Review: the queue, and the history of the stored memory."""

import json
from typing import Any, Literal

from fastapi import APIRouter, Response

from rulebound.knowledge.model import is_knowledge
from rulebound.phrases import one_line
from rulebound.service.second_pass import with_approval
from rulebound.service.settings import MAX_NOTE
from rulebound.service.store.reviews import Kind, Outcome, Review
from rulebound.service.use_cases import review_queue, stored_memory
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, RequestContext, StaffContext

router = APIRouter()

_PAGE = 50


@router.get("/review")
def queue_page(
    context: StaffContext,
    show: Literal["open", "all"] = "open",
    kind: Kind | None = None,
    after: str = "",
    item: str = "",
) -> Response:
    service, name = context.service, context.deployment.name
    found = review_queue.list_items(
        service, pack=name, status=None if show == "all" else "open", kind=kind, after=after, limit=_PAGE + 1
    )
    items = found[:_PAGE]
    current = _own_item(context, item) if item else next(iter(items), None)
    return context.show(
        "review/queue.html",
        items=items,
        has_more=len(found) > _PAGE,
        filters={"show": show if show == "all" else None, "kind": kind, "after": after},
        counts={kind: count for (pack, kind), count in review_queue.open_counts(service).items() if pack == name},
        is_chosen=bool(item),
        item=current,
        **(_about(context, current) if current else {}),
    )


@router.post("/review/{item}/{outcome}")
def resolve(context: StaffContext, item: str, outcome: Outcome, form: Form) -> Response:
    service, found, intent = context.service, _own_item(context, item), form["intent"] or None
    if len(form["note"]) > MAX_NOTE:
        raise RefusedError("refused.long_note", most=MAX_NOTE)
    teaches = form["teach"] and found.kind == "handoff"
    if teaches and intent is None:
        raise RefusedError("refused.choose_intent")
    review_queue.resolve(service, item, outcome, context.user, note=form["note"].strip(), intent=intent)
    if teaches and intent:
        correction = review_queue.propose_correction(service, found.pack, found.input["query"], intent)
        review_queue.resolve(service, correction.id, "approved", context.user)
    return context.go("review", item=item, kind=form["kind"], done=outcome)


@router.get("/memory")
def memory_page(context: StaffContext) -> Response:
    service, name = context.service, context.deployment.name
    return context.show(
        "review/memory.html",
        history=stored_memory.history(service, name),
        memory=stored_memory.current(service, name).weights,
    )


@router.post("/memory/{change}/undo")
def undo(context: StaffContext, change: int) -> Response:
    stored_memory.undo(context.service, context.deployment.name, change, context.user)
    return context.go("memory", done="undone")


def _own_item(context: RequestContext, item: str) -> Review:
    found = review_queue.get_item(context.service, item)
    if found.pack != context.deployment.name:
        raise RefusedError("status.404", 404)
    return found


def _about(context: RequestContext, item: Review) -> dict[str, Any]:
    service, runner = context.service, context.deployment.runner
    about: dict[str, Any] = {"approval": None, "change": None, "question": None}
    if item.approval_id:
        about["approval"] = next(
            iter(review_queue.list_approvals(service, item.pack, approval_id=item.approval_id)), None
        )
        about["second_pass"] = with_approval(runner.pack, item.input, item.approval_id)
        text = json.dumps(item.input, ensure_ascii=False)
        about["is_masked"] = runner.masker.without_replacements(text) != text
    if item.kind == "correction":
        about["change"] = next((c for c in stored_memory.history(service, item.pack) if c.review_id == item.id), None)
    if is_knowledge(runner.pack):
        about["question"] = one_line(runner.masker.without_replacements(item.input["query"]))
    return about
