"""Where each value stands in a YAML text that is known to be valid."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from _ruamel_yaml import CParser
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, DocumentStartEvent, MappingStartEvent, ScalarEvent

Path = Sequence[str | int]

_ANCHOR = re.compile(r"&[\w-]+(?:\s+(?:#.*)?)*")
# One match for each visible character of a scalar's value, in its group.
_VISIBLE = {
    "'": r"(''|\S)",
    '"': r"\\[nrt\s]|(\\(?:x..|u....|U........|.)|\S)",
}


@dataclass(slots=True)
class Node:
    """The characters `start:end` that spell a value, without its anchor or the comments after it."""

    kind: Literal["scalar", "sequence", "mapping", "alias"]
    start: int
    end: int
    style: str = ""
    """A scalar's opening quote, `|` or `>`; `flow` for a collection in brackets."""
    source: str = ""
    """A scalar's text, before it is read as a number, a boolean or null."""
    children: dict[str | int, Node] = field(default_factory=dict)
    keys: dict[str | int, Node] = field(default_factory=dict)
    target: Node | None = None
    """What an alias stands for."""
    anchor_width: int = 0
    """The characters before `start` that an anchor takes."""

    def entry(self, step: str | int) -> tuple[Node | None, Node] | None:
        """The key and the value at `step`, through aliases and merges."""
        if self.target:
            return self.target.entry(step)
        if step in self.children:
            return self.keys.get(step), self.children[step]
        merged = self.children.get("<<")
        if merged is None:
            return None
        merged = merged.target or merged
        if merged.kind == "sequence":
            sources = list(merged.children.values())
        else:
            sources = [merged]
        return next(filter(None, (source.entry(step) for source in sources)), None)


def outline(text: str) -> Node | None:
    """The root of the text's values, or None if it has none."""
    next_event = CParser(text).get_event
    anchors: dict[str, Node] = {}

    def read(event: Any) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, AliasEvent):
            return Node("alias", start, end, target=anchors[event.anchor])
        if event.anchor:
            anchor = _ANCHOR.match(text, start)
            if anchor:
                start = min(anchor.end(), end)
        if isinstance(event, ScalarEvent):
            node = Node("scalar", start, end, event.style or "", event.value)
        else:
            kind: Any = "mapping" if isinstance(event, MappingStartEvent) else "sequence"
            node = Node(kind, start, end, "flow" if event.flow_style else "")
        if event.anchor:
            anchors[event.anchor] = node
            node.anchor_width = start - event.start_mark.index
        if node.kind != "scalar":
            read_children(node)
        return node

    def read_children(node: Node) -> None:
        while not isinstance(event := next_event(), CollectionEndEvent):
            step: str | int = len(node.children)
            if node.kind == "mapping":
                step = event.value
                node.keys[step] = read(event)
                event = next_event()
            node.children[step] = child = read(event)
            node.end = child.end
        if node.style and text[node.start] in "[{":
            node.end = event.end_mark.index

    next_event()
    if isinstance(next_event(), DocumentStartEvent):
        return read(next_event())
    return None


def locate(root: Node, path: Path) -> tuple[Node | None, Node, bool]:
    """The key and the value at `path` or else at its nearest parent, and whether the whole path was found."""
    key, node = None, root
    for step in path:
        entry = node.entry(step)
        if entry is None:
            return key, node, False
        key, node = entry
    return key, node, True


def index_within(text: str, node: Node, offset: int) -> int:
    """Where character `offset` of a scalar's value was typed. Folding and indenting change only white space."""
    start, end = node.start, node.end
    if node.style in ("|", ">"):
        start = text.find("\n", start, end) + 1 or end
    elif node.style:
        start, end = start + 1, end - 1
    before = len("".join(node.source[:offset].split()))
    visible = [found for found in re.finditer(_VISIBLE.get(node.style, r"(\S)"), text[start:end]) if found[1]]
    if before < len(visible):
        return start + visible[before].start()
    return start + (visible[-1].end() if visible else 0)
