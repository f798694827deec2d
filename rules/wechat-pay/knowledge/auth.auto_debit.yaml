# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: debit.eligibility
    question: 哪些业务能开通委托代扣？
    text: 委托代扣只向两类业务开放：会员续费这样的周期扣款，以及乘车码这样的先享后付。
    source: papay-intro
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'Auto-debit is open to only two kinds of business: recurring charges such as membership renewals, and use-now-pay-later services such as transit codes.'
        question: Which businesses can use auto-debit?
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
      - 怎么开通委托代扣
      - 想做连续包月 要什么条件
      - 小程序能做自动续费吗
      - 免密代扣哪些行业能申请
      - 我们是充电桩 能用代扣吗
      - 哪些业务才能申请委托代扣
      - Can we bill customers monthly?
      - Who qualifies for entrusted payments?
      - We want to sell subscriptions
      - 想做连续包月，产品中心里没看到自动扣款
      - 房租每月自动从租客微信里扣，这种能开吗
      - 什么业务才能申请免密代扣
      - 我们的软件订阅想到期自动续费，微信支持吗

  - id: debit.notice
    question: 周期扣费前必须通知用户吗？
    text: 周期扣费必须先通知用户，方式二选一：申请扣款后由微信发通知、24 小时后再扣；或商户先调预扣费通知接口。首次签约后 12 小时内发起的扣款会立即执行。
    source: papay-cycle
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'Users must be notified before a recurring charge, in one of two ways: WeChat notifies them after you request the charge and debits 24 hours later, or you first call the pre-debit notification API. A charge requested within 12 hours of first signing is made immediately.'
        question: Must users be notified before a recurring charge?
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
      - 申请扣款后24小时才扣 能立即扣吗
      - 签约后首期能马上扣款吗
      - 自动续费扣款前必须通知吗
      - 代扣为什么第二天才到
      - 连续包月第一次秒扣，第二个月调完接口返回成功，钱隔了一天才来
      - Why is the debit delayed by 24 hours?
      - Is the first subscription charge immediate?
      - Ways to notify before renewal
      - 调了申请扣款，钱第二天才扣，为什么不是实时的
      - 续费前必须先给用户发提醒吗
      - 刚签约那次是马上扣的，第二期就延迟24小时

  - id: debit.pre-notice
    question: 预扣费通知后何时能扣款？
    text: 采用预扣费通知时，通知当天和次日不能扣，默认在第 3 到第 9 天扣，金额不得高于通知里的预计金额。通知只能在北京时间 7:00 到 22:00 发出。
    source: papay-notify
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: With a pre-debit notification, you can't charge on that day or the next. By default you charge on days 3 to 9, for no more than the estimated amount in the notification. Notifications can be sent only from 7:00 to 22:00 Beijing time.
        question: When can I charge after a pre-debit notice?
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
      - 预扣费通知发了什么时候能扣
      - 不在可扣费期内
      - 扣款金额能比通知的高吗
      - 晚上发预扣费通知报错
      - 预扣费通知今天发了，最早哪天能扣
      - What hours can pre-debit notices be sent?
      - Can I charge more than the notified amount?
      - Debit window after the advance notification
      - 发完预扣费通知第二天去扣，提示不在可扣费期
      - 半夜跑任务发扣费前通知失败
      - 实际扣的比预通知的金额多可以吗

  - id: debit.result
    question: 如何确认代扣是否成功？
    text: 申请扣款返回成功仅是受理，结果以扣款回调为准。提示已受理时先查单，不要换号再提；确认失败关单后才用新的 out_trade_no 重试。
    source: papay-faq
    appliesTo: {asker: developer}
    translations:
      en:
        text: A successful response to a debit request means only that it was accepted; the debit callback gives the result. If told it is already accepted, query the order instead of resubmitting with a new number. Retry with a new out_trade_no only after confirming it failed and was closed.
        question: How do I know whether an auto-debit succeeded?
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
      - 申请扣款返回成功但没扣到钱
      - 代扣失败能重试吗 要换单号不
      - pappayapply SUCCESS 就是扣成功了吗
      - Debit returned success but no money came
      - How do I retry a failed renewal charge?
      - It says the deduction is already accepted
      - pappayapply返回SUCCESS但用户没被扣钱
      - 代扣没收到结果，能换个单号再扣一次吗

  - id: debit.contract
    question: 同一模板能重复签约吗？
    text: 同一用户在同一商户号的同一模板 plan_id 下只能有一份生效的协议。扣款报 CONTRACT_NOT_EXIST，说明已解约或 contract_id 有误。
    source: papay-faq
    appliesTo: {asker: developer}
    translations:
      en:
        text: A user can have only one active agreement per merchant ID and template plan_id. CONTRACT_NOT_EXIST on a debit means the agreement was terminated or the contract_id is wrong.
        question: Can a user hold two agreements on one plan?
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
      - 签约协议不存在
      - 同一个用户能签两次同一个模板吗
      - 提示已签约 不能重复签
      - contract_id 扣款说找不到协议
      - 这个月续费一批CONTRACT_NOT_EXIST，我们库里这些人还是签约中啊
      - User can't sign the same plan_id again
      - Debit says the agreement doesn't exist
      - How many contracts per user?
      - 扣款提示签约协议不存在，用户说他签过
      - 同一个微信想给两个账号开连续包月，第二次签不上

  - id: debit.termination
    question: 用户解约时商户会被通知吗？
    text: 用户解约不用经商户同意，商户会收到解约通知，应据此更新本地的协议状态。
    source: papay-faq
    appliesTo: {asker: developer}
    translations:
      en:
        text: Users can terminate an agreement without the merchant's consent. The merchant receives a termination notification and should update its local agreement status accordingly.
        question: Is the merchant told when a user cancels?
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
      - 用户自己解约了商户怎么知道
      - 能不能禁止用户解约
      - 解约有回调吗
      - can users cancel the agreement without our consent, and do we get told
      - Is there a webhook for unsubscribing?
      - Can customers end the contract without our approval?
      - How to sync terminated agreements
      - 用户在微信里自己关了续费，我们系统怎么知道
      - 能不能不让用户自己解约

  - id: debit.limits
    question: 委托代扣的额度是多少？
    text: 委托代扣的初始额度是单笔 500 元、单日 2500 元，实际额度取决于所申请的模板。
    source: papay-faq
    appliesTo: {asker: developer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The initial auto-debit limits are 500 yuan per charge and 2500 yuan per day. Actual limits depend on the template you applied for.
        question: What are the auto-debit limits?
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
      - 代扣单笔最多多少
      - 扣款提示超过模板限额
      - 委托代扣每天额度
      - 代扣一次最多扣多少钱
      - Annual plan is 698 RMB and auto-debit fails, the 68 monthly one works fine
      - Max amount for a recurring charge?
      - Daily cap on entrusted deductions
      - Our renewal exceeds the debit quota

  - id: debit.cancel
    question: 如何关闭自动续费？
    text: 用户自己关闭自动续费：在微信的 我 > 服务 > 钱包 > 支付设置 > 自动续费 中选中项目，关闭扣费服务。
    source: cancel-renewal
    appliesTo: {asker: consumer}
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'To turn off auto-renewal yourself: in WeChat, go to Me > Services > Wallet > Payment Settings > Auto-Renewal, select the item and turn off the deduction service.'
        question: How do I turn off auto-renewal?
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
      - 怎么关自动续费
      - 每月自动扣我会员费 在哪关
      - 不想续了 取消连续包月
      - 免密扣款怎么取消
      - 视频会员又自动扣钱了
      - 视频会员每月自动扣，我在微信哪里能关掉
      - 我妈微信每个月被一个视频会员扣25，app早删了，在哪给它停掉
      - Cancel a membership that bills me monthly
      - Where are my subscriptions in WeChat?
      - Stop an app from charging me automatically
      - 不知道什么时候开的连续包月，每月都扣钱，怎么取消
      - app都卸载了还在扣会员费，微信里哪里关
      - 担心被乱扣钱，想把免密支付都关掉
      - 怎么看我微信开了哪些自动扣款，想停掉
      - I keep getting charged monthly for an app I no longer use, how to turn it off
      - 我妈手机每个月被扣30，查出来是音乐会员，怎么给她停了
      - 孩子拿我手机点了个首月一块，现在月月扣我钱，想关了
      - 试用完忘了退，又被扣了一个月，在哪取消
      - 半夜被扣了25，一看是自己以前开的续费，不想要了
      - 打车软件每次直接把钱扣走了，我想改回自己输密码
      - 帮家里老人把那些按月扣钱的都关了，怎么弄
      - 网盘又给我续了一年，以后别再扣了
      - 想把免密关了，心里不踏实
      - My dad gets billed every month for a video membership, help me stop it
      - They took another month's fee, I just want to switch off the renewal
      - 老人自己误点了个包月，一直在交钱，怎么取消
      - 家里人的微信老是自动给某个软件付费，想停掉

  - id: code.contract-not-exist
    text: CONTRACT_NOT_EXIST：代扣协议已解约，或 contract_id 有误。处理：查询签约关系。
    source: papay-faq
    leads: false
    codes: ["CONTRACT_NOT_EXIST"]
    translations:
      en:
        text: 'CONTRACT_NOT_EXIST: the auto-debit agreement was terminated, or the contract_id is wrong. What to do: query the agreement.'
    asks:
      - 扣款返回 CONTRACT_NOT_EXIST
      - What causes CONTRACT_NOT_EXIST?
      - Seeing error CONTRACT_NOT_EXIST
      - The debit contract can't be found
      - CONTRACT_NOT_EXIST 是什么意思？
      - What does CONTRACT_NOT_EXIST mean?

  - id: code.order-accepted
    question: ORDER_ACCEPTED 是什么意思？
    text: ORDER_ACCEPTED：这笔扣款已在处理。处理：查单，不要重复发起。
    source: papay-faq
    codes: ["ORDER_ACCEPTED"]
    translations:
      en:
        text: "ORDER_ACCEPTED: this debit is already being processed. What to do: query the order and don't submit it again."
        question: What does ORDER_ACCEPTED mean?
    asks:
      - 扣款返回 ORDER_ACCEPTED
      - What should I do about ORDER_ACCEPTED?
      - Seeing error ORDER_ACCEPTED
      - The debit is reported as already in progress

  - id: code.resource-already-exists
    question: 预扣费通知提示已存在怎么办？
    text: RESOURCE_ALREADY_EXISTS：同样的预扣费通知已经发过。处理：按发送成功处理。
    source: papay-faq
    codes: ["RESOURCE_ALREADY_EXISTS"]
    translations:
      en:
        text: 'RESOURCE_ALREADY_EXISTS: the same pre-debit notification was already sent. What to do: treat it as sent successfully.'
        question: What does RESOURCE_ALREADY_EXISTS mean?
    asks:
      - 预扣费通知返回 RESOURCE_ALREADY_EXISTS
      - 预扣费通知重复发送提示已存在
      - How do I fix RESOURCE_ALREADY_EXISTS?
      - The response shows RESOURCE_ALREADY_EXISTS
      - The pre-debit notice already exists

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
