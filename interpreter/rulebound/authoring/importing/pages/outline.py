"""A page as titles with what stands under each, and which of those titles are an FAQ's questions."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulebound.core.documents.document import parse_yaml

BELOW_HEADINGS = 7
"""The rank of a title that is no heading: a summary, a defined term, or a question in bold."""

_MARKS: dict[str, str] = parse_yaml(
    Path(__file__).with_name("marks.yaml").read_text(encoding="utf-8"), "marks.yaml"
).data
QUESTION_LABEL = re.compile(_MARKS["questionLabel"])
ANSWER_LABEL = re.compile(_MARKS["answerLabel"])
_QUESTION_MARK = re.compile(_MARKS["questionMark"])
_NUMBERING = re.compile(_MARKS["numbering"])
_FAQ_HEADING = re.compile(_MARKS["faqHeading"])
_INNER_LINK = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(#[^)]*\)")
_RULE = re.compile(r"(?:[-*_] *){3,}")
# In the choice of the rank that holds the entries, one title that asks outweighs a few that do not.
_ASKING_WEIGHT = 4
# Nobody misses a few words under the page's own title.
_LONGEST_WELCOME = 300


@dataclass(frozen=True)
class Title:
    rank: int
    text: str
    markdown: str
    """How it is written when it turns out to be part of an answer."""
    line: int
    anchor: str = ""
    is_marked: bool = False
    """The page itself says that this is a question."""
    is_fold: bool = False

    @property
    def asks(self) -> bool:
        return self.is_marked or bool(_QUESTION_MARK.search(self.text) or QUESTION_LABEL.match(self.text))


@dataclass(frozen=True)
class End:
    """Closes the latest title of this rank, as `</details>` does."""

    rank: int


Block = Title | End | str
"""A text is Markdown."""


@dataclass(frozen=True)
class Entry:
    line: int
    question: str
    answer: str
    section: str = ""
    anchor: str = ""
    asks: bool = True


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    skipped: list[Title]
    """Titles with text of their own that is in no answer."""
    address: str = ""

    @property
    def asking(self) -> int:
        return sum(entry.asks for entry in self.entries if entry.answer)


@dataclass
class _Section:
    title: Title
    parts: list[str | _Section] = field(default_factory=list)

    @property
    def children(self) -> list[_Section]:
        return [part for part in self.parts if isinstance(part, _Section)]

    def descendants(self) -> Iterator[_Section]:
        for child in self.children:
            yield child
            yield from child.descendants()


def ends_by_asking(text: str) -> bool:
    return _QUESTION_MARK.match(text.strip()[-1:]) is not None


def page_of(blocks: Iterable[Block]) -> Page:
    root = _tree(blocks)
    votes: Counter[int] = Counter()
    for section in root.children:
        _vote(section, votes)
    page = Page([], [])
    if votes:
        rank = max(votes, key=lambda each: (votes[each], each))
        for section in root.children:
            _collect(section, rank, "", page)
    return _within_faq(page, root)


def _within_faq(page: Page, root: _Section) -> Page:
    """Where the FAQ is one part of a page, the titles of the other parts are entries only if they ask."""
    parts = [section for section in root.descendants() if _FAQ_HEADING.search(section.title.text)]
    inside = {below.title.text for section in parts for below in section.descendants()}
    if not any(entry.question in inside for entry in page.entries):
        return page
    outside = [entry for entry in page.entries if not entry.asks and entry.question not in inside]
    skipped = [*page.skipped, *(Title(0, entry.question, "", entry.line) for entry in outside)]
    return Page([entry for entry in page.entries if entry not in outside], sorted(skipped, key=lambda each: each.line))


def likelier(strict: Page, loose: Page) -> Page:
    """A question in bold is usually part of an answer, unless that is how the page writes most of its questions."""
    return loose if loose.asking > 2 * strict.asking else strict


def plain_question(text: str) -> str:
    """Without its number, and without a `Q:` before it."""
    text = " ".join(text.split())
    return QUESTION_LABEL.sub("", _NUMBERING.sub("", text)).strip() or text


def _tree(blocks: Iterable[Block]) -> _Section:
    path = [_Section(Title(0, "", "", 0))]
    for block in blocks:
        if isinstance(block, str):
            if block.strip():
                path[-1].parts.append(block)
            continue
        while path[-1].title.rank >= block.rank:
            path.pop()
        if isinstance(block, Title):
            section = _Section(block)
            path[-1].parts.append(section)
            path.append(section)
    return path[0]


def _is_navigation(markdown: str) -> bool:
    """A list of contents: links within the page, and nothing else."""
    rest = _INNER_LINK.sub("", markdown)
    return rest != markdown and not any(map(str.isalpha, rest))


def _vote(section: _Section, votes: Counter[int]) -> None:
    """Titles inside an answer have no vote."""
    if section.title.asks and section.parts:
        votes[section.title.rank] += _ASKING_WEIGHT
        if not any(below.title.asks for below in section.descendants()):
            return
    elif any(isinstance(part, str) and not _is_navigation(part) for part in section.parts):
        votes[section.title.rank] += 1
    for child in section.children:
        _vote(child, votes)


def _collect(section: _Section, rank: int, above: str, page: Page) -> None:
    title = section.title
    is_question = title.asks or title.rank == rank
    inner = []
    if not (title.asks and title.rank == rank):
        inner = [child for child in section.children if _holds_entry(child, rank, inside_question=title.asks)]
    own = [part for part in section.parts if not any(part is child for child in inner)]
    answer = _answer(own)
    if is_question and (answer or (title.asks and not inner)):
        page.entries.append(Entry(title.line, title.text, answer, above, title.anchor, title.asks))
    elif answer and (above or len(answer) > _LONGEST_WELCOME or not inner):
        page.skipped.append(title)
    for child in inner:
        _collect(child, rank, title.text, page)


def _holds_entry(section: _Section, rank: int, *, inside_question: bool) -> bool:
    titles = [each.title for each in (section, *section.descendants())]
    return any(title.asks or (title.rank == rank and not inside_question) for title in titles)


def _answer(parts: list[str | _Section]) -> str:
    if len(parts) == 1 and isinstance(parts[0], _Section) and parts[0].title.is_fold:
        # A whole answer is folded away behind "Click to expand".
        parts = parts[0].parts
    texts = list(_texts(parts))
    # A rule, or a way back to the top, may follow each answer.
    while texts and (_RULE.fullmatch(texts[-1]) or _INNER_LINK.fullmatch(texts[-1].strip("*"))):
        texts.pop()
    if all(map(_is_navigation, texts)):
        return ""
    return ANSWER_LABEL.sub("", "\n\n".join(texts)).strip("\n ")


def _texts(parts: list[str | _Section]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, str):
            yield part
        else:
            yield part.title.markdown
            yield from _texts(part.parts)
