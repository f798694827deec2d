"""`rulebound test`."""

import shlex
from collections.abc import Iterator
from typing import Annotated

import typer

from rulebound.acceptance.suites import mutation
from rulebound.acceptance.suites.mutation import Mutant
from rulebound.acceptance.suites.testing import SuiteReport, run_suite
from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.cli.packs import load_refitting
from rulebound.cli.suites import failure_lines, open_recording, tally
from rulebound.phrases import counted, some
from rulebound.releases.opening import locate

_MOST_NAMED = {"edges": 2}


def command(
    pack: PackArgument,
    stage: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only the cases that count by this rollout stage.")
    ] = None,
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Also break each rule in turn, and list what no expectation notices.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Run the pack's golden cases, compare their snapshots, and show the rules that no case covers."""
    located = locate(pack)
    # A release that this engine refuses to use can still be tested, which shows why.
    loaded = located.load() if located.folder is None else load_refitting(located)
    report = run_suite(loaded, open_recording(located, loaded), stage=stage)
    mutants = None
    if mutate:
        with output.progress("Breaking rules") as progress:
            mutants = mutation.mutate(loaded, report.suite, report.runs, progress)
    reasons = list(_reasons(report, mutants or []))
    if as_json:
        listed = None if mutants is None else [mutant.to_dict() for mutant in mutants]
        output.say_json(report.to_dict() | {"passed": not reasons, "mutants": listed})
    else:
        sections = [
            [_heading(report)],
            *(output.describe(problem).splitlines() for problem in report.problems),
            *(list(failure_lines(run)) for run in report.failed),
            list(_snapshots(report, pack)),
            list(_coverage(report)),
            list(_mutants(mutants)) if mutants else [],
            [_verdict(report, reasons)],
        ]
        output.say("\n\n".join("\n".join(lines) for lines in sections if lines))
    raise typer.Exit(1 if reasons else 0)


def _heading(report: SuiteReport) -> str:
    pack, suite = report.pack, report.suite
    cases = counted(len(suite.cases), "case")
    chosen = cases if report.stage is None else f"{len(report.runs)} of {cases} count by stage {report.stage}"
    return f"{pack.name} {pack.version} against suite {suite.name} {suite.version}: {chosen}"


def _snapshots(report: SuiteReport, reference: str) -> Iterator[str]:
    if report.changes:
        yield f"Snapshots to review, with `rulebound review {shlex.quote(reference)}`"
        yield from tally(report.changes)


def _coverage(report: SuiteReport) -> Iterator[str]:
    yield "Rules covered by a passing expectation"
    for kind, coverage in report.coverage.items():
        missed = f"not covered: {some(coverage.missed, _MOST_NAMED.get(kind, 12))}" if coverage.missed else ""
        yield f"  {kind:9}{coverage.covered:4} of {coverage.total:<5}{missed}".rstrip()


def _mutants(mutants: list[Mutant]) -> Iterator[str]:
    unnoticed = [mutant for mutant in mutants if mutant.noticed_by is None]
    yield f"Expectations noticed {len(mutants) - len(unnoticed)} of {counted(len(mutants), 'change')} to the rules"
    for mutant in unnoticed:
        yield f"  unnoticed: {mutant.kind} `{mutant.rule}` {mutant.change}"
    if any(mutant.is_gap for mutant in unnoticed):
        yield "  fix: add a case that only this rule gets right, and name the rule in its `rule` or `patterns`"


def _reasons(report: SuiteReport, mutants: list[Mutant]) -> Iterator[str]:
    """Why the run fails."""
    if report.fatal:
        yield f"a write without a valid approval, in {some(run.case.id for run in report.fatal)}"
    if report.failed:
        yield f"{len(report.failed)} of {counted(len(report.runs), 'case')} failed"
    if report.problems:
        yield f"{counted(len(report.problems), 'problem')} in the suite"
    if report.changes:
        yield f"{counted(len(report.changes), 'snapshot')} to review"
    if gaps := sum(mutant.is_gap for mutant in mutants):
        yield f"{counted(gaps, 'rule')} could be removed unnoticed"


def _verdict(report: SuiteReport, reasons: list[str]) -> str:
    cases = counted(len(report.runs), "case")
    if not reasons:
        return f"PASSED: {cases}, and every snapshot is current."
    held = " Every expectation holds." if report.runs and not report.failed else ""
    return f"FAILED: {'; '.join(reasons)}.{held}"
