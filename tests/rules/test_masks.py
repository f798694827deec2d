"""What the masks of wechat-pay and of every new pack hide, and what they leave readable."""

import re
from pathlib import Path

import pytest

from rulebound.authoring import importing
from rulebound.host.masking import Masker
from rulebound.host.packs import load_pack
from tests.packs import TINY

FILES = {
    "wechat-pay": Path(__file__).parents[2] / "rules" / "wechat-pay" / "masking.yaml",
    "starter": Path(importing.__file__).parent / "starter" / "common" / "masking.yaml",
}
BODY = (
    "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\nMzEfYyjiWA4R4/M2bS1GB4t7NXp98C3SC6dVMvDuictGeurT"
)

# What is hidden stands between ‹ and ›.
HIDDEN = [
    f"私钥 ‹-----BEGIN PRIVATE KEY-----\n{BODY}\nq8w=\n-----END PRIVATE KEY-----› 对吗",
    f"‹-----BEGIN RSA PRIVATE KEY-----\n{BODY}›，加载失败",
    '{"pem": "‹-----BEGIN PRIVATE KEY-----\\n' + BODY.replace("\n", "\\n") + '\\n-----END PRIVATE KEY-----›"}',
    f"内容是‹{BODY}›",
    f"后半段：‹{BODY[65:]}\nq8w=\n-----END PRIVATE KEY-----›",
    "APIv3密钥是‹Abcd1234efgh5678IJKL9012mnop3456›，解密失败",
    "stringSignTemp=appid=wx1&key=‹192006250b4c09247ec02edce69f6a2d›&x=1",
    "api_key: ‹12345678901234567890123456789012›",
    "<mch_key><![CDATA[‹my-own-secret-2026-abc›]]></mch_key>",
    "用的‹8934e7d15453e97507ef794cf7b0519d›还是不行",
    "Authorization: Bearer ‹abcdef-123_456789012345678›",
    "it rejects ‹sk_" + "test_4eC39HqLyjWDarjtT1zdp7dc› now",
    "mysql://shop:‹hunter22›@10.0.0.5/pay",
    "我的支付密码是‹135790›，为什么不对",
    "支付密码‹246810›输了三次",
    "密码：‹Abc@2026!›",
    "支付密碼是‹1 3 5 7 9 0›",
    "密码是‹一三五七九零›对吧",
    "支付密码我输的是 ‹135790› 不行",
    "‹135790›是我的支付密码",
    "my payment password is ‹hunter2x› and it fails",
    "my PIN is ‹4821›",
    '{"password":"‹s3cret›"}',
    "验证码‹582913›给了对方",
    "邮箱‹zhang.san+pay@example.com.cn›收不到",
    "mail ‹JOSÉ_O@exämple.de›.",
    "座机‹0755-86013388›转123",
    "打‹(010) 6234 5678›没人接",
    "是‹075586013388›",
    "联系‹02162345678›abc",
    "‹+1 (415) 555-2671›",
    "ring ‹+44 20 7946 0958› or ‹020 7946 0958›",
    "‹00852 9123 4567›",
    "‹415.555.2671›",
    "电话‹86013388›",
    "‹13812345678›wx同号",
    "wx‹13812345678›",
    "‹1381 234 5678›，‹138.1234.5678›，‹13 81 23 45 678›，‹138\n1234\n5678›",
    "‹13812345678›,‹13912345678›",
    "‹+86 138-1234-5678›",
    "卡‹6222.0212.3456.7890.123›",
    "卡‹6222/0212/3456/7890›",
    "卡‹62220212\r\n34567890›",
    "卡‹6222 0212 1381 2345 678›",
    "订单号‹6222021234567890›",
    "‹1234 5678 9012 3456›",
    "‹3782 822463 10005›",
    "身份证‹11010119900307123X›ok",
    "to ‹DE89 3704 0044 0532 0130 00›",
]

READABLE = [
    "订单号4200001234202612251234567890查不到",
    "4200001234202612251234567890 1217752501201407033233368018",
    "退款单 50000000382019052709732678859 失败",
    "out_trade_no=20150806125346",
    "20261225103000123 这笔",
    '"out_trade_no":"3af1c2d4e5b60718293a4b5c6d7e8f90"',
    "order number 112-1234567-1234567",
    "商户号1900000109，1230000109",
    "appid wxd678efh567hg6787 prepay_id=wx201410272009395522657a690389285100",
    "401 SIGN_ERROR，密码 PARAM_ERROR key: APPID_MCHID_NOT_MATCH",
    "errcode 268435461，密码错误，错误码 100008",
    "errCode: -1 errno 102 40001",
    "2026-12-25 10:30:00.123 2026/12/25 10.30 time_expire=2026-12-25T10:00:00+08:00",
    "timestamp=1554208460 1554208460123",
    "拨打95017",
    "金额 25000000.00 元",
    "I forgot my password, the password is wrong, how do I reset my PIN",
    "支付密码忘了怎么办，APIv3密钥是32位吗，apiclient_key.pem 在哪",
    "the key is invalid for wechatpay-java@0.2.12",
    "serial_no=5157F09EFDC096DE15EBE81A47057A7232F1B8E1",
]


@pytest.fixture(scope="module", params=FILES)
def masker(request):
    return Masker(load_pack(TINY | {"masking.yaml": FILES[request.param].read_text(encoding="utf-8")}).masks)


def test_what_is_private_is_hidden_and_nothing_beside_it(masker):
    masked = [masker.without_replacements(masker.text(re.sub("[‹›]", "", text))) for text in HIDDEN]
    assert masked == [re.sub("(?s)‹.*?›", " ", text) for text in HIDDEN]


def test_order_numbers_and_error_codes_stay_readable(masker):
    assert [masker.text(text) for text in READABLE] == READABLE


def test_the_manuals_example_is_true():
    masker = Masker(load_pack(TINY | {"masking.yaml": FILES["starter"].read_text(encoding="utf-8")}).masks)
    manual = (Path(__file__).parents[2] / "docs" / "masking.md").read_text(encoding="utf-8")
    sent, stored = re.findall(r"^(?:Sent|Stored): +(.*)", manual, re.MULTILINE)
    assert masker.text(sent) == stored


def test_wechat_pay_keeps_an_app_id_that_is_all_digits():
    masker = Masker(load_pack(TINY | {"masking.yaml": FILES["wechat-pay"].read_text(encoding="utf-8")}).masks)
    assert masker.text("appid wx8888888888888888") == "appid wx8888888888888888"
