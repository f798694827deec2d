"""The search for thresholds, as tests in an order that is fixed before any data is seen.

Each candidate is the hypothesis "its precision is below the target". A path runs from strict to loose. A few
candidates start with a share of the chance of error; one that passes hands all that it holds to the next, and one that
fails loses it. This is Wiens's fallback procedure, so the chance that any candidate passes wrongly is at most the sum
of the shares, however the candidates depend on each other. A single start would end the search wherever the strictest
candidate has too few answers.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulebound.authoring.training.measuring.binomial import lower_bound


@dataclass(frozen=True, slots=True)
class Candidate:
    min_confidence: float
    min_margin: float
    share: float
    """Of the chance of error. Over all paths these add up to 1."""
    min_evidence: float = 0.0

    def admits(self, confidence: float, margin: float, evidence: float) -> bool:
        return confidence >= self.min_confidence and margin >= self.min_margin and evidence >= self.min_evidence


@dataclass(frozen=True, slots=True)
class CandidateCounts:
    candidate: Candidate
    answered: int
    right: int


@dataclass(frozen=True, slots=True)
class Bounded:
    tally: CandidateCounts
    bound: float
    """The exact lower bound on its precision, at the chance of error that it held."""


Path = tuple[Candidate, ...]


def _path(shares: Mapping[float, float], *, confidence: float = 1, margin: float, evidence: float = 0) -> Path:
    """Each threshold is its ratio of a level that falls step by step. `shares` has the levels that start with one."""
    levels = [0.999, 0.995, *(step / 100 for step in range(99, 4, -1))]
    return tuple(
        Candidate(
            round(level * confidence, 3), round(level * margin, 2), shares.get(level, 0), round(level * evidence, 3)
        )
        for level in levels
        if level <= max(shares)
    )


PATHS = (
    # Confidence decides, and the margin only stops near ties.
    _path({0.999: 0.02, 0.98: 0.1, 0.9: 0.3, 0.75: 0.25, 0.55: 0.1, 0.3: 0.03}, margin=0.2),
    # The margin decides: for packs whose mistakes are between two close intents.
    _path({0.75: 0.1, 0.45: 0.1}, margin=0.85),
)
PATHS_WITH_EVIDENCE = (
    # The topic and the fact count alike.
    _path({0.98: 0.05, 0.9: 0.15, 0.75: 0.2, 0.55: 0.1}, margin=0.2, evidence=1),
    # The fact decides: for packs whose mistakes are within the right topic.
    _path({0.98: 0.05, 0.9: 0.1, 0.75: 0.1, 0.55: 0.05}, confidence=0.6, margin=0.1, evidence=1),
    # The topic decides.
    _path({0.98: 0.05, 0.9: 0.1, 0.55: 0.05}, margin=0.2, evidence=0.5),
)


def most_answers(paths: Sequence[Sequence[CandidateCounts]], target: float, confidence: float) -> Bounded | None:
    """Of the candidates that pass, the one that answers most. Among equals, the strictest."""
    passed = [found for path in paths for found in _passing(path, target, 1 - confidence)]
    return max(passed, key=_yield, default=None)


def highest_bound(paths: Sequence[Sequence[CandidateCounts]], confidence: float) -> Bounded | None:
    """The highest target that `most_answers` can meet. The shares make these bounds hold together (Bonferroni)."""
    starts = [tally for path in paths for tally in path if tally.candidate.share and tally.right]
    bounded = (Bounded(t, lower_bound(t.right, t.answered, t.candidate.share * (1 - confidence))) for t in starts)
    return max(bounded, key=lambda found: found.bound, default=None)


def _passing(path: Sequence[CandidateCounts], target: float, alpha: float) -> Iterator[Bounded]:
    held = 0.0
    for tally in path:
        held += tally.candidate.share
        bound = lower_bound(tally.right, tally.answered, held * alpha)
        if bound >= target:
            yield Bounded(tally, bound)
        else:
            held = 0.0


def _yield(found: Bounded) -> tuple[int, int, float, float]:
    tally = found.tally
    return tally.answered, tally.right, tally.candidate.min_confidence, tally.candidate.min_evidence
