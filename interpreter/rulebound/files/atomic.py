"""Writes files whole or not at all."""

from __future__ import annotations

import errno
import os
import signal
import stat
import threading
from collections.abc import Iterator, Mapping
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


def write_together(changes: Mapping[Path, bytes | str | None]) -> None:
    """Replaces or, for None, removes several files. None of them is touched until all are safely on the disk."""
    drafts = {path: _draft_of(_real(path)) for path, data in changes.items() if data is not None}
    try:
        for path, data in changes.items():
            if data is not None:
                with _reporting(path), _drafting(drafts[path], _real(path)) as stream:
                    stream.write(data.encode() if isinstance(data, str) else data)
        with _uninterrupted():
            # Removals come first: where file names ignore case, a renamed file's old and new names are one file.
            _switch({path: None for path in changes if path not in drafts} | drafts)
    finally:
        for draft in drafts.values():
            _discard(draft)
    for folder in {_real(path).parent for path in changes}:
        _sync_folder(folder)


@contextmanager
def open_atomic(path: str | Path) -> Iterator[BinaryIO]:
    """A stream whose contents replace the file at `path` once the block ends without an error."""
    target = _real(path)
    with _reporting(path):
        if Path(path).exists() and not (target.is_file() or target.is_dir()):
            # A device or a pipe has no old contents to keep, and must not be replaced by a file.
            with Path(path).open("wb") as stream:
                yield stream
            return
        draft = _draft_of(target)
        try:
            with _drafting(draft, target) as stream:
                yield stream
            draft.replace(target)
        finally:
            _discard(draft)
    _sync_folder(target.parent)


def _real(path: str | Path) -> Path:
    """Writing to where a symbolic link leads keeps it a link."""
    return Path(os.path.realpath(path))


def _draft_of(target: Path) -> Path:
    return target.parent / f".{target.name[:40]}.{os.urandom(6).hex()}.tmp"


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


@contextmanager
def _drafting(draft: Path, target: Path) -> Iterator[BinaryIO]:
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as stream:
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        yield stream
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def _reporting(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"the file could not be written ({error.strerror or error}), and is left as it was"
        fix = _FIXES.get(error.errno or 0, "check the path, and try again")
        raise RuleboundError(Problem("write_failed", message, fix, file=str(path))) from error


def _switch(drafts: Mapping[Path, Path | None]) -> None:
    """Puts back what it has changed if a file cannot be replaced, as when another program holds it open."""
    before: dict[Path, bytes | None] = {}
    try:
        for path, draft in drafts.items():
            with _reporting(path):
                old = None
                if path.exists():
                    old = path.read_bytes()
                if draft is None:
                    path.unlink(missing_ok=True)
                else:
                    draft.replace(_real(path))
            before[path] = old
    except RuleboundError:
        for path, old in reversed(before.items()):
            if old is None:
                _discard(path)
            else:
                write_atomic(path, old)
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C and a request to stop wait until the block has ended. Only the main thread can arrange that."""
    caught: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    stops = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if is_main and hasattr(signal, name)]
    handlers = {stop: signal.signal(stop, lambda number, _: caught.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, signal.SIG_DFL if handler is None else handler)
        for number in caught:
            signal.raise_signal(number)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
