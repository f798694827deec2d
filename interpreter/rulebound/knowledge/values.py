"""The values of a knowledge run. Conditions read each one's keys, and later stages its attributes too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.knowledge.input import KnowledgeAgentProductionInput
from rulebound.knowledge.memory import Memory
from rulebound.knowledge.model import Edge, Fact, Source
from rulebound.knowledge.offers import Chosen, Offer
from rulebound.knowledge.routing.router import Ranking, Router
from rulebound.knowledge.text.features import Analysis


class Question(dict[str, Any]):
    """`input`, with its memory brought within the pack's bounds."""

    def __init__(self, request: KnowledgeAgentProductionInput, memory: Memory, warnings: list[str]) -> None:
        feedback = request.feedback and request.feedback.model_dump()
        super().__init__(query=request.query, memory=memory, feedback=feedback)
        self.request = request
        self.memory = memory
        self.warnings = warnings


@dataclass(frozen=True, slots=True)
class Routing:
    router: Router
    analysis: Analysis
    ranking: Ranking
    topic: str | None
    """The intent whose facts are read: an always-handoff one above its threshold, or else the best."""
    chosen: Chosen | None = None
    """The offer whose question this is."""
    parts: Sequence["Routing"] = ()
    """Each part by itself, where the message may hold several questions."""


class Classified(dict[str, Any]):
    """The value of `classify`. A blocked question has no routing."""

    def __init__(self, keys: Mapping[str, Any], routing: Routing | None) -> None:
        super().__init__(keys)
        self.routing = routing


@dataclass(frozen=True, slots=True)
class Reading:
    """The facts that were chosen, best first, with the edges that lead to them and the sources that were read."""

    facts: Sequence[Fact] = ()
    path: Sequence[Edge] = ()
    sources: Sequence[Source] = ()


class Expanded(dict[str, Any]):
    """The value of `expand`. `offers` has the likeliest first."""

    def __init__(self, keys: Mapping[str, Any], reading: Reading, offers: Sequence[Offer] = ()) -> None:
        super().__init__(keys)
        self.reading = reading
        self.offers = offers


class Remembered(dict[str, Any]):
    """The value of `remember`. `memory` is None unless the feedback was applied."""

    def __init__(self, feedback: str, memory: Memory | None = None, warnings: Sequence[str] = ()) -> None:
        super().__init__(feedback=feedback)
        self.memory = memory
        self.warnings = warnings


def question_of(run: Run) -> Question:
    question: Question = run["input"]
    return question


def is_blocked(run: Run) -> bool:
    scanned = run.value_of("scan")
    return scanned is not None and scanned["matched"]


def routing_of(run: Run) -> Routing | None:
    classified: Classified | None = run.value_of("classify")
    if classified is None:
        return None
    return classified.routing


def reading_of(run: Run) -> Reading:
    expanded: Expanded | None = run.value_of("expand")
    if expanded is None:
        return Reading()
    return expanded.reading


def offers_of(run: Run) -> Sequence[Offer]:
    expanded: Expanded | None = run.value_of("expand")
    if expanded is None:
        return ()
    return expanded.offers


def remembered_of(run: Run) -> Remembered:
    remembered: Remembered | None = run.value_of("remember")
    return remembered or Remembered("none")
