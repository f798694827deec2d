"""Whether an approval of a run's request could ever be used."""

from rulebound.authoring.lint.rules import expressions_in
from rulebound.core.engine.loop import Execution
from rulebound.core.engine.stages.authorize import Authorize
from rulebound.core.pack.model import Stage


def could_authorize(execution: Execution) -> bool:
    """Whether the same input, with an approval id, could reach an `authorize` stage."""
    stages = execution.run.pack.stages
    return any(
        execution.run.get(stage.id) is not None or _waits_for_an_id(stage, stages[:index])
        for index, stage in enumerate(stages)
        if isinstance(stage, Authorize)
    )


def _waits_for_an_id(stage: Authorize, earlier: tuple[Stage, ...]) -> bool:
    """Rules that look at the id before they present it may have skipped the stage only because there was none."""
    read = {path for expression in expressions_in((stage.when, earlier)) for path in expression.paths}
    return any(f"{wanted}.".startswith(f"{path}.") for wanted in stage.approval_id.paths for path in read)
