import pytest

from tests.suites import CASES, SUITE, contents, edit, pinned, with_suite


@pytest.fixture
def pack(tiny_folder):
    return with_suite(tiny_folder, pinned())


def test_a_sound_pack_passes_with_its_coverage_and_nothing_is_written(cli, pack):
    before = contents(pack)
    done = cli("test", pack)
    assert (done.status, done.err) == (0, "")
    assert "not covered: unclear, unsure, no-evidence" in done.out
    assert done.out.endswith("PASSED: 4 cases, and every snapshot is current.\n")
    assert contents(pack) == before


def test_a_failed_check_shows_its_place_with_expected_and_actual(cli, pack):
    edit(pack / "gates.yaml", "reason: urgent", "reason: hurry")
    done = cli("test", pack)
    assert done.status == 1
    assert "library.yaml:15:9)" in done.out
    assert "  reason\n    expected  urgent\n    actual    hurry\n" in done.out
    assert cli("test", pack, "--json").json["cases"][3]["checks"] == [
        {"name": "decision", "passed": True, "expected": "handoff", "actual": "handoff"},
        {"name": "reason", "passed": False, "expected": "urgent", "actual": "hurry"},
    ]
    assert cli("test", pack, "--stage", 2).status == 0


def test_a_changed_snapshot_alone_fails(cli, pack):
    edit(pack / "knowledge/library.yaml", "9 to 18", "9 to 17")
    done = cli("test", pack)
    assert done.status == 1
    assert "the wording changed: hours" in done.out
    assert "Every expectation holds" in done.out


def test_a_new_version_fails_in_ci_and_is_recorded_outside_it(cli, pack, monkeypatch):
    edit(pack / "golden" / CASES, "{blocked: false}", "{intent: hours}")
    assert "the cases have changed since version 1.0.0" in cli("test", pack).out
    edit(pack / "golden/suite.yaml", "1.0.0", "1.1.0")
    before = contents(pack)
    monkeypatch.setenv("CI", "true")
    assert [problem["code"] for problem in cli("test", pack, "--json").json["problems"]] == ["unrecorded_version"]
    assert contents(pack) == before
    monkeypatch.delenv("CI")
    done = cli("test", pack)
    assert done.status == 0
    assert "Recorded suite version 1.1.0" in done.err


def test_a_version_is_not_spent_on_a_misspelt_id(cli, tiny_folder):
    edit(with_suite(tiny_folder, SUITE) / "golden" / CASES, "[override]", "[overide]")
    assert "did you mean `override`?" in cli("test", tiny_folder).out
    assert not (tiny_folder / "golden/suite.lock").exists()


def test_a_rule_that_can_be_removed_unnoticed_fails_the_run(cli, pack):
    done = cli("test", pack, "--mutate")
    assert done.status == 1
    assert "unnoticed: row `unclear` removed" in done.out
    assert "3 rules could be removed unnoticed" in done.out
    report = cli("test", pack, "--mutate", "--json").json
    assert not report["passed"]
    assert {"kind": "pattern", "rule": "override", "change": "removed", "noticedBy": "attack"} in report["mutants"]


def test_a_pack_without_a_suite_is_told_how_to_get_one(cli, tiny_folder):
    done = cli("test", tiny_folder)
    assert done.status == 2
    assert "suite: golden" in done.err
