"""`call`: one tool, through the broker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.broker import ToolError, ToolRefusedError
from rulebound.core.engine.run import Run
from rulebound.core.engine.values import plain
from rulebound.core.expressions import ANY, NULL, STRING, Expression, Type, object_of, type_of, union
from rulebound.core.pack.model import Pack, Stage, Step, Tool
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, check_keys
from rulebound.core.pack.reader import Place

_STATUS = union(type_of("ok"), type_of("error"), type_of("refused"))
_EFFECT = object_of({"status": _STATUS, "error": union(STRING, NULL)})


@dataclass(frozen=True, kw_only=True)
class Call(Stage):
    tool: str
    arguments: Mapping[str, Expression]
    argument_types: Mapping[str, Type]
    tolerate: frozenset[str]

    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: self.make}

    def make(self, run: Run) -> Any:
        """A read gives what it found. A request or write gives its status, for the rules to say what that means."""
        arguments = {name: plain(value.evaluate(run)) for name, value in self.arguments.items()}
        tool = run.pack.toolset.tools.get(self.tool)
        if tool is None or tool.permission == "read":
            return self._read(run, arguments)
        return self._act(run, arguments)

    def _read(self, run: Run, arguments: dict[str, Any]) -> Any:
        try:
            return run.broker.call(self.tool, arguments, run.perform)
        except ToolError as error:
            if error.code not in self.tolerate:
                raise
            return None

    def _act(self, run: Run, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            run.broker.call(self.tool, arguments, run.perform)
        except ToolRefusedError as error:
            return {"status": "refused", "error": error.code}
        except ToolError as error:
            return {"status": "error", "error": error.code}
        return {"status": "ok", "error": None}


def read(pipeline: PipelineReader, entry: Place, basics: Basics, stage_class: type[Call] = Call) -> ReadStage:
    arguments, types = pipeline.names.values(entry["arguments"])
    tolerate = frozenset(entry.get("tolerate", ()))
    stage = stage_class(
        **basics, tool=entry.value["tool"], arguments=arguments, argument_types=types, tolerate=tolerate
    )
    if not entry["tool"].refers_to(pipeline.toolset.tools, "tool", "tools"):
        return ReadStage(stage, ANY)
    tool = pipeline.toolset.tools[stage.tool]
    if tool.arguments is not None:
        check_keys(entry["arguments"], tool.arguments, tool.arguments, f"argument of `{tool.id}`")
    if tool.permission != "read" and stage.lazy:
        entry["lazy"].error("bad_stage", f"a {tool.permission} cannot wait until it is used", "remove `lazy`")
    return ReadStage(stage, _value_type(stage, tool))


def _value_type(stage: Call, tool: Tool) -> Type:
    if tool.permission != "read":
        return _EFFECT
    if tool.returns is None:
        return ANY
    if stage.tolerate:
        return union(tool.returns.type, NULL)
    return tool.returns.type
