"""Owners' unsaved edits, kept here so that they outlive a page and are the same on every replica."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from rulebound.service.store.tables import drafts


@dataclass(frozen=True)
class Edit:
    base: str | None
    """The file's text when the edit began. None for a new file."""
    text: str | None
    """None for a deleted file."""


def read_draft(connection: Connection, pack: str, who: str) -> dict[str, Edit]:
    """By the file's path inside the pack."""
    rows = connection.execute(select(drafts).where(drafts.c.pack == pack, drafts.c.who == who).order_by(drafts.c.path))
    return {row.path: Edit(row.base, row.text) for row in rows}


def put_edit(connection: Connection, pack: str, who: str, path: str, edit: Edit | None) -> None:
    """None drops the file's edit."""
    connection.execute(delete(drafts).where(drafts.c.pack == pack, drafts.c.who == who, drafts.c.path == path))
    if edit:
        connection.execute(insert(drafts).values(pack=pack, who=who, path=path, base=edit.base, text=edit.text))
