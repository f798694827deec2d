"""The one way to a tool. Its guarantees are not settings: no pack can switch them off."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.approvals import Approvals, agrees
from rulebound.core.pack.model import Pack, Tool

TOOL_UNAVAILABLE = "TOOL_UNAVAILABLE"


class ToolError(Exception):
    """Raised by a tool to fail with a code, such as `TOOL_TIMEOUT`. The code goes into the trace."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class ToolRefusedError(ToolError):
    """The broker did not let the call through."""


@dataclass(slots=True)
class ToolCall:
    tool: Tool
    arguments: dict[str, Any]
    idempotency_key: str | None = None
    approval_id: str | None = None


# Carries out a call, and gives its result with the ids of what it returned.
Perform = Callable[[ToolCall], tuple[Any, list[str]]]


def no_tools(call: ToolCall) -> tuple[Any, list[str]]:
    raise ToolError(TOOL_UNAVAILABLE)


class Broker:
    """Serves one run: admits or refuses each call, retries reads, and keeps the trace."""

    __slots__ = ("_approval", "_approvals", "_budget", "_limits", "_pack", "_written", "trace")

    def __init__(self, pack: Pack, approvals: Approvals | None) -> None:
        self._pack = pack
        self._approvals = approvals
        self._limits = pack.contract.limits
        self._budget = pack.toolset.budget
        if self._limits.max_calls is not None:
            self._budget = min(self._budget, self._limits.max_calls)
        self._approval: tuple[str, Mapping[str, Any]] | None = None
        self._written: tuple[str, ...] = ()
        self.trace: list[dict[str, Any]] = []

    def authorize(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        """Reserves an approval for this run's writes. It stays spent even if they fail: they may have happened."""
        if self._approval or self._approvals is None or self._approvals.reserve(approval_id, claim) is not True:
            return False
        self._approval = (approval_id, claim)
        return True

    def call(self, name: str, arguments: dict[str, Any], perform: Perform) -> Any:
        """The tool's result, or a `ToolError` once no retry is left."""
        tool = self._pack.toolset.tools.get(name)
        attempt = 0
        while True:
            attempt += 1
            entry = self._record(name, tool, arguments, attempt)
            if tool:
                refusal = self._refusal(tool, arguments)
            else:
                refusal = "TOOL_UNDECLARED"
            if refusal or tool is None:
                entry.update(status="refused", error=refusal)
                raise ToolRefusedError(refusal)
            self._budget -= 1
            try:
                result, entry["returned"] = perform(self._admit(tool, arguments, entry))
            except ToolError as error:
                entry.update(status="error", error=error.code)
                if tool.permission != "read" or attempt > tool.retries or error.code not in tool.retry_on:
                    raise
            else:
                return result

    def _record(self, name: str, tool: Tool | None, arguments: dict[str, Any], attempt: int) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "tool": name,
            "resource": tool and tool.resource,
            "permission": tool and tool.permission,
            "sideEffects": tool is not None and tool.side_effects,
            "arguments": arguments,
            "status": "ok",
            "error": None,
            "returned": [],
            "attempt": attempt,
            "approvalId": None,
            "idempotencyKey": None,
        }
        self.trace.append(entry)
        return entry

    def _refusal(self, tool: Tool, arguments: Mapping[str, Any]) -> str:
        if tool.permission != "read" and self._limits.reads_only:
            return "TOOL_NOT_PERMITTED"
        if tool.permission == "write" and not self._is_approved(tool, arguments):
            return "APPROVAL_REQUIRED"
        if self._budget <= 0:
            return "BUDGET_EXCEEDED"
        return ""

    def _is_approved(self, tool: Tool, arguments: Mapping[str, Any]) -> bool:
        """An approval covers each write tool once, and only on the subject, action and amount that it names."""
        if self._approval is None or tool.id in self._written:
            return False
        subject = self._pack.toolset.subject
        bound = ((name, value) for name, value in self._approval[1].items() if name in arguments or name in subject)
        return all(agrees(name, arguments.get(name), value) for name, value in bound)

    def _admit(self, tool: Tool, arguments: dict[str, Any], entry: dict[str, Any]) -> ToolCall:
        if tool.permission == "read":
            return ToolCall(tool, arguments)
        if tool.permission == "write" and self._approval:
            self._written += (tool.id,)
            entry["approvalId"] = self._approval[0]
        entry["idempotencyKey"] = digest_of([self._pack.name, tool.id, arguments, entry["approvalId"]])[-32:]
        return ToolCall(tool, arguments, entry["idempotencyKey"], entry["approvalId"])
