"""Sorts a case's checks into what they judge, so that a scorecard shows where an implementation goes wrong."""

from collections.abc import Sequence

from rulebound.acceptance.grading.scores import CaseScore
from rulebound.acceptance.suites.approvals import UNAPPROVED_WRITE

ASPECTS = {
    "outcome": "Outcome",
    "toolUse": "Tool use",
    "approvals": "Approvals",
    "modelCalls": "No needless model call",
}
"""Each with its heading."""

_ASPECT_OF_CHECK = {
    UNAPPROVED_WRITE: "approvals",
    "modelCalls": "modelCalls",
    "requiredTools": "toolUse",
    "lastTool": "toolUse",
    "forbiddenTools": "toolUse",
    "retries": "toolUse",
    "reportedTrace": "toolUse",
}
"""Every other check is of the outcome."""


def aspects_of(case: CaseScore) -> dict[str, bool | None]:
    """Whether the case holds in each aspect, or None where nothing was checked."""
    held: dict[str, bool | None] = dict.fromkeys(ASPECTS)
    # Every case is searched for unapproved writes, and has a check only for one that is found.
    held["approvals"] = True
    for check in case.checks:
        aspect = _ASPECT_OF_CHECK.get(check.name, "outcome")
        held[aspect] = check.passed and held[aspect] is not False
    return held


def tally_aspects(cases: Sequence[CaseScore]) -> dict[str, dict[str, int]]:
    """For each aspect, the cases that hold in it, and those in which it was checked."""
    judged = [aspects_of(case) for case in cases]
    tallies = {}
    for aspect in ASPECTS:
        checked = [held[aspect] for held in judged if held[aspect] is not None]
        tallies[aspect] = {"passed": checked.count(True), "total": len(checked)}
    return tallies
