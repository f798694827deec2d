"""`call`: one tool, through the broker."""

from functools import partial
from typing import Any

from rulebound.core.engine.broker import ToolError, ToolRefusedError
from rulebound.core.engine.run import Run, Step
from rulebound.core.engine.values import plain
from rulebound.core.pack.model import Call, Pack


def prepare(stage: Call, pack: Pack) -> dict[str, Step]:
    return {stage.id: partial(make_call, stage)}


def make_call(stage: Call, run: Run) -> Any:
    """A read gives what it found. A request or write gives its status, for the rules to say what a failure means."""
    if run.pack.contract is None and run.findings.blocked:
        return None
    arguments = {name: plain(value.evaluate(run)) for name, value in stage.arguments.items()}
    tool = run.pack.toolset.tools.get(stage.tool)
    reads = tool is None or tool.permission == "read"
    try:
        result = run.broker.call(stage.tool, arguments, run.perform)
    except ToolError as error:
        if not reads:
            return {"status": "refused" if isinstance(error, ToolRefusedError) else "error", "error": error.code}
        if error.code not in stage.tolerate:
            raise
        return None
    return result if reads else {"status": "ok", "error": None}
