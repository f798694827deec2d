# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: auth.auto_debit
    label: 委托代扣与自动续费
    query: 委托代扣怎么签约、扣款和解约
    translations:
      en:
        label: Auto-debit and auto-renewal
        query: How do I cancel auto-renewal?
    keywords:
      CONTRACT_NOT_EXIST: 2.5
      pappayapply: 2.5
      plan_id: 2.5
      contract_id: 2.5
      contract_code: 2.5
      ORDER_ACCEPTED: 2.5
      委托代扣: 2.5
      预扣费通知: 2.5
      自动续费: 1.5
      连续包月: 1.5
      周期扣费: 1.5
      代扣: 1.5
      entrustweb: 1.5
      免密支付: 1
      RESOURCE_ALREADY_EXISTS: 1
    examples:
      - 委托代扣
      - 自动续费
      - 关闭免密
      - 连续包月
      - 取消续费
      - 代扣解约
      - 周期扣款
      - 先享后付
      - 自动扣款
      - 纯签约
      - 微信支付委托代扣怎么申请
      - 请问自动续费在哪里关
      - 会员每个月自动扣钱怎么取消
      - 免密支付如何开通
      - 不想续了 怎么停掉扣费服务
      - 视频会员忘了关，这个月又续了25，下个月不想再扣
      - app卸载了还会继续扣月费吗
      - 怎么查看我签约了哪些自动扣费项目
      - 关闭扣费服务后会员还能用到月底吗
      - 乘车码的免密怎么解除
      - CONTRACT_NOT_EXIST
      - <err_code>ORDER_ACCEPTED</err_code>扣款请求已受理
      - 需要先下发扣费前通知才能发起扣费
      - 签约模版信息不存在
      - 预扣费通知返回RESOURCE_ALREADY_EXISTS
      - 签约协议号不存在
      - plan_id在哪里申请
      - contract_code和contract_id区别
      - pappayapply返回成功但没扣到钱
      - papay/entrustweb 签约页打不开
      - 支付中签约contractorder怎么用
      - 小程序跳转签约页面失败
      - APP预签约pre_entrustweb_id
      - deletecontract商户主动解约
      - querycontract查签约关系
      - 用户解约商户会收到通知吗
      - 用户自己解约需要我们同意吗
      - 同一个用户同一个模板能签两份吗
      - 扣费前通知要提前几天发
      - 预扣费通知晚上能发吗
      - 申请扣款后为什么24小时才扣
      - 首次签约能立刻扣款吗
      - 代扣单笔额度500能提高吗
      - 扣款金额可以比通知的多吗
      - 用户余额不足代扣失败后怎么重试
      - 哪些行业可以开代扣
      - 我们想做VIP包月，到期自动从用户微信里扣下一期，需要接什么
      - 充电桩用完以后自动扣费不输密码怎么做
      - 代扣模板审核要什么
      - 续费价格变了需要重新签约吗
      - java对接周期扣费
      - php 代扣签约示例
      - wxjava 委托代扣有封装吗
      - 自动续废怎么关
      - 委托代口申请扣款
      - 免蜜支付取消
      - 订阅制收费支持吗
      - 按月定期扣款
      - 不在可扣费期间内
      - 签约成功但没拿到协议号
      - 扣费顺序可以改吗 自动续费
      - 停车场无感扣费签约
      - 解约以后还能重新签吗
      - 支付设置里找不到自动续费
      - 打车的免密扣款想关掉
      - 包年自动续订如何退订
      - 代扣协议到期时间
      - Does WeChat Pay support recurring payments
      - cancel auto renewal
      - how to set up subscription billing
      - auto debit contract signing flow
      - turn off password-free payments
      - pre-deduction notice timing
      - user terminated the contract, will I be notified
      - charge members monthly without a PIN
      - stop a subscription I signed up for
      - 如何取消自動續費
      - 請問定期扣款要怎麼串接
      - 點樣取消自動轉賬扣月費
      - 免密碼付款在哪裡關閉
      - 委託代扣簽約失敗
      - 我自己开的视频会员不想要了，怎么关自动续费
      - 之前开了打车免密，现在想取消
      - 试用到期忘了关，今天扣了25，下个月怎么不让它扣
      - 我签的代扣为什么总在凌晨扣，时间能改吗
      - 帮我爸关掉他去年订的音乐包月
      - 用户解约后我们还能发起最后一次扣款吗
      - 在哪里看我授权过哪些免密支付
      - I signed up for a monthly plan and want to stop the renewal
      - turn off password-free payments for my parking app
      - 我自己訂的會員要怎麼取消自動扣款
      - 不知道什么时候开的自动扣费 每个月扣我钱
      - 会员到期又被扣钱了 不想续
      - 莫名其妙续费了 怎么关
      - 为了安全想把免密扣款都关掉
      - 担心乱扣钱 想关闭自动扣费
      - 担心被盗刷 怎么关闭免密支付
      - 怕哪天被乱扣 先把自动扣款关了
      - 为了防盗刷想取消所有免密
      - I want to turn off auto debit to prevent fraud
      - 会员把我的钱划走了 不想续
      - 被自动续费扣了钱
      - 代扣怎么签约
      - 关闭免密支付
      - 每个月自动扣我15 不想续了
      - 周期扣款前要通知用户吗
      - plan_id哪来的
      - 停车场先离场后扣费能接吗
      - how to set up recurring billing for memberships
      - turn off auto renewal
      - 自動續費要怎麼取消
      - 代扣单笔500不够用
      - ORDER_ACCEPTED 扣款
      - app卸载了会员还在续 去哪停
      - How do I cancel auto-renewal?
      - Can we charge users on a schedule?
      - Where are my automatic payments?
      - How does the pre-debit notice work?
      - CONTRACT_NOT_EXIST when charging
      - What is the limit per auto-debit?
      - Are we told when a user unsubscribes?
      - Turn off password-free deductions
      - Who can apply for entrusted payment?
      - Why does the renewal charge take 24 hours?
      - A membership bills me every month
      - How do I retry a failed deduction?
      - 怕被盗刷，免密扣款在哪关闭
      - 为了防诈骗想把自动续费都检查一遍
      - 每月莫名扣15，查了是以前开的会员，怎么退订
      - 用户投诉我们没通知就扣款，代扣该怎么提醒
      - Got charged again for a subscription I forgot about
    unanswered:
      - 签约页面拉不起来
      - 代扣模板审核要多久
      - 支付中签约怎么传参
      - 商户怎么主动解约 接口
      - 微信支付分怎么开通
      - 代扣有v3接口吗
      - 签约成功后跳不回app
      - 扣款顺序怎么设置
      - 纯签约 entrustweb 签名错误
      - app签约 WXOpenBusinessWebview 没反应
      - 支付分创建订单报错
      - 支付分完结订单金额超限
      - 签约时提示商家系统错误
      - 签约回调没收到
      - 模板id在哪申请
      - 余额不足扣款失败会自动补扣吗
      - 代扣签约页面的文案能自定义吗
      - 会员要从15涨到19，已经签约的老用户得让他们重新签一遍吗
      - app里拉签约页用WXOpenBusinessWebview，鸿蒙next上对应哪个类啊
      - 共享单车说我有一笔没付，让我补
      - 先用后付到期把钱扣了，能晚几天吗
