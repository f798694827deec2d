# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: card.overseas
    label: 境外银行卡
    query: 境外银行卡怎么绑定微信支付，有什么费用和限额
    caveat: 以上内容依据 2023 至 2024 年的政府指引、报道和第三方说明；手续费和限额请以应用内提示为准。
    translations:
      en:
        label: Foreign bank cards
        query: Can I use a foreign credit card?
        caveat: This is based on government guidance, news reports and third-party guides from 2023 to 2024. For fees and limits, go by what the app shows.
    keywords:
      境外卡: 2
      外卡: 2
      国际信用卡: 2
      国外银行卡: 2
      境外银行卡: 2
      foreign card: 2
      international card: 2
      Mastercard: 1.5
      万事达: 1.5
      JCB: 1.5
      外国人: 1.5
      foreigner: 1.5
      Visa: 1
      护照: 1
      passport: 1
    examples:
      - 境外卡
      - 绑外卡
      - Visa能绑吗
      - 万事达
      - 国际信用卡
      - 外国人怎么用
      - 护照绑卡
      - 外卡手续费
      - JCB卡
      - 海外卡限额
      - 微信支付可以绑国外的银行卡吗
      - 请问美国的信用卡能在国内扫码付款吗
      - 外籍同事没有中国银行卡怎么用微信付钱
      - 用境外卡付款为什么多收了3%
      - 外卡200元以下免手续费吗
      - 国际卡单笔和每年能刷多少
      - 境外卡绑定被发卡行拒绝
      - 国外手机号注册的微信可以绑卡吗
      - 用护照做身份验证绑visa
      - 外国人永久居留身份证能用吗
      - 运通卡支持不
      - Discover和大来卡可以添加吗
      - 香港发的信用卡能绑内地微信吗
      - 日本的卡绑不上
      - 外卡可以转账发红包吗
      - 境外信用卡能给零钱充值吗
      - 我在澳洲定居多年，下个月回国探亲，只有当地银行的卡，能不能直接用微信消费
      - 客户从德国来出差，绑了master卡在小店付款失败
      - 海外借记卡行不行
      - 外币卡按什么汇率扣
      - 境外银行卡账单地址怎么填
      - vias卡怎么绑
      - 留学生的国外卡3D验证过不去
      - 老外来旅游怎么开通支付
      - 新加坡的卡要上传护照吗
      - 商家提示不支持国际卡
      - 非大陆发行的卡能用吗
      - 护照姓名顺序和外卡上不一样
      - 韩国银行卡可以用微信吗
      - 不做验证外卡额度是多少
      - Can I use a foreign credit card with WeChat Pay
      - link Visa card
      - does Mastercard work
      - add an international card
      - I'm a tourist visiting China next week, how can I pay without a Chinese bank account
      - why was I charged a 3% fee
      - is there a fee under 200 RMB
      - spending limit for overseas cards
      - my US bank declined the card verification
      - passport verification for adding a card
      - is Amex accepted
      - can foreigners use WeChat Pay
      - UK debit card won't link
      - does Revolut or Wise card work
      - JCB card from Japan supported?
      - can I register with a non-Chinese phone number and add my card
      - my foreign card is linked but the payment is declined at shops
      - can I send money to friends with an international card
      - issuer rejected the authorization, Canadian credit card
      - what exchange rate applies to my home card
      - annual cap for foreign visitors
      - Diners Club or Discover ok?
      - expat here, no local card, how to set up the wallet
      - name on passport differs from my Visa card
      - 3D Secure fails on my Australian card
      - do I need a Chinese bank card as a traveller
      - top up balance with overseas card
      - European prepaid card support
      - which ID documents can a non-resident use
      - set up before my trip to Shanghai with an Indian card
      - card issued outside mainland China
      - international transaction fee on weixin pay
      - 台灣的信用卡可以綁微信支付嗎
      - 香港Visa卡返大陸用唔用到
      - 請問海外卡手續費怎麼算
      - 用台胞證可以綁境外卡嗎
      - 去大陸旅遊沒有內地銀行卡怎麼付款
      - 澳門發的萬事達卡綁不上
      - 外国护照绑卡一直在审核
      - 英国的银行卡在微信上付款有额外费用吗
      - 用Visa付款多扣了3%，这是手续费吗
      - 境外卡能给朋友转账吗
      - 外卡绑定时扣了一笔小额验证款，会退吗
      - my home bank blocked the payment when I used my Mastercard in Beijing
      - why was I charged a fee on my foreign card for a 300 yuan dinner
      - 外国客人付款比标价多了几十 是手续费吗
      - 老外说被多扣了钱 3%
      - 用国外的卡付了500 扣了515
      - 客户的外卡多收了一点 问我们为啥
      - 国外的卡能用微信吗
      - 万事达能绑不
      - 外卡超过200要收3%？
      - 美国运通支持吗
      - 留学生只有境外手机号和境外卡
      - 外籍同事绑卡用啥证件
      - 日本发的JCB添加被拒
      - can tourists pay without a Chinese bank account
      - what's the spending cap on international cards
      - 香港發的Visa卡在內地能用微信付款嗎
      - 我在澳洲办的借记卡回国能扫码不
      - 永居证可以配外国信用卡用吗
      - 海外卡怎么添加
      - Can I use a foreign credit card?
      - Does WeChat accept Visa?
      - How do tourists set up WeChat Pay?
      - Is there a foreign card surcharge?
      - Can I verify with a passport?
      - My overseas card was declined
      - What are the limits for international cards?
      - Does JCB work?
      - Can I pay without a Chinese bank account?
      - Can I register with a foreign number?
      - Adding a Mastercard from abroad
      - Why the 3% fee?
      - Got charged a bit extra on my Amex, is that a fee?
      - Why was I charged more than the menu price on my card
      - My bank flagged the card link as suspicious and declined it
      - Is it safe to add my Visa? I worry about fraud
    unanswered:
      - 外卡能发红包转账吗
      - 境外卡能充值零钱吗
      - 汇率按什么算
      - 香港钱包能在内地用吗
      - 海外公司怎么接入微信支付收款
      - 在国外能用微信付款吗
      - can I withdraw my balance to a foreign bank
      - can I receive money from friends with a foreign card
      - foreign card works in shops but not in mini programs
      - how do I accept wechat pay on my shopify store abroad
      - refund to my foreign card exchange rate loss
      - 境外商户费率多少
      - 跨境支付报关接口
      - can't register wechat without a friend to verify
      - 境外卡付款按哪天的汇率算
      - can I send red packets with a foreign credit card
      - 綁了台灣的visa卡，超商買東西可以，發紅包給朋友就不行，為什麼
      - 用日本的卡付的，账单上汇率跟当天查的不一样，是按哪天的算啊
