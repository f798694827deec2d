import pytest


@pytest.mark.parametrize("command", ["check", "test"])
def test_a_nul_in_the_suite_path_is_reported_at_its_line(cli, tiny_folder, command):
    manifest = tiny_folder / "pack.yaml"
    kept = [line for line in manifest.read_text("utf-8").splitlines() if not line.startswith("suite:")]
    manifest.write_text("\n".join(['suite: "a\\0b"', *kept]), "utf-8")
    finished = cli(command, tiny_folder)
    assert finished.status == 1
    assert "pack.yaml:1:8: error: a folder's name cannot hold the NUL character" in finished.out + finished.err
