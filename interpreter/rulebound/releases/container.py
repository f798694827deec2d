"""The ZIP file of a release: the same bytes for the same entries, and read in memory within limits."""

import hashlib
import io
import stat
import zipfile
import zlib
from collections.abc import Mapping

from rulebound.diagnostics import PackError, Problem
from rulebound.files.limits import MAX_FILE_BYTES, MAX_RELEASE_BYTES, MAX_RELEASE_ENTRIES, MEGABYTE

_CHECKSUM_LABEL = b"rbpack sha256:"
_CHECKSUM_LENGTH = 64
_DIRECTORY_RECORD = b"PK\x01\x02"
_UNIX = 3
_FETCH_AGAIN = "fetch the file again, or build it again from its rules; a release is never edited"


def pack_entries(entries: Mapping[str, bytes]) -> bytes:
    """Entries are not compressed, since versions of zlib give different bytes. The comment is a checksum."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(entries):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, entries[name])
        archive.comment = _CHECKSUM_LABEL + b"0" * _CHECKSUM_LENGTH
    body = stream.getvalue()[:-_CHECKSUM_LENGTH]
    return body + hashlib.sha256(body).hexdigest().encode()


def is_whole(data: bytes) -> bool:
    """Whether the checksum holds. It covers what ZIP's own checks leave out, such as dates and appended bytes."""
    body = memoryview(data)[:-_CHECKSUM_LENGTH]
    return hashlib.sha256(body).hexdigest().encode() == data[-_CHECKSUM_LENGTH:]


def unpack_entries(data: bytes, name: str) -> dict[str, bytes]:
    """Nothing is written to disk."""
    if len(data) > MAX_RELEASE_BYTES:
        raise _too_large(name, f"is larger than the limit of {MAX_RELEASE_BYTES // MEGABYTE} MB")
    if not data.startswith(b"PK"):
        fix = "give a .rbpack file made by `rulebound release`, or a pack's folder"
        raise PackError(Problem("bad_release", "this is not a release file", fix, name))
    # Counted before parsing, since the parser builds an object for each.
    if data.count(_DIRECTORY_RECORD) > MAX_RELEASE_ENTRIES:
        raise _too_large(name, f"has more than the limit of {MAX_RELEASE_ENTRIES:,} entries")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_listing(archive.infolist(), name)
            return {entry.filename: _read(archive, entry) for entry in archive.infolist() if not entry.is_dir()}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError) as error:
        if "not a zip file" in str(error):
            cause = "it is cut short"
        else:
            cause = str(error)[:200] or "it ends too soon"
        raise damaged(name, cause) from None


def damaged(name: str, cause: str) -> PackError:
    return PackError(Problem("damaged_release", f"the release is damaged or was altered: {cause}", _FETCH_AGAIN, name))


def _check_listing(entries: list[zipfile.ZipInfo], name: str) -> None:
    seen: set[str] = set()
    for entry in entries:
        path = entry.orig_filename
        if _leaves(path) or stat.S_ISLNK(entry.external_attr >> 16):
            message = f"the entry {path[:200]!r} points outside the archive"
            raise PackError(Problem("unsafe_entry", message, "do not use or unzip this file", name))
        if path in seen:
            raise damaged(name, f"it has `{path}` twice")
        seen.add(path)
        # The other methods cannot be made to stop at a given size.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(name, f"`{path}` is compressed by a method that releases do not use")
        if entry.file_size > MAX_FILE_BYTES:
            raise _too_large(name, f"has an entry, `{path}`, above the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
    if sum(entry.file_size for entry in entries) > MAX_RELEASE_BYTES:
        raise _too_large(name, f"unpacks to more than the limit of {MAX_RELEASE_BYTES // MEGABYTE} MB")


def _leaves(path: str) -> bool:
    parts = path.removesuffix("/").split("/")
    return any(part in ("", ".", "..") for part in parts) or "\\" in path or "\0" in path or ":" in parts[0]


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as stream:
        # With a size, an entry that understates its own is still not inflated past it.
        return stream.read(entry.file_size + 1)


def _too_large(name: str, cause: str) -> PackError:
    return PackError(Problem("too_large", f"the release {cause}", "check where the file came from", name))
