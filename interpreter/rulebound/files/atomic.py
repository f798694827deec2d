"""Writes a file whole or not at all."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rulebound.diagnostics import Problem, RuleboundError

_FIXES = {
    errno.ENOSPC: "free some space on the disk, and try again",
    errno.EDQUOT: "free some space on the disk, and try again",
    errno.EACCES: "close the file in other programs, and check that you may write to its folder",
    errno.EROFS: "choose a folder that is not read-only",
    errno.EISDIR: "give the name of a file, not of a folder",
}


def write_atomic(path: str | Path, data: bytes | str) -> None:
    """Replaces the file at `path`. Text is written as UTF-8, with its line ends unchanged on every system."""
    with open_atomic(path) as stream:
        stream.write(data.encode() if isinstance(data, str) else data)


@contextmanager
def open_atomic(path: str | Path) -> Iterator[BinaryIO]:
    """A stream whose contents replace the file at `path` once the block ends without an error."""
    # Resolving keeps a symbolic link a link.
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:40]}.{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not (target.is_file() or target.is_dir()):
            # A device or a pipe has no old contents to keep, and must not be replaced by a file.
            with target.open("wb") as stream:
                yield stream
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        message = f"the file could not be written ({error.strerror or error}), and is left as it was"
        fix = _FIXES.get(error.errno or 0, "check the path, and try again")
        raise RuleboundError(Problem("write_failed", message, fix, file=str(path))) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
