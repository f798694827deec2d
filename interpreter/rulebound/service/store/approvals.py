"""Granted approvals."""

import base64
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.values import plain
from rulebound.host.clock import timestamp
from rulebound.service.store.reviews import Review
from rulebound.service.store.tables import approvals, reviews

Fingerprints = dict[str, str]


@dataclass(frozen=True)
class Approval:
    id: str
    review_id: str | None
    claim: dict[str, Any]
    """Masked, but for its subject."""
    granted_by: str | None
    """None for one that came with the records."""
    granted_at: str
    spent_at: str | None

    def to_dict(self) -> dict[str, Any]:
        granted = {"grantedBy": self.granted_by, "grantedAt": self.granted_at, "spentAt": self.spent_at}
        return {"id": self.id, "reviewId": self.review_id, "claim": self.claim, **granted}


def new_approval_id() -> str:
    """Unguessable, and mostly letters, so that no mask takes it for a number."""
    return "apr-" + base64.b32encode(os.urandom(15)).decode().lower()


def fingerprints(claim: Mapping[str, Any]) -> Fingerprints:
    """A hash of each field, which tells apart two claims that look the same once masked."""
    values = dict(claim)
    if values.get("amount") is not None:
        with suppress(InvalidOperation):
            values["amount"] = plain(Decimal(str(values["amount"])))
    return {name: digest_of([name, value]) for name, value in values.items()}


def subject_digest(prints: Fingerprints, subject: Sequence[str]) -> str | None:
    if not subject:
        return None
    return digest_of({name: prints.get(name) for name in subject})


def is_same_claim(stored: Fingerprints, now: Fingerprints, covered: Sequence[str]) -> bool:
    """A `covered` field that was not stored is one that the rules of that day did not bind."""
    for name, fingerprint in now.items():
        was_bound = name in stored or name not in covered
        if was_bound and stored.get(name) != fingerprint:
            return False
    return True


def grant(connection: Connection, item: Review) -> None:
    """Stores the approval of a request that has just been approved."""
    claim = {"claim": item.detail["claim"], "fingerprints": item.fingerprints}
    granted = {"review_id": item.id, "granted_by": item.resolved_by, "granted_at": item.resolved_at}
    connection.execute(insert(approvals).values(pack=item.pack, id=item.approval_id, **claim, **granted))


def add_listed(connection: Connection, pack: str, approval_id: str, claim: Any, prints: Fingerprints) -> None:
    """Stores one that came with the records, so that it stays spent. `claim` is masked."""
    row = {"pack": pack, "id": approval_id, "claim": claim, "fingerprints": prints, "granted_at": timestamp()}
    connection.execute(insert(approvals).values(row))


def find(connection: Connection, pack: str, approval_id: str) -> Row[Any] | None:
    return connection.execute(select(approvals).where(*_one(pack, approval_id))).first()


def list_approvals(connection: Connection, pack: str, limit: int, approval_id: str | None = None) -> list[Approval]:
    """Newest first."""
    query = select(*(approvals.c[name] for name in Approval.__dataclass_fields__)).where(approvals.c.pack == pack)
    if approval_id:
        query = query.where(approvals.c.id == approval_id)
    return [Approval(*row) for row in connection.execute(query.order_by(approvals.c.granted_at.desc()).limit(limit))]


def spend(connection: Connection, pack: str, approval_id: str) -> None:
    """From now on, its request may be made again."""
    spending = update(approvals).where(*_one(pack, approval_id)).values(spent_at=timestamp())
    review_id = connection.execute(spending.returning(approvals.c.review_id)).scalar_one()
    if review_id is not None:
        connection.execute(update(reviews).where(reviews.c.id == review_id).values(request_key=None))


def is_subject_written(connection: Connection, pack: str, subject: str | None) -> bool:
    if subject is None:
        return False
    query = select(approvals.c.id).where(approvals.c.pack == pack, approvals.c.written_subject == subject)
    return connection.execute(query).first() is not None


def take_subject(connection: Connection, pack: str, approval_id: str, subject: str | None) -> None:
    """No other approval for this subject is honoured while this one has it."""
    connection.execute(update(approvals).where(*_one(pack, approval_id)).values(written_subject=subject))


def free_subject(connection: Connection, pack: str, approval_id: str) -> None:
    take_subject(connection, pack, approval_id, None)


def _one(pack: str, approval_id: str) -> tuple[Any, Any]:
    return approvals.c.pack == pack, approvals.c.id == approval_id
