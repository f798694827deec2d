"""`rulebound release`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.releases.building import build_release
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds this pack's releases.")],
    sign: Annotated[Path | None, typer.Option(metavar="KEY", help="Sign with this Ed25519 private key file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Write one immutable release file, if the rules pass `check` and `test` and the version fits the change."""
    with output.progress("Comparing with the last release") as progress:
        release = build_release(locate(pack), out, signing_key=sign, progress=progress)
    if as_json:
        output.say_json(release.to_dict())
        return
    output.say(f"Released {release.name} {release.version}: {release.path}")
    output.say(f"  digest  {release.digest}")
    output.say(f"  signed  {f'by the key {release.signer}' if release.signed else 'no'}")
    output.say(f'To put it in use: rulebound activate {shlex.quote(str(out))} {release.version} --why "…"')
