"""Exact decimal arithmetic, in contexts of its own so that the host's settings change nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal, DecimalException, Inexact, InvalidOperation, Overflow
from functools import reduce
from typing import Any

from rulebound.core.expressions.errors import EvaluationError

MAX_DIGITS = 200
MAX_PLACES = 20
QUOTIENT_DIGITS = 34
# The lower bound lets in every float, however close to zero.
EXPONENTS = range(-400, 100)
NUMERIC = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")

_EXACT = Context(prec=MAX_DIGITS, traps=[Inexact, InvalidOperation, Overflow])
_ROUNDING = Context(prec=MAX_DIGITS, rounding=ROUND_HALF_UP, traps=[InvalidOperation])
_QUOTIENT = Context(prec=QUOTIENT_DIGITS, rounding=ROUND_HALF_UP, traps=[InvalidOperation])
_OUT_OF_RANGE = f"a number must be finite, of a size between 1e-400 and 1e100, with at most {MAX_DIGITS} digits"


def to_decimal(value: Any) -> Decimal:
    """A number or numeric string, exactly as written: the float 0.1 is one tenth."""
    if isinstance(value, str):
        value = value.strip()
        if not NUMERIC.fullmatch(value):
            raise EvaluationError(f"{value[:40]!r} is not a number")
    elif isinstance(value, float):
        value = repr(float(value))
    try:
        number = _EXACT.create_decimal(value)
    except DecimalException:
        raise EvaluationError(_OUT_OF_RANGE) from None
    if not number.is_finite() or number.adjusted() not in EXPONENTS:
        raise EvaluationError(_OUT_OF_RANGE)
    if number:
        return number
    return number.copy_abs()


def _fold(operation: Callable[[Decimal, Decimal], Decimal], values: Iterable[Any]) -> Decimal:
    try:
        return to_decimal(reduce(operation, map(to_decimal, values)))
    except DecimalException:
        raise EvaluationError(_OUT_OF_RANGE) from None


def add(*values: Any) -> Decimal:
    return _fold(_EXACT.add, values)


def subtract(left: Any, right: Any) -> Decimal:
    return _fold(_EXACT.subtract, (left, right))


def multiply(*values: Any) -> Decimal:
    return _fold(_EXACT.multiply, values)


def divide(left: Any, right: Any) -> Decimal:
    if not to_decimal(right):
        raise EvaluationError("cannot divide by zero")
    # Written out, so that 100 / 0.1 is 1000 and not 1E+3.
    return Decimal(plain(_fold(_QUOTIENT.divide, (left, right))))


def whole(value: Any) -> int:
    number = to_decimal(value)
    if number != int(number):
        raise EvaluationError(f"{number} is not a whole number")
    return int(number)


def round_half_up(value: Any, places: Any) -> Decimal:
    count = whole(places)
    if not 0 <= count <= MAX_PLACES:
        raise EvaluationError(f"the number of places must be from 0 to {MAX_PLACES}, not {count}")
    return to_decimal(_ROUNDING.quantize(to_decimal(value), Decimal((0, (1,), -count))))


def fixed(value: Any, places: Any) -> str:
    return plain(round_half_up(value, places))


def plain(value: Any) -> str:
    """A number as people write it, without an exponent."""
    return format(to_decimal(value), "f")
