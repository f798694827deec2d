"""Reads packs and their suites as they were at a git revision. Nothing is checked out."""

import io
import os
import posixpath
import re
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from rulebound.acceptance.suites.suite import LOCK, SUITE
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.decoding import decode, too_large
from rulebound.files.limits import MAX_FILE_BYTES
from rulebound.host.packs import kind_of
from rulebound.releases.located import Located
from rulebound.releases.searching import is_searched
from rulebound.releases.trust import configured_keys, refuse_unsigned

ITSELF = "."

_LINK = b"120000"

_Listing = dict[str, tuple[bytes, bytes, bytes]]
"""By path inside a folder: mode, object id and size."""


@dataclass(frozen=True)
class Revision:
    """A folder at a git revision. It need not have existed then."""

    name: str
    folder: str
    """As it was typed."""
    top: Path
    tree: str | None
    """None for the `HEAD` of a repository with no commit yet."""
    inside: str
    """The folder's path from the repository's root."""

    @property
    def place(self) -> Path:
        return (self.top / self.inside).resolve()

    def packs(self) -> dict[str, Located]:
        """The folder's own pack under `ITSELF`, or else those below it, by their folder."""
        folders: list[PurePosixPath] = []
        manifests = [PurePosixPath(name) for name in self.files(self.inside) if posixpath.basename(name) == MANIFEST]
        for folder in sorted(manifest.parent for manifest in manifests):
            if all(map(is_searched, folder.parts)) and not any(map(folder.is_relative_to, folders)):
                folders.append(folder)
        return {str(folder): self._pack(str(folder)) for folder in folders}

    def no_pack(self) -> UsageError:
        message = f"there is no {MANIFEST} in `{self.folder}` at {self.name}"
        return _refuse(message, "give the pack's folder as it was then")

    def files(self, folder: str) -> _Listing:
        if not self.tree:
            return {}
        return _list(self.top, self.tree, folder)

    def _pack(self, below: str) -> Located:
        inside = posixpath.normpath(posixpath.join(self.inside, below))
        root = f"{self.name}:{self.folder if below == ITSELF else inside}"
        rules = {name: entry for name, entry in self.files(inside).items() if kind_of(name)}
        located = Located(_read(self.top, rules, root), root, None)
        declared = located.declared("suite")
        if declared is None:
            return located
        suite = posixpath.normpath(posixpath.join(inside, declared))
        listing = self.files(suite)
        if SUITE not in listing:
            return located
        wanted = {name: entry for name, entry in listing.items() if name in (SUITE, LOCK) or name.startswith("cases/")}
        return replace(located, suite_files=_read(self.top, wanted, root), suite_root=f"{self.name}:{suite}")


def is_revision(reference: str) -> bool:
    """Whether this is `REVISION:FOLDER`. A path that exists is never taken for a revision."""
    return ":" in reference and not Path(reference).drive and not os.path.lexists(reference)


def open_revision(reference: str) -> Revision:
    """A revision may hold colons, as `main@{2026-03-01 09:00}` and `:/fix: typo` do, and so may a folder.

    Each colon is tried as the one between them, and the first reading that finds files is meant.
    """
    if configured_keys(None):
        raise refuse_unsigned(reference, "a git revision")
    readings: list[Revision] = []
    refusals: list[UsageError] = []
    for colon in re.finditer(":", reference):
        try:
            readings += _readings(reference[: colon.start()], reference[colon.end() :], reference)
        except UsageError as error:
            refusals.append(error)
    if not readings:
        raise refusals[-1]
    for reading in readings:
        if reading.files(reading.inside):
            return reading
    # The folder is new since then.
    return next((reading for reading in readings if reading.place.exists()), readings[0])


def _readings(name: str, folder: str, reference: str) -> list[Revision]:
    if not name or name.startswith("-"):
        raise _refuse(f"`{name}` is not a git revision", "write it like HEAD~1:rules/my-pack")
    top, candidates = _repository(folder, reference)
    # A suffix such as ^{tree} would become part of a search like `:/text`, so the name is resolved alone.
    found = _git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", name)
    tree = found and _git(top, "rev-parse", "--verify", "--quiet", f"{found.decode().strip()}^{{tree}}")
    if not tree and name != "HEAD":
        fix = "name a commit, branch or tag; a shallow clone needs `git fetch` first"
        raise _refuse(f"the repository at `{top}` has no revision `{name}`", fix)
    tree_id = None
    if tree:
        tree_id = tree.decode().strip()
    return [Revision(name, folder, top, tree_id, inside) for inside in candidates]


def _repository(folder: str, reference: str) -> tuple[Path, list[str]]:
    """The repository's root, and what the folder may mean: as in git, from the root; or else from here."""
    full = Path(folder).resolve()
    nearest = next(path for path in (full, *full.parents) if path.is_dir())
    found = _git(nearest, "rev-parse", "--show-toplevel")
    if found is None:
        message = f"there is nothing at `{reference}`, and `{nearest}` is not in a git repository that can be read"
        raise _refuse(message, "give a folder or a release, or run this inside the repository")
    top = Path(os.fsdecode(found.rstrip(b"\r\n"))).resolve()
    if full.is_relative_to(top):
        from_here = full.relative_to(top).as_posix()
    else:
        from_here = ".."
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
    if finished.returncode == 0:
        return finished.stdout
    return None


def _refuse(message: str, fix: str) -> UsageError:
    return UsageError(Problem("no_revision", message, fix))
