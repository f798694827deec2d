"""A tool that is an HTTP endpoint: its arguments are POSTed as JSON, and the reply's body is its result."""

import time
from collections.abc import Mapping
from typing import Any

import httpx

from rulebound.core.engine.broker import ToolError
from rulebound.core.pack.model import TOOL_TIMEOUT
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.json_text import parse_json
from rulebound.host.addresses import is_loopback
from rulebound.host.tool_errors import BAD_REPLY, FAILED, NotCarriedOutError

_MAX_REPLY_BYTES = 32 * 1024 * 1024


class Endpoint:
    def __init__(self, url: httpx.URL, timeout: float, headers: Mapping[str, str] | None = None) -> None:
        self._url = url
        self._timeout = timeout
        try:
            self._client = httpx.Client(timeout=timeout, headers=headers, transport=_direct_if_loopback(url))
        except (ValueError, httpx.InvalidURL):
            raise unusable_proxy() from None

    def __call__(self, arguments: dict[str, Any]) -> Any:
        try:
            return self._post(arguments)
        except httpx.ConnectError:
            raise NotCarriedOutError(FAILED) from None
        except (httpx.ConnectTimeout, httpx.PoolTimeout):
            raise NotCarriedOutError(TOOL_TIMEOUT) from None
        except httpx.TimeoutException:
            raise ToolError(TOOL_TIMEOUT) from None

    def _post(self, arguments: dict[str, Any]) -> Any:
        headers = {}
        if "idempotencyKey" in arguments:
            headers["Idempotency-Key"] = arguments["idempotencyKey"]
        deadline = time.monotonic() + self._timeout
        body = bytearray()
        with self._client.stream("POST", self._url, json=arguments, headers=headers) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > _MAX_REPLY_BYTES:
                    raise ToolError(BAD_REPLY)
                if time.monotonic() > deadline:
                    raise ToolError(TOOL_TIMEOUT)
        if response.is_success:
            return _parse(body)
        # A server's error, or a gateway's, does not say how far the call got.
        if response.is_client_error and response.status_code != httpx.codes.REQUEST_TIMEOUT:
            raise NotCarriedOutError(_error_code(body))
        raise ToolError(_error_code(body))


def http_url(text: str) -> httpx.URL | None:
    """None unless it is an http or https URL with a host."""
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return None
    if url.scheme not in ("http", "https") or not url.host:
        return None
    return url


def unusable_proxy() -> UsageError:
    """It does not quote the variable, which may hold a password."""
    message = "HTTP_PROXY, HTTPS_PROXY, ALL_PROXY or NO_PROXY has a value that cannot be used"
    return UsageError(Problem("bad_call", message, "name an http, https or socks5 proxy, or unset the variable"))


def _direct_if_loopback(url: httpx.URL) -> httpx.HTTPTransport | None:
    """A proxy's loopback is not ours. With a transport of its own, a client reads no proxy variable."""
    if is_loopback(url.host):
        return httpx.HTTPTransport()
    return None


def _parse(body: bytearray) -> Any:
    if not body.strip():
        return None
    try:
        return parse_json(body.decode("utf-8-sig"), "reply")
    except (UnicodeError, InputError):
        raise ToolError(BAD_REPLY) from None


def _error_code(body: bytearray) -> str:
    try:
        reply = _parse(body)
    except ToolError:
        return FAILED
    if isinstance(reply, dict) and isinstance(reply.get("error"), str) and reply["error"].isidentifier():
        return str(reply["error"])
    return FAILED
