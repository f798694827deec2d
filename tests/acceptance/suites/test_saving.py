from pathlib import Path

import pytest

from rulebound.acceptance.suites.lock import lock_problems
from rulebound.acceptance.suites.saving import save_case, with_case
from rulebound.acceptance.suites.suite import load_suite
from rulebound.diagnostics import PackError, RuleboundError, UsageError
from tests.packs import edited, write_files
from tests.suites import CASES, SUITE, contents, pinned

QUESTION, EXPECT = {"query": "Is there a café"}, {"decision": "handoff"}


def test_counts_version_and_lock_are_kept_right_and_comments_stay():
    files = with_case(with_case(pinned(), "one", QUESTION, EXPECT), "two", QUESTION, EXPECT)
    suite = load_suite(files)
    assert (suite.version, suite.categories, lock_problems(suite)) == ("1.2.0", {"desk": 4, "saved": 2}, [])
    assert [case.id for case in suite.cases[-2:]] == ["one", "two"]
    assert "# raised with every change" in files["suite.yaml"]


def test_a_version_that_is_not_yet_recorded_is_kept():
    assert load_suite(with_case(SUITE, "one", QUESTION, EXPECT)).version == "1.0.0"


@pytest.mark.parametrize(
    "query", ["401", "null", "a: b # c", "! x", " 两行\n\t文字\u200b \n", "\x1b[2J", "'\"\\", "*a"]
)
def test_a_question_comes_back_as_it_was_typed(query):
    files = with_case(with_case({}, "010", {"query": query}, EXPECT), "true", {"query": query}, EXPECT)
    assert {case.id: case.input["query"] for case in load_suite(files).cases} == {"010": query, "true": query}


@pytest.mark.parametrize(
    ("case_id", "expect"), [("../x", EXPECT), ("问题", EXPECT), ("", EXPECT), ("RENEW", EXPECT), ("x", {})]
)
def test_a_bad_case_is_refused_and_nothing_is_written(tmp_path, case_id, expect):
    before = contents(write_files(tmp_path, pinned()))
    with pytest.raises(UsageError):
        save_case(tmp_path, case_id, QUESTION, expect)
    assert contents(tmp_path) == before


def test_saving_does_not_carry_another_edit_into_the_new_version():
    with pytest.raises(PackError, match=r"changed since version 1\.0\.0"):
        with_case(edited(pinned(), CASES, "reason: urgent", "reason: other"), "one", QUESTION, EXPECT)


def test_a_failed_write_leaves_the_suite_as_it_was(tmp_path, monkeypatch):
    before, replace = contents(write_files(tmp_path, pinned())), Path.replace

    def held_open(draft, target):
        if target.name == "saved.yaml":
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(RuleboundError):
        save_case(tmp_path, "one", QUESTION, EXPECT)
    assert contents(tmp_path) == before
