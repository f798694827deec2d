"""The command line as Typer parses it."""

from collections.abc import Callable
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.commands import (
    activate,
    add,
    ask,
    calibrate,
    case,
    check,
    diff,
    evaluate,
    fit,
    grade,
    init,
    mcp,
    release,
    restore,
    review,
    run,
    serve,
    suggest,
    sync,
    test,
)
from rulebound.cli.parsing import Command, Commands
from rulebound.versions import ENGINE_VERSION

# In the order of `--help`.
COMMANDS: dict[str, Callable[..., None]] = {
    "ask": ask.command,
    "run": run.command,
    "check": check.command,
    "init": init.command,
    "sync": sync.command,
    "add": add.command,
    "suggest": suggest.command,
    "fit": fit.command,
    "evaluate": evaluate.command,
    "calibrate": calibrate.command,
    "test": test.command,
    "review": review.command,
    "case": case.command,
    "grade": grade.command,
    "diff": diff.command,
    "release": release.command,
    "activate": activate.command,
    "restore": restore.command,
    "serve": serve.command,
    "mcp": mcp.command,
}


def build_app() -> typer.Typer:
    app = typer.Typer(
        cls=Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_root)
    for name, command in COMMANDS.items():
        app.command(name, cls=Command)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        output.say(f"rulebound {ENGINE_VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Gated agents from rules kept as data. Exit 0 is success, 1 a finding, and 2 a wrong call."""
