# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: order.query
    text: 普通商户查单有两条路：按商户订单号查 /v3/pay/transactions/out-trade-no/{单号}，按微信订单号查 /v3/pay/transactions/id/{单号}，都要带查询参数 mchid。
    source: access-modes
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

  - id: order.states
    text: trade_state 中，NOTPAY 是还没付，SUCCESS 是已付，CLOSED 是已关闭，REFUND 是已转入退款。用户付款失败后订单仍停在 NOTPAY，可以再付。
    source: order-states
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

  - id: order.auto-close
    text: 未支付的订单默认保留 7 天，之后由微信支付自动关闭；想更早截止可在下单时传 time_expire。
    source: order-states
    volatile: true
    reviewBy: 2027-06-30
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

  - id: order.expiry-fields
    text: prepay_id 的 2 小时与 time_expire 互不相干。transaction_id 要等支付成功才会产生。
    source: troubleshooting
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

  - id: order.close
    text: 关单调用 POST /v3/pay/transactions/out-trade-no/{out_trade_no}/close，包体传 mchid；成功时返回 204，没有应答内容。
    source: close-order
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

  - id: order.close-delay
    text: 下单后最好隔 5 分钟以上再关单，否则可能因状态尚未同步而失败。
    source: close-order-2020
    volatile: true
    reviewBy: 2027-06-30
    note: 这条建议见于 2020 年版文档，2024 年版（《关闭订单》）的说明中没有。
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

  - id: order.not-found
    text: 查单提示“订单不存在”时，核对单号有无大小写或空格差异、mchid 是否与下单时相同，以及当初下单是否真的成功。
    source: troubleshooting
    codes: ["订单不存在"]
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

  - id: order.debited-but-unpaid
    text: 用户收到银行扣款短信而查单仍是 NOTPAY 时，以查单结果为准；这笔钱会退还用户。
    source: pay-faq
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

  - id: code.order-not-exist
    text: ORDER_NOT_EXIST（HTTP 404）：找不到所查的订单。处理：核对单号和请求路径。
    source: http-status
    codes: ["ORDER_NOT_EXIST"]
    asks:
      - 查单返回 ORDER_NOT_EXIST

  - id: code.order-closed
    text: ORDER_CLOSED（HTTP 400）：订单已被关闭。处理：另下一笔订单。
    source: close-order
    codes: ["ORDER_CLOSED"]
    asks:
      - ORDER_CLOSED 是什么意思
      - 提示订单已关闭，还能付吗

  - id: code.ordernotexist
    text: ORDERNOTEXIST（HTTP 404）：订单不存在的旧写法。处理：确认这笔交易是否发起过。
    source: close-order-2020
    codes: ["ORDERNOTEXIST"]
    asks:
      - 老接口返回 ORDERNOTEXIST

  - id: code.trade-error
    text: TRADE_ERROR（HTTP 403）：交易因业务原因失败。处理：看应答里的具体原因。
    source: close-order-2020
    codes: ["TRADE_ERROR"]
    asks:
      - 返回 TRADE_ERROR 交易错误

  - id: code.268512771
    text: 268512771（Request-ID 尾码）：订单不存在。处理：核对单号、商户号以及下单是否成功。
    source: troubleshooting
    codes: ["268512771"]
    asks:
      - Request-ID 尾码 268512771

  - id: code.268447843
    text: 268447843（Request-ID 尾码）：订单不属于该商户号。处理：改用下单时的商户号。
    source: troubleshooting
    codes: ["268447843"]
    asks:
      - Request-ID 尾码 268447843
      - 提示商户号和订单不匹配

  - id: code.268447914
    text: 268447914（Request-ID 尾码）：订单已失效。处理：查单，已关闭的换单号重下。
    source: troubleshooting
    codes: ["268447914"]
    asks:
      - Request-ID 尾码 268447914
      - 提示该订单已失效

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
