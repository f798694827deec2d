"""source.lock: what the pack's source said when it was last read, so that `sync` can tell who changed what."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from rulebound.authoring.importing.names import fingerprint
from rulebound.core.pack.folder import SOURCE_LOCK
from rulebound.diagnostics import PackError, Problem, newer_format

FORMAT = 1


class AnswerRecord(BaseModel, frozen=True):
    digest: str
    reference: str = ""
    asks: tuple[str, ...] = ()
    """Only where its intent has several answers."""


class EntryRecord(BaseModel, frozen=True):
    label: str
    questions: tuple[str, ...]
    answers: dict[str, AnswerRecord] = {}
    """By the fact's id."""
    retired: dict[str, str] = {}
    """Once the source has dropped the entry: the files that would put it back, with the owner's tuning."""


class Record(BaseModel, frozen=True):
    """An FAQ has `entries`, and a decision table has `table`."""

    format: int = FORMAT
    columns: dict[str, str] = {}
    """What the owner said of the source's columns."""
    entries: dict[str, EntryRecord] = {}
    out_of_scope: tuple[str, ...] = ()
    synonyms: dict[str, list[str]] = {}
    table: dict[str, Any] = {}
    """The rules as the sheet gave them, by file."""


def answer_digest(text: str) -> str:
    return fingerprint(text.strip(), 16)


def read_record(files: Mapping[str, str], root: str = "") -> Record:
    """A pack that was written by hand, or made by 0.1.0, has an empty one."""
    name = str(Path(root, SOURCE_LOCK))
    try:
        data = json.loads(files.get(SOURCE_LOCK, "{}"))
        newer = newer_format(data, FORMAT, "lock", name)
        if newer:
            raise PackError(newer)
        return Record.model_validate(data)
    except (ValueError, RecursionError):
        fix = "restore it from version control; or delete it, and `sync` will ask about every difference"
        raise PackError(Problem("damaged_lock", "this file cannot be read as a lock", fix, name)) from None


def with_record(files: Mapping[str, str], record: Record) -> dict[str, str]:
    data: dict[str, Any] = {"format": FORMAT} | record.model_dump(exclude_defaults=True)
    if record.entries:
        data["entries"] = dict(sorted(data["entries"].items()))
    return {**files, SOURCE_LOCK: json.dumps(data, ensure_ascii=False, indent=1) + "\n"}
