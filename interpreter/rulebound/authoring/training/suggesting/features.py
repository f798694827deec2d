"""Vectors from a pack's own features, for comparing texts with no model."""

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rulebound.authoring.training.embedding import Vectors
from rulebound.host.progress import Progress
from rulebound.knowledge.text.features import Analyser, is_pair

_WIDTH = 1024  # 4 kB a text, however many words the log has


def feature_vectors(analyser: Analyser, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
    """TF-IDF, hashed into rows of length 1. A word and its parts together weigh as much as one feature."""
    hashes = []
    shares = []
    spread: Counter[int] = Counter()
    for done, text in enumerate(texts):
        if progress:
            progress(done, len(texts))
        owners = _telling_features(analyser, text)
        sizes = Counter(owners.values())
        own = [zlib.crc32(feature.encode(errors="replace")) for feature in owners]
        spread.update(own)
        hashes.append(np.array(own, np.uint32))
        shares.append(np.array([sizes[owner] ** -0.5 for owner in owners.values()], np.float16))
    vectors = np.zeros((len(texts), _WIDTH), np.float32)
    for vector, codes, share in zip(vectors, hashes, shares, strict=True):
        rarity = np.log((len(texts) + 1) / np.array([spread[code] for code in codes.tolist()]))
        # With a sign of its own, a feature cancels another in its place as often as it adds to it.
        signs = np.where(codes >> 31, -1, 1)
        np.add.at(vector, codes % _WIDTH, signs * share * rarity)
        vector /= np.linalg.norm(vector) or 1
    return vectors


def _telling_features(analyser: Analyser, text: str) -> dict[str, str]:
    """Each with its word. Two wordings of one question seldom share their order, or their everyday words."""
    owners = analyser.analyse(text).main.owners
    is_everyday = analyser.language.is_everyday
    return {feature: word for feature, word in owners.items() if not is_pair(feature) and not is_everyday(word)}
