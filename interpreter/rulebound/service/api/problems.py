"""Errors as RFC 9457 problem details."""

from http import HTTPStatus
from typing import Any

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from rulebound.core.documents.document import field_name
from rulebound.diagnostics import InputError, Problem, RuleboundError
from rulebound.files.json_text import JsonText
from rulebound.files.limits import MAX_PROBLEMS
from rulebound.service.refusals import refusal
from rulebound.service.store.database import DatabaseError

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    "invalid_json": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "cross_site": 403,
    "foreign_host": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_too_large": 413,
    "unsupported_media_type": 415,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


class Cause(BaseModel):
    code: str = Field(description="A stable code.")
    field: str = Field(description="The field of the request that is at fault, or empty.")
    message: str = Field(description="What is wrong.")
    fix: str = Field(description="What to do about it, or empty.")


class ProblemDetails(BaseModel):
    """RFC 9457."""

    type: str = Field(description="Always `about:blank`: the status and each cause's `code` say what kind it is.")
    title: str = Field(description="The name of the status.")
    status: int = Field(description="The HTTP status.")
    detail: str = Field(description="All the causes, for a person.")
    errors: list[Cause] = Field(description="Each cause.")


def status_of(error: RuleboundError) -> int:
    """What is neither a bad input nor a known refusal is a conflict with the state of things."""
    if isinstance(error, DatabaseError):
        return 503
    return _STATUSES.get(error.problems[0].code, 422 if isinstance(error, InputError) else 409)


def explain(error: Exception) -> RuleboundError:
    """The error as a caller may see it."""
    if isinstance(error, HTTPException) and isinstance(error.__cause__, RuleboundError):
        # FastAPI wraps whatever is raised while it reads a body.
        error = error.__cause__
    if isinstance(error, DatabaseError):
        return refusal("unavailable", "the service cannot reach its database", "try again shortly")
    if isinstance(error, RuleboundError):
        return error
    if isinstance(error, RequestValidationError):
        details = error.errors()
        if details[0]["type"] == "json_invalid":
            return JsonText(error.body, "body", 1).syntax_error(details[0]["loc"][1], details[0]["ctx"]["error"])
        problems = [Problem("bad_value", each["msg"], field=field_name(tuple(each["loc"][1:]))) for each in details]
        return InputError(*problems)
    if isinstance(error, HTTPException):
        codes = {404: "not_found", 405: "method_not_allowed"}
        fix = ""
        if error.status_code in codes:
            fix = "/openapi.json lists the routes"
        return refusal(codes.get(error.status_code, "bad_request"), str(error.detail), fix)
    return refusal("internal_error", "this is a fault in Rulebound", "the service's log has the details")


def causes_of(error: RuleboundError) -> list[Cause]:
    problems = error.problems[:MAX_PROBLEMS]
    return [Cause(code=each.code, field=each.field, message=each.message, fix=each.fix) for each in problems]


def problem_response(error: Exception) -> Response:
    explained = explain(error)
    is_plain_http = isinstance(error, HTTPException) and explained is not error.__cause__
    if is_plain_http:
        status = getattr(error, "status_code", 0)
    else:
        status = status_of(explained)
    problems = explained.problems[:MAX_PROBLEMS]
    details = ProblemDetails(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        detail="; ".join(f"{problem.place}: {problem.message}".removeprefix(": ") for problem in problems),
        errors=causes_of(explained),
    )
    if isinstance(error, HTTPException):
        headers = error.headers
    else:
        headers = _HEADERS.get(status)
    return Response(details.model_dump_json(), status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For OpenAPI: these errors, and those that any route can give."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDetails"}}}
    every = sorted({401, 403, 429, 503, *statuses})
    return {str(status): {"description": HTTPStatus(status).phrase, "content": content} for status in every}
