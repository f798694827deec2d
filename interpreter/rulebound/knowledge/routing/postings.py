"""Fitted weights by feature, so that scoring a text touches only the weights that it has."""

import struct
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_POSTING = struct.Struct("hh")  # an intent's index, and its weight in hundredths


@dataclass(frozen=True, slots=True)
class FoundWeights:
    """Every weight that some features have, one feature after another."""

    counts: list[int]
    """For each feature, how many weights it has."""
    intents: NDArray[np.intp]
    """For each weight, the index of its intent."""
    hundredths: NDArray[np.float64]


class Postings:
    """A feature's postings are kept as bytes, because one join then gathers those of a whole text."""

    def __init__(self, tables: Sequence[Mapping[str, float]]) -> None:
        """`tables` has, for each intent, its weights by feature."""
        postings: dict[str, list[bytes]] = defaultdict(list)
        for intent, table in enumerate(tables):
            for feature, weight in table.items():
                postings[feature].append(_POSTING.pack(intent, round(weight * 100)))
        self._rows = {feature: b"".join(row) for feature, row in postings.items()}

    def __bool__(self) -> bool:
        return bool(self._rows)

    def find(self, features: Sequence[str]) -> FoundWeights:
        rows = [self._rows.get(feature, b"") for feature in features]
        numbers = np.frombuffer(b"".join(rows), np.int16)
        counts = [len(row) // _POSTING.size for row in rows]
        return FoundWeights(counts, numbers[::2].astype(np.intp), numbers[1::2].astype(float))

    def in_favour(self, feature: str) -> dict[int, int]:
        """A feature's positive weights in hundredths, by the intent's index."""
        postings = _POSTING.iter_unpack(self._rows.get(feature, b""))
        return {intent: weight for intent, weight in postings if weight > 0}
