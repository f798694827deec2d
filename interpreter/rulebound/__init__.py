"""Gated agents from rules kept as data. Only the names in `__all__` are public.

agent = rulebound.load("path/to/pack")
result = agent.run({"query": "…"})
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rulebound.diagnostics import InputError, PackError, Problem, RuleboundError, UsageError
from rulebound.versions import ENGINE_VERSION

if TYPE_CHECKING:
    from rulebound.core.engine.approvals import Approvals
    from rulebound.core.engine.broker import ToolError
    from rulebound.core.engine.results import KnowledgeAgentRun, Result
    from rulebound.host.agent import Agent
    from rulebound.knowledge.input import KnowledgeAgentProductionInput
    from rulebound.releases.loading import load

__version__ = ENGINE_VERSION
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
    "Approvals": "core.engine.approvals",
    "KnowledgeAgentProductionInput": "knowledge.input",
    "KnowledgeAgentRun": "core.engine.results",
    "Result": "core.engine.results",
    "ToolError": "core.engine.broker",
    "load": "releases.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rulebound' has no attribute {name!r}")
    return getattr(import_module(f"rulebound.{_HOMES[name]}"), name)
