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
from rulebound.service.workbench import drafts
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, OwnerVisit
from rulebound.service.workbench.workspace import Desk, TheDesk, replay
from rulebound.versions import Step, next_version, precedence

router = APIRouter(prefix="/releases")

_STEPS: tuple[Step, ...] = ("patch", "minor", "major")


@router.get("")
def releases_page(desk: TheDesk) -> Response:
    service, name = desk.visit.service, desk.visit.site.name
    releases, history = service.releases(name), service.activations(name)
    saved, steps = None, {}
    with suppress(PackError):
        saved = desk.saved_pack() if desk.located.folder else None
    if saved and releases:
        steps = {step: next_version(releases[-1].version, step) for step in _STEPS}
    return desk.show(
        "releases/page.html",
        releases=releases[::-1],
        history=history[::-1],
        back=rollback_target(history),
        saved=saved,
        is_new=saved is not None and all(precedence(saved.version) > precedence(each.version) for each in releases),
        steps=steps,
    )


@router.post("/compare")
def compare_releases(desk: TheDesk, form: Form) -> Response:
    (old, old_suite), (new, suite) = _open(desk, form["old"]), _open(desk, form["new"])
    return desk.show("comparison.html", comparison=replay(desk.visit, old, new, suite or old_suite), broken=[])


@router.post("/publish")
def publish(desk: TheDesk, form: Form) -> Response:
    """Sets the version and releases. If the release is refused, the version is put back."""
    visit, folder, old = desk.visit, desk.folder(), desk.located.files[MANIFEST]
    saved = desk.saved_pack()
    if form["digest"] != saved.digest:
        raise RefusedError("refused.rules_moved_on", 409)
    if form["version"] == saved.version:
        visit.service.publish(saved.name, visit.user)
        return visit.go("releases", done="released")
    new = set_value(old, ("version",), form["version"], name=MANIFEST)
    with visit.site.lock:
        drafts.save(folder, saved.name, {MANIFEST: Edit(old, new)})
        try:
            visit.service.publish(saved.name, visit.user)
        except BaseException:
            drafts.save(folder, saved.name, {MANIFEST: Edit(new, old)})
            raise
        visit.site.reload()
    return visit.go("releases", done="released")


@router.post("/activate")
def activate(visit: OwnerVisit, form: Form) -> Response:
    visit.service.activate(visit.site.name, form["version"], visit.user, form["why"].strip())
    return visit.go("releases", done="activated")


@router.post("/rollback")
def roll_back(visit: OwnerVisit, form: Form) -> Response:
    target = rollback_target(visit.service.activations(visit.site.name))
    if target and target.version != form["back"]:
        raise RefusedError("refused.switched", 409)
    visit.service.roll_back(visit.site.name, visit.user, form["why"].strip())
    return visit.go("releases", done="rolled_back")


def _open(desk: Desk, version: str) -> tuple[Pack, Suite | None]:
    """No version stands for the saved rules."""
    if not version:
        return desk.saved_pack(), desk.suite()
    located = desk.visit.service.open_release(desk.visit.site.name, version)
    return located.load(), located.suite()
