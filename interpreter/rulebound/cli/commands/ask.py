"""`rulebound ask`."""

from typing import Annotated

import typer

from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.cli.asking import ask
from rulebound.diagnostics import Problem, UsageError


def command(
    pack: PackArgument,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="The question, in quotes.")],
    save_case: Annotated[
        str | None, typer.Option(metavar="ID", help="Keep the question as a golden case. Needs --expect.")
    ] = None,
    expect: Annotated[
        str | None,
        typer.Option(metavar="DECISION[:INTENT]", help="What is correct: answer, clarify or handoff, and the intent."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Ask one question, and see the answer, its sources and why it was chosen."""
    if (save_case is None) != (expect is None):
        message = "--save-case and --expect go together: what is correct is stated, never taken from today's output"
        raise UsageError(Problem("bad_call", message, "give both, as in `--save-case my-case --expect handoff`"))
    ask(pack, question, save_case, expect, as_json=as_json)
