# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: overseas.networks
    text: 微信可绑带 Visa、Mastercard、JCB、Diners Club、Discover 标识的境外卡，注册账号可以用境外手机号。
    source: mofcom-guide
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 微信能绑国外的信用卡吗
      - 支持 Visa 和万事达吗
      - 境外卡支持哪些卡组织
      - 国外手机号能注册使用吗
      - 外国人没有中国银行卡能用微信支付吗
      - JCB 卡可以用吗
      - Can I use a foreign credit card?
      - Which card networks are supported?

  - id: overseas.how
    text: 添加境外卡从 我 > 服务 > 钱包 进入，按提示填写身份信息和卡片信息。
    source: uchicago-cards
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 境外卡怎么绑定
      - 外卡在哪里添加
      - 绑 Visa 卡的步骤
      - 来中国旅游怎么把海外卡加到微信
      - 国际信用卡添加入口
      - How do I add my international card?

  - id: overseas.identity
    text: 身份证件可用有效期内的护照或外国人永久居留身份证，证件信息要与办卡时登记的一致。
    source: overseas-docs
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 绑外卡要什么证件
      - 护照可以实名认证吗
      - 没有中国身份证怎么验证
      - 永久居留证能用吗
      - 护照姓名要和卡上一致吗
      - Can I verify with a passport?
      - Which ID do foreigners need?

  - id: overseas.fee
    text: 用境外卡付款，单笔不超过 200 元不收手续费，超过 200 元则按交易金额的 3% 收取。
    source: mofcom-guide
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 境外卡付款有手续费吗
      - 为什么多扣了 3%
      - 外卡 200 元以内免手续费吗
      - 用 Visa 付款怎么收费
      - 国外信用卡消费被多收钱
      - Is there a fee for foreign cards?
      - Why was I charged 3% extra?

  - id: overseas.limits
    text: 完成身份验证后，境外用户的限额为单笔 5000 美元、每年 5 万美元；未验证时额度较低。
    source: pymnts-cards
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 境外卡限额是多少
      - 外卡单笔最多付多少
      - 外国人一年能消费多少美元
      - 外卡额度太低怎么提高
      - 没验证身份的境外用户额度
      - What is the spending limit for international cards?

  - id: overseas.declined
    text: 绑境外卡需要发卡行授权，有的银行会拒绝。这时应联系发卡行客服，或改绑中国境内的银行卡。
    source: mofcom-guide
    asks:
      - 境外卡绑定失败
      - Visa 卡绑不上
      - 外卡被发卡行拒绝怎么办
      - 海外银行不给授权
      - 万事达卡添加一直不成功
      - My foreign card was declined
      - I can't add my overseas card

edges:
  - from: card.overseas
    relation: answered_by
    to:
      - overseas.networks
      - overseas.how
      - overseas.identity
      - overseas.fee
      - overseas.limits
      - overseas.declined
    weight: 1
  - from: overseas.limits
    relation: see_also
    to: limit.bank-card
    weight: 0.8
