"""`authorize`: presents an approval for what the rules have just decided. Only then does the broker allow a write."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebound.core.engine.run import Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import BOOLEAN, Expression, object_of
from rulebound.core.pack.model import CLAIM, Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, check_keys
from rulebound.core.pack.reader import Place


@dataclass(frozen=True, kw_only=True)
class Authorize(Stage):
    approval_id: Expression
    claim: Mapping[str, Expression]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: self._authorize}

    def _authorize(self, run: Run) -> dict[str, bool]:
        approval_id = self.approval_id.evaluate(run)
        claim = {name: plain(value.evaluate(run)) for name, value in self.claim.items()}
        return {"valid": isinstance(approval_id, str) and run.broker.authorize(approval_id, claim)}


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    fields = (*pipeline.toolset.subject, *CLAIM, *pipeline.toolset.covers)
    if "tools" not in entry.reader.unreadable:
        check_keys(entry["claim"], fields, fields, "part of an approval")
    approval_id, _ = pipeline.names.value(entry["approvalId"], "string")
    claim, _ = pipeline.names.values(entry["claim"])
    return ReadStage(Authorize(**basics, approval_id=approval_id, claim=claim), object_of({"valid": BOOLEAN}))
