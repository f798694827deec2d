"""The way in, signing in and out, and what a person sees when something is refused."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from rulebound.files.limits import MAX_PROBLEMS
from rulebound.knowledge.model import is_knowledge
from rulebound.service.api.auth import Caller, TheService
from rulebound.service.api.guard import cookie_name
from rulebound.service.api.problems import explain, status_of
from rulebound.service.refusals import refusal
from rulebound.service.tokens import session_of
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, go_to, render

router = APIRouter()

_EXPLAINED = (400, 401, 403, 404, 409, 422)


@router.get("/")
def home(service: TheService, _: Caller) -> Response:
    """A pack that takes a plain question is the gentler start."""
    first = min(service.deployments.values(), key=lambda deployment: not is_knowledge(deployment.runner.pack))
    return RedirectResponse(f"/workbench/{first.name}/ask")


@router.get("/login")
async def follow_ready_link(request: Request, service: TheService, token: str = "") -> Response:
    """The redirect takes the token out of the address bar."""
    if service.tokens.user(token) is None:
        fix = "use a token from the tokens file or, without one, the link that the service printed when it last started"
        raise refusal("unauthenticated", "this token is not known", fix)
    return _signed_in(RedirectResponse("/", 303), request, token)


@router.get("/workbench/sign-in")
def sign_in_page(request: Request) -> Response:
    return render(request, "sign-in.html", back="/", expired=False)


@router.post("/workbench/sign-in")
async def sign_in(request: Request, service: TheService, form: Form) -> Response:
    token, back = form["token"].strip(), form["back"]
    if service.tokens.user(token) is None:
        raise RefusedError("sign_in.unknown", 401)
    is_ours = back.startswith("/workbench/") and back.isascii() and back.isprintable()
    return _signed_in(go_to(back if is_ours else "/"), request, token)


@router.post("/workbench/sign-out")
async def sign_out(request: Request) -> Response:
    response = go_to("/")
    response.delete_cookie(cookie_name(request.headers["host"]))
    return response


def _signed_in(response: Response, request: Request, token: str) -> Response:
    is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    name = cookie_name(request.headers["host"])
    response.set_cookie(name, session_of(token), httponly=True, samesite="lax", secure=is_secure)
    return response


def refusal_page(request: Request, error: Exception) -> Response:
    """A whole page for a link that was followed, and a fragment for a form that was sent."""
    if isinstance(error, RefusedError):
        status, key, values, problems = error.status, error.key, error.values, []
    else:
        explained = explain(error)
        status = error.status_code if isinstance(error, HTTPException) else status_of(explained)
        key, values = f"status.{status if status in _EXPLAINED else 'other'}", {}
        is_bare = status == 401 or isinstance(error, HTTPException)
        problems = [] if is_bare else list(explained.problems[:MAX_PROBLEMS])
    is_page, path = request.method == "GET", request.url.path
    if is_page and status == 401:
        return render(request, "sign-in.html", status, back=path, expired=path == "/login")
    # Without the database, the tabs' counts cannot be read either.
    context = getattr(request.state, "context", None) if status < 500 else None
    template = "error.html" if is_page else "refusal.html"
    return render(request, template, status, context=context, key=key, values=values, problems=problems)
