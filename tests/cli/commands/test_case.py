"""Stating, saving, correcting, changing and retiring cases, for a pack with its own contract."""

import json

import pytest

from rulebound.acceptance.suites.lock import lock_problems
from rulebound.acceptance.suites.saving import with_changed_case, without_case
from rulebound.acceptance.suites.suite import load_suite
from rulebound.releases.opening import locate
from tests.expenses import EXPENSE_CASES, expenses
from tests.suites import CASES, contents, edit, pinned

CLAIMS = "suite/cases/claims.yaml"


@pytest.fixture
def pack(tmp_path):
    return expenses(tmp_path / "报销 rules")


@pytest.fixture
def passed(cli, pack):
    assert cli("review", pack, "--accept-all").status == 0
    return pack


def test_expect_takes_the_fields_of_the_packs_own_result(cli, passed):
    assert cli("test", passed).status == 0
    edit(passed / "gates.yaml", "reason: inactive", "reason: gone")
    assert "reason\n    expected  inactive\n    actual    gone" in cli("test", passed).out
    edit(passed / CLAIMS, "reason: late", "raeson: late")
    assert "did you mean `reason`?" in cli("check", passed).out


def test_a_suite_is_correctable_until_it_has_passed(cli, pack):
    edit(pack / CLAIMS, "reason: late", "reason: tardy")
    assert "1 of 10 cases failed" in cli("test", pack).out
    cli("review", pack, "--accept-all")
    edit(pack / CLAIMS, "reason: tardy", "reason: late, approver: null")
    assert cli("review", pack, "--accept-all").status == 0
    assert cli("test", pack).status == 0
    assert locate(pack).suite().version == "1.0.0"
    edit(pack / CLAIMS, "reason: late, approver: null", "reason: late")
    assert "version: 1.1.0" in cli("test", pack).out


def test_an_input_is_saved_with_its_records(cli, passed, tmp_path):
    meal = EXPENSE_CASES[0]
    (tmp_path / "records.json").write_text(json.dumps(meal.records))
    claim = json.dumps({"claim": meal.input["claim"] | {"category": "taxi", "amount": "60.10"}})
    saving = ["--save-case", "taxi", "--expect", "reason=over_limit, approver=cfo"]
    assert "It passes" in cli("ask", passed, claim, "--records", tmp_path / "records.json", *saving).err
    assert "PASSED: 11 cases" in cli("test", passed).out


def test_a_case_follows_a_changed_policy_and_keeps_its_other_checks(cli, passed):
    edit(passed / "gates.yaml", "limit: 50.00", "limit: 60.00")
    change = ["--expect", "reason=ok", "--drop", "run", "--why", "Meals: 60 # from May", "--who", "finance"]
    assert "now version 1.1.0.\nIt passes" in cli("case", passed, "meal-over", *change).out
    assert "now version 1.2.0" in cli("case", passed, "alcohol", "--retire", "--why", "Moved elsewhere").out
    assert cli("review", passed, "--accept-all").status == 0
    assert "PASSED: 9 cases" in cli("test", passed).out
    suite = locate(passed).suite()
    assert suite.cases[1].expect == {"outcome": "awaiting_approval", "reason": "ok"}
    assert "case: meal-over\n    change: changed\n    why: 'Meals: 60 # from May'" in suite.files["suite.yaml"]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (["late", "--retire", "--why", " "], "a reason is needed"),
        (["lat", "--retire", "--why", "x"], "did you mean `late`?"),
        (["late", "--why", "x"], "either changed or retired"),
        (["late", "--expect", "reason=late", "--why", "x"], "says this already"),
        (["late", "--expect", "outcome=payed", "--why", "x"], "did you mean `paid`?"),
        (["late", "--drop", "raeson", "--why", "x"], "did you mean `reason`?"),
        (["meal-ok", "--retire", "--why", "x"], "the case `meal-ok` shares values"),
    ],
)
def test_a_slip_is_explained_and_nothing_changes(cli, pack, call, said):
    before = contents(pack)
    refused = cli("case", pack, *call)
    assert refused.status != 0
    assert said in refused.err
    assert contents(pack) == before


def test_changing_and_retiring_need_no_folder():
    files = with_changed_case(pinned(), "stolen", {"decision": "clarify"}, why="Cards are replaced online")
    files = without_case(files, "hours", why="The desk has closed")
    suite = load_suite(files)
    assert (suite.version, suite.categories, lock_problems(suite)) == ("1.2.0", {"desk": 3}, [])
    assert files[CASES].endswith("expect: {decision: clarify}\n")
    assert "snapshots/hours.json" not in files
