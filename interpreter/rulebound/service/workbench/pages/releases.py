"""Releases: what they change, releasing, activating, rolling back, and restoring the rules to the active one."""

from contextlib import suppress

from fastapi import APIRouter, Response

from rulebound.core.documents.editing import set_value
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import PackError
from rulebound.host.progress import Progress
from rulebound.releases.diff.comparison import Comparison
from rulebound.releases.diff.rule_changes import rule_changes
from rulebound.releases.folder import rollback_target
from rulebound.releases.forecast import Rules, compare_rules, rules_of
from rulebound.releases.restoring import restore_rules
from rulebound.service.store.drafts import Edit
from rulebound.service.use_cases import releasing
from rulebound.service.workbench import saving
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.long_work import with_progress
from rulebound.service.workbench.request_context import Fields, Form, OwnerContext
from rulebound.service.workbench.workspace import TheWorkspace, Workspace
from rulebound.versions import Step, next_version, precedence

router = APIRouter(prefix="/releases")

_STEPS: tuple[Step, ...] = ("patch", "minor", "major")


@router.get("")
def releases_page(workspace: TheWorkspace) -> Response:
    service, name = workspace.context.service, workspace.context.deployment.name
    releases, history = releasing.list_releases(service, name), releasing.activations(service, name)
    answering = workspace.context.deployment.runner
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
        unreleased=rule_changes(answering.pack, saved) if saved and answering.is_release else [],
    )


@router.post("/compare")
def compare_releases(workspace: TheWorkspace, form: Form) -> Response:
    def work(progress: Progress) -> Response:
        comparison = _compare(workspace, _open(workspace, form["old"]), _open(workspace, form["new"]), progress)
        return workspace.show("comparison.html", comparison=comparison, broken=[])

    return with_progress(workspace.context, work)


@router.post("/forecast")
def forecast_release(workspace: TheWorkspace) -> Response:
    def work(progress: Progress) -> Response:
        forecast = workspace.forecast(workspace.saved_pack(), progress)
        comparison = forecast.for_users
        if forecast.active is None and forecast.needed:
            # The saved rules are what answers, so only the last release has anything to show.
            comparison = forecast.needed.comparison
        return workspace.show("comparison.html", comparison=comparison, forecast=forecast, broken=[])

    return with_progress(workspace.context, work)


@router.post("/switch")
def forecast_switch(workspace: TheWorkspace, form: Form) -> Response:
    def work(progress: Progress) -> Response:
        answering = workspace.context.deployment.runner
        suite = answering.located.suite() if answering.is_release else None
        comparison = _compare(workspace, Rules(answering.pack, suite), _open(workspace, form["version"]), progress)
        return workspace.show(
            "releases/switch.html", comparison=comparison, version=form["version"], pack=answering.pack, broken=[]
        )

    return with_progress(workspace.context, work)


@router.post("/publish")
def publish(workspace: TheWorkspace, form: Form) -> Response:
    return with_progress(workspace.context, lambda _: _publish(workspace, form))


def _publish(workspace: Workspace, form: Fields) -> Response:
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
        saving.save(folder, saved.name, {MANIFEST: Edit(old, new)})
        try:
            releasing.publish(context.service, saved.name, context.user)
        except BaseException:
            saving.save(folder, saved.name, {MANIFEST: Edit(new, old)})
            raise
        context.deployment.reload()
    return context.go("releases", done="released")


@router.post("/activate")
def activate(context: OwnerContext, form: Form) -> Response:
    if form["seen"] not in ("", context.deployment.runner.pack.digest):
        raise RefusedError("refused.switched", 409)
    releasing.activate(context.service, context.deployment.name, form["version"], context.user, form["why"].strip())
    return context.go("releases", done="activated")


@router.post("/rollback")
def roll_back(context: OwnerContext, form: Form) -> Response:
    target = rollback_target(releasing.activations(context.service, context.deployment.name))
    if target and target.version != form["back"]:
        raise RefusedError("refused.switched", 409)
    releasing.roll_back(context.service, context.deployment.name, context.user, form["why"].strip())
    return context.go("releases", done="rolled_back")


@router.post("/restore")
def restore(workspace: TheWorkspace, form: Form) -> Response:
    context, deployment = workspace.context, workspace.context.deployment
    released = releasing.released(context.service, deployment.name)
    if form["version"] != released.active:
        raise RefusedError("refused.switched", 409)
    with deployment.lock:
        restore_rules(workspace.folder(), released.open(form["version"]))
        deployment.reload()
    return context.go("rules/cases", done="restored")


def _compare(workspace: Workspace, old: Rules, new: Rules, progress: Progress) -> Comparison:
    context = workspace.context
    return compare_rules(old, new, releasing.traffic(context.service, context.deployment.name), progress)


def _open(workspace: Workspace, version: str) -> Rules:
    """No version stands for the saved rules."""
    if not version:
        return Rules(workspace.saved_pack(), workspace.suite())
    return rules_of(releasing.open_release(workspace.context.service, workspace.context.deployment.name, version))
