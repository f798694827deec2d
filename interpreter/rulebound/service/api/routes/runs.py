"""The main route, which runs a pack. `openapi` describes it once for each pack, with that pack's own contract."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic_core import to_json

from rulebound.diagnostics import InputError, Problem
from rulebound.files.json_text import parse_json
from rulebound.service.api.auth import require_caller
from rulebound.service.api.guard import RUNS, require_json
from rulebound.service.service import Service
from rulebound.service.use_cases import running

router = APIRouter(include_in_schema=False)


@router.post(RUNS + "{pack:path}")
async def run_pack(pack: str, request: Request) -> Response:
    service: Service = request.app.state.service
    require_caller(request.scope["user"], service)
    deployment = service.deployment(pack)
    await require_json(request)
    given = _parse_input(await request.body())
    ran = await run_in_threadpool(running.run, service, deployment.name, given)
    headers = {"Rulebound-Run": ran.run_id}
    if ran.queued:
        headers["Rulebound-Review"] = ", ".join(ran.queued)
    return Response(ran.body or to_json(ran.result), headers=headers, media_type="application/json")


@router.api_route(RUNS + "{pack:path}", methods=["GET", "HEAD", "PUT", "PATCH", "DELETE", "OPTIONS"])
async def explain_method() -> Response:
    """People open the address that `rulebound serve` prints in a browser."""
    raise HTTPException(405, "a pack is run with POST", {"Allow": "POST"})


def _parse_input(body: bytes) -> Any:
    """As strictly as an input file: FastAPI's own parser would let a repeated key or a NaN pass."""
    try:
        return parse_json(body.decode(), "body")
    except UnicodeDecodeError:
        raise InputError(Problem("invalid_json", "the body is not UTF-8", "encode the JSON as UTF-8")) from None
