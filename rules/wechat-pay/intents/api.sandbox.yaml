# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.sandbox
    label: 沙箱与测试环境
    query: 微信支付有沙箱测试环境吗，怎么联调
    translations:
      en:
        label: Sandbox and testing
        query: Is there a sandbox?
    keywords:
      sandboxnew: 3.0
      apiv2sandbox: 3.0
      getsignkey: 3.0
      sandbox_signkey: 3.0
      Wechatpay-Negative-Test: 3.0
      仿真: 1.5
      验收用例: 2.0
      测试商户号: 1.5
      useSandboxEnv: 2.5
      沙箱验证签名失败: 2.5
    examples:
      - 沙箱
      - 测试环境
      - 沙盒怎么用
      - 仿真系统
      - 有测试号吗
      - 沙相环境地址
      - v3有沙箱吗
      - 怎么模拟支付成功
      - 不花真钱能测吗
      - 测试商户号哪里申请
      - sandboxnew/pay/getsignkey 返回404
      - 获取沙箱密钥失败，请确认商户号是否正确
      - 沙箱验证签名失败，请确认沙箱签名key是否正确
      - 沙箱支付金额(1)无效，请检查需要验收的case
      - /xdc/apiv2sandbox/pay/micropay 怎么调
      - sandbox_signkey是什么
      - Wechatpay-Negative-Test头填什么
      - useSandboxEnv设成true以后报错
      - /xdc/apiv2getsignkey/sign/getsignkey
      - 沙箱下unifiedorder接口不存在
      - 仿真测试支持哪些接口
      - 沙箱里会真实扣款吗
      - 验收用例的金额是多少
      - 异常用例怎么触发
      - 沙箱的key和正式的一样吗
      - 小程序支付能在沙箱里测试吗
      - 沙箱二维码扫了无效
      - 测试环境怎么触发回调
      - APP没上架可以联调支付吗
      - 只能付一分钱来测吗
      - 公司商户号还没批下来，想先把支付流程开发完，微信支付有没有像支付宝那样的沙箱账号可以用
      - 按网上教程在地址里加了sandboxnew，现在全部请求都不通，是不是这个环境已经下线了
      - 测试同学要跑自动化用例，不想每次都真实付款再退款，官方有没有mock或者模拟环境
      - easywechat里打开sandbox之后下单成功，但是前端调起提示缺少total_fee，沙箱不能真调起吗
      - 我们做收银机的，要按仿真系统把付款码的成功和异常场景都跑一遍，从哪开始
      - 开发和生产要分开的话，是不是得另外申请一个商户号专门做测试
      - go sdk怎么切到沙箱
      - java有测试模式的开关吗
      - 沙箱里退款用例金额对不上
      - 联调只能在生产上做吗
      - is there a sandbox for API v3
      - how to test payments without real money
      - test merchant account and credentials
      - sandbox sign key request fails
      - sandbox endpoint returns 404
      - how can I simulate a successful payment
      - do you have a staging environment
      - test mode for developers
      - simulate failure cases in the simulator
      - is the sandbox deprecated
      - 請問有測試環境嗎
      - 沙盒金鑰如何取得
      - 有沒有測試用的商店帳號
      - 串接時可以模擬付款嗎
      - 有冇sandbox可以試
      - 仿真环境的域名
      - 沙箱验收还要做吗
      - 沙箱切正式要改哪里
      - 虚拟金额调试支付
      - 上线前怎么测支付流程
      - 微信支付调试环境
      - demo用的测试参数有吗
      - 沙箱不稳定老出错
      - 个人学习想练手支付有模拟账号没
      - 压测有专门的环境吗
      - 怎么模拟退款来测试
      - 测试的钱能退回来吗
      - 仿真交易会入账吗
      - 沙箱里分账能测吗
      - 沙箱金额必须是101吗
      - 有没有假的支付环境
      - dev环境如何自测付款
      - 公众号测试号能测支付么
      - 沙箱模式收得到通知吗
      - 仿真验签密钥
      - 模拟用户付款失败的场景
      - 沙箱文档在哪
      - 试运行不想产生真实交易
      - uat环境对接
      - 接口验收case跑不过
      - 官方给不给测试账号
      - 测试环境地址多少
      - 沙箱还能用不
      - apiv2sandbox 提示验签失败
      - 每次都付一分钱测太麻烦了，有模拟的吗
      - 商户号还没下来能先联调吗
      - 沙盒支持小程序支付不
      - Wechatpay-Negative-Test怎么用
      - any sandbox credentials for development?
      - how can I simulate a successful payment without being charged
      - 沙箱金鑰怎麼拿
      - 仿真环境会真扣钱吗
      - 测试同学想造支付成功的数据 有啥办法
      - app没上线咋测付款
      - Is there a sandbox?
      - How do I test without paying?
      - What is the test endpoint?
      - How do I get sandbox_signkey?
      - sandboxnew is gone
      - Can I simulate a failed payment?
      - Is there a staging environment for v3?
      - Are test merchant accounts available?
      - Can I test before my app is published?
      - Which APIs work in simulation?
      - Sandbox rejects my amount
      - How do I trigger a test callback?
    unanswered:
      - 压测支付接口允许吗
      - 单元测试怎么mock sdk
      - 开发者工具里能模拟支付吗
      - 测试产生的订单怎么删除
      - 仿真系统里的测试数据多久清一次
      - v3沙箱计划哪年上线
      - 仿真用例都跑完了，甲方要一份盖章的验收报告，去哪里导出来
