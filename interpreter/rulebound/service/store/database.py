"""Opens SQLite or PostgreSQL, brings its tables up to date, and hands out transactions. No wait is without a bound."""

import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, delete, event, exc, insert, make_url, select
from sqlalchemy.dialects import postgresql as postgresql_dialect
from sqlalchemy.dialects import sqlite as sqlite_dialect

from rulebound.diagnostics import Problem, RuleboundError, UsageError
from rulebound.service.store.tables import probes

WAIT_SECONDS = 5.0
"""For a statement, a lock, or a connection from the pool."""

LONG_WAIT_SECONDS = 900.0
"""For a statement over a whole table, which no caller waits for."""

_SILENT_AFTER_SECONDS = 1
_PROBE_BYTES = 1024 * 1024
_URL_FIX = "write it like sqlite:///state/rulebound.sqlite or postgresql://user@host/database"
_SEVERAL_HOSTS = re.compile(r"(?P<start>postgres[^:]*://(?:[^@]*@)?)(?P<hosts>[^@/?]*,[^@/?]*)(?P<end>[/?].*)?")


class DatabaseError(RuleboundError):
    """The database cannot be reached or used. The transaction did not take effect, or its end was not confirmed."""


class Database:
    def __init__(self, url: str) -> None:
        parsed = _parse(url)
        self.shown = _shown(parsed)
        self.shared = parsed.get_backend_name() == "postgresql"
        """Whether replicas on other machines may be using it."""
        self.is_silent = False
        """The last try to connect waited in vain. One caller at a time tries again, and the rest fail at once."""
        if self.shared:
            self._engine = _open_postgresql(parsed)
        else:
            self._engine = _open_sqlite(parsed)
        self._has_refused_a_write = False
        self._trying_again = threading.Lock()
        # SQLite's own lock is polled, so this process's writers wait in line instead.
        self._turn = threading.Lock()
        try:
            self._migrate()
        except RuleboundError:
            self.close()
            raise

    @contextmanager
    def read(self, *, wait_seconds: float = WAIT_SECONDS) -> Iterator[Connection]:
        try:
            with self._connect() as connection, ExitStack() as bounds:
                if self.shared:
                    from rulebound.service.store.postgresql import waiting_at_most

                    bounds.enter_context(waiting_at_most(wait_seconds))
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            # The driver's first line says why, and unlike SQLAlchemy's message holds none of the stored data.
            raise self.unusable(str(getattr(error, "orig", error)).partition("\n")[0]) from error

    @contextmanager
    def write(self, lock: str | None = None, *, wait_seconds: float = WAIT_SECONDS) -> Iterator[Connection]:
        """A transaction, durable once the block ends. Those that name one `lock` take turns, across all replicas."""
        try:
            with self.read(wait_seconds=wait_seconds) as connection, ExitStack() as turn, connection.begin():
                if self.shared:
                    from rulebound.service.store.postgresql import begin_write

                    begin_write(connection, lock, wait_seconds)
                else:
                    turn.enter_context(self._holding(self._turn, wait_seconds, "another write does not end"))
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        except DatabaseError:
            self._has_refused_a_write = True
            raise

    def check(self) -> None:
        """Raises unless it answers. A full disk still answers reads, so after a failed write it must take a new one."""
        with self.read() as connection:
            connection.execute(select(1))
        if self._has_refused_a_write:
            # As large as a request can be, since a small row often still fits.
            with self.write() as connection:
                connection.execute(insert(probes).values(data=os.urandom(_PROBE_BYTES)))
            with self.write() as connection:
                connection.execute(delete(probes))
            self._has_refused_a_write = False

    def unusable(self, cause: str) -> DatabaseError:
        fix = "check that it is running, that it is Rulebound's own, and that its disk has room"
        return DatabaseError(Problem("database_unavailable", f"the database {self.shown} cannot be used: {cause}", fix))

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> Connection:
        with ExitStack() as alone:
            if self.is_silent:
                alone.enter_context(self._holding(self._trying_again, 0.05, "it does not answer"))
            started = time.monotonic()
            try:
                connection = self._engine.connect()
            except exc.DBAPIError:
                self.is_silent = time.monotonic() - started > _SILENT_AFTER_SECONDS
                raise
            self.is_silent = False
            return connection

    @contextmanager
    def _holding(self, lock: threading.Lock, wait_seconds: float, cause: str) -> Iterator[None]:
        if not lock.acquire(timeout=wait_seconds):
            raise self.unusable(cause)
        try:
            yield
        finally:
            lock.release()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        scripts = ScriptDirectory.from_config(config)
        with self.read() as connection:
            stored = set(MigrationContext.configure(connection).get_current_heads())
        if stored == set(scripts.get_heads()):
            return
        if not stored <= {script.revision for script in scripts.walk_revisions()}:
            message = f"the database {self.shown} was made by a newer Rulebound, or by another program"
            raise DatabaseError(Problem("newer_format", message, "upgrade Rulebound, or name another database"))
        with self.write("migrations", wait_seconds=LONG_WAIT_SECONDS) as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def insert_new(connection: Connection, table: Table) -> postgresql_dialect.Insert | sqlite_dialect.Insert:
    """An insert that skips a row whose key is taken."""
    if connection.dialect.name == "postgresql":
        return postgresql_dialect.insert(table).on_conflict_do_nothing()
    return sqlite_dialect.insert(table).on_conflict_do_nothing()


def _parse(url: str) -> URL:
    try:
        parsed = _with_hosts_in_query(url)
    except (exc.ArgumentError, ValueError):
        raise UsageError(Problem("bad_call", "the database's address is not a URL", _URL_FIX)) from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise UsageError(Problem("bad_call", "the database must be an SQLite file or PostgreSQL", _URL_FIX))
    return parsed


def _with_hosts_in_query(url: str) -> URL:
    """PostgreSQL writes several hosts as `//one:5432,two:5432/`, and SQLAlchemy takes them only as parameters."""
    several = _SEVERAL_HOSTS.fullmatch(url)
    if several is None:
        return make_url(url)
    addresses = [urlsplit(f"//{host}") for host in several["hosts"].split(",")]
    hosts = ",".join(address.hostname or "" for address in addresses)
    ports = ",".join(str(address.port or 5432) for address in addresses)
    return make_url(several["start"] + (several["end"] or "")).update_query_dict({"host": hosts, "port": ports})


def _shown(url: URL) -> str:
    """Without its password, or parameters that could hold one."""
    places = {name: value for name, value in url.query.items() if name in ("host", "port")}
    text = url.set(drivername=url.get_backend_name(), query=places).render_as_string(hide_password=True)
    return text.replace("%2C", ",")


def _open_postgresql(url: URL) -> Engine:
    try:
        from rulebound.service.store.postgresql import open_engine
    except ImportError:
        fix = "install it with `pip install 'psycopg[binary]'`"
        raise UsageError(Problem("missing_extra", "PostgreSQL needs the psycopg driver", fix)) from None
    return open_engine(url, WAIT_SECONDS)


def _open_sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": WAIT_SECONDS}, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, record: Any) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine
