"""Finds the weights that tell each intent's examples from those of the others.

The model is softmax regression with a margin. Each example is held only against the few intents that it could be
mistaken for, so time and memory grow with the examples, not with examples times intents. The fit alternates between
finding those rivals and solving for the weights, and ends on the weights that matter most.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import entr

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Matrix = Any  # a SciPy sparse array, for which there are no types

# Chosen on validation data, one set for every pack.
_STRENGTH = 20.0  # of the examples, against the pull of every weight towards zero
_MARGIN = 5.0  # by which an example's own intent should win
_NONE = 2.0  # the score of a rival that every example has, so that "none of these" can win later
_RARITY, _PURITY = 0.5, 0.25  # the powers of these two in a feature's freedom
_OVERLAP = 0.7  # the freedom of a feature that says again what others say: part of a word, or two characters
_RIVALS = (10, 6, 6)  # added for each example in each round
_SCOUTS = 24  # of the weights of a feature, the largest few are enough to find rivals
_LEAST_RIVAL_EXAMPLES = 8  # that have a feature, before an intent may hold it against them
_MOST_WEIGHTS = 2000  # per intent
_BALANCE = 0.5  # an example counts for less by this power of its intent's size
_BATCH = 1 << 16  # entries summed at once; all of them would double the memory of a fit
_STEPS = (10, 15, 30)  # of the optimiser in each round
ROUNDS = len(_STEPS)


@dataclass(frozen=True)
class _Contest:
    """One round. A pair is an example with its own intent or a rival; a slot is a weight that may be non-zero."""

    design: Matrix
    """Pairs by slots: the product with the weights is each pair's score."""
    examples: Indices
    is_own: NDArray[np.bool_]
    slots: tuple[Indices, Indices]
    """The intent and the feature of each slot."""


def contrast(x: Matrix, labels: Indices, is_overlapping: NDArray[np.bool_], report: Callable[[int], None]) -> Matrix:
    """Weights as intents by features, for `x` of examples by features. `report` is told the rounds done."""
    own = sparse.csr_array((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))))
    freedom = _freedom(x, own, is_overlapping)
    freed = sparse.csr_array((x.data * freedom[x.indices], x.indices, x.indptr), shape=x.shape)
    return _fit(freed, labels, own, report).multiply(freedom).tocsr()


def _freedom(x: Matrix, own: Matrix, is_overlapping: NDArray[np.bool_]) -> Floats:
    """How large each feature's weights may grow: more if it is rare, or keeps to few intents.

    It scales the feature during the fit, and is folded into the stored weights.
    """
    counts = (own @ x.sign()).tocoo()
    seen, intents = np.bincount(x.indices), own.shape[0]
    rarity = 1 + np.log((1 + x.shape[0]) / (1 + seen))
    # The entropy of the feature over the intents, with one more sighting spread evenly over them.
    shares, unseen = (counts.data + 1 / intents) / (seen[counts.col] + 1), 1 / intents / (seen + 1)
    entropy = np.bincount(counts.col, entr(shares)) + (intents - np.bincount(counts.col)) * entr(unseen)
    purity = 1.1 - entropy / np.log(max(intents, 2))
    freedom = rarity**_RARITY * purity**_PURITY * np.where(is_overlapping, _OVERLAP, 1)
    return np.asarray(freedom / np.sqrt(np.average(freedom**2, weights=seen)), np.float32)


def _fit(x: Matrix, labels: Indices, own: Matrix, report: Callable[[int], None]) -> Matrix:
    """The weights, as intents by features. `own` is intents by examples, and marks each example's intent."""
    commonness = np.sqrt(np.asarray(x.multiply(x).sum(axis=0)))
    importance = np.bincount(labels)[labels] ** -_BALANCE
    importance /= importance.mean()
    pairs, weights = own, _first_guess(own @ x, commonness)
    for done, steps in enumerate(_STEPS):
        report(done)
        pairs = pairs + _rivals(x, weights, _RIVALS[done])
        allowed = _largest(weights, commonness) if done == len(_STEPS) - 1 else None
        contest = _contest(x, labels, pairs, allowed)
        start = np.ravel(weights[contest.slots]) if done else np.zeros(contest.design.shape[1], np.float32)
        weights = sparse.csr_array((_solve(contest, importance, start, steps), contest.slots), shape=weights.shape)
        del contest  # the largest thing in a fit: never hold two
    return weights


def _first_guess(sums: Matrix, commonness: Floats) -> Matrix:
    """Each intent's average example, with common features played down: enough to find the first rivals."""
    guess = sums.multiply(1 / commonness).tocsr()
    lengths = np.sqrt(guess.multiply(guess).sum(axis=1))
    return guess.multiply(1 / np.maximum(lengths, 1e-9)[:, None]).tocsr()


def _rivals(x: Matrix, weights: Matrix, most: int) -> Matrix:
    """Intents by examples: non-zero where the intent is among the example's highest scoring."""
    intents, by_feature = weights.shape[0], _strongest(weights.T.tocsr())
    count = min(most, intents)
    blocks = ((x[start : start + 512] @ by_feature).toarray() for start in range(0, x.shape[0], 512))
    best = np.concatenate([_highest(scores, count) for scores in blocks])
    places = (best.ravel(), np.repeat(np.arange(x.shape[0]), count))
    return sparse.csr_array((np.ones(best.size, np.float32), places), shape=(intents, x.shape[0]))


def _highest(scores: Floats, count: int) -> Indices:
    """The columns of each row's highest scores. Quicker than a sort, and unlike a partition it breaks ties one way."""
    columns = []
    for _ in range(count):
        columns.append(scores.argmax(axis=1))
        scores[np.arange(len(scores)), columns[-1]] = -np.inf
    return np.stack(columns, axis=1)


def _strongest(by_feature: Matrix) -> Matrix:
    """Without the lesser weights of common features, which would cost examples times intents."""
    for feature in np.flatnonzero(np.diff(by_feature.indptr) > _SCOUTS):
        row = by_feature.data[by_feature.indptr[feature] : by_feature.indptr[feature + 1]]
        row[np.argsort(-np.abs(row), kind="stable")[_SCOUTS:]] = 0
    by_feature.eliminate_zeros()
    return by_feature


def _largest(weights: Matrix, commonness: Floats) -> list[Indices]:
    """For each intent, the features whose weights move the examples' scores most."""
    effects = np.abs(weights.data) * commonness[weights.indices]
    rows = map(slice, weights.indptr, weights.indptr[1:])
    return [np.sort(weights.indices[row][np.argsort(-effects[row], kind="stable")[:_MOST_WEIGHTS]]) for row in rows]


def _contest(x: Matrix, labels: Indices, pairs: Matrix, allowed: list[Indices] | None) -> _Contest:
    chosen, values, columns, sizes, taken = [], [], [], [np.zeros(1, np.int32)], 0
    slot_of = np.full(x.shape[1], -1, np.int32)  # shared, so that an intent costs nothing for features that it lacks
    for intent, examples in enumerate(np.split(pairs.indices, pairs.indptr[1:-1])):
        block = x[examples]
        features = allowed[intent] if allowed else _candidates(block, labels[examples] == intent)
        slot_of[features] = np.arange(taken, taken + len(features))
        taken += len(features)
        found = slot_of.take(block.indices)
        kept = np.flatnonzero(found >= 0)
        slot_of[features] = -1
        chosen.append(features)
        values.append(block.data.take(kept))
        columns.append(found.take(kept))
        sizes.append(np.diff(kept.searchsorted(block.indptr)))
    layout = _drained(values), _drained(columns), np.concatenate(sizes).cumsum(dtype=np.int32)
    intents = np.arange(len(chosen))
    is_own = labels[pairs.indices] == np.repeat(intents, np.diff(pairs.indptr))
    slots = np.repeat(intents, [len(features) for features in chosen]), np.concatenate(chosen)
    return _Contest(sparse.csr_array(layout, shape=(pairs.nnz, taken)), pairs.indices, is_own, slots)


def _drained(parts: list[NDArray[Any]]) -> NDArray[Any]:
    """The parts joined, and their memory given back."""
    whole = np.concatenate(parts)
    parts.clear()
    return whole


def _candidates(block: Matrix, is_own: NDArray[np.bool_]) -> Indices:
    """The features of an intent's own examples, and those that recur in the examples that it may wrongly take."""
    features, counts = np.unique(block.indices, return_counts=True)
    wanted = counts >= _LEAST_RIVAL_EXAMPLES
    wanted[features.searchsorted(block.indices[np.repeat(is_own, np.diff(block.indptr))])] = True
    return np.asarray(features[wanted])


def _solve(contest: _Contest, importance: Floats, start: Floats, steps: int) -> Floats:
    design, transposed, examples, is_own = contest.design, contest.design.T, contest.examples, contest.is_own
    pair_importance = importance[examples]

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = (design @ weights).astype(float) - _MARGIN * is_own
        odds = np.exp(np.minimum(scores, 600))
        totals = np.bincount(examples, odds) + np.exp(_NONE)
        value = _dot(importance, np.log(totals)) - _dot(pair_importance[is_own], scores[is_own])
        errors = (odds / totals[examples] - is_own) * pair_importance
        slope = transposed @ errors.astype(np.float32) + weights / _STRENGTH
        return value + _dot(weights, weights) / (2 * _STRENGTH), slope

    # A rough guess is enough to stop the weights of common features from setting the pace for all.
    squares = np.zeros(len(start))
    for at in range(0, design.nnz, _BATCH):
        np.add.at(squares, design.indices[at : at + _BATCH], (design.data[at : at + _BATCH] ** 2).astype(float))
    curvature = 1 / _STRENGTH + 0.02 * squares
    return _minimise(loss, start, (1 / curvature).astype(np.float32), steps)


def _minimise(loss: Callable[[Floats], tuple[float, Floats]], point: Floats, scale: Floats, steps: int) -> Floats:
    """L-BFGS. SciPy's takes no `scale`, works in double precision, and spends longer on a step than the loss does."""
    history: deque[tuple[Floats, Floats, float]] = deque(maxlen=5)
    value, slope = loss(point)
    for _ in range(steps):
        move = _direction(slope, scale, history)
        for _ in range(20):
            new_value, new_slope = loss(point + move)
            if new_value <= value + 1e-4 * _dot(slope, move):
                break
            move *= 0.4
        change = new_slope - slope
        bend = _dot(move, change)
        if not new_value < value or bend <= 0:
            break
        history.append((move, change, bend))
        point, value, slope = point + move, new_value, new_slope
    return point


def _direction(slope: Floats, scale: Floats, history: deque[tuple[Floats, Floats, float]]) -> Floats:
    direction, shares = -slope, []
    for move, change, bend in reversed(history):
        shares.append(_dot(move, direction) / bend)
        direction -= shares[-1] * change
    direction *= scale
    if history:
        _, change, bend = history[-1]
        direction *= bend / _dot(change, scale * change)
    for (move, change, bend), share in zip(history, reversed(shares), strict=True):
        direction += (share - _dot(change, direction) / bend) * move
    return direction


def _dot(a: Floats, b: Floats) -> float:
    # BLAS would round differently with each number of threads.
    return float(np.einsum("i,i", a, b))
