"""A throwaway PostgreSQL cluster on loopback."""

import importlib.util
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from rulebound.cli.packs import in_ci


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def unprivileged_user():
    """PostgreSQL and PgBouncer refuse to run as root."""
    return "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder, self._numbers = programs, folder, count()
        self._port = free_port()
        self._password = os.urandom(12).hex()
        (folder / "password").write_text(self._password)
        self._user = unprivileged_user()
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        self._run(
            "initdb", "-U", "rulebound", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--locale=C", "-N"
        )

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "-w", "-l", "log", "-o", options, "start")

    def stop(self):
        """As in a crash: the next start has to recover."""
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def new_database(self):
        import psycopg

        name, server = f"test{next(self._numbers)}", f"postgresql://rulebound:{self._password}@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def cluster():
    """Skips where PostgreSQL is absent, except in CI."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None or importlib.util.find_spec("psycopg") is None:
        (pytest.fail if in_ci() else pytest.skip)("this needs PostgreSQL (Debian's `postgresql`) and psycopg")
    # Not under pytest's own folder, which other users cannot enter.
    with tempfile.TemporaryDirectory(prefix="rulebound-postgres-") as folder:
        running = Cluster(Path(found).resolve().parent, Path(folder))
        running.start()
        try:
            yield running
        finally:
            running.stop()
