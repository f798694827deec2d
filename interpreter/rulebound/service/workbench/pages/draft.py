"""The draft: its edits, which decisions they would change, and saving or discarding it."""

from fastapi import APIRouter, Response

from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.testing import run_suite
from rulebound.core.engine.loop import Engine
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import Desk, TheDesk

router = APIRouter(prefix="/rules/draft")


@router.get("")
def draft_page(desk: TheDesk, preview: bool = False) -> Response:
    return desk.show("rules/draft.html", problems=desk.draft.problems() if desk.draft.edits else [], at_once=preview)


@router.post("/preview")
def preview_draft(desk: TheDesk, form: Form) -> Response:
    _require_shown(desk, form)
    comparison, suite = desk.preview(), desk.suite()
    broken = run_suite(comparison.new, suite).failed if suite else []
    if suite and broken:
        old = Engine(comparison.old)
        broken = [run for run in broken if run_case(old, suite, run.case).passed]
    return desk.show("comparison.html", comparison=comparison, broken=broken)


@router.post("/save")
def save_draft(desk: TheDesk, form: Form) -> Response:
    _require_shown(desk, form)
    desk.save()
    return desk.visit.go("rules/cases", done="saved")


@router.post("/discard")
def discard_draft(desk: TheDesk, form: Form) -> Response:
    _require_shown(desk, form)
    desk.discard(form.all("file") or list(desk.draft.edits))
    return desk.visit.go("rules/draft", done="discarded")


def _require_shown(desk: Desk, form: Fields) -> None:
    """What is saved or thrown away is what the owner was looking at."""
    desk.folder()
    if form["digest"] != desk.draft.digest:
        raise RefusedError("refused.draft_moved_on", 409)
