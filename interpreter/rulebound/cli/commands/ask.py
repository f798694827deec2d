"""`rulebound ask`."""

import os
import shlex
from itertools import islice
from typing import Annotated, Any

import typer

from rulebound.acceptance.suites.describing import describe_result
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption, PackArgument, RecordsOption
from rulebound.cli.formats.answer import explain
from rulebound.cli.packs import load_refitting, records_or_samples, warn_of_records
from rulebound.cli.save_case import save_input
from rulebound.core.documents.document import parse_yaml
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.shipped import shipped_packs
from rulebound.host.agent import Runner
from rulebound.host.inputs import read_inputs
from rulebound.knowledge.model import is_knowledge
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    question: Annotated[
        str, typer.Argument(metavar="QUESTION", help="The question, in quotes; or one input, as JSON or a file.")
    ],
    save_case: Annotated[
        str | None, typer.Option(metavar="ID", help="Keep the input as a golden case. Needs --expect.")
    ] = None,
    expect: Annotated[
        str | None,
        typer.Option(metavar="RESULT", help='What is correct: "FIELD=VALUE, …"; or for a question, DECISION[:INTENT].'),
    ] = None,
    records: RecordsOption = None,
    encoding: EncodingOption = None,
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
    given = _input(question, loaded, pack, encoding)
    known = records_or_samples(loaded, records, encoding)
    runner = Runner(loaded, records=known)
    warn_of_records(runner)
    result = runner.execute(given).result
    if save_case is not None and expect is not None:
        save_input(located, runner.engine, given, known, save_case, expect)
    if as_json:
        output.say_json(result)
    elif is_knowledge(loaded):
        output.say(explain(result, loaded))
    else:
        output.say("\n".join(describe_result(loaded.contract, result)))


def _input(question: str, pack: Pack, reference: str, encoding: str | None) -> Any:
    if is_knowledge(pack):
        return {"query": question}
    if question.lstrip().startswith("{"):
        return parse_yaml(question, "the input").data
    if not os.path.isfile(question):  # noqa: PTH113 (Path raises on a long question)
        fix = f"give it one input, as JSON or a file; or a file of many: `rulebound run {reference} INPUTS`"
        raise UsageError(Problem("bad_call", f"the pack `{pack.name}` does not take questions", fix))
    inputs = [given for _, given in islice(read_inputs(question, pack, output.note, encoding), 2)]
    if len(inputs) != 1:
        fix = f"give a file with one; `rulebound run {shlex.join([reference, question])}` takes any number"
        raise UsageError(Problem("bad_call", "this file does not hold exactly one input", fix, question))
    if isinstance(inputs[0], InputError):
        raise inputs[0]
    return inputs[0]


def _is_pack(name: str) -> bool:
    return os.path.exists(name) or name in shipped_packs()  # noqa: PTH110 (Path raises on a long question)
