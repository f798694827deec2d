"""Command-line parsing that explains the slips of people who seldom use a terminal."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

from rulebound.diagnostics import Problem, UsageError


class Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Each summary is wrapped, where the library would cut it short."""
        with formatter.section("Commands"):
            summaries = {name: (command.help or "").split("\n\n")[0] for name, command in self.commands.items()}
            formatter.write_dl(list(summaries.items()))


class Command(TyperCommand):
    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, args)
        if extra:
            message = f"`{ctx.command_path}` has no place for `{' '.join(extra)}`"
            fix = 'put straight quotes around a question, path or reason that holds spaces, "like this"'
            raise UsageError(Problem("bad_call", message, f"{fix}; see `{ctx.command_path} --help`"))
        return []
