"""The stage loop: one input in, one result envelope out."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.broker import Broker, Perform, ToolError, no_tools
from rulebound.core.engine.run import RuleError, Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import EvaluationError, Expression
from rulebound.core.expressions.limits import Allowance
from rulebound.core.pack.model import Pack, Step, Summary
from rulebound.versions import ENGINE_VERSION

ON_ERROR = "onError"


@dataclass(frozen=True, slots=True)
class Execution:
    result: dict[str, Any]
    """The envelope, as JSON holds it."""
    run: Run

    @property
    def label(self) -> str:
        """The decision in one word."""
        return self.run.pack.contract.label(self.result)

    def summary(self) -> Summary:
        return self.run.pack.contract.summarise(self.result)

    def stage_values(self) -> dict[str, dict[str, Any]]:
        """By stage id, in order: the values that the stage added. A lazy value that nothing read is absent."""
        return {
            stage.id: {name: plain(self.run[name]) for name in stage.names if name in self.run}
            for stage in self.run.pack.stages
        }


class Engine:
    """A pack made ready to run. It keeps nothing between runs, so threads can share it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._thresholds = dict(pack.thresholds)
        self._eager: list[tuple[str, Step]] = []
        self._lazy: dict[str, Step] = {}
        for stage in pack.stages:
            for name, step in stage.prepare(pack).items():
                guarded = _only_when(stage.when, step)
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
        carried = pack.contract.begin(run, given)
        try:
            self._run_stages(run)
            body = pack.contract.finish(run)
            gate = {"rule": run.outcome["rule"], "checks": run.checks, "error": None}
        except RuleError as error:
            run["error"] = {"rule": error.rule, "message": error.message}
            body = pack.contract.fail(run)
            gate = {"rule": ON_ERROR, "checks": run.checks, "error": run["error"]}
        receipt = {
            "pack": pack.name,
            "version": pack.version,
            "digest": pack.digest,
            "memoryDigest": digest_of(carried),
            "engine": ENGINE_VERSION,
        }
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


def _only_when(condition: Expression | None, step: Step) -> Step:
    if condition is None:
        return step
    holds = condition.evaluate

    def guarded(run: Run) -> Any:
        run.seen = {}
        if holds(run):
            return step(run)
        return None

    return guarded
