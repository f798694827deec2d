from tests.expenses import HOTEL_TYPO, expenses
from tests.releasing import accept_snapshots, edit, key_pair, releasable, release


def test_release_activate_and_roll_back(cli, tmp_path):
    folder, out = releasable(tmp_path / "规则 tiny"), tmp_path / "发布 out"
    first = cli("release", folder, "--out", out, "--sign", key_pair(tmp_path, "key")[0], "--json").json
    assert (first["version"], first["signed"]) == ("1.0.0", True)
    assert cli("activate", first["path"], "--who", "ops").out == "tiny 1.0.0 is now active.\n"
    assert cli("release", folder, "--out", out).status == 1

    edit(folder, "pack.yaml", "1.0.0", "1.0.1")
    assert "Released tiny 1.0.1" in cli("release", folder, "--out", out).out
    assert "in place of 1.0.0" in cli("activate", out, "1.0.1", "--who", "ops", "--why", "new wording").out
    assert cli("ask", out, "open", "--json").json["receipt"]["version"] == "1.0.1"
    assert cli("test", out).status == 0

    assert cli("activate", out, "--rollback", "--who", "on-call", "--why", "complaints").status == 0
    assert cli("ask", out, "open", "--json").json["receipt"]["digest"] == first["digest"]
    assert "on-call rolled back to 1.0.0: complaints" in cli("activate", out).out
    assert [entry["why"] for entry in cli("activate", out, "--json").json["history"]] == [
        "",
        "new wording",
        "complaints",
    ]
    for wrong in (
        [out, "3.0.0"],
        [out, "1.0.1", "--rollback"],
        [out, "--why", "x"],
        [folder],
        [tmp_path / "no", "1.0.0"],
    ):
        assert cli("activate", *wrong).status == 2


def test_a_version_may_carry_build_metadata(cli, tmp_path):
    folder, out = releasable(tmp_path / "tiny"), tmp_path / "out"
    edit(folder, "pack.yaml", "1.0.0", "1.0.0+build.5")
    assert "tiny-1.0.0+build.5" in cli("release", folder, "--out", out).out
    assert cli("activate", out, "1.0.0+build.5").status == 0
    assert cli("ask", out, "open", "--json").json["receipt"]["version"] == "1.0.0+build.5"
    edit(folder, "pack.yaml", "build.5", "build.6")
    refused = cli("release", folder, "--out", out)
    assert "does not count" in refused.err
    assert "version: 1.0.1" in refused.err


def test_a_patch_after_a_rollback_says_what_it_brings_back_and_the_rules_can_be_restored(cli, tmp_path):
    folder, out = releasable(tmp_path / "规则 tiny"), tmp_path / "out"
    release(folder, out)
    cli("activate", out, "1.0.0")
    edit(folder, "gates.yaml", "minConfidence: 0.55", "minConfidence: 1")
    cli("case", folder, "hours", "--expect", "handoff", "--why", "Stricter")
    accept_snapshots(folder)
    release(folder, out, "1.1.0")
    assert "answer → handoff" in cli("activate", out, "1.1.0").out
    assert "handoff → answer" in cli("activate", out, "--rollback").out

    edit(folder, "messages.yaml", "handoff: A person", "handoff: Someone")
    edit(folder, "pack.yaml", "1.1.0", "1.1.1")
    accept_snapshots(folder)
    released = cli("release", folder, "--out", out).out
    assert "threshold `minConfidence` 0.55 → 1" in released
    assert "users are on 1.0.0, and not on the last release, 1.1.0" in released
    rehearsed = cli("activate", out, "1.1.1", "--dry-run", "--json").json["changes"]
    assert rehearsed["changed"] > 0
    assert rehearsed["transitions"] == cli("diff", out, folder, "--examples", "--json").json["transitions"]
    assert cli("activate", out, "--json").json["active"]["version"] == "1.0.0"

    assert "Restored 2 files to tiny 1.0.0" in cli("restore", folder, out).out
    assert cli("diff", out, folder, "--json").json["rules"] == []
    assert "handoff: Someone" in (folder / ".replaced/1/messages.yaml").read_text()
    assert "already those of tiny 1.0.0" in cli("restore", folder, out).out


def test_a_mistyped_limit_that_changes_no_case_is_no_patch(cli, tmp_path):
    folder, out = expenses(tmp_path / "expenses"), tmp_path / "out"
    cli("review", folder, "--accept-all")
    release(folder, out)
    edit(folder, *HOTEL_TYPO)
    edit(folder, "pack.yaml", "0.1.0", "0.1.1")
    assert cli("test", folder).status == 0
    refused = cli("release", folder, "--out", out)
    assert "over-limit → ok: 1 (1 boundary input)" in refused.out
    assert "set `version: 0.2.0`" in refused.err
