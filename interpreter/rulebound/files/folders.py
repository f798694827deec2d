"""Reading the files of a folder that may have come from anywhere."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rulebound.diagnostics import PackError, Problem
from rulebound.files.limits import MEGABYTE


def check_extent(folder: Path, paths: Sequence[Path], most_files: int, most_bytes: int) -> None:
    """Refuses a folder that holds too much, before any of it is read."""
    if len(paths) > most_files:
        message = f"there are {len(paths):,} files here, past the limit of {most_files:,}"
        raise PackError(Problem("too_large", message, "join small files into larger ones", str(folder)))
    sizes = {path: path.stat().st_size for path in paths if path.is_file()}
    if sum(sizes.values()) > most_bytes:
        message = f"the files here are together larger than the limit of {most_bytes // MEGABYTE} MB"
        fix = f"remove what is not needed; the largest is `{max(sizes, key=sizes.__getitem__).relative_to(folder)}`"
        raise PackError(Problem("too_large", message, fix, str(folder)))


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path, with every link followed, stays in the folder. It need not exist."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def name_inside(path: Path, folder: Path) -> str:
    """The file's name as digests and releases hold it, even where the system's encoding cannot spell it."""
    name = path.relative_to(folder).as_posix()
    with suppress(UnicodeError):
        return name.encode(errors="surrogateescape").decode()
    message = "this file's name is not UTF-8, as happens when a zip file from another system is unpacked"
    raise PackError(Problem("bad_file_name", message, "rename the file", str(path)))
