"""Groups what a pack left unanswered, and proposes for each group what to do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from rulebound.authoring.training.embedding import Embedder, Vectors, languages_of, model_for
from rulebound.authoring.training.suggesting.features import feature_vectors
from rulebound.authoring.training.suggesting.grouping import Labels, group_labels, means_of
from rulebound.authoring.training.suggesting.matching import Match, Matcher, targets_of, texts_of
from rulebound.authoring.training.suggesting.method import Method, method_named
from rulebound.authoring.training.suggesting.screening import Fate, Unanswered, screen
from rulebound.core.pack.model import Pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import knowledge_of, require_questions

_AT_ONCE = 256
_STEPS = 4  # running, reading, grouping and matching


@dataclass(frozen=True)
class Comparer:
    """A way to compare texts, with the figures that suit it."""

    embed: Callable[[Sequence[str], Progress], Vectors]
    method: Method


@dataclass(frozen=True, slots=True)
class Member:
    question: Unanswered
    match: Match
    typicality: float
    """Its average cosine with the questions that are like it."""


@dataclass(frozen=True)
class Group:
    intent: str
    """What its questions are proposed as examples of. Empty where nothing answers them."""
    fact: str
    """Where that intent has several facts, and one of them is clearly the answer."""
    members: Sequence[Member]
    """The most asked first, and then the most typical."""

    @property
    def count(self) -> int:
        return sum(member.question.count for member in self.members)

    @property
    def candidates(self) -> list[str]:
        """The intents that an owner might choose among: the nearest, and then those that the router ranks first."""
        nearest = Counter(member.match.intent for member in self.members)
        ranked: dict[str, float] = defaultdict(float)
        for member in self.members:
            for intent, probability in member.question.probabilities.items():
                ranked[intent] += probability
        likeliest = sorted(ranked, key=lambda intent: -ranked[intent])
        return list(dict.fromkeys([intent for intent, _ in nearest.most_common()] + likeliest))

    def to_dict(self) -> dict[str, Any]:
        questions = [{"text": each.question.text, "count": each.question.count} for each in self.members]
        return {"intent": self.intent or None, "fact": self.fact or None, "count": self.count, "questions": questions}


@dataclass(frozen=True)
class Suggestions:
    groups: Sequence[Group]
    """The largest first."""
    fates: Counter[Fate]


def by_features(pack: Pack) -> Comparer:
    return Comparer(partial(feature_vectors, knowledge_of(pack).analyser), method_named("plain"))


def by_model(pack: Pack, model: str | None = None) -> Comparer:
    """Raises `UsageError` when the `teach` extra or the model is missing."""
    require_questions(pack)
    if model is None:
        questions = [text for target in targets_of(pack) for text in target.questions]
        model = model_for(languages_of(questions, knowledge_of(pack).language))
    return Comparer(Embedder(model).embed, method_named("taught"))


def suggest(pack: Pack, asked: Mapping[str, int], comparer: Comparer, progress: Progress | None = None) -> Suggestions:
    """`asked` has each text with how often it came. Progress is counted in those texts, over all the steps."""
    require_questions(pack)

    def report(step: int, done: int, total: int | None) -> None:
        if progress and total:
            progress(int((step + done / total) * len(asked) / _STEPS), len(asked))

    screened = screen(pack, asked, partial(report, 0))
    questions = screened.questions
    if not questions:
        return Suggestions([], screened.fates)
    targets = targets_of(pack)
    vectors = comparer.embed([question.words for question in questions] + texts_of(targets), partial(report, 1))
    matcher = Matcher(pack, targets, vectors[len(questions) :], comparer.method)
    vectors = vectors[: len(questions)]
    labels = group_labels(vectors, comparer.method.rounds, partial(report, 2))
    members = _members(questions, vectors, labels, matcher, partial(report, 3))
    return Suggestions(_groups(members, labels), screened.fates)


def _members(
    questions: Sequence[Unanswered], vectors: Vectors, labels: Labels, matcher: Matcher, progress: Progress
) -> list[Member]:
    means = means_of(vectors, labels)
    members: list[Member] = []
    for start in range(0, len(questions), _AT_ONCE):
        progress(start, len(questions))
        rows = slice(start, start + _AT_ONCE)
        own_means = means[labels[rows]]
        matches = matcher.match(questions[rows], vectors[rows], own_means)
        typicalities = np.sum(vectors[rows] * own_means, axis=1).tolist()
        members += map(Member, questions[rows], matches, typicalities)
    return members


def _groups(members: Sequence[Member], labels: Labels) -> list[Group]:
    """All that is proposed for one answer is one group. The rest stay with the questions that they are like."""
    proposed = defaultdict(list)
    left = defaultdict(list)
    for member, label in zip(members, labels.tolist(), strict=True):
        if member.match.is_proposed:
            proposed[member.match.intent, member.match.fact].append(member)
        else:
            left[label].append(member)
    groups = [Group(intent, fact, _in_order(own)) for (intent, fact), own in proposed.items()]
    groups += [Group("", "", _in_order(own)) for own in left.values()]
    return sorted(groups, key=lambda group: -group.count)


def _in_order(members: Sequence[Member]) -> list[Member]:
    def rank(member: Member) -> tuple[int, float]:
        if member.match.is_proposed:
            return -member.question.count, -member.match.likeness
        return -member.question.count, -member.typicality

    return sorted(members, key=rank)
