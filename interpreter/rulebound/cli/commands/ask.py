"""`rulebound ask`."""

import os
import shlex
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.cli.formats.answer import explain
from rulebound.cli.packs import load_refitting
from rulebound.cli.save_case import save_question
from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import Problem, UsageError
from rulebound.files.shipped import shipped_packs
from rulebound.knowledge.model import is_knowledge
from rulebound.releases.opening import locate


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
    if not _is_pack(pack) and _is_pack(question):
        fix = f"write `rulebound ask {shlex.join([question, pack])}`"
        raise UsageError(Problem("bad_call", "the pack comes first, and then the question", fix))
    located = locate(pack)
    loaded = load_refitting(located)
    if not is_knowledge(loaded):
        fix = f"give it a file of inputs: `rulebound run {pack} INPUTS`"
        raise UsageError(Problem("bad_call", f"the pack `{loaded.name}` does not take questions", fix))
    engine = Engine(loaded)
    result = engine.execute({"query": question}).result
    if save_case is not None and expect is not None:
        save_question(located, engine, question, save_case, expect)
    if as_json:
        output.say_json(result)
    else:
        output.say(explain(result, loaded))


def _is_pack(name: str) -> bool:
    return os.path.exists(name) or name in shipped_packs()  # noqa: PTH110 (Path raises on a long question)
