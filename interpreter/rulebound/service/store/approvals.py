"""Granted approvals, and the writes that they paid for."""

import base64
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from sqlalchemy import Connection, insert, select, update

from rulebound.core.documents.digests import digest_of
from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.values import plain
from rulebound.core.pack.model import Pack
from rulebound.host.clock import timestamp
from rulebound.host.masking import Masker
from rulebound.service.store.reviews import Review
from rulebound.service.store.tables import approvals, reviews, writes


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


def fingerprints(claim: Mapping[str, Any]) -> dict[str, str]:
    """A hash of each field, which tells apart two claims that look the same once masked."""
    values = dict(claim)
    if values.get("amount") is not None:
        with suppress(InvalidOperation):
            values["amount"] = plain(Decimal(str(values["amount"])))
    return {name: digest_of([name, value]) for name, value in values.items()}


def grant(connection: Connection, item: Review) -> None:
    """Stores the approval of a request that has just been approved."""
    claim = {"claim": item.detail["claim"], "fingerprints": item.fingerprints}
    granted = {"review_id": item.id, "granted_by": item.resolved_by, "granted_at": item.resolved_at}
    connection.execute(insert(approvals).values(pack=item.pack, id=item.approval_id, **claim, **granted))


def list_approvals(connection: Connection, pack: str, limit: int, approval_id: str | None = None) -> list[Approval]:
    """Newest first."""
    query = select(*(approvals.c[name] for name in Approval.__dataclass_fields__)).where(approvals.c.pack == pack)
    query = query.where(approvals.c.id == approval_id) if approval_id else query
    return [Approval(*row) for row in connection.execute(query.order_by(approvals.c.granted_at.desc()).limit(limit))]


def writes_after(connection: Connection, pack: str, last: int) -> list[tuple[int, str, dict[str, Any]]]:
    """The id, resource and record of each later write. The pack's lock makes its writes commit in the ids' order."""
    query = select(writes.c.id, writes.c.resource, writes.c.record).where(writes.c.pack == pack, writes.c.id > last)
    return [(row.id, row.resource, row.record) for row in connection.execute(query.order_by(writes.c.id))]


class Ledger:
    """The approvals of one run, inside a transaction that holds the pack's lock until the run's writes are stored."""

    def __init__(self, connection: Connection, pack: Pack, masker: Masker, listed: Approvals | None) -> None:
        self._connection = connection
        self._pack = pack
        self._masker = masker
        self._listed = listed
        """The approvals that came with the records. Once spent, they are remembered here like any other."""
        self.reserved: tuple[str, str] | None = None

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        execute, name, prints = self._connection.execute, self._pack.name, fingerprints(claim)
        subject = digest_of({field: prints.get(field) for field in self._pack.toolset.subject})
        of_pack = select(approvals).where(approvals.c.pack == name)
        if execute(of_pack.where(approvals.c.written_subject == subject)).first():
            return False
        row = execute(of_pack.where(approvals.c.id == approval_id)).first()
        if row is None:
            if self._listed is None or not self._listed.reserve(approval_id, claim):
                return False
            masker = self._masker.sparing(claim.get(field) for field in self._pack.toolset.subject)
            listed = {"claim": masker.data(claim), "fingerprints": prints, "granted_at": timestamp()}
            execute(insert(approvals).values(pack=name, id=approval_id, **listed))
        elif row.spent_at or not prints.items() <= row.fingerprints.items():
            return False
        else:
            execute(update(reviews).where(reviews.c.id == row.review_id).values(request_key=None))
        self.reserved = approval_id, subject
        self._mark(approval_id, spent_at=timestamp())
        return True

    def store_writes(self, trace: Sequence[Mapping[str, Any]]) -> int | None:
        """Stores the records that the run appended, and gives the id of the last."""
        done = [call for call in trace if call["permission"] == "write" and call["status"] == "ok"]
        if not done or self.reserved is None:
            return None
        approval_id, subject = self.reserved
        if self._pack.toolset.subject:
            self._mark(approval_id, written_subject=subject)
        last = None
        for call in done:
            if self._pack.toolset.tools[call["tool"]].appends:
                row = {"approval_id": approval_id, "resource": call["resource"], "record": call["arguments"]}
                added = insert(writes).values(pack=self._pack.name, at=timestamp(), **row).returning(writes.c.id)
                last = self._connection.execute(added).scalar_one()
        return last

    def _mark(self, approval_id: str, **values: str) -> None:
        this = approvals.c.pack == self._pack.name, approvals.c.id == approval_id
        self._connection.execute(update(approvals).where(*this).values(values))
