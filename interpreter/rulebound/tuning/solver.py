"""Fits readable weights to labelled examples."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from scipy import optimize, sparse

from rulebound.pack.weights import Weights
from rulebound.text.features import Analyser

_STEPS = 60
_BASELINE = 2.0


def fit_weights(
    examples: Sequence[tuple[str, str]],
    analyser: Analyser,
    *,
    fitted_from: Mapping[str, str],
    progress: Callable[[int, int], None] | None = None,
) -> Weights:
    """Weights for (text, intent) pairs, whatever their order. `progress` is told the steps done and their total."""
    rows = sorted(set(examples))
    texts = [analyser.analyse(text).features for text, _ in rows]
    intents, features = sorted({intent for _, intent in rows}), sorted({f for text in texts for f in text})
    if not features:
        return Weights({intent: {} for intent in intents}, dict(fitted_from), _BASELINE)
    column = {feature: index for index, feature in enumerate(features)}
    sizes = np.array([len(text) for text in texts])
    columns = np.array([column[f] for text in texts for f in text])
    rarity = 1 + np.log((1 + len(rows)) / (1 + np.bincount(columns)))
    rarity /= rarity[columns].mean()
    values = rarity[columns] / np.sqrt(np.repeat(sizes, sizes))
    x = sparse.csr_array((values, columns, np.r_[0, sizes.cumsum()]))
    truth = (np.arange(len(rows)), np.array([intents.index(intent) for _, intent in rows]))
    support = (x.T @ sparse.csr_array((np.ones(len(rows)), truth))).nonzero()
    dense = np.zeros((len(features), len(intents)))

    def loss(w: Any) -> tuple[float, Any]:
        dense[support] = w
        p = np.exp(x @ dense)
        p /= p.sum(axis=1, keepdims=True) + np.exp(_BASELINE + 1)
        value = -np.log(p[truth]).sum() + w @ w / 40
        p[truth] -= 1
        return value, (x.T @ p)[support] + w / 20

    fitted = optimize.minimize(
        loss, np.zeros(len(support[0])), jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}
    )
    tables: dict[str, dict[str, float]] = {intent: {} for intent in intents}
    for feature, intent, weight in zip(*support, (fitted.x * rarity[support[0]]).round(2).tolist(), strict=True):
        if weight:
            tables[intents[intent]][features[feature]] = weight
    if progress:
        progress(_STEPS, _STEPS)
    return Weights(tables, dict(fitted_from), _BASELINE)
