"""Which lines and comments of a YAML text belong to each entry of a list or a mapping.

ruamel hangs a comment on whatever comes before it, and lays out afresh all that it loads. So an edit gives it only
the entries concerned, and this module finds them. Every text here ends in a line feed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebound.core.documents.yaml_positions import Node
from rulebound.core.documents.yaml_writing import Indentation

_DASH = re.compile(r"^ *-", re.MULTILINE)
_COMMENT = re.compile(r"[ \t]*#.*")
_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?\n")


@dataclass(frozen=True)
class Entry:
    """The characters `start:end`, from an entry's key or dash to the end of its value."""

    text: str
    start: int
    end: int

    @property
    def first_line(self) -> int:
        return line_start(self.text, self.start)

    @property
    def column(self) -> int:
        return self.start - self.first_line

    @property
    def starts_its_line(self) -> bool:
        return not self.text[self.first_line : self.start].strip()

    @property
    def has_own_lines(self) -> bool:
        return self.starts_its_line and _REST_OF_LINE.match(self.text, self.end) is not None

    @property
    def top(self) -> int:
        """Where the comments right above it start. Those that open the file are about the file."""
        top = self.first_line
        while top > 0:
            above = line_start(self.text, top - 1)
            if not self.text.startswith(" " * self.column + "#", above):
                return top
            top = above
        return self.first_line

    @property
    def bottom(self) -> int:
        """Where its lines end, with the comments that are indented under it."""
        indented = re.compile(rf"(?: *\n)*? {{{self.column + 1},}}(?:#.*)?\n")
        bottom = line_end(self.text, self.end) + 1
        while found := indented.match(self.text, bottom):
            bottom = found.end()
        return bottom


def entries_of(text: str, collection: Node) -> list[Entry]:
    entries: list[Entry] = []
    for step, value in collection.children.items():
        first = collection.keys.get(step, value)
        start = first.start - first.anchor_width
        if collection.kind == "mapping" and text.endswith("? ", 0, start):
            start -= len("? ")
        if collection.kind == "sequence" and not collection.style:
            start = _dash_after(text, entries, collection)
        entries.append(Entry(text, start, value_end(text, value)))
    return entries


def _dash_after(text: str, earlier: list[Entry], sequence: Node) -> int:
    if not earlier:
        return sequence.start
    dash = _DASH.search(text, earlier[-1].end)
    assert dash is not None
    return dash.end() - 1


def value_end(text: str, node: Node) -> int:
    """The empty lines after a block of text are not part of it, unless `|+` says so."""
    while node.children and not node.style:
        node = next(reversed(node.children.values()))
    if node.style not in ("|", ">"):
        return node.end
    source = text[node.start : node.end]
    if "+" in source[:3]:
        return node.start + len(source.rstrip(" ").removesuffix("\n"))
    return node.start + len(source.rstrip("\n "))


def comments_in(text: str, node: Node, start: int, end: int) -> list[re.Match[str]]:
    """The comments in `start:end`, each with the space before it. `node` holds every value in that stretch."""
    comments: list[re.Match[str]] = []
    for scalar in descendants(node):
        if scalar.kind != "scalar" or not start <= scalar.start < end:
            continue
        content = scalar.start
        if scalar.style in ("|", ">"):
            content = line_end(text, scalar.start)
        comments += _COMMENT.finditer(text, start, content)
        start = scalar.end
    return comments + list(_COMMENT.finditer(text, start, end))


def descendants(node: Node) -> Iterator[Node]:
    """The node and all the keys and values inside it, in the order of the text."""
    yield node
    for step, child in node.children.items():
        if step in node.keys:
            yield node.keys[step]
        yield from descendants(child)


def indentation_of(text: str, root: Node) -> Indentation:
    """The indentation of the file's first nested mapping and first nested list."""
    steps: dict[str, int] = {}
    for parent in descendants(root):
        for step, key in parent.keys.items():
            child = parent.children[step]
            if child.children and not child.style:
                steps.setdefault(child.kind, _column(text, child.start) - _column(text, key.start))
        if len(steps) == 2:
            break
    usual = Indentation()
    return Indentation(steps.get("mapping", usual.keys), max(0, steps.get("sequence", usual.dashes)))


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    return text.index("\n", min(index, len(text) - 1))


def _column(text: str, index: int) -> int:
    return index - line_start(text, index)
