"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

PackArgument = Annotated[
    str, typer.Argument(metavar="PACK", help="A shipped pack's name, a folder, a release file or a release folder.")
]
LabelledArgument = Annotated[
    Path,
    typer.Argument(
        metavar="FILE", help="CSV or xlsx with `text`, `intent` and optionally `also_ok`; or Rasa NLU YAML."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
RecordsOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The records that the pack's tools work on.")]
