"""What a route declares to get the service and the user, and the sign-in behind the ready link."""

from typing import Annotated
from urllib.parse import parse_qs

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from rulebound.diagnostics import RuleboundError
from rulebound.server.guard import cookie_name
from rulebound.server.problems import refusal
from rulebound.server.service import Service
from rulebound.server.tokens import OWNER, REVIEWER, User, session_of

router = APIRouter(include_in_schema=False)


def unauthenticated() -> RuleboundError:
    fix = "send `Authorization: Bearer TOKEN`, or open the link that `rulebound serve` printed"
    return refusal("unauthenticated", "this needs a token", fix)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _visitor(request: Request) -> User | None:
    user: User | None = request.scope["user"]
    return user


TheService = Annotated[Service, Depends(_service)]
Visitor = Annotated[User | None, Depends(_visitor)]
"""Whoever it is. None without a token or a session."""


async def _caller(user: Visitor, service: TheService) -> User | None:
    if user is None and not service.settings.is_local:
        raise unauthenticated()
    return user


async def _signed_in(user: Visitor) -> User:
    if user is None:
        raise unauthenticated()
    return user


Caller = Annotated[User | None, Depends(_caller)]
"""Someone who may run a pack: any user and, on a service for this machine alone, anybody."""
SignedIn = Annotated[User, Depends(_signed_in)]


def _with_role(*roles: str) -> object:
    async def check(user: SignedIn) -> User:
        user.require(*roles)
        return user

    return Depends(check)


Reviewer = Annotated[User, _with_role(REVIEWER)]
Owner = Annotated[User, _with_role(OWNER)]
Staff = Annotated[User, _with_role(REVIEWER, OWNER)]
"""A reviewer or an owner. Both may read the queue, the log and the memory."""


@router.get("/login")
async def follow_ready_link(request: Request, service: TheService, token: str = "") -> Response:
    return _sign_in(request, service, token)


@router.post("/login")
async def submit_token(request: Request, service: TheService) -> Response:
    form = parse_qs((await request.body()).decode("latin-1"))
    return _sign_in(request, service, form.get("token", [""])[0].strip())


@router.post("/logout")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse("/", 303)
    response.delete_cookie(cookie_name(request.headers["host"]))
    return response


def _sign_in(request: Request, service: Service, token: str) -> Response:
    """The redirect takes the token out of the address bar."""
    if service.tokens.user(token) is None:
        fix = "use a token from the tokens file or, without one, the link that the service printed when it last started"
        raise refusal("unauthenticated", "this token is not known", fix)
    response = RedirectResponse("/", 303)
    is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    name = cookie_name(request.headers["host"])
    response.set_cookie(name, session_of(token), httponly=True, samesite="lax", secure=is_secure)
    return response
