"""Keeps a refit small enough to review: a weight that barely moved stays as it was."""

from collections.abc import Mapping
from dataclasses import astuple, replace

from rulebound.knowledge.routing.weights import Scale, Tables, Weights

# No kept weight is further than this from a fresh fit's, however many refits there have been.
_TOLERANCE = 0.35
# The solver keeps only so many weights of a large intent, and the least of them come and go with any change at all.
_LARGE_TABLE, _COMING_AND_GOING = 1500, 0.8
_SCALE_TOLERANCE = 0.15  # the scale is rounded to tenths, so each of its numbers may lag by one step
_MOST_MOVED = 0.1  # past this share of the weights, no one reads the change line by line, and a fresh fit is better


def steadied(new: Weights, old: Weights) -> Weights:
    if old.format != new.format:
        return new
    steady = replace(
        new,
        intents=_tables(new.intents, old.intents),
        answers=_tables(new.answers, old.answers),
        scale=_scale(new.scale, old.scale),
    )
    was = replace(old, related={}).entries()
    now = replace(steady, related={}).entries()
    if len(now.items() - was.items()) > _MOST_MOVED * len(now):
        return new
    return steady


def _tables(new: Tables, old: Tables) -> Tables:
    # The words of a deleted example leave the file, however little they weighed.
    still_weighed = {feature for table in new.values() for feature in table}
    tables = dict(new)
    for intent in new.keys() & old.keys():
        before = {feature: weight for feature, weight in old[intent].items() if feature in still_weighed}
        tables[intent] = _table(new[intent], before)
    return tables


def _table(new: Mapping[str, float], old: Mapping[str, float]) -> dict[str, float]:
    table = {}
    for feature in new.keys() | old.keys():
        weight = new.get(feature, 0)
        was = old.get(feature, 0)
        tolerance = _TOLERANCE
        if len(new) >= _LARGE_TABLE and not (weight and was):
            tolerance = _COMING_AND_GOING
        if abs(weight - was) <= tolerance:
            weight = was
        if weight:
            table[feature] = weight
    return table


def _scale(new: Scale, old: Scale) -> Scale:
    moves = [abs(now - was) for now, was in zip(astuple(new), astuple(old), strict=True)]
    if max(moves) <= _SCALE_TOLERANCE:
        return old
    return new
