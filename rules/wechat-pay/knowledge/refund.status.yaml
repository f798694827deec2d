# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: refund-status.accepted
    question: 退款受理成功就是退成了吗？
    text: 申请退款返回成功只说明已受理，是否退成要再查退款单。
    source: refund-create
    appliesTo: {asker: developer}
    translations:
      en:
        text: A successful response to a refund request means only that it was accepted. Query the refund to see whether it went through.
        question: Does an accepted refund mean it's complete?
    asks:
      - 退款接口返回成功就是退成了吗
      - 怎么确认退款有没有成功
      - 申请退款后还要查询吗
      - 退款受理和退款成功的区别
      - 退款返回 200 能直接改状态吗
      - Does a successful refund response mean it is done?
      - 退款提交没报错，能告诉客人退好了吗
      - 想知道那笔退费最后办成没有
      - 怎么查一笔退款现在的进度
      - 退款申请通过就代表钱出去了吗
      - How do I check a refund's status?
      - Is an accepted refund final?
      - 退款接口返回成功就是退了吗
      - 怎么确认退款真的成功
      - 申请完还要查吗
      - 退款回傳PROCESSING兩個多小時了，客人一直催，我要再送一次嗎
      - Refund API returned 200, is it done?
      - How do I confirm a refund went through?
      - Can I mark it refunded right away?
      - 退款接口调成功了就能把订单改成已退款吗
      - 退款返回200但是用户没到账，算退了吗

  - id: refund-status.timing
    question: 退款多久可以到账？
    text: 用零钱付的款，退款通常 5 分钟内到；用银行卡付的，通常要 1 到 3 个工作日。
    source: refund-guide
    volatile: true
    reviewBy: 2027-06-30
    note: 电商平台和境外商户的文档把零钱退款写作 20 分钟内。
    translations:
      en:
        text: Refunds of payments made from the balance usually arrive within 5 minutes. Those paid by bank card usually take 1 to 3 working days.
        note: Documentation for e-commerce platforms and overseas merchants says refunds to the balance arrive within 20 minutes.
        question: How long does a refund take to arrive?
    asks:
      - 退款多久到账
      - 退到银行卡要几天
      - 零钱退款是马上到吗
      - 商家退了款，钱什么时候回来
      - 信用卡付的退款要等多长时间
      - How long does a refund take to arrive?
      - 店家说已经退了，我还得等几天
      - 前天退的货，钱到现在还没回卡里
      - 客人催退款，我该说多久能收到
      - 退刷的款项大概几个工作天入帐
      - When will I get my money back?
      - My refund still hasn't arrived
      - 退款迟迟不到账，正常吗
      - 申请退款好一阵了，一分钱没见着
      - 退回储蓄卡怎么这么慢
      - 退款是实时的还是要隔天
      - 周末退的钱周一能到吗
      - 退费一直没下来，一般要多长时间
      - Still waiting for my refund
      - How many days for a card refund?
      - 退款多久到
      - 商家说退了 还没到账
      - 退到信用卡要几天
      - 退款两天了卡里没有
      - 订单取消了 钱几时退回微信
      - 买的东西退了 钱啥时候回来
      - 我在商家那退了货，显示已退款，银行卡还没见到钱
      - my refund was approved but the money is not on my card yet
      - 刷的储蓄卡，退款要等几天
      - 后台显示退款成功，客户说零钱里没有，要投诉我们，她当时好像刷的信用卡
      - The refund isn't on my card yet
      - Are wallet refunds instant?
      - 信用卡付的，退款几天能回来
      - 显示已退款可银行卡还没入账，要等多久
      - 为什么有的退款秒到有的要两三天
      - 店家说钱已经给我退了，可我到现在都没收到
      - 退货三天了，钱还没回到我卡里
      - 对方给我发了退款成功的截图，我这边银行还没动静
      - 昨晚取消的订单，钱什么时候回来
      - 客服说一到三天退给我，是真要这么久吗
      - The shop refunded me on Friday and the money still isn't on my card

  - id: refund-status.processing
    question: 退款处理中应该怎么做？
    text: 退款状态为 PROCESSING 时继续等：起初每分钟查一次，5 分钟后仍未完成就逐步拉长间隔。变为 SUCCESS 才算退款成功。
    source: refund-guide
    translations:
      en:
        text: "While a refund's status is PROCESSING, keep waiting: query once a minute at first, and lengthen the interval gradually if it isn't done after 5 minutes. The refund has succeeded only when it becomes SUCCESS."
        question: What do I do while a refund is processing?
    asks:
      - 退款一直处理中
      - 退款状态 PROCESSING 要等到什么时候
      - 退款结果多久轮询一次
      - 退款卡在退款中不动
      - 查退款的频率怎么定
      - My refund is stuck in processing
      - 退款单几个小时了状态都没变
      - 查退款总是进行中，要不要干预
      - 退费显示正在处理，算退成了吗
      - 退款没出结果时隔多久再查一次
      - Refund has been pending for hours
      - How often should I poll a refund?
      - 退款一直PROCESSING
      - 退款返回处理中 钱却已经到了
      - 退款中卡了一天
      - status为什么不是SUCCESS
      - 调退款返回status PROCESSING，用户已经收到钱了，我该啥时候改状态
      - 退款查询两天了还是处理中
      - how often should I poll a refund stuck in PROCESSING
      - The refund status is still pending
      - PROCESSING for an hour now
      - 退款单卡在处理中好几个小时了
      - 查退款一直PROCESSING，多久轮询一次
      - v3退款每次都返回PROCESSING而不是SUCCESS

  - id: refund-status.abnormal
    question: 退款状态异常是什么原因？
    text: 退款状态 ABNORMAL 表示用户的卡已作废或被冻结，原路退不回去。商户要到商户平台的交易中心手动处理，或调用异常退款接口。
    source: refund-guide
    translations:
      en:
        text: The refund status ABNORMAL means the user's card is cancelled or frozen, so the money can't go back the original way. The merchant must handle it manually in the Merchant Platform's Transaction Center, or call the abnormal refund API.
        question: What does an ABNORMAL refund mean?
    asks:
      - 退款状态异常怎么处理
      - ABNORMAL 是什么原因
      - 用户银行卡注销了，退款退不回去
      - 原路退回失败怎么办
      - 顾客的卡被冻结了退款怎么弄
      - What do I do about an abnormal refund?
      - 后台有笔退款标着异常，要我做什么
      - 客人的卡过期作废，钱退不进去
      - 退款被银行打回来了，怎么人工补退
      - 收到退款异常的提醒，去哪里操作
      - The refund bounced from the bank
      - Customer's card is dead, refund stuck
      - 用户卡注销 退款失败
      - ABNORMAL 怎么办
      - 退款查出来ABNORMAL是怎么了
      - 有笔退款变ABNORMAL了，问了用户说那张卡早销了，现在钱在哪
      - The refund bounced from the customer's card
      - How do I fix a refund exception?
      - Refund status shows abnormal
      - 退款查出来是ABNORMAL，该怎么办
      - 客户的卡被冻结了，退款显示异常

  - id: refund-status.abnormal-destination
    question: 异常退款可以改退到哪里？
    text: 异常退款可以改退到用户的银行卡，或退回商户的结算银行账户；退给用户时只支持指定银行的借记卡。
    source: refund-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: An abnormal refund can be redirected to the user's bank card or returned to the merchant's settlement bank account. For users, only debit cards from specified banks are supported.
        question: Where can an abnormal refund be sent?
    asks:
      - 异常退款能退到用户别的卡吗
      - 异常退款可以退回商户自己账户吗
      - 改退其他卡支持信用卡吗
      - 异常退款有哪几种去向
      - 退不回去的钱能换个账户收吗
      - Can an abnormal refund go to another card?
      - 客人原卡没了，给了个新卡号让我退
      - 退不成的款先回到公司账上行吗
      - 异常的那笔退费改退时哪类卡能收
      - 原路退不了，可以指定别的收款账户吗
      - Redirect a failed refund to us?
      - Send a bounced refund to a new card
      - 异常退款能退到别的卡吗
      - 退不回去的钱能回商户吗
      - Redirect a failed refund to another card
      - Can the bounced refund come back to us?
      - Can an abnormal refund go to a credit card?

  - id: refund-status.closed
    question: 退款单为何被关闭？
    text: 退款状态 CLOSED 表示退款处理了 7 天以上而出资账户余额始终不够，退款单已被关闭。充值后要用新的退款单号重新申请。
    source: refund-guide
    translations:
      en:
        text: The refund status CLOSED means the refund was in processing for over 7 days while the funding account's balance stayed too low, so it was closed. Top up, then apply again with a new refund number.
        question: Why was my refund closed?
    asks:
      - 退款单为什么被关闭了
      - 退款状态 CLOSED 怎么办
      - 退款关闭后怎么重新发起
      - 充值后还能用原退款单号吗
      - 退款挂了七天后关掉了
      - Why was my refund closed?
      - 退款等了一周，最后显示已关闭
      - 账上一直没钱，退款单被系统取消了
      - 补足余额后关掉的退款会自己继续吗
      - 被关闭的退费想再退一次，单号要换吗
      - Refund status is CLOSED, what now?
      - Reapply after a refund was closed
      - 退款关闭是什么原因
      - 退款单CLOSED 怎么重新退
      - 退款单变成CLOSED了，还能再退吗
      - 上周提的退款今天一看status是CLOSED，我们没人关过啊，用户也没收到
      - Refund status is CLOSED
      - How do I redo a closed refund?
      - The refund was cancelled after a week
      - 退款单变成退款关闭了，还能再退吗
      - 退款CLOSED后用原来的退款单号重发没用

  - id: refund-status.where
    question: 退款退到了哪个账户？
    text: 用户说没收到钱时，看退款单的 user_received_account，它写明退到了哪张卡（含尾号）、零钱还是零钱通；channel 为 ORIGINAL 即原路退回。
    source: go-refund-model
    appliesTo: {asker: developer}
    codes: ["user_received_account"]
    translations:
      en:
        text: If the user says the money hasn't arrived, check the refund's user_received_account, which shows whether it went to a card (with its last digits), the balance or Lingqiantong (零钱通). A channel of ORIGINAL means it went back the original way.
        question: Where did the refund go?
    asks:
      - 退款成功但用户说没收到钱
      - 退款退到哪里了
      - 怎么查退到哪张卡
      - 退款是原路返回吗
      - 钱退到零钱还是银行卡
      - The refund succeeded but the customer cannot find the money
      - Where did the refund go?
      - 后台显示已退，客人翻遍了也没找着
      - 顾客问退的钱进了哪个账户
      - 退款会不会跑到零钱通里去了
      - 想看退款入账那张卡的尾号
      - Which card was the refund sent to?
      - Marked refunded, buyer sees nothing
      - 显示退款完成，可我卡里和零钱都没有
      - 买家投诉钱没退到，怎么证明去向
      - Do refunds go to the original method?
      - 显示退款成功 用户说没收到
      - 退款退到哪里去了
      - 客户非说没收到退款，我怎么知道退到他哪张卡了
      - The customer can't find the refunded money
      - Does it go to the wallet or the card?
      - What is user_received_account?
      - 退款SUCCESS了用户说零钱里没有，怎么查去向
      - 怎么知道退到了客户哪张卡
      - 客人说我们没给他退，还要报警，可后台是退成功的
      - 顾客天天来问钱去哪了，我怎么查退到他哪个账户了

  - id: refund-status.events
    question: 退款会推送哪些通知？
    text: 退款成功、异常、关闭时分别推送 REFUND.SUCCESS、REFUND.ABNORMAL、REFUND.CLOSED 通知。
    source: refund-notify
    appliesTo: {api: v3, asker: developer}
    translations:
      en:
        text: REFUND.SUCCESS, REFUND.ABNORMAL and REFUND.CLOSED notifications are sent when a refund succeeds, is abnormal or is closed, respectively.
        question: Which refund notifications are sent?
    asks:
      - 退款结果有通知吗
      - 退款回调的 event_type 有哪些
      - 退款失败也会推送回调吗
      - REFUND.SUCCESS 是什么事件
      - 哪些退款状态会触发通知
      - Which refund webhook events are sent?
      - 钱退完以后微信会主动告诉我们吗
      - 退款被关闭时有没有消息推过来
      - 退款的异步消息分哪几种类型
      - 收到 REFUND.CLOSED 推送代表什么
      - Am I notified when a refund ends?
      - List the refund event types
      - 退款回调有哪些event_type
      - 退款失败会通知吗
      - 怎么区分退款通知和支付通知
      - Refund webhook event types
      - Am I notified when a refund fails?
      - What is REFUND.SUCCESS?
      - 退款失败的话也会有通知吗
      - 退款回调的event_type有哪几种

edges:
  - from: refund.status
    relation: answered_by
    to:
      - refund-status.accepted
      - refund-status.timing
      - refund-status.processing
      - refund-status.abnormal
      - refund-status.abnormal-destination
      - refund-status.closed
      - refund-status.where
      - refund-status.events
    weight: 1
  - from: refund-status.accepted
    relation: see_also
    to: refund.retry
    weight: 0.8
  - from: refund-status.abnormal
    relation: see_also
    to:
      - unbind.refund
      - refund.failure-reasons
    weight: 0.8
  - from: refund-status.closed
    relation: see_also
    to: refund.keep-balance
    weight: 0.8
  - from: refund-status.events
    relation: see_also
    to:
      - callback.refund-url
      - decrypt.v2-refund
      - callback.not-received
    weight: 0.8
