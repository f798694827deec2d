"""The Chinese interface is Chinese throughout."""

import re
from pathlib import Path

import pytest

from rulebound.host.packs import inspect_pack, load_pack
from rulebound.releases.diff.rule_changes import rule_changes
from rulebound.service import workbench
from rulebound.service.workbench.language import Words, catalogue
from rulebound.service.workbench.rendering import templates
from rulebound.service.workbench.translation import BLANK, VALUE, translate, translations
from tests.packs import TINY, edited
from tests.service.workbench.english import messages_in, untranslated

HAN = re.compile("[\u4e00-\u9fff]")
TWO_WORDS = re.compile(r"\b[A-Za-z]+,? [a-z]+\b")


def english_in(text):
    return TWO_WORDS.findall(re.sub("`[^`]*`|“[^”]*”", "", text))


def test_every_message_that_can_reach_a_page_has_a_translation():
    """`python -m tests.service.workbench.english` prints the missing lines for messages/zh/."""
    assert untranslated("zh") == {}


def test_a_new_message_would_be_noticed():
    source = 'def f(n):\n    """Not this one."""\n    return Problem("code", f"there are {n} too many", "use " + n)'
    assert messages_in(source) == ["there are {} too many", "use {}"]


def test_a_translation_is_chinese_and_uses_only_values_that_its_message_has():
    for english, chinese in translations("zh").items():
        numbers = [int(number) for number, _ in VALUE.findall(chinese or "")]
        assert max(numbers, default=0) <= english.count(BLANK), english
        assert chinese is None or HAN.search(chinese) or not english_in(english), english


def test_the_pages_own_wording_is_chinese():
    assert {key for key, text in catalogue("zh").items() if not HAN.search(text)} == {"tag", "other.code", "other.name"}


def test_no_template_has_words_of_its_own():
    names = {"Rulebound", "JSON", "UTC"}
    for path in (Path(workbench.__file__).parent / "templates").rglob("*.html"):
        markup = re.sub(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<code.*?</code>|&\w+;", "", path.read_text("utf-8"))
        labels = re.findall(r'\b(?:title|alt|aria-label|data-confirm)="([^"]*)"', markup)
        text = " ".join([re.sub("<[^>]*>", " ", markup), *labels])
        assert set(re.findall(r"(?<![\w./])[A-Za-z]{2,}(?![\w./])", text)) <= names, path


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("gates.yaml", "thresholds:", "thresholds: ["),
        ("gates.yaml", "minConfidence: 0.55", "minConfidence：0.55"),
        ("gates.yaml", "minConfidence: 0.55", "minConfidence: 55"),
        ("gates.yaml", "minConfidence: 0.55", "minConfidence: [1]"),
        ("gates.yaml", "injection.matched", "injection.matchd"),
        ("gates.yaml", "injection.matched", "ranking.confidence > 0.5"),
        ("gates.yaml", "injection.matched", "ranking.confidence"),
        ("gates.yaml", "injection.matched", "ranking.intent == `3`"),
        ("gates.yaml", "injection.matched", "length(ranking.confidence) > `1`"),
        ("gates.yaml", "when: injection.matched", "wenn: injection.matched"),
        ("gates.yaml", "when: injection.matched", "priority: 900"),
        ("gates.yaml", "message: ", "message: zzz"),
        ("gates.yaml", "decision: handoff", "decision: zzz"),
        ("gates.yaml", "id: unsure", "id: blocked"),
        ("pack.yaml", "version: 1.0.0", ""),
        ("pack.yaml", "version: 1.0.0", "version: one"),
        ("pipeline.yaml", "kind: classify", "kind: zzz"),
    ],
)
def test_an_owners_slip_is_explained_in_chinese(name, old, new):
    problems = inspect_pack(edited(TINY, name, old, new))[1]
    assert problems
    for text in filter(None, [text for problem in problems for text in (problem.message, problem.fix)]):
        chinese = translate(text, "zh")
        assert HAN.search(chinese), text
        assert english_in(chinese) == [], text


def test_a_comparison_is_in_chinese_and_the_owners_text_stays_as_written():
    files = edited(TINY, "gates.yaml", "minConfidence: 0.55", "minConfidence: 0.6")
    files = edited(files, "messages.yaml", 'answer: "{{ facts }}"', 'answer: "use this or that {{ facts }}"')
    assert [translate(str(change), "zh") for change in rule_changes(load_pack(TINY), load_pack(files))] == [
        "阈值 `minConfidence` 0.55 → 0.6",
        "话术 `answer` {{ facts }} → use this or that {{ facts }}",
    ]
    for line in ("+ Send your files", "+ Tea or coffee", "- Your card needs a PIN"):
        assert translate(line, "zh") == line


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("`lazy` must be `true` or `false`, but is a list", "`lazy` 必须是`true` 或 `false`，现在却是列表"),
        ("it overlaps wholly with row 2 (A2, B2), row 3 (B3)", "它与第 2 行（A2, B2）、第 3 行（B3）完全重叠"),
    ],
)
def test_a_value_never_runs_from_one_quotation_or_bracket_into_the_next(english, chinese):
    assert translate(english, "zh") == chinese


def test_english_stays_english():
    assert translate("did you mean `x`?", "en") == "did you mean `x`?"


@pytest.mark.parametrize(
    ("description", "english", "chinese"),
    [("把握不足。Too far from every topic.", "Too far from every topic.", "把握不足。"), ("先查。API v3 也算。",) * 3],
)
def test_a_description_in_both_languages_shows_the_readers_half(description, english, chinese):
    template = templates.from_string("{{ text | for_reader }}")
    assert [template.render(text=description, t=Words(language)) for language in ("en", "zh")] == [english, chinese]
