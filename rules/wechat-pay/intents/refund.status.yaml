# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: refund.status
    label: 退款进度与到账
    query: 退款多久到账，怎么查退款状态
    translations:
      en:
        label: Refund progress and arrival
        query: When will my refund arrive?
    keywords:
      user_received_account: 2.5
      REFUND.ABNORMAL: 2.5
      退款处理中: 2.5
      异常退款: 2.5
      退款异常: 2.5
      refund_status: 1.5
      refundquery: 1.5
      退款状态: 1.5
      退款进度: 1.5
      退款关闭: 1.5
      REFUNDCLOSE: 1.5
      退款没到: 1.5
    examples:
      - 退款多久到
      - 退款没到账
      - 退款异常
      - 退款处理中
      - 退到哪了
      - 查退款
      - 退款进度
      - 退款关闭了
      - 退款好慢
      - 退的钱呢
      - 微信退款一般几天能到银行卡
      - 请问退回零钱要多长时间
      - 商家说已经退了，可我卡里没收到
      - 显示退款成功但是余额没变
      - 信用卡付的，退款几个工作日入账
      - 退款状态一直是PROCESSING
      - '{"status":"ABNORMAL","refund_id":"50300008123"} 该怎么处理'
      - 退款单变成CLOSED是什么原因
      - <refund_status_0>CHANGE</refund_status_0>
      - REFUNDCLOSE代表啥
      - 原来付款的银行卡注销了，退款会退到哪里
      - 卡挂失了退的钱还能收到吗
      - 用户的卡被冻结导致原路退回失败，商户怎么处理
      - 异常退款接口apply-abnormal-refund怎么用
      - 异常的那笔能改退到客户另一张卡吗
      - 退款接口返回成功是不是就代表钱已经退到了
      - 怎么确认退款最终成功
      - 查询单笔退款的接口
      - refundquery查出来还在处理
      - user_received_account是什么字段
      - channel返回ORIGINAL和BALANCE有啥区别
      - 收到REFUND.ABNORMAL事件要做什么
      - REFUND.CLOSED之后还能重新退吗
      - 轮询退款结果多久查一次合适
      - 退款有哪几种状态
      - 顾客天天催说钱没回去，我后台看三天前就退款成功了，怎么查退到他哪张卡
      - 上周五退的货，周末过完了到现在银行还没入账，正常吗
      - 零钱通付的款退回到哪
      - 退款是回零钱还是回银行卡
      - 退款显示银行处理中
      - 退款已受理 然后就没动静了
      - 都七天了还在退款中
      - 退款迟迟不到怎么办
      - 退款到帐时间
      - 退kuan一直没到
      - 节假日退款会延迟吗
      - 为什么有的秒到有的要等三天
      - 退款入账中是什么意思
      - 银行说查不到这笔退款
      - 解绑了那张卡，之前的退款还能到吗
      - 微信通知退款已到账 银行短信没有
      - java查询退款返回status为空
      - 小程序订单退了两个小时用户还没收到
      - php怎么根据refund_id查结果
      - 退款成功时间success_time在哪看
      - 退款单因为一直没钱被系统关闭了
      - 交易中心里有笔退款标红显示异常
      - 客户换了卡号收不到退款
      - 在哪能看到退款的去向
      - 退款一直卡着不动
      - 退款是实时的吗
      - 买家说只收到通知没见到钱退回来
      - 退款退到已销户的储蓄卡了钱去哪找
      - 查退款单提示REFUNDNOTEXIST
      - 钱啥时候退回来
      - 已经原路退回要等多久
      - 退款失败退回商户账户了吗 状态ABNORMAL
      - How long does a refund take to arrive?
      - refund stuck in PROCESSING
      - customer says the refund never arrived
      - where does the refund go if my card is cancelled
      - what does refund status ABNORMAL mean
      - check refund progress
      - merchant refunded me 5 days ago, still nothing on my card
      - query refund result by refund id
      - refund shows closed, why
      - 退款幾耐先到帳
      - 請問退刷要幾個工作天才會入帳
      - 店家說已退款但我戶口未收到
      - 退款狀態一直顯示處理中
      - 信用卡剪掉了退款會退去哪裡
      - 支付宝退款秒到，微信的退款怎么还没到
      - 商家已经同意退款，三天了钱还没回到卡里
      - 客服说退款原路返回，一般要等几天
      - 显示退款成功但零钱里没有，是退到银行卡了吗
      - 原来付款的卡注销了，退款会去哪里
      - 酒店押金已经退了，信用卡还没入账
      - 我妈网购退了货，退款一直显示处理中
      - the shop refunded me on Monday and I still don't see it
      - my deposit refund says processing, how long does it take
      - 賣家已經退款，錢還沒回到帳戶
      - 退款的钱不见了 没到卡里
      - 退的钱去哪了 没收到
      - 钱退了但是余额没变
      - 退货的钱还没回来
      - 外卖退单 钱没回微信
      - 店家说退了 我没收到
      - 取消订单后钱多久回来
      - 退的钱啥时候回来
      - 退款中 两天了
      - 退款是退到零钱还是卡里
      - 怎么查一笔退款成没成
      - 异常退款怎么处理
      - 信用卡付的退款账单上没看到
      - how long does a refund take to reach a bank card
      - got REFUND.ABNORMAL event, what now
      - 退款狀態一直處理中
      - 客人天天催说没到账，我们后台显示退款成功
      - user_received_account是啥意思
      - 原卡冻结了退款能改退别的卡吗
      - When will my refund arrive?
      - The refund is still processing
      - Refund status is ABNORMAL
      - Where was the refund sent?
      - Why was the refund closed?
      - The customer hasn't received the refund
      - Does success mean the refund arrived?
      - How do I track a refund?
      - How long do card refunds take?
      - Which refund events are there?
      - The refund went to a cancelled card
      - Refunded but I see no money
      - 退款的钱不见了，零钱和卡里都没看到
      - 客户说我们骗他没退款，后台明明是成功
      - 卡被冻结了退款还能到吗
    unanswered:
      - 退款记录能导出吗
      - 退款通知里没有attach
      - 用户能收到退款消息提醒吗
      - 红包过期多久退回
      - 退款后优惠券退吗
      - 退款查询接口返回的金额字段区别 payer_refund
      - 退款凭证哪里开
      - 退款成功后原订单还能查吗
      - 退款通知解析用哪个类
      - 24小时没收的转账退回哪
      - 退款还在处理中，我反悔了能撤回吗
      - 退款到账后信用卡积分会被扣掉吗
      - 用户收到的退款到账消息里那行字能改吗，运营想加个客服电话
      - 客户公司做账非要一张带公章的退款凭证，截图不认，哪里能开
