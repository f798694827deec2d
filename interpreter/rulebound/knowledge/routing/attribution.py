"""Credits the fitted weights of a text's features to words that a reader can find in it."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np
from numpy.typing import NDArray

from rulebound.knowledge.text.features import Passage


def weights_by_word(
    passage: Passage, rows: list[bytes], places: NDArray[np.intp], weights: NDArray[np.float64], intents: int
) -> tuple[list[str], NDArray[np.float64]]:
    """The words, and for one word after another the sum of its weights for each intent.

    `rows` has four bytes for each weight of each feature; `places` and `weights` are the same weights, gathered.
    """
    sizes = list(map(len, rows))
    owners: Iterable[str] = passage.owners.values()
    if passage.character_pairs:
        words = _words(passage.character_pairs, dict(zip(passage.features, sizes, strict=True)))
        owners = map(words.get, owners, owners)
    # Each new word takes the next stretch of the table.
    starts: dict[str, int] = defaultdict(count(0, intents).__next__)
    cells = np.fromiter(map(starts.__getitem__, owners), np.intp, len(rows))
    cells = cells.repeat(np.fromiter(sizes, np.intp, len(rows)) >> 2) + places
    return list(starts), np.asarray(np.bincount(cells, weights, len(starts) * intents), float)


def _words(pairs: list[str], known: dict[str, int]) -> dict[str, str]:
    """The word that each character and each pair belongs to. `known` grows with the intents that weigh a pair.

    With no segmenter, the best known pairs that do not overlap stand in for words.
    """
    words: dict[str, str] = {}
    between = []
    for pair in sorted(filter(known.get, pairs), key=known.__getitem__, reverse=True):
        a, b = pair[0], pair[1]
        if a in words or b in words:
            between.append(pair)
        else:
            words[a] = words[b] = words[pair] = pair
    for pair in between:
        left, right = words.get(pair[0]), words.get(pair[1])
        if left and right:
            # It spans two words, and tells of the rarer.
            words.setdefault(pair, left if known.get(left, 0) < known.get(right, 0) else right)
        elif word := left or right:
            words[pair] = word
            # A lone character that nearly always comes with its neighbour is part of that word.
            if len(word) == 2 and 2 * known[pair] > known[word] and (word[1] == pair[0] or word[0] == pair[1]):
                longer = word + pair[1] if word[1] == pair[0] else pair[0] + word
                words.update(dict.fromkeys((*longer, word, pair), longer))
    return words
