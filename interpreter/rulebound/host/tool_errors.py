"""How a host's tool fails."""

from rulebound.core.engine.broker import ToolError

FAILED = "TOOL_FAILED"
BAD_REPLY = "TOOL_BAD_REPLY"


class NotCarriedOutError(ToolError):
    """The call surely had no effect. After any other failure, a write may have happened."""
