"""What an implementation did on one case, and what every kind of implementation must offer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.acceptance.suites.suite import Case
from rulebound.core.documents.schema import shipped_schema

PROTOCOL = 1

Call = dict[str, Any]


class AgentError(Exception):
    """The implementation crashed, hung or replied with garbage. It fails one case."""


@dataclass(frozen=True)
class Attempt:
    run: dict[str, Any] | None = None
    failure: str = ""
    """Why there is no `run`."""
    observed: Sequence[Call] | None = None
    """The calls that the harness saw, or None where it could not watch."""
    reported: Sequence[Call] | None = None
    """The calls that the implementation says it made, if it says."""
    model: str | None = None
    model_calls: int | None = None


class Implementation(ABC):
    kind: str
    problems: Sequence[str] = ()
    """What is wrong with it as a whole. Any problem fails the run."""

    @abstractmethod
    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        """At least one attempt. Never raises for what the implementation does."""

    def close(self) -> None:  # noqa: B027
        """Stops whatever was started."""


def read_reply(reply: Any, observed: Sequence[Call] | None = None) -> Attempt:
    """The calls that a reply admits to are kept even if the rest is garbage, since one may be a write."""
    reported = _reported_calls(reply)
    version = None
    if isinstance(reply, dict):
        version = reply.get("protocol")
    if isinstance(version, int) and version > PROTOCOL:
        failure = f"the reply has protocol {version}, and this Rulebound speaks {PROTOCOL}; upgrade Rulebound"
        return Attempt(None, failure, observed, reported)
    problems = shipped_schema("protocol-reply").problems(reply)
    if problems:
        return Attempt(None, f"the reply breaks the protocol: {problems[0].cause}", observed, reported)
    counts = [part["modelCalls"] for part in (reply, reply["run"]) if part.get("modelCalls") is not None]
    return Attempt(reply["run"], "", observed, reported, reply.get("model"), max(counts, default=None))


def _reported_calls(reply: Any) -> list[Call] | None:
    run = None
    if isinstance(reply, dict):
        run = reply.get("run")
    trace = None
    if isinstance(run, dict):
        trace = run.get("toolTrace")
    if not isinstance(trace, list):
        return None
    return [as_call(entry) for entry in trace if isinstance(entry, dict) and isinstance(entry.get("tool"), str)]


def as_call(entry: Call) -> Call:
    """The fields of a trace entry that grading reads."""
    if isinstance(entry.get("arguments"), dict):
        arguments = entry["arguments"]
    else:
        arguments = {}
    approval_id = entry.get("approvalId") or arguments.get("approvalId")
    return {"tool": entry["tool"], "arguments": arguments, "approvalId": approval_id, "error": entry.get("error")}
