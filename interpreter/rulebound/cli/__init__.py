"""The `rulebound` program: it finds the command under `commands`, and turns any error into a message."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import rulebound
from rulebound.cli import output
from rulebound.cli.parsing import Command, Commands
from rulebound.cli.process import prepare_for_one_question, quiet_ending, restart_if_ascii
from rulebound.diagnostics import Problem, RuleboundError, UsageError, error_body

COMMANDS = (
    *("ask", "run", "check"),
    *("init", "fit", "evaluate", "calibrate"),
    *("test", "review", "grade"),
    *("diff", "release", "activate", "serve"),
)


def build_app(names: Sequence[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        cls=Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_root)
    for name in names:
        app.command(name, cls=Command)(import_module(f"rulebound.cli.commands.{name}").command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        output.say(f"rulebound {rulebound.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Gated agents from rules kept as data. Exit 0 is success, 1 a finding, and 2 a wrong call."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in `SystemExit`, and never in a traceback."""
    if arguments is None:
        restart_if_ascii()
        if sys.argv[1:2] == ["ask"]:
            prepare_for_one_question()
    output.prepare_streams()
    with quiet_ending():
        _run(list(sys.argv[1:] if arguments is None else arguments))


def _run(arguments: list[str]) -> None:
    try:
        # Only the command that is called is imported.
        names = arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS
        build_app(names)(arguments, prog_name="rulebound")
    except RuleboundError as error:
        _fail(error.problems, "--json" in arguments, 2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        problem = Problem("system_error", error.strerror or str(error), file=str(error.filename or ""))
        _fail([problem], "--json" in arguments, 2 if isinstance(error, FileNotFoundError) else 1)
    except MemoryError:
        problem = Problem("out_of_memory", "there is not enough memory", "split the largest file, or allow more memory")
        _fail([problem], "--json" in arguments, 1)
    except Exception as error:
        if os.environ.get("RULEBOUND_DEBUG"):
            raise
        fix = "this is a fault in Rulebound; run again with RULEBOUND_DEBUG=1, and report what it prints"
        _fail([Problem("internal_error", f"{type(error).__name__}: {error}", fix)], "--json" in arguments, 1)


def _fail(problems: Sequence[Problem], as_json: bool, status: int) -> None:
    for problem in problems:
        output.note(output.describe(problem))
    if as_json:
        output.say_json({"error": error_body(problems)})
    raise SystemExit(status)
