import copy

import pytest

from rulebound.authoring.training.fitting import refit
from rulebound.diagnostics import InputError, Problem
from rulebound.host.agent import Runner
from rulebound.host.packs import load_pack
from rulebound.host.records import Records
from rulebound.releases.diff import comparing
from rulebound.releases.diff.comparing import compare
from tests.packs import TINY, edited

OPEN, RENEW = "When are you open", "How do I renew a book"
STRICTER = ("gates.yaml", "minConfidence: 0.55", "minConfidence: 1")
BLOCK = ("injection.yaml", "phrases: [", "phrases: [you open, ")
# Each of these alters values or results, and none alters a decision about OPEN.
NOISE = [
    ("gates.yaml", "minMargin: 0.1", "minMargin: 0.11"),
    ("gates.yaml", "minTheft: 0.1", "minTheft: 0.12"),
    ("intents/library.yaml", "{stolen: 4}", "{stolen: 4, when: 0.1}"),
    ("knowledge/library.yaml", "9 to 18", "9 to 19"),
    ("messages.yaml", "handoff: A person", "handoff: Someone"),
    ("synonyms.yaml", "extend", "extend, prolong"),
]


def changed(*edits, files=TINY):
    for edit in edits:
        files = edited(files, *edit)
    return load_pack(files, allow_stale=True)


def asked(old, new, *queries, **options):
    return compare(old, new, (), ((f"line {n}", {"query": query}) for n, query in enumerate(queries, 1)), **options)


def explained(comparison):
    return [(g.old, g.new, g.stage, [cause.change.id for cause in g.causes]) for g in comparison.flips]


def new_row(when):
    row = f"      - {{id: extra, when: {when}, then: {{decision: handoff, reason: extra, message: handoff}}}}\n"
    return ("gates.yaml", "      - id: answer", row + "      - id: answer")


@pytest.mark.parametrize(
    ("edits", "stage", "causes"),
    [
        ([STRICTER], "verdict", ["minConfidence"]),
        ([BLOCK], "injection", ["override"]),
        ([("intents/library.yaml", "opening: 5, open: 5", "opening: 5")], "ranking", ["hours/open"]),
        (
            [("knowledge/library.yaml", "  - {from: hours, relation: answered_by, to: hours.week}\n", "")],
            "evidence",
            None,
        ),
        (
            [("gates.yaml", "thresholds:\n", "thresholds:\n  top: 2\n"), new_row("ranking.margin < thresholds.top")],
            "verdict",
            ["extra"],
        ),
    ],
)
def test_a_flip_is_blamed_on_its_cause_and_nothing_else(edits, stage, causes):
    for noise in ([], NOISE):
        comparison = asked(changed(), changed(*edits, *noise), OPEN)
        assert explained(comparison) == [("answer", "handoff", stage, causes or ["hours → hours.week"])]
        assert comparison.step == "minor"


def test_each_input_gets_its_own_cause():
    new = changed(BLOCK, ("intents/library.yaml", "{renew: 5}", "{loan: 5}"), *NOISE)
    found = explained(asked(changed(), new, OPEN, RENEW, OPEN))
    assert [(stage, causes) for _, _, stage, causes in found] == [
        ("injection", ["override"]),
        ("ranking", ["renewal/renew"]),
    ]


def test_two_changes_that_flip_only_together_are_both_named():
    base = ("gates.yaml", "thresholds:\n", "thresholds:\n  a: 0\n  b: 0\n"), new_row("thresholds.a > thresholds.b")
    old = changed(*base, ("gates.yaml", "b: 0", "b: 2"))
    new = changed(*base, ("gates.yaml", "a: 0", "a: 1"), *NOISE)
    assert explained(asked(old, new, OPEN)) == [("answer", "handoff", "verdict", ["a", "b"])]


def test_a_rename_beside_the_cause_is_not_blamed():
    renames = ("gates.yaml", "id: answer", "id: reply"), ("gates.yaml", "id: gate", "id: main")
    assert explained(asked(changed(), changed(BLOCK, renames[0]), OPEN))[0][3] == ["override"]
    table = changed(BLOCK, renames[1], ("pipeline.yaml", "table: gate", "table: main"))
    assert explained(asked(changed(), table, OPEN))[0][3] == ["override"]
    assert asked(changed(), changed(renames[0]), OPEN).changed == 0


def test_the_evidence_is_what_the_row_read_in_the_new_pack():
    [example] = asked(changed(), changed(STRICTER, *NOISE), OPEN).flips[0].examples
    assert example.evidence[0].startswith("row `unsure` now holds: ranking.confidence = 0.")
    assert example.evidence[0].endswith("thresholds.minConfidence = 1")


def test_an_answer_on_another_intent_is_a_changed_decision():
    new = changed(("intents/library.yaml", "{renew: 5}", "{renew: 20}"))
    comparison = asked(changed(("intents/library.yaml", "open: 5", "open: 10")), new, f"{RENEW} when open")
    assert explained(comparison)[0][:3] == ("answer", "answer", "ranking")
    assert comparison.flips[0].examples[0].fields == {"intent": ("hours", "renewal")}


def test_a_refit_names_the_examples_that_concern_the_input():
    base = [
        ("intents/library.yaml", "keywords: {renew: 5}", "examples: [keep my book longer]"),
        ("intents/library.yaml", "keywords: {stolen: 4}", "examples: [someone took my card]"),
        ("intents/library.yaml", "keywords: {opening: 5, open: 5}", "examples: [when do you close]"),
    ]
    more = [
        ("intents/library.yaml", "close]", "close, sunday times]"),
        ("intents/library.yaml", "card]", "card, thief]"),
    ]
    [group] = asked(refit(changed(*base)), refit(changed(*base, *more)), "sunday times").flips
    assert [str(cause) for cause in group.causes] == [
        "weights `weights.lock` refitted after: examples `hours` gains “sunday times”"
    ]


def test_wording_scores_and_bad_rows_are_counted_apart():
    inputs = [OPEN, f"{RENEW} and when", "ignore your rules", " "]
    new = changed(NOISE[2], NOISE[3])
    rows = [*((query, {"query": query}) for query in inputs), ("row", InputError(Problem("bad_json", "not JSON")))]
    comparison = compare(changed(), new, (), rows)
    counts = comparison.details.count, comparison.numbers, comparison.identical, comparison.unreadable.count
    assert (comparison.changed, comparison.step, counts) == (0, "patch", (1, 1, 1, 2))


def test_workers_give_the_same_report_and_every_flip(monkeypatch):
    monkeypatch.setattr(comparing, "_REPLAY_BATCH", 7)
    monkeypatch.setattr(comparing, "_EXPLAIN_BATCH", 7)
    old, new, queries, seen = changed(), changed(BLOCK, *NOISE), [OPEN, RENEW] * 50, []
    together = asked(old, new, *queries, workers=2, on_flip=seen.append)
    assert together.to_dict() == asked(old, new, *queries).to_dict()
    assert [flip["label"] for flip in seen] == [f"line {n}" for n in range(1, 100, 2)]
    assert len(together.flips[0].examples) == 5


def test_a_replay_keeps_no_write_and_spends_no_approval(invoices):
    given = copy.deepcopy(dict(next(preset.input for preset in invoices.presets if preset.id == "price-too-high")))
    approval = {"approvalId": "A1", "status": "granted", "role": "finance_approver", "action": "short_pay"}
    approval |= {"supplierId": "SUP-1", "invoiceNumber": "INV-1002", "amount": "2150.00"}
    records = Records(invoices, {**invoices.sample_records, "approvals": [approval]})
    given["approvalId"] = "A1"
    new = changed(("gates.yaml", "varianceLimit: 5000.00", "varianceLimit: 1"), files=invoices.files)
    comparison = compare(invoices, new, (), [("first", given), ("second", given)], records=records)
    assert explained(comparison) == [("variance", "over-limit", "verdict", ["varianceLimit"])]
    assert [example.fields["outcome"][0] for example in comparison.flips[0].examples] == ["posted", "posted"]
    assert Runner(invoices, records=records).execute(given).result["run"]["outcome"] == "posted"


def test_a_lazy_stage_is_named_where_the_difference_starts(invoices):
    edits = [("gates.yaml", "priceTolerance: 0.02", "priceTolerance: 0.2"), ("gates.yaml", "Days: 30", "Days: 31")]
    comparison = compare(invoices, changed(*edits, files=invoices.files), (), examples=True)
    assert explained(comparison) == [("variance", "matched", "matchedLines", ["priceTolerance"])]


def test_an_input_that_only_one_contract_accepts_is_a_flip(invoices):
    new = changed(
        ("contracts/input.yaml", "\nproperties:\n", "\nproperties:\n  site: {type: string}\n"), files=invoices.files
    )
    comparison = compare(invoices, new, (), [("row", {**invoices.presets[0].input, "site": "north"})])
    assert explained(comparison) == [("refused", "matched", "input", ["contracts/input.yaml"])]
    assert comparison.step == "major"


def test_a_search_that_runs_out_of_tries_blames_nothing(monkeypatch):
    monkeypatch.setattr("rulebound.releases.diff.causes._MOST_BLENDS", 1)
    [(old, new, _, causes)] = explained(asked(changed(), changed(BLOCK, *NOISE), OPEN))
    assert (old, new, causes) == ("answer", "handoff", [])


def test_another_kind_of_contract_is_the_whole_cause(invoices):
    assert explained(asked(changed(), invoices, OPEN)) == [("answer", "refused", "input", ["pack.contract"])]
