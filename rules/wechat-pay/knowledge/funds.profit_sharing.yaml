# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sharing.how
    text: 要分账的订单必须在下单时传 profit_sharing=true，付款后这笔钱先被冻结。请求分账前还要把接收方添加好。
    source: sharing-guide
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

  - id: sharing.window
    text: 支付成功 1 分钟后才能分账；30 天内没分完的部分会自动解冻（收付通为 180 天）。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: sharing.limits
    text: 分账比例的上限在商户平台设置，默认最多 30%。每笔订单可分 50 次，每次至多 50 个接收方。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: sharing.available-amount
    text: 可分的钱是订单金额扣掉手续费后的部分，比例上限按这笔订单历次分账的总和计算。报“分账金额不足”时先查剩余待分金额。
    source: sharing-faq
    codes: ["分账金额不足"]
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

  - id: sharing.result
    text: 分账是异步的，FINISHED 只说明处理结束。是否分到要看 result：SUCCESS 为成功，CLOSED 为失败。
    source: sharing-guide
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

  - id: sharing.unfreeze
    text: 想立刻释放剩余资金，可在最后一次分账时传 unfreeze_unsplit=true，或换一个新的 out_order_no 调解冻接口。解冻后这笔订单就不能再分。
    source: sharing-faq
    codes: ["unfreeze_unsplit"]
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

  - id: sharing.return
    text: 分账回退只对商户类型的接收方有效，且对方要开启回退，期限 180 天；分给个人的钱收不回来。
    source: sharing-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: sharing.which-api
    text: 下单用哪种模式，分账就用哪套接口：收付通走 /v3/ecommerce/profitsharing/，普通服务商走 /v3/profitsharing/。服务商模式的订单只能由服务商发起分账。
    source: sharing-faq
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

  - id: code.no-relation
    text: NO_RELATION（分账失败原因）：与接收方的关系已解除。处理：重新添加接收方。
    source: sharing-faq
    codes: ["NO_RELATION"]
    asks:
      - 分账失败 NO_RELATION
      - 分账关系被解除了

  - id: code.receiver-real-name-not-verified
    text: RECEIVER_REAL_NAME_NOT_VERIFIED（分账失败原因）：接收方没有实名。处理：请对方实名后再分。
    source: sharing-faq
    codes: ["RECEIVER_REAL_NAME_NOT_VERIFIED"]
    asks:
      - 分账返回 RECEIVER_REAL_NAME_NOT_VERIFIED
      - 接收方未实名能分账吗

  - id: code.receiver-high-risk
    text: RECEIVER_HIGH_RISK（分账失败原因）：接收方被判为高风险。处理：重试无用，改用其他方式。
    source: sharing-faq
    codes: ["RECEIVER_HIGH_RISK"]
    asks:
      - 分账返回 RECEIVER_HIGH_RISK
      - 分账提示接收方高风险

  - id: code.receiver-receipt-limit
    text: RECEIVER_RECEIPT_LIMIT（分账失败原因）：个人接收方本月收款已满额。处理：下个月再分，或请对方开商户号。
    source: sharing-faq
    codes: ["RECEIVER_RECEIPT_LIMIT"]
    asks:
      - 分账返回 RECEIVER_RECEIPT_LIMIT
      - 分账给个人提示收款超过限额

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
