# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sharing.how
    question: 如何让订单支持分账？
    text: 要分账的订单必须在下单时传 profit_sharing=true，付款后这笔钱先被冻结。请求分账前还要把接收方添加好。
    source: sharing-guide
    translations:
      en:
        text: An order to be shared must be placed with profit_sharing=true, and its funds are frozen after payment. Add the receivers before requesting the share.
        question: How do I set up an order for profit sharing?
    asks:
      - 分账怎么做
      - 提示非分账订单不支持分账
      - 下单时忘了传分账标识还能分吗
      - 分账前要先添加接收方吗
      - 分账接收方关系不存在
      - 开了分账后收的钱为什么被冻结
      - How do I split a payment with profit sharing?
      - 平台想从每笔订单抽佣，剩下给商家
      - 收到的货款要自动分给几个合伙人
      - 发起分账说这笔订单没有分账标记
      - 分润给供应商之前要先做哪些准备
      - Share order revenue with partners
      - How do I take a platform commission?
      - 第一次接分账，整体流程是怎样的
      - 分账一直调不通，是不是漏了哪步
      - 一笔钱想拆给多方，从哪开始做
      - 分账说接收方未添加，不能分
      - 加盟店的营业额想按比例分成
      - settle_info 里的分账开关要打开吗
      - Profit sharing is not working
      - Split receiver has not been added
      - 非分账订单不支持分账
      - 怎么给推广员分钱
      - 订单已经付了 没传分账标识还能分吗
      - 分账流程是啥
      - 开了分账后钱被冻结了
      - 请求分账提示 分账接收方关系不存在，请先添加
      - 平台想抽成 剩下的给商家 怎么实现
      - 接收方加好了，调分账回我非分账订单不支持，下单就是普通jsapi那套参数
      - It says this order doesn't support splitting
      - Getting started with split payments
      - Do I add receivers first?
      - 请求分账返回 订单不是分账订单
      - 已经付完的单还能补分账吗，下单时没加标识
      - 分账提示分账接收方关系不存在，要先添加吗
      - 想把一笔货款分一部分给推广员，流程是怎样的

  - id: sharing.window
    question: 分账的时间窗口是多久？
    text: 支付成功 1 分钟后才能分账；30 天内没分完的部分会自动解冻（收付通为 180 天）。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Profit sharing is possible from 1 minute after payment succeeds. Anything not shared within 30 days is unfrozen automatically (180 days for E-commerce Pay, 收付通).
        question: When can an order be shared?
    asks:
      - 支付后多久可以分账
      - 分账提示订单处理中请稍后重试
      - 一直不分账资金多久自动解冻
      - 超过 30 天还能分吗
      - 付完马上分账失败
      - How long do I have to split an order?
      - 收到支付回调立刻分账，被说稍后再试
      - 想等售后期过了再分，最晚拖到哪天
      - 上个月的订单忘了分，钱自己解冻了
      - 收付通的待分账资金能冻半年吗
      - Can I split right after payment?
      - When do unsplit funds auto-release?
      - 支付回调里马上分账 提示订单处理中
      - 订单处理中，暂时无法分账，请稍后再试
      - 不分账的话钱多久解冻
      - 超过30天还能分吗
      - 一直不分账的话钱会冻多久
      - 在支付回调里直接调分账十次有八次失败，过会手动点又好了
      - Splitting right after payment fails
      - Deadline for profit sharing
      - When do unsplit funds release by themselves?
      - 在支付回调里立刻分账，报订单处理中请稍后
      - 售后期45天，想等结束再分账来得及吗
      - 一直不分账，冻结的钱会自己解开吗
      - 忘了分账，一个月后钱自己回到余额里了

  - id: sharing.limits
    question: 分账的比例和次数上限是多少？
    text: 分账比例的上限在商户平台设置，默认最多 30%。每笔订单可分 50 次，每次至多 50 个接收方。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The maximum sharing ratio is set on the Merchant Platform, and is at most 30% by default. Each order can be shared 50 times, with up to 50 receivers each time.
        question: What are the profit sharing limits?
    asks:
      - 分账比例最高多少
      - 想分超过 30% 在哪里设置
      - 一笔订单能分几次
      - 一次最多分给多少人
      - 提示超出最大分账比例
      - What is the maximum profit sharing ratio?
      - 想把七成货款分给供货商，行不行
      - 分润最多只能三成吗
      - 一单要分给几十个推广员，人数够吗
      - 分账说比例超限，去哪里调
      - Can I split more than 30%?
      - How many receivers per split?
      - 分账金额超出最大分账比例
      - 30%比例能提高吗
      - 想全部分给商家 只能分三成
      - 一单最多分给几个人
      - 最多能分出去百分之几
      - 平台只抽10个点，剩下90要分给师傅，接口说超出最大分账比例
      - How many times can one order be shared?
      - 分账最多只能30%吗，我们要给供应商八成
      - 报分账金额超出最大分账比例，在哪调
      - 一笔单可以分给多少人、分几次

  - id: sharing.available-amount
    question: 可分账金额如何计算？
    text: 可分账的钱是订单金额扣掉手续费后的部分，比例上限按这笔订单历次分账的总和计算。报“分账金额不足”时先查剩余待分金额。
    source: sharing-faq
    codes: ["分账金额不足"]
    translations:
      en:
        text: The shareable amount is the order amount minus fees, and the ratio cap applies to the sum of all shares on the order. For "分账金额不足" (insufficient amount to share), first query the remaining amount.
        question: How much of an order can be shared?
    asks:
      - 提示分账金额不足
      - 可分金额怎么算
      - 分账是扣手续费之前还是之后
      - 多次分账的比例是累计的吗
      - 按订单全额分为什么不够分
      - How is the splittable amount calculated?
      - 一百块的单，实际能拿来分的有多少
      - 第二次分账说剩余可分的钱不够
      - 分润基数含不含微信扣的手续费
      - 分账总差几毛钱分不出去
      - "Split fails: insufficient amount"
      - Is the split before or after fees?
      - 分账金额不足 明明没超
      - 可分金额怎么算 扣手续费吗
      - 剩余待分金额不够
      - Split fails with insufficient amount
      - Is the fee deducted before sharing?
      - How much is left to split?
      - 100块的单按100去分，提示分账金额不足
      - 可分金额比订单少了几毛钱
      - 按30%整算的还是说超了，要先扣手续费吗

  - id: sharing.result
    question: 如何判断分账是否成功？
    text: 分账是异步的，FINISHED 只说明处理结束。是否分到要看 result：SUCCESS 为成功，CLOSED 为失败。
    source: sharing-guide
    translations:
      en:
        text: 'Profit sharing is asynchronous, and FINISHED means only that processing ended. Check result to see whether the money was shared: SUCCESS means it was, CLOSED means it failed.'
        question: How do I know whether a share succeeded?
    asks:
      - 分账状态 FINISHED 是成功了吗
      - 怎么知道分账有没有到账
      - 分账显示完成但接收方没收到钱
      - 分账结果是实时返回的吗
      - 分账 result 是 CLOSED
      - Does FINISHED mean the split succeeded?
      - 分账请求发出去了，合作方说没进账
      - 分账接口回 PROCESSING，算分完了吗
      - 每个接收方分没分成看哪个字段
      - 分润单已结束，其中一人却失败了
      - Receiver never got their share
      - How do I check a split's outcome?
      - 分账返回PROCESSING 是成功了吗
      - 分账FINISHED但对方没收到
      - 怎么确认分账到账
      - Profit sharing says FINISHED but the partner swears he got nothing
      - State is FINISHED but the receiver got nothing
      - What does a CLOSED split mean?
      - Is profit sharing instant?
      - 分账状态FINISHED了，对方说没收到
      - 分账接口返回PROCESSING，怎么知道最后成没成
      - 合伙人说没收到分给他的钱，我这显示已完成

  - id: sharing.unfreeze
    question: 如何解冻分账剩余资金？
    text: 想立刻释放分账订单的剩余资金，可在最后一次分账时传 unfreeze_unsplit=true，或换一个新的 out_order_no 调解冻接口。解冻后这笔订单就不能再分。
    source: sharing-faq
    codes: ["unfreeze_unsplit"]
    translations:
      en:
        text: To release the remaining funds at once, pass unfreeze_unsplit=true with the last share, or call the unfreeze API with a new out_order_no. Once unfrozen, the order can't be shared again.
        question: How do I release the remaining funds?
    asks:
      - 剩余资金怎么解冻
      - 不想分账了怎么把钱放出来
      - 怎么完结分账
      - 解冻之后还能再分吗
      - 分完剩下的钱还冻着
      - How do I unfreeze the remaining funds?
      - 这单不用分了，货款却卡在待分账里
      - 抽完佣金，余款想马上给商家用
      - unfreeze_unsplit 什么时候传 true
      - 不想等三十天，提前结束分账
      - Release the unsplit money now
      - How do I finish profit sharing?
      - 分完剩下的钱怎么解冻
      - 不想分了 怎么完结分账
      - 待分账资金提不了现
      - how do I release the remaining frozen funds right after splitting
      - The leftover money is still locked after splitting
      - What does unfreeze_unsplit do?
      - Finish profit sharing early
      - 标了分账的单不想分了，钱怎么放出来
      - 只分了一部分，余下的货款还冻着提不了现
      - 开了分账后收的钱全被冻结了，怎么解冻
      - 分账结束后剩余金额不可用，要调完结吗
      - 该分的都分了，余下那些钱还被压着
      - 开了分账以后账上的钱都动不了了
      - 这几单不用分给别人了，想把钱拿出来
      - 分账后留给自己的那部分余额用不了
      - 分账的钱被冻结了好几天，怎么提前放出来

  - id: sharing.return
    question: 分出去的钱能回退吗？
    text: 分账回退只对商户类型的接收方有效，且对方要开启回退，期限 180 天；分给个人的钱收不回来。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A share can be returned only from a merchant-type receiver that has enabled returns, within 180 days. Money shared to individuals can't be taken back.
        question: Can shared funds be returned?
    asks:
      - 分出去的钱能退回来吗
      - 分给个人的可以回退吗
      - 分账回退有期限吗
      - 分错了怎么追回
      - 回退失败，接收方要开什么
      - Can I reverse a profit share?
      - 顾客退货，已分给合作方的钱想要回来
      - 佣金分到个人零钱了还能撤回吗
      - 半年前分出去的款还可以回退吗
      - 分多了想让接收商户吐回一部分
      - Can I claw back a split?
      - Return a share sent to an individual?
      - 分给个人的能退回吗
      - 已分账订单退款 要先回退吗
      - 分账回退失败
      - 分给个人的分错了 能要回来吗
      - 用户退货了，佣金已经分到推广员零钱里了，这钱还能扣回来不
      - I split to the wrong receiver
      - Reverse a share paid to a person
      - Time limit on split returns
      - 客户退款了，已经分出去的钱能要回来吗
      - 分给个人零钱的佣金怎么回退
      - 钱分错人了，给我退回来要怎么操作
      - 分给推广员的钱转多了，还能追回吗

  - id: sharing.which-api
    question: 分账该用哪一套接口？
    text: 下单用哪种模式，分账就用哪套接口：收付通走 /v3/ecommerce/profitsharing/，普通服务商走 /v3/profitsharing/。服务商模式的订单只能由服务商发起分账。
    source: sharing-faq
    translations:
      en:
        text: 'Use the profit sharing APIs of the mode the order was placed in: /v3/ecommerce/profitsharing/ for E-commerce Pay (收付通), /v3/profitsharing/ for ordinary service providers. Only the service provider can share an order placed in service provider mode.'
        question: Which profit sharing API should I use?
    asks:
      - 收付通和普通服务商的分账接口一样吗
      - 子商户能自己发起分账吗
      - ecommerce 分账接口和 profitsharing 用哪个
      - 服务商的订单由谁来分
      - 电商平台订单调普通分账报错
      - Which profit sharing API does a service provider use?
      - 文档里有两套分账接口，我该看哪套
      - 特约商户拿自己的证书去分账被拒
      - 收付通下的单能走通用分账路径吗
      - 服务商代收的款，门店能自行分润吗
      - Can a sub-merchant start a split?
      - Ecommerce or standard split API?
      - 收付通和普通分账接口用哪个
      - 服务商分账调哪个地址
      - ecommerce or regular profitsharing endpoint?
      - Can a sub-merchant start the split?
      - Split API for partner orders
      - 收付通的单调普通分账接口报错
      - 服务商下的单，子商户能自己发起分账吗

  - id: code.no-relation
    question: NO_RELATION 是什么意思？
    text: NO_RELATION（分账失败原因）：与接收方的关系已解除。处理：重新添加接收方。
    source: sharing-faq
    codes: ["NO_RELATION"]
    translations:
      en:
        text: 'NO_RELATION (profit sharing failure reason): the relationship with the receiver has been removed. What to do: add the receiver again.'
        question: What does NO_RELATION mean?
    asks:
      - 分账失败 NO_RELATION
      - 分账关系被解除了
      - What should I do about NO_RELATION?
      - Seeing error NO_RELATION
      - The split failed because the receiver was removed

  - id: code.receiver-real-name-not-verified
    question: 分账接收方未实名怎么办？
    text: RECEIVER_REAL_NAME_NOT_VERIFIED（分账失败原因）：接收方没有实名。处理：请对方实名后再分。
    source: sharing-faq
    codes: ["RECEIVER_REAL_NAME_NOT_VERIFIED"]
    translations:
      en:
        text: "RECEIVER_REAL_NAME_NOT_VERIFIED (profit sharing failure reason): the receiver hasn't completed real-name verification. What to do: ask them to verify, then share again."
        question: What does RECEIVER_REAL_NAME_NOT_VERIFIED mean?
    asks:
      - 分账返回 RECEIVER_REAL_NAME_NOT_VERIFIED
      - 接收方未实名能分账吗
      - How do I fix RECEIVER_REAL_NAME_NOT_VERIFIED?
      - The response shows RECEIVER_REAL_NAME_NOT_VERIFIED
      - The split failed because the receiver is unverified

  - id: code.receiver-high-risk
    question: RECEIVER_HIGH_RISK 是什么意思？
    text: RECEIVER_HIGH_RISK（分账失败原因）：接收方被判为高风险。处理：重试无用，改用其他方式。
    source: sharing-faq
    codes: ["RECEIVER_HIGH_RISK"]
    translations:
      en:
        text: "RECEIVER_HIGH_RISK (profit sharing failure reason): the receiver was judged high risk. What to do: retrying won't help, so use another method."
        question: What does RECEIVER_HIGH_RISK mean?
    asks:
      - 分账返回 RECEIVER_HIGH_RISK
      - 分账提示接收方高风险
      - 分账失败 fail_reason是RECEIVER_HIGH_RISK
      - What causes RECEIVER_HIGH_RISK?
      - The response shows RECEIVER_HIGH_RISK
      - The split receiver is flagged as risky

  - id: code.receiver-receipt-limit
    question: 分账接收方收款满额怎么办？
    text: RECEIVER_RECEIPT_LIMIT（分账失败原因）：个人接收方本月收款已满额。处理：下个月再分，或请对方开商户号。
    source: sharing-faq
    codes: ["RECEIVER_RECEIPT_LIMIT"]
    translations:
      en:
        text: "RECEIVER_RECEIPT_LIMIT (profit sharing failure reason): the individual receiver has reached this month's receiving limit. What to do: share next month, or ask them to open a merchant ID."
        question: What does RECEIVER_RECEIPT_LIMIT mean?
    asks:
      - 分账返回 RECEIVER_RECEIPT_LIMIT
      - 分账给个人提示收款超过限额
      - What should I do about RECEIVER_RECEIPT_LIMIT?
      - The response shows RECEIVER_RECEIPT_LIMIT
      - The split receiver hit a monthly cap

edges:
  - from: funds.profit_sharing
    relation: answered_by
    to:
      - sharing.how
      - sharing.window
      - sharing.limits
      - sharing.available-amount
      - sharing.result
      - sharing.unfreeze
      - sharing.return
      - sharing.which-api
    weight: 1
  - from: funds.profit_sharing
    relation: has_error_code
    to:
      - code.no-relation
      - code.receiver-real-name-not-verified
      - code.receiver-high-risk
      - code.receiver-receipt-limit
    weight: 1
  - from: code.no-relation
    relation: explained_by
    to: sharing.how
    weight: 0.9
  - from: sharing.how
    relation: see_also
    to: permission.not-enabled
    weight: 0.8
  - from: sharing.return
    relation: see_also
    to: refund.funds-source
    weight: 0.8
