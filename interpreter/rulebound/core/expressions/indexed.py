"""A list that is searched again and again, such as the records that a tool gives."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rulebound.core.expressions.limits import OBJECTS

Reading = Callable[[str], str]
"""Gives what is left of a text to compare."""

_SPACES_AND_HYPHENS = re.compile(r"[\s\xad\u200b-\u200d\u2010-\u2015\u2060\u2212\ufeff-]")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


def as_typed(text: str) -> str:
    return text


def loose(text: str) -> str:
    """A text without its case, width, spaces and hyphens."""
    return _SPACES_AND_HYPHENS.sub("", _folded(text))


def letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, _folded(text)))


def unpadded(text: str) -> str:
    """Its letters and digits, without the zeros that lead each run of digits."""
    return letters_and_digits(_LEADING_ZEROS.sub("", _folded(text)))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


@dataclass
class _Index:
    positions: dict[str, list[int]] = field(default_factory=dict)
    size: int = 0
    """How many items it has seen."""


class Indexed(list[Any]):
    """Builds an index for a field when that is first searched. Its items must not change afterwards."""

    def __init__(self, items: Iterable[Any]) -> None:
        super().__init__(items)
        self._indexes: dict[tuple[str, Reading], _Index] = {}
        self._lock = threading.Lock()

    def go_on_from(self, shorter: "Indexed") -> None:
        """Shares the indexes of a list that this one starts with, so that only the new items need indexing."""
        self._indexes = shorter._indexes
        self._lock = shorter._lock

    def with_text(self, name: str, text: str, *readings: Reading) -> list[Any]:
        """The items whose field equals the text in any of these readings, in their order."""
        positions: set[int] = set()
        with self._lock:
            for reading in readings:
                positions.update(self._index(name, reading).positions.get(reading(text), ()))
        return [self[position] for position in sorted(positions) if position < len(self)]

    def _index(self, name: str, reading: Reading) -> _Index:
        index = self._indexes.setdefault((name, reading), _Index())
        for position in range(index.size, len(self)):
            item = self[position]
            if isinstance(item, OBJECTS) and isinstance(item.get(name), str):
                index.positions.setdefault(reading(item[name]), []).append(position)
            index.size = position + 1
        return index
