from dataclasses import replace

import pytest

from rulebound.acceptance.suites.mutation import mutate
from rulebound.acceptance.suites.suite import load_suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.host.packs import load_pack
from rulebound.releases.opening import locate
from tests.packs import TINY, edited
from tests.suites import CASES, SUITE, pinned, report_on

HOURS = "expect: {blocked: false}"


def mutants_of(report):
    return {(m.rule, m.change): m.noticed_by for m in mutate(report.pack, report.suite, report.runs)}


def test_a_stage_takes_in_the_earlier_ones_and_orphans_no_later_snapshot():
    report = report_on(stage=2)
    assert [run.case.id for run in report.runs] == ["renew", "hours", "attack"]
    assert report.passed


def test_a_stage_without_cases_fails():
    late = SUITE | {CASES: SUITE[CASES].replace("desk\n    input", "desk\n    stage: 2\n    input")}
    assert [problem.code for problem in report_on(TINY, pinned(late), stage=1).problems] == ["empty_suite"]


@pytest.mark.parametrize(
    ("expect", "meant"),
    [
        ("forbiddenTools: [read_topics]", "read_topic"),
        ("requiredTools: [{tool: read_topics}]", "read_topic"),
        ("retries: {read_topics: 0}", "read_topic"),
        ("intent: hour", "hours"),
        ("options: [renewals]", "renewal"),
        ("leadFact: hours.weak", "hours.week"),
        ("rule: unsur", "unsure"),
        ("patterns: [overide]", "override"),
    ],
)
def test_an_id_that_the_pack_lacks_fails_the_suite(expect, meant):
    (problem,) = report_on(TINY, pinned(edited(SUITE, CASES, HOURS, f"expect: {{{expect}}}"))).problems
    assert (problem.code, problem.line, problem.fix) == ("unknown_id", 9, f"did you mean `{meant}`?")


def test_an_input_that_the_pack_refuses_fails_that_case_alone():
    report = report_on(TINY, pinned(edited(SUITE, CASES, "{query: My card", "{image: x, query: My card")))
    assert [(run.case.id, run.checks[0].name) for run in report.failed] == [("stolen", "input")]


def test_an_unapproved_write_is_fatal_though_no_expectation_speaks_of_it(invoices):
    suite = locate("invoice-exceptions").suite()
    silent = replace(suite, cases=tuple(replace(case, expect={"patterns": []}) for case in suite.cases))
    assert not run_suite(invoices, silent).fatal
    eager = load_pack(edited(dict(invoices.files), "pipeline.yaml", "when: approved\n", "when: isPayment\n"))
    report = run_suite(eager, silent)
    assert report.fatal
    assert not any(run.passed for run in report.fatal)
    assert report.to_dict()["fatal"] == [run.case.id for run in report.fatal]


def test_a_rule_is_covered_by_an_expectation_that_speaks_of_it_and_not_by_a_snapshot():
    # The cases `hours` and `stolen` reach those intents, and all but one read every tool, without saying so.
    assert {kind: found.missed for kind, found in report_on().coverage.items()} == {
        "intents": ("hours", "theft"),
        "rows": ("unclear", "unsure", "no-evidence"),
        "patterns": (),
        "edges": ("hours -> hours.week", "renewal.online -> fines.overdue", "theft -> theft.block"),
        "tools": ("follow_links", "read_sources"),
    }


def test_a_failed_case_covers_nothing():
    coverage = report_on(TINY, pinned(edited(SUITE, CASES, "[read_topic]", "[read_topic], blocked: true"))).coverage
    assert "answer" in coverage["rows"].missed
    assert [coverage[kind].covered for kind in ("intents", "edges", "tools")] == [0, 0, 0]


def test_a_lead_fact_covers_every_edge_on_the_way_to_it():
    suite = edited(SUITE, CASES, "How do I renew a book", "renew shows E42")
    report = report_on(TINY, pinned(edited(suite, CASES, "leadFact: renewal.online", "leadFact: fines.overdue")))
    assert report.coverage["edges"].missed == ("hours -> hours.week", "theft -> theft.block")


def test_removed_rules_are_noticed_by_expectations_alone():
    removed = {rule: case for (rule, change), case in mutants_of(report_on()).items() if change == "removed"}
    # Removing `unclear` changes every answer's snapshot, and that does not count.
    assert removed == {
        "blocked": "attack",
        "urgent": "stolen",
        "unclear": None,
        "unsure": None,
        "no-evidence": None,
        "answer": "renew",
        "override": "attack",
    }


def test_a_threshold_is_nudged_both_ways():
    confidence = report_on().runs[0].execution.result["run"]["classification"]["confidence"]
    pack = edited(TINY, "gates.yaml", "minConfidence: 0.55", f"minConfidence: {confidence}\n  days: 3")
    mutants = mutants_of(report_on(pack))
    assert [case for (rule, _), case in mutants.items() if rule == "minConfidence"] == [None, "renew"]
    assert {("minMargin", "0.1 → 0.09"), ("minMargin", "0.1 → 0.11"), ("days", "3 → 2"), ("days", "3 → 4")} <= {
        *mutants
    }


def test_a_case_that_already_fails_notices_nothing():
    suite = load_suite(edited(SUITE, CASES, "reason: urgent", "reason: other"))
    assert mutants_of(run_suite(load_pack(TINY), suite))["urgent", "removed"] is None
