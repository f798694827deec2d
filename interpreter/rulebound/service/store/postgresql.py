"""Connections to PostgreSQL, directly or through a pooler. Only this module needs the psycopg driver."""

import time
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select

CONNECT_SECONDS = 3
"""For each host to take a connection, or to show that a pooled one still lives."""

_patience: ContextVar[float] = ContextVar("patience", default=CONNECT_SECONDS)


def open_engine(url: URL, wait_seconds: float) -> Engine:
    defaults = {"connect_timeout": str(CONNECT_SECONDS)}
    if len(url.normalized_query.get("host", ())) > 1 or "," in url.query.get("host", ""):
        # Otherwise the first host that answers is taken, even if it is a standby.
        defaults["target_session_attrs"] = "read-write"
    engine = create_engine(
        url.set(query={**defaults, **url.query}),
        pool_pre_ping=True,
        pool_timeout=wait_seconds,
        # Whatever the server's default: a transaction must see what was committed while it waited for its lock.
        isolation_level="READ COMMITTED",
    )
    event.listen(engine, "do_connect", _connect)
    return engine


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Bounds each statement of this thread."""
    token = _patience.set(seconds)
    try:
        yield
    finally:
        _patience.reset(token)


def begin_write(connection: Connection, lock: str | None, wait_seconds: float) -> None:
    """The settings last for this transaction alone, since a pooler may lend its server connection to anyone next."""
    # The server gives up just before the client would, so that the error says why and the connection survives.
    gives_up = func.set_config("lock_timeout", f"{int(wait_seconds * 900)}ms", True)
    # A replica that freezes while it holds a lock must not stop the others for ever.
    lets_go = func.set_config("idle_in_transaction_session_timeout", "60s", True)
    connection.execute(select(gives_up, lets_go))
    if lock:
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(f"rulebound {lock}".encode()))))


def _connect(dialect: Any, record: Any, arguments: Any, parameters: Any) -> "_BoundedConnection":
    # A prepared statement belongs to one server connection, and PgBouncer changes that between transactions.
    return _BoundedConnection.connect(*arguments, **parameters, prepare_threshold=None)


class _BoundedConnection(psycopg.Connection[Any]):
    """Gives up on a server that has gone silent. Its own timeouts cannot, nor TCP's while its kernel answers."""

    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        return super().wait(self._until_silence(gen, _patience.get()), *arguments, **options)

    def _until_silence(self, steps: Generator[Any, Any, Any], seconds: float) -> Generator[Any, Any, Any]:
        """The driver resumes `steps` when the socket is ready, and ten times a second while it is not."""
        deadline = time.monotonic() + seconds
        try:
            awaited = next(steps)
            while True:
                is_ready = yield awaited
                if not is_ready and time.monotonic() > deadline:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"it gave no answer in {seconds:g} seconds")
                awaited = steps.send(is_ready)
        except StopIteration as finished:
            return finished.value
