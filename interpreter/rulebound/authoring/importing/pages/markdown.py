"""Reads a Markdown page. An answer is cut from the file as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.tree import SyntaxTreeNode

from rulebound.authoring.importing.pages import html
from rulebound.authoring.importing.pages.outline import (
    BELOW_HEADINGS,
    QUESTION_LABEL,
    Block,
    End,
    Page,
    Title,
    ends_by_asking,
    likelier,
    page_of,
)

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n(?=[\w-]+ *[:=]).*?\n\1\n", re.DOTALL)
# Meant as headings, though Markdown wants a plain space after the signs.
_UNSPACED_HEADING = re.compile(r"^(#{1,6}(?=[\xa0\u3000])|#{2,6}(?=\w))", re.MULTILINE)
_HEADING_ID = re.compile(r"\s*\{:? ?#[^{}]*\}$")
_BRACKETED = re.compile(r"\[([^\[\]]+)\](?![(:])")
_DETAILS = re.compile(r"</?details\b", re.IGNORECASE)
_EMPHASISED = re.compile(r"(?:\d+\. )?(\*\*|__|\*|_)(?P<text>.+?)\1(?:[:：]?\s|$)")


def read_markdown(text: str) -> Page:
    front_matter = _FRONT_MATTER.match(text)
    if front_matter:
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    reader = _Reader(text)
    page = likelier(page_of(reader.blocks(loose=False)), page_of(reader.blocks(loose=True)))
    entries = [replace(entry, answer=reader.with_definitions(entry.answer)) for entry in page.entries]
    return replace(page, entries=entries)


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.parser = MarkdownIt("commonmark").enable("table")
        self.found: dict[str, Any] = {}
        self.root = SyntaxTreeNode(self.parser.parse(_UNSPACED_HEADING.sub(r"\1 ", text), self.found))

    def blocks(self, *, loose: bool) -> Iterator[Block]:
        """`loose` also takes for titles the questions in bold, or after `Q:`, that start a paragraph or a list item."""
        open_details = 0
        for node in self.root.children:
            source, line = self._source(node), _line(node)
            if node.type == "heading":
                title = _HEADING_ID.sub("", self._plain(node.children[0].content))
                yield Title(int(node.tag[1]), title, source, line)
            elif node.type == "html_block":
                yield from _html_blocks(source, line, open_details)
                open_details = _open_after(source, open_details)
            elif node.type == "code_block" and "```" not in node.content:
                # Its indentation alone would not survive at the start of an answer.
                yield f"```\n{node.content}```"
            elif loose and node.type == "paragraph":
                yield from self._split(source, line)
            elif loose and node.type.endswith("_list") and all(map(self._item_asks, node.children)):
                for item in node.children:
                    yield from self._split(self._item_source(item), _line(item))
            else:
                yield source

    def with_definitions(self, answer: str) -> str:
        """A link such as `[terms][1]` is defined elsewhere in the file, and its answer needs that line."""
        references = self.found.get("references", {})
        labels = dict.fromkeys(map(normalizeReference, _BRACKETED.findall(answer)))
        spans = [references[label]["map"] for label in labels if label in references]
        definitions = ["\n".join(self.lines[start:end]).strip() for start, end in spans]
        missing = "\n".join(definition for definition in definitions if definition not in answer)
        return f"{answer}\n\n{missing}" if missing else answer

    def _split(self, source: str, first_line: int) -> Iterator[Block]:
        """Questions and answers may follow each other with no empty line between them."""
        body: list[str] = []
        for number, line in enumerate(source.split("\n"), first_line):
            length = self._question_length(line)
            if length:
                yield "\n".join(body).strip("\n")
                yield Title(BELOW_HEADINGS, self._plain(line[:length]), line[:length], number)
                body = [line[length:].strip()]
            else:
                body.append(line)
        yield "\n".join(body).strip("\n")

    def _question_length(self, line: str) -> int:
        """How much of the line's start is a question."""
        emphasised = _EMPHASISED.match(line)
        if emphasised and ends_by_asking(emphasised["text"]):
            return emphasised.end()
        return len(line) if QUESTION_LABEL.match(line.lstrip("*_").replace("**", "")) else 0

    def _item_asks(self, item: SyntaxTreeNode) -> bool:
        return self._question_length(self._item_source(item).partition("\n")[0]) > 0

    def _item_source(self, item: SyntaxTreeNode) -> str:
        first, *rest = self._source(item).split("\n")
        start = first.partition(item.markup)[2].lstrip()
        indent = " " * (len(first) - len(start))
        return "\n".join([start, *(line.removeprefix(indent) for line in rest)])

    def _source(self, node: SyntaxTreeNode) -> str:
        start, end = node.map or (0, 0)
        return "\n".join(self.lines[start:end]).rstrip()

    def _plain(self, markdown: str) -> str:
        [inline] = self.parser.parseInline(markdown, self.found)
        shown = (token for token in inline.children or () if token.type != "html_inline")
        return "".join(" " if token.type.endswith("break") else token.content for token in shown).strip()


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


def _html_blocks(source: str, line: int, open_details: int) -> Iterator[Block]:
    """Markdown may stand between `<details>` and its end, which are then in blocks of their own."""
    blocks = list(html.blocks(html.parse("<details>" * open_details + source), first_line=line))
    still_open = _open_after(source, open_details)
    # The parser closes all that is open at the end of its text.
    ends = [index for index, block in enumerate(blocks) if isinstance(block, End)]
    added = ends[max(0, len(ends) - still_open) :]
    return (block for index, block in enumerate(blocks) if index not in added)


def _open_after(source: str, open_details: int) -> int:
    for tag in _DETAILS.findall(source):
        open_details = max(0, open_details - 1) if "/" in tag else open_details + 1
    return open_details
