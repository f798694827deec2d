"""The review queue: what waits for a person, and what they decided."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from pydantic.alias_generators import to_camel
from sqlalchemy import Connection, delete, func, select, update

from rulebound.diagnostics import Problem, RuleboundError
from rulebound.host.clock import timestamp
from rulebound.service.store.database import LONG_WAIT_SECONDS, Database, insert_new
from rulebound.service.store.searching import searchable
from rulebound.service.store.tables import reviews

Kind = Literal["handoff", "blocked", "correction", "approval", "unknown_write"]
Outcome = Literal["approved", "rejected", "closed"]
Status = Literal["open", "approved", "rejected", "closed"]

_PRIVATE = ("request_key", "fingerprints", "subject", "words")


@dataclass(frozen=True, kw_only=True)
class Review:
    """One item of the queue. All its text has been masked. Until it is stored, `input` and `result` are JSON bytes."""

    id: str
    pack: str
    kind: Kind
    status: Status = "open"
    created_at: str
    run_id: str | None
    input: Any
    result: dict[str, Any]
    detail: dict[str, Any]
    """A handoff's `reason`; a correction's `predictedIntent` and `correctIntent`; an approval's `tool`, `arguments`
    and `claim`. `routing` says what a lesson for the stored memory changed."""
    role: str | None = None
    """The approval role that may grant it."""
    resolved_by: str | None = None
    resolved_at: str | None = None
    note: str | None = None
    intent: str | None = None
    """The reviewer's label for the question."""
    approval_id: str | None = None
    priority: int = 0
    """Open items with a higher one come first."""
    reason: str | None = None
    reference: str | None = None
    """The caller's own name for the case, such as a ticket number."""
    subject: str | None = None
    """A digest of what a request is about, to find other requests and writes about the same."""
    request_key: str | None = None
    """While it is set, the same request does not enter the queue again."""
    fingerprints: dict[str, str] | None = None
    """Of the claim before it was masked. None where no second pass could use an approval."""
    words: str | None = None
    """What a search looks through. It is set as the item is stored."""

    @property
    def is_question(self) -> bool:
        """Such an item is closed, where any other is approved or rejected."""
        return self.kind in ("handoff", "blocked")

    @property
    def has_second_pass(self) -> bool:
        return self.fingerprints is not None

    def to_dict(self) -> dict[str, Any]:
        names = [field.name for field in fields(self) if field.name not in _PRIVATE]
        return {to_camel(name): getattr(self, name) for name in names}


def add_reviews(connection: Connection, items: Sequence[Review]) -> list[str]:
    """The id of each item in the queue: its own, or that of the same request made earlier."""
    if not items:
        return []
    # One order on every replica, or two batches could each wait for a key that the other holds.
    rows = [_row(item) for item in sorted(items, key=lambda item: item.request_key or "")]
    connection.execute(insert_new(connection, reviews).returning(reviews.c.id), rows)
    earlier: dict[str | None, str] = {}
    keys = [item.request_key for item in items if item.request_key]
    if keys:
        found = connection.execute(select(reviews.c.request_key, reviews.c.id).where(reviews.c.request_key.in_(keys)))
        earlier = {row.request_key: row.id for row in found}
    if len(earlier) < len(set(keys)):
        # The earlier request was rejected between the two statements, so this one is new after all.
        return add_reviews(connection, items)
    return [earlier.get(item.request_key, item.id) for item in items]


def _row(item: Review) -> dict[str, Any]:
    given = item.input
    if isinstance(given, bytes):
        given = json.loads(given)
    return vars(item) | {"words": searchable(given, item.detail, item.reference)}


def get_review(connection: Connection, review_id: str) -> Review:
    row = connection.execute(select(reviews).where(reviews.c.id == review_id)).mappings().first()
    if row is None:
        raise RuleboundError(Problem("not_found", "the queue has no such item", "it may be past the retention period"))
    return Review(**row)


def open_handoff_of(connection: Connection, pack: str, run_id: str) -> str | None:
    """The id of the item in which this run waits for a person already."""
    waiting = reviews.c.pack == pack, reviews.c.status == "open", reviews.c.kind.in_(("handoff", "blocked"))
    review_id: str | None = connection.scalar(select(reviews.c.id).where(*waiting, reviews.c.run_id == run_id))
    return review_id


def count_open(connection: Connection) -> dict[tuple[str, str], int]:
    """By pack and kind."""
    query = select(reviews.c.pack, reviews.c.kind, func.count()).where(reviews.c.status == "open")
    rows = connection.execute(query.group_by(reviews.c.pack, reviews.c.kind))
    return {(pack, kind): count for pack, kind, count in rows}


def resolve_review(connection: Connection, item: Review, outcome: Outcome, who: str, **more: Any) -> Review:
    """Of several people who resolve one item at once, one succeeds and the others are told."""
    values: dict[str, Any] = {"status": outcome, "resolved_by": who, "resolved_at": timestamp(), **more}
    if not more.get("approval_id"):
        values["request_key"] = None
    still_open = update(reviews).where(reviews.c.id == item.id, reviews.c.status == "open")
    if not connection.execute(still_open.values(values)).rowcount:
        now = get_review(connection, item.id)
        raise RuleboundError(Problem("conflict", f"this item was already {now.status} by {now.resolved_by}"))
    return replace(item, **values)


def store_detail(connection: Connection, item: Review) -> None:
    connection.execute(update(reviews).where(reviews.c.id == item.id).values(detail=item.detail))


def drop_label(connection: Connection, review_id: str) -> None:
    connection.execute(update(reviews).where(reviews.c.id == review_id).values(intent=None))


def iter_labels(database: Database, pack: str) -> Iterator[tuple[str, str]]:
    """Each question that a reviewer has labelled, with the label; the latest label first."""
    query = select(reviews.c.input, reviews.c.intent).where(reviews.c.pack == pack, reviews.c.intent.is_not(None))
    with database.read() as connection:
        rows = connection.execute(query.order_by(reviews.c.resolved_at.desc())).all()
    return ((row.input["query"], row.intent) for row in rows)


def forget_reviews(database: Database, days: float) -> None:
    """What still waits for a person, or for its second pass, is kept however old it is."""
    expired = reviews.c.resolved_at < timestamp(-days * 86_400)
    with database.write(wait_seconds=LONG_WAIT_SECONDS) as connection:
        connection.execute(delete(reviews).where(expired, reviews.c.request_key.is_(None)))
