"""`rulebound fit`."""

from collections.abc import Iterator
from typing import Any

from rulebound.authoring.training.fitting import FitReport, fit_folder
from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.diagnostics import Problem, UsageError
from rulebound.knowledge.model import knowledge_of
from rulebound.phrases import counted
from rulebound.releases.opening import locate


def command(pack: PackArgument, as_json: JsonOption = False) -> None:
    """Turn the pack's examples into weights.lock."""
    located = locate(pack)
    if located.folder is None:
        fix = "fit the folder that it was made from, and release that again"
        raise UsageError(Problem("bad_call", f"`{pack}` is a release, and a release never changes", fix))
    with output.progress("Fitting") as progress:
        report = fit_folder(located.files, located.folder, progress)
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
    yield f"Wrote {report.file}." if report.status == "written" else f"{report.file} was already up to date."
