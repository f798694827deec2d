# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: refund.apply
    label: 申请退款
    query: 怎么调用接口发起退款
    translations:
      en:
        label: Requesting a refund
        query: How do I refund a customer?
    keywords:
      TRADE_OVERDUE: 2.5
      USER_ACCOUNT_ABNORMAL: 2.5
      基本账户余额不足: 2.5
      超过退款期限: 2.5
      NOT_ENOUGH: 1.5
      部分退款: 1.5
      发起退款: 1.5
      partial refund: 1.5
      退不了款: 1.5
      out_refund_no: 1
      funds_account: 1
      FREQUENCY_LIMITED: 1
      refund_fee: 1
      申请退款: 1
    examples:
      - 怎么退款
      - 退不了款
      - 部分退款
      - 退款接口
      - 退款期限
      - 退款被拒
      - 给顾客退钱
      - 退款余额不足
      - 能退一半吗
      - 多次退款
      - 微信支付v3退款要传哪些参数
      - 请问一笔订单最多可以分几次退
      - 超过一年的订单还能不能退
      - 去年的单子客户现在要退，后台提示已过期限
      - 退款时提示基本账户余额不足，请充值后重新发起
      - '{"code":"NOT_ENOUGH","message":"基本账户余额不足，请充值后重新发起"}'
      - <err_code>TRADE_OVERDUE</err_code><err_code_des>订单已经超过退款期限</err_code_des>
      - 交易未结算资金不足，请使用可用余额退款
      - USER_ACCOUNT_ABNORMAL 用户账号注销了退不出去
      - 调退款返回RESOURCE_NOT_EXISTS
      - FREQUENCY_LIMITED 批量退上个月的订单被拦了
      - 订单金额或退款金额与之前请求不一致，请核实后再试
      - 申请退款金额超过订单可退金额
      - 订单已全额退款 是啥意思
      - 退款金额大于支付金额报错
      - refund_fee大于total_fee
      - out_refund_no是自己生成的吗
      - 同一个退款单号提交两遍会不会退两份钱
      - 第二次部分退要换退款单号么
      - 退款请求超时了，重试用原单号还是新单号
      - transaction_id和out_trade_no退款时填哪个
      - POST /v3/refund/domestic/refunds 请求示例
      - secapi/pay/refund 怎么调
      - funds_account填AVAILABLE还是UNSETTLED
      - REFUND_SOURCE_RECHARGE_FUNDS 什么时候用
      - 小程序里用户取消订单后想自动把钱原路退回，后端该怎么实现
      - 我是开店的，顾客多付了二十块，在商户后台哪里操作退给他
      - 货款每天被自动提走，账上没钱，客人要退货的时候总是退不出去
      - 商户平台手动退款在哪点
      - 店员收错钱了咋退回去
      - java怎么写退款
      - php退款一直不成功返回FAIL
      - 云函数cloudPay.refund怎么用
      - wxjava refundV3 的amount里refund和total怎么填
      - easywechat 按商户订单号退款
      - 用了代金券的订单退款金额该填多少
      - 只退其中一件商品的钱，运费不退
      - 押金怎么退还给用户
      - 拼团失败要给几千人批量退款，有qps限制吗
      - 两次退款之间要间隔多久
      - 退欵接口咋调用
      - 退宽失败 说余额不够
      - 商户号没钱了能退款吗
      - 退款的钱从哪个账户扣
      - 可以先充值再给客户退吗
      - 未支付的订单能申请退款吗
      - 已经分过账的单子还能退给买家吗
      - 当天收的款当天可以退不
      - 退款有没有时间限制，365天以后呢
      - 提交退款后还能撤回吗
      - 支付单号校验不一致，请核实后再试 退款
      - 退款原因reason字段用户看得到吗
      - 付了100想先退30过几天再退70行不行
      - 运营账户有钱为什么退款还说可用余额不足
      - 售后审核通过以后系统如何触发退款
      - 退款次数超过50次
      - 合单支付的子单怎么退
      - 退款报错NOTENOUGH
      - 测试付的一分钱怎么退回来
      - How do I refund an order through the API?
      - partial refund possible?
      - refund rejected, merchant balance not enough
      - Can I refund a payment older than a year
      - is out_refund_no idempotent when I retry
      - refund amount exceeds the order total error
      - how many times can one transaction be refunded
      - need to give a customer their money back from my merchant account
      - create refund request in nodejs fails
      - 請問要怎麼幫客人辦理退款
      - 可以只退部份金額嗎
      - 退款時顯示帳戶餘額不足
      - 訂單超過一年仲可唔可以退錢畀客
      - 串接退款API要帶哪些參數
      - 顾客不小心付了两次，我怎么退他一笔
      - 客人多付了九十，可以只退差价吗
      - 货款都自动提现走了，退款提示余额不足
      - 买家联系不上，我们能直接把订单退款吗
      - how do I refund part of a deposit to my customer
      - 账户里的钱被自动提走了 退不了款
      - 商户号没钱了 怎么退款
      - 退款接口咋调
      - NOT_ENOUGH
      - 一单分三次退 退款单号要一样吗
      - TRADE_OVERDUE
      - 退款金额能大于订单金额不
      - 钱都提走了没法给客人退
      - 分过账的单怎么退款
      - refund rejected for insufficient balance
      - what's the deadline for refunding an order
      - 想退一部分款項給客人要怎麼做
      - out_refund_no是自己生成吗
      - 客户多付了想原路退回去
      - 申请退款提示用户账号异常
      - How do I refund a customer?
      - Can I refund part of an order?
      - What is the refund deadline?
      - Not enough balance to refund
      - The refund request timed out
      - Which fields does the refund API take?
      - Can I reuse out_refund_no?
      - USER_ACCOUNT_ABNORMAL on a refund
      - Refund an order that was shared
      - How many refunds per second?
      - The order is too old to refund
      - My refund request was refused
    unanswered:
      - 用了代金券退款怎么算
      - v2退款要带证书吗 证书怎么加载
      - 退款能撤回吗
      - 退款能退到别的账户吗
      - 商家不给我退款怎么办
      - 转错账了能退吗
      - 商户后台手动退款在哪
      - 退款原因会显示给用户吗
      - 合单怎么退款
      - 退款报 证书已作废 / 400 No required SSL certificate
      - 退款能不能只退优惠券部分
      - 退款需要用户确认吗
      - 怎么给员工开退款权限
      - 商家跑路了钱怎么退
      - funds_account from 出资账户怎么填
      - 退款时goods_detail要传吗
      - 买的东西有问题 怎么申请退款
      - sdk退款返回的对象字段是空的
      - v2的退款接口怎么调用
      - secapi/pay/refund 的xml参数怎么传
      - 怎么给员工账号设置退款要主管审批
      - 申请退款填的reason会不会展示给用户
      - 用了满100减20的代金券，现在退一半，券那部分怎么算，会还给他吗
      - 手滑退错单了，刚点的还在处理中，能撤回来不，急急急
      - 退款能比原订单多退一点当补偿吗
      - 员工离职前乱退款，能查是谁操作的吗
      - 云开发退款提示未授权
      - 退款后会员权益怎么回收
      - 给我把昨天那单退了
      - 我买错了，帮我把钱退回来
      - 东西不想要了，老板不给我退
      - 多付了二十块，能给我退吗
      - 话费充错号了，钱能要回来不
      - 外卖没送到，给我退钱
