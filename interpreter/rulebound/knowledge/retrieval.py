"""Which of an intent's facts answer a question: by the words and codes that they share, and what they apply to."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebound.knowledge.facets import FacetFinder, Stated, is_called_for, is_ruled_out
from rulebound.knowledge.model import Edge, Knowledge
from rulebound.knowledge.relevance import Coverage, FactWording, Gist, GistReader, RelevanceScale
from rulebound.knowledge.text.features import Analysis, Passage
from rulebound.knowledge.text.terms import TermFinder
from rulebound.knowledge.weighing import Candidate, Match, Weighing, chances_of

_LEAST_SHARE = 0.001  # the least that is not shown as 0


class Choice(NamedTuple):
    relevance: float
    """Of the best fact, from 0 to 1."""
    matches: list[Match]
    """Best first."""


class Asked(NamedTuple):
    """A question as every topic weighs it."""

    passages: tuple[Passage, ...]
    """The question, and then the errors in its log."""
    gists: list[Gist]
    """Of each passage."""
    stated: Stated


class _Code(NamedTuple):
    fact: int
    """Its index."""
    spelling: str


@dataclass(frozen=True)
class _Shared:
    """What is the same for every intent."""

    knowledge: Knowledge
    gists: GistReader
    scale: RelevanceScale
    follow_links: bool
    follow: Collection[str]
    """The relations that lead from a fact to those that explain it."""


class IntentFacts:
    """The facts that one intent leads to, directly or over one fact-to-fact edge, indexed by feature and code."""

    def __init__(self, intent: str, shared: _Shared) -> None:
        knowledge = shared.knowledge
        graph = knowledge.graph
        language = knowledge.language
        self._language = language
        self._graph = graph
        self._scale = shared.scale
        self._follow = shared.follow
        paths: dict[str, tuple[Edge, ...]] = {edge.target: (edge,) for edge in graph.edges.get(intent, ())}
        self.direct = tuple(paths)
        if shared.follow_links:
            for name in self.direct:
                for edge in graph.edges.get(name, ()):
                    paths.setdefault(edge.target, (*paths[name], edge))
        self.linked = tuple(paths)[len(self.direct) :]
        self.has_official_source = any(graph.sources[graph.nodes[name].source].official for name in self.direct)
        self._by_id = {name: Match(graph.nodes[name], path) for name, path in paths.items()}
        self._matches = list(self._by_id.values())
        self._always = [match for match in self._matches if match.is_always_given]
        self._codes: dict[str, list[_Code]] = defaultdict(list)
        for index, match in enumerate(self._matches):
            for code in match.node.codes:
                self._codes[language.term_key(code)].append(_Code(index, language.normalise(code)))
        self._code_finder = TermFinder(self._codes)
        # Each unanswered question stands after the facts, as a rival to them.
        wordings = [_wording(match) for match in self._matches]
        wordings += [FactWording((text,), self._scale.unanswered) for text in knowledge.intents[intent].unanswered]
        self._coverage = Coverage(wordings, shared.gists, self._scale)

    def weigh(self, asked: Asked) -> Weighing:
        """How well each fact fits a question."""
        scale = self._scale
        stated = asked.stated
        coded, twins = self._by_code(asked.passages)
        shares = self._shares(asked)
        candidates = []
        for index, match in enumerate(self._matches):
            if index in twins or (stated and is_ruled_out(match.node, stated)):
                continue
            is_coded = index in coded
            fit = shares[index] + scale.code * is_coded
            if stated and is_called_for(match.node, stated):
                fit += scale.called_for
            fit -= scale.linked * (not match.is_direct)
            if match.node.leads and not (is_coded and self._only_repeats(index, asked)):
                candidates.append(Candidate(match, fit, is_coded))
                continue
            for explanation in self._explanations(match, stated)[:1]:
                candidates.append(Candidate(self._by_id[explanation.node.id], fit, is_coded, match))
        candidates = _best_of_each(candidates)
        return Weighing(candidates, chances_of(candidates, shares[len(self._matches) :], scale), stated)

    def choose(self, weighing: Weighing, least: float, most: int) -> Choice:
        """Up to `most` facts whose relevance reaches `least`, with those that explain them."""
        candidates = weighing.candidates
        if not candidates:
            return Choice(0.0, [])
        best = round(candidates[0].fit, 3)

        picked = [candidate for candidate in candidates if candidate.is_coded][: self._scale.most_by_code]
        # Beside a code's own fact, another must fit the question better, or it would only repeat the code.
        to_beat = max((candidate.fit for candidate in picked), default=_LEAST_SHARE)
        floor = max(least, self._scale.close * best, to_beat)
        # Another intent's fact is worth giving only when it is the best.
        near = [candidates[0]] + [candidate for candidate in candidates[1:most] if candidate.match.is_direct]
        picked += [candidate for candidate in near if round(candidate.fit, 3) >= floor]

        matches = [candidate.match for candidate in picked]
        matches += [candidate.explains for candidate in picked if candidate.explains]
        matches = self._completed(matches, weighing.stated, most)
        if any(candidate.is_coded for candidate in picked) or self._always_given(weighing.stated):
            return Choice(1.0, matches)
        return Choice(min(max(best, 0.0), 1.0), matches)

    def give(self, fact: str, weighing: Weighing, most: int) -> Choice:
        """A fact that was asked for by its own question."""
        if fact not in self._by_id:
            return Choice(0.0, [])
        asked = self._by_id[fact]
        others = [match for match in self._completed([asked], weighing.stated, most) if match.node.id != fact]
        return Choice(1.0, [asked, *others][:most])

    def mentions(self, term: str) -> bool:
        """Whether any of the facts has it among its codes, or in its wording or its `asks`."""
        key = self._language.term_key(term)
        return key in self._codes or bool(TermFinder([key]).find(self._units))

    @cached_property
    def _units(self) -> list[str]:
        texts = [
            text for match in self._matches for text in (match.node.text, match.node.note, *match.node.wording[1:])
        ]
        return self._language.units(self._language.normalise(" ".join(texts)))

    def _shares(self, asked: Asked) -> list[float]:
        """For each fact, how much it covers of the question, or of an error in its log if that is more."""
        main, *faults = asked.gists
        shares = self._coverage.shares(main)
        for fault in faults:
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

    def _only_repeats(self, index: int, asked: Asked) -> bool:
        """Whether a fact says little but the error that the asker quoted."""
        if self._matches[index].is_always_given:
            return False
        return self._coverage.share_that_is_new(index, asked.gists) < self._scale.least_new

    def _explanations(self, match: Match, stated: Stated) -> list[Match]:
        edges = self._graph.edges.get(match.node.id, ())
        followed = [edge for edge in edges if edge.relation in self._follow and edge.target in self._by_id]
        found = [Match(self._graph.nodes[edge.target], (*match.path, edge)) for edge in followed]
        return [each for each in found if not is_ruled_out(each.node, stated)]

    def _always_given(self, stated: Stated) -> list[Match]:
        return [match for match in self._always if not is_ruled_out(match.node, stated)]

    def _completed(self, picked: list[Match], stated: Stated, most: int) -> list[Match]:
        """With their explanations. The facts that every answer gives come last, and leave room for one that fits."""
        by_id = {match.node.id: match for match in picked}
        for match in picked:
            for explanation in self._explanations(match, stated):
                by_id.setdefault(explanation.node.id, explanation)
        always = self._always_given(stated)
        room = max(most - len(always), 1)
        leading = [match for match in by_id.values() if not match.is_always_given][:room]
        return (leading + always)[:most]


def _wording(match: Match) -> FactWording:
    return FactWording(tuple(match.node.wording), math.prod(edge.weight for edge in match.path))


def _best_of_each(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Best first. A fact may have come both for itself and in place of another."""
    best: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: -candidate.fit):
        best.setdefault(candidate.match.node.id, candidate)
    return list(best.values())


class Retriever:
    """Indexes each intent when it is first asked about, so that one question does not pay for the whole graph."""

    def __init__(self, knowledge: Knowledge, *, follow_links: bool, follow: Collection[str] = ()) -> None:
        scale = knowledge.language.record("relevance", RelevanceScale)
        self._shared = _Shared(knowledge, GistReader(knowledge.analyser, scale), scale, follow_links, follow)
        self._facets = FacetFinder(knowledge)
        self._indexed: dict[str, IntentFacts] = {}

    def read(self, analysis: Analysis) -> Asked:
        passages = (analysis.main, *analysis.faults)
        gists = [self._shared.gists.of_passage(passage) for passage in passages]
        return Asked(passages, gists, self._facets.stated_in(analysis.main))

    def topic(self, intent: str) -> IntentFacts:
        if intent not in self._indexed:
            self._indexed[intent] = IntentFacts(intent, self._shared)
        return self._indexed[intent]
