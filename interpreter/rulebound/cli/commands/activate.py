"""`rulebound activate`."""

import getpass
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli import output
from rulebound.cli.arguments import JsonOption
from rulebound.cli.formats.comparison import Named, as_text
from rulebound.diagnostics import Problem, RuleboundError, UsageError
from rulebound.phrases import one_line
from rulebound.releases import folder
from rulebound.releases.diff.comparison import Comparison
from rulebound.releases.folder import SUFFIX, Activation
from rulebound.releases.forecast import compare_rules, rules_of
from rulebound.releases.opening import locate

_MOST_SHOWN = 20


def command(
    out: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of releases.")],
    version: Annotated[
        str | None, typer.Argument(metavar="[VERSION]", help="Leave it out to see the releases and the history.")
    ] = None,
    rollback: Annotated[
        bool, typer.Option("--rollback", help="Go back to the release that was active before.")
    ] = False,
    why: Annotated[str, typer.Option(metavar="TEXT", help="The reason, kept in the history.")] = "",
    who: Annotated[str | None, typer.Option(metavar="NAME", help="Who is switching. Default: your login.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what the switch would change.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Switch a release folder's active version or roll back, and show what that changes; or show the history."""
    if out.suffix == SUFFIX and version is None and out.is_file():
        out, version = out.parent, out.name
    if version == "rollback":
        raise UsageError(Problem("bad_call", "`rollback` is an option, not a version", "write `--rollback`"))
    if version and not out.exists() and Path(version).is_dir():
        fix = f"write `rulebound activate {shlex.join([version, str(out)])}`"
        raise UsageError(Problem("bad_call", "the folder comes first, and then the version", fix))
    if rollback and version:
        raise UsageError(Problem("bad_call", "--rollback takes no version", "give either one"))
    if not rollback and version is None:
        if why or who or dry_run:
            raise UsageError(Problem("bad_call", "there is nothing to switch to", "add a version, or --rollback"))
        _show(out, as_json)
        return
    if dry_run:
        _rehearse(out, version, as_json)
    else:
        _switch(out, version, _login() if who is None else who, why, as_json)


def _switch(out: Path, version: str | None, who: str, why: str, as_json: bool) -> None:
    """With no version, rolls back. The switch comes before the comparison, which must never hold up a rollback."""
    before = folder.active(out)
    if version is None:
        now = folder.roll_back(out, who=who, why=why)
    else:
        now = folder.activate(out, version, who=who, why=why)
    if as_json:
        changes = _changes(before, now.path)
        output.say_json(now.to_dict() | {"changes": changes and changes.to_dict()})
    elif before is None:
        output.say(f"{now.name} {now.version} is now active.")
    elif now == before:
        output.say(f"{now.name} {now.version} was already active.")
    else:
        output.say(f"{now.name} {now.version} is now active, in place of {before.version}.")
        if version is not None:
            output.say(f"To undo: rulebound activate {shlex.quote(str(out))} --rollback")
        output.say("\n" + _described(_changes(before, now.path), ("was active", "now active")))


def _rehearse(out: Path, version: str | None, as_json: bool) -> None:
    target = folder.switch_target(out, version)
    before = folder.active(out)
    changes = _changes(before, target.path)
    if as_json:
        output.say_json(target.to_dict() | {"changes": changes and changes.to_dict()})
        return
    output.say(f"Nothing was switched. {target.name} {target.version} can be activated.")
    if before:
        output.say("\n" + _described(changes, ("the active release", "this one")))


def _changes(before: Activation | None, release: Path) -> Comparison | None:
    if before is None:
        return None
    with suppress(RuleboundError), output.progress("Comparing the releases") as progress:
        # Trust is not asked of the release that is being left: its key may be why.
        old = folder.open_release(release.parent, before.name, before.version, []).located
        return compare_rules(rules_of(old), rules_of(locate(release)), progress=progress)
    return None


def _described(changes: Comparison | None, named: Named) -> str:
    if changes is None:
        return "What this changes cannot be shown, since the earlier release does not open."
    return as_text(changes, named, with_version_advice=False)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise UsageError(Problem("bad_call", "this account has no name to record", "add --who NAME")) from None


def _show(out: Path, as_json: bool) -> None:
    folder.require_releases(out)
    releases, history = folder.list_releases(out), folder.history(out)
    named = (folder.release_path(out, *each) for each in folder.release_files(out))
    broken = sorted({*named, *(entry.path for entry in history[-1:])} - {release.path for release in releases})
    if as_json:
        switches = [entry.to_dict() for entry in history]
        listed = {"releases": [release.to_dict() for release in releases], "unusable": list(map(str, broken))}
        output.say_json({"active": switches[-1] if switches else None, **listed, "history": switches})
        return
    marks = {entry.path: "  ← a rollback goes here" for entry in filter(None, [folder.rollback_target(history)])}
    marks |= {entry.path: "  ← active" for entry in history[-1:]}
    output.say("Releases")
    for release in releases:
        if release.signed:
            signed = f"signed by {release.signer}"
        else:
            signed = "not signed"
        digest = output.short_digest(release.digest)
        output.say(f"  {release.name} {release.version}  {digest}  {signed}{marks.get(release.path, '')}")
    for path in broken:
        output.say(f"  {path.name}  missing, damaged or too new{marks.get(path, '')}")
    output.say("\nHistory, newest first" if history else "\nNone is active yet.")
    for entry in reversed(history[-_MOST_SHOWN:]):
        if entry.action == "activate":
            did = "activated"
        else:
            did = "rolled back to"
        output.say("  " + one_line(f"{entry.when} {entry.who} {did} {entry.version}: {entry.why}").rstrip(":"))
    if len(history) > _MOST_SHOWN:
        output.say(f"  and {len(history) - _MOST_SHOWN:,} earlier: see --json")
