"""Whether conditions can hold together, which is how a row that can never fire is found.

It reasons about `&&`, `||`, `!` and comparisons with constants. Anything else is an unknown that may take any value,
so a "no" is certain, and a "yes" only means that no contradiction was found.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

from rulebound.core.expressions.compiled import Expression
from rulebound.core.expressions.syntax import Node
from rulebound.core.expressions.values import OPERATORS

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_MAX_STEPS = 20_000
_UNKNOWN = object()

# Gives True, False, or an unknown that must be chosen before it can tell.
_Formula = Callable[[Mapping[Hashable, Any]], Any]


def can_hold(
    condition: Expression,
    unless: Sequence[Expression] = (),
    constants: Mapping[str, float] | None = None,
    ranges: Mapping[str, tuple[float, float]] | None = None,
) -> bool:
    """Whether `condition` can be true while all of `unless` are false. The mappings are by dotted path."""
    puzzle = _Puzzle(constants or {}, ranges or {})
    goals = [(puzzle.formula(condition._tree), True), *((puzzle.formula(other._tree), False) for other in unless)]
    attempts: list[dict[Hashable, Any]] = [{}]
    for _ in range(_MAX_STEPS):
        if not attempts:
            return False
        chosen = attempts.pop()
        results = [(formula(chosen), wanted) for formula, wanted in goals]
        if any(result is (not wanted) for result, wanted in results):
            continue
        undecided = [result for result, _ in results if not isinstance(result, bool)]
        if not undecided:
            return True
        attempts += [{**chosen, undecided[0]: value} for value in puzzle.candidates(undecided[0])]
    return True


@dataclass
class _Puzzle:
    constants: Mapping[str, float]
    ranges: Mapping[str, tuple[float, float]]
    compared_with: dict[Hashable, set[Any]] = field(default_factory=dict)

    def formula(self, node: Node) -> _Formula:
        if node.kind in ("and", "or"):
            return _joined([self.formula(child) for child in node.children], decisive=node.kind == "or")
        if node.kind == "not":
            return _negated(self.formula(node.children[0]))
        if node.kind == "compare":
            return self._comparison(node.value, *node.children)
        if node.kind == "literal" and isinstance(node.value, bool):
            return lambda _: node.value
        return self._test(("truth", _identity(node)), "==", "true")

    def candidates(self, unknown: Hashable) -> list[Any]:
        """One value from each stretch in which all tests of this unknown agree."""
        known = self.compared_with[unknown]
        bounds = []
        if isinstance(unknown, str):
            bounds = [Fraction(str(bound)) for bound in self.ranges.get(unknown, ())]
        numbers = sorted({value for value in known if isinstance(value, Fraction)}.union(bounds))
        others = [value for value in known if not isinstance(value, Fraction)]
        if not numbers:
            return [*others, _UNKNOWN]
        numbers += [numbers[0] - 1, numbers[-1] + 1, *((low + high) / 2 for low, high in pairwise(numbers))]
        return others + [number for number in numbers if not bounds or bounds[0] <= number <= bounds[1]]

    def _comparison(self, symbol: str, left: Node, right: Node) -> _Formula:
        first, second = self._constant(left), self._constant(right)
        if first is not _UNKNOWN and second is _UNKNOWN:
            return self._comparison(_MIRRORED.get(symbol, symbol), right, left)
        if isinstance(second, Fraction) or (second is not _UNKNOWN and symbol not in _MIRRORED):
            if first is not _UNKNOWN:
                return lambda _: _holds(symbol, first, second)
            return self._test(_identity(left), symbol, second)
        # Of two unknowns, only their order matters.
        one, other = _identity(left), _identity(right)
        if one > other:
            one, other, symbol = other, one, _MIRRORED.get(symbol, symbol)
        return self._test(("order", one, other), symbol, Fraction(0))

    def _constant(self, node: Node) -> Any:
        if node.kind == "literal":
            value = node.value
        else:
            value = self.constants.get(_identity(node), _UNKNOWN)
        if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
            return Fraction(str(value))
        if isinstance(value, str | bool | None):
            return repr(value)
        return _UNKNOWN

    def _test(self, unknown: Hashable, symbol: str, constant: Any) -> _Formula:
        self.compared_with.setdefault(unknown, set()).add(constant)
        return lambda chosen: _holds(symbol, chosen[unknown], constant) if unknown in chosen else unknown


def _holds(symbol: str, value: Any, constant: Any) -> bool:
    return (symbol not in _MIRRORED or isinstance(value, Fraction)) and bool(OPERATORS[symbol](value, constant))


def _negated(inner: _Formula) -> _Formula:
    def negated(chosen: Mapping[Hashable, Any]) -> Any:
        result = inner(chosen)
        if isinstance(result, bool):
            return not result
        return result

    return negated


def _joined(parts: list[_Formula], *, decisive: bool) -> _Formula:
    def joined(chosen: Mapping[Hashable, Any]) -> Any:
        results = [part(chosen) for part in parts]
        if any(result is decisive for result in results):
            return decisive
        return next((result for result in results if not isinstance(result, bool)), not decisive)

    return joined


def _identity(node: Node) -> str:
    """The same text for the same expression, however it was laid out."""
    if node.is_path and node.path:
        return ".".join(node.path)
    return f"{node.kind} {node.value!r} ({', '.join(map(_identity, node.children))})"
