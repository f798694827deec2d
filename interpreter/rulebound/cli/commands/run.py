"""`rulebound run`."""

import sys
from collections.abc import Iterable
from contextlib import closing
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import EncodingOption, PackArgument, RecordsOption
from rulebound.cli.packs import require_records
from rulebound.cli.workers import ClusterOption, open_workers
from rulebound.host.batch import Lines, run_batch
from rulebound.host.inputs import read_inputs
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    inputs: Annotated[
        str, typer.Argument(metavar="INPUTS", help="JSON, JSON Lines, CSV or xlsx; or - for JSON Lines on stdin.")
    ],
    records: RecordsOption = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes to use. Default: all cores, or 1 for a pipe.")
    ] = None,
    encoding: EncodingOption = None,
    cluster: ClusterOption = None,
) -> None:
    """Run a file of inputs: one JSON result per line, in order, with {"error": …} in place of a bad input."""
    loaded = load_for_use(locate(pack))
    require_records(loaded, records)
    # A program at the other end of a pipe may wait for each result before it sends the next input.
    is_pipe = inputs == "-" and not sys.stdin.seekable()
    with open_workers(workers, cluster, default=1 if is_pipe else None) as team:
        batch = run_batch(
            loaded,
            read_inputs(inputs, loaded, output.note, encoding),
            file="standard input" if inputs == "-" else inputs,
            records=records,
            workers=team,
            ascii_only=not output.stdout_is_utf8(),
            note=output.note,
        )
        with closing(batch):
            _print(batch)


def _print(batch: Iterable[Lines]) -> None:
    count = refused = 0
    with output.progress("Running", shown=not sys.stdout.isatty()) as progress:
        for lines in batch:
            sys.stdout.buffer.write(lines.text)
            sys.stdout.buffer.flush()
            count, refused = count + lines.count, refused + lines.refused
            progress(count, None)
    if refused:
        output.note(f'{refused} of {count} inputs could not be run: see the lines that start with {{"error".')
        raise typer.Exit(1)
    if not count:
        output.note("There were no inputs.")
