"""Releases, and which of them is active."""

from fastapi import APIRouter
from pydantic import Field

from rulebound.service.api.auth import Owner, Staff, TheService
from rulebound.service.api.routes.shapes import ACTS, TAKES_JSON, Body, Json, reads
from rulebound.service.settings import MAX_NOTE
from rulebound.service.use_cases import releasing

router = APIRouter()


class Rollback(Body):
    why: str = Field("", max_length=MAX_NOTE, description="The reason, which the history keeps.")


class Switch(Rollback):
    version: str = Field(max_length=100, description="The release's version.")


@router.get("/api/packs/{pack}/releases", tags=["releases"], **reads(409))
def list_releases(pack: str, service: TheService, _: Staff) -> Json:
    """The releases, lowest version first, and every switch, oldest first."""
    history = [switch.to_dict() for switch in releasing.activations(service, pack)]
    releases = [_without_path(info.to_dict()) for info in releasing.list_releases(service, pack)]
    return {"active": history[-1]["version"] if history else None, "releases": releases, "history": history}


@router.post("/api/packs/{pack}/releases", tags=["releases"], status_code=201, **ACTS)
def publish_release(pack: str, service: TheService, user: Owner) -> Json:
    """Releases the pack's folder, or refuses as `rulebound release` does. It activates nothing."""
    return _without_path(releasing.publish(service, pack, user).to_dict())


def _without_path(release: Json) -> Json:
    return {name: value for name, value in release.items() if name != "path"}


@router.post("/api/packs/{pack}/activate", tags=["releases"], **TAKES_JSON)
def activate_release(pack: str, body: Switch, service: TheService, user: Owner) -> Json:
    return releasing.activate(service, pack, body.version, user, body.why).to_dict()


@router.post("/api/packs/{pack}/rollback", tags=["releases"], **TAKES_JSON)
def roll_back(pack: str, body: Rollback, service: TheService, user: Owner) -> Json:
    """Undoes the latest activation that still stands."""
    return releasing.roll_back(service, pack, user, body.why).to_dict()
