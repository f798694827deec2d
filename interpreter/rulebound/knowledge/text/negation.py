"""Telling what an asker turns down from what they ask for. The words are under `negation` in `language.yaml`.

Only a refusal is set aside: "I don't want to cancel". What someone cannot do, or did not get, is their subject.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from rulebound.knowledge.text.language import Language


@dataclass(frozen=True, slots=True)
class Declined:
    refused: tuple[str, ...]
    """Each clause that turns something down, without the words that do so."""
    rest: str
    """The other clauses. All of the text when nothing is refused; empty when they name no subject."""


def declined(normalised: str, language: Language) -> Declined:
    """`normalised` is what a person wrote, without any pasted log."""
    shapes = language.negation
    refused = []
    others = []
    for clause in shapes.clause_break.split(normalised):
        subject = _refused_in(clause.strip(), language)
        if subject:
            refused.append(subject)
        else:
            others.append(clause)
    if not refused:
        return Declined((), normalised)
    rest = "".join(others).strip()
    if not language.subject_phrases(rest):
        rest = ""
    return Declined(tuple(refused), rest)


def is_asked_by_refusing(refused: str, examples: Iterable[str], language: Language) -> bool:
    """Whether one of an intent's examples turns down the same thing.

    "I don't want the newsletter" is how people ask to unsubscribe, and an owner says so by giving it as an example.
    """
    subject = _subject_units(refused, language)
    for example in examples:
        own = declined(language.normalise(example), language)
        if any(_subject_units(text, language) <= subject for text in own.refused):
            return True
    return False


def _refused_in(clause: str, language: Language) -> str:
    shapes = language.negation
    subject, refusals = shapes.refuses.subn(" ", clause)
    if not refusals or shapes.unless.search(clause) or not language.subject_phrases(subject):
        return ""
    return " ".join(subject.split())


def _subject_units(normalised: str, language: Language) -> set[str]:
    return set(language.units(" ".join(language.subject_phrases(normalised))))
