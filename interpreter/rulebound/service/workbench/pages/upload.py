"""Uploading a changed FAQ or decision table: the plan of `sync`, and taking it into the draft."""

import base64

from fastapi import APIRouter, Response

from rulebound.authoring.importing.plan import Side, Update
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.authoring.importing.syncing import sync
from rulebound.core.documents.digests import digest_of
from rulebound.files.decoding import Upload
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.long_work import with_progress
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/upload")

_SIDES: dict[str, Side] = {"source": "source", "pack": "pack"}


@router.get("")
def upload_page(workspace: TheWorkspace) -> Response:
    return workspace.show("rules/upload.html")


@router.post("/plan")
def show_plan(workspace: TheWorkspace, form: Form) -> Response:
    def work(_: object) -> Response:
        update = _planned(workspace, form)
        return workspace.show("rules/plan.html", update=update, plan=_digest(update))

    return with_progress(workspace.context, work)


@router.post("/apply")
def apply_plan(workspace: TheWorkspace, form: Form) -> Response:
    """The file is sent and read again, so that nothing has to be kept between the two steps."""

    def work(_: object) -> Response:
        update = _planned(workspace, form)
        if form["plan"] != _digest(update):
            raise RefusedError("refused.plan_moved_on", 409)
        workspace.apply(update)
        return workspace.context.go("rules/draft", done="drafted")

    return with_progress(workspace.context, work)


def _planned(workspace: Workspace, form: Fields) -> Update:
    workspace.folder()
    try:
        data = base64.b64decode(form["source.data"], validate=True)
    except ValueError:
        raise RefusedError("refused.choose_file") from None
    if not form["source"]:
        raise RefusedError("refused.choose_file")
    return sync(
        workspace.draft.files,
        Upload(form["source"], data),
        columns=chosen_columns(form.lines("columns")),
        encoding=form["encoding"].strip() or None,
        prefer=_SIDES.get(form["prefer"]),
    )


def _digest(update: Update) -> str:
    return digest_of(update.to_dict())
