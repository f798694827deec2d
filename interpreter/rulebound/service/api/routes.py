"""The API's routes for operations, the log, the review queue and releases."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import select

from rulebound.service import exports
from rulebound.service.api.auth import Caller, Owner, Reviewer, Staff, TheService
from rulebound.service.api.guard import require_json
from rulebound.service.api.problems import documented
from rulebound.service.service import Service
from rulebound.service.settings import MAX_NOTE
from rulebound.service.store.reviews import Kind, Outcome, Status

Json = dict[str, Any]
Limit = Annotated[int, Query(ge=1, le=1000)]

router = APIRouter()


def _reads(*statuses: int) -> Json:
    return {"responses": documented(404, 422, *statuses)}


_ACTS = _reads(409)
_TAKES_JSON: Json = _reads(400, 409, 413, 415) | {"dependencies": [Depends(require_json)]}


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Resolution(_Body):
    status: Outcome = Field(
        description="`closed` for a handoff or a blocked input; otherwise `approved` or `rejected`."
    )
    note: str = Field("", max_length=MAX_NOTE, description="For the record.")
    intent: str | None = Field(None, max_length=200, description="The question's right intent, or `oos`.")


class Rollback(_Body):
    why: str = Field("", max_length=MAX_NOTE, description="The reason, which the history keeps.")


class Switch(Rollback):
    version: str = Field(max_length=100, description="The release's version.")


@router.get("/healthz", tags=["operations"], responses=documented(), openapi_extra={"security": []})
def health(service: TheService) -> Json:
    """200 while the database answers, and 503 otherwise. It needs no token."""
    with service.database.read() as connection:
        connection.execute(select(1))
    return {"status": "ok"}


@router.get("/metrics", tags=["operations"], response_class=Response, responses=documented())
def metrics(service: TheService, _: Caller) -> Response:
    """This replica's Prometheus metrics."""
    return Response(service.metrics.render(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/packs", tags=["packs"], responses=documented())
def list_packs(service: TheService, _: Caller) -> Json:
    """The version of each pack that answers here. `stale` says that a newer one could not be loaded."""
    return {"packs": [_pack(service, name) for name in service.deployments]}


def _pack(service: Service, name: str) -> Json:
    deployment = service.deployment(name)
    runner = deployment.runner
    return runner.pack.identity | {
        "source": "release" if runner.is_release else "folder",
        "stale": bool(deployment.problems),
    }


@router.get("/api/runs/{id}", tags=["log"], **_reads())
def get_run(id: str, service: TheService, _: Staff) -> Json:
    """One logged run, masked."""
    return service.logged_run(id).to_dict()


@router.get("/api/packs/{pack}/inputs.jsonl", tags=["log"], response_class=StreamingResponse, **_reads())
def export_inputs(
    pack: str, service: TheService, _: Staff, limit: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """Logged inputs, newest first, each with the memory that it used: the file for `rulebound diff --inputs`."""
    lines = exports.input_lines(service, pack, limit)
    return StreamingResponse(lines, headers=_download(pack, "inputs.jsonl"), media_type="application/jsonl")


@router.get("/api/packs/{pack}/labels.csv", tags=["log"], response_class=Response, **_reads(409))
def export_labels(pack: str, service: TheService, _: Staff, unlabelled: bool = False) -> Response:
    """Questions that reviewers labelled, for `rulebound evaluate`. `unlabelled` adds other logged ones to fill in."""
    table = exports.label_table(service, pack, unlabelled)
    return Response(table, headers=_download(pack, "labels.csv"), media_type="text/csv")


def _download(pack: str, name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{pack}-{name}"'}


@router.get("/api/reviews", tags=["review"], **_reads())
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
    items = service.reviews(pack=pack, status=None if status == "any" else status, kind=kind, after=after, limit=limit)
    return {"reviews": [item.to_dict() for item in items]}


@router.get("/api/reviews/{id}", tags=["review"], **_reads())
def get_review(id: str, service: TheService, _: Staff) -> Json:
    return service.review(id).to_dict()


@router.post("/api/reviews/{id}/resolve", tags=["review"], **_TAKES_JSON)
def resolve_review(id: str, body: Resolution, service: TheService, user: Reviewer) -> Json:
    """An approved correction changes the stored memory. An approved request comes back with an `approvalId`.

    That is null where no second pass could use one, as for a request with no action: the decision is only recorded.
    """
    return service.resolve(id, body.status, user, note=body.note, intent=body.intent).to_dict()


@router.get("/api/packs/{pack}/memory", tags=["review"], **_reads())
def get_memory(pack: str, service: TheService, _: Staff) -> Json:
    """The stored memory, and the changes that made it, newest first."""
    changes = [change.to_dict() for change in service.memory_history(pack)]
    return {"memory": service.memory(pack).weights, "changes": changes}


@router.post("/api/packs/{pack}/memory/{change}/undo", tags=["review"], **_ACTS)
def undo_correction(pack: str, change: Annotated[int, Path(ge=1)], service: TheService, user: Reviewer) -> Json:
    """Leaves the memory as it would be had that correction never been approved."""
    service.undo(pack, change, user)
    return get_memory(pack, service, user)


@router.get("/api/packs/{pack}/approvals", tags=["review"], **_reads())
def list_approvals(pack: str, service: TheService, _: Staff, limit: Limit = 100) -> Json:
    """Granted approvals, newest first, with when each was spent."""
    return {"approvals": [approval.to_dict() for approval in service.approvals(pack, limit=limit)]}


@router.get("/api/packs/{pack}/releases", tags=["releases"], **_reads(409))
def list_releases(pack: str, service: TheService, _: Staff) -> Json:
    """The releases, lowest version first, and every switch, oldest first."""
    history = [switch.to_dict() for switch in service.activations(pack)]
    releases = [_without_path(info.to_dict()) for info in service.releases(pack)]
    return {"active": history[-1]["version"] if history else None, "releases": releases, "history": history}


@router.post("/api/packs/{pack}/releases", tags=["releases"], status_code=201, **_ACTS)
def publish_release(pack: str, service: TheService, user: Owner) -> Json:
    """Releases the pack's folder, or refuses as `rulebound release` does. It activates nothing."""
    return _without_path(service.publish(pack, user).to_dict())


def _without_path(release: Json) -> Json:
    return {name: value for name, value in release.items() if name != "path"}


@router.post("/api/packs/{pack}/activate", tags=["releases"], **_TAKES_JSON)
def activate_release(pack: str, body: Switch, service: TheService, user: Owner) -> Json:
    return service.activate(pack, body.version, user, body.why).to_dict()


@router.post("/api/packs/{pack}/rollback", tags=["releases"], **_TAKES_JSON)
def roll_back(pack: str, body: Rollback, service: TheService, user: Owner) -> Json:
    """Undoes the latest activation that still stands."""
    return service.roll_back(pack, user, body.why).to_dict()


@router.get("/openapi.json", include_in_schema=False)
def describe(request: Request, _: Caller) -> Response:
    return JSONResponse(request.app.openapi())
