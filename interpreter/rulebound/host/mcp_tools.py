"""Offers plain functions as tools of the Model Context Protocol."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext

from rulebound.versions import ENGINE_VERSION

ListTools = Callable[[Any], list[types.Tool]]
"""Takes the HTTP request, which is None on stdio."""
CallTool = Callable[[Any, str, dict[str, Any]], Awaitable[types.CallToolResult]]
"""Takes the HTTP request, the tool's name and its arguments."""


def tool_server(list_tools: ListTools, call_tool: CallTool, instructions: str | None = None) -> Server[Any]:
    async def on_list_tools(context: ServerRequestContext[Any], _: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list_tools(context.request))

    async def on_call_tool(context: ServerRequestContext[Any], call: types.CallToolRequestParams) -> Any:
        return await call_tool(context.request, call.name, call.arguments or {})

    return Server(
        "rulebound",
        version=ENGINE_VERSION,
        instructions=instructions,
        on_list_tools=on_list_tools,
        on_call_tool=on_call_tool,
    )


def tool_result(data: Any) -> types.CallToolResult:
    """Models read the text. Programs read the structured copy, which the protocol allows only for an object."""
    result = types.CallToolResult(content=[_as_text(data)])
    if isinstance(data, dict):
        result.structured_content = data
    return result


def tool_failure(data: Any) -> types.CallToolResult:
    return types.CallToolResult(content=[_as_text(data)], is_error=True)


def _as_text(data: Any) -> types.TextContent:
    return types.TextContent(type="text", text=json.dumps(data, ensure_ascii=False))
