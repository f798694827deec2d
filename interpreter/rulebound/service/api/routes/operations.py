"""Health, metrics, and what is served."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST

from rulebound.service.api.auth import Caller, TheService
from rulebound.service.api.problems import documented
from rulebound.service.api.routes.shapes import Json
from rulebound.service.service import Service

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", tags=["operations"], responses=documented(), openapi_extra={"security": []})
def health(service: TheService) -> Json:
    """200 while the database answers and takes writes, and 503 otherwise. It needs no token, and `HEAD` works too."""
    service.check_health()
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


@router.get("/openapi.json", include_in_schema=False)
def describe(request: Request, _: Caller) -> Response:
    return JSONResponse(request.app.openapi())
