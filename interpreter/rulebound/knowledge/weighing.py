"""A topic's facts as they fit one question, and the chance that each of them answers it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulebound.knowledge.facets import Stated
from rulebound.knowledge.model import Edge, Fact
from rulebound.knowledge.relevance import RelevanceScale


@dataclass(frozen=True, slots=True)
class Match:
    node: Fact
    path: tuple[Edge, ...]
    """From the intent to the fact."""

    @property
    def is_direct(self) -> bool:
        return len(self.path) == 1

    @property
    def is_always_given(self) -> bool:
        return self.node.always and self.is_direct


class Candidate(NamedTuple):
    """A fact that may lead."""

    match: Match
    fit: float
    is_coded: bool
    """Whether the question has one of its codes."""
    explains: Match | None = None
    """The fact that may not lead, in whose place it stands."""


def chances_of(candidates: list[Candidate], unanswered: list[float], scale: RelevanceScale) -> list[float]:
    """`unanswered` says how well each of the topic's unanswered questions fits."""
    fits = [candidate.fit for candidate in candidates] + unanswered + [scale.no_fact]
    peak = max(*fits, 0)  # subtracted, so that no exponential overflows
    odds = [math.exp(scale.sharpness * (fit - peak)) for fit in fits]
    total = sum(odds)
    # A fact that is always given answers whatever the others leave.
    for index, candidate in enumerate(candidates):
        if candidate.match.is_always_given:
            odds[index] += odds[-1]
            break
    return [share / total for share in odds[: len(candidates)]]


class Weighing(NamedTuple):
    candidates: list[Candidate]
    """Best first."""
    chances: list[float]
    """That each candidate answers the question, if this is its topic. What is left is the chance that none does."""
    stated: Stated

    def confidence_in(self, given: Sequence[Match]) -> float:
        """The chance that these facts, in this order, start with an answer to the question."""
        if not given:
            return 0.0
        coded = {candidate.match.node.id for candidate in self.candidates if candidate.is_coded}
        alike = {given[0].node.id}
        if any(match.is_always_given for match in given):
            alike = {candidate.match.node.id for candidate in self.candidates}
        elif alike <= coded:
            # The causes of one error are no rivals: each is a start.
            alike = coded.intersection(match.node.id for match in given)
        chances = zip(self.candidates, self.chances, strict=True)
        return round(sum(chance for candidate, chance in chances if candidate.match.node.id in alike), 3)
