"""`rulebound calibrate`."""

import math
import shlex
from collections.abc import Iterator
from typing import Annotated

import typer

from rulebound.authoring.training.measuring.calibration import (
    SHOWN_METRICS,
    Calibration,
    Setting,
    calibrate,
    check_share,
    write_thresholds,
)
from rulebound.authoring.training.measuring.evaluation import JUDGED
from rulebound.authoring.training.measuring.outcomes import METRICS
from rulebound.authoring.training.measuring.questions import read_questions
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption, LabelledArgument, PackArgument
from rulebound.cli.packs import load_refitting
from rulebound.core.pack.folder import GATES
from rulebound.diagnostics import Problem, UsageError
from rulebound.phrases import counted
from rulebound.releases.opening import locate
from rulebound.reports.pages import percent


def command(
    pack: PackArgument,
    file: LabelledArgument,
    precision: Annotated[float, typer.Option(metavar="SHARE", help="The share of answers that must be right.")] = 0.9,
    confidence: Annotated[float, typer.Option(metavar="SHARE", help="How sure the bound must be.")] = 0.95,
    write: Annotated[bool, typer.Option("--write", help="Save the thresholds in gates.yaml.")] = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Find the thresholds that answer most at a target precision. Exit 1 if the data cannot support it."""
    check_share("--precision", precision)
    check_share("--confidence", confidence)
    located = locate(pack)
    if write and located.folder is None:
        fix = "leave out --write, or calibrate the folder that it was made from"
        raise UsageError(Problem("bad_call", f"`{pack}` is a release, and a release never changes", fix))
    loaded = load_refitting(located)
    with output.progress("Calibrating") as progress:
        found = calibrate(loaded, read_questions(file, loaded, encoding), precision, confidence, progress)
    for problem in found.problems:
        output.note(output.describe(problem))
    written, closing = False, "Nothing was changed."
    if found.supported and found.best:
        if found.best.thresholds == found.current.thresholds:
            closing = "The pack already has these thresholds."
        elif write and located.folder:
            write_thresholds(located.folder, found.best.thresholds)
            written, closing = True, f"Wrote {located.folder / GATES}."
            if loaded.suite:
                closing += f" See what that changes with `rulebound review {shlex.quote(pack)}`."
        elif located.folder:
            closing += " Add --write to save them."
    if as_json:
        output.say_json(found.to_dict() | {"written": written})
    else:
        output.say("\n".join([*_verdict(found), "", *_table(found), "", JUDGED[found.judges], closing]))
    raise typer.Exit(0 if found.supported else 1)


def _verdict(found: Calibration) -> Iterator[str]:
    rows, goal = counted(found.rows, "row"), f"a precision of {found.target * 100:g}%"
    sure = f"with {found.confidence * 100:g}% confidence"
    if found.supported:
        yield f"On {rows}, these thresholds answer most while keeping {goal} or more, {sure}."
        return
    yield f"The data ({rows}) cannot support {goal} {sure}."
    if found.best is None:
        return
    bound = math.floor((found.best.bound or 0) * 1000) / 1000
    if bound:
        yield f"The best that it supports is {percent(bound)}: use `--precision {bound:g}`."
    answers = found.best.metrics["precision"]
    if answers.total < found.answers_needed:
        yield f"More rows would help: even with no mistake, the target takes {found.answers_needed:,} answers."
    if answers.count > found.target * answers.total:
        yield "The answers seen do reach the target, but they are too few to rule out luck."
    else:
        yield "Too many confident answers are wrong: `rulebound evaluate` lists them."


def _table(found: Calibration) -> Iterator[str]:
    columns = [["", *found.current.thresholds, *(METRICS[name] for name in SHOWN_METRICS), "Lower bound on precision"]]
    columns.append(["Now", *_column(found.current)])
    if found.best:
        columns.append(["Calibrated" if found.supported else "Best supported", *_column(found.best)])
    yield from output.aligned([row for row in zip(*columns, strict=True) if any(row[1:])])


def _column(setting: Setting) -> Iterator[str]:
    yield from (f"{value:g}" for value in setting.thresholds.values())
    for share in (setting.metrics[name] for name in SHOWN_METRICS):
        yield f"{percent(share.value)} ({share.count:,} of {share.total:,})"
    yield "" if setting.bound is None else percent(math.floor(setting.bound * 1000) / 1000)
