"""`rulebound init`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.importing.creating import LEFT_OUT, Created, create_pack
from rulebound.authoring.importing.decisions.rules import table_in
from rulebound.authoring.importing.decisions.updating import data_of
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.cli import output
from rulebound.cli.arguments import ColumnOption, EncodingOption
from rulebound.core.pack.folder import SOURCE_LOCK
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.phrases import counted, one_line

_FROM = (
    "An FAQ as Markdown, HTML, CSV or xlsx; a Rasa project's folder or NLU file; a decision table as CSV or xlsx; "
    "`policy`, for a starter with a look-up and an approved write; or a shipped pack's name."
)
_KINDS = {"text": "text", "number": "number", "date": "date", "flag": "true or false", "%": "a share: 0.1 is 10%"}


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[Path | None, typer.Option("--from", metavar="FILE", help=_FROM)] = None,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
) -> None:
    """Make a working pack: a small starter, one from your FAQ or decision table, or a copy of a shipped pack."""
    with output.progress("Fitting") as progress:
        created = create_pack(folder, source, progress, encoding, chosen_columns(column or ()))
    for warning in created.warnings:
        output.note(output.describe(warning))
    output.say("\n".join(_lines(created, folder, source)))


def _lines(created: Created, folder: Path, source: Path | None) -> Iterator[str]:
    yield f"Made the pack `{created.pack.name}` in {folder}"
    if is_knowledge(created.pack):
        yield from _knowledge(created, folder)
    else:
        yield from _policy(created)
    yield "\nNext:"
    for call, purpose in _next_steps(created.pack, shlex.quote(str(folder)), source):
        yield f"  # {purpose}\n  rulebound {call}"


def _next_steps(pack: Pack, place: str, source: Path | None) -> Iterator[tuple[str, str]]:
    inputs = [preset.input for preset in pack.presets if preset.group == "baseline"]
    if is_knowledge(pack) and inputs:
        yield f"ask {place} {shlex.quote(one_line(inputs[0]['query']))}", "Try it, then try your own words"
    elif SOURCE_LOCK in pack.files:
        yield f"run {place} inputs.csv", "Decide a file with a column for each input; or JSON Lines"
    yield f"test {place}", "Run its golden cases"
    yield f"serve {place}", "Open the workbench and the API"
    if is_knowledge(pack):
        yield f"add {place} questions.csv", "Teach it how customers really ask: columns `text` and `intent`"
    if SOURCE_LOCK in pack.files:
        yield f"sync {place} {shlex.quote(str(source))}", "After the source has changed"


def _policy(created: Created) -> Iterator[str]:
    pack = created.pack
    rows = counted(sum(len(table.rows) for table in pack.tables), "row")
    yield f"  {rows}, {counted(len(pack.thresholds), 'threshold')}, {counted(created.cases, 'golden case')}"
    if SOURCE_LOCK not in pack.files:
        return
    table = table_in(data_of(pack))
    for title, columns in (("Inputs:  ", table.inputs), ("Outcomes:", table.outcomes)):
        yield f"  {title} " + ", ".join(f"{each.field} ({_KINDS[each.unit or each.kind]})" for each in columns)


def _knowledge(created: Created, folder: Path) -> Iterator[str]:
    pack = created.pack
    knowledge = knowledge_of(pack)
    examples = sum(len(intent.examples) for intent in knowledge.intents.values())
    outside = len(knowledge.out_of_scope)
    intents = counted(len(knowledge.intents), "intent")
    yield f"  {intents} with {counted(examples, 'example')}, and {outside:,} out of scope"
    yield f"  {counted(len(knowledge.graph.nodes), 'answer')}, {counted(created.cases, 'golden case')}"
    if created.left_out:
        yield f"  {counted(created.left_out, 'row')} not fully used: see {folder / LEFT_OUT}"
    bare = len(knowledge.intents.keys() - knowledge.graph.edges.keys())
    if bare:
        yield f"No answer yet for {counted(bare, 'intent')}: such questions are handed off until knowledge/ has one."
    if not knowledge.out_of_scope:
        yield "It has no question that is out of scope. A few dozen, added with the intent `oos`, help it to decline."
