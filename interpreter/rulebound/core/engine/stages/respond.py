"""`respond`: fills in the fields of a result that has a schema."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebound.core.documents.shape import Shape
from rulebound.core.engine.run import Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import STRING, Expression, array_of
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import TOOL_ERRORS, Basics, PipelineReader, ReadStage, check_keys
from rulebound.core.pack.reader import Place
from rulebound.core.pack.result_values import check_result_values


@dataclass(frozen=True, kw_only=True)
class Respond(Stage):
    fields: Mapping[str, Expression]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: self._respond}

    def _respond(self, run: Run) -> None:
        run.response = {name: plain(value.evaluate(run)) for name, value in self.fields.items()}


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    result = pipeline.contract.result
    schema = result.resolve(result.schema)
    known = schema.get("properties") or entry["fields"].fields()
    check_keys(entry["fields"], known, schema.get("required", ()), "field of the result")
    return ReadStage(Respond(**basics, fields=read_fields(entry["fields"], pipeline.names, result)))


def read_fields(place: Place, names: Names, result: Shape) -> dict[str, Expression]:
    fields, _ = names.values(place)
    # A tool may fail with any code, which would hide the codes that the rules add to the same list.
    types = {**names.types, TOOL_ERRORS: array_of(replace(STRING, values=frozenset()))}
    check_result_values(place, fields, types, result)
    return fields
