"""Reads a saved web page: its schema.org `FAQPage`, or else its headings, `details` and definition lists."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Comment, Tag
from bs4.element import PageElement, PreformattedString
from markdownify import MarkdownConverter

from rulebound.authoring.importing.pages.outline import (
    BELOW_HEADINGS,
    QUESTION_LABEL,
    Block,
    End,
    Entry,
    Page,
    Title,
    ends_by_asking,
    likelier,
    page_of,
    plain_question,
)
from rulebound.authoring.training.labelled import text_key

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = "script, style, template, noscript, svg, iframe, input, select, textarea"
_FURNITURE = (
    "nav, .nav, .navheader, .navfooter, .breadcrumb, #footer, .footer, "
    "body > header, body > footer, body > aside, body > * > footer, "
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], [role=dialog]"
)
_DECORATION = "[aria-hidden=true], [class*=material-icons], [class*=material-symbols]"
_LOOSE_TITLES = "b, strong, em, p, button, [role=button], [class*=question i]"
_BLOCKS = ("p", "div", "li", "td", "th", "dd", "section", "blockquote", "body")
_LONGEST_TITLE = 300
_SAVED_FROM = re.compile(r"saved from url=\(\d+\)(\S+)")
_CODE_CLASS = re.compile(r"(?:language|lang|highlight)-([\w+#]+)")


class _Converter(MarkdownConverter):
    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Markdown has no definition lists."""
        return f"\n\n{text.strip()}\n\n"


def read_html(text: str) -> Page:
    soup = parse(text)
    address = _address(soup)
    declared = [*_linked_data(soup, address), *_microdata(soup, address)]
    for element in soup.select(f"{_UNSEEN}, {_FURNITURE}"):
        element.extract()
    content = soup.select_one("main, [role=main]") or soup
    _shorten_inner_links(content)
    _resolve_links(content, address)
    page = likelier(page_of(blocks(content)), page_of(blocks(content, loose=True)))
    if not declared:
        return replace(page, address=address)
    return Page(_joined(declared, page.entries), [], address)


def parse(text: str) -> BeautifulSoup:
    """As a browser does, which closes what an author left open."""
    return BeautifulSoup(f"<!DOCTYPE html>{text}", "html5lib")


def blocks(content: Tag, *, loose: bool = False, first_line: int = 1) -> Iterator[Block]:
    """`loose` also takes for titles the questions that stand out in some other way."""
    titles = [*content.find_all([*_HEADINGS, "summary", "dt"])]
    if loose:
        titles += filter(_stands_out_as_question, content.select(_LOOSE_TITLES))
    holders = {id(parent) for title in titles for parent in title.parents}
    holders |= {id(each) for details in content.find_all("details") for each in (details, *details.parents)}
    return _blocks(content, {id(title) for title in titles}, holders, first_line)


def _blocks(element: Tag, titles: set[int], holders: set[int], first_line: int) -> Iterator[Block]:
    run: list[PageElement] = []
    for child in element.children:
        if not isinstance(child, Tag) or (id(child) not in titles and id(child) not in holders):
            run.append(child)
            continue
        yield _markdown_of(run)
        run = []
        if id(child) in titles:
            yield _title(child, first_line)
        else:
            yield from _blocks(child, titles, holders, first_line)
    yield _markdown_of(run)
    if element.name in ("details", "dl"):
        yield End(_rank_inside(element))


def _rank_inside(element: Tag) -> int:
    return BELOW_HEADINGS + len(element.find_parents(["details", "dl"]))


def _title(element: Tag, first_line: int) -> Title:
    text = _text_of(element)
    line = first_line - 1 + (element.sourceline or 1)
    named = [element, *element.find_all(True), *([element.parent] if _is_first(element) else [])]
    anchors = (str(each.get("id") or each.get("name") or "") for each in named if each)
    anchor = next(filter(None, anchors), "")
    if element.name in _HEADINGS:
        rank = int(element.name[1])
        return Title(rank, text, f"{'#' * rank} {text}", line, anchor)
    rank = BELOW_HEADINGS
    if element.name in ("summary", "dt") and element.parent:
        rank = _rank_inside(element.parent)
    return Title(rank, text, f"**{text}**", line, anchor, _is_marked(element), element.name == "summary")


def _is_first(element: Tag) -> bool:
    return not any(before.get_text().strip() for before in element.previous_siblings)


def _text_of(title: Tag) -> str:
    """Without the icons and the permanent link that stand beside the words."""
    marks = [link for link in title.find_all("a") if not any(map(str.isalnum, link.get_text()))]
    hidden = {id(string) for each in (*title.select(_DECORATION), *marks) for string in each.strings}
    return " ".join("".join(string for string in title.strings if id(string) not in hidden).split())


def _is_marked(element: Tag) -> bool:
    """By a class such as `question` or `faq-question`."""
    return any(name.lower().endswith("question") for name in element.get_attribute_list("class"))


def _stands_out_as_question(element: Tag) -> bool:
    text = _text_of(element)
    if not text or element.select("[class*=answer i]"):
        return False
    if _is_marked(element):
        return True
    if len(text) > _LONGEST_TITLE:
        return False
    if QUESTION_LABEL.match(text):
        return plain_question(text) != text and not element.find("br")
    if element.name == "p":
        return False
    block = element.find_parent(_BLOCKS)
    if element.name in ("b", "strong", "em") and block and not _text_of(block).startswith(text):
        return False
    return ends_by_asking(text.rstrip("+-–−▾▼›> "))


def _markdown_of(run: list[PageElement]) -> str:
    shown = [each for each in run if not isinstance(each, PreformattedString)]
    if not any(isinstance(each, Tag) or str(each).strip() for each in shown):
        return ""
    return markdown("".join(str(each) if isinstance(each, Tag) else escape(str(each)) for each in shown))


def markdown(html: str, address: str = "") -> str:
    """The fragment with its links, lists, tables and code. Nothing is escaped: an answer is also read as plain text."""
    soup = parse(html)
    for element in soup.select(f"{_UNSEEN}, button"):
        element.extract()
    _resolve_links(soup, address)
    converter = _Converter(
        heading_style="atx",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        wrap=True,
        wrap_width=None,
        table_infer_header=True,
        code_language_callback=_code_language,
    )
    text = converter.convert_soup(soup).replace("\xa0", " ")
    return "\n".join(line.rstrip() for line in text.strip().split("\n"))


def _code_language(pre: Tag) -> str:
    around = [pre, *pre.find_all("code", limit=1), *pre.find_parents(limit=2)]
    found = _CODE_CLASS.search(" ".join(name for each in around for name in each.get_attribute_list("class")))
    return found[1] if found else ""


def _resolve_links(content: Tag, address: str) -> None:
    """Away from its page, a link needs its whole address. One that only runs a script is left as its text."""
    for link in content.select("a[href]"):
        target = str(link["href"]).strip()
        if target.lower().startswith(("javascript:", "data:")):
            del link["href"]
        elif not target.startswith("#"):
            link["href"] = _whole(address, target)
    for image in content.select("img[src]"):
        if str(image["src"]).startswith("data:"):
            image.replace_with(str(image.get("alt", "")))
        else:
            image["src"] = _whole(address, str(image["src"]))


def _shorten_inner_links(content: Tag) -> None:
    """`faq.html#fees`, in faq.html itself, is `#fees`."""
    anchors = {each.get("id") or each.get("name") for each in content.select("[id], a[name]")}
    for link in content.select("a[href*='#']"):
        page, _, anchor = str(link["href"]).partition("#")
        if "/" not in page and anchor in anchors:
            link["href"] = f"#{anchor}"


def _whole(address: str, target: str) -> str:
    try:
        return urljoin(address, target).replace(" ", "%20")
    except ValueError:
        return target


def _address(soup: BeautifulSoup) -> str:
    """Where the page says that it is."""
    stated = [tag.get("href") or tag.get("content") for tag in soup.select("link[rel=canonical], [property='og:url']")]
    stated += [address for note in soup.children if isinstance(note, Comment) for address in _SAVED_FROM.findall(note)]
    addresses = (str(each).strip().partition("#")[0] for each in stated)
    return next((each for each in addresses if re.fullmatch(r"https?://\S+", each)), "")


def _linked_data(soup: BeautifulSoup, address: str) -> Iterator[Entry]:
    for script in soup.select("script[type='application/ld+json']"):
        try:
            data = json.loads(script.string or "", strict=False)
        except (ValueError, RecursionError):
            # Browsers ignore it too, and what the page shows is still read.
            continue
        for question in _questions(data):
            answers = question.get("acceptedAnswer")
            answer = answers[0] if isinstance(answers, list) and answers else answers
            text = str(answer.get("text") or "") if isinstance(answer, dict) else ""
            name = parse(str(question.get("name") or question.get("text") or "")).get_text()
            yield Entry(script.sourceline or 1, name, markdown(text, address) if "<" in text or "&" in text else text)


def _questions(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and "acceptedAnswer" in data:
        yield data
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _questions(value)


def _microdata(soup: BeautifulSoup, address: str) -> Iterator[Entry]:
    for question in soup.select("[itemtype$='schema.org/Question'], [typeof=Question]"):
        name = question.select_one("[itemprop=name], [property=name]")
        answer = question.select_one("[itemprop~=acceptedAnswer], [property=acceptedAnswer]")
        if name and answer:
            body = answer.select_one("[itemprop=text], [property=text]") or answer
            text = markdown(str(body.get("content") or body.decode_contents()), address)
            yield Entry(name.sourceline or 1, str(name.get("content") or _text_of(name)), text)


def _joined(declared: list[Entry], shown: list[Entry]) -> list[Entry]:
    """What the page declares, and the questions that it only shows."""
    on_page = {text_key(plain_question(entry.question)): entry for entry in shown if entry.answer}
    entries = []
    for entry in declared:
        twin = on_page.pop(text_key(plain_question(entry.question)), entry)
        # Many sites declare an answer as bare text, without the links, lists and code that they show.
        is_richer = _is_marked_up(twin.answer) and not _is_marked_up(entry.answer)
        entries.append(replace(twin, answer=twin.answer if is_richer else entry.answer.strip()))
    return [*entries, *(entry for entry in on_page.values() if entry.asks)]


def _is_marked_up(answer: str) -> bool:
    return re.search(r"\]\(|<http|`|^(?:-|\d+\.) ", answer, re.MULTILINE) is not None
