"""Streams the lines of a text file of any length, in any encoding that `decode` reads."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, BinaryIO

from rulebound.diagnostics import InputError, Problem
from rulebound.files.charsets import HEAD_BYTES, damaged, encoding_of_lines, evident_encoding
from rulebound.files.limits import MEGABYTE

Line = tuple[int, str | InputError]
"""A line's number, and its text with its line end, or why it cannot be read."""


def iter_lines(stream: BinaryIO, name: str, limit: int) -> Iterator[Line]:
    """Every line. One that is damaged, or longer than `limit`, does not stop those after it."""
    encoding = evident_encoding(peek(stream), name)
    if encoding and encoding.startswith(("utf-16", "utf-32")):
        lines = _wide_lines(stream, name, encoding, limit)
    else:
        lines = _narrow_lines(stream, name, encoding, limit)
    for number, line in lines:
        if isinstance(line, str) and "\0" in line:
            problem = Problem("not_text", "this line holds binary data", "remove or retype it", name, number)
            yield number, InputError(problem)
        else:
            yield number, line


def peek(stream: Any) -> bytes:
    """The first bytes of a file or a pipe, which stay to be read."""
    if not stream.seekable():
        return bytes(stream.peek(HEAD_BYTES)[:HEAD_BYTES])
    start = stream.tell()
    head: bytes = stream.read(HEAD_BYTES)
    stream.seek(start)
    return head


def _split(stream: BinaryIO, name: str, encoding: str, limit: int) -> Iterator[Line]:
    reader = io.TextIOWrapper(stream, encoding, newline="")
    try:
        for number, line in enumerate(iter(lambda: reader.readline(limit + 1), ""), 1):
            if len(line) <= limit:
                yield number, line
                continue
            while line and not line.endswith(("\n", "\r")):
                line = reader.readline(MEGABYTE)
            message = f"this line is longer than the limit of {limit // MEGABYTE} MB"
            yield number, InputError(Problem("too_large", message, "put each entry on its own line", name, number))
    finally:
        # The stream is the caller's to close.
        if not stream.closed:
            reader.detach()


def _wide_lines(stream: BinaryIO, name: str, encoding: str, limit: int) -> Iterator[Line]:
    number = 0
    try:
        for number, line in _split(stream, name, encoding, limit):
            yield number, line
    except UnicodeDecodeError:
        message = f"the file is {encoding.upper()}, but is damaged or cut short from about here"
        raise InputError(Problem("mixed_encoding", message, "save or export it again", name, number + 1)) from None


def _narrow_lines(stream: BinaryIO, name: str, encoding: str | None, limit: int) -> Iterator[Line]:
    doubt = None
    if encoding is None and stream.seekable():
        try:
            encoding = _survey(stream, name, limit)
        except InputError as error:
            encoding, doubt = "utf-8", error.problems[0]
    # Latin-1 keeps every byte, so lines can be split before their encoding is known.
    for number, line in _split(stream, name, "latin-1", limit):
        if isinstance(line, str) and not line.isascii():
            data = line.encode("latin-1")
            try:
                # A pipe cannot be read twice, so its first line beyond ASCII decides.
                encoding = encoding or encoding_of_lines([data], name)
                line = data.decode(encoding)
            except InputError as error:
                line = InputError(replace(error.problems[0], line=number))
            except UnicodeDecodeError:
                line = InputError(replace(doubt, line=number)) if doubt else damaged(name, str(encoding), number)
        yield number, line


def _survey(stream: BinaryIO, name: str, limit: int) -> str:
    """The encoding of the whole file, which is left where it was."""
    start = stream.tell()
    try:
        for _ in codecs.iterdecode(iter(lambda: stream.read(MEGABYTE), b""), "utf-8"):
            pass
    except UnicodeDecodeError:
        stream.seek(start)
        return encoding_of_lines(iter(lambda: stream.readline(limit), b""), name)
    else:
        return "utf-8"
    finally:
        stream.seek(start)
