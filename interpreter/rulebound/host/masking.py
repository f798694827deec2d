"""Hides what a pack's masks match, in every form in which a run repeats it."""

import copy
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

import re2

from rulebound.core.pack.model import Mask, Toolset
from rulebound.core.text.normalise import normalise
from rulebound.knowledge.text.language import Language

_HIDDEN_TOKEN = "[…]"
_SENTENCE_MARKS = "，！？；：（）…"
_MOST_CACHED = 65_536


class _Folding(dict[int, str]):
    """A table for `str.translate`: any digit, space or dash becomes the ASCII one, and invisible characters go."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        if not normalise(character):
            folded = ""
        elif character.isdecimal():
            folded = str(int(character))
        elif unicodedata.category(character) == "Pd" or character == "\u2212":
            folded = "-"
        else:
            folded = character if character in _SENTENCE_MARKS else unicodedata.normalize("NFKC", character)
        if len(self) < _MOST_CACHED:
            self[point] = folded
        return folded


_FOLDING = _Folding()
_WIDE_GAP = re.compile(r"(?<=\d)[ \t-]{2,}(?=\d)|(?<=\d)\t(?=\d)")


def _folded(text: str) -> str:
    """What the masks are matched against. A wide gap between two digits counts as one space."""
    text = text.translate(_FOLDING)
    return _WIDE_GAP.sub(" ", text) if "  " in text or "-" in text or "\t" in text else text


class Masker:
    def __init__(self, masks: Sequence[Mask]) -> None:
        self._masks = [(re2.compile(mask.regex), mask.replacement) for mask in masks]
        self._any = re2.Set.SearchSet()
        for mask in masks:
            self._any.Add(mask.regex)
        self._any.Compile()
        self._spared: frozenset[str] = frozenset()

    def sparing(self, identifiers: Iterable[Any]) -> "Masker":
        """A twin that leaves these texts readable wherever they occur. A longer number that holds one is hidden."""
        twin = copy.copy(self)
        twin._spared = frozenset(_folded(each) for each in identifiers if isinstance(each, str) and each)
        return twin

    def matches(self, text: str) -> bool:
        return bool(self._masks and self._any.Match(_folded(text)))

    def text(self, text: str) -> str:
        """A text that no mask matches comes back exactly as it was."""
        if not self.matches(text):
            return text
        masked = folded = _folded(text)
        if folded in self._spared:
            return text
        for pattern, replacement in self._masks:
            masked = self._replace(pattern, replacement, masked)
        return text if masked == folded else masked

    def _replace(self, pattern: Any, replacement: str, text: str) -> str:
        present = [identifier for identifier in self._spared if identifier in text]

        def shown(match: Any) -> str:
            start, end = match.span()
            is_inside = any(each in text[max(end - len(each), 0) : start + len(each)] for each in present)
            return text[start:end] if is_inside else replacement

        return str(pattern.sub(shown, text))

    def without_replacements(self, masked: str) -> str:
        """For learning from a masked text: the words of a replacement are not the asker's."""
        for _, replacement in self._masks:
            masked = masked.replace(replacement, " ") if replacement else masked
        return masked

    def data(self, value: Any) -> Any:
        """A copy with every text masked, keys included."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, Mapping):
            # The broker's keys are hashes, in which a long run of digits means nothing.
            return {
                self.text(k): v if k == "idempotencyKey" and _is_hash(v) else self.data(v) for k, v in value.items()
            }
        return [self.data(item) for item in value] if isinstance(value, list | tuple) else value

    def declared_run(self, given: Any, result: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
        """The input and result of a pack with its own contract, as they may be stored."""
        return self.data(given), {**result, "run": self.data(result["run"]), "gate": self.data(result["gate"])}

    def knowledge_run(
        self, given: Mapping[str, Any], result: dict[str, Any], language: Language
    ) -> tuple[Any, dict[str, Any]]:
        """The same for a knowledge pack; the very same objects where there is nothing to change.

        A memory handed back is large, and the input gives it again, so null is stored in its place.
        """
        run = result["run"]
        if run["memory"]:
            result = {**result, "run": {**run, "memory": None}}
        query, expanded = given["query"], run["classification"]["expandedQuery"]
        if not (given.get("memory") or given.get("feedback") or self.matches(query) or self.matches(expanded)):
            # All the rest of this result is the pack's own text.
            return given, result
        stored, masked = self.declared_run(given, result)
        whole, left = language.term_key(query), language.term_key(stored["query"])

        def is_piece(token: str) -> bool:
            """A number written in groups is cut into tokens too short for any mask to match."""
            return (key := language.term_key(token)) in whole and key not in left

        for ranked in masked["run"]["classification"]["ranked"]:
            for evidence in ranked["evidence"]:
                evidence["token"] = _HIDDEN_TOKEN if is_piece(evidence["token"]) else evidence["token"]
        if given.get("memory"):
            hidden = {t for weights in given["memory"].values() for t in weights if self.matches(t) or is_piece(t)}
            stored["memory"] = {
                self.text(intent): {token: weight for token, weight in weights.items() if token not in hidden}
                for intent, weights in given["memory"].items()
            }
            warnings = (w for w in run["control"]["warnings"] if w.rpartition(": ")[2] not in hidden)
            masked["run"]["control"]["warnings"] = [self.text(warning) for warning in warnings]
        return stored, masked


def identifiers(toolset: Toolset, given: Any, trace: Sequence[Mapping[str, Any]]) -> Iterator[Any]:
    """What a run is about: the values of its approval's subject, and those by which records are looked up."""
    lookups = {tool.id: tool.lookup for tool in toolset.tools.values() if tool.lookup}
    names = {*toolset.subject, *(name for lookup in lookups.values() for name in lookup.by)}
    yield from _values_named(names, given)
    for call in trace:
        yield from _values_named(names, call["arguments"])
        if call["tool"] in lookups and lookups[call["tool"]].id_field in names:
            yield from call["returned"]


def _values_named(names: Collection[str], value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping):
        yield from (item for name, item in value.items() if name in names)
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _values_named(names, item)


def _is_hash(value: Any) -> bool:
    return isinstance(value, str) and len(value) == 32 and not value.strip("0123456789abcdef")
