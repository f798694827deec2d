"""Which files make up a pack, and reading them from a folder."""

import difflib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.files.decoding import read_text
from rulebound.files.folders import check_extent, is_inside, name_inside
from rulebound.files.limits import MAX_FILE_BYTES, MAX_PACK_FILES

MANIFEST = "pack.yaml"
GATES = "gates.yaml"
WEIGHTS = "weights.lock"
CONTRACTS = "contracts"

_SINGLE = ("pack", "pipeline", "injection", "synonyms", "gates", "tools", "memory", "messages", "masking", "logits")
_FILES = {f"{kind}.yaml": kind for kind in (*_SINGLE, "sample-records")} | {WEIGHTS: "weights"}
_FOLDERS = ("intents", "knowledge", CONTRACTS)
_RULE_SUFFIXES = {".yaml", ".yml", ".lock"}


def kind_of(name: str) -> str | None:
    """What the file at this path inside a pack holds, which is also its schema's name. None if it is not read."""
    folder, _, rest = name.partition("/")
    if folder in _FOLDERS and rest.endswith(".yaml") and "/" not in rest:
        return folder
    return _FILES.get(name)


def stray_file(name: str, shown_as: str) -> Problem:
    """A file that looks like rules but would be ignored. It is an error when it resembles a real name."""
    path = PurePosixPath(name)
    stem = path.name.partition(".")[0].casefold()
    if len(path.parts) > 1:
        close = difflib.get_close_matches(path.parts[0].casefold(), _FOLDERS, n=1, cutoff=0.7)
        base = path.name.removesuffix(".txt").rpartition(".")[0]
        meant = [f"{folder}/{base}.yaml" for folder in close]
    else:
        stems = {file.partition(".")[0]: file for file in _FILES} | {f: f"{f}/{stem}.yaml" for f in _FOLDERS}
        meant = [stems[close] for close in difflib.get_close_matches(stem, stems, n=1, cutoff=0.7)]
    message = "this file is not part of a pack, so nothing in it would take effect"
    if meant:
        return Problem("stray_file", message, f"did you mean `{meant[0]}`? Rename it or move it out", shown_as)
    return Problem("stray_file", message, "move it out of the pack's folder", shown_as, severity="warning")


def read_folder(folder: Path) -> dict[str, str]:
    """The text of each rule file by its path inside the pack. Stray files are listed too, with no text."""
    files: dict[str, str] = {}
    problems: list[Problem] = []
    names = {path: name_inside(path, folder) for path in _candidates(folder)}
    check_extent(folder, [path for path, name in names.items() if kind_of(name)], MAX_PACK_FILES, MAX_FILE_BYTES)
    for path, name in names.items():
        if kind_of(name) is None:
            files[name] = ""
        elif not is_inside(path, folder) or not path.is_file():
            fix = "replace the link with a copy of the file"
            problems.append(Problem("outside_pack", "this is not a file inside the pack's folder", fix, str(path)))
        else:
            try:
                files[name] = read_text(path)
            except InputError as error:
                if name == WEIGHTS:
                    files[name] = ""  # The loader reports it as damaged, and `fit` can write it again.
                else:
                    problems.extend(error.problems)
    if problems:
        raise PackError(*problems)
    return files


def _candidates(folder: Path) -> Iterator[Path]:
    for path in _visible(folder):
        if not path.is_dir():
            if _looks_like_rules(path):
                yield path
        elif not (path / "suite.yaml").exists():
            yield from filter(_looks_like_rules, _visible(path))
            if path.name in _FOLDERS:
                nested = (entry for entry in _visible(path) if entry.is_dir())
                yield from (file for entry in nested for file in _visible(entry) if _looks_like_rules(file))


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))


def _looks_like_rules(path: Path) -> bool:
    # Notepad adds `.txt` to a name without showing it.
    return PurePosixPath(path.name.casefold().removesuffix(".txt")).suffix in _RULE_SUFFIXES
