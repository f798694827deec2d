"""Which files make up a pack, and reading them from a folder."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from rulebound.core.documents.schema import Schema
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.files.decoding import read_text
from rulebound.files.folders import check_extent, is_inside, name_inside
from rulebound.files.limits import MAX_FILE_BYTES, MAX_PACK_FILES

MANIFEST = "pack.yaml"
GATES = "gates.yaml"
SOURCE_LOCK = "source.lock"
CONTRACTS = "contracts"

_RULE_SUFFIXES = {".yaml", ".yml", ".lock"}


@dataclass(frozen=True)
class Layout:
    """A file's kind is its name without the suffix, or the name of its folder."""

    files: tuple[str, ...] = ()
    folders: tuple[str, ...] = ()
    """Each holds any number of YAML files."""
    schemas: Mapping[str, Schema] = field(default_factory=dict)
    """By kind of file, for the kinds that have no `schemas/<kind>.schema.json`."""

    def joined(self, others: Iterable[Layout]) -> Layout:
        files, folders = self.files, self.folders
        for other in others:
            files += other.files
            folders += other.folders
        return Layout(files, folders)

    def kind_of(self, name: str) -> str | None:
        """What the file at this path inside a pack holds. None if it is not read."""
        folder, _, rest = name.partition("/")
        if folder in self.folders and rest.endswith(".yaml") and "/" not in rest:
            return folder
        if name in self.files:
            return name.partition(".")[0]
        return None

    def stray_file(self, name: str, shown_as: str) -> Problem:
        """A file that looks like rules but would be ignored. It is an error when it resembles a real name."""
        message = "this file is not part of a pack, so nothing in it would take effect"
        meant = self._resembling(PurePosixPath(name))
        if meant:
            return Problem("stray_file", message, f"did you mean `{meant[0]}`? Rename it or move it out", shown_as)
        return Problem("stray_file", message, "move it out of the pack's folder", shown_as, severity="warning")

    def _resembling(self, path: PurePosixPath) -> list[str]:
        if len(path.parts) > 1:
            base = path.name.removesuffix(".txt").rpartition(".")[0]
            close = get_close_matches(path.parts[0].casefold(), self.folders, n=1, cutoff=0.7)
            return [f"{folder}/{base}.yaml" for folder in close]
        stem = path.name.partition(".")[0].casefold()
        by_stem = {file.partition(".")[0]: file for file in self.files}
        by_stem |= {folder: f"{folder}/{stem}.yaml" for folder in self.folders}
        return [by_stem[close] for close in get_close_matches(stem, by_stem, n=1, cutoff=0.7)]

    def read_folder(self, folder: Path) -> dict[str, str]:
        """The text of each rule file by its path inside the pack. Stray files are listed too, with no text."""
        names = {path: name_inside(path, folder) for path in self._candidates(folder)}
        rules = [path for path, name in names.items() if self.kind_of(name)]
        check_extent(folder, rules, MAX_PACK_FILES, MAX_FILE_BYTES)
        files = dict.fromkeys(names.values(), "")
        problems: list[Problem] = []
        for path in rules:
            if not is_inside(path, folder) or not path.is_file():
                message = "this is not a file inside the pack's folder"
                problems.append(Problem("outside_pack", message, "replace the link with a copy of the file", str(path)))
                continue
            try:
                files[names[path]] = read_text(path)
            except InputError as error:
                # A generated file stays empty: the loader reports it as damaged, and it can be generated again.
                if not is_generated(path.name):
                    problems += error.problems
        if problems:
            raise PackError(*problems)
        return files

    def _candidates(self, folder: Path) -> Iterator[Path]:
        for path in _visible(folder):
            if not path.is_dir():
                yield from filter(_looks_like_rules, [path])
            elif not (path / "suite.yaml").exists():
                yield from self._inside(path)

    def _inside(self, folder: Path) -> Iterator[Path]:
        entries = _visible(folder)
        yield from filter(_looks_like_rules, entries)
        for entry in entries:
            if folder.name in self.folders and entry.is_dir():
                yield from filter(_looks_like_rules, _visible(entry))


EVERY_PACK = Layout(
    files=(
        MANIFEST,
        "pipeline.yaml",
        GATES,
        "injection.yaml",
        "language.yaml",
        "tools.yaml",
        "messages.yaml",
        "masking.yaml",
        "sample-records.yaml",
        SOURCE_LOCK,
    )
)


def is_generated(name: str) -> bool:
    """Such a file is not YAML, and its contract reads its text."""
    return name.endswith(".lock")


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))


def _looks_like_rules(path: Path) -> bool:
    # Notepad adds `.txt` to a name without showing it.
    return PurePosixPath(path.name.casefold().removesuffix(".txt")).suffix in _RULE_SUFFIXES
