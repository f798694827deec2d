"""An owner's unsaved edits on top of a pack's folder: what they amount to."""

import difflib
import json
import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from rulebound.authoring.lint.checking import check_pack
from rulebound.authoring.training.fitting import refit
from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.folder import SOURCE_LOCK, is_generated
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem
from rulebound.host.packs import kind_of, load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import WEIGHTS, is_knowledge
from rulebound.knowledge.pack.training import STALE_WEIGHTS, stale_parts
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.line_merge import merged

_PLAIN_NAME = re.compile(r"(\w+/)?\w[\w .-]*")
_MOST_NAME_BYTES = 200
_WORDING = ("intents", "knowledge", "messages")
_FITS_KEPT = 4

_Frozen = tuple[tuple[str, str], ...]

_fits: dict[_Frozen, Pack] = {}
_fitting = threading.Lock()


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
        """Of the edits, and of the saved texts that they are in conflict with."""
        texts = {name: edit.text for name, edit in self.edits.items()}
        return digest_of([texts, [self.saved.get(name) for name in self.conflicts]])

    def seen(self, name: str) -> str:
        """What a form carries: the text that it was filled from, in a spelling that a browser leaves alone."""
        return json.dumps(self.files.get(name, ""), ensure_ascii=False)

    def edit(self, name: str, text: str | None) -> Edit | None:
        """The file's edit once it holds `text`, or is deleted. None when that is what is saved already."""
        if text == self.saved.get(name):
            return None
        if name in self.conflicts:
            return Edit(self.edits[name].base, text)
        return Edit(self.saved.get(name), text)

    def problems(self) -> list[Problem]:
        """What `check` says, without a fit. Stale weights are left out, since a save refits them."""
        found = _checked(_frozen(self.files))
        return [self._graded(problem) for problem in found if problem.code != STALE_WEIGHTS]

    def _graded(self, problem: Problem) -> Problem:
        """Nobody is to get half an answer because of an edit made here."""
        if problem.code == "lost_text" and problem.file in self.edits and kind_of(problem.file) in _WORDING:
            return replace(problem, severity="error")
        return problem

    def needs_fit(self) -> bool:
        """As `sync` does, an upload refits even where only answers changed."""
        pack = self.unfitted()
        return bool(stale_parts(pack)) or (is_knowledge(pack) and SOURCE_LOCK in self.edits)

    def unfitted(self) -> Pack:
        return _loaded(_frozen(self.files))

    def pack(self, progress: Progress | None = None) -> Pack:
        """With its weights refitted in memory if need be. One fit serves the check, the preview and the save."""
        if not self.needs_fit():
            return self.unfitted()
        files = _frozen(self.files)
        with _fitting:
            if files not in _fits:
                _fits[files] = refit(self.unfitted(), progress)
            if len(_fits) > _FITS_KEPT:
                del _fits[next(iter(_fits))]
            return _fits[files]

    def fitted(self, progress: Progress | None = None) -> "Draft":
        """With what a fit changes as further edits: the weights, and at times the format in pack.yaml."""
        files = self.pack(progress).files
        names = [name for name in {*files, WEIGHTS} if files.get(name) != self.files.get(name)]
        further = {name: Edit(self.saved.get(name), files.get(name)) for name in names}
        return Draft(self.saved, {**self.edits, **further})

    def lines(self, name: str) -> list[tuple[str, str]]:
        """The edit as a unified diff: each line with its sign, which is `@` between two stretches."""
        before = self.saved.get(name, "").splitlines()
        diff = difflib.unified_diff(before, self.files.get(name, "").splitlines(), n=2, lineterm="")
        return [(line[0], line[1:]) for line in list(diff)[2:]]


def is_editable(name: str) -> bool:
    is_plain = _PLAIN_NAME.fullmatch(name) is not None and len(name.encode()) <= _MOST_NAME_BYTES
    return is_plain and kind_of(name) is not None and not is_generated(name)


def require_editable(name: str) -> None:
    if not is_editable(name):
        raise RefusedError("refused.file_name", name=name[:200])


def _frozen(files: Mapping[str, str]) -> _Frozen:
    return tuple(sorted(files.items()))


@lru_cache(maxsize=4)
def _loaded(files: _Frozen) -> Pack:
    return load_pack(dict(files), allow_stale=True)


@lru_cache(maxsize=8)
def _checked(files: _Frozen) -> list[Problem]:
    return check_pack(dict(files))
