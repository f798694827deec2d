"""What a change to a pack would do, before anything is fitted or written."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from rulebound.diagnostics import Problem

Kind = Literal["added", "updated", "reworded", "retired", "restored", "kept"]
Side = Literal["source", "pack"]
"""Whose version stands where both were edited."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    id: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Update:
    files: Mapping[str, str]
    """The pack's files afterwards. Its weights are not refitted."""
    changes: tuple[Change, ...] = ()
    conflicts: tuple[Problem, ...] = ()
    """With any of these, the update must not be applied."""
    warnings: tuple[Problem, ...] = ()
    cases: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    """By the suite's file: the starter cases that the source gives now."""

    def ids(self, *kinds: Kind) -> list[str]:
        return list(dict.fromkeys(change.id for change in self.changes if change.kind in kinds))

    def to_dict(self) -> dict[str, Any]:
        return {
            "changes": [asdict(change) for change in self.changes],
            "conflicts": [problem.to_dict() for problem in self.conflicts],
            "warnings": [problem.to_dict() for problem in self.warnings],
        }
