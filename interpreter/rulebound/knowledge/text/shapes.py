"""The sections of a language that hold regular expressions, compiled. `language.schema.json` describes each key."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any, TypeVar

import regex
from regex import Pattern

from rulebound.core.text.settings import SettingError, SettingPath, Settings, any_of, compile_setting
from rulebound.diagnostics import did_you_mean

Record = TypeVar("Record")

# `{name}` is a part, unless it belongs to an escape such as `\p{L}`.
_PART = regex.compile(r"\\[pPN]\{[^}]*\}|\\.|\{([a-zA-Z]\w*)\}", regex.DOTALL)
_LONGEST = 100_000


class Shapes:
    """Compiles expressions, in which `{name}` stands for an entry of `parts`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._parts: dict[str, str] = {}
        # A part may use those before it, so none can contain itself.
        for name, source in settings["parts"].items():
            self._parts[name] = self.compiled(("parts", name), source).pattern

    def of(self, section: str, key: str) -> Pattern[str]:
        """The expression of a key. A list matches what any of its entries does."""
        value = self.settings[section][key]
        if isinstance(value, str):
            return self.compiled((section, key), value)
        entries = [self.compiled((section, key, index), entry) for index, entry in enumerate(value)]
        either = "|".join(f"(?:{entry.pattern})" for entry in entries)
        return compile_setting((section, key), either or "(?!)")

    def record(self, section: str, kind: type[Record]) -> Record:
        """A section that holds only expressions."""
        return record_of(kind, {key: self.of(section, key) for key in self.settings[section]})

    def compiled(self, path: SettingPath, source: str) -> Pattern[str]:
        def filled_in(match: regex.Match[str]) -> str:
            name = match[1]
            if name is None:
                return match[0]
            if name not in self._parts:
                fix = did_you_mean(name, self._parts) or "add it under `parts`, before any part that uses it"
                raise SettingError(path, f"there is no part called `{name}`", fix)
            return f"(?:{self._parts[name]})"

        expression = _PART.sub(filled_in, source)
        if len(expression) > _LONGEST:
            raise SettingError(path, "the expression is too long once its parts are filled in", "use fewer parts")
        return compile_setting(path, expression)


@dataclass(frozen=True)
class WordShapes:
    unspaced: Pattern[str]
    """One character of a script without spaces."""
    unit: Pattern[str]
    """Such a character, or a word."""
    phrase: Pattern[str]
    """A run of such characters, or a word."""
    joiners: Pattern[str]
    optional_marks: Pattern[str]
    same_letters: dict[str, str]
    plain_digits: bool
    serial: Pattern[str]
    longest_plain: int
    longest: int
    longest_code: int

    @staticmethod
    def read(shapes: Shapes) -> WordShapes:
        words = shapes.settings["words"]
        word = shapes.of("words", "word").pattern
        unspaced = shapes.compiled(("parts", "unspaced"), "{unspaced}")
        return WordShapes(
            unspaced=unspaced,
            unit=compile_setting(("words", "word"), f"{unspaced.pattern}|(?:{word})"),
            phrase=compile_setting(("words", "word"), f"{unspaced.pattern}+|(?:{word})"),
            joiners=any_of(words["joiners"]),
            optional_marks=shapes.of("words", "optionalMarks"),
            same_letters=words["sameLetters"],
            plain_digits=words["plainDigits"],
            serial=shapes.of("words", "serial"),
            longest_plain=int(words["longestPlain"]),
            longest=int(words["longest"]),
            longest_code=int(words["longestCode"]),
        )


@dataclass(frozen=True)
class FeatureShapes:
    paired: Pattern[str]
    particles: str
    shortest: int
    beginnings: tuple[int, ...]
    inner: tuple[int, ...]
    endings: tuple[int, ...]

    @staticmethod
    def read(shapes: Shapes) -> FeatureShapes:
        return record_of(FeatureShapes, {**shapes.settings["features"], "paired": shapes.of("features", "paired")})


@dataclass(frozen=True)
class MisspellingShapes:
    shortest: int
    shortest_swapped: int
    shortest_substituted: int
    shortest_in_compound: int
    shortest_plain: int
    typed_out: dict[str, str]
    attached: Pattern[str]

    @staticmethod
    def read(shapes: Shapes) -> MisspellingShapes:
        attached = shapes.of("misspellings", "attached")
        return record_of(MisspellingShapes, {**shapes.settings["misspellings"], "attached": attached})


@dataclass(frozen=True)
class LogShapes:
    shortest: int
    shortest_payload: int
    together: int
    shortest_known: int
    line: int
    message: int
    opening: int
    alike: int
    symbol_share: float
    shortest_subject: int
    quoted_words: int
    most_faults: int
    error_fields: int

    quiet: Pattern[str]
    fence: Pattern[str]
    record: Pattern[str]
    glued: Pattern[str]
    record_end: Pattern[str]
    preamble: Pattern[str]
    frame: Pattern[str]
    after_thrown: Pattern[str]
    thrown: Pattern[str]
    raised: Pattern[str]
    varying: Pattern[str]
    data: Pattern[str]
    data_end: Pattern[str]
    blob: Pattern[str]
    symbol: Pattern[str]
    between_fields: Pattern[str]
    code_field: Pattern[str]
    fault: Pattern[str]
    error_number: Pattern[str]
    suspect: Pattern[str]

    asks: Pattern[str]
    points: Pattern[str]
    announces: Pattern[str]
    opens: Pattern[str]
    clause: Pattern[str]
    spoken: Pattern[str]

    @staticmethod
    def read(shapes: Shapes) -> LogShapes:
        values = dict(shapes.settings["logs"])
        del values["vague"]
        for key, value in values.items():
            if isinstance(value, str | list):
                values[key] = shapes.of("logs", key)
        return record_of(LogShapes, values)


@dataclass(frozen=True)
class NegationShapes:
    clause_break: Pattern[str]
    refuses: Pattern[str]
    unless: Pattern[str]


@dataclass(frozen=True)
class QuestionShapes:
    starts: Pattern[str]
    adds: Pattern[str]
    requests: Pattern[str]
    refers_back: Pattern[str]
    unfinished: Pattern[str]


def record_of(kind: type[Record], values: Settings) -> Record:
    """The dataclass whose fields, in camel case, are the keys of `values`."""
    arguments = {}
    for field in fields(kind):  # type: ignore[arg-type]
        first, *others = field.name.split("_")
        arguments[field.name] = _plain(values[first + "".join(word.title() for word in others)])
    return kind(**arguments)


def _plain(value: Any) -> Any:
    """JSON Schema takes 5.0 for a whole number, and a slice does not."""
    if isinstance(value, list):
        return tuple(map(_plain, value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value
