"""Finds the answer that a Rasa project gives to each intent, where that is always the same text."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Any

from rulebound.authoring.training.labelled import trimmed
from rulebound.core.documents.document import Document
from rulebound.diagnostics import Problem

_PREFIX = "utter_"
_SLOT = re.compile(r"(?<!\{)\{[^\s{}\"':]+\}(?!\})")


class Responses:
    def __init__(self, documents: Sequence[Document]) -> None:
        self.problems: list[Problem] = []
        self._homes = {name: document for document in documents for name in _mapping(document.data.get("responses"))}
        self._replies: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for document in documents:
            for story in (*_mappings(document.data.get("rules")), *_mappings(document.data.get("stories"))):
                for intent, actions in _turns(story):
                    self._replies[intent].add(actions)

    def answers(self, intents: Collection[str]) -> dict[str, str]:
        names = {intent: self._names(intent) for intent in intents}
        used = {name for each in names.values() for name in each}
        texts = {}
        for name in self._homes:
            if name in used:
                texts[name] = self._text(name)
            else:
                self._warn(name, f"skipped the response `{name}`: it is not what any intent always gets")
        parts = {intent: [texts[name] for name in each] for intent, each in names.items()}
        return {intent: "\n\n".join(each) for intent, each in parts.items() if all(each)}

    def _names(self, intent: str) -> tuple[str, ...]:
        """What follows the intent in every rule and story or, if none has it, the response that is named after it."""
        replies = self._replies.get(intent) or {(_PREFIX + intent,)}
        if len(replies) > 1:
            return ()
        [names] = replies
        return names if all(name in self._homes for name in names) else ()

    def _text(self, name: str) -> str:
        """The first wording that holds for everyone. Empty if there is none."""
        variants = _mappings(self._homes[name].data["responses"][name])
        general = [each for each in variants if not each.get("condition") and not each.get("channel")]
        texts = [trimmed(each["text"]) for each in general if isinstance(each.get("text"), str)]
        complete = [text for text in texts if not _SLOT.search(text)]
        if not texts:
            message = f"skipped the response `{name}`: it has no text without a `condition` or `channel`"
            self._warn(name, message, "add a text that is true for everyone; until then its questions are handed off")
            return ""
        if not complete:
            message = f"skipped the response `{name}`: a pack has no slots to fill in `{_SLOT.findall(texts[0])[0]}`"
            self._warn(name, message, "add a text without it; until then its questions are handed off")
            return ""
        if len(general) < len(variants):
            self._warn(name, f"skipped the texts of `{name}` that have a `condition` or `channel`")
        if len(general) > 1 or general[0].keys() != {"text"}:
            self._warn(name, f"skipped all but one text of `{name}`: an answer is one plain text")
        return complete[0]

    def _warn(self, name: str, message: str, fix: str = "") -> None:
        document = self._homes[name]
        line = document.problem(("responses", name), "", "").line
        self.problems.append(Problem("skipped", message, fix, document.name, line, severity="warning"))


def _turns(story: dict[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each intent with the actions after it. Those that depend on a slot, an entity or a form count as none."""
    steps = _mappings(story.get("steps"))
    for index, step in enumerate(steps):
        following = list(takewhile(lambda later: not later.keys() & {"intent", "or"}, steps[index + 1 :]))
        for choice in _mappings(step.get("or")) or [step]:
            if not isinstance(choice.get("intent"), str):
                continue
            is_plain = all(later.keys() == {"action"} for later in following)
            if story.get("condition") or choice.get("entities") or not is_plain:
                yield choice["intent"], ()
            elif following:
                yield choice["intent"], tuple(str(later["action"]) for later in following)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
