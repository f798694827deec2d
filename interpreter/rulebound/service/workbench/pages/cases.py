"""Golden cases: how the saved rules do on them, accepting snapshots, and adding, changing or retiring a case."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from rulebound.acceptance.suites.references import expectable_fields
from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.saving import change_case, retire_case, save_case
from rulebound.acceptance.suites.snapshots import SnapshotChange, accept
from rulebound.acceptance.suites.suite import Case
from rulebound.acceptance.suites.testing import SuiteReport, run_suite
from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.loop import Engine
from rulebound.core.text.normalise import is_blank
from rulebound.files.locking import exclusive
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of
from rulebound.service.workbench import case_forms
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Fields, Form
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


@router.get("/case")
def case_page(workspace: TheWorkspace, id: str = "") -> Response:
    """With no id, the form for a new case."""
    suite, pack = workspace.suite(), workspace.saved_pack()
    found = [case for case in suite.cases if case.id == id] if suite else []
    if id and not found:
        return RedirectResponse(workspace.context.url("rules/cases"))
    shown = case_forms.blank(pack)
    if suite and found:
        shown = case_forms.filled(run_case(Engine(pack), suite, found[0]))
    return workspace.show("rules/case.html", case=shown, fields=[*expectable_fields(pack), "rule"])


@router.post("/new")
def add_typed_case(workspace: TheWorkspace, form: Form) -> Response:
    folder, pack = workspace.suite_folder(), workspace.saved_pack()
    given, records = case_forms.input_in(form), case_forms.object_in(form, "records")
    expect = case_forms.expectation_in(form, {})
    with exclusive(workspace.folder()):
        save_case(folder, form["case"].strip(), given, expect, name=pack.name, records=records, pack=pack)
    return workspace.context.go("rules/cases", done="case_added")


@router.post("/change")
def change(workspace: TheWorkspace, form: Form) -> Response:
    folder, who = workspace.suite_folder(), workspace.context.user.name
    with exclusive(workspace.folder()):
        case = _shown_case(workspace, form)
        expect, given = case_forms.expectation_in(form, case.expect), case_forms.input_in(form)
        change_case(folder, case.id, expect, why=form["why"], who=who, input=given, pack=workspace.saved_pack())
    return workspace.context.go("rules/cases", done="case_changed")


@router.post("/retire")
def retire(workspace: TheWorkspace, form: Form) -> Response:
    folder, who = workspace.suite_folder(), workspace.context.user.name
    with exclusive(workspace.folder()):
        retire_case(folder, _shown_case(workspace, form).id, why=form["why"], who=who)
    return workspace.context.go("rules/cases", done="case_retired")


def _shown_case(workspace: Workspace, form: Fields) -> Case:
    suite = workspace.suite()
    for case in suite.cases if suite else ():
        if case.id == form["case"] and case_forms.digest(case) == form["seen"]:
            return case
    raise RefusedError("refused.moved_on", 409, name=form["case"])


def _report(workspace: Workspace) -> SuiteReport | None:
    suite = workspace.suite()
    return run_suite(workspace.saved_pack(), suite) if suite else None


def _seal(change: SnapshotChange) -> str:
    """Names the very change that the page showed, so that no other is accepted in its place."""
    return digest_of([change.path, change.text, list(change.lines)])
