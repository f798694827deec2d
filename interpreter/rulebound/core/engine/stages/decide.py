"""`decide`: the first row of a table that holds."""

from typing import Any

from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.run import RuleError, Run, Step
from rulebound.core.engine.values import SIMPLE, plain
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Decide, Pack, Row


def prepare(stage: Decide, pack: Pack) -> dict[str, Step]:
    rows, on_tool_error = stage.table.rows, stage.table.on_tool_error

    def decide(run: Run) -> dict[str, Any]:
        try:
            run.outcome = _first_hit(rows, run)
        except ToolError:
            if on_tool_error is None:
                raise
            run.outcome = _first_hit((on_tool_error,), run)
        finally:
            # The last row's check keeps what it saw, and no later condition may add to that.
            run.seen = {}
        return run.outcome

    return {stage.id: decide}


def _first_hit(rows: tuple[Row, ...], run: Run) -> dict[str, Any]:
    for row in rows:
        when, matched = row.when, False
        seen = run.seen = {}
        try:
            matched = when is None or when.evaluate(run)
            if matched:
                outcome = {"rule": row.id, **row.then}
                for name, expression in row.values.items():
                    outcome[name] = expression.evaluate(run)
                return outcome
        except EvaluationError as error:
            raise RuleError(row.id, str(error)) from error
        finally:
            for value in seen.values():
                if type(value) not in SIMPLE:
                    seen = plain(seen)
                    break
            run.checks.append({"rule": row.id, "when": when and when.source, "values": seen, "matched": matched})
    raise EvaluationError("no row of the table holds")
