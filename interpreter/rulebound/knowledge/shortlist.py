"""What to offer when no one fact is clearly the answer: the likeliest facts of the best intents."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from rulebound.knowledge.offers import MOST_OFFERS, Offer, Offers
from rulebound.knowledge.retrieval import Asked, Retriever
from rulebound.knowledge.values import Routing
from rulebound.knowledge.weighing import Weighing


@dataclass(frozen=True, slots=True)
class Shortlist:
    offers: list[Offer]
    """The likeliest first. For several questions, the best for each."""
    confidence: float
    """The chance that one of them answers."""
    questions: int
    """How many the message asks."""
    intents: list[str]
    """Those whose facts were weighed."""


class Shortlister:
    def __init__(self, retriever: Retriever, offers: Offers) -> None:
        self._retriever = retriever
        self._offers = offers
        self._settings = offers.settings

    def shortlist(self, routing: Routing, asked: Asked, weighed: Mapping[str, Weighing]) -> Shortlist:
        """`weighed` has, by intent, the facts that were weighed for this routing already."""
        separate = self._separate_questions(routing)
        if len(separate) > 1:
            offers = list(separate)[:MOST_OFFERS]
            intents = [intent for part in routing.parts for intent in self._likely_intents(part)]
            return Shortlist(offers, round(min(separate.values()), 3), len(separate), list(dict.fromkeys(intents)))
        chances = self._chances(routing, asked, weighed)
        least = self._settings.close * max(chances.values(), default=0)
        offers = [offer for offer, chance in chances.items() if chance >= least][:MOST_OFFERS]
        confidence = min(sum(chances[offer] for offer in offers), 1.0)
        return Shortlist(offers, round(confidence, 3), 1, list(self._likely_intents(routing)))

    def _separate_questions(self, routing: Routing) -> dict[Offer, float]:
        """For each part of the message that asks something by itself, its best offer."""
        found: dict[Offer, float] = {}
        for part in routing.parts:
            for offer, chance in self._chances(part, self._retriever.read(part.analysis), {}).items():
                if chance > self._settings.separate_question:
                    found.setdefault(offer, chance)
                break
        return found

    def _likely_intents(self, routing: Routing) -> dict[str, float]:
        ranking = routing.ranking
        least = self._settings.close * ranking.confidence
        leading = ranking.ranked[: self._settings.topics]
        return {entry["intent"]: entry["probability"] for entry in leading if entry["probability"] > least}

    def _chances(self, routing: Routing, asked: Asked, weighed: Mapping[str, Weighing]) -> dict[Offer, float]:
        """That each offer answers the question, best first. A fact under two intents has its chance from both."""
        if routing.chosen:
            return {routing.chosen.offer: 1.0}
        chances: dict[Offer, float] = defaultdict(float)
        for intent, probability in self._likely_intents(routing).items():
            topic = self._retriever.topic(intent)
            if not topic.direct:
                chances[Offer(intent)] += probability
                continue
            weighing = weighed.get(intent) or topic.weigh(asked)
            for candidate, chance in zip(weighing.candidates, weighing.chances, strict=True):
                chances[self._offers.of(intent, candidate.match.node.id)] += probability * chance
        return dict(sorted(chances.items(), key=lambda entry: -entry[1]))
