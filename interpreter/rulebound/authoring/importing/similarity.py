"""How alike texts are, for finding entries that say the same and an entry that was reworded."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.core.pack.model import FORMAT
from rulebound.knowledge.text.language import default_language

_ROWS_AT_ONCE = 256
_STEM_LETTERS = 5


@dataclass(frozen=True)
class Pair:
    first: int
    second: int
    question: float
    """The cosine of the two questions, from 0 to 1."""
    answer: float


def alike_pairs(questions: Sequence[str], answers: Sequence[str], least: float) -> Iterator[Pair]:
    """The entries whose questions or whose answers are at least this alike, with the earlier one first."""
    by_question, by_answer = _vectors(questions), _vectors(answers)
    for start in range(0, len(questions), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        question = (by_question[rows] @ by_question.T).toarray()
        answer = (by_answer[rows] @ by_answer.T).toarray()
        for row, other in zip(*((question >= least) | (answer >= least)).nonzero(), strict=True):
            if start + row < other:
                yield Pair(int(start + row), int(other), float(question[row, other]), float(answer[row, other]))


def _vectors(texts: Sequence[str]) -> Any:
    """TF-IDF, with a row of length 1 for each text."""
    # A heavy library that commands which only run a pack never need.
    from scipy.sparse import csr_array

    terms = [_terms(text) for text in texts]
    spread = Counter(term for each in terms for term in each)
    places = {term: place for place, term in enumerate(spread)}
    values: list[float] = []
    columns: list[int] = []
    starts = [0]
    for each in terms:
        weights = [1 + math.log((1 + len(texts)) / (1 + spread[term])) for term in each]
        length = math.hypot(*weights)
        values += [weight / length for weight in weights]
        columns += [places[term] for term in each]
        starts.append(len(values))
    return csr_array((values, columns, starts), shape=(len(texts), len(places) + 1))


def _terms(text: str) -> list[str]:
    """The starts of its words, which stand in for their stems."""
    language = default_language(FORMAT)
    words = language.units(language.normalise(text))
    return list(dict.fromkeys(word[:_STEM_LETTERS] if word.isalpha() else word for word in words))
