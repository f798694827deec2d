# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: duplicate.number-used
    text: OUT_TRADE_NO_USED（403）表示这个商户订单号已被用过，先确认是不是重复提交了。
    source: close-order-2020
    leads: false
    codes: ["OUT_TRADE_NO_USED", "商户订单号重复"]
    translations:
      en:
        text: OUT_TRADE_NO_USED (403) means this merchant order number has been used before. First check whether you submitted twice.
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
      - what does OUT_TRADE_NO_USED mean
      - 测试库清了id从头自增，现在下单全是OUT_TRADE_NO_USED
      - Duplicate merchant order number error
      - It says out_trade_no was used
      - Second checkout attempt gives 403
      - 为何提示商户订单号重复？
      - Why is my order number a duplicate?

  - id: duplicate.same-params
    question: 为何同一单号再下单提示重复？
    text: 同一个 out_trade_no 再次下单时，所有参数都要和第一次相同，否则报“请求重入时，参数与首次请求时不一致”。
    source: troubleshooting
    codes: ["参数与首次请求时不一致"]
    translations:
      en:
        text: When ordering again with the same out_trade_no, every parameter must be the same as the first time, or you get "请求重入时，参数与首次请求时不一致" (parameters differ from the first request).
        question: Can I order again with the same number?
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
      - 201 商户订单号重复
      - 取消支付后再付提示订单号重复
      - 第二次调起就报重复
      - 请求重入时，参数与首次请求时不一致
      - 先jsapi再native同一个单号报错
      - OUT_TRADE_NO_USED 怎么解决
      - 待支付订单继续付款报错
      - 用户第一次点支付没付关掉了，再点就返回商户订单号重复
      - 同一个订单在小程序没付，去app里付提示201
      - INVALID_REQUEST 201 商户订单号重复 time_expire每次都是新算的
      - 请求重入时，参数与首次请求时不一致 啥原因
      - 用户没付退出来，领了张券再点付款，报请求重入时参数与首次不一致
      - Parameters inconsistent with the first request
      - Is order creation idempotent?
      - Resubmitting an order with a new description
      - 取消支付后再点付款，报商户订单号重复
      - 同一订单先在小程序下过单，再去app付就失败
      - 第二次发起提示 请求重入时，参数与首次请求时不一致
      - 金额没变只是描述里带了时间，重新下单就报错
      - INVALID_REQUEST 201 商户订单号重复，这单没付过啊

  - id: duplicate.change-amount
    question: 如何修改订单金额？
    text: 未支付的订单要改金额等内容，先把原订单关掉，再换一个新的 out_trade_no 下单。
    source: troubleshooting
    translations:
      en:
        text: To change the amount or other details, close the original order, then order with a new out_trade_no.
        question: How do I change an order's amount?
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
      - 改价后再支付报订单号重复
      - 未付款订单能改金额吗
      - 用了优惠券金额变了 下单失败
      - 商户订单号重复 要换号吗
      - 单子下了没付，现在要改价，咋处理
      - The price changed after the order was created
      - Can I edit an unpaid order?
      - Apply a discount to an existing order
      - 后台给客户改了价，再付款就下不了单
      - 待付款订单加了运费，原单号还能用吗
      - 已经生成预支付单了怎么修改金额

  - id: duplicate.already-paid
    question: 提示订单已支付怎么办？
    text: 提示“订单已支付”时先查单确认。已付款的单号不能再下单或关单，要取消只能退款，要再收一笔则用新单号。
    source: troubleshooting
    codes: ["订单已支付"]
    translations:
      en:
        text: If told "订单已支付" (order already paid), query the order to confirm. A paid order number can't be used to order again or be closed. To cancel you must refund; to charge again, use a new number.
        question: What if the order is already paid?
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
      - 该订单已支付 但我们系统没记录
      - ORDERPAID 怎么处理
      - 测试环境单号撞了 提示已支付
      - 付过的单号还能再用吗
      - Our DB says unpaid but retrying checkout gives ORDERPAID, customer is stuck
      - Can I close a paid order?
      - WeChat says paid but our system says not
      - Charge again on the same order
      - 下单提示该订单已支付，可我们库里是未付
      - 测试库清空后单号从头开始，微信说订单已支付
      - 定金付过了，尾款用同一个单号报错

  - id: duplicate.close-before-retry
    question: 换单号前要先关闭旧单吗？
    text: 支付失败后打算换单号重来，应先关闭旧单，免得用户两笔都付了。
    source: close-order
    translations:
      en:
        text: If you plan to retry a failed payment with a new order number, close the old order first so the user doesn't pay both.
        question: Should I close the old order before retrying?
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
      - 用户同一订单付了两次
      - 每次支付都生成新单号 会重复付款吗
      - 换单号前要不要关单
      - 每次点支付我都生成新单号，今天有个客户同一个订单付了两遍，咋防
      - Prevent double payment on retry
      - Payment failed, can I just make a new order?
      - Customer could pay both orders
      - 每次点支付都生成新单号，结果用户付了两次
      - 换单号重新发起之前，旧的那笔要处理吗
      - 客人说他被扣了两回，一看我们给他生成了两个单

  - id: duplicate.expired-link
    question: 支付链接过期要换单号吗？
    text: 订单仍未支付、只是 prepay_id 或 h5_url 过期时，不必换单号，用原参数重新下单即可。
    source: order-states
    translations:
      en:
        text: If the order is still unpaid and only the prepay_id or h5_url has expired, you don't need a new order number. Order again with the original parameters.
        question: Does an expired link need a new order number?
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
      - 过了两小时再付 要换单号吗
      - 待支付订单重新拉起支付怎么做
      - 同一订单可以再次下单吗
      - 没付款但是prepay_id过期了，单号要不要换
      - Resume paying a pending order
      - Get a fresh prepay_id for the same order
      - Customer came back hours later to pay
      - 待付款列表里隔了几小时再去付，要重新生成订单号吗
      - 继续支付功能怎么做，之前的预支付过期了
      - 用户隔天回来付同一单，能沿用原单号吗

  - id: duplicate.partner-scope
    question: 子商户之间单号可以重复吗？
    text: 服务商名下所有子商户共用同一个订单号空间，out_trade_no 在它们之间也不能重复。
    source: troubleshooting
    translations:
      en:
        text: All sub-merchants of a service provider share one order number space, so out_trade_no can't repeat among them either.
        question: Can sub-merchants use the same order number?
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
      - 不同子商户订单号能一样吗
      - 两个特约商户单号冲突
      - 两个子商户用一样的订单号会冲突吗
      - 两家门店sub_mchid不一样，各自流水号撞了，第二家就下不了单？？
      - Order IDs collide between our sub-merchants
      - Is uniqueness per provider or per sub_mchid?
      - Duplicate error on a different sub-merchant
      - 两个子商户用了一样的单号，第二个报重复

  - id: code.out-trade-no-used
    text: OUT_TRADE_NO_USED（HTTP 403）：商户订单号已被使用。处理：确认是否重复提交。
    source: close-order-2020
    leads: false
    translations:
      en:
        text: 'OUT_TRADE_NO_USED (HTTP 403): the merchant order number has been used. What to do: check whether you submitted twice.'
    asks:
      - 下单报 OUT_TRADE_NO_USED
      - What should I do about OUT_TRADE_NO_USED?
      - I got OUT_TRADE_NO_USED
      - The order number is already taken
      - OUT_TRADE_NO_USED 是什么意思？
      - What does OUT_TRADE_NO_USED mean?

  - id: code.orderpaid
    text: ORDERPAID（APIv2）：该订单已经付过款。处理：不要再发起支付。
    source: wxjava-codes
    leads: false
    codes: ["ORDERPAID"]
    translations:
      en:
        text: "ORDERPAID (APIv2): the order has already been paid. What to do: don't start another payment."
    asks:
      - 返回 ORDERPAID
      - How do I fix ORDERPAID?
      - Seeing error ORDERPAID
      - v2 says this order is paid
      - ORDERPAID 是什么意思？
      - What does ORDERPAID mean?

  - id: code.268449538
    question: 268449538 是什么意思？
    text: 268449538（Request-ID 尾码）：订单已支付。处理：查单确认；要取消就退款，要再收款就换单号。
    source: troubleshooting
    codes: ["268449538"]
    translations:
      en:
        text: '268449538 (Request-ID suffix): the order is already paid. What to do: query to confirm; refund to cancel, or use a new order number to charge again.'
        question: What does 268449538 mean?
    asks:
      - Request-ID 尾码 268449538
      - What causes 268449538?
      - Seeing error 268449538
      - My Request-ID ends in 268449538

  - id: code.268498689
    question: 268498689 是什么意思？
    text: 268498689（Request-ID 尾码）：订单已支付。处理：查单确认；要取消就退款，要再收款就换单号。
    source: troubleshooting
    codes: ["268498689"]
    translations:
      en:
        text: '268498689 (Request-ID suffix): the order is already paid. What to do: query to confirm; refund to cancel, or use a new order number to charge again.'
        question: What does 268498689 mean?
    asks:
      - Request-ID 尾码 268498689
      - What should I do about 268498689?
      - Seeing error 268498689
      - My Request-ID ends in 268498689

  - id: code.268498688
    question: 268498688 是什么意思？
    text: 268498688（Request-ID 尾码）：同一单号两次下单的参数不同。处理：沿用原参数，或关单后换单号。
    source: troubleshooting
    codes: ["268498688"]
    translations:
      en:
        text: '268498688 (Request-ID suffix): two orders with the same number had different parameters. What to do: keep the original parameters, or close the order and use a new number.'
        question: What does 268498688 mean?
    asks:
      - Request-ID 尾码 268498688
      - How do I fix 268498688?
      - The response shows 268498688
      - My Request-ID ends in 268498688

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
  - from: code.out-trade-no-used
    relation: explained_by
    to:
      - duplicate.same-params
      - duplicate.change-amount
    weight: 0.9
