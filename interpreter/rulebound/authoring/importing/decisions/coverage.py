"""Finds what a decision table says twice, what it leaves out, and an input for each of its rows.

The values that a column's cells name cut it into pieces, in each of which every cell either holds or does not.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby, pairwise

from rulebound.authoring.importing.decisions.model import Bound, Choice, Column, DecisionTable, Span, Test, Value
from rulebound.diagnostics import InputError, Problem

_MOST_STEPS = 200_000
_CENT = Decimal("0.01")


@dataclass(frozen=True)
class Piece:
    test: Test
    sample: Value
    rows: int
    """A bit for each row whose cell holds here."""


@dataclass(frozen=True)
class Gap:
    where: Mapping[str, Test]
    field: str
    """The column in which the last rows gave out."""
    below: int | None
    """The index of a row that ends where the gap starts."""
    above: int | None
    nearest: int


@dataclass
class Coverage:
    """`samples` has an input for each row, by its index, that decides anything at all."""

    table: DecisionTable
    samples: dict[int, dict[str, Value]] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    """Where no row with a condition holds."""

    def __post_init__(self) -> None:
        # With numbers last, a gap reads as a range of them for one kind of case.
        self.columns = sorted(self.table.inputs, key=lambda column: column.kind in ("number", "date"))
        self.pieces = {column.field: _pieces(column, self.table) for column in self.columns}
        self._stated = sum(1 << index for index, rule in enumerate(self.table.rules) if rule.tests)
        self._seen: set[tuple[int, int]] = set()
        self._walk(0, (1 << len(self.table.rules)) - 1, {}, {})

    def shared(self, first: int, second: int) -> dict[str, Test] | None:
        """The inputs for which both rows hold, or None if there are none."""
        both, where = 1 << first | 1 << second, {}
        for column in self.columns:
            pieces = [piece for piece in self.pieces[column.field] if piece.rows & both == both]
            if not pieces:
                return None
            if len(pieces) < len(self.pieces[column.field]):
                where[column.field] = _united(pieces, self.pieces[column.field])
        return where

    def meeting(self, index: int) -> list[int]:
        """The earlier rows that hold for some input of this one."""
        rows = (1 << index) - 1
        for pieces in self.pieces.values():
            met = 0
            for piece in pieces:
                met |= piece.rows * (piece.rows >> index & 1)
            rows &= met
        return [earlier for earlier in range(index) if rows >> earlier & 1]

    def is_within(self, inner: int, outer: int) -> bool:
        pieces = (piece for pieces in self.pieces.values() for piece in pieces)
        return all(piece.rows >> outer & 1 for piece in pieces if piece.rows >> inner & 1)

    def _walk(self, depth: int, rows: int, where: dict[str, Test], sample: dict[str, Value]) -> None:
        if not rows or (depth, rows) in self._seen:
            return
        self._seen.add((depth, rows))
        if len(self._seen) > _MOST_STEPS:
            message = "the rows overlap in too many ways to be checked"
            raise InputError(Problem("too_large", message, "split the table into smaller ones", self.table.file))
        if depth == len(self.columns):
            self.samples.setdefault(_first(rows), sample)
            return
        column = self.columns[depth]
        pieces = self.pieces[column.field]
        groups = list(_alike(column, pieces, rows))
        for place, group in enumerate(groups):
            left = group[0].rows & rows
            here = where if len(groups) == 1 else where | {column.field: _united(group, pieces)}
            if rows & self._stated and not left & self._stated:
                beside = [groups[at][0].rows & rows if 0 <= at < len(groups) else 0 for at in (place - 1, place + 1)]
                self._gap(here, column, rows, *beside)
            self._walk(depth + 1, left, here, sample | {column.field: _typical(group)})

    def _gap(self, where: dict[str, Test], column: Column, rows: int, below: int, above: int) -> None:
        """`rows` held up to this column, and `below` and `above` hold on each side of the gap."""
        test, nearest = where.get(column.field), _first(rows & self._stated)
        if not isinstance(test, Span):
            self.gaps.append(Gap(where, column.field, None, None, nearest))
        elif not _is_negligible(test, column):
            lower, upper = (_first(side & self._stated) if side & self._stated else None for side in (below, above))
            self.gaps.append(Gap(where, column.field, lower, upper, nearest))


def _first(rows: int) -> int:
    return (rows & -rows).bit_length() - 1


def _is_negligible(span: Span, column: Column) -> bool:
    """Negative amounts where a table starts at zero, and what lies between 500.00 and 500.01."""
    if span.low is None:
        return span.high is not None and span.high.value == 0 and not span.high.inclusive
    if span.high is None or span.low.inclusive or span.high.inclusive:
        return False
    return span.high.value - span.low.value <= (_CENT.scaleb(-2) if column.unit == "%" else _CENT)


def _pieces(column: Column, table: DecisionTable) -> list[Piece]:
    tests = [rule.tests.get(column.field) for rule in table.rules]
    values: list[Value] = [value for test in tests if isinstance(test, Choice) for value in test.values]
    values += [bound.value for test in tests if isinstance(test, Span) for _, bound in test.comparisons()]
    if column.kind == "flag":
        parts: list[tuple[Test, Value]] = [(Choice((value,)), value) for value in (True, False)]
    elif column.kind == "text":
        named = tuple(dict.fromkeys(values))
        other = next(text for text in ("other" + "s" * count for count in range(len(named) + 1)) if text not in named)
        parts = [*((Choice((value,)), value) for value in named), (Choice(named, negated=True), other)]
    else:
        parts = list(_number_parts(sorted({value for value in values if isinstance(value, Decimal)}), column))
    return [
        Piece(part, sample, sum(1 << index for index, test in enumerate(tests) if test is None or test.holds(sample)))
        for part, sample in parts
    ]


def _number_parts(points: Sequence[Decimal], column: Column) -> Iterator[tuple[Test, Value]]:
    """Each point, and what lies between them, in order. A sample is a whole number where one fits."""
    edges = [None, *points, None]
    for low, high in pairwise(edges):
        if low is not None:
            yield Span(Bound(low, True), Bound(low, True)), low
        span = Span(None if low is None else Bound(low, False), None if high is None else Bound(high, False))
        if column.kind == "date" and span.holds_no_day:
            continue
        middle = _middle(low, high, column)
        if span.holds(middle.to_integral_value()) and column.unit != "%":
            yield span, middle.to_integral_value()
        else:
            yield span, middle


def _middle(low: Decimal | None, high: Decimal | None, column: Column) -> Decimal:
    if low is not None and high is not None:
        return (low + high) / 2
    edge = low if high is None else high
    step = Decimal(1) if column.kind == "date" or not edge else abs(edge) / 2
    return (edge or Decimal(0)) + (step if high is None else -step)


def _alike(column: Column, pieces: Sequence[Piece], rows: int) -> Iterator[list[Piece]]:
    """The pieces for which the same ones of these rows hold. Those of a number must also be neighbours."""
    if column.kind in ("number", "date"):
        yield from (list(run) for _, run in groupby(pieces, key=lambda piece: piece.rows & rows))
        return
    groups = defaultdict(list)
    for piece in pieces:
        groups[piece.rows & rows].append(piece)
    yield from groups.values()


def _typical(pieces: Sequence[Piece]) -> Value:
    """Away from the bounds, so that an owner can move one a little and the case still holds."""
    return max(pieces, key=_room).sample


def _room(piece: Piece) -> tuple[bool, Decimal]:
    """Whether its sample is an everyday one, and how wide it is."""
    span = piece.test
    if not isinstance(span, Span):
        return True, Decimal(0)
    width = span.high.value - span.low.value if span.low and span.high else Decimal("Infinity")
    return Decimal(piece.sample) >= 0, width


def _united(some: Sequence[Piece], every: Sequence[Piece]) -> Test:
    first, last = some[0].test, some[-1].test
    if isinstance(first, Span) and isinstance(last, Span):
        return Span(first.low, last.high)
    if isinstance(last, Choice) and last.negated:
        return Choice(tuple(piece.sample for piece in every if piece not in some), negated=True)
    return Choice(tuple(piece.sample for piece in some))
