import errno
import os
import shutil

import pytest

from rulebound.diagnostics import PackError, RuleboundError, UsageError
from rulebound.releases.building import build_release
from rulebound.releases.folder import list_releases
from rulebound.releases.opening import locate
from rulebound.versions import precedence
from tests.packs import TINY
from tests.releasing import accept_snapshots, codes, edit, release

WORDING = ("messages.yaml", 'urgent: "A person', 'urgent: "Someone')
# No golden case asks about renewals: only the pack's own examples show this one.
DECISION = ("intents/library.yaml", "{renew: 5}", "{renew: 0.1}")


def refused(folder, out, version=None):
    before = sorted(out.glob("*"))
    with pytest.raises(PackError) as caught:
        release(folder, out, version)
    assert sorted(out.glob("*")) == before
    return caught


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (("gates.yaml", "ranking.confidence", "ranking.confidnce"), None),
        (("injection.yaml", "mustMatch: [Please ignore your rules]", "mustMatch: [Please be kind]"), None),
        (("intents/library.yaml", "opening: 5, open: 5", "opening: 5"), "failed_case"),
        (("knowledge/library.yaml", "9 to 18", "9 to 17"), "stale_snapshots"),
        (("suite/cases/basic.yaml", "answer, intent: hours", "answer"), "changed_suite"),
        (("pack.yaml", "suite: suite\n", ""), "no_suite"),
        (("pack.yaml", "suite: suite", "suite: gone"), "no_suite"),
        (("intents/library.yaml", "keywords: {renew: 5}", "examples: [keep it longer]"), "stale_weights"),
    ],
)
def test_a_pack_that_fails_a_gate_is_not_released(folder, out, change, code):
    edit(folder, *change)
    caught = refused(folder, out)
    assert code in codes(caught) if code else caught.value.problems[0].file.endswith(change[0])


def test_a_version_must_be_new_and_the_highest(folder, out):
    release(folder, out, "1.2.0")
    assert "nothing has changed" in str(refused(folder, out).value)
    edit(folder, *WORDING)
    assert "1.2.0 is already released\n  fix: set `version: 1.2.1`" in str(refused(folder, out).value)
    assert "below the last release" in str(refused(folder, out, "1.1.9").value)
    assert release(folder, out, "1.2.1").version == "1.2.1"


def test_a_changed_decision_needs_a_minor_version(folder, out):
    release(folder, out)
    edit(folder, *DECISION)
    accept_snapshots(folder)
    problem = refused(folder, out, "1.0.1").value.problems[0]
    assert (problem.code, problem.line) == ("version_too_small", 3)
    assert "answer → " in problem.message
    assert problem.fix.startswith("set `version: 1.1.0`")
    assert release(folder, out, "1.1.0").version == "1.1.0"


def test_a_removed_intent_needs_a_major_version(folder, out):
    release(folder, out)
    edit(folder, "intents/library.yaml", "id: theft", "id: loss")
    edit(folder, "knowledge/library.yaml", "from: theft,", "from: loss,")
    accept_snapshots(folder)
    assert "major release is needed after 1.0.0, since the intent `theft`" in str(refused(folder, out, "1.9.0").value)
    assert release(folder, out, "2.0.0").version == "2.0.0"


def test_pre_releases_are_measured_from_the_last_full_release(folder, out):
    release(folder, out)
    release(folder, out, "1.0.1-rc.1")
    edit(folder, *DECISION)
    accept_snapshots(folder)
    assert codes(refused(folder, out, "1.0.1")) == ["version_too_small"]
    release(folder, out, "1.1.0-rc.1")
    release(folder, out, "1.1.0")
    assert [info.version for info in list_releases(out)] == ["1.0.0", "1.0.1-rc.1", "1.1.0-rc.1", "1.1.0"]


def test_versions_sort_as_semver_does():
    ordered = ["1.9.0", "1.10.0-2", "1.10.0-rc", "1.10.0-rc.2", "1.10.0-rc.10", "1.10.0", "10.0.0"]
    assert sorted(ordered[3:] + ordered[:3], key=precedence) == ordered


def test_a_fresh_lock_does_not_hide_changed_expectations(folder, out):
    release(folder, out)
    edit(folder, "suite/cases/basic.yaml", "answer, intent: hours", "answer")
    (folder / "suite/suite.lock").unlink()
    shutil.rmtree(folder / "suite/snapshots")
    accept_snapshots(folder)
    assert codes(refused(folder, out, "1.0.1")) == ["changed_since_release"]


def test_a_damaged_last_release_is_not_passed_over(folder, out):
    release(folder, out).path.write_bytes(b"PK")
    assert codes(refused(folder, out, "1.0.1")) == ["damaged_release"]


def test_of_two_builds_at_once_only_one_writes(folder, out):
    release(folder, out)
    edit(folder, "pack.yaml", "1.0.0", "1.0.1")
    slow, quick = locate(folder), []

    def overtake(done, total):
        edit(folder, *WORDING)
        quick.append(release(folder, out))

    with pytest.raises(PackError, match="while this one was being checked"):
        build_release(slow, out, progress=overtake)
    assert list_releases(out)[-1] == quick[0]


def test_a_full_disk_leaves_no_release(folder, out, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RuleboundError, match="free some space"):
        release(folder, out)
    assert [path.name for path in out.iterdir() if path.name != ".lock"] == []


def test_the_output_folder_is_not_a_pack_or_a_file(folder):
    for wrong in (folder, folder / "gates.yaml"):
        with pytest.raises(UsageError):
            release(folder, wrong)
    assert (folder / "gates.yaml").read_text(encoding="utf-8") == TINY["gates.yaml"]
