# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: duplicate.number-used
    text: OUT_TRADE_NO_USED（403）表示这个商户订单号已被用过，先确认是不是重复提交了。
    source: close-order-2020
    codes: ["OUT_TRADE_NO_USED", "商户订单号重复"]
    asks:
      - 提示商户订单号重复
      - out_trade_no 已被使用怎么办
      - 下单说单号已存在
      - 连点两次提交报订单重复
      - 订单号被占用了
      - Duplicate order number error
      - out_trade_no already used
      - 下单被拒，说这个编号之前用过了
      - 测试库清空后单号从头来，就撞号了
      - 用户手快点了两下，第二下说单号重复
      - v2 下单返回 201 商户订单号重复
      - Order ID already exists
      - This trade number is taken
      - 一下单就说重复，是什么意思
      - 订单编号重覆，没办法建立交易
      - 顾客再点付款就报单号冲突
      - 两个环境共用商户号，流水号撞车
      - Why is my order a duplicate?
      - Order reference was used before
      - 重新提交订单就被告知编号已占用
      - 微信说这个商户单号不能再用了

  - id: duplicate.same-params
    text: 同一个 out_trade_no 再次下单时，所有参数都要和第一次相同，否则报“请求重入时，参数与首次请求时不一致”。
    source: troubleshooting
    codes: ["参数与首次请求时不一致"]
    asks:
      - 请求重入时参数与首次不一致
      - 同一个单号可以再下一次单吗
      - 第二次下单改了描述就报错
      - 重复下单参数必须一样吗
      - 同一订单换个支付方式再下单失败
      - Can I resubmit an order with the same number?
      - 先在小程序下了单，再用 App 付就报错
      - 原单号重新请求，说和上次内容不同
      - 同号再提交时 attach 变了有关系吗
      - 下单接口说重入参数有差异
      - Re-entry parameters are inconsistent
      - Same order ID with a different body?

  - id: duplicate.change-amount
    text: 要改金额等内容，先把原订单关掉，再换一个新的 out_trade_no 下单。
    source: troubleshooting
    asks:
      - 下单后怎么修改金额
      - 改价后付不了款
      - 订单价格变了要换单号吗
      - 未支付的订单想改价
      - 用了优惠金额变了怎么重新下单
      - How do I change the amount of an unpaid order?
      - 客人还没付，临时加了菜要多收钱
      - 后台给买家改了运费，原单付不了
      - 单子金额填错了，能直接更新吗
      - 打折后总价变了，原来的单号还能用吗
      - Can I edit an order's price?
      - Cart total changed after ordering

  - id: duplicate.already-paid
    text: 提示“订单已支付”时先查单确认。已付款的单号不能再下单或关单，要取消只能退款，要再收一笔则用新单号。
    source: troubleshooting
    codes: ["订单已支付"]
    asks:
      - 提示该订单已支付
      - 付过款的单号还能再用吗
      - 已经支付的订单能关闭取消吗
      - 同一个订单想再收一笔尾款
      - 关单时说已经付款了
      - It says the order is already paid
      - 再次发起付款，微信说这单付过了
      - 我们这边显示待付，下单却回已支付
      - 定金付完，尾款沿用同一个单号行吗
      - 钱都收了的单想作废，只能退款吗
      - Can I reuse a paid order number?
      - Can't close an order that was paid

  - id: duplicate.close-before-retry
    text: 支付失败后打算换单号重来，应先关闭旧单，免得用户两笔都付了。
    source: close-order
    asks:
      - 怎么防止用户重复付款
      - 支付失败换新单号，旧单要关吗
      - 新旧两个订单都被付了
      - 换单号重试之前要做什么
      - 如何避免一单付两次钱
      - How do I avoid double payment when retrying?
      - 每点一次支付就生成新单，怕客人多付
      - 顾客同一件商品被收了两回，怎么预防
      - 重新发起付款前，上一笔要先作废吗
      - 旧单没关，用户两个码都扫了
      - Stop buyers paying twice
      - Close the old order before a new one?

  - id: duplicate.expired-link
    text: 订单仍未支付、只是 prepay_id 或 h5_url 过期时，不必换单号，用原参数重新下单即可。
    source: order-states
    asks:
      - prepay_id 过期后要换订单号吗
      - 用户取消后想继续支付原订单
      - 待付款订单再次支付怎么做
      - 支付链接失效了还能用原单号吗
      - 没付的单隔天再付要新建吗
      - Can I reuse the order number after the prepay_id expires?
      - 客人中途退出，回头想接着付那一单
      - 订单列表的去支付按钮要生成新单号吗
      - 过了两小时再付款，能沿用老单号吗
      - 上次没付完的单如何重新唤起付款
      - Resume an abandoned payment
      - Pay the same unpaid order later?

  - id: duplicate.partner-scope
    text: 服务商名下所有子商户共用同一个订单号空间，out_trade_no 在它们之间也不能重复。
    source: troubleshooting
    asks:
      - 不同子商户的订单号可以相同吗
      - 服务商下两个特约商户单号撞了
      - out_trade_no 是按服务商还是按子商户唯一
      - 换了 sub_mchid 还是提示单号重复
      - 多个子商户各自编号会冲突吗
      - Must order numbers be unique across sub-merchants?
      - 各门店流水号都从 1 开始，服务商下重号
      - A 店用过的单号，B 店还能再用吗
      - 服务商名下单号要全局唯一吗
      - 新子商户第一单就说订单号已用
      - Order IDs clash between our stores
      - Can two sub-merchants share an ID?

  - id: code.out-trade-no-used
    text: OUT_TRADE_NO_USED（HTTP 403）：商户订单号已被使用。处理：确认是否重复提交。
    source: close-order-2020
    asks:
      - 下单报 OUT_TRADE_NO_USED

  - id: code.orderpaid
    text: ORDERPAID（APIv2）：该订单已经付过款。处理：不要再发起支付。
    source: wxjava-codes
    codes: ["ORDERPAID"]
    asks:
      - 返回 ORDERPAID

  - id: code.268449538
    text: 268449538（Request-ID 尾码）：订单已支付。处理：查单确认；要取消就退款，要再收款就换单号。
    source: troubleshooting
    codes: ["268449538"]
    asks:
      - Request-ID 尾码 268449538

  - id: code.268498689
    text: 268498689（Request-ID 尾码）：订单已支付。处理：查单确认；要取消就退款，要再收款就换单号。
    source: troubleshooting
    codes: ["268498689"]
    asks:
      - Request-ID 尾码 268498689

  - id: code.268498688
    text: 268498688（Request-ID 尾码）：同一单号两次下单的参数不同。处理：沿用原参数，或关单后换单号。
    source: troubleshooting
    codes: ["268498688"]
    asks:
      - Request-ID 尾码 268498688

edges:
  - from: pay.duplicate_order
    relation: answered_by
    to:
      - duplicate.number-used
      - duplicate.same-params
      - duplicate.change-amount
      - duplicate.already-paid
      - duplicate.close-before-retry
      - duplicate.expired-link
      - duplicate.partner-scope
    weight: 1
  - from: pay.duplicate_order
    relation: has_error_code
    to:
      - code.out-trade-no-used
      - code.orderpaid
      - code.268449538
      - code.268498689
      - code.268498688
    weight: 1
  - from: duplicate.number-used
    relation: explained_by
    to:
      - duplicate.same-params
      - duplicate.change-amount
    weight: 0.9
  - from: code.orderpaid
    relation: explained_by
    to: duplicate.already-paid
    weight: 0.9
  - from: code.268449538
    relation: explained_by
    to: duplicate.already-paid
    weight: 0.9
  - from: code.268498689
    relation: explained_by
    to: duplicate.already-paid
    weight: 0.9
  - from: code.268498688
    relation: explained_by
    to:
      - duplicate.same-params
      - duplicate.change-amount
    weight: 0.9
  - from: duplicate.number-used
    relation: see_also
    to: param.out-trade-no
    weight: 0.8
  - from: duplicate.change-amount
    relation: see_also
    to: order.close
    weight: 0.8
  - from: duplicate.already-paid
    relation: see_also
    to:
      - refund.how
      - order.query
    weight: 0.8
  - from: duplicate.expired-link
    relation: see_also
    to:
      - client.prepay-expiry
      - native.refresh
    weight: 0.8
