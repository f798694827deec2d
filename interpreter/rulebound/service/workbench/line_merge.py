"""Merges two edits of one text, line by line."""

from dataclasses import dataclass
from difflib import SequenceMatcher


@dataclass(frozen=True, order=True)
class _Replacement:
    """Of the base's lines from `start` up to `end`. An insertion has none."""

    start: int
    end: int
    lines: tuple[str, ...]


def merged(base: str, ours: str, theirs: str) -> str | None:
    """None where both changed the same line. Unlike git, it takes changes to neighbouring lines."""
    lines = base.split("\n")
    result: list[str] = []
    position = 0
    for change in sorted({*_replacements(lines, ours), *_replacements(lines, theirs)}):
        if change.start < position:
            return None
        result += lines[position : change.start]
        result += change.lines
        position = change.end
    return "\n".join(result + lines[position:])


def _replacements(base: list[str], text: str) -> list[_Replacement]:
    lines = text.split("\n")
    found = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, base, lines).get_opcodes():
        new = tuple(lines[new_start:new_end])
        if kind != "equal" and len(new) == end - start:
            changed = [place for place, line in enumerate(new, start) if line != base[place]]
            found += [_Replacement(place, place + 1, (new[place - start],)) for place in changed]
        elif kind != "equal":
            found.append(_Replacement(start, end, new))
    return found
