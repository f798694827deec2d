"""A list that is searched again and again, such as the records that a tool gives."""

import re
import unicodedata
from typing import Any

from rulebound.core.expressions.limits import OBJECTS

_SPACES_AND_HYPHENS = re.compile(r"[\s\xad\u200b-\u200d\u2010-\u2015\u2060\u2212\ufeff-]")


def loose(text: str) -> str:
    """A text without its case, width, spaces and hyphens."""
    return _SPACES_AND_HYPHENS.sub("", unicodedata.normalize("NFKC", text).casefold())


class Indexed(list[Any]):
    """Builds an index for a field when that is first searched. It must not change afterwards."""

    def __init__(self, items: Any) -> None:
        super().__init__(items)
        self._indexes: dict[tuple[str, bool], dict[str, list[Any]]] = {}

    def with_text(self, name: str, text: str, *, loosely: bool = False) -> list[Any]:
        if (name, loosely) not in self._indexes:
            self._indexes[name, loosely] = self._index(name, loosely)
        if loosely:
            text = loose(text)
        return list(self._indexes[name, loosely].get(text, ()))

    def _index(self, name: str, loosely: bool) -> dict[str, list[Any]]:
        index: dict[str, list[Any]] = {}
        for item in self:
            if not isinstance(item, OBJECTS) or not isinstance(item.get(name), str):
                continue
            text = item[name]
            if loosely:
                text = loose(text)
            index.setdefault(text, []).append(item)
        return index
