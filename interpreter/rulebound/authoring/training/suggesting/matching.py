"""Finds the answer of a pack that is nearest to a question, and whether it is near enough to propose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rulebound.authoring.training.embedding import Vectors
from rulebound.authoring.training.labelled import text_key
from rulebound.authoring.training.suggesting.method import Method
from rulebound.authoring.training.suggesting.screening import Unanswered
from rulebound.core.pack.model import Pack
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of
from rulebound.knowledge.pack.training import training_examples


@dataclass(frozen=True)
class Target:
    """What a question may be an example of: a topic, or one fact of a topic that has several."""

    intent: str
    fact: str
    questions: Sequence[str]
    answer: str


@dataclass(frozen=True, slots=True)
class Match:
    intent: str
    fact: str
    likeness: float
    is_proposed: bool


def targets_of(pack: Pack) -> list[Target]:
    knowledge = knowledge_of(pack)
    targets = []
    for id, intent in knowledge.intents.items():
        facts = [knowledge.graph.nodes[edge.target] for edge in knowledge.graph.edges.get(id, ())]
        questions = list(dict.fromkeys([intent.query or intent.label, *intent.examples]))
        if len(facts) == 1:
            targets.append(Target(id, "", [*questions, *facts[0].questions], facts[0].text))
        else:
            targets.append(Target(id, "", questions, intent.label))
            targets += [Target(id, fact.id, fact.questions or [fact.text], fact.text) for fact in facts]
    if knowledge.out_of_scope:
        targets.append(Target(OUT_OF_SCOPE, "", knowledge.out_of_scope, ""))
    return targets


def texts_of(targets: Sequence[Target]) -> list[str]:
    """Every target's answer, and then every target's questions."""
    return [target.answer for target in targets] + [text for target in targets for text in target.questions]


class Matcher:
    """`vectors` are those of `texts_of(targets)`."""

    def __init__(self, pack: Pack, targets: Sequence[Target], vectors: Vectors, method: Method) -> None:
        self._targets = targets
        self._method = method
        self._answers = vectors[: len(targets)]
        self._questions = vectors[len(targets) :]
        self._starts = np.cumsum([0, *(len(target.questions) for target in targets[:-1])])
        self._places: dict[str, list[int]] = {}
        for place, target in enumerate(targets):
            self._places.setdefault(target.intent, []).append(place)
        self._known = {text_key(text) for text, _ in training_examples(pack)}
        self._sure = pack.thresholds["minConfidence"]

    def match(self, questions: Sequence[Unanswered], vectors: Vectors, group_means: Vectors) -> Iterator[Match]:
        """Each question has its row in both arrays."""
        method = self._method
        blended = (1 - method.group_share) * vectors + method.group_share * group_means
        blended /= np.linalg.norm(blended, axis=1, keepdims=True).clip(min=np.finfo(np.float32).tiny)
        nearest = np.maximum.reduceat(blended @ self._questions.T, self._starts, axis=1)
        likenesses = (1 - method.answer_share) * nearest + method.answer_share * (blended @ self._answers.T)
        for question, likeness in zip(questions, likenesses, strict=True):
            yield self._best(question, likeness)

    def _best(self, question: Unanswered, likeness: Vectors) -> Match:
        best = int(np.argmax(likeness))
        intent = self._targets[best].intent
        places = self._places[intent]
        is_clear = self._is_clear(likeness[best], np.delete(likeness, places), self._method.least)
        is_new = intent != OUT_OF_SCOPE and text_key(question.words) not in self._known
        fact = self._clear_fact(likeness, places)
        # Where the topic is found already, one more example of it would answer nothing.
        lacks_fact = len(places) > 1 and not fact and question.probabilities.get(intent, 0) >= self._sure
        return Match(intent, fact, float(likeness[best]), is_clear and is_new and not lacks_fact)

    def _clear_fact(self, likeness: Vectors, places: Sequence[int]) -> str:
        facts = sorted((place for place in places if self._targets[place].fact), key=lambda place: -likeness[place])
        if facts and self._is_clear(likeness[facts[0]], likeness[facts[1:]], self._method.least_for_fact):
            return self._targets[facts[0]].fact
        return ""

    def _is_clear(self, best: float, others: Vectors, least: float) -> bool:
        return bool(best >= least and best - others.max(initial=0) >= self._method.lead)
