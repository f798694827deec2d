"""Tells a ticketing system what enters and leaves the queue."""

import asyncio
import hashlib
import hmac
import logging
import threading

import httpx
from pydantic_core import to_json

from rulebound.diagnostics import Problem, UsageError
from rulebound.host.addresses import is_loopback
from rulebound.host.endpoints import http_url, unusable_proxy
from rulebound.service.store import outbox
from rulebound.service.store.database import Database

TIMEOUT_SECONDS = 10
_LONGEST_PAUSE = 3600

_log = logging.getLogger("rulebound")


class Webhook:
    def __init__(self, url: str, secret: str | None) -> None:
        parsed = http_url(url)
        if parsed is None:
            raise UsageError(Problem("bad_call", "the webhook must be an http or https URL", "start it with https://"))
        self._url = parsed
        self._secret = secret
        self._certificates = httpx.create_ssl_context()
        try:
            self._new_client()
        except (ValueError, httpx.InvalidURL):
            raise unusable_proxy() from None

    def deliver(self, database: Database, stop: threading.Event) -> None:
        """Sends what is due, each event at least once. A failure ends the round, so that a sick receiver can rest."""
        while not stop.is_set():
            event = outbox.take_due(database, lease_seconds=6 * TIMEOUT_SECONDS)
            if event is None:
                return
            failure = asyncio.run(self._send(event))
            if failure:
                pause = min(2 ** min(event.attempts - 1, 20), _LONGEST_PAUSE)
                outbox.postpone(database, event, pause)
                # The URL is left out, since it often holds a secret.
                _log.warning("The webhook did not take %s (%s); next try in %d s.", event.id, failure, pause)
                return
            outbox.delivered(database, event)

    async def _send(self, event: outbox.Event) -> str | None:
        """Asynchronous for the sake of one deadline: a client's own timeout starts again with every byte."""
        body = to_json(event.body)
        headers = {"Content-Type": "application/json", "Idempotency-Key": event.id}
        if self._secret:
            signature = hmac.new(self._secret.encode(), body, hashlib.sha256).hexdigest()
            headers["Rulebound-Signature"] = f"sha256={signature}"
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._new_client() as client,
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                if response.is_success:
                    return None
                return f"status {response.status_code}"
        except (httpx.HTTPError, TimeoutError) as error:
            return type(error).__name__

    def _new_client(self) -> httpx.AsyncClient:
        may_use_proxy = not is_loopback(self._url.host)
        return httpx.AsyncClient(timeout=None, verify=self._certificates, trust_env=may_use_proxy)
