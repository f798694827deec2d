"""`rulebound test`."""

from pathlib import Path
from typing import Annotated

import typer

from rulebound.acceptance.suites import mutation
from rulebound.acceptance.suites.testing import run_suite
from rulebound.cli import output
from rulebound.cli.arguments import Format, FormatOption, JsonOption, PacksArgument
from rulebound.cli.formats.suite_report import Tested, as_annotations, as_junit, as_text
from rulebound.cli.packs import load_refitting
from rulebound.cli.suites import open_recording
from rulebound.diagnostics import RuleboundError
from rulebound.files.atomic import write_atomic
from rulebound.phrases import counted, some
from rulebound.releases.opening import locate
from rulebound.releases.searching import with_packs_below


def command(
    packs: PacksArgument,
    stage: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only the cases that count by this rollout stage.")
    ] = None,
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Also break each rule in turn, and list what no expectation notices.")
    ] = False,
    as_json: JsonOption = False,
    format: FormatOption = Format.text,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write the results as JUnit XML.")
    ] = None,
) -> None:
    """Run each pack's golden cases, compare their snapshots, and show the rules that no case covers."""
    references = with_packs_below(packs)
    is_one = len(packs) == 1 and references == packs
    results, refusal = [], None
    for reference in references:
        try:
            results.append(_test(reference, stage, mutate))
        except RuleboundError as error:
            results.append(Tested(reference, None, errors=error.problems))
            refusal = error
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        write_atomic(junit, as_junit(results))
    if as_json:
        format = Format.json
    if is_one and refusal and format is not Format.github:
        raise refusal
    _print(results, format, is_one)
    if not all(tested.passed for tested in results):
        raise typer.Exit(1)


def _test(reference: str, stage: int | None, mutate: bool) -> Tested:
    located = locate(reference)
    # A release that this engine refuses to use can still be tested, which shows why.
    if located.folder is None:
        pack = located.load()
    else:
        pack = load_refitting(located)
    report = run_suite(pack, open_recording(located, pack), stage=stage)
    if not mutate:
        return Tested(reference, report)
    with output.progress("Breaking rules") as progress:
        return Tested(reference, report, mutation.mutate(pack, report.suite, report.runs, progress))


def _print(results: list[Tested], format: Format, is_one: bool) -> None:
    failed = [tested.reference for tested in results if not tested.passed]
    if format is Format.json and is_one:
        output.say_json(results[0].to_dict())
    elif format is Format.json:
        listed = [{"path": tested.reference, **tested.to_dict()} for tested in results]
        output.say_json({"passed": not failed, "packs": listed})
    else:
        if format is Format.github:
            render = as_annotations
        else:
            render = as_text
        output.say("\n\n".join(map(render, results)))
        if len(results) > 1:
            if failed:
                verdict = f"{len(failed)} failed: {some(failed)}"
            else:
                verdict = "all passed"
            output.say(f"\nOf {counted(len(results), 'pack')}, {verdict}.")
