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


def test_masks_that_overlap_hide_all_that_either_finds():
    masker = Masker([Mask("late", r"cd\d", "[late]"), Mask("early", "abcd", "[early]")])
    assert masker.text("xabcd1y cd2") == "x[late]y [late]"


def test_only_the_group_is_hidden_and_neighbours_share_a_boundary():
    masker = Masker([Mask("pin", r"(?:^|\D)(?P<hidden>\d{4})(?:\D|$)", "#")])
    assert masker.text("1234,5678,90123,4567") == "#,#,90123,#"


def test_what_is_kept_is_safe_only_from_later_masks():
    masker = Masker([Mask("before", "o1", "#"), Mask("kept", r"o\d+", None), Mask("after", r"\d+", "#")])
    assert masker.text("o1 o2 3") == "# o2 #"
