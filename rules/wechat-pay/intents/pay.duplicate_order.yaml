# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.duplicate_order
    label: 订单号重复或已支付
    query: 提示商户订单号重复或订单已支付，怎么重新发起支付
    translations:
      en:
        label: Duplicate or already paid orders
        query: Order number is duplicated
    keywords:
      OUT_TRADE_NO_USED: 3.0
      ORDERPAID: 3.0
      '268449538': 3.0
      '268498689': 3.0
      '268498688': 3.0
      订单号重复: 2.0
      请求重入: 2.5
      订单已支付: 1.5
      重复下单: 1.5
    examples:
      - 订单号重复
      - 订单已支付
      - 重复下单
      - 单号被占用
      - 二次支付
      - 定单号重覆
      - 201商户订单号重复
      - 取消后再付报错
      - 改价后付不了
      - 订单号能复用吗
      - '{"code":"OUT_TRADE_NO_USED","message":"商户订单号重复"}'
      - INVALID_REQUEST 请求重入时，参数与首次请求时不一致
      - <err_code>ORDERPAID</err_code><err_code_des>该订单已支付</err_code_des>
      - 商户订单已支付，无需更多操作
      - 订单已支付，请勿重复发起
      - 尾码268498688
      - '268449538'
      - Request-ID 268498689
      - 统一下单 err_code_des=201 商户订单号重复
      - 403 商户订单号已被使用
      - 同一个out_trade_no可以下两次单吗
      - 重新发起支付要不要换单号
      - 待支付订单继续付款怎么实现
      - 改了金额还能用原来的订单号吗
      - 换单号之前要先关旧单吗
      - 怎么防止用户一个订单付两次
      - prepay_id过期了能用原单号再下吗
      - 不同子商户的订单号可以相同吗
      - 关闭过的单号还能再用吗
      - 商户订单号怎么保证唯一
      - 用户第一次点支付后取消了，回到订单列表再点去付款，后端用同一个订单号下单就提示重复，应该怎么设计
      - 同一笔业务订单先在小程序里下过单没付，又到APP里付，trade_type变了就报商户订单号重复
      - 测试库和正式库用的同一个商户号，自增id撞了，新订单一提交就说已经支付过
      - 我在后台给客人改了运费，他再付款就一直提示订单号重复，之前没改价是能付的
      - 每次下单time_expire都是重新算的，第二次请求就说参数和首次不一致，其他都没变
      - 给订单号加了时间戳后缀避免重复，结果有用户两笔都付成功了，怎么避免
      - 用户手快连点两次按钮，并发下了两个单
      - 商品描述变了再下单就失败
      - 清空数据库之后下单老说单号用过
      - 没付过钱却提示该订单已支付
      - duplicate out_trade_no error
      - order already paid when creating a payment
      - can I reuse the merchant order number after cancel
      - how to retry payment for an unpaid order
      - parameters differ from the first request
      - changed the amount and now the order number is rejected
      - prevent double payment for one order
      - OUT_TRADE_NO_USED on second attempt
      - do I need a new order id for each attempt
      - is order creation idempotent
      - 商戶訂單號重複
      - 訂單編號已被使用怎麼辦
      - 取消付款後可以用同一個單號再付嗎
      - 顯示訂單已支付無法再付款
      - 張單改咗價之後畀唔到錢
      - 支付失败后重试用新号还是旧号
      - 下单接口幂等吗
      - 再次支付要缓存上次的prepay_id吗
      - 换个人代付同一单提示重复
      - 退款后的订单号能重新支付吗
      - 微信支付单号冲突
      - 第一次能拉起第二次就说重复
      - 扫码切换成JSAPI提示单号已存在
      - 重复提交订单
      - 定金尾款能共用一个商户单号吗
      - 一个订单多次发起支付
      - 顾客重复付款了两笔
      - 单号唯一是永久的吗
      - 两个系统订单号撞车
      - 重入参数不一致
      - 未付款订单重新拉起
      - outTradeNo已存在
      - 用了优惠后金额变化重新下单报错
      - 已付过的单再请求会怎样
      - 支付流水号要和业务订单号分开吗
      - 为什么说我的单号用过了
      - 原参数重新下单可以吗
      - 再来一次支付就失败，提示重复
      - 改价要先关单再换号吗
      - 订单重复了咋办
      - 再次下单返回ORDER_PAID
      - 用户取消后再付一次，提示商户订单号重复
      - 游戏道具订单重新拉起支付报订单已支付
      - 用户被扣了两次钱 同一个订单
      - 一个订单扣了两笔
      - customer got charged twice for one order
      - ORDERPAID
      - 同一单先在小程序下了又去app付 报重复
      - 第二次拉起支付就失败，第一次没问题，订单是同一个
      - 用了优惠券金额变了再下单不让下
      - 测试库和正式库单号撞了
      - 用户一个订单付了两次 怎么避免
      - error says order already paid when creating a new payment
      - retrying with a different amount gives duplicate order number
      - 商戶訂單號已被使用
      - 重新支付要先关旧单吗
      - '268498688'
      - 不同子商户单号一样也报重复？
      - Order number is duplicated
      - OUT_TRADE_NO_USED error
      - It says the order is already paid
      - How do I let a user pay again?
      - Can I change the amount of an order?
      - Parameters differ from the first request
      - Do I need a new order number to retry?
      - How do I avoid double payment?
      - ORDERPAID on a retry
      - Order numbers clash across sub-merchants
      - Continue paying an unpaid order
      - Second payment attempt is rejected
      - 用户说被扣了两次钱，查到是两个单号都付了
      - 同一单付了两遍，是我们重复下单了吗
    unanswered:
      - 订单号怎么生成比较好 雪花算法
      - 前端按钮防重复点击
      - 微信订单号是多少位
      - 退款单号能和订单号一样吗
      - 两个系统共用商户号 订单号怎么规划前缀
      - 数据库唯一索引冲突 订单重复插入
      - 幂等怎么设计 redis锁
      - 用过的商户订单号过几年会释放出来
      - 分布式下防止单号重复用雪花算法还是redis自增好
      - k8s里雪花算法workerId老撞导致单号重复，有没有推荐的发号器库
