"""`rulebound diff`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from rulebound.acceptance.suites.suite import Case
from rulebound.authoring.training.fitting import refit
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption, RecordsOption
from rulebound.cli.formats.comparison import as_html, as_markdown, as_text
from rulebound.cli.packs import require_records
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import open_atomic, write_atomic
from rulebound.host.inputs import read_inputs
from rulebound.host.masking import Masker
from rulebound.host.parallel import available_cores
from rulebound.knowledge.pack.training import stale_parts
from rulebound.releases.diff.comparing import compare
from rulebound.releases.diff.comparison import Comparison
from rulebound.releases.located import Located
from rulebound.releases.revisions import locate_any

_PACK = "A folder, a release file, a release folder, a shipped name, or a git revision such as HEAD~1:rules/my-pack."


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_PACK)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The same.")],
    inputs: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also replay these: JSON, JSON Lines, CSV, xlsx, or - for stdin.")
    ] = None,
    records: RecordsOption = None,
    examples: Annotated[
        bool, typer.Option("--examples", help="Also replay the packs' own examples, as `release` does.")
    ] = False,
    as_json: JsonOption = False,
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write Markdown for a pull request; - prints it.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a page that needs no server.")] = None,
    flips: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every changed decision, with its cause, as JSON Lines.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes to use. Default: all cores.")
    ] = None,
    encoding: EncodingOption = None,
) -> None:
    """Show what changed in the rules, which decisions that changes, and why. Exit 1 if any does."""
    prints_markdown = markdown == Path("-")
    if prints_markdown and as_json:
        raise UsageError(Problem("bad_call", "only one of --json and `--markdown -` can be printed", "name a file"))
    _refuse_overwriting([markdown, html, flips], [inputs, records, old, new])
    notes: list[str] = []
    sides = locate_any(old), locate_any(new)
    before, after = (_load(side, notes) for side in sides)
    if inputs:
        require_records(after, records)
    cases = [case for side in sides for case in _cases(side, notes)]
    source = "input" if inputs == "-" else Path(inputs or "").name
    rows = read_inputs(inputs, after, notes.append, encoding) if inputs else ()
    with _flip_writer(flips) as on_flip, output.progress("Replaying, then explaining") as progress:
        comparison = compare(
            before,
            after,
            cases,
            ((f"{source}:{line}", given) for line, given in rows),
            records=records,
            workers=workers or available_cores(),
            progress=progress,
            examples=examples,
            on_flip=on_flip,
            mask=Masker(list(dict.fromkeys(after.masks + before.masks))).data,
        )
    if inputs and not comparison.replayed["inputs"]:
        notes.append(f"{inputs} holds no inputs.")
    comparison = replace(comparison, notes=(*dict.fromkeys(notes), *comparison.notes))
    _report(comparison, (old, new), as_json, markdown, html)
    if comparison.changed or comparison.unreadable.count:
        raise typer.Exit(1)


def _report(
    comparison: Comparison, named: tuple[str, str], as_json: bool, markdown: Path | None, html: Path | None
) -> None:
    prints_markdown = markdown == Path("-")
    if as_json:
        output.say_json(comparison.to_dict())
    else:
        output.say((as_markdown if prints_markdown else as_text)(comparison, named))
    for path, render in ((None if prints_markdown else markdown, as_markdown), (html, as_html)):
        if path:
            write_atomic(path, (output.harmless(render(comparison, named)) + "\n").encode(errors="replace"))
            output.note(f"Wrote {path}")


def _refuse_overwriting(written: list[Path | None], read: list[str | Path | None]) -> None:
    taken = {Path(path).resolve() for path in read if path and path != "-"}
    for path in filter(None, written):
        if path.resolve() in taken:
            raise UsageError(
                Problem("bad_call", f"writing `{path}` would replace a file in use", "choose another name")
            )
        taken.add(path.resolve())


def _load(located: Located, notes: list[str]) -> Pack:
    pack = located.load(allow_stale=True)
    if not stale_parts(pack):
        return pack
    notes.append(f"The weights of {located.root} are stale, and were refitted in memory; `rulebound fit` saves them.")
    with output.progress("Fitting") as progress:
        return refit(pack, progress)


def _cases(located: Located, notes: list[str]) -> tuple[Case, ...]:
    """A copy of a pack's folder has often been made without its suite, and the other side's cases will do."""
    try:
        suite = located.suite()
    except PackError as error:
        if error.problems[0].code != "no_suite":
            raise
        suite = None
    if suite is None:
        notes.append(f"No golden cases were found for {located.root}.")
    return suite.cases if suite else ()


@contextmanager
def _flip_writer(path: Path | None) -> Iterator[Callable[[dict[str, Any]], None] | None]:
    if path is None:
        yield None
        return
    with open_atomic(path) as stream:

        def write(flip: dict[str, Any]) -> None:
            stream.write(json.dumps(flip, ensure_ascii=False, default=str).encode(errors="replace") + b"\n")

        yield write
