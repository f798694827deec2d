"""What a knowledge pack knows: its intents, its facts and their sources, and how it may learn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, cast

from rulebound.core.expressions import Template
from rulebound.core.pack.model import Contract, Pack
from rulebound.diagnostics import Problem, UsageError
from rulebound.knowledge.routing.weights import Weights
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import Language, default_language

OUT_OF_SCOPE = "oos"
WEIGHTS = "weights.lock"

Translations = Mapping[str, Mapping[str, str]]
"""By language, the fields of a record that have a text in it."""


@dataclass(frozen=True)
class Intent:
    id: str
    label: str
    query: str
    caveat: str
    keywords: Mapping[str, float]
    examples: tuple[str, ...]
    always_handoff: str | None
    """The name of the threshold from which this intent goes to a person, whatever its rank."""
    unanswered: tuple[str, ...] = ()
    """Questions on this topic that none of its facts answers."""
    translations: Translations = field(default_factory=dict)
    unrelated: frozenset[str] = frozenset()
    """The keys of the related words that the owner has vetoed."""


@dataclass(frozen=True)
class Source:
    id: str
    title: str
    url: str | None
    official: bool
    translations: Translations = field(default_factory=dict)


@dataclass(frozen=True)
class Fact:
    """A node of the graph."""

    id: str
    text: str
    source: str
    volatile: bool
    note: str
    codes: tuple[str, ...]
    asks: tuple[str, ...]
    always: bool
    question: str = ""
    """The short question under which it is offered."""
    leads: bool = True
    """False for a fact that only names an error: what explains it comes first."""
    applies_to: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By facet, the values that it holds for."""
    translations: Translations = field(default_factory=dict)

    @property
    def wording(self) -> list[str]:
        """What a question is compared with: the fact and the questions that it answers, in every language."""
        translations = [texts["text"] for texts in self.translations.values() if "text" in texts]
        return [self.text, *translations, *self.questions]

    @property
    def questions(self) -> list[str]:
        """Its `asks`, and its short question in every language."""
        short = [self.question, *(texts.get("question", "") for texts in self.translations.values())]
        return [*self.asks, *filter(None, short)]


@dataclass(frozen=True)
class Edge:
    origin: str
    relation: str
    target: str
    weight: float


@dataclass(frozen=True)
class Graph:
    sources: Mapping[str, Source] = field(default_factory=dict)
    nodes: Mapping[str, Fact] = field(default_factory=dict)
    edges: Mapping[str, tuple[Edge, ...]] = field(default_factory=dict)
    """By the intent or fact that they leave, in the order written."""
    facets: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    """By facet and value, the terms by which a question states it."""


@dataclass(frozen=True)
class MemoryPolicy:
    min_weight: float
    max_weight: float
    step: float
    max_tokens: int
    tokens_per_correction: int


@dataclass(frozen=True)
class LogitFixture:
    """Synthetic logits, reduced to each sample's top probability and whether its top class is the label."""

    default_threshold: float
    samples: tuple[tuple[float, bool], ...]


@dataclass(frozen=True)
class Knowledge:
    language: Language
    intents: Mapping[str, Intent] = field(default_factory=dict)
    out_of_scope: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Term key to shared token."""
    graph: Graph = field(default_factory=Graph)
    weights: Weights | None = None
    memory: MemoryPolicy | None = None
    logits: LogitFixture | None = None
    translated_messages: Mapping[str, Mapping[str, Template]] = field(default_factory=dict)
    """By language and id."""

    @cached_property
    def analyser(self) -> Analyser:
        """Reads a text by the pack's language, its synonyms and its own words."""
        wording = [*self.out_of_scope, *self.synonyms, *self.synonyms.values()]
        for intent in self.intents.values():
            wording += [intent.label, *intent.examples, *intent.unanswered, *intent.keywords]
        for fact in self.graph.nodes.values():
            wording += [*fact.wording, *fact.codes]
        codes = [code for fact in self.graph.nodes.values() for code in fact.codes]
        return Analyser(self.synonyms, self.language, wording, codes)

    def weights_in_force(self) -> Weights | None:
        """The weights, without the related words that the owner has vetoed."""
        if self.weights is None:
            return None
        related = dict(self.weights.related)
        for id, intent in self.intents.items():
            if intent.unrelated and id in related:
                related[id] = {word: weight for word, weight in related[id].items() if word not in intent.unrelated}
        return replace(self.weights, related=related)


def is_knowledge(pack: Pack) -> bool:
    return isinstance(pack.contract, Knowledge)


def require_questions(pack: Pack) -> None:
    if not is_knowledge(pack):
        fix = "its quality is measured by its golden cases: use `rulebound test`"
        raise UsageError(Problem("bad_call", f"the pack `{pack.name}` does not route questions", fix))


def knowledge_of(pack: Pack) -> Knowledge:
    """A pack with another contract knows nothing: it has no intent, fact or memory."""
    if isinstance(pack.contract, Knowledge):
        return pack.contract
    return Knowledge(default_language(pack.format))


def with_knowledge(pack: Pack, **changes: Any) -> Pack:
    """A twin of a knowledge pack for trying something out. Its files and digest are still the pack's."""
    return replace(pack, contract=cast(Contract, replace(knowledge_of(pack), **changes)))
