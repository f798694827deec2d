"""A pack's records as its runs see them: the operator's file, with the writes in the database laid over it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from rulebound.core.engine.broker import ToolCall, ToolError
from rulebound.core.pack.model import Pack, Tool
from rulebound.diagnostics import PackError, Problem
from rulebound.host.record_lists import Key, key_of, record_key
from rulebound.host.records import Records, read_records
from rulebound.service.store.writes import StoredWrite, writes_after

SAMPLE_RECORDS = "sample-records.yaml"

Record = Mapping[str, Any]


@dataclass(frozen=True)
class RecordsView:
    """What one run starts from."""

    records: Records | None
    """They keep no write and spend no approval: the database does both."""
    last_write: int
    written: Mapping[Key, list[StoredWrite]]
    """The stored writes by `lookup_key`, for the look-ups that an endpoint answers."""


@dataclass
class _Loaded:
    records: Records | None
    last_write: int = 0
    written: dict[Key, list[StoredWrite]] = field(default_factory=dict)
    appended: set[Key] = field(default_factory=set)
    """The writes that the records have only because they were laid over them."""


class StoredRecords:
    def __init__(self, pack: Pack, file: Path | None, encoding: str | None, outside: list[Tool]) -> None:
        """`outside` are the tools that endpoints carry out."""
        self._pack = pack
        self._file = file
        self._encoding = encoding
        self._outside_lookups = [tool for tool in outside if tool.lookup]
        self.origin: str | None = None
        """The file that the records come from, `SAMPLE_RECORDS`, or None."""
        if pack.uses_records and file:
            self.origin = str(file)
        elif pack.uses_records and pack.sample_records is not None and not outside:
            # Never beside real systems, where a made-up order could lead to a real payment.
            self.origin = SAMPLE_RECORDS
        self._loaded = _Loaded(self._read_origin())
        self._lock = threading.Lock()

    def warnings(self) -> list[str]:
        if self._loaded.records is None:
            return []
        return self._loaded.records.warnings()

    def view(self, connection: Connection) -> RecordsView:
        """With every write that has been committed so far."""
        writes = writes_after(connection, self._pack.name, self._loaded.last_write)
        with self._lock:
            loaded = self._loaded
            writes = [write for write in writes if write.id > loaded.last_write]
            if any(0 < (write.withdraws or 0) <= loaded.last_write for write in writes):
                # Records only grow, so a write is taken back by starting again.
                loaded = _Loaded(self._read_origin())
                writes = writes_after(connection, self._pack.name, 0)
            withdrawn = {write.withdraws for write in writes}
            for write in writes:
                if write.withdraws is None and write.id not in withdrawn:
                    self._add(loaded, write)
                loaded.last_write = write.id
            self._loaded = loaded
            return RecordsView(loaded.records and loaded.records.rehearsal(), loaded.last_write, loaded.written)

    def _read_origin(self) -> Records | None:
        if self.origin is None:
            return None
        if self._file:
            return read_records(self._pack, self._file, self._encoding)
        return Records(self._pack, self._pack.sample_records)

    def _add(self, loaded: _Loaded, write: StoredWrite) -> None:
        for tool in self._outside_lookups:
            if tool.resource == write.resource:
                loaded.written.setdefault(lookup_key(tool, write.record), []).append(write)
        records = loaded.records
        if records is None:
            return
        key = (write.resource, *record_key(self._pack, write.resource, write.record))
        if key not in loaded.appended and records.holds(write.resource, write.record):
            # The file was exported after the write.
            return
        loaded.appended.add(key)
        try:
            records.append(write.resource, write.record, write.is_cleared)
        except ToolError:
            message = f"a stored write to `{write.resource}` does not fit the records of version {self._pack.version}"
            raise PackError(Problem("stored_write", message, "make the contract accept it")) from None


def lookup_key(tool: Tool, fields: Record) -> Key:
    """The same for a call of this tool and for each record that it should find."""
    if tool.lookup:
        names = tool.lookup.by
    else:
        names = ()
    return (tool.id, *key_of(fields, names))


def would_find(read: ToolCall, resource: str, record: Record) -> bool:
    return read.tool.resource == resource and lookup_key(read.tool, record) == lookup_key(read.tool, read.arguments)
