"""How a request for approval relates to the second pass that presents it."""

import json
from copy import deepcopy
from typing import Any

from sqlalchemy import Connection, select

from rulebound.authoring.lint.rules import expressions_in
from rulebound.core.engine.loop import Execution
from rulebound.core.engine.stages.authorize import Authorize
from rulebound.core.pack.model import Pack, Stage
from rulebound.service.store.approvals import is_same_claim
from rulebound.service.store.reviews import Review
from rulebound.service.store.tables import reviews


def could_authorize(execution: Execution) -> bool:
    """Whether the same input, with an approval id, could reach an `authorize` stage."""
    stages = execution.run.pack.stages
    return any(
        execution.run.get(stage.id) is not None or _waits_for_an_id(stage, stages[:index])
        for index, stage in enumerate(stages)
        if isinstance(stage, Authorize)
    )


def with_approval(pack: Pack, given: Any, approval_id: str | None) -> Any:
    """The input again, with the id wherever the pack's `authorize` stage reads it. None takes an id out."""
    given = deepcopy(given)
    paths = (path for stage in pack.stages if isinstance(stage, Authorize) for path in stage.approval_id.paths)
    for root, *steps in (path.split(".") for path in paths):
        if root == "input" and steps:
            _put(given, steps, approval_id)
    return given


def earlier_request(connection: Connection, pack: Pack, item: Review) -> Review | None:
    """The same request, still waiting or unspent, where one of the two runs presented an approval that did not hold."""
    if item.kind != "approval" or item.subject is None:
        return None
    given = json.loads(item.input)
    has_id = _has_approval_id(pack, given)
    waiting = reviews.c.pack == pack.name, reviews.c.subject == item.subject, reviews.c.request_key.is_not(None)
    for row in connection.execute(select(reviews).where(*waiting).order_by(reviews.c.id)).mappings().all():
        earlier = Review(**row)
        if earlier.kind != "approval" or earlier.detail["tool"] != item.detail["tool"]:
            continue
        if (has_id or _has_approval_id(pack, earlier.input)) and _asks_the_same(pack, earlier, item, given):
            return earlier
    return None


def _asks_the_same(pack: Pack, earlier: Review, item: Review, given: Any) -> bool:
    if earlier.fingerprints and item.fingerprints:
        return is_same_claim(earlier.fingerprints, item.fingerprints, pack.toolset.covers)
    is_same_input: bool = with_approval(pack, earlier.input, None) == with_approval(pack, given, None)
    return is_same_input and bool(earlier.detail["claim"] == item.detail["claim"])


def _has_approval_id(pack: Pack, given: Any) -> bool:
    return bool(with_approval(pack, given, None) != given)


def _put(holder: Any, steps: list[str], value: str | None) -> None:
    if not isinstance(holder, dict):
        return
    name, *rest = steps
    if rest and (name in holder or value is not None):
        _put(holder.setdefault(name, {}), rest, value)
    elif value is None:
        holder.pop(name, None)
    else:
        holder[name] = value


def _waits_for_an_id(stage: Authorize, earlier: tuple[Stage, ...]) -> bool:
    """Rules that look at the id before they present it may have skipped the stage only because there was none."""
    read = {path for expression in expressions_in((stage.when, earlier)) for path in expression.paths}
    return any(f"{wanted}.".startswith(f"{path}.") for wanted in stage.approval_id.paths for path in read)
