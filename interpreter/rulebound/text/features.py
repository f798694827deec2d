"""The features of a text. They are part of the format of `weights.lock`: a change here needs a new format."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from rulebound.text.focus import find_focus
from rulebound.text.normalise import normalise
from rulebound.text.terms import TermFinder, term_key, units

_FIRST_UNSPACED = "\u0e00"


@dataclass(frozen=True, slots=True)
class Analysis:
    normalised: str
    units: list[str]
    tokens: tuple[str, ...]
    """The shared tokens that synonyms added, in order."""
    features: list[str]
    faults: tuple[Analysis, ...] = ()


class Analyser:
    """Turns texts into features. Threads may share one."""

    def __init__(self, synonyms: Mapping[str, str]) -> None:
        self._shared = {term_key(token): token for token in sorted(synonyms.values())} | dict(synonyms)
        self._finder = TermFinder(self._shared)

    def analyse(self, text: str) -> Analysis:
        normalised = normalise(text)
        focus = find_focus(normalised)
        return self._passage(normalised, focus.question, tuple(self._passage(f, f, ()) for f in focus.faults))

    def _passage(self, normalised: str, text: str, faults: tuple[Analysis, ...]) -> Analysis:
        found = units(text)
        tokens = tuple(dict.fromkeys(self._shared[key] for key in self._finder.find(found)))
        features = [
            *found,
            *[a + b if a >= _FIRST_UNSPACED <= b else f"{a} {b}" for a, b in pairwise(found)],
            *[f"={token}" for token in tokens],
            *[f"{word[:size]}-" for word in found for size in (3, 4, 5) if len(word) >= size],
        ]
        return Analysis(normalised, found, tokens, list(dict.fromkeys(features)), faults)


def content_features(analysis: Analysis) -> list[str]:
    """The plain features that suit finding facts: words, stems, characters and their pairs, and shared tokens."""
    return [feature for feature in analysis.features if " " not in feature]
