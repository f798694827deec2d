"""Says what a person meant to type, where the YAML parser only says what it did not expect."""

from __future__ import annotations

import re
from typing import Any, NamedTuple


class Fault(NamedTuple):
    """A mistake `at` a character of a file's text."""

    at: int
    code: str
    message: str
    fix: str


_LEAD = r"^ *(?:- +)*"
_KEY = r"[\w$.-]+"
_VALUE = rf"{_LEAD}(?:{_KEY}: +)?"
_WIDE_SPACE = "[\u3000\xa0\u2002-\u200b]"

# Each pattern's group is a character that stands where YAML needs the plain one beside it.
_LOOKALIKES = (
    (rf"^[ -]*({_WIDE_SPACE})", " "),
    (rf"{_LEAD}{_KEY}:({_WIDE_SPACE})", " "),
    (rf"{_LEAD}([－—–])", "-"),
    (r"^ *(＃)", "#"),
    (rf"{_LEAD}[\"']?{_KEY}[\"']? *(：)", ":"),
    (rf"{_VALUE}([［【]).*[］】\]] *$", "["),
    (rf"{_VALUE}(｛)", "{"),
    (rf"{_VALUE}\[[^\]]*([］】]) *$", "]"),
    (rf"{_VALUE}\{{[^}}]*(｝) *$", "}"),
    (rf"{_VALUE}[\[{{].*?[\"'\]}}] *([，、])", ","),
    (rf"{_VALUE}\[?\{{(?:.*, *)? *{_KEY}(：)", ":"),
    (rf"{_VALUE}\[?\{{.*?(，) *{_KEY}[:：]", ","),
    (rf"{_VALUE}\"[^\"]*([”“]) *$", '"'),
    (rf"{_VALUE}'[^']*([’‘]) *$", "'"),
)
_LONGEST_LINE = 2000


def line_at(text: str, index: int) -> tuple[int, str]:
    """Where the line that holds `index` starts, and its text."""
    start = text.rfind("\n", 0, index) + 1
    end = text.find("\n", index)
    return start, text[start : end if end >= 0 else len(text)].rstrip("\r")


def quoted(value: str) -> str:
    """`value` as a person would best type it in quotes."""
    if "'" in value and '"' not in value and "\\" not in value:
        return f'"{value}"'
    return "'" + value.replace("'", "''") + "'"


def mistyped_syntax(text: str, index: int) -> Fault | None:
    """Full-width punctuation, or a missing space, that keeps the line at `index` from being read as meant."""
    start, line = line_at(text, index)
    line = line[:_LONGEST_LINE]
    for pattern, plain in _LOOKALIKES:
        found = re.match(pattern, line)
        if found:
            return lookalike(start + found.start(1), found[1], plain)
    found = re.match(rf"{_LEAD}([A-Za-z][\w-]*):(?![\s/]|$)", line)
    if found:
        return Fault(start + found.end(1), "missing_space", "a space must follow the `:`", f"write `{found[1]}: …`")
    found = re.match(r" *(-)[^\s\d.-]", line)
    if found:
        return Fault(start + found.start(1), "missing_space", "a space must follow the `-`", "write `- …`")
    return None


def lookalike(index: int, typed: str, plain: str) -> Fault:
    if plain == " ":
        message = f"this is a full-width or special space (U+{ord(typed):04X}), which YAML reads as text"
        return Fault(index, "full_width", message, "replace it with ordinary spaces")
    fix = f"type `{plain}{' ' if plain in ':,-' else ''}` with the keyboard in English mode"
    return Fault(
        index, "full_width", f"`{typed}` is full-width punctuation, which YAML does not read as `{plain}`", fix
    )


def needs_quotes(text: str, index: int) -> Fault:
    """The value at `index` starts with a character that means something to YAML."""
    start, line = line_at(text, index)
    value = line[index - start :].strip()
    if value.startswith("{{"):
        opening = "{{"
    else:
        opening = value[:1]
    if opening == "`":
        shown = "a backtick"
    else:
        shown = f"`{opening}`"
    if opening == "!":
        effect = "YAML reads it as a tag, and would drop it"
    else:
        effect = "YAML reads it as its own syntax"
    return Fault(index, "needs_quotes", f"a value that starts with {shown} needs quotes: {effect}", _quote_fix(value))


def _quote_fix(value: str) -> str:
    if len(value) <= 100:
        return f"write {quoted(value)}"
    return "put the whole value in single quotes"


def explain_syntax_error(text: str, error: Any) -> Fault:
    """The likeliest cause of the parser's error."""
    if not hasattr(error, "problem_mark"):
        index = len(text.encode()[: error.position].decode(errors="ignore"))
        message = f"the invisible character U+{ord(text[index]):04X} is not allowed in YAML"
        return Fault(index, "control_character", message, "delete it, or retype the line")
    index = min(error.problem_mark.index, len(text))
    context = error.context or ""
    # An unfinished key, quote or bracket is noticed only further down.
    if error.context_mark and "block" not in context:
        opened = error.context_mark.index
    else:
        opened = index
    places = [opened, index]
    if "mapping values" in error.problem:
        above = _start_of_text_above(text, index)
        if above is not None:
            places.append(above)
    for check in (_tab, mistyped_syntax, _unquoted_value):
        for place in places:
            fault = check(text, place)
            if fault:
                return fault
    return _general(text, index, opened, context, error.problem)


def _start_of_text_above(text: str, index: int) -> int | None:
    """The last line above that holds something: a key without its `:` runs on into the next one."""
    start, _ = line_at(text, index)
    while start:
        start, line = line_at(text, start - 1)
        if line.strip(" ") and not line.lstrip().startswith("#"):
            return start
    return None


def _tab(text: str, index: int) -> Fault | None:
    start, line = line_at(text, index)
    found = re.match(r"[ -]*\t", line)
    if found:
        return Fault(
            start + found.end() - 1, "tab", "YAML does not allow a tab for indenting", "replace it with spaces"
        )
    return None


def _unquoted_value(text: str, index: int) -> Fault | None:
    start, line = line_at(text, index)
    if text[index : index + 1] in ("`", "@", "%") and line[: index - start].rstrip().endswith(("[", ",")):
        return needs_quotes(text, index)._replace(fix="put this item in single quotes")
    found = re.match(rf" *(?:(?:- +)*{_KEY}: +|(?:- +)+)(\S.*)", line[:_LONGEST_LINE])
    if not found:
        return None
    value, at = found[1].rstrip(), start + found.start(1)
    if re.match(r"[`@%!*,]|\{[{%]|&\W|[-?] |[|>](?![-+\d]* *(#|$))|\[[^\[\]]*\] *[^\s#,\]}]", value):
        return needs_quotes(text, at)
    if re.match(r"""(?:'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+") *[^\s#:,\]}]""", value):
        fix = _quote_fix(value[1:-1] if value[0] == value[-1] and value.count(value[0]) % 2 else value)
        return Fault(at, "needs_quotes", "the value goes on after its closing quote", fix)
    colon = re.search(r":( |$)", value.split(" #")[0])
    if colon and value[0] not in "\"'[{#":
        return Fault(at + colon.start(), "needs_quotes", "a value that holds `: ` needs quotes", _quote_fix(value))
    return None


def _bracketed_pair(text: str, index: int) -> Fault | None:
    """`{a:1}` and `{a: 1 b: 2}`, where the parser stops at the `:` at `index`."""
    start, line = line_at(text, index)
    before, after = line[: index - start][-_LONGEST_LINE:], line[index - start :]
    if "{" not in before or before.rfind("[") > max(before.rfind("{"), before.rfind("]")):
        return None
    key = re.search(r"[{,] *([^{},:]+)$", before)
    if key and re.match(r":[^\s/]", after):
        return Fault(index, "missing_space", "a space must follow the `:`", f"write `{key[1]}: …`")
    gap = re.search(r": +-?[\d.]+( )[^{},:]+$", before)
    if gap and after.startswith(": "):
        at = index - len(before) + gap.start(1)
        return Fault(at, "yaml_syntax", "a comma is missing here", "separate the pairs with `, `")
    return None


def _general(text: str, index: int, opened: int, context: str, problem: str) -> Fault:
    if "escape" in problem or "hexdecimal" in problem:
        message = "inside double quotes a backslash starts an escape, and this is not one"
        return Fault(index, "yaml_syntax", message, "use single quotes, which keep backslashes as typed")
    if "quoted scalar" in context:
        return Fault(opened, "yaml_syntax", "this quote is never closed", "add the closing quote")
    if "flow" in context or "unexpected ':'" in problem:
        fault = _bracketed_pair(text, index)
        if fault:
            return fault
        character = text[index : index + 1]
        if character and character in "?:[{":
            message = (
                f"inside brackets, a value that holds `{character}` needs quotes, or a bracket above is not closed"
            )
            return Fault(index, "needs_quotes", message, "put the value in quotes, or close the bracket")
        message = "this bracket is never closed, or a comma is missing inside it"
        return Fault(opened, "yaml_syntax", message, "separate the items with `, ` and close the bracket")
    if "simple key" in context:
        return Fault(opened, "yaml_syntax", "this line has no `: ` after its key", "write `key: value`, or `- item`")
    if "block" in context or "mapping values" in problem or "document start" in problem:
        fix = "start it in the same column as its neighbours, and check that the line above has its `:`"
        return Fault(index, "indentation", "this line does not line up with the lines above it", fix)
    return Fault(index, "yaml_syntax", f"this is not valid YAML: {problem}", "if it is meant as text, put it in quotes")
