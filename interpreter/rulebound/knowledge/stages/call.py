"""`call` under the knowledge contract: no tool hears of a blocked question."""

from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.engine.stages import call
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place
from rulebound.knowledge.values import is_blocked


@dataclass(frozen=True, kw_only=True)
class CallUnlessBlocked(call.Call):
    def make(self, run: Run) -> Any:
        if is_blocked(run):
            return None
        return super().make(run)


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    return call.read(pipeline, entry, basics, CallUnlessBlocked)
