# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: fees.standard-rate
    question: 常见的费率和到账周期是多少？
    text: 餐饮、零售等实体行业的个体户（结算规则 719）和小微商户（703），费率是 0.6%，T+1 入账。
    source: rate-table
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: For sole proprietors in physical industries such as dining and retail (settlement rule 719) and micro merchants (703), the rate is 0.6%, credited T+1.
        question: What is the standard rate and settlement time?
    asks:
      - 微信支付手续费是多少
      - 商户费率是千分之六吗
      - 餐饮个体户收款扣几个点
      - 收的钱多久到账，是 T+1 吗
      - 小微商户的费率
      - 收 100 块扣多少
      - What is the merchant transaction fee?
      - 开小吃店用微信收钱，平台抽多少
      - 客人付一千，我实际到手多少
      - 今天的营业额是明天进账吗
      - 每笔收款都少了一点，是扣的什么费
      - What cut does WeChat Pay take?
      - When do shop takings get paid out?
      - 商家用微信收款要不要花钱
      - 便利店收单的成本大概几个点
      - 店家被抽几趴，款项隔天会拨吗
      - 想了解商户的收费标准和到账时间
      - How much does it cost merchants?
      - What's the commission per sale?
      - 开服装店的个体户，微信收款怎么收费
      - 顾客扫码付的钱第二天能结给我吗
      - 手续费多少
      - 费率是千六吗
      - 收100到账99.4
      - 收的钱第二天到吗
      - what fee does wechat pay charge merchants
      - 收一千到手少了6块
      - 营业额什么时候打到卡上
      - 开小饭馆的个体户费率多少
      - How much does WeChat take from each sale?
      - When does a shop get its money?
      - Commission for a restaurant
      - 收100到账99.4，扣的是什么钱
      - 开小饭馆微信收款抽几个点，几天到
      - 客人付了一千，到我手里只剩九百九十四了
      - 每天到卡里的钱都比收的少一点，被谁扣了
      - 老板问我账上的钱怎么少了千分之六

  - id: fees.by-industry
    question: 不同支付产品的费率一样吗？
    text: 费率看商户属于哪个行业，与用 JSAPI、Native、APP 还是 H5 收款无关。
    source: community-rate
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The rate depends on the merchant's industry, not on whether you collect through JSAPI, Native, APP or H5.
        question: Does the rate depend on the payment product?
    asks:
      - 不同支付方式的费率一样吗
      - 费率是根据什么定的
      - H5 和 APP 支付手续费更贵吗
      - 各行业费率有区别吗
      - 小程序和扫码哪个费率低
      - Does the rate depend on the payment product?
      - 隔壁店扣点跟我不一样，是行业不同吗
      - 换成 Native 收款能省手续费吗
      - 线上和线下收款的抽成有差吗
      - 费率高低跟经营类目有关系吗
      - Do fees vary by business category?
      - Is H5 pricier than JSAPI?
      - h5和小程序费率一样吗
      - 为啥我们费率是1%
      - 不同行业费率
      - is the fee different for H5 and Native
      - 收1000到手994，隔壁店说他才千三八，我这个能不能也降点
      - Is H5 more expensive than JSAPI?
      - What determines our fee rate?
      - Do rates vary by industry?
      - app支付和小程序支付的手续费一样吗
      - 为什么我们费率1%别人0.6

  - id: fees.discount
    question: 可以申请优惠费率吗？
    text: 服务商进件时可为商户报名优惠费率，在 0.2% 到 0.6% 之间设定。
    source: rate-discount
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: When onboarding a merchant, a service provider can sign it up for a discounted rate, set between 0.2% and 0.6%.
        question: Can I get a discounted rate?
    asks:
      - 费率能降低吗
      - 0.2% 的优惠费率怎么申请
      - 服务商最低能给多少费率
      - 手续费太高有没有优惠
      - 能做到千二或 0.38 吗
      - Can I get a lower rate?
      - 千六太贵了，有办法少扣点吗
      - 别人家只收千分之二，是怎么办到的
      - 代理说能给我低费率，范围是多少
      - 进件时怎么帮商户报费率优惠活动
      - Any discount on merchant fees?
      - Can a partner offer 0.2%?
      - 0.2费率怎么申请
      - 费率能降吗
      - 0.38的费率哪来的
      - How do I lower our fees?
      - Is a 0.2% rate real?
      - Can a provider offer a cheaper rate?
      - 听说能做到千二的费率，怎么申请
      - 0.6太高了能降吗

  - id: fees.withdraw
    question: 商户资金如何提现？
    text: 结算周期取决于入驻时选的类目；手动提现在商户平台的交易中心 > 资金管理 > 提现。
    source: community-withdraw
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The settlement cycle depends on the category chosen when you joined. To withdraw manually, go to Transaction Center > Fund Management > Withdraw on the Merchant Platform.
        question: How do I withdraw merchant funds?
    asks:
      - 商户号的钱怎么提现
      - 结算周期由什么决定
      - 为什么我的是 T+7
      - 手动提现入口在哪
      - 货款怎么提到银行卡
      - How do I withdraw my merchant balance?
      - What decides the settlement cycle?
      - 店里收的钱躺在商户后台，怎么取出来
      - 想把营业款转到公司账上，点哪里
      - 我的账期比别家长，是类目的关系吗
      - 商户余额要如何提领出来
      - How do I cash out my takings?
      - Move merchant funds to my bank
      - 商户号里的钱怎么提出来
      - 结算周期在哪看
      - 钱没自动到银行卡
      - T+7能改吗
      - Move our balance to the bank
      - Where is manual withdrawal?
      - 商户号里的钱怎么转到银行卡
      - 收的款几天才能提，在哪操作
      - 钱都在商户号里面，我怎么把它弄出来
      - 昨天收的钱今天还没打给我
      - 账上的余额一早就变成0了，是给我打到卡里了吗

  - id: fees.change-account
    question: 修改结算账户要多久？
    text: 特约商户提现的钱进入它绑定的结算账户。修改结算账户多数 1 天内审完，最长 5 个工作日，每天限提交 5 次；审核通过前仍用原账户。
    source: settlement-account
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A sub-merchant's withdrawals go to its linked settlement account. Changes to that account are mostly reviewed within 1 day, and at most 5 working days, with up to 5 submissions a day. The old account is used until approval.
        question: How does changing the settlement account work?
    asks:
      - 怎么更换结算银行卡
      - 修改结算账户审核多久
      - 提现的钱打到哪个账户
      - 改卡审核期间钱进哪张卡
      - 结算账户一天能改几次
      - How long does changing the settlement account take?
      - 原来收货款的卡不用了，想换一张
      - 公司换了开户行，结算账号要变更
      - 新结算卡还没批下来，货款打去哪
      - 改收款账户提交太多次，今天不让改了
      - Update our payout bank details
      - Which account gets my withdrawals?
      - 提现银行卡怎么改
      - 对公账户换了 怎么变更
      - 改结算卡要审多久
      - 原来的结算卡注销了，昨天提交改了新卡，今天的钱会打到哪张上
      - We switched banks, how long does the update take?
      - Where do payouts go while the change is reviewed?
      - Replace our settlement card
      - 公司换了开户行，收款账户怎么改，要审多久
      - 原来收钱的卡被我注销了，怎么换一张

  - id: fees.delayed
    question: 货款为何迟迟没有结算？
    text: 交易类小程序要先确认收货（买家手动或系统自动），货款才会结算。商户号受处罚时，结算周期也可能被延长。
    source: sharing-faq
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: For transactional mini programs, funds settle only after receipt is confirmed, by the buyer or automatically. The settlement cycle may also be extended when a merchant ID is penalized.
        question: Why is my settlement delayed?
    asks:
      - 小程序的货款为什么一直不结算
      - 要等买家确认收货才到账吗
      - 钱一直是待结算提不出来
      - 结算周期突然变长了
      - 被处罚会延迟结算吗
      - Why are my funds not settled yet?
      - 小程序卖出去的货，钱好多天不能动
      - 货都发了，款还被压着不给结
      - 受了处罚以后货款到得特别慢
      - 买家不点收货，商家就拿不到钱吗
      - Mini program sales are on hold
      - Our settlement is being delayed
      - 小程序收的款一直在待结算
      - 不点发货钱就冻着？
      - 确认收货才结算吗
      - 资金被延迟结算
      - 小程序卖的货客户不点收货钱就一直不结吗
      - 小程序卖的货都发出去四五天了，钱还在待结算里提不出来，等着进货呢
      - Mini program revenue is still pending
      - Does the buyer have to confirm delivery first?
      - Our payout cycle got longer
      - 小程序订单的钱被冻结，说要等用户确认收货
      - 已经发货了货款还在待结算里
      - 商户的结算周期突然被延长了
      - 小程序收的款显示不可用，提不了现
      - 买家钱付了，货也寄了，钱却被压着不给我
      - 卖了半个月，钱全被平台冻着拿不出来
      - 客人不点收货我就一直拿不到钱吗

  - id: fees.refund-fee
    question: 退款时手续费会退还吗？
    text: 退款本身不收费，原交易的手续费会按退款金额乘以费率退还商户。
    source: refund-faq-global
    volatile: true
    reviewBy: 2027-06-30
    note: 出自面向境外商户的官方问答，境内商户应以自己的协议为准。
    translations:
      en:
        text: Refunds themselves are free. The original transaction's fee is returned to the merchant, at the refund amount times the rate.
        note: From the official FAQ for overseas merchants; mainland merchants should follow their own agreement.
        question: Is the fee returned on a refund?
    asks:
      - 退款后手续费退不退
      - 退款要收手续费吗
      - 部分退款的手续费怎么算
      - 全额退了之前扣的费用还给商家吗
      - 退款有额外费用吗
      - Is the fee returned when I refund?
      - 客人退货，之前抽的千六我白亏了吗
      - 给顾客退一半，扣点也返一半吗
      - 办一笔退款微信会另外收我钱吗
      - 退单后服务费会返到商户账上吗
      - Do refunds cost the merchant extra?
      - Do I get the commission back?
      - 退款手续费退不退
      - 部分退款手续费怎么算
      - 退款要另外收费吗
      - 订单退了，之前扣的手续费返不返
      - 客人付了五千隔天全退了，會計問那30塊手續費是不是白扣了
      - Does refunding cost us anything?
      - Do we get the commission back?
      - Fees on a partial refund
      - 退款会不会再扣一次手续费
      - 部分退款的手续费按比例退回来吗
      - 给客人退了钱，之前被扣的那点还会还给我吗

edges:
  - from: merchant.fees_settlement
    relation: answered_by
    to:
      - fees.standard-rate
      - fees.by-industry
      - fees.discount
      - fees.withdraw
      - fees.change-account
      - fees.delayed
      - fees.refund-fee
    weight: 1
  - from: fees.standard-rate
    relation: see_also
    to:
      - overseas.fee
      - bill.fund-flow
    weight: 0.8
  - from: fees.by-industry
    relation: see_also
    to: appid.same-rate
    weight: 0.8
  - from: fees.withdraw
    relation: see_also
    to: refund.keep-balance
    weight: 0.8
  - from: fees.change-account
    relation: see_also
    to: apply.bank-account
    weight: 0.8
  - from: fees.delayed
    relation: see_also
    to:
      - permission.restricted
      - sharing.unfreeze
    weight: 0.8
