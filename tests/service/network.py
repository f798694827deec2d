"""What may stand between the service and other systems: a link that can go silent, PgBouncer, and a proxy."""

import select
import shutil
import socket
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url

from rulebound.cli.packs import in_ci
from tests.service.postgres import free_port, unprivileged_user
from tests.service.services import eventually


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as far:
            other_end = {self.request: far, far: self.request}
            while True:
                for source in select.select(list(other_end), [], [])[0]:
                    data = source.recv(65_536)
                    self.server.is_open.wait()
                    if not data:
                        return
                    other_end[source].sendall(data)


@contextmanager
def link_to(url):
    """While its `is_open` is cleared, it takes connections and bytes, and passes nothing on."""
    database = make_url(url)
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as link:
        link.daemon_threads = True
        link.target = database.host, database.port
        link.url = url.replace(f":{database.port}/", f":{link.server_address[1]}/")
        link.is_open = threading.Event()
        link.is_open.set()
        threading.Thread(target=link.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield link
        finally:
            link.is_open.set()
            link.shutdown()


@contextmanager
def pgbouncer_for(url):
    """In transaction mode, with one server connection for all its clients. Skips where it is absent, except in CI."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if program is None:
        (pytest.fail if in_ci() else pytest.skip)("this needs PgBouncer (Debian's `pgbouncer`)")
    database, port = make_url(url), free_port()
    with tempfile.TemporaryDirectory(prefix="rulebound-pgbouncer-") as name:
        folder = Path(name)
        if unprivileged_user():
            shutil.chown(folder, unprivileged_user())
        (folder / "users").write_text(f'"{database.username}" "{database.password}"\n')
        (folder / "pgbouncer.ini").write_text(f"""\
[databases]
* = host={database.host} port={database.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 1
""")
        with subprocess.Popen([program, "-q", "pgbouncer.ini"], cwd=folder, user=unprivileged_user()) as child:
            try:
                eventually(lambda: _listens(port))
                yield url.replace(f":{database.port}/", f":{port}/")
            finally:
                child.kill()


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def unanswered_proxy(monkeypatch, scheme):
    """Every proxy variable names a port that is held here, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"{scheme}://127.0.0.1:{held.getsockname()[1]}")
        yield
