"""Rulebound's English messages, such as those of `check` and `diff`, in another language.

A message is written once, in English, where it arises. `messages/<language>/` lists each one with `{}` in place of its
values, beside the translation. There `{1}` copies the first value, and `{1*}` translates it too. `{1!}` also insists
on that, so that a phrase as short as `{} or {}` is never found in somebody's own text.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from rulebound.core.documents.document import parse_yaml

MESSAGES = Path(__file__).with_name("messages")
BLANK = "{}"
VALUE = re.compile(r"\{(\d)([*!]?)\}")

_DEEPEST = 16
_QUOTED = re.compile(r"`[^`]*`|“[^”]*”")
# A value that starts inside one pair of backticks or brackets and ends inside another is two values.
_TORN = re.compile(r"[^`]*[^` ]`(,| or| and) `|[^(]*\).*\(", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Phrase:
    pieces: list[str]
    """The English between its blanks."""
    translation: str

    def values_in(self, text: str) -> list[str] | None:
        """What stands in the blanks, if the text is this phrase."""
        first, *middle, last = self.pieces
        if not text.startswith(first):
            return None
        rest = text.removeprefix(first)
        if not rest.endswith(last):
            return None
        rest = rest.removesuffix(last)
        values = []
        for piece in middle:
            start = rest.find(piece)
            if start < 0:
                return None
            values.append(rest[:start])
            rest = rest[start + len(piece) :]
        values.append(rest)
        if any(map(_TORN.match, values)):
            return None
        return values


def translate(text: str, language: str) -> str:
    """A text that is not listed, such as the words of an operating system, stays as it is."""
    return _translated(text, language, 0) or text


@lru_cache(maxsize=4096)
def _translated(text: str, language: str, depth: int) -> str | None:
    # A description loses its capital where it follows a colon.
    for spelling in (text, text[:1].upper() + text[1:]):
        whole = translations(language).get(spelling)
        if whole and BLANK not in spelling:
            return whole
    if depth == _DEEPEST:
        return None
    for phrase in _phrases(language):
        values = phrase.values_in(text)
        if values is None:
            continue
        filled = _filled(phrase.translation, values, language, depth + 1)
        if filled is not None:
            return filled
    return None


def _filled(translation: str, values: list[str], language: str, depth: int) -> str | None:
    fillings = {}
    for blank in VALUE.finditer(translation):
        number, mark = blank.groups()
        value = values[int(number) - 1]
        translated = _translated(value, language, depth) if mark else None
        if mark == "!" and translated is None and _WORD.search(_QUOTED.sub("", value)):
            return None
        fillings[blank[0]] = translated or value
    return VALUE.sub(lambda blank: fillings[blank[0]], translation)


@cache
def translations(language: str) -> dict[str, str | None]:
    """None stands beside English that no reader meets in that form."""
    found = {}
    for file in sorted((MESSAGES / language).glob("*.yaml")):
        found.update(parse_yaml(file.read_text(encoding="utf-8"), file.name).data)
    return found


@cache
def _phrases(language: str) -> list[Phrase]:
    """The one with the most words of its own is tried first."""
    listed = translations(language).items()
    phrases = [Phrase(english.split(BLANK), ours) for english, ours in listed if ours and BLANK in english]
    return sorted(phrases, key=lambda phrase: -sum(map(len, phrase.pieces)))
