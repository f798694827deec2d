"""Finding an owner's terms (keywords, synonyms, codes, remembered tokens) in a text.

Text is cut into units: a word or identifier, or one character of a script written without spaces. A term matches
a run of whole units whatever stands between them, so `out_trade_no`, `outTradeNo` and `out trade no` are one term,
`pay` is not found in `paypal`, and Chinese needs no segmenter.
"""

import re
from collections.abc import Iterable, Sequence

from rulebound.core.text.normalise import normalise

UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
_UNIT = re.compile(f"[{UNSPACED}]|[^\\W{UNSPACED}]+")
is_unspaced = re.compile(f"[{UNSPACED}]").match


def units(normalised: str) -> list[str]:
    """The units of a normalised text, in order."""
    return _UNIT.findall(normalised.replace("_", ""))


def term_key(term: str) -> str:
    """What two spellings of one term have in common. Empty when the term has no letter or digit."""
    return "".join(units(normalise(term)))


class TermFinder:
    """Finds term keys in time that depends on the text, not on how many terms there are."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = frozenset(keys)
        self._beginnings = frozenset(key[:end] for key in self._keys for end in range(1, len(key) + 1))

    def find(self, text_units: Sequence[str]) -> list[str]:
        """Every key that occurs, once each, in the order of first occurrence. Matches may overlap."""
        keys, beginnings, count = self._keys, self._beginnings, len(text_units)
        if beginnings.isdisjoint(text_units):
            return []
        found: dict[str, None] = {}
        for following, run in enumerate(text_units, 1):
            while run in beginnings:
                if run in keys:
                    found[run] = None
                if following == count:
                    break
                run += text_units[following]
                following += 1
        return list(found)
