"""Events for the webhook. Each is stored with the change that it reports, and stays until it has been delivered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, select, update

from rulebound.host.clock import timestamp
from rulebound.service.store.database import Database, insert_new
from rulebound.service.store.reviews import Review
from rulebound.service.store.runs import id_before, new_id
from rulebound.service.store.tables import outbox

FORMAT = 1


@dataclass(frozen=True)
class Event:
    id: str
    body: dict[str, Any]
    attempts: int


def announce(connection: Connection, what: str, items: Sequence[Review]) -> None:
    for item in items:
        event_id = new_id()
        body = {"format": FORMAT, "id": event_id, "type": f"review.{what}", "review": item.to_dict()}
        connection.execute(
            insert_new(connection, outbox).values(id=event_id, body=body, attempts=0, due_at=timestamp())
        )


def take_due(database: Database, lease_seconds: float) -> Event | None:
    """The next event, which no other replica takes until the lease is over."""
    due = select(outbox).where(outbox.c.due_at <= timestamp()).order_by(outbox.c.due_at, outbox.c.id).limit(1)
    with database.read() as connection:
        if connection.execute(due).first() is None:
            return None
    with database.write("outbox") as connection:
        row = connection.execute(due).first()
        if row is None:
            return None
        leased = {"due_at": timestamp(lease_seconds), "attempts": row.attempts + 1}
        connection.execute(update(outbox).where(outbox.c.id == row.id).values(leased))
    return Event(row.id, row.body, row.attempts + 1)


def delivered(database: Database, event: Event) -> None:
    with database.write() as connection:
        connection.execute(delete(outbox).where(outbox.c.id == event.id))


def postpone(database: Database, event: Event, seconds: float) -> None:
    with database.write() as connection:
        connection.execute(update(outbox).where(outbox.c.id == event.id).values(due_at=timestamp(seconds)))


def count_waiting(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(outbox)).scalar_one()


def forget_events(database: Database, days: float) -> None:
    with database.write() as connection:
        connection.execute(delete(outbox).where(outbox.c.id < id_before(days)))
