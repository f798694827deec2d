"""`rulebound grade`."""

import math
import os
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from rulebound.acceptance.grading import rubric
from rulebound.acceptance.grading.agents import AgentSpec, open_agent, parse_agents
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.judging import grade
from rulebound.acceptance.grading.junit import junit
from rulebound.acceptance.grading.page import page
from rulebound.acceptance.grading.saving import ScoreFolder
from rulebound.acceptance.grading.scorecard import is_current, scorecard
from rulebound.acceptance.grading.scores import Rating, Score
from rulebound.acceptance.grading.shadow import read_shadow
from rulebound.acceptance.suites.lock import UNRECORDED, lock_problems
from rulebound.acceptance.suites.suite import SUITE, Suite, load_suite, read_suite_folder
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption
from rulebound.cli.formats.scorecard import as_text
from rulebound.cli.packs import load_refitting
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files import shipped
from rulebound.files.atomic import write_atomic
from rulebound.releases.opening import locate

_AGENT_HELP = (
    "An implementation: a pack or release, a URL, python:FILE:FUNCTION, command:'PROGRAM ARGUMENTS' or "
    "transcripts:FILE. NAME= before it names it. Repeat it to compare several."
)
_LONGEST_TIMEOUT = 86_400


def _file(text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="FILE", dir_okay=False, help=text)
    return option


def command(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="A suite's folder, or a pack or release that has one.")],
    agent: Annotated[list[str] | None, typer.Option("--agent", metavar="AGENT", help=_AGENT_HELP)] = None,
    stage: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only the cases that count by this rollout stage.")
    ] = None,
    repeat: Annotated[int, typer.Option(metavar="K", min=1, help="Run each case K times, to show unstable ones.")] = 1,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="How long a live agent has for a case.")] = 60,
    shadow: Annotated[Path | None, _file("Real inputs with what was decided, reported apart.")] = None,
    records: Annotated[Path | None, _file("The records for shadow cases that have none.")] = None,
    scores: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save scores and ratings here, and show those saved before.")
    ] = None,
    export_ratings: Annotated[Path | None, _file("Write the rubric's sheet, as CSV or xlsx.")] = None,
    import_ratings: Annotated[list[Path] | None, _file("Read a filled-in sheet. May be repeated.")] = None,
    html: Annotated[Path | None, _file("Write the scorecard as one HTML page.")] = None,
    junit_file: Annotated[
        Path | None, typer.Option("--junit", metavar="FILE", dir_okay=False, help="Write the scorecard as JUnit XML.")
    ] = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Hold any implementation to a suite: its outcome, its tool use and its approvals."""
    specs = parse_agents(agent or [])
    _check_options(timeout, shadow, records)
    loaded, reference = _open_suite(suite)
    bench = Bench(loaded, reference, stage, read_shadow(shadow, loaded, reference, records, encoding) if shadow else ())
    bench.check()
    # Everything that can be refused is read first, since a live agent's run may be slow and cost money.
    folder = None
    saved, kept = [], []
    if scores:
        folder = ScoreFolder(scores, loaded.name)
        saved, kept = folder.scores(), folder.ratings()
    imported = [rating for sheet in import_ratings or () for rating in rubric.read_sheet(sheet, encoding)]
    if not specs and not saved:
        fix = "name one with --agent, or a folder that holds scores of this suite with --scores"
        raise UsageError(Problem("bad_call", "there is no implementation to grade", fix))
    if export_ratings:
        rubric.check_export(loaded, export_ratings)
    for path in filter(None, (html, junit_file, export_ratings)):
        path.parent.mkdir(parents=True, exist_ok=True)

    fresh = _grade_all(bench, specs, timeout, repeat, folder, encoding)
    shown = [*fresh, *(score for score in saved if all(score.name != spec.name for spec in specs))]
    current = [score for score in shown if is_current(score, loaded)]
    ratings = rubric.merged([*kept, *imported])
    if imported:
        _note_import(loaded, current, imported)
        if folder:
            folder.save_ratings(ratings)
    passed = all(is_current(score, loaded) and score.passed for score in fresh or saved)
    card = scorecard(loaded, shown, ratings) | {"passed": passed}
    if html:
        write_atomic(html, page(card))
    if junit_file:
        write_atomic(junit_file, junit(card))
    if export_ratings:
        output.note(f"Wrote {rubric.export_sheet(loaded, current, export_ratings)} rows to rate to {export_ratings}.")
    if as_json:
        output.say_json(card)
    else:
        output.say(as_text(card))
    raise typer.Exit(0 if passed else 1)


def _check_options(timeout: float, shadow: Path | None, records: Path | None) -> None:
    if not (math.isfinite(timeout) and 0 < timeout <= _LONGEST_TIMEOUT):
        raise UsageError(Problem("bad_call", f"--timeout must be above 0 and at most {_LONGEST_TIMEOUT} seconds"))
    if records and not shadow:
        message = "--records is for shadow cases; a suite's cases have their own"
        raise UsageError(Problem("bad_call", message, "add --shadow FILE, or leave it out"))


def _open_suite(name: str) -> tuple[Suite, Pack | None]:
    """The suite, and the pack whose tools it speaks of."""
    if Path(name).name == SUITE:
        folder = Path(name).parent
    else:
        folder = Path(name)
    if (folder / SUITE).is_file():
        suite = load_suite(read_suite_folder(folder), str(folder))
        located = None
        if suite.pack:
            located = locate(_reference(folder, suite.pack))
    else:
        try:
            located = locate(name)
        except UsageError as error:
            raise UsageError(Problem("no_suite", f"there is no suite at `{name}`", error.problems[0].fix)) from None
        found = located.suite()
        if found is None:
            raise UsageError(Problem("no_suite", f"the pack `{name}` names no suite", "give the folder of a suite"))
        suite = found
    problems = [problem for problem in lock_problems(suite) if problem.code != UNRECORDED]
    if problems:
        raise PackError(*problems)
    return suite, located.load(allow_stale=True) if located else None


def _reference(folder: Path, pack: str) -> str:
    """A suite that was copied away from a shipped pack still finds it."""
    for path in (Path(os.path.normpath(folder / pack)), folder / pack):
        if path.exists():
            return str(path)
    if Path(pack).name in shipped.shipped_packs():
        return Path(pack).name
    fix = f"correct `pack`, which is relative to {SUITE}"
    raise PackError(Problem("no_pack", f"there is no pack at `{pack}`", fix, str(folder / SUITE)))


def _grade_all(
    bench: Bench, specs: list[AgentSpec], timeout: float, repeat: int, folder: ScoreFolder | None, encoding: str | None
) -> list[Score]:
    scores = []
    with ExitStack() as stack:
        opened = [
            stack.enter_context(closing(open_agent(spec, bench, timeout, _load_pack, encoding))) for spec in specs
        ]
        for spec, implementation in zip(specs, opened, strict=True):
            with output.progress("Grading") as progress:
                scores.append(grade(bench, spec.name, implementation, repeat=repeat, progress=progress))
            if folder:
                folder.save_score(scores[-1])
    return scores


def _load_pack(reference: str) -> Pack:
    return load_refitting(locate(reference))


def _note_import(suite: Suite, scores: list[Score], imported: list[Rating]) -> None:
    known = {item.id for score in scores for item in rubric.items_of(suite, score)}
    stale = sum(rating.item not in known for rating in imported)
    rest = ""
    if stale:
        rest = f" {stale} of them are of other results or another suite version, and are not counted."
    output.note(f"Read {len(imported)} ratings.{rest}")
