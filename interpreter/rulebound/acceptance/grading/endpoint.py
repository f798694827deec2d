"""An agent behind an HTTP endpoint: the request is POSTed, and the response's body is the reply."""

import threading
import time
from concurrent.futures import Future
from typing import Any

import httpx

from rulebound.acceptance.grading.attempts import AgentError
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.live import MOST_REPLY_BYTES, LiveAgent, too_long
from rulebound.diagnostics import Problem, UsageError


class HttpAgent(LiveAgent):
    kind = "http"

    def __init__(self, bench: Bench, timeout: float, url: str) -> None:
        super().__init__(bench, timeout)
        try:
            self._url = httpx.URL(url)
            if not self._url.host:
                raise httpx.InvalidURL("it has no host")
        except httpx.InvalidURL as error:
            raise UsageError(Problem("bad_agent", f"the agent's URL cannot be used: {error}")) from None
        # An agent that can reach the tools on loopback is not behind a proxy.
        self._client = httpx.Client(timeout=timeout, trust_env=not bench.serves_tools)

    def send(self, request: dict[str, Any]) -> bytes:
        """On a thread, since the client's timeout starts again with every byte that arrives."""
        future: Future[bytes] = Future()

        def work() -> None:
            try:
                future.set_result(self._post(request, time.monotonic() + self.timeout))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            return future.result(self.timeout)
        except (TimeoutError, httpx.TimeoutException):
            raise self.too_slow() from None
        except httpx.HTTPError as error:
            raise AgentError(f"the endpoint gave no reply: {error}") from None

    def close(self) -> None:
        self._client.close()
        super().close()

    def _post(self, request: dict[str, Any], deadline: float) -> bytes:
        body = bytearray()
        with self._client.stream("POST", self._url, json=request) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MOST_REPLY_BYTES:
                    raise too_long()
                if time.monotonic() > deadline:
                    raise self.too_slow()
        if not response.is_success:
            said = body[:200].decode(errors="replace")
            raise AgentError(f"the endpoint answered with status {response.status_code}: {said!r}")
        return bytes(body)
