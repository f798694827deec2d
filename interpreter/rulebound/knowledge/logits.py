"""Coverage and accuracy of a pack's synthetic logit fixture. It has no bearing on any decision."""

import math
from bisect import bisect_left
from itertools import accumulate
from typing import Any

from rulebound.core.pack.reader import Place
from rulebound.knowledge.model import LogitFixture


def read_logits(file: Place) -> LogitFixture | None:
    if file.is_faulty:
        return None
    samples = []
    for entry in file["samples"].items():
        logits, label = entry.get("logits"), entry.get("label")
        if label >= len(logits):
            entry["label"].error("out_of_range", f"there are only {len(logits)} logits", "labels count from 0")
        top = max(logits)
        probability = 1 / sum(math.exp(logit - top) for logit in logits)
        samples.append((round(probability, 3), logits.index(top) == label))
    return LogitFixture(file.get("defaultThreshold"), tuple(sorted(samples)))


class LogitCurve:
    def __init__(self, fixture: LogitFixture | None) -> None:
        if fixture:
            samples = fixture.samples
        else:
            samples = ()
        self._confidences = [confidence for confidence, _ in samples]
        self._right_below = [0, *accumulate(right for _, right in samples)]

    def at(self, threshold: float) -> dict[str, Any]:
        """A result's `bertEvaluation`."""
        below = bisect_left(self._confidences, threshold)
        covered = len(self._confidences) - below
        coverage, accuracy = 0.0, None
        if covered:
            coverage = round(covered / len(self._confidences), 3)
            accuracy = round((self._right_below[-1] - self._right_below[below]) / covered, 3)
        return {"threshold": float(threshold), "coverage": coverage, "accuracy": accuracy, "synthetic": True}
