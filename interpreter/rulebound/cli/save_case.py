"""`rulebound ask --save-case`: an input and a stated expectation become a golden case."""

from collections.abc import Mapping
from typing import Any

from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.saving import SAVED_CASES, parse_expectation, save_case
from rulebound.acceptance.suites.snapshots import snapshot_changes, write_snapshots
from rulebound.cli import output
from rulebound.cli.packs import in_ci
from rulebound.cli.suites import failure_lines, suite_folder
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem, UsageError, did_you_mean
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.releases.located import Located

_DECISIONS = ("answer", "clarify", "handoff")
_MOST_RECORDS = 1000


def save_input(
    located: Located, engine: Engine, given: Any, records: Mapping[str, Any] | None, case_id: str, expectation: str
) -> None:
    pack = engine.pack
    expect = stated_expectation(expectation, pack)
    if records and sum(len(listed) for listed in records.values() if isinstance(listed, list)) > _MOST_RECORDS:
        message = f"a case keeps its own copy of the records, and these are more than {_MOST_RECORDS:,}"
        raise UsageError(Problem("too_large", message, "give a file with only the records that this case needs"))
    folder = suite_folder(located)
    suite = save_case(folder, case_id, given, expect, name=pack.name, records=records, pack=pack)
    output.note(f"Saved the case `{case_id}` in {folder / SAVED_CASES}. The suite is now version {suite.version}.")
    run = run_case(engine, suite, next(case for case in suite.cases if case.id == case_id))
    if not run.passed:
        output.note("\n".join(["It fails until the rules are changed:", *failure_lines(run)]))
    elif not in_ci():
        # The person has this very result before them, and it is the one that they said to expect.
        changes = snapshot_changes(suite, [run])
        write_snapshots(folder, [change for change in changes if change.case_id == case_id])
        output.note("It passes, and this result is its snapshot.")


def stated_expectation(expectation: str, pack: Pack) -> dict[str, Any]:
    """Reads `--expect`: fields and values, or for a knowledge pack also DECISION[:INTENT]."""
    if "=" in expectation or "{" in expectation or not is_knowledge(pack):
        return parse_expectation(expectation)
    decision, colon, intent = (part.strip() for part in expectation.replace("：", ":").partition(":"))
    if decision not in _DECISIONS:
        fix = did_you_mean(decision, _DECISIONS)
        raise UsageError(Problem("bad_call", f"`{decision}` is not a decision", fix, field="--expect"))
    knowledge = knowledge_of(pack)
    if colon and intent not in knowledge.intents:
        fix = f"{did_you_mean(intent, knowledge.intents)} (for a question out of scope, `handoff` alone will do)"
        raise UsageError(Problem("unknown_id", f"the pack has no intent `{intent}`", fix, field="--expect"))
    if intent:
        return {"decision": decision, "intent": intent}
    return {"decision": decision}
