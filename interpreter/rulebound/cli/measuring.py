"""What `evaluate` and `calibrate` share."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli import output

LabelledArgument = Annotated[
    Path,
    typer.Argument(
        metavar="FILE", help="CSV or xlsx with `text`, `intent` and optionally `also_ok`; or Rasa NLU YAML."
    ),
]


def aligned(rows: Sequence[Sequence[str]], *, right: Sequence[int] = ()) -> Iterator[str]:
    """Indented lines in columns, of which those in `right` are set to the right."""
    widths = [max(map(output.width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - output.width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gaps[index] + cell if index in right else cell + gaps[index] for index, cell in enumerate(row)]
        yield ("  " + "  ".join(cells)).rstrip()
