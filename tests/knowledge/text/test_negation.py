import pytest

from rulebound.knowledge.text.language import default_language, language_for
from rulebound.knowledge.text.negation import Declined, declined, is_asked_by_refusing

LANGUAGE = default_language(2)


@pytest.mark.parametrize(
    ("text", "refused", "rest"),
    [
        ("I don't want to cancel my subscription", "cancel", ""),
        ("I DON’T really need a refund", "refund", ""),
        ("i dont wanna close the account", "close", ""),
        ("no refund please", "refund", ""),
        ("No replacement, thanks.", "replacement", ""),
        ("Please do not delete my data", "delete", ""),
        ("I'd rather not upgrade yet", "upgrade", ""),
        ("I don't want to renew yet", "renew", ""),
        ("I have no intention of leaving", "leaving", ""),
        ("do not cancel my plan, I only want to pause it", "cancel", "pause"),
        ("I don't need a refund, just tell me where the parcel is", "refund", "parcel"),
        ("dont need a refund just a new lid", "refund", "lid"),
        ("i dont want to cancel i want to pause", "cancel", "pause"),
        ("I'm not asking about fees. Where is my card?", "fees", "card"),
        ("This isn't about billing but about my login", "billing", "login"),
        ("I want an exchange, not a refund", "refund", "exchange"),
        ("pause, not cancel", "cancel", "pause"),
        ("Can I get credit instead of a refund", "refund", "credit"),
        ("No need to resend the invoice; change my address", "invoice", "address"),
        ("I no longer need a refund", "refund", ""),
        ("I don't think I want to upgrade", "upgrade", ""),
        ("A refund is not what I want", "refund", ""),
        ("I never cancelled my plan", "cancelled", ""),
        ("Can I pause without cancelling", "cancelling", "pause"),
        ("地址不用改", "地址", ""),
        ("我不退款了", "退款", ""),
        ("我不想取消订阅", "取消", ""),
        ("先别注销账户", "注销", ""),
        ("不用退款了，告诉我包裹到哪了", "退款", "包裹"),
        ("我不是要退款我想换货", "退款", "换货"),
        ("不需要發票 只要收據", "发票", "收据"),
        ("退款就不用了，帮我改地址", "退款", "地址"),
        ("No quiero cancelar, solo pausar", "cancelar", "pausar"),
        ("Ich möchte nicht kündigen", "kündigen", ""),
        ("Je ne veux pas résilier", "résilier", ""),
        ("解約したくない", "解约", ""),
    ],
)
def test_a_refusal_is_set_apart(text, refused, rest):
    found = declined(LANGUAGE.normalise(text), LANGUAGE)
    (clause,) = found.refused
    assert refused in clause
    assert refused not in found.rest
    assert rest in found.rest
    assert bool(rest) == bool(found.rest)


@pytest.mark.parametrize(
    "text",
    [
        "I can't log in",
        "my login does not work",
        "I didn't get my refund",
        "I don't recognise this payment",
        "dont know my password",
        "Don't you ship to Norway?",
        "no refund yet",
        "no signal, please help",
        "ordered last week, not received",
        "tried twice, not working",
        "What if I don't want to renew?",
        "Why don't I need a PIN",
        "I don't want my subscription any more",
        "I didn't mean to send the money",
        "Can I return it? I don't want it.",
        "how do I pay without a card",
        "I no longer need my account",
        "I didn't make this payment",
        "I'm not getting your emails",
        "I won't be able to pay on Friday",
        "我不知道密码",
        "我不会绑卡",
        "登录不了",
        "没收到退款",
        "要不要上传证书",
        "不需要证书吗",
        "不用密码怎么支付",
        "别人用了我的账户",
        "识别失败",
        "是不是要先实名",
        "不想用这个账户了",
    ],
)
def test_other_negatives_are_the_subject(text):
    assert declined(LANGUAGE.normalise(text), LANGUAGE) == Declined((), LANGUAGE.normalise(text))


def test_an_example_shows_that_a_refusal_is_the_request():
    (refused,) = declined("i do not want the weekly newsletter", LANGUAGE).refused
    assert is_asked_by_refusing(refused, ["unsubscribe", "I don't want the newsletter"], LANGUAGE)
    assert not is_asked_by_refusing(refused, ["send the newsletter", "I don't want calls"], LANGUAGE)
    assert is_asked_by_refusing(refused, ["I don't want the newsletter, only receipts"], LANGUAGE)


def test_format_1_reads_no_refusal_until_its_owner_gives_the_words():
    assert declined("skip the refund", default_language(1)).refused == ()
    assert declined("i don't want a refund", default_language(1)).refused == ()
    assert declined("skip the refund", language_for(1, {"negation": {"refuses": ["^skip"]}})).refused == ("the refund",)
