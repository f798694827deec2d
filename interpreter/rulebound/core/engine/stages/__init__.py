"""The stage kinds. Each prepares its stage once, and gives the steps that work out its named values."""

from collections.abc import Callable
from typing import Any

from rulebound.core.engine.run import Step
from rulebound.core.engine.stages import authorize, call, decide, derive, respond, scan
from rulebound.core.pack import model
from rulebound.knowledge.stages import classify, expand, remember

_KINDS: dict[type[model.Stage], Callable[[Any, model.Pack], dict[str, Step]]] = {
    model.Scan: scan.prepare,
    model.Classify: classify.prepare,
    model.Expand: expand.prepare,
    model.Call: call.prepare,
    model.Derive: derive.prepare,
    model.DeriveEach: derive.prepare_each,
    model.Decide: decide.prepare,
    model.Authorize: authorize.prepare,
    model.Respond: respond.prepare,
    model.RespondWith: respond.prepare_fields,
    model.Remember: remember.prepare,
}


def prepare(stage: model.Stage, pack: model.Pack) -> dict[str, Step]:
    return _KINDS[type(stage)](stage, pack)
