# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.order_status
    label: 查单、关单与订单状态
    query: 怎么查询订单状态和关闭订单
    translations:
      en:
        label: Querying and closing orders
        query: How do I check payment status?
    keywords:
      ORDER_NOT_EXIST: 2.5
      ORDER_CLOSED: 2.5
      TRADE_ERROR: 2.0
      '268512771': 3.0
      '268447843': 3.0
      '268447914': 3.0
      NOTPAY: 2.0
      trade_state: 1.5
      orderquery: 2.0
      closeorder: 2.0
      关闭订单: 1.5
    examples:
      - 查单
      - 关单
      - 订单状态
      - 订单不存在
      - 订单多久过期
      - 查寻订单接口
      - 怎么关闭订单
      - NOTPAY是啥意思
      - 怎么知道用户付没付
      - 订单已关闭
      - '{"code":"ORDER_NOT_EXIST","message":"订单不存在"}'
      - ORDERNOTEXIST 此交易订单号不存在
      - ORDER_CLOSED 当前订单已关闭，请重新下单
      - '"trade_state":"NOTPAY","trade_state_desc":"订单未支付"'
      - GET /v3/pay/transactions/out-trade-no 返回404
      - TRADE_ERROR 交易错误
      - 尾码268512771
      - 268447843 订单不属于该商户
      - 268447914 订单已失效
      - orderquery返回SUCCESS但trade_state是CLOSED
      - trade_state有哪几种取值
      - 用商户订单号还是微信订单号查
      - 查询要带mchid吗
      - 未支付订单会自动关闭吗
      - 想让订单15分钟后过期怎么设
      - 关单返回204没有内容算成功吗
      - 下单后多久才能关单
      - 没付款的订单有transaction_id吗
      - 状态REFUND代表什么
      - time_expire和prepay_id两小时是什么关系
      - 我们系统30分钟未付款自动取消，但用户停在收银台过了时间还是付成功了，是不是要同时调微信的关单接口
      - 顾客说收到银行扣款短信了，可我调查询接口一直是未支付，到底以哪个为准，要不要发货
      - 刚下完单马上去查就返回订单不存在，单号是复制的没有错，商户号也是同一个
      - PC页面想在用户付款后自动跳转，前端轮询后端查订单状态，多久查一次比较合适
      - Java SDK调closeOrder没有任何返回值，怎么确认订单真的已经关掉了
      - 我是商家，客人说付过了，我只有一个交易单号，怎么核实这笔有没有成功
      - 定时任务主动查询待支付订单做补偿，有推荐的策略吗
      - php查单结果里没有支付时间和金额
      - 用户余额不足付款失败，订单状态会变成PAYERROR吗
      - go的QueryOrderByOutTradeNo怎么用
      - how to query an order by out_trade_no
      - close an unpaid order
      - order not found when querying
      - what does NOTPAY mean
      - when does an unpaid order expire
      - check whether a payment succeeded
      - close order returns empty 204
      - list of trade_state values
      - look up a transaction by transaction_id
      - order still unpaid though the customer was charged
      - 如何查詢訂單狀態
      - 未付款的訂單多久會關閉
      - 查詢時顯示訂單不存在
      - 請問怎麼取消還沒付的交易
      - 點樣check張單畀咗錢未
      - 已支付的订单能关闭吗
      - 关单后用户还能付款吗
      - 关单失败
      - 订单超时未支付要手动关吗
      - 能查多久以前的订单
      - 微信支付结果查询
      - 主动查询支付状态
      - 订单默认有效期
      - 订单失效时间设置
      - 可以批量查订单吗
      - 交易状态一直不变
      - CLOSED是谁关的
      - 关闭的订单能恢复吗
      - 用户取消后订单是什么状态
      - 过了截止时间状态还是未支付
      - 查不到这笔交易
      - 微信订单号从哪获取
      - 确认收款成功看哪个字段
      - 订单已过期请重新下单
      - 不关单有什么后果
      - 作废未付款订单
      - 查询订单返回哪些信息
      - 支付超时时间最短多少
      - queryOrder查出来是空
      - 交易已关闭什么原因
      - 查询提示商户号和订单不匹配
      - 扣了钱显示未支付
      - 该订单已失效是订单过期了吗
      - 用户说扣了钱但我们系统显示未支付，用哪个接口查单
      - 客户下单后不付款人也不回，订单怎么关闭
      - can I look up an order by the transaction id on the customer's receipt
      - 顾客说钱被扣了 我们查不到订单
      - 用户扣款了订单却是关闭状态
      - 钱扣了 显示支付失败
      - customer was charged but the order shows unpaid
      - 订单超时了 用户居然还付成功了
      - 我们这边取消了 客人还是付了钱
      - 有人过了很久才付款 库存没了
      - 钱扣了 订单没变
      - 钱已经扣了 还显示待付款
      - 付了钱 状态没更新
      - 款扣了 单子还是未支付
      - 扣款成功 页面还在转圈
      - 用户钱扣了 我们这边没成功
      - money was taken but the order is still pending
      - 订单怎么关闭
      - trade_state CLOSED啥意思
      - 下完单没有transaction_id
      - 轮询查支付结果用哪个api
      - 订单有效期默认多久
      - ORDER_CLOSED 订单已关闭
      - how to check whether an order has been paid
      - query says order does not exist although I just created it
      - 如何查詢訂單有沒有付款成功
      - 我们这边超时取消了，微信那边还能付，怎么同步关掉
      - 用户说扣钱了 查出来未支付
      - time_expire到了订单会自己关吗
      - How do I check payment status?
      - What does NOTPAY mean?
      - How do I close an order by API?
      - The order does not exist
      - When do unpaid orders expire?
      - Set an order timeout
      - ORDER_CLOSED error
      - Query by transaction_id
      - The bank debited but the order is unpaid
      - Can I close right after ordering?
      - What are the trade states?
      - Close order returns 204
      - 钱扣了订单却显示没付
      - 怎么防止顾客拿假截图，想用接口核实付没付
    unanswered:
      - 能批量查询订单吗
      - 按openid查用户所有订单
      - 订单能查多久以前的
      - bank_type对照表
      - 查单能拿到付款人姓名吗
      - 小程序发货信息怎么录入
      - 商户后台订单能删吗
      - 怎么按时间段查所有订单
      - promotion_detail是空的
      - success_time时区
      - payer_total和total不一样
      - 合单查询接口
      - 订单中心的订单详情path怎么配
      - 查单返回的attach乱码
      - 微信账单里的商品名能改吗
      - v2 orderquery 怎么调
      - v2的关单接口参数
      - 有没有一次查100个订单的批量查单接口
      - 查单返回的bank_type是OTHERS代表哪家银行
      - 查单返回的bank_type是OTHERS，财务想知道具体哪家银行，有对照表吗
      - 运营想按openid把某个人所有付过的单拉出来，有这种查询接口吗
      - 发货信息录入接口提示支付单不存在
      - 能查到用户是用零钱还是哪张卡付的吗
      - 订单超时用延迟队列还是定时任务
      - 用户账单里怎么加跳转小程序的入口
