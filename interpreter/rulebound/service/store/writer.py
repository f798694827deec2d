"""Writes runs to the database in batches, on one thread."""

import asyncio
import logging
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from rulebound.service.store.database import WAIT_SECONDS, Database, DatabaseError
from rulebound.service.store.outbox import announce
from rulebound.service.store.reviews import Review, add_reviews, get_review
from rulebound.service.store.runs import add_runs

FLUSH_SECONDS = 0.2
MAX_WAITING_BYTES = 64 * 1024 * 1024

# A backlog goes in several transactions, so that nobody waits long behind it.
_MOST_AT_ONCE = 1000

_log = logging.getLogger("rulebound")


@dataclass(slots=True)
class Entry:
    """A run's row in the log, with its input and result as JSON bytes, and what it adds to the queue."""

    row: dict[str, Any]
    reviews: list[Review]

    @property
    def size(self) -> int:
        return len(self.row["input"]) + len(self.row["result"])


@dataclass(frozen=True, slots=True)
class _Awaited:
    entry: Entry
    queued: Future[list[str]]


def add_entries(connection: Connection, entries: Sequence[Entry], notify: bool) -> list[list[str]]:
    """For each entry, the ids of its queue items."""
    add_runs(connection, [entry.row for entry in entries])
    ids = iter(open_items(connection, [item for entry in entries for item in entry.reviews], notify))
    return [[next(ids) for _ in entry.reviews] for entry in entries]


def open_items(connection: Connection, items: Sequence[Review], notify: bool) -> list[str]:
    """The id of each item in the queue: its own, or that of the same request made earlier."""
    ids = add_reviews(connection, items)
    if notify:
        new = (queued for item, queued in zip(items, ids, strict=True) if item.id == queued)
        announce(connection, "opened", [get_review(connection, queued) for queued in new])
    return ids


class Writer:
    """An entry that someone waits for is committed at once, with all that has gathered. The rest wait a moment."""

    def __init__(self, database: Database, notify: bool) -> None:
        self._database = database
        self._notify = notify
        self._plain: list[Entry] = []
        self._awaited: list[_Awaited] = []
        self._bytes = 0
        self._is_failing = False
        self._is_closing = False
        self._lists = threading.Lock()
        self._flushing = threading.Lock()
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="rulebound-log", daemon=True)
        self._thread.start()

    def log(self, entry: Entry) -> bool:
        """False if the entry is dropped, because too much has gathered while the database was away."""
        with self._lists:
            if self._bytes + entry.size > MAX_WAITING_BYTES:
                return False
            self._bytes += entry.size
            self._plain.append(entry)
        return True

    def commit(self, entry: Entry) -> list[str]:
        """Waits until the entry is stored, and returns the ids of its queue items."""
        queued = self._submit(entry)
        self._wake.set()
        with self._giving_up(queued):
            return queued.result(WAIT_SECONDS)

    async def committed(self, entry: Entry) -> list[str]:
        """The same for the event loop, where no thread is taken up by the wait."""
        queued = self._submit(entry)
        # After the other requests that have arrived, so that they share one transaction.
        asyncio.get_running_loop().call_soon(self._wake.set)
        with self._giving_up(queued):
            async with asyncio.timeout(WAIT_SECONDS):
                return await asyncio.wrap_future(queued)

    def check(self) -> None:
        """Raises while runs wait that could not be written."""
        if self._is_failing and self._bytes:
            raise self._database.unusable("the run log cannot be written")

    def flush(self) -> None:
        """Writes what is waiting. If that fails, the plain entries stay for the next try."""
        if not self._flushing.acquire(timeout=WAIT_SECONDS):
            return
        try:
            has_more = True
            while has_more:
                has_more = self._write_batch()
        finally:
            self._flushing.release()

    def close(self) -> None:
        if self._is_closing:
            return
        self._is_closing = True
        self._wake.set()
        self._thread.join(WAIT_SECONDS)
        if self._bytes:
            _log.error("The latest runs are missing from the log, since the database did not take them.")

    def _submit(self, entry: Entry) -> Future[list[str]]:
        if self._database.is_silent:
            raise self._database.unusable("it does not answer")
        awaited = _Awaited(entry, Future())
        with self._lists:
            self._awaited.append(awaited)
        return awaited.queued

    @contextmanager
    def _giving_up(self, queued: Future[list[str]]) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            # The caller will send it again, so it is not written unless that has begun.
            queued.cancel()
            raise self._database.unusable("it does not answer") from None

    def _write_batch(self) -> bool:
        """Whether to go on with another."""
        with self._lists:
            plain = self._plain[:_MOST_AT_ONCE]
            del self._plain[:_MOST_AT_ONCE]
            awaited = [each for each in self._awaited if each.queued.set_running_or_notify_cancel()]
            self._awaited = []
        if not plain and not awaited:
            return False
        try:
            with self._database.write() as connection:
                ids = add_entries(connection, [*(each.entry for each in awaited), *plain], self._notify)
        except Exception as error:
            self._failed(error, plain, awaited)
            return False
        self._is_failing = False
        with self._lists:
            self._bytes -= sum(entry.size for entry in plain)
        for each, queued in zip(awaited, ids, strict=False):
            each.queued.set_result(queued)
        return len(plain) == _MOST_AT_ONCE

    def _failed(self, error: Exception, plain: list[Entry], awaited: list[_Awaited]) -> None:
        if not self._is_failing:
            # Any other error's message may quote what was to be stored.
            cause: object = type(error)
            if isinstance(error, DatabaseError):
                cause = error
            _log.error("The run log cannot be written: %s", cause)
        self._is_failing = True
        with self._lists:
            self._plain[:0] = plain
        for each in awaited:
            each.queued.set_exception(error)

    def _work(self) -> None:
        while not self._is_closing:
            self._wake.wait(FLUSH_SECONDS)
            self._wake.clear()
            self.flush()
        self.flush()
