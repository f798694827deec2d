"""`authorize`: presents an approval for what the rules have just decided. Only then does the broker allow a write."""

from rulebound.core.engine.run import Run, Step
from rulebound.core.engine.values import plain
from rulebound.core.pack.model import Authorize, Pack


def prepare(stage: Authorize, pack: Pack) -> dict[str, Step]:
    def authorize(run: Run) -> dict[str, bool]:
        approval_id = stage.approval_id.evaluate(run)
        claim = {name: plain(value.evaluate(run)) for name, value in stage.claim.items()}
        return {"valid": isinstance(approval_id, str) and run.broker.authorize(approval_id, claim)}

    return {stage.id: authorize}
