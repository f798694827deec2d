"""Proposes texts in which one value is replaced, added or removed. The caller checks them by parsing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulebound.core.documents.yaml_positions import Node
from rulebound.core.documents.yaml_writing import after_marker, block, inline, inline_entry, is_collection

_COMMA = re.compile(r"(?:\s|#.*)*+,")


class Slot(NamedTuple):
    """A value, and where it is in its parent."""

    parent: Node | None
    step: str | int
    node: Node


def replacements(text: str, slot: Slot, value: Any) -> Iterator[str]:
    parent, _, node = slot
    in_brackets = parent is not None and parent.style == "flow"
    one_line = inline(value, in_brackets=in_brackets, quote=node.style if node.style in ("'", '"') else "")
    if parent is None:
        end = _line_end(text, _content_end(text, node)) if _is_block(node) else node.end
        if is_collection(value) and value:
            yield text[: node.start] + "\n".join(block(value)) + text[end:]
        yield text[: node.start] + one_line + text[end:]
        return
    if not in_brackets and _wants_lines(node, value):
        if _is_block(node) and node.kind != "scalar" and is_collection(value) and value:
            column = _column(text, node.start)
            end = _line_end(text, _content_end(text, node))
            yield text[: node.start] + "\n".join(block(value, column))[column:] + text[end:]
        lines = after_marker(value, _column(text, parent.start), is_item=parent.kind == "sequence")
        yield _after_marker(text, slot, lines)
    if node.start < node.end and not _is_block(node):
        yield text[: node.start] + one_line + text[node.end :]
    elif in_brackets:
        yield text[: _entry_start(text, slot)] + inline_entry(slot.step, value) + text[node.end :]
    else:
        yield _after_marker(text, slot, [" " + one_line])


def additions(text: str, parent: Node, key: str | int | None, value: Any) -> Iterator[str]:
    """A new last entry under `key`, or a new last item, in a collection that is not empty."""
    last = Slot(parent, *next(reversed(parent.children.items())))
    if parent.style == "flow":
        yield from _add_in_brackets(
            text, last, inline(value, in_brackets=True) if key is None else inline_entry(key, value)
        )
        return
    column = _column(text, parent.start)
    end = _line_end(text, _content_end(text, last.node))
    # Entries that stand apart stay that way.
    is_spaced = len(parent.children) > 1 and text.endswith("\n\n", 0, _line_start(text, _entry_start(text, last)))
    lines = block([value] if key is None else {key: value}, column)
    yield text[:end] + "\n" * (1 + is_spaced) + "\n".join(lines) + text[end:]
    one_line = "- " + inline(value) if key is None else inline_entry(key, value)
    yield text[:end] + "\n" + " " * column + one_line + text[end:]


def removals(text: str, slot: Slot) -> Iterator[str]:
    """The text without an entry that is not the only one in its collection."""
    assert slot.parent is not None
    start = _entry_start(text, slot)
    if slot.parent.style == "flow":
        yield _remove_in_brackets(text, slot, start)
        return
    line, end = _line_start(text, start), _line_end(text, _content_end(text, slot.node))
    if not text[line:start].strip():
        if text.endswith("\n\n", 0, line) and text[end + 1 : end + 2] in ("\n", ""):
            yield text[: line - 1] + text[end + 1 :]
        yield text[:line] + text[end + 1 :]
        return
    # The entry shares its line with its parent's dash, which the next entry takes over unless a comment is between.
    rest = text[end:].lstrip()
    yield text[:start].rstrip(" ") + text[end:] if rest.startswith("#") else text[:start] + rest


def _wants_lines(node: Node, value: Any) -> bool:
    """Whether the value is better spread over lines. Brackets stay brackets, unless empty ones get more than words."""
    if not is_collection(value):
        return isinstance(value, str) and "\n" in value
    if node.style != "flow":
        return True
    return not node.children and (isinstance(value, dict) or any(map(is_collection, value)))


def _after_marker(text: str, slot: Slot, lines: list[str]) -> str:
    """Puts `lines` after the entry's `:` or `-`, keeping its anchor and the comments that are not inside the value."""
    node = slot.node
    marker = _marker_end(text, slot)
    anchor = re.compile(r"(?: +&[\w-]+)?").match(text, marker)
    marker = anchor.end() if anchor else marker
    marker_line_end = _line_end(text, marker)
    end = _content_end(text, node)
    if node.start > marker_line_end:
        comments = text[marker : _line_start(text, node.start) - 1]
    elif node.style in ("|", ">"):
        comments = text[node.start : marker_line_end].lstrip("|>+-0123456789")
    else:
        comments = "" if _is_block(node) else text[end : _line_end(text, end)]
    return text[:marker] + "\n".join([lines[0] + comments, *lines[1:]]) + text[_line_end(text, end) :]


def _add_in_brackets(text: str, last: Slot, entry: str) -> Iterator[str]:
    assert last.parent is not None
    start, end = _entry_start(text, last), last.node.end
    margin, line_end = text[_line_start(text, start) : start], _line_end(text, end)
    if not margin.strip() and last.parent.end > line_end:
        before, after = ("", ",") if _COMMA.match(text, end) else (",", "")
        yield text[:end] + before + text[end:line_end] + f"\n{margin}{entry}{after}" + text[line_end:]
    yield text[:end] + " " * text.endswith(":", 0, end) + f", {entry}" + text[end:]


def _remove_in_brackets(text: str, slot: Slot, start: int) -> str:
    assert slot.parent is not None
    end, previous = slot.node.end, _previous(slot)
    comma = _COMMA.match(text, end) or (previous and _COMMA.match(text, previous.end))
    if comma:
        text = text[: comma.end() - 1] + text[comma.end() :]
        if comma.end() <= start:
            start, end = start - 1, end - 1
    line, line_end = _line_start(text, start), _line_end(text, end)
    rest = text[end:line_end].strip()
    if not text[line:start].strip() and rest[:1] in ("", "#"):
        return text[:line] + text[line_end + 1 :]
    if rest[:1] in ("", "#", "]", "}") and text[line:start].strip():
        return text[:start].rstrip(" ") + text[end:]
    return text[:start] + text[end:].lstrip(" ")


def _previous(slot: Slot) -> Node | None:
    assert slot.parent is not None
    steps = list(slot.parent.children)
    index = steps.index(slot.step)
    return slot.parent.children[steps[index - 1]] if index else None


def _entry_start(text: str, slot: Slot) -> int:
    """Where the entry's key, its dash or, in brackets, the item itself starts."""
    parent = slot.parent
    assert parent is not None
    if parent.kind == "mapping" or parent.style == "flow":
        first = parent.keys.get(slot.step, slot.node)
        return first.start - first.anchor_width
    previous = _previous(slot)
    dash = previous and re.compile(r"^ *-", re.MULTILINE).search(text, _content_end(text, previous))
    return dash.end() - 1 if dash else parent.start


def _marker_end(text: str, slot: Slot) -> int:
    assert slot.parent is not None
    key = slot.parent.keys.get(slot.step)
    return (text.find(":", key.end) if key else _entry_start(text, slot)) + 1


def _is_block(node: Node) -> bool:
    return node.style in ("|", ">") or (node.kind in ("mapping", "sequence") and not node.style)


def _content_end(text: str, node: Node) -> int:
    """Where a value ends, without the empty lines after a block of text unless `|+` makes them part of it."""
    while node.children and not node.style:
        node = next(reversed(node.children.values()))
    if node.style not in ("|", ">"):
        return node.end
    source = text[node.start : node.end]
    return node.start + len(source.rstrip(" ").removesuffix("\n") if "+" in source[:3] else source.rstrip("\n "))


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return end if end >= 0 else len(text)


def _column(text: str, index: int) -> int:
    return index - _line_start(text, index)
