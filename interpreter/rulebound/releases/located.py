"""A pack that has been found, wherever it was kept."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rulebound.acceptance.suites.suite import SUITE, Suite, load_suite, read_suite_folder
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError
from rulebound.host.packs import load_pack
from rulebound.versions import ENGINE_VERSION


@dataclass(frozen=True)
class Located:
    """A pack's files, not yet checked."""

    files: Mapping[str, str]
    root: str
    """What goes before its file names in messages."""
    folder: Path | None
    """Where its files can be edited. None for a release or a git revision."""
    suite_files: Mapping[str, str] | None = None
    """Its suite, when that travels with it and is not read from a folder."""
    suite_root: str = ""
    engine: str = ENGINE_VERSION
    """The version of Rulebound that built it, if it is a release."""

    def load(self, *, allow_stale: bool = False) -> Pack:
        return load_pack(self.files, self.root, allow_stale=allow_stale)

    def declared(self, key: str) -> str | None:
        """The text that pack.yaml gives for this key, whatever is wrong with the rest of the pack."""
        data = self._manifest().data
        value = None
        if isinstance(data, dict):
            value = data.get(key)
        if isinstance(value, str) and value and "\0" not in value:
            return value
        return None

    def suite_folder(self) -> Path | None:
        """Where its suite can be edited. None for a release, and for a pack that names no suite."""
        if self.folder is None:
            return None
        path = self.declared("suite")
        if path is None:
            return None
        written = self.folder / path
        tidy = Path(os.path.normpath(written))
        # `..` after a symbolic link does not lead back to where the link is.
        if tidy.resolve() == written.resolve():
            return tidy
        return written.resolve()

    def suite(self) -> Suite | None:
        """None if the pack names no suite. Raises `PackError` if it names one that is missing or faulty."""
        if self.suite_files is not None:
            return load_suite(self.suite_files, self.suite_root)
        folder = self.suite_folder()
        if folder is None:
            return None
        if not (folder / SUITE).is_file():
            fix = "give the suite's folder, relative to pack.yaml"
            raise PackError(self._manifest().problem(("suite",), "no_suite", f"there is no {SUITE} in `{folder}`", fix))
        return load_suite(read_suite_folder(folder), str(folder))

    def _manifest(self) -> Document:
        return parse_yaml(self.files.get(MANIFEST, ""), str(Path(self.root, MANIFEST)))
