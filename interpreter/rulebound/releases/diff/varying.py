"""Copies of a case with one value changed, in its input or its records."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import zip_longest
from typing import Any

import regex

from rulebound.releases.diff.replaying import Trial

Path = tuple[str | int, ...]
"""Starts with `input` or `records`."""

_NUMERIC = re.compile(r"-?\d{1,30}(\.\d{1,30})?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Where a script has no spaces, each character stands for a word.
_WORD = regex.compile(r"\p{Han}\s*|[^\s\p{Han}]+\s*")
_CENTS = 2
_FAR_DAYS = 4000
_FAR_TIMES = 1000


def leaves(trial: Trial) -> dict[Path, Any]:
    """Every single value by its path, those of the input first."""
    return dict(_leaves({"input": trial.input, "records": trial.records or {}}, ()))


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _leaves(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _leaves(item, (*path, index))
    else:
        yield path, value


def with_value(trial: Trial, path: Path, value: Any) -> Trial:
    """Its label says what was changed, as in `case hotel (claim.amount = 180.01)`."""
    changed = _replaced({"input": trial.input, "records": trial.records}, path, value)
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    name = steps.removeprefix(".input").removeprefix(".")
    case, _, earlier = trial.label.removesuffix(")").partition(" (")
    settings = [setting for setting in earlier.split(", ") if setting and not setting.startswith(f"{name} = ")]
    settings.append(f"{name} = {value}")
    label = f"{case} ({', '.join(settings)})"
    return replace(trial, origin="boundaries", label=label, **changed)


def shortened_questions(cases: Sequence[Trial]) -> Iterator[Trial]:
    """Each question without its last quarter, then without its first, then without a half, and so on."""
    for trials in zip_longest(*map(_shortened, cases)):
        yield from filter(None, trials)


def _shortened(case: Trial) -> Iterator[Trial]:
    words = _WORD.findall(str(case.input.get("query", "")))
    cuts = {len(words) * quarters // 4 for quarters in (1, 2, 3)}
    for cut in sorted(cuts - {0}):
        for kept in (words[:-cut], words[cut:]):
            yield with_value(case, ("input", "query"), "".join(kept).strip())


def _replaced(data: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _replaced(data[path[0]], path[1:], value)
    return copy


@dataclass(frozen=True)
class NumberScale:
    """The values that a number can take, as whole ticks: cents, say. It is written as the case wrote it."""

    here: int
    places: int
    is_text: bool

    def value(self, tick: int) -> Any:
        number = Decimal(tick).scaleb(-self.places)
        if self.is_text:
            return format(number, "f")
        if number == int(number):
            return int(number)
        return float(number)

    def around(self, numbers: Sequence[Decimal]) -> list[int]:
        return _with_neighbours([int(number.scaleb(self.places)) for number in numbers])

    def far(self) -> list[int]:
        """No sign is changed, since a negative amount seldom passes for a real one."""
        return [0, 1, self.here // 2, self.here * 2, (self.here or 10**self.places) * _FAR_TIMES]


@dataclass(frozen=True)
class DateScale:
    """Days. A changed number is taken for a number of days, before or after."""

    here: int

    def value(self, tick: int) -> Any:
        return date.fromordinal(min(max(tick, 1), date.max.toordinal())).isoformat()

    def around(self, numbers: Sequence[Decimal]) -> list[int]:
        days = [int(number) for number in numbers if abs(number) < _FAR_DAYS]
        return _with_neighbours([self.here + sign * count for count in days for sign in (1, -1)])

    def far(self) -> list[int]:
        return [self.here - _FAR_DAYS, self.here + _FAR_DAYS]


Scale = NumberScale | DateScale


def scales_of(value: Any, numbers: Sequence[Decimal]) -> list[Scale]:
    """None for a value that has no order. A whole number is tried whole first, since its contract may say so."""
    text = str(value)
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return [DateScale(date.fromisoformat(text).toordinal())]
    if not _NUMERIC.fullmatch(text):
        return []
    finest = max(_places(number.normalize()) for number in (Decimal(0), *numbers))
    if "." in text:
        choices = [max(_CENTS, _places(Decimal(text)), finest)]
    else:
        choices = sorted({0, finest})
    return [NumberScale(int(Decimal(text).scaleb(places)), places, isinstance(value, str)) for places in choices]


def _places(number: Decimal) -> int:
    return len(format(number, "f").partition(".")[2])


def _with_neighbours(ticks: list[int]) -> list[int]:
    return [tick + step for tick in ticks for step in (0, 1, -1)]
