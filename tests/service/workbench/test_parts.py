"""The workbench's pure parts: wording, highlighting, links, and the edits behind its forms."""

import re
import string
from pathlib import Path

import pytest

from rulebound.acceptance.suites.snapshots import KINDS
from rulebound.knowledge.text.language import default_language
from rulebound.service import workbench
from rulebound.service.workbench import edits
from rulebound.service.workbench.answers import web_address
from rulebound.service.workbench.highlight import marked
from rulebound.service.workbench.language import RefusedError, Words, catalogue, choose_language
from tests.browser.packs import LIBRARY

SOURCES = [path for path in Path(workbench.__file__).parent.rglob("*") if path.suffix in (".py", ".html", ".js")]
INTENTS = "intents/library.yaml"


def test_both_catalogues_have_the_same_messages_with_the_same_blanks():
    def blanks(language):
        texts = catalogue(language).items()
        return {key: {name for _, name, _, _ in string.Formatter().parse(text) if name} for key, text in texts}

    assert blanks("en") == blanks("zh")


def test_every_message_that_is_named_exists():
    groups = "|".join({key.partition(".")[0] for key in catalogue("en")})
    text = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)
    named = {key for key in re.findall(f"""['"]((?:{groups})\\.\\w+)['"](?! ~)""", text) if not key.endswith(".html")}
    named |= {f"done.{name}" for name in re.findall(r'done="(\w+)"', text)} | {f"snapshot.{kind}" for kind in KINDS}
    assert len(named) > 200
    assert named - catalogue("en").keys() == set()


def test_no_template_has_inline_script_or_style_or_turns_escaping_off():
    forbidden = re.compile(r"<style|\sstyle=|\son[a-z]+=|<script(?! src)|\|\s*safe|autoescape false|https?://")
    templates = [path for path in SOURCES if path.suffix == ".html"]
    assert len(templates) > 15
    assert [path.name for path in templates if forbidden.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    ("chosen", "accepted", "language"),
    [
        (None, "zh-TW,zh;q=0.9,en;q=0.8", "zh"),
        (None, "de, en;q=0.5, zh;q=0.1", "en"),
        ("en", "zh", "en"),
        ("x", "", "en"),
    ],
)
def test_the_language_is_the_readers_choice_or_else_the_browsers(chosen, accepted, language):
    assert choose_language(chosen, accepted) == language


def test_english_has_plurals():
    assert [Words("en")("draft.count", n=n) for n in (1, 2)] == [
        "1 file has unsaved edits",
        "2 files have unsaved edits",
    ]


@pytest.mark.parametrize(
    ("question", "tokens", "evidence"),
    [
        ("請問ＶＩＳＡ卡綁定", ["visa", "绑定"], ["ＶＩＳＡ", "綁定"]),
        ("pay by paypal", ["pay"], ["pay"]),
        ("bad Out_Trade_No here", ["outtradeno"], ["Out_Trade_No"]),
        ("please Extend it", ["=renew"], ["Extend"]),
        ("bad  weather", ["bad weather"], ["bad  weather"]),
        ("weathering", ["weath-"], ["weath"]),
        ("ﬁne 😀 day", ["day", "…"], ["day"]),
    ],
)
def test_evidence_is_marked_in_the_question_as_typed(question, tokens, evidence):
    pieces = marked(question, tokens, {"extend": "renew"}, default_language(2))
    assert "".join(text for text, _ in pieces) == question
    assert [text for text, hit in pieces if hit] == evidence


@pytest.mark.parametrize(
    "url", [None, "javascript:alert(1)", " https://a.example", "//a.example", "data:,x", "http://["]
)
def test_only_a_web_address_becomes_a_link(url):
    assert web_address(url) is None
    assert web_address("HTTPS://example.org/a?b#c") == "HTTPS://example.org/a?b#c"


def test_a_form_sent_back_unchanged_changes_no_byte_of_a_shipped_pack(wechat):
    files = wechat.files
    for topic in edits.topics(files):
        assert (
            edits.with_topic(files[topic.file], topic, [*topic.keywords.items()], topic.examples) == files[topic.file]
        )
    groups = [(token, ", ".join(terms)) for token, terms in edits.synonym_groups(files["synonyms.yaml"])]
    assert edits.with_synonyms(files["synonyms.yaml"], groups) == files["synonyms.yaml"]
    values = {threshold.name: threshold.value for threshold in edits.thresholds(files["gates.yaml"])}
    assert edits.with_thresholds(files["gates.yaml"], values) == files["gates.yaml"]


def test_keywords_and_examples_change_beside_their_comments_and_numbers_stay_text():
    topic = edits.topics(LIBRARY)[0]
    text = edits.with_topic(
        LIBRARY[INTENTS], topic, [("opening", "２。５"), ("010", "1"), ("", "")], ["1.10", "When do you close", " "]
    )
    assert "opening: 2.5  # the usual word" in text
    assert "- When do you close  # seen often" in text
    now = edits.topics({INTENTS: text})[0]
    assert (now.keywords, now.examples) == ({"opening": "2.5", "010": "1"}, ["When do you close", "1.10"])


@pytest.mark.parametrize(
    ("keywords", "key"),
    [([("a", "1"), (" a", "2")], "twice"), *(([("a", bad)], "not_a_number") for bad in ("", "nan", "1,5", "5%"))],
)
def test_a_doubtful_keyword_is_refused(keywords, key):
    with pytest.raises(RefusedError, match=key):
        edits.with_topic(LIBRARY[INTENTS], edits.topics(LIBRARY)[0], keywords, [])


def test_a_corrected_keyword_or_example_keeps_its_comment_and_place():
    text = """\
intents:
  - id: refund
    keywords:
      cash: 1  # dropped
      refnud: 2.50  # the usual word
      退宽: 1  # from the log
      back: 1
    examples:
      - Can I swap it  # dropped
      # Asked daily.
      - Wher is my refund  # seen often
      - Money back
"""
    keywords = [("refund", "2.5"), ("退款", "1"), ("back", "1")]
    changed = edits.with_topic(text, edits.topics({INTENTS: text})[0], keywords, ["Where is my refund", "Money back"])
    kept = "".join(line for line in text.splitlines(keepends=True) if "dropped" not in line)
    assert changed == kept.replace("refnud", "refund").replace("退宽", "退款").replace("Wher ", "Where ")


def test_synonym_groups_are_changed_removed_and_added():
    text = "synonyms:\n  - {token: a, terms: [b]}\n  # Kept.\n  - token: c\n    terms: [d, 'e, f']\n"
    text += "  - {token: g, terms: [h]}\n"
    changed = edits.with_synonyms(text, [("", ""), ("C", "d, e, f"), ("g", "i，j"), ("k", "l、m"), ("", "")])
    assert edits.synonym_groups(changed) == [("C", ["d", "e, f"]), ("g", ["i", "j"]), ("k", ["l", "m"])]
    assert "# Kept." in changed
    with pytest.raises(RefusedError, match="half_group"):
        edits.with_synonyms(text, [("a", "")])


def test_a_threshold_comes_with_its_comment():
    assert edits.thresholds(LIBRARY["gates.yaml"])[0] == edits.Threshold(
        "minConfidence", "0.55", "How sure an answer must be."
    )


def test_an_example_can_be_out_of_scope_but_not_taught_twice():
    name, text = edits.with_example(LIBRARY, "oos", "Is it\nraining")
    assert edits.topics({name: text})[-1].examples == ["Is it raining"]
    with pytest.raises(RefusedError, match="already_example"):
        edits.with_example(LIBRARY, "renewal", "when do you CLOSE")
