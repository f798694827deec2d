import subprocess
import sys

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


def test_reading_a_folder_imports_no_release_code(tiny_folder):
    program = "import sys; from rulebound.releases.opening import locate; locate(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program, tiny_folder], capture_output=True, text=True, check=True)
    heavy = {"cryptography", "rulebound.releases.archive", "rulebound.acceptance.suites.suite"}
    assert not heavy & set(loaded.stdout.split())
