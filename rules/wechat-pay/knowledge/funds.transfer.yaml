# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: transfer.legacy
    question: 旧的企业付款还能用吗？
    text: 旧的“付款到零钱”（企业付款）已不对新商户开放，老商户还能继续用；新接入应选商家转账。
    source: transfer-v2
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The old Pay to Balance product (enterprise payment) is closed to new merchants, though existing ones can keep using it. New integrations should use Merchant Transfer.
        question: Is the old enterprise payment still available?
    asks:
      - 企业付款到零钱还能开通吗
      - 产品中心找不到付款到零钱
      - 老的企业付款接口还能继续用吗
      - 企业付款和商家转账有什么区别
      - 新商户给用户发钱该用哪个产品
      - Is the old enterprise payment still available?
      - 教程里的企业付款，我后台怎么没有
      - mmpaymkttransfers 那套新号还能用吗
      - 付款到零钱是不是下线了，用啥替代
      - 多年前开的企业付款会被停掉吗
      - What replaces enterprise payment?
      - Can new merchants use legacy payouts?
      - 企业付款到零钱找不到开通入口
      - promotion/transfers 产品权限验证失败
      - 企业付款还能用吗
      - 新商户调老的付款接口NO_AUTH
      - 新注册的商户还能开企业付款到零钱不
      - 新办的商户号产品中心找不到企业付款到零钱，源码里佣金提现用的就是这个
      - Can't find Pay to Balance any more
      - What replaced enterprise payments?
      - Can we keep the legacy payout API?
      - 新商户调promotion/transfers提示没权限
      - 企业付款到零钱是不是下线了，现在用啥
      - 老的付款到零钱接口还能继续用吗

  - id: transfer.how
    question: 如何发起商家转账？
    text: 商家转账调用 POST /v3/fund-app/mch-transfer/transfer-bills，要传在商户平台申请到的 transfer_scene_id，以及与商户号已绑定的 appid 下的 openid。
    source: transfer-create
    translations:
      en:
        text: For Merchant Transfer, call POST /v3/fund-app/mch-transfer/transfer-bills with the transfer_scene_id obtained on the Merchant Platform and an openid under an appid linked to the merchant ID.
        question: How do I make a merchant transfer?
    asks:
      - 怎么给用户转账到零钱
      - 商家转账接口要传什么参数
      - transfer_scene_id 从哪里来
      - 用户提现、发佣金怎么对接
      - 转账场景 ID 填什么
      - How do I pay out to a user's WeChat balance?
      - 想从商户号给推广员的微信发奖励
      - 做返现活动，钱怎么打进顾客钱包
      - 小程序里的余额提现到微信怎么实现
      - 给骑手、兼职发报酬用哪个接口
      - How do I send money to a customer?
      - Which API pays cashback to users?
      - 商家转账第一次接，从哪里开始
      - 公司想直接付钱给个人微信，怎么做
      - 新版 transfer-bills 的调用方法
      - 转账接口调不通，必填的有哪些
      - 店家要拨款到会员的微信零钱
      - 打款给用户需要他的 openid 吗
      - Getting started with payouts
      - Disburse rewards to user wallets
      - 用户提现到零钱用什么接口
      - transfer_scene_id填什么
      - 你尚未获取该转账场景
      - 新版商家转账怎么接
      - 小程序佣金提现怎么实现
      - 新申请的商户号调 /v3/transfer/batches 说当前商户号接入升级版本功能 该用哪个接口
      - 想给用户发奖励到微信零钱 现在用啥接口
      - API to send money to a user's wallet
      - Where do I get transfer_scene_id?
      - Let users cash out to WeChat
      - 小程序里用户余额提现到微信，该接哪个接口
      - 新版商家转账要传什么，transfer_scene_id哪来
      - 想给用户发佣金到零钱，怎么对接

  - id: transfer.user-confirm
    question: 转账需要用户确认收款吗？
    text: 商家转账返回 HTTP 200 不等于钱已到账，要看单据状态。状态为 WAIT_USER_CONFIRM 时，还需引导用户确认收款。
    source: transfer-create
    codes: ["WAIT_USER_CONFIRM"]
    translations:
      en:
        text: HTTP 200 doesn't mean the money has arrived; check the transfer's status. If it is WAIT_USER_CONFIRM, you still need to guide the user to confirm receipt.
        question: Does the user have to confirm a transfer?
    asks:
      - 转账接口成功了用户却没收到钱
      - 状态一直是待用户确认
      - 商家转账需要用户点确认收款吗
      - 转账返回 200 就是到账了吗
      - 打款能不能直接到账
      - Transfer returned 200 but the user got nothing
      - 佣金发出去了，对方零钱一直没动静
      - 用户提现显示成功，钱却迟迟不到
      - 商家转账为啥还得让人家手动领一下
      - 打款单停在等待收款人确认
      - The payout never reached the user
      - Must users accept each transfer?
      - 转给会员的钱没到账，先看什么
      - 转账单创建了，可对方说啥也没有
      - Payout is stuck waiting for the user
      - 转账接口成功 用户没收到钱
      - 新版转账一定要用户点确认吗
      - 状态一直待用户确认
      - package_info 怎么拉起收款页
      - requestMerchantTransfer 确认收款
      - 以前转账直接到零钱，现在返回WAIT_USER_CONFIRM 用户那边没任何提示
      - 新版商家转账能不能免确认 自动到账
      - 转账接口200了用户没收到，状态WAIT_USER_CONFIRM
      - 提现接口返回200了用户说没到，state是WAIT_USER_CONFIRM，以前不是直接到的吗
      - Payout returned 200 but nothing arrived
      - Transfer is stuck in WAIT_USER_CONFIRM
      - Are payouts credited automatically?
      - 转账接口200了，用户零钱没变化
      - 商家转账现在要用户手动点收款？不能直接到账吗
      - 单子一直是待收款用户确认，下一步做啥
      - 返回了package_info，钱却没打过去
      - 用户说提现的钱没给他，我们这边已经被扣了
      - 给骑手打了钱，他说还要自己点一下才到
      - 用户申请提现后说没拿到，单据是等待确认
      - 会员说佣金没到手，要他自己去确认吗

  - id: transfer.retry
    question: 转账报错后如何重试？
    text: 转账报错时不要马上换 out_bill_no 重发，否则可能转两次。先查原单，确认已经失败才能换单号。
    source: transfer-create
    translations:
      en:
        text: When a transfer returns an error, don't resend right away with a new out_bill_no, or you may pay twice. Query the original first, and change the number only once you have confirmed it failed.
        question: How do I retry a transfer safely?
    asks:
      - 转账失败能换单号重发吗
      - 转账超时怎么避免重复打款
      - out_bill_no 重试时要变吗
      - 打款报系统错误怎么处理
      - 不知道转没转出去，能再转一次吗
      - How do I safely retry a failed transfer?
      - 发佣金时网络断了，再发怕给双份
      - 打款请求没响应，直接重来安全吗
      - 转账结果不明，要先查原单吗
      - 提现打款出错后新建一单，结果付了两遍
      - Payout timed out, send it again?
      - How to avoid paying a user twice?
      - 转账超时能不能重发
      - 转账SYSTEM_ERROR 换单号会重复打款吗
      - 用户收到两笔提现
      - 打款报了SYSTEM_ERROR，脚本自动换单号重试了，这样会不会给人转两份
      - Avoid paying a user twice
      - Should I change out_bill_no after an error?
      - 打款请求超时了，换个单号再发会不会打两次
      - 转账返回SYSTEM_ERROR，钱出去没有，怎么重试
      - 程序重试了一下，给同一个人转了两遍钱

  - id: transfer.ip-allowlist
    question: 转账接口的 IP 在哪里登记？
    text: 调用转账接口的服务器 IP 必须事先登记，入口在商户平台的产品中心 > 商家转账 > 安全能力；未登记的 IP 调不通。
    source: transfer-ip
    codes: [IP地址不允许调用]
    translations:
      en:
        text: The IP of the server calling the transfer API must be registered beforehand, under Product Center > Merchant Transfer > Security on the Merchant Platform. Calls from unregistered IPs fail.
        question: Where do I register my IP for transfers?
    asks:
      - 转账提示 IP 不允许调用
      - 商家转账的 IP 白名单在哪设置
      - 换了服务器后转账调不通
      - 接口安全 IP 怎么添加
      - 此 IP 地址不允许调用该接口
      - Where do I whitelist our IP for transfers?
      - 本机能打款，上云后说来源地址不合法
      - 转账被拒，说请求 IP 不在白名单
      - 出口公网 IP 变了，发佣金全失败
      - 商家转账的安全能力里要登记什么
      - "Payout blocked: IP not allowed"
      - New server can't call transfer API
      - 此IP地址不允许调用该接口
      - 转账ip白名单在哪设置
      - 换服务器后转账失败 ip
      - 此IP地址不允许调用接口，如有需要请登录微信支付商户平台更改配置
      - 转账的ip白名单在哪加
      - 服务器迁到腾讯云后收款正常，给用户打款就报此IP地址不允许调用
      - This IP isn't allowed to call the payout API
      - Transfer whitelist settings
      - Payouts broke after we moved servers
      - 换服务器后提现功能报ip不允许，支付是正常的
      - 商家转账的ip白名单在哪加
      - 本地调转账提示请求IP不在白名单中

  - id: transfer.user-name
    question: 转账何时必须传收款人姓名？
    text: 平台商户的转账接口中，单笔达到 2000 元就必须传加密的收款人姓名 user_name；传了姓名，微信支付会核对是否与收款人一致。
    source: transfer-platform
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: In the transfer API for platform merchants, a transfer of 2000 yuan or more must include the recipient's encrypted name, user_name. If a name is sent, WeChat Pay checks that it matches the recipient.
        question: When does a transfer need the recipient's name?
    asks:
      - 转账必须传收款人姓名吗
      - 多少金额以上要填 user_name
      - 转 2000 元以上报错要实名
      - 转账会校验真实姓名吗
      - 收款人名字不一致转账失败
      - When is the recipient's name required?
      - 大额打款是不是得带上对方真名
      - 小额发奖励可以不填名字吗
      - 给用户转三千被要求提供姓名
      - 转账说实名校验不符，名字写错了
      - Do large payouts need a real name?
      - Payout fails on payee name mismatch
      - 转账必须传真实姓名吗
      - 超过2000提示要收款人姓名
      - 姓名校验不一致 NAME_MISMATCH
      - 转多少钱以上必须带真实姓名
      - Is user_name required for payouts?
      - Does WeChat check the payee's name?
      - Sending over 2000 yuan to a user
      - 小额转账都行，超过两千就提示要姓名
      - 转账报收款人姓名校验不一致

  - id: transfer.expiry
    question: 用户不确认转账会怎样？
    text: 商家转账发起后，用户 24 小时内不确认收款，这笔转账就会过期，商户会收到回调。现金营销场景单笔最少 0.1 元。
    source: transfer-faq
    volatile: true
    reviewBy: 2027-06-30
    note: 出自合作伙伴文档，该页注明功能仍在灰度。
    translations:
      en:
        text: If the user doesn't confirm within 24 hours, the transfer expires and the merchant receives a callback. In the cash marketing scenario, the minimum transfer is 0.1 yuan.
        note: From the partner documentation, whose page notes that the feature is still in gradual rollout.
        question: What if the user never confirms a transfer?
    asks:
      - 用户一直不确认收款会怎样
      - 转账多久不领取会过期
      - 转账最低金额是多少
      - 现金营销能转一分钱吗
      - 待确认的转账超时有通知吗
      - What if the user never confirms the transfer?
      - What is the minimum transfer?
      - 发的奖励对方隔天才看到，领不了了
      - 没人点收款的转账会一直挂着吗
      - 想给用户发五分钱，金额太小被拒
      - 商家转账留给用户领取的时间有多长
      - Do unclaimed payouts expire?
      - Smallest payout amount allowed?
      - 用户一直不点收款 钱会退回吗
      - 转账最低多少钱
      - 待确认多久过期
      - 使用者一直不確認收款，多久會過期
      - How long does a payee have to accept?
      - Unclaimed payout expiry
      - Smallest cash reward I can transfer
      - 用户一直不点确认收款，这笔钱会怎样
      - 转0.01测试提示金额低于下限
      - 给用户转的钱过了一天又被退回来了
      - 对方忘了领，那笔钱去哪了

  - id: transfer.batch
    question: 批量转账有哪些规则？
    text: 批量接口 /v3/transfer/batches 每批最多 1000 笔；返回批次单号仅表示受理，各笔结果还要查询。
    source: transfer-batch
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The batch API, /v3/transfer/batches, takes up to 1000 transfers per batch. A returned batch number means only that it was accepted; you still need to query each result.
        question: How do batch transfers work?
    asks:
      - 批量转账一次最多多少笔
      - 返回 batch_id 就是全部转成功了吗
      - 怎么一次给很多人打款
      - 批次里每笔的结果怎么知道
      - batches 接口明细条数上限
      - How many transfers fit in one batch?
      - 月底要给几百号人一起发佣金
      - 三千条打款明细要拆成几批
      - 整批转账已受理，怎么知道谁没成功
      - 想一个请求群发多笔转账
      - Can I pay many users in one call?
      - Is an accepted batch fully paid?
      - 批量转账一次最多几笔
      - 返回batch_id就是成功吗
      - 批次ACCEPTED 明细怎么查
      - How many payouts fit in one batch?
      - Got a batch ID, were they all paid?
      - Pay many users at once
      - 批量转账返回了batch_id就是都到账了吗
      - 一个批次能放多少条明细

edges:
  - from: funds.transfer
    relation: answered_by
    to:
      - transfer.legacy
      - transfer.how
      - transfer.user-confirm
      - transfer.retry
      - transfer.ip-allowlist
      - transfer.user-name
      - transfer.expiry
      - transfer.batch
    weight: 1
  - from: transfer.legacy
    relation: see_also
    to: permission.not-enabled
    weight: 0.8
  - from: transfer.how
    relation: see_also
    to: openid.mismatch
    weight: 0.8
  - from: transfer.user-name
    relation: see_also
    to:
      - sensitive.what
      - sensitive.java-sdk
      - sensitive.serial-header
    weight: 0.8
