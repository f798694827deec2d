"""What every request passes first: the checks of host, origin, token, rate and size."""

import ipaddress
import time
from collections.abc import Sequence
from functools import lru_cache

from anyio import to_thread
from starlette.requests import Request, cookie_parser
from starlette.types import Message, Receive, Scope

from rulebound.diagnostics import RuleboundError
from rulebound.host.addresses import is_loopback
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.settings import MAX_BODY_BYTES, MAX_FORM_BYTES
from rulebound.service.store.database import DatabaseError
from rulebound.service.store.sessions import token_of_session
from rulebound.service.tokens import User

Headers = dict[bytes, bytes]

RUNS = "/api/labs/"

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
RESULT_HEADERS = {b"x-content-type-options": b"nosniff"}
PAGE_HEADERS = RESULT_HEADERS | {
    b"content-security-policy": CONTENT_SECURITY_POLICY.encode(),
    # With `no-referrer`, a browser would send `Origin: null` with the workbench's own forms.
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}

_SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_MOST_CALLERS = 10_000


class RateLimit:
    """A token bucket for each caller, which holds two seconds' worth. Only the event loop uses it."""

    def __init__(self, per_second: int) -> None:
        self._rate = per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, caller: str, now: float) -> bool:
        if not self._rate:
            return True
        full = 2.0 * self._rate
        left, since = self._buckets.pop(caller, (full, now))
        left = min(full, left + (now - since) * self._rate)
        if len(self._buckets) >= _MOST_CALLERS:
            del self._buckets[next(iter(self._buckets))]
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        return left >= 1


class Guard:
    def __init__(self, service: Service, origins: Sequence[str]) -> None:
        settings = service.settings
        self._origins = origins
        self._settings = settings
        self._tokens = service.tokens
        self._database = service.database
        self._rate = RateLimit(settings.rate_limit)
        self._names = {_host_name(name) for name in settings.allowed_hosts} | {settings.host.lower()}
        self._is_ours = lru_cache(maxsize=64)(self._knows_host)

    async def admit(self, scope: Scope, headers: Headers) -> User | None:
        """The user who sent the request, if any. Raises the refusal of a request that may go no further."""
        host = headers.get(b"host", b"")
        if not self._is_ours(host):
            fix = "if this is the service's name, start it with `--allow-host NAME` and `--tokens FILE`"
            raise refusal("foreign_host", "the service does not answer to this Host", fix)
        if scope["method"] not in _SAFE_METHODS and _is_cross_site(headers, host):
            self._require_named_origin(scope, headers)
            # Such a page brings its own token, and never acts as whoever is signed in to the workbench.
            headers = {name: value for name, value in headers.items() if name != b"cookie"}
        user = await self._user(scope, headers)
        if user:
            caller = f"token {user.name}"
        else:
            caller = (scope.get("client") or ("",))[0]
        if not self._rate.allows(caller, time.monotonic()):
            message = f"this is more than the limit of {self._settings.rate_limit:,} requests a second"
            raise refusal("rate_limited", message, "slow down, or raise `--rate-limit`")
        if user is None and b"authorization" in headers:
            raise refusal("unauthenticated", "this token is not known", "send `Authorization: Bearer TOKEN`")
        return user

    def _require_named_origin(self, scope: Scope, headers: Headers) -> None:
        if not scope["path"].startswith(RUNS):
            raise refusal("cross_site", "a page of another site may not send this", "call the API from a server")
        if headers.get(b"origin", b"").decode("latin-1") not in self._origins:
            fix = "call the API from a server, or start the service with `--allow-origin` and the page's origin"
            raise refusal("cross_site", "a page of another site may not send this", fix)

    async def _user(self, scope: Scope, headers: Headers) -> User | None:
        authorization = headers.get(b"authorization")
        if authorization is not None:
            scheme, _, token = authorization.decode("latin-1").partition(" ")
            if scheme.lower() == "bearer":
                return self._tokens.user(token.strip())
            return None
        if b"cookie" not in headers or scope["path"].startswith("/static/"):
            return None
        name = cookie_name(headers.get(b"host", b"").decode("latin-1"))
        secret = cookie_parser(headers[b"cookie"].decode("latin-1")).get(name)
        if not secret:
            return None
        try:
            digest = await to_thread.run_sync(token_of_session, self._database, secret)
        except DatabaseError:
            # Nobody can tell whether the session has ended. What a guest may do still works.
            return None
        return self._tokens.user_of_digest(digest or "")

    def _knows_host(self, host: bytes) -> bool:
        """A page of another site can reach the service only under a name of its own, never under an address."""
        name = _host_name(host.decode("latin-1"))
        if name in self._names or is_loopback(name):
            return True
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return False
        return not is_loopback(self._settings.host)


def cookie_name(host: str) -> str:
    """Browsers share cookies between ports, and two services on one machine must not sign each other's user out."""
    port = host.rpartition(":")[2]
    if port.isascii() and port.isdigit():
        return f"rulebound-{port}"
    return "rulebound"


def with_safety_headers(own: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    """A response's own headers win. A run's result answers a program's POST, and is never shown as a page."""
    named = dict(own)
    if b"rulebound-run" in named:
        safety = RESULT_HEADERS
    else:
        safety = PAGE_HEADERS
    return [*own, *((name, value) for name, value in safety.items() if name not in named)]


async def require_json(request: Request) -> None:
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind != "application/json" or request.headers.get("content-encoding", "identity") != "identity":
        message = "only JSON is accepted: no upload, image, audio, video, form or compressed body"
        raise refusal("unsupported_media_type", message, "send the header `Content-Type: application/json`")


def limited(scope: Scope, headers: Headers, receive: Receive, user: User | None) -> Receive:
    """Refuses a body that is too large: unread if it says so, or else as soon as it has proved it."""
    if user and user.roles and not scope["path"].startswith("/api/"):
        limit = MAX_FORM_BYTES
    else:
        limit = MAX_BODY_BYTES
    is_announced = int(headers.get(b"content-length") or 0) > limit
    # A run is refused only when it reads, so that someone who sends a photo hears that only JSON is accepted.
    if is_announced and not scope["path"].startswith(RUNS):
        raise _too_large(limit)
    left = limit

    async def counting() -> Message:
        nonlocal left
        if is_announced:
            raise _too_large(limit)
        message = await receive()
        left -= len(message.get("body", b""))
        if left < 0:
            raise _too_large(limit)
        return message

    return counting


def _too_large(limit: int) -> RuleboundError:
    return refusal("request_too_large", f"the request is larger than the limit of {limit:,} bytes", "send less at once")


def _host_name(host: str) -> str:
    return (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]).lower()


def _is_cross_site(headers: Headers, host: bytes) -> bool:
    """Programs send neither header. Browsers send the first, or if they are old or on plain HTTP, the second."""
    site = headers.get(b"sec-fetch-site")
    if site:
        return site not in (b"same-origin", b"none")
    origin = headers.get(b"origin")
    return origin is not None and origin.partition(b"://")[2].lower() != host.lower()
