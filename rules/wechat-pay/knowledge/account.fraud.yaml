# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: fraud.act-now
    text: 发现被骗，应马上冻结银行卡、报警，并保存好证据。
    source: scam-warning
    always: true
    translations:
      en:
        text: If you find you have been scammed, freeze your bank cards at once, call the police and keep the evidence.
    asks:
      - 我被骗了怎么办
      - 被诈骗转了钱
      - 银行卡被盗刷了
      - 钱被人转走了，要报警吗
      - 有一笔不是我付的扣款
      - 遇到骗子付了款现在该做什么
      - I was scammed, what should I do?
      - There is an unauthorised charge
      - 网上买东西付完钱就被对方拉黑了
      - 刷单返利上当了，转出去好几千
      - 家里老人被人忽悠着扫码汇了钱
      - 半夜莫名其妙少了几笔钱，不是本人操作
      - A fake seller took my money
      - I got conned into sending money
      - 好像碰上杀猪盘了，第一步该干嘛
      - 假客服把我卡里的钱套走了
      - 点了钓鱼链接之后钱被划走了
      - 被诈骗集团骗去汇款，要留哪些证据
      - 投资理财群是个骗局，我已经打钱了
      - 我妈被冒充熟人的借走一万块
      - Someone is spending my money
      - I fell for a phishing link
      - 刚被骗子骗了钱，现在第一步该干啥
      - I was tricked into sending money, what now?
      - Should I go to the police about a scammer?
      - A con artist took my money and vanished

  - id: fraud.freeze-account
    text: 微信号被盗时先冻结账号，入口在 我 > 设置 > 账号与安全 > 微信安全中心。
    source: freeze-account
    always: true
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: If your WeChat account is stolen, freeze it first, under Me > Settings > Account & Security > WeChat Security Center.
    asks:
      - 微信被盗了怎么办
      - 怎么冻结微信账号
      - 手机丢了怕别人用我的微信付钱
      - 有人登录了我的微信
      - 被盗号了怎么止损
      - My WeChat account was hacked
      - How do I freeze my account?
      - 手机被偷了，想赶紧把微信锁住
      - 微信在异地被陌生设备登上去了
      - 帐号被骇，密码也被人改掉了
      - 有人盗了我的号到处找好友借钱
      - My phone was stolen, lock my WeChat
      - A stranger took over my account
      - 号被盗了，去哪冻结
      - My account was hacked, how can I lock it?
      - Where is the option to freeze WeChat?
      - A stranger is logged in as me

  - id: fraud.risk-block
    text: 付款时出现风险提示或“账户存在异常”，是被风控拦下了，用户可拨 95017 咨询和申诉。
    source: pay-faq
    codes: ["账户存在异常"]
    translations:
      en:
        text: A risk warning or "账户存在异常" (account is abnormal) when paying means risk control stopped the payment. Users can call 95017 to ask and appeal.
    asks:
      - 付款提示账户存在异常
      - 支付时弹出风险提示付不了
      - 被风控限制支付怎么申诉
      - 提示交易有风险被拦截
      - 我的支付功能被限制了打什么电话
      - My payment was blocked by a risk warning
      - 买东西时跳出警告说本次交易存在风险
      - 系统说为保障资金安全暂不让我付款
      - 给朋友付钱被安全系统误拦，怎么解开
      - 我个人的微信被风控，一分钱都付不出去
      - My payment was flagged as risky
      - Who unblocks my risk-locked wallet?
      - 付款提示当前交易存在风险，已被限制
      - 零钱提不出来 说支付功能被限制了
      - 转账老弹风险提醒 不让转
      - 账户被保护性限制怎么解除
      - 付款弹出账户存在异常，付不了
      - It says my account is abnormal when I pay
      - Risk control blocked my payment
      - Who do I call about a restricted personal account?

  - id: fraud.cover-scam
    text: “百万保障”不存在到期、续费或影响征信的说法，以此为由要求操作的都是诈骗。可在微信客户端或“腾讯卫士”小程序举报。
    source: million-notice
    translations:
      en:
        text: Million Protection (百万保障) does not expire, need renewing or affect your credit record. Anyone who asks you to act on those grounds is a scammer. Report it in the WeChat app or the Tencent Guard (腾讯卫士) mini program.
    asks:
      - 有人打电话说百万保障到期要续费
      - 不关闭百万保障会影响征信吗
      - 自称客服让我取消百万保障
      - 百万保障要扣费是真的吗
      - 怎么举报诈骗
      - A caller says my million protection is expiring
      - How do I report a scam?
      - 收到短信说微信保险快到期要扣保费
      - 对方说百万保障不退保就上征信黑名单
      - 想检举一个骗钱的微信号，入口在哪
      - 接到电话讲我误开了百万医疗保障，可信吗
      - Is the insurance renewal call fake?
      - Where can I report a fraudster?
      - 来电说百万保障到期不续费影响征信，真的假的
      - A caller says my WeChat insurance needs renewing
      - Will Million Protection hurt my credit?
      - I was told to cancel the million cover or be charged

  - id: fraud.password-free-scam
    text: 免密支付不收费。有人来电以此为由让你共享屏幕、装来历不明的应用或转账，都不要照做，应另找官方客服核实。
    source: scam-warning
    translations:
      en:
        text: Password-free payment has no fee. If a caller uses it as a reason to have you share your screen, install an unknown app or transfer money, do not comply. Check separately with official support.
    asks:
      - 对方让我共享屏幕关闭免密支付
      - 免密支付要收费吗
      - 自称客服让我下载一个软件
      - 来电说不取消免密每月扣钱
      - 陌生电话要我转账验证
      - A caller wants me to share my screen
      - 电话里的人叫我装会议软件开屏幕共享
      - 有人说我开了免密要交年费，靠谱吗
      - 自称官方的人要我把钱转到安全账户
      - 陌生人要远程指导我关免密，该不该信
      - A caller told me to install an app
      - Is the password-free fee call real?
      - Someone wants me to share my screen to stop a fee
      - A caller told me to install an app to turn off password-free pay
      - Does password-free payment cost anything?

  - id: fraud.cover
    text: “百万保障”默认开通且不收费；账户被他人盗用造成损失的可以申请赔付，每年最多 100 万元。
    source: million-cover
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Million Protection (百万保障) is on by default and free. If someone else uses your account without permission and causes a loss, you can claim compensation of up to 1 million yuan a year.
    asks:
      - 被盗刷的钱能赔吗
      - 百万保障是什么
      - 百万保障要自己开通吗，免费吗
      - 账户被盗用怎么申请理赔
      - 最多能赔付多少
      - Will I be compensated for stolen funds?
      - 号被别人盗用花掉的钱，腾讯管不管赔
      - 微信自带的账户安全险保额有多高
      - 钱包被盗刷的损失能找平台索赔吗
      - 百万保障到底保什么，要交保费吗
      - Can I claim back hacked funds?
      - Is my wallet insured against theft?
      - 被盗刷了微信赔不赔，最多赔多少
      - Will WeChat reimburse unauthorized charges?
      - What does Million Protection cover?
      - Is stolen money insured?

edges:
  - from: account.fraud
    relation: answered_by
    to:
      - fraud.act-now
      - fraud.freeze-account
      - fraud.risk-block
      - fraud.cover-scam
      - fraud.password-free-scam
      - fraud.cover
    weight: 1
  - from: fraud.risk-block
    relation: see_also
    to: permission.restricted
    weight: 0.8
