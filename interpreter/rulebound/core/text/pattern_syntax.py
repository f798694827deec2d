"""An owner's expression, checked and rewritten for RE2: once for bare letters, and once for a row of words."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2

from rulebound.core.text.pattern_text import CLOSE, DOT_AFTER_WORD, OPEN, PAUSE, STOP
from rulebound.core.text.spelling import Spelling

EntryPath = tuple[str | int, ...]


class PatternError(ValueError):
    """A pattern that cannot work. `path` leads from the pattern's entry to the value at fault."""

    def __init__(self, path: EntryPath, message: str, fix: str) -> None:
        super().__init__(message)
        self.path, self.message, self.fix = path, message, fix


class Expression(NamedTuple):
    """An owner's expression with its parts filled in, and the spelling by which its words are folded."""

    source: str
    spelling: Spelling


# How an expression is read: piece by piece, each written three ways.

_SKIP, _EDGE, _BREAK = r"[\t-\f]*", "(?m:$)", r"[,:\t\v\f]"
_GAP = " "
_WITHOUT_FILLER = str.maketrans("", "", f" .-{PAUSE}")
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
def _pieces(expression: Expression) -> list[_Forms]:
    return [_piece(match[0], expression.spelling) for match in _PIECE.finditer(expression.source or " ")]


@lru_cache(maxsize=1024)
def _forms(expression: Expression) -> _Forms:
    return _join("", _pieces(expression))


def fragments(expression: Expression) -> list[list[str]]:
    """The ways in which an expression may match, each as the gap-free fragments that it needs among bare letters."""
    return [way.split(_GAP) for way in _ways(_pieces(expression))]


@lru_cache(maxsize=1024)
def is_bounded(expression: str) -> bool:
    return not any((piece["repeat"] or "").endswith(("*", "+", ",}")) for piece in _PIECE.finditer(expression))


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
            if len(current) > 64:
                current = [_GAP]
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
def _piece(source: str, spelling: Spelling) -> _Forms:
    match = _PIECE.match(source)
    if match is None or match["flag"]:
        return _Forms("", "", "")
    if match["words"]:
        return _words(source, spelling)
    if match["group"]:
        return _Forms("(?:", "(?:", "(?:")
    atom, repeat = match["atom"], match["repeat"] or ""
    if atom == "|":
        raise _fault(f"`{repeat}` after `|` has nothing to repeat", "Remove it, or put it after a word or a group.")
    if atom == ")":
        return _Forms(*[atom + repeat] * 3)
    if repeat and (atom == "." or atom.startswith("[^")):
        gap = f"(?:{_EDGE}(?:{_atom(atom, spelling).exact}){repeat}{_EDGE})"
        return _Forms(_GAP, gap + "?" * repeat.startswith(("*", "?", "{0")), f"(?:x{repeat})")
    return _Forms(*(form and f"(?:{form}){repeat}" for form in _atom(atom, spelling)))


def _words(source: str, spelling: Spelling) -> _Forms:
    """Literal alternatives."""
    return _join("|", [_literal(alternative, spelling) for alternative in source.split("|")])


def _atom(atom: str, spelling: Spelling) -> _Forms:
    if atom in ("^", "$"):
        return _Forms("", rf"\A|\n{_BREAK}" if atom == "^" else rf"\n(?:\z|{_BREAK})", "")
    if atom in _SHORTHANDS:
        return _Forms(".?", _SKIP + _SHORTHANDS[atom], "x")
    if atom.startswith("[") and len(atom) > 2:
        return _class(atom, spelling)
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
    return _literal(atom[-1], spelling)


def _characters(text: str, spelling: Spelling) -> str:
    folded = spelling.disguises.folded(spelling.normalise(text))
    if STOP in folded:
        raise _fault(f"`{text.strip()}` ends a sentence, and a match lies inside one", "Remove the mark that ends it.")
    return folded.translate(_WITHOUT_FILLER)


@lru_cache(maxsize=8192)
def _literal(text: str, spelling: Spelling) -> _Forms:
    characters = _characters(text, spelling)
    exact = _SKIP.join(["", *characters])
    return _Forms(spelling.disguises.bare(characters), exact, "x" if characters else "")


def _class(atom: str, spelling: Spelling) -> _Forms:
    negated = atom[1] == "^"
    members = "".join(_members(atom[1 + negated : -1], spelling))
    if negated:
        return _Forms(".?", rf"{_SKIP}[^\t-\f{members}]", "x")
    if not members:
        return _Forms("", "", "")
    if members.isalnum():
        return _Forms(f"[{spelling.disguises.bare(members)}]", f"{_SKIP}[{members}]", "x")
    return _Forms(".?", f"{_SKIP}[{members}]", "x")


def _members(body: str, spelling: Spelling) -> Iterator[str]:
    for member in re.findall(rf"{_ESCAPE}|\[:\w+:\]|\w-\w|.", body, re.DOTALL):
        if member.startswith("[:"):
            raise _fault(f"`{member}` is not supported", "Write a range, such as `a-z`.")
        if len(member) == 3 and member[1] == "-":
            if member[0] > member[2]:
                raise _fault(f"the range `{member}` runs backwards", "Swap its ends.")
            yield member.lower() if member.isascii() else member
        elif member[0] == "\\":
            yield _atom(member, spelling).exact.removeprefix(_SKIP).strip("[]")
        else:
            yield _characters(member, spelling)


@cache
def _options() -> Any:
    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    options.longest_match = True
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
def compile_exact(expression: Expression) -> Any:
    return _compile(f"{_EDGE}(?:{_forms(expression).exact}){_EDGE}")


def compile_set(fragments: Iterable[str]) -> Any:
    """None where the set is too large for RE2: every expression is then tried in turn."""
    members = re2.Set.SearchSet(_options())
    try:
        for fragment in fragments:
            members.Add(fragment or r"\A")
        members.Compile()
    except re2.error:
        return None
    return members


def quote(phrase: str, spelling: Spelling) -> str:
    folded = spelling.disguises.folded(spelling.normalise(phrase)).strip(f" {PAUSE}{STOP}")
    if STOP in DOT_AFTER_WORD.sub(STOP, folded.rstrip(". ")):
        raise _fault("the phrase runs over the end of a sentence", "Give each sentence as a phrase of its own.")
    return folded.replace(".", " ").replace(OPEN, "<").replace(CLOSE, ">")


def expand_part(name: str, parts: Mapping[str, str], spelling: Spelling, within: tuple[str, ...] = ()) -> str:
    if name not in parts:
        raise _fault(f"there is no part called `{name}`", "Correct the name, or add it under `parts`.")
    if name in within:
        raise _fault(f"the part `{name}` contains itself", f"Break the circle: {' → '.join((*within, name))}.")
    expanded = expand(parts[name], parts, spelling, (*within, name))
    try:
        _compile(_forms(Expression(expanded, spelling)).outline)
    except PatternError as error:
        raise _fault(f"in the part `{name}`: {error.message}", error.fix) from None
    return expanded


def expand(source: str, parts: Mapping[str, str], spelling: Spelling, within: tuple[str, ...] = ()) -> str:
    def filled_in(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        return f"({expand_part(match[1], parts, spelling, within)})"

    expanded = _PART.sub(filled_in, source)
    if len(expanded) > 100_000:
        raise _fault("the expression is too long once its parts are filled in", "Split it into several.")
    return expanded


@lru_cache(maxsize=1024)
def check(expression: Expression) -> Expression:
    if _compile(_forms(expression).outline).search(b""):
        raise _fault(
            "this matches the empty text, and so every text",
            "Require at least one word: look for a stray `|`, or for `?` or `*` on everything.",
        )
    # The exact form waits for its first use, unless it may be too large for RE2: that must not surface in a scan.
    copies = math.prod(int(count) or 1 for count in re.findall(r"\)\{(?:\d+,)?(\d+)", expression.source))
    if len(expression.source) * copies + 1000 * expression.source.count("{") > 50_000:
        compile_exact(expression)
    return expression
