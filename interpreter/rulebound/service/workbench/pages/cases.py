"""Golden cases: how the saved rules do on them, accepting changed snapshots, and adding a question as a case."""

from fastapi import APIRouter, Response

from rulebound.acceptance.suites.saving import save_case
from rulebound.acceptance.suites.snapshots import SnapshotChange, accept
from rulebound.acceptance.suites.testing import SuiteReport, run_suite
from rulebound.core.documents.digests import digest_of
from rulebound.core.text.normalise import is_blank
from rulebound.files.locking import exclusive
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/cases")


@router.get("")
def cases_page(workspace: TheWorkspace) -> Response:
    return workspace.show("rules/cases.html", report=_report(workspace), seal=_seal)


@router.post("/accept")
def accept_snapshots(workspace: TheWorkspace, form: Form) -> Response:
    folder, wanted = workspace.suite_folder(), set(form.all("change"))
    if not wanted:
        raise RefusedError("refused.choose_snapshots")
    with exclusive(workspace.folder()):
        report = _report(workspace)
        changes = [c for c in report.changes if _seal(c) in wanted and not c.held] if report else []
        if len(changes) < len(wanted):
            raise RefusedError("refused.snapshots_moved_on", 409)
        accept(folder, changes)
    return workspace.context.go("rules/cases", done="accepted")


@router.post("/add")
def add_case(workspace: TheWorkspace, form: Form) -> Response:
    folder, pack, intent = workspace.suite_folder(), workspace.saved_pack(), form["intent"]
    if is_blank(form["query"]):
        raise RefusedError("refused.blank")
    knowledge = knowledge_of(pack)
    if intent not in ("", OUT_OF_SCOPE, *knowledge.intents):
        raise RefusedError("refused.choose_intent")
    given = {"query": form["query"]}
    workspace.context.deployment.runner.engine.execute(given)
    expect = {"decision": form["decision"]} | ({"intent": intent} if intent in knowledge.intents else {})
    with exclusive(workspace.folder()):
        save_case(folder, form["case"].strip(), given, expect, name=pack.name, pack=pack)
    return workspace.context.go("rules/cases", done="case_added")


def _report(workspace: Workspace) -> SuiteReport | None:
    suite = workspace.suite()
    return run_suite(workspace.saved_pack(), suite) if suite else None


def _seal(change: SnapshotChange) -> str:
    """Names the very change that the page showed, so that no other is accepted in its place."""
    return digest_of([change.path, change.text, list(change.lines)])
