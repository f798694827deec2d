"""Asks an embedding model which other words speak for each intent.

An intent has a direction: that of its examples, of their rarer words, and of its answers. A common word of the pack's
language is related to the intent by its cosine with that direction, times its rarity.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from rulebound.authoring.training.embedding import Embedder, Vectors, languages_of, model_for
from rulebound.authoring.training.fitting import Lesson
from rulebound.core.pack.model import Pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of
from rulebound.knowledge.pack.training import answer_texts, training_examples
from rulebound.knowledge.routing.weights import Tables
from rulebound.knowledge.text.features import TOKEN_MARK, Analyser, is_pair, is_part
from rulebound.knowledge.text.language import Language

# Chosen on validation data, one set for every pack.
_COMMON_WORDS = 20_000  # of each of the pack's languages
_MOST_WORDS, _MOST_IN_ALL = 600, 200_000  # per intent, and in the file
_MOST_TEXTS = 50  # of an intent's examples, and of its answers: more would not move its direction
_ANSWER_SHARE = 0.5
_PAIR_SHARE, _CHARACTER_SHARE = 0.5, 0.1  # of the weight of a word of two characters in a script without spaces
_WEIGHT, _CLOSE_WEIGHT = 24, 60  # of a rare word's cosine, and of its cube: a synonym says far more than a neighbour
_COMMONEST, _RARE = 7.5, 4.0  # on the Zipf scale: a word weighs nothing at the one, and in full from the other


@dataclass(frozen=True)
class Word:
    written: str
    zipf: float
    """The decimal logarithm of how often it occurs in a billion words."""


def teach_pack(pack: Pack, model: str | None = None, progress: Progress | None = None) -> Lesson:
    """Raises `UsageError` when the `teach` extra or the model is missing."""
    knowledge = knowledge_of(pack)
    examples = [row for row in training_examples(pack) if row[1] != OUT_OF_SCOPE]
    languages = languages_of([text for text, _ in examples], knowledge.language)
    embedder = Embedder(model or model_for(languages))
    words = common_words(languages, knowledge.language)
    related = related_words(examples, answer_texts(pack), words, knowledge.analyser, embedder, progress)
    return Lesson(embedder.name, related)


def common_words(languages: Sequence[str], language: Language) -> dict[str, Word]:
    """By feature. A word that is no single feature of a question could never count, and is left out."""
    import wordfreq

    words: dict[str, Word] = {}
    for code in languages:
        frequencies = wordfreq.get_frequency_dict(code)
        for written in wordfreq.top_n_list(code, _COMMON_WORDS):
            units = language.units(language.normalise(written))
            # A lone character of a script without spaces is in too many words to mean one thing.
            size = 2 if all(map(language.is_unspaced, units)) else 1
            if len(units) == size:
                words.setdefault("".join(units), Word(written, math.log10(frequencies[written]) + 9))
    return words


def related_words(
    examples: Sequence[tuple[str, str]],
    answers: Sequence[tuple[str, str]],
    common: Mapping[str, Word],
    analyser: Analyser,
    embedder: Embedder,
    progress: Progress | None = None,
) -> Tables:
    """`examples` and `answers` are (text, intent) pairs."""
    asked = _sample(examples)
    told = _sample([row for row in answers if row[1] in asked])
    texts = sorted({text for group in (*asked.values(), *told.values()) for text in group}, key=lambda t: (len(t), t))
    features_of = {text: analyser.whole(text).features for text in texts}
    words = _vocabulary(common, features_of, analyser.language)
    if not words:
        return {}
    vectors = embedder.embed([word.written for word in words.values()] + texts, progress)
    text_vectors = dict(zip(texts, vectors[len(words) :], strict=True))
    # Every lone word lies a little the same way, which says nothing of its meaning.
    word_vectors = _unit(vectors[: len(words)] - vectors[: len(words)].mean(axis=0))
    rarity = _rarity(words, asked, features_of)

    names = list(words)
    rows = {name: row for row, name in enumerate(names)}
    count = min(_MOST_WORDS, _MOST_IN_ALL // len(asked))
    related = {}
    for intent, own in asked.items():
        own_words = [[rows[feature] for feature in features_of[text] if feature in rows] for text in own]
        direction = _middle([text_vectors[text] for text in own])
        direction += _middle([_unit(rarity[places] @ word_vectors[places]) for places in own_words])
        if intent in told:
            direction += _ANSWER_SHARE * _middle([text_vectors[text] for text in told[intent]])
        cosines = word_vectors @ _unit(direction)
        closeness = cosines**3
        closeness[[row for places in own_words for row in places]] = 0  # the examples already speak for these
        weights = (rarity * (_WEIGHT * cosines + _CLOSE_WEIGHT * closeness)).astype(float).round(1)
        best = np.argsort(-weights, kind="stable")[:count].tolist()
        chosen = {names[row]: weights.item(row) for row in best if weights[row] > 0}
        related[intent] = _spread(chosen, analyser.language)
    return related


def _spread(weights: dict[str, float], language: Language) -> dict[str, float]:
    """Support is counted in the characters of a script without spaces, so those of a related word get a share too."""
    spread: dict[str, float] = {}
    for word, weight in weights.items():
        if not language.is_unspaced(word):
            spread[word] = weight
            continue
        spread[word] = round(weight * _PAIR_SHARE, 1)
        for character in word:
            spread.setdefault(character, round(weight * _CHARACTER_SHARE, 1))
    return spread


def _sample(rows: Sequence[tuple[str, str]]) -> dict[str, list[str]]:
    """Each intent's texts, or an even spread of them."""
    texts = defaultdict(list)
    for text, intent in sorted(set(rows)):
        texts[intent].append(text)
    return {intent: own[:: math.ceil(len(own) / _MOST_TEXTS)] for intent, own in texts.items()}


def _vocabulary(
    common: Mapping[str, Word], features_of: Mapping[str, list[str]], language: Language
) -> dict[str, Word]:
    """The common words and the pack's own, without those that name no subject."""
    words = dict(common)
    for feature in sorted({feature for features in features_of.values() for feature in features}):
        is_word = not (is_pair(feature) or is_part(feature) or feature.startswith(TOKEN_MARK))
        if is_word and not language.is_unspaced(feature):
            words.setdefault(feature, Word(feature, 0))
    # To a model one number is much like another, and error 502 is not error 500.
    return {key: word for key, word in words.items() if not language.is_everyday(key) and not language.is_number(key)}


def _rarity(words: Mapping[str, Word], asked: Mapping[str, list[str]], features_of: Mapping[str, list[str]]) -> Vectors:
    """From 0 to 1: in the language, and among the pack's intents."""
    usage: dict[str, float] = defaultdict(float)
    for own in asked.values():
        for feature, count in Counter(feature for text in own for feature in features_of[text]).items():
            usage[feature] += count / len(own)
    used = np.array([usage[key] for key in words])
    in_pack = (1 + np.log((1 + len(asked)) / (1 + used))) / (1 + np.log(1 + len(asked)))
    zipf = np.array([word.zipf for word in words.values()])
    in_language = np.clip((_COMMONEST - zipf) / (_COMMONEST - _RARE), 0, 1)
    return np.asarray(in_pack * in_language, np.float32)


def _middle(vectors: list[Vectors]) -> Vectors:
    return _unit(np.sum(vectors, axis=0))


def _unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)
