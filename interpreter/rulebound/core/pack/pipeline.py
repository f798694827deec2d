"""Reads pipeline.yaml stage by stage, each stage adding the names that later ones may use."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

from rulebound.core.expressions import ANY, NULL, STRING, Expression, Type, array_of, object_of, union
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.model import Contract, Stage, Toolset
from rulebound.core.pack.reader import Place
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_NAMES

TOOL_ERRORS = "toolErrors"

_ERROR = object_of({"rule": STRING, "message": STRING})


class Basics(TypedDict):
    """The fields that every stage has."""

    id: str
    kind: str
    description: str
    when: Expression | None
    lazy: bool


class ReadStage(NamedTuple):
    stage: Stage | None
    """None if a mistake, which has been reported, kept it from being built."""
    type: Type | None = None
    """Of the value that conditions read under the stage's id. None if there is none."""


@dataclass(frozen=True)
class StageKind:
    read: Callable[[PipelineReader, Place, Basics], ReadStage]
    schema: Mapping[str, Any] | None = None
    """The JSON Schema of its entry, for a kind that `pipeline.schema.json` does not have."""


@dataclass
class PipelineReader:
    """Holds the names that exist so far, while the stages are read in order."""

    names: Names
    toolset: Toolset
    contract: Contract
    kinds: Mapping[str, StageKind]

    def read_stages(self, file: Place) -> tuple[Stage, ...]:
        """Afterwards, `names` holds what `onError` may read: no stage's value, since any stage may have failed."""
        start = self.names.adding({TOOL_ERRORS: array_of(STRING)})
        self.names = start
        stages = self._stages(file["stages"])
        self.names = start.adding({"error": _ERROR})
        return stages

    def _stages(self, place: Place) -> tuple[Stage, ...]:
        entries = place.items()
        if sum(1 + len(entry["values"].fields()) for entry in entries) > MAX_NAMES:
            message = f"the pipeline has more than the limit of {MAX_NAMES:,} stages and named values"
            place.error("too_large", message, "split it into several packs", key=True)
            return ()
        stages = place.reader.by_id(entries, "stage", self._stage)
        if not place.is_faulty and not is_complete(place):
            message = "a pipeline needs exactly one `respond` stage, with a `decide` stage before it"
            place.error("bad_pipeline", message, "add the stage that is missing", key=True)
        return tuple(stages.values())

    def _stage(self, entry: Place) -> Stage | None:
        before = self.names
        when = self.names.condition(entry["when"])
        with entry.tolerant():
            kind = entry.value["kind"]
            if kind in self.kinds:
                return self._read(entry, self.kinds[kind], when)
            if not entry.is_faulty:
                message = f"a pack with this contract cannot have a `{kind}` stage"
                entry["kind"].error("bad_stage", message, "remove the stage, or change `contract` in pack.yaml")
        # What a broken stage would have added may be anything: its users are not to blame.
        added = [name for name in (entry.get("id"), *entry["values"].fields()) if isinstance(name, str)]
        self.names = before.adding(dict.fromkeys(added, ANY))
        return None

    def _read(self, entry: Place, kind: StageKind, when: Expression | None) -> Stage | None:
        basics = Basics(
            id=entry.value["id"],
            kind=entry.value["kind"],
            description=entry.get("description", ""),
            when=when,
            lazy=entry.get("lazy", False),
        )
        read = kind.read(self, entry, basics)
        if read.type is not None:
            self.names = self.names.declare(entry["id"], basics["id"], null_unless(when, read.type))
        return read.stage


def is_complete(stages: Place) -> bool:
    """Whether the pipeline decides, and then responds once."""
    kinds = [entry.get("kind") for entry in stages.items()]
    return kinds.count("respond") == 1 and "decide" in kinds[: kinds.index("respond")]


def null_unless(when: Expression | None, type_: Type) -> Type:
    """A stage whose condition does not hold leaves null."""
    if when is None:
        return type_
    return union(type_, NULL)


def need_file(entry: Place, kind: str, shown_as: str) -> None:
    if not entry.reader.has(kind):
        entry["kind"].error("missing_file", f"this stage needs {shown_as}", "add the file, or remove the stage")


def check_keys(place: Place, known: Collection[str], required: Collection[str], noun: str) -> None:
    given = place.fields()
    unknown = [name for name in given if name not in known]
    for name in unknown:
        given[name].error("unknown_key", f"`{name}` is no {noun}", did_you_mean(name, known), key=True)
    missing = [f"`{name}`" for name in required if name not in given]
    if missing and not unknown:
        place.error("missing_key", f"missing {noun}: {', '.join(missing)}", "add it here", key=True)
