"""The command line as Typer parses it."""

from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import rulebound
from rulebound.cli import COMMANDS, output
from rulebound.cli.parsing import Command, Commands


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
