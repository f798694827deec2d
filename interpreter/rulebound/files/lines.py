"""Streams the lines of a text file of any length, in any encoding that `decode` reads."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from typing import Any, BinaryIO

from rulebound.diagnostics import InputError, Problem
from rulebound.files.decoding import DAMAGE_AS_NUL, NAME_THE_ENCODING, check_encoding, detect_encoding, unreadable_line
from rulebound.files.limits import MEGABYTE

_HEAD_BYTES = 4096
_BLOCK_BYTES = 128 * 1024

Line = tuple[int, str | InputError]
"""A line's number, and its text with its line end, or why it cannot be read."""


def iter_lines(stream: BinaryIO, name: str, limit: int, encoding: str | None = None) -> Iterator[Line]:
    """Every line. One that is damaged, or longer than `limit`, does not stop those after it."""
    check_encoding(encoding)
    utf8 = io.BufferedReader(_Utf8Stream(_texts(stream, name, encoding)))
    reader = io.TextIOWrapper(utf8, "utf-8", newline="")
    for number, line in enumerate(iter(lambda: reader.readline(limit + 1), ""), 1):
        if len(line) > limit:
            while line and not line.endswith(("\n", "\r")):
                line = reader.readline(MEGABYTE)
            message = f"this line is longer than the limit of {limit // MEGABYTE} MB"
            yield number, InputError(Problem("too_large", message, "put each entry on its own line", name, number))
        elif "\0" in line:
            yield number, unreadable_line(name, number, NAME_THE_ENCODING)
        else:
            yield number, line


def peek(stream: Any) -> bytes:
    """The first bytes of a file or a pipe, which stay to be read."""
    if not stream.seekable():
        return bytes(stream.peek(_HEAD_BYTES)[:_HEAD_BYTES])
    start = stream.tell()
    head: bytes = stream.read(_HEAD_BYTES)
    stream.seek(start)
    return head


def _texts(stream: Any, name: str, encoding: str | None) -> Iterator[str]:
    """The text in blocks, each as soon as it arrives: the other end of a pipe may be waiting for a result."""
    block = stream.read1(_BLOCK_BYTES)
    if encoding is None:
        # Plain ASCII says nothing of the encoding, and a pipe cannot be read twice.
        while block and block.isascii() and b"\0" not in block:
            yield block.decode()
            block = stream.read1(_BLOCK_BYTES)
        if block and not block.endswith((b"\n", b"\r", b"\n\0", b"\r\0")):
            block += stream.readline(MEGABYTE)
        encoding = detect_encoding(_whole_characters(block), name, NAME_THE_ENCODING)
    decoder = codecs.getincrementaldecoder(encoding)(DAMAGE_AS_NUL)
    try:
        while block:
            yield decoder.decode(block)
            block = stream.read1(_BLOCK_BYTES)
        yield decoder.decode(b"", final=True)
    except UnicodeError:
        # UTF-16 and UTF-32 stop at once without a byte order mark.
        raise unreadable_line(name, 1, NAME_THE_ENCODING) from None


def _whole_characters(block: bytes) -> bytes:
    """In UTF-16, a line feed may be the first half of a character."""
    if len(block) % 2:
        return block.removesuffix(b"\n")
    return block


class _Utf8Stream(io.RawIOBase):
    """Blocks of text as a stream, which the standard library can split into lines."""

    def __init__(self, texts: Iterator[str]) -> None:
        self._blocks = (text.encode(errors="replace") for text in texts if text)
        self._current = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = self._current.readinto(buffer)
        if size:
            return size
        self._current = io.BytesIO(next(self._blocks, b""))
        return self._current.readinto(buffer)
