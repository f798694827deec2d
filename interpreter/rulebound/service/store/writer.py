"""Writes runs to the database in batches, on one thread."""

import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from rulebound.service.store.database import Database, DatabaseError
from rulebound.service.store.outbox import announce
from rulebound.service.store.reviews import Review, add_reviews, get_review
from rulebound.service.store.runs import add_runs

FLUSH_SECONDS = 0.2
MAX_WAITING_BYTES = 64 * 1024 * 1024

_log = logging.getLogger("rulebound")

# The ids of an entry's queue items once they are committed, or else why they are not.
Committed = Future[list[str]]


@dataclass(slots=True)
class Entry:
    """A run's row in the log, with its input and result as JSON bytes, and what it adds to the queue."""

    row: dict[str, Any]
    reviews: Sequence[Review]


def add_entries(connection: Connection, entries: Sequence[Entry], notify: bool) -> list[list[str]]:
    """For each entry, the ids of its queue items."""
    add_runs(connection, [entry.row for entry in entries])
    items = [item for entry in entries for item in entry.reviews]
    ids = add_reviews(connection, items)
    if notify:
        new = (queued for item, queued in zip(items, ids, strict=True) if item.id == queued)
        announce(connection, "opened", [get_review(connection, queued) for queued in new])
    remaining = iter(ids)
    return [[next(remaining) for _ in entry.reviews] for entry in entries]


class Writer:
    """An entry that someone waits for is committed at once, with all that has gathered. The rest wait a moment."""

    def __init__(self, database: Database, notify: bool) -> None:
        self._database = database
        self._notify = notify
        self._plain: list[Entry] = []
        self._awaited: list[tuple[Entry, Committed]] = []
        self._bytes = 0
        self._failing = self._closing = False
        self._lists = threading.Lock()
        self._flushing = threading.Lock()
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="rulebound-log", daemon=True)
        self._thread.start()

    def log(self, entry: Entry) -> bool:
        """False if the entry is dropped, because too much has gathered while the database was away."""
        size = len(entry.row["input"]) + len(entry.row["result"])
        with self._lists:
            if self._bytes + size > MAX_WAITING_BYTES:
                return False
            self._bytes += size
            self._plain.append(entry)
        return True

    def commit(self, entry: Entry) -> list[str]:
        """Waits until the entry is stored, and returns the ids of its queue items."""
        committed: Committed = Future()
        with self._lists:
            self._awaited.append((entry, committed))
        self._wake.set()
        return committed.result()

    def flush(self) -> None:
        """Writes what is waiting. If that fails, the plain entries stay for the next try."""
        with self._flushing:
            with self._lists:
                plain, awaited, size = self._plain, self._awaited, self._bytes
                self._plain, self._awaited = [], []
            if not plain and not awaited:
                return
            try:
                with self._database.write() as connection:
                    ids = add_entries(connection, [*(entry for entry, _ in awaited), *plain], self._notify)
            except Exception as error:
                self._failed(error, plain, awaited)
                return
            self._failing = False
            with self._lists:
                self._bytes -= size
            for (_, committed), queued in zip(awaited, ids, strict=False):
                committed.set_result(queued)

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join()
        self.flush()

    def _failed(self, error: Exception, plain: list[Entry], awaited: list[tuple[Entry, Committed]]) -> None:
        if not self._failing:
            _log.error("The run log cannot be written: %s", error if isinstance(error, DatabaseError) else type(error))
        self._failing = True
        with self._lists:
            self._plain[:0] = plain
        for _, committed in awaited:
            committed.set_exception(error)

    def _work(self) -> None:
        while not self._closing:
            self._wake.wait(FLUSH_SECONDS)
            self._wake.clear()
            self.flush()
