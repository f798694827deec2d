"""Builds plain data straight from the C parser's events.

Only what JSON would also read as a number, a boolean or null is converted: `010`, `yes` and dates stay text.
"""

from __future__ import annotations

import math
import re
from typing import Any

from _ruamel_yaml import CParser
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from rulebound.core.documents.yaml_hints import Fault, explain_syntax_error, lookalike, mistyped_syntax, needs_quotes
from rulebound.files.limits import MAX_ALIAS_VALUES, MAX_NESTING, MAX_PROBLEMS, MAX_YAML_VALUES

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,39})|-?(?:(?:0|[1-9][0-9]{0,39})(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_WIDE_COMMA = re.compile("[，、]")
_WIDE_SPACES = "\u3000\xa0"
_OPEN = object()


def plain_value(source: str) -> Any:
    """What an unquoted scalar means. A whole number always prints as it was typed."""
    if source in _WORDS:
        return _WORDS[source]
    if source[0] not in "-.0123456789":
        return source
    found = _NUMBER.fullmatch(source)
    if not found:
        return source
    if found[1]:
        return int(source)
    number = float(source)
    if math.isfinite(number):
        return number
    return source


def build(text: str) -> tuple[Any, list[Fault], int]:
    """The data in `text`, which is of use only if there are no faults, and how many values were built for it."""
    builder = _Builder(text)
    return *_outcome(builder, text), builder.built + builder.copied


def _outcome(builder: _Builder, text: str) -> tuple[Any, list[Fault]]:
    try:
        return builder.document(), builder.faults
    except _GiveUp:
        return None, builder.faults
    except YAMLError as error:
        fault = explain_syntax_error(text, error)
    except UnicodeError as error:
        if isinstance(error, UnicodeEncodeError):
            at = getattr(error, "start", 0)
        else:
            at = 0
        fault = Fault(at, "control_character", "the text holds half of a character", "retype it")
    return None, [*(earlier for earlier in builder.faults if earlier.at != fault.at), fault]


class _GiveUp(Exception):
    """Nothing more can be learnt from the file."""


class _Builder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.faults: list[Fault] = []
        self.anchors: dict[str, Any] = {}
        self.built = self.copied = 0

    def document(self) -> Any:
        self.next = CParser(self.text).get_event
        self.next()
        if type(self.next()) is not DocumentStartEvent:
            return None
        data = self.value(self.next(), 0)
        self.next()
        while type(event := self.next()) is DocumentStartEvent:
            # A closing `---` with nothing after it loses nothing.
            if getattr(self.next(), "value", None) != "":
                message = "`---` starts a second document, and a file holds only one"
                self.stop(Fault(event.start_mark.index, "several_documents", message, "remove it, or split the file"))
            self.next()
        return data

    def report(self, fault: Fault) -> None:
        self.faults.append(fault)
        if len(self.faults) >= MAX_PROBLEMS:
            raise _GiveUp

    def stop(self, fault: Fault) -> None:
        self.faults.append(fault)
        raise _GiveUp

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        self.built += 1
        if self.built > MAX_YAML_VALUES:
            message = f"the file holds more than the limit of {MAX_YAML_VALUES:,} values"
            self.stop(Fault(event.start_mark.index, "too_large", message, "split it into smaller files"))
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.ctag is not None:
            self.report(needs_quotes(self.text, self.text.index("!", event.start_mark.index))._replace(code="yaml_tag"))
        anchor = event.anchor
        if kind is ScalarEvent:
            if event.style:
                value = event.value
            else:
                value = plain_value(event.value)
        else:
            if depth >= MAX_NESTING:
                self.too_deep(event)
            if anchor:
                self.anchors[anchor] = _OPEN
            if kind is MappingStartEvent:
                value = self.mapping(event, depth + 1)
            else:
                value = self.sequence(event, depth + 1)
        if anchor:
            self.anchors[anchor] = value
        return value

    def sequence(self, start: Any, depth: int) -> list[Any]:
        items, bracketed = [], start.flow_style
        while type(event := self.next()) is not SequenceEndEvent:
            items.append(self.value(event, depth))
            if bracketed and type(event) is ScalarEvent and not event.style and _WIDE_COMMA.search(event.value):
                self.wide_comma(event)
        return items

    def wide_comma(self, event: Any) -> None:
        """`[a，b]` is a list of one item, and nothing later could tell that two were meant."""
        found = _WIDE_COMMA.search(self.text, event.start_mark.index)
        if found:
            fault = lookalike(found.start(), found[0], ",")
            self.report(fault._replace(fix=f"{fault.fix} or, if this is one item, put it in quotes"))

    def mapping(self, start: Any, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged = None
        while type(event := self.next()) is not MappingEndEvent:
            if type(event) is not ScalarEvent:
                self.bad_key(start, event)
            key = event.value
            if event.ctag is not None or event.anchor:
                self.value(event, depth)
            if not event.style and key and key[0] in _WIDE_SPACES:
                self.report(lookalike(event.start_mark.index, key[0], " "))
            is_merge = key == "<<" and not event.style
            if merged is not None if is_merge else key in entries:
                message = f"the key `{key}` appears twice here, so one of its values would be lost"
                self.report(Fault(event.start_mark.index, "duplicate_key", message, "remove one, or merge the two"))
            if is_merge:
                merged = self.merge(event, self.value(self.next(), depth))
            else:
                entries[key] = self.value(self.next(), depth)
        if merged:
            return merged | entries
        return entries

    def bad_key(self, start: Any, event: Any) -> None:
        for index in (start.start_mark.index, event.start_mark.index):
            if self.text.startswith(("{{", "*"), index):
                self.stop(needs_quotes(self.text, index))
        index = event.start_mark.index
        fault = Fault(index, "bad_key", "a key must be text, not a list or a mapping", "put the text in quotes")
        self.stop(mistyped_syntax(self.text, index) or fault)

    def merge(self, event: Any, value: Any) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for source in value if isinstance(value, list) else [value]:
            if isinstance(source, dict):
                merged |= {key: item for key, item in source.items() if key not in merged}
            else:
                message = "`<<` copies the keys of a mapping, and this is not one"
                self.report(Fault(event.start_mark.index, "bad_merge", message, "write `<<: *name`"))
        return merged

    def alias(self, event: Any, depth: int) -> Any:
        name, index = event.anchor, event.start_mark.index
        if name not in self.anchors:
            fault = needs_quotes(self.text, index)
            self.stop(fault._replace(fix=f"{fault.fix} or, for an alias, mark a value above with `&{name}`"))
        if self.anchors[name] is _OPEN:
            message = f"the alias `*{name}` is inside the value that it stands for, which would never end"
            self.stop(Fault(index, "alias_cycle", message, "write the value out"))
        return self.copy(self.anchors[name], depth, event)

    def copy(self, value: Any, depth: int, event: Any) -> Any:
        """An alias gets its own copy, so that a change in one place never shows in another."""
        self.copied += 1 + (len(value) // 100 if isinstance(value, str) else 0)
        if self.copied > MAX_ALIAS_VALUES:
            message = f"the aliases in this file stand for more than the limit of {MAX_ALIAS_VALUES:,} values"
            self.stop(Fault(event.start_mark.index, "alias_limit", message, "use fewer aliases inside aliases"))
        if not isinstance(value, dict | list):
            return value
        if depth >= MAX_NESTING:
            self.too_deep(event)
        if isinstance(value, list):
            return [self.copy(item, depth + 1, event) for item in value]
        return {self.copy(key, depth, event): self.copy(item, depth + 1, event) for key, item in value.items()}

    def too_deep(self, event: Any) -> None:
        message = f"lists and mappings are nested deeper than the limit of {MAX_NESTING} levels"
        self.stop(Fault(event.start_mark.index, "too_deep", message, "flatten the structure"))
