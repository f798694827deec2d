"""What every implementation is graded on: a suite, its reference pack's tools, and each case's records."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rulebound.acceptance.suites.suite import SUITE, Case, Suite
from rulebound.core.pack.model import Pack, Toolset
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.host.records import Records

SHADOW = "(shadow)"
"""The category of shadow cases."""


class Shelf:
    """Cases' records, indexed for one pack. They keep no write and spend no approval, so attempts share them."""

    def __init__(self, pack: Pack, aliases: Mapping[str, str] | None = None) -> None:
        self._pack = pack
        self._aliases = aliases or {}
        self._opened: dict[int, tuple[Any, Records]] = {}

    def records(self, case: Case) -> Records | None:
        if case.records is None:
            return None
        if id(case.records) not in self._opened:
            data = dict(case.records)
            if self._aliases and "faults" in data:
                data["faults"] = [
                    fault | {"tool": self._aliases.get(fault["tool"], fault["tool"])} for fault in data["faults"]
                ]
            self._opened[id(case.records)] = (case.records, Records(self._pack, data).rehearsal())
        return self._opened[id(case.records)][1]


@dataclass(frozen=True)
class Bench:
    suite: Suite
    reference: Pack | None
    """The pack whose tools.yaml says which tools exist, and which of them write."""
    stage: int | None = None
    shadow: tuple[Case, ...] = ()

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(case for case in self.suite.cases if self.stage is None or case.stage <= self.stage)

    @property
    def toolset(self) -> Toolset:
        if self.reference:
            return self.reference.toolset
        return Toolset({}, 0, ())

    @property
    def serves_tools(self) -> bool:
        """A knowledge pack's tools read its own graph, which is not the harness's to serve."""
        return bool(self.reference and not self.reference.contract.limits.reads_only and self.toolset.tools)

    @cached_property
    def _shelf(self) -> Shelf | None:
        if not self.reference:
            return None
        return Shelf(self.reference)

    def records(self, case: Case) -> Records | None:
        if not self._shelf:
            return None
        return self._shelf.records(case)

    def canonical(self, tool: str) -> str:
        return self.suite.equivalents.get(tool, tool)

    def check(self) -> None:
        """Raises for what would otherwise be blamed on an implementation, or would let one pass unchecked."""
        if not self.cases:
            first = min(case.stage for case in self.suite.cases)
            raise UsageError(
                Problem("no_cases", f"no case counts at stage {self.stage}", f"use stage {first} or later")
            )
        reads_records = self.reference and self.reference.uses_records
        bare = next((case for case in self.shadow if case.records is None), None)
        if reads_records and bare:
            fix = "add --records FILE, or give the case its own `records`"
            raise UsageError(Problem("no_records", f"the shadow case `{bare.id}` has no records for its tools", fix))
        for case in (*self.cases, *self.shadow):
            if case.records is not None and self.reference is None:
                message = f"case `{case.id}` has records, and the suite names no pack whose tools would serve them"
                raise InputError(Problem("no_pack", message, f"add `pack:` to {SUITE}", self.suite.root))
            try:
                self.records(case)
            except InputError as error:
                where = f"the records of case `{case.id}`"
                problems = [replace(problem, field=f"{where}, {problem.field}") for problem in error.problems]
                raise InputError(*problems) from None
