import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import rulebound
from rulebound.diagnostics import PackError, RuleboundError, UsageError
from rulebound.releases.folder import activate, active, history, list_releases, roll_back
from tests.releasing import edit, release

VERSIONS = ("1.0.0", "1.0.1", "1.0.2")
BY = {"who": "ops", "why": "a test"}


@pytest.fixture(autouse=True)
def releases(folder, out):
    return [release(folder, out, version) for version in VERSIONS]


def test_a_folder_loads_its_active_release_and_no_other(out):
    with pytest.raises(PackError, match=r"rulebound activate .* 1\.0\.2"):
        rulebound.load(out)
    entry = activate(out, "1.0.1", who="值班", why="新政策")
    assert rulebound.load(out).version == "1.0.1"
    assert (entry.who, entry.why) == ("值班", "新政策")
    assert history(out) == [entry] == [activate(out, "1.0.1", **BY)]


def test_each_rollback_goes_further_back(out):
    for version in VERSIONS:
        activate(out, version, **BY)
    assert roll_back(out, **BY).version == "1.0.1"
    activate(out, "1.0.2", **BY)
    assert [roll_back(out, **BY).version for _ in range(2)] == ["1.0.1", "1.0.0"]
    with pytest.raises(RuleboundError, match=r"no release was active before 1\.0\.0"):
        roll_back(out, **BY)
    assert len(history(out)) == 7


def test_a_damaged_release_cannot_be_activated_but_can_be_left(out, releases):
    activate(out, "1.0.0", **BY)
    activate(out, "1.0.1", **BY)
    releases[1].path.write_bytes(releases[1].path.read_bytes()[:-1])
    assert roll_back(out, **BY).version == "1.0.0"
    with pytest.raises(PackError, match="damaged"):
        activate(out, "1.0.1", **BY)
    assert active(out).version == "1.0.0"
    assert [info.version for info in list_releases(out)] == ["1.0.0", "1.0.2"]


def test_a_file_swapped_under_an_active_version_is_refused(folder, out, releases, tmp_path):
    activate(out, "1.0.2", **BY)
    edit(folder, "memory.yaml", "step: 1", "step: 2")
    release(folder, tmp_path / "other").path.replace(releases[2].path)
    with pytest.raises(PackError, match="replaced since ops activated it"):
        rulebound.load(out)
    releases[0].path.replace(releases[1].path)
    with pytest.raises(PackError, match=r"holds tiny 1\.0\.0"):
        activate(out, "1.0.1", **BY)


def test_a_folder_never_switches_to_another_pack(folder, out):
    edit(folder, "pack.yaml", "name: tiny", "name: tiny-two")
    release(folder, out)
    with pytest.raises(UsageError, match="several packs"):
        activate(out, "1.0.2", **BY)
    assert activate(out, "tiny-1.0.2", **BY).name == "tiny"
    with pytest.raises(UsageError, match="no release"):
        activate(out, "tiny-two-1.0.2", **BY)


@pytest.mark.parametrize(
    ("text", "said"), [("{", "damaged"), ('{"format": 1}', "damaged"), ('{"format": 2}', "format 2")]
)
def test_an_unreadable_history_is_kept(out, text, said):
    (out / "active.json").write_text(text)
    with pytest.raises(PackError, match=said):
        activate(out, "1.0.0", **BY)
    assert (out / "active.json").read_text() == text


def test_concurrent_activations_lose_no_record_and_readers_see_whole_files(out):
    activate(out, "1.0.0", **BY)

    def switch(index):
        entry = activate(out, VERSIONS[index % 3], who=f"team-{index}", why="")
        assert rulebound.load(out).version in VERSIONS
        return entry

    with ThreadPoolExecutor(6) as pool:
        entries = set(pool.map(switch, range(30)))
    assert len(entries) > 5
    assert entries <= set(history(out))


def test_a_full_disk_leaves_the_old_release_active(out, monkeypatch):
    before = activate(out, "1.0.0", **BY)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RuleboundError, match="left as it was"):
        activate(out, "1.0.1", **BY)
    assert history(out) == [before]


def test_a_kill_in_mid_write_leaves_the_old_state_and_no_lock(folder, out):
    before = activate(out, "1.0.0", **BY)
    edit(folder, "pack.yaml", "1.0.2", "1.0.3")
    dying = "import os; from rulebound.cli import main; os.fsync = lambda _: os._exit(9); main()"
    for arguments in (["activate", out, "1.0.1", "--who", "ops"], ["release", folder, "--out", out]):
        assert subprocess.run([sys.executable, "-c", dying, *arguments], check=False).returncode == 9
    assert history(out) == [before]
    assert tuple(info.version for info in list_releases(out)) == VERSIONS
    assert activate(out, release(folder, out).version, **BY).version == "1.0.3"
