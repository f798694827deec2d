# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: fraud.act-now
    text: 发现被骗，应马上冻结银行卡、报警，并保存好证据。
    source: scam-warning
    always: true
    asks:
      - 我被骗了怎么办
      - 被诈骗转了钱
      - 银行卡被盗刷了
      - 钱被人转走了，要报警吗
      - 有一笔不是我付的扣款
      - 遇到骗子付了款现在该做什么
      - I was scammed, what should I do?
      - There is an unauthorised charge

  - id: fraud.freeze-account
    text: 微信号被盗时先冻结账号，入口在 我 > 设置 > 账号与安全 > 微信安全中心。
    source: freeze-account
    always: true
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 微信被盗了怎么办
      - 怎么冻结微信账号
      - 手机丢了怕别人用我的微信付钱
      - 有人登录了我的微信
      - 被盗号了怎么止损
      - My WeChat account was hacked
      - How do I freeze my account?

  - id: fraud.risk-block
    text: 付款时出现风险提示或“账户存在异常”，是被风控拦下了，用户可拨 95017 咨询和申诉。
    source: pay-faq
    codes: ["账户存在异常"]
    asks:
      - 付款提示账户存在异常
      - 支付时弹出风险提示付不了
      - 被风控限制支付怎么申诉
      - 提示交易有风险被拦截
      - 我的支付功能被限制了打什么电话
      - My payment was blocked by a risk warning

  - id: fraud.cover-scam
    text: “百万保障”不存在到期、续费或影响征信的说法，以此为由要求操作的都是诈骗。可在微信客户端或“腾讯卫士”小程序举报。
    source: million-notice
    asks:
      - 有人打电话说百万保障到期要续费
      - 不关闭百万保障会影响征信吗
      - 自称客服让我取消百万保障
      - 百万保障要扣费是真的吗
      - 怎么举报诈骗
      - A caller says my million protection is expiring
      - How do I report a scam?

  - id: fraud.password-free-scam
    text: 免密支付不收费。有人来电以此为由让你共享屏幕、装来历不明的应用或转账，都不要照做，应另找官方客服核实。
    source: scam-warning
    asks:
      - 对方让我共享屏幕关闭免密支付
      - 免密支付要收费吗
      - 自称客服让我下载一个软件
      - 来电说不取消免密每月扣钱
      - 陌生电话要我转账验证
      - A caller wants me to share my screen

  - id: fraud.cover
    text: “百万保障”默认开通且不收费；账户被他人盗用造成损失的可以申请赔付，每年最多 100 万元。
    source: million-cover
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 被盗刷的钱能赔吗
      - 百万保障是什么
      - 百万保障要自己开通吗，免费吗
      - 账户被盗用怎么申请理赔
      - 最多能赔付多少
      - Will I be compensated for stolen funds?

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
