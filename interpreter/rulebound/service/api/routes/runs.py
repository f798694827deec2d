"""The main route, which runs a pack. `openapi` describes it once for each pack, with that pack's own contract."""

from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response

from rulebound.diagnostics import InputError, Problem
from rulebound.files.json_text import parse_json
from rulebound.service.api.auth import require_caller
from rulebound.service.api.guard import RUNS, require_json
from rulebound.service.service import Service
from rulebound.service.settings import MAX_REFERENCE
from rulebound.service.tokens import User
from rulebound.service.use_cases import running

REFERENCE = "Rulebound-Reference"


def install(app: FastAPI) -> None:
    """As plain Starlette routes: they read their own body, so FastAPI's handling of parameters would only cost time."""
    app.add_route(RUNS + "{pack:path}", run_pack, ["POST"])
    app.add_route(RUNS + "{pack:path}", explain_method, ["GET", "HEAD", "PUT", "PATCH", "DELETE", "OPTIONS"])


async def run_pack(request: Request) -> Response:
    service: Service = request.app.state.service
    require_caller(request.scope["user"], service)
    deployment = service.deployment(request.path_params["pack"])
    await require_json(request)
    given = _parse_input(await request.body())
    reply = await running.reply(service, deployment.name, given, sender_of(request))
    headers = {"Rulebound-Run": reply.run_id}
    if reply.queued:
        headers["Rulebound-Review"] = ", ".join(reply.queued)
    return Response(reply.body, headers=headers, media_type="application/json")


async def explain_method(request: Request) -> Response:
    """People open the address that `rulebound serve` prints in a browser."""
    raise HTTPException(405, "a pack is run with POST", {"Allow": "POST"})


def sender_of(request: Request) -> running.Sender:
    user: User | None = request.scope["user"]
    return running.Sender(
        name=user.name if user else None,
        reference=_reference(request.headers.get(REFERENCE, "")),
        idempotency_key=request.headers.get("Idempotency-Key"),
        sees_memory=user is not None and user.is_staff,
    )


def _reference(header: str) -> str | None:
    try:
        # Starlette reads a header's bytes as Latin-1.
        text = header.encode("latin-1").decode()
    except UnicodeDecodeError:
        text = header
    if len(text) > MAX_REFERENCE or not text.isprintable():
        message = f"a reference has at most {MAX_REFERENCE} characters, all of them printable"
        raise InputError(Problem("bad_value", message, "send only the ticket's number", field=REFERENCE))
    return text or None


def _parse_input(body: bytes) -> Any:
    """As strictly as an input file: FastAPI's own parser would let a repeated key or a NaN pass."""
    try:
        return parse_json(body.decode(), "body")
    except UnicodeDecodeError:
        raise InputError(Problem("invalid_json", "the body is not UTF-8", "encode the JSON as UTF-8")) from None
