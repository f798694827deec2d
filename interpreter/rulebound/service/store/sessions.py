"""Who is signed in to the workbench. Neither a cookie nor a token is stored, only their digests."""

import secrets

from sqlalchemy import delete, insert, select

from rulebound.core.documents.digests import digest_of
from rulebound.host.clock import timestamp
from rulebound.service.store.database import Database
from rulebound.service.store.tables import sessions

LIFETIME_SECONDS = 30 * 86_400


def start_session(database: Database, token_digest: str) -> str:
    """Gives the secret for the cookie."""
    secret = secrets.token_urlsafe(32)
    with database.write() as connection:
        connection.execute(delete(sessions).where(sessions.c.created_at < timestamp(-LIFETIME_SECONDS)))
        connection.execute(insert(sessions).values(id=digest_of(secret), token=token_digest, created_at=timestamp()))
    return secret


def token_of_session(database: Database, secret: str) -> str | None:
    """The digest of the token that it was started with, while the session lasts."""
    is_alive = sessions.c.created_at >= timestamp(-LIFETIME_SECONDS)
    with database.read() as connection:
        query = select(sessions.c.token).where(sessions.c.id == digest_of(secret), is_alive)
        digest: str | None = connection.scalar(query)
    return digest


def end_session(database: Database, secret: str) -> None:
    with database.write() as connection:
        connection.execute(delete(sessions).where(sessions.c.id == digest_of(secret)))
