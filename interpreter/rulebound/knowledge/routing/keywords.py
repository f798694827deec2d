"""Finds the weights that people set: a pack's keywords, and the tokens that its memory holds."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rulebound.knowledge.text.language import Language
from rulebound.knowledge.text.terms import TermFinder

Terms = Mapping[str, Mapping[str, float]]
"""Per intent: term to weight."""


class Hit(NamedTuple):
    """A keyword or a remembered token that a text has."""

    intent: int
    """Its index."""
    token: str
    thousandths: int
    origin: str


class _Spelling(NamedTuple):
    key: str
    shown: str


class Keywords:
    def __init__(self, keywords: Terms, indexes: Mapping[str, int], language: Language) -> None:
        """`indexes` numbers the intents."""
        self._language = language
        self._indexes = indexes
        self._hits: dict[str, list[Hit]] = defaultdict(list)
        for intent, index in indexes.items():
            for term, weight in sorted(keywords.get(intent, {}).items()):
                key, shown = _spelling(term, language)
                self._hits[key].append(Hit(index, shown, round(weight * 1000), "keyword"))
        self._finder = TermFinder(self._hits)

    def found_in(self, text_units: list[str]) -> list[Hit]:
        return [hit for key in self._finder.find(text_units) for hit in self._hits[key]]

    def remembered_in(self, text_units: list[str], memory: Terms) -> list[Hit]:
        if not memory:
            return []
        # Memory changes from run to run, so only the tokens whose letters occur at all are worth indexing.
        letters = "".join(text_units)
        likely: dict[tuple[str, int], Hit] = {}
        for intent in memory.keys() & self._indexes.keys():
            index = self._indexes[intent]
            spelt = [(_spelling(term, self._language), weight) for term, weight in memory[intent].items()]
            occurring = [(spelling, weight) for spelling, weight in spelt if spelling.key in letters]
            for spelling, weight in sorted(occurring):
                likely[spelling.key, index] = Hit(index, spelling.shown, round(weight * 1000), "memory")
        found = TermFinder(key for key, _ in likely).find(text_units)
        return sorted(hit for (key, _), hit in likely.items() if key in found)


@lru_cache(maxsize=1 << 14)
def _spelling(term: str, language: Language) -> _Spelling:
    return _Spelling(language.term_key(term), language.normalise(term).strip())
