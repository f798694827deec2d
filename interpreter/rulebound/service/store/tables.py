"""The database's tables as they are today. A change here needs a migration, and a test fails without one."""

import json
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Column, Dialect, Index, Integer, LargeBinary, MetaData, Table, Text, TypeDecorator


class _Text(TypeDecorator[str]):
    """Text without the two things that a database refuses: NUL, and half of a surrogate pair."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\x00", "\ufffd").encode(errors="replace").decode()


class _Json(TypeDecorator[Any]):
    """JSON kept as text, so that every database gives back the same keys in the same order. Bytes are JSON already."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        if value is None:
            return None
        return (value if isinstance(value, bytes) else to_json(value)).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        if value is None:
            return None
        return json.loads(value)


metadata = MetaData()

runs = Table(
    "runs",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("input", _Json, nullable=False),
    Column("memory_change", Integer),
    Column("result", _Json, nullable=False),
    Column("reference", _Text),
    Index("runs_by_pack", "pack", "id"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("kind", _Text, nullable=False),
    Column("status", _Text, nullable=False),
    Column("created_at", _Text, nullable=False),
    Column("run_id", _Text),
    Column("request_key", _Text),
    Column("input", _Json, nullable=False),
    Column("result", _Json, nullable=False),
    Column("detail", _Json, nullable=False),
    Column("role", _Text),
    Column("fingerprints", _Json),
    Column("resolved_by", _Text),
    Column("resolved_at", _Text),
    Column("note", _Text),
    Column("intent", _Text),
    Column("approval_id", _Text),
    Column("priority", Integer, nullable=False, server_default="0"),
    Column("reason", _Text),
    Column("subject", _Text),
    Column("reference", _Text),
    Column("words", _Text),
    Index("reviews_by_pack", "pack", "status", "id"),
    Index("reviews_by_subject", "pack", "subject"),
    Index("reviews_by_status", "status", "id"),
    Index("reviews_by_request", "request_key", unique=True),
)

memory_changes = Table(
    "memory_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("at", _Text, nullable=False),
    Column("who", _Text, nullable=False),
    Column("review_id", _Text),
    Column("undoes", Integer),
    Column("predicted", _Text),
    Column("correct", _Text, nullable=False),
    Column("terms", _Json, nullable=False),
    Column("memory", _Json, nullable=False),
    Index("memory_changes_by_pack", "pack", "id"),
)

approvals = Table(
    "approvals",
    metadata,
    Column("pack", _Text, primary_key=True),
    Column("id", _Text, primary_key=True),
    Column("review_id", _Text),
    Column("claim", _Json, nullable=False),
    Column("fingerprints", _Json, nullable=False),
    Column("granted_by", _Text),
    Column("granted_at", _Text, nullable=False),
    Column("spent_at", _Text),
    Column("written_subject", _Text),
    Index("approvals_by_written_subject", "pack", "written_subject", unique=True),
)

writes = Table(
    "writes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("at", _Text, nullable=False),
    Column("approval_id", _Text),
    Column("resource", _Text, nullable=False),
    Column("record", _Json, nullable=False),
    Column("withdraws", Integer),
    Index("writes_by_pack", "pack", "id"),
)

write_calls = Table(
    "write_calls",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("approval_id", _Text, nullable=False),
    Column("status", _Text, nullable=False),
    Column("write_id", Integer),
    Column("due_at", _Text),
    Column("item", _Json),
    Index("write_calls_by_approval", "pack", "approval_id"),
    Index("write_calls_by_time", "due_at"),
)

replies = Table(
    "replies",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("created_at", _Text, nullable=False),
    Column("sealed", LargeBinary, nullable=False),
)

releases = Table(
    "releases",
    metadata,
    Column("pack", _Text, primary_key=True),
    Column("version", _Text, primary_key=True),
    Column("digest", _Text, nullable=False),
    Column("signer", _Text),
    Column("data", LargeBinary, nullable=False),
)

activations = Table(
    "activations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("pack", _Text, nullable=False),
    Column("version", _Text, nullable=False),
    Column("at", _Text, nullable=False),
    Column("who", _Text, nullable=False),
    Column("why", _Text, nullable=False),
    Column("action", _Text, nullable=False),
    Column("origin", _Text),
    Index("activations_by_pack", "pack", "id"),
)

drafts = Table(
    "drafts",
    metadata,
    Column("pack", _Text, primary_key=True),
    Column("who", _Text, primary_key=True),
    Column("path", _Text, primary_key=True),
    Column("base", _Text),
    Column("text", _Text),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("token", _Text, nullable=False),
    Column("created_at", _Text, nullable=False),
)

probes = Table("probes", metadata, Column("data", LargeBinary, nullable=False))

outbox = Table(
    "outbox",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("body", _Json, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", _Text, nullable=False),
    Index("outbox_by_time", "due_at"),
)
