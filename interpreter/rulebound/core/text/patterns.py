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
    Expression,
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
from rulebound.core.text.spelling import Spelling

__all__ = ["Pattern", "PatternError", "Scanner", "build_pattern"]

_Writer = Callable[[str], str]
"""Turns what an owner typed under one key into the source of an expression."""


@dataclass(frozen=True)
class Pattern:
    """A checked entry. `expressions` holds its phrases and regexes. Parts are filled in throughout."""

    id: str
    description: str
    expressions: tuple[Expression, ...]
    unless: Expression | None
    must_match: tuple[str, ...]
    must_not_match: tuple[str, ...]
    signals: tuple[Signal, ...] = ()
    harmless: Expression | None = None
    ignoring: Expression | None = None


class _Suspect(NamedTuple):
    """A pattern, with those of its expressions and signals that got through the screen."""

    pattern: Pattern
    expressions: list[Expression]
    signals: list[Signal]


class Scanner:
    """Finds the patterns that a text matches. Threads may share one."""

    def __init__(self, patterns: Iterable[Pattern], spelling: Spelling) -> None:
        self._disguises = spelling.disguises
        self._patterns = tuple(patterns)
        expressions = [each for pattern in self._patterns for each in pattern.expressions]
        cues = [each for pattern in self._patterns for signal in pattern.signals for each in signal.positive]
        self._screen = _Screen(dict.fromkeys(expressions + cues))
        self._suspects = lru_cache(maxsize=4096)(self._find_suspects)

    def scan(self, normalised: str) -> list[str]:
        """The ids of the patterns that hit, in file order."""
        suspects = self._suspects(self._screen.found(self._disguises.bare(normalised)))
        if not suspects:
            return []
        text = _Text(self._disguises.readings(normalised))
        return list(dict.fromkeys(suspect.pattern.id for suspect in suspects if text.hits(suspect)))

    def _find_suspects(self, found: frozenset[int]) -> list[_Suspect]:
        possible = self._screen.possible(found)
        suspects = []
        for pattern in self._patterns:
            expressions = [each for each in pattern.expressions if each in possible]
            narrowed = [signal.narrowed(possible) for signal in pattern.signals]
            signals = [signal for signal in narrowed if signal]
            if expressions or signals:
                suspects.append(_Suspect(pattern, expressions, signals))
        return suspects


class _Screen:
    """Names the expressions whose gap-free fragments all occur in a text.

    Gaps stay out of the set: with them its automaton needs a state for every mix of half-made matches.
    """

    def __init__(self, expressions: Iterable[Expression]) -> None:
        # The empty fragment is in every text, so no match at all means that RE2 ran out of memory.
        numbers = {"": 0}
        self._waiting: dict[int, list[tuple[set[int], Expression]]] = {}
        for expression in expressions:
            for way in fragments(expression):
                needs = {numbers.setdefault(fragment, len(numbers)) for fragment in way}
                self._waiting.setdefault(max(needs), []).append((needs, expression))
        self._everything = range(len(numbers))
        self._set = compile_set(numbers)

    def found(self, bare: str) -> frozenset[int]:
        return frozenset((self._set and self._set.Match(bare.encode())) or self._everything)

    def possible(self, found: frozenset[int]) -> set[Expression]:
        return {expression for key in found for needs, expression in self._waiting.get(key, ()) if needs <= found}


class _Text:
    """A text under suspicion. Its patterns share the work of reading it."""

    def __init__(self, readings: list[list[bytes]]) -> None:
        self._readings = readings
        self._sentences = dict.fromkeys(sentence for reading in self._readings for sentence in reading)
        self._passages: dict[Expression | None, list[Passage]] = {}

    def hits(self, suspect: _Suspect) -> bool:
        pattern = suspect.pattern

        def shown(signal: Signal, unless: Expression | None) -> bool:
            return any(passage.shows(signal, pattern.harmless) for passage in self._without(unless))

        return any(
            _is_found(expression, sentence, pattern.ignoring) and not _is_excepted(sentence, pattern.unless)
            for expression in suspect.expressions
            for sentence in self._sentences
        ) or any(shown(signal, None) and shown(signal, pattern.unless) for signal in suspect.signals)

    def _without(self, unless: Expression | None) -> list[Passage]:
        if unless not in self._passages:
            kept = ([each for each in reading if not _is_excepted(each, unless)] for reading in self._readings)
            self._passages[unless] = [Passage(sentences) for sentences in kept]
        return self._passages[unless]


def _is_found(expression: Expression, sentence: bytes, ignoring: Expression | None) -> bool:
    search = compile_exact(expression).search
    return bool(search(sentence) and (not ignoring or search(Passage([sentence]).without(ignoring))))


def _is_excepted(sentence: bytes, unless: Expression | None) -> bool:
    return bool(unless and compile_exact(unless).search(sentence))


def build_pattern(entry: Mapping[str, Any], parts: Mapping[str, str], spelling: Spelling) -> Pattern:
    """Check one entry of `patterns`, which has passed the schema. Raises `PatternError`."""
    return _Builder(parts, spelling).pattern(entry)


@dataclass(frozen=True)
class _Builder:
    parts: Mapping[str, str]
    spelling: Spelling

    def pattern(self, entry: Mapping[str, Any]) -> Pattern:
        expressions = self._each(entry, (), "phrases", self._phrase) + self._each(entry, (), "regex", self._regex)
        signals = tuple(self._signal(("signals", index), each) for index, each in enumerate(entry.get("signals", ())))
        if not expressions and not signals:
            raise PatternError((), "the pattern has nothing to look for", "Give it `phrases`, `regex` or `signals`.")
        return Pattern(
            id=entry["id"],
            description=entry.get("description", ""),
            expressions=expressions,
            unless=self._optional(entry, "unless", self._regex),
            must_match=tuple(entry.get("mustMatch", ())),
            must_not_match=tuple(entry.get("mustNotMatch", ())),
            signals=signals,
            harmless=self._optional(entry, "harmless", self._cues),
            ignoring=self._optional(entry, "ignoring", self._cues),
        )

    def _signal(self, path: EntryPath, entry: Mapping[str, Any]) -> Signal:
        if {"all", "weights", "total"} & entry.keys() not in ({"all"}, {"weights", "total"}):
            fix = "Give it either `all`, or `weights` and `total`."
            raise PatternError(path, "the signal is of neither kind", fix)
        weights = [(cues, 1) for cues in self._each(entry, path, "all", self._cues)]
        for name, weight in entry.get("weights", {}).items():
            weights.append((self._checked((*path, "weights", name), self._cues, name), int(weight)))
        total = int(entry.get("total", len(weights)))
        most = sum(weight for _, weight in weights if weight > 0)
        if most < total:
            message = f"the weights add up to {most} at most, so the signal can never hit"
            raise PatternError((*path, "total"), message, "Lower the total, or raise a weight.")
        return Signal(tuple(weights), total, int(entry.get("within", 0)), self._each(entry, path, "none", self._cues))

    def _each(self, entry: Mapping[str, Any], path: EntryPath, key: str, write: _Writer) -> tuple[Expression, ...]:
        sources = enumerate(entry.get(key, ()))
        return tuple(self._checked((*path, key, index), write, source) for index, source in sources)

    def _optional(self, entry: Mapping[str, Any], key: str, write: _Writer) -> Expression | None:
        if key not in entry:
            return None
        return self._checked((key,), write, entry[key])

    def _checked(self, path: EntryPath, write: _Writer, source: str) -> Expression:
        try:
            return check(Expression(write(source), self.spelling))
        except PatternError as error:
            raise PatternError(path, error.message, error.fix) from None

    def _phrase(self, phrase: str) -> str:
        return quote(phrase, self.spelling)

    def _regex(self, source: str) -> str:
        return expand(source, self.parts, self.spelling)

    def _cues(self, name: str) -> str:
        expression = expand_part(name, self.parts, self.spelling)
        # Every cue in a text is looked for, which takes linear time only if each has a longest length.
        if not is_bounded(expression):
            message = f"the part `{name}` repeats without limit, so it cannot be a list of cues"
            raise PatternError((), message, "Replace `*` or `+` with a limit, such as `{0,20}`.")
        return expression
