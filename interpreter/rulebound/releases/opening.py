"""Finds the pack that a name or path stands for."""

import os
from pathlib import Path

from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import Problem, UsageError, did_you_mean
from rulebound.files import shipped
from rulebound.host.packs import read_folder
from rulebound.releases.archive import read_bytes, read_release
from rulebound.releases.folder import ACTIVE, SUFFIX, open_active
from rulebound.releases.located import Located
from rulebound.releases.trust import TrustedKeys, configured_keys, refuse_unsigned

PackReference = str | os.PathLike[str]


def locate(reference: PackReference, trusted_keys: TrustedKeys = None) -> Located:
    """A path that holds a pack comes before a shipped pack of the same name."""
    path, keys = Path(reference), configured_keys(trusted_keys)
    if path.name == MANIFEST and path.is_file():
        path = path.parent
    if is_release_folder(path):
        return open_active(path, keys)
    if not (path / MANIFEST).exists() and str(reference) in shipped.shipped_packs():
        path = shipped.RULES / path
        if path.is_relative_to(Path.cwd()):
            path = path.relative_to(Path.cwd())
    if path.suffix in (".yaml", ".lock") and path.is_file():
        raise UsageError(Problem("no_pack", f"`{reference}` is a single file", "name the folder that holds pack.yaml"))
    if path.is_file() or (path.suffix == SUFFIX and not path.exists()):
        return read_release(read_bytes(path), str(path), keys)
    located = _folder(path, reference)
    if keys:
        raise refuse_unsigned(str(path), "a folder of rules")
    return located


def is_release_folder(path: Path) -> bool:
    if not path.is_dir() or (path / MANIFEST).exists():
        return False
    return (path / ACTIVE).exists() or any(path.glob(f"*{SUFFIX}"))


def _folder(path: Path, reference: PackReference) -> Located:
    if not path.is_dir():
        fix = f"give the path of a pack's folder or release, or {did_you_mean(path.name, shipped.shipped_packs())}"
        raise UsageError(Problem("no_pack", f"there is no pack at `{reference}`", fix))
    files = read_folder(path)
    if MANIFEST not in files and "pipeline.yaml" not in files:
        fix = "name the folder that holds pack.yaml, or make one with `rulebound init DIR`"
        raise UsageError(Problem("no_pack", f"`{reference}` has no {MANIFEST}", fix))
    return Located(files, str(path), path)
