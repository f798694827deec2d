"""Reads an FAQ in any form that an owner may have it, as rows that each have an intent."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from rulebound.authoring.importing.decisions.headings import ROLES
from rulebound.authoring.importing.names import distinct, slug
from rulebound.authoring.importing.pages.outline import Page, plain_question
from rulebound.authoring.training.labelled import Example, LabelledFile, text_key, trimmed
from rulebound.authoring.training.labelled_files import ANSWER_COLUMNS, HEADINGS, read_labelled
from rulebound.authoring.training.rasa import is_rasa
from rulebound.core.pack.model import FORMAT
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.decoding import NAME_THE_ENCODING, UserFile, decode, read_text, read_whole
from rulebound.files.table_header import header_key
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.knowledge.text.language import default_language
from rulebound.phrases import shortened, some

COLUMNS = ("text", "intent", "answer", "url")
_MARKDOWN = (".md", ".markdown", ".mdx", ".mdown")
_HTML = (".html", ".htm", ".xhtml")
_UNREAD = (".docx", ".doc", ".pdf", ".rst", ".odt", ".rtf", ".adoc", ".mht", ".mhtml", ".webarchive")
# A shorter answer, such as "Yes, you can.", may be shared by questions that have nothing else in common.
_FEWEST_TELLING_WORDS = 4


@dataclass(frozen=True)
class Faq:
    file: LabelledFile
    names_intents: bool
    """Whether the intents' ids are the source's own, and not made from its questions."""


def is_table(path: UserFile) -> bool:
    return not is_rasa(path) and path.suffix.lower() not in (*_MARKDOWN, *_HTML, *_UNREAD)


def read_faq(path: UserFile, columns: Mapping[str, str], encoding: str | None = None) -> Faq:
    """`columns` gives a table's own heading for any of `COLUMNS`."""
    suffix = path.suffix.lower()
    if is_table(path):
        return _table(path, columns, encoding)
    if is_rasa(path):
        return Faq(read_labelled(path, ANSWER_COLUMNS, encoding), names_intents=True)
    if suffix in _UNREAD:
        fix = "save or export it as HTML or Markdown, or copy its questions and answers into a spreadsheet"
        raise InputError(Problem("not_text", f"a {suffix} file cannot be imported", fix, str(path)))
    return Faq(_page_rows(_read_page(path, encoding), str(path)), names_intents=False)


def chosen_columns(pairs: Sequence[str], known: Sequence[str] = (*COLUMNS, *ROLES)) -> dict[str, str]:
    """What `NAME=HEADING` pairs say: an FAQ's headings by their columns, and a decision table's roles by heading."""
    names = {header_key(alias): name for name in known for alias in (name, *HEADINGS.get(name, ()))}
    columns = {}
    for pair in pairs:
        typed, is_pair, heading = map(str.strip, pair.partition("="))
        name = names.get(header_key(typed))
        if not is_pair or not name:
            fix = f"write `--column NAME=HEADING`, where NAME is one of {', '.join(known)}"
            raise UsageError(Problem("bad_call", f"`{pair}` names no column", fix))
        if name in ROLES:
            columns[heading] = name
        else:
            columns[name] = heading
    return columns


def _read_page(path: UserFile, encoding: str | None) -> Page:
    # The parsers are heavy libraries that no other command needs.
    import webencodings
    from bs4.dammit import EncodingDetector

    from rulebound.authoring.importing.pages.html import read_html
    from rulebound.authoring.importing.pages.markdown import read_markdown

    if path.suffix.lower() in _MARKDOWN:
        return read_markdown(read_text(path, encoding, fix=NAME_THE_ENCODING))
    data = read_whole(path)
    declared = webencodings.lookup(EncodingDetector.find_declared_encoding(data, is_html=True) or "")
    # An editor that saves a page in another encoding leaves it saying `utf-8`, so that proves nothing.
    if declared and not declared.name.startswith("utf-") and not encoding:
        encoding = declared.codec_info.name
    return read_html(decode(data, str(path), encoding, fix=NAME_THE_ENCODING))


def _page_rows(page: Page, name: str) -> LabelledFile:
    answered = {text_key(plain_question(entry.question)) for entry in page.entries if entry.answer}
    rows, problems = [], []
    for entry in page.entries:
        question = trimmed(plain_question(entry.question))
        if entry.answer:
            url = f"{page.address}#{quote(entry.anchor)}".removesuffix("#") if page.address else ""
            rows.append(Example(entry.line, question, plain_question(entry.section), entry.answer, url))
        elif text_key(question) not in answered:
            message = f"skipped “{shortened(question)}”: no answer stands under it"
            problems.append(Problem("skipped", message, "", name, entry.line, severity="warning"))
    if not rows:
        fix = "write each question as a heading, with its answer below; save a page only once it shows its answers"
        raise InputError(Problem("no_rows", "no question with an answer was found", fix, name))
    if page.skipped:
        titles = some(f"“{shortened(title.text, 40)}”" for title in page.skipped)
        message = f"skipped the text under {titles}: it answers no question"
        fix = "to import such a text, put a question above it"
        problems.append(Problem("skipped", message, fix, name, page.skipped[0].line, severity="warning"))
    return LabelledFile(name, _with_intents(rows), tuple(problems))


def _table(path: UserFile, columns: Mapping[str, str], encoding: str | None) -> Faq:
    if not columns.keys() <= set(COLUMNS):
        fix = f"an FAQ's columns are {', '.join(COLUMNS)}"
        raise UsageError(Problem("bad_call", "`--column` names a part of a decision table, and this is an FAQ", fix))
    file = _read_table(path, columns, encoding)
    if "intent" not in file.headings:
        return Faq(replace(file, rows=_with_intents(file.rows)), names_intents=False)
    if "intent" in columns or not _has_sections(file):
        return Faq(file, names_intents=True)
    heading = file.headings["intent"]
    message = f"`{heading}` groups questions with different answers, so each question is an entry of its own"
    fix = f"to make each group one intent, add `--column 'intent={heading}'`"
    note = Problem("sections", message, fix, file.name, severity="warning")
    return Faq(replace(file, rows=_with_intents(file.rows), problems=(*file.problems, note)), names_intents=False)


def _read_table(path: UserFile, columns: Mapping[str, str], encoding: str | None) -> LabelledFile:
    """A table needs its questions, and their intents or their answers."""
    try:
        return read_labelled(path, ANSWER_COLUMNS, encoding, chosen=columns, required=("text", "answer"))
    except InputError as error:
        if not _is_about_columns(error):
            raise
        refusal = error
    try:
        return read_labelled(path, ANSWER_COLUMNS, encoding, chosen=columns)
    except InputError as error:
        if not _is_about_columns(error):
            raise
    hint = (
        "; or say which is which, as in `--column text=HEADING --column answer=HEADING`,"
        " or `--column outcome=HEADING` for a decision table"
    )
    raise InputError(*(replace(each, fix=each.fix.rstrip("?") + hint) for each in refusal.problems))


def _is_about_columns(error: InputError) -> bool:
    return error.problems[0].code in ("missing_column", "duplicate_column")


def _has_sections(file: LabelledFile) -> bool:
    """Whether the column that could be `intent` only sorts an FAQ's entries, as `Category` mostly does."""
    if header_key(file.headings["intent"]) not in map(header_key, HEADINGS["section"]):
        return False
    answers = {row.answer for row in file.rows if row.answer}
    return len(answers) > len({row.intent for row in file.rows}) and 2 * len(answers) > len(file.rows)


def _with_intents(rows: Sequence[Example]) -> tuple[Example, ...]:
    """Each question becomes an intent, and those with one answer share it. The rows come with their section there."""
    rows = list(_told_apart(rows))
    language = default_language(FORMAT)
    sharing = defaultdict(list)
    for row in rows:
        if row.text and len(language.units(language.normalise(row.answer))) >= _FEWEST_TELLING_WORDS:
            sharing[row.answer].append(row.text)
    spelling = {text_key(row.text): row.text for row in sorted(rows, key=lambda row: row.text, reverse=True)}
    naming = {text_key(row.text): spelling[text_key(row.text)] for row in rows}
    naming |= {text_key(text): min(texts) for texts in sharing.values() for text in texts}
    ids = distinct(naming.values(), slug, taken=[OUT_OF_SCOPE])
    return tuple(
        row if row.intent == OUT_OF_SCOPE else replace(row, intent=ids[naming[text_key(row.text)]]) for row in rows
    )


def _told_apart(rows: Sequence[Example]) -> Iterator[Example]:
    """A question that several sections answer differently gets its section's name before it."""
    alike = defaultdict(list)
    for row in rows:
        alike[text_key(row.text)].append(row)
    for row in rows:
        others = [other for other in alike[text_key(row.text)] if other.answer and other.answer != row.answer]
        if row.text and row.intent and any(other.intent != row.intent for other in others):
            yield replace(row, text=f"{row.intent}: {row.text}")
        else:
            yield row
