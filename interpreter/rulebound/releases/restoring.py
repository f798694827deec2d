"""Puts a folder's rules back to those of a release, as after a rollback."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from rulebound.core.documents.editing import set_value
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.atomic import write_together
from rulebound.files.folders import is_inside
from rulebound.files.locking import exclusive
from rulebound.host.packs import kind_of, read_folder
from rulebound.releases.located import Located

REPLACED = ".replaced"


@dataclass(frozen=True)
class Restored:
    files: list[str]
    """Those that were written or removed."""
    copies: Path
    """Where they are kept as they were."""


def restore_rules(folder: Path, release: Located) -> Restored:
    """The rules and weights become the release's. The suite stays, since its later cases may still be wanted."""
    # Only a release that loads is restored, which also vouches for its file names.
    pack = release.load()
    with exclusive(folder):
        now = {name: text for name, text in read_folder(folder).items() if kind_of(name)}
        wanted = dict(pack.files)
        wanted[MANIFEST] = _manifest(release, Located(now, str(folder), folder))
        names = sorted(name for name in {*now, *wanted} if now.get(name) != wanted.get(name))
        copies = _unused_folder(folder / REPLACED)
        changes: dict[Path, str | None] = {copies / name: now[name] for name in names if name in now}
        changes |= {folder / name: wanted.get(name) for name in names}
        for path in changes:
            if not is_inside(path, folder):
                fix = "replace the link with a copy"
                raise PackError(Problem("outside_pack", "this leads out of the pack's folder", fix, str(path)))
        write_together(changes)
    return Restored(names, copies)


def _manifest(release: Located, current: Located) -> str:
    """The release's pack.yaml, with the folder's own version and place for its suite."""
    text = release.files[MANIFEST]
    try:
        name = current.declared("name")
    except PackError:
        return text
    if name not in (None, release.declared("name")):
        message = f"this folder holds the pack `{name}`, and the release is of `{release.declared('name')}`"
        raise UsageError(Problem("bad_call", message, "name this pack's own releases", current.root))
    for key in ("version", "suite"):
        value = current.declared(key)
        if value is not None and value != release.declared(key):
            text = set_value(text, (key,), value, name=MANIFEST)
    return text


def _unused_folder(parent: Path) -> Path:
    folders = (parent / str(number) for number in count(1))
    return next(folder for folder in folders if not folder.exists())
