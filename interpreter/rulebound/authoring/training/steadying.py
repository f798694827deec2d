"""Keeps a refit small enough to review: a weight that barely moved stays as it was."""

from dataclasses import astuple, replace

from rulebound.knowledge.routing.weights import Scale, Tables, Weights

_TOLERANCE = 0.3  # no kept weight is further than this from a fresh fit's, however many refits there have been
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
    tables = {}
    for intent, fresh in new.items():
        if intent not in old:
            tables[intent] = fresh
            continue
        before = old[intent]
        table = {}
        for feature in fresh.keys() | (before.keys() & still_weighed):
            weight = fresh.get(feature, 0)
            if abs(weight - before.get(feature, 0)) <= _TOLERANCE:
                weight = before.get(feature, 0)
            if weight:
                table[feature] = weight
        tables[intent] = table
    return tables


def _scale(new: Scale, old: Scale) -> Scale:
    moves = [abs(now - was) for now, was in zip(astuple(new), astuple(old), strict=True)]
    if max(moves) <= _SCALE_TOLERANCE:
        return old
    return new
