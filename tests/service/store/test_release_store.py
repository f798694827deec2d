"""No route of the service switches to a release that this engine would decide otherwise."""

import pytest

from rulebound.diagnostics import PackError
from rulebound.files.atomic import write_atomic
from rulebound.releases import compatibility
from rulebound.releases.folder import activate
from rulebound.service.store.database import Database
from rulebound.service.store.release_store import FolderReleaseStore, SharedReleaseStore
from rulebound.service.use_cases import releasing
from tests.releasing import CLARIFIED, foreign_release, releasable
from tests.service.services import POLICY, eventually


@pytest.fixture
def out(tmp_path):
    """1.0.0 no longer decides as it did, and 1.0.1 does."""
    folder = releasable(tmp_path / "tiny")
    foreign_release(folder, tmp_path / "out", "1.0.0", said=CLARIFIED)
    foreign_release(folder, tmp_path / "out", "1.0.1")
    return tmp_path / "out"


@pytest.fixture
def switched_by_the_old_engine(out, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(compatibility, "ENGINE_VERSION", "0.1.5")
        activate(out, "1.0.0", who="ops", why="")


@pytest.mark.usefixtures("switched_by_the_old_engine")
def test_start_up_and_every_switch_refuse_it(start, out):
    for served in (out, out / "tiny-1.0.0.rbpack"):
        with pytest.raises(PackError, match="`hours`"):
            start(served)
    activate(out, "1.0.1", who="ops", why="")
    api = start(out)
    for action, body in (("activate", {"version": "1.0.0"}), ("rollback", {})):
        refused = api.post(f"/api/packs/tiny/{action}", json=body, headers=POLICY)
        assert (refused.status_code, refused.json()["errors"][0]["code"]) == (409, "engine_differs")
    assert api.ask().json()["receipt"]["version"] == "1.0.1"


def test_a_running_service_does_not_follow_such_a_switch(start, out):
    activate(out, "1.0.1", who="ops", why="")
    api = start(out)
    record = (out / "active.json").read_text()
    digests = [release.digest for release in releasing.list_releases(api.service, "tiny")]
    write_atomic(out / "active.json", record.replace("1.0.1", "1.0.0").replace(digests[1], digests[0]))
    (problem,) = eventually(lambda: api.service.deployment("tiny").problems)
    assert problem.code == "engine_differs"
    assert api.ask().json()["receipt"]["version"] == "1.0.1"


@pytest.mark.usefixtures("switched_by_the_old_engine")
def test_a_replica_does_not_pass_it_on(out, tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'shared.sqlite'}")
    store = SharedReleaseStore(FolderReleaseStore("tiny", out, []), database)
    for use in (store.open_active, lambda: store.activate("1.0.0", who="ops", why="")):
        with pytest.raises(PackError, match="`hours`"):
            use()
    assert store.history() == []
    database.close()
