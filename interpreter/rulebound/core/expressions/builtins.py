"""What the functions do. Their arguments have already been checked against the table in `functions`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

from rulebound.core.expressions import decimals
from rulebound.core.expressions.errors import EvaluationError
from rulebound.core.expressions.indexed import Indexed, as_typed, letters_and_digits, loose, unpadded
from rulebound.core.expressions.limits import LISTS, OBJECTS, Evaluate, spend_on_text, spend_on_whole
from rulebound.core.expressions.values import comparable, describe, equal, in_words, kind_of, to_text

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def absolute(number: Any) -> Any:
    if isinstance(number, Decimal):
        return decimals.to_decimal(number).copy_abs()
    return abs(number)


def bounded(number: Any) -> Any:
    if isinstance(number, Decimal):
        return decimals.to_decimal(number)
    return number


def exact_sum(numbers: Sequence[Any]) -> Any:
    if all(isinstance(number, int) for number in numbers):
        return sum(numbers)
    return decimals.add(*numbers)


def standard_sum(numbers: Sequence[Any]) -> Any:
    if any(isinstance(number, Decimal) for number in numbers):
        return exact_sum(numbers)
    return sum(numbers)


def exact_number(value: Any) -> Any:
    if isinstance(value, str) and decimals.NUMERIC.fullmatch(value.strip()):
        number = decimals.to_decimal(value)
        if number.as_tuple().exponent == 0:
            return int(number)
        return number
    if kind_of(value) == "number":
        return value
    return None


def standard_number(value: Any) -> Any:
    number = exact_number(value)
    if isinstance(value, str) and isinstance(number, Decimal):
        return float(number)
    return number


def contains(subject: Any, wanted: Any) -> bool:
    if not isinstance(subject, str):
        return any(equal(item, wanted) for item in subject)
    if not isinstance(wanted, str):
        raise EvaluationError(f"cannot look for {describe(wanted)} in a string")
    return wanted in subject


def join(separator: str, texts: Sequence[str]) -> str:
    spend_on_text(len(separator) * len(texts) + sum(map(len, texts)))
    return separator.join(texts)


def _ranks(keys: Sequence[Any]) -> list[Any]:
    kinds = set(map(kind_of, keys))
    if kinds not in (set(), {"number"}, {"string"}):
        raise EvaluationError(f"can order only numbers or only strings, but met {in_words(kinds)}")
    return [comparable(key) for key in keys]


def sort(items: Sequence[Any], key: Evaluate | None = None) -> list[Any]:
    ranks = _ranks([key(item) for item in items] if key else items)
    return [items[index] for index in sorted(range(len(items)), key=ranks.__getitem__)]


def extreme(choose: Callable[..., Any], items: Sequence[Any], key: Evaluate | None = None) -> Any:
    ranks = _ranks([key(item) for item in items] if key else items)
    if items:
        return items[ranks.index(choose(ranks))]
    return None


def _day(text: str) -> date:
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise EvaluationError(f"{text[:40]!r} is not a date in the form YYYY-MM-DD")


def days_between(first: str, second: str) -> int:
    return (_day(second) - _day(first)).days


def lookup(items: Sequence[Any], name: str, wanted: Any) -> Any:
    if isinstance(items, Indexed):
        return next(iter(select(items, name, wanted)), None)
    return next((item for item in items if isinstance(item, OBJECTS) and equal(item.get(name), wanted)), None)


def select(items: Sequence[Any], name: str, wanted: Any) -> list[Any]:
    if isinstance(items, Indexed) and isinstance(wanted, str):
        return items.with_text(name, wanted, as_typed)
    return [item for item in items if isinstance(item, OBJECTS) and equal(item.get(name), wanted)]


def select_alike(items: Sequence[Any], name: str, wanted: str) -> list[Any]:
    return _indexed(items).with_text(name, wanted, loose)


def select_similar(items: Sequence[Any], name: str, wanted: str) -> list[Any]:
    return _indexed(items).with_text(name, wanted, letters_and_digits, unpadded)


def _indexed(items: Sequence[Any]) -> Indexed:
    if isinstance(items, Indexed):
        return items
    return Indexed(items)


def add_up(items: Sequence[Any], amount: str, *names: str) -> list[Any]:
    """Sorted, so that two lists of the same things are equal however they were ordered and split."""
    totals: dict[tuple[Any, ...], dict[str, Any]] = {}
    for item in items:
        if kind_of(item.get(amount)) != "number":
            raise EvaluationError(f"each `{amount}` must be a number, but one is {describe(item.get(amount))}")
        key = tuple(_group(item, name) for name in names)
        if key in totals:
            totals[key][amount] = decimals.add(totals[key][amount], item[amount])
        else:
            totals[key] = {name: item.get(name) for name in (*names, amount)}
    return Indexed(totals[key] for key in sorted(totals))


def _group(item: Any, name: str) -> tuple[str, Any]:
    value = item.get(name)
    if isinstance(value, LISTS + OBJECTS):
        raise EvaluationError(f"cannot group by `{name}`, which is {describe(value)}")
    return kind_of(value), comparable(value)


def matches(text: str, pattern: Any) -> bool:
    # Given text, RE2 would also count the characters up to each group.
    return pattern.search(text.encode()) is not None


def replace(text: str, pattern: Any, replacement: str) -> str:
    """The replacement is plain text: it may come from a user, so a backslash in it means nothing."""
    pieces, position = [], 0
    for match in pattern.finditer(text):
        start, end = match.span()
        spend_on_text(len(replacement))
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]])


def translate(text: str, old: str, new: str) -> str:
    if len(old) != len(new):
        raise EvaluationError(f"has {len(old)} characters to replace, but {len(new)} to put in their place")
    return text.translate(str.maketrans(old, new))


def substring(text: str, start: Any, end: Any = None) -> str:
    return text[decimals.whole(start) : None if end is None else decimals.whole(end)]


def concat(*parts: Any) -> str:
    return join("", [to_text(part) for part in parts])


def distinct(items: Sequence[Any]) -> list[Any]:
    spend_on_whole(items)
    first: dict[Any, Any] = {}
    for item in items:
        first.setdefault(_identity(item), item)
    return list(first.values())


def _identity(value: Any) -> Any:
    """Something hashable that two values share exactly when they are equal."""
    if isinstance(value, LISTS):
        return "array", tuple(map(_identity, value))
    if isinstance(value, OBJECTS):
        return "object", frozenset((name, _identity(item)) for name, item in value.items())
    return kind_of(value), comparable(value)


def merge(*objects: dict[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for each in objects:
        merged.update(each)
    return merged


def not_null(*values: Any) -> Any:
    return next((value for value in values if value is not None), None)
