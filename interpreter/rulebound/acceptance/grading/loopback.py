"""Serves cases' tools on this machine, as plain HTTP and over MCP. Each attempt has secret addresses of its own."""

import json
import secrets
import socket
import threading
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import uvicorn
from mcp import types
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rulebound.acceptance.grading.tools import CaseTools
from rulebound.core.engine.broker import ToolError
from rulebound.diagnostics import InputError
from rulebound.files.json_text import parse_json
from rulebound.files.limits import MEGABYTE
from rulebound.host.mcp_tools import tool_failure, tool_result, tool_server

_MOST_BYTES = 4 * MEGABYTE
_UNKNOWN_CASE = {"error": "UNKNOWN_CASE"}


class Loopback:
    def __init__(self, described: Sequence[dict[str, Any]] = ()) -> None:
        """`described` is the `tools` of a request."""
        self._described = described
        self._by_secret: dict[str, CaseTools] = {}
        # Listening already, so a call that comes before the server has started waits for it.
        listener = socket.create_server(("127.0.0.1", 0))
        self._address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        # No log: a path holds its secret, and an agent that hangs up has failed its case, which says enough.
        config = uvicorn.Config(self._app(), log_config=None, log_level="critical", timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def publish(self, tools: CaseTools) -> dict[str, str]:
        """The fields `toolsUrl` and `mcpUrl` of a request."""
        secret = secrets.token_urlsafe(24)
        self._by_secret[secret] = tools
        return {"toolsUrl": f"{self._address}/{secret}", "mcpUrl": f"{self._address}/mcp/{secret}"}

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()

    def _app(self) -> Starlette:
        server = tool_server(self._list_over_mcp, self._call_over_mcp)
        sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        routes = [
            Route("/mcp/{secret}", StreamableHTTPASGIApp(sessions)),
            Route("/{secret}/{name:path}", self._call_over_http, methods=["POST"]),
        ]
        return Starlette(routes=routes, lifespan=lambda app: sessions.run())

    async def _call_over_http(self, request: Request) -> Response:
        tools = self._by_secret.get(request.path_params["secret"])
        if tools is None:
            return _reply(HTTPStatus.NOT_FOUND, _UNKNOWN_CASE)
        arguments = await _arguments(request)
        try:
            return _reply(HTTPStatus.OK, tools.call(request.path_params["name"].strip("/"), arguments))
        except ToolError as error:
            # Not a 5xx, which many clients would retry by themselves.
            return _reply(HTTPStatus.UNPROCESSABLE_ENTITY, {"error": error.code})

    def _list_over_mcp(self, request: Request) -> list[types.Tool]:
        if request.path_params["secret"] not in self._by_secret:
            return []
        return [
            types.Tool(
                name=tool["name"],
                description=tool["description"],
                input_schema=tool["parameters"],
                annotations=types.ToolAnnotations(read_only_hint=tool["permission"] == "read"),
            )
            for tool in self._described
        ]

    async def _call_over_mcp(self, request: Request, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        tools = self._by_secret.get(request.path_params["secret"])
        if tools is None:
            return tool_failure(_UNKNOWN_CASE)
        try:
            return tool_result(tools.call(name, arguments))
        except ToolError as error:
            return tool_failure({"error": error.code})


async def _arguments(request: Request) -> Any:
    """None when they cannot be read. The call is recorded all the same."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _MOST_BYTES:
            return None
    try:
        return parse_json(body.decode() or "{}", "arguments")
    except (ValueError, InputError):
        return None


def _reply(status: HTTPStatus, body: Any) -> Response:
    return Response(json.dumps(body), status, media_type="application/json")
