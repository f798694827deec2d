"""Seeded simulations, in which the true precision of every candidate is known."""

import numpy as np
import pytest

from rulebound.authoring.training.measuring.binomial import lower_bound
from rulebound.authoring.training.measuring.sequence import (
    PATHS,
    PATHS_WITH_EVIDENCE,
    CandidateCounts,
    highest_bound,
    most_answers,
)

TARGET, CONFIDENCE, ROWS = 0.9, 0.95, 600


class World:
    """A population of questions, each with its scores and its chance of being routed rightly."""

    def __init__(self, chance, shape=(2, 1), highest=1.0):
        self.random = np.random.default_rng(7)
        confidence = highest * self.random.beta(*shape, 20_000)
        margin = confidence - self.random.random(20_000) * np.minimum(confidence, 1 - confidence)
        self.chance = chance(confidence, margin)
        self.admitted = {c: (confidence >= c.min_confidence) & (margin >= c.min_margin) for p in PATHS for c in p}
        self.tables = [np.array([self.admitted[candidate] for candidate in path]) for path in PATHS]

    def precision(self, candidate):
        return self.chance[self.admitted[candidate]].mean()

    def coverage(self, candidate):
        return self.admitted[candidate].mean()

    def samples(self, count):
        for _ in range(count):
            rows = self.random.integers(len(self.chance), size=ROWS)
            right = self.random.random(ROWS) < self.chance[rows]
            counts = [(table[:, rows].sum(1).tolist(), table[:, rows[right]].sum(1).tolist()) for table in self.tables]
            yield [list(map(CandidateCounts, path, *both)) for path, both in zip(PATHS, counts, strict=True)]

    def chosen(self, count):
        found = (most_answers(paths, TARGET, CONFIDENCE) for paths in self.samples(count))
        return [each.tally.candidate for each in found if each]


def just_below(confidence, margin):
    return np.full_like(confidence, 0.899)


@pytest.mark.parametrize("paths", [PATHS, PATHS_WITH_EVIDENCE], ids=["topics", "facts"])
def test_the_shares_of_error_add_up_to_one(paths):
    assert sum(candidate.share for path in paths for candidate in path) == pytest.approx(1)


@pytest.mark.parametrize(
    "chance",
    [
        just_below,
        lambda confidence, margin: 0.6 + 0.4 * confidence,
        lambda confidence, margin: np.where(confidence > 0.7, 0.93, 0.8),
        lambda confidence, margin: 0.895 + 0.06 * np.sin(25 * confidence),
    ],
    ids=["just-below-everywhere", "rising", "stepped", "wavy"],
)
def test_thresholds_below_the_target_are_chosen_at_most_one_time_in_twenty(chance):
    world = World(chance)
    assert sum(world.precision(candidate) < TARGET for candidate in world.chosen(600)) <= 0.05 * 600


def test_the_simulation_would_catch_a_search_without_a_correction():
    passes = [
        any(lower_bound(tally.right, tally.answered, 0.05) >= TARGET for path in paths for tally in path)
        for paths in World(just_below).samples(300)
    ]
    assert sum(passes) > 0.1 * 300


def test_600_rows_give_most_of_what_perfect_knowledge_would():
    world = World(lambda confidence, margin: np.minimum(0.99, 0.25 + 0.85 * confidence))
    ideal = max(world.coverage(c) for c in world.admitted if world.coverage(c) and world.precision(c) >= TARGET)
    assert sum(map(world.coverage, world.chosen(200))) / 200 >= 0.8 * ideal


def test_the_search_goes_on_past_thresholds_that_nothing_reaches():
    world = World(lambda confidence, margin: np.full_like(confidence, 0.97), highest=0.7)
    assert sum(map(world.coverage, world.chosen(100))) / 100 >= 0.95


def test_the_margin_is_used_where_it_tells_more_than_confidence():
    world = World(lambda confidence, margin: np.where(margin > 0.38, 0.99, 0.3), shape=(8, 8))
    chosen = world.chosen(100)
    assert sum(candidate.min_margin > 0.3 for candidate in chosen) >= 70


def test_the_best_supported_target_is_supported_and_no_higher_one_is():
    for paths in World(lambda confidence, margin: 0.5 + 0.4 * confidence).samples(20):
        bound = highest_bound(paths, CONFIDENCE).bound
        assert most_answers(paths, bound, CONFIDENCE) is not None
        assert most_answers(paths, bound + 1e-6, CONFIDENCE) is None
