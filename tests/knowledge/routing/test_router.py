import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from rulebound.authoring.training.weighing import fit_weights
from rulebound.knowledge.routing.router import Router, RoutingSettings
from rulebound.knowledge.routing.weights import Weights
from rulebound.knowledge.text.features import Analyser
from rulebound.knowledge.text.language import default_language
from tests.pasted_logs import logs

ANALYSER = Analyser({"口令": "密码"}, default_language(1))
SETTINGS = default_language(1).record("routing", RoutingSettings)
EXAMPLES = {
    "password": ["怎么修改密码", "忘记密码了", "密码不对登录不了", "reset my password"],
    "delivery": ["包裹到哪了", "包裹已发出没收到", "快递太慢", "where is my parcel"],
    "printer": ["打印机卡纸", "打印失败", "PAPER_JAM 是什么", "the printer is jammed"],
    "oos": ["今天天气怎么样", "讲个笑话"],
}
WEIGHTS = fit_weights([(t, intent) for intent, texts in EXAMPLES.items() for t in texts], ANALYSER, fitted_from={})
LOGS = logs("包裹已发出 parcel", "打印机卡纸 PAPER_JAM 失败")
each_log = pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)


def router(keywords=None, weights=WEIGHTS, intents=("password", "delivery", "printer"), **settings):
    return Router(intents, keywords or {}, weights, ANALYSER, replace(SETTINGS, **settings))


def rank(text, keywords=None, memory=None, **options):
    return router(keywords, **options).rank(ANALYSER.analyse(text), memory or {})


def test_a_score_is_the_weights_scaled_by_length_and_support_plus_whole_keywords():
    # "ok" has three features: itself, and the marks of the start and the end. Two speak for `a` and none for
    # `b`, so the fitted scores are 3.46 / √3 * (2 / 3) ** 0.25 and 0.
    weights = Weights({"a": {"ok": 3.0, "^ ok": 0.46}, "b": {"ok": -1.0}}, {})
    ranking = rank("OK", {"a": {"Ok": 1}}, {"a": {"ok": 0.5}}, weights=weights, intents=["a", "b"])
    assert ranking.ranked[0] == {
        "intent": "a",
        "score": 3.305,
        "probability": 0.852,
        "evidence": [
            {"token": "ok", "weight": 1.805, "origin": "examples"},
            {"token": "ok", "weight": 1.0, "origin": "keyword"},
            {"token": "ok", "weight": 0.5, "origin": "memory"},
        ],
        "remainder": 0.0,
    }
    assert (ranking.confidence, ranking.margin, ranking.out_of_scope) == (0.852, 0.821, 0.116)
    assert (ranking.probability("b"), ranking.probability("unknown")) == (0.031, 0.0)


@pytest.mark.parametrize("text", ["忘记口令了 reset password", "包裹里的打印机卡纸了怎么办", "天气", LOGS["java"]])
def test_evidence_and_remainder_add_up_to_the_score(text):
    ranked = rank(text, {"printer": {"卡纸": 1.2345}}, {"delivery": {"包裹": -0.3}}).ranked
    assert len(ranked) == 3
    for entry in ranked:
        assert round(sum(part["weight"] for part in entry["evidence"]) + entry["remainder"], 3) == entry["score"]


def test_evidence_names_words_not_their_parts():
    assert {part["token"] for part in rank("passwords").ranked[0]["evidence"]} == {"passwords"}
    assert {part["token"] for part in rank("包裹").ranked[0]["evidence"]} == {"包裹"}


@pytest.mark.parametrize(
    ("text", "tokens"),
    [("商家转账", {"商家", "转账"}), ("手续费", {"手续费"}), ("商家的账", {"商家", "账"}), ("转账ok", {"转账", "ok"})],
)
def test_evidence_names_no_pair_that_spans_two_words(text, tokens):
    words = dict.fromkeys(["商家", "转账", "手续", "续费"], 1.0)
    weights = Weights({"a": words | dict.fromkeys(["家转", "的账", "账 ok"], 5.0), "b": words}, {})
    assert {part["token"] for part in rank(text, weights=weights, intents="ab").ranked[0]["evidence"]} == tokens


def test_words_that_speak_for_no_intent_count_for_out_of_scope_unless_a_keyword_vouches():
    text, weights = "ok 12 34 56", Weights({"a": {"ok": 30.0}}, {})
    doubted, trusted = (rank(text, weights=weights, intents="a", doubt_logit=logit) for logit in (6, 0))
    assert doubted.ranked[0]["score"] == trusted.ranked[0]["score"]
    assert trusted.out_of_scope < 0.05 < 0.25 < doubted.out_of_scope
    vouched = [rank(text, {"a": {"34": 5}}, weights=weights, intents="a", doubt_logit=logit) for logit in (6, 0)]
    assert vouched[0] == vouched[1]


def test_an_announced_error_chooses_among_the_questions_own_candidates():
    tables = {intent: {"同步": 30.0 - 3 * n} for n, intent in enumerate("abcdef")}
    tables["b"]["quota"] = tables["f"]["locked"] = 90.0

    def routed(question, error):
        text = f"{question}\n{logs('', error)['java']}"
        return rank(text, weights=Weights(tables, {}), intents="abcdef", vague_confidence=0).intent

    assert routed("同步抛异常了", "quota") == "b"
    assert routed("同步抛异常了", "locked") == "a"
    assert routed("同步很慢", "quota") == "a"


@pytest.mark.parametrize("weights", [WEIGHTS, None])
@pytest.mark.parametrize("text", ["龘", "?!", ""])
def test_nothing_matched(text, weights):
    ranking = rank(text, {"printer": {"toner": 3}}, weights=weights)
    assert (ranking.intent, ranking.confidence, ranking.ranked, ranking.out_of_scope) == (None, 0, [], 1)


def test_ties_break_by_id_and_five_are_ranked():
    ranking = rank("hello", {intent: {"hello": 3} for intent in "gfedcba"}, weights=None, intents=list("gfedcba"))
    assert [entry["intent"] for entry in ranking.ranked] == list("abcde")
    assert ranking.margin == 0


@pytest.mark.parametrize("count", [2, 40])
def test_one_keyword_alone_is_confident_among_few_intents_or_many(count):
    ranking = rank("no toner left", {"i1": {"Toner": 3}}, weights=None, intents=[f"i{n}" for n in range(count)])
    assert (ranking.intent, ranking.confidence) == ("i1", 0.881)


def test_a_keyword_matches_whole_words_and_through_synonyms():
    keywords = {"password": {"密码": 3, "pin": 3}}
    assert rank("shipping", keywords, weights=None).intent is None
    assert rank("口令", keywords, weights=None).ranked[0]["evidence"] == [
        {"token": "密码", "weight": 3.0, "origin": "keyword"}
    ]


def test_a_huge_keyword_does_not_overflow():
    assert rank("toner", {"printer": {"toner": 1e6}}).confidence == 1


@pytest.mark.parametrize(
    "text",
    [
        "包裹里的硒鼓",
        "说来话长,上个月我们搬了办公室。" * 200 + "包裹里的硒鼓",
        "包裹里的硒鼓\n" + LOGS["service"],
        "包裹呢\n" + logs("硒鼓", "failed")["service"],
    ],
    ids=["short", "long", "beside a log", "in the log"],
)
def test_one_heavy_keyword_reroutes_without_a_refit(text):
    assert rank(text).intent != "printer"
    assert rank(text, {"printer": {"硒鼓": 10}}).intent == "printer"


@each_log
@pytest.mark.parametrize("weights", [WEIGHTS, None], ids=["fitted", "keywords alone"])
def test_a_question_beside_a_log_routes_as_it_does_alone(log, weights):
    keywords = {"password": {"密码": 3}, "delivery": {"包裹": 3 if weights else 5}, "printer": {"卡纸": 3}}
    alone = rank("怎么修改密码", keywords, weights=weights)
    assert alone.intent == "password"
    assert rank(f"怎么修改密码\n{log}", keywords, weights=weights) == alone
    assert rank(f"{log}\n怎么修改密码", keywords, weights=weights) == alone


@each_log
@pytest.mark.parametrize("lead", ["", "帮我看看这个报错\n", "升级以后就这样\n"])
def test_a_log_with_no_real_question_routes_by_its_error(log, lead):
    assert rank(lead + log).intent == "printer"


def test_memory_can_put_a_question_out_of_scope_and_ignores_unknown_intents():
    assert rank("包裹", memory={"oos": {"包裹": 12}, "gone": {"包裹": 50}}).out_of_scope > 0.9


def test_raising_the_none_logit_lowers_confidence():
    assert rank("包裹", none_logit=12).confidence < 0.5 < rank("包裹").confidence


def test_terms_to_remember_are_readable_and_move_the_question():
    text = "请问我的包裹 Toner_Low 了 the 20260301000012345 9e107d9d372bb6826bd81d3542a419d6 硒鼓呢"
    terms = router().terms_to_remember(ANALYSER.analyse(text), "printer", 5)
    assert terms == ["toner_low", "硒鼓", "包裹"]
    assert router().terms_to_remember(ANALYSER.analyse(text), "printer", 1) == ["toner_low"]
    assert rank(text).intent == "delivery"
    assert rank(text, memory={"printer": dict.fromkeys(terms, 2)}).intent == "printer"


@pytest.mark.parametrize(("text", "terms"), [("修改密码", {"修改", "密码"}), ("怎么办呢", set()), ("卡了", {"卡了"})])
def test_terms_to_remember_follow_the_words_of_unspaced_text(text, terms):
    assert set(router().terms_to_remember(ANALYSER.analyse(text), "printer", 5)) == terms


def test_threads_share_a_router():
    shared, analyses = router(), [ANALYSER.analyse(text) for texts in EXAMPLES.values() for text in texts] * 20
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda each: shared.rank(each, {}), analyses)) == [shared.rank(a, {}) for a in analyses]


def test_the_hash_seed_changes_nothing():
    script = (
        "from tests.knowledge.routing.test_router import *;"
        "print(ascii((WEIGHTS, rank('口令 包裹 printer', memory={i: {'包裹': 1, '密码': 1} for i in EXAMPLES}))))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=Path(__file__).parents[3], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
