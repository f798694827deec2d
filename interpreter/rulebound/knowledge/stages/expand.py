"""`expand`: reads the topic's part of the graph through the broker, and picks the facts that fit the question."""

from decimal import Decimal
from itertools import filterfalse
from typing import Any

from rulebound.core.engine.run import Run, Step
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Expand, Pack
from rulebound.knowledge.retrieval import Match, Retriever
from rulebound.knowledge.text.codes import CodeFinder


def prepare(stage: Expand, pack: Pack) -> dict[str, Step]:
    retriever = Retriever(pack, follow_links=stage.links_tool is not None)
    codes = CodeFinder(stage.code_patterns)

    def expand(run: Run) -> dict[str, Any]:
        found = run.findings
        if found.routed is None or found.topic is None:
            return {"topic": None, "relevance": 0.0, "facts": [], "official": False, "unknownCode": None}
        least = stage.min_relevance.evaluate(run)
        if isinstance(least, bool) or not isinstance(least, int | float | Decimal):
            raise EvaluationError("`minRelevance` must be a number")
        topic = retriever.topic(found.topic)
        run.broker.call(stage.facts_tool, {"intent": found.topic}, lambda _: (topic, list(topic.direct)))
        if stage.links_tool and topic.direct:
            run.broker.call(stage.links_tool, {"intent": found.topic}, lambda _: (topic, list(topic.linked)))
        relevance, matches = topic.choose(found.routed[1], float(least), stage.max_facts, stage.follow)
        if matches:
            _read(run, stage, matches)
        asked = codes.find(found.request.query, found.routed[1].main.text)
        return {
            "topic": found.topic,
            "relevance": relevance,
            "facts": [node.id for node in found.facts],
            "official": topic.has_official_source and any(source["official"] for source in found.sources),
            "unknownCode": next(filterfalse(topic.mentions, asked), None),
        }

    return {stage.id: expand}


def _read(run: Run, stage: Expand, matches: list[Match]) -> None:
    """A fact counts as found only once its source has been read."""
    ids = list(dict.fromkeys(match.node.source for match in matches))
    known = run.pack.graph.sources
    sources = run.broker.call(stage.sources_tool, {"ids": ids}, lambda _: ([known[name] for name in ids], list(ids)))
    edges = {(edge.origin, edge.target): edge for match in matches for edge in match.path}
    found = run.findings
    found.sources = [{"id": s.id, "title": s.title, "url": s.url, "official": s.official} for s in sources]
    found.graph_path = [{"from": e.origin, "relation": e.relation, "to": e.target} for e in edges.values()]
    found.facts = [match.node for match in matches]
