"""Serves cases' tools over HTTP on this machine. Each attempt has a secret address of its own."""

import json
import secrets
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from rulebound.acceptance.grading.tools import CaseTools
from rulebound.core.engine.broker import ToolError
from rulebound.diagnostics import InputError
from rulebound.files.json_text import parse_json
from rulebound.files.limits import MEGABYTE

_MOST_BYTES = 4 * MEGABYTE


class Loopback(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.by_secret: dict[str, CaseTools] = {}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def server_bind(self) -> None:
        # The base class would look this machine's name up, which can take seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """An agent that hangs up has failed its case, which says enough."""

    def publish(self, tools: CaseTools) -> str:
        """The URL under which each of these tools has its name."""
        secret = secrets.token_urlsafe(24)
        self.by_secret[secret] = tools
        return f"http://127.0.0.1:{self.server_address[1]}/{secret}"

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Loopback
    timeout = 10
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        secret, _, name = urlsplit(self.path).path.strip("/").partition("/")
        arguments = self._arguments()
        tools = self.server.by_secret.get(secret)
        if tools is None:
            self._reply(HTTPStatus.NOT_FOUND, {"error": "UNKNOWN_CASE"})
            return
        try:
            self._reply(HTTPStatus.OK, tools.call(unquote(name).strip("/"), arguments))
        except ToolError as error:
            # Not a 5xx, which many clients would retry by themselves.
            self._reply(HTTPStatus.UNPROCESSABLE_ENTITY, {"error": error.code})

    def _arguments(self) -> Any:
        """None when they cannot be read. The call is recorded all the same."""
        with suppress(ValueError, InputError, OSError):
            return parse_json(self._body().decode() or "{}", "arguments")
        return None

    def _body(self) -> bytes:
        if self.headers.get("Transfer-Encoding", "").lower() != "chunked":
            return self._read(int(self.headers.get("Content-Length", 0)), 0)
        body = b""
        while size := int(self.rfile.readline(100).split(b";")[0], 16):
            body += self._read(size, len(body))
            self.rfile.readline(2)
        self.rfile.readline(2)
        return body

    def _read(self, size: int, so_far: int) -> bytes:
        if not 0 <= size <= _MOST_BYTES - so_far:
            raise ValueError("too long")
        return self.rfile.read(size)

    def _reply(self, status: HTTPStatus, body: Any) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """The path holds the secret."""
