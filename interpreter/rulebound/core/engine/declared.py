"""The contract of a pack that declares its own input and result schemas."""

from contextlib import suppress
from typing import Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.run import RuleError, Run
from rulebound.core.engine.stages.call import make_call
from rulebound.core.engine.values import plain
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError

_NO_MEMORY = digest_of({})


class DeclaredContract:
    def __init__(self, pack: Pack) -> None:
        assert pack.contract is not None
        self._input = pack.contract.input
        self._result = pack.contract.result
        self._on_error = pack.on_error
        self._respond = next(stage.id for stage in pack.stages if stage.kind == "respond")

    def begin(self, run: Run, given: Any) -> str:
        """Puts the checked input into the run, and gives the digest of the memory that it uses."""
        run["input"], problems = self._input.read(given)
        if problems:
            raise InputError(*problems)
        return _NO_MEMORY

    def finish(self, run: Run) -> dict[str, Any]:
        response = run.response or {}
        if problems := self._result.problems(response):
            raise RuleError(self._respond, f"the result breaks the pack's contract: {problems[0]}")
        return response | {"toolTrace": run.broker.trace}

    def fail(self, run: Run) -> dict[str, Any]:
        response = plain(dict(self._on_error.then))
        tried = {call["tool"]: call["status"] for call in run.broker.trace if call["status"] != "refused"}
        run["writes"] = {
            tool.id: tried.get(tool.id) for tool in run.pack.toolset.tools.values() if tool.permission == "write"
        }
        with suppress(EvaluationError, RuleError, ToolError):
            if request := self._on_error.request:
                run["request"] = make_call(request, run) if not request.when or request.when.evaluate(run) else None
            refined = response | {name: plain(value.evaluate(run)) for name, value in self._on_error.values.items()}
            response = response if self._result.problems(refined) else refined
        return {**response, "toolTrace": run.broker.trace}
