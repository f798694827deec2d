"""Finds a ranking's evidence in the question as it was typed, whatever its case, width or script."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text.features import TOKEN_MARK
from rulebound.knowledge.text.terms import is_unspaced, term_key


@dataclass(frozen=True)
class _Folded:
    letters: str
    origins: list[int]
    """For each letter, where it stands in the question."""
    edges: set[int]
    """The positions in `letters` at which a unit begins or ends."""


def marked(question: str, tokens: Iterable[str], synonyms: Mapping[str, str]) -> list[tuple[str, bool]]:
    """The question in pieces, each with whether it is evidence. A shared token marks the terms that led to it."""
    folded, hits = _fold(question), set[int]()
    for token in tokens:
        shared = token.removeprefix(TOKEN_MARK)
        for term in (shared, *(key for key, value in synonyms.items() if value == shared)):
            for start, end in _spans(folded, term):
                hits.update(range(folded.origins[start], folded.origins[end - 1] + 1))
    pieces = groupby(enumerate(question), key=lambda pair: pair[0] in hits)
    return [("".join(character for _, character in piece), hit) for hit, piece in pieces]


def _spans(folded: _Folded, term: str) -> Iterator[tuple[int, int]]:
    """A hyphen at either end of a feature says that the word goes on."""
    key, start = term_key(term), -1
    while key and (start := folded.letters.find(key, start + 1)) >= 0:
        end = start + len(key)
        if (start in folded.edges or term.startswith("-")) and (end in folded.edges or term.endswith("-")):
            yield start, end


def _fold(question: str) -> _Folded:
    letters: list[str] = []
    origins, edges = [], {0}
    for index, character in enumerate(question):
        for letter in _normal(character):
            if is_unspaced(letter):
                edges.update((len(letters), len(letters) + 1))
            elif not letter.isalnum():
                edges.add(len(letters))
                continue
            letters.append(letter)
            origins.append(index)
    return _Folded("".join(letters), origins, edges | {len(letters)})


@lru_cache(maxsize=1 << 14)
def _normal(character: str) -> str:
    return normalise(character).replace("_", "")
