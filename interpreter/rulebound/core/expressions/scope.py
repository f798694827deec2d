"""The root value of strict expressions."""

from __future__ import annotations

from typing import Any

from rulebound.core.expressions.errors import EvaluationError


class Scope(dict[str, Any]):
    """Values by name. A subclass may supply lazy ones from `__missing__`; whatever that raises passes through.

    Conditions note each path that they read, with its value, in `seen`.
    """

    __slots__ = ("seen",)

    def __init__(self, /, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.seen: dict[str, Any] = {}

    def __missing__(self, name: str) -> Any:
        raise EvaluationError(f"`{name}` has no value here")

    def message(self, id: str) -> str:
        """The text that `message('id')` gives."""
        raise EvaluationError(f"there is no message `{id}`")
