"""The review queue, the stored memory and granted approvals."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import Field

from rulebound.service.api.auth import Reviewer, Staff, TheService
from rulebound.service.api.routes.shapes import ACTS, TAKES_JSON, Body, Json, Limit, reads
from rulebound.service.settings import MAX_NOTE
from rulebound.service.store.reviews import Kind, Outcome, Status
from rulebound.service.use_cases import review_queue, stored_memory

router = APIRouter()


class Resolution(Body):
    status: Outcome = Field(
        description="`closed` for a handoff or a blocked input; otherwise `approved` or `rejected`."
    )
    note: str = Field("", max_length=MAX_NOTE, description="For the record.")
    intent: str | None = Field(None, max_length=200, description="The question's right intent, or `oos`.")


@router.get("/api/reviews", tags=["review"], **reads())
def list_reviews(
    service: TheService,
    _: Staff,
    pack: str | None = None,
    status: Status | Literal["any"] = "open",
    kind: Kind | None = None,
    after: Annotated[str | None, Query(description="The last id of the page before.")] = None,
    limit: Limit = 100,
) -> Json:
    """Open items come oldest first, and any other list newest first."""
    items = review_queue.list_items(
        service, pack=pack, status=None if status == "any" else status, kind=kind, after=after, limit=limit
    )
    return {"reviews": [item.to_dict() for item in items]}


@router.get("/api/reviews/{id}", tags=["review"], **reads())
def get_review(id: str, service: TheService, _: Staff) -> Json:
    return review_queue.get_item(service, id).to_dict()


@router.post("/api/reviews/{id}/resolve", tags=["review"], **TAKES_JSON)
def resolve_review(id: str, body: Resolution, service: TheService, user: Reviewer) -> Json:
    """An approved correction changes the stored memory. An approved request comes back with an `approvalId`.

    That is null where no second pass could use one, as for a request with no action: the decision is only recorded.
    """
    return review_queue.resolve(service, id, body.status, user, note=body.note, intent=body.intent).to_dict()


@router.get("/api/packs/{pack}/memory", tags=["review"], **reads())
def get_memory(pack: str, service: TheService, _: Staff) -> Json:
    """The stored memory, and the changes that made it, newest first."""
    changes = [change.to_dict() for change in stored_memory.history(service, pack)]
    return {"memory": stored_memory.current(service, pack).weights, "changes": changes}


@router.post("/api/packs/{pack}/memory/{change}/undo", tags=["review"], **ACTS)
def undo_correction(pack: str, change: Annotated[int, Path(ge=1)], service: TheService, user: Reviewer) -> Json:
    """Leaves the memory as it would be had that correction never been approved."""
    stored_memory.undo(service, pack, change, user)
    return get_memory(pack, service, user)


@router.get("/api/packs/{pack}/approvals", tags=["review"], **reads())
def list_approvals(pack: str, service: TheService, _: Staff, limit: Limit = 100) -> Json:
    """Granted approvals, newest first, with when each was spent."""
    return {"approvals": [approval.to_dict() for approval in review_queue.list_approvals(service, pack, limit=limit)]}
