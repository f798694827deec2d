"""Tells a ticketing system what enters and leaves the queue."""

import hashlib
import hmac
import logging
import threading

import httpx
from pydantic_core import to_json

from rulebound.diagnostics import Problem, UsageError
from rulebound.service.store import outbox
from rulebound.service.store.database import Database

TIMEOUT_SECONDS = 10
_LONGEST_PAUSE = 3600

_log = logging.getLogger("rulebound")


class Webhook:
    def __init__(self, url: str, secret: str | None) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL:
            self._url = httpx.URL()
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise UsageError(Problem("bad_call", "the webhook must be an http or https URL", "start it with https://"))
        self._secret = secret
        self._client = httpx.Client(timeout=TIMEOUT_SECONDS)

    def deliver(self, database: Database, stop: threading.Event) -> None:
        """Sends what is due, each event at least once. A failure ends the round, so that a sick receiver can rest."""
        while not stop.is_set() and (event := outbox.take_due(database, lease_seconds=6 * TIMEOUT_SECONDS)):
            if failure := self._send(event):
                pause = min(2 ** min(event.attempts - 1, 20), _LONGEST_PAUSE)
                outbox.postpone(database, event, pause)
                # The URL is left out, since it often holds a secret.
                _log.warning("The webhook did not take %s (%s); next try in %d s.", event.id, failure, pause)
                return
            outbox.delivered(database, event)

    def _send(self, event: outbox.Event) -> str | None:
        body = to_json(event.body)
        headers = {"Content-Type": "application/json", "Idempotency-Key": event.id}
        if self._secret:
            headers["Rulebound-Signature"] = (
                "sha256=" + hmac.new(self._secret.encode(), body, hashlib.sha256).hexdigest()
            )
        try:
            with self._client.stream("POST", self._url, content=body, headers=headers) as response:
                return None if response.is_success else f"status {response.status_code}"
        except httpx.HTTPError as error:
            return type(error).__name__
