"""The numbers that differ between two packs, each with the row that it belongs to."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rulebound.core.pack.model import Pack, Row
from rulebound.releases.diff.rule_changes import RuleChange

_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][+-]?\d{1,2})?(?!\w)")
_QUOTED = re.compile(r"""(['"])(.*?)\1""")


@dataclass(frozen=True)
class ChangedNumber:
    name: str
    """Such as "row `hotel`"."""
    values: tuple[Decimal, ...]
    """What it was, and what it is."""
    row: str | None = None
    """None for a number that rows meet only through a derived value."""
    condition: str = ""
    """The row's conditions in both packs."""
    limits: tuple[Decimal, ...] = ()
    """All the numbers of those conditions, changed or not."""

    @property
    def texts(self) -> list[str]:
        """What the row's condition compares with."""
        return [quoted[2] for quoted in _QUOTED.finditer(self.condition)]


def changed_numbers(old: Pack, new: Pack, changes: Iterable[RuleChange]) -> list[ChangedNumber]:
    found = list(_in_rows(old, new))
    in_conditions = {path for row in new.rows if row.when for path in row.when.paths}
    for change in changes:
        if change.kind not in ("threshold", "value", "stage") or change.change != "changed":
            continue
        values = _differing(numbers_in(change.old), numbers_in(change.new))
        if values and f"thresholds.{change.id}" not in in_conditions:
            found.append(ChangedNumber(f"{change.kind} `{change.id}`", values))
    return found


def numbers_in(data: Any) -> list[Decimal]:
    """In the order written, those inside an expression included."""
    if isinstance(data, Mapping):
        return numbers_in([value for key, value in data.items() if key not in ("id", "description")])
    if isinstance(data, list | tuple):
        return [number for item in data for number in numbers_in(item)]
    return [Decimal(number) for number in _NUMBER.findall(str(data))]


def _in_rows(old: Pack, new: Pack) -> Iterator[ChangedNumber]:
    before = {row.id: row for row in old.rows}
    after = {row.id: row for row in new.rows}
    for id in before | after:
        was, now = before.get(id), after.get(id)
        values = _differing(_row_numbers(was, old), _row_numbers(now, new))
        if not values:
            continue
        condition = " ".join(row.when.source for row in (was, now) if row and row.when)
        limits = dict.fromkeys(_condition_numbers(was, old) + _condition_numbers(now, new))
        yield ChangedNumber(f"row `{id}`", values, id, condition, tuple(limits))


def _row_numbers(row: Row | None, pack: Pack) -> list[Decimal]:
    if row is None:
        return []
    formulas = [expression.source for expression in row.values.values()]
    return _condition_numbers(row, pack) + numbers_in([*row.then.values(), *formulas])


def _condition_numbers(row: Row | None, pack: Pack) -> list[Decimal]:
    if row is None or row.when is None:
        return []
    names = re.findall(r"\bthresholds\.(\w+)", row.when.source)
    return numbers_in([row.when.source, *map(pack.thresholds.get, names)])


def _differing(old: list[Decimal], new: list[Decimal]) -> tuple[Decimal, ...]:
    if len(old) != len(new):
        return tuple(dict.fromkeys(old + new))
    pairs = [(was, now) for was, now in zip(old, new, strict=True) if was != now]
    return tuple(dict.fromkeys(number for pair in pairs for number in pair))
