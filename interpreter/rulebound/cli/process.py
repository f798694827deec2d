"""How the command's process starts and ends, whatever its terminal and pipes do."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rulebound.cli import output

_INTERRUPTED = 130


def restart_if_ascii() -> None:
    """Where the locale knows only ASCII, reads arguments and file names as UTF-8. Output keeps its encoding."""
    if sys.getfilesystemencoding() == "ascii" and sys.executable and "utf8" not in sys._xoptions:
        os.environ["PYTHONIOENCODING"] = os.environ.get("PYTHONIOENCODING") or "ascii:surrogateescape"
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


@contextmanager
def quiet_ending() -> Iterator[None]:
    """Ctrl-C, a closed pipe and a full disk behind the output end the command without Python's own complaints."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    except OSError as error:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            output.note(f"error: the output could not be written ({error.strerror or error})")
        raise SystemExit(1) from None
