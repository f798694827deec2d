import pytest

from rulebound.authoring.lint.checking import check_pack
from rulebound.core.engine.loop import Engine
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import knowledge_of
from tests.packs import TINY, edited
from tests.pasted_logs import logs


def with_patterns(*patterns):
    return edited(TINY, "pipeline.yaml", "maxFacts: 2\n", f"maxFacts: 2\n    codePatterns: [{', '.join(patterns)}]\n")


FILES = with_patterns(r"'error (E\d+)'", "'gives ([A-Z_]+)'")


def unknown_code(query, files=FILES):
    return Engine(load_pack(files)).execute({"query": query}).run["evidence"]["unknownCode"]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("renew shows error E43", "E43"),
        ("renew shows error E4", "E4"),
        ("renew shows ｅｒｒｏｒ　Ｅ４３", "E43"),
        ("续借 error E42, and then error E77", "E77"),
        ("renew gives NO_COPY", "NO_COPY"),
        ("renew gives OVER", "OVER"),
        ("open shows error E42", "E42"),
        ("renew shows error E42", None),
        ("renew gives OVERDUE_FINE", None),
        ("renew gives BOOK", None),
        ("renew gives no_copy", None),
        ("renew E43", None),
        ("gibberish error E43", None),
    ],
)
def test_the_first_code_that_the_topics_facts_do_not_mention(query, code):
    assert unknown_code(query) == code


def test_without_patterns_no_code_is_unknown():
    assert unknown_code("renew shows error E43", TINY) is None


def test_a_code_in_a_pasted_log_is_not_the_question():
    for log in logs("error E43", "error E44").values():
        assert unknown_code(f"How do I renew a book?\n{log}") is None


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("'E[0-9]+'", "needs 1 capturing group, and has 0"),
        ("'(error|code) (E[0-9]+)'", "needs 1 capturing group, and has 2"),
        ("'(?<=error )(E[0-9]+)'", "not RE2 syntax"),
        ("'([0-9]*)'", "matches the empty text"),
        ("[E42]", "text"),
    ],
)
def test_a_pattern_that_cannot_find_a_code_is_refused(pattern, cause):
    [problem] = check_pack(with_patterns(pattern))
    assert (problem.file, problem.line) == ("pipeline.yaml", 9)
    assert cause in problem.message


@pytest.mark.parametrize(
    "query",
    [
        "退款接口返回 FOO_BAR_LIMIT 是什么意思",
        "申請退款報錯：ORDER_FROZEN_X",
        "分账接口 RECEIVER_SLEEPING 怎么解决",
        "The refund API returns 403 ORDER_FROZEN_X",
        '申请退款 {"code":"ORDER_FROZEN_X"}',
        "付款码支付 <err_code><![CDATA[CODEMELTED]]></err_code>",
        "下载对账单，错误码 268449999",
    ],
)
def test_wechat_pay_hands_off_a_made_up_code(wechat, query):
    assert Engine(wechat).execute({"query": query}).result["run"]["control"]["decision"] == "handoff"


def test_wechat_pay_takes_none_of_its_own_codes_for_unknown(wechat):
    engine = Engine(wechat)
    codes = {code for node in knowledge_of(wechat).graph.nodes.values() for code in node.codes}
    rules = {code: engine.execute({"query": f"接口返回 {code}"}).result["gate"]["rule"] for code in codes}
    assert [code for code, rule in rules.items() if rule == "unknown-code"] == []
