"""The arguments and options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rulebound.files.decoding import check_encoding


def _known_encoding(name: str | None) -> str | None:
    check_encoding(name)
    return name


class Format(StrEnum):
    text = "text"
    json = "json"
    github = "github"


FormatOption = Annotated[Format, typer.Option(help="`github` prints annotations for GitHub Actions.")]
PacksArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="PACK", help="One or more: shipped names, folders, releases, or a folder with packs below it."
    ),
]
PackArgument = Annotated[
    str, typer.Argument(metavar="PACK", help="A shipped pack's name, a folder, a release file or a release folder.")
]
LabelledArgument = Annotated[
    Path,
    typer.Argument(
        metavar="FILE", help="CSV or xlsx with `text`, `intent` and optionally `also_ok`; or Rasa NLU YAML."
    ),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", callback=_known_encoding, help="The data file's encoding, such as gbk. Default: detected."
    ),
]
FolderArgument = Annotated[str, typer.Argument(metavar="PACK", help="A pack's folder.")]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=HEADING", help="Say which column is which, as in `text=Subject`. May be repeated."),
]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Show the plan, and write nothing.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
RecordsOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The records that the pack's tools work on.")]
