"""Changes values in a YAML text and keeps the rest: comments, quotes, layout and line ends.

The result is parsed again, and given out only if it holds exactly the intended data.
"""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from ruamel.yaml.error import YAMLError

from rulebound.core.documents.document import field_name, parse_yaml
from rulebound.core.documents.matching import origins
from rulebound.core.documents.yaml_entries import descendants
from rulebound.core.documents.yaml_positions import Node, Path, outline
from rulebound.core.documents.yaml_round_trip import Collection, with_new_root
from rulebound.core.documents.yaml_writing import Indentation, dump, node_for
from rulebound.diagnostics import PackError

_ABSENT = object()
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_NOT_ALONE = "cannot be changed alone, as when an alias shares it with another place"


def dump_yaml(data: Any) -> str:
    """Block YAML, in the data's own order, with Unicode as it is."""
    return dump(node_for(data), Indentation()) + "\n"


def set_value(text: str, path: Path, value: Any, *, name: str = "") -> str:
    editor = Editor(text, name=name)
    editor.set(path, value)
    return editor.result()


def append_item(text: str, path: Path, value: Any, *, name: str = "") -> str:
    editor = Editor(text, name=name)
    editor.append(path, value)
    return editor.result()


def remove(text: str, path: Path, *, name: str = "") -> str:
    editor = Editor(text, name=name)
    editor.remove(path)
    return editor.result()


class Editor:
    """Several edits to one text. A path counts `data` as the edits so far have left it.

    `name` is the file that errors are reported in.
    """

    def __init__(self, text: str, *, name: str = "") -> None:
        self._original = text
        self._document = parse_yaml(text, name)
        self._text = _with_line_feeds(self._document.text)
        self._edited: list[Path] = []
        self.data = copy.deepcopy(self._document.data)

    def set(self, path: Path, value: Any) -> None:
        """Adds the keys that are missing. Within a list or a mapping, only the entries that differ are touched."""
        self._set(tuple(path), _plain(value))

    def append(self, path: Path, *values: Any) -> None:
        """Adds items to the end of the list at `path`, which is created if it is missing."""
        self.insert((*path, len(self._list_at(path))), *values)

    def insert(self, path: Path, *values: Any) -> None:
        """Adds items to a list, so that the first is at `path`."""
        parent, place = path[:-1], path[-1]
        items = self._list_at(parent)
        if not isinstance(place, int) or not 0 <= place <= len(items):
            raise self._refusal(path, "is not in the file")
        added = _plain(values)
        if not added:
            return
        with self._changing(parent, [*items[:place], *added, *items[place:]]) as collection:
            if collection:
                collection.insert(place, added)

    def rename(self, path: Path, key: str) -> None:
        """Gives the entry at `path` another key. Its place, value and comments stay."""
        parent, old = path[:-1], str(path[-1])
        if key == old:
            return
        renamed = dict(self._mapping_for(path, key))
        renamed[key] = renamed.pop(old)
        with self._changing(parent, renamed, step=old) as collection:
            if collection:
                collection.rename(old, key)

    def move(self, path: Path, to: int) -> None:
        """Makes the item at `path` number `to` of its list. The comments above and beside it go with it."""
        parent, place = path[:-1], path[-1]
        items = list(self._list_at(parent))
        if not isinstance(place, int) or not 0 <= place < len(items):
            raise self._refusal(path, "is not in the file")
        if not 0 <= to < len(items):
            raise self._refusal((*parent, to), "is not in the file")
        if place == to:
            return
        items.insert(to, items.pop(place))
        with self._changing(parent, items) as collection:
            if collection:
                collection.move(place, to)

    def remove(self, path: Path) -> None:
        """Removes a key or an item with the comments beside and inside it. Those above it may head others, and stay."""
        if not path or self._at(path) is _ABSENT:
            raise self._refusal(path, "is not there to remove")
        parent, step = path[:-1], path[-1]
        rest = copy.copy(self._at(parent))
        del rest[step]
        with self._changing(parent, rest, step=step) as collection:
            if collection:
                collection.remove(collection.place_of(step))
        if collection and not collection.in_brackets and len(collection.entries) == 1:
            # With its last line gone, the collection would read as null.
            self._write(parent)

    def result(self) -> str:
        if not self._edited:
            return self._original
        text = _with_line_ends_of(self._original, self._text)
        candidates = [text]
        if not self._original.endswith(("\n", "\r")) and self._document.data is not None:
            candidates.insert(0, text.removesuffix("\n").removesuffix("\r"))
        for candidate in candidates:
            with suppress(PackError):
                if _exact(parse_yaml(candidate, self._document.name).data) == _exact(self.data):
                    return candidate
        raise self._refusal(_common_parent(self._edited), _NOT_ALONE)

    def _set(self, path: Path, value: Any) -> None:
        old = self._at(path)
        if old is not _ABSENT and _exact(old) == _exact(value):
            return
        if old and isinstance(old, dict) and isinstance(value, dict):
            self._set_keys(path, old, value)
        elif old and isinstance(old, list) and isinstance(value, list):
            self._set_items(path, old, value)
        else:
            self._store(path, value)
            self._write(path)

    def _set_keys(self, path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
        gone = [key for key in old if key not in new]
        for key, value in new.items():
            self._set((*path, key), value)
        for key in gone:
            self.remove((*path, key))

    def _set_items(self, path: Path, old: list[Any], new: list[Any]) -> None:
        came_from = origins([_exact(item) for item in old], [_exact(item) for item in new])
        if not came_from:
            # The new items go in first, so that the list is never empty and keeps its style.
            self.append(path, *new)
        order = sorted(came_from.values())
        for place in reversed(range(len(old))):
            if place not in order:
                self.remove((*path, place))
        if not came_from:
            return
        for to, place in enumerate(sorted(came_from)):
            now = order.index(came_from[place])
            self.move((*path, now), to)
            order.insert(to, order.pop(now))
            self._set((*path, to), new[place])
        for is_old, run in groupby(range(len(new)), key=lambda place: place in came_from):
            places = list(run)
            if not is_old:
                self.insert((*path, places[0]), *(new[place] for place in places))

    def _at(self, path: Path) -> Any:
        """The value at `path`, or `_ABSENT` if only keys are missing."""
        value = self.data
        for depth, step in enumerate(path):
            if isinstance(step, str) and (value is _ABSENT or value is None):
                value = _ABSENT
            elif isinstance(step, str) and isinstance(value, dict):
                value = value.get(step, _ABSENT)
            elif isinstance(step, int) and isinstance(value, list) and 0 <= step < len(value):
                value = value[step]
            else:
                raise self._refusal(path[: depth + 1], "is not in the file")
        return value

    def _list_at(self, path: Path) -> list[Any]:
        items = self._at(path)
        if items is _ABSENT or items is None:
            return []
        if not isinstance(items, list):
            raise self._refusal(path, "is not a list")
        return items

    def _mapping_for(self, path: Path, new_key: str) -> dict[str, Any]:
        """The mapping that has the key at `path`, and room for `new_key`."""
        mapping = self._at(path[:-1])
        if not isinstance(mapping, dict) or path[-1] not in mapping:
            raise self._refusal(path, "is not in the file")
        if new_key in mapping:
            raise self._refusal((*path[:-1], new_key), "is there already")
        return mapping

    def _store(self, path: Path, value: Any) -> None:
        if not path:
            self.data = value
            return
        parent = self._at(path[:-1])
        if parent is _ABSENT or parent is None:
            self._store(path[:-1], {path[-1]: value})
        else:
            parent[path[-1]] = value

    @contextmanager
    def _changing(self, path: Path, value: Any, *, step: str | int | None = None) -> Iterator[Collection | None]:
        """Gives the collection at `path` a new value, and yields it to be edited in the text.

        Where the text has no such entries, as for `[]` or an alias, this yields None and writes the value whole.
        """
        self._store(path, value)
        with self._editing(path) as root:
            spelt, node = self._spelt_part(root, path)
            if root and node and len(spelt) == len(path):
                if step is not None and step not in node.children:
                    raise self._refusal((*path, step), _NOT_ALONE)
                collection = Collection(self._text, root, path)
                yield collection
                self._text = collection.text
                return
        yield None
        self._write(path)

    def _write(self, path: Path) -> None:
        """Writes the data at `path`, or at the nearest parent that is not spelt out entry by entry."""
        with self._editing(path) as root:
            parent, node = self._spelt_part(root, path[:-1])
            if not path or root is None or node is None:
                self._text = with_new_root(self._text, root, self.data)
                return
            step = path[len(parent)]
            value = self._at((*parent, step))
            collection = Collection(self._text, root, parent)
            if step in node.children:
                collection.replace(collection.place_of(step), value)
            else:
                collection.insert(len(node.children), {str(step): value})
            self._text = collection.text

    def _spelt_part(self, root: Node | None, path: Path) -> tuple[Path, Node | None]:
        """The longest start of `path` that leads to a collection with entries of its own, and that collection."""
        if root is None or not self._has_entries(root):
            return (), None
        node = root
        for depth, step in enumerate(path):
            if step not in node.children or not self._has_entries(node.children[step]):
                return path[:depth], node
            node = node.children[step]
        return path, node

    def _has_entries(self, node: Node) -> bool:
        """The mapping in `[a: 1]` has no brackets to hold another entry."""
        lacks_braces = node.kind == "mapping" and node.style == "flow" and self._text[node.start] != "{"
        return bool(node.children) and not lacks_braces

    @contextmanager
    def _editing(self, path: Path) -> Iterator[Node | None]:
        self._edited.append(path)
        try:
            yield outline(self._text)
        except (YAMLError, KeyError) as error:
            # A `KeyError` is an alias whose anchor an earlier edit took away.
            raise self._refusal(path, _NOT_ALONE) from error

    def _refusal(self, path: Path, cause: str) -> PackError:
        place = "the top level"
        if path:
            place = f"`{field_name(path)}`"
        fix = "make this change in the file itself"
        return PackError(self._document.problem(path, "cannot_edit", f"{place} {cause}", fix))


def _plain(value: Any) -> Any:
    """The value as the parser would give it: tuples as lists, and keys as text."""
    return parse_yaml(dump_yaml(value), "").data


def _exact(value: Any) -> str:
    """A spelling that tells `1` from `true` and `1.0`."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def _common_parent(paths: list[Path]) -> Path:
    common = tuple(paths[0])
    while any(tuple(path[: len(common)]) != common for path in paths):
        common = common[:-1]
    return common


def _with_line_feeds(text: str) -> str:
    """The text with a line feed after every line, and the same data."""
    text = re.sub(r"\r\n?", "\n", text)
    if text.endswith("\n"):
        return text
    root = outline(text)
    if root:
        *_, last = descendants(root)
        if last.end == len(text) and re.match(r"[|>]\d?\s", text[last.start : last.end]):
            # The line feed would become part of a block of text that ends the file.
            text = text[: last.start + 1] + "-" + text[last.start + 1 :]
    return text + "\n"


def _with_line_ends_of(original: str, text: str) -> str:
    """Lines that stay keep their own line end, and the others get the first line's. A byte order mark stays."""
    body = original.lstrip("\ufeff")
    old_lines = [line.rstrip("\r\n") for line in _LINE.findall(body)]
    old_ends = re.findall(r"\r\n?|\n", body) or ["\n"]
    old_ends.append(old_ends[0])
    lines = text.split("\n")[:-1]
    ends = [old_ends[0]] * len(lines)
    for same in SequenceMatcher(None, old_lines, lines).get_matching_blocks():
        ends[same.b : same.b + same.size] = old_ends[same.a : same.a + same.size]
    return original.removesuffix(body) + "".join(line + end for line, end in zip(lines, ends, strict=True))
