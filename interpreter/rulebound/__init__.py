"""Gated agents from rules kept as data. Only the names in `__all__` are public.

agent = rulebound.load("path/to/pack")
result = agent.run({"query": "…"})
"""

from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.results import Result
from rulebound.diagnostics import InputError, PackError, Problem, RuleboundError, UsageError
from rulebound.host.agent import Agent
from rulebound.knowledge.input import KnowledgeAgentProductionInput
from rulebound.knowledge.results import KnowledgeAgentRun
from rulebound.releases.loading import load
from rulebound.versions import ENGINE_VERSION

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
