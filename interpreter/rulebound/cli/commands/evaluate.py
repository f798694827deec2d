"""`rulebound evaluate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.training.measuring.binomial import Share
from rulebound.authoring.training.measuring.evaluation import JUDGED, Evaluation, evaluate
from rulebound.authoring.training.measuring.evaluation_page import evaluation_page
from rulebound.authoring.training.measuring.outcomes import METRICS, Outcome
from rulebound.authoring.training.measuring.questions import read_questions
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption, LabelledArgument, PackArgument
from rulebound.cli.packs import load_refitting
from rulebound.diagnostics import Problem, UsageError
from rulebound.files.atomic import write_atomic
from rulebound.phrases import counted, shortened
from rulebound.releases.opening import locate
from rulebound.reports.pages import percent

_PAIRS = 10


def command(
    pack: PackArgument,
    file: LabelledArgument,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a self-contained page.")] = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Measure routing and answers on labelled questions. Exit 1 if a row could not be used."""
    if html and html.resolve() == file.resolve():
        raise UsageError(Problem("bad_call", "--html would overwrite the questions", "name a page, as in report.html"))
    loaded = load_refitting(locate(pack))
    with output.progress("Evaluating") as progress:
        evaluation = evaluate(loaded, read_questions(file, loaded, encoding), progress)
    if html:
        write_atomic(html, evaluation_page(evaluation))
    if as_json:
        output.say_json(evaluation.to_dict())
    else:
        output.say("\n".join(_lines(evaluation)))
    for problem in evaluation.problems:
        output.note(output.describe(problem))
    if html:
        output.note(f"Wrote {html}.")
    if any(problem.severity == "error" for problem in evaluation.problems):
        output.note("The rows with errors are left out of every figure.")
        raise typer.Exit(1)


def _lines(evaluation: Evaluation) -> Iterator[str]:
    """The figures come last, where a long list of misses cannot push them off the screen."""
    misses = evaluation.misses
    if misses:
        yield f"Misses ({len(misses):,}), wrong answers first"
        for miss in misses:
            yield from _miss(miss)
        yield ""
    pairs = evaluation.confusions[:_PAIRS]
    if pairs:
        yield "Most confused"
        yield from output.aligned([(str(count), label, "taken for", other) for label, other, count in pairs], right=[0])
        yield ""
    yield "Decisions"
    decisions = [(f"{count:,}", decision, reason) for decision, reason, count in evaluation.decisions]
    yield from output.aligned(decisions, right=[0])
    pack, metrics = evaluation.pack, evaluation.metrics
    yield ""
    yield f"{pack.name} {pack.version} on {counted(len(evaluation.outcomes), 'row')}, with 95% intervals"
    figures = [(METRICS[name], *_figures(share)) for name, share in metrics.items() if share.total]
    yield from output.aligned(figures, right=[1])
    yield JUDGED[evaluation.judges]


def _miss(miss: Outcome) -> Iterator[str]:
    question = miss.question
    if miss.predicted is None:
        found = "no intent"
    else:
        found = f"{miss.predicted} ({miss.confidence:.3f})"
    yield f"  line {question.line}: {shortened(question.text, 100)}"
    if miss.missed_topic:
        yield f"    {question.intent} taken for {found}; {miss.decision}, {miss.reason}"
    if miss.answered_wrongly and question.facts is not None:
        yield f"    led with {miss.first_fact}; right is {' or '.join(sorted(question.facts)) or 'no fact'}"
    tokens = [f"{item['token']} {item['weight']:+.2f} ({item['origin']})" for item in miss.misleading]
    if tokens:
        yield f"    misled by {', '.join(tokens)}"


def _figures(share: Share) -> tuple[str, str, str]:
    interval = f"{percent(share.low)} to {percent(share.high)}"
    return percent(share.value), interval, f"{share.count:,} of {share.total:,}"
