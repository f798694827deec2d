"""A labelled file, checked against the pack that it is to measure."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from rulebound.authoring.training.labelled import Example, on_lines, text_key
from rulebound.authoring.training.labelled_files import ALSO_OK_COLUMN, FACTS_COLUMN, read_labelled
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, Severity, did_you_mean
from rulebound.knowledge.input import MAX_QUERY
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of, require_questions

# From the least to the most likely to be part of a label.
_SEPARATORS = (r"[|\n]", r"[|\n;；]", r"[|\n;；,，、]", r"[|;；,，、\s]")


@dataclass(frozen=True, slots=True)
class Question:
    line: int
    text: str
    intent: str
    accepted: frozenset[str]
    """The intents that count as right. None does for a question that is out of scope."""
    is_example: bool = False
    """The pack has seen this text."""
    is_repeat: bool = False
    """An earlier row has this text."""
    facts: frozenset[str] | None = None
    """Those that answer it, which may be none. None where the file has no `facts` column."""
    is_urgent: bool = False
    """Its intent is always handed off."""

    @property
    def in_scope(self) -> bool:
        return self.intent != OUT_OF_SCOPE

    @property
    def is_answerable(self) -> bool:
        if self.is_urgent:
            return False
        if self.facts is None:
            return self.in_scope
        return bool(self.facts)

    def is_met_by(self, intent: str | None, fact: str | None) -> bool:
        """Whether an answer or an offer is right: by its fact where facts are labelled, or else by its intent."""
        if self.facts is None:
            return intent in self.accepted
        return fact in self.facts


@dataclass(frozen=True)
class Questions:
    file: str
    rows: tuple[Question, ...]
    problems: tuple[Problem, ...]
    """Each error stands for rows that were left out."""

    @property
    def judges(self) -> Literal["facts", "topics"]:
        if self.rows[0].facts is None:
            return "topics"
        return "facts"


def read_questions(path: Path, pack: Pack, encoding: str | None = None) -> Questions:
    require_questions(pack)
    file = read_labelled(path, ALSO_OK_COLUMN | FACTS_COLUMN, encoding)
    knowledge = knowledge_of(pack)
    labels, examples = {*knowledge.intents, OUT_OF_SCOPE}, set(map(text_key, _seen_texts(pack)))
    known_facts = set(knowledge.graph.nodes)
    urgent = {intent.id for intent in knowledge.intents.values() if intent.always_handoff}
    faults: dict[tuple[str, str, str, Severity], list[int]] = defaultdict(list)
    rows, earlier = [], set()
    for row in file.rows:
        facts = _split(row.facts, known_facts)
        fault = _fault(row, labels) or _fact_fault(facts, known_facts)
        if fault:
            faults[(*fault, "error")].append(row.line)
            continue
        others = _split(row.also_ok, labels)
        for label in sorted(others - labels):
            faults["unknown_label", f"`also_ok` names `{label}`, which is no intent", label, "warning"].append(row.line)
        accepted = frozenset({row.intent, *others} & knowledge.intents.keys() if row.intent != OUT_OF_SCOPE else ())
        key = text_key(row.text)
        question = Question(
            row.line, row.text, row.intent, accepted, key in examples, key in earlier, is_urgent=row.intent in urgent
        )
        if "facts" in file.headings:
            question = replace(question, facts=frozenset(facts))
        rows.append(question)
        earlier.add(key)
    problems = list(file.problems)
    for (code, cause, hint, severity), lines in faults.items():
        fix = _label_fix(hint, labels) if code == "unknown_label" else hint
        problems.append(Problem(code, f"{cause} ({on_lines(lines)})", fix, file.name, lines[0], severity=severity))
    if not rows:
        raise InputError(*problems)
    return Questions(file.name, tuple(rows), tuple(problems))


def _seen_texts(pack: Pack) -> Iterator[str]:
    knowledge = knowledge_of(pack)
    yield from knowledge.out_of_scope
    for intent in knowledge.intents.values():
        yield from (*intent.examples, *intent.unanswered)
    for node in knowledge.graph.nodes.values():
        yield from node.questions


def _fault(row: Example, labels: Collection[str]) -> tuple[str, str, str] | None:
    """A code, a cause, and the fix or the label that needs one."""
    if not row.text:
        return "blank_cell", "`text` is blank", "fill it in, or remove the row"
    if not row.intent:
        return "blank_cell", "`intent` is blank", "fill it in; write `oos` for a question that is out of scope"
    if len(row.text) > MAX_QUERY:
        return "too_large", f"`text` is longer than a query's {MAX_QUERY:,} characters", "shorten it"
    if row.intent not in labels:
        return "unknown_label", f"the pack has no intent `{row.intent}`", row.intent
    return None


def _fact_fault(facts: set[str], known: set[str]) -> tuple[str, str, str] | None:
    unknown = min(facts - known, default=None)
    if unknown is None:
        return None
    suggestion = did_you_mean(unknown, known)
    if not suggestion.endswith("?"):
        suggestion = "use the `id` of a node under knowledge/, and join several with `|`"
    return "unknown_fact", f"the pack has no fact `{unknown}`", suggestion


def _label_fix(label: str, labels: Iterable[str]) -> str:
    suggestion = did_you_mean(label, labels)
    return suggestion if suggestion.endswith("?") else "use an intent's `id`, or `oos` for what the pack does not cover"


def _split(cell: str, labels: set[str]) -> set[str]:
    """A label may itself hold a separator, so the cell is cut no finer than it takes to find labels."""
    cuts = [[cell], *(re.split(separators, cell) for separators in _SEPARATORS)]
    readings = [{part.strip() for part in parts} - {""} for parts in cuts]
    whole = next((reading for reading in readings if reading <= labels), None)
    return max(readings, key=lambda reading: len(reading & labels)) if whole is None else whole
