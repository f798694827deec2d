"""Bounds on the size of an expression, and on the work of one evaluation and of one run."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import MappingProxyType
from typing import Any

from rulebound.core.expressions.errors import EvaluationError

Evaluate = Callable[[Any], Any]

LISTS = (list, tuple)
OBJECTS = (dict, MappingProxyType)

MAX_LENGTH = 4_000
MAX_TEMPLATE_LENGTH = 20_000
MAX_DEPTH = 64
MAX_STEPS = 1_000_000
MAX_RUN_STEPS = 20_000_000
CHARACTERS_PER_STEP = 10


class Allowance:
    """The steps left to a run, and to the evaluation under way in it. Steps, unlike time, run out reproducibly."""

    __slots__ = ("_token", "evaluation", "run")

    def __enter__(self) -> None:
        self.run = self.evaluation = MAX_RUN_STEPS
        self._token = _allowance.set(self)

    def __exit__(self, *_: object) -> None:
        _allowance.reset(self._token)


_allowance: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def metered(evaluate: Evaluate, *, shared: bool = False) -> Evaluate:
    """Give each evaluation its own steps, out of the run's. A `shared` one uses up those of its caller as well."""

    def run(value: Any) -> Any:
        left = _allowance.get()
        if left is None:
            with Allowance():
                return run(value)
        outer = left.evaluation
        given = MAX_STEPS
        if shared:
            given = min(outer, MAX_STEPS)
        left.evaluation = given
        try:
            return evaluate(value)
        finally:
            if shared:
                outer -= given - left.evaluation
            left.evaluation = outer

    return run


def spend(steps: int) -> None:
    left = _allowance.get()
    if left is not None:
        left.run -= steps
        left.evaluation -= steps
        if left.run < 0:
            raise _run_too_long()
        if left.evaluation < 0:
            raise EvaluationError(f"the expression needs more than {MAX_STEPS:,} steps: its values are too large")


def spend_on_run(steps: int) -> None:
    """Pay for work that is no part of the expression under way, such as that of a lazy stage which it reads."""
    left = _allowance.get()
    if left is not None:
        left.run -= steps
        if left.run < 0:
            raise _run_too_long()


def _run_too_long() -> EvaluationError:
    return EvaluationError(f"the run needs more than {MAX_RUN_STEPS:,} steps: its lists are too long for its rules")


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
