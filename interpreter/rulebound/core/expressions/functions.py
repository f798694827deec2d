"""The table of functions: what each takes, gives and runs."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rulebound.core.expressions import builtins, decimals
from rulebound.core.expressions.errors import EvaluationError, ExpressionError
from rulebound.core.expressions.hints import WORDS
from rulebound.core.expressions.limits import CHARACTERS_PER_STEP, spend
from rulebound.core.expressions.syntax import Node
from rulebound.core.expressions.types import (
    ANY,
    BOOLEAN,
    KINDS,
    NULL,
    NUMBER,
    STRING,
    Type,
    array_of,
    item_type,
    map_of,
    member_type,
    object_of,
    type_of,
    union,
    without_null,
)
from rulebound.core.expressions.values import describe, in_words, kind_of, to_text
from rulebound.diagnostics import did_you_mean


@dataclass(frozen=True)
class Parameter:
    """The kinds that an argument may have, and those of its items. Its `form` may be `&expression` or `literal`."""

    kinds: frozenset[str]
    items: frozenset[str] | None = None
    form: str = "value"

    def __str__(self) -> str:
        if self.items:
            return "a list of " + " or ".join(f"{kind}s" for kind in sorted(self.items))
        return in_words(self.kinds)


@dataclass(frozen=True)
class Function:
    """The last `optional` parameters may be left out; a `variadic` function repeats its last one."""

    parameters: tuple[Parameter, ...]
    gives: Type | Callable[..., Type]
    # None for `if` and `message`, which the compiler builds itself.
    run: Callable[..., Any] | None
    optional: int = 0
    variadic: bool = False

    def parameters_for(self, count: int) -> tuple[Parameter, ...]:
        return (self.parameters + self.parameters[-1:] * count)[:count]


def _first_not_null(*types: Type) -> Type:
    return union(*map(without_null, types[:-1]), types[-1])


def _item_or_null(items: Type, *_: Type) -> Type:
    return union(item_type(items) or ANY, NULL)


def _same(first: Type, *_: Type) -> Type:
    return without_null(first)


def _reversed(subject: Type) -> Type:
    return replace(without_null(subject), values=None)


def _as_array(value: Type) -> Type:
    if "array" in value.kinds and len(value.kinds) > 1:
        return array_of(ANY)
    if value.items:
        return value
    return array_of(value)


def _merged(*objects: Type) -> Type:
    if any(each.open for each in objects):
        return map_of(ANY)
    names = dict.fromkeys(name for each in objects for name in each.fields)
    return object_of({name: union(*(each.fields[name] for each in objects if name in each.fields)) for name in names})


_ANY = Parameter(KINDS)
_TEXT = Parameter(STRING.kinds)
_NUMBER = Parameter(NUMBER.kinds)
_OBJECT = Parameter(frozenset({"object"}))
_LIST = Parameter(frozenset({"array"}))
_SCALAR = Parameter(STRING.kinds | NUMBER.kinds)
_SEQUENCE = Parameter(_LIST.kinds | STRING.kinds)
_NUMBERS = Parameter(_LIST.kinds, NUMBER.kinds)
_OBJECTS = Parameter(_LIST.kinds, _OBJECT.kinds)
_SORTABLE = Parameter(_LIST.kinds, _SCALAR.kinds)
_KEY = Parameter(_SCALAR.kinds, form="&expression")
_LITERAL = Parameter(STRING.kinds, form="literal")
# Used like `_SCALAR`, but a string must hold a number.
NUMERIC = Parameter(_SCALAR.kinds)
_MAYBE_NUMBER = union(NUMBER, NULL)

STANDARD: dict[str, Function] = {
    "abs": Function((_NUMBER,), NUMBER, builtins.absolute),
    "avg": Function((_NUMBERS,), _MAYBE_NUMBER, lambda xs: builtins.standard_sum(xs) / len(xs) if xs else None),
    "ceil": Function((_NUMBER,), NUMBER, lambda number: math.ceil(builtins.bounded(number))),
    "contains": Function((_SEQUENCE, _ANY), BOOLEAN, builtins.contains),
    "ends_with": Function((_TEXT, _TEXT), BOOLEAN, str.endswith),
    "floor": Function((_NUMBER,), NUMBER, lambda number: math.floor(builtins.bounded(number))),
    "join": Function((_TEXT, Parameter(_LIST.kinds, STRING.kinds)), STRING, builtins.join),
    "keys": Function((_OBJECT,), array_of(STRING), list),
    "length": Function((Parameter(_SEQUENCE.kinds | _OBJECT.kinds),), NUMBER, len),
    "map": Function(
        (Parameter(KINDS, form="&expression"), _LIST),
        lambda result, _: array_of(result),
        lambda body, items: [body(item) for item in items],
    ),
    "max": Function((_SORTABLE,), _item_or_null, partial(builtins.extreme, max)),
    "max_by": Function((_LIST, _KEY), _item_or_null, partial(builtins.extreme, max)),
    "merge": Function((_OBJECT,), _merged, builtins.merge, variadic=True),
    "min": Function((_SORTABLE,), _item_or_null, partial(builtins.extreme, min)),
    "min_by": Function((_LIST, _KEY), _item_or_null, partial(builtins.extreme, min)),
    "not_null": Function((_ANY,), _first_not_null, builtins.not_null, variadic=True),
    "reverse": Function((_SEQUENCE,), _reversed, lambda subject: subject[::-1]),
    "sort": Function((_SORTABLE,), _same, builtins.sort),
    "sort_by": Function((_LIST, _KEY), _same, builtins.sort),
    "starts_with": Function((_TEXT, _TEXT), BOOLEAN, str.startswith),
    "sum": Function((_NUMBERS,), NUMBER, builtins.standard_sum),
    "to_array": Function((_ANY,), _as_array, lambda value: value if kind_of(value) == "array" else [value]),
    "to_number": Function((_ANY,), _MAYBE_NUMBER, builtins.standard_number),
    "to_string": Function((_ANY,), STRING, partial(to_text, number=str)),
    "type": Function((_ANY,), union(*map(type_of, KINDS)), kind_of),
    "values": Function((_OBJECT,), lambda value: array_of(member_type(value)), lambda value: list(value.values())),
}

STRICT: dict[str, Function] = STANDARD | {
    "avg": replace(STANDARD["avg"], run=lambda xs: decimals.divide(decimals.add(*xs), len(xs)) if xs else None),
    "sum": replace(STANDARD["sum"], run=builtins.exact_sum),
    "to_number": replace(STANDARD["to_number"], run=builtins.exact_number),
    "to_string": replace(STANDARD["to_string"], run=to_text),
    "add": Function((NUMERIC, NUMERIC), NUMBER, decimals.add, variadic=True),
    "add_up": Function((_OBJECTS, _TEXT, _TEXT), _same, builtins.add_up, variadic=True),
    "concat": Function((_SCALAR,), STRING, builtins.concat, variadic=True),
    "days_between": Function((_TEXT, _TEXT), NUMBER, builtins.days_between),
    "decimal": Function((NUMERIC,), NUMBER, decimals.to_decimal),
    "distinct": Function((_LIST,), _same, builtins.distinct),
    "divide": Function((NUMERIC, NUMERIC), NUMBER, decimals.divide),
    "fixed": Function((NUMERIC, _NUMBER), STRING, decimals.fixed),
    "if": Function((Parameter(BOOLEAN.kinds), _ANY, _ANY), lambda _, yes, no: union(yes, no), None),
    "lookup": Function((_LIST, _TEXT, _ANY), _item_or_null, builtins.lookup),
    "lower": Function((_TEXT,), STRING, str.lower),
    "message": Function((_LITERAL,), STRING, None),
    "multiply": Function((NUMERIC, NUMERIC), NUMBER, decimals.multiply, variadic=True),
    "matches": Function((_TEXT, _LITERAL), BOOLEAN, builtins.matches),
    "replace": Function((_TEXT, _LITERAL, _TEXT), STRING, builtins.replace),
    "round": Function((NUMERIC, _NUMBER), NUMBER, decimals.round_half_up),
    "select": Function((_LIST, _TEXT, _ANY), _same, builtins.select),
    "select_alike": Function((_LIST, _TEXT, _TEXT), _same, builtins.select_alike),
    "select_similar": Function((_LIST, _TEXT, _TEXT), _same, builtins.select_similar),
    "substring": Function((_TEXT, _NUMBER, _NUMBER), STRING, builtins.substring, optional=1),
    "subtract": Function((NUMERIC, NUMERIC), NUMBER, decimals.subtract),
    "translate": Function((_TEXT, _TEXT, _TEXT), STRING, builtins.translate),
    "upper": Function((_TEXT,), STRING, str.upper),
}


def resolve(call: Node, *, strict: bool) -> Function:
    """The function that a call names, once the number and form of its arguments are right."""
    name = call.value
    if strict:
        table = STRICT
    else:
        table = STANDARD
    if name not in table:
        fix = WORDS.get(name.lower()) or did_you_mean(name, table)
        if name in ("len", "count", "size"):
            fix = "did you mean `length`?"
        raise ExpressionError("unknown-function", f"there is no function `{name}`", fix, call.offset)
    function = table[name]
    _check_count(call, function)
    for argument, parameter in zip(call.children, function.parameters_for(len(call.children)), strict=True):
        if parameter.form == "&expression" and argument.kind != "expref":
            message = f"`{name}` needs an expression to apply to each item here"
            raise ExpressionError("wrong-argument", message, "put `&` before it", argument.offset)
        if parameter.form == "literal" and not (argument.kind == "literal" and isinstance(argument.value, str)):
            message = f"`{name}` needs fixed text here"
            raise ExpressionError("wrong-argument", message, "write it out in 'single quotes'", argument.offset)
    return function


def _check_count(call: Node, function: Function) -> None:
    most, count = len(function.parameters), len(call.children)
    least = most - function.optional
    if count < least or (count > most and not function.variadic):
        message = f"`{call.value}` takes {_arguments_wanted(function)}, but has {count}"
        fix = "give it: " + "; ".join("any value" if each.kinds == KINDS else str(each) for each in function.parameters)
        raise ExpressionError("argument-count", message, fix, call.offset)


def _arguments_wanted(function: Function) -> str:
    most = len(function.parameters)
    least = most - function.optional
    if function.variadic:
        return f"{least} or more arguments"
    if least < most:
        return f"{least} or {most} arguments"
    if most == 1:
        return "1 argument"
    return f"{most} arguments"


def apply(name: str, run: Callable[..., Any], parameters: Sequence[Parameter], arguments: Sequence[Any]) -> Any:
    """Check the values of the arguments, pay for them, and run the function."""
    steps = 1
    for parameter, argument in zip(parameters, arguments, strict=True):
        if parameter.form != "value":
            continue
        kind = kind_of(argument)
        if kind not in parameter.kinds:
            raise EvaluationError(f"`{name}` needs {parameter}, but got {describe(argument)}")
        if kind == "string":
            steps += len(argument) // CHARACTERS_PER_STEP
        elif kind in ("array", "object"):
            steps += len(argument)
        if parameter.items and kind in ("array", "object"):
            wrong = set(map(kind_of, argument)) - parameter.items
            if wrong:
                raise EvaluationError(f"`{name}` needs {parameter}, but the list holds {in_words(wrong)}")
    spend(steps)
    try:
        return run(*arguments)
    except EvaluationError as error:
        raise EvaluationError(f"`{name}`: {error}") from None
    except (ArithmeticError, ValueError):  # Infinite floats, integers too long to print, broken surrogates.
        raise EvaluationError(f"`{name}` got a number that is out of range, or text that is not Unicode") from None
