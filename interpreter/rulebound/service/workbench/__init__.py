"""The workbench: pages rendered on the server, whose forms a small script sends as JSON."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from rulebound.diagnostics import PackError, RuleboundError
from rulebound.service.api.problems import problem_response
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages import (
    ask,
    cases,
    draft,
    files,
    insights,
    login,
    releases,
    review,
    rules,
    tables,
    topics,
    upload,
)


def install(app: FastAPI) -> None:
    """Adds the workbench's routes to an app whose `state.service` is ready."""
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.include_router(login.router, include_in_schema=False)
    for page in (ask, review, insights, rules, topics, tables, upload, files, draft, cases, releases):
        app.include_router(page.router, prefix="/workbench/{pack}", include_in_schema=False)
    for kind in (RefusedError, RuleboundError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)


def _refuse(request: Request, error: Exception) -> Response:
    """A person gets a page, and a program gets problem details."""
    path = request.url.path
    is_browser = "text/html" in request.headers.get("accept", "") and not path.startswith("/api/")
    context = getattr(request.state, "context", None)
    if context and request.method == "GET" and isinstance(error, PackError) and _is_owner(request):
        return rules.faulty_page(context, error)
    if is_browser or path.startswith("/workbench/"):
        return login.refusal_page(request, error)
    return problem_response(error)


def _is_owner(request: Request) -> bool:
    user = request.scope["user"]
    return user is not None and "owner" in user.roles
