# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: bind.where
    question: 绑卡入口在哪里？
    text: 绑卡入口在微信的 我 > 服务 > 钱包 > 银行卡 > 添加银行卡。
    source: bind-steps
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: To link a card in WeChat, go to Me > Services > Wallet > Bank Cards > Add a Bank Card.
        question: Where do I link a bank card?
    asks:
      - 怎么绑定银行卡
      - 微信在哪里添加银行卡
      - 找不到绑卡的入口
      - 想再加一张卡
      - 信用卡怎么加到微信钱包
      - How do I link a card?
      - Where do I add a bank card?
      - 刚办了张工资卡，想放进微信里用
      - 微信钱包里哪个按钮是加新卡的
      - 想让微信直接从我的卡里扣钱，怎么弄
      - 帮爸妈的微信弄上银行卡，点哪儿
      - Connect my debit card to WeChat
      - 第一次用微信支付，卡要怎么加上去
      - 不会绑卡，能教教我吗
      - 金融卡要如何连结到微信
      - 新换的手机上找不到添加卡片的地方
      - 我想把招行的卡挂到微信上
      - 微信付款前要先绑张卡，从哪进去
      - How do I set up a payment card?
      - Put a new card in my wallet
      - 钱包里一张卡都没有，怎么新增
      - 信用卡想拿来微信消费，在哪登记
      - Register my bank card in WeChat
      - 微信咋加银行卡
      - 找不到添加银行卡的地方
      - 钱包在哪 想绑张卡
      - 新办的卡怎么加进微信
      - 添加银行卡的入口在哪 找不到
      - 给我爸弄微信付钱，他手机上找半天没看到加卡的地方，要带啥去银行不
      - Can't find the add card button
      - Which menu has bank cards?
      - I want to put my debit card in WeChat
      - 新版微信找不到加银行卡的地方了
      - 给老人手机弄微信付款，卡从哪添进去

  - id: bind.requirements
    question: 绑卡前需要准备什么？
    text: 绑卡前备好有效身份证件、储蓄卡或信用卡，以及在银行预留且能收短信的手机号。
    source: bind-steps
    translations:
      en:
        text: Before linking a card, have ready a valid ID document, a debit or credit card, and the phone number registered with your bank, able to receive texts.
        question: What do I need to link a card?
    asks:
      - 绑卡需要准备什么
      - 信用卡可以绑吗
      - 绑卡要身份证吗
      - 没有预留手机号能绑吗
      - 加卡要哪些资料和条件
      - 储蓄卡和信用卡都支持吗
      - What do I need to link a card?
      - 去绑卡之前手边得带齐哪些东西
      - 只有贷记卡没有借记卡，可以绑吗
      - 办卡时没登记手机，还能加到微信吗
      - 微信加银行卡有啥前提要求
      - Do I need ID to add a bank card?
      - Can I link debit and credit cards?
      - 绑卡要带身份证吗
      - 信用卡可以绑微信不
      - 没预留手机号能绑吗
      - 绑卡之前得准备些什么东西
      - Can I use a credit card?
      - Do I need ID to add a card?
      - Requirements for connecting a bank account
      - 绑卡需要准备什么，没留手机号的卡行吗
      - 只有信用卡没有储蓄卡能绑吗

  - id: bind.steps
    question: 绑卡有哪几个步骤？
    text: 添加银行卡时先验证支付密码，再填卡号和预留手机号，最后输入短信验证码。
    source: bind-steps
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: When adding a card, verify your payment password, enter the card number and the phone number registered with the bank, then enter the SMS code.
        question: What are the steps to link a card?
    asks:
      - 绑卡的步骤流程是什么
      - 添加银行卡要填哪些信息
      - 绑卡为什么要输支付密码
      - 输完卡号下一步做什么
      - 加卡需要短信验证吗
      - What are the steps when adding a card?
      - 加卡时让我输六位密码，正常吗
      - 绑卡从头到尾要过几道验证
      - 填好卡号和电话以后还要干嘛
      - 绑卡页面要的简讯码是最后一步吗
      - What details does card linking ask?
      - Why enter my PIN to add a card?
      - 绑卡流程 一步步说下
      - 输完卡号下一步干嘛
      - 加卡为啥要输支付密码
      - Walk me through adding a card
      - What do I type in when linking?
      - Why does adding a card ask for my payment PIN?

  - id: bind.same-person
    question: 可以绑定别人的银行卡吗？
    text: 绑卡会核验持卡人的姓名和证件号，一个微信号只对应一个实名身份。
    source: bind-rules
    translations:
      en:
        text: Linking a card checks the cardholder's name and ID number. A WeChat account has only one verified identity.
        question: Can I link someone else's card?
    asks:
      - 能绑别人的银行卡吗
      - 可以绑老婆或父母的卡吗
      - 一个微信能绑两个人的卡吗
      - 必须是本人名下的卡吗
      - 绑卡会核对实名吗
      - Can I link someone else's card?
      - 孩子的微信想用我的银行卡，能加吗
      - 老公名下的信用卡放我微信里行不行
      - 借朋友的卡来绑会通过吗
      - 卡主和微信实名不是一个人可以绑吗
      - Must the card be in my own name?
      - Will my mum's card link to my wallet?
      - 能绑我妈的卡吗
      - 孩子的微信绑家长银行卡行不
      - 老公的卡绑我微信上
      - 绑个卡为啥还要核对我名字和身份证号
      - 我自己没办卡，想把我老公的工资卡加到我微信上买菜用，行不
      - Can I add my wife's card?
      - Must the card be in my name?
      - Two people's cards on one account
      - 老公的工资卡能绑在我的微信上吗
      - 孩子微信想用家长的卡，提示持卡人不一致
      - 一个微信能放两个不同名字的卡吗
      - 我想用我爸的卡，微信说不是我本人的不让加
      - 不是本人的银行卡能加进去吗

  - id: bind.how-many
    question: 最多可以绑定几张银行卡？
    text: 一个微信号可绑的银行卡上限是 10 张，同一张卡最多用在 5 个微信号上。
    source: bind-failures
    volatile: true
    reviewBy: 2027-06-30
    note: 每张卡可绑的微信号数量说法不一，《微信添加绑定银行卡的方法步骤（学习啦）》称因银行而异，一般 3 到 5 个。
    translations:
      en:
        text: One WeChat account can link up to 10 bank cards, and one card can be used on up to 5 WeChat accounts.
        note: Sources differ on how many WeChat accounts one card can be linked to. Steps to Link a Bank Card in WeChat (Xuexila) says it varies by bank, usually 3 to 5.
        question: How many cards can I link?
    asks:
      - 一个微信最多绑几张卡
      - 一张卡能绑几个微信
      - 同一张银行卡可以绑两个微信号吗
      - 绑卡数量有上限吗
      - 小号能绑大号用着的那张卡吗
      - How many cards can I link?
      - 我有七八张卡，能全加进微信吗
      - 工作号和生活号想共用一张储蓄卡
      - 钱包里银行卡的张数封顶是多少
      - 一张卡给自己的几个号用有限制吗
      - One card on two WeChat accounts?
      - Max number of cards in my wallet?
      - 最多绑几张卡
      - 一张卡能绑两个微信吗
      - 小号也想绑同一张卡
      - 一個微信最多可以綁幾張卡
      - 同一张卡能给我两个微信都绑上吗
      - 有个工作号一个生活号，同一张招行卡两个微信都想用，会把另一个顶掉吗
      - Is there a cap on cards in the wallet?
      - Can one card be on two WeChat accounts?
      - Maximum number of bank cards
      - 大号小号能绑同一张卡吗
      - 卡比较多，微信里最多放几张

edges:
  - from: card.bind
    relation: answered_by
    to:
      - bind.where
      - bind.requirements
      - bind.steps
      - bind.same-person
      - bind.how-many
    weight: 1
  - from: bind.where
    relation: see_also
    to:
      - overseas.how
      - unbind.rebind
      - bind-failed.check-details
    weight: 0.8
  - from: bind.requirements
    relation: see_also
    to:
      - overseas.networks
      - bind-failed.phone-mismatch
    weight: 0.8
  - from: bind.steps
    relation: see_also
    to: bind-failed.no-sms
    weight: 0.8
  - from: bind.same-person
    relation: see_also
    to: unbind.real-name
    weight: 0.8
