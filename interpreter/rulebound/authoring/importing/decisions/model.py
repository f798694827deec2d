"""A decision table, whatever it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, Literal

Kind = Literal["number", "date", "text", "flag"]
Value = Decimal | str | bool
"""A date is the number of its day, and a text is in lower case."""


@dataclass(frozen=True)
class Bound:
    value: Decimal
    inclusive: bool
    name: str = field(default="", compare=False)
    """The threshold that holds it."""


@dataclass(frozen=True)
class Span:
    low: Bound | None = None
    high: Bound | None = None

    def holds(self, value: Any) -> bool:
        low, high = self.low, self.high
        is_above = low is None or value > low.value or (low.inclusive and value == low.value)
        is_below = high is None or value < high.value or (high.inclusive and value == high.value)
        return bool(is_above and is_below)

    @property
    def is_empty(self) -> bool:
        if self.low is None or self.high is None:
            return False
        return not self.holds((self.low.value + self.high.value) / 2)

    @property
    def holds_no_day(self) -> bool:
        """Where its numbers stand for dates."""
        first, last = Decimal(date.min.toordinal()), Decimal(date.max.toordinal())
        if self.low:
            first = self.low.value + (not self.low.inclusive)
        if self.high:
            last = self.high.value - (not self.high.inclusive)
        return first > last

    def comparisons(self) -> list[tuple[str, Bound]]:
        """Each bound with its operator, the lower one first."""
        sides = ((">", self.low), ("<", self.high))
        return [(sign + "=" * bound.inclusive, bound) for sign, bound in sides if bound]


@dataclass(frozen=True)
class Choice:
    values: tuple[Value, ...]
    negated: bool = False

    def holds(self, value: Any) -> bool:
        return (value in self.values) != self.negated


Test = Span | Choice


@dataclass(frozen=True)
class Column:
    field: str
    heading: str
    kind: Kind = "text"
    unit: str = ""
    """`%` for a share, which inputs and results give as 0.1 for 10%."""

    def plain(self, value: Value) -> Any:
        """The value as an input or a rule file holds it."""
        if not isinstance(value, Decimal):
            return value
        if self.kind == "date":
            return date.fromordinal(int(value)).isoformat()
        return int(value) if value == int(value) else float(value)

    def shown(self, value: Value) -> str:
        """The value as a cell holds it."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, Decimal) or self.kind == "date":
            return str(self.plain(value))
        if self.unit == "%":
            return f"{value.scaleb(2).normalize():f}%"
        return f"{value.normalize():f}"

    def shown_outcome(self, value: Any) -> str:
        if value is None:
            return "-"
        if isinstance(value, bool):
            return str(value).lower()
        return value if isinstance(value, str) else self.shown(Decimal(str(value)))


@dataclass(frozen=True)
class Rule:
    tests: Mapping[str, Test]
    """By field. A blank cell has none."""
    outcome: Mapping[str, Any]
    id: str = ""
    note: str = ""
    line: int = 0
    cells: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The indexes of the columns that each test stands in."""


@dataclass(frozen=True)
class DecisionTable:
    inputs: tuple[Column, ...]
    outcomes: tuple[Column, ...]
    rules: tuple[Rule, ...]
    file: str = ""


def span_for(sign: str, bound: Decimal, name: str = "") -> Span:
    if sign.startswith(">"):
        return Span(low=Bound(bound, "=" in sign, name))
    return Span(high=Bound(bound, "=" in sign, name))


def joined(first: Test | None, second: Test) -> Test | None:
    """One test for both, where one gives the lower bound and the other the upper. None if they clash."""
    if first is None or first == second:
        return second
    if not isinstance(first, Span) or not isinstance(second, Span):
        return None
    if (first.low and second.low) or (first.high and second.high):
        return None
    return Span(first.low or second.low, first.high or second.high)
