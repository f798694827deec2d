# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: limit.balance
    question: 零钱付款的额度是多少？
    text: 余额付款的额度：Ⅰ类账户终身累计 1000 元，Ⅱ类每年 10 万元，Ⅲ类每年 20 万元。
    source: pboc-tiers
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'Limits on paying from your balance: 1000 yuan in total for life for a Class I account, 100,000 yuan a year for Class II, and 200,000 yuan a year for Class III.'
        question: What are the limits on balance payments?
    asks:
      - 零钱支付限额是多少
      - 一年 20 万额度是什么意思
      - 一类二类三类账户各有多少额度
      - 零钱付到 1000 元就不能付了
      - 微信支付每年最多能花多少
      - What is the annual limit on balance payments?
      - 零钱里有钱却花不出去，说额度到顶
      - 提示本年度余额支付已达上限
      - 用钱包余额付款一年封顶多少
      - 收到零钱支付额度快用完的提醒
      - How much can I spend from balance?
      - Wallet says yearly cap reached
      - 微信付款说我超额了，这是什么限制
      - 微信支付到底有没有金额上限
      - 零钱付不了，说超过十万的年额度
      - 终身一千元的额度是怎么一回事
      - 想用零钱付一笔大额的，能付多少
      - 我的微信被限额了，各档是多少
      - What are my WeChat spending limits?
      - I hit my wallet payment limit
      - 零钱支付提示年度限额20万用完
      - 余额支付已达上限
      - 零钱一年能花多少
      - 零钱里有钱付不出去 说超额
      - 累计1000元额度
      - 二类账户零钱一年能花多少
      - 零钱里还有三万多，付款说本年额度用完了，钱就这么卡着花不了？
      - How much can I spend from my wallet per year?
      - I hit the 200,000 cap
      - Limits for each account class
      - 零钱付款提示已达年度限额，一年到底能用多少
      - 没绑卡，零钱花了1000就不让用了
      - 余额有钱付不出去，说超过10万上限
      - 微信说我零钱支付超额了，里面还有三万多花不出去
      - 去超市结账，余额够却不让我用，说我今年的额度没了
      - 别人给我转的钱都在零钱里，现在一付款就说到上限了
      - 我妈没绑卡，收的红包花着花着就不让花了
      - 突然弹出来说我累计用满了，余额里的钱是不是就废了
      - 做点小生意都走零钱，才十月就告诉我不能再用余额付了
      - It says I've used up my balance allowance and my money is just sitting there
      - 付款被拒，写着本年度零钱支付已到顶
      - 零钱花得太多被限了，剩下的钱还能怎么花
      - 说我余额这一年花满了，里面的钱怎么办

  - id: limit.regulation
    question: 为什么要实名并设限额？
    text: 按央行 2016 年 7 月起施行的规定，支付账户必须实名，并分三类设定限额；经银行渠道的付款不受这套限额约束。
    source: pboc-xinhua
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Under central bank rules in force since July 2016, payment accounts must be real-name verified and fall into three classes with different limits. Payments through bank channels aren't subject to these limits.
        question: Why is real-name verification required?
    asks:
      - 为什么微信支付会有限额
      - 不实名能用微信支付吗
      - 限额是央行规定的吗
      - 为什么必须实名认证
      - 走银行卡受支付账户分类限额约束吗
      - Why does WeChat Pay require real-name verification?
      - 自己的钱凭什么还要被限额
      - 不做身份认证就不让付款，是国家要求吗
      - 支付账户分三类是哪来的政策
      - 监管对零钱的限额管不管绑卡付款
      - Why are there wallet limits at all?
      - Is the cap a central bank rule?
      - 为什么必须实名才能付款
      - 限额是谁规定的
      - must I verify my identity before paying
      - 要求上传身份证才让付款
      - Can I pay without verifying my ID?
      - Why does WeChat have spending limits?
      - Do the central bank limits apply to card payments?

  - id: limit.upgrade
    question: 如何提升账户类别和零钱额度？
    text: 支付账户的类别（Ⅰ、Ⅱ、Ⅲ类）取决于通过了几个外部渠道的身份验证，三类分别要 1 个、3 个、5 个；绑银行卡、上传身份证信息都算渠道。
    source: pboc-tiers
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'Your account class depends on how many external channels have verified your identity: 1, 3 and 5 for the three classes. Linking a bank card and uploading ID card details both count as channels.'
        question: How do I move to a higher account class?
    asks:
      - 怎么提高零钱额度
      - 二类账户怎么升级到三类
      - 账户等级是怎么定的
      - 多绑几张卡能提额吗
      - 上传身份证能提升限额吗
      - How do I raise my payment limit?
      - 零钱额度太小不够花，想调大一点
      - 怎样从十万那档升到二十万
      - 要补哪些认证才能放宽支付额度
      - 一类账户想升等，要验证几样
      - How do I upgrade my account tier?
      - Can I increase my wallet cap?
      - 零钱额度怎么提升
      - 10万怎么升20万
      - 二类账户升三类
      - 想升到三类账户要做几项验证
      - Can I increase my balance limit?
      - How to get a Class III account
      - Does adding more cards raise my quota?
      - 零钱额度怎么从10万升到20万
      - 二类账户想变三类要做什么
      - 它说我账户等级低，让我再验证身份才给提额度
      - 说我是一类账户，钱转不出去了，怎么升上去
      - 我爸的微信让补身份信息才能继续用余额，要补几样

  - id: limit.shared
    question: 多个微信号共用额度吗？
    text: 零钱的年度额度由同一身份证名下的各个微信号共用。
    source: limits-kinds
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The annual balance limit is shared by all WeChat accounts under the same ID card.
        question: Do my WeChat accounts share one limit?
    asks:
      - 换个微信号额度会重新算吗
      - 两个微信的零钱额度是共用的吗
      - 小号没怎么用也提示超限
      - 额度按身份证还是按账号算
      - 同一个人多个号各有 20 万吗
      - Is the limit shared across my accounts?
      - 大号额度满了，再注册一个能接着用吗
      - 我名下几个微信的年额度是合并算的吗
      - 新开的号怎么一上来就没零钱额度
      - 零钱限额是跟人走还是跟号走
      - Does a second account add quota?
      - Is the wallet cap per person?
      - 两个微信共用20万吗
      - 小号没怎么用也提示限额
      - 我再开个小号，零钱额度是不是另算
      - 大号零钱额度满了，我用自己身份证再注册个小号是不是又有20万
      - Will a second account give me more quota?
      - Is the cap per person or per account?
      - My other account is also over the limit
      - 换个小号零钱额度能重新算吗
      - 小号没怎么用也提示余额支付额度满了
      - 我两个号，一个刷多了另一个也被限了
      - 新注册的号一分没花就说我额度用完了

  - id: limit.bank-card
    question: 银行卡付款限额由什么决定？
    text: 用银行卡付款时的限额与发卡银行有关，和零钱额度是两回事；提示卡超限时可以换卡付。
    source: limits-kinds
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Limits on bank card payments depend on the issuing bank and are separate from the balance limit. If a card is over its limit, you can pay with another.
        question: What sets the limit on card payments?
    asks:
      - 银行卡付款提示超过限额
      - 银行卡单笔单日能付多少
      - 卡里有钱却说超限付不了
      - 银行卡限额是微信定的还是银行定的
      - 刷卡占用零钱额度吗
      - My bank card payment exceeds the limit
      - 买家电用储蓄卡付，说超出单笔额度
      - 工行卡在微信一天只让付一万
      - 信用卡付大额被说超过银行限制
      - 交学费时卡被限额，换一张行吗
      - Who sets my debit card daily cap?
      - Card has funds but is over the limit
      - 超出银行卡单日限额
      - 银行卡单笔只能付5000
      - 大额付款付不了 卡里有钱
      - 银行限额怎么办
      - 交装修款5万，卡里钱够的，微信提示超出银行限额，师傅在旁边等着
      - It says my card exceeded its limit
      - Large purchase blocked by the bank's cap
      - Daily maximum when paying by debit card
      - 卡里钱够，付学费却说超过银行限额
      - 微信刷卡一天只能付五千，是微信限的还是银行限的
      - 零钱额度满了用银行卡还能付吗
      - 给房东转房租，转到第二笔就说我银行卡超限了
      - 在医院交钱被拦了，说我这张卡今天到上限了
      - 卡里有十万，微信只让我付一万
      - 给我儿子转学费转不过去，提示发卡行限额

  - id: limit.reset
    question: 额度用完后何时恢复？
    text: 零钱年度额度用完要等下一个自然年恢复；银行卡的日限额次日即恢复。
    source: limits-reset
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A used-up annual balance limit resets in the next calendar year. A bank card's daily limit resets the next day.
        question: When does my limit reset?
    asks:
      - 额度用完了什么时候恢复
      - 零钱年限额哪天重置
      - 今天限额了明天能付吗
      - 20 万用光了要等多久
      - 年度额度按自然年算吗
      - When does my limit reset?
      - 零钱额度花完了，元旦会重新给吗
      - 卡的当日额度满了，过零点能刷吗
      - 被限额以后要熬到哪天才能再付
      - 年额度是满十二个月还是跨年刷新
      - Does the cap renew in January?
      - Hit today's limit, can I pay tomorrow?
      - 限额了什么时候恢复
      - 额度是按自然年算吗
      - 今天超限明天能付不
      - 零錢年度額度用完了什麼時候恢復
      - How long until I can pay again?
      - Does the yearly quota restart in January?
      - Will my card work again tomorrow?
      - 零钱额度用光了什么时候恢复，下个月吗
      - 今天卡限额了明天能付吗
      - 零钱被限额了，里面的钱要等到明年才能花吗
      - 昨天给装修师傅转了几笔就被限了，今天能恢复不
      - 额度没了以后多久才会还给我

  - id: limit.merchant-daily
    question: 商户单日收款上限是多少？
    text: “今日收款超出单日收款最大金额”是商户一侧的限额：小微商户的日收款上限在 1 万到 30 万元之间，信用卡收款另限每天 1000 元、每月 1 万元。其他类型的商户遇到它，应查有无违约记录。
    source: jsapi-faq
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    codes: ["超出单日收款最大金额"]
    translations:
      en:
        text: "\"今日收款超出单日收款最大金额\" (today's receipts exceed the daily maximum) is a merchant-side limit. Micro merchants can receive between 10,000 and 300,000 yuan a day, with credit card receipts further limited to 1000 yuan a day and 10,000 yuan a month. Other merchants who see it should check for violation records."
        question: What is a merchant's daily receiving limit?
    asks:
      - 提示今日收款超出单日收款最大金额
      - 小微商户一天最多收多少钱
      - 商家信用卡收款限额
      - 店里收款到上限了，顾客付不了
      - 商户收款有额度限制吗
      - What is the daily collection limit for a micro merchant?
      - 小摊生意好，下午就说今日收款已满
      - 客人刷信用卡超过一千我就收不了
      - 没执照的小店每天进账封顶多少
      - 顾客付款显示商家当日收款超额
      - My shop hit its daily receiving cap
      - Credit card cap for micro merchants?
      - 顾客付款提示商户收款超出限额
      - 小微商户一天能收多少
      - 商家信用卡收款额度
      - 今日收款超出单日收款最大金额
      - 小微商户一天最多能收多少
      - 摆摊的，今天生意好，下午客人扫码就说超出单日收款最大金额
      - Our shop exceeded today's collection maximum
      - How much can a micro merchant take per day?
      - Cap on credit card receipts for small sellers
      - 顾客付款提示商户今日收款已超限额
      - 小微商户客人刷信用卡超过一千就付不了
      - 店里下午开始客人都付不进来了，说我今天收得太多了
      - 摆摊生意好，晚上就被限额收不了钱了

edges:
  - from: card.limits
    relation: answered_by
    to:
      - limit.balance
      - limit.regulation
      - limit.upgrade
      - limit.shared
      - limit.bank-card
      - limit.reset
      - limit.merchant-daily
    weight: 1
  - from: limit.balance
    relation: see_also
    to:
      - overseas.limits
      - debit.limits
    weight: 0.8
  - from: limit.bank-card
    relation: see_also
    to: overseas.limits
    weight: 0.8
  - from: limit.merchant-daily
    relation: see_also
    to: permission.restricted
    weight: 0.8
