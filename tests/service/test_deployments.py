"""Which version answers: folders, release files and release folders."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import PackError, UsageError
from rulebound.releases.folder import activate
from tests.service.services import POLICY, eventually, release
from tests.suites import edit, pinned, with_suite


def version(api):
    return api.ask().json()["receipt"]["version"]


def is_stale(api):
    return api.get("/api/packs").json()["packs"][0]["stale"]


def switch(api, action, **body):
    return api.post(f"/api/packs/tiny/{action}", json=body, headers=POLICY)


@pytest.fixture
def out(tmp_path):
    for number in ("1.0.0", "1.1.0", "1.2.0"):
        release(tmp_path / "发布 out", number)
    activate(tmp_path / "发布 out", "1.0.0", who="team", why="")
    return tmp_path / "发布 out"


@pytest.mark.parametrize("slip", ["version: [", "version: 1.0.0\nowner: x"])
def test_a_folder_is_reloaded_and_the_last_good_one_kept(api, masked_folder, slip):
    edit(masked_folder / "pack.yaml", "version: 1.0.0", slip)
    eventually(lambda: is_stale(api))
    assert version(api) == "1.0.0" and api.service.deployment("tiny").problems[0].line
    edit(masked_folder / "pack.yaml", slip, "version: 1.0.1")
    eventually(lambda: version(api) == "1.0.1" and not is_stale(api))


def test_a_renamed_or_missing_folder_does_not_take_the_pack_away(api, masked_folder):
    edit(masked_folder / "pack.yaml", "name: tiny", "name: other")
    eventually(lambda: is_stale(api))
    masked_folder.rename(masked_folder.with_name("moved"))
    eventually(lambda: api.service.deployment("tiny").problems[0].code != "renamed_pack")
    assert version(api) == "1.0.0"


def test_new_examples_are_fitted_before_they_answer(api, masked_folder):
    edit(masked_folder / "intents/library.yaml", "label: Opening hours", "label: Opening hours\n    examples: [zebra]")
    eventually(lambda: api.ask("zebra").json()["run"]["classification"]["intent"] == "hours")
    assert (masked_folder / "weights.lock").exists()


def test_a_switch_made_by_the_command_is_picked_up_unless_it_is_bad(start, out):
    api = start(out)
    activate(out, "1.1.0", who="team", why="")
    eventually(lambda: version(api) == "1.1.0")
    with api.service.deployment("tiny").lock:
        activate(out, "1.2.0", who="team", why="")
        (out / "tiny-1.2.0.rbpack").write_bytes(b"damaged")
    eventually(lambda: is_stale(api))
    assert version(api) == "1.1.0"
    release(out, "1.2.0")
    eventually(lambda: version(api) == "1.2.0")


def test_activate_and_roll_back(start, out):
    api = start(out)
    assert switch(api, "rollback").status_code == 409
    assert switch(api, "activate", version="../9.9.9").status_code == 404
    assert switch(api, "activate", version="1.2.0", why="New wording").json()["who"] == "policy"
    assert version(api) == "1.2.0"
    assert switch(api, "rollback").status_code == 200 and version(api) == "1.0.0"
    (out / "tiny-1.1.0.rbpack").write_bytes(b"damaged")
    assert switch(api, "activate", version="1.1.0").status_code == 409
    listed = api.get("/api/packs/tiny/releases", headers=POLICY).json()
    assert listed["active"] == version(api) == "1.0.0" and not is_stale(api)
    assert [entry["action"] for entry in listed["history"]] == ["activate", "activate", "rollback"]


def test_no_request_fails_or_mixes_releases_while_they_switch(start, out):
    api, stop = start(out), threading.Event()

    def keep_asking():
        results = []
        while not stop.is_set():
            results.append(api.ask().json())
        return results

    with ThreadPoolExecutor(2) as pool:
        askers = [pool.submit(keep_asking) for _ in range(2)]
        statuses = {switch(api, "activate", version=f"1.{number % 3}.0").status_code for number in range(1, 10)}
        stop.set()
    results = [result for asker in askers for result in asker.result()]
    assert statuses == {200} and len({result["receipt"]["version"] for result in results}) > 1
    assert all(result["run"]["answer"]["text"].endswith(f"v{result['receipt']['version']}") for result in results)


def test_once_a_release_is_active_the_folder_is_only_what_is_edited(start, tiny_folder, tmp_path):
    api = start(with_suite(tiny_folder, pinned()), releases=tmp_path / "out")
    assert api.post("/api/packs/tiny/releases", headers=POLICY).status_code == 201
    assert (tmp_path / "out" / "tiny-1.0.0.rbpack").exists() and not api.service.runner("tiny").is_release
    assert api.post("/api/packs/tiny/releases", headers=POLICY).status_code == 409
    switch(api, "activate", version="1.0.0")
    edit(tiny_folder / "pack.yaml", "version: 1.0.0", "version: 2.0.0")
    edit(tiny_folder / "gates.yaml", "minMargin: 0.1", "minMargin: [")
    api.service.deployment("tiny").reload()
    assert version(api) == version(start(tiny_folder, releases=tmp_path / "out")) == "1.0.0"
    assert "2.0.0" in api.service.source("tiny").files["pack.yaml"]


def test_a_release_file_is_served_as_it_is(start, out):
    api = start(out / "tiny-1.1.0.rbpack")
    assert version(api) == "1.1.0" and switch(api, "activate", version="1.0.0").status_code == 409


def test_with_a_trusted_key_nothing_else_answers(start, out, tiny_folder):
    key = Ed25519PrivateKey.generate()
    trusted = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    for unsigned in (out, tiny_folder):
        with pytest.raises(PackError, match="only signed releases"):
            start(unsigned, trusted_keys=trusted)
    release(out, "2.0.0", key)
    activate(out, "2.0.0", who="team", why="")
    api = start(out, trusted_keys=trusted)
    assert switch(api, "activate", version="1.1.0").status_code == switch(api, "rollback").status_code == 409
    activate(out, "1.1.0", who="team", why="")
    eventually(lambda: is_stale(api))
    assert version(api) == "2.0.0"


def test_two_packs_of_one_name_are_refused(start, out, tiny_folder):
    with pytest.raises(UsageError, match="named `tiny`"):
        start(out, tiny_folder)


def test_a_release_answers_with_the_engine_that_was_warmed_before_the_switch(start, tmp_path, monkeypatch):
    for number in ("1.0.0", "1.1.0"):
        release(tmp_path / "out", number)
    activate(tmp_path / "out", "1.0.0", who="team", why="")
    api = start(tmp_path / "out")
    warmed = []
    execute = Engine.execute

    def noting(engine, *arguments):
        warmed.append((engine, api.service.runner("tiny").pack.version))
        return execute(engine, *arguments)

    monkeypatch.setattr(Engine, "execute", noting)
    assert api.post("/api/packs/tiny/activate", json={"version": "1.1.0"}, headers=POLICY).status_code == 200
    assert (api.service.runner("tiny").engine, "1.0.0") in warmed
    assert api.get("/api/packs/tiny/inputs.jsonl", headers=POLICY).text == ""
