"""`derive`: named values, once or for each item of a list."""

from typing import Any

from rulebound.core.engine.run import Inner, Run, Step
from rulebound.core.expressions import EvaluationError
from rulebound.core.expressions.limits import metered, spend_on_run, spend_on_whole
from rulebound.core.pack.model import Derive, DeriveEach, Pack


def prepare(stage: Derive, pack: Pack) -> dict[str, Step]:
    return {name: value.evaluate for name, value in stage.values.items()}


def prepare_each(stage: DeriveEach, pack: Pack) -> dict[str, Step]:
    values = [(name, value.evaluate) for name, value in stage.values.items()]
    cost = 1 + sum(part.size for part in (stage.where, *stage.values.values()) if part)

    def derive(run: Run) -> list[Any]:
        items = stage.each.evaluate(run)
        if not isinstance(items, list):
            raise EvaluationError(f"`{stage.each.source}` is not a list")
        spend_on_run(len(items) * cost)
        derived = []
        for item in items:
            scope = Inner(run, {stage.item: item})
            if stage.where is None or stage.where.evaluate(scope):
                for name, evaluate in values:
                    scope[name] = evaluate(scope)
                derived.append({name: scope[name] for name, _ in values} if values else item)
        if values:
            _pay_for_size(derived)
        return derived

    return {stage.id: derive}


@metered
def _pay_for_size(derived: list[Any]) -> None:
    """Items may share a long list in memory, which a result would write out once for each of them."""
    spend_on_whole(derived)
