# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: card.bind
    label: 绑定银行卡
    query: 微信怎么绑定银行卡，需要准备什么
    caveat: 以上内容来自第三方说明，未经腾讯客服页面核实；菜单名称会随微信版本变化，请以应用内显示为准。
    translations:
      en:
        label: Linking a bank card
        query: How do I link a card?
        caveat: This comes from third-party guides and hasn't been checked against Tencent's support pages. Menu names change between WeChat versions, so go by what the app shows.
    keywords:
      怎么绑卡: 1.5
      如何绑卡: 1.5
      绑卡流程: 1.5
      绑卡步骤: 1.5
      绑几张: 1.5
      绑卡需要: 1.5
      添加银行卡: 1
      绑定银行卡: 1
      绑信用卡: 1
      加卡: 1
    examples:
      - 绑卡
      - 怎么绑卡
      - 加卡
      - 添加银行卡
      - 绑信用卡
      - 绑卡步骤
      - 绑储蓄卡
      - 绑卡入口
      - 能绑几张
      - 绑卡条件
      - 微信怎么绑定银行卡
      - 请问绑卡需要准备什么
      - 微信支付添加银行卡在哪里
      - 第一次用，怎么把卡加进钱包
      - 绑卡要身份证吗
      - 绑银行卡需要去柜台吗
      - 绑卡要开通网银吗
      - 一个微信最多能绑多少张卡
      - 一张卡可以绑几个微信号
      - 能绑家里人的银行卡吗
      - 可以绑老公名下的卡不
      - 信用卡能不能加到微信里
      - 借记卡和信用卡都可以绑吗
      - 想再添加第二张卡
      - 新办的工资卡怎么关联到微信
      - 我爸刚换了智能手机，想帮他把农行卡弄到微信上买菜用，具体点哪里
      - 孩子上大学办了张建行卡，怎么连到微信上付款
      - 实体卡不在身边只记得卡号能绑吗
      - 不输卡号可以一键绑卡吗
      - 拍照识别卡号添加
      - 绑卡时填的手机号是哪个
      - 什么是银行预留手机号
      - 绑卡要输支付密码吗
      - 绑定时要填取款密码吗
      - 信用卡绑定要填有效期和安全码吗
      - 绑卡收费吗
      - 卡里没钱可以绑定吗
      - 微信支持绑哪些银行的卡
      - 农村信用社的卡可以绑微信吗
      - 社保卡能当银行卡绑上去吗
      - 存折能绑吗
      - 二类卡可以添加吗
      - 未成年人能绑卡吗
      - 16岁绑银行卡需要什么
      - 招商银行卡绑定微信教程
      - 工行卡如何开通微信快捷支付
      - 邮政储蓄卡怎么加
      - 苹果手机微信绑卡流程
      - 安卓新版微信的银行卡菜单在哪
      - 电脑上可以绑卡吗
      - 怎么邦定银行卡
      - 绑订银行卡咋弄
      - 帮卡怎么操作
      - 银行卡咋绑啊
      - 我要绑个卡
      - 想用银行卡付款要先怎么设置
      - 小号也能绑同一张卡吗
      - 两个不同名字的卡能绑在一个微信吗
      - 绑卡的手机号必须和微信注册号一样吗
      - 教我把卡绑上
      - 钱包里怎么新增一张卡
      - 绑卡会核对姓名吗
      - 添加卡片的详细流程
      - 绑完卡就能直接付款了吗
      - 微信绑卡有数量上限吗
      - 银联卡怎么关联
      - 绑卡要哪些资料
      - How do I add a bank card
      - link a debit card to WeChat
      - what do I need to bind a card
      - how many cards can I link
      - where is the add card menu
      - can I add my wife's bank card
      - steps to link my ICBC card
      - can one card be used on two accounts
      - add a second card to my wallet
      - 請問如何綁定銀行卡
      - 點樣加張銀行卡落微信
      - 綁卡需要準備哪些資料
      - 一個帳號可以綁幾張金融卡
      - 新增提款卡的步驟
      - 换了新手机，银行卡要重新绑吗
      - 我的卡能同时绑在我自己的两个微信上吗
      - 想教奶奶绑她自己的卡，需要准备什么
      - 孩子十六岁了可以绑自己的储蓄卡吗
      - do I need an SMS code to link my debit card
      - 公司的卡能加到我微信上吗
      - 想用工资卡付款 怎么加
      - 帮我爸把卡绑到他微信上
      - 老婆的卡能放我微信里用吗
      - 绑卡安全吗 会不会被盗刷
      - 把工资卡绑微信有风险吗
      - 怎么添加银行卡
      - 绑卡要本人手机号吗
      - 第一次用微信支付 卡怎么弄上去
      - 想再加一张工资卡
      - 绑卡需要去银行吗
      - 一张卡能绑几个微信号
      - 钱包里银行卡那一项在哪
      - what do I need to link a bank card
      - how many cards can I add
      - 新增信用卡的步驟
      - 老人只有储蓄卡 能绑不
      - 绑卡要输身份证号吗
      - 微信和我的农行卡怎么关联起来
      - How do I link a card?
      - Where is Add a Bank Card?
      - What do I need to connect my bank?
      - Can I add a credit card?
      - How many cards can I have?
      - Can I use a family member's card?
      - Steps for adding a debit card
      - Can a card be on two accounts?
      - Do I need my ID to bind a card?
      - Set up a payment card in WeChat
      - I'd like to add a second card
      - Does linking need a phone number?
    unanswered:
      - 怎么设置优先扣款的卡
      - 没有银行卡怎么用微信支付
      - 绑卡收费吗
      - 公司对公账户能绑个人微信吗
      - 怎么看绑定的完整卡号
      - 亲属卡怎么开
      - 绑卡送的立减金在哪
      - 绑了卡怎么查余额
      - 能绑存折吗
      - 数字人民币怎么加到微信
      - 绑卡后怎么充值零钱
      - 绑卡有没有立减金奖励
      - 绑卡能不能用NFC贴一下卡就识别
      - 新办的卡银行说绑微信送立减金，绑完了啥也没有，去哪领啊
      - 公司的对公账户能绑到我微信上吗，平时采购老自己垫钱太烦了
      - 每次付款都先扣信用卡，想改成零钱
      - 默认付款的卡怎么换
      - 换了新手机，绑的卡还在不在
      - 换手机号了微信里的卡要重新绑吗
