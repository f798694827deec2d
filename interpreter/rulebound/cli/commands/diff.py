"""`rulebound diff`."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from rulebound.acceptance.suites.suite import Case
from rulebound.authoring.training.fitting import refit
from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, JsonOption, RecordsOption
from rulebound.cli.formats.comparison import Named, as_html, as_markdown, as_text
from rulebound.cli.packs import require_records
from rulebound.cli.workers import ClusterOption, open_workers
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import open_atomic, write_atomic
from rulebound.host.inputs import read_inputs
from rulebound.host.masking import Masker
from rulebound.host.parallel import Workers
from rulebound.host.records import read_records
from rulebound.knowledge.pack.training import stale_parts
from rulebound.releases.diff.comparing import compare
from rulebound.releases.diff.comparison import Comparison, of_one_side
from rulebound.releases.diff.sides import Pair, Pairing, pair_packs
from rulebound.releases.located import Located

_PACK = (
    "A folder, a release file, a release folder, a shipped name, or a git revision such as HEAD~1:rules/my-pack. "
    "A folder may have several packs below it."
)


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
    exit_zero: Annotated[
        bool, typer.Option("--exit-zero", help="Exit 0 when decisions change, so that only an error fails.")
    ] = False,
    cluster: ClusterOption = None,
) -> None:
    """Show what changed in the rules, which decisions that changes, and why. Exit 1 if any does."""
    prints_markdown = markdown == Path("-")
    if prints_markdown and as_json:
        raise UsageError(Problem("bad_call", "only one of --json and `--markdown -` can be printed", "name a file"))
    _refuse_overwriting([markdown, html, flips], [inputs, records, old, new])
    pairing = pair_packs(old, new)
    if pairing.is_of_parents and (inputs or html):
        raise UsageError(Problem("bad_call", "--inputs and --html are for one pack", "name the pack's own folder"))
    with open_workers(workers, cluster) as team, _flip_writer(flips) as on_flip:
        replay = _Replay(inputs, encoding, records, examples, team, on_flip)
        if pairing.is_of_parents:
            changed = [pair for pair in pairing.pairs if not pair.is_unchanged]
            reports = [_Report(_compare(pair, replay), _names(pair, old, new)) for pair in changed]
        else:
            reports = [_Report(_compare(pairing.pairs[0], replay), (old, new))]
    if as_json:
        output.say_json(_as_json(reports, pairing))
    else:
        output.say(_render(as_markdown if prints_markdown else as_text, reports))
    if markdown and not prints_markdown:
        _write(markdown, _render(as_markdown, reports))
    if html:
        _write(html, _render(as_html, reports))
    if any(report.is_finding for report in reports) and not exit_zero:
        raise typer.Exit(1)


@dataclass(frozen=True)
class _Replay:
    """The options that say what is replayed, and how."""

    inputs: str | None
    encoding: str | None
    records: Path | None
    examples: bool
    workers: Workers
    on_flip: Callable[[dict[str, Any]], None] | None


@dataclass(frozen=True)
class _Report:
    comparison: Comparison
    named: Named

    @property
    def is_finding(self) -> bool:
        return bool(self.comparison.changed or self.comparison.unreadable.count or self.comparison.only == "old")


def _compare(pair: Pair, replay: _Replay) -> Comparison:
    notes: list[str] = []
    if pair.old is None or pair.new is None:
        located = pair.new or pair.old
        assert located is not None
        return of_one_side(located.load(allow_stale=True), "new" if pair.new else "old", len(_cases(located, notes)))
    before, after = _load(pair.old, notes), _load(pair.new, notes)
    cases = [*_cases(pair.old, notes), *_cases(pair.new, notes)]
    with output.progress("Replaying, then explaining") as progress:
        comparison = compare(
            before,
            after,
            cases,
            _inputs(replay, after, notes),
            records=replay.records,
            workers=replay.workers,
            progress=progress,
            examples=replay.examples,
            on_flip=replay.on_flip,
            mask=Masker(list(dict.fromkeys(after.masks + before.masks))).data,
        )
    if replay.inputs and not comparison.replayed["inputs"]:
        notes.append(f"{replay.inputs} holds no inputs.")
    return replace(comparison, notes=(*dict.fromkeys(notes), *comparison.notes))


def _inputs(replay: _Replay, pack: Pack, notes: list[str]) -> Iterable[tuple[str, Any]]:
    if not replay.inputs:
        return ()
    require_records(pack, replay.records)
    if replay.records and pack.uses_records:
        notes += read_records(pack, replay.records).warnings()
    if replay.inputs == "-":
        source = "input"
    else:
        source = Path(replay.inputs).name
    rows = read_inputs(replay.inputs, pack, notes.append, replay.encoding)
    return ((f"{source}:{line}", given) for line, given in rows)


def _names(pair: Pair, old: str, new: str) -> Named:
    return pair.old.root if pair.old else old, pair.new.root if pair.new else new


def _as_json(reports: list[_Report], pairing: Pairing) -> dict[str, Any]:
    if not pairing.is_of_parents:
        return reports[0].comparison.to_dict()
    packs = [report.comparison.to_dict() for report in reports]
    return {"changed": sum(pack["changed"] for pack in packs), "packs": packs}


def _render(form: Callable[[Comparison, Named], str], reports: list[_Report]) -> str:
    return "\n\n".join(form(report.comparison, report.named) for report in reports) or "No pack's rules have changed."


def _write(path: Path, text: str) -> None:
    write_atomic(path, (output.harmless(text) + "\n").encode(errors="replace"))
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
    if not suite:
        return ()
    return suite.cases


@contextmanager
def _flip_writer(path: Path | None) -> Iterator[Callable[[dict[str, Any]], None] | None]:
    if path is None:
        yield None
        return
    with open_atomic(path) as stream:

        def write(flip: dict[str, Any]) -> None:
            stream.write(json.dumps(flip, ensure_ascii=False, default=str).encode(errors="replace") + b"\n")

        yield write
