"""Turns a file's bytes into text, whichever program saved it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from rulebound.diagnostics import InputError, Problem, UsageError, did_you_mean
from rulebound.files.charsets import HEAD_BYTES, damaged, encoding_of_lines, evident_encoding, not_text
from rulebound.files.limits import MAX_FILE_BYTES, MEGABYTE


def decode(data: bytes, name: str) -> str:
    """The text of a file called `name`, without a byte order mark and with `\\n` for every line end."""
    encoding = evident_encoding(data[:HEAD_BYTES], name)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        encoding = encoding or encoding_of_lines(data.splitlines(), name)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as failure:
            raise damaged(name, encoding, data[: failure.start].decode(encoding).count("\n") + 1) from error
    if "\0" in text:
        raise not_text(name)
    text = text.lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: str | Path) -> str:
    """The whole of a text file."""
    with open_bytes(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise too_large(str(path))
    return decode(data, str(path))


def too_large(name: str, fix: str = "split it into smaller files") -> InputError:
    message = f"the file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB"
    return InputError(Problem("too_large", message, fix, file=name))


@contextmanager
def open_bytes(path: str | Path) -> Iterator[BinaryIO]:
    """Opens a file that a user named, or says why that cannot be done."""
    file = Path(path)
    try:
        stream = file.open("rb")
    except FileNotFoundError:
        raise UsageError(Problem("no_such_file", "there is no such file", _nearest(file), file=str(path))) from None
    except (OSError, ValueError) as error:
        cause = "it is a folder" if isinstance(error, IsADirectoryError) else getattr(error, "strerror", error)
        message = f"the file cannot be read: {cause}"
        raise UsageError(Problem("unreadable_file", message, "check the path", file=str(path))) from None
    with stream:
        yield stream


def _nearest(file: Path) -> str:
    try:
        fix = did_you_mean(file.name, (other.name for other in file.parent.iterdir()))
    except OSError:
        fix = ""
    return fix if fix.endswith("?") else "check the path"
