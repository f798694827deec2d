"""Tells which items of a retyped list are the old ones, so that they can keep their comments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

# One wrong character in a word of two is still a correction.
_LEAST_LIKENESS = 0.5


def origins(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """For each place in `new`, the place in `old` of the item that it is or corrects. Added items have none."""
    found: dict[int, int] = {}
    stretches: list[tuple[range, range]] = []
    unmatched: dict[str, list[int]] = defaultdict(list)
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        old_places, new_places = range(old_start, old_end), range(new_start, new_end)
        if kind == "equal":
            found.update(zip(new_places, old_places, strict=True))
            continue
        stretches.append((old_places, new_places))
        for place in old_places:
            unmatched[old[place]].append(place)

    for place, item in enumerate(new):
        if place not in found and unmatched[item]:
            found[place] = unmatched[item].pop(0)

    taken = set(found.values())
    for old_places, new_places in stretches:
        gone = {place: old[place] for place in old_places if place not in taken}
        come = {place: new[place] for place in new_places if place not in found}
        found.update(_corrections(gone, come))
    return found


def _corrections(gone: dict[int, str], come: dict[int, str]) -> dict[int, int]:
    """The most alike pair off first. If as many went as came, the rest were typed over one another."""
    likeness: dict[tuple[int, int], float] = {}
    for new_place, new_item in come.items():
        matcher = SequenceMatcher(None, b=new_item)
        for old_place, old_item in gone.items():
            matcher.set_seq1(old_item)
            likeness[new_place, old_place] = matcher.quick_ratio()

    found: dict[int, int] = {}
    old_left, new_left = dict(gone), dict(come)
    for new_place, old_place in sorted(likeness, key=lambda pair: -likeness[pair]):
        is_free = new_place in new_left and old_place in old_left
        if is_free and SequenceMatcher(None, gone[old_place], come[new_place]).ratio() >= _LEAST_LIKENESS:
            found[new_place] = old_place
            del new_left[new_place], old_left[old_place]
    if len(old_left) == len(new_left):
        found.update(zip(new_left, old_left, strict=True))
    return found
