"""The draft: its edits, which decisions they would change, and saving or discarding it."""

from fastapi import APIRouter, Response

from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.testing import run_suite
from rulebound.core.engine.loop import Engine
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/draft")


@router.get("")
def draft_page(workspace: TheWorkspace, preview: bool = False) -> Response:
    return workspace.show(
        "rules/draft.html", problems=workspace.draft.problems() if workspace.draft.edits else [], at_once=preview
    )


@router.post("/preview")
def preview_draft(workspace: TheWorkspace, form: Form) -> Response:
    _require_shown(workspace, form)
    forecast, suite = workspace.preview(), workspace.suite()
    comparison = forecast.for_users
    assert comparison is not None
    broken = run_suite(comparison.new, suite).failed if suite else []
    if suite and broken:
        old = Engine(comparison.old)
        broken = [run for run in broken if run_case(old, suite, run.case).passed]
    return workspace.show("comparison.html", comparison=comparison, forecast=forecast, broken=broken)


@router.post("/save")
def save_draft(workspace: TheWorkspace, form: Form) -> Response:
    _require_shown(workspace, form)
    workspace.save()
    return workspace.context.go("rules/cases", done="saved")


@router.post("/discard")
def discard_draft(workspace: TheWorkspace, form: Form) -> Response:
    _require_shown(workspace, form)
    workspace.discard(form.all("file") or list(workspace.draft.edits))
    return workspace.context.go("rules/draft", done="discarded")


def _require_shown(workspace: Workspace, form: Fields) -> None:
    """What is saved or thrown away is what the owner was looking at."""
    workspace.folder()
    if form["digest"] != workspace.draft.digest:
        raise RefusedError("refused.draft_moved_on", 409)
