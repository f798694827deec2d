"""Owners' patterns, matched in linear time and through disguises.

One RE2 set screens the bare letters of a text. It lets through every match and a few near misses. Only then is
the text cut into sentences and words, and held against the exact form of the patterns that the set named.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2

from rulebound.text.normalise import normalise

EntryPath = tuple[str | int, ...]


class PatternError(ValueError):
    """A pattern that cannot work. `path` leads from the pattern's entry to the value at fault."""

    def __init__(self, path: EntryPath, message: str, fix: str) -> None:
        super().__init__(message)
        self.path, self.message, self.fix = path, message, fix


@dataclass(frozen=True)
class Pattern:
    """A checked entry. `expressions` holds its phrases and regexes, with the parts filled in."""

    id: str
    description: str
    expressions: tuple[str, ...]
    unless: str | None
    must_match: tuple[str, ...]
    must_not_match: tuple[str, ...]


class Scanner:
    """Finds the patterns that a text matches. Threads may share one."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._expressions = [(pattern, expression) for pattern in patterns for expression in pattern.expressions]
        self._screen = _Screen([expression for _, expression in self._expressions])

    def scan(self, normalised: str) -> list[str]:
        """The ids of the patterns that hit, in file order."""
        suspects = self._screen.suspects(normalised)
        if not suspects:
            return []
        sentences = _sentences(normalised)
        hits: list[str] = []
        for pattern, expression in (self._expressions[index] for index in suspects):
            if pattern.id not in hits and _hits(expression, pattern.unless, sentences):
                hits.append(pattern.id)
        return hits


class _Screen:
    """Names the expressions whose gap-free fragments all occur in a text.

    Gaps stay out of the set: with them its automaton needs a state for every mix of half-made matches.
    """

    def __init__(self, expressions: Sequence[str]) -> None:
        self._everything = range(len(expressions))
        # The empty fragment is in every text, so no match at all means that RE2 ran out of memory.
        numbers = {"": 0}
        self._waiting: dict[int, list[tuple[set[int], int]]] = {}
        for index, expression in enumerate(expressions):
            for way in _ways(_pieces(expression)):
                needs = [numbers.setdefault(fragment, len(numbers)) for fragment in way.split(_GAP)]
                self._waiting.setdefault(max(needs), []).append((set(needs), index))
        self._set = _compile_set(numbers)

    def suspects(self, normalised: str) -> Sequence[int]:
        matched = self._set and self._set.Match(normalised.translate(_BARE).encode())
        if not matched:
            return self._everything
        found, waiting = set(matched), self._waiting
        return sorted({index for key in matched if key in waiting for needs, index in waiting[key] if needs <= found})


def _hits(expression: str, unless: str | None, sentences: list[bytes]) -> bool:
    exact = _compile_exact(expression)
    return any(exact.search(each) and not (unless and _compile_exact(unless).search(each)) for each in sentences)


# How a text is read. Words are joined by "\n", so that `(?m:$)` finds a word's edge without look-around. A pause and
# the two brackets are its neighbours in ASCII, so that one byte range steps over all four.

_PAUSE, _OPEN, _CLOSE, _STOP = "\t", "\v", "\f", "!"
_MARKS = {
    _PAUSE: "\n\r()—–",
    _OPEN: "[<{【〖",
    _CLOSE: "]>}】〗",
    _STOP: "!?;。",
    ",": ",",
    ":": ":",
    ".": ".",
    "-": "-",
}
_FOLDS = {character: mark for mark, characters in _MARKS.items() for character in characters} | dict(
    zip("авекмнорстухѕіјһԁԛԝӏαβεηικνορτυχγωıɡɑøłđ", "abekmhopctyxsijhdqwlabenikvoptuxywigaold", strict=True)
)
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_WITHOUT_FILLER = str.maketrans("", "", f" .-{_PAUSE}")
_LONE_CHARACTERS = re.compile(r"(?<!\w)\w(?: *[.,:!][ .,:!]*\w(?!\w)){2,}")
_DOT_AFTER_WORD = re.compile(r"(?:(?<=\w\w)|(?<=[\d \t\f]))\.(?=[ \t])")
_SOFT_BREAK = re.compile(r" -+ |--+|(?<=[\u3400-\u9fff])[ .-]+(?=[\u3400-\u9fff])")
_WORD = re.compile(r"[a-z0-9]+|[^ .-]")
_MIXED_WORD = re.compile(r"\b(?=\d*[a-z])[a-z0-9]+", re.ASCII)


class _Table(dict[int, str]):
    """A table for `str.translate` that fills itself in, up to a bound."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < 1 << 15:
            self[code] = converted
        return converted


def _fold(character: str) -> str:
    """The plain letter or mark that a character stands for; a space for filler; nothing for an accent."""
    bases = (base for base in unicodedata.normalize("NFD", character) if unicodedata.category(base)[0] != "M")
    return "".join(_FOLDS.get(base, base if base.isalnum() else " ") for base in bases)


_FOLDED = _Table(_fold)
_BARE = _Table(lambda character: "".join(filter(str.isalnum, _fold(character))).translate(_DIGITS_AS_LETTERS))


def _sentences(normalised: str) -> list[bytes]:
    """Each distinct sentence as a row of words, and again with the digits inside its words read as letters."""
    text = _LONE_CHARACTERS.sub(lambda run: re.sub("[.,:!]", " ", run[0]), normalised.translate(_FOLDED))
    text = _SOFT_BREAK.sub(_PAUSE, _DOT_AFTER_WORD.sub(_STOP, text))
    text += _STOP + _MIXED_WORD.sub(lambda word: word[0].translate(_DIGITS_AS_LETTERS), text)
    return ["\n".join(["", *_WORD.findall(each), ""]).encode() for each in dict.fromkeys(text.split(_STOP))]


# How an expression is read: piece by piece, each written three ways.

_SKIP, _EDGE, _BREAK = r"[\t-\f]*", "(?m:$)", r"[,:\t\v\f]"
_GAP = " "
_REPEAT = r"[*+?]|\{\d+(?:,\d*)?\}"
_ESCAPE = r"\\(?:[pPx]\{[^}]*\}|.)"
_CLASS = r"\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]"
_PART = re.compile(rf"{_ESCAPE}|{_CLASS}|\{{([^\W\d][\w-]*)\}}", re.DOTALL)
_PIECE = re.compile(
    rf"(?P<words>[^\\\[().*+?{{^$]+(?!{_REPEAT}))|(?P<group>\((?:\?i?:|\?P?<\w+>|(?!\?)))|(?P<flag>\(\?i\))"
    rf"|(?P<atom>\(\?<?.?|{_ESCAPE}|{_CLASS}|.)(?:(?P<repeat>{_REPEAT})\??)?",
    re.DOTALL,
)
_SHORTHANDS = {".": r"[^\t-\f]", r"\d": "[0-9]", r"\w": "[a-z0-9]", r"\p{Han}": r"\p{Han}"}


class _Forms(NamedTuple):
    screen: str  # for bare letters; matches at least what `exact` does
    exact: str  # for a row of words
    outline: str  # the structure alone, which is cheap to compile and check


def _fault(message: str, fix: str) -> PatternError:
    return PatternError((), message, fix)


@lru_cache(maxsize=1024)
def _pieces(expression: str) -> list[_Forms]:
    return [_piece(match[0]) for match in _PIECE.finditer(expression or " ")]


def _forms(expression: str) -> _Forms:
    return _join("", _pieces(expression))


def _ways(pieces: Iterable[_Forms]) -> list[str]:
    """The screen's form as alternatives, multiplied out until no gap is left inside a group."""
    outer: list[tuple[list[str], list[str]]] = []
    closed: list[str] = []
    current = [""]
    for screen, _, _ in pieces:
        if screen == "(?:":
            outer.append((closed, current))
            closed, current = [], [""]
        elif screen.startswith(")"):
            options = _grouped(closed + current, repeat=screen[1:])
            closed, current = outer.pop()
            current = [way + option for way in current for option in options]
            current = current if len(current) <= 64 else [_GAP]
        else:
            first, *others = screen.split("|")
            current = [way + first for way in current]
            if others:
                closed, current = closed + current + others[:-1], others[-1:]
    return _grouped(closed + current, repeat="")


def _grouped(ways: list[str], repeat: str) -> list[str]:
    whole = [way for way in ways if _GAP not in way]
    if repeat and len(whole) < len(ways):
        return [_GAP]
    return [f"(?:{'|'.join(whole)}){repeat}"] * bool(whole) + [way for way in ways if _GAP in way]


def _join(separator: str, pieces: Iterable[_Forms]) -> _Forms:
    return _Forms(*map(separator.join, zip(*pieces, strict=True)))


@lru_cache(maxsize=8192)
def _piece(source: str) -> _Forms:
    match = _PIECE.match(source)
    if match is None or match["flag"]:
        return _Forms("", "", "")
    if match["words"]:
        return _join("|", map(_literal, source.split("|")))
    if match["group"]:
        return _Forms("(?:", "(?:", "(?:")
    atom, repeat = match["atom"], match["repeat"] or ""
    if atom == "|":
        raise _fault(f"`{repeat}` after `|` has nothing to repeat", "Remove it, or put it after a word or a group.")
    if atom == ")":
        return _Forms(*[atom + repeat] * 3)
    if repeat and (atom == "." or atom.startswith("[^")):
        gap = f"(?:{_EDGE}(?:{_atom(atom).exact}){repeat}{_EDGE})"
        return _Forms(_GAP, gap + "?" * repeat.startswith(("*", "?", "{0")), f"(?:x{repeat})")
    return _Forms(*(form and f"(?:{form}){repeat}" for form in _atom(atom)))


def _atom(atom: str) -> _Forms:
    if atom in ("^", "$"):
        return _Forms("", rf"\A|\n{_BREAK}" if atom == "^" else rf"\n(?:\z|{_BREAK})", "")
    if atom in _SHORTHANDS:
        return _Forms(".?", _SKIP + _SHORTHANDS[atom], "x")
    if atom.startswith("[") and len(atom) > 2:
        return _class(atom)
    if atom.startswith(("(?=", "(?!", "(?<=", "(?<!")):
        raise _fault("RE2 has no look-ahead or look-behind", "Put the exception in `unless`.")
    if atom in (r"\b", r"\B"):
        raise _fault(f"`{atom}` is not supported", "Remove it: a match always starts and ends at the edge of a word.")
    if atom in (r"\s", r"\S", r"\W", r"\n", r"\r", r"\t"):
        raise _fault(f"`{atom}` cannot work, as spacing is ignored", "Write a plain space, or `.{0,10}` for a gap.")
    if atom in ("*", "+", "?", "[", "{", "\\", "[]"):
        raise _fault(
            f"`{atom}` is out of place", "Close the bracket, give the repeat one thing to repeat, or add `\\`."
        )
    if len(atom) > 1 and (atom[0] == "(" or atom[1].isalnum()):
        raise _fault(f"`{atom}` is not supported", r"Write the characters themselves, or use `\d`, `\w` or `\p{Han}`.")
    return _literal(atom[-1])


def _characters(text: str) -> str:
    folded = normalise(text).translate(_FOLDED)
    if _STOP in folded:
        raise _fault(f"`{text.strip()}` ends a sentence, and a match lies inside one", "Remove the mark that ends it.")
    return folded.translate(_WITHOUT_FILLER)


@lru_cache(maxsize=8192)
def _literal(text: str) -> _Forms:
    characters = _characters(text)
    exact = _SKIP.join(["", *characters])
    return _Forms(characters.translate(_BARE), exact, "x" if characters else "")


def _class(atom: str) -> _Forms:
    negated = atom[1] == "^"
    members = "".join(_members(atom[1 + negated : -1]))
    if negated:
        return _Forms(".?", rf"{_SKIP}[^\t-\f{members}]", "x")
    if not members:
        return _Forms("", "", "")
    return _Forms(f"[{members.translate(_BARE)}]" if members.isalnum() else ".?", f"{_SKIP}[{members}]", "x")


def _members(body: str) -> Iterator[str]:
    for member in re.findall(rf"{_ESCAPE}|\[:\w+:\]|\w-\w|.", body, re.DOTALL):
        if member.startswith("[:"):
            raise _fault(f"`{member}` is not supported", "Write a range, such as `a-z`.")
        if len(member) == 3 and member[1] == "-":
            if member[0] > member[2]:
                raise _fault(f"the range `{member}` runs backwards", "Swap its ends.")
            yield member.lower() if member.isascii() else member
        elif member[0] == "\\":
            yield _atom(member).exact.removeprefix(_SKIP).strip("[]")
        else:
            yield _characters(member)


@cache
def _options() -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    options.max_mem = 64 << 20
    return options


@lru_cache(maxsize=1024)
def _compile(source: str) -> Any:
    try:
        return re2.compile(source.encode(), _options())
    except re2.error as error:
        # After the colon RE2 quotes the rewritten expression, which its owner would not recognise.
        cause = error.args[0].decode(errors="replace").partition(":")[0]
        raise _fault(f"not a valid RE2 expression: {cause}", "Pair every bracket, and keep repeats small.") from None


@lru_cache(maxsize=4096)
def _compile_exact(expression: str) -> Any:
    return _compile(f"{_EDGE}(?:{_forms(expression).exact}){_EDGE}")


def _compile_set(fragments: Iterable[str]) -> Any:
    """None where the set is too large for RE2: every expression is then tried in turn."""
    members = re2.Set.SearchSet(_options())
    try:
        for fragment in fragments:
            members.Add(fragment or r"\A")
        members.Compile()
    except re2.error:
        return None
    return members


def build_pattern(entry: Mapping[str, Any], parts: Mapping[str, str]) -> Pattern:
    """Check one entry of `patterns`, which has passed the schema. Raises `PatternError`."""

    def checked(path: EntryPath, source: str) -> str:
        try:
            return _check(_quote(source) if path[0] == "phrases" else _expand(source, parts))
        except PatternError as error:
            raise PatternError(path, error.message, error.fix) from None

    expressions = tuple(
        checked((key, index), source) for key in ("phrases", "regex") for index, source in enumerate(entry.get(key, ()))
    )
    if not expressions:
        raise _fault("the pattern has nothing to look for", "Give it `phrases`, `regex` or both.")
    return Pattern(
        id=entry["id"],
        description=entry.get("description", ""),
        expressions=expressions,
        unless=checked(("unless",), entry["unless"]) if "unless" in entry else None,
        must_match=tuple(entry.get("mustMatch", ())),
        must_not_match=tuple(entry.get("mustNotMatch", ())),
    )


def _quote(phrase: str) -> str:
    folded = normalise(phrase).translate(_FOLDED).strip(f" {_PAUSE}{_STOP}")
    if _STOP in _DOT_AFTER_WORD.sub(_STOP, folded.rstrip(". ")):
        raise _fault("the phrase runs over the end of a sentence", "Give each sentence as a phrase of its own.")
    return folded.replace(".", " ").replace(_OPEN, "<").replace(_CLOSE, ">")


def _expand(source: str, parts: Mapping[str, str], within: tuple[str, ...] = ()) -> str:
    def fill(match: re.Match[str]) -> str:
        name = match[1]
        if name is None:
            return match[0]
        if name not in parts:
            raise _fault(f"there is no part called `{name}`", "Correct the name, or add it under `parts`.")
        if name in within:
            raise _fault(f"the part `{name}` contains itself", f"Break the circle: {' → '.join((*within, name))}.")
        expanded = _expand(parts[name], parts, (*within, name))
        try:
            _compile(_forms(expanded).outline)
        except PatternError as error:
            raise _fault(f"in the part `{name}`: {error.message}", error.fix) from None
        return f"({expanded})"

    expanded = _PART.sub(fill, source)
    if len(expanded) > 100_000:
        raise _fault("the expression is too long once its parts are filled in", "Split it into several.")
    return expanded


def _check(expression: str) -> str:
    if _compile(_forms(expression).outline).search(b""):
        raise _fault(
            "this matches the empty text, and so every text",
            "Require at least one word: look for a stray `|`, or for `?` or `*` on everything.",
        )
    # The exact form waits for its first use, unless it may be too large for RE2: that must not surface in a scan.
    copies = math.prod(int(count) or 1 for count in re.findall(r"\)\{(?:\d+,)?(\d+)", expression))
    if len(expression) * copies + 1000 * expression.count("{") > 50_000:
        _compile_exact(expression)
    return expression
