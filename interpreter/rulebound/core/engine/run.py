"""The state of one run, which is also the root that conditions read."""

from collections.abc import Mapping
from typing import Any

from rulebound.core.engine.broker import Broker, Perform, ToolError
from rulebound.core.expressions import EvaluationError, Scope, Template
from rulebound.core.pack.model import Pack, Step
from rulebound.core.pack.pipeline import TOOL_ERRORS


class RuleError(Exception):
    """A rule could not be evaluated. The run ends in the pack's `onError` result, which names it."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message


class Run(Scope):
    """Maps each name to its value. A lazy value is worked out when it is first read."""

    def __init__(self, pack: Pack, lazy: Mapping[str, Step], broker: Broker, perform: Perform) -> None:
        self.seen = {}
        self.pack = pack
        self.broker = broker
        self.perform = perform
        self.checks: list[dict[str, Any]] = []
        self.outcome: dict[str, Any] = {}
        self.response: dict[str, Any] | None = None
        self._lazy = lazy
        self._failed: dict[str, ToolError] = {}

    def __missing__(self, name: str) -> Any:
        if name == TOOL_ERRORS:
            return [entry["error"] for entry in self.broker.trace if entry["error"]]
        if name in self._failed:
            raise self._failed[name]
        seen, self.seen = self.seen, {}
        try:
            value = self[name] = self._lazy[name](self)
        except ToolError as error:
            # Reading the value again must not call the tool again.
            self._failed[name] = error
            raise
        except EvaluationError as error:
            raise RuleError(name, str(error)) from error
        finally:
            self.seen = seen
        return value

    def value_of(self, kind: str) -> Any:
        """The value of the first stage of a kind. None if the pack has no such stage, or it has not run."""
        stages = self.pack.stages_by_kind.get(kind)
        if stages is None:
            return None
        return self.get(stages[0].id)

    def message(self, id: str) -> str:
        return str(self.pack.messages[id].evaluate(self))


class Inner(Scope):
    """A few more names on top of a run's, such as the current item of a list."""

    def __init__(self, run: Run, names: Mapping[str, Any], messages: Mapping[str, Template] | None = None) -> None:
        self.update(names)
        self.seen = {}
        self._run = run
        self._messages = messages or run.pack.messages

    def __missing__(self, name: str) -> Any:
        return self._run[name]

    def message(self, id: str) -> str:
        return str(self._messages[id].evaluate(self))
