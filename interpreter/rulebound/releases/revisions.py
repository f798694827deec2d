"""Reads a pack and its suite as they were at a git revision. Nothing is checked out."""

import io
import os
import posixpath
import subprocess
from dataclasses import replace
from pathlib import Path

from rulebound.acceptance.suites.suite import LOCK, SUITE
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.decoding import decode, too_large
from rulebound.files.limits import MAX_FILE_BYTES
from rulebound.host.packs import kind_of
from rulebound.releases.located import Located
from rulebound.releases.opening import locate
from rulebound.releases.trust import configured_keys, refuse_unsigned

_LINK = b"120000"

_Listing = dict[str, tuple[bytes, bytes, bytes]]
"""By path inside a folder: mode, object id and size."""


def locate_any(reference: str) -> Located:
    """As `locate`, and also `REVISION:FOLDER`. A path that exists is never taken for a revision."""
    path = Path(reference)
    if ":" not in reference or path.drive or os.path.lexists(path):
        return locate(reference)
    if configured_keys(None):
        raise refuse_unsigned(reference, "a git revision")
    revision, _, folder = reference.partition(":")
    return _read_revision(revision, folder, reference)


def _read_revision(revision: str, folder: str, reference: str) -> Located:
    if not revision or revision.startswith("-"):
        raise _refuse(f"`{revision}` is not a git revision", "write it like HEAD~1:rules/my-pack")
    top, candidates = _repository(folder, reference)
    tree = _git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    if tree is None:
        fix = "name a commit, branch or tag; a shallow clone needs `git fetch` first"
        raise _refuse(f"the repository at `{top}` has no revision `{revision}`", fix)
    commit = tree.decode().strip()
    for inside in candidates:
        listing = _list(top, commit, inside)
        if MANIFEST in listing:
            break
    else:
        raise _refuse(f"there is no {MANIFEST} in `{folder}` at {revision}", "give the pack's folder as it was then")
    rules = {name: entry for name, entry in listing.items() if kind_of(name)}
    located = Located(_read(top, rules, reference), reference, None)
    suite = posixpath.normpath(posixpath.join(inside, located.declared("suite") or ".."))
    listing = _list(top, commit, suite) if located.declared("suite") else {}
    if SUITE not in listing:
        return located
    wanted = {name: entry for name, entry in listing.items() if name in (SUITE, LOCK) or name.startswith("cases/")}
    return replace(located, suite_files=_read(top, wanted, reference), suite_root=f"{revision}:{suite}")


def _repository(folder: str, reference: str) -> tuple[Path, list[str]]:
    """The repository's root, and what the folder may mean: as in git, from the root; or else from here."""
    full = Path(folder).resolve()
    nearest = next(path for path in (full, *full.parents) if path.is_dir())
    found = _git(nearest, "rev-parse", "--show-toplevel")
    if found is None:
        message = f"there is nothing at `{reference}`, and `{nearest}` is not in a git repository that can be read"
        raise _refuse(message, "give a folder or a release, or run this inside the repository")
    top = Path(os.fsdecode(found.rstrip(b"\r\n"))).resolve()
    from_here = full.relative_to(top).as_posix() if full.is_relative_to(top) else ".."
    if Path(folder).is_absolute() or folder.startswith("."):
        return top, [from_here]
    return top, [posixpath.normpath(Path(folder).as_posix()), from_here]


def _list(top: Path, tree: str, folder: str) -> _Listing:
    """Empty for a folder that is not in the tree. Hidden files are left out, as they are on disk."""
    named = f"{tree}:{'' if folder == '.' else folder}"
    listing: _Listing = {}
    for line in filter(None, (_git(top, "ls-tree", "-r", "-z", "--long", named) or b"").split(b"\0")):
        details, _, name = line.partition(b"\t")
        mode, kind, id, size = details.split()
        if kind == b"blob" and not any(part.startswith((b".", b"~$")) for part in name.split(b"/")):
            listing[name.decode(errors="replace")] = (mode, id, size)
    return listing


def _read(top: Path, listing: _Listing, reference: str) -> dict[str, str]:
    for name, (mode, _, size) in listing.items():
        if mode == _LINK:
            fix = "compare with a checkout of that revision instead"
            raise PackError(Problem("outside_pack", "this is a link, not a file", fix, f"{reference}/{name}"))
        if not size.isdigit():
            raise _refuse(f"git does not have the contents of `{reference}/{name}`", "fetch that revision in full")
        if int(size) > MAX_FILE_BYTES:
            raise too_large(f"{reference}/{name}")
    contents = _git(top, "cat-file", "--batch", given=b"".join(id + b"\n" for _, id, _ in listing.values()))
    if contents is None:
        raise _refuse(f"git could not read `{reference}`", "check the repository with `git fsck`")
    stream, files = io.BytesIO(contents), {}
    for name, (_, _, size) in listing.items():
        stream.readline()
        files[name] = decode(stream.read(int(size) + 1)[:-1], f"{reference}/{name}")
    return files


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    """What git prints, or None if it fails."""
    try:
        finished = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise _refuse("reading a revision needs git", "install git, or compare two folders") from None
    return finished.stdout if finished.returncode == 0 else None


def _refuse(message: str, fix: str) -> UsageError:
    return UsageError(Problem("no_revision", message, fix))
