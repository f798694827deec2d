"""The YAML editor, and adding, renaming and deleting a pack's files."""

from fastapi import APIRouter, Response

from rulebound.core.pack.folder import GATES, is_generated
from rulebound.diagnostics import InputError
from rulebound.files.decoding import read_text
from rulebound.files.folders import is_inside
from rulebound.host.packs import kind_of
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench.drafts import Draft, is_editable, require_editable
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules")


@router.get("/files")
def files_page(workspace: TheWorkspace, file: str = "") -> Response:
    """A name that the pack does not have yet opens a new file."""
    names, wanted = _names(workspace), file.strip()
    is_chosen = wanted in names or is_editable(wanted)
    name = wanted if is_chosen else GATES
    try:
        text = _text(workspace, name)
    except InputError:
        # A stray file that is not text can still be deleted.
        text = ""
    refused = "" if is_chosen else wanted[:200]
    return workspace.show("rules/files.html", names=names, name=name, text=text, is_chosen=is_chosen, refused=refused)


@router.post("/files")
def edit_file(workspace: TheWorkspace, form: Form) -> Response:
    """A faulty text is kept too: it is a draft, and only a save needs it to be right."""
    name = form["file"]
    workspace.put(name, workspace.rebased(name, workspace.seen_text(form), form["text"]))
    return workspace.context.go("rules/files", file=name, done="drafted")


@router.post("/files/rename")
def rename_file(workspace: TheWorkspace, form: Form) -> Response:
    old, new = _listed(workspace, form["file"]), form["to"].strip()
    require_editable(new)
    # On some systems, names that differ only in case are one file.
    others = [name.casefold() for name in workspace.draft.files if name != old]
    if new == old or new.casefold() in others:
        raise RefusedError("refused.name_taken", 409, name=new)
    workspace.change({old: None, new: _text(workspace, old)})
    return workspace.context.go("rules/files", file=new, done="drafted")


@router.post("/files/delete")
def delete_file(workspace: TheWorkspace, form: Form) -> Response:
    workspace.change({_listed(workspace, form["file"]): None})
    return workspace.context.go("rules/draft", done="drafted")


@router.post("/check")
def check_file(workspace: TheWorkspace, form: Form) -> Response:
    name, typed = form["file"], workspace.draft
    if is_editable(name):
        typed = Draft(typed.files, {name: Edit(typed.files.get(name), form["text"])})
    return workspace.show("rules/checked.html", name=name, problems=typed.problems())


def _names(workspace: Workspace) -> list[str]:
    """With the stray files, whose names an owner may have to put right."""
    names = [name for name in workspace.draft.files if not (kind_of(name) and is_generated(name))]
    return sorted(names, key=lambda name: ("/" in name, name))


def _listed(workspace: Workspace, name: str) -> str:
    workspace.folder()
    if name not in _names(workspace):
        raise RefusedError("refused.moved_on", 409, name=name[:200])
    return name


def _text(workspace: Workspace, name: str) -> str:
    """A stray file is listed without its text."""
    folder = workspace.located.folder
    if folder and kind_of(name) is None and is_inside(folder / name, folder):
        return read_text(folder / name)
    return workspace.draft.files.get(name, "")
