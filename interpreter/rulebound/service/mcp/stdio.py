"""Packs as tools for one client that started this process. There is no log and no queue."""

from collections.abc import Mapping
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from rulebound.diagnostics import RuleboundError, did_you_mean
from rulebound.host.agent import Runner
from rulebound.host.mcp_tools import tool_result, tool_server
from rulebound.service.mcp.pack_tools import INSTRUCTIONS, describe, refused, without_approval
from rulebound.service.refusals import refusal

_NO_QUEUE = (
    " Nothing is queued here: when a result hands off or asks for approval, tell the user that no one knows yet."
)


def local_server(runners: Mapping[str, Runner]) -> Server[Any]:
    def list_tools(request: None) -> list[types.Tool]:
        packs = [runner.pack for runner in runners.values()]
        return [describe(pack, is_read_only=pack.contract.limits.reads_only) for pack in packs]

    async def call_tool(request: None, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        if name not in runners:
            return refused(refusal("not_found", f"there is no tool `{name:.100}`", did_you_mean(name[:100], runners)))
        runner = runners[name]
        try:
            return tool_result(runner.execute(without_approval(runner.pack, arguments)).result)
        except RuleboundError as error:
            return refused(error)

    return tool_server(list_tools, call_tool, INSTRUCTIONS + _NO_QUEUE)


async def serve(runners: Mapping[str, Runner]) -> None:
    """Until the client closes stdin."""
    server = local_server(runners)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
