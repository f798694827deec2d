"""`rulebound suggest`."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.importing.sources import chosen_columns, is_table, read_faq
from rulebound.authoring.training.suggesting.reading import read_texts
from rulebound.authoring.training.suggesting.sheet import proposal, write_sheet
from rulebound.authoring.training.suggesting.suggestions import Suggestions, by_features, by_model, suggest
from rulebound.cli import output
from rulebound.cli.arguments import ColumnOption, EncodingOption, JsonOption, PackArgument
from rulebound.cli.packs import load_refitting
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.knowledge.model import require_questions
from rulebound.phrases import counted, shortened
from rulebound.releases.opening import locate

_QUESTIONS = "The log's export, or questions as CSV, xlsx, JSON, JSON Lines, Rasa NLU data, or one a line in .txt."
_MODEL = "The model to compare with. By default one that suits the pack's language."
_GROUPS_SHOWN = 15
_QUESTIONS_SHOWN = 3
_PROBLEMS_SHOWN = 20
_FATES = {
    "unanswered": "handed off or left unclear",
    "answered": "answered",
    "blocked": "blocked, and never proposed",
    "urgent": "always for a person",
    "small_talk": "greetings and thanks",
    "several": "several questions in one",
    "out_of_scope": "known to be out of scope, or without a word",
}


def command(
    pack: PackArgument,
    questions: Annotated[Path, typer.Argument(metavar="QUESTIONS", help=_QUESTIONS)],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every proposal as a CSV or xlsx sheet that `add` takes.")
    ] = None,
    teach: Annotated[
        bool, typer.Option("--teach", help="Compare by meaning, with an embedding model. Needs the `teach` extra.")
    ] = False,
    model: Annotated[str | None, typer.Option(metavar="NAME_OR_FOLDER", help=_MODEL)] = None,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Group the questions that go unanswered, and propose examples or new entries. Exit 1 if a row was unreadable."""
    if model is not None and not teach:
        raise UsageError(Problem("bad_call", "`--model` names the model to teach with", "add `--teach`"))
    if out:
        _check_out(out, questions)
    loaded = load_refitting(locate(pack))
    require_questions(loaded)
    asked, problems = _read(questions, chosen_columns(column or (), ("text",)), encoding)
    with output.progress("Grouping") as progress:
        comparer = by_features(loaded)
        if teach:
            comparer = by_model(loaded, model)
        found = suggest(loaded, asked, comparer, progress)
    if out:
        write_sheet(out, loaded, found.groups)
    if as_json:
        output.say_json({"questions": found.fates, "groups": [group.to_dict() for group in found.groups]})
    else:
        output.say("\n".join(_lines(loaded, found)))
    if out:
        accept = shlex.join(["rulebound", "add", pack, str(out)])
        output.note(f"Wrote {out}. Nothing is learnt yet: correct its `intent` column, then run `{accept}`.")
    for problem in problems[:_PROBLEMS_SHOWN]:
        output.note(output.describe(problem))
    if problems:
        output.note(f"Left out {counted(len(problems), 'row')} that could not be read.")
        raise typer.Exit(1)


def _check_out(out: Path, questions: Path) -> None:
    if out.resolve() == questions.resolve():
        raise UsageError(Problem("bad_call", "--out would overwrite the questions", "name a new file"))
    if out.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise UsageError(Problem("bad_call", "--out writes a sheet", "end its name in .csv, .tsv or .xlsx"))


def _read(path: Path, chosen: dict[str, str], encoding: str | None) -> tuple[Counter[str], list[Problem]]:
    asked: Counter[str] = Counter()
    problems = []
    if is_table(path):
        for entry in read_texts(path, chosen, encoding):
            if isinstance(entry, Problem):
                problems.append(entry)
            else:
                asked[entry] += 1
    else:
        file = read_faq(path, {}, encoding).file
        asked.update(row.text for row in file.rows if row.text)
        problems = [problem for problem in file.problems if problem.severity == "error"]
    if not asked:
        empty = Problem("no_rows", "the file holds no question", "give the log's export, or a `text` column", str(path))
        raise InputError(*problems[:_PROBLEMS_SHOWN] or [empty])
    return asked, problems


def _lines(pack: Pack, found: Suggestions) -> Iterator[str]:
    for number, group in enumerate(found.groups[:_GROUPS_SHOWN], 1):
        yield f"{number}. {counted(group.count, 'question')}: {proposal(pack, group)}"
        for member in group.members[:_QUESTIONS_SHOWN]:
            yield f"     {shortened(member.question.text, 100)}"
    if len(found.groups) > _GROUPS_SHOWN:
        yield f"… and {counted(len(found.groups) - _GROUPS_SHOWN, 'smaller group')}."
    if found.groups:
        yield ""
    yield f"Of {counted(found.fates.total(), 'question')}"
    yield from output.aligned([(f"{count:,}", _FATES[fate]) for fate, count in found.fates.most_common()], right=[0])
    proposed = sum(len(group.members) for group in found.groups if group.intent)
    gaps = sum(not group.intent for group in found.groups)
    yield f"Proposed {counted(proposed, 'example')}, and found {counted(gaps, 'group')} that nothing answers."
