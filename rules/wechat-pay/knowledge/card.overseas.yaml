# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: overseas.networks
    question: 支持哪些境外银行卡？
    text: 微信可绑带 Visa、Mastercard、JCB、Diners Club、Discover 标识的境外卡，注册账号可以用境外手机号。
    source: mofcom-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: WeChat can link overseas cards bearing the Visa, Mastercard, JCB, Diners Club or Discover logo, and you can register with an overseas phone number.
        question: Which foreign cards are supported?
    asks:
      - 微信能绑国外的信用卡吗
      - 支持 Visa 和万事达吗
      - 境外卡支持哪些卡组织
      - 国外手机号能注册使用吗
      - 外国人没有中国银行卡能用微信支付吗
      - JCB 卡可以用吗
      - Can I use a foreign credit card?
      - Which card networks are supported?
      - 台湾发的信用卡能在微信上刷吗
      - 香港的 Master 卡可以拿来付款吗
      - 外国朋友来玩，只有本国的卡能用吗
      - 美国办的 Discover 卡微信认不认
      - Can tourists pay without a Chinese card?
      - Does WeChat take Visa or JCB?
      - 没有大陆银行账户，还能用微信付钱吗
      - 留学时办的国外卡回国能扫码消费吗
      - 只有海外门号，可以开通微信支付吗
      - 日本、韩国发行的卡支持哪些标识
      - Will my US or UK card work in China?
      - Can I sign up with a non-China number?
      - visa卡能绑微信吗
      - 国外的信用卡可以用吗
      - 没有中国银行卡能用微信支付不
      - does wechat pay take foreign mastercard
      - amex supported?
      - JCB的卡支持吗
      - Shanghai trip next week, only got a Chase Visa and a US number. Will it work?
      - Does WeChat take Mastercard?
      - Can a tourist pay with a card from home?
      - Do I need a Chinese phone number?
      - Going to China next month, will my Visa work without a Chinese bank account?
      - 外国客户没有国内卡和手机号，能用微信付钱吗

  - id: overseas.how
    question: 如何添加境外银行卡？
    text: 添加境外卡从 我 > 服务 > 钱包 进入，按提示填写身份信息和卡片信息。
    source: uchicago-cards
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: To add an overseas card, go to Me > Services > Wallet and enter your identity and card details as prompted.
        question: How do I add a foreign card?
    asks:
      - 境外卡怎么绑定
      - 外卡在哪里添加
      - 绑 Visa 卡的步骤
      - 来中国旅游怎么把海外卡加到微信
      - 国际信用卡添加入口
      - How do I add my international card?
      - 下周去大陆出差，想先把台湾的卡设好
      - 教外国同事把他的卡加进微信钱包
      - 海外信用卡要从哪个选单新增
      - 外籍游客开通微信付款怎么操作
      - Set up WeChat Pay as a visitor
      - Steps to link my Mastercard
      - 外卡怎么添加
      - 老外来中国怎么开通微信支付
      - how do I add my US card as a tourist
      - Steps to link my Visa
      - Setting up WeChat Pay as a visitor
      - Where do I enter an international card?

  - id: overseas.identity
    question: 绑境外卡可以用什么证件？
    text: 绑境外卡时，身份证件可用有效期内的护照或外国人永久居留身份证，证件信息要与办卡时登记的一致。
    source: overseas-docs
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: To link a foreign card, you can use a valid passport or Foreign Permanent Resident ID Card. The details must match those registered when the card was issued.
        question: Which ID do I need for a foreign card?
    asks:
      - 绑外卡要什么证件
      - 护照可以实名认证吗
      - 没有中国身份证怎么验证
      - 永久居留证能用吗
      - 护照姓名要和卡上一致吗
      - Can I verify with a passport?
      - Which ID do foreigners need?
      - 外籍人士绑卡时证件类型该选哪种
      - 护照过期了还能拿来绑外卡吗
      - 老外只有中国绿卡，可以做认证吗
      - 换了新护照，跟办卡时的证件不一样
      - I have no Chinese ID, can I verify?
      - Is a permanent residence card OK?
      - 护照能实名吗
      - 外国人没有身份证怎么认证
      - passport verification name mismatch
      - 老外没身份证，绑外卡用什么证件
      - Is a passport enough?
      - I have no Chinese ID
      - Must my passport name match the card?
      - No Chinese ID, can I verify with my passport?
      - 外籍同事绑卡证件填什么，名字要和卡上一样吗

  - id: overseas.fee
    question: 境外卡付款如何收手续费？
    text: 用境外卡付款，单笔不超过 200 元不收手续费，超过 200 元则按交易金额的 3% 收取。
    source: mofcom-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Payments with an overseas card have no fee up to 200 yuan each. Above 200 yuan, the fee is 3% of the transaction amount.
        question: What is the fee for foreign cards?
    asks:
      - 境外卡付款有手续费吗
      - 为什么多扣了 3%
      - 外卡 200 元以内免手续费吗
      - 用 Visa 付款怎么收费
      - 国外信用卡消费被多收钱
      - Is there a fee for foreign cards?
      - Why was I charged 3% extra?
      - 用台湾的卡刷了五百，怎么多出十五块
      - 海外卡每笔消费都要抽成吗
      - 外卡小额买杯咖啡也加收费用吗
      - 国际卡付款超过多少开始收服务费
      - Any surcharge on my Visa payments?
      - Are small foreign card payments free?
      - 外卡付款多扣了3%
      - 境外卡手续费怎么算
      - why was I charged extra over 200 rmb
      - is there a surcharge when paying with a foreign card
      - 老外客户在店里刷了800，他手机上显示824，问是不是我们多收了
      - Are small Visa payments free?
      - Surcharge on international cards
      - Why was I charged 3% extra on a hotel bill with my Mastercard?
      - Small purchases cost nothing extra but a 300 yuan one had a surcharge
      - I got charged more than the price when paying with my foreign card
      - Does splitting the bill under 200 avoid the extra charge?
      - 用国外信用卡付了五百，多扣了十五块是什么钱
      - The shop said 500 but my bank shows 515, where did the rest go?
      - My card statement is a few percent higher than what I paid in Shanghai
      - Money taken was more than the bill, only on bigger purchases
      - 朋友用外国卡付的，说被多收了钱

  - id: overseas.limits
    question: 境外用户的支付限额是多少？
    text: 完成身份验证后，境外用户的限额为单笔 5000 美元、每年 5 万美元；未验证时额度较低。
    source: pymnts-cards
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: After identity verification, overseas users have limits of 5000 US dollars per transaction and 50,000 US dollars a year. Limits are lower without verification.
        question: What are the limits for overseas users?
    asks:
      - 境外卡限额是多少
      - 外卡单笔最多付多少
      - 外国人一年能消费多少美元
      - 外卡额度太低怎么提高
      - 没验证身份的境外用户额度
      - What is the spending limit for international cards?
      - 用海外卡付酒店大额房费会超额吗
      - 外国游客刷卡全年封顶多少
      - 国际卡一次能刷几千美金
      - 护照认证后外卡额度能到多少
      - How much can a tourist spend?
      - Per-payment cap on a foreign Visa?
      - 外卡一次最多刷多少
      - 境外卡年限额
      - spending cap with an international card
      - 外卡单笔和一年的上限是多少
      - 外教想用美国的卡交一年房租六万多，一笔能刷过去吗，护照传过了
      - How much can I spend with a foreign card?
      - Max single payment on my Visa
      - Annual cap for tourists
      - How much can a tourist spend in one payment with an overseas card?

  - id: overseas.declined
    question: 境外卡被拒绝怎么办？
    text: 绑境外卡需要发卡行授权，有的银行会拒绝。这时应联系发卡行客服，或改绑中国境内的银行卡。
    source: mofcom-guide
    translations:
      en:
        text: Linking an overseas card needs the issuer's authorization, and some banks refuse. If so, contact the issuer's support or link a mainland Chinese bank card instead.
        question: Why was my foreign card refused?
    asks:
      - 境外卡绑定失败
      - Visa 卡绑不上
      - 外卡被发卡行拒绝怎么办
      - 海外银行不给授权
      - 万事达卡添加一直不成功
      - My foreign card was declined
      - I can't add my overseas card
      - 台湾的信用卡怎么加都被拒绝
      - 国外的卡添加时说银行未批准
      - 外国朋友的卡试了几次都加不进去
      - 绑海外卡授权没过，该找哪边
      - My home bank refused the card link
      - My Visa won't link to WeChat
      - 境外卡在微信里绑不了，先做什么
      - 香港卡加到最后一步显示验证失败
      - Mastercard rejected when I add it
      - International card setup not working
      - 绑visa提示发卡行拒绝
      - 境外卡添加失败
      - my card keeps getting declined when I add it
      - issuing bank rejected the binding
      - my bank refused the authorisation when I linked my overseas Visa
      - Tried adding my HSBC UK Mastercard 3 times, keeps saying declined by issuer
      - My bank declines the WeChat link
      - Can't add my overseas credit card
      - Issuer authorization failed
      - My UK bank card fails every time I try to link it, says issuer declined
      - Tried three US cards and none can be added
      - 海外发的卡添加时提示发卡行拒绝
      - My bank blocked it and texted me when I tried adding the card myself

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
