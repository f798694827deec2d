"""Only what the result's schema marks as wording is wording."""

import pytest

from rulebound.core.documents.shape import Shape
from rulebound.core.documents.wording import split_wording
from rulebound.host.packs import load_pack
from rulebound.releases.diff.comparing import compare
from tests.packs import edited

REFUNDS = {
    "pack.yaml": """
{format: 1, name: refunds, version: 1.0.0, contract: {input: contracts/input.yaml, result: contracts/result.yaml}}
""",
    "contracts/input.yaml": "{type: object}",
    "contracts/result.yaml": "{properties: {outcome: {type: string}, letter: {type: string, x-wording: true}}}",
    "pipeline.yaml": """
stages:
  - {id: verdict, kind: decide, table: refunds}
  - {id: result, kind: respond, fields: {outcome: verdict.outcome, letter: verdict.letter}}
onError: {then: {outcome: error}}
""",
    "gates.yaml": """
thresholds: {}
tables:
  - id: refunds
    rows:
      - {id: all, then: {outcome: pay the refund in full, letter: Paid}}
""",
}


@pytest.mark.parametrize(
    ("old", "new", "flips", "details"),
    [("pay the refund in full", "do not pay the refund", 1, 0), ("Paid", "Sent", 0, 1), ("Paid", "''", 1, 0)],
)
def test_a_sentence_is_a_decision_unless_it_is_marked(old, new, flips, details):
    comparison = compare(load_pack(REFUNDS), load_pack(edited(REFUNDS, "gates.yaml", old, new)), [], [("line 1", {})])
    assert (sum(group.count for group in comparison.flips), comparison.details.count) == (flips, details)


def test_wording_is_found_in_lists_and_behind_references():
    line = {"anyOf": [{"type": "null"}, {"properties": {"note": {"x-wording": True}}}]}
    shape = Shape({"properties": {"lines": {"items": {"$ref": "#/$defs/line"}}}, "$defs": {"line": line}})
    first, second = (split_wording({"lines": [None, {"note": note, "sku": "A"}]}, shape) for note in ("x", "y"))
    assert (first.wording, second.wording) == ({"lines[1].note": "x"}, {"lines[1].note": "y"})
    assert first.rest == second.rest
    assert first.rest["lines"][1]["sku"] == "A"
