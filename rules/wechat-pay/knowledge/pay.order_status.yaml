# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: order.query
    question: 如何查询订单？
    text: 普通商户查单有两条路：按商户订单号查 /v3/pay/transactions/out-trade-no/{单号}，按微信订单号查 /v3/pay/transactions/id/{单号}，都要带查询参数 mchid。
    source: access-modes
    appliesTo: {api: v3}
    translations:
      en:
        text: 'Ordinary merchants can query an order in two ways: by merchant order number at /v3/pay/transactions/out-trade-no/{number}, or by WeChat order number at /v3/pay/transactions/id/{number}. Both need the query parameter mchid.'
        question: How do I query an order?
    asks:
      - 怎么查询订单有没有支付成功
      - 查单接口是哪个
      - 只有商户订单号能查吗
      - 用 transaction_id 怎么查订单
      - 查询订单要带 mchid 吗
      - How do I query an order's status?
      - 想知道客人那一笔到底付没付
      - 后端怎样主动去问微信支付结果
      - 手里只有 4200 开头的交易号，怎么查
      - 网页要轮询付款结果，该调什么
      - Check whether a customer has paid
      - Look up a transaction by its ID
      - 怎么确认一笔钱有没有收到
      - 不等通知，自己核实交易状态的办法
      - 想查某笔交易的详情，从哪入手
      - 店家要如何得知这张单付款完成没
      - 查单的请求网址和必带参数是什么
      - 系统里订单状态没更新，想跟微信核对
      - Did this payment go through?
      - Which endpoint gives payment status?
      - 怎么主动查订单付没付
      - 查单接口地址
      - 查询订单提示缺少mchid
      - 轮询支付结果用哪个接口
      - 不知道微信单号怎么查订单
      - 没收到通知 想主动查一下付没付
      - Endpoint for payment status
      - Look up a transaction by out_trade_no
      - Find out whether the customer paid
      - 只有自己的订单号，怎么问微信这单付了没
      - 没拿到微信单号，能用商户单号查吗
      - v3查询订单的地址怎么拼，mchid放哪
      - 想主动轮询支付结果调什么接口
      - 手里没有transaction_id，只有out_trade_no，能查吗

  - id: order.states
    question: 订单各状态是什么意思？
    text: trade_state 中，NOTPAY 是还没付，SUCCESS 是已付，CLOSED 是已关闭，REFUND 是已转入退款。用户付款失败后订单仍停在 NOTPAY，可以再付。
    source: order-states
    translations:
      en:
        text: In trade_state, NOTPAY is unpaid, SUCCESS is paid, CLOSED is closed and REFUND is moved to refund. After a failed payment the order stays at NOTPAY and can be paid again.
        question: What do the trade_state values mean?
    asks:
      - trade_state 有哪些值
      - NOTPAY 是什么意思
      - 订单状态变成 REFUND 代表什么
      - 用户付款失败后订单是什么状态，还能再付吗
      - 交易状态 CLOSED 的含义
      - What does each trade_state mean?
      - 查单回来的几个英文状态分别啥意思
      - 交易状态是哪个值才算收到钱
      - 客人密码输错没付成，单子会变失败吗
      - 退过款的单查出来怎么不是 SUCCESS
      - List the possible order statuses
      - Is NOTPAY a final state?
      - trade_state都有什么值
      - NOTPAY什么意思
      - 用户取消支付订单是什么状态
      - 退款后查单状态变REFUND
      - trade_state 回傳 REFUND 代表什麼
      - What is NOTPAY?
      - List of order statuses
      - What state follows a failed payment?
      - 用户密码输错或余额不足，查单是什么状态
      - 查出来trade_state是REFUND，是全退完了吗
      - 用户取消支付了怎么还是NOTPAY

  - id: order.auto-close
    question: 未支付订单何时自动关闭？
    text: 未支付的订单默认保留 7 天，之后由微信支付自动关闭；想更早截止可在下单时传 time_expire。
    source: order-states
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Unpaid orders are kept for 7 days by default, then closed automatically by WeChat Pay. For an earlier cutoff, pass time_expire when ordering.
        question: When does an unpaid order close?
    asks:
      - 未支付订单多久自动关闭
      - 怎么设置订单 15 分钟过期
      - 订单默认有效期是多长
      - 用户一直不付款订单会怎样
      - 不传 time_expire 会保留几天
      - When does an unpaid order expire?
      - 客人下了单不给钱，会一直挂着吗
      - 想限定半小时内必须付款，怎么传
      - 没人付的单微信会自己取消吗
      - 待付款的交易最长能留多少天
      - Set a payment deadline on an order
      - Do abandoned orders cancel themselves?
      - 不付款订单多久自动关
      - 怎么设置15分钟过期
      - 超时未支付要自己关单吗
      - 不传过期时间的话没付的单会留多久
      - 秒杀单15分钟不付我们就放库存了，结果有人过了半小时还付成功了
      - Set a payment deadline
      - Default order timeout
      - Make orders expire in 30 minutes
      - 不付款的单微信会自己关掉吗，多久
      - 我们订单30分钟超时了，用户停在收银台还能付成功
      - 怎么限制用户必须在几分钟内付款

  - id: order.expiry-fields
    question: 预支付时效与订单时效有关吗？
    text: prepay_id 的 2 小时与 time_expire 互不相干。transaction_id 要等支付成功才会产生。
    source: troubleshooting
    translations:
      en:
        text: The 2 hours of prepay_id are independent of time_expire. A transaction_id is created only after payment succeeds.
        question: How do prepay_id and time_expire relate?
    asks:
      - time_expire 和 prepay_id 有效期是什么关系
      - 查单结果里没有 transaction_id
      - 微信订单号什么时候生成
      - time_expire 设长了能延长 prepay_id 吗
      - 没付款的订单有微信交易号吗
      - Why is transaction_id missing on an unpaid order?
      - 刚下完单怎么拿不到微信那边的流水号
      - 订单截止设成一天，预支付也能用一天吗
      - 待支付的单查出来交易单号是空的
      - 微信支付单号是付款前还是付款后才有
      - When is the transaction ID assigned?
      - Does time_expire extend prepay_id?
      - 查单没有transaction_id
      - 未支付有微信订单号吗
      - time_expire和prepay_id有效期啥关系
      - Does time_expire extend the prepay_id?
      - Why is there no transaction_id yet?
      - When is WeChat's order number generated?
      - 未支付的单查出来没有transaction_id
      - time_expire设成一天，prepay_id也能用一天吗

  - id: order.close
    question: 如何关闭订单？
    text: 关单调用 POST /v3/pay/transactions/out-trade-no/{out_trade_no}/close，包体传 mchid；成功时返回 204，没有应答内容。
    source: close-order
    appliesTo: {api: v3}
    translations:
      en:
        text: To close an order, call POST /v3/pay/transactions/out-trade-no/{out_trade_no}/close with mchid in the body. Success returns 204 with no content.
        question: How do I close an order?
    asks:
      - 怎么关闭订单
      - 关单接口返回 204 没有内容正常吗
      - 取消未支付的订单调哪个接口
      - close 接口要传什么参数
      - 关单返回空算成功吗
      - How do I close an unpaid order?
      - 客人不买了，想把没付的单作废
      - 超时未付的单怎么在微信侧取消掉
      - 调完关单啥也没返回，是关掉了吗
      - 关闭交易的请求体里放什么
      - Cancel a pending order by API
      - Close order gives an empty 204
      - 关单接口返回空
      - 关闭订单204是成功吗
      - 怎么取消未支付订单
      - closeOrder没有返回值
      - 关单的url是啥 返回204对吗
      - 调close完body是空的，json解析直接抛异常，这到底关没关上
      - API to void a pending order
      - Close returned an empty 204
      - Customer cancelled before paying
      - 调close返回空的，sdk解析json报错
      - 用户取消订单，怎么把微信那边的单也关掉

  - id: order.close-delay
    question: 下单后多久才能关单？
    text: 下单后最好隔 5 分钟以上再关单，否则可能因状态尚未同步而失败。
    source: close-order-2020
    volatile: true
    reviewBy: 2027-06-30
    note: 这条建议见于 2020 年版文档，2024 年版（《关闭订单》）的说明中没有。
    translations:
      en:
        text: It is best to wait at least 5 minutes after ordering before closing, or the call may fail because the status hasn't synced yet.
        note: This advice appears in the 2020 documentation, but not in the 2024 edition (Close Order).
        question: How soon can I close a new order?
    asks:
      - 下单后能马上关单吗
      - 刚创建的订单关闭失败
      - 关单最短要间隔多久
      - 立即关单报错，过一会儿又好了
      - 下单几分钟后才可以关
      - How soon after creation can I close an order?
      - 用户秒取消，我们紧接着关单没成功
      - 建单才几秒就去关，为什么关不掉
      - 关单前是不是得先等一阵子
      - 新单关闭时说状态还没同步
      - Closing a brand-new order fails
      - Must I wait before closing an order?
      - 刚下单能马上关吗
      - 关单要等5分钟？
      - Closing immediately fails
      - Minimum wait before close
      - Can I cancel seconds after creating it?
      - 刚下单几秒就关单失败了
      - 下单后可以马上关闭吗，要等多久

  - id: order.not-found
    question: 查单为何提示订单不存在？
    text: 查单提示“订单不存在”时，核对单号有无大小写或空格差异、mchid 是否与下单时相同，以及当初下单是否真的成功。
    source: troubleshooting
    codes: ["订单不存在"]
    translations:
      en:
        text: If a query says "订单不存在" (order doesn't exist), check the order number for differences in case or spaces, whether the mchid is the one used to order, and whether the order was really placed successfully.
        question: Why can't my order be found?
    asks:
      - 查单提示订单不存在
      - 明明下了单却查不到
      - 查询订单返回 404
      - 单号没错为什么找不到订单
      - 换了商户号查不到这笔交易
      - Order query says the order does not exist
      - 拿单号去问微信，回我查无此单
      - 自己库里有这笔，微信那边说没有
      - 查询交易说找不到记录，该核对啥
      - 单号复制多了空格会查不着吗
      - Transaction lookup returns not found
      - WeChat can't find my order number
      - 查单说订单不存在
      - ORDER_NOT_EXIST 明明下过单
      - 此交易订单号不存在
      - 查询返回404 order not exist
      - 明明下过单，查的时候说订单不存在
      - Query returns 404 ORDER_NOT_EXIST but I literally just created that order
      - I created the order but the query finds nothing
      - Order does not exist error
      - Lookup fails for a valid number
      - 商户后台能看到这笔，接口查却ORDER_NOT_EXIST
      - 查单404，单号是下单时用的那个
      - 轮询时一直说此交易订单号不存在

  - id: order.debited-but-unpaid
    question: 银行已扣款为何订单仍未支付？
    text: 用户收到银行扣款短信而查单仍是 NOTPAY 时，以查单结果为准；这笔钱会退还用户。
    source: pay-faq
    translations:
      en:
        text: If the user gets a debit text from the bank but the query still shows NOTPAY, go by the query result. The money will be returned to the user.
        question: Why is the order unpaid though the bank debited?
    asks:
      - 用户扣了钱但订单显示未支付
      - 顾客收到银行扣款短信，我们查是 NOTPAY
      - 钱扣了商家说没收到
      - 银行卡已扣款订单没成功，钱会退吗
      - 扣款短信和查单结果以哪个为准
      - The customer was charged but the order shows unpaid
      - 客人给我看扣款记录，可后台显示没付
      - 卡上钱少了，订单还停在待付款
      - 顾客坚持说付了，查单却未支付，信谁
      - 银行扣了款交易没成，那笔钱去哪了
      - Money left the bank, order is NOTPAY
      - Buyer was debited but we see no payment
      - 用户说扣钱了 查单是未支付
      - 银行扣款了 商户后台没这笔
      - 顾客有扣款短信 订单NOTPAY
      - 钱扣了订单显示没付款
      - 客户给我看了银行扣款短信，我查单却是未支付
      - 客户甩了张银行扣款短信截图，我这查出来NOTPAY，货发还是不发
      - Customer was charged but status is NOTPAY
      - Trust the bank SMS or the query?
      - Money left the card and the order shows unpaid
      - 客户发来银行扣款短信，我们查却是未支付
      - 顾客说钱扣了，商户这边没这笔收入，钱去哪了
      - 客人卡里的钱被扣走了，我们这却说他没付
      - 顾客给我看了扣款短信，可我没收到这笔钱
      - 银行扣了钱，页面还让我再付一次
      - 家长说已经交了费卡也扣了，查单却是未支付
      - 买家说扣款了，我们系统查不到付款

  - id: code.order-not-exist
    text: ORDER_NOT_EXIST（HTTP 404）：找不到所查的订单。处理：核对单号和请求路径。
    source: http-status
    leads: false
    codes: ["ORDER_NOT_EXIST"]
    translations:
      en:
        text: "ORDER_NOT_EXIST (HTTP 404): the order queried can't be found. What to do: check the order number and request path."
    asks:
      - 查单返回 ORDER_NOT_EXIST
      - What causes ORDER_NOT_EXIST?
      - The response shows ORDER_NOT_EXIST
      - The order query returns 404
      - ORDER_NOT_EXIST 是什么意思？
      - What does ORDER_NOT_EXIST mean?

  - id: code.order-closed
    question: ORDER_CLOSED 是什么意思？
    text: ORDER_CLOSED（HTTP 400）：订单已被关闭。处理：另下一笔订单。
    source: close-order
    codes: ["ORDER_CLOSED"]
    translations:
      en:
        text: 'ORDER_CLOSED (HTTP 400): the order has been closed. What to do: place a new order.'
        question: What does ORDER_CLOSED mean?
    asks:
      - ORDER_CLOSED 是什么意思
      - 提示订单已关闭，还能付吗
      - What should I do about ORDER_CLOSED?
      - The response shows ORDER_CLOSED
      - It says the order is closed

  - id: code.ordernotexist
    text: ORDERNOTEXIST（HTTP 404）：订单不存在的旧写法。处理：确认这笔交易是否发起过。
    source: close-order-2020
    leads: false
    codes: ["ORDERNOTEXIST"]
    translations:
      en:
        text: "ORDERNOTEXIST (HTTP 404): the old spelling of \"order doesn't exist\". What to do: check whether the transaction was ever started."
    asks:
      - 老接口返回 ORDERNOTEXIST
      - How do I fix ORDERNOTEXIST?
      - I got ORDERNOTEXIST
      - The old API can't find my order
      - ORDERNOTEXIST 是什么意思？
      - What does ORDERNOTEXIST mean?

  - id: code.trade-error
    question: TRADE_ERROR 是什么意思？
    text: TRADE_ERROR（HTTP 403）：交易因业务原因失败。处理：看应答里的具体原因。
    source: close-order-2020
    codes: ["TRADE_ERROR"]
    translations:
      en:
        text: 'TRADE_ERROR (HTTP 403): the transaction failed for a business reason. What to do: see the specific reason in the response.'
        question: What does TRADE_ERROR mean?
    asks:
      - 返回 TRADE_ERROR 交易错误
      - What causes TRADE_ERROR?
      - I got TRADE_ERROR
      - The payment failed with a trade error

  - id: code.268512771
    question: 268512771 是什么意思？
    text: 268512771（Request-ID 尾码）：订单不存在。处理：核对单号、商户号以及下单是否成功。
    source: troubleshooting
    codes: ["268512771"]
    translations:
      en:
        text: "268512771 (Request-ID suffix): the order doesn't exist. What to do: check the order number, the merchant ID and whether the order was placed successfully."
        question: What does 268512771 mean?
    asks:
      - Request-ID 尾码 268512771
      - What should I do about 268512771?
      - I got 268512771
      - My Request-ID ends in 268512771

  - id: code.268447843
    question: 268447843 是什么意思？
    text: 268447843（Request-ID 尾码）：订单不属于该商户号。处理：改用下单时的商户号。
    source: troubleshooting
    codes: ["268447843"]
    translations:
      en:
        text: "268447843 (Request-ID suffix): the order doesn't belong to this merchant ID. What to do: use the merchant ID that placed the order."
        question: What does 268447843 mean?
    asks:
      - Request-ID 尾码 268447843
      - 提示商户号和订单不匹配
      - How do I fix 268447843?
      - Seeing error 268447843
      - My Request-ID ends in 268447843

  - id: code.268447914
    question: 268447914 是什么意思？
    text: 268447914（Request-ID 尾码）：订单已失效。处理：查单，已关闭的换单号重下。
    source: troubleshooting
    codes: ["268447914"]
    translations:
      en:
        text: '268447914 (Request-ID suffix): the order is no longer valid. What to do: query it, and if closed, order again with a new number.'
        question: What does 268447914 mean?
    asks:
      - Request-ID 尾码 268447914
      - 提示该订单已失效
      - What causes 268447914?
      - Seeing error 268447914
      - My Request-ID ends in 268447914

edges:
  - from: pay.order_status
    relation: answered_by
    to:
      - order.query
      - order.states
      - order.auto-close
      - order.expiry-fields
      - order.close
      - order.close-delay
      - order.not-found
      - order.debited-but-unpaid
    weight: 1
  - from: pay.order_status
    relation: has_error_code
    to:
      - code.order-not-exist
      - code.order-closed
      - code.ordernotexist
      - code.trade-error
      - code.268512771
      - code.268447843
      - code.268447914
    weight: 1
  - from: code.order-not-exist
    relation: explained_by
    to: order.not-found
    weight: 0.9
  - from: code.order-closed
    relation: explained_by
    to: order.auto-close
    weight: 0.9
  - from: code.ordernotexist
    relation: explained_by
    to: order.not-found
    weight: 0.9
  - from: code.268512771
    relation: explained_by
    to: order.not-found
    weight: 0.9
  - from: code.268447843
    relation: explained_by
    to: order.not-found
    weight: 0.9
  - from: code.268447914
    relation: explained_by
    to:
      - order.query
      - order.auto-close
    weight: 0.9
  - from: order.query
    relation: see_also
    to:
      - callback.no-guarantee
      - client.confirm-on-server
    weight: 0.8
  - from: order.states
    relation: see_also
    to: micropay.user-paying
    weight: 0.8
  - from: order.auto-close
    relation: see_also
    to: param.time-format
    weight: 0.8
  - from: order.expiry-fields
    relation: see_also
    to: client.prepay-expiry
    weight: 0.8
  - from: order.close
    relation: see_also
    to:
      - micropay.no-close
      - duplicate.already-paid
      - native.revoke
    weight: 0.8
  - from: order.debited-but-unpaid
    relation: see_also
    to: callback.not-received
    weight: 0.8
