"""Puts the service together as an ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Route

import rulebound
from rulebound.diagnostics import RuleboundError
from rulebound.service import workbench
from rulebound.service.api import openapi
from rulebound.service.api.middleware import GuardMiddleware
from rulebound.service.api.origins import NamedOrigins, as_browsers_send_it
from rulebound.service.api.problems import problem_response
from rulebound.service.api.routes import log, operations, releases, review, runs
from rulebound.service.mcp.route import McpRoute
from rulebound.service.service import Service
from rulebound.service.settings import Settings


def create_app(settings: Settings) -> FastAPI:
    """Loads the packs and opens the database, or raises `RuleboundError`. The service is `app.state.service`."""
    origins = [as_browsers_send_it(origin) for origin in settings.allowed_origins]
    service = Service(settings)
    tools = McpRoute(service)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service.start()
        try:
            async with tools.running():
                yield
        finally:
            service.close()

    # FastAPI's own documentation pages load their scripts from a CDN, so they are left out.
    app = FastAPI(
        title="Rulebound",
        version=rulebound.__version__,
        summary="Gated agents from rules kept as data.",
        openapi_url=None,
        lifespan=lifespan,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = service
    app.openapi = partial(openapi.describe, app, service)  # type: ignore[method-assign]
    app.add_middleware(GuardMiddleware, service=service, origins=origins)
    if origins:
        app.add_middleware(NamedOrigins, origins=origins)
    for kind in (RuleboundError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _as_problem)
    # Routes are tried in order, and runs are nearly all of the traffic.
    runs.install(app)
    app.router.routes.append(Route("/mcp", tools))
    for routes in (operations, log, review, releases):
        app.include_router(routes.router)
    workbench.install(app)
    return app


async def _as_problem(request: Request, error: Exception) -> Response:
    return problem_response(error)
