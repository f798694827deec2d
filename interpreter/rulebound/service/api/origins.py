"""Lets pages of named origins call the run route from a browser, and nothing else."""

from collections.abc import Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from rulebound.diagnostics import Problem, UsageError
from rulebound.host.endpoints import http_url
from rulebound.service.api.guard import RUNS


def as_browsers_send_it(origin: str) -> str:
    url = http_url(origin.lower())
    if url is None or url.raw_path != b"/" or url.userinfo or "*" in origin:
        fix = "give a scheme and a host, with no path and no `*`, such as https://help.example.org"
        raise UsageError(Problem("bad_call", f"`{origin}` is not an origin", fix))
    return f"{url.scheme}://{url.netloc.decode()}"


class NamedOrigins:
    """It stands outside the guard, so that a page can read a refusal too."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._app = app
        self._for_runs = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=["POST"],
            allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "Rulebound-Reference"],
            expose_headers=["Retry-After", "Rulebound-Review", "Rulebound-Run"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].startswith(RUNS):
            await self._for_runs(scope, receive, send)
        else:
            await self._app(scope, receive, send)
