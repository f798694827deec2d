"""Credits the fitted weights of a text's features to words that a reader can find in it."""

import numpy as np
from numpy.typing import NDArray

from rulebound.text.features import Passage


def weights_by_word(
    passage: Passage, rows: list[bytes], places: NDArray[np.intp], weights: NDArray[np.float64], intents: int
) -> tuple[list[str], NDArray[np.float64]]:
    """The words, and for one word after another the sum of its weights for each intent.

    `rows` has four bytes for each weight of each feature; `places` and `weights` are the same weights, gathered.
    """
    sizes = [len(row) >> 2 for row in rows]
    word = _words(passage.character_pairs, dict(zip(passage.features, sizes, strict=True))).get
    starts: dict[str, int] = {}
    cells = [starts.setdefault(word(owner, owner), len(starts) * intents) for owner in passage.owners.values()]
    table = np.bincount(np.array(cells, np.intp).repeat(sizes) + places, weights, len(starts) * intents)
    return list(starts), np.asarray(table, float)


def _words(pairs: list[str], known: dict[str, int]) -> dict[str, str]:
    """The word that each character and each pair belongs to. `known` counts the intents that weigh a pair.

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
