"""Owners' patterns, matched in linear time and through disguises.

One RE2 set screens the bare letters of a text. It lets through every match and a few near misses. Only then is
the text cut into sentences and words, and held against the exact form of the patterns that the set named.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rulebound.core.text.pattern_signals import Passage, Signal
from rulebound.core.text.pattern_syntax import (
    EntryPath,
    PatternError,
    check,
    compile_exact,
    compile_set,
    expand,
    expand_part,
    fragments,
    is_bounded,
    quote,
)
from rulebound.core.text.pattern_text import BARE, readings

__all__ = ["Pattern", "PatternError", "Scanner", "build_pattern"]


@dataclass(frozen=True)
class Pattern:
    """A checked entry. `expressions` holds its phrases and regexes. Parts are filled in throughout."""

    id: str
    description: str
    expressions: tuple[str, ...]
    unless: str | None
    must_match: tuple[str, ...]
    must_not_match: tuple[str, ...]
    signals: tuple[Signal, ...] = ()
    harmless: str | None = None
    ignoring: str | None = None


class _Suspect(NamedTuple):
    """A pattern, with those of its expressions and signals that got through the screen."""

    pattern: Pattern
    expressions: list[str]
    signals: list[Signal]


class Scanner:
    """Finds the patterns that a text matches. Threads may share one."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._patterns = tuple(patterns)
        expressions = [each for pattern in self._patterns for each in pattern.expressions]
        cues = [each for pattern in self._patterns for signal in pattern.signals for each in signal.positive]
        self._screen = _Screen(dict.fromkeys(expressions + cues))
        self._suspects = lru_cache(maxsize=4096)(self._find_suspects)

    def scan(self, normalised: str) -> list[str]:
        """The ids of the patterns that hit, in file order."""
        suspects = self._suspects(self._screen.found(normalised))
        if not suspects:
            return []
        text = _Text(normalised)
        return list(dict.fromkeys(suspect.pattern.id for suspect in suspects if text.hits(suspect)))

    def _find_suspects(self, found: frozenset[int]) -> list[_Suspect]:
        possible = self._screen.possible(found)
        suspects = []
        for pattern in self._patterns:
            expressions = [each for each in pattern.expressions if each in possible]
            signals = [left for each in pattern.signals if (left := each.narrowed(possible))]
            if expressions or signals:
                suspects.append(_Suspect(pattern, expressions, signals))
        return suspects


class _Screen:
    """Names the expressions whose gap-free fragments all occur in a text.

    Gaps stay out of the set: with them its automaton needs a state for every mix of half-made matches.
    """

    def __init__(self, expressions: Iterable[str]) -> None:
        # The empty fragment is in every text, so no match at all means that RE2 ran out of memory.
        numbers = {"": 0}
        self._waiting: dict[int, list[tuple[set[int], str]]] = {}
        for expression in expressions:
            for way in fragments(expression):
                needs = {numbers.setdefault(fragment, len(numbers)) for fragment in way}
                self._waiting.setdefault(max(needs), []).append((needs, expression))
        self._everything = range(len(numbers))
        self._set = compile_set(numbers)

    def found(self, normalised: str) -> frozenset[int]:
        return frozenset((self._set and self._set.Match(normalised.translate(BARE).encode())) or self._everything)

    def possible(self, found: frozenset[int]) -> set[str]:
        return {expression for key in found for needs, expression in self._waiting.get(key, ()) if needs <= found}


class _Text:
    """A text under suspicion. Its patterns share the work of reading it."""

    def __init__(self, normalised: str) -> None:
        self._readings = readings(normalised)
        self._sentences = dict.fromkeys(sentence for reading in self._readings for sentence in reading)
        self._passages: dict[str | None, list[Passage]] = {}

    def hits(self, suspect: _Suspect) -> bool:
        pattern = suspect.pattern

        def shown(signal: Signal, unless: str | None) -> bool:
            return any(passage.shows(signal, pattern.harmless) for passage in self._without(unless))

        return any(
            _is_found(expression, sentence, pattern.ignoring) and not _is_excepted(sentence, pattern.unless)
            for expression in suspect.expressions
            for sentence in self._sentences
        ) or any(shown(signal, None) and shown(signal, pattern.unless) for signal in suspect.signals)

    def _without(self, unless: str | None) -> list[Passage]:
        if unless not in self._passages:
            kept = ([each for each in reading if not _is_excepted(each, unless)] for reading in self._readings)
            self._passages[unless] = [Passage(sentences) for sentences in kept]
        return self._passages[unless]


def _is_found(expression: str, sentence: bytes, ignoring: str | None) -> bool:
    search = compile_exact(expression).search
    return bool(search(sentence) and (not ignoring or search(Passage([sentence]).without(ignoring))))


def _is_excepted(sentence: bytes, unless: str | None) -> bool:
    return bool(unless and compile_exact(unless).search(sentence))


def build_pattern(entry: Mapping[str, Any], parts: Mapping[str, str]) -> Pattern:
    """Check one entry of `patterns`, which has passed the schema. Raises `PatternError`."""
    expressions = (
        *(_checked(("phrases", index), quote, each) for index, each in enumerate(entry.get("phrases", ()))),
        *(_checked(("regex", index), expand, each, parts) for index, each in enumerate(entry.get("regex", ()))),
    )
    signals = tuple(_signal(("signals", index), each, parts) for index, each in enumerate(entry.get("signals", ())))
    if not expressions and not signals:
        raise PatternError((), "the pattern has nothing to look for", "Give it `phrases`, `regex` or `signals`.")
    return Pattern(
        id=entry["id"],
        description=entry.get("description", ""),
        expressions=expressions,
        unless=_checked(("unless",), expand, entry["unless"], parts) if "unless" in entry else None,
        must_match=tuple(entry.get("mustMatch", ())),
        must_not_match=tuple(entry.get("mustNotMatch", ())),
        signals=signals,
        harmless=_checked(("harmless",), _cues, entry["harmless"], parts) if "harmless" in entry else None,
        ignoring=_checked(("ignoring",), _cues, entry["ignoring"], parts) if "ignoring" in entry else None,
    )


def _checked(path: EntryPath, write: Callable[..., str], *source: Any) -> str:
    try:
        return check(write(*source))
    except PatternError as error:
        raise PatternError(path, error.message, error.fix) from None


def _signal(path: EntryPath, entry: Mapping[str, Any], parts: Mapping[str, str]) -> Signal:
    def lists(key: str) -> tuple[str, ...]:
        return tuple(_checked((*path, key, index), _cues, name, parts) for index, name in enumerate(entry.get(key, ())))

    if {"all", "weights", "total"} & entry.keys() not in ({"all"}, {"weights", "total"}):
        raise PatternError(path, "the signal is of neither kind", "Give it either `all`, or `weights` and `total`.")
    weights = tuple((cues, 1) for cues in lists("all")) or tuple(
        (_checked((*path, "weights", name), _cues, name, parts), int(weight))
        for name, weight in entry["weights"].items()
    )
    total = int(entry.get("total", len(weights)))
    if (most := sum(weight for _, weight in weights if weight > 0)) < total:
        message = f"the weights add up to {most} at most, so the signal can never hit"
        raise PatternError((*path, "total"), message, "Lower the total, or raise a weight.")
    return Signal(weights, total, int(entry.get("within", 0)), lists("none"))


def _cues(name: str, parts: Mapping[str, str]) -> str:
    expression = expand_part(name, parts)
    # Every cue in a text is looked for, which takes linear time only if each has a longest length.
    if not is_bounded(expression):
        message = f"the part `{name}` repeats without limit, so it cannot be a list of cues"
        raise PatternError((), message, "Replace `*` or `+` with a limit, such as `{0,20}`.")
    return expression
