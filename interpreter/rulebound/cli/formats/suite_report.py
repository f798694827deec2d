"""How one pack did on its suite: for a terminal, as annotations, and as JUnit XML."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from rulebound.acceptance.suites.mutation import Mutant
from rulebound.acceptance.suites.snapshots import KINDS, SnapshotChange
from rulebound.acceptance.suites.suite import Case
from rulebound.acceptance.suites.testing import SuiteReport
from rulebound.cli import output
from rulebound.cli.formats.annotations import annotation, repository_path
from rulebound.cli.suites import failed_check_lines, failure_lines, tally
from rulebound.core.pack.folder import GATES
from rulebound.diagnostics import Problem, error_body
from rulebound.phrases import counted, some
from rulebound.reports.junit import junit_text

_MOST_NAMED = {"edges": 2}


@dataclass(frozen=True)
class Tested:
    reference: str
    """The pack as the user named it."""
    report: SuiteReport | None
    mutants: Sequence[Mutant] | None = None
    errors: Sequence[Problem] = ()
    """Why there is no report."""

    @property
    def gaps(self) -> list[Mutant]:
        return [mutant for mutant in self.mutants or () if mutant.is_gap]

    @property
    def passed(self) -> bool:
        return self.report is not None and self.report.passed and not self.gaps

    def to_dict(self) -> dict[str, Any]:
        if self.report is None:
            return {"passed": False, "error": error_body(self.errors)}
        if self.mutants is None:
            mutants = None
        else:
            mutants = [mutant.to_dict() for mutant in self.mutants]
        return self.report.to_dict() | {"passed": self.passed, "mutants": mutants}


def as_text(tested: Tested) -> str:
    report = tested.report
    if report is None:
        return "\n\n".join([*map(output.describe, tested.errors), f"FAILED: {tested.reference} cannot be tested."])
    sections = [
        [_heading(report)],
        *(output.describe(problem).splitlines() for problem in report.problems),
        *(list(failure_lines(run)) for run in report.failed),
        list(_snapshots(report, tested.reference)),
        list(_coverage(report)),
        list(_mutants(tested)),
        [_verdict(tested, report)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def as_annotations(tested: Tested) -> str:
    """Users' text is only ever inside an annotation, where it cannot start a workflow command of its own."""
    problems = _pack_problems(tested)
    if tested.report is None:
        return "\n".join(map(annotation, problems))
    problems += _case_problems(tested, tested.report).values()
    return "\n".join([*map(annotation, problems), _heading(tested.report), _verdict(tested, tested.report)])


def as_junit(packs: Sequence[Tested]) -> str:
    root = Element("testsuites", name="rulebound test")
    for tested in packs:
        report = tested.report
        if report:
            name = report.pack.name
        else:
            name = tested.reference
        suite = SubElement(root, "testsuite", name=name)
        for problem in _pack_problems(tested):
            element = _test_case(suite, name, problem.code, problem)
            SubElement(element, "error", message=problem.message, type=problem.code).text = str(problem)
        if report is None:
            continue
        problems = _case_problems(tested, report)
        for case in (run.case for run in report.runs):
            element = _test_case(suite, f"{name}.{case.category}", case.id, _at_case(case, "", "", ""))
            if case.id in problems:
                problem = problems[case.id]
                SubElement(element, "failure", message=problem.message, type=problem.code).text = str(problem)
    return junit_text(root)


def _test_case(suite: Element, group: str, name: str, at: Problem) -> Element:
    element = SubElement(suite, "testcase", classname=group, name=name)
    if at.file:
        element.set("file", repository_path(at.file))
    if at.line:
        element.set("line", str(at.line))
    return element


def _pack_problems(tested: Tested) -> list[Problem]:
    """What fails the run, and belongs to no one case."""
    report = tested.report
    if report is None:
        return list(tested.errors)
    problems = list(report.problems)
    for change in report.changes:
        if change.kind == "orphaned":
            file = str(Path(report.suite.root, change.path))
            problems.append(Problem("orphaned_snapshot", KINDS[change.kind], _review(tested), file))
    for mutant in tested.gaps:
        message = f"the {mutant.kind} `{mutant.rule}` could be removed unnoticed"
        file = ""
        if mutant.kind == "row":
            file = report.pack.documents[GATES].name
        problems.append(Problem("unnoticed_rule", message, "add a case that only this rule gets right", file))
    return problems


def _case_problems(tested: Tested, report: SuiteReport) -> dict[str, Problem]:
    changes: dict[str, SnapshotChange] = {change.case_id: change for change in report.changes}
    problems = {}
    for run in report.runs:
        case = run.case
        if not run.passed:
            message = "\n".join([f"the case `{case.id}` fails", *failed_check_lines(run)])
            problems[case.id] = _at_case(case, "failed_case", message, "")
        elif case.id in changes:
            change = changes[case.id]
            message = "\n".join([f"`{case.id}`: {KINDS[change.kind]}", *change.lines])
            problems[case.id] = _at_case(case, "stale_snapshot", message, _review(tested))
    return problems


def _at_case(case: Case, code: str, message: str, fix: str) -> Problem:
    assert case.place.document is not None
    return case.place.document.problem((*case.place.path, "id"), code, message, fix)


def _review(tested: Tested) -> str:
    return f"run `rulebound review {shlex.quote(tested.reference)}`"


def _heading(report: SuiteReport) -> str:
    pack, suite = report.pack, report.suite
    cases = counted(len(suite.cases), "case")
    if report.stage is None:
        chosen = cases
    else:
        chosen = f"{len(report.runs)} of {cases} count by stage {report.stage}"
    return f"{pack.name} {pack.version} against suite {suite.name} {suite.version}: {chosen}"


def _snapshots(report: SuiteReport, reference: str) -> Iterator[str]:
    if report.changes:
        yield f"Snapshots to review, with `rulebound review {shlex.quote(reference)}`"
        yield from tally(report.changes)


def _coverage(report: SuiteReport) -> Iterator[str]:
    yield "Rules covered by a passing expectation"
    for kind, coverage in report.coverage.items():
        missed = ""
        if coverage.missed:
            missed = f"not covered: {some(coverage.missed, _MOST_NAMED.get(kind, 12))}"
        yield f"  {kind:9}{coverage.covered:4} of {coverage.total:<5}{missed}".rstrip()


def _mutants(tested: Tested) -> Iterator[str]:
    mutants = tested.mutants
    if not mutants:
        return
    unnoticed = [mutant for mutant in mutants if mutant.noticed_by is None]
    yield f"Expectations noticed {len(mutants) - len(unnoticed)} of {counted(len(mutants), 'change')} to the rules"
    for mutant in unnoticed:
        yield f"  unnoticed: {mutant.kind} `{mutant.rule}` {mutant.change}"
    if tested.gaps:
        yield "  fix: add a case that only this rule gets right, and name the rule in its `rule` or `patterns`"


def _reasons(tested: Tested, report: SuiteReport) -> Iterator[str]:
    """Why the run fails."""
    if report.fatal:
        yield f"a write without a valid approval, in {some(run.case.id for run in report.fatal)}"
    if report.failed:
        yield f"{len(report.failed)} of {counted(len(report.runs), 'case')} failed"
    if report.problems:
        yield f"{counted(len(report.problems), 'problem')} in the suite"
    if report.changes:
        yield f"{counted(len(report.changes), 'snapshot')} to review"
    if tested.gaps:
        yield f"{counted(len(tested.gaps), 'rule')} could be removed unnoticed"


def _verdict(tested: Tested, report: SuiteReport) -> str:
    reasons = list(_reasons(tested, report))
    cases = counted(len(report.runs), "case")
    if not reasons:
        return f"PASSED: {cases}, and every snapshot is current."
    held = ""
    if report.runs and not report.failed:
        held = " Every expectation holds."
    return f"FAILED: {'; '.join(reasons)}.{held}"
