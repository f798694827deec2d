"""Releasing a served pack, and switching between its releases."""

from functools import partial

from rulebound.releases.archive import ReleaseInfo
from rulebound.releases.folder import Activation, rollback_target
from rulebound.releases.forecast import Released, Traffic
from rulebound.releases.located import Located
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store.release_store import ReleaseStore
from rulebound.service.tokens import OWNER, User
from rulebound.service.use_cases import run_log

MOST_REPLAYED = 2000


def list_releases(service: Service, pack: str) -> list[ReleaseInfo]:
    """Lowest version first."""
    release_store = service.deployment(pack).release_store
    if not release_store:
        return []
    return release_store.releases()


def activations(service: Service, pack: str) -> list[Activation]:
    """Oldest first. The last names the active release."""
    release_store = service.deployment(pack).release_store
    if not release_store:
        return []
    return release_store.history()


def open_release(service: Service, pack: str, version: str) -> Located:
    return _release_store(service, pack).open(version)


def released(service: Service, pack: str) -> Released:
    history = activations(service, pack)
    versions = [release.version for release in list_releases(service, pack)]
    return Released(versions, history[-1].version if history else None, partial(open_release, service, pack))


def traffic(service: Service, pack: str) -> Traffic:
    """The latest logged runs, which every comparison in this service replays."""
    return Traffic(list(run_log.logged_inputs(service, pack, limit=MOST_REPLAYED)), service.settings.records)


def publish(service: Service, pack: str, user: User) -> ReleaseInfo:
    """Releases the pack's folder, or refuses as `rulebound release` does. It activates nothing."""
    user.require(OWNER)
    with service.deployment(pack).lock:
        located = service.source(pack)
    return _release_store(service, pack).publish(located, traffic(service, pack))


def activate(service: Service, pack: str, version: str, user: User, why: str = "") -> Activation:
    """The release answers on this replica by the time that this returns."""
    user.require(OWNER)
    deployment, release_store = service.deployment(pack), _release_store(service, pack)
    runner = deployment.prepare(release_store.open(version))
    switch = release_store.activate(version, who=user.name, why=runner.masker.text(why))
    deployment.reload(runner)
    return switch


def roll_back(service: Service, pack: str, user: User, why: str = "") -> Activation:
    user.require(OWNER)
    deployment, release_store = service.deployment(pack), _release_store(service, pack)
    target = rollback_target(release_store.history())
    if target is None:
        raise refusal("conflict", "no release was active before this one", "activate a version instead")
    runner = deployment.prepare(release_store.open(target.version))
    switch = release_store.roll_back(who=user.name, why=runner.masker.text(why))
    deployment.reload(runner)
    return switch


def _release_store(service: Service, pack: str) -> ReleaseStore:
    release_store = service.deployment(pack).release_store
    if release_store is None:
        raise refusal("conflict", f"{pack} is served from one release file", "serve the folder that holds it")
    return release_store
