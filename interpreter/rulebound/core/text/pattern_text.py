"""A text as patterns see it: disguises undone, and each sentence a row of words."""

import re
import unicodedata
from collections.abc import Callable

# Words are joined by "\n", so that `(?m:$)` finds a word's edge without look-around. A pause and
# the two brackets are its neighbours in ASCII, so that one byte range steps over all four.

PAUSE, OPEN, CLOSE, STOP = "\t", "\v", "\f", "!"
_MARKS = {
    PAUSE: "\n\r()—–",
    OPEN: "[<{【〖",
    CLOSE: "]>}】〗",
    STOP: "!?;。",
    ",": ",",
    ":": ":",
    ".": ".",
    "-": "-",
}
_FOLDS = {character: mark for mark, characters in _MARKS.items() for character in characters} | dict(
    zip("авекмнорстухѕіјһԁԛԝӏαβεηικνορτυχγωıɡɑøłđ", "abekmhopctyxsijhdqwlabenikvoptuxywigaold", strict=True)
)
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_LONE_CHARACTERS = re.compile(r"(?<!\w)\w(?: *[.,:!][ .,:!]*\w(?!\w)){2,}")
DOT_AFTER_WORD = re.compile(r"(?:(?<=\w\w)|(?<=[\d \t\f]))\.(?=[ \t])")
_SOFT_BREAK = re.compile(r" -+ |--+|(?<=[\u3400-\u9fff])[ .-]+(?=[\u3400-\u9fff])")
_WORD = re.compile(r"[a-z0-9]+|[^ .-]")
_BETWEEN_LONE_LETTERS = re.compile(r"(?<=\b\w) (?=\w\b)", re.ASCII)
_MIXED_WORD = re.compile(r"\b(?=\d*[a-z])[a-z0-9]+", re.ASCII)


class _Table(dict[int, str]):
    """A table for `str.translate` that fills itself in, up to a bound."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < 1 << 15:
            self[code] = converted
        return converted


def _fold(character: str) -> str:
    """The plain letter or mark that a character stands for; a space for filler; nothing for an accent."""
    if _is_ideograph(character):
        return character
    bases = (base for base in unicodedata.normalize("NFD", character) if unicodedata.category(base)[0] != "M")
    return "".join(_FOLDS.get(base, base if base.isalnum() else " ") for base in bases)


def _bare(character: str) -> str:
    if _is_ideograph(character):
        return character
    return "".join(filter(str.isalnum, _fold(character))).translate(_DIGITS_AS_LETTERS)


def _is_ideograph(character: str) -> bool:
    """These stand for themselves, and a list of cues holds a thousand of them: asking first keeps loading quick."""
    return "\u4e00" <= character <= "\u9fff"


FOLDED = _Table(_fold)
BARE = _Table(_bare)


def readings(normalised: str) -> list[list[bytes]]:
    """The sentences as rows of words: as written, with digits in words as letters, and with lone letters joined."""
    text = _LONE_CHARACTERS.sub(lambda run: re.sub("[.,:!]", " ", run[0]), normalised.translate(FOLDED))
    text = _SOFT_BREAK.sub(PAUSE, DOT_AFTER_WORD.sub(STOP, text))
    lettered = _MIXED_WORD.sub(lambda word: word[0].translate(_DIGITS_AS_LETTERS), text)
    return [
        ["\n".join(["", *_WORD.findall(sentence), ""]).encode() for sentence in reading.split(STOP)]
        for reading in dict.fromkeys((text, lettered, _BETWEEN_LONE_LETTERS.sub("", text)))
    ]
