"""What the loader must know of a contract to read the packs that keep it."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from rulebound.core.documents.schema import Schema, shipped_schema
from rulebound.core.pack.folder import Layout
from rulebound.core.pack.model import Contract, OnError, Pack
from rulebound.core.pack.pipeline import PipelineReader, StageKind
from rulebound.core.pack.reader import Place, Reader


@dataclass(frozen=True, kw_only=True)
class ContractKind:
    name: str | None
    """What `contract` says in pack.yaml. None for the kind whose packs name their own schemas there."""
    layout: Layout
    """The files that it adds to a pack."""
    read: Callable[[Reader], Contract]
    """Builds the contract from those files."""
    stages: Mapping[str, StageKind]
    """The kinds of stage that its pipelines may have."""
    read_on_error: Callable[[PipelineReader, Place], OnError]
    thresholds: tuple[str, ...] = ()
    """Those that its packs must set."""
    check: Callable[[Pack, Reader], None] | None = None
    """Reports what only the whole pack can show."""


def extended_schemas(kinds: Iterable[ContractKind]) -> dict[str, Schema]:
    """The schemas of pack.yaml and pipeline.yaml, with the contracts and kinds of stage that the shipped ones lack."""
    manifest = deepcopy(shipped_schema("pack").contents)
    pipeline = deepcopy(shipped_schema("pipeline").contents)
    names = manifest["properties"]["contract"]["else"]["enum"]
    entry = pipeline["properties"]["stages"]["items"]
    for kind in kinds:
        if kind.name is not None and kind.name not in names:
            names.append(kind.name)
        for name, stage in kind.stages.items():
            if stage.schema is not None:
                _add_stage(entry, name, stage.schema)
    return {"pack": Schema(manifest), "pipeline": Schema(pipeline)}


def _add_stage(entry: dict[str, Any], name: str, schema: Mapping[str, Any]) -> None:
    entry["properties"]["kind"]["enum"].append(name)
    is_this_kind = {"properties": {"kind": {"const": name}}, "required": ["kind"]}
    entry["allOf"].append({"if": is_this_kind, "then": dict(schema)})
