"""Lists of the review queue. Open items come by priority and then oldest first; any other list is newest first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, or_, select

from rulebound.service.store.reviews import Kind, Review, Status
from rulebound.service.store.searching import search_terms
from rulebound.service.store.tables import reviews

_column = reviews.c


@dataclass(frozen=True, kw_only=True)
class QueueFilter:
    packs: Sequence[str]
    status: Status | None = "open"
    kind: Kind | None = None
    reason: str | None = None
    search: str = ""
    """Every word must occur."""
    roles: Collection[str] | None = None
    """Leaves out what needs an approval role other than these."""
    is_unposted: bool = False
    """Only approvals that still wait for their second pass."""


@dataclass(frozen=True)
class Place:
    """Where an item stands in a list, or stood until it was resolved."""

    ahead: int
    previous: str | None
    following: str | None


def list_reviews(
    connection: Connection, wanted: QueueFilter, limit: int, *, after: str | None = None, skip: int = 0
) -> list[Review]:
    """`after` is the last id of the page before."""
    query = select(reviews).where(*_conditions(wanted))
    if after:
        query = query.where(_is_behind(wanted, after))
    query = query.order_by(*_order(wanted)).limit(limit).offset(skip)
    return [Review(**row) for row in connection.execute(query).mappings()]


def count_reviews(connection: Connection, wanted: QueueFilter) -> int:
    return connection.execute(select(func.count()).select_from(reviews).where(*_conditions(wanted))).scalar_one()


def count_by(connection: Connection, wanted: QueueFilter, name: str) -> dict[str, int]:
    """How many items have each value of a column, the most first."""
    column = _column[name]
    query = select(column.label("value"), func.count().label("items")).group_by(column)
    query = query.where(*_conditions(wanted), column.is_not(None))
    return {row.value: row.items for row in connection.execute(query.order_by(func.count().desc(), column))}


def place_of(connection: Connection, wanted: QueueFilter, review_id: str) -> Place:
    is_behind = _is_behind(wanted, review_id)
    ids = select(_column.id).where(*_conditions(wanted), _column.id != review_id)
    ahead = connection.execute(select(func.count()).select_from(ids.where(~is_behind).subquery())).scalar_one()
    in_order = ids.order_by(*_order(wanted)).limit(1)
    previous = None
    if ahead:
        previous = connection.scalar(in_order.offset(ahead - 1))
    return Place(ahead, previous, connection.scalar(in_order.where(is_behind)))


def _conditions(wanted: QueueFilter) -> list[ColumnElement[bool]]:
    conditions: list[ColumnElement[bool]] = [_column.pack.in_(wanted.packs)]
    for name in ("status", "kind", "reason"):
        if getattr(wanted, name):
            conditions.append(_column[name] == getattr(wanted, name))
    for term in search_terms(wanted.search):
        in_note = _column.note.icontains(term, autoescape=True)
        conditions.append(or_(_column.words.contains(term, autoescape=True), in_note, _column.id == term))
    if wanted.roles is not None:
        conditions.append(or_(_column.role.is_(None), _column.role.in_(sorted(wanted.roles))))
    if wanted.is_unposted:
        conditions += [_column.approval_id.is_not(None), _column.request_key.is_not(None)]
    return conditions


def _order(wanted: QueueFilter) -> list[ColumnElement[Any]]:
    if wanted.status == "open":
        return [_column.priority.desc(), _column.id.asc()]
    return [_column.id.desc()]


def _is_behind(wanted: QueueFilter, review_id: str) -> ColumnElement[bool]:
    if wanted.status != "open":
        return _column.id < review_id
    other = reviews.alias("other")
    priority = func.coalesce(select(other.c.priority).where(other.c.id == review_id).scalar_subquery(), 0)
    return or_(_column.priority < priority, and_(_column.priority == priority, _column.id > review_id))
