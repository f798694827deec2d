from tests.releasing import edit, key_pair, releasable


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
