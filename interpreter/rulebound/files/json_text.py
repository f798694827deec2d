"""Parses JSON strictly: what Python would let through, such as NaN or a repeated key, is an error with a place."""

from __future__ import annotations

import json
import math
import re
from decimal import Decimal, InvalidOperation
from typing import Any

from rulebound.diagnostics import InputError, Problem
from rulebound.files.limits import MAX_JSON_CONTAINERS, MAX_NESTING

_TOKEN = r'("[^"\\]*+(?:\\.[^"\\]*+)*+")(\s*:)?|[\[\]{}]|NaN|-?Infinity|-?[0-9][0-9.eE+-]*'
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SPACE = re.compile(r"[ \t\r\n\ufeff]*")
_LONGEST_NUMBER = 400


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number) or not _is_exact(text):
        raise ValueError(text)
    return number


def _is_exact(text: str) -> bool:
    """Whether a float gives the number back as it was written. A dropped digit could put it across a limit."""
    try:
        shortest = repr(float(text))
        return shortest == text or Decimal(shortest) == Decimal(text)
    except InvalidOperation:
        return False


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError(pairs)
    return mapping


_STRICT = json.JSONDecoder(object_pairs_hook=_unique, parse_float=_finite, parse_constant=_finite)
_LENIENT = json.JSONDecoder(parse_int=str)


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    """The one value in `text`, which starts at `first_line` of the file called `name`."""
    source = JsonText(text, name, first_line)
    if is_crowded(text):
        message = f"there are more than the limit of {MAX_JSON_CONTAINERS:,} lists and objects here"
        raise source.error(0, "too_large", message, "split it into smaller parts")
    value, end = source.value_at(source.skip_space(0))
    if isinstance(value, InputError):
        raise value
    end = source.skip_space(end)
    if end < len(text):
        raise source.error(end, "invalid_json", "there is more text after the value", "remove it")
    return value


def is_crowded(text: str) -> bool:
    """An empty object takes twenty times more memory than text, so a limit on bytes is not enough."""
    return len(text) > MAX_JSON_CONTAINERS and text.count("[") + text.count("{") > MAX_JSON_CONTAINERS


class JsonText:
    """A text that holds JSON values."""

    def __init__(self, text: str, name: str, first_line: int) -> None:
        self.text, self.name, self.first_line = text, name, first_line

    def skip_space(self, index: int) -> int:
        found = _SPACE.match(self.text, index)
        if found:
            return found.end()
        return index

    def value_at(self, start: int) -> tuple[Any, int]:
        """The value at `start`, or why it is refused, and where it ends. Raises if even its end cannot be found."""
        try:
            try:
                value, end = _STRICT.raw_decode(self.text, start)
            except json.JSONDecodeError:
                raise
            except ValueError:
                _, end = _LENIENT.raw_decode(self.text, start)
                return self._refusal(start, end) or self.syntax_error(start, "Expecting value"), end
        except json.JSONDecodeError as error:
            raise self.syntax_error(error.pos, error.msg) from None
        except RecursionError:
            raise self._refusal(start, len(self.text)) or self._too_deep(start) from None
        is_deep = self.text.count("[", start, end) + self.text.count("{", start, end) > MAX_NESTING and _is_deep(value)
        if is_deep or _SURROGATE_ESCAPE.search(self.text, start, end):
            return self._refusal(start, end) or value, end
        return value, end

    def error(self, index: int, code: str, message: str, fix: str) -> InputError:
        start = self.text.rfind("\n", 0, index) + 1
        line = self.first_line + self.text.count("\n", 0, start)
        excerpt = ""
        if index - start < 200:
            excerpt = self.text[start : start + 200].partition("\n")[0].rstrip()
        return InputError(Problem(code, message, fix, self.name, line, index - start + 1, excerpt))

    def syntax_error(self, index: int, complaint: str) -> InputError:
        cause, fix = _explain(self.text, index, complaint)
        return self.error(min(index, len(self.text.rstrip())), "invalid_json", f"this is not valid JSON: {cause}", fix)

    def _too_deep(self, index: int) -> InputError:
        message = f"lists and objects are nested deeper than the limit of {MAX_NESTING} levels"
        return self.error(index, "too_deep", message, "flatten the structure")

    def _refusal(self, start: int, end: int) -> InputError | None:
        """Finds the fault that the decoder noticed but could not place."""
        keys: list[set[str]] = []
        for found in re.compile(_TOKEN).finditer(self.text, start, end):
            token, at = found[0], found.start()
            if token in ("[", "{"):
                keys.append(set())
                if len(keys) > MAX_NESTING:
                    return self._too_deep(at)
            elif token in ("]", "}"):
                keys.pop()
            elif found[1]:
                text = json.loads(found[1])
                if re.search("[\ud800-\udfff]", text):
                    return self.error(at, "invalid_json", "this text holds half of a character", "retype the text")
                if found[2] and text in keys[-1]:
                    message = f"the key {found[1][:60]} appears twice here, so one of its values would be lost"
                    return self.error(at, "duplicate_key", message, "remove one of them")
                if found[2]:
                    keys[-1].add(text)
            elif len(token) > _LONGEST_NUMBER or not math.isfinite(float(token)):
                message = f"`{token[:20]}` is not a number that can be compared"
                return self.error(at, "not_a_number", message, "give an ordinary number, or null")
            elif not token.lstrip("-").isdecimal() and not _is_exact(token):
                message = f"`{token[:40]}` has more digits than a JSON number keeps"
                return self.error(
                    at, "bad_number", message, "round it to 15 digits or, for an amount, put it in quotes"
                )
        return None


def _is_deep(value: Any) -> bool:
    level = []
    if isinstance(value, dict | list):
        level = [value]
    for _ in range(MAX_NESTING):
        children = (item for parent in level for item in (parent.values() if type(parent) is dict else parent))
        level = [item for item in children if type(item) is dict or type(item) is list]
    return bool(level)


def _explain(text: str, index: int, complaint: str) -> tuple[str, str]:
    character = text[index : index + 1]
    if not text[index:].strip():
        if not text.strip():
            return "it is empty", "give a value, such as {}"
        return "it ends before its value does", "check that nothing was cut off, and close each bracket"
    if "Unterminated" in complaint or ("control" in complaint and character in "\r\n"):
        return "a text is not closed on its line", r"add the closing quote; write a line break as \n"
    if "control" in complaint:
        return "a text holds a tab or another control character", r"write a tab as \t"
    if "escape" in complaint:
        return "a backslash starts an escape, and this is not one", r"write a backslash as \\"
    if character in "，：｛｝［］【】“”\u3000\xa0":
        return f"`{character}` is full-width or typographic punctuation", "retype it with the keyboard in English mode"
    if "trailing comma" in complaint or (character in "]}" and text[:index].rstrip().endswith(",")):
        return "there is a comma after the last item", "remove the comma"
    if character in "/#":
        return "it has a comment", "remove the comment"
    if character == "'" or "property name" in complaint:
        return "keys and texts need double quotes", 'write {"key": "text"}'
    if "delimiter" in complaint:
        if ":" in complaint:
            missing = ":"
        else:
            missing = ","
        return f"a `{missing}` is missing here", r"add it; inside a text, write a quote as \""
    return "a value is expected here", "give text in double quotes, a number, true, false or null"
