"""A YAML file as plain data, able to say where any part of that data was typed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rulebound.core.documents.yaml_hints import Fault, line_at, mistyped_syntax
from rulebound.core.documents.yaml_positions import Node, Path, index_within, locate, outline
from rulebound.core.documents.yaml_values import build
from rulebound.diagnostics import PackError, Problem, Severity, newer_format
from rulebound.files.limits import MAX_FOLDER_VALUES, MAX_YAML_CHARACTERS

_LONGEST_EXCERPT = 1000


@dataclass(frozen=True)
class Document:
    """`data` holds only dicts, lists, text, numbers, booleans and None. Positions are found on first use."""

    name: str
    text: str = field(repr=False)
    data: Any = field(repr=False)

    @cached_property
    def _root(self) -> Node:
        return outline(self.text) or Node("scalar", 0, 0)

    def problem(
        self,
        path: Path,
        code: str,
        message: str,
        fix: str = "",
        *,
        key: bool = False,
        offset: int = 0,
        severity: Severity = "error",
    ) -> Problem:
        """A problem at the value at `path`, at character `offset` inside it, or at its `key`.

        A path that the file does not have is reported at its nearest parent.
        """
        key_node, node, found = locate(self._root, path)
        is_below_key = node.kind in ("mapping", "sequence") and not node.style
        if key_node and (key or not found or is_below_key or node.start == node.end):
            index = key_node.start
        elif found and node.kind == "scalar" and (offset or node.style in ("|", ">")):
            index = index_within(self.text, node, offset)
        else:
            index = node.start
        problem = _placed(self.name, self.text, Fault(index, code, message, fix))
        return replace(problem, field=field_name(path), severity=severity)

    def newer_format(self, known: int, noun: str) -> Problem | None:
        found = newer_format(self.data, known, noun)
        return found and self.problem(("format",), found.code, found.message, found.fix)

    def source(self, path: Path) -> str | None:
        """The scalar at `path` as it was typed: `1.10`, not 1.1."""
        _, node, found = locate(self._root, path)
        node = node.target or node
        if found and node.kind == "scalar":
            return node.source
        return None

    def mistyped(self, path: Path, *, key: bool = False) -> Problem | None:
        """The slip, such as a full-width colon, that made text of what was meant as structure at `path`."""
        key_node, node, found = locate(self._root, path)
        # In `{a：1}` the slip is in the key, and what is wrong is its empty value.
        if key_node and (key or node.start == node.end):
            node = key_node
        if not found or node.kind != "scalar" or node.style or not node.source:
            return None
        fault = mistyped_syntax(self.text, node.start)
        if fault is None or not node.start <= fault.at < node.end:
            return None
        return replace(_placed(self.name, self.text, fault), field=field_name(path))


@dataclass
class ValueBudget:
    """Counts the values of files that are held in memory together."""

    values: int = 0
    refusal: Problem | None = None


def parse_yaml(text: str, name: str, tally: ValueBudget | None = None) -> Document:
    """Reads one YAML document. `name` is the file that problems are reported in."""
    if len(text) > MAX_YAML_CHARACTERS:
        message = f"the file is longer than the limit of {MAX_YAML_CHARACTERS:,} characters"
        raise PackError(Problem("too_large", message, "split it into smaller files", file=name))
    text = text.lstrip("\ufeff")
    tally = tally or ValueBudget()
    if tally.refusal:
        raise PackError(tally.refusal)
    data, faults, values = build(text)
    tally.values += values
    if tally.values > MAX_FOLDER_VALUES:
        message = f"with this file, the folder holds more than the limit of {MAX_FOLDER_VALUES:,} values"
        tally.refusal = Problem("too_large", message, "remove what is not needed, and use fewer aliases", name)
        raise PackError(tally.refusal)
    if faults:
        raise PackError(*(_placed(name, text, fault) for fault in faults))
    return Document(name, text, data)


def field_name(path: Path) -> str:
    """A path as people write it: `rows[2].when`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def _placed(name: str, text: str, fault: Fault) -> Problem:
    start, excerpt = line_at(text, fault.at)
    line = text.count("\n", 0, start) + 1
    return Problem(fault.code, fault.message, fault.fix, name, line, fault.at - start + 1, excerpt[:_LONGEST_EXCERPT])
