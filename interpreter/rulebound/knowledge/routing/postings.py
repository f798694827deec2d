"""Fitted weights by feature, so that scoring a text touches only the weights that it has."""

import struct
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.routing.weights import Weights

_POSTING = struct.Struct("4i")  # the last four fields of `FoundWeights`


@dataclass(slots=True)
class FoundWeights:
    """Every weight that some features have, one feature after another."""

    counts: list[int]
    """For each feature, how many weights it has."""
    intents: NDArray[np.int32]
    """For each weight, the index of its intent."""
    hundredths: NDArray[np.int32]
    origins: NDArray[np.int32]
    """Indexes into `ORIGINS`."""
    supports: NDArray[np.int32]
    """1 for the first weight by which a feature speaks for an intent, and otherwise 0."""


class Postings:
    """A feature's postings are kept as bytes, because one join then gathers those of a whole text."""

    def __init__(self, weights: Weights, intents: Sequence[str]) -> None:
        rows: dict[str, bytearray] = defaultdict(bytearray)
        factors = (100, 100, 100 * weights.scale.related)
        for index, intent in enumerate(intents):
            supporting = set()
            for origin, tables in enumerate(weights.by_origin):
                for feature, weight in tables.get(intent, {}).items():
                    hundredths = round(weight * factors[origin])
                    supports = hundredths > 0 and feature not in supporting
                    if supports:
                        supporting.add(feature)
                    rows[feature] += _POSTING.pack(index, hundredths, origin, supports)
        self._rows = {feature: bytes(row) for feature, row in rows.items()}

    def __bool__(self) -> bool:
        return bool(self._rows)

    def find(self, features: Sequence[str]) -> FoundWeights:
        rows = [self._rows.get(feature, b"") for feature in features]
        numbers = np.frombuffer(b"".join(rows), np.int32)
        counts = [len(row) // _POSTING.size for row in rows]
        return FoundWeights(counts, numbers[0::4], numbers[1::4], numbers[2::4], numbers[3::4])

    def in_favour(self, feature: str) -> dict[int, int]:
        """A feature's positive weights in hundredths, by the intent's index."""
        sums: dict[int, int] = defaultdict(int)
        for intent, hundredths, _, _ in _POSTING.iter_unpack(self._rows.get(feature, b"")):
            sums[intent] += hundredths
        return {intent: hundredths for intent, hundredths in sums.items() if hundredths > 0}
