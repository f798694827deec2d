"""`decide`: the first row of a table that holds."""

from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.run import RuleError, Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import ANY, EvaluationError
from rulebound.core.pack.gates import read_table
from rulebound.core.pack.model import Pack, Row, Stage, Step, Table
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place


@dataclass(frozen=True, kw_only=True)
class Decide(Stage):
    table: Table

    @property
    def tables(self) -> list[Table]:
        return [self.table]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: self._decide}

    def _decide(self, run: Run) -> dict[str, Any]:
        try:
            run.outcome = _first_hit(self.table.rows, run)
        except ToolError:
            if self.table.on_tool_error is None:
                raise
            run.outcome = _first_hit((self.table.on_tool_error,), run)
        return run.outcome


def _first_hit(rows: tuple[Row, ...], run: Run) -> dict[str, Any]:
    for row in rows:
        when = row.when
        matched = False
        run.seen = {}
        try:
            matched = when is None or when.evaluate(run)
            if matched:
                return _outcome(row, run)
        except EvaluationError as error:
            raise RuleError(row.id, str(error)) from error
        finally:
            source = when and when.source
            run.checks.append({"rule": row.id, "when": source, "values": plain(run.seen), "matched": matched})
    raise EvaluationError("no row of the table holds")


def _outcome(row: Row, run: Run) -> dict[str, Any]:
    outcome = {"rule": row.id, **row.then}
    for name, expression in row.values.items():
        outcome[name] = expression.evaluate(run)
    return outcome


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    tables = {place.get("id"): place for place in entry.reader.entries("gates", "tables") if place["id"]}
    if entry["table"].refers_to(tables, "table", "gates"):
        place = tables[entry.get("table")]
        with place.tolerant():
            table, outcome = read_table(place, pipeline.names)
            return ReadStage(Decide(**basics, table=table), outcome)
    return ReadStage(None, ANY)
