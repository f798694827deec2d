"""The two ways in which an expression fails."""

from __future__ import annotations


class ExpressionError(Exception):
    """A mistake found before anything runs. `offset` counts characters of the source from 0."""

    def __init__(self, code: str, message: str, fix: str = "", offset: int = 0) -> None:
        super().__init__(code, message, fix, offset)
        self.code = code
        self.message = message
        self.fix = fix
        self.offset = offset

    def __str__(self) -> str:
        return self.message


class EvaluationError(Exception):
    """An expression met a value that it cannot work with."""
