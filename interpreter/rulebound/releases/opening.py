"""Finds the pack that a name or path stands for."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rulebound.diagnostics import Problem, UsageError, did_you_mean
from rulebound.files import shipped
from rulebound.pack.folder import MANIFEST, read_folder
from rulebound.pack.loader import load_pack
from rulebound.pack.model import Pack

PackReference = str | os.PathLike[str]


@dataclass(frozen=True)
class Located:
    """A pack's files, not yet checked."""

    files: Mapping[str, str]
    root: str
    """What goes before its file names in messages."""
    folder: Path | None
    """Where its files can be edited. None for a release."""

    def load(self, *, allow_stale: bool = False) -> Pack:
        return load_pack(self.files, self.root, allow_stale=allow_stale)


def locate(reference: PackReference) -> Located:
    """A path that holds a pack comes before a shipped pack of the same name."""
    path = Path(reference)
    if path.name == MANIFEST and path.is_file():
        path = path.parent
    if not (path / MANIFEST).exists() and str(reference) in shipped.shipped_packs():
        path = shipped.RULES / path
        path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    if not path.is_dir():
        fix = f"give the path of a pack's folder or release, or {did_you_mean(path.name, shipped.shipped_packs())}"
        raise UsageError(Problem("no_pack", f"there is no pack at `{reference}`", fix))
    files = read_folder(path)
    if MANIFEST not in files and "pipeline.yaml" not in files:
        fix = "name the folder that holds pack.yaml, or make one with `rulebound init DIR`"
        raise UsageError(Problem("no_pack", f"`{reference}` has no {MANIFEST}", fix))
    return Located(files, str(path), path)
