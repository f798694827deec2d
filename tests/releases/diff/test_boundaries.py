from decimal import Decimal

import pytest

from rulebound.acceptance.suites.saving import with_case
from rulebound.acceptance.suites.suite import load_suite
from rulebound.host.packs import load_pack
from rulebound.releases.diff.comparing import compare
from tests.expenses import EXPENSE_CASES, EXPENSES, HOTEL_TYPO
from tests.packs import TINY, edited


def changed(*edits, files=EXPENSES):
    for edit in edits:
        files = edited(files, *edit)
    return files


def compared(*edits, files=EXPENSES):
    return compare(load_pack(files), load_pack(changed(*edits, files=files)), EXPENSE_CASES)


def made_claims(comparison, cause):
    """The boundary inputs whose flip is blamed on this rule."""
    groups = [group for group in comparison.flips if cause in [each.change.id for each in group.causes]]
    return [example.input["claim"] for group in groups for example in group.examples if example.origin == "boundaries"]


def gates(old, new):
    return ("gates.yaml", old, new)


@pytest.mark.parametrize(
    ("edit", "cause", "category", "above", "at_most"),
    [
        (HOTEL_TYPO, "hotel-staff", "hotel", "180", "1800"),
        (gates("limit: 180.00", "limit: 180.01"), "hotel-staff", "hotel", "180", "180.01"),
        (gates("limit: 180.00", "limit: 18.00"), "hotel-staff", "hotel", "18", "180"),
        (gates("60.00, approver: finance", "65.00, approver: finance"), "taxi-director", "taxi", "60", "65"),
        (gates("receiptOver: 25", "receiptOver: 26"), "receiptOver", "meal", "25", "26"),
    ],
)
def test_a_number_that_no_case_notices_gets_a_claim_between_its_values(edit, cause, category, above, at_most):
    comparison = compared(edit)
    claims = made_claims(comparison, cause)
    assert (comparison.changed, comparison.step) == (len(claims), "minor")
    assert {claim["category"] for claim in claims} == {category}
    assert all(Decimal(above) < Decimal(claim["amount"]) <= Decimal(at_most) for claim in claims)


def test_a_number_of_days_moves_a_date():
    [claim] = made_claims(compared(gates("maxAgeDays: 60", "maxAgeDays: 61")), "maxAgeDays")
    assert (claim["date"], claim["submitted"]) in [("2026-03-10", "2026-05-10"), ("2026-03-01", "2026-05-01")]


def test_a_literal_in_a_condition():
    files = changed(gates("> thresholds.receiptOver", "> `25`"))
    claims = made_claims(compared(gates("`25`", "`2.5`"), files=files), "no-receipt")
    assert claims
    assert all(Decimal("2.5") < Decimal(claim["amount"]) <= 25 and not claim["receipt"] for claim in claims)


def test_a_threshold_that_a_row_hands_on():
    handed_on = "then: {approver: finance}\n        values: {limit: thresholds.taxi}"
    files = changed(
        gates("thresholds:\n", "thresholds:\n  taxi: 60\n"), gates("then: {limit: 60.00, approver: finance}", handed_on)
    )
    claims = made_claims(compared(gates("taxi: 60", "taxi: 600"), files=files), "taxi")
    assert {(claim["category"], claim["employeeId"]) for claim in claims} == {("taxi", "E2")}


def test_a_typo_does_not_hide_behind_an_intended_change():
    comparison = compared(HOTEL_TYPO, gates("maxAgeDays: 60", "maxAgeDays: 90"), gates("limit: 50.00", "limit: 55.00"))
    blamed = {cause.change.id for group in comparison.flips for cause in group.causes}
    assert (blamed, comparison.notes) == ({"hotel-staff", "maxAgeDays", "meal-staff"}, ())


def test_a_number_that_decides_nothing_is_named_and_is_no_changed_decision():
    unreached = gates("limit: 0,", "limit: 5,")
    alone = compared(unreached)
    assert (alone.changed, alone.step) == (0, "patch")
    for comparison in (alone, compared(unreached, HOTEL_TYPO)):
        [note] = comparison.notes
        assert "decided otherwise for it: row `none`." in note


def test_a_question_is_cut_short_until_it_lies_between_two_bars():
    files = changed(("intents/library.yaml", "opening: 5, open: 5", "opening: 5, hours: 2"), files=TINY)
    cases = load_suite(with_case({}, "hours", {"query": "opening hours"}, {"decision": "answer"})).cases
    old, new = load_pack(files), load_pack(changed(gates("minConfidence: 0.55", "minConfidence: 0.9"), files=files))
    [group] = compare(old, new, cases).flips
    assert (group.old, [cause.change.id for cause in group.causes]) == ("answer", ["minConfidence"])
    assert [example.input for example in group.examples] == [{"query": "hours"}]
