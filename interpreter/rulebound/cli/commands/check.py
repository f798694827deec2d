"""`rulebound check`."""

from contextlib import suppress
from typing import Annotated, Any

import typer

from rulebound.acceptance.suites.references import unknown_ids
from rulebound.authoring.lint.checking import check_pack
from rulebound.cli import output
from rulebound.cli.arguments import Format, FormatOption, JsonOption, PacksArgument
from rulebound.cli.formats.annotations import annotation
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.phrases import counted
from rulebound.releases.opening import locate
from rulebound.releases.searching import with_packs_below


def command(
    packs: PacksArgument,
    as_json: JsonOption = False,
    format: FormatOption = Format.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find every mistake in each pack and its suite, with its place, cause and fix."""
    found = {reference: _problems(reference) for reference in with_packs_below(packs)}
    summary = _summary([problem for problems in found.values() for problem in problems], strict)
    if as_json or format is Format.json:
        if len(packs) > 1 or list(found) != packs:
            summary["packs"] = [{"path": path, **_summary(problems, strict)} for path, problems in found.items()]
        output.say_json(summary)
    else:
        for reference, problems in found.items():
            _print(reference, problems, format)
    if not summary["passed"]:
        raise typer.Exit(1)


def _problems(reference: str) -> list[Problem]:
    problems: list[Problem] = []
    try:
        located = locate(reference)
        problems += check_pack(located.files, located.root)
        suite = located.suite()
        # Why a pack does not load has been said already.
        with suppress(PackError):
            if suite:
                problems += unknown_ids(located.load(allow_stale=True), suite)
    except (InputError, PackError) as error:
        problems += error.problems
    return list(dict.fromkeys(problems))


def _summary(problems: list[Problem], strict: bool) -> dict[str, Any]:
    errors = sum(problem.severity == "error" for problem in problems)
    return {
        "passed": not errors and not (strict and problems),
        "errors": errors,
        "warnings": len(problems) - errors,
        "problems": [problem.to_dict() for problem in problems],
    }


def _print(reference: str, problems: list[Problem], format: Format) -> None:
    for problem in problems:
        output.say(annotation(problem) if format is Format.github else output.describe(problem) + "\n")
    if not problems:
        output.say(f"{reference}: no problems.")
        return
    errors = sum(problem.severity == "error" for problem in problems)
    output.say(f"{reference}: {counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}.")
