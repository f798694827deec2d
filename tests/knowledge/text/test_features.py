from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language
from tests.pasted_logs import logs

ANALYSER = Analyser({"口令": "密码", "passcode": "密码"}, default_language(1))


def features(text):
    return ANALYSER.analyse(text).features


def test_the_features_of_format_1():
    assert features("打印 Paper") == [
        *("打", "印", "paper", "打印", "印 paper"),
        *("pa-", "pap-", "pape-", "paper-", "-pap-", "-ape-", "-per-", "-er"),
        *("^ 打", "paper $"),
    ]


def test_width_case_script_and_punctuation_do_not_count():
    assert features("ＷｉＦｉ 連線，失敗！") == features("wifi连线失败")


def test_a_synonym_brings_its_token_and_the_tokens_spelling():
    analysis = ANALYSER.analyse("passcode 口令")
    assert analysis.tokens == ("密码",)
    assert {"=密码", "密码", "密"} <= set(analysis.features)


def test_a_token_that_was_typed_is_a_feature_but_was_not_added():
    analysis = ANALYSER.analyse("密码")
    assert analysis.tokens == ()
    assert "=密码" in analysis.features


def test_ids_and_hashes_are_left_out_and_codes_stay():
    assert features("job 9e107d9d372bb6826bd81d3542a419d6 20260301000012345 " + "x" * 60) == features("job")
    assert {"40029", "aes256gcm"} <= set(features("40029 AES_256_GCM"))


def test_a_log_adds_units_but_no_features_to_a_question():
    analysis = ANALYSER.analyse("怎么修改口令\n" + logs("shipped", "JAM failed")["service"])
    assert analysis.features == features("怎么修改口令")
    assert "jam" in analysis.units


PIECES = st.sampled_from(["\n", " ", "10:00:00 ERROR ", '{"a":', "}", "]", "<x>", "at a.b(", "怎么", "口令", "x" * 170])


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(PIECES | st.text(max_size=5), max_size=40).map("".join))
def test_any_text_has_distinct_features_that_are_each_owned_by_something_readable(text):
    passage = ANALYSER.analyse(text).main
    assert len(set(passage.features)) == len(passage.features)
    assert list(passage.owners) == passage.features
    assert not set("".join(passage.owners.values())) & set("-^$=")
