"""The first reply to each `Idempotency-Key`.

A reply is not masked, so it is sealed with a key made of the request. Only someone who sends that again can open it.
"""

import base64
import hashlib
import json
from dataclasses import dataclass
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Connection, delete, insert, select

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.values import plain
from rulebound.diagnostics import InputError, Problem
from rulebound.host.clock import timestamp
from rulebound.service.refusals import refusal
from rulebound.service.store.database import LONG_WAIT_SECONDS, Database
from rulebound.service.store.tables import replies


@dataclass(frozen=True)
class Reply:
    run_id: str
    queued: list[str]
    """The ids of the run's items in the review queue."""
    body: bytes
    """The result, as JSON."""


class AlreadyAnsweredError(Exception):
    def __init__(self, reply: Reply) -> None:
        super().__init__()
        self.reply = reply


class ReplySlot:
    """The place of one caller's reply for one key."""

    def __init__(self, pack: str, caller: str | None, key: str, given: Any) -> None:
        self._id = digest_of([pack, caller, key])
        secret = hashlib.sha256(digest_of([pack, caller, key, plain(given)]).encode()).digest()
        self._seal = Fernet(base64.urlsafe_b64encode(secret))

    def require_empty(self, connection: Connection) -> None:
        sealed = connection.execute(select(replies.c.sealed).where(replies.c.id == self._id)).scalar()
        if sealed is None:
            return
        try:
            stored = json.loads(self._seal.decrypt(sealed))
        except InvalidToken:
            message = "this key was first sent with another input"
            fix = "give each request a key of its own"
            raise InputError(Problem("bad_value", message, fix, field="Idempotency-Key")) from None
        if stored is None:
            message = "the first request with this key has started a write, and has no reply"
            raise refusal("conflict", message, "ask again shortly; if it was cut off, the review queue gets an item")
        raise AlreadyAnsweredError(Reply(stored["run"], stored["queued"], stored["body"].encode()))

    def hold(self, connection: Connection) -> None:
        """For a request that has had an effect, and has no reply yet."""
        self._put(connection, None)

    def fill(self, connection: Connection, reply: Reply) -> None:
        self._put(connection, {"run": reply.run_id, "queued": reply.queued, "body": reply.body.decode()})

    def _put(self, connection: Connection, value: Any) -> None:
        sealed = self._seal.encrypt(json.dumps(value).encode())
        connection.execute(delete(replies).where(replies.c.id == self._id))
        connection.execute(insert(replies).values(id=self._id, created_at=timestamp(), sealed=sealed))


def forget_replies(database: Database, days: float) -> None:
    with database.write(wait_seconds=LONG_WAIT_SECONDS) as connection:
        connection.execute(delete(replies).where(replies.c.created_at < timestamp(-days * 86_400)))
