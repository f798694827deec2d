"""`rulebound ask`."""

from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.explaining import explain
from rulebound.cli.packs import JsonOption, PackArgument, load_refitting
from rulebound.diagnostics import Problem, UsageError
from rulebound.engine.loop import Engine
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="The question, in quotes.")],
    as_json: JsonOption = False,
) -> None:
    """Ask one question, and see the answer, its sources and why it was chosen."""
    loaded = load_refitting(locate(pack))
    if loaded.contract:
        fix = f"give it a file of inputs: `rulebound run {pack} INPUTS`"
        raise UsageError(Problem("bad_call", f"the pack `{loaded.name}` does not take questions", fix))
    result = Engine(loaded).execute({"query": question}).result
    if as_json:
        output.say_json(result)
    else:
        output.say(explain(result, loaded))
