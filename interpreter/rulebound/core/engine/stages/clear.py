"""`clear`: names a record that the rules have let through, and that will be written without this run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import EvaluationError, Expression
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place


@dataclass(frozen=True, kw_only=True)
class Clear(Stage):
    """It changes nothing itself. A host that runs inputs in turn shows the record to the later ones."""

    resource: str
    record: Mapping[str, Expression]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: self._clear}

    def _clear(self, run: Run) -> dict[str, Any]:
        record = {name: plain(value.evaluate(run)) for name, value in self.record.items()}
        records = run.pack.contract.records
        shape = records and records.part("properties", self.resource, "items")
        if not shape:
            return record
        _, problems = shape.read(record)
        if problems:
            raise EvaluationError(f"the record does not fit `{self.resource}`: {problems[0].cause}")
        return record


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    looked_up = {tool.resource for tool in pipeline.toolset.tools.values() if tool.lookup}
    entry["resource"].refers_to(looked_up, "look-up in", "tools")
    record, _ = pipeline.names.values(entry["record"])
    return ReadStage(Clear(**basics, resource=entry.value["resource"], record=record))
