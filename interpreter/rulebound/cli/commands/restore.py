"""`rulebound restore`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import Problem, UsageError
from rulebound.phrases import counted, some
from rulebound.releases.opening import locate
from rulebound.releases.restoring import restore_rules


def command(
    pack: Annotated[Path, typer.Argument(metavar="PACK", help="The folder whose rules are put back.")],
    release: Annotated[
        str, typer.Argument(metavar="RELEASE", help="A release folder, for its active release; or a release file.")
    ],
) -> None:
    """Put a pack's rules back to those of the active release, as after a rollback. What is replaced is kept."""
    if not (pack / MANIFEST).is_file():
        fix = "name the folder that holds pack.yaml first, and then the releases"
        raise UsageError(Problem("no_pack", f"`{pack}` has no {MANIFEST}", fix))
    source = locate(release)
    if source.folder is not None:
        raise UsageError(Problem("no_release", f"`{release}` is not a release", "name a release folder or file"))
    restored = restore_rules(pack, source)
    named = f"{source.declared('name')} {source.declared('version')}"
    if not restored.files:
        output.say(f"The rules are already those of {named}.")
        return
    output.say(f"Restored {counted(len(restored.files), 'file')} to {named}: {some(restored.files)}.")
    output.say(f"What they held is kept in {restored.copies}.")
    output.say(f"The suite is unchanged: run `rulebound review {shlex.quote(str(pack))}` to bring its snapshots along.")
