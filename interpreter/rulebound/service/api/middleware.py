"""The outermost layer. It guards every request, and answers runs itself: they are nearly all of the traffic."""

import asyncio
import logging
import time
import traceback
from typing import Any

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulebound.diagnostics import InputError, Problem, RuleboundError
from rulebound.files.json_text import parse_json
from rulebound.service.api.auth import unauthenticated
from rulebound.service.api.guard import PAGE_HEADERS, Guard, Headers, limited
from rulebound.service.api.problems import problem_response, refusal
from rulebound.service.pack_runner import Ran
from rulebound.service.service import Service

RUNS = "/api/labs/"

_RESULT_HEADERS = [(b"content-type", b"application/json"), (b"x-content-type-options", b"nosniff")]

_log = logging.getLogger("rulebound")


class GuardMiddleware:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._guard = Guard(service.settings, service.tokens)
        self._needs_token = not service.settings.is_local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.perf_counter(), 0

        async def send_page(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = message["status"], message.get("headers", [])
                named = {name for name, _ in own}
                message["headers"] = [*own, *(pair for pair in PAGE_HEADERS.items() if pair[0] not in named)]
            await send(message)

        try:
            headers, path = dict(scope["headers"]), scope["path"]
            scope["user"] = user = self._guard.admit(scope, headers)
            if path.startswith(RUNS):
                if scope["method"] != "POST":
                    raise HTTPException(405, "a pack is run with POST", {"Allow": "POST"})
                if user is None and self._needs_token:
                    raise unauthenticated()
                pack = self._service.deployment(path.removeprefix(RUNS)).name
                require_json(headers)
                await self._run(pack, await read_json(limited(scope, headers, receive, user)), send)
                status = 200
            else:
                await self._app(scope, limited(scope, headers, receive, user), send_page)
        except ClientDisconnect:
            return
        except Exception as error:
            if not isinstance(error, RuleboundError | HTTPException):
                # The place but not the message, which may quote what the caller sent.
                _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if not status:
                await problem_response(error)(scope, receive, send_page)
        self._service.metrics.count_response(status, time.perf_counter() - started)

    async def _run(self, pack: str, given: Any, send: Send) -> None:
        service = self._service
        deployment = service.deployments[pack]
        runner = deployment.runner
        if runner.pack.contract:
            ran = await run_in_threadpool(service.run, pack, given)
        else:
            # `Service.run`, without the hop to a thread, which would take longer than the run.
            ran = runner.ask(given, deployment.memory)
            if ran.entry.reviews:
                ran.queued = await self._commit(ran)
            else:
                service.writer.log(ran.entry)
            service.metrics.count_run(pack, ran.result)
        body = ran.body or to_json(ran.result)
        headers = [*_RESULT_HEADERS, (b"content-length", b"%d" % len(body)), (b"rulebound-run", ran.run_id.encode())]
        if ran.queued:
            headers.append((b"rulebound-review", ", ".join(ran.queued).encode()))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _commit(self, ran: Ran) -> list[str]:
        loop = asyncio.get_running_loop()
        waiting: asyncio.Future[list[str] | Exception] = loop.create_future()

        def settle(outcome: list[str] | Exception) -> None:
            if not waiting.cancelled():
                waiting.set_result(outcome)

        def done(outcome: list[str] | Exception) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(settle, outcome)

        self._service.writer.commit(ran.entry, done)
        loop.call_soon(self._service.writer.hurry)
        if isinstance(queued := await waiting, Exception):
            raise queued
        return queued


def require_json(headers: Headers) -> None:
    kind = headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
    if kind != b"application/json" or headers.get(b"content-encoding", b"identity") != b"identity":
        message = "only JSON is accepted: no upload, image, audio, video, form or compressed body"
        raise refusal("unsupported_media_type", message, "send the header `Content-Type: application/json`")


async def read_json(receive: Receive) -> Any:
    parts, more = [], True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        parts.append(message.get("body", b""))
        more = message.get("more_body", False)
    return read_input(b"".join(parts))


def read_input(body: bytes) -> Any:
    try:
        return parse_json(body.decode(), "body")
    except UnicodeDecodeError:
        raise InputError(Problem("invalid_json", "the body is not UTF-8", "encode the JSON as UTF-8")) from None
