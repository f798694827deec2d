"""One request to the workbench: who is reading, in which language, about which pack, and what their form holds."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Body, Depends, Request, Response
from fastapi.responses import HTMLResponse

from rulebound.service.api.auth import Caller, Owner, Staff
from rulebound.service.deployments import Deployment
from rulebound.service.service import Service
from rulebound.service.tokens import User
from rulebound.service.use_cases import review_queue
from rulebound.service.workbench.language import LANGUAGES, Words, catalogue, choose_language
from rulebound.service.workbench.rendering import templates

THEMES = ("system", "light", "dark")


def render(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    language = choose_language(request.cookies.get("rulebound_language"), request.headers.get("accept-language", ""))
    theme, done = request.cookies.get("rulebound_theme"), f"done.{request.query_params.get('done')}"
    user: User | None = request.scope["user"]
    shared = {
        "t": Words(language),
        "theme": theme if theme in THEMES else THEMES[0],
        "themes": THEMES,
        "user": user,
        "roles": user.roles if user else (),
        "done": done if done in catalogue(language) else None,
        "context": None,
        "sign_in": _sign_in_link(request),
    }
    page = templates.get_template(template)
    html = page.render(shared | values)
    if status == 200 and "workbench-keep" in request.headers:
        # The script keeps a result through a change of language, and running it again would queue it again.
        for other in set(LANGUAGES) - {language}:
            translated = page.render(shared | values | {"t": Words(other)})
            html += f'<template lang="{other}">{translated}</template>'
    return HTMLResponse(html.encode(errors="replace"), status)


def _sign_in_link(request: Request) -> str:
    """It leads back to this page."""
    back = request.query_params.get("back") or address_of(request)
    if not back.startswith("/workbench/"):
        return "/workbench/sign-in"
    return "/workbench/sign-in?" + urlencode({"back": back})


def address_of(request: Request) -> str:
    return f"{quote(request.scope['path'])}?{request.scope['query_string'].decode('latin-1')}".removesuffix("?")


def go_to(address: str) -> Response:
    """Tells the page's script where to go next. It would follow a redirect unseen."""
    return Response(status_code=204, headers={"Workbench-Location": address})


@dataclass(frozen=True)
class RequestContext:
    request: Request
    service: Service
    deployment: Deployment

    @property
    def user(self) -> User:
        """Only for a route that asks for a role."""
        user: User = self.request.scope["user"]
        return user

    @property
    def waiting(self) -> int:
        return sum(
            count for (pack, _), count in review_queue.open_counts(self.service).items() if pack == self.deployment.name
        )

    def url(self, page: str, /, **query: Any) -> str:
        asked = urlencode({name: value for name, value in query.items() if value})
        return f"/workbench/{self.deployment.name}/{page}?{asked}".removesuffix("?")

    def show(self, template: str, **values: Any) -> Response:
        return render(self.request, template, **{"context": self, "pack": self.deployment.runner.pack, **values})

    def go(self, page: str, /, **query: Any) -> Response:
        return go_to(self.url(page, **query))


def _context(request: Request, pack: str, _: Caller) -> RequestContext:
    service: Service = request.app.state.service
    # Kept for the error page, which then still has the pack's tabs.
    request.state.context = context = RequestContext(request, service, service.deployment(pack))
    return context


AnyContext = Annotated[RequestContext, Depends(_context)]


def _as_staff(context: AnyContext, _: Staff) -> RequestContext:
    return context


def _as_owner(context: AnyContext, _: Owner) -> RequestContext:
    return context


StaffContext = Annotated[RequestContext, Depends(_as_staff)]
OwnerContext = Annotated[RequestContext, Depends(_as_owner)]


@dataclass(frozen=True)
class Fields:
    """A form: each name with its values, in the page's order."""

    values: dict[str, list[str]]

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        texts = self.values.get(name, [])
        return [text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n") for text in texts]

    def lines(self, name: str) -> list[str]:
        return [line.strip() for line in self[name].split("\n") if line.strip()]

    def pairs(self, left: str, right: str) -> list[tuple[str, str]]:
        return list(zip(self.all(left), self.all(right), strict=False))


def _fields(values: Annotated[dict[str, list[str]], Body()]) -> Fields:
    return Fields(values)


Form = Annotated[Fields, Depends(_fields)]
