import pytest

from rulebound.service.workbench.answers import AroundOptions, around_options, formatted

LINK = '<a href="{}" target="_blank" rel="noopener noreferrer">{}</a>'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("See [help](https://example.org/a_b).", LINK.format("https://example.org/a_b", "help")),
        ("见 https://example.org/a?b=1。谢谢", LINK.format(*["https://example.org/a?b=1"] * 2) + "。谢谢"),
        ("见https://example.org/a（来源：帮助）", LINK.format(*["https://example.org/a"] * 2) + "（来源：帮助）"),
        ("(see https://example.org/a_(b)).", LINK.format(*["https://example.org/a_(b)"] * 2) + ")."),
        ("![A map](https://example.org/m.png)", LINK.format("https://example.org/m.png", "A map")),
        ("- one\n- two", "<ul>\n<li>one</li>\n<li>two</li>"),
        ("1. one\n3. three", '<li value="3">three</li>'),
        ("```\n<b> & x\n```", "<pre><code>&lt;b&gt; &amp; x\n</code></pre>"),
        ("Run `a <b>` **now**", "Run <code>a &lt;b&gt;</code> <strong>now</strong>"),
        ("one\ntwo", "one<br />\ntwo"),
        ("| a |\n|--:|\n| 1 |", "<td>1</td>"),
    ],
)
def test_an_answer_keeps_its_links_lists_and_code(text, html):
    assert html in formatted(text)


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=alert(1)><script>alert(2)</script>",
        "[a](javascript:alert(1)) [b](data:text/html,x) [c](/workbench/sign-out)",
        r"C:\*.txt and \\host\_share &amp; &lt;",
        "2*3*4, 138****8000 or 139****9000, __init__ and out_trade_no",
        "[card]: hidden",
        "edit pack.py",
    ],
)
def test_other_text_stays_as_written(text):
    html = formatted(text)
    assert html.count("<") == 2
    assert html.striptags() == text


def test_buttons_stand_where_the_text_lists_the_options():
    options = [{"label": "Refunds"}, {"label": "Fees"}]
    assert around_options({"text": "Which?\n1. Refunds\n· Fees\nOr ask.", "options": options}) == AroundOptions(
        "Which?", "Or ask."
    )
    assert around_options({"text": "Refunds or Fees?", "options": options}) == AroundOptions("Refunds or Fees?", "")
