# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: transfer.legacy
    text: 旧的“付款到零钱”（企业付款）已不对新商户开放，老商户还能继续用；新接入应选商家转账。
    source: transfer-v2
    volatile: true
    reviewBy: 2027-06-30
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

  - id: transfer.how
    text: 商家转账调用 POST /v3/fund-app/mch-transfer/transfer-bills，要传在商户平台申请到的 transfer_scene_id，以及与商户号已绑定的 appid 下的 openid。
    source: transfer-create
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

  - id: transfer.user-confirm
    text: HTTP 200 不等于钱已到账，要看单据状态。状态为 WAIT_USER_CONFIRM 时，还需引导用户确认收款。
    source: transfer-create
    codes: ["WAIT_USER_CONFIRM"]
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

  - id: transfer.retry
    text: 转账报错时不要马上换 out_bill_no 重发，否则可能转两次。先查原单，确认已经失败才能换单号。
    source: transfer-create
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

  - id: transfer.ip-allowlist
    text: 调用转账接口的服务器 IP 必须事先登记，入口在商户平台的产品中心 > 商家转账 > 安全能力；未登记的 IP 调不通。
    source: transfer-ip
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

  - id: transfer.user-name
    text: 平台商户的转账接口中，单笔达到 2000 元就必须传加密的收款人姓名 user_name；传了姓名，微信支付会核对是否与收款人一致。
    source: transfer-platform
    volatile: true
    reviewBy: 2027-06-30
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

  - id: transfer.expiry
    text: 用户 24 小时内不确认，这笔转账就会过期，商户会收到回调。现金营销场景单笔最少 0.1 元。
    source: transfer-faq
    volatile: true
    reviewBy: 2027-06-30
    note: 出自合作伙伴文档，该页注明功能仍在灰度。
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

  - id: transfer.batch
    text: 批量接口 /v3/transfer/batches 每批最多 1000 笔；返回批次单号仅表示受理，各笔结果还要查询。
    source: transfer-batch
    volatile: true
    reviewBy: 2027-06-30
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
