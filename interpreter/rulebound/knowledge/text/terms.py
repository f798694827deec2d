"""Finding an owner's terms (keywords, synonyms, codes, remembered tokens) in a text.

A term matches a run of whole units whatever stands between them, so `out_trade_no`, `outTradeNo` and `out trade no`
are one term, `pay` is not found in `paypal`, and Chinese needs no segmenter.
"""

from collections.abc import Iterable, Sequence

from rulebound.core.pack.model import FORMAT
from rulebound.knowledge.text.language import default_language


def term_key(term: str) -> str:
    """`Language.term_key`, as a new pack has it, for text that belongs to no pack yet."""
    return default_language(FORMAT).term_key(term)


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
