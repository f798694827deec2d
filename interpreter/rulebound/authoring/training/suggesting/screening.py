"""Finds the questions that a pack leaves unanswered, by running each one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rulebound.authoring.training.labelled import text_key
from rulebound.core.engine.loop import Engine, Execution
from rulebound.core.pack.model import Pack
from rulebound.host.masking import Masker
from rulebound.host.progress import Progress
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.text.terms import term_key

Fate = Literal["answered", "blocked", "urgent", "small_talk", "several", "out_of_scope", "unanswered"]


@dataclass(slots=True)
class Unanswered:
    text: str
    """Masked."""
    words: str
    """The text without the masks' replacements, which are not the asker's words."""
    count: int
    probabilities: Mapping[str, float]
    """Of the intents that the router ranks first."""


@dataclass(frozen=True)
class Screened:
    questions: list[Unanswered]
    """The most asked first. Texts that differ only in case, spacing, punctuation or what is masked are one."""
    fates: Counter[Fate]


def screen(pack: Pack, asked: Mapping[str, int], progress: Progress) -> Screened:
    """`asked` has each text with how often it came."""
    engine = Engine(pack)
    masker = Masker(pack.masks)
    ruled_out = set(map(text_key, knowledge_of(pack).out_of_scope))
    fates: Counter[Fate] = Counter()
    found: dict[str, Unanswered] = {}
    for done, (text, count) in enumerate(sorted(asked.items())):
        progress(done, len(asked))
        masked = masker.text(text)
        words = masker.without_replacements(masked).strip()
        key = term_key(words)
        execution = engine.execute({"query": text})
        # A mask may hide an attack, and taking its replacement out may make one.
        if key and words != text and not _is_blocked(execution):
            execution = engine.execute({"query": words})
        fate = _fate(execution)
        if fate == "unanswered" and (not key or key in ruled_out):
            fate = "out_of_scope"
        fates[fate] += count
        if fate == "unanswered":
            ranked = execution.result["run"]["classification"]["ranked"]
            probabilities = {entry["intent"]: entry["probability"] for entry in ranked}
            found.setdefault(key, Unanswered(masked, words, 0, probabilities)).count += count
    return Screened(sorted(found.values(), key=lambda question: -question.count), fates)


def _is_blocked(execution: Execution) -> bool:
    return bool(execution.result["run"]["control"]["blocked"])


def _fate(execution: Execution) -> Fate:
    if _is_blocked(execution):
        return "blocked"
    if execution.label == "answer":
        return "answered"
    if execution.label == "clarify" and not execution.result["run"]["answer"]["options"]:
        return "small_talk"
    ranking = execution.run.value_of("classify")
    if ranking and ranking["alertProbability"] >= ranking["alertThreshold"]:
        return "urgent"
    evidence = execution.run.value_of("expand")
    if evidence and evidence["questions"] > 1:
        return "several"
    return "unanswered"
