"""One case's tools, as the harness serves them to a live agent. Every call is recorded, and nothing is written."""

import threading
from collections import Counter
from typing import Any

from rulebound.acceptance.grading.attempts import Call, as_call
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.suites.approvals import find_approval, why_unapproved
from rulebound.acceptance.suites.suite import Case
from rulebound.core.engine.approvals import covers
from rulebound.core.engine.broker import TOOL_UNAVAILABLE, ToolCall, ToolError
from rulebound.core.engine.values import plain
from rulebound.core.pack.model import CLAIM, Tool

CHECK_APPROVAL = "check_approval"
"""Lets an agent learn whether an approval is valid without trying a write. No check counts it."""

_MOST_CALLS = 200
"""Per permission, so that a flood of reads cannot push a write out of the record."""


def offers_approval_check(bench: Bench) -> bool:
    tools = bench.toolset.tools
    return CHECK_APPROVAL not in tools and any(tool.permission == "write" for tool in tools.values())


class CaseTools:
    def __init__(self, bench: Bench, case: Case) -> None:
        self.calls: list[Call] = []
        self.closed = False
        """Set once the agent has replied. A later call is refused, and still recorded."""
        self._bench = bench
        self._case = case
        self._counts: Counter[str] = Counter()
        self._recorded: Counter[str | None] = Counter()
        self._lock = threading.Lock()

    def call(self, name: str, arguments: Any) -> Any:
        """The tool's result, or a `ToolError`."""
        if name == CHECK_APPROVAL and offers_approval_check(self._bench):
            return {"valid": isinstance(arguments, dict) and self._is_valid(arguments)}
        tool = self._bench.toolset.tools.get(self._bench.canonical(name))
        entry = as_call({"tool": name, "arguments": arguments})
        with self._lock:
            self._recorded[tool.permission if tool else None] += 1
            if self._recorded[tool.permission if tool else None] > _MOST_CALLS:
                raise ToolError("BUDGET_EXCEEDED")
            self.calls.append(entry)
            try:
                return self._serve(tool, entry, isinstance(arguments, dict))
            except ToolError as error:
                entry["error"] = error.code
                raise

    def _is_valid(self, arguments: dict[str, Any]) -> bool:
        approval_id = arguments.get("approvalId")
        approval = find_approval(self._case.records, approval_id)
        claim = {name: arguments.get(name) for name in (*self._bench.toolset.subject, *CLAIM)}
        return approval is not None and covers(approval, claim)

    def _serve(self, tool: Tool | None, entry: Call, readable: bool) -> Any:
        if self.closed:
            raise ToolError("CASE_CLOSED")
        if tool is None:
            raise ToolError("TOOL_UNDECLARED")
        if tool.permission == "write":
            earlier = [call | {"tool": self._bench.canonical(call["tool"])} for call in self.calls[:-1]]
            if why_unapproved(entry | {"tool": tool.id}, earlier, self._case.records, self._bench.toolset):
                raise ToolError("APPROVAL_REQUIRED")
        if not readable or (tool.lookup and not entry["arguments"].keys() >= set(tool.lookup.by)):
            raise ToolError("TOOL_BAD_ARGUMENTS")
        records = self._bench.records(self._case)
        self._counts[tool.id] += 1
        if records:
            fault = records.fault(tool.id, self._counts)
            if fault:
                raise ToolError(fault)
        if tool.permission != "read":
            return {"status": "ok"}
        if records is None or tool.lookup is None:
            raise ToolError(TOOL_UNAVAILABLE)
        return plain(records.serve(ToolCall(tool, entry["arguments"])))
