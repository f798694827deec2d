"""`rulebound fit`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import typer

from rulebound.authoring.training.fitting import FitReport, fit_folder
from rulebound.authoring.training.teaching import teach_pack
from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.diagnostics import Problem, UsageError
from rulebound.knowledge.model import knowledge_of
from rulebound.phrases import counted
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    teach: Annotated[
        bool, typer.Option("--teach", help="Add related words from an embedding model. Needs the `teach` extra.")
    ] = False,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FOLDER",
            help="The model to teach with. By default one that suits the pack's language.",
        ),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Fit from nothing: keep no old weight and no related word.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Turn the pack's examples and answers into weights.lock."""
    if model is not None and not teach:
        raise UsageError(Problem("bad_call", "`--model` names the model to teach with", "add `--teach`"))
    located = locate(pack)
    if located.folder is None:
        fix = "fit the folder that it was made from, and release that again"
        raise UsageError(Problem("bad_call", f"`{pack}` is a release, and a release never changes", fix))
    with output.progress("Teaching and fitting" if teach else "Fitting") as progress:
        teacher = None
        if teach:
            teacher = partial(teach_pack, model=model, progress=progress)
        report = fit_folder(located.files, located.folder, progress, fresh=fresh, teacher=teacher)
    if as_json:
        output.say_json(report.to_dict())
    else:
        output.say("\n".join(_lines(report, report.to_dict())))


def _lines(report: FitReport, figures: dict[str, Any]) -> Iterator[str]:
    if knowledge_of(report.pack).weights is None:
        yield f"No intent of `{report.pack.name}` has examples, so it needs no fit."
        if report.status == "removed":
            yield f"Removed {report.file}."
        return
    counts = {name: intent["examples"] for name, intent in figures["intents"].items()}
    yield (
        f"Fitted {counted(figures['weights'], 'weight')} from {counted(figures['examples'], 'example')}: "
        f"{figures['examples'] - figures['outOfScope']:,} of {counted(len(counts), 'intent')}, "
        f"and {figures['outOfScope']:,} out of scope."
    )
    if len(set(counts.values())) > 1:
        fewest = sorted(counts, key=counts.__getitem__)[: min(3, len(counts) - 1)]
        yield "Fewest examples: " + ", ".join(f"{name} ({counts[name]})" for name in fewest) + "."
    if figures["related"]:
        yield f"{counted(figures['related'], 'weight')} of those are related words, from {figures['taughtBy']}."
    yield from report.notes
    yield f"Wrote {report.file}." if report.status == "written" else f"{report.file} was already up to date."
