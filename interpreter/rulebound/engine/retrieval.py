"""Which of a topic's facts answer a question: by error code first, then by the rare words that they share.

A fact's relevance is the share of the question that its text and `asks` cover. Each feature of the question counts by
how few of the topic's facts have it, so the topic's own name counts for little, and a word that no fact has counts
most: that is how an on-topic question which nothing answers comes out low.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from rulebound.pack.model import Edge, Node, Pack
from rulebound.text.features import TOKEN_MARK, Analyser, Analysis, Passage, is_serial
from rulebound.text.focus import subject_phrases
from rulebound.text.terms import TermFinder, is_unspaced, term_key, units

_PAIR = 0.6  # of a word's weight, since a pair's two characters count as well
_STEM = 0.5
_SATURATION = 0.25  # one mention of a feature gives 0.8 of its weight, and four give 0.94
_CLOSE = 0.8  # a further fact must be this near to the best, or answers grow long


@dataclass(frozen=True, slots=True)
class Match:
    node: Node
    path: tuple[Edge, ...]
    """From the intent to the node."""


def _features(passage: Passage) -> dict[str, float]:
    """What the passage says beyond everyday wording, each with its weight. If that is all it has, its words."""
    found = {feature: 1.0 for feature in passage.features if feature[0] == TOKEN_MARK}
    for phrase in subject_phrases(passage.text.replace("_", "")) or units(passage.text):
        if is_unspaced(phrase):
            found.update(dict.fromkeys(phrase, 1.0))
            found.update({first + second: _PAIR for first, second in pairwise(phrase)})
        elif not is_serial(phrase):
            found[phrase] = 1.0
            if len(phrase) >= 4 and not phrase.isdigit():
                found[phrase[:4] + "-"] = found[phrase[:5] + "-"] = _STEM
    return found


class Topic:
    """The nodes that one intent leads to, directly or over one node-to-node edge, indexed by feature and code."""

    def __init__(self, pack: Pack, intent: str, analyser: Analyser, follow_links: bool) -> None:
        graph = self._graph = pack.graph
        paths: dict[str, tuple[Edge, ...]] = {edge.target: (edge,) for edge in graph.edges.get(intent, ())}
        self.direct = tuple(paths)
        for name in self.direct if follow_links else ():
            for edge in graph.edges.get(name, ()):
                paths.setdefault(edge.target, (*paths[name], edge))
        self.linked = tuple(paths)[len(self.direct) :]
        self.has_official_source = any(graph.sources[graph.nodes[name].source].official for name in self.direct)
        self._read = frozenset(paths)
        self._matches = [Match(graph.nodes[name], path) for name, path in paths.items()]
        self._always = [match for match in self._matches[: len(self.direct)] if match.node.always]
        self._codes: dict[str, list[int]] = {}
        for index, match in enumerate(self._matches):
            for code in match.node.codes:
                self._codes.setdefault(term_key(code), []).append(index)
        self._code_finder = TermFinder(self._codes)
        self._index = _index(self._matches, analyser)

    def choose(self, analysis: Analysis, least: float, most: int, follow: Collection[str]) -> tuple[float, list[Match]]:
        """The best fact's relevance from 0 to 1, and up to `most` facts that reach `least`, best first."""
        passages = (analysis.main, *analysis.faults)
        shares = self._shares(analysis.main)
        for fault in analysis.faults:
            shares = list(map(max, shares, self._shares(fault)))
        coded = {i for part in passages for key in self._code_finder.find(part.expanded) for i in self._codes[key]}
        order = sorted(range(len(shares)), key=shares.__getitem__, reverse=True)
        best = round(shares[order[0]], 3) if order else 0.0
        floor = max(least, _CLOSE * best, 0.001)
        picked = [index for index in order if index in coded][:2] if coded else []
        picked += [index for index in order[:most] if round(shares[index], 3) >= floor]
        chosen = {self._matches[index].node.id: self._matches[index] for index in picked}
        for match in list(chosen.values()):
            for edge in self._graph.edges.get(match.node.id, ()):
                if edge.relation in follow and edge.target in self._read:
                    chosen.setdefault(edge.target, Match(self._graph.nodes[edge.target], (*match.path, edge)))
        specific = [match for match in chosen.values() if match not in self._always]
        matches = specific[: max(most - len(self._always), 1)] + self._always
        return 1.0 if coded or self._always else best, matches[:most]

    def _shares(self, passage: Passage) -> list[float]:
        covered, total = [0.0] * len(self._matches), 0.0
        for feature, weight in _features(passage).items():
            if known := self._index.get(feature):
                weight *= known[0]
                for index, strength in known[1]:
                    covered[index] += weight * strength
                total += weight
            elif weight != _STEM:  # an unknown word has counted already
                total += weight
        return [part / total for part in covered] if total else covered


def _index(matches: list[Match], analyser: Analyser) -> dict[str, tuple[float, list[tuple[int, float]]]]:
    """For each feature, its rarity from 0 to 1, and how strongly each node has it."""
    postings: dict[str, list[tuple[int, float]]] = {}
    for index, match in enumerate(matches):
        reach = math.prod(edge.weight for edge in match.path)
        texts = (match.node.text, *match.node.asks)
        counts = Counter(feature for text in texts for feature in _features(analyser.analyse(text).main))
        for feature, count in counts.items():
            postings.setdefault(feature, []).append((index, reach * count / (count + _SATURATION)))
    rarest = math.log(1 + len(matches))
    return {feature: (math.log(1 + len(matches) / len(nodes)) / rarest, nodes) for feature, nodes in postings.items()}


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
