"""Changes one value in a YAML text and keeps every other byte: comments, quotes and layout.

Each edit proposes texts, the best-looking first. The first that parses to exactly the intended data is the result.
"""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rulebound.core.documents.document import Document, field_name, parse_yaml
from rulebound.core.documents.yaml_positions import Node, Path, outline
from rulebound.core.documents.yaml_splicing import Slot, additions, removals, replacements
from rulebound.core.documents.yaml_writing import block, inline, is_collection
from rulebound.diagnostics import PackError

_ABSENT = object()


def dump_yaml(data: Any) -> str:
    """Block YAML, in the data's own order, with Unicode as it is."""
    return "\n".join(block(data) if is_collection(data) and data else [inline(data)]) + "\n"


def set_value(text: str, path: Path, value: Any, *, name: str = "") -> str:
    """Sets the value at `path`, adding the keys that are missing. `name` is the file that errors are reported in."""
    return _edit(text, name, path, lambda document, old: _plain(value))


def append_item(text: str, path: Path, value: Any, *, name: str = "") -> str:
    """Adds an item to the end of the list at `path`, which is created if it is missing."""

    def appended(document: Document, old: Any) -> Any:
        if old is _ABSENT or old is None:
            return [_plain(value)]
        if not isinstance(old, list):
            raise _refusal(document, path, "is not a list")
        return [*old, _plain(value)]

    return _edit(text, name, path, appended, is_append=True)


def remove(text: str, path: Path, *, name: str = "") -> str:
    """Removes the key or item at `path` with the comments on its own lines. Comments above and below it stay."""

    def removed(document: Document, old: Any) -> Any:
        if old is _ABSENT or not path:
            raise _refusal(document, path, "is not there to remove")
        return _ABSENT

    return _edit(text, name, path, removed)


def _plain(value: Any) -> Any:
    """The value as the parser would give it: tuples as lists, and keys as text."""
    return parse_yaml(dump_yaml(value), "").data


def _edit(text: str, name: str, path: Path, change: Callable[[Document, Any], Any], *, is_append: bool = False) -> str:
    body = text.lstrip("\ufeff")
    mark = text[: len(text) - len(body)]
    line_end = "\r\n" if "\r\n" in body and not re.search(r"(?<!\r)\n", body) else "\n"
    document = parse_yaml(body.replace(line_end, "\n"), name)
    intended = _changed(document, copy.deepcopy(document.data), path, 0, change)
    if _same(intended, document.data):
        return text
    for proposal in _proposals(document.text, path, intended, is_append):
        try:
            if _same(parse_yaml(proposal, name).data, intended):
                return mark + proposal.replace("\n", line_end)
        except PackError:
            continue
    raise _refusal(document, path, "cannot be changed alone, as when an alias shares it with another place")


def _changed(document: Document, data: Any, path: Path, depth: int, change: Callable[[Document, Any], Any]) -> Any:
    if depth == len(path):
        return change(document, data)
    step = path[depth]
    if isinstance(step, str) and (data is _ABSENT or data is None):
        data = {}
    if isinstance(data, dict) and isinstance(step, str):
        old = data.get(step, _ABSENT)
    elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
        old = data[step]
    else:
        raise _refusal(document, path[: depth + 1], "is not in the file")
    new = _changed(document, old, path, depth + 1, change)
    if new is _ABSENT:
        del data[step]
    else:
        data[step] = new
    return data


def _proposals(text: str, path: Path, intended: Any, is_append: bool) -> Iterable[str]:
    root = outline(text)
    if root is None or root.start == root.end:
        return [text + "\n" * (text[-1:] not in ("", "\n")) + dump_yaml(intended)]
    return _within(text, Slot(None, "", root), path, intended, is_append)


def _within(text: str, slot: Slot, path: Path, intended: Any, is_append: bool) -> Iterator[str]:
    """Follows `path` as far as the text spells it out, and makes the smallest change there."""
    node: Node = slot.node
    if not path or not node.children:
        if is_append and not path and node.children:
            yield from additions(text, node, None, intended[-1])
        else:
            yield from replacements(text, slot, intended)
        return
    step = path[0]
    if step not in node.children:
        if step in intended:
            yield from additions(text, node, step, intended[step])
    elif len(path) == 1 and _is_gone(node, step, intended):
        if len(node.children) == 1:
            yield from replacements(text, slot, intended)
        else:
            yield from removals(text, Slot(node, step, node.children[step]))
    else:
        yield from _within(text, Slot(node, step, node.children[step]), path[1:], intended[step], is_append)


def _is_gone(node: Node, step: str | int, intended: Any) -> bool:
    return len(intended) < len(node.children) if isinstance(intended, list) else step not in intended


def _same(one: Any, other: Any) -> bool:
    """Equality that tells `1` from `true` and `1.0`."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def _refusal(document: Document, path: Path, cause: str) -> PackError:
    message = f"`{field_name(path)}` {cause}" if path else f"the top level {cause}"
    return PackError(document.problem(path, "cannot_edit", message, "make this change in the file itself"))
