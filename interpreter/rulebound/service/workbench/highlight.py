"""Finds a ranking's evidence in the question as it was typed, whatever its case, width or script."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rulebound.knowledge.text.features import TOKEN_MARK
from rulebound.knowledge.text.language import Language


@dataclass(frozen=True)
class _Folded:
    letters: str
    origins: list[int]
    """For each letter, where it stands in the question."""
    edges: set[int]
    """The positions in `letters` at which a unit begins or ends."""


def marked(
    question: str, tokens: Iterable[str], synonyms: Mapping[str, str], language: Language
) -> list[tuple[str, bool]]:
    """The question in pieces, each with whether it is evidence. A shared token marks the terms that led to it."""
    folded, hits = _fold(question, language), set[int]()
    for token in tokens:
        shared = token.removeprefix(TOKEN_MARK)
        for term in (shared, *(key for key, value in synonyms.items() if value == shared)):
            for start, end in _spans(folded, term, language):
                hits.update(range(folded.origins[start], folded.origins[end - 1] + 1))
    pieces = groupby(enumerate(question), key=lambda pair: pair[0] in hits)
    return [("".join(character for _, character in piece), hit) for hit, piece in pieces]


def _spans(folded: _Folded, term: str, language: Language) -> Iterator[tuple[int, int]]:
    """A hyphen at either end of a feature says that the word goes on."""
    key, start = language.term_key(term), -1
    while key and (start := folded.letters.find(key, start + 1)) >= 0:
        end = start + len(key)
        if (start in folded.edges or term.startswith("-")) and (end in folded.edges or term.endswith("-")):
            yield start, end


def _fold(question: str, language: Language) -> _Folded:
    plain = [_plain(character, language) for character in question]
    places = [index for index, letters in enumerate(plain) for _ in letters]
    letters = ""
    origins: list[int] = []
    edges = {0}
    for unit in language.words.unit.finditer("".join(plain)):
        letters += unit[0]
        origins += places[unit.start() : unit.end()]
        edges.add(len(letters))
    return _Folded(letters, origins, edges)


@lru_cache(maxsize=1 << 14)
def _plain(character: str, language: Language) -> str:
    return language.folded(language.joined(language.normalise(character)))
