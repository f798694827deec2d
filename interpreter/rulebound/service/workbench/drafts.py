"""An owner's unsaved edits on top of a pack's folder: what they amount to, and saving them."""

import codecs
import difflib
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from rulebound.authoring.lint.checking import check_pack
from rulebound.authoring.training.fitting import refit_if_stale
from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.files.atomic import write_together
from rulebound.files.folders import is_inside
from rulebound.files.locking import exclusive
from rulebound.host.packs import kind_of, load_pack, read_folder
from rulebound.knowledge.model import WEIGHTS
from rulebound.knowledge.pack.training import STALE_WEIGHTS
from rulebound.releases.located import Located
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.line_merge import merged

_PLAIN_NAME = re.compile(r"(\w+/)?\w[\w .-]{0,120}")

_Frozen = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Draft:
    saved: Mapping[str, str]
    """The pack's files as they are now."""
    edits: Mapping[str, Edit]

    @cached_property
    def files(self) -> dict[str, str]:
        """The saved files with the edits, each merged with what others have saved since it began."""
        texts = {**self.saved, **{name: edit.text for name, edit in self.edits.items()}, **self._merged}
        return {name: text for name, text in texts.items() if text is not None}

    @property
    def conflicts(self) -> list[str]:
        """The files in which someone else has changed the same lines."""
        return [name for name in self.edits if name not in self._merged]

    @cached_property
    def _merged(self) -> dict[str, str | None]:
        texts = {}
        for name, edit in self.edits.items():
            theirs = self.saved.get(name)
            if theirs in (edit.base, edit.text):
                texts[name] = edit.text
            elif edit.base and edit.text and theirs:
                text = merged(edit.base, edit.text, theirs)
                if text is not None:
                    texts[name] = text
        return texts

    @property
    def digest(self) -> str:
        return digest_of({name: edit.text for name, edit in self.edits.items()})

    def seen(self, name: str) -> str:
        """What a form carries, to show which text of the file it was filled from."""
        return digest_of([self.files.get(name)])

    def edit(self, name: str, text: str | None) -> Edit | None:
        """The file's edit once it holds `text`, or is deleted. None when that is what is saved already."""
        if text == self.saved.get(name):
            return None
        if name in self.conflicts:
            return Edit(self.edits[name].base, text)
        return Edit(self.saved.get(name), text)

    def problems(self) -> list[Problem]:
        """What `check` says. Stale weights are left out, since a save refits them."""
        return [problem for problem in _checked(_frozen(self.files)) if problem.code != STALE_WEIGHTS]

    def pack(self) -> Pack:
        return fitted(self.files)

    def lines(self, name: str) -> list[tuple[str, str]]:
        """The edit as a unified diff: each line with its sign, which is `@` between two stretches."""
        before = self.saved.get(name, "").splitlines()
        diff = difflib.unified_diff(before, self.files.get(name, "").splitlines(), n=2, lineterm="")
        return [(line[0], line[1:]) for line in list(diff)[2:]]


def require_editable(name: str) -> None:
    if name == WEIGHTS or kind_of(name) is None or not _PLAIN_NAME.fullmatch(name):
        raise RefusedError("refused.file_name", name=name[:200])


def fitted(files: Mapping[str, str]) -> Pack:
    """The pack, with its weights refitted in memory if they are stale. A preview's fit serves the save too."""
    return _fitted(_frozen(files))


def _frozen(files: Mapping[str, str]) -> _Frozen:
    return tuple(sorted(files.items()))


@lru_cache(maxsize=4)
def _fitted(files: _Frozen) -> Pack:
    return refit_if_stale(load_pack(dict(files), allow_stale=True))


@lru_cache(maxsize=8)
def _checked(files: _Frozen) -> list[Problem]:
    return check_pack(dict(files))


def save(folder: Path, name: str, edits: Mapping[str, Edit]) -> None:
    """Writes the edits and the weights that fit them, or nothing. Other people's edits to other files are kept."""
    with exclusive(folder):
        draft = Draft(read_folder(folder), edits)
        if draft.conflicts:
            raise RefusedError("refused.conflict", 409, files=", ".join(draft.conflicts))
        _check_identity(draft, folder, name)
        files = {path: text for path, text in draft.files.items() if path != WEIGHTS} | dict(draft.pack().files)
        if errors := [problem for problem in _checked(_frozen(files)) if problem.severity == "error"]:
            raise PackError(*errors)
        # A fit takes a while, and an editor or git does not wait for the lock.
        if (now := read_folder(folder)) != draft.saved:
            moved = sorted(name for name in {*now, *draft.saved} if now.get(name) != draft.saved.get(name))
            raise RefusedError("refused.conflict", 409, files=", ".join(moved))
        names = sorted(name for name in {*files, *now} if files.get(name) != now.get(name))
        texts = {_inside(folder, name): files.get(name) for name in names}
        write_together({path: None if text is None else _like(path, text) for path, text in texts.items()})


def _check_identity(draft: Draft, folder: Path, name: str) -> None:
    """The workbench writes to the suite too, so a page must not be able to point it at any folder it likes."""
    pack = draft.pack()
    if pack.name != name:
        raise RefusedError("refused.renamed", name=name)
    if pack.suite and not is_inside(folder / pack.suite, folder):
        with suppress(PackError):
            if pack.suite == Located(draft.saved, "", folder).declared("suite"):
                return
        raise RefusedError("refused.suite_moved")


def _inside(folder: Path, name: str) -> Path:
    path = folder / name
    if not is_inside(path, folder):
        raise RefusedError("refused.file_name", name=name)
    return path


def _like(path: Path, text: str) -> bytes:
    """UTF-8, with the line ends and byte order mark that the file has."""
    old = path.read_bytes() if path.exists() else b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
