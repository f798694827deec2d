"""Opens SQLite or PostgreSQL, brings its tables up to date, and hands out transactions."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite

from rulebound.diagnostics import Problem, RuleboundError, UsageError

_WAIT_SECONDS = 15
_URL_FIX = "write it like sqlite:///state/rulebound.sqlite or postgresql://user@host/database"


class DatabaseError(RuleboundError):
    """The database cannot be reached or used. The transaction did not take effect, or its end was not confirmed."""


class Database:
    def __init__(self, url: str) -> None:
        parsed = _parse(url)
        self.shown = parsed.set(drivername=parsed.get_backend_name(), query={}).render_as_string(hide_password=True)
        self.shared = parsed.get_backend_name() == "postgresql"
        """Whether replicas on other machines may be using it."""
        self._engine = _postgresql(parsed) if self.shared else _sqlite(parsed)
        # SQLite's own lock is polled, so this process's writers wait in line instead.
        self._turn: AbstractContextManager[Any] = nullcontext() if self.shared else threading.Lock()
        try:
            self._migrate()
        except RuleboundError:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._explained(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self, lock: str | None = None) -> Iterator[Connection]:
        """A transaction, durable once the block ends. Those that name one `lock` take turns, across all replicas."""
        with self._explained(), self._turn, self._engine.begin() as connection:
            if not self.shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif lock:
                connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(f"rulebound {lock}".encode()))))
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError) as error:
            # The driver's first line says why, and unlike SQLAlchemy's message holds none of the stored data.
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            fix = "check that it is running, that it is Rulebound's own, and that its disk has room"
            message = f"the database {self.shown} cannot be used: {cause}"
            raise DatabaseError(Problem("database_unavailable", message, fix)) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.write("migrations") as connection:
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                message = f"the database {self.shown} was made by a newer Rulebound, or by another program"
                raise DatabaseError(Problem("newer_format", message, "upgrade Rulebound, or name another database"))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def insert_new(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that skips a row whose key is taken."""
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table).on_conflict_do_nothing()
    return sqlite.insert(table).on_conflict_do_nothing()


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise UsageError(Problem("bad_call", "the database's address is not a URL", _URL_FIX)) from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise UsageError(Problem("bad_call", "the database must be an SQLite file or PostgreSQL", _URL_FIX))
    return parsed


def _postgresql(url: URL) -> Engine:
    try:
        engine = create_engine(url, pool_pre_ping=True, pool_timeout=_WAIT_SECONDS, connect_args={"connect_timeout": 5})
    except ImportError:
        fix = "install it with `pip install 'psycopg[binary]'`"
        raise UsageError(Problem("missing_extra", "PostgreSQL needs the psycopg driver", fix)) from None
    # A replica that freezes while it holds a lock must not stop the others for ever.
    settings = f"SET lock_timeout = '{_WAIT_SECONDS}s'", "SET idle_in_transaction_session_timeout = '60s'"
    return _on_connect(engine, *settings)


def _sqlite(url: URL) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": _WAIT_SECONDS}, max_overflow=-1)
    return _on_connect(engine, "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")


def _on_connect(engine: Engine, *statements: str) -> Engine:
    @event.listens_for(engine, "connect")
    def prepare(connection: Any, record: Any) -> None:
        for statement in statements:
            connection.execute(statement)
        connection.commit()

    return engine
