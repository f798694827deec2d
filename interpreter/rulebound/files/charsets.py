"""Tells which encoding a file was saved in, and refuses to guess."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable

from rulebound.diagnostics import InputError, Problem

HEAD_BYTES = 4096
_SAMPLE_BYTES = 64 * 1024
SAVE_AS_UTF8 = "save the file as UTF-8 (in Excel: Save As, CSV UTF-8)"

# The UTF-32 mark starts with the UTF-16 one, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_BINARY = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
}
_CONTROL = r"[\x00-\x08\x0e-\x19\x1c-\x1f]"
_BEYOND_ASCII = r"[^\x00-\x7f]+"
_LETTER = "[À-ÖØ-öø-ÿŒœŠšŽžŸ]"
_PUNCTUATION = "[‘’‚“”„«»–—…\xa0]"
_SIGN = "[€£¥¢§©®™°±²³µ·•¼½¾×÷ºª¿¡´‰]"
_WESTERN_RUN = f"{_PUNCTUATION}{{0,3}}(?:[¿¡]?{_LETTER}{{1,3}}|{_SIGN})?{_PUNCTUATION}{{0,3}}"


def evident_encoding(head: bytes, name: str) -> str | None:
    """The encoding that a file's first bytes give away. None leaves UTF-8 and the encodings that extend ASCII."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    for signature, kind in _BINARY.items():
        if head.startswith(signature):
            raise not_text(name, kind)
    if b"\0" not in head:
        return None
    readings = {encoding: _start(head, encoding) for encoding in ("utf-16-le", "utf-16-be")}
    best = max(readings, key=lambda encoding: _ascii_evidence(readings[encoding]))
    # A stray NUL in an ordinary file also decodes as UTF-16, but leaves hardly any ASCII.
    breaks, plain = _ascii_evidence(readings[best])
    if (breaks or plain * 10 > len(readings[best])) and not re.search(_CONTROL, readings[best]):
        return best
    raise not_text(name)


def encoding_of_lines(lines: Iterable[bytes], name: str) -> str:
    """UTF-8 if every line is, and otherwise the one older encoding in which they make sense."""
    sample, first_invalid, has_utf8 = bytearray(), 0, False
    for number, line in enumerate(lines, 1):
        if line.isascii():
            continue
        if len(sample) < _SAMPLE_BYTES:
            sample += line + b"\n"
        try:
            text = line.decode()
        except UnicodeDecodeError:
            first_invalid = first_invalid or number
        else:
            # A short line of GBK can be valid UTF-8 by chance, but not as three Chinese characters in a row.
            has_utf8 = has_utf8 or re.search("[一-鿿]{3}", text) is not None
        if first_invalid and has_utf8:
            raise damaged(name, "utf-8", first_invalid)
    return _legacy_encoding(bytes(sample), name, first_invalid) if first_invalid else "utf-8"


def _legacy_encoding(sample: bytes, name: str, line: int) -> str:
    as_utf8 = sample.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    if sum(map(len, re.findall(_BEYOND_ASCII, as_utf8))) > 4 * broken:
        raise damaged(name, "utf-8", line)
    chinese, western = _reads_as_chinese(sample), _reads_as_western(sample)
    if chinese != western:
        return "gb18030" if chinese else "cp1252"
    cause = "could be either GBK or Windows-1252" if chinese else "is not UTF-8, UTF-16, GBK or Windows-1252"
    raise InputError(Problem("unknown_encoding", f"the file's encoding {cause}", SAVE_AS_UTF8, file=name, line=line))


def not_text(name: str, kind: str = "binary data") -> InputError:
    return InputError(Problem("not_text", f"the file holds {kind}, not text", SAVE_AS_UTF8, file=name))


def damaged(name: str, encoding: str, line: int) -> InputError:
    message = f"the file is {encoding.upper()}, but this line is not: it is cut short, or came from another file"
    return InputError(Problem("mixed_encoding", message, f"retype the line, and {SAVE_AS_UTF8}", file=name, line=line))


def _start(head: bytes, encoding: str) -> str:
    try:
        return codecs.getincrementaldecoder(encoding)().decode(head)
    except UnicodeDecodeError:
        return ""


def _ascii_evidence(text: str) -> tuple[int, int]:
    return text.count("\n") + text.count("\r"), len(text.encode("ascii", "ignore"))


def _runs(sample: bytes, encoding: str) -> list[str]:
    try:
        return re.findall(_BEYOND_ASCII, sample.decode(encoding))
    except UnicodeDecodeError:
        return []


def _reads_as_western(sample: bytes) -> bool:
    """Western text has a few accents and signs among ASCII letters, never long strings of them."""
    runs = _runs(sample, "cp1252")
    return bool(runs) and sum(re.fullmatch(_WESTERN_RUN, run) is not None for run in runs) >= 0.95 * len(runs)


def _reads_as_chinese(sample: bytes) -> bool:
    """Almost any bytes decode as GB18030, but only Chinese text decodes to characters in everyday use."""
    runs = _runs(sample, "gb18030")
    characters = "".join(runs)
    if sum(map(_is_everyday, characters)) < 0.8 * len(characters):
        return False
    # Two accented letters inside a word, as in "Größe", decode to one lone character from the rarer half of GB2312.
    return any(len(run) > 1 or b"\xa1" <= run.encode("gb2312", "ignore") < b"\xd8" for run in runs)


def _is_everyday(character: str) -> bool:
    simplified, traditional = character.encode("gb2312", "ignore"), character.encode("big5", "ignore")
    return (
        b"\xa1" <= simplified < b"\xa4"
        or simplified >= b"\xb0"
        or (b"\xa4\x40" <= traditional <= b"\xc6\x7e")
        or len(character.encode("gb18030")) == 4
    )
