"""Which of a topic's facts answer a question: by error code first, then by the rare words that they share.

A fact's relevance is the share of the question that its text and `asks` cover. Each feature of the question counts by
how few of the topic's facts have it, so the topic's own name counts for little, and a word that no fact has counts
most: that is how an on-topic question which nothing answers comes out low.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from rulebound.core.pack.model import Edge, Node, Pack
from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text.features import TOKEN_MARK, Analyser, Analysis, Passage, is_serial
from rulebound.knowledge.text.pasted_logs import subject_phrases
from rulebound.knowledge.text.terms import TermFinder, is_unspaced, term_key, units

# A feature's weight, where a character of an unspaced script weighs 1.
_WORD = 2.5  # as much as two characters and their pair
_PAIR = 0.6
_STEM = 0.5
_SATURATION = 0.25  # one mention of a feature gives 0.8 of its weight, and four give 0.94
_CORE = 12.0  # about the weight of one plain question
_CONTEXT = 0.35  # how much counts of what a question has beyond that, which is mostly its asker's circumstances
_CLOSE = 0.8  # a further fact must be this near to the best, or answers grow long


@dataclass(frozen=True, slots=True)
class Match:
    node: Node
    path: tuple[Edge, ...]
    """From the intent to the node."""


def _features(normalised: str, tokens: Iterable[str]) -> dict[str, float]:
    """What a text says beyond everyday wording, each with its weight. If that is all it has, its words."""
    found = {TOKEN_MARK + token: 1.0 for token in tokens}
    for phrase in subject_phrases(normalised.replace("_", "")) or units(normalised):
        if is_unspaced(phrase):
            for character in phrase:
                found[character] = 1.0
            for first, second in pairwise(phrase):
                found[first + second] = _PAIR
        elif not is_serial(phrase):
            found[phrase] = _WORD
            if len(phrase) >= 4 and not phrase.isdigit():
                found[phrase[:4] + "-"] = found[phrase[:5] + "-"] = _STEM
    return found


class _Coverage:
    """A row per feature: what it gives to each node's share of a question, and last what it adds to the whole."""

    def __init__(self, matches: list[Match], analyser: Analyser) -> None:
        self._rows: dict[str, int] = {}
        weights: dict[str, float] = {}
        cells: list[int] = []
        for column, match in enumerate(matches):
            for text in map(normalise, (match.node.text, *match.node.asks)):
                found = _features(text, analyser.tokens_in(units(text)))
                weights |= found
                cells += [self._rows.setdefault(name, len(self._rows)) * len(matches) + column for name in found]
        shape = len(weights), len(matches)
        counts = np.bincount(np.array(cells, np.intp), minlength=math.prod(shape)).reshape(shape)
        rarity = np.log1p(len(matches) / np.count_nonzero(counts, axis=1)) / math.log1p(len(matches) or 1)
        reach = [math.prod(edge.weight for edge in match.path) for match in matches]
        strength = np.column_stack([counts / (counts + _SATURATION) * reach, np.ones(len(weights))])
        self._table = strength * (rarity * list(weights.values()))[:, None]

    def shares(self, passage: Passage) -> list[float]:
        rows, unknown, row_of = [], 0.0, self._rows.get
        for feature, weight in _features(passage.text, passage.shared).items():
            if (row := row_of(feature)) is not None:
                rows.append(row)
            elif weight != _STEM:  # an unknown word has counted already
                # Unknown words are often only names of the asker's tools.
                unknown += weight if weight < 1 else 1.0
        sums = np.add.reduce(self._table.take(rows, 0))
        whole = sums.item(-1) + unknown
        shares: list[float] = (sums[:-1] / (min(whole, _CORE + (whole - _CORE) * _CONTEXT) or 1)).tolist()
        return shares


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
        self._codes: dict[str, list[tuple[int, str]]] = {}
        for index, match in enumerate(self._matches):
            for code in match.node.codes:
                self._codes.setdefault(term_key(code), []).append((index, normalise(code)))
        self._code_finder = TermFinder(self._codes)
        self._coverage = _Coverage(self._matches, analyser)

    def choose(self, analysis: Analysis, least: float, most: int, follow: Collection[str]) -> tuple[float, list[Match]]:
        """The best fact's relevance from 0 to 1, and up to `most` facts that reach `least`, best first."""
        passages = (analysis.main, *analysis.faults)
        shares = self._coverage.shares(analysis.main)
        for fault in analysis.faults:
            shares = list(map(max, shares, self._coverage.shares(fault)))
        coded, twins = self._by_code(passages)
        order = sorted(range(len(shares)), key=shares.__getitem__, reverse=True)
        order = [index for index in order if index not in twins] if twins else order
        best = round(shares[order[0]], 3) if order else 0.0
        picked = [index for index in order if index in coded][:2] if coded else []
        # Beside a code's own fact, another must fit the question better, or it would only repeat the code.
        floor = max(least, _CLOSE * best, shares[picked[0]] if picked else 0.001)
        # Another topic's fact is worth giving only when it is the best.
        near = [*order[:1], *(index for index in order[1:most] if index < len(self.direct))]
        picked += [index for index in near if round(shares[index], 3) >= floor]
        chosen = {self._matches[index].node.id: self._matches[index] for index in picked}
        for match in list(chosen.values()):
            for edge in self._graph.edges.get(match.node.id, ()):
                if edge.relation in follow and edge.target in self._read:
                    chosen.setdefault(edge.target, Match(self._graph.nodes[edge.target], (*match.path, edge)))
        specific = [match for match in chosen.values() if not (match.node.always and len(match.path) == 1)]
        leading = specific[: max(most - len(self._always), 1)]
        matches = leading + [match for match in self._always if all(match.node is not m.node for m in leading)]
        return 1.0 if coded or self._always else min(best, 1.0), matches[:most]

    def mentions(self, term: str) -> bool:
        """Whether any of the facts has it among its codes, or in its wording or its `asks`."""
        key = term_key(term)
        return key in self._codes or bool(TermFinder([key]).find(self._wording))

    @cached_property
    def _wording(self) -> list[str]:
        nodes = (match.node for match in self._matches)
        return units(normalise(" ".join(text for node in nodes for text in (node.text, node.note, *node.asks))))

    def _by_code(self, passages: Iterable[Passage]) -> tuple[set[int], set[int]]:
        """The nodes with a code in the text, and those with only another spelling of a code that one has as typed."""
        coded: set[int] = set()
        others: set[int] = set()
        for passage in passages:
            for key in self._code_finder.find(passage.expanded):
                every = {index for index, _ in self._codes[key]}
                coded |= {index for index, spelling in self._codes[key] if spelling in passage.text} or every
                others |= every
        return coded, others - coded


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
