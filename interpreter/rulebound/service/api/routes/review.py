"""The review queue, the stored memory and granted approvals."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field

from rulebound.service.api.auth import Caller, Reviewer, Staff, TheService
from rulebound.service.api.routes.runs import sender_of
from rulebound.service.api.routes.shapes import ACTS, TAKES_JSON, Body, Json, Limit, reads
from rulebound.service.settings import MAX_NOTE, MAX_SEARCH
from rulebound.service.store.review_lists import QueueFilter
from rulebound.service.store.reviews import Kind, Outcome, Status
from rulebound.service.use_cases import asking_a_person, review_queue, stored_memory

router = APIRouter()


class Resolution(Body):
    status: Outcome = Field(
        description="`closed` for a handoff or a blocked input; otherwise `approved` or `rejected`."
    )
    note: str = Field("", max_length=MAX_NOTE, description="For the record.")
    intent: str | None = Field(None, max_length=200, description="The question's right intent, or `oos`.")
    teach: bool = Field(False, description="For a handoff: also correct the stored memory with `intent`.")

    def decided(self) -> review_queue.Resolution:
        return review_queue.Resolution(self.status, self.note, self.intent, self.teach)


class Resolutions(Resolution):
    ids: list[str] = Field(min_length=1, max_length=1000, description="The items to resolve in this way.")


class Handoff(Body):
    message: str = Field("", max_length=MAX_NOTE, description="What the person adds for the reviewer.")


@router.get("/api/reviews", tags=["review"], **reads())
def list_reviews(
    service: TheService,
    user: Staff,
    pack: str | None = None,
    status: Status | Literal["any"] = "open",
    kind: Kind | None = None,
    reason: str | None = None,
    search: Annotated[str, Query(max_length=MAX_SEARCH, description="Words that must all occur in the item.")] = "",
    mine: Annotated[bool, Query(description="Leave out what needs an approval role that the token lacks.")] = False,
    after: Annotated[str | None, Query(description="The last id of the page before.")] = None,
    limit: Limit = 100,
) -> Json:
    """Open items come by priority and then oldest first. Any other list is newest first."""
    wanted = QueueFilter(
        packs=list(service.deployments) if pack is None else [service.deployment(pack).name],
        status=None if status == "any" else status,
        kind=kind,
        reason=reason,
        search=search,
        roles=user.approves if mine else None,
    )
    return {"reviews": review_queue.described(service, review_queue.list_items(service, wanted, limit, after))}


@router.get("/api/reviews/{id}", tags=["review"], **reads())
def get_review(id: str, service: TheService, _: Staff) -> Json:
    return review_queue.described(service, [review_queue.get_item(service, id)])[0]


@router.post("/api/reviews/{id}/resolve", tags=["review"], **TAKES_JSON)
def resolve_review(id: str, body: Resolution, service: TheService, user: Reviewer) -> Json:
    """An approved correction changes the stored memory. An approved request comes back with an `approvalId`.

    That is null where no second pass could use one, as for a request with no action: the decision is only recorded.
    """
    return review_queue.described(service, [review_queue.resolve(service, id, body.decided(), user)])[0]


@router.post("/api/reviews/resolve", tags=["review"], **TAKES_JSON)
def resolve_reviews(body: Resolutions, service: TheService, user: Reviewer) -> Json:
    """Resolves several items in one way. `left` has those that stay as they were, each with the reason.

    A request is approved, and an unknown write settled, only on its own.
    """
    resolved = review_queue.resolve_several(service, body.ids, body.decided(), user)
    left = [{"id": id, "code": why.code, "message": why.message, "fix": why.fix} for id, why in resolved.left.items()]
    return {"reviews": review_queue.described(service, resolved.items), "left": left}


@router.post("/api/runs/{id}/handoff", tags=["review"], **TAKES_JSON)
def hand_off_run(id: str, body: Handoff, request: Request, response: Response, service: TheService, _: Caller) -> Json:
    """Hands an earlier run to a person, with its input and its reply. `id` is from the header `Rulebound-Run`."""
    review_id = asking_a_person.hand_off(service, id, message=body.message, reference=sender_of(request).reference)
    response.headers["Rulebound-Review"] = review_id
    return {"reviewId": review_id}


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
