"""The stage loop: one input in, one result envelope out."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine import stages
from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.broker import Broker, Perform, ToolError, no_tools
from rulebound.core.engine.declared import DeclaredContract
from rulebound.core.engine.run import RuleError, Run, Step
from rulebound.core.engine.values import plain
from rulebound.core.expressions import EvaluationError, Expression
from rulebound.core.expressions.limits import Allowance
from rulebound.core.pack.model import Derive, Pack, Stage
from rulebound.knowledge.contract import KnowledgeContract

ON_ERROR = "onError"


@dataclass(frozen=True, slots=True)
class Execution:
    result: dict[str, Any]
    """The envelope, as JSON holds it."""
    run: Run

    def stage_values(self) -> dict[str, dict[str, Any]]:
        """By stage id, in order: the values that the stage added. A lazy value that nothing read is absent."""
        return {
            stage.id: {name: plain(self.run[name]) for name in _names(stage) if name in self.run}
            for stage in self.run.pack.stages
        }


class Engine:
    """A pack made ready to run. It keeps nothing between runs, so threads can share it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.contract = DeclaredContract(pack) if pack.contract else KnowledgeContract(pack)
        self._thresholds = dict(pack.thresholds)
        self._eager: list[tuple[str, Step]] = []
        self._lazy: dict[str, Step] = {}
        for stage in pack.stages:
            for name, step in stages.prepare(stage, pack).items():
                guarded = _only_when(stage.when, step) if stage.when else step
                if stage.lazy:
                    self._lazy[name] = guarded
                else:
                    self._eager.append((name, guarded))

    def with_thresholds(self, changed: Mapping[str, float]) -> "Engine":
        """A cheap twin whose conditions read other thresholds, for trying them out. Its receipts are the pack's."""
        twin = copy.copy(self)
        twin._thresholds = self._thresholds | dict(changed)
        return twin

    def execute(self, given: Any, perform: Perform = no_tools, approvals: Approvals | None = None) -> Execution:
        """Raises `InputError` for an input that breaks the contract. A rule that fails still gives a result."""
        pack = self.pack
        run = Run(pack, self._lazy, Broker(pack, approvals), perform)
        run["thresholds"] = self._thresholds
        memory_digest = self.contract.begin(run, given)
        try:
            self._run_stages(run)
            body, rule, failure = self.contract.finish(run), run.outcome["rule"], None
        except RuleError as error:
            run["error"] = failure = {"rule": error.rule, "message": error.message}
            body, rule = self.contract.fail(run), ON_ERROR
        receipt = {"pack": pack.name, "version": pack.version, "digest": pack.digest, "memoryDigest": memory_digest}
        gate = {"rule": rule, "checks": run.checks, "error": failure}
        return Execution({"run": body, "gate": gate, "receipt": receipt}, run)

    def _run_stages(self, run: Run) -> None:
        name = ""
        try:
            with Allowance():
                for name, step in self._eager:
                    run[name] = step(run)
        except EvaluationError as error:
            raise RuleError(name, str(error)) from error
        except ToolError as error:
            raise RuleError(name, f"a tool call failed with {error.code}") from error
        except RecursionError as error:
            raise RuleError(name, "too many lazy values depend on one another") from error
        if run.response is None or not run.outcome:
            raise RuleError(name, "the run ended without a decision and a response")


def _only_when(condition: Expression, step: Step) -> Step:
    holds = condition.evaluate

    def guarded(run: Run) -> Any:
        run.seen = {}
        return step(run) if holds(run) else None

    return guarded


def _names(stage: Stage) -> list[str]:
    return list(stage.values) if isinstance(stage, Derive) else [stage.id]
