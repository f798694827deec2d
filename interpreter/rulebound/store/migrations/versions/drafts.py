"""Owners' drafts."""

from alembic import op
from sqlalchemy import Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    key = [Column(name, Text, primary_key=True) for name in ("pack", "who", "path")]
    op.create_table("drafts", *key, Column("base", Text), Column("text", Text, nullable=False))
