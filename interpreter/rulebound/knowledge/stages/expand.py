"""`expand`: reads the topic's part of the graph through the broker, and picks the facts that fit the question."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import filterfalse
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.expressions import (
    BOOLEAN,
    NULL,
    NUMBER,
    STRING,
    EvaluationError,
    Expression,
    array_of,
    object_of,
    union,
)
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.patterns import read_regex
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.offers import Offers
from rulebound.knowledge.pack.vocabulary import intent_or_null
from rulebound.knowledge.retrieval import Retriever
from rulebound.knowledge.shortlist import Shortlister
from rulebound.knowledge.text.codes import CodeFinder
from rulebound.knowledge.values import Expanded, Reading, question_of, routing_of
from rulebound.knowledge.weighing import Match

SHARES = ("relevance", "confidence", "offerConfidence")
"""The keys of its value that lie between 0 and 1."""
_NOTHING: dict[str, Any] = {
    "topic": None,
    **dict.fromkeys(SHARES, 0.0),
    "questions": 0,
    "facts": [],
    "official": False,
    "byCode": False,
    "unknownCode": None,
}


@dataclass(frozen=True, kw_only=True)
class Expand(Stage):
    facts_tool: str
    links_tool: str | None
    sources_tool: str
    min_relevance: Expression
    max_facts: int
    follow: frozenset[str]
    code_patterns: tuple[str, ...]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: _Expander(self, pack).expand}


class _Expander:
    def __init__(self, stage: Expand, pack: Pack) -> None:
        knowledge = knowledge_of(pack)
        self._stage = stage
        self._sources = knowledge.graph.sources
        self._retriever = Retriever(knowledge, follow_links=stage.links_tool is not None, follow=stage.follow)
        self._shortlister = Shortlister(self._retriever, Offers(knowledge))
        self._codes = CodeFinder(stage.code_patterns, knowledge.language)

    def expand(self, run: Run) -> Expanded:
        stage = self._stage
        routing = routing_of(run)
        if routing is None or routing.topic is None:
            return Expanded(_NOTHING, Reading())
        least = self._min_relevance(run)
        topic = self._retriever.topic(routing.topic)
        asked = self._retriever.read(routing.analysis)
        weighing = topic.weigh(asked)
        shortlist = self._shortlister.shortlist(routing, asked, {routing.topic: weighing})
        self._read_topics(run, routing.topic, shortlist.intents)
        if routing.chosen and routing.chosen.offer.fact:
            choice = topic.give(routing.chosen.offer.fact, weighing, stage.max_facts)
            confidence = choice.relevance
        else:
            choice = topic.choose(weighing, least, stage.max_facts)
            confidence = weighing.confidence_in(choice.matches)
        reading = self._read(run, choice.matches)
        codes = self._codes.find(question_of(run).request.query, routing.analysis.main.text)
        keys = {
            "topic": routing.topic,
            "relevance": choice.relevance,
            "confidence": confidence,
            "offerConfidence": shortlist.confidence,
            "questions": shortlist.questions,
            "facts": [fact.id for fact in reading.facts],
            "official": topic.has_official_source and any(source.official for source in reading.sources),
            "byCode": any(candidate.is_coded for candidate in weighing.candidates[:1]),
            "unknownCode": next(filterfalse(topic.mentions, codes), None),
        }
        return Expanded(keys, reading, shortlist.offers)

    def _read_topics(self, run: Run, intent: str, weighed: Sequence[str]) -> None:
        """One call reads the topic and its rivals, so that a run stays within its three reads."""
        stage = self._stage
        rivals = [other for other in weighed if other != intent]
        topics = [self._retriever.topic(each) for each in (intent, *rivals)]
        direct = list(dict.fromkeys(fact for topic in topics for fact in topic.direct))
        linked = list(dict.fromkeys(fact for topic in topics for fact in topic.linked))
        arguments: dict[str, Any] = {"intent": intent}
        if rivals:
            arguments["rivals"] = rivals
        run.broker.call(stage.facts_tool, arguments, lambda _: (topics, direct))
        if stage.links_tool and direct:
            run.broker.call(stage.links_tool, dict(arguments), lambda _: (topics, linked))

    def _min_relevance(self, run: Run) -> float:
        least = self._stage.min_relevance.evaluate(run)
        if isinstance(least, bool) or not isinstance(least, int | float | Decimal):
            raise EvaluationError("`minRelevance` must be a number")
        return float(least)

    def _read(self, run: Run, matches: list[Match]) -> Reading:
        """A fact counts as found only once its source has been read."""
        if not matches:
            return Reading()
        ids = list(dict.fromkeys(match.node.source for match in matches))
        found = [self._sources[id] for id in ids]
        sources = run.broker.call(self._stage.sources_tool, {"ids": ids}, lambda _: (found, list(ids)))
        edges = {(edge.origin, edge.target): edge for match in matches for edge in match.path}
        return Reading([match.node for match in matches], list(edges.values()), sources)


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    tools = entry["tools"]
    for place in tools.fields().values():
        place.refers_to(pipeline.toolset.tools, "tool", "tools")
    if not entry.is_faulty and len(tools.value) > pipeline.toolset.budget > 0:
        tools.error("over_budget", "these reads exceed the call budget", "raise `budget` in tools.yaml")
    min_relevance, _ = pipeline.names.value(entry["minRelevance"], "number")
    stage = Expand(
        **basics,
        facts_tool=tools.value["facts"],
        links_tool=tools.get("links"),
        sources_tool=tools.value["sources"],
        min_relevance=min_relevance,
        max_facts=entry.value["maxFacts"],
        follow=frozenset(entry.get("follow", ())),
        code_patterns=tuple(read_regex(place, has_group=True) for place in entry["codePatterns"].items()),
    )
    value = {
        "topic": intent_or_null(entry.reader),
        **dict.fromkeys(SHARES, NUMBER),
        "questions": NUMBER,
        "facts": array_of(STRING),
        "official": BOOLEAN,
        "byCode": BOOLEAN,
        "unknownCode": union(STRING, NULL),
    }
    return ReadStage(stage, object_of(value))
