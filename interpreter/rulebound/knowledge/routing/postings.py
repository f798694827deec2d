"""Fitted weights by feature, so that scoring a text touches only the weights that it has."""

import struct
from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np

_PAIR = struct.Struct("hh")
_BEFORE_INDEXING = 400  # features; looking so many up in every table costs less than the index does


class Postings:
    """A row is a feature's (table index, weight in hundredths) pairs: joining bytes is the quickest way to gather them.

    A process that answers one question never builds the index. Threads may share one: at worst two of them build it.
    """

    def __init__(self, tables: Sequence[Mapping[str, float]]) -> None:
        self._tables = tables
        self._index: dict[str, bytes] | None = None
        self._asked = 0

    def rows(self, features: Sequence[str]) -> list[bytes]:
        if self._index is None:
            self._asked += len(features)
            if self._asked <= _BEFORE_INDEXING:
                return [self._row(feature) for feature in features]
            self._index = self._indexed()
        return list(map(self._index.get, features, repeat(b"")))

    def _row(self, feature: str) -> bytes:
        tables = enumerate(self._tables)
        return b"".join([_PAIR.pack(at, round(table[feature] * 100)) for at, table in tables if feature in table])

    def _indexed(self) -> dict[str, bytes]:
        rows: dict[str, bytes] = {}
        for at, table in enumerate(self._tables):
            pairs = np.full((len(table), 2), at, np.int16)
            pairs[:, 1] = np.rint(np.fromiter(table.values(), float, len(table)) * 100)
            for feature, pair in zip(table, pairs.view("V4").ravel().tolist(), strict=True):
                rows[feature] = rows.get(feature, b"") + pair
        return rows
