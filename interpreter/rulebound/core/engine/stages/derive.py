"""`derive`: named values, once or for each item of a list."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulebound.core.engine.run import Inner, Run
from rulebound.core.expressions import ANY, EvaluationError, Expression, Type, array_of, item_type, object_of
from rulebound.core.expressions.limits import metered, spend_on_run, spend_on_whole
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, null_unless
from rulebound.core.pack.reader import Place


@dataclass(frozen=True, kw_only=True)
class Derive(Stage):
    values: Mapping[str, Expression]

    @property
    def names(self) -> list[str]:
        return list(self.values)

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {name: value.evaluate for name, value in self.values.items()}


@dataclass(frozen=True, kw_only=True)
class DeriveEach(Stage):
    each: Expression
    item: str
    where: Expression | None
    values: Mapping[str, Expression]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        cost = 1 + sum(part.size for part in (self.where, *self.values.values()) if part)
        return {self.id: partial(self._derive, cost)}

    def _derive(self, cost_per_item: int, run: Run) -> list[Any]:
        items = self.each.evaluate(run)
        if not isinstance(items, list):
            raise EvaluationError(f"`{self.each.source}` is not a list")
        spend_on_run(len(items) * cost_per_item)
        derived = []
        for item in items:
            scope = Inner(run, {self.item: item})
            if self.where is None or self.where.evaluate(scope):
                derived.append(self._entry(scope))
        if self.values:
            _pay_for_size(derived)
        return derived

    def _entry(self, scope: Inner) -> Any:
        if not self.values:
            return scope[self.item]
        for name, value in self.values.items():
            scope[name] = value.evaluate(scope)
        return {name: scope[name] for name in self.values}


@metered
def _pay_for_size(derived: list[Any]) -> None:
    """Items may share a long list in memory, which a result would write out once for each of them."""
    spend_on_whole(derived)


class _Values:
    """A stage's values, each read with the names of those above it."""

    def __init__(self, place: Place, names: Names, when: Expression | None) -> None:
        self.expressions: dict[str, Expression] = {}
        self.types: dict[str, Type] = {}
        for name, inner in place.fields().items():
            self.expressions[name], self.types[name] = names.value(inner)
            names = names.declare(inner, name, null_unless(when, self.types[name]), key=True)
        self.names = names


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    if entry["each"]:
        return _read_each(pipeline, entry, basics)
    values = _Values(entry["values"], pipeline.names, basics["when"])
    pipeline.names = values.names
    return ReadStage(Derive(**basics, values=values.expressions))


def _read_each(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    each, listed = pipeline.names.value(entry["each"], "array")
    item = entry.value["as"]
    names = pipeline.names.declare(entry["as"], item, item_type(listed) or ANY)
    where = names.condition(entry["where"])
    values = _Values(entry["values"], names, basics["when"])
    stage = DeriveEach(**basics, each=each, item=item, where=where, values=values.expressions)
    if not values.types:
        return ReadStage(stage, listed)
    return ReadStage(stage, array_of(object_of(values.types)))
