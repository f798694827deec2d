# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: limit.balance
    text: 余额付款的额度：Ⅰ类账户终身累计 1000 元，Ⅱ类每年 10 万元，Ⅲ类每年 20 万元。
    source: pboc-tiers
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 零钱支付限额是多少
      - 一年 20 万额度是什么意思
      - 一类二类三类账户各有多少额度
      - 零钱付到 1000 元就不能付了
      - 微信支付每年最多能花多少
      - What is the annual limit on balance payments?

  - id: limit.regulation
    text: 按央行 2016 年 7 月起施行的规定，支付账户必须实名，并分三类设定限额；经银行渠道的付款不受这套限额约束。
    source: pboc-xinhua
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 为什么微信支付会有限额
      - 不实名能用微信支付吗
      - 限额是央行规定的吗
      - 为什么必须实名认证
      - 走银行卡受支付账户分类限额约束吗
      - Why does WeChat Pay require real-name verification?

  - id: limit.upgrade
    text: 账户类别取决于通过了几个外部渠道的身份验证，三类分别要 1 个、3 个、5 个；绑银行卡、上传身份证信息都算渠道。
    source: pboc-tiers
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 怎么提高零钱额度
      - 二类账户怎么升级到三类
      - 账户等级是怎么定的
      - 多绑几张卡能提额吗
      - 上传身份证能提升限额吗
      - How do I raise my payment limit?

  - id: limit.shared
    text: 零钱的年度额度由同一身份证名下的各个微信号共用。
    source: limits-kinds
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 换个微信号额度会重新算吗
      - 两个微信的零钱额度是共用的吗
      - 小号没怎么用也提示超限
      - 额度按身份证还是按账号算
      - 同一个人多个号各有 20 万吗
      - Is the limit shared across my accounts?

  - id: limit.bank-card
    text: 用银行卡付款时的限额与发卡银行有关，和零钱额度是两回事；提示卡超限时可以换卡付。
    source: limits-kinds
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 银行卡付款提示超过限额
      - 银行卡单笔单日能付多少
      - 卡里有钱却说超限付不了
      - 银行卡限额是微信定的还是银行定的
      - 刷卡占用零钱额度吗
      - My bank card payment exceeds the limit

  - id: limit.reset
    text: 零钱年度额度用完要等下一个自然年恢复；银行卡的日限额次日即恢复。
    source: limits-reset
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 额度用完了什么时候恢复
      - 零钱年限额哪天重置
      - 今天限额了明天能付吗
      - 20 万用光了要等多久
      - 年度额度按自然年算吗
      - When does my limit reset?

  - id: limit.merchant-daily
    text: “今日收款超出单日收款最大金额”是商户一侧的限额：小微商户的日收款上限在 1 万到 30 万元之间，信用卡收款另限每天 1000 元、每月 1 万元。其他类型的商户遇到它，应查有无违约记录。
    source: jsapi-faq
    volatile: true
    reviewBy: 2027-06-30
    codes: ["超出单日收款最大金额"]
    asks:
      - 提示今日收款超出单日收款最大金额
      - 小微商户一天最多收多少钱
      - 商家信用卡收款限额
      - 店里收款到上限了，顾客付不了
      - 商户收款有额度限制吗
      - What is the daily collection limit for a micro merchant?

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
