"""The run log. Everything in it has been masked."""

import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, func, select

from rulebound.diagnostics import Problem, RuleboundError
from rulebound.host.clock import written
from rulebound.service.store.database import Database, insert_new
from rulebound.service.store.tables import memory_changes, runs

_PAGE = 500


def new_id() -> str:
    """Ids begin with the time in microseconds, so that they sort by age on every replica."""
    return f"{time.time_ns() // 1000:014x}{os.urandom(6).hex()}"


def id_before(days: float) -> str:
    """Sorts after every id that is older than this, and before the rest."""
    return f"{max(0, int((time.time() - days * 86_400) * 1e6)):014x}"


@dataclass(frozen=True)
class LoggedRun:
    id: str
    pack: str
    given: Any
    result: dict[str, Any]
    reference: str | None
    stored_memory: Any
    """What the service added to the input, if anything."""

    @property
    def input(self) -> Any:
        """With the memory that was used, so that it can be run again as it is."""
        if self.stored_memory is None:
            return self.given
        return {**self.given, "memory": self.stored_memory}

    @property
    def at(self) -> str:
        return written(datetime.fromtimestamp(int(self.id[:14], 16) / 1e6, UTC))

    def to_dict(self) -> dict[str, Any]:
        about = {"id": self.id, "pack": self.pack, "at": self.at, "reference": self.reference}
        return about | {"input": self.input, "result": self.result}


def add_runs(connection: Connection, rows: Sequence[dict[str, Any]]) -> None:
    """A row that is there already is skipped, since a batch whose commit was not confirmed is sent again."""
    if rows:
        # RETURNING makes this one statement for the batch, where the driver would otherwise send one per row.
        connection.execute(insert_new(connection, runs).returning(runs.c.id), rows)


def get_run(database: Database, run_id: str) -> LoggedRun:
    with database.read() as connection:
        row = connection.execute(_with_memory().where(runs.c.id == run_id)).first()
    if row is None:
        raise RuleboundError(Problem("not_found", "the log has no such run", "it may be past the retention period"))
    return _logged(row)


def count_runs(database: Database, pack: str, *, after: str) -> int:
    query = select(func.count()).select_from(runs).where(runs.c.pack == pack, runs.c.id > after)
    with database.read() as connection:
        return connection.execute(query).scalar_one()


def iter_runs(database: Database, pack: str, *, limit: int | None = None) -> Iterator[LoggedRun]:
    """Newest first, read a page at a time: no connection is held while the caller works."""
    query = _with_memory().where(runs.c.pack == pack).order_by(runs.c.id.desc())
    page, count = query, 0
    while size := _PAGE if limit is None else min(_PAGE, limit - count):
        with database.read() as connection:
            rows = connection.execute(page.limit(size)).all()
        yield from map(_logged, rows)
        if len(rows) < size:
            return
        page, count = query.where(runs.c.id < rows[-1].id), count + size


def forget_runs(database: Database, days: float) -> None:
    """In short transactions, so that nobody waits long behind it."""
    expired = select(runs.c.id).where(runs.c.id < id_before(days)).limit(10 * _PAGE)
    deleted = 1
    while deleted:
        with database.write() as connection:
            deleted = connection.execute(delete(runs).where(runs.c.id.in_(expired))).rowcount


def _with_memory() -> Select[Any]:
    return select(runs, memory_changes.c.memory).outerjoin(memory_changes, memory_changes.c.id == runs.c.memory_change)


def _logged(row: Row[Any]) -> LoggedRun:
    return LoggedRun(row.id, row.pack, row.input, row.result, row.reference, row.memory)
