"""Finds the packs below a folder, such as a policy repository's root."""

import os
from collections.abc import Iterable
from pathlib import Path

from rulebound.core.pack.folder import MANIFEST
from rulebound.releases.folder import ACTIVE


def with_packs_below(references: Iterable[str]) -> list[str]:
    """The references, each once, with a parent folder replaced by its packs."""
    found: dict[str, str] = {}
    for reference in references:
        for pack in [str(folder) for folder in packs_below(Path(reference))] or [reference]:
            found.setdefault(os.path.realpath(pack), pack)
    return list(found.values())


def packs_below(parent: Path) -> list[Path]:
    """Empty for a pack or a release folder. Hidden folders and installed packages are not searched."""
    if (parent / MANIFEST).exists() or (parent / ACTIVE).exists():
        return []
    packs = []
    for folder, inner, files in os.walk(parent):
        if MANIFEST in files:
            packs.append(Path(folder))
            inner.clear()
        inner[:] = [name for name in inner if is_searched(name)]
    return sorted(packs)


def is_searched(folder_name: str) -> bool:
    return not folder_name.startswith(".") and folder_name not in ("node_modules", "site-packages")
