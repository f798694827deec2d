"""Expressions, conditions and templates, compiled once and run often."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rulebound.core.expressions.checker import check
from rulebound.core.expressions.compiler import Context, compile_tree
from rulebound.core.expressions.syntax import Node, parse
from rulebound.core.expressions.templates import parse_template
from rulebound.core.expressions.types import Type, object_of


@dataclass(frozen=True, slots=True)
class Expression:
    """`names`, `paths` and `messages` are the root names, dotted paths and message ids that it may read."""

    source: str
    evaluate: Callable[[Any], Any] = field(repr=False, compare=False)
    names: frozenset[str]
    paths: frozenset[str]
    messages: frozenset[str]
    _tree: Node = field(repr=False, compare=False)
    _is_condition: bool = field(repr=False)

    @property
    def size(self) -> int:
        """The number of its parts."""
        return sum(1 for _ in self._tree.walk())

    def check(self, scope: Mapping[str, Type]) -> Type:
        """The type of the result, given those of the root names. Raises `ExpressionError` at the first mistake."""
        return check(self._tree, object_of(scope), condition=self._is_condition)


@dataclass(frozen=True, slots=True)
class Template(Expression):
    """Text with `{{ expression }}` placeholders."""

    evaluate: Callable[[Any], str] = field(repr=False, compare=False)


_Compiled = TypeVar("_Compiled", bound=Expression)


def compile_expression(source: str, *, strict: bool = True) -> Expression:
    """A strict expression runs on a `Scope`; a standard one is plain JMESPath, and runs on any value."""
    return _compile(Expression, source, parse(source, strict=strict), strict=strict)


def compile_condition(source: str) -> Expression:
    """A strict expression that must give true or false, and notes what it reads in `scope.seen`."""
    return _compile(Expression, source, parse(source, strict=True), condition=True)


def compile_template(source: str) -> Template:
    return _compile(Template, source, parse_template(source))


def _compile(
    cls: type[_Compiled], source: str, tree: Node, *, strict: bool = True, condition: bool = False
) -> _Compiled:
    context = Context(strict=strict, root=True, record=condition)
    evaluate = compile_tree(tree, context, condition=condition)
    names = frozenset(path[0] for path in context.paths)
    paths = frozenset(".".join(path) for path in context.paths)
    return cls(source, evaluate, names, paths, frozenset(context.messages), tree, condition)
