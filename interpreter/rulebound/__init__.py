"""Gated agents from rules kept as data. Only the names in `__all__` are public.

agent = rulebound.load("path/to/pack")
result = agent.run({"query": "…"})
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rulebound.diagnostics import InputError, PackError, Problem, RuleboundError, UsageError

if TYPE_CHECKING:
    from rulebound.engine.approvals import Approvals
    from rulebound.engine.broker import ToolError
    from rulebound.engine.contracts import KnowledgeAgentProductionInput
    from rulebound.engine.results import KnowledgeAgentRun, Result
    from rulebound.host.agent import Agent
    from rulebound.releases.loading import load

__version__ = "0.1.0"
__all__ = [
    "Agent",
    "Approvals",
    "InputError",
    "KnowledgeAgentProductionInput",
    "KnowledgeAgentRun",
    "PackError",
    "Problem",
    "Result",
    "RuleboundError",
    "ToolError",
    "UsageError",
    "load",
]

# Imported on first use, so that each command loads only what it needs.
_HOMES = {
    "Agent": "host.agent",
    "Approvals": "engine.approvals",
    "KnowledgeAgentProductionInput": "engine.contracts",
    "KnowledgeAgentRun": "engine.results",
    "Result": "engine.results",
    "ToolError": "engine.broker",
    "load": "releases.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rulebound' has no attribute {name!r}")
    return getattr(import_module(f"rulebound.{_HOMES[name]}"), name)
