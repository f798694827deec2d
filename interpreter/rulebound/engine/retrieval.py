"""Which of a topic's facts answer a question: by error code first, then by the rare words that they share."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from rulebound.pack.model import Edge, Node, Pack
from rulebound.text.features import Analyser, Analysis, content_features
from rulebound.text.terms import TermFinder, term_key


@dataclass(frozen=True, slots=True)
class Match:
    node: Node
    path: tuple[Edge, ...]
    """From the intent to the node."""


class Topic:
    """The nodes that one intent leads to, directly or over one node-to-node edge, indexed by feature."""

    def __init__(self, pack: Pack, intent: str, analyser: Analyser, follow_links: bool) -> None:
        graph = self._graph = pack.graph
        paths: dict[str, tuple[Edge, ...]] = {edge.target: (edge,) for edge in graph.edges.get(intent, ())}
        self.direct = tuple(paths)
        for name in self.direct if follow_links else ():
            for edge in graph.edges.get(name, ()):
                paths.setdefault(edge.target, (*paths[name], edge))
        self.linked = tuple(paths)[len(self.direct) :]
        self.has_official_source = any(graph.sources[graph.nodes[name].source].official for name in self.direct)
        self._matches = [Match(graph.nodes[name], path) for name, path in paths.items()]
        self._by_id = {match.node.id: match for match in self._matches}
        self._always = [match for match in self._matches[: len(self.direct)] if match.node.always]
        self._codes: dict[str, int] = {}
        self._postings: dict[str, list[tuple[int, float]]] = {}
        for index, match in enumerate(self._matches):
            node, reach = match.node, math.prod(edge.weight for edge in match.path)
            for code in node.codes:
                self._codes.setdefault(term_key(code), index)
            counts = Counter(f for text in (node.text, *node.asks) for f in content_features(analyser.analyse(text)))
            for feature, count in counts.items():
                self._postings.setdefault(feature, []).append((index, reach * count / (count + 0.5)))
        self._code_finder = TermFinder(self._codes)

    def choose(self, analysis: Analysis, least: float, most: int, follow: Collection[str]) -> tuple[float, list[Match]]:
        """The best fact's relevance from 0 to 1, and up to `most` facts that reach `least`, best first."""
        scores = [0.0] * len(self._matches)
        total = 0.0
        for feature in content_features(analysis):
            postings = self._postings.get(feature, ())
            rarity = math.log(1 + len(scores) / (len(postings) or len(scores) / 2 or 1))
            total += rarity
            for index, strength in postings:
                scores[index] += rarity * strength
        coded = {self._codes[key] for key in self._code_finder.find(analysis.units)}
        relevances = [1.0 if i in coded else round(score / (total or 1), 3) for i, score in enumerate(scores)]
        order = sorted(range(len(scores)), key=lambda i: (i not in coded, -scores[i]))
        best = relevances[order[0]] if order else 0.0
        chosen: dict[str, Match] = {}
        for index in order[:most]:
            if relevances[index] >= max(least, 0.75 * best, 0.001):
                match = self._matches[index]
                chosen.setdefault(match.node.id, match)
                for edge in self._graph.edges.get(match.node.id, ()):
                    if edge.relation in follow and edge.target in self._by_id:
                        chosen.setdefault(edge.target, Match(self._graph.nodes[edge.target], (*match.path, edge)))
        specific = [match for match in chosen.values() if not match.node.always][: max(most - len(self._always), 1)]
        return 1.0 if self._always else best, specific + self._always


class Retriever:
    """Indexes each topic when it is first asked about, so that one question does not pay for the whole graph."""

    def __init__(self, pack: Pack, *, follow_links: bool) -> None:
        self._pack = pack
        self._analyser = Analyser(pack.synonyms)
        self._follow_links = follow_links
        self._topics: dict[str, Topic] = {}

    def topic(self, intent: str) -> Topic:
        if intent not in self._topics:
            self._topics[intent] = Topic(self._pack, intent, self._analyser, self._follow_links)
        return self._topics[intent]
