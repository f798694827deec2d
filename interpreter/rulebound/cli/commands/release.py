"""`rulebound release`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import JsonOption, PackArgument
from rulebound.cli.formats.comparison import as_text
from rulebound.phrases import counted
from rulebound.releases.building import build_release
from rulebound.releases.forecast import Forecast
from rulebound.releases.opening import locate


def command(
    pack: PackArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds this pack's releases.")],
    sign: Annotated[Path | None, typer.Option(metavar="KEY", help="Sign with this Ed25519 private key file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Write one immutable release file, if the rules pass `check` and `test` and the version fits the change."""
    forecasts: list[Forecast] = []
    try:
        with output.progress("Comparing with the releases") as progress:
            release = build_release(
                locate(pack), out, signing_key=sign, progress=progress, on_forecast=forecasts.append
            )
    finally:
        # What would change is worth seeing even when the release is refused.
        if forecasts and not as_json:
            _show(forecasts[0], pack, out)
    if as_json:
        changes = forecasts[0].for_users
        output.say_json(release.to_dict() | {"active": forecasts[0].active, "changes": changes and changes.to_dict()})
        return
    output.say(f"Released {release.name} {release.version}: {release.path}")
    output.say(f"  digest  {release.digest}")
    output.say(f"  signed  {f'by the key {release.signer}' if release.signed else 'no'}")
    output.say(f'To put it in use: rulebound activate {shlex.quote(str(out))} {release.version} --why "…"')


def _show(forecast: Forecast, pack: str, out: Path) -> None:
    changes, needed = forecast.for_users, forecast.needed
    if changes is None or needed is None:
        return
    if forecast.active:
        against = "the active release"
    else:
        against = "the last release"
    output.say(as_text(changes, (against, pack), with_version_advice=False) + "\n")
    if forecast.active not in (None, needed.latest) and changes.changed:
        output.say(
            f"Warning: users are on {forecast.active}, and not on the last release, {needed.latest}. Whatever its "
            f"number says, this release changes {counted(changes.changed, 'decision')} for them.\n"
            f"To start again from their rules: rulebound restore {shlex.join([pack, str(out)])}\n"
        )
