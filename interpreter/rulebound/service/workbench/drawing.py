"""The geometry of the two drawings: the graph path, and the synthetic fixture's curve."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.translating import translated

BOX_HEIGHT = 48
_WIDE, _NARROW = 780, 300
_COLUMN_GAP, _INDENT = 140, 22
_ID_LETTER, _TEXT_LETTER, _PADDING = 6.9, 6.6, 24


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    id: str
    text: str
    title: str
    is_root: bool


@dataclass(frozen=True)
class Link:
    path: str
    relation: str
    x: float
    y: float


@dataclass(frozen=True)
class Drawing:
    width: int
    height: float
    boxes: list[Box]
    links: list[Link]


def draw_path(pack: Pack, steps: Sequence[Mapping[str, str]], language: str, *, narrow: bool) -> Drawing:
    """In columns from left to right or, for a narrow screen, as an indented tree."""
    seen: set[str] = set()
    # The facts of an offer can belong to several intents, and each of those is a root.
    order = [placed for step in steps for placed in _walk(steps, step["from"], 0, seen)]
    columns = max(depth for _, depth in order) + 1
    boxes: dict[str, Box] = {}
    row, above = -1, columns
    knowledge = knowledge_of(pack)
    for name, depth in order:
        if narrow:
            row += 1
            x, y, width = depth * _INDENT, row * (BOX_HEIGHT + 26), float(_NARROW - depth * _INDENT)
        else:
            row += depth <= above
            width = (_WIDE - _COLUMN_GAP * (columns - 1)) / columns
            x, y = round(depth * (width + _COLUMN_GAP)), row * (BOX_HEIGHT + 14)
        above = depth
        if name in knowledge.intents:
            title = translated(knowledge.intents[name], language).label
        else:
            title = translated(knowledge.graph.nodes[name], language).text
        room = width - _PADDING
        boxes[name] = Box(
            x, y, width, _cut(name, room / _ID_LETTER), _cut(title, room / _TEXT_LETTER), title, not depth
        )
    link = _elbow if narrow else _curve
    links = [link(boxes[step["from"]], boxes[step["to"]], step["relation"]) for step in steps]
    height = max(box.y for box in boxes.values()) + BOX_HEIGHT
    return Drawing(_NARROW if narrow else _WIDE, height, list(boxes.values()), links)


def _walk(steps: Sequence[Mapping[str, str]], name: str, depth: int, seen: set[str]) -> Iterator[tuple[str, int]]:
    if name not in seen:
        seen.add(name)
        yield name, depth
        for step in steps:
            if step["from"] == name:
                yield from _walk(steps, step["to"], depth + 1, seen)


def _curve(start: Box, end: Box, relation: str) -> Link:
    x, top, bottom = start.x + start.width, start.y + BOX_HEIGHT / 2, end.y + BOX_HEIGHT / 2
    path = f"M{x:.0f} {top:.0f}C{x + 22:.0f} {top:.0f} {x:.0f} {bottom:.0f} {x + 26:.0f} {bottom:.0f}H{end.x - 2:.0f}"
    return Link(path, relation, end.x - 10, bottom - 6)


def _elbow(start: Box, end: Box, relation: str) -> Link:
    path = f"M{start.x + 8:.0f} {start.y + BOX_HEIGHT:.0f}V{end.y + BOX_HEIGHT / 2:.0f}H{end.x - 2:.0f}"
    return Link(path, relation, end.x + 4, end.y - 6)


def _cut(text: str, room: float) -> str:
    """SVG text does not wrap. A wide character takes the room of two."""
    used = 0.0
    for index, character in enumerate(text):
        used += 2 if unicodedata.east_asian_width(character) in "WFA" else 1.3 if character.isupper() else 1
        if used > room - 1:
            return text[:index] + "…"
    return text


def curve_points(evaluations: Sequence[Mapping[str, Any]], measure: str) -> str:
    """For a polyline in a box of 100 by 100."""
    known = (point for point in evaluations if point[measure] is not None)
    return " ".join(f"{point['threshold'] * 100:.0f},{100 - point[measure] * 100:.1f}" for point in known)
