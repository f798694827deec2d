"""`rulebound add`."""

from pathlib import Path
from typing import Annotated

import typer

from rulebound.authoring.importing.adding import add
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.authoring.training.labelled_files import FACTS_COLUMN, read_labelled
from rulebound.cli.arguments import ColumnOption, DryRunOption, EncodingOption, FolderArgument, JsonOption
from rulebound.cli.updating import carry_out, editable

_FILE = "CSV or xlsx with `text`, `intent` and optionally `facts`; or Rasa NLU YAML."


def command(
    pack: FolderArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_FILE)],
    dry_run: DryRunOption = False,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add labelled questions to a pack as examples, and refit it."""
    located = editable(pack)
    chosen = chosen_columns(column or (), ("text", "intent", "facts"))
    update = add(located.files, read_labelled(file, FACTS_COLUMN, encoding, chosen=chosen), located.root)
    carry_out(located, update, dry_run=dry_run, as_json=as_json)
