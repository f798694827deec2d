"""`rulebound sync`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.importing.plan import Side
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.authoring.importing.syncing import sync
from rulebound.cli.arguments import ColumnOption, DryRunOption, EncodingOption, FolderArgument, JsonOption
from rulebound.cli.updating import carry_out, editable


class Preferred(StrEnum):
    source = "source"
    pack = "pack"


_SIDES: dict[Preferred | None, Side] = {Preferred.source: "source", Preferred.pack: "pack"}


def command(
    pack: FolderArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The FAQ or decision table, as it is now.")],
    dry_run: DryRunOption = False,
    prefer: Annotated[Preferred | None, typer.Option(help="Whose version stands where both were edited.")] = None,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Bring a pack up to date with its changed FAQ or decision table, and keep the owner's tuning."""
    located = editable(pack)
    columns = chosen_columns(column or ())
    update = sync(located.files, file, columns=columns, encoding=encoding, prefer=_SIDES.get(prefer), root=located.root)
    carry_out(located, update, dry_run=dry_run, as_json=as_json)
