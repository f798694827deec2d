"""`rulebound check`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.lint.checking import check_pack
from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.phrases import counted
from rulebound.releases.opening import locate

_IN_MESSAGES = "%\r\n"
_IN_PROPERTIES = _IN_MESSAGES + ":,"


class Format(StrEnum):
    text = "text"
    json = "json"
    github = "github"


def command(
    pack: PackArgument,
    as_json: JsonOption = False,
    format: Annotated[Format, typer.Option(help="`github` prints annotations for GitHub Actions.")] = Format.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find every mistake in a pack and its suite, each with its place, cause and fix."""
    problems = _problems(pack)
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = len(problems) - errors
    passed = not (problems if strict else errors)
    if as_json or format is Format.json:
        listed = [problem.to_dict() for problem in problems]
        output.say_json({"passed": passed, "errors": errors, "warnings": warnings, "problems": listed})
    else:
        for problem in problems:
            output.say(_annotation(problem) if format is Format.github else output.describe(problem) + "\n")
        counts = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}"
        output.say(f"{pack}: {counts if problems else 'no problems'}.")
    raise typer.Exit(0 if passed else 1)


def _problems(pack: str) -> list[Problem]:
    problems: list[Problem] = []
    try:
        located = locate(pack)
        problems += check_pack(located.files, located.root)
        located.suite()
    except (InputError, PackError) as error:
        problems += error.problems
    return list(dict.fromkeys(problems))


def _annotation(problem: Problem) -> str:
    file = Path(problem.file)
    file = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    where = {
        "file": problem.file and file.as_posix(),
        "line": problem.line,
        "col": problem.column,
        "title": problem.code,
    }
    properties = ",".join(f"{key}={_escaped(str(value), _IN_PROPERTIES)}" for key, value in where.items() if value)
    message = f"{problem.message}\nfix: {problem.fix}" if problem.fix else problem.message
    return f"::{problem.severity} {properties}::{_escaped(message, _IN_MESSAGES)}"


def _escaped(text: str, special: str) -> str:
    return "".join(f"%{ord(character):02X}" if character in special else character for character in text)
