"""Releases: listing, comparing, releasing, activating and rolling back."""

from contextlib import suppress

from fastapi import APIRouter, Response

from rulebound.acceptance.suites.suite import Suite
from rulebound.core.documents.editing import set_value
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError
from rulebound.releases.folder import rollback_target
from rulebound.service.store.drafts import Edit
from rulebound.service.use_cases import releasing
from rulebound.service.workbench import drafts
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, OwnerContext
from rulebound.service.workbench.workspace import TheWorkspace, Workspace, replay
from rulebound.versions import Step, next_version, precedence

router = APIRouter(prefix="/releases")

_STEPS: tuple[Step, ...] = ("patch", "minor", "major")


@router.get("")
def releases_page(workspace: TheWorkspace) -> Response:
    service, name = workspace.context.service, workspace.context.deployment.name
    releases, history = releasing.list_releases(service, name), releasing.activations(service, name)
    saved, steps = None, {}
    with suppress(PackError):
        saved = workspace.saved_pack() if workspace.located.folder else None
    if saved and releases:
        steps = {step: next_version(releases[-1].version, step) for step in _STEPS}
    return workspace.show(
        "releases/page.html",
        releases=releases[::-1],
        history=history[::-1],
        back=rollback_target(history),
        saved=saved,
        is_new=saved is not None and all(precedence(saved.version) > precedence(each.version) for each in releases),
        steps=steps,
    )


@router.post("/compare")
def compare_releases(workspace: TheWorkspace, form: Form) -> Response:
    (old, old_suite), (new, suite) = _open(workspace, form["old"]), _open(workspace, form["new"])
    return workspace.show(
        "comparison.html", comparison=replay(workspace.context, old, new, suite or old_suite), broken=[]
    )


@router.post("/publish")
def publish(workspace: TheWorkspace, form: Form) -> Response:
    """Sets the version and releases. If the release is refused, the version is put back."""
    context, folder, old = workspace.context, workspace.folder(), workspace.located.files[MANIFEST]
    saved = workspace.saved_pack()
    if form["digest"] != saved.digest:
        raise RefusedError("refused.rules_moved_on", 409)
    if form["version"] == saved.version:
        releasing.publish(context.service, saved.name, context.user)
        return context.go("releases", done="released")
    new = set_value(old, ("version",), form["version"], name=MANIFEST)
    with context.deployment.lock:
        drafts.save(folder, saved.name, {MANIFEST: Edit(old, new)})
        try:
            releasing.publish(context.service, saved.name, context.user)
        except BaseException:
            drafts.save(folder, saved.name, {MANIFEST: Edit(new, old)})
            raise
        context.deployment.reload()
    return context.go("releases", done="released")


@router.post("/activate")
def activate(context: OwnerContext, form: Form) -> Response:
    releasing.activate(context.service, context.deployment.name, form["version"], context.user, form["why"].strip())
    return context.go("releases", done="activated")


@router.post("/rollback")
def roll_back(context: OwnerContext, form: Form) -> Response:
    target = rollback_target(releasing.activations(context.service, context.deployment.name))
    if target and target.version != form["back"]:
        raise RefusedError("refused.switched", 409)
    releasing.roll_back(context.service, context.deployment.name, context.user, form["why"].strip())
    return context.go("releases", done="rolled_back")


def _open(workspace: Workspace, version: str) -> tuple[Pack, Suite | None]:
    """No version stands for the saved rules."""
    if not version:
        return workspace.saved_pack(), workspace.suite()
    located = releasing.open_release(workspace.context.service, workspace.context.deployment.name, version)
    return located.load(), located.suite()
