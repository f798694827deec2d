"""Requests for approval, as they stand to the other requests and the writes about the same subject."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, Connection, exists, select, update

from rulebound.host.clock import timestamp
from rulebound.service.store.outbox import announce
from rulebound.service.store.reviews import Review
from rulebound.service.store.tables import approvals, reviews, write_calls

CLOSED_BY = "Rulebound"

Posting = Literal["waiting", "posted", "unknown", "failed", "superseded"]
"""What has come of an approval. It is `superseded` once its subject is written under another."""


def postings(connection: Connection, items: Sequence[Review]) -> dict[str, Posting]:
    """By the id of each item that has an approval."""
    granted = [item.id for item in items if item.approval_id]
    if not granted:
        return {}
    other = approvals.alias("other")
    is_taken = exists().where(other.c.pack == reviews.c.pack, other.c.written_subject == reviews.c.subject)
    columns = approvals.c.spent_at, approvals.c.written_subject, _is_in_doubt().label("is_in_doubt")
    its_approval = (approvals.c.pack == reviews.c.pack) & (approvals.c.id == reviews.c.approval_id)
    query = select(reviews.c.id, *columns, is_taken.label("is_taken")).join_from(reviews, approvals, its_approval)
    found: dict[str, Posting] = {}
    for row in connection.execute(query.where(reviews.c.id.in_(granted))):
        if row.is_in_doubt:
            found[row.id] = "unknown"
        elif row.written_subject:
            found[row.id] = "posted"
        elif row.spent_at:
            found[row.id] = "failed"
        elif row.is_taken:
            found[row.id] = "superseded"
        else:
            found[row.id] = "waiting"
    return found


def earlier_rejections(connection: Connection, item: Review) -> list[Review]:
    """Newest first. Of a request that is decided, only those that its approver could have known of."""
    if item.subject is None:
        return []
    query = select(reviews).where(*_requests_about(item.pack, item.subject), reviews.c.status == "rejected")
    query = query.where(reviews.c.id != item.id).order_by(reviews.c.resolved_at.desc())
    if item.resolved_at:
        query = query.where(reviews.c.resolved_at <= item.resolved_at)
    return [Review(**row) for row in connection.execute(query).mappings()]


def close_if_posted(connection: Connection, pack: str, subject: str | None, notify: bool) -> None:
    """Once a subject is known to be written, nothing about it waits for a person or for a second pass."""
    is_written = exists().where(approvals.c.pack == pack, approvals.c.written_subject == subject, ~_is_in_doubt())
    if subject is None or not connection.scalar(select(is_written)):
        return
    requests = update(reviews).where(*_requests_about(pack, subject))
    connection.execute(requests.values(request_key=None))
    closing = requests.where(reviews.c.status == "open")
    closing = closing.values(status="closed", resolved_by=CLOSED_BY, resolved_at=timestamp())
    closed = [Review(**row) for row in connection.execute(closing.returning(reviews)).mappings()]
    if notify:
        announce(connection, "resolved", closed)


def _requests_about(pack: str, subject: str) -> list[ColumnElement[bool]]:
    return [reviews.c.pack == pack, reviews.c.subject == subject, reviews.c.kind == "approval"]


def _is_in_doubt() -> ColumnElement[bool]:
    """Whether a write under the approval of the enclosing query has no known result."""
    calls = write_calls.c
    its_calls = calls.pack == approvals.c.pack, calls.approval_id == approvals.c.id
    return exists().where(*its_calls, calls.status.in_(("sent", "unknown")))
