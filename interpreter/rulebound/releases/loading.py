"""`rulebound.load`."""

from collections.abc import Mapping

from rulebound.engine.approvals import Approvals
from rulebound.host.agent import Agent, RecordsSource, Runner
from rulebound.host.tools import DEFAULT_TIMEOUT, HostTool
from rulebound.releases.opening import PackReference, locate


def load(
    pack: PackReference,
    *,
    records: RecordsSource | None = None,
    tools: Mapping[str, HostTool] | None = None,
    approvals: Approvals | None = None,
    tool_timeout: float = DEFAULT_TIMEOUT,
) -> Agent:
    """Loads a shipped pack by name, a pack's folder, a release file, or the active release of a release folder.

    `records` is a JSON or YAML file, or its contents. `tools` binds tools, by name, to callables or to HTTP endpoints,
    each allowed `tool_timeout` seconds; the rest use the records. `approvals` replaces the records' approvals.

    Raises `PackError` with every error in the pack, `InputError` for bad records, and `UsageError` for a wrong call.
    """
    runner = Runner(locate(pack).load(), records=records, tools=tools, approvals=approvals, tool_timeout=tool_timeout)
    return Agent(runner)
