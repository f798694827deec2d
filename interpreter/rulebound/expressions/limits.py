"""Bounds on the size of an expression, and on the work of one evaluation."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import MappingProxyType
from typing import Any

from rulebound.expressions.errors import EvaluationError

Evaluate = Callable[[Any], Any]

LISTS = (list, tuple)
OBJECTS = (dict, MappingProxyType)

MAX_LENGTH = 4_000
MAX_TEMPLATE_LENGTH = 20_000
MAX_DEPTH = 64
MAX_STEPS = 1_000_000
CHARACTERS_PER_STEP = 10

_steps_left: ContextVar[list[int] | None] = ContextVar("steps_left", default=None)


def metered(evaluate: Evaluate) -> Evaluate:
    """Give each evaluation its own allowance. It counts steps, not time, so that it runs out reproducibly."""

    def run(value: Any) -> Any:
        token = _steps_left.set([MAX_STEPS])
        try:
            return evaluate(value)
        finally:
            _steps_left.reset(token)

    return run


def spend(steps: int) -> None:
    left = _steps_left.get()
    if left is not None:
        left[0] -= steps
        if left[0] < 0:
            raise EvaluationError(f"the expression needs more than {MAX_STEPS:,} steps: its values are too large")


def spend_on_text(length: int) -> None:
    spend(length // CHARACTERS_PER_STEP + 1)


def spend_on_whole(value: Any) -> None:
    """Pay for a value as if it were written out: parts shared in memory count each time that they appear."""
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        below: list[Any] = []
        characters = 0
        for part in level:
            if isinstance(part, str):
                characters += len(part)
            elif isinstance(part, LISTS):
                spend(len(part))
                below.extend(part)
            elif isinstance(part, OBJECTS):
                spend(len(part))
                below.extend(part)
                below.extend(part.values())
        spend_on_text(characters)
        if not below:
            return
        level = below
    raise EvaluationError(f"a value is nested more than {MAX_DEPTH} levels deep")
