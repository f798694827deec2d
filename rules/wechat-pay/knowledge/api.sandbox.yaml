# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sandbox.url
    question: 仿真测试系统的地址是什么？
    text: 仿真测试系统面向 APIv2，用法是在正式路径前加 /xdc/apiv2sandbox，例如 /xdc/apiv2sandbox/pay/micropay。
    source: sandbox
    volatile: true
    reviewBy: 2027-06-30
    note: 网上旧教程写的前缀是 sandboxnew，与 2025 年的官方文档不同。
    codes: ["sandboxnew"]
    translations:
      en:
        text: The simulation test system is for APIv2. Put /xdc/apiv2sandbox before the production path, for example /xdc/apiv2sandbox/pay/micropay.
        note: Old online tutorials give the prefix as sandboxnew, which differs from the 2025 official documentation.
        question: What is the sandbox URL?
    asks:
      - 沙箱地址是什么
      - 仿真测试系统怎么用
      - sandboxnew 访问 404
      - 沙箱支持 v3 吗
      - 仿真接口的路径前缀
      - What is the sandbox URL?
      - 想切到沙盒模式，请求网址要怎么改
      - 以前的沙箱链接打不开了，换成啥了
      - 仿真环境的入口在哪，如何接入
      - apiv2sandbox 要加在路径什么位置
      - How do I switch to sandbox mode?
      - The old sandbox endpoint is gone
      - sandboxnew 404
      - 沙箱接口访问不了了
      - 仿真系统url换了吗
      - useSandboxEnv 开了请求失败
      - 沙箱網址的前綴現在是什麼
      - 照着csdn写的sandboxnew/pay/unifiedorder，现在404了，是下线了？
      - sandboxnew no longer works
      - Which path prefix is used for simulation?
      - Base address of the v2 test system
      - 以前的sandboxnew地址访问不了了，换成啥了
      - v2仿真环境的接口前缀是什么

  - id: sandbox.coverage
    question: 仿真系统支持哪些接口？
    text: 仿真系统目前只覆盖付款码支付的成功与异常用例，统一下单 /pay/unifiedorder 等接口用不了。
    source: sandbox
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The simulation system currently covers only success and failure cases for payment code payments. APIs such as unified order, /pay/unifiedorder, don't work in it.
        question: Which APIs does the sandbox support?
    asks:
      - 沙箱支持哪些接口
      - 统一下单在沙箱里调不通
      - JSAPI、小程序支付能用沙箱测吗
      - 仿真系统只能测付款码吗
      - unifiedorder 仿真报错
      - Which APIs does the sandbox support?
      - 沙盒里能跑 Native 扫码下单吗
      - H5 和 APP 支付有没有仿真可用
      - 仿真环境能测的范围有多大
      - 沙箱下单总不成功，是不是不支持
      - Can I try JSAPI in the sandbox?
      - unifiedorder fails in the sandbox
      - 沙箱能测jsapi吗
      - 沙箱统一下单调不通
      - 小程序支付可以走仿真系统不
      - 沙箱下单后调起支付报缺少total_fee
      - 沙箱里调unifiedorder不通
      - Can I simulate JSAPI payments?
      - Is the simulator only for micropay?
      - 沙箱里调统一下单返回404，jsapi不能测吗
      - 小程序支付能走仿真系统吗
      - sandbox开关打开后native下单不通

  - id: sandbox.sign-key
    question: 如何获取沙箱密钥？
    text: 仿真环境有单独的验签密钥：向 /xdc/apiv2getsignkey/sign/getsignkey 提交 mch_id、nonce_str、sign，取回 sandbox_signkey。
    source: sandbox
    appliesTo: {api: v2}
    codes: ["sandbox_signkey", "getsignkey"]
    translations:
      en:
        text: 'The simulation environment has its own signature key: submit mch_id, nonce_str and sign to /xdc/apiv2getsignkey/sign/getsignkey to get sandbox_signkey.'
        question: How do I get the sandbox signing key?
    asks:
      - 沙箱密钥怎么获取
      - getsignkey 要传什么参数
      - 沙箱里用正式密钥签名失败
      - 仿真环境的 key 和正式的一样吗
      - 沙箱验签用哪个密钥
      - How do I get the sandbox sign key?
      - 一进沙盒就签名错误，正式环境没事
      - sandbox_signkey 要去哪里领
      - 仿真测试是不是得另取一把金钥
      - 沙箱专用的 key 用哪个接口换
      - Sandbox rejects my production key
      - Does the sandbox have its own secret?
      - 获取沙箱密钥失败
      - 沙箱验证签名失败 请确认沙箱签名key是否正确
      - 沙箱key怎么取
      - getsignkey 返回签名错误
      - sandbox_signkey怎么获取
      - 收银机切到仿真地址就签名错误，正式环境同一个key是好的
      - How to call getsignkey
      - My live key fails in the sandbox
      - Where does sandbox_signkey come from?
      - 沙箱验证签名失败，正式环境同样的key是好的
      - getsignkey怎么调，sandbox_signkey哪来

  - id: sandbox.cases
    question: 如何触发仿真测试用例？
    text: 仿真测试系统里，成功用例靠不同的订单金额来区分；异常用例靠请求头 Wechatpay-Negative-Test 指定用例名。仿真交易不产生真实扣款和入账。
    source: sandbox
    appliesTo: {api: v2}
    codes: ["Wechatpay-Negative-Test"]
    translations:
      en:
        text: In the sandbox, success cases are selected by order amount; failure cases are selected by naming the case in the Wechatpay-Negative-Test request header. Simulated transactions cause no real charges or credits.
        question: How do I trigger sandbox test cases?
    asks:
      - 沙箱里会真的扣钱吗
      - 怎么模拟支付失败的异常场景
      - 验收用例怎么选
      - 仿真测试金额能随便填吗
      - 异常用例要加什么请求头
      - How do I simulate a failure in the sandbox?
      - Does the sandbox charge real money?
      - 想在仿真里造一笔付款失败的单
      - 沙盒跑出来的交易会真入账吗
      - Negative-Test 这个头的值是用例名吗
      - 沙箱说金额不对，要按用例填吗
      - How do I pick a sandbox test case?
      - Are sandbox payments fake?
      - 沙箱支付金额无效，请检查需要验收的case
      - 验收用例怎么跑
      - 沙箱会真扣钱吗
      - 怎么模拟支付失败
      - 仿真系统里怎么模拟失败的情况
      - QA wants to simulate a failed micropay in the sandbox, how do we trigger that?
      - Sandbox says my amount is invalid
      - How can I simulate a failed payment?
      - Do simulated payments move real money?

  - id: sandbox.none
    question: 微信支付有测试环境吗？
    text: 官方排障手册的口径是没有测试环境，联调直接在生产环境做，回调也只能靠真实支付来触发。
    source: troubleshooting
    volatile: true
    reviewBy: 2027-06-30
    note: 付款码的 APIv2 仿真系统（《支付验收指引》）是例外。
    translations:
      en:
        text: 'The official troubleshooting manual says there is no test environment: integration testing is done in production, and callbacks can be triggered only by real payments.'
        note: The APIv2 simulation system for payment codes (Payment Acceptance Testing Guide) is an exception.
        question: Is there a test environment?
    asks:
      - 微信支付有测试环境吗
      - 有没有测试商户号可以联调
      - v3 接口怎么测试
      - 能不能模拟触发支付回调
      - 只能在正式环境用真钱调试吗
      - Is there a test environment?
      - How can I test callbacks?
      - 不想花真钱，有办法把支付流程跑通吗
      - 官方给不给开发用的测试账号
      - 有像支付宝那样的模拟环境吗
      - 上线前想先试一遍支付，该怎么测
      - Is there a staging or test mode?
      - Can I get dummy test credentials?
      - 刚接手支付开发，联调从哪里开始
      - 有没有假的卡号或虚拟钱用来测试
      - 想 mock 一条支付成功通知，官方有工具吗
      - 测试机和正式机是连同一个微信环境吗
      - QA 要验收支付功能，用什么环境
      - 开发阶段有体验用的 demo 商户吗
      - How do I test my integration?
      - Can I test without real money?
      - v3有沙箱吗
      - 有没有测试商户号
      - 没有商户号怎么调试支付
      - 不花钱怎么测回调
      - 测试环境只能真付1分钱吗
      - 个人开发者想学微信支付 有测试账号不
      - does wechat pay have a test mode or test cards
      - how to test without real money
      - 领导不让用真钱测，v3有没有支付宝那种沙箱账号，能假装付一下的
      - Can I test v3 without real money?
      - How do I fire a test webhook?
      - Are there test credentials?
      - 有没有测试用的商户号，不想真扣钱
      - v3的沙箱地址是什么，文档里没找到
      - 开发阶段怎么模拟一笔支付成功的通知
      - 大家联调都是付一分钱吗
      - 公司商户号还没下来，有什么测试环境能先开发
      - Any test cards or a fake-money mode for development?
      - Is there a test mode like other payment gateways have?

  - id: sandbox.unpublished-app
    question: APP 未上架能联调支付吗？
    text: APP 没上架也能联调支付：下一笔真实的小额订单，验证完再退款。
    source: pay-faq
    appliesTo: {platform: app}
    translations:
      en:
        text: 'You can test payments before your app is published: place a small real order, then refund it once verified.'
        question: Can I test payments in an unpublished app?
    asks:
      - APP 还没上架能测支付吗
      - 应用没发布怎么联调
      - 上线前怎么验证 APP 支付
      - 开发阶段付一分钱再退可以吗
      - 没上应用商店能调起微信支付吗
      - Can I test payments before the app is published?
      - 应用还在内测，能先把支付调通吗
      - App Store 没过审之前怎么试付款
      - debug 包里想验一下微信支付
      - 安卓包没发到市场，可以小额实测吗
      - Test pay in an unreleased app?
      - Can a beta build try real payments?
      - app还没上应用市场能测支付吗
      - debug包能调起微信支付不
      - 应用未上架 支付联调
      - app还没上应用市场能先测支付吗
      - App還在審核沒上架，PM要我這週先把付款流程跑通，有辦法測嗎
      - Our app isn't in the store yet, can it pay?
      - Testing payments before launch
      - Must the app be released to try WeChat Pay?
      - app还在开发没发布，能拉起微信付款测试吗
      - 没上应用市场是不是就没法调试app支付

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
