"""A table for `str.translate` that works out each character when it first meets it."""

from collections.abc import Callable

_MOST_KEPT = 1 << 15  # so that a text with every character of Unicode cannot fill the memory


class CharacterTable(dict[int, str]):
    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < _MOST_KEPT:
            self[code] = converted
        return converted
