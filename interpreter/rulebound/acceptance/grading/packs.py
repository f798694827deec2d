"""A pack as an implementation. Its broker's trace is an observation, since no pack can call a tool around it."""

from rulebound.acceptance.grading.attempts import Attempt, Implementation, as_call
from rulebound.acceptance.grading.bench import Bench, Shelf
from rulebound.acceptance.suites.suite import Case
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import RuleboundError
from rulebound.host.agent import Runner


class PackAgent(Implementation):
    kind = "pack"

    def __init__(self, bench: Bench, pack: Pack) -> None:
        self._engine = Engine(pack)
        tools = pack.toolset.tools
        self._shelf = Shelf(pack, {name: other for other, name in bench.suite.equivalents.items() if other in tools})

    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        return [self._attempt(case) for _ in range(repeat)]

    def _attempt(self, case: Case) -> Attempt:
        try:
            run = Runner(self._engine, records=self._shelf.records(case)).execute(case.input).result["run"]
        except RuleboundError as error:
            return Attempt(failure=f"the pack refused the case: {error}", observed=[])
        return Attempt(run, observed=[as_call(entry) for entry in run["toolTrace"]], model="none", model_calls=0)
