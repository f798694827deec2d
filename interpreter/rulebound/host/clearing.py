"""Records that runs have cleared, and which runs can affect each other through the records."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.loop import Execution
from rulebound.core.engine.stages.authorize import Authorize
from rulebound.core.engine.stages.call import Call
from rulebound.core.engine.stages.clear import Clear
from rulebound.core.engine.stages.derive import Derive
from rulebound.core.expressions import Expression
from rulebound.core.pack.model import Pack
from rulebound.host.record_lists import lookups_in

Fields = Mapping[str, Expression]


@dataclass(frozen=True)
class Cleared:
    """A record that counts as written for later runs, until the records hold it."""

    resource: str
    record: dict[str, Any]


def can_clear(pack: Pack) -> bool:
    return any(isinstance(stage, Clear) for stage in pack.stages)


def cleared_by(execution: Execution) -> list[Cleared]:
    """A run that ended in `onError` has cleared nothing, however far it came."""
    if execution.result["gate"]["error"]:
        return []
    run = execution.run
    stages = [stage for stage in run.pack.stages if isinstance(stage, Clear) and run[stage.id] is not None]
    return [Cleared(stage.resource, run[stage.id]) for stage in stages]


def separating_field(pack: Pack) -> tuple[str, ...] | None:
    """The path of an input field such that two inputs which differ in it cannot affect each other, if there is one.

    Runs meet only in the lists that they add to, and in approvals. So it is a field that each look-up in those lists
    searches by, and that each added record and each approval takes from the input as it is.
    """
    changing = {tool.resource for tool in pack.toolset.tools.values() if tool.appends}
    changing |= {stage.resource for stage in pack.stages if isinstance(stage, Clear)}
    searched = [lookup.by for resource in changing for lookup in lookups_in(pack, resource)]
    uses = _uses(pack, changing)
    for name in sorted({name for fields in uses for name in fields}):
        if not all(name in by for by in searched):
            continue
        paths = {_input_path(pack, fields.get(name)) for fields in uses}
        if len(paths) == 1 and None not in paths:
            return paths.pop()
    return None


def _uses(pack: Pack, changing: set[str]) -> list[Fields]:
    """The fields with which each stage reads or adds to one of these lists, or presents an approval."""
    uses: list[Fields] = []
    for stage in pack.stages:
        if isinstance(stage, Clear):
            uses.append(stage.record)
        elif isinstance(stage, Authorize):
            uses.append({name: stage.claim[name] for name in pack.toolset.subject})
        elif isinstance(stage, Call) and pack.toolset.tools[stage.tool].resource in changing:
            uses.append(stage.arguments)
    return uses


def _input_path(pack: Pack, expression: Expression | None) -> tuple[str, ...] | None:
    """The field of the input that an expression merely names, perhaps through derived names."""
    if expression is None or expression.source.strip() not in expression.paths:
        return None
    root, *steps = expression.source.strip().split(".")
    if root == "input":
        return tuple(steps)
    for stage in pack.stages:
        if isinstance(stage, Derive) and stage.when is None and root in stage.values:
            start = _input_path(pack, stage.values[root])
            if start is not None:
                return (*start, *steps)
    return None
