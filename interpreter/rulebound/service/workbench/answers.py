"""An answer as its reader should see it: with its links, lists and code, and with its options as buttons.

An answer is plain text that may hold Markdown. So no HTML in it is obeyed, and no character of it is an escape.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return web_address(url) is not None or url.lower().startswith("mailto:")


_parser = _Parser("commonmark", {"html": False, "breaks": True})
_parser.enable("table").disable(["escape", "entity", "reference", "lheading"])

_LINK = Markup('<a href="{}" target="_blank" rel="noopener noreferrer">{}</a>')
# ASCII only: Chinese has no space after an address, and linkify would take the rest of the sentence for a part of it.
_BARE_ADDRESS = re.compile(r"(https?://(?:[\w.,;:!?~/#@$%&+=-]|\([\w.,%-]*\))+(?<![.,;:!?]))", re.ASCII)


@dataclass(frozen=True)
class AroundOptions:
    before: str
    after: str


def web_address(url: str | None) -> str | None:
    """The address if it is http or https. Nothing else becomes a link."""
    if not url or not re.fullmatch(r"(?i)https?://[^\s\x00-\x1f\\]+", url):
        return None
    try:
        return url if urlsplit(url).hostname else None
    except ValueError:
        return None


def formatted(text: str) -> Markup:
    tokens = _parser.parse(text)
    for token in tokens:
        _adjust_block(token)
        _keep_meant_marks(token.children or [])
        _adjust_inline(token.children or [])
    return Markup(_parser.renderer.render(tokens, _parser.options, {}))


def around_options(answer: Mapping[str, Any]) -> AroundOptions:
    """The text without its lines that only list the options, since the buttons stand there."""
    lines = answer["text"].split("\n")
    labels = [option["label"] for option in answer["options"]]
    for start in range(len(lines) - len(labels) + 1):
        listed = lines[start : start + len(labels)]
        if labels and all(map(_only_lists, listed, labels)):
            return AroundOptions("\n".join(lines[:start]), "\n".join(lines[start + len(labels) :]))
    return AroundOptions(answer["text"], "")


def _only_lists(line: str, label: str) -> bool:
    return label in line and not any(map(str.isalpha, line.replace(label, "", 1)))


def _adjust_block(token: Token) -> None:
    # The content security policy allows no inline style, which is how a table's columns are aligned.
    token.attrs.pop("style", None)
    if token.type in ("heading_open", "heading_close"):
        token.tag = "h3"
    if token.type == "list_item_open" and token.info:
        token.attrs["value"] = int(token.info)


def _adjust_inline(tokens: list[Token]) -> None:
    is_in_link = False
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            is_in_link = token.type == "link_open"
        if token.type == "link_open":
            token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        elif token.type == "image":
            # The page loads nothing from another site.
            address = token.attrs["src"]
            _replace(token, _LINK.format(address, token.content or address))
        elif token.type == "text" and not is_in_link:
            _replace(token, _with_bare_addresses(token.content))


def _keep_meant_marks(tokens: list[Token]) -> None:
    """`2*3*4`, `138****8000` and `__init__` are not emphasis."""
    are_meant: list[bool] = []
    before = ""
    for token in tokens:
        is_meant = False
        if token.type in ("em_open", "strong_open"):
            is_meant = token.markup == "__" or bool(re.search(r"[A-Za-z0-9*]$", before))
            are_meant.append(is_meant)
        elif token.type in ("em_close", "strong_close"):
            is_meant = are_meant.pop()
        if is_meant:
            token.type = "text"
            token.content = token.markup
        if token.content or token.type != "text":
            before = token.content


def _with_bare_addresses(text: str) -> Markup:
    pieces = []
    for index, piece in enumerate(_BARE_ADDRESS.split(text)):
        is_address = index % 2 == 1 and web_address(piece)
        pieces.append(_LINK.format(piece, piece) if is_address else piece)
    return Markup().join(pieces)


def _replace(token: Token, html: Markup) -> None:
    token.type = "html_inline"
    token.content = str(html)
