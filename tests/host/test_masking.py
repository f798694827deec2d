import pytest

from rulebound.core.pack.model import Mask
from rulebound.host.masking import Masker

MASKER = Masker([Mask("card", r"\d(?:[ -]?\d){12,}", r"[card \1]"), Mask("mail", r"\w+@\w+\.org", "[mail]")])


@pytest.mark.parametrize(
    "number",
    [
        "6222021234567890",
        "6222 0212 3456 7890",
        "６２２２　０２１２　３４５６　７８９０",
        "6222－0212–3456−7890",
        "6222\xa00212\u200b34567890",
        "6222  0212\t3456 - 7890",
        "٦٢٢٢٠٢١٢٣٤٥٦٧٨٩٠",
        "𝟔𝟐𝟐𝟐𝟎𝟐𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗𝟎",
    ],
)
def test_a_number_is_hidden_however_it_is_written(number):
    assert MASKER.text(f"卡号{number}，對嗎？") == r"卡号[card \1]，對嗎？"


@pytest.mark.parametrize("text", ["", "ＶＩＳＡ  ４０１\u200b", "\ud800", "order 123456789012"])
def test_a_text_with_nothing_to_hide_is_untouched(text):
    assert MASKER.text(text) == Masker([]).text(text) == text


def test_keys_and_nested_values_are_masked_but_not_the_brokers_hashes():
    hashed = {"idempotencyKey": "1" * 32}
    given = {"ａ＠ｂ．ｏｒｇ": [{"idempotencyKey": "1" * 16}, hashed, 1.5, None]}
    assert MASKER.data(given) == {"[mail]": [{"idempotencyKey": r"[card \1]"}, hashed, 1.5, None]}
