# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: debit.eligibility
    text: 委托代扣只向两类业务开放：会员续费这样的周期扣款，以及乘车码这样的先享后付。
    source: papay-intro
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 什么业务能开通委托代扣
      - 想做会员连续包月自动扣款
      - 免密代扣有什么申请条件
      - 先用后付能用代扣吗
      - 代扣支持哪些场景
      - Which businesses can use auto debit?
      - 我们做订阅制，想每月自动向用户收费
      - 健身房月卡能不能按期自动划扣
      - 共享设备用完再免密扣钱，符合准入吗
      - 哪些行业才有资格申请代扣
      - Can we offer recurring billing?
      - Do subscriptions qualify for papay?
      - 想上自动续费功能，先要满足什么
      - 委托代扣是个什么产品，适合谁用
      - 普通电商能申请定期定额扣款吗
      - 我们的 SaaS 想做包年自动续订
      - Can we charge members monthly?
      - Who may apply for direct debit?

  - id: debit.notice
    text: 周期扣费必须先通知用户，方式二选一：申请扣款后由微信发通知、24 小时后再扣；或商户先调预扣费通知接口。首次签约后 12 小时内发起的扣款会立即执行。
    source: papay-cycle
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 自动续费扣款前必须通知用户吗
      - 申请扣款后为什么 24 小时才扣
      - 首次签约能立即扣款吗
      - 周期扣费有哪两种通知方式
      - 代扣发起了没有马上扣钱
      - Must users be notified before a recurring charge?
      - 续费扣钱之前要不要先提醒会员
      - 代扣提交后隔了一天才真正扣到
      - 用户刚签完约，第一期想当场收
      - 周期扣款能不打招呼直接扣吗
      - Why is the auto debit a day late?
      - Can the first debit run at signing?

  - id: debit.pre-notice
    text: 采用预扣费通知时，通知当天和次日不能扣，默认在第 3 到第 9 天扣，金额不得高于通知里的预计金额。通知只能在北京时间 7:00 到 22:00 发出。
    source: papay-notify
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 预扣费通知发出后第几天能扣
      - 实际扣款能高于通知的金额吗
      - 预扣费通知几点可以发
      - 发完通知当天扣款失败
      - 半夜调预扣费通知报错
      - When can I charge after the pre-debit notice?
      - 提前告知续费后，扣款窗口是哪几天
      - 会员涨价了，能比预通知的多扣吗
      - 预扣费提醒晚上十一点发不出去
      - 昨天发的预通知，今天说不在可扣期
      - What hours can pre-notices be sent?
      - Can I debit more than I notified?

  - id: debit.result
    text: 申请扣款返回成功仅是受理，结果以扣款回调为准。提示已受理时先查单，不要换号再提；确认失败关单后才用新的 out_trade_no 重试。
    source: papay-faq
    asks:
      - 申请扣款返回成功就是扣到钱了吗
      - 代扣失败怎么重试
      - 提示扣款已受理还要再发吗
      - 代扣结果怎么获取
      - 重新扣款要换单号吗
      - How do I retry a failed auto debit?
      - 续费请求提交成功，能马上给会员延期吗
      - 这期代扣没扣到，想补扣一次
      - papay 申请回了 SUCCESS 却没见进账
      - 自动扣款最终成没成看哪里
      - Does an accepted debit mean paid?
      - A recurring charge failed, what next?

  - id: debit.contract
    text: 同一用户在同一商户号的同一模板 plan_id 下只能有一份生效的协议。扣款报 CONTRACT_NOT_EXIST，说明已解约或 contract_id 有误。
    source: papay-faq
    asks:
      - 同一个用户能重复签约吗
      - 扣款提示签约协议不存在
      - 一个 plan_id 能签几份协议
      - contract_id 无效扣不了款
      - 同一模板想给用户签两次
      - Can a user sign the same plan twice?
      - 续费时说找不到这个用户的代扣协议
      - 老会员再次签约被说已经签过了
      - 一个微信给两个账号开同一档包月行吗
      - 之前能扣的协议号现在说无效
      - Debit says contract does not exist
      - User already has an active contract

  - id: debit.termination
    text: 用户解约不用经商户同意，商户会收到解约通知，应据此更新本地的协议状态。
    source: papay-faq
    asks:
      - 用户解约需要商户同意吗
      - 怎么知道用户取消了签约
      - 解约有回调通知吗
      - 商户能阻止用户解约吗
      - 用户退订后我们系统要做什么
      - Are we notified when a user cancels the contract?
      - 会员自己在微信里关了续费，我们怎么得知
      - 客户不打招呼就把代扣协议解了
      - 用户终止协议后本地状态怎么同步
      - 能设成商家批准后才许退订吗
      - Can we stop users unsubscribing?
      - Is there a contract-ended webhook?

  - id: debit.limits
    text: 委托代扣的初始额度是单笔 500 元、单日 2500 元，实际额度取决于所申请的模板。
    source: papay-faq
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 委托代扣单笔限额多少
      - 代扣一天最多扣多少钱
      - 自动扣款超过 500 元失败
      - 代扣额度由什么决定
      - 免密扣费的金额上限
      - What are the auto debit limits?
      - 年费 698 元能走自动续费扣吗
      - 代扣说金额超出模板允许的范围
      - 定期扣款每次封顶多少钱
      - 刚开通的代扣每日能划多少
      - Max amount per recurring charge?
      - Is there a daily cap on auto debit?

  - id: debit.cancel
    text: 用户自己关闭自动续费：在微信的 我 > 服务 > 钱包 > 支付设置 > 自动续费 中选中项目，关闭扣费服务。
    source: cancel-renewal
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 怎么关闭自动续费
      - 每个月自动扣钱怎么取消
      - 不想续会员了在哪里关
      - 微信里签的扣费服务在哪查看
      - 怎么停掉连续包月
      - 免密扣款怎么关掉
      - How do I cancel an auto-renewing subscription?
      - 视频会员月月从我微信划钱，想停了
      - 不知啥时候开的包月，怎么退订
      - 小孩乱点开了订阅，去哪里终止
      - App 都卸载了还在定期扣我的钱
      - Stop an app charging me monthly
      - Where do I turn off auto-renew?
      - 微信老是自己扣费，怎样不让它扣
      - 想看看自己开了哪些自动扣款项目
      - 下个月不想再被扣会员费了
      - 我要取消订阅，手机上点哪里
      - How do I end my membership billing?
      - I want to unsubscribe from autopay

  - id: code.contract-not-exist
    text: CONTRACT_NOT_EXIST：代扣协议已解约，或 contract_id 有误。处理：查询签约关系。
    source: papay-faq
    codes: ["CONTRACT_NOT_EXIST"]
    asks:
      - 扣款返回 CONTRACT_NOT_EXIST

  - id: code.order-accepted
    text: ORDER_ACCEPTED：这笔扣款已在处理。处理：查单，不要重复发起。
    source: papay-faq
    codes: ["ORDER_ACCEPTED"]
    asks:
      - 扣款返回 ORDER_ACCEPTED

  - id: code.resource-already-exists
    text: RESOURCE_ALREADY_EXISTS：同样的预扣费通知已经发过。处理：按发送成功处理。
    source: papay-faq
    codes: ["RESOURCE_ALREADY_EXISTS"]
    asks:
      - 预扣费通知返回 RESOURCE_ALREADY_EXISTS
      - 预扣费通知重复发送提示已存在

edges:
  - from: auth.auto_debit
    relation: answered_by
    to:
      - debit.eligibility
      - debit.notice
      - debit.pre-notice
      - debit.result
      - debit.contract
      - debit.termination
      - debit.limits
      - debit.cancel
    weight: 1
  - from: auth.auto_debit
    relation: has_error_code
    to:
      - code.contract-not-exist
      - code.order-accepted
      - code.resource-already-exists
    weight: 1
  - from: code.contract-not-exist
    relation: explained_by
    to: debit.contract
    weight: 0.9
  - from: code.order-accepted
    relation: explained_by
    to: debit.result
    weight: 0.9
  - from: code.resource-already-exists
    relation: explained_by
    to: debit.pre-notice
    weight: 0.9
  - from: debit.eligibility
    relation: see_also
    to: permission.not-enabled
    weight: 0.8
  - from: debit.cancel
    relation: see_also
    to: fraud.act-now
    weight: 0.8
