"""Which of an intent's facts answer a question: by error code first, then by the rare words that they share."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebound.knowledge.facets import FacetFinder, Stated, is_called_for, is_ruled_out
from rulebound.knowledge.model import Edge, Fact, Knowledge
from rulebound.knowledge.relevance import Coverage, FactWording, RelevanceScale
from rulebound.knowledge.text.features import Analysis, Passage
from rulebound.knowledge.text.terms import TermFinder

_LEAST_SHARE = 0.001  # the least that is not shown as 0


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


class Choice(NamedTuple):
    relevance: float
    """Of the best fact, from 0 to 1."""
    matches: list[Match]
    """Best first."""


@dataclass(frozen=True, slots=True)
class Weighing:
    """Facts are known by their index."""

    fits: dict[int, float]
    """Best first, without the facts that may not lead."""
    coded: set[int]
    """Those with a code in the question."""
    stated: Stated


class Chance(NamedTuple):
    fact: Fact
    probability: float


class _Code(NamedTuple):
    fact: int
    """Its index."""
    spelling: str


class IntentFacts:
    """The facts that one intent leads to, directly or over one fact-to-fact edge, indexed by feature and code."""

    def __init__(
        self, knowledge: Knowledge, intent: str, facets: FacetFinder, scale: RelevanceScale, follow_links: bool
    ) -> None:
        graph = knowledge.graph
        language = knowledge.language
        self._language = language
        self._graph = graph
        self._scale = scale
        self._facets = facets
        paths: dict[str, tuple[Edge, ...]] = {edge.target: (edge,) for edge in graph.edges.get(intent, ())}
        self.direct = tuple(paths)
        if follow_links:
            for name in self.direct:
                for edge in graph.edges.get(name, ()):
                    paths.setdefault(edge.target, (*paths[name], edge))
        self.linked = tuple(paths)[len(self.direct) :]
        self.has_official_source = any(graph.sources[graph.nodes[name].source].official for name in self.direct)
        self._read = frozenset(paths)
        self._matches = [Match(graph.nodes[name], path) for name, path in paths.items()]
        self._always = [match for match in self._matches if match.is_always_given]
        self._codes: dict[str, list[_Code]] = defaultdict(list)
        for index, match in enumerate(self._matches):
            for code in match.node.codes:
                self._codes[language.term_key(code)].append(_Code(index, language.normalise(code)))
        self._code_finder = TermFinder(self._codes)
        self._coverage = Coverage([_wording(match) for match in self._matches], knowledge.analyser, scale)

    def weigh(self, analysis: Analysis) -> Weighing:
        """How well each fact fits a question."""
        scale = self._scale
        passages = (analysis.main, *analysis.faults)
        stated = self._facets.stated_in(analysis.main)
        coded, twins = self._by_code(passages)
        fits = {}
        for index, share in enumerate(self._shares(analysis)):
            match = self._matches[index]
            if index in twins or is_ruled_out(match.node, stated):
                continue
            if index in coded and self._only_repeats(index, passages):
                continue
            fit = share + scale.code * (index in coded) + scale.called_for * is_called_for(match.node, stated)
            fits[index] = fit - scale.linked * (not match.is_direct)
        order = sorted(fits, key=lambda index: -fits[index])
        return Weighing({index: fits[index] for index in order}, coded & fits.keys(), stated)

    def choose(self, weighing: Weighing, least: float, most: int, follow: Collection[str]) -> Choice:
        """Up to `most` facts whose relevance reaches `least`, with those that the relations in `follow` lead to."""
        fits = weighing.fits
        order = list(fits)
        if not order:
            return Choice(0.0, [])
        best = round(fits[order[0]], 3)

        picked = [index for index in order if index in weighing.coded][: self._scale.most_by_code]
        # Beside a code's own fact, another must fit the question better, or it would only repeat the code.
        to_beat = max((fits[index] for index in picked), default=_LEAST_SHARE)
        floor = max(least, self._scale.close * best, to_beat)
        # Another intent's fact is worth giving only when it is the best.
        near = [order[0]] + [index for index in order[1:most] if self._matches[index].is_direct]
        picked += [index for index in near if round(fits[index], 3) >= floor]

        matches = self._completed([self._matches[index] for index in picked], weighing, most, follow)
        if weighing.coded.intersection(picked) or self._always_given(weighing):
            return Choice(1.0, matches)
        return Choice(min(max(best, 0.0), 1.0), matches)

    def give(self, fact: str, weighing: Weighing, most: int, follow: Collection[str]) -> Choice:
        """A fact that was asked for by its own question."""
        asked = [match for match in self._matches if match.node.id == fact]
        if not asked:
            return Choice(0.0, [])
        others = [match for match in self._completed(asked, weighing, most, follow) if match.node.id != fact]
        return Choice(1.0, (asked + others)[:most])

    def chances(self, weighing: Weighing) -> list[Chance]:
        """That each fact answers the question, if this is its topic. Best first; what is left is that none does."""
        scale = self._scale
        peak = max((scale.no_fact, *weighing.fits.values()))  # subtracted, so that no exponential overflows
        odds = {index: math.exp(scale.sharpness * (fit - peak)) for index, fit in weighing.fits.items()}
        none = math.exp(scale.sharpness * (scale.no_fact - peak))
        total = none + sum(odds.values())
        # A fact that is always given answers whatever the others leave.
        for index in odds:
            if self._matches[index].is_always_given:
                odds[index] += none
                break
        chances = [Chance(self._matches[index].node, each / total) for index, each in odds.items()]
        return sorted(chances, key=lambda chance: -chance.probability)

    def confidence_in(self, choice: Choice, weighing: Weighing) -> float:
        """The chance that the first fact answers the question. An answer with a fact that is always given is sure."""
        if not choice.matches:
            return 0.0
        if self._always_given(weighing):
            return 1.0
        first = choice.matches[0].node
        return round(sum(chance.probability for chance in self.chances(weighing) if chance.fact is first), 3)

    def mentions(self, term: str) -> bool:
        """Whether any of the facts has it among its codes, or in its wording or its `asks`."""
        key = self._language.term_key(term)
        return key in self._codes or bool(TermFinder([key]).find(self._units))

    @cached_property
    def _units(self) -> list[str]:
        texts = [text for match in self._matches for text in (match.node.note, *match.node.wording)]
        return self._language.units(self._language.normalise(" ".join(texts)))

    def _shares(self, analysis: Analysis) -> list[float]:
        """For each fact, how much it covers of the question, or of an error in its log if that is more."""
        shares = self._coverage.shares(analysis.main)
        for fault in analysis.faults:
            shares = [max(pair) for pair in zip(shares, self._coverage.shares(fault), strict=True)]
        return shares

    def _by_code(self, passages: Iterable[Passage]) -> tuple[set[int], set[int]]:
        """The facts with a code in the text, and those with only another spelling of a code that one has as typed."""
        coded: set[int] = set()
        any_spelling: set[int] = set()
        for passage in passages:
            for key in self._code_finder.find(passage.expanded):
                every = {code.fact for code in self._codes[key]}
                as_typed = {code.fact for code in self._codes[key] if code.spelling in passage.text}
                coded |= as_typed or every
                any_spelling |= every
        return coded, any_spelling - coded

    def _only_repeats(self, index: int, passages: Iterable[Passage]) -> bool:
        """Whether a fact says little but the error that the asker quoted."""
        if self._matches[index].is_always_given:
            return False
        return self._coverage.share_that_is_new(index, passages) < self._scale.least_new

    def _always_given(self, weighing: Weighing) -> list[Match]:
        return [match for match in self._always if not is_ruled_out(match.node, weighing.stated)]

    def _completed(self, picked: list[Match], weighing: Weighing, most: int, follow: Collection[str]) -> list[Match]:
        followed = self._with_followed(picked, follow)
        applicable = [match for match in followed if not is_ruled_out(match.node, weighing.stated)]
        return _with_always(applicable, self._always_given(weighing), most)

    def _with_followed(self, matches: list[Match], follow: Collection[str]) -> list[Match]:
        by_id = {match.node.id: match for match in matches}
        for match in list(by_id.values()):
            for edge in self._graph.edges.get(match.node.id, ()):
                if edge.relation in follow and edge.target in self._read:
                    by_id.setdefault(edge.target, Match(self._graph.nodes[edge.target], (*match.path, edge)))
        return list(by_id.values())


def _with_always(matches: list[Match], always: list[Match], most: int) -> list[Match]:
    """The facts that every answer gives come last, and leave room for at least one that fits the question."""
    room = max(most - len(always), 1)
    leading = [match for match in matches if not match.is_always_given][:room]
    return (leading + always)[:most]


def _wording(match: Match) -> FactWording:
    return FactWording(tuple(match.node.wording), math.prod(edge.weight for edge in match.path))


class Retriever:
    """Indexes each intent when it is first asked about, so that one question does not pay for the whole graph."""

    def __init__(self, knowledge: Knowledge, *, follow_links: bool) -> None:
        self._knowledge = knowledge
        self._facets = FacetFinder(knowledge)
        self._scale = knowledge.language.record("relevance", RelevanceScale)
        self._follow_links = follow_links
        self._indexed: dict[str, IntentFacts] = {}

    def topic(self, intent: str) -> IntentFacts:
        if intent not in self._indexed:
            self._indexed[intent] = IntentFacts(self._knowledge, intent, self._facets, self._scale, self._follow_links)
        return self._indexed[intent]
