"""What 0.2.0 stores besides."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, Row, Text, column, select, table, update

from rulebound.core.documents.digests import digest_of
from rulebound.service.store.searching import searchable

revision = "2"
down_revision = "1"

_PAGE = 1000

_ITEM = ("id", "pack", "kind", "status", "created_at", "input", "result", "detail", "request_key")
_RESOLUTION = ("resolved_by", "resolved_at", "intent")
_reviews = table("reviews", *map(column, (*_ITEM, *_RESOLUTION, "priority", "reason", "subject", "words")))
_approvals = table("approvals", *map(column, ("pack", "spent_at", "written_subject")))
_memory_changes = table("memory_changes", *map(column, ("id", "review_id", "undoes")))


def upgrade() -> None:
    _extend_runs()
    _extend_reviews()
    _fill_new_columns()
    _drop_labels_that_were_turned_down()
    _close_requests_that_are_posted()
    _extend_writes()
    _let_drafts_delete_files()
    _add_sessions()
    _add_write_calls()
    _add_replies()
    _add_probes()


def _extend_runs() -> None:
    op.add_column("runs", Column("reference", Text))
    op.create_index("runs_by_pack", "runs", ["pack", "id"])


def _extend_reviews() -> None:
    op.add_column("reviews", Column("priority", Integer, nullable=False, server_default="0"))
    for name in ("reason", "subject", "reference", "words"):
        op.add_column("reviews", Column(name, Text))
    op.create_index("reviews_by_pack", "reviews", ["pack", "status", "id"])
    op.create_index("reviews_by_subject", "reviews", ["pack", "subject"])


def _fill_new_columns() -> None:
    for item in _each_review():
        detail = json.loads(item.detail)
        reason = detail.get("reason") or json.loads(item.result)["gate"]["rule"]
        # Every pack that 0.1.0 shipped or made gives this reason for an always-handoff intent.
        priority = int(reason == "always_handoff")
        words = searchable(json.loads(item.input), detail, None).replace("\x00", "")
        _set(item, reason=reason, priority=priority, subject=_subject_of(detail.get("claim", {})), words=words)


def _subject_of(claim: dict[str, Any]) -> str | None:
    """As `approvals.written_subject` has it. Masks have always spared a subject's values."""
    names = claim.keys() - {"action", "amount", "role"}
    if not names:
        return None
    return digest_of({name: digest_of([name, claim[name]]) for name in names})


def _drop_labels_that_were_turned_down() -> None:
    """Revision 1 kept the proposed intent as the question's label, even if the correction was rejected or undone."""
    connection = op.get_bind()
    rejected = select(_reviews).where(_reviews.c.kind == "correction", _reviews.c.status == "rejected")
    for item in connection.execute(rejected).all():
        if item.intent == json.loads(item.detail)["correctIntent"]:
            _set(item, intent=None)
    undoing = _memory_changes.alias("undoing")
    undone = select(_memory_changes.c.review_id).join(undoing, undoing.c.undoes == _memory_changes.c.id)
    for item in connection.execute(select(_reviews).where(_reviews.c.id.in_(undone))).all():
        _set(item, intent=None)
        _drop_label_of_its_handoff(item)


def _drop_label_of_its_handoff(correction: Row[Any]) -> None:
    """Teaching the memory from a handoff labelled the question twice: there, and in a correction made just after."""
    same = [_reviews.c[name] == getattr(correction, name) for name in ("pack", "intent", "resolved_by")]
    labelled = select(_reviews).where(_reviews.c.kind == "handoff", *same)
    for handoff in op.get_bind().execute(labelled).all():
        gap = datetime.fromisoformat(correction.created_at) - datetime.fromisoformat(handoff.resolved_at)
        is_same_question = json.loads(handoff.input)["query"] == json.loads(correction.input)["query"]
        if is_same_question and abs(gap) < timedelta(minutes=1):
            _set(handoff, intent=None)


def _close_requests_that_are_posted() -> None:
    connection = op.get_bind()
    its_subject = (_approvals.c.pack == _reviews.c.pack) & (_approvals.c.written_subject == _reviews.c.subject)
    waiting = _reviews.c.request_key.is_not(None), _reviews.c.created_at <= _approvals.c.spent_at
    query = select(_reviews, _approvals.c.spent_at).join_from(_reviews, _approvals, its_subject).where(*waiting)
    for item in connection.execute(query).all():
        _set(item, request_key=None)
        if item.status == "open":
            _set(item, status="closed", resolved_by="Rulebound", resolved_at=item.spent_at)


def _extend_writes() -> None:
    with op.batch_alter_table("writes") as writes:
        writes.alter_column("approval_id", existing_type=Text, nullable=True)
        writes.add_column(Column("withdraws", Integer))


def _let_drafts_delete_files() -> None:
    with op.batch_alter_table("drafts") as drafts:
        drafts.alter_column("text", existing_type=Text, nullable=True)


def _add_sessions() -> None:
    op.create_table("sessions", Column("id", Text, primary_key=True), *_required("token", "created_at"))


def _add_write_calls() -> None:
    op.create_table(
        "write_calls",
        Column("id", Text, primary_key=True),
        *_required("pack", "approval_id", "status"),
        Column("write_id", Integer),
        Column("due_at", Text),
        Column("item", Text),
    )
    op.create_index("write_calls_by_approval", "write_calls", ["pack", "approval_id"])
    op.create_index("write_calls_by_time", "write_calls", ["due_at"])


def _add_replies() -> None:
    op.create_table(
        "replies",
        Column("id", Text, primary_key=True),
        *_required("created_at"),
        Column("sealed", LargeBinary, nullable=False),
    )


def _add_probes() -> None:
    op.create_table("probes", Column("data", LargeBinary, nullable=False))


def _required(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _each_review() -> Iterator[Row[Any]]:
    query = select(_reviews).order_by(_reviews.c.id).limit(_PAGE)
    page = op.get_bind().execute(query).all()
    while page:
        yield from page
        page = op.get_bind().execute(query.where(_reviews.c.id > page[-1].id)).all()


def _set(item: Row[Any], **values: str | int | None) -> None:
    op.get_bind().execute(update(_reviews).where(_reviews.c.id == item.id).values(values))
