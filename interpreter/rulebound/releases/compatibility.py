"""Holds a release that another version of Rulebound built to the decisions that it was released with."""

import json
import shlex
from dataclasses import dataclass
from typing import Any

from rulebound.acceptance.suites.describing import describe_change
from rulebound.acceptance.suites.running import CaseRun, run_case
from rulebound.acceptance.suites.snapshots import snapshot_path
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.phrases import some
from rulebound.releases.located import Located
from rulebound.versions import ENGINE_VERSION

# The kinds of change that a caller would act on. Scores, wording and fields that a result has gained are not.
_DECIDING = ("decision", "intent", "sources", "tools")
_MOST_NAMED = 5


@dataclass(frozen=True)
class ChangedCase:
    id: str
    difference: str


def load_for_use(located: Located) -> Pack:
    """The pack, to be activated or to answer.

    `test` and `diff` use `Located.load`, so that they can show why a release is refused.
    """
    pack = located.load()
    require_same_decisions(located, pack)
    return pack


def require_same_decisions(located: Located, pack: Pack) -> None:
    """Raises `PackError`, naming the cases, if this engine would change a release's decisions."""
    changed = changed_cases(located, pack)
    if not changed:
        return
    first, *others = changed
    message = (
        f"{pack.name} {pack.version} was built by Rulebound {located.engine}, and on {ENGINE_VERSION} "
        f"its case `{first.id}` is decided otherwise ({first.difference})"
    )
    if others:
        message += f"; so too {some([case.id for case in others], _MOST_NAMED)}"
    fix = (
        "run it on the version that built it, or review its rules on this one and release them again; "
        f"`rulebound test {shlex.quote(located.root)}` shows every difference"
    )
    raise PackError(Problem("engine_differs", message, fix, located.root))


def changed_cases(located: Located, pack: Pack) -> list[ChangedCase]:
    """The cases that this engine decides otherwise than their snapshots say. What it built itself is not replayed."""
    if located.engine == ENGINE_VERSION:
        return []
    suite = located.suite()
    if suite is None:
        return []
    engine = Engine(pack)
    changed = []
    for case in suite.cases:
        difference = _difference(pack, suite.files.get(snapshot_path(case.id)), run_case(engine, suite, case))
        if difference:
            changed.append(ChangedCase(case.id, difference))
    return changed


def _difference(pack: Pack, snapshot: str | None, run: CaseRun) -> str | None:
    if snapshot is None:
        return "it has no snapshot"
    if run.snapshot is None:
        return "its input or records are now refused"
    try:
        pinned = json.loads(snapshot)
        found = describe_change(pack.contract, pinned, without_new_fields(json.loads(run.snapshot), pinned))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return "its snapshot cannot be read"
    for kind in _DECIDING:
        if kind in found:
            return found[kind][0]
    return None


def without_new_fields(value: Any, pinned: Any) -> Any:
    """A result, less the fields that the version which wrote `pinned` did not have."""
    if isinstance(value, dict) and isinstance(pinned, dict):
        return {name: without_new_fields(field, pinned[name]) for name, field in value.items() if name in pinned}
    if isinstance(value, list) and isinstance(pinned, list) and len(value) == len(pinned):
        return [without_new_fields(item, was) for item, was in zip(value, pinned, strict=True)]
    return value
