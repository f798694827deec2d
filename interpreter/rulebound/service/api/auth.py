"""What a route declares to get the service and the user."""

from typing import Annotated

from fastapi import Depends, Request

from rulebound.diagnostics import RuleboundError
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.tokens import OWNER, REVIEWER, User


def unauthenticated() -> RuleboundError:
    fix = "send `Authorization: Bearer TOKEN`, or open the link that `rulebound serve` printed"
    return refusal("unauthenticated", "this needs a token", fix)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _optional_user(request: Request) -> User | None:
    user: User | None = request.scope["user"]
    return user


TheService = Annotated[Service, Depends(_service)]
OptionalUser = Annotated[User | None, Depends(_optional_user)]
"""Whoever it is. None without a token or a session."""


def require_caller(user: User | None, service: Service) -> None:
    if user is None and not service.settings.is_local:
        raise unauthenticated()


async def _caller(user: OptionalUser, service: TheService) -> User | None:
    require_caller(user, service)
    return user


async def _signed_in(user: OptionalUser) -> User:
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
