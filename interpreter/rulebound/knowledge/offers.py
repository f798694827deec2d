"""The questions under which a pack offers its facts, and the way back from such a question to its fact."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from rulebound.knowledge.model import Fact, Knowledge
from rulebound.knowledge.translating import OWN, languages_of, translated

MOST_OFFERS = 3


@dataclass(frozen=True)
class OfferSettings:
    """The section `offers` of a pack's language."""

    topics: int
    close: float
    separate_question: float


class Offer(NamedTuple):
    intent: str
    fact: str | None = None
    """None offers the whole topic."""


@dataclass(frozen=True, slots=True)
class Chosen:
    """An offer whose question was sent."""

    offer: Offer
    language: str


class Offers:
    """Threads may share one."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.settings = knowledge.language.record("offers", OfferSettings)
        self._knowledge = knowledge
        self._homes = _homes(knowledge)
        self.of = cache(self._offer)

    def _offer(self, intent: str, fact_id: str) -> Offer:
        """How a fact that was found under an intent is offered. One that has no question stands for its topic."""
        fact = self._knowledge.graph.nodes[fact_id]
        if not fact.question and self._is_only_fact(intent, fact):
            offer = Offer(intent, fact.id)
        elif fact.question or fact.asks:
            offer = Offer(self._homes[fact.id], fact.id)
        else:
            return Offer(intent)
        if self._knowledge.intents[offer.intent].always_handoff:
            return Offer(offer.intent)
        return offer

    def every(self) -> list[Offer]:
        """Each offer of a fact that the pack can make."""
        if not self.settings.topics:
            return []
        graph = self._knowledge.graph
        offers = [self.of(intent, fact) for fact, intent in self._homes.items()]
        for intent in self._knowledge.intents:
            offers += [self.of(intent, edge.target) for edge in graph.edges.get(intent, ())]
        return [offer for offer in dict.fromkeys(offers) if offer.fact and graph.nodes[offer.fact].leads]

    def option(self, offer: Offer, language: str) -> dict[str, str | None]:
        """An entry of a result's `options`."""
        intent = translated(self._knowledge.intents[offer.intent], language)
        label = intent.label
        query = intent.query
        if offer.fact:
            fact = translated(self._knowledge.graph.nodes[offer.fact], language)
            if fact.question:
                label = query = fact.question
            elif not self._is_only_fact(offer.intent, fact):
                label = query = fact.asks[0]
        return {"intent": offer.intent, "label": label, "query": query, "fact": offer.fact}

    def chosen_by(self, query: str, units: list[str]) -> Chosen | None:
        """Case, spacing and punctuation matter only where two questions differ in nothing else."""
        return self._by_question.get(query.strip()) or self._by_key.get("".join(units))

    @cached_property
    def _by_question(self) -> dict[str, Chosen]:
        found: dict[str, Chosen] = {}
        offers = self.every()
        for language in (OWN, *languages_of(self._knowledge)):
            for offer in offers:
                question = str(self.option(offer, language)["query"])
                found.setdefault(question.strip(), Chosen(offer, language))
        return found

    @cached_property
    def _by_key(self) -> dict[str, Chosen]:
        found: dict[str, Chosen] = {}
        for question, chosen in self._by_question.items():
            found.setdefault(self._knowledge.language.term_key(question), chosen)
        found.pop("", None)
        return found

    def _is_only_fact(self, intent: str, fact: Fact) -> bool:
        edges = self._knowledge.graph.edges.get(intent, ())
        return len(edges) == 1 and edges[0].target == fact.id


def _homes(knowledge: Knowledge) -> dict[str, str]:
    """For each fact, the intent that leads to it most directly. One that is always handed off comes last."""
    edges = knowledge.graph.edges
    intents = sorted(knowledge.intents, key=lambda intent: bool(knowledge.intents[intent].always_handoff))
    direct = [edge for intent in intents for edge in edges.get(intent, ())]
    homes: dict[str, str] = {}
    for edge in sorted(direct, key=lambda edge: -edge.weight):
        homes.setdefault(edge.target, edge.origin)
    for edge in direct:
        for link in edges.get(edge.target, ()):
            homes.setdefault(link.target, edge.origin)
    return homes
