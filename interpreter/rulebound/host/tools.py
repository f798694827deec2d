"""Binds each tool to the host's callable or HTTP endpoint, or else to the records."""

import copy
import logging
import threading
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.broker import TOOL_UNAVAILABLE, Perform, ToolCall, ToolError
from rulebound.core.pack.model import TOOL_TIMEOUT, Pack, Tool, Toolset
from rulebound.diagnostics import Problem, UsageError, did_you_mean
from rulebound.host.records import Found, Records
from rulebound.host.tool_errors import BAD_REPLY, FAILED

DEFAULT_TIMEOUT = 10.0


@dataclass(frozen=True)
class TimedTool:
    call: Callable[[dict[str, Any]], Any]
    timeout: float


HostTool = Callable[[dict[str, Any]], Any] | str | TimedTool

_log = logging.getLogger("rulebound")


class Toolbox:
    def __init__(self, pack: Pack, records: Records | None, tools: Mapping[str, HostTool], timeout: float) -> None:
        if not timeout > 0:
            raise UsageError(Problem("bad_call", "the tool timeout must be above 0 seconds"))
        self._records = records
        self._bound = {name: _bind(pack, name, target, timeout) for name, target in tools.items()}

    def for_run(self) -> Perform:
        """Injected faults count the calls of one run, so each run gets its own counter."""
        return partial(self._perform, defaultdict(int))

    def _perform(self, calls: dict[str, int], call: ToolCall) -> tuple[Any, list[str]]:
        tool = call.tool
        calls[tool.id] += 1
        if self._records:
            fault = self._records.fault(tool.id, calls)
            if fault:
                raise ToolError(fault)
        if tool.id in self._bound:
            result = _checked(tool, _within(tool.id, self._bound[tool.id], _message(call)))
            if tool.appends and self._records:
                # Reads may still come from the records, and must see this write.
                with suppress(ToolError):
                    self._records.append(tool.resource, call.arguments)
        elif self._records and (tool.lookup or tool.permission != "read"):
            result = self._records.serve(call)
        else:
            raise ToolError(TOOL_UNAVAILABLE)
        if tool.lookup is None:
            return result, []
        if isinstance(result, Found):
            return result, list(result.ids)
        return result, Found(result if isinstance(result, list) else [result], tool.lookup.id_field).ids


class HostApprovals:
    """The host's approval store. When it fails, nothing is written and the run goes to a person."""

    def __init__(self, store: Approvals, toolset: Toolset) -> None:
        self._store = store
        self._toolset = toolset

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        try:
            return self._store.reserve(approval_id, self._toolset.without_covered(claim))
        except Exception as error:
            _log.warning("the approval store failed: %r", error)
            raise ToolError("APPROVALS_UNAVAILABLE") from error


def require_tool(pack: Pack, name: str) -> Tool:
    if name not in pack.toolset.tools:
        fix = did_you_mean(name, pack.toolset.tools)
        raise UsageError(Problem("unknown_id", f"the pack `{pack.name}` has no tool `{name}`", fix))
    return pack.toolset.tools[name]


def _bind(pack: Pack, name: str, target: HostTool, timeout: float) -> TimedTool:
    require_tool(pack, name)
    if isinstance(target, TimedTool):
        return target
    if callable(target):
        return TimedTool(target, timeout)
    # Imported late, since httpx is slow to load and most programs bind no URL.
    from rulebound.host.endpoints import Endpoint, http_url

    url = None
    if isinstance(target, str):
        url = http_url(target)
    if url is None:
        raise UsageError(Problem("bad_call", f"the tool `{name}` must be a callable or an http(s) URL"))
    return TimedTool(Endpoint(url, timeout), timeout)


def _message(call: ToolCall) -> dict[str, Any]:
    extra = {"idempotencyKey": call.idempotency_key, "approvalId": call.approval_id}
    return copy.deepcopy(call.arguments) | {name: value for name, value in extra.items() if value}


def _within(name: str, tool: TimedTool, arguments: dict[str, Any]) -> Any:
    """Runs the tool on a daemon thread, since a call that hangs can be abandoned but not stopped."""
    future: Future[Any] = Future()

    def work() -> None:
        try:
            result = tool.call(arguments)
            future.set_result(_awaited(result) if isinstance(result, Awaitable) else result)
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return future.result(tool.timeout)
    except ToolError:
        raise
    except TimeoutError:
        raise ToolError(TOOL_TIMEOUT) from None
    except Exception as error:
        _log.warning("the tool %s failed: %r", name, error)
        raise ToolError(FAILED) from error


def _awaited(pending: Awaitable[Any]) -> Any:
    import asyncio

    async def wait() -> Any:
        return await pending

    return asyncio.run(wait())


def _checked(tool: Tool, reply: Any) -> Any:
    """A host's reply is read as strictly as a records file is."""
    if reply is None and tool.lookup and tool.lookup.not_found:
        raise ToolError(tool.lookup.not_found)
    if tool.returns is None:
        return reply
    tidied, problems = tool.returns.read(reply)
    if problems:
        _log.warning("the reply of the tool %s does not fit the pack's records: %s", tool.id, problems[0])
        raise ToolError(BAD_REPLY)
    return tidied
