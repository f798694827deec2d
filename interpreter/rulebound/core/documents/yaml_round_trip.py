"""Takes the entries that an edit concerns through ruamel's round trip, and puts them back among the other lines.

An entry that has its lines to itself comes, goes or moves as those lines. The caller checks each result by parsing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulebound.core.documents.yaml_entries import (
    Entry,
    comments_in,
    entries_of,
    indentation_of,
    line_end,
    line_start,
    value_end,
)
from rulebound.core.documents.yaml_positions import Node, Path, locate, outline
from rulebound.core.documents.yaml_writing import Indentation, dump, key_for, load, node_for

_COMMA = re.compile(r"(?:\s|#.*)*+,")


class Collection:
    """A list or a mapping that is not empty, in a text. Each edit changes `text`."""

    def __init__(self, text: str, root: Node, path: Path) -> None:
        self.path = path
        self.indentation = indentation_of(text, root)
        self._find(text, root)

    def _find(self, text: str, root: Node | None) -> None:
        assert root is not None
        self.text = text
        _, self.node, _ = locate(root, self.path)
        self.in_brackets = self.node.style == "flow"
        self.entries = entries_of(text, self.node)

    def place_of(self, step: str | int) -> int:
        return list(self.node.children).index(step)

    def replace(self, place: int, value: Any) -> None:
        with self._loaded(place) as (loaded, index):
            if self.node.kind == "mapping":
                key, old = loaded[index]
                loaded[index] = (key, self._successor(old, value))
            else:
                loaded[index] = self._successor(loaded[index], value)

    def rename(self, old: str, new: str) -> None:
        key = self.node.keys[old]
        spelling = dump(key_for(new, in_brackets=self.in_brackets, quote=key.style), self.indentation)
        self._put(key.start, key.end, spelling)

    def insert(self, place: int, added: list[Any] | dict[str, Any]) -> None:
        node = node_for(added, in_brackets=self.in_brackets)
        neighbour = max(place - 1, 0)
        if self._shares_a_line(neighbour):
            self._insert_beside(neighbour, place, node.value)
            return
        with self._below_the_dash():
            lines = dump(node, self.indentation)
            if self.in_brackets:
                lines = lines[1:-1]
            if self.in_brackets and (place < len(self.entries) or self._ends_in_comma()):
                lines += ","
            self._insert_lines(place, _indented(lines, self.entries[neighbour].column) + "\n", self._gap())

    def remove(self, place: int) -> None:
        if self._shares_a_line(place):
            self._take(place)
            return
        with self._below_the_dash():
            entry = self.entries[place]
            self._remove_lines(entry.first_line, entry.bottom)

    def move(self, place: int, to: int) -> None:
        if self._shares_a_line(place) or self._shares_a_line(to):
            item = self._take(place)
            self._refresh()
            self._insert_beside(max(to - 1, 0), to, [item])
            return
        with self._below_the_dash():
            if self.in_brackets:
                self._add_comma(place)
                self._refresh()
            entry, gap = self.entries[place], self._gap()
            self._remove_lines(entry.top, entry.bottom)
            self._refresh()
            self._insert_lines(to, entry.text[entry.top : entry.bottom], gap)

    def _take(self, place: int) -> Any:
        with self._loaded(place) as (loaded, index):
            return loaded.pop(index)

    def _successor(self, old: Any, value: Any) -> Any:
        """Quotes and an anchor stay. So do brackets, unless they were empty and get more than words."""
        has_brackets = getattr(old, "flow_style", False) and isinstance(value, list | dict)
        is_words = isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)
        keeps_brackets = has_brackets and (bool(old.value) or is_words)
        new = node_for(value, in_brackets=self.in_brackets or keeps_brackets, quote=getattr(old, "style", None))
        new.anchor = old.anchor
        return new

    def _insert_beside(self, neighbour: int, place: int, nodes: list[Any]) -> None:
        with self._loaded(neighbour) as (loaded, index):
            index += place - neighbour
            loaded[index:index] = nodes

    @contextmanager
    def _loaded(self, place: int) -> Iterator[tuple[list[Any], int]]:
        """ruamel's nodes for an entry and those on its line, and its index among them. Changes are written back."""
        places = self._row(place)
        first, last = self.entries[places[0]], self.entries[places[-1]]
        source = self.text[first.start : last.end]
        for comment in reversed(comments_in(self.text, self.node, first.start, last.end)):
            source = source[: comment.start() - first.start] + source[comment.end() - first.start :]
        if self.in_brackets:
            node = load(self.text[self.node.start] + source + " " + self.text[self.node.end - 1])
        else:
            # ruamel refuses tabs that the file's parser allows. They can only be in the value that is replaced.
            node = load(" " * first.column + source.replace("\t", " "))
        yield node.value, places.index(place)
        written = dump(node, self.indentation)
        if self.in_brackets:
            self._write_in_brackets(places, written[1:-1])
        else:
            self._write_lines(first, self._aligned(place, written))

    def _row(self, place: int) -> list[int]:
        entry = self.entries[place]
        if not self.in_brackets or "\n" in self.text[entry.start : entry.end]:
            return [place]
        start, end = entry.first_line, line_end(self.text, entry.end)
        return [index for index, other in enumerate(self.entries) if start <= other.start and other.end <= end]

    def _aligned(self, place: int, written: str) -> str:
        """A value that was lined up with others stays in its column."""
        value = list(self.node.children.values())[place]
        lead = self.text[self.entries[place].start : value.start]
        marker = lead.rstrip(" \t") + " "
        if lead.endswith(" ") and written.startswith(marker) and "\n" not in written:
            return lead + written.removeprefix(marker)
        return written

    def _write_lines(self, entry: Entry, written: str) -> None:
        """The comment on the entry's first line stays there. Others that it held go above it."""
        head, _, rest = written.partition("\n")
        end = line_end(self.text, entry.end)
        if rest:
            # A block of text would swallow the comments that are indented under it.
            end = entry.bottom - 1
            rest = "\n" + _indented(rest, entry.column)
        comments = comments_in(self.text, self.node, entry.start, end)
        if comments and comments[0].start() < line_end(self.text, entry.start):
            head += comments.pop(0)[0]
        self._put(entry.start, end, head + rest)
        self._put_above(entry, comments)

    def _write_in_brackets(self, places: list[int], written: str) -> None:
        first, last = self.entries[places[0]], self.entries[places[-1]]
        comments = comments_in(self.text, self.node, first.start, last.end)
        comma = _COMMA.match(self.text, last.end)
        if comma and not written:
            self._put(comma.end() - 1, comma.end(), "")
        self._put(first.start, last.end, written)
        self._put_above(first, comments)

    def _put_above(self, entry: Entry, comments: list[re.Match[str]]) -> None:
        line = self.text[entry.first_line : entry.start]
        margin = " " * (len(line) - len(line.lstrip(" ")))
        self._put(entry.first_line, entry.first_line, _own_lines(comments, margin))

    def _gap(self) -> str:
        """Entries that stand apart stay that way."""
        last_ones = self.entries[1:][-2:]
        if last_ones and all(self._has_gap_above(entry.top) for entry in last_ones):
            return "\n"
        return ""

    def _has_gap_above(self, line: int) -> bool:
        is_part_of_text = any(entry.end == line - 1 for entry in self.entries)
        return self.text.endswith("\n\n", 0, line) and not is_part_of_text

    def _insert_lines(self, place: int, lines: str, gap: str) -> None:
        if place == 0:
            self._put(self.entries[0].top, self.entries[0].top, lines + gap)
            return
        line = self.entries[place - 1].bottom
        if self._shares_a_line(place - 1):
            line = self.entries[place].top
        self._put(line, line, gap + lines)
        if self.in_brackets:
            self._add_comma(place - 1)

    def _remove_lines(self, start: int, end: int) -> None:
        """One of the empty lines around them goes too, so that no gap grows."""
        if self._has_gap_above(start) and self.text[end : end + 1] in ("\n", ""):
            start -= 1
        elif start <= self.entries[0].first_line and len(self.entries) > 1 and self.text.startswith("\n", end):
            end += 1
        self._put(start, end, "")

    def _add_comma(self, place: int) -> None:
        end = self.entries[place].end
        if not _COMMA.match(self.text, end):
            self._put(end, end, ",")

    def _ends_in_comma(self) -> bool:
        return _COMMA.match(self.text, self.entries[-1].end) is not None

    def _shares_a_line(self, place: int) -> bool:
        return self.in_brackets and not self.entries[place].has_own_lines

    @contextmanager
    def _below_the_dash(self) -> Iterator[None]:
        """Gives a first entry that follows its parent's dash a line of its own, for as long as lines are handled."""
        first = self.entries[0]
        if self.in_brackets or first.starts_its_line:
            yield
            return
        dash_end = len(self.text[: first.start].rstrip(" "))
        line_break = "\n" + " " * first.column
        self._put(dash_end, first.start, line_break)
        self._refresh()
        yield
        if re.compile(line_break + r"[^#\s]").match(self.text, dash_end):
            self._put(dash_end, dash_end + len(line_break), " " * (first.start - dash_end))

    def _put(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]

    def _refresh(self) -> None:
        self._find(self.text, outline(self.text))


def with_new_root(text: str, root: Node | None, value: Any) -> str:
    """The text with all its data replaced, and all its comments kept above that."""
    written = dump(node_for(value), Indentation()) + "\n"
    if root is None or root.start == root.end:
        return text.removeprefix("\n") + written
    start = line_start(text, root.start)
    end = line_end(text, value_end(text, root))
    return text[:start] + _own_lines(comments_in(text, root, start, end), "") + written + text[end + 1 :]


def _own_lines(comments: list[re.Match[str]], margin: str) -> str:
    return "".join(f"{margin}{comment[0].lstrip()}\n" for comment in comments)


def _indented(lines: str, column: int) -> str:
    return re.sub(r"^(?=.)", " " * column, lines, flags=re.MULTILINE)
