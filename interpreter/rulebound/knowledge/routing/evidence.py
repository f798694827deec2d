"""Shows why each leading intent scored as it did, in words that a reader can find in the text.

Scores are reported in thousandths, so that the evidence and the remainder add up to them exactly.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.routing.scoring import Scored
from rulebound.knowledge.routing.weights import ORIGINS

# How much is shown. None of these changes a score.
_MOST_PARTS = 5
_WORDS_BY_RANK = (3, 2)
_UNLIKELY = 0.01  # a further intent shows one word, or none below this probability


class _Part(NamedTuple):
    token: str
    thousandths: int
    origin: str


def explain(scored: Scored, intents: Sequence[str]) -> list[dict[str, Any]]:
    """An entry of the result's ranking for each leading intent."""
    words, sums = _weights_by_word(scored)
    heaviest = (-np.abs(sums)).argsort(kind="stable")[:, : max(_WORDS_BY_RANK)].tolist()
    ranked = []
    for rank, intent in enumerate(scored.best):
        probability = rounded(scored.probabilities[intent])
        parts = []
        for column in heaviest[rank][: _words_to_show(rank, probability)]:
            word, origin = divmod(column, len(ORIGINS))
            thousandths = round(sums.item(rank, column) * (scored.scales.item(intent) * 1000))
            if thousandths:
                parts.append(_Part(words[word], thousandths, ORIGINS[origin]))
        set_by_hand = [_Part(hit.token, hit.thousandths, hit.origin) for hit in scored.hits if hit.intent == intent]
        if set_by_hand:
            parts = sorted(parts + set_by_hand, key=lambda part: -abs(part.thousandths))[:_MOST_PARTS]
        score = round(scored.scores.item(intent) * 1000)
        remainder = score - sum(part.thousandths for part in parts)
        evidence = [{"token": part.token, "weight": part.thousandths / 1000, "origin": part.origin} for part in parts]
        ranked.append(
            {
                "intent": intents[intent],
                "score": score / 1000,
                "probability": probability,
                "evidence": evidence,
                "remainder": remainder / 1000,
            }
        )
    return ranked


def rounded(probability: float) -> float:
    return round(probability * 1000) / 1000


def _words_to_show(rank: int, probability: float) -> int:
    if rank < len(_WORDS_BY_RANK):
        return _WORDS_BY_RANK[rank]
    if probability >= _UNLIKELY:
        return 1
    return 0


def _weights_by_word(scored: Scored) -> tuple[list[str], NDArray[Any]]:
    """The words of the passage, and for each leading intent the sum of the weights of each word from each origin."""
    passage, found = scored.passage, scored.weights
    owners = list(passage.owners.values())
    if passage.character_pairs:
        word_of = _unspaced_words(passage.character_pairs, dict(zip(passage.features, found.counts, strict=True)))
        owners = [word_of.get(owner, owner) for owner in owners]
    starts = {word: place * len(ORIGINS) for place, word in enumerate(dict.fromkeys(owners))}
    columns = np.array([starts[owner] for owner in owners], np.intp).repeat(found.counts) + found.origins
    width = len(scored.scores)
    sums = np.bincount(columns * width + found.intents, found.hundredths, len(starts) * len(ORIGINS) * width)
    return list(starts), sums.reshape(-1, width).T[scored.best]


def _unspaced_words(pairs: list[str], known: Mapping[str, int]) -> dict[str, str]:
    """The word that each character and each pair belongs to. `known` counts the intents that weigh a feature.

    With no segmenter, the best known pairs that do not overlap stand in for words.
    """
    word_of: dict[str, str] = {}
    overlapping = []
    known_pairs = [pair for pair in pairs if known.get(pair)]
    for pair in sorted(known_pairs, key=lambda pair: -known[pair]):
        first, second = pair[0], pair[1]
        if first in word_of or second in word_of:
            overlapping.append(pair)
        else:
            word_of[first] = word_of[second] = word_of[pair] = pair
    for pair in overlapping:
        _attach(pair, word_of, known)
    return word_of


def _attach(pair: str, word_of: dict[str, str], known: Mapping[str, int]) -> None:
    """Gives a pair to one of the words that it overlaps."""
    first, second = pair[0], pair[1]
    if first in word_of and second in word_of:
        # It spans two words, and tells of the rarer.
        rarer = min(word_of[second], word_of[first], key=lambda word: known.get(word, 0))
        word_of.setdefault(pair, rarer)
        return
    word = word_of.get(first) or word_of[second]
    word_of[pair] = word
    # A lone character that nearly always comes with its neighbour is part of that word.
    if len(word) != 2 or 2 * known[pair] <= known[word]:
        return
    if word[1] == first:
        longer = word + second
    elif word[0] == second:
        longer = first + word
    else:
        return
    for piece in (*longer, word, pair):
        word_of[piece] = longer
