# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: micropay.no-callback
    question: 付款码支付有异步通知吗？
    text: 付款码支付没有异步通知，也不用传 notify_url，结果在接口应答里同步给出。
    source: pay-faq
    translations:
      en:
        text: Payment code payments have no asynchronous notification and need no notify_url. The result is given synchronously in the API response.
        question: Do payment code payments send a callback?
    asks:
      - 付款码支付有回调吗
      - micropay 要传 notify_url 吗
      - 扫码枪收款后收不到异步通知
      - 被扫支付怎么拿到结果
      - 刷卡支付是同步返回的吗
      - Does payment code pay send a callback?
      - 收银机扫完客人的码，要等微信推送吗
      - 条码收款的通知地址在哪里填
      - 扫顾客付款码后，成没成从哪得知
      - 反扫收款为什么从不触发回调
      - No webhook after a barcode payment
      - Is micropay synchronous?
      - 扫码枪收款收不到通知
      - micropay在哪填notify_url
      - 被扫支付的回调地址在哪传
      - No webhook after micropay
      - Does barcode pay take a notify_url?
      - How do I get the result of a POS scan?
      - 被扫支付成功后等不到异步通知
      - micropay怎么拿支付结果，有推送吗

  - id: micropay.user-paying
    question: 用户支付中时如何轮询？
    text: 返回 USERPAYING 时每隔 5 秒查一次单，到 30 秒仍未付就撤销。
    source: pay-faq
    volatile: true
    reviewBy: 2027-06-30
    note: 各份官方说明的数字不同：《付款码支付（境外商户文档）》建议 10 秒一查、30 秒超时，《付款码支付状态不明时的查单与撤销规则》以 45 秒为限。
    codes: ["USERPAYING"]
    translations:
      en:
        text: On USERPAYING, query the order every 5 seconds, and reverse it if still unpaid at 30 seconds.
        note: 'Official documents give different figures: Payment Code Payment (Overseas Merchant Documentation) suggests querying every 10 seconds with a 30-second timeout, while Query and Reversal Rules When a Payment Code Status Is Unknown sets a limit of 45 seconds.'
        question: How do I poll while the user is paying?
    asks:
      - 返回用户支付中怎么处理
      - 顾客在输密码，收银台要等多久
      - 付款码轮询查单间隔几秒
      - USERPAYING 一直不变怎么办
      - 客人迟迟不输密码什么时候撤销
      - How often should I poll while the user is paying?
      - 扫完客人的码，收银机一直转圈等待
      - 被扫返回需要用户输入密码，接着干嘛
      - 客人手机还在确认，POS 该等几秒
      - 条码收款卡在支付中，多久放弃
      - Till is stuck on USERPAYING
      - Shopper is still typing their PIN
      - 需要用户输入支付密码 返回FAIL
      - USERPAYING之后怎么办
      - 顾客在输密码 收银台怎么等结果
      - 轮询间隔多久 被扫
      - 扫码枪一扫返回USERPAYING，收银台直接显示失败，结果顾客输完密码钱扣了
      - How long should the till wait for the PIN?
      - Polling interval for USERPAYING
      - When to give up on a pending scan
      - 扫完客人的码返回USERPAYING，收银台要等多久
      - 顾客在输密码，接口先返回FAIL了，要轮询吗

  - id: micropay.unknown-result
    question: 付款码支付结果不明怎么办？
    text: 付款码支付遇到系统错误或没收到应答，不能当作失败，要先反复查单；过了 45 秒还不明确就撤销。撤销也没有应答时，用同一个商户订单号再撤一次。
    source: codepay-rule
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: In a payment code transaction, don't treat a system error or missing response as failure; query the order repeatedly first. If still unclear after 45 seconds, reverse it. If the reversal gets no response either, reverse again with the same merchant order number.
        question: What if a payment code result is unknown?
    asks:
      - 付款码支付超时没返回怎么办
      - 扫码枪扣款报系统错误算失败吗
      - 收银机断网不知道有没有扣款
      - 撤销接口也超时了
      - 被扫结果不明确怎么处理
      - Micropay timed out and the result is unknown
      - 扫了客人的码没反应，不知道收没收到
      - POS 扫码后卡死，能让顾客再付一次吗
      - 条码收款回 BANKERROR，结果不明
      - 柜台网络不好，被扫请求没有回音
      - POS got no reply after the scan
      - Barcode charge gave a system error
      - 扫码枪收钱出了状况，收银员先做什么
      - 刷了付款码，机器没出结果也没小票
      - 反扫时好时坏，拿不准扣没扣钱
      - Not sure if the till scan charged
      - 被扫收款报未知错误，能当没付吗
      - 店里扫客人条码时断线了，怎么善后
      - 付款码扣款查了半天还没准信
      - Barcode payment hung at checkout
      - 刷卡支付超时不知道扣没扣
      - 被扫返回SYSTEMERROR
      - 收银机断网 顾客已扣款
      - 撤销也超时了
      - 店里网断了一下micropay没返回，顾客说扣了，后面还排着队，程序该咋处理
      - micropay timed out
      - The network dropped during a POS payment
      - The reversal call got no answer
      - 收银机扫码后断网了，不知道扣没扣钱
      - 刷卡支付返回BANKERROR，能直接让顾客再扫一次吗
      - 扫了顾客的码机器卡住了，他说钱已经被扣了
      - 收银台显示失败，客人手机上钱却没了

  - id: micropay.reverse
    question: 付款码的撤销有什么作用和时限？
    text: 付款码支付的撤销会关闭未付的订单，已扣的钱则退回用户。它只适用于 7 天内的交易，且宜在发起支付至少 15 秒后调用。
    source: reverse
    volatile: true
    reviewBy: 2027-06-30
    note: 出自境外商户文档。
    translations:
      en:
        text: Reversing a payment code transaction closes an unpaid order, and returns any money already debited to the user. It applies only to transactions within 7 days, and is best called at least 15 seconds after starting the payment.
        note: From the documentation for overseas merchants.
        question: What does reversing a payment do?
    asks:
      - 撤销订单会把钱退回去吗
      - 多少天内的交易可以撤销
      - 刚发起支付能马上撤销吗
      - 撤销接口有什么作用
      - reverse 有时间限制吗
      - What does reversing an order do?
      - 收银台冲正以后，客人的钱会回去吗
      - 上周的条码交易现在还撤得了吗
      - 扫完付款码要隔几秒才能发撤销
      - 被扫的单撤销了，订单会变成啥样
      - Does voiding a scan return the money?
      - Time limit to reverse a micropay?
      - 撤销和退款区别
      - 撤销接口多久内能调
      - 已付款的撤销会退钱吗
      - how many days after a barcode payment can I still reverse it
      - Time limit on the reverse API
      - Does a reversal give the money back?
      - How soon can I reverse a scan?
      - 撤销和退款有啥区别，顾客已付的撤销会退钱吗
      - 上个月的条码交易还能撤销吗
      - 客人刚付完钱又被自动退回去了，收银系统发了撤销

  - id: micropay.no-close
    question: 付款码订单能关单吗？
    text: 付款码订单不能用关单接口，否则报“只能撤销”。失败或超时走撤销，已成功的走退款。
    source: troubleshooting
    codes: ["不允许进行普通关单"]
    translations:
      en:
        text: Payment code orders can't use the close order API, which reports "只能撤销" (can only be reversed). Reverse on failure or timeout, and refund if it succeeded.
        question: Do I close, reverse or refund a payment code order?
    asks:
      - 付款码订单能关单吗
      - 提示当前交易不允许普通关单
      - 撤销和退款、关单有什么区别
      - 被扫成功的单该撤销还是退款
      - micropay 失败后调关闭订单报错
      - Should I close, reverse or refund a payment code order?
      - 条码收款没成功，想取消该调哪个
      - 扫码枪的单去关单，被告知只能撤销
      - 柜台已收成功的付款码交易要退怎么走
      - 反扫超时的单用 closeorder 行吗
      - Close order fails for barcode pay
      - Void or refund a till payment?
      - 付款码订单关单报错
      - 被扫订单怎么取消
      - 只能撤销不能关单
      - 付款码的单调关单报只能撤销
      - 被扫的单子超时了我调closeorder，回我个只能撤销，啥意思
      - Close fails on a micropay order
      - It says the order can only be reversed
      - Reverse vs refund at the POS
      - 条码支付超时调closeorder报错

  - id: micropay.code-format
    question: 付款码的格式是什么？
    text: 付款码是 18 位数字，开头两位在 10 到 15 之间，每分钟换一次。
    source: product-compare
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A payment code is 18 digits, with the first two between 10 and 15. It changes every minute.
        question: What does a payment code look like?
    asks:
      - 付款码是多少位数字
      - 怎么判断扫到的是微信的付款码
      - auth_code 以什么开头
      - 付款码多久刷新一次
      - 条码的格式规则
      - What does a WeChat auth_code look like?
      - 收银系统怎么区分微信和支付宝的条码
      - 客人付款码的截图过几分钟就无效了
      - 想写个正则校验微信付款码
      - 扫出来 13 开头的一串数是微信的吗
      - How many digits is the pay barcode?
      - Tell WeChat barcodes from Alipay's
      - 怎么区分微信和支付宝付款码
      - auth_code规则
      - 付款码多久刷新
      - 101 每个二维码仅限使用一次
      - 微信付款码的数字有啥规律，几位
      - 一把枪要同时收微信和支付宝，拿到auth_code怎么判断是哪家的
      - How do I recognize a WeChat barcode?
      - Length and prefix of auth_code
      - How often does the customer's code refresh?
      - 怎么根据扫到的数字区分是不是微信的付款码
      - auth_code提示无效或过期，码有什么规则

  - id: micropay.password
    question: 付款码何时需要输入密码？
    text: 付款码支付单笔超过 1000 元、当天免密已满 10 笔或被风控判为异常时，用户需要输入支付密码。
    source: micropay
    volatile: true
    reviewBy: 2027-06-30
    note: 出自 2021 年的境外商户文档。
    translations:
      en:
        text: The user must enter their payment password when a payment exceeds 1000 yuan, when they have already made 10 password-free payments that day, or when risk control flags it as abnormal.
        note: From the 2021 documentation for overseas merchants.
        question: When does a payment code need a password?
    asks:
      - 付款码什么情况下要输密码
      - 付款码免密额度是多少
      - 为什么有的顾客要输密码有的不用
      - 一天能免密几笔
      - 小额被扫也要验密
      - When does the customer need to enter a PIN?
      - 平时一扫就过，这回却让客人输密码
      - 条码付款多大金额以内不用密码
      - 同一位客人当天刷多了就要验证吗
      - 出示付款码买贵的东西要按密码吗
      - PIN-free limit for barcode payments?
      - Why did the scan ask for a password?
      - 什么情况下被扫要输密码
      - 免密额度多少 付款码
      - 小金额也要密码
      - 为啥有的客人扫完要输密码有的不用
      - Why do some customers get a PIN prompt?
      - No-PIN limit for barcode payments
      - How many password-free scans a day?
      - 为什么有的顾客扫完要输密码有的不用
      - 我出示付款码，没让我输密码钱就付出去了，正常吗

  - id: micropay.v3
    question: 付款码支付有 v3 接口吗？
    text: 除 APIv2 的接口外，付款码支付还有 APIv3 路径 /v3/pay/transactions/codepay 的记载。
    source: js-codepay
    volatile: true
    reviewBy: 2027-06-30
    note: 官方的《微信支付基础支付常见问题》称付款码只有 APIv2；接入前应向微信支付确认。
    translations:
      en:
        text: Besides the APIv2 API, an APIv3 path for payment code payments, /v3/pay/transactions/codepay, is also documented.
        note: The official WeChat Pay Basic Payments FAQ says payment codes are APIv2 only; confirm with WeChat Pay before integrating.
        question: Is there a v3 API for payment codes?
    asks:
      - 付款码支付有 v3 接口吗
      - codepay 的路径是什么
      - 被扫只能用 v2 吗
      - micropay 能升级到 APIv3 吗
      - v3 文档里找不到刷卡支付
      - Is there an APIv3 endpoint for payment codes?
      - 新收银系统不想用 XML，被扫有新版吗
      - 条码收款有 JSON 格式的接口吗
      - 全站都迁 v3 了，扫码枪这块能迁吗
      - 反扫的 v3 请求地址是哪条
      - Is barcode pay v2 only?
      - What is the codepay endpoint?
      - v3有付款码支付吗
      - java sdk里找不到micropay
      - codepay接口能用吗
      - Is micropay v2 only?
      - Barcode payments with APIv3
      - 付款码支付只有xml的老接口吗，v3文档里没找到

  - id: code.user-paying
    text: USER_PAYING（HTTP 202）：用户正在输入支付密码。处理：5 秒后查单，按状态继续。
    source: close-order
    leads: false
    translations:
      en:
        text: 'USER_PAYING (HTTP 202): the user is entering their payment password. What to do: query the order after 5 seconds and proceed by its status.'
    asks:
      - 返回 USER_PAYING
      - What should I do about USER_PAYING?
      - Seeing error USER_PAYING
      - The response says the user is still paying
      - USER_PAYING 是什么意思？
      - What does USER_PAYING mean?

  - id: code.userpaying
    text: USERPAYING（HTTP 202）：USER_PAYING 的另一写法。处理：5 秒后查单，按状态继续。
    source: close-order-2020
    leads: false
    translations:
      en:
        text: 'USERPAYING (HTTP 202): another spelling of USER_PAYING. What to do: query the order after 5 seconds and proceed by its status.'
    asks:
      - 返回 USERPAYING
      - How do I fix USERPAYING?
      - The response shows USERPAYING
      - micropay says the payment is in progress
      - USERPAYING 是什么意思？
      - What does USERPAYING mean?

  - id: code.268449641
    question: 268449641 是什么意思？
    text: 268449641（Request-ID 尾码）：该交易不能关单。处理：改调撤销接口。
    source: troubleshooting
    codes: ["268449641"]
    translations:
      en:
        text: "268449641 (Request-ID suffix): this transaction can't be closed. What to do: call the reversal API instead."
        question: What does 268449641 mean?
    asks:
      - Request-ID 尾码 268449641
      - What causes 268449641?
      - The response shows 268449641
      - My Request-ID ends in 268449641

edges:
  - from: pay.payment_code
    relation: answered_by
    to:
      - micropay.no-callback
      - micropay.user-paying
      - micropay.unknown-result
      - micropay.reverse
      - micropay.no-close
      - micropay.code-format
      - micropay.password
      - micropay.v3
    weight: 1
  - from: pay.payment_code
    relation: has_error_code
    to:
      - code.user-paying
      - code.268449641
    weight: 1
  # Only another spelling, which the facts above cover already.
  - from: pay.payment_code
    relation: has_error_code
    to: code.userpaying
    weight: 0.3
  - from: code.user-paying
    relation: explained_by
    to: micropay.user-paying
    weight: 0.9
  - from: code.userpaying
    relation: explained_by
    to: micropay.user-paying
    weight: 0.9
  - from: code.268449641
    relation: explained_by
    to: micropay.no-close
    weight: 0.9
  - from: micropay.v3
    relation: see_also
    to: sandbox.coverage
    weight: 0.8
  - from: micropay.user-paying
    relation: explained_by
    to: code.user-paying
    weight: 0.9
