"""A text as patterns see it: disguises undone, and each sentence a row of words."""

import re
import unicodedata

from rulebound.core.text.character_table import CharacterTable
from rulebound.core.text.settings import Settings

# Words are joined by "\n", so that `(?m:$)` finds a word's edge without look-around. A pause and
# the two brackets are its neighbours in ASCII, so that one byte range steps over all four.
PAUSE, OPEN, CLOSE, STOP = "\t", "\v", "\f", "!"
_OWN_MARKS = ",:.-"

_LONE_CHARACTERS = re.compile(r"(?<!\w)\w(?: *[.,:!][ .,:!]*\w(?!\w)){2,}")
DOT_AFTER_WORD = re.compile(r"(?:(?<=\w\w)|(?<=[\d \t\f]))\.(?=[ \t])")
_SOFT_BREAK = re.compile(r" -+ |--+|(?<=[\u3400-\u9fff])[ .-]+(?=[\u3400-\u9fff])")
_WORD = re.compile(r"[a-z0-9]+|[^ .-]")
_BETWEEN_LONE_LETTERS = re.compile(r"(?<=\b\w) (?=\w\b)", re.ASCII)
_MIXED_WORD = re.compile(r"\b(?=\d*[a-z])[a-z0-9]+", re.ASCII)


class Disguises:
    """The section `disguises` of a pack's language. Every method takes normalised text."""

    def __init__(self, settings: Settings) -> None:
        self._folds = {mark: mark for mark in _OWN_MARKS}
        for key, mark in {"pauses": PAUSE, "opening": OPEN, "closing": CLOSE, "stops": STOP}.items():
            self._folds |= dict.fromkeys(settings[key], mark)
        self._folds |= settings["lookAlikes"]
        self._digits_as_letters = str.maketrans(dict(settings["digitsAsLetters"]))
        self._folded = CharacterTable(self._fold)
        self._bare = CharacterTable(self._strip)

    def folded(self, text: str) -> str:
        """The plain letter or mark that each character stands for; a space for filler; nothing for an accent."""
        return text.translate(self._folded)

    def bare(self, text: str) -> str:
        """The plain letters alone."""
        return text.translate(self._bare)

    def readings(self, text: str) -> list[list[bytes]]:
        """The sentences as rows of words: as written, with digits in words as letters, and with lone letters joined."""
        text = _LONE_CHARACTERS.sub(lambda run: re.sub("[.,:!]", " ", run[0]), self.folded(text))
        text = DOT_AFTER_WORD.sub(STOP, text)
        text = _SOFT_BREAK.sub(PAUSE, text)
        lettered = _MIXED_WORD.sub(lambda word: word[0].translate(self._digits_as_letters), text)
        joined = _BETWEEN_LONE_LETTERS.sub("", text)
        return [_rows(reading) for reading in dict.fromkeys((text, lettered, joined))]

    def _fold(self, character: str) -> str:
        folded = ""
        for part in unicodedata.normalize("NFD", character):
            if part in self._folds:
                folded += self._folds[part]
            elif part.isalnum():
                folded += part
            elif not unicodedata.category(part).startswith("M"):
                folded += " "
        return folded

    def _strip(self, character: str) -> str:
        letters = "".join(filter(str.isalnum, self._fold(character)))
        return letters.translate(self._digits_as_letters)


def _rows(reading: str) -> list[bytes]:
    return ["\n".join(["", *_WORD.findall(sentence), ""]).encode() for sentence in reading.split(STOP)]
