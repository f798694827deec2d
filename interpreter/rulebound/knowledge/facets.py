"""What a question states about its asker, such as a platform, and which facts that rules out."""

from collections import defaultdict
from collections.abc import Mapping

from rulebound.knowledge.model import Fact, Knowledge
from rulebound.knowledge.text.features import Passage
from rulebound.knowledge.text.terms import TermFinder

Stated = Mapping[str, set[str]]
"""By facet, the values that a question names."""


class FacetFinder:
    def __init__(self, knowledge: Knowledge) -> None:
        self._values: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        """By term key, what the term states."""
        for facet, values in knowledge.graph.facets.items():
            for value, terms in values.items():
                for term in terms:
                    self._values[knowledge.language.term_key(term)][facet].add(value)
        self._finder = TermFinder(self._values)

    def stated_in(self, passage: Passage) -> Stated:
        stated: dict[str, set[str]] = defaultdict(set)
        for key in self._finder.find(passage.units):
            for facet, values in self._values[key].items():
                stated[facet] |= values
        return stated


def is_ruled_out(fact: Fact, stated: Stated) -> bool:
    return any(facet in stated and stated[facet].isdisjoint(values) for facet, values in fact.applies_to.items())


def is_called_for(fact: Fact, stated: Stated) -> bool:
    """Whether the question names something that the fact is specially for."""
    return any(facet in stated and not stated[facet].isdisjoint(values) for facet, values in fact.applies_to.items())
