"""`rulebound init`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.importing.creating import Created, create_pack
from rulebound.authoring.importing.entries import LEFT_OUT
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.phrases import counted

_FROM = "CSV or xlsx with `text`, `intent` and optionally `answer` and `url`; Rasa NLU YAML; or a shipped pack's name."


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    source: Annotated[Path | None, typer.Option("--from", metavar="FILE", help=_FROM)] = None,
    encoding: EncodingOption = None,
) -> None:
    """Make a working, fitted pack: a small starter, one from labelled examples, or a copy of a shipped pack."""
    with output.progress("Fitting") as progress:
        created = create_pack(folder, source, progress, encoding)
    for warning in created.warnings:
        output.note(output.describe(warning))
    output.say("\n".join(_lines(created, folder)))


def _lines(created: Created, folder: Path) -> Iterator[str]:
    pack, place = created.pack, shlex.quote(str(folder))
    yield f"Made the pack `{pack.name}` in {folder}"
    yield from [f"  {counted(created.cases, 'golden case')}"] if not is_knowledge(pack) else _knowledge(created, folder)
    yield "\nNext:"
    if is_knowledge(pack) and (queries := [each.input["query"] for each in pack.presets if each.group == "baseline"]):
        yield f"  rulebound ask {place} {shlex.quote(' '.join(queries[0].split()))}"
    yield f"  rulebound test {place}"
    yield f"  rulebound serve {place}"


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
    if bare := len(knowledge.intents.keys() - knowledge.graph.edges.keys()):
        yield f"No answer yet for {counted(bare, 'intent')}: such questions are handed off until knowledge/ has one."
    if not knowledge.out_of_scope:
        yield "No example is labelled `oos`. A few dozen help the pack to decline what it does not cover."
