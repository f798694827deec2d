"""The numbers that differ between two packs, each with the row that it belongs to."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rulebound.core.pack.model import Pack, Row
from rulebound.releases.diff.rule_changes import RuleChange
from rulebound.releases.diff.rule_index import Key

_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:[eE][+-]?\d{1,2})?(?!\w)")
_THRESHOLD = re.compile(r"\bthresholds\.(\w+)")
_QUOTED = re.compile(r"""(['"])(.*?)\1""")


@dataclass(frozen=True)
class ChangedNumber:
    name: str
    """Such as "row `hotel`"."""
    values: tuple[Decimal, ...]
    """What it was, and what it is."""
    changes: frozenset[Key]
    """The changed rules that hold it."""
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


def changed_numbers(old: Pack, new: Pack, changes: Collection[RuleChange]) -> list[ChangedNumber]:
    found = list(_in_rows(old, new, changes))
    in_rows = {key for number in found for key in number.changes}
    for change in changes:
        if change.kind not in ("threshold", "value", "stage") or change.change != "changed":
            continue
        values = _differing(numbers_in(change.old), numbers_in(change.new))
        if values and change.key not in in_rows:
            found.append(ChangedNumber(f"{change.kind} `{change.id}`", values, frozenset([change.key])))
    return found


def numbers_in(data: Any) -> list[Decimal]:
    """In the order written, those inside an expression included."""
    if isinstance(data, Mapping):
        return numbers_in([value for key, value in data.items() if key not in ("id", "description")])
    if isinstance(data, list | tuple):
        return [number for item in data for number in numbers_in(item)]
    return [Decimal(number) for number in _NUMBER.findall(str(data))]


def _in_rows(old: Pack, new: Pack, changes: Collection[RuleChange]) -> Iterator[ChangedNumber]:
    before = {row.id: row for row in old.rows}
    after = {row.id: row for row in new.rows}
    for id in before | after:
        was, now = before.get(id), after.get(id)
        values = _differing(_row_numbers(was, old), _row_numbers(now, new))
        if not values:
            continue
        condition = " ".join(row.when.source for row in (was, now) if row and row.when)
        limits = dict.fromkeys(_condition_numbers(was, old) + _condition_numbers(now, new))
        named = _THRESHOLD.findall(" ".join([condition, _formulas(was), _formulas(now)]))
        holders = {("row", id), *(("threshold", name) for name in named)}
        keys = frozenset(change.key for change in changes if (change.kind, change.id) in holders)
        yield ChangedNumber(f"row `{id}`", values, keys, id, condition, tuple(limits))


def _row_numbers(row: Row | None, pack: Pack) -> list[Decimal]:
    if row is None:
        return []
    return _condition_numbers(row, pack) + numbers_in([*row.then.values()]) + _expression_numbers(_formulas(row), pack)


def _formulas(row: Row | None) -> str:
    if row is None:
        return ""
    return " ".join(expression.source for expression in row.values.values())


def _condition_numbers(row: Row | None, pack: Pack) -> list[Decimal]:
    if row is None or row.when is None:
        return []
    return _expression_numbers(row.when.source, pack)


def _expression_numbers(source: str, pack: Pack) -> list[Decimal]:
    """Those written out, and those of the thresholds that it names."""
    return numbers_in([source, *map(pack.thresholds.get, _THRESHOLD.findall(source))])


def _differing(old: list[Decimal], new: list[Decimal]) -> tuple[Decimal, ...]:
    if len(old) != len(new):
        return tuple(dict.fromkeys(old + new))
    pairs = [(was, now) for was, now in zip(old, new, strict=True) if was != now]
    return tuple(dict.fromkeys(number for pair in pairs for number in pair))
