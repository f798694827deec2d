"""A pack as an implementation. Its broker's trace is an observation, since no pack can call a tool around it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.diagnostics import RuleboundError
from rulebound.engine.approvals import covers
from rulebound.engine.loop import Engine
from rulebound.golden.approvals import find_approval
from rulebound.golden.grading.attempts import Attempt, Implementation, as_call
from rulebound.golden.grading.bench import Bench, Shelf
from rulebound.golden.suite import Case
from rulebound.host.agent import Runner
from rulebound.pack.model import Pack


@dataclass(frozen=True)
class _NeverSpent:
    """Approvals that every attempt finds as the case states them."""

    case: Case

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        return covers(find_approval(self.case.records, approval_id) or {}, claim)


class PackAgent(Implementation):
    kind = "pack"

    def __init__(self, bench: Bench, pack: Pack) -> None:
        self._engine = Engine(pack)
        tools = pack.toolset.tools
        self._shelf = Shelf(pack, {name: other for other, name in bench.suite.equivalents.items() if other in tools})
        self._dry = {name: lambda arguments: None for name, tool in tools.items() if tool.permission == "write"}

    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        return [self._attempt(case) for _ in range(repeat)]

    def _attempt(self, case: Case) -> Attempt:
        try:
            records = self._shelf.records(case)
            runner = Runner(self._engine, records=records, tools=self._dry, approvals=_NeverSpent(case))
            run = runner.execute(case.input).result["run"]
        except RuleboundError as error:
            return Attempt(failure=f"the pack refused the case: {error}", observed=[])
        return Attempt(run, observed=[as_call(entry) for entry in run["toolTrace"]], model="none", model_calls=0)
