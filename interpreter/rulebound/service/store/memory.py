"""A pack's stored memory, as a history of corrections. No entry is ever changed, since logged runs point at them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, insert, select

from rulebound.diagnostics import Problem, RuleboundError
from rulebound.host.clock import timestamp
from rulebound.knowledge.memory import Memory, corrected
from rulebound.knowledge.model import MemoryPolicy
from rulebound.service.store.reviews import drop_label
from rulebound.service.store.tables import memory_changes

_changes = memory_changes.c


@dataclass(frozen=True)
class StoredMemory:
    change: int | None
    """The id of the latest change. None before the first."""
    weights: Memory


@dataclass(frozen=True)
class MemoryChange:
    """A correction or, where `undoes` is set, the undoing of one."""

    id: int
    at: str
    who: str
    review_id: str | None
    undoes: int | None
    predicted: str | None
    correct: str
    terms: list[str]
    undone: bool

    def to_dict(self) -> dict[str, Any]:
        intents = {"predictedIntent": self.predicted, "correctIntent": self.correct, "tokens": self.terms}
        links = {"reviewId": self.review_id, "undoes": self.undoes, "undone": self.undone}
        return {"id": self.id, "at": self.at, "who": self.who, **intents, **links}


def current_memory(connection: Connection, pack: str, known: StoredMemory | None = None) -> StoredMemory:
    """With `known`, the weights are read only if they have changed since."""
    known = known or StoredMemory(None, {})
    newer = select(_changes.id, _changes.memory).where(_changes.pack == pack, _changes.id > (known.change or 0))
    row = connection.execute(newer.order_by(_changes.id.desc()).limit(1)).first()
    if row:
        return StoredMemory(row.id, row.memory)
    return known


def memory_history(connection: Connection, pack: str) -> list[MemoryChange]:
    """Newest first."""
    columns = [column for column in _changes if column.name not in ("pack", "memory")]
    rows = connection.execute(select(*columns).where(_changes.pack == pack).order_by(_changes.id.desc())).all()
    undone = {row.undoes for row in rows}
    return [MemoryChange(**row._asdict(), undone=row.id in undone) for row in rows]


def add_correction(
    connection: Connection,
    pack: str,
    policy: MemoryPolicy,
    lesson: tuple[Sequence[str], str | None, str],
    *,
    who: str,
    review_id: str,
) -> None:
    """`lesson` is the terms, the predicted intent and the correct one. The caller holds the pack's lock."""
    memory = corrected(current_memory(connection, pack).weights, *lesson, policy)
    terms, predicted, correct = lesson
    row = {"terms": list(terms), "predicted": predicted, "correct": correct, "review_id": review_id}
    connection.execute(insert(memory_changes).values(pack=pack, at=timestamp(), who=who, memory=memory, **row))


def undo_correction(connection: Connection, pack: str, policy: MemoryPolicy, change_id: int, *, who: str) -> None:
    """Builds the memory again from the other corrections: subtracting would be wrong wherever a bound was reached."""
    history = memory_history(connection, pack)
    change = next((change for change in history if change.id == change_id), None)
    if change is None:
        raise RuleboundError(Problem("not_found", "this pack's memory has no such change"))
    if change.undone or change.undoes:
        if change.undone:
            message = "this correction is already undone"
        else:
            message = "this change is itself an undo"
        raise RuleboundError(Problem("conflict", message, "to bring a correction back, make it again"))
    memory: Memory = {}
    for kept in reversed(history):
        if not (kept.undone or kept.undoes or kept is change):
            memory = corrected(memory, kept.terms, kept.predicted, kept.correct, policy)
    row = {"terms": change.terms, "predicted": change.predicted, "correct": change.correct, "undoes": change.id}
    connection.execute(insert(memory_changes).values(pack=pack, at=timestamp(), who=who, memory=memory, **row))
    if change.review_id:
        drop_label(connection, change.review_id)
