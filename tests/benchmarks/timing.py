"""Timing that is fair on a busy machine: the contestants take turns, and each figure is a median."""

import csv
import statistics
import time

from tests.packs import REPOSITORY

ROUNDS = 5


def questions():
    with (REPOSITORY / "evaluation/wechat-pay/questions.csv").open(encoding="utf-8") as file:
        return [row["text"] for row in csv.DictReader(file)]


def race(*contestants):
    """For each (function, inputs), the median microseconds of one call. The first round only warms up."""
    rounds = [[_median_call(function, inputs) for function, inputs in contestants] for _ in range(ROUNDS + 1)]
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def _median_call(function, inputs):
    # onnxruntime's threads keep spinning for a moment after their turn.
    time.sleep(0.2)
    times = []
    for value in inputs:
        start = time.perf_counter_ns()
        function(value)
        times.append(time.perf_counter_ns() - start)
    return statistics.median(times) / 1000


def report(what, figures, ratio, *, at_least=None, at_most=None):
    if at_least is None and at_most is None:
        verdict = "no target"
    elif at_least is not None:
        verdict = f"target ≥ {at_least}: {'met' if ratio >= at_least else 'MISSED'}"
    else:
        verdict = f"target ≤ {at_most}: {'met' if ratio <= at_most else 'MISSED'}"
    print(f"{what:52} {figures:30} {ratio:7.2f}×  {verdict}", flush=True)
