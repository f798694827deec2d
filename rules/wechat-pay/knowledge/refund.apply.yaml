# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: refund.how
    question: 如何发起退款？
    text: 退款调用 POST /v3/refund/domestic/refunds：transaction_id 与 out_trade_no 任填一个，再给出自己的退款单号 out_refund_no 和金额。同一个退款单号请求多少次都只退一次。
    source: refund-create
    appliesTo: {api: v3, asker: developer}
    translations:
      en:
        text: To refund, call POST /v3/refund/domestic/refunds with either transaction_id or out_trade_no, plus your own refund number, out_refund_no, and the amount. One refund number refunds only once, however many times it is sent.
        question: How do I issue a refund?
    asks:
      - 怎么退款
      - 退款接口要传哪些参数
      - 怎么把钱退给顾客
      - out_refund_no 是什么，自己生成吗
      - 同一个退款单号重复提交会退两次吗
      - 退款用微信订单号还是商户订单号
      - How do I refund a payment?
      - 客人要退货，微信收的钱怎么还给他
      - 订单取消后想让系统自动退钱
      - 发起退款该请求哪个地址
      - 多收了顾客的钱，想用接口退回去
      - Give a customer their money back
      - Which API issues a refund?
      - 第一次做退款功能，从哪里开始
      - 店家要帮客人办退费，流程是什么
      - 退款一直发不起来，必填项有哪些
      - 买家申请退单，商家这边怎么操作
      - Python 或 PHP 里怎么申请一笔退款
      - 已收的款想整笔退掉，要准备什么
      - Steps to refund an order
      - What fields does a refund need?
      - v3退款怎么调 求示例
      - 退款单号自己生成吗
      - 退款要传哪个订单号
      - 小程序怎么做退款
      - 一单三件货，退第一件成功了，退第二件不行，out_refund_no我用的订单号
      - Which endpoint gives a customer their money back?
      - Required refund parameters
      - Is the refund call idempotent?
      - v3退款要传哪些参数，out_refund_no是自己生成的吗
      - 没存微信订单号，只用商户单号能退吗
      - 小程序支付的订单怎么用代码原路退回
      - 同一个退款单号不小心提交两次会退两笔吗

  - id: refund.deadline
    question: 支付后多久内可以退款？
    text: 支付成功满 365 天的订单不能再申请退款。
    source: refund-create
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: An order can no longer be refunded once 365 days have passed since payment.
        question: How long after payment can I refund?
    asks:
      - 多久以内的订单可以退款
      - 超过一年的订单还能退吗
      - 退款期限是多长
      - 提示超过退款期限
      - 两年前的交易想退钱
      - How long after payment can I still refund?
      - 去年收的押金，现在还能原路退吗
      - 很久以前的单退款说交易已超期
      - 收款后最晚隔多少天还能办退费
      - 十个月前买的课，学员要退还来得及吗
      - Is this order too old to refund?
      - Can I refund after a year?
      - 一年前的订单退不了
      - 交易已超过退款期限
      - 最长多久能退
      - 最久能退多长时间以前的单
      - 学员前年交的押金现在来要，接口退不了，报TRADE_OVERDUE
      - Can I refund last year's order?
      - Refund time limit
      - 一年多以前的单子退款提示超过期限
      - 押金收了两年，现在还能原路退吗
      - 去年的订单退不了了，最长多久能退
      - 退款报交易时间太久
      - 客人拿着两年前的单子让我给他退，系统不给退
      - 会员卡是前年办的，现在要退钱退不回去了

  - id: refund.partial
    question: 部分退款有哪些规则？
    text: 一笔订单最多分 50 次退，合计不得多于订单金额。每次部分退款用不同的退款单号，两次之间至少隔 1 分钟。
    source: refund-create
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: An order can be refunded in up to 50 parts, totaling no more than the order amount. Use a different refund number for each partial refund, and leave at least 1 minute between them.
        question: What are the rules for partial refunds?
    asks:
      - 可以只退一部分吗
      - 一笔订单最多能退几次
      - 第二次部分退款失败
      - 退款金额能大于订单金额吗
      - 分多次退要换退款单号吗，间隔多久
      - Can I make multiple partial refunds?
      - 买了三件只退一件，钱能拆开退吗
      - 已经退过运费，还想再退点差价
      - 退款说累计金额超过了订单总额
      - 同一单连着退两笔，后一笔被拒
      - Refund just one item of an order
      - Can I refund more than was paid?
      - 订单金额或退款金额与之前请求不一致
      - 同一订单第二次退款报错
      - 支持多次部分退吗
      - 申请退款金额超过订单可退金额
      - 订单已全额退款 还想退
      - 顾客多付了 退差价
      - 只退一部分钱给客人
      - 一个单可以拆成几次退
      - Refund only one item
      - Can I refund the same order twice?
      - How many refunds per order?
      - 同一订单第二次退款失败，第一次是成功的
      - 先退了运费，之后还能再退货款吗
      - 连着发两笔部分退款，后一笔报错
      - 分多次退的时候退款单号用同一个吗
      - 提示累计退款金额大于支付金额
      - 只想退其中一件商品的钱可以吗
      - 客人少拿了一样，让我给他退十块，剩下的不退
      - 上回给他退了一半，他现在又要另一半

  - id: refund.retry
    question: 退款超时或出错如何重试？
    text: 申请退款超时或报系统错误时，先查这笔退款是否已受理。查无此单或一分钟内查不清，就用原退款单号和原参数重发。
    source: refund-retry-rule
    appliesTo: {asker: developer}
    note: 重试时换单号有重复退款的风险（《退款申请》也要求沿用原单号）。
    translations:
      en:
        text: If a refund request times out or returns a system error, first check whether it was accepted. If it isn't found, or is still unclear within a minute, resend with the original refund number and parameters.
        note: Changing the number on a retry risks a duplicate refund (Refund Request also requires keeping the original number).
        question: How do I retry a refund safely?
    asks:
      - 退款请求超时了怎么办
      - 退款报系统错误能重试吗
      - 重试退款要不要换单号
      - 不确定退款有没有提交上，怕退两次
      - 退款接口没响应
      - The refund request timed out, should I retry?
      - 点了退款卡住没结果，再点会多退吗
      - 退款时网络断了，不知道微信收到没
      - 申请退费回了 500，下一步怎么做
      - 退款重发时沿用原来的编号吗
      - Refund call errored, safe to resend?
      - How to avoid refunding twice?
      - 退款超时了要不要重发
      - 退款返回系统错误 会重复退吗
      - 退款失败重试用原单号吗
      - refund call timed out, should I retry with a new refund number
      - Refund call timed out, no idea if it went through. Safe to hit it again?
      - The refund request timed out
      - Do I keep out_refund_no on retry?
      - Avoid refunding twice after an error
      - 退款请求read timeout，不知道退没退，能再调吗
      - 退款返回系统错误，重试要不要换退款单号

  - id: refund.funds-source
    question: 退款的钱从哪里扣？
    text: 只有已支付成功的订单能退，钱从商户基本账户里扣。已分给其他商户的款项不会随退款自动收回。
    source: refund-guide
    translations:
      en:
        text: Only successfully paid orders can be refunded, and the money comes from the merchant's basic account. Funds already shared with other merchants aren't taken back automatically by a refund.
        question: Where does refund money come from?
    asks:
      - 退款的钱从哪个账户扣
      - 分过账的订单怎么退款
      - 未支付的订单能退吗
      - 退款时分出去的钱会自动追回吗
      - 什么状态的订单才能退
      - Which account funds a refund?
      - Can I refund after profit sharing?
      - 给客人退的钱是从我哪笔资金里出
      - 佣金已分给别人，退款会一起扣回吗
      - 客人还没付成功的单可以发起退费吗
      - 退款是扣商户余额还是扣我银行卡
      - Where is refund money taken from?
      - Can an unpaid order be refunded?
      - 退款从哪个账户扣
      - 分账后的订单退款钱谁出
      - 没付款的订单能退吗
      - Refunding an order that was split
      - Which account pays for refunds?
      - Can I refund an unpaid order?
      - 已分账的订单退款，钱从谁账上出
      - 退款是从哪个账户扣的钱

  - id: refund.failure-reasons
    question: 退款申请为何被拒绝？
    text: NOT_ENOUGH 是商户可用于退款的余额不够，这次申请没有成功。USER_ACCOUNT_ABNORMAL 是用户账号已注销，商户需另行把钱退给用户。
    source: go-refund-api
    translations:
      en:
        text: NOT_ENOUGH means the merchant's balance available for refunds is too low, and the request didn't succeed. USER_ACCOUNT_ABNORMAL means the user's account is closed, and the merchant must refund them separately.
        question: Why was my refund request refused?
    asks:
      - 退款提示余额不够，申请算成功了吗
      - 用户微信注销了怎么退款
      - 退款报用户账号异常
      - 退款失败 NOT_ENOUGH 是谁的钱不够
      - 买家销户了退不了
      - Refund failed because the user's account is closed
      - 客人的微信号已经没了，钱退不过去
      - 退款被拒，说对方账户已注销
      - 退款回 USER_ACCOUNT_ABNORMAL 是为啥
      - 退费回 NOT_ENOUGH，这笔还会自动退吗
      - Buyer deleted WeChat, refund fails
      - What is NOT_ENOUGH on a refund?
      - 退款返回用户账户异常
      - NOT_ENOUGH是谁余额不足
      - 昨天收了两万多，今早退个59的说余额不足，钱都自动到公户了咋退
      - Common reasons a refund fails
      - The refund API rejected my request
      - Refund denied over balance or the user's account
      - 退款返回403 NOT_ENOUGH是啥原因
      - 用户微信注销了，退款失败怎么处理

  - id: refund.keep-balance
    question: 退款为何提示账户余额不足？
    text: 货款被自动提现到银行后，退款容易报基本账户余额不足。退款默认只动用基本账户的可用余额，所以账上要留一些备用资金。
    source: community-refund-balance
    codes: ["基本账户余额不足"]
    appliesTo: {asker: developer}
    translations:
      en:
        text: After funds are automatically withdrawn to the bank, refunds often fail for insufficient basic account balance. By default refunds use only the basic account's available balance, so keep some funds in reserve.
        question: Why is there no balance left for refunds?
    asks:
      - 退款提示基本账户余额不足
      - 钱都自动提现到银行了没法退款
      - 昨天有收款，今天退款却说没钱
      - 账上要留多少钱备着退款吗
      - 商户号没余额怎么退
      - Refund fails with insufficient balance
      - 每天货款都被转走，客人退货时没钱退
      - 想退一百块，商户账上却是零
      - 银行卡里有钱，退款为啥说资金不够
      - 早上还没生意就退不了款
      - Auto withdrawal left nothing to refund
      - Keep a reserve for refunds?
      - 基本账户余额不足，请充值后重新发起
      - 钱被自动提现了 没钱退款
      - 昨天的订单今天退提示余额不足
      - 退款403 NOT_ENOUGH
      - 运营账户有钱 退款还说不够
      - 可用余额不足 退不了
      - 申请退款返回 NOT_ENOUGH 基本账户余额不足，每天的钱都自动提到对公户了
      - 今天还没有收入 退昨天的单就失败
      - 每天钱都自动提到公户了，一退款就说余额不够
      - Auto-withdrawal emptied our account and refunds fail
      - Basic account balance insufficient
      - Should we keep a float for refunds?
      - 每天自动提现后账上是0，早上的退款全失败
      - 运营账户里有钱，退款还说基本账户余额不足
      - 当天的单能退，隔天的就提示余额不足请充值后重新发起
      - 顾客等着退钱，商户号里的钱却被自动提走了
      - 货款每天一早就被转到公司卡里了，退款时没钱可退
      - 钱都被划到对公账户去了，现在给人退不了款
      - 账上被提空了，一退就失败
      - 货款被结算到银行卡以后，有人来退货怎么退
      - 钱已经结算走了，退款退不出来

  - id: refund.rate-limit
    question: 退款接口的频率上限是多少？
    text: 退款接口的正常请求限 150 QPS，出错的请求只有 6 QPS；针对一个月以前订单的退款，每分钟最多 5000 次。
    source: refund-create
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The refund API allows 150 QPS for normal requests and only 6 QPS for failed ones. Refunds of orders more than a month old are limited to 5000 a minute.
        question: What is the refund API's rate limit?
    asks:
      - 退款接口 QPS 是多少
      - 批量退款被限频
      - 一个月前的老订单退款提示太频繁
      - 每分钟最多能发多少笔退款
      - 大量退款并发有限制吗
      - What is the refund API rate limit?
      - 活动取消要退几万单，每秒能发多少
      - 脚本跑退款跑一会儿就被限速
      - 退款报错多了以后被限得更厉害
      - 集中退历史订单要控制多快的速度
      - Bulk refunds are being throttled
      - How many refunds per second?
      - 退款接口qps多少
      - 活动取消几万单要退 有频率限制吗
      - 退款接口并发上限多少
      - How fast can I run bulk refunds?
      - Refund QPS
      - Mass refunds are being throttled
      - 活动取消要批量退几万单，接口并发能到多少

  - id: code.not-enough
    text: NOT_ENOUGH：退款时商户的可用余额不够。处理：本次申请已失败，按提示处理余额后再申请。
    source: go-refund-api
    leads: false
    codes: ["NOT_ENOUGH"]
    translations:
      en:
        text: "NOT_ENOUGH: the merchant's available balance is too low for the refund. What to do: this request has failed, so deal with the balance as instructed and apply again."
    asks:
      - 退款返回 NOT_ENOUGH
      - What should I do about NOT_ENOUGH?
      - The response shows NOT_ENOUGH
      - The refund failed for insufficient funds
      - NOT_ENOUGH 是什么意思？
      - What does NOT_ENOUGH mean?

  - id: code.user-account-abnormal
    question: USER_ACCOUNT_ABNORMAL 是什么意思？
    text: USER_ACCOUNT_ABNORMAL：用户账号已注销，退款申请失败。处理：由商户另行退款给用户。
    source: go-refund-api
    codes: ["USER_ACCOUNT_ABNORMAL"]
    translations:
      en:
        text: "USER_ACCOUNT_ABNORMAL: the user's account is closed and the refund request failed. What to do: the merchant refunds the user separately."
        question: What does USER_ACCOUNT_ABNORMAL mean?
    asks:
      - 退款返回 USER_ACCOUNT_ABNORMAL
      - How do I fix USER_ACCOUNT_ABNORMAL?
      - I got USER_ACCOUNT_ABNORMAL
      - Can't refund a customer who deleted their account

  - id: code.resource-not-exists-refund
    question: 退款报资源不存在怎么办？
    text: RESOURCE_NOT_EXISTS：申请退款时找不到订单。处理：核对订单号，并确认订单已支付。
    source: go-refund-api
    codes: ["RESOURCE_NOT_EXISTS"]
    translations:
      en:
        text: "RESOURCE_NOT_EXISTS: the order can't be found when requesting a refund. What to do: check the order number and confirm the order was paid."
        question: Why RESOURCE_NOT_EXISTS on a refund?
    asks:
      - 退款返回 RESOURCE_NOT_EXISTS
      - 退款时提示订单不存在
      - What causes RESOURCE_NOT_EXISTS on a refund?
      - I got RESOURCE_NOT_EXISTS on a refund
      - The refund API can't find the order
      - 申请退款说订单不存在，单号是对的

  - id: code.frequency-limited
    question: FREQUENCY_LIMITED 是什么意思？
    text: FREQUENCY_LIMITED：对较早订单的退款申请过于频繁。处理：放慢后重试。
    source: go-refund-api
    codes: ["FREQUENCY_LIMITED"]
    translations:
      en:
        text: 'FREQUENCY_LIMITED: refund requests for older orders are too frequent. What to do: slow down and retry.'
        question: What does FREQUENCY_LIMITED mean?
    asks:
      - 退款返回 FREQUENCY_LIMITED
      - What should I do about FREQUENCY_LIMITED?
      - I got FREQUENCY_LIMITED
      - Refunds of old orders are throttled

  - id: code.trade-overdue
    text: TRADE_OVERDUE（APIv2）：订单已过一年的退款期。处理：改用其他途径退给用户。
    source: wxjava-codes
    appliesTo: {api: v2}
    leads: false
    codes: ["TRADE_OVERDUE"]
    translations:
      en:
        text: 'TRADE_OVERDUE (APIv2): the order is past the one-year refund period. What to do: refund the user another way.'
    asks:
      - 退款返回 TRADE_OVERDUE
      - How do I fix TRADE_OVERDUE?
      - Seeing error TRADE_OVERDUE
      - It says the trade is too old to refund
      - TRADE_OVERDUE 是什么意思？
      - What does TRADE_OVERDUE mean?

  - id: code.notenough
    question: NOTENOUGH 是什么意思？
    text: NOTENOUGH（APIv2）：退款时指商户余额不够，支付时指用户余额不够。处理：退款按提示处理商户余额；支付请用户充值或换卡。
    source: wxjava-codes
    appliesTo: {api: v2}
    codes: ["NOTENOUGH"]
    translations:
      en:
        text: "NOTENOUGH (APIv2): for a refund, the merchant's balance is too low; for a payment, the user's is. What to do: for a refund, deal with the merchant balance as instructed; for a payment, ask the user to top up or use another card."
        question: What does NOTENOUGH mean?
    asks:
      - v2 返回 NOTENOUGH
      - 顾客付款时提示用户余额不足
      - What causes NOTENOUGH?
      - Seeing error NOTENOUGH
      - v2 reports insufficient balance

edges:
  - from: refund.apply
    relation: answered_by
    to:
      - refund.how
      - refund.deadline
      - refund.partial
      - refund.retry
      - refund.funds-source
      - refund.failure-reasons
      - refund.keep-balance
      - refund.rate-limit
    weight: 1
  - from: refund.apply
    relation: has_error_code
    to:
      - code.not-enough
      - code.user-account-abnormal
      - code.resource-not-exists-refund
      - code.frequency-limited
      - code.trade-overdue
      - code.notenough
    weight: 1
  - from: code.not-enough
    relation: explained_by
    to: refund.keep-balance
    weight: 0.9
  - from: code.user-account-abnormal
    relation: explained_by
    to: refund.failure-reasons
    weight: 0.9
  - from: code.resource-not-exists-refund
    relation: explained_by
    to: refund.funds-source
    weight: 0.9
  - from: code.frequency-limited
    relation: explained_by
    to: refund.rate-limit
    weight: 0.9
  - from: code.trade-overdue
    relation: explained_by
    to: refund.deadline
    weight: 0.9
  - from: code.notenough
    relation: explained_by
    to: refund.keep-balance
    weight: 0.9
  - from: refund.how
    relation: see_also
    to:
      - refund-status.accepted
      - refund-status.timing
      - fees.refund-fee
      - callback.refund-url
    weight: 0.8
  - from: refund.retry
    relation: see_also
    to: busy.too-many-requests
    weight: 0.8
  - from: refund.funds-source
    relation: see_also
    to: sharing.return
    weight: 0.8
  - from: refund.failure-reasons
    relation: see_also
    to:
      - refund-status.abnormal
      - refund-status.closed
    weight: 0.8
  - from: refund.keep-balance
    relation: see_also
    to: fees.withdraw
    weight: 0.8
