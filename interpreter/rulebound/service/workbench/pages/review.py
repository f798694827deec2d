"""Review: the queue, and the history of the stored memory."""

import json
from copy import deepcopy
from typing import Any, Literal

from fastapi import APIRouter, Response

from rulebound.core.pack.model import Authorize, Pack
from rulebound.phrases import one_line
from rulebound.service.settings import MAX_NOTE
from rulebound.service.store.reviews import Kind, Outcome, Review
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, StaffVisit, Visit

router = APIRouter()

_PAGE = 50


@router.get("/review")
def queue_page(
    visit: StaffVisit, show: Literal["open", "all"] = "open", kind: Kind | None = None, after: str = "", item: str = ""
) -> Response:
    service, name = visit.service, visit.site.name
    found = service.reviews(
        pack=name, status=None if show == "all" else "open", kind=kind, after=after, limit=_PAGE + 1
    )
    items = found[:_PAGE]
    current = _own_item(visit, item) if item else next(iter(items), None)
    return visit.show(
        "review/queue.html",
        items=items,
        has_more=len(found) > _PAGE,
        filters={"show": show if show == "all" else None, "kind": kind, "after": after},
        counts={kind: count for (pack, kind), count in service.open_counts().items() if pack == name},
        is_chosen=bool(item),
        item=current,
        **(_about(visit, current) if current else {}),
    )


@router.post("/review/{item}/{outcome}")
def resolve(visit: StaffVisit, item: str, outcome: Outcome, form: Form) -> Response:
    service, found, intent = visit.service, _own_item(visit, item), form["intent"] or None
    if len(form["note"]) > MAX_NOTE:
        raise RefusedError("refused.long_note", most=MAX_NOTE)
    teaches = form["teach"] and found.kind == "handoff"
    if teaches and intent is None:
        raise RefusedError("refused.choose_intent")
    service.resolve(item, outcome, visit.user, note=form["note"].strip(), intent=intent)
    if teaches and intent:
        correction = service.propose_correction(found.pack, found.input["query"], intent)
        service.resolve(correction.id, "approved", visit.user)
    return visit.go("review", item=item, kind=form["kind"], done=outcome)


@router.get("/memory")
def memory_page(visit: StaffVisit) -> Response:
    service, name = visit.service, visit.site.name
    return visit.show("review/memory.html", history=service.memory_history(name), memory=service.memory(name).weights)


@router.post("/memory/{change}/undo")
def undo(visit: StaffVisit, change: int) -> Response:
    visit.service.undo(visit.site.name, change, visit.user)
    return visit.go("memory", done="undone")


def _own_item(visit: Visit, item: str) -> Review:
    found = visit.service.review(item)
    if found.pack != visit.site.name:
        raise RefusedError("status.404", 404)
    return found


def _about(visit: Visit, item: Review) -> dict[str, Any]:
    service, served = visit.service, visit.site.served
    about: dict[str, Any] = {"approval": None, "change": None, "question": None}
    if item.approval_id:
        about["approval"] = next(iter(service.approvals(item.pack, approval_id=item.approval_id)), None)
        about["second_pass"] = _with_approval(served.pack, item.input, item.approval_id)
        text = json.dumps(item.input, ensure_ascii=False)
        about["is_masked"] = served.masker.without_replacements(text) != text
    if item.kind == "correction":
        about["change"] = next((c for c in service.memory_history(item.pack) if c.review_id == item.id), None)
    if served.pack.contract is None:
        about["question"] = one_line(served.masker.without_replacements(item.input["query"]))
    return about


def _with_approval(pack: Pack, given: Any, approval_id: str) -> Any:
    """The input again, with the id wherever the pack's `authorize` stage reads it."""
    given = deepcopy(given)
    paths = (path for stage in pack.stages if isinstance(stage, Authorize) for path in stage.approval_id.paths)
    for root, *steps in (path.split(".") for path in paths):
        holder = given if root == "input" and steps else None
        for step in steps[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else None
        if isinstance(holder, dict):
            holder[steps[-1]] = approval_id
    return given
