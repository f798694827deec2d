"""Turns examples and answers into weights, on a scale that means the same for one example an intent as for hundreds.

An intent's weights have three parts. *Contrast* tells its examples from those of its rivals, and needs many examples.
*Resemblance* is its average example, and *answer* the words of its facts: these two carry a small pack, and fade as
the examples grow in number.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from rulebound.authoring.training.solver import ROUNDS, Floats, Indices, Matrix, contrast
from rulebound.knowledge.routing.weights import MAX_WEIGHT, OUT_OF_SCOPE, Scale, Tables, Weights
from rulebound.knowledge.text.features import Analyser, Passage, is_pair, is_part
from rulebound.knowledge.text.language import Language

# Chosen on validation data, one set for every pack.
_SCALE = Scale(
    ceiling=9,
    word=1,
    character=0.55,
    part=0.08,
    pair=0.03,
    everyday=0.1,
    unsaid=0.15,
    doubt=0.1,
    caution=0.22,
    strictness=3,
    reassurance=0.32,
)
_BAR, _BAR_GROWTH = 1.8, 0.36  # the bar grows with the logarithm of the number of intents: more of them match by chance
_CONTRAST, _CONTRAST_GROWTH = 0.75, 0.03  # its share, and the power of the typical intent's size by which that grows
_FEW, _MAKE_UP = 20, 0.5  # contrast underrates an intent with far fewer examples than this; how much is made up for
_HALF_FADED = 6  # examples in the typical intent, at which resemblance and answer count half
_EVERYDAY = 0.2  # how much an everyday word counts in the average example
_FRAME = 0.4  # of the contrast of a question's frame, such as "what time is", so much is chance when examples are few
_SHORT_ANSWER = 100  # features added to the length of every answer, so that the words of a short one weigh no more
_MOST_FROM_ANSWERS = 300  # weights per intent
_LEAST_WEIGHT = 0.12  # smaller ones lengthen the file and decide nothing
_TAUGHT_BAR_GROWTH = 0.45  # with related words, still more intents match by chance


@dataclass(frozen=True)
class _Shares:
    """What each kind of feature is worth. A word too short to have parts must speak for itself."""

    word: float
    short_word: float
    part: float
    character: float
    character_pair: float


_RESEMBLANCE = _Shares(word=26, short_word=50, part=14, character=18, character_pair=42)
_ANSWER = _Shares(word=50, short_word=50, part=18, character=30, character_pair=65)


@dataclass(frozen=True)
class _Texts:
    """Texts by features."""

    present: Matrix
    """1 where a text has a feature."""
    everyday: Matrix
    """1 where it has it from an everyday word."""
    features: list[str]
    labels: Indices
    """The index of each text's intent."""


def fit_weights(
    examples: Sequence[tuple[str, str]],
    analyser: Analyser,
    *,
    answers: Sequence[tuple[str, str]] = (),
    fitted_from: Mapping[str, str],
    progress: Callable[[int, int], None] | None = None,
) -> Weights:
    """Weights for (text, intent) pairs, whatever their order. `progress` is told the steps done and their total."""
    report = progress or (lambda done, total: None)
    total = ROUNDS + 1
    report(0, total)
    by_intent = sorted({(intent, text) for text, intent in examples})
    intents = sorted({intent for intent, _ in by_intent})
    language = analyser.language
    asked = _read(by_intent, intents, lambda text: analyser.analyse(text).main, language)
    if not asked.features:
        report(total, total)
        return Weights({intent: {} for intent in intents}, dict(fitted_from), scale=_SCALE)

    sizes = np.bincount(asked.labels)
    typical = float(np.exp(np.log(sizes).mean()))
    fading = (_HALF_FADED - 1) / (_HALF_FADED - 2 + typical)
    is_overlapping = np.array([language.is_overlapping(feature) for feature in asked.features])
    contrasting = contrast(_unit(asked.present), asked.labels, is_overlapping, lambda done: report(done + 1, total))
    made_up = ((1 + _FEW / sizes) / (1 + _FEW / typical)) ** _MAKE_UP
    contrasting = contrasting.multiply(_CONTRAST * typical**_CONTRAST_GROWTH * made_up[:, None])
    contrasting = contrasting.multiply(1 - _FRAME * fading * _frame_share(asked))
    usage = _summed(asked.present, asked.labels, len(intents)).multiply(1 / sizes[:, None]).sum(axis=0)
    from_examples = contrasting + fading * _resemblance(asked, usage, len(intents), language)

    answerable = set(intents) - {OUT_OF_SCOPE}
    facts = sorted({(intent, text) for text, intent in answers if intent in answerable})
    told = _read(facts, intents, analyser.whole, language)
    from_answers = fading * _answer_words(told, dict(zip(asked.features, usage, strict=True)), len(intents), language)
    answer_tables = _tables(from_answers, intents, told.features, _MOST_FROM_ANSWERS)
    report(total, total)
    return Weights(
        intents=_tables(from_examples, intents, asked.features, None),
        fitted_from=dict(fitted_from),
        answers={intent: table for intent, table in answer_tables.items() if table},
        scale=_scale(len(intents), fading),
    )


def with_related(weights: Weights, related: Tables, model: str) -> Weights:
    """Freshly fitted weights, with the related words of those intents that still exist."""
    related = {intent: table for intent, table in related.items() if intent in weights.intents and table}
    if not related:
        return weights
    rise = _TAUGHT_BAR_GROWTH * math.log(len(weights.intents)) * weights.scale.related
    bar = round(weights.scale.bar + rise, 1)
    return replace(weights, related=related, taught_by=model, scale=replace(weights.scale, bar=bar))


def _scale(intent_count: int, fading: float) -> Scale:
    bar = _BAR + _BAR_GROWTH * math.log(intent_count)
    return replace(_SCALE, bar=round(bar, 1), related=max(round(fading, 1), 0.1))


def _read(
    rows: Sequence[tuple[str, str]], intents: list[str], passage_of: Callable[[str], Passage], language: Language
) -> _Texts:
    """`rows` are (intent, text) pairs."""
    columns: dict[str, int] = {}
    indices: list[int] = []
    is_everyday: list[bool] = []
    ends = [0]
    for _, text in rows:
        passage = passage_of(text)
        indices += [columns.setdefault(feature, len(columns)) for feature in passage.features]
        is_everyday += _are_everyday(passage, language)
        ends.append(len(indices))

    def matrix(values: Floats) -> Matrix:
        layout = (values, np.array(indices, np.int32), np.array(ends, np.int32))
        return sparse.csr_array(layout, shape=(len(rows), len(columns))).sorted_indices()

    index_of = {intent: index for index, intent in enumerate(intents)}
    labels = np.array([index_of[intent] for intent, _ in rows], int)
    present = matrix(np.ones(len(indices), np.float32))
    return _Texts(present, matrix(np.array(is_everyday, np.float32)), list(columns), labels)


def _are_everyday(passage: Passage, language: Language) -> list[bool]:
    """For each feature. In a script without spaces, only the running text shows what a character is part of."""
    subject = " ".join([*language.subject_phrases(passage.read), *passage.tokens])
    return [
        owner not in subject if language.is_unspaced(owner) else language.is_everyday(owner)
        for owner in passage.owners.values()
    ]


def _frame_share(asked: _Texts) -> Floats:
    """For each feature, how far it tells of a question's turn of phrase and not of its subject."""
    from_everyday = asked.everyday.sum(axis=0) / asked.present.sum(axis=0)
    return np.where([is_pair(feature) for feature in asked.features], 1, from_everyday)


def _resemblance(asked: _Texts, usage: Floats, intent_count: int, language: Language) -> Matrix:
    """Scoring a text with these weights gives its cosine with each intent's average example."""
    rarity = _rarity(usage, intent_count)
    examples = _unit(asked.present - (1 - _EVERYDAY) * asked.everyday)
    averages = _unit(_summed(examples, asked.labels, intent_count).multiply(rarity))
    return averages.multiply(rarity * _worth(asked.features, _RESEMBLANCE, language))


def _answer_words(told: _Texts, usage: Mapping[str, float], intent_count: int, language: Language) -> Matrix:
    """The like for each intent's answers. `usage` is how many intents' examples have each feature."""
    worth = _worth(told.features, _ANSWER, language)
    counts = _summed((told.present - told.everyday).multiply(worth > 0), told.labels, intent_count)
    in_examples = np.array([usage.get(feature, 0) for feature in told.features])
    rarity = _rarity(in_examples + counts.sign().sum(axis=0), intent_count)
    return _unit(counts.sqrt().multiply(rarity), _SHORT_ANSWER).multiply(rarity * worth)


def _rarity(usage: Floats, intent_count: int) -> Floats:
    """1 for a feature that one intent always uses, and less the more use it."""
    count = intent_count + 1
    return np.asarray((1 + np.log(count / (1 + np.minimum(usage, intent_count)))) / (1 + np.log(count / 2)))


def _worth(features: list[str], shares: _Shares, language: Language) -> NDArray[np.float64]:
    def worth(feature: str) -> float:
        if is_pair(feature):
            return 0
        if is_part(feature):
            return shares.part
        if language.is_unspaced(feature):
            return shares.character if len(feature) == 1 else shares.character_pair
        if len(feature) < language.features.shortest or language.is_number(feature):
            return shares.short_word
        return shares.word

    return np.array([worth(feature) for feature in features], float)


def _summed(texts: Matrix, labels: Indices, intent_count: int) -> Matrix:
    """The sum of each intent's rows."""
    places = (labels, np.arange(len(labels)))
    return sparse.csr_array((np.ones(len(labels), np.float32), places), shape=(intent_count, len(labels))) @ texts


def _unit(rows: Matrix, padding: float = 1e-9) -> Matrix:
    """Each row over its length."""
    lengths = np.sqrt(rows.multiply(rows).sum(axis=1) + padding)
    return rows.multiply(1 / lengths[:, None]).tocsr()


def _tables(weights: Matrix, intents: list[str], features: list[str], most: int | None) -> Tables:
    rows = weights.tocsr().sorted_indices()
    tables = {}
    for intent, start, end in zip(intents, rows.indptr, rows.indptr[1:], strict=False):
        values = np.clip(rows.data[start:end].astype(float), -MAX_WEIGHT, MAX_WEIGHT).round(2)
        largest = np.argsort(-np.abs(values), kind="stable")[:most]
        kept = largest[np.abs(values[largest]) >= _LEAST_WEIGHT]
        names = [features[column] for column in rows.indices[start:end][kept].tolist()]
        tables[intent] = dict(zip(names, values[kept].tolist(), strict=True))
    return tables
