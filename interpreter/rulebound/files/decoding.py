"""Turns a file's bytes into text, whichever program saved it."""

from __future__ import annotations

import codecs
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from rulebound.diagnostics import InputError, Problem, UsageError, did_you_mean
from rulebound.files.limits import MAX_FILE_BYTES, MEGABYTE

SAVE_AS_UTF8 = "save the file as UTF-8"
NAME_THE_ENCODING = "save the file as UTF-8 (in Excel: CSV UTF-8), or name its encoding, as in `--encoding gbk`"

# No text holds a NUL, so it can mark the bytes that cannot be read until their line is known.
DAMAGE_AS_NUL = "rulebound.damage_as_nul"
codecs.register_error(DAMAGE_AS_NUL, lambda error: ("\0", error.end))

# Given all that it knows to choose from, the library misreads many more small files.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]
_UNMARKED_UTF16 = ["utf_16_le", "utf_16_be"]
_ASCII = bytes(range(128))
_CONTEXT_BYTES = 256
_MOST_CHAOS = 0.2


@dataclass(frozen=True)
class Upload:
    """A user's file that is on no disk."""

    name: str
    data: bytes

    def __str__(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix


UserFile = Path | Upload


def detect_encoding(data: bytes, name: str, fix: str) -> str:
    # The library judges how well the start of its sample reads, so that must hold the first byte beyond ASCII.
    plain_bytes = len(data) - len(data.lstrip(_ASCII))
    start = max(0, plain_bytes - _CONTEXT_BYTES)
    sample = data[start - start % 4 :]  # UTF-16 and UTF-32 stay aligned.
    candidates = _ENCODINGS
    if b"\0" in sample:
        # Almost any even number of bytes would pass for these, but real UTF-16 has a NUL at every line end.
        candidates = _ENCODINGS + _UNMARKED_UTF16
    matches = charset_normalizer.from_bytes(
        sample,
        cp_isolation=candidates,
        steps=1,
        preemptive_behaviour=False,  # A text that mentions `charset=gbk` need not be in it.
        language_threshold=1,  # English keys and headings are no evidence against Chinese values.
        threshold=math.inf,  # Else valid UTF-8 that looks odd, such as `！！！`, is dropped for a tidier misreading.
    )
    utf8 = [match for match in matches if match.encoding in ("ascii", "utf_8")]
    tidy = [match for match in matches if match.chaos < _MOST_CHAOS]
    # UTF-16 is often valid UTF-8 too, and only its NULs tell.
    if b"\0" in sample:
        readable = tidy + utf8
    else:
        readable = utf8 + tidy
    if not readable:
        message = "the file could not be read as text in UTF-8, UTF-16, GBK or Windows-1252"
        raise InputError(Problem("unknown_encoding", message, fix, file=name))
    return readable[0].encoding


def check_encoding(encoding: str | None) -> None:
    """Refuses a name that is not that of a text encoding."""
    try:
        b"text".decode(encoding or "utf-8", DAMAGE_AS_NUL)
    except (LookupError, ValueError):
        fix = "give `--encoding` a name such as utf-8, utf-16, gbk, big5, shift_jis or windows-1252"
        raise UsageError(Problem("bad_call", f"there is no text encoding called `{encoding}`", fix)) from None


def decode(data: bytes, name: str, encoding: str | None = None, *, fix: str = SAVE_AS_UTF8) -> str:
    """The text of a file called `name`, without a byte order mark and with `\\n` for every line end."""
    check_encoding(encoding)
    text = data.decode(encoding or detect_encoding(data, name, fix), DAMAGE_AS_NUL)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise unreadable_line(name, text.count("\n", 0, text.index("\0")) + 1, fix)
    return text


def read_text(path: str | UserFile, encoding: str | None = None, *, fix: str = SAVE_AS_UTF8) -> str:
    """The whole of a text file. `fix` is the advice if its bytes cannot be read."""
    return decode(read_whole(path), str(path), encoding, fix=fix)


def read_whole(path: str | UserFile) -> bytes:
    with open_bytes(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise too_large(str(path))
    return data


def unreadable_line(name: str, line: int, fix: str) -> InputError:
    message = "this line is cut short, holds binary data, or is not in the encoding that the file is read in"
    return InputError(Problem("not_text", message, fix, name, line))


def too_large(name: str, fix: str = "split it into smaller files") -> InputError:
    message = f"the file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB"
    return InputError(Problem("too_large", message, fix, file=name))


@contextmanager
def open_bytes(path: str | UserFile) -> Iterator[BinaryIO]:
    """Opens a file that a user named, or says why that cannot be done."""
    if isinstance(path, Upload):
        yield io.BytesIO(path.data)
        return
    file = Path(path)
    try:
        stream = file.open("rb")
    except FileNotFoundError:
        raise UsageError(Problem("no_such_file", "there is no such file", _nearest(file), file=str(path))) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        if isinstance(error, IsADirectoryError):
            cause = "it is a folder"
        message = f"the file cannot be read: {cause}"
        raise UsageError(Problem("unreadable_file", message, "check the path", file=str(path))) from None
    with stream:
        yield stream


def _nearest(file: Path) -> str:
    try:
        fix = did_you_mean(file.name, (other.name for other in file.parent.iterdir()))
    except OSError:
        fix = ""
    if fix.endswith("?"):
        return fix
    return "check the path"
