"""`rulebound.load`."""

import logging
from collections.abc import Iterable, Mapping

from rulebound.core.engine.approvals import Approvals
from rulebound.diagnostics import Problem, UsageError
from rulebound.host.agent import Agent, RecordsSource, Runner
from rulebound.host.tools import DEFAULT_TIMEOUT, HostApprovals, HostTool
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.opening import PackReference, locate
from rulebound.releases.trust import Key, listed_keys


def load(
    pack: PackReference,
    *,
    records: RecordsSource | None = None,
    tools: Mapping[str, HostTool] | None = None,
    approvals: Approvals | None = None,
    tool_timeout: float = DEFAULT_TIMEOUT,
    trusted_keys: Key | Iterable[Key] | None = None,
    encoding: str | None = None,
) -> Agent:
    """Loads a shipped pack by name, a pack's folder, a release file, or the active release of a release folder.

    `records` is a JSON or YAML file, or its contents. `tools` binds tools, by name, to callables or to HTTP endpoints,
    each allowed `tool_timeout` seconds; the rest use the records. `approvals` replaces the records' approvals.
    `trusted_keys` are Ed25519 public keys, as files or their contents, and default to `RULEBOUND_TRUSTED_KEYS`. With
    any, only a release that one of them signed is loaded. `encoding` names that of the records file, which is
    otherwise detected. A release that another version of Rulebound built is
    loaded only if it still decides as its snapshots say.

    Raises `PackError` with every error in the pack, `InputError` for bad records, and `UsageError` for a wrong call.
    """
    keys = listed_keys(trusted_keys)
    # A search for key files that found none must not switch the check off.
    if trusted_keys is not None and not keys:
        raise UsageError(Problem("bad_key", "`trusted_keys` is empty", "give at least one key, or leave it out"))
    loaded = load_for_use(locate(pack, keys))
    if approvals is None:
        store = None
    else:
        store = HostApprovals(approvals, loaded.toolset)
    runner = Runner(loaded, records=records, tools=tools, approvals=store, tool_timeout=tool_timeout, encoding=encoding)
    if runner.records:
        for warning in runner.records.warnings():
            logging.getLogger("rulebound").warning(warning)
    return Agent(runner)
