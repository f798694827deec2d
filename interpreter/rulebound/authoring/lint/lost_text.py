"""Valid YAML that does not hold the text that was typed: cut off at a `#`, or run together with the next item."""

import re
from collections.abc import Iterator

from rulebound.core.documents.document import Document
from rulebound.core.documents.yaml_positions import Node, outline
from rulebound.core.documents.yaml_values import plain_value
from rulebound.diagnostics import Problem

# A comment has a space after its `#`; `desk #2` has none.
_CUT = re.compile(r" #[^\s#]")
# In a sentence, one space before it is enough for doubt: `press # to go on`.
_CUT_SENTENCE = re.compile(r" #")
_SENTENCES = ("text", "note", "caveat")
_SWALLOWED = re.compile(r"\n +- ")


def check_lost_text(document: Document) -> Iterator[Problem]:
    text = document.text
    for path, node in _plain_scalars(outline(text), ()):
        is_sentence = not {*path[-1:]}.isdisjoint(_SENTENCES) or path[:1] == ("messages",)
        if isinstance(plain_value(node.source), str) and (_CUT_SENTENCE if is_sentence else _CUT).match(text, node.end):
            message = "this text ends at the `#`, which starts a comment, so the rest of the line is lost"
            fix = "put the whole text in quotes or, for a comment, type two spaces before the `#`"
            yield document.problem(path, "lost_text", message, fix, offset=len(node.source), severity="warning")
        is_list_item = path and isinstance(path[-1], int)
        if not is_list_item:
            continue
        found = _SWALLOWED.search(text, node.start, node.end)
        if found:
            message = "this item is indented further than the one above, so the two are read as one text"
            fix = "start its `-` in the same column as the `-` above"
            offset = len(" ".join(text[node.start : found.start()].split())) + 1
            yield document.problem(path, "lost_text", message, fix, offset=offset, severity="warning")


def _plain_scalars(node: Node | None, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], Node]]:
    if node is None:
        return
    if node.kind == "scalar" and not node.style:
        yield path, node
    for step, child in node.children.items():
        yield from _plain_scalars(child, (*path, step))
