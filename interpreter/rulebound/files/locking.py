"""One writer at a time in a folder. Readers need no lock, since every file is replaced whole."""

from pathlib import Path

from filelock import BaseFileLock, FileLock


def exclusive(folder: Path) -> BaseFileLock:
    """Waits for other threads and processes. The system lets go of the lock when its holder dies."""
    # The file stays behind, and must not shut out another user who may write to the folder.
    return FileLock(folder / ".lock", mode=0o666)
