"""The workbench: pages rendered on the server, whose forms a small script sends as JSON."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from rulebound.diagnostics import RuleboundError
from rulebound.service.api.problems import problem_response
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages import ask, cases, draft, insights, login, releases, review, rules


def install(app: FastAPI) -> None:
    """Adds the workbench's routes to an app whose `state.service` is ready."""
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.include_router(login.router, include_in_schema=False)
    for page in (ask, review, insights, rules, draft, cases, releases):
        app.include_router(page.router, prefix="/workbench/{pack}", include_in_schema=False)
    for kind in (RefusedError, RuleboundError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)


def _refuse(request: Request, error: Exception) -> Response:
    """A person gets a page, and a program gets problem details."""
    path = request.url.path
    is_browser = "text/html" in request.headers.get("accept", "") and not path.startswith("/api/")
    if is_browser or path.startswith("/workbench/"):
        return login.refusal_page(request, error)
    return problem_response(error)
