"""`rulebound case`."""

import shlex
from typing import Annotated, Any

import typer

from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.saving import change_case, find_case, retire_case
from rulebound.acceptance.suites.suite import Case, load_suite, read_suite_folder
from rulebound.cli import output
from rulebound.cli.arguments import FolderArgument
from rulebound.cli.packs import load_refitting
from rulebound.cli.save_case import stated_expectation
from rulebound.cli.suites import failure_lines, suite_folder
from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import Problem, UsageError, did_you_mean
from rulebound.releases.opening import locate


def command(
    pack: FolderArgument,
    case_id: Annotated[str, typer.Argument(metavar="ID", help="The golden case.")],
    why: Annotated[str, typer.Option(metavar="TEXT", help="What changed in the policy. The suite keeps it.")],
    expect: Annotated[
        str | None,
        typer.Option(metavar="FIELD=VALUE,…", help="Expect this now, as with `ask`. The case's other checks stay."),
    ] = None,
    drop: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="No longer check this. May be repeated.")
    ] = None,
    retire: Annotated[bool, typer.Option("--retire", help="Remove the case and its snapshot.")] = False,
    who: Annotated[str, typer.Option(metavar="NAME", help="Who decided it.")] = "",
) -> None:
    """Change or retire a golden case when the policy has changed, with a reason and a new suite version."""
    if retire == bool(expect or drop):
        fix = "give --expect or --drop to change it, or --retire alone"
        raise UsageError(Problem("bad_call", "a case is either changed or retired", fix))
    located = locate(pack)
    folder = suite_folder(located)
    if retire:
        suite = retire_case(folder, case_id, why=why, who=who)
        output.say(f"Retired the case `{case_id}`. The suite is now version {suite.version}.")
        return
    loaded = load_refitting(located)
    wanted = _kept(find_case(load_suite(read_suite_folder(folder), str(folder)), case_id), drop or [])
    if expect:
        wanted |= stated_expectation(expect, loaded)
    suite = change_case(folder, case_id, wanted, why=why, who=who, pack=loaded)
    output.say(f"Changed the case `{case_id}`. The suite is now version {suite.version}.")
    run = run_case(Engine(loaded), suite, find_case(suite, case_id))
    if run.passed:
        output.say(f"It passes. Run `rulebound review {shlex.quote(pack)}` to bring its snapshot along.")
    else:
        output.say("\n".join(["It fails until the rules are changed:", *failure_lines(run)]))


def _kept(case: Case, dropped: list[str]) -> dict[str, Any]:
    for name in dropped:
        if name not in case.expect:
            message = f"the case `{case.id}` does not check `{name}`"
            raise UsageError(Problem("bad_call", message, did_you_mean(name, case.expect), field="--drop"))
    return {name: value for name, value in case.expect.items() if name not in dropped}
