"""The outermost layer: it guards every request, turns a fault into problem details, and counts the responses."""

import logging
import time
import traceback
from collections.abc import Sequence

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulebound.diagnostics import RuleboundError
from rulebound.service.api.guard import Guard, limited, with_safety_headers
from rulebound.service.api.problems import problem_response
from rulebound.service.service import Service

_log = logging.getLogger("rulebound")


class GuardMiddleware:
    def __init__(self, app: ASGIApp, service: Service, origins: Sequence[str]) -> None:
        self._app = app
        self._guard = Guard(service, origins)
        self._metrics = service.metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started = time.perf_counter()
        status = 0

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = with_safety_headers(message.get("headers", []))
            await send(message)

        try:
            headers = dict(scope["headers"])
            scope["user"] = user = await self._guard.admit(scope, headers)
            await self._app(scope, limited(scope, headers, receive, user), send_guarded)
        except ClientDisconnect:
            return
        except Exception as error:
            if not isinstance(error, RuleboundError):
                # The place but not the message, which may quote what the caller sent.
                _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if not status:
                await problem_response(error)(scope, receive, send_guarded)
        self._metrics.count_response(status, time.perf_counter() - started)
