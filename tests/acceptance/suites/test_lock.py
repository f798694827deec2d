import json

import pytest

from rulebound.acceptance.suites.lock import lock_problems, next_version, recorded_versions, with_version_recorded
from rulebound.acceptance.suites.suite import load_suite
from tests.packs import edited
from tests.suites import CASES, SUITE, pinned


def codes(files):
    return [problem.code for problem in lock_problems(load_suite(files))]


def loosened(files):
    return edited(files, CASES, "{decision: handoff, reason: urgent}", "{decision: handoff}")


def test_a_version_is_unrecorded_until_it_is_recorded():
    assert codes(SUITE) == ["unrecorded_version"]
    assert codes(with_version_recorded(load_suite(SUITE))) == []


@pytest.mark.parametrize(
    ("old", "new"), [("reason: urgent", "reason: other"), ("was stolen", "is stolen"), ("stage: 3", "stage: 9")]
)
def test_a_changed_case_fails_under_a_recorded_version_and_cannot_be_recorded_over(old, new):
    suite = load_suite(edited(pinned(), CASES, old, new))
    (problem,) = lock_problems(suite)
    assert (problem.code, problem.place) == ("changed_suite", "suite.yaml:3:10")
    assert "version: 1.1.0" in problem.fix
    assert with_version_recorded(suite) == suite.files


def test_comments_and_scenario_wording_are_no_change():
    assert codes(edited(pinned(), CASES, "    stage: 3", "    # why\n    facts: A theft.\n    stage: 3")) == []


def test_earlier_versions_stay_recorded():
    files = with_version_recorded(load_suite(edited(loosened(pinned()), "suite.yaml", "1.0.0", "1.10.0")))
    assert [*recorded_versions(load_suite(files))] == ["1.0.0", "1.10.0"]
    back = edited(files, "suite.yaml", "1.10.0", "1.0.0")
    assert codes(back) == ["changed_suite"]
    assert next_version(load_suite(back)) == "1.11.0"


def test_deleting_the_lock_is_no_way_round():
    files = loosened(pinned())
    del files["suite.lock"]
    assert codes(files) == ["missing_lock"]
    assert "suite.lock" not in with_version_recorded(load_suite(files))


def test_editing_the_lock_is_no_way_round():
    files = loosened(pinned())
    lock = json.loads(files["suite.lock"])
    for versions in ({}, {"1.0.0": load_suite(files).digest}):
        assert codes(files | {"suite.lock": json.dumps(lock | {"versions": versions})}) == ["damaged_lock"]


@pytest.mark.parametrize("text", ["", "[]", "{", "<<<<<<< HEAD\n{}\n=======\n", '{"format": 1}'])
def test_a_damaged_lock_is_refused(text):
    assert codes(pinned() | {"suite.lock": text}) == ["damaged_lock"]


def test_a_newer_lock_is_refused():
    assert codes(edited(pinned(), "suite.lock", '"format": 1', '"format": 2')) == ["newer_format"]
