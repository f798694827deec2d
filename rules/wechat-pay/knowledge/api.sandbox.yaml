# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sandbox.url
    text: 仿真测试系统面向 APIv2，用法是在正式路径前加 /xdc/apiv2sandbox，例如 /xdc/apiv2sandbox/pay/micropay。
    source: sandbox
    volatile: true
    reviewBy: 2027-06-30
    note: 网上旧教程写的前缀是 sandboxnew，与 2025 年的官方文档不同。
    codes: ["sandboxnew"]
    asks:
      - 沙箱地址是什么
      - 仿真测试系统怎么用
      - sandboxnew 访问 404
      - 沙箱支持 v3 吗
      - 仿真接口的路径前缀
      - What is the sandbox URL?

  - id: sandbox.coverage
    text: 仿真系统目前只覆盖付款码支付的成功与异常用例，统一下单 /pay/unifiedorder 等接口用不了。
    source: sandbox
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 沙箱支持哪些接口
      - 统一下单在沙箱里调不通
      - JSAPI、小程序支付能用沙箱测吗
      - 仿真系统只能测付款码吗
      - unifiedorder 仿真报错
      - Which APIs does the sandbox support?

  - id: sandbox.sign-key
    text: 仿真环境有单独的验签密钥：向 /xdc/apiv2getsignkey/sign/getsignkey 提交 mch_id、nonce_str、sign，取回 sandbox_signkey。
    source: sandbox
    codes: ["sandbox_signkey", "getsignkey"]
    asks:
      - 沙箱密钥怎么获取
      - getsignkey 要传什么参数
      - 沙箱里用正式密钥签名失败
      - 仿真环境的 key 和正式的一样吗
      - 沙箱验签用哪个密钥
      - How do I get the sandbox sign key?

  - id: sandbox.cases
    text: 成功用例靠不同的订单金额来区分；异常用例靠请求头 Wechatpay-Negative-Test 指定用例名。仿真交易不产生真实扣款和入账。
    source: sandbox
    codes: ["Wechatpay-Negative-Test"]
    asks:
      - 沙箱里会真的扣钱吗
      - 怎么模拟支付失败的异常场景
      - 验收用例怎么选
      - 仿真测试金额能随便填吗
      - 异常用例要加什么请求头
      - How do I simulate a failure in the sandbox?
      - Does the sandbox charge real money?

  - id: sandbox.none
    text: 官方排障手册的口径是没有测试环境，联调直接在生产环境做，回调也只能靠真实支付来触发。
    source: troubleshooting
    volatile: true
    reviewBy: 2027-06-30
    note: 付款码的 APIv2 仿真系统（《支付验收指引》）是例外。
    asks:
      - 微信支付有测试环境吗
      - 有没有测试商户号可以联调
      - v3 接口怎么测试
      - 能不能模拟触发支付回调
      - 只能在正式环境用真钱调试吗
      - Is there a test environment?
      - How can I test callbacks?

  - id: sandbox.unpublished-app
    text: APP 没上架也能联调支付：下一笔真实的小额订单，验证完再退款。
    source: pay-faq
    asks:
      - APP 还没上架能测支付吗
      - 应用没发布怎么联调
      - 上线前怎么验证 APP 支付
      - 开发阶段付一分钱再退可以吗
      - 没上应用商店能调起微信支付吗
      - Can I test payments before the app is published?

edges:
  - from: api.sandbox
    relation: answered_by
    to:
      - sandbox.url
      - sandbox.coverage
      - sandbox.sign-key
      - sandbox.cases
      - sandbox.none
      - sandbox.unpublished-app
    weight: 1
