"""Saves a draft into its pack's folder, and says beforehand what would stop that."""

import codecs
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from rulebound.acceptance.suites.suite import Suite, load_suite
from rulebound.authoring.importing.finishing import follow, update_between
from rulebound.core.documents.document import parse_yaml
from rulebound.core.pack.folder import MANIFEST
from rulebound.diagnostics import PackError, Problem
from rulebound.files.atomic import write_together
from rulebound.files.folders import is_inside
from rulebound.files.locking import exclusive
from rulebound.host.packs import read_folder
from rulebound.host.progress import Progress
from rulebound.releases.located import Located
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench.drafts import Draft
from rulebound.service.workbench.language import RefusedError


def errors_in(problems: Sequence[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def problems_before_fit(draft: Draft, folder: Path, name: str) -> list[Problem]:
    """`name` is the one that the pack is served under."""
    return [*_changed_identity(draft, folder, name), *_leading_out(draft, folder), *draft.problems()]


def problems(draft: Draft, folder: Path, name: str, progress: Progress | None = None) -> list[Problem]:
    """A save is stopped by the errors among these. Some show only once the rules can be run."""
    found = problems_before_fit(draft, folder, name)
    if errors_in(found):
        return found
    return draft.fitted(progress).problems()


def save(folder: Path, name: str, edits: Mapping[str, Edit], progress: Progress | None = None) -> None:
    """Writes the edits, the weights that fit them and the starter cases that follow them, or nothing."""
    with exclusive(folder):
        draft = Draft(read_folder(folder), edits)
        if draft.conflicts:
            raise RefusedError("refused.conflict", 409, files=", ".join(draft.conflicts))
        errors = errors_in(problems(draft, folder, name, progress))
        if errors:
            raise PackError(*errors)
        changes = _changes(folder, draft.saved, draft.fitted().files)
        # A faulty suite is for the Golden cases page to report, and holds up no change to the rules.
        with suppress(PackError):
            suite = Located(draft.files, "", folder).suite()
            if suite:
                changes |= _changes(Path(suite.root), suite.files, suite_after(draft, suite).files)
        # A fit takes a while, and an editor or git does not wait for the lock.
        moved = _differing(draft.saved, read_folder(folder))
        if moved:
            raise RefusedError("refused.saved_meanwhile", 409, files=", ".join(moved))
        write_together(changes)


def suite_after(draft: Draft, suite: Suite) -> Suite:
    """The suite once its starter cases have followed the draft's topics, or its uploaded table."""
    try:
        update = update_between(Draft(draft.saved, {}).unfitted(), draft.pack())
    except PackError:
        return suite
    if not update.changes and not update.cases:
        return suite
    return load_suite(follow(update, draft.pack(), suite).suite, suite.root)


def _changed_identity(draft: Draft, folder: Path, name: str) -> Iterator[Problem]:
    """The workbench writes to the suite too, so a page must not be able to point it at any folder it likes."""
    try:
        manifest = parse_yaml(draft.files.get(MANIFEST, ""), MANIFEST)
    except PackError:
        return
    edited = Located(draft.files, "", folder)
    if edited.declared("name") not in (None, name):
        message = f"the pack is being served as `{name}`, and cannot be renamed here"
        yield manifest.problem(("name",), "renamed_pack", message, "put the name back")
    suite = edited.declared("suite")
    if suite is None or is_inside(folder / suite, folder):
        return
    with suppress(PackError):
        if suite == Located(draft.saved, "", folder).declared("suite"):
            return
    message = "here, `suite` can only be changed to a folder inside the pack"
    yield manifest.problem(("suite",), "outside_pack", message, "write `suite: golden`, or put it back")


def _leading_out(draft: Draft, folder: Path) -> Iterator[Problem]:
    for name in draft.edits:
        if not is_inside(folder / name, folder):
            message = "this is not a file inside the pack's folder"
            yield Problem("outside_pack", message, "replace the link with a copy of the file", name)


def _differing(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    return sorted(name for name in {*old, *new} if old.get(name) != new.get(name))


def _changes(folder: Path, old: Mapping[str, str], new: Mapping[str, str]) -> dict[Path, bytes | None]:
    return {folder / name: _like(folder / name, new.get(name)) for name in _differing(old, new)}


def _like(path: Path, text: str | None) -> bytes | None:
    """UTF-8, with the line ends and byte order mark that the file has."""
    if text is None:
        return None
    old = path.read_bytes() if path.exists() else b""
    if b"\r\n" in old:
        text = text.replace("\n", "\r\n")
    if old.startswith(codecs.BOM_UTF8):
        return codecs.BOM_UTF8 + text.encode()
    return text.encode()
