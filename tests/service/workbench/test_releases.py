"""Preview, Release and Activate make one comparison, against what users get."""

import re

import pytest

from rulebound.releases.opening import locate
from tests.browser.packs import LIBRARY, library
from tests.releasing import accept_snapshots, edit, releasable
from tests.service.services import POLICY
from tests.service.workbench.test_pages import Reader


@pytest.fixture
def folder(tmp_path):
    return library(tmp_path / "规则 tiny")


@pytest.fixture
def owner(start, folder):
    owner = Reader(start(folder))
    ship(owner, folder, "1.0.0")
    return owner


def ship(owner, folder, version):
    accept_snapshots(folder)
    assert owner.publish(version).status_code == 204
    assert owner.post("releases/activate", version=version).status_code == 204


def headline(response):
    return re.search('data-lead="([^"]*)"', response.text)[1]


def test_a_patch_after_a_rollback_shows_the_threshold_that_it_brings_back(owner, folder):
    edit(folder, "gates.yaml", "minConfidence: 0.55", "minConfidence: 0.95")
    ship(owner, folder, "1.1.0")
    assert owner.post("releases/rollback", back="1.0.0").status_code == 204

    owner.write("messages.yaml", LIBRARY["messages.yaml"].replace("handoff: A person", "handoff: Someone"))
    preview = owner.draft("preview")
    owner.draft("save")
    forecast = owner.post("releases/forecast")
    accept_snapshots(folder)
    assert owner.publish("1.1.1").status_code == 204
    switch = owner.post("releases/switch", version="1.1.1")
    assert re.fullmatch(r"\d+ of \d+ decisions changes?", headline(preview))
    for page in (preview, forecast, switch):
        assert headline(page) == headline(preview)
        assert "Against 1.0.0, which users get now" in page.text
        assert "0.55 → 0.95" in page.text

    assert owner.post("releases/restore", version="1.1.0").status_code == 409
    assert owner.post("releases/restore", version="1.0.0").status_code == 204
    assert (folder / "gates.yaml").read_text() == LIBRARY["gates.yaml"]
    assert locate(folder).load().version == "1.1.1"


def test_release_takes_the_version_that_the_preview_names_and_no_lower(owner, folder):
    owner.write("gates.yaml", LIBRARY["gates.yaml"].replace("0.55", "0.95"))
    assert "Release it as 1.1.0 or higher" in owner.draft("preview").text
    owner.draft("save")
    accept_snapshots(folder)
    assert "a minor release is needed" in owner.publish("1.0.1").text
    assert owner.publish("1.1.0").status_code == 204


def test_a_version_with_build_metadata_is_released_listed_and_activated(start, tmp_path, database_url):
    folder = releasable(tmp_path / "tiny")
    edit(folder, "pack.yaml", "1.0.0", "1.0.0+build.5")
    client, releases = start(folder, database=database_url), "/api/packs/tiny/releases"
    assert client.post(releases, headers=POLICY).json()["version"] == "1.0.0+build.5"
    owner = Reader(client)
    assert owner.post("releases/compare", old="1.0.0+build.5", new="").status_code == 200
    assert owner.publish("1.0.1+build.6").status_code == 204
    for version in ("1.0.0+build.5", "1.0.1+build.6"):
        assert client.post("/api/packs/tiny/activate", json={"version": version}, headers=POLICY).status_code == 200
        assert client.ask().json()["receipt"]["version"] == version
    assert owner.post("releases/rollback", back="1.0.0+build.5").status_code == 204
    assert client.get(releases, headers=POLICY).json()["active"] == "1.0.0+build.5"
