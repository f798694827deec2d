"""Walks a pack's documents, collecting every problem instead of stopping at the first."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from rulebound.core.documents.document import Document, ValueBudget
from rulebound.diagnostics import Problem, Severity, did_you_mean

T = TypeVar("T")


@dataclass
class Reader:
    """The state of one load.

    A file that fails its schema is still read, so that one pass shows all of its mistakes. What cannot be built from
    it is remembered, so that references to it are not reported as further mistakes.
    """

    root: str = ""
    """Goes before the file names in messages."""
    texts: dict[str, str] = field(default_factory=dict)
    """By path inside the pack, as are the documents."""
    documents: dict[str, Document] = field(default_factory=dict)
    files: dict[str, list[Place]] = field(default_factory=dict)
    """By kind of file."""
    problems: list[Problem] = field(default_factory=list)
    faulty: set[str] = field(default_factory=set)
    """Names of the documents that failed their schema."""
    unreadable: set[str] = field(default_factory=set)
    """Kinds of file of which one could not be parsed at all."""
    unbuilt: set[str] = field(default_factory=set)
    """Ids of the entries that could not be built."""
    tally: ValueBudget = field(default_factory=ValueBudget)

    @property
    def format(self) -> int:
        """The pack's format. Where pack.yaml does not say, the schema has reported that."""
        stated = self.file("pack").get("format")
        if isinstance(stated, int):
            return stated
        return 1

    def shown(self, name: str) -> str:
        """A file's name as messages give it."""
        if self.root:
            return str(Path(self.root, name))
        return name

    def file(self, kind: str) -> Place:
        """The only file of its kind, or an empty place where the pack has none."""
        found = self.files.get(kind)
        if found:
            return found[0]
        return Place(self, None, (), None)

    def has(self, kind: str) -> bool:
        return kind in self.files or kind in self.unreadable

    def entries(self, kind: str, key: str) -> list[Place]:
        """The items of the list under `key`, over all files of a kind."""
        return [entry for file in self.files.get(kind, ()) for entry in file[key].items()]

    def by_id(self, entries: Iterable[Place], noun: str, build: Callable[[Place], T | None]) -> dict[str, T]:
        built: dict[str, T] = {}
        first: dict[str, Place] = {}
        for entry in entries:
            name, item = entry["id"].value, None
            with entry.tolerant():
                item = build(entry)
            if not isinstance(name, str):
                continue
            if name in first:
                message = f"the {noun} id `{name}` is already used at {first[name]['id'].position()}"
                entry["id"].error("duplicate_id", message, "give one of them another id, or merge them")
            elif item is None:
                self.unbuilt.add(name)
            else:
                built[name] = item
            first.setdefault(name, entry)
        return built


@dataclass(slots=True)
class Place:
    """A value in a document, able to report a problem at its own line."""

    reader: Reader
    document: Document | None
    path: tuple[str | int, ...]
    value: Any

    def __getitem__(self, key: str) -> Place:
        return Place(self.reader, self.document, (*self.path, key), self.get(key))

    def __bool__(self) -> bool:
        return self.value is not None

    def get(self, key: str, default: Any = None) -> Any:
        if isinstance(self.value, dict):
            return self.value.get(key, default)
        return default

    def items(self) -> list[Place]:
        if not isinstance(self.value, list):
            return []
        return [Place(self.reader, self.document, (*self.path, index), item) for index, item in enumerate(self.value)]

    def fields(self) -> dict[str, Place]:
        if isinstance(self.value, dict):
            return {key: self[key] for key in self.value}
        return {}

    def position(self) -> str:
        if not self.document:
            return ""
        return self.document.problem(self.path, "", "").place

    @property
    def is_faulty(self) -> bool:
        """Whether the schema has already rejected something in this file."""
        return self.document is None or self.document.name in self.reader.faulty

    def error(
        self,
        code: str,
        message: str,
        fix: str = "",
        *,
        key: bool = False,
        offset: int = 0,
        severity: Severity = "error",
    ) -> None:
        if self.document is not None:
            problem = self.document.problem(self.path, code, message, fix, key=key, offset=offset, severity=severity)
            self.reader.problems.append(problem)

    def refers_to(self, known: Collection[str], noun: str, *kinds: str) -> bool:
        """Whether this value is one of the ids `known`, which are declared in files of `kinds`."""
        if not isinstance(self.value, str):
            return False
        if self.value in known:
            return True
        if self.value not in self.reader.unbuilt and self.reader.unreadable.isdisjoint(kinds):
            fix = did_you_mean(self.value, known) or f"declare it among the pack's {' or '.join(kinds)}"
            self.error("unknown_id", f"there is no {noun} `{self.value}`", fix)
        return False

    @contextmanager
    def tolerant(self) -> Iterator[None]:
        """Gives up on a value of the wrong shape, in this file or one that it refers to: the schema has reported it."""
        try:
            yield
        except (AttributeError, KeyError, TypeError, ValueError):
            if self.document is not None and not self.reader.faulty:
                raise
