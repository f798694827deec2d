"""Groups vectors that are alike, without ever holding the likeness of every pair."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rulebound.authoring.training.embedding import Vectors
from rulebound.host.progress import Progress

Labels = NDArray[np.intp]

_AT_ONCE = 256
_MOST_LEADERS = 10_000  # that a row is compared with, so that time grows with the log and not with its square


def group_labels(vectors: Vectors, rounds: Sequence[float], progress: Progress) -> Labels:
    """The group of each row, numbered from 0. The product of two groups' means is their rows' average cosine."""
    labels = np.arange(len(vectors))
    for done, least in enumerate(rounds):
        means = means_of(vectors, labels)
        leaders = _Leaders(vectors.shape[1], least)
        joined = np.empty(len(means), np.intp)
        largest_first = np.argsort(-np.bincount(labels), kind="stable")
        for start in range(0, len(means), _AT_ONCE):
            progress(done * len(vectors) + start * len(vectors) // len(means), len(rounds) * len(vectors))
            rows = largest_first[start : start + _AT_ONCE]
            joined[rows] = leaders.place(means[rows])
        labels = joined[labels]
        del means
    return labels


def means_of(vectors: Vectors, labels: Labels) -> Vectors:
    # A heavy library that commands which only run a pack never need.
    from scipy.sparse import csr_array

    shares = (1 / np.bincount(labels))[labels].astype(np.float32)
    means: Vectors = csr_array((shares, (labels, np.arange(len(labels))))) @ vectors
    return means


class _Leaders:
    """Each row joins the nearest leader that is near enough, or becomes one."""

    def __init__(self, width: int, least: float) -> None:
        self._least = least
        self._vectors = np.empty((0, width), np.float32)
        self._labels = np.empty(0, np.intp)
        self._sizes = np.empty(0, np.intp)
        self._next_label = 0

    def place(self, rows: Vectors) -> Labels:
        """The label of each row."""
        known = len(self._vectors)
        vectors = np.concatenate([self._vectors, rows])
        labels = np.concatenate([self._labels, np.zeros(len(rows), np.intp)])
        sizes = np.concatenate([self._sizes, np.zeros(len(rows), np.intp)])
        for place, likeness in enumerate(rows @ vectors.T, known):
            leader = int(np.argmax(np.where(sizes > 0, likeness, -1)))
            if not sizes[leader] or likeness[leader] < self._least:
                leader = place
                labels[place] = self._next_label
                self._next_label += 1
            labels[place] = labels[leader]
            sizes[leader] += 1
        # Where there are too many, the oldest of those that nothing has joined give way.
        kept = np.sort(np.argsort(sizes, kind="stable")[-_MOST_LEADERS:])
        kept = kept[sizes[kept] > 0]
        self._vectors, self._labels, self._sizes = vectors[kept], labels[kept], sizes[kept]
        return labels[known:]
