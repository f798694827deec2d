import pytest

from rulebound.knowledge.text.language import default_language
from rulebound.knowledge.text.questions import separate_questions

LANGUAGE = default_language(2)


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("Where is my parcel? Also I forgot my password.", ["parcel", "password"]),
        ("cancel my subscription and refund my last payment", ["cancel", "refund"]),
        ("I moved house so update my shipping address. And can I pause?", ["address", "pause"]),
        ("How do I reset my password, and when will my refund arrive?", ["password", "refund"]),
        ("what are your hours and do you ship abroad", ["hours", "abroad"]),
        ("My invoice is wrong. My card has expired.", ["invoice", "card"]),
        ("Hi! 1. How do I pay? 2. Where is the shop? Thanks", ["pay", "shop"]),
        ("I lost my card btw what's the fee abroad", ["card", "fee"]),
        ("I need an invoice and I want to change my plan", ["invoice", "plan"]),
        ("How do I pay? Is there a discount? When do you open?", ["pay", "discount", "open"]),
        ("Where is my parcel? I forgot my password", ["parcel", "password"]),
        ("track my order, reset my password", ["order", "password"]),
        ("I want a refund and to change my address", ["refund", "address"]),
        ("where is my parcel how do I reset my password", ["parcel", "password"]),
        ("我要退款，还要修改地址", ["退款", "地址"]),
        ("怎么退款？发票在哪里开？", ["退款", "发票"]),
        ("密码忘了，另外包裹到哪了", ["密码", "包裹"]),
        ("怎么改地址，退款多久到账", ["地址", "退款"]),
        ("如何申请证书以及如何配置回调", ["证书", "回调"]),
    ],
)
def test_each_question_is_a_part(text, subjects):
    parts = separate_questions(LANGUAGE.normalise(text), LANGUAGE)
    assert [[subject for subject in subjects if subject in part] for part in parts] == [[each] for each in subjects]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Hello! Where is my parcel? Thanks.",
        "What are the terms and conditions",
        "what is the difference between my balance and my limit",
        "My card was stolen. How do I get a new one?",
        "ordered a lamp last week, when is delivery?",
        "Where is my refund? Can you check it?",
        "If I cancel, can I get a refund?",
        "Is version 1.2 supported by example.com",
        "Can I also pay by card",
        "退款失败了，怎么办？",
        "调用下单接口时，为什么提示签名错误",
        "余额还有多少",
    ],
)
def test_one_question_stays_whole(text):
    assert separate_questions(LANGUAGE.normalise(text), LANGUAGE) == [LANGUAGE.normalise(text)]


def test_format_1_reads_every_message_as_one_question():
    assert len(separate_questions("where is my parcel? also i forgot my password.", default_language(1))) == 1
