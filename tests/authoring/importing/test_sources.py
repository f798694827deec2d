import json

import pytest

from rulebound.authoring.importing.entries import sort_rows
from rulebound.authoring.importing.matching import near_duplicates
from rulebound.authoring.importing.sources import chosen_columns, read_faq
from rulebound.diagnostics import InputError, UsageError
from rulebound.files.decoding import Upload

FEE, HOURS = "What is the fee?", "When do you open?"
FIVE, NINE = "Five [euros](https://example.org/a_b).", "At nine."
FIVE_HTML = 'Five <a href="https://example.org/a_b">euros</a>.'


def read(name, text, *columns):
    return read_faq(Upload(name, text.encode() if isinstance(text, str) else text), chosen_columns(columns)).file


def pairs(*arguments):
    return [(row.text, row.answer) for row in read(*arguments).rows]


def linked_data(*entries):
    questions = [{"@type": "Question", "name": name, "acceptedAnswer": {"text": text}} for name, text in entries]
    data = {"@graph": [{"@type": "FAQPage", "mainEntity": questions}]}
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def microdata(question, answer):
    return (
        f'<div itemscope itemtype="https://schema.org/Question"><span itemprop="name">{question}</span>'
        f'<div itemscope itemprop="acceptedAnswer"><div itemprop="text">{answer}</div></div></div>'
    )


@pytest.mark.parametrize(
    "text",
    [
        f"# FAQ\n\nWelcome.\n\n## {FEE}\n{FIVE}\n\n## {HOURS}\n\n{NINE}\n",
        f"---\ntitle: Any questions?\n---\n{FEE}\n---\n{FIVE}\n\n***\n\n{HOURS}\n---\n{NINE}",
        f"# Questions?\n- [{FEE}](#fee)\n## Money\n### 1. {FEE} {{#fee}}\n{FIVE}\n\n[Top](#)\n"
        f"## Time\n### 2. *{HOURS}*\n{NINE}",
        f"# Tool\n## Install\nRun it.\n### Linux\nSo.\n## FAQ\n### {FEE}\n{FIVE}\n### {HOURS}\n{NINE}\n## Licence\nMIT",
        f"## {FEE}\n<details><summary>Expand</summary>\n\n{FIVE}\n</details>\n\n## {HOURS}\n{NINE}",
        f"##\xa0{FEE}\n{FIVE}\n##{HOURS}\n{NINE}",
        f"# FAQ\n**{FEE}**\n{FIVE}\n\n**{HOURS}** {NINE}\n",
        f"Q: {FEE}\nA: {FIVE}\n**Q: {HOURS}**\n\n**A:** {NINE}\n",
        f"1. **{FEE}**\n\n   {FIVE}\n2. **{HOURS}**\n   {NINE}\n",
        f"<details>\n<summary><b>{FEE}</b></summary>\n\n{FIVE}\n\n</details>\n\nMore.\n\n"
        f"<details><summary>{HOURS}</summary>{NINE}</details>\n\nThe end.",
        f"\ufeff## {FEE}\r\n{FIVE}\r\n## {HOURS}\r\n{NINE}\r\n".encode("utf-16-le"),
    ],
)
def test_every_way_of_writing_markdown_gives_the_same_entries(text):
    assert pairs("faq.md", text) == [(FEE, FIVE), (HOURS, NINE)]


@pytest.mark.parametrize(
    "text",
    [
        f"<nav><h2>Lost?</h2>Menu</nav><h1>FAQ</h1><section><h2>{FEE}<a href='#a'>¶</a></h2><p>{FIVE_HTML}</section>"
        f"<div><div><h2>{HOURS}</h2></div>At\n nine.<script>x()</script><!-- old --></div><footer>© Us</footer>",
        f"<h2>FAQ</h2><details><summary><h3>{FEE}</h3></summary>{FIVE_HTML}</details>"
        f"<details><summary>{HOURS}<i aria-hidden=true>add</i></summary><p>{NINE}</details><p>Write to us.",
        f"<dl><dt>{FEE}<dd>{FIVE_HTML}<dt>{HOURS}<dd>{NINE}</dl>Write to us.",
        f"<p><b>{FEE}</b><br>{FIVE_HTML}<p><strong>{HOURS}</strong><p>{NINE}",
        f"<div class=faq-question>{FEE}</div><div>{FIVE_HTML}</div><button>{HOURS}</button><div hidden>{NINE}</div>",
        linked_data((FEE, f"<p>{FIVE_HTML}</p>"), (HOURS, NINE)),
        linked_data((FEE, "Five euros.")) + f"<h3>{FEE}</h3>{FIVE_HTML}<h3>{HOURS}</h3>{NINE}",
        microdata(FEE, FIVE_HTML) + microdata(HOURS, NINE),
        f"<link rel=canonical href='https://example.org/faq'>"
        f"<h2>{FEE}</h2>Five <a href=a_b>euros</a>.<h2>{HOURS}</h2>{NINE}",
    ],
)
def test_every_way_of_writing_html_gives_the_same_entries(text):
    assert pairs("faq.html", text) == [(FEE, FIVE), (HOURS, NINE)]


def test_a_markdown_answer_stays_as_typed():
    answer = "**Why?** See [terms][1].\n\n### On Linux\n\n```sh\n# Not a heading?\nrun  it\n```\n\n* one\n  * two"
    text = f"## {FEE}\n\n{answer}\n\n## {HOURS}\n\n    open --at 9\n    wait\n\n[1]: https://example.org/terms\n"
    expected = [(FEE, f"{answer}\n\n[1]: https://example.org/terms"), (HOURS, "```\nopen --at 9\nwait\n```")]
    assert pairs("faq.md", text) == expected


def test_an_html_answer_keeps_its_lists_and_code_and_cites_its_place():
    text = (
        f"<!-- saved from url=(0023)https://example.org/faq --><h2 id=fee>{FEE}</h2><ol><li>Use <code>a_b</code>"
        "<li>2 * 3 &lt; 7</ol><pre><code class=language-py>if a:\n    b()</code></pre>"
    )
    [row] = read("faq.html", text).rows
    assert row.answer == "1. Use `a_b`\n2. 2 * 3 < 7\n\n```py\nif a:\n    b()\n```"
    assert row.url == "https://example.org/faq#fee"


def test_a_page_is_read_in_the_encoding_that_it_declares():
    assert pairs("faq.htm", "<meta charset=shift_jis><h2>料金は？</h2>無料".encode("shift_jis")) == [
        ("料金は？", "無料")
    ]


def test_titles_need_no_question_mark_and_what_is_skipped_is_named():
    entries = "## Login fails\nRetry.\n### Phones\nWait.\n## No sound\nUnmute.\n## Why?\n"
    file = read("faq.md", f"# Help\n{'A long text. ' * 30}\n{entries}")
    assert [(row.line, row.text) for row in file.rows] == [(3, "Login fails"), (7, "No sound")]
    assert [problem.message.split("“")[1].split("”")[0] for problem in file.problems] == ["Why?", "Help"]


def test_one_question_in_two_sections_is_told_apart():
    text = f"## Basic\n### {FEE}\nNone.\n## Pro\n### {FEE}\nFive."
    assert pairs("faq.md", text) == [(f"Basic: {FEE}", "None."), (f"Pro: {FEE}", "Five.")]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (f"Question,Answer\n{FEE},{FIVE}\n{HOURS},{NINE}", ()),
        (f"Frage;Antwort\n{FEE};{FIVE}\n{HOURS};{NINE}", ()),
        (f"Category,Q,A\nShop,{FEE},{FIVE}\nShop,{HOURS},{NINE}", ()),
        (f"Subject,text,Label\n{FEE},{FIVE},x\n{HOURS},{NINE},x", ("question=subject", "answer=text", "intent=")),
    ],
)
def test_a_table_needs_only_questions_and_answers(text, columns):
    rows = read("faq.csv", text, *columns).rows
    assert [(row.intent, row.text, row.answer) for row in rows] == [
        ("what-is-the-fee", FEE, FIVE),
        ("when-do-you-open", HOURS, NINE),
    ]


def test_ids_do_not_depend_on_the_order_of_the_rows():
    questions = ["Is C# supported?", "Is C supported?", "多久到账？", "Why " * 30 + "a?", "Why " * 30 + "b?", "oos"]
    lines = [f"{question},{number}" for number, question in enumerate(questions)]
    lines += ["When?,We open at nine sharp.", "What time?,We open at nine sharp.", "Cash?,Yes.", "Dogs?,Yes."]
    forth, back = (
        {row.text: row.intent for row in read("faq.csv", "\n".join(["Q,A", *each])).rows}
        for each in (lines, lines[::-1])
    )
    assert forth == back
    assert len(set(forth.values())) == len(lines) - 1 and forth["When?"] == forth["What time?"]


@pytest.mark.parametrize(
    ("name", "text", "columns", "error", "cause"),
    [
        ("faq.csv", "Subject,Body\na,b", (), InputError, "--column text=HEADING"),
        ("faq.csv", "question,query,answer\na,b,c", (), InputError, "could each be `text`(?s:.*)--column"),
        ("faq.csv", "Subject,answer\na,b", ("text=Subjet",), InputError, "did you mean `Subject`"),
        ("faq.csv", "Q,A\na,b", ("colour=Q",), UsageError, "names no column"),
        ("faq.md", "Just a note.", (), InputError, "no question with an answer"),
        ("faq.docx", "", (), InputError, "export it as HTML or Markdown"),
    ],
)
def test_what_cannot_be_read_says_what_to_do(name, text, columns, error, cause):
    with pytest.raises(error, match=cause):
        read(name, text, *columns)


def test_an_entry_that_an_faq_has_twice_keeps_its_first_answer():
    material = sort_rows(read("faq.csv", f"text,intent,answer\n{FEE},a,One.\n{FEE},b,Two."), lambda _: False, "")
    assert [(topic.id, topic.answer_text) for topic in material.topics] == [("a", "One.")]
    assert [each.row.line for each in material.left_out] == [3]


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("faq.csv", f"Q,A\n{FEE},One.\n{FEE},One.\n{FEE.upper()},Two.", 4),
        ("faq.csv", f"text,intent,answer\n{FEE},fee,One.\n{FEE},fee,Two.", 3),
        ("faq.md", f"## {FEE}\n\nOne.\n\n## {FEE}\n\nTwo.\n", 5),
    ],
)
def test_a_second_answer_to_one_question_is_set_aside(name, text, line):
    material = sort_rows(read(name, text), lambda _: False, "set aside")
    assert [topic.answer_text for topic in material.topics] == ["One."]
    assert [(each.row.line, each.row.answer) for each in material.left_out] == [(line, "Two.")]
    assert "has another answer on line" in material.warnings[0].message


def test_near_duplicates_are_listed_with_their_lines():
    text = "Q,A\nHow do I reset my password?,a\nHow do I close my account?,b\nHow do I reset my password again?,c"
    [problem] = near_duplicates(sort_rows(read("faq.csv", text), lambda _: False, "").topics, "faq.csv")
    assert (problem.line, "(line 4)" in problem.message) == (2, True)
