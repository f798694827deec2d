"""The records that runs have added, and the calls of write tools. Whoever changes them holds the pack's `lock`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, exists, insert, select, update

from rulebound.host.clock import timestamp
from rulebound.service.store.approvals import free_subject
from rulebound.service.store.database import Database
from rulebound.service.store.reviews import Review
from rulebound.service.store.tables import write_calls, writes
from rulebound.service.store.writer import open_items

CallStatus = Literal["sent", "done", "failed", "unknown"]


@dataclass(frozen=True)
class StoredWrite:
    id: int
    resource: str
    record: dict[str, Any]
    is_cleared: bool
    """The rules let it pass by themselves, and the caller writes it. No approval and no tool had a part."""
    withdraws: int | None
    """The id of an earlier write which turned out not to have happened. No row is ever changed."""


def lock(pack: str) -> str:
    return f"writes of {pack}"


def writes_after(connection: Connection, pack: str, last: int) -> list[StoredWrite]:
    """The pack's lock makes its writes commit in the order of their ids."""
    columns = writes.c.id, writes.c.resource, writes.c.record, writes.c.approval_id.is_(None), writes.c.withdraws
    query = select(*columns).where(writes.c.pack == pack, writes.c.id > last).order_by(writes.c.id)
    return [StoredWrite(*row) for row in connection.execute(query)]


def add_write(
    connection: Connection, pack: str, resource: str, record: Mapping[str, Any], approval_id: str | None
) -> int:
    """A record that the rules cleared by themselves has no approval."""
    row = {"pack": pack, "at": timestamp(), "approval_id": approval_id, "resource": resource, "record": record}
    return int(connection.execute(insert(writes).values(row).returning(writes.c.id)).scalar_one())


def add_finished_call(connection: Connection, call_id: str, pack: str, approval_id: str) -> None:
    connection.execute(insert(write_calls).values(id=call_id, pack=pack, approval_id=approval_id, status="done"))


def add_sent_call(
    connection: Connection, item: Review, approval_id: str, write_id: int | None, due_in_seconds: float
) -> None:
    """`item` is what a person gets if no result has been stored in time. The call has its id."""
    row = {"id": item.id, "pack": item.pack, "approval_id": approval_id, "write_id": write_id, "status": "sent"}
    connection.execute(insert(write_calls).values(**row, due_at=timestamp(due_in_seconds), item=vars(item)))


def queue_overdue_calls(database: Database, notify: bool) -> None:
    """Gives a person each call whose replica has stopped, or has lost the database. Any replica may do this."""
    with database.read() as connection:
        query = select(write_calls.c.item).where(write_calls.c.due_at < timestamp())
        items = [Review(**item) for item in connection.execute(query).scalars()]
    for item in items:
        with database.write(lock(item.pack)) as connection:
            if change_status(connection, item.id, "sent", "unknown"):
                open_items(connection, [item], notify)


def settle(connection: Connection, item: Review) -> None:
    """Stores what a person found in the other system: approved says that the write is there."""
    if item.status == "approved":
        change_status(connection, item.id, "unknown", "done")
    else:
        change_status(connection, item.id, "unknown", "failed")


def change_status(connection: Connection, call_id: str, before: CallStatus, after: CallStatus) -> bool:
    """False if someone else has changed it first. A call that failed gives back what was held for it."""
    unchanged = update(write_calls).where(write_calls.c.id == call_id, write_calls.c.status == before)
    call = connection.execute(unchanged.values(status=after, due_at=None, item=None).returning(write_calls)).first()
    if call is None:
        return False
    if after == "failed":
        _withdraw(connection, call.write_id)
        if not _may_have_written(connection, call.pack, call.approval_id):
            free_subject(connection, call.pack, call.approval_id)
    return True


def _withdraw(connection: Connection, write_id: int | None) -> None:
    if write_id is None:
        return
    row = dict(connection.execute(select(writes).where(writes.c.id == write_id)).mappings().one())
    del row["id"]
    connection.execute(insert(writes).values(row | {"at": timestamp(), "withdraws": write_id}))


def _may_have_written(connection: Connection, pack: str, approval_id: str) -> bool:
    calls = write_calls.c
    standing = exists().where(calls.pack == pack, calls.approval_id == approval_id, calls.status != "failed")
    return bool(connection.execute(select(standing)).scalar_one())
