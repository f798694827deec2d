"""/mcp: the served packs as tools, with the tokens, the log and the queue of the run route."""

import json
from contextlib import AbstractAsyncContextManager
from typing import Any

from mcp import types
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from rulebound.diagnostics import RuleboundError
from rulebound.host.mcp_tools import tool_result, tool_server
from rulebound.service.api.auth import require_caller
from rulebound.service.api.problems import explain
from rulebound.service.api.routes.runs import sender_of
from rulebound.service.mcp.pack_tools import INSTRUCTIONS, describe, refused, without_approval
from rulebound.service.service import Service
from rulebound.service.settings import MAX_BODY_BYTES
from rulebound.service.use_cases import running


class McpRoute:
    """It keeps no session, so any replica can take any request."""

    def __init__(self, service: Service) -> None:
        self._service = service
        server = tool_server(self._list_tools, self._call_tool, INSTRUCTIONS)
        self._transport = StreamableHTTPSessionManager(
            server, json_response=True, stateless=True, max_request_body_size=MAX_BODY_BYTES
        )

    def running(self) -> AbstractAsyncContextManager[None]:
        """For the application's lifespan."""
        return self._transport.run()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        require_caller(scope["user"], self._service)
        await self._transport.handle_request(scope, receive, send)

    def _list_tools(self, request: Request) -> list[types.Tool]:
        # Any run may add to the queue.
        return [describe(each.runner.pack, is_read_only=False) for each in self._service.deployments.values()]

    async def _call_tool(self, request: Request, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        try:
            given = without_approval(self._service.runner(name).pack, arguments)
            reply = await running.reply(self._service, name, given, sender_of(request))
        except RuleboundError as error:
            return refused(explain(error))
        result = tool_result(json.loads(reply.body))
        result.meta = {"rulebound/run": reply.run_id, "rulebound/reviews": list(reply.queued)}
        return result
