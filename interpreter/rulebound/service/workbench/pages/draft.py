"""The draft: its edits, which decisions they would change, and saving or discarding it."""

from fastapi import APIRouter, Response

from rulebound.acceptance.suites.running import CaseRun, run_case
from rulebound.acceptance.suites.testing import run_suite
from rulebound.core.engine.loop import Engine
from rulebound.host.progress import Progress
from rulebound.releases.diff.comparison import Comparison
from rulebound.service.workbench import saving
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.long_work import with_progress
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/draft")


@router.get("")
def draft_page(workspace: TheWorkspace, preview: bool = False) -> Response:
    """A fit takes a while, so the page asks for the checks that need one once it is open."""
    draft, problems = workspace.draft, []
    if draft.edits:
        problems = saving.problems_before_fit(draft, workspace.folder(), workspace.context.deployment.name)
    needs_fit = bool(draft.edits) and not saving.errors_in(problems) and draft.needs_fit()
    return workspace.show("rules/draft.html", problems=problems, needs_fit=needs_fit, at_once=preview)


@router.post("/check")
def check_draft(workspace: TheWorkspace) -> Response:
    def work(progress: Progress) -> Response:
        draft = workspace.draft
        problems = saving.problems(draft, workspace.folder(), workspace.context.deployment.name, progress)
        is_upgrade = not saving.errors_in(problems) and draft.pack().format > draft.unfitted().format
        return workspace.show("rules/checked.html", problems=problems, is_upgrade=is_upgrade)

    return with_progress(workspace.context, work)


@router.post("/preview")
def preview_draft(workspace: TheWorkspace, form: Form) -> Response:
    def work(progress: Progress) -> Response:
        forecast = workspace.preview(progress)
        comparison = forecast.for_users
        assert comparison is not None
        broken = _newly_failing(workspace, comparison)
        return workspace.show("comparison.html", comparison=comparison, forecast=forecast, broken=broken)

    _require_shown(workspace, form)
    return with_progress(workspace.context, work)


@router.post("/save")
def save_draft(workspace: TheWorkspace, form: Form) -> Response:
    def work(progress: Progress) -> Response:
        workspace.save(progress)
        return workspace.context.go("rules/cases", done="saved")

    _require_shown(workspace, form)
    return with_progress(workspace.context, work)


@router.post("/keep")
def keep_mine(workspace: TheWorkspace, form: Form) -> Response:
    _require_shown(workspace, form)
    if form["file"] not in workspace.draft.conflicts:
        raise RefusedError("refused.draft_moved_on", 409)
    workspace.keep_mine(form["file"])
    return workspace.context.go("rules/draft", done="drafted")


@router.post("/discard")
def discard_draft(workspace: TheWorkspace, form: Form) -> Response:
    _require_shown(workspace, form)
    workspace.discard(form.all("file") or list(workspace.draft.edits))
    return workspace.context.go("rules/draft", done="discarded")


def _newly_failing(workspace: Workspace, comparison: Comparison) -> list[CaseRun]:
    saved = workspace.suite()
    if saved is None:
        return []
    suite = saving.suite_after(workspace.draft, saved)
    failed = run_suite(comparison.new, suite).failed
    old = Engine(comparison.old)
    return [run for run in failed if run_case(old, suite, run.case).passed]


def _require_shown(workspace: Workspace, form: Fields) -> None:
    """What is saved or thrown away is what the owner was looking at."""
    workspace.folder()
    if form["digest"] != workspace.draft.digest:
        raise RefusedError("refused.draft_moved_on", 409)
