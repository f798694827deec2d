"""How much each feature of a question says, counted in words."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.routing.weights import Scale
from rulebound.knowledge.text.features import Passage, is_pair
from rulebound.knowledge.text.language import Language


class Substance:
    def __init__(self, scale: Scale, language: Language) -> None:
        self._scale = scale
        self._language = language
        self._remembered = lru_cache(maxsize=1 << 16)(self._of_feature)

    def of(self, passage: Passage) -> NDArray[np.float64]:
        """A number for each of the passage's features."""
        amounts = map(self._remembered, passage.features, passage.owners.values())
        return np.fromiter(amounts, float, len(passage.features))

    def _of_feature(self, feature: str, owner: str) -> float:
        if is_pair(feature):
            amount = self._scale.pair
        elif self._language.is_overlapping(feature) or self._language.folded(feature) != feature:
            # A word with its accents stands beside the word without.
            amount = self._scale.part
        elif self._language.is_unspaced(feature):
            amount = self._scale.character
        else:
            amount = self._scale.word
        if self._language.is_everyday(owner):
            amount *= self._scale.everyday
        return amount
