"""Review: the queue, and the history of the stored memory."""

import json
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Response

from rulebound.diagnostics import RuleboundError
from rulebound.knowledge.model import is_knowledge
from rulebound.phrases import one_line
from rulebound.service.second_pass import with_approval
from rulebound.service.settings import MAX_NOTE
from rulebound.service.store import approval_requests, approvals
from rulebound.service.store.reviews import Outcome, Review
from rulebound.service.use_cases import review_queue, stored_memory
from rulebound.service.use_cases.review_queue import Resolution
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.queue_view import TheView, listing, neighbour
from rulebound.service.workbench.request_context import Fields, Form, RequestContext, StaffContext

router = APIRouter()


@router.get("/review")
def queue_page(
    context: StaffContext, view: TheView, item: str = "", last: str = "", resolved: int = 0, left: int = 0
) -> Response:
    """`last` is the item that has just been resolved. After several at once, `resolved` and `left` count them."""
    chosen = _own_item(context, item) if item else None
    shown = listing(context, view, chosen)
    about = _about(context, shown.current) if shown.current else {}
    return context.show(
        "review/queue.html",
        view=replace(view, page=shown.page),
        listing=shown,
        item=shown.current,
        is_chosen=chosen is not None,
        last=last,
        resolved=resolved,
        left=left,
        **about,
    )


@router.post("/review/several/{outcome}")
def resolve_several(context: StaffContext, view: TheView, outcome: Outcome, form: Form) -> Response:
    ticked = form.all("item")
    if not ticked:
        raise RefusedError("refused.choose_items")
    resolution = _resolution(outcome, form)
    if outcome != "closed":
        resolution = replace(resolution, intent=None)
    resolved = review_queue.resolve_several(context.service, ticked, resolution, context.user)
    if not resolved.items:
        raise RuleboundError(*dict.fromkeys(resolved.left.values()))
    counts = {"resolved": len(resolved.items), "left": len(resolved.left)}
    return context.go("review", **view.query(), **counts, done="several")


@router.post("/review/{item}/{outcome}")
def resolve(context: StaffContext, view: TheView, item: str, outcome: Outcome, form: Form) -> Response:
    """Goes on to the next item, unless this one now has an approval id or a changed routing to show."""
    resolved = review_queue.resolve(
        context.service, _own_item(context, item).id, _resolution(outcome, form), context.user
    )
    following = neighbour(context, view, resolved)
    if following is None or resolved.approval_id or "routing" in resolved.detail:
        return context.go("review", **view.query(), item=item, done=outcome)
    return context.go("review", **view.query(), item=following, last=item, done=outcome)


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


def _resolution(outcome: Outcome, form: Fields) -> Resolution:
    if len(form["note"]) > MAX_NOTE:
        raise RefusedError("refused.long_note", most=MAX_NOTE)
    if form["teach"] and not form["intent"]:
        raise RefusedError("refused.choose_intent")
    return Resolution(outcome, form["note"].strip(), form["intent"] or None, bool(form["teach"]))


def _own_item(context: RequestContext, item: str) -> Review:
    found = review_queue.get_item(context.service, item)
    if found.pack != context.deployment.name:
        raise RefusedError("status.404", 404)
    return found


def _about(context: RequestContext, item: Review) -> dict[str, Any]:
    about: dict[str, Any] = {"approval": None, "change": None, "question": None}
    if is_knowledge(context.deployment.runner.pack):
        return about | _about_question(context, item)
    return about | _about_request(context, item)


def _about_question(context: RequestContext, item: Review) -> dict[str, Any]:
    about: dict[str, Any] = {}
    about["question"] = one_line(context.deployment.runner.masker.without_replacements(item.input["query"]))
    if item.status != "open":
        history = stored_memory.history(context.service, item.pack)
        for change in history:
            if change.review_id == item.id:
                about["change"] = change
                about["undoing"] = next((each for each in history if each.undoes == change.id), None)
    return about


def _about_request(context: RequestContext, item: Review) -> dict[str, Any]:
    runner = context.deployment.runner
    about: dict[str, Any] = {}
    with context.service.database.read() as connection:
        about["rejections"] = approval_requests.earlier_rejections(connection, item)
        about["is_posted"] = approvals.is_subject_written(connection, item.pack, item.subject)
    if item.approval_id:
        [about["approval"]] = review_queue.list_approvals(context.service, item.pack, approval_id=item.approval_id)
        about["second_pass"] = with_approval(runner.pack, item.input, item.approval_id)
        text = json.dumps(item.input, ensure_ascii=False)
        about["is_masked"] = runner.masker.without_replacements(text) != text
    return about
