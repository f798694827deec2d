"""What a loaded pack is. Everything here is immutable, and has passed the loader's checks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rulebound.core.documents.document import Document
from rulebound.core.documents.shape import Shape
from rulebound.core.expressions import Expression, Template
from rulebound.core.text.patterns import Pattern
from rulebound.knowledge.routing.weights import Weights

FORMAT = 1
OUT_OF_SCOPE = "oos"
KNOWLEDGE_READS = 3
TOOL_TIMEOUT = "TOOL_TIMEOUT"


@dataclass(frozen=True)
class Preset:
    """A sample input for people to try. It never affects a run."""

    id: str
    label: str
    group: str
    input: Mapping[str, Any]


@dataclass(frozen=True)
class Contract:
    """A pack's own input, result and records."""

    input: Shape
    result: Shape
    records: Shape | None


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


@dataclass(frozen=True)
class Source:
    id: str
    title: str
    url: str | None
    official: bool


@dataclass(frozen=True)
class Node:
    id: str
    text: str
    source: str
    volatile: bool
    review_by: str | None
    note: str
    codes: tuple[str, ...]
    asks: tuple[str, ...]
    always: bool


@dataclass(frozen=True)
class Edge:
    origin: str
    relation: str
    target: str
    weight: float


@dataclass(frozen=True)
class Graph:
    sources: Mapping[str, Source]
    nodes: Mapping[str, Node]
    edges: Mapping[str, tuple[Edge, ...]]
    """By the intent or node that they leave, in the order written."""


@dataclass(frozen=True)
class Lookup:
    """How a read tool finds records: by which fields, and whether it gives one (`not_found` is set) or a list."""

    by: tuple[str, ...]
    id_field: str
    not_found: str | None


@dataclass(frozen=True)
class Tool:
    id: str
    description: str
    resource: str
    permission: Literal["read", "request", "write"]
    side_effects: bool
    arguments: tuple[str, ...] | None
    retries: int
    retry_on: frozenset[str]
    lookup: Lookup | None
    appends: bool
    returns: Shape | None


@dataclass(frozen=True)
class Toolset:
    tools: Mapping[str, Tool]
    budget: int
    subject: tuple[str, ...]
    """The fields that say what an approval is about."""


@dataclass(frozen=True)
class MemoryPolicy:
    min_weight: float
    max_weight: float
    step: float
    max_tokens: int
    tokens_per_correction: int


@dataclass(frozen=True)
class Mask:
    id: str
    regex: str
    replacement: str


@dataclass(frozen=True)
class LogitFixture:
    """Synthetic logits, reduced to each sample's top probability and whether its top class is the label."""

    default_threshold: float
    samples: tuple[tuple[float, bool], ...]


@dataclass(frozen=True)
class Row:
    id: str
    description: str
    when: Expression | None
    then: Mapping[str, Any]
    """Every outcome field of the table, with the table's defaults filled in."""
    values: Mapping[str, Expression]


@dataclass(frozen=True)
class Table:
    id: str
    rows: tuple[Row, ...]
    on_tool_error: Row | None


@dataclass(frozen=True, kw_only=True)
class Stage:
    id: str
    kind: str
    description: str
    when: Expression | None
    lazy: bool


@dataclass(frozen=True, kw_only=True)
class Scan(Stage):
    text: Expression


@dataclass(frozen=True, kw_only=True)
class Classify(Stage):
    settings: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Expand(Stage):
    facts_tool: str
    links_tool: str | None
    sources_tool: str
    min_relevance: Expression
    max_facts: int
    follow: frozenset[str]
    code_patterns: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Call(Stage):
    tool: str
    arguments: Mapping[str, Expression]
    tolerate: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Derive(Stage):
    values: Mapping[str, Expression]


@dataclass(frozen=True, kw_only=True)
class DeriveEach(Stage):
    each: Expression
    item: str
    where: Expression | None
    values: Mapping[str, Expression]


@dataclass(frozen=True, kw_only=True)
class Decide(Stage):
    table: Table


@dataclass(frozen=True, kw_only=True)
class Authorize(Stage):
    approval_id: Expression
    claim: Mapping[str, Expression]


@dataclass(frozen=True, kw_only=True)
class Respond(Stage):
    """Words a knowledge pack's answer."""


@dataclass(frozen=True, kw_only=True)
class RespondWith(Stage):
    """Fills the result of a pack that has its own contract."""

    fields: Mapping[str, Expression]


@dataclass(frozen=True, kw_only=True)
class Remember(Stage):
    pass


@dataclass(frozen=True)
class OnError:
    """How a run ends when a rule fails. `then` alone must do, since `values` and `request` can fail too."""

    then: Mapping[str, Any]
    values: Mapping[str, Expression]
    request: Call | None


@dataclass(frozen=True)
class Pack:
    name: str
    version: str
    description: str
    owners: tuple[str, ...]
    suite: str | None
    presets: tuple[Preset, ...]
    contract: Contract | None
    """None for the knowledge contract."""
    stages: tuple[Stage, ...]
    on_error: OnError
    thresholds: Mapping[str, float]
    messages: Mapping[str, Template]
    patterns: tuple[Pattern, ...]
    synonyms: Mapping[str, str]
    """Term key to shared token."""
    intents: Mapping[str, Intent]
    out_of_scope: tuple[str, ...]
    graph: Graph
    toolset: Toolset
    memory: MemoryPolicy | None
    masks: tuple[Mask, ...]
    logits: LogitFixture | None
    sample_records: Mapping[str, Any] | None
    weights: Weights | None
    digest: str
    files: Mapping[str, str]
    """The text of each rule file and the weights, by path inside the pack: all that the digest covers."""
    documents: Mapping[str, Document]
    """The same files parsed, for tools that point at a line or compare rules."""

    @property
    def tables(self) -> list[Table]:
        return [stage.table for stage in self.stages if isinstance(stage, Decide)]

    @property
    def rows(self) -> list[Row]:
        """Of every table, with those that a tool's error leads to."""
        return [row for table in self.tables for row in (*table.rows, table.on_tool_error) if row]

    @property
    def uses_records(self) -> bool:
        return self.contract is not None and self.contract.records is not None

    @property
    def identity(self) -> dict[str, str]:
        """How JSON output names the pack."""
        return {"name": self.name, "version": self.version, "digest": self.digest}
