"""`derive`: named values, once or for each item of a list."""

from typing import Any

from rulebound.engine.run import Inner, Run, Step
from rulebound.expressions import EvaluationError
from rulebound.pack.model import Derive, DeriveEach, Pack


def prepare(stage: Derive, pack: Pack) -> dict[str, Step]:
    return {name: value.evaluate for name, value in stage.values.items()}


def prepare_each(stage: DeriveEach, pack: Pack) -> dict[str, Step]:
    values = [(name, value.evaluate) for name, value in stage.values.items()]

    def derive(run: Run) -> list[Any]:
        items = stage.each.evaluate(run)
        if not isinstance(items, list):
            raise EvaluationError(f"`{stage.each.source}` is not a list")
        derived = []
        for item in items:
            scope = Inner(run, {stage.item: item})
            if stage.where is None or stage.where.evaluate(scope):
                for name, evaluate in values:
                    scope[name] = evaluate(scope)
                derived.append({name: scope[name] for name, _ in values} if values else item)
        return derived

    return {stage.id: derive}
