"""One spelling for text that reads the same: width, case, script and invisible characters."""

import re
import unicodedata
from functools import cache
from typing import Any

# Format and control characters, variation selectors, fillers, and halves of broken surrogate pairs.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u202a-\u202e\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb"
    "\U0001d173-\U0001d17a\U000e0000-\U000e01ef]"
)

# In GB 2312, and yet also the Traditional form of another character.
_ALSO_TRADITIONAL = re.compile("[乾吒夥後徵拚捱摺於榘菸薹袷醣麴麽]")


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


def normalise(text: str) -> str:
    """Half-width, lower-case, Simplified text without invisible characters. Spacing and punctuation stay."""
    text = _INVISIBLE.sub("", text)
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKC", text).casefold()
    if not _is_simplified(text):
        text = _simplifier().convert(text)
    # Traditional 帳 stands for both 帐 and 账, and people mix the two up.
    return text.replace("帐", "账")


def _is_simplified(text: str) -> bool:
    """Simplified text, which nearly always fits GB 2312, need not wait for the converter to load."""
    try:
        text.encode("gb2312")
    except UnicodeEncodeError:
        return False
    return not _ALSO_TRADITIONAL.search(text)


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing."""
    return not _INVISIBLE.sub("", text).strip()
