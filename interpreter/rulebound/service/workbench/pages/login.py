"""The way in, signing in and out, and what a person sees when something is refused."""

import re
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from rulebound.files.limits import MAX_PROBLEMS
from rulebound.knowledge.model import is_knowledge
from rulebound.service.api.auth import Caller, TheService
from rulebound.service.api.guard import cookie_name
from rulebound.service.api.problems import explain, status_of
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store.sessions import end_session, start_session
from rulebound.service.tokens import token_digest
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, address_of, go_to, render

router = APIRouter()

_EXPLAINED = (400, 401, 403, 404, 409, 422)
_BACK_SECONDS = 900


@router.get("/")
def home(service: TheService, _: Caller) -> Response:
    """A pack that takes a plain question is the gentler start."""
    first = min(service.deployments.values(), key=lambda deployment: not is_knowledge(deployment.runner.pack))
    return RedirectResponse(f"/workbench/{first.name}/ask")


@router.get("/login")
def follow_ready_link(request: Request, service: TheService, token: str = "") -> Response:
    """The redirect takes the token out of the address bar."""
    if service.tokens.user(token) is None:
        fix = "use a token from the tokens file or, without one, the link that the service printed when it last started"
        raise refusal("unauthenticated", "this token is not known", fix)
    back = unquote(request.cookies.get(_back_cookie(request), ""))
    return _signed_in(RedirectResponse(_own_address(back), 303), request, service, token)


@router.get("/workbench/sign-in")
def sign_in_page(request: Request, back: str = "") -> Response:
    return _sign_in_page(request, back, 200)


@router.post("/workbench/sign-in")
def sign_in(request: Request, service: TheService, form: Form) -> Response:
    token = _token_in(form["token"])
    if service.tokens.user(token) is None:
        raise RefusedError("sign_in.unknown", 401)
    return _signed_in(go_to(_own_address(form["back"])), request, service, token)


@router.post("/workbench/sign-out")
def sign_out(request: Request, service: TheService) -> Response:
    _end_session(request, service)
    response = go_to("/")
    response.delete_cookie(_session_cookie(request))
    return response


def _token_in(pasted: str) -> str:
    """People paste the token, the ready link, or the whole line that it was printed on."""
    in_link = re.search(r"[?&]token=([^\s&#]+)", pasted)
    if in_link:
        return unquote(in_link[1])
    return pasted.strip()


def _own_address(back: str) -> str:
    is_ours = back.startswith("/workbench/") and back.isascii() and back.isprintable()
    if is_ours and not back.startswith("/workbench/sign-in"):
        return back
    return "/"


def _sign_in_page(request: Request, back: str, status: int) -> Response:
    """The cookie brings someone who opens the ready link instead to the same place."""
    response = render(request, "sign-in.html", status, back=back, expired=request.url.path == "/login")
    if _own_address(back) != "/":
        response.set_cookie(_back_cookie(request), quote(back, safe=""), max_age=_BACK_SECONDS, httponly=True)
    return response


def _signed_in(response: Response, request: Request, service: Service, token: str) -> Response:
    _end_session(request, service)
    secret = start_session(service.database, token_digest(token))
    is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(_session_cookie(request), secret, httponly=True, samesite="lax", secure=is_secure)
    if _back_cookie(request) in request.cookies:
        response.delete_cookie(_back_cookie(request))
    return response


def _end_session(request: Request, service: Service) -> None:
    secret = request.cookies.get(_session_cookie(request))
    if secret:
        end_session(service.database, secret)


def _session_cookie(request: Request) -> str:
    return cookie_name(request.headers["host"])


def _back_cookie(request: Request) -> str:
    return _session_cookie(request) + "-back"


def refusal_page(request: Request, error: Exception) -> Response:
    """A whole page for a link that was followed, and a fragment for a form that was sent."""
    if isinstance(error, RefusedError):
        status, key, values, problems = error.status, error.key, error.values, []
    else:
        explained = explain(error)
        status = error.status_code if isinstance(error, HTTPException) else status_of(explained)
        key, values = f"status.{status if status in _EXPLAINED else 'other'}", {}
        is_bare = status == 401 or isinstance(error, HTTPException | RequestValidationError)
        problems = [] if is_bare else list(explained.problems[:MAX_PROBLEMS])
    is_page = request.method == "GET"
    if is_page and status == 401:
        return _sign_in_page(request, address_of(request), status)
    # Without the database, the tabs' counts cannot be read either.
    context = getattr(request.state, "context", None) if status < 500 else None
    template = "error.html" if is_page else "refusal.html"
    return render(request, template, status, context=context, key=key, values=values, problems=problems)
