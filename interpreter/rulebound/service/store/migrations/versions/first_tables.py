"""The first tables."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def _required(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _optional(*names: str) -> list[Column[str]]:
    return [Column(name, Text) for name in names]


def _key(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def upgrade() -> None:
    op.create_table("runs", *_key("id"), *_required("pack", "input", "result"), Column("memory_change", Integer))
    op.create_table(
        "reviews",
        *_key("id"),
        *_required("pack", "kind", "status", "created_at", "input", "result", "detail"),
        *_optional("run_id", "request_key", "role", "fingerprints"),
        *_optional("resolved_by", "resolved_at", "note", "intent", "approval_id"),
    )
    op.create_table(
        "memory_changes",
        Column("id", Integer, primary_key=True),
        *_required("pack", "at", "who", "correct", "terms", "memory"),
        *_optional("review_id", "predicted"),
        Column("undoes", Integer),
    )
    op.create_table(
        "approvals",
        *_key("pack", "id"),
        *_required("claim", "fingerprints", "granted_at"),
        *_optional("review_id", "granted_by", "spent_at", "written_subject"),
    )
    op.create_table(
        "writes", Column("id", Integer, primary_key=True), *_required("pack", "at", "approval_id", "resource", "record")
    )
    op.create_table(
        "releases",
        *_key("pack", "version"),
        *_required("digest"),
        *_optional("signer"),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "activations",
        Column("id", Integer, primary_key=True),
        *_required("pack", "version", "at", "who", "why", "action"),
        *_optional("origin"),
    )
    op.create_table("drafts", *_key("pack", "who", "path"), *_required("text"), *_optional("base"))
    op.create_table("outbox", *_key("id"), *_required("body", "due_at"), Column("attempts", Integer, nullable=False))
    op.create_index("reviews_by_status", "reviews", ["status", "id"])
    op.create_index("reviews_by_request", "reviews", ["request_key"], unique=True)
    op.create_index("approvals_by_written_subject", "approvals", ["pack", "written_subject"], unique=True)
    op.create_index("outbox_by_time", "outbox", ["due_at"])
    for table in ("memory_changes", "writes", "activations"):
        op.create_index(f"{table}_by_pack", table, ["pack", "id"])
