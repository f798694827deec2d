"""What a loaded pack is. Everything here is immutable, and has passed the loader's checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Protocol

from rulebound.core.documents.document import Document
from rulebound.core.documents.shape import Shape
from rulebound.core.expressions import Expression, Template, Type
from rulebound.core.text.patterns import Pattern
from rulebound.core.text.spelling import Spelling

FORMAT = 2
TOOL_TIMEOUT = "TOOL_TIMEOUT"
CLAIM = ("action", "amount", "role")
"""What every approval names, beside its subject."""

Run = Any
"""The engine's `Run`. It holds a pack, so the model cannot import it."""
Step = Callable[[Run], Any]
"""Works out one named value of a run."""
Envelope = Mapping[str, Any]
"""A result, or a snapshot of one: only `run` and `gate` are read."""


@dataclass(frozen=True)
class Preset:
    """A sample input for people to try. It never affects a run."""

    id: str
    label: str
    group: str
    input: Mapping[str, Any]


@dataclass(frozen=True)
class Lookup:
    """How a read tool finds records: by which fields, and whether it gives one (`not_found` is set) or a list."""

    by: tuple[str, ...]
    id_field: str
    not_found: str | None
    if_absent: str | None = None
    """The code that it fails with when the records have no such list. Without one, the list is empty."""
    if_malformed: str | None = None
    """The code that it fails with when it meets a malformed record. Without one, such records are refused whole."""
    loose_id: bool = False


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
    covers: tuple[str, ...] = ()
    """What else its approver saw. An approval that the service granted holds only while these stay the same."""
    descriptions: Mapping[str, str] = field(default_factory=dict)
    """What arguments mean, by name."""

    def without_covered(self, claim: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in claim.items() if name not in self.covers}


@dataclass(frozen=True)
class Mask:
    id: str
    regex: str
    replacement: str | None
    """None keeps what it finds from the masks after it."""
    phone_regions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    id: str
    description: str
    when: Expression | None
    then: Mapping[str, Any]
    """Every outcome field of the table, with the table's defaults filled in."""
    values: Mapping[str, Expression]
    priority: int = 0
    """What the row hands to a person goes ahead of anything lower. It is no part of a result."""


@dataclass(frozen=True)
class Table:
    id: str
    rows: tuple[Row, ...]
    on_tool_error: Row | None


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One entry of the pipeline. Each kind of stage is a subclass, in a file of its own."""

    id: str
    kind: str
    description: str
    when: Expression | None
    lazy: bool

    def prepare(self, pack: Pack) -> dict[str, Step]:
        """Does the set-up that every run shares, and gives a step for each of `names`."""
        raise NotImplementedError

    @property
    def names(self) -> list[str]:
        """The values that it adds to a run. They are all that later stages learn from it."""
        return [self.id]

    @property
    def tables(self) -> list[Table]:
        return []


@dataclass(frozen=True)
class OnError:
    """How a run ends when a rule fails. `then` alone must do, since `values` and `request` can fail too."""

    then: Mapping[str, Any]
    values: Mapping[str, Expression] = field(default_factory=dict)
    request: Stage | None = None


@dataclass(frozen=True)
class ToolLimits:
    """What a contract allows, whatever tools.yaml says. The broker holds every run to it."""

    max_calls: int | None = None
    reads_only: bool = False


@dataclass(frozen=True)
class Summary:
    """A result as a reviewer weighs it. Each part maps a name to a value."""

    decision: Mapping[str, Any]
    """A change to any of these is a changed decision."""
    wording: Mapping[str, str] = field(default_factory=dict)
    """Text for people to read, which decides nothing."""
    choice: Mapping[str, Any] = field(default_factory=dict)
    """Which of several things was chosen. It is part of the decision where two results have the same label."""
    grounds: Mapping[str, Any] = field(default_factory=dict)
    """What the decision rests on, as far as a person would notice."""
    aspects: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By kind of snapshot change, the finer points to compare."""


class Contract(Protocol):
    """What a pack takes and gives, and what holds for every run whatever its rules say."""

    @property
    def name(self) -> str: ...

    @property
    def input(self) -> Shape: ...

    @property
    def result(self) -> Shape:
        """The schema of a result's `run`."""

    @property
    def input_type(self) -> Type:
        """What conditions see as `input`."""

    @property
    def records(self) -> Shape | None:
        """The lists of records that the pack's tools work on."""

    @property
    def limits(self) -> ToolLimits: ...

    @property
    def envelope(self) -> type[Any]:
        """The pydantic model that programs get a result as."""

    def begin(self, run: Run, given: Any) -> Mapping[str, Any]:
        """Sets the run's `input`, or raises `InputError`. Gives what the caller carried over from earlier runs."""

    def finish(self, run: Run) -> dict[str, Any]:
        """The result's `run`. Raises `RuleError` where the rules broke one of the contract's guarantees."""

    def fail(self, run: Run) -> dict[str, Any]:
        """The result's `run` after a rule has failed."""

    def label(self, result: Envelope) -> str:
        """The decision in one word, by which results are counted and grouped."""

    def summarise(self, result: Envelope) -> Summary: ...

    def examples(self) -> Iterable[tuple[str, Any]]:
        """The inputs that the contract's own files hold, each with a label."""


@dataclass(frozen=True)
class Pack:
    format: int
    name: str
    version: str
    description: str
    owners: tuple[str, ...]
    suite: str | None
    presets: tuple[Preset, ...]
    contract: Contract
    stages: tuple[Stage, ...]
    on_error: OnError
    thresholds: Mapping[str, float]
    messages: Mapping[str, Template]
    spelling: Spelling
    patterns: tuple[Pattern, ...]
    toolset: Toolset
    masks: tuple[Mask, ...]
    sample_records: Mapping[str, Any] | None
    digest: str
    files: Mapping[str, str]
    """The text of each file, by path inside the pack: all that the digest covers."""
    documents: Mapping[str, Document]
    """The YAML files parsed, for tools that point at a line or compare rules."""

    @cached_property
    def stages_by_kind(self) -> Mapping[str, list[Stage]]:
        found: dict[str, list[Stage]] = {}
        for stage in self.stages:
            found.setdefault(stage.kind, []).append(stage)
        return found

    @property
    def tables(self) -> list[Table]:
        return [table for stage in self.stages for table in stage.tables]

    @property
    def rows(self) -> list[Row]:
        """Of every table, with those that a tool's error leads to."""
        return [row for table in self.tables for row in (*table.rows, table.on_tool_error) if row]

    @property
    def uses_records(self) -> bool:
        return self.contract.records is not None

    @property
    def identity(self) -> dict[str, str]:
        """How JSON output names the pack."""
        return {"name": self.name, "version": self.version, "digest": self.digest}
