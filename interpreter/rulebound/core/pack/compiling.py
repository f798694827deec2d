"""Compiles a pack's conditions, values and messages, and checks each against what exists where it is used."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rulebound.core.expressions import (
    ANY,
    Expression,
    ExpressionError,
    Template,
    Type,
    compile_condition,
    compile_expression,
    compile_template,
)
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import did_you_mean

_Compiled = TypeVar("_Compiled", Expression, Template)

# Stands in for an expression with a mistake, so that the rest of the pack can still be checked.
_PLACEHOLDER = compile_expression("`null`")
_MAX_MESSAGE_DEPTH = 3


def compile_messages(messages: Place) -> dict[str, Template]:
    compiled = {name: _compile(place, compile_template) for name, place in messages.fields().items()}
    messages.reader.unbuilt.update(name for name, template in compiled.items() if template is None)
    return {name: template for name, template in compiled.items() if template is not None}


def _compile(place: Place, compiler: Callable[[str], _Compiled]) -> _Compiled | None:
    if not isinstance(place.value, str):
        return None
    try:
        return compiler(place.value)
    except ExpressionError as error:
        place.error(error.code, error.message, error.fix, offset=error.offset)
        return None


@dataclass(frozen=True)
class Names:
    """The values that exist at one point of the pipeline, with their types."""

    types: Mapping[str, Type]
    messages: Mapping[str, Template]
    message_places: Mapping[str, Place]
    _seen: set[tuple[str, int]] = field(default_factory=set, init=False, compare=False)
    """Each message that has been checked against these names, with the depth at which it was included."""

    def adding(self, types: Mapping[str, Type]) -> Names:
        return replace(self, types={**self.types, **types})

    def declare(self, place: Place, name: str, type_: Type, *, key: bool = False) -> Names:
        if name in self.types:
            place.error("duplicate_id", f"the name `{name}` is already taken", "choose another name", key=key)
            return self
        return self.adding({name: type_})

    def condition(self, place: Place) -> Expression | None:
        if not place:
            return None
        expression, _ = self._checked(place, compile_condition)
        return expression

    def value(self, place: Place, *kinds: str) -> tuple[Expression, Type]:
        """An expression and its type, which must be able to be one of `kinds`, if any are given."""
        expression, type_ = self._checked(place, compile_expression)
        if kinds and type_.kinds.isdisjoint(kinds):
            message = f"this gives {' or '.join(sorted(type_.kinds))}, where {' or '.join(kinds)} is needed"
            place.error("wrong_type", message, "name a value of that type")
        return expression, type_

    def values(self, place: Place) -> tuple[dict[str, Expression], dict[str, Type]]:
        expressions, types = {}, {}
        for name, inner in place.fields().items():
            expressions[name], types[name] = self.value(inner)
        return expressions, types

    def message(self, used_at: Place, name: str, trail: tuple[str, ...] = ()) -> None:
        """Checks that a message exists, and that what it mentions exists here."""
        reader = used_at.reader
        if name not in self.messages:
            if name not in reader.unbuilt and "messages" not in reader.unreadable:
                fix = f"add it to messages.yaml, or {did_you_mean(name, self.messages)}".removesuffix(", or ")
                used_at.error("unknown_id", f"there is no message `{name}`", fix)
        elif name in trail or len(trail) >= _MAX_MESSAGE_DEPTH:
            message = f"messages include each other in a circle, or too deeply: {' → '.join((*trail, name))}"
            used_at.error("message_cycle", message, f"nest at most {_MAX_MESSAGE_DEPTH} messages")
        elif (name, len(trail)) not in self._seen:
            self._seen.add((name, len(trail)))
            self._check(self.message_places[name], self.messages[name], (*trail, name))

    def _checked(self, place: Place, compiler: Callable[[str], Expression]) -> tuple[Expression, Type]:
        expression = _compile(place, compiler)
        if expression is None:
            return _PLACEHOLDER, ANY
        return expression, self._check(place, expression)

    def _check(self, place: Place, compiled: Expression | Template, trail: tuple[str, ...] = ()) -> Type:
        for name in sorted(compiled.messages):
            self.message(place, name, trail)
        try:
            return compiled.check(self.types)
        except ExpressionError as error:
            place.error(error.code, error.message, error.fix, offset=error.offset)
            return ANY
