"""ruamel's round trip, set up so that what a person typed stays as typed and new values read back exactly."""

from __future__ import annotations

import io
import math
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.scanner import RoundTripScanner
from ruamel.yaml.serializer import Serializer

from rulebound.core.documents.yaml_values import plain_value

_SPECIAL = "\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[\n{_SPECIAL}]")
# White space that an editor might trim unseen, and characters that only an escape can hold.
_UNFIT_FOR_BLOCK = re.compile(rf"\A\s|\n\n\Z| $|[{_SPECIAL}]", re.MULTILINE)
# Beside YAML's own syntax: what editors and older parsers would take for a boolean, a number or a date.
# A version of three parts is none of those.
_NEEDS_QUOTES = re.compile(
    r"""^[-?:,\[\]{}#&*!|>'"%@`=<\s]|: | #|[:\s]$|^\.\.\."""
    r"|^(?:yes|no|on|off|[+.]*(?:nan|inf))$|^(?!\d+\.\d+\.\d+(?:-[\w.-]+)?$)[+.]*\d[\w.:+-]*$",
    re.IGNORECASE | re.ASCII,
)
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}?:，、]")


@dataclass(frozen=True)
class Indentation:
    """How far the keys of a mapping, and the dashes of a list, stand to the right of the key above them."""

    keys: int = 2
    dashes: int = 2


class _Scanner(RoundTripScanner):
    def fetch_alias(self) -> None:
        """An alias passes through as a word, since its anchor may be in a part of the file that is not loaded."""
        self.fetch_plain()


class _Serializer(Serializer):
    def anchor_node(self, node: Any) -> None:
        """An anchor stays although no alias in sight uses it."""
        super().anchor_node(node)
        self.anchors[node] = node.anchor


class _Emitter(RoundTripEmitter):
    """Writes each scalar in the style that it has. ruamel's own choice follows types that our files don't have."""

    # The parser looks 1,024 characters ahead for a key's colon, and an escape takes up to six.
    MAX_SIMPLE_KEY_LENGTH = 160
    dashes = 0

    def expect_block_sequence(self) -> None:
        """Indents a list under its key. ruamel's `offset` would also shift lists that have no key, and break some."""
        outer = self.indent or 0
        super().expect_block_sequence()
        if self.mapping_context:
            self.indent = outer + self.dashes

    def choose_scalar_style(self) -> Any:
        return self.event.style or ""

    def process_tag(self) -> None:
        """Our files have no tags."""


def _round_trip() -> YAML:
    yaml = YAML(typ="rt")
    yaml.Scanner = _Scanner
    yaml.Serializer = _Serializer
    yaml.Emitter = _Emitter
    yaml.width = sys.maxsize
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    return yaml


def load(text: str) -> Any:
    """ruamel's nodes for the text. They are not made into Python values, which would turn `010` into 10."""
    return _round_trip().compose(text)


def dump(node: Node, indentation: Indentation) -> str:
    """The node's lines, starting in the first column, with no line end after the last."""
    if isinstance(node, ScalarNode) and node.style == "|":
        # ruamel does not indent a block of text that is the whole document, and the C parser refuses that.
        node = _scalar(node.value, '"')
    yaml = _round_trip()
    yaml.indent(mapping=indentation.keys)
    yaml.emitter.dashes = indentation.dashes
    stream = io.StringIO()
    yaml.serialize(node, stream)
    return stream.getvalue().removesuffix("\n").removesuffix("\n...")


def node_for(value: Any, *, in_brackets: bool = False, quote: str | None = None) -> Node:
    """Text gets the `quote` asked for where that can hold it, and else only what it needs."""
    if isinstance(value, Mapping):
        entries = [
            (key_for(key, in_brackets=in_brackets), node_for(item, in_brackets=in_brackets))
            for key, item in value.items()
        ]
        return MappingNode("tag:yaml.org,2002:map", entries, flow_style=in_brackets)
    if isinstance(value, list | tuple):
        items = [node_for(item, in_brackets=in_brackets) for item in value]
        return SequenceNode("tag:yaml.org,2002:seq", items, flow_style=in_brackets)
    if not isinstance(value, str):
        return _scalar(_word_for(value), "")
    if "\n" in value and not in_brackets and not _UNFIT_FOR_BLOCK.search(value):
        return _scalar(value, "|")
    return _scalar(value, _quote_for(value, in_brackets, quote))


def key_for(key: object, *, in_brackets: bool, quote: str | None = None) -> Node:
    return _scalar(str(key), _quote_for(str(key), in_brackets, quote))


def _scalar(text: str, style: str) -> Node:
    if re.search("[\ud800-\udfff]", text):
        raise ValueError("text that holds half of a character cannot be written as YAML")
    return ScalarNode("tag:yaml.org,2002:str", text, style=style)


def _word_for(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, float) and math.isfinite(value):
        return repr(float(value))
    raise ValueError(f"{value!r} cannot be written as YAML")


def _quote_for(text: str, in_brackets: bool, quote: str | None) -> str:
    if quote == '"' or _NEEDS_ESCAPE.search(text):
        return '"'
    if quote == "'":
        return "'"
    is_plain = text == text.strip() and isinstance(plain_value(text), str) and not _NEEDS_QUOTES.search(text)
    if is_plain and not (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text)):
        return ""
    if "'" in text and not re.search(r'["\\]', text):
        return '"'
    return "'"
