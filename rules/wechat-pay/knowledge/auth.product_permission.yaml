# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: permission.not-enabled
    question: 提示产品权限未开通或 403 怎么办？
    text: 403 或“商户号该产品权限未开通”，先到商户平台的产品中心看对应的支付产品是否已开通；来源 IP 未获放行或商户号本身状态不正常时，同样是 403。
    source: troubleshooting
    codes: ["产品权限未开通"]
    translations:
      en:
        text: For a 403 or "商户号该产品权限未开通" (product not enabled for this merchant ID), first check in the Merchant Platform's Product Center whether that payment product is enabled. A source IP that isn't allowed, or a merchant ID in an abnormal state, also gives 403.
        question: How do I check whether a product is enabled?
    asks:
      - 提示商户号该产品权限未开通
      - 接口返回 403 没有权限
      - 支付产品在哪里开通
      - 怎么开通 Native 或 H5 支付权限
      - 商户无此接口权限
      - 403 forbidden, product not enabled
      - How do I enable a payment product?
      - 下单被拒，说当前商户没开这个功能
      - 扫码支付能用，换 APP 支付就说无权
      - 提示产品权限预开通中，暂不可用
      - 想给商户号加开一种收款方式
      - Not authorised to use this product
      - No permission to call the order API
      - 新商户号一调下单就被拒绝访问
      - 说我没有权限，该先去哪儿看
      - 怎么查商户号已经开了哪些产品
      - Guzzle 下单抛 403 Forbidden
      - 付款功能好像还没启用，要去哪申请
      - 接口说商户暂无权限使用此功能
      - How do I turn on Native payments?
      - Access denied when creating an order
      - 商户号该产品权限未开通，请前往商户平台>产品中心检查后重试
      - 商户号该产品权限预开通中
      - 403 NO_AUTH 下单
      - 商户无权限 native下单
      - jsapi能用 h5说没权限
      - Forbidden 商户无此接口权限
      - 怎么开通app支付
      - 下单返回 {"code":"NO_AUTH","message":"商户号该产品权限未开通"} 但我小程序支付是好的
      - native能用 换成h5接口就403
      - 公众号支付用了一年了，今天加pc扫码，native下单直接403 NO_AUTH
      - Creating an order gives 403 Forbidden
      - Product permission not activated
      - Where do I turn on Native payment?
      - 下单403 商户号该产品权限未开通，请前往商户平台产品中心检查后重试
      - jsapi能用，换成h5下单就NO_AUTH
      - native下单提示该产品权限预开通中
      - app支付报商户无权限，代码和公众号那套一样
      - 新号第一次调接口就Forbidden，签名是对的

  - id: permission.mini-program
    question: 小程序支付要开通什么权限？
    text: 小程序支付没有单独的权限，开通 JSAPI 支付即可。已开通仍报无权限时，检查 mchid 是否填对、appid 是否已绑定。
    source: pay-faq
    appliesTo: {platform: mini-program}
    translations:
      en:
        text: Mini program payment has no separate permission; enabling JSAPI payment is enough. If it is enabled and you still get a permission error, check that the mchid is right and the appid is linked.
        question: Which permission does mini program payment need?
    asks:
      - 小程序支付要单独开通吗
      - 产品中心找不到小程序支付
      - JSAPI 已经开通了还是提示无权限
      - 小程序收款要开哪个权限
      - 明明开通了还说没权限
      - Does mini program payment need its own permission?
      - 小程式收款是不是还得另外申请一项
      - 开了公众号支付，小程序能直接用吗
      - 产品列表里只有 JSAPI，没小程序那项
      - JSAPI 显示已开通，小程序下单仍 403
      - JSAPI is on but still no permission
      - Which product enables mini program pay?
      - 小程序支付要开通哪个产品
      - jsapi已开通 小程序下单还说没权限
      - 小程序支付要单独开权限吗 产品中心没看到
      - 产品中心翻遍了没看见小程序支付这一项，就有个JSAPI，是我号不对吗
      - Can't find mini program pay in Product Center
      - Is JSAPI enough for a mini program?
      - JSAPI is on but I still have no permission
      - 产品中心里找不到小程序支付这一项，开哪个
      - 小程序下单说没权限，JSAPI显示已开通

  - id: permission.restricted
    question: 收款功能被限制如何申诉？
    text: “此商家的收款功能已被限制”意味着商户因违规受到处罚。原因可在“微信支付商家助手”小程序的风险处理，或商户平台账户中心的违约记录里查看，并按提示申诉。
    source: troubleshooting
    codes: ["收款功能已被限制"]
    translations:
      en:
        text: "\"此商家的收款功能已被限制\" (this merchant's collections are restricted) means the merchant was penalized for a violation. See the reason under Risk Handling in the WeChat Pay Merchant Assistant (微信支付商家助手) mini program, or in the violation records in the Merchant Platform's Account Center, and appeal as instructed."
        question: Why are my collections restricted?
    asks:
      - 此商家的收款功能已被限制
      - 商户号被限制收款怎么申诉
      - 违规处罚的原因在哪看
      - 顾客付款提示商家被限制
      - 商户被风控了怎么解除
      - 违约记录在哪里查
      - Our merchant account is restricted, how do we appeal?
      - 客人扫我家的码说商家涉嫌违规付不了
      - 店里忽然收不了钱，说被关闭了支付权限
      - 收到商户违规处置通知，该怎么办
      - 商户号被封了，想知道为啥、怎么解
      - Our shop is blocked from collecting
      - Where can I see our penalty reason?
      - 生意做得好好的，收款就被停了
      - 商家助手里有条风险处理，要我干嘛
      - 被判交易异常限制收款，想提交材料申诉
      - 店家帐号被停权，客人都不能付款
      - 此商家的收款功能已被限制，暂无法支付
      - 顾客付款提示商家涉嫌违规
      - 商户号被风控了 收不了款
      - 商户被处罚 关闭了支付权限
      - 交易拦截怎么解除 我是商家
      - 顾客扫码说商家收款功能被限制，我们是正规经营，材料交了没回应
      - 商户号突然不能收款也不能提现 说涉嫌交易异常
      - 顾客付钱显示此商家的收款功能已被限制，去哪看原因
      - 顾客付钱都弹此商家的收款功能已被限制，店里没法做生意了，啥也没干啊
      - Customers see that our shop can't accept payments
      - How do I appeal a merchant penalty?
      - Where are our violation records?
      - 用户付款弹 此商家的收款功能已被限制，暂无法支付
      - 商户号被风控不能收钱了，去哪看原因和申诉
      - 正常经营突然被关闭支付权限，说涉嫌违规交易
      - 商户被判涉嫌欺诈限制收款，我们是正规公司，怎么申诉
      - 说我们店违规，把收款给停了，钱也收不进来
      - 商户号被人投诉了几次就不能收款了
      - 微信说我商户交易异常给我限制了，去哪交材料
      - 商户收款被关了，通知说存在风险
      - 平台说我们商户有交易风险，把收款关闭了

  - id: permission.account-status
    question: 商户状态不可用怎么办？
    text: 提示商户状态不可用或已注销时，登录商户平台查状态：被冻结的找微信支付运营处理，已注销的只能重新申请。
    source: troubleshooting
    codes: ["商户状态为不可用"]
    translations:
      en:
        text: If told the merchant is unavailable or closed, log in to the Merchant Platform and check its status. If frozen, contact WeChat Pay operations; if closed, the only option is to apply again.
        question: What if my merchant ID is unavailable or closed?
    asks:
      - 提示商户状态不可用或已注销
      - 商户号被冻结了找谁
      - 注销的商户号能恢复吗
      - 很久没用的商户号不能用了
      - 商户号状态异常
      - The merchant account is frozen or cancelled
      - 闲置两年的商户号再用，说已被销户
      - 下单说该商户已停用，状态不正常
      - 商户号注销以后还想收款，只能重办吗
      - 公司的商户账户整个被冻住了
      - Merchant status is unavailable
      - Can a closed mchid be reopened?
      - 商户号状态异常 不可用
      - 商户号很久没用被注销了
      - 商户号被冻结怎么恢复
      - 注销的商户号还能找回吗
      - 商户号显示已注销，还能恢复吗
      - Can a cancelled merchant account be restored?
      - API says merchant status unavailable
      - Our mchid has been deactivated
      - 很久没用的商户号下单说状态异常
      - 商户号被注销了还能恢复使用吗

  - id: permission.mini-program-banned
    question: 小程序支付为何被禁用？
    text: 小程序报 requestPayment:fail no permission、access denied 或 banned，限制来自公众平台。到公众平台看站内信，并核对服务类目和是否接入了订单发货管理。
    source: pay-faq
    appliesTo: {platform: mini-program}
    codes: ["requestPayment:fail no permission", "requestPayment:fail banned", "requestPayment:fail access denied", 支付功能暂时无法使用]
    translations:
      en:
        text: If a mini program reports requestPayment:fail no permission, access denied or banned, the restriction comes from the Official Accounts Platform. Read your messages there, and check your service category and whether you have integrated order shipping management.
        question: Why is payment banned in my mini program?
    asks:
      - 小程序支付报 no permission
      - 提示小程序违规，支付功能无法使用
      - requestPayment 报 access denied
      - 小程序支付能力被封了
      - 没接发货管理会被限制支付吗
      - requestPayment fails with banned
      - 商户号正常，小程序却说支付功能被限制
      - 公众平台发站内信说暂停小程序支付
      - 服务类目不符会不会被关掉小程序支付
      - 小程序付款弹 jsapi has no permission
      - Mini program payments are suspended
      - requestPayment access denied
      - 由于小程序违规，支付功能暂时无法使用
      - requestPayment:fail jsapi has no permission
      - 小程序对应支付能力已被限制
      - errno 102 小程序支付
      - access denied 调起支付
      - 没接发货管理 支付被封了
      - 小程序昨天还能付，今天所有人都是 requestPayment:fail banned
      - 后端下单成功，前端报 no permission，商户号是正常的
      - 小程序卖会员被封支付了 怎么恢复
      - requestPayment:fail access denied
      - 小程序昨天还能付，今天全是requestPayment:fail banned，后端下单是成功的
      - requestPayment fails with access denied
      - Mini program payments were suspended
      - wx.requestPayment has no permission
      - wx.requestPayment报fail access denied，后端下单是成功的
      - 提示由于小程序违规，支付功能暂时无法使用
      - errno 102 requestPayment:fail jsapi has no permission
      - 商户号正常，小程序却说支付能力已被限制
      - 没接发货管理，小程序付款被禁了

  - id: permission.initial
    question: 进件后默认有哪些支付权限？
    text: 通过服务商进件的商户，初始权限由申请时选的经营场景决定：公众号和小程序给 JSAPI，App 给 APP 支付，网站给 JSAPI 和 Native，线下门店给付款码、JSAPI 和刷脸。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'For merchants onboarded by a service provider, initial permissions depend on the business scenario chosen when applying: official accounts and mini programs get JSAPI, apps get APP payment, websites get JSAPI and Native, and physical stores get payment code, JSAPI and face payment.'
        question: Which products does a new sub-merchant get?
    asks:
      - 进件后默认有哪些支付权限
      - 经营场景和支付权限怎么对应
      - 选了线下门店会开通什么产品
      - 特约商户为什么没有 APP 支付权限
      - 进件选网站场景有 Native 吗
      - Which products does a new sub-merchant get?
      - 服务商帮我开的户，自带哪几种收款方式
      - 进件只勾了小程序，怎么没有扫码权限
      - 申请时场景勾 App 会给什么权限
      - 实体店进件下来就能用刷脸吗
      - Default products after onboarding?
      - Do sales scenes set permissions?
      - 进件后子商户默认有哪些支付权限
      - 子商户没有native权限
      - 经营场景选线下 能用小程序支付吗
      - Default permissions after onboarding
      - Does the business scenario decide the products?
      - Why does our sub-merchant only have JSAPI?

  - id: permission.hotline
    question: 商户客服电话是多少？
    text: 商户需要人工协助时可拨 95017 转 2，服务时间 9:00 到 22:00。
    source: merchant-help
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Merchants who need help from a person can call 95017 and press 2, from 9:00 to 22:00.
        question: What is the merchant support hotline?
    asks:
      - 商户客服电话是多少
      - 怎么联系微信支付人工客服
      - 客服几点上班
      - 95017 按几转商户服务
      - 有没有商家热线
      - What is the merchant support phone number?
      - 我是店家，想找个真人问问打哪个号
      - 商户服务专线晚上还有人接吗
      - 商家有事想打电话给微信支付官方
      - 95017 怎样才能转到商户人工
      - How do merchants reach a live agent?
      - What are the merchant hotline hours?
      - 商户客服电话多少
      - 95017怎么转商户人工
      - 商家有问题打哪个电话 几点上班
      - what number can a merchant call for a human, and what hours
      - Phone number for merchant help
      - When is business support open?
      - How can a merchant call WeChat Pay?
      - 商户问题怎么找到真人客服，电话多少
      - 商家客服几点上班

  - id: code.no-auth
    text: NO_AUTH（HTTP 403）：商户号缺少所需权限。处理：申请开通相应的产品权限。
    source: http-status
    leads: false
    codes: ["NO_AUTH"]
    translations:
      en:
        text: 'NO_AUTH (HTTP 403): the merchant ID lacks the required permission. What to do: apply to enable the relevant product.'
    asks:
      - 报 NO_AUTH 怎么解决
      - What should I do about NO_AUTH?
      - The response shows NO_AUTH
      - Our merchant has no permission for this product
      - NO_AUTH 是什么意思？
      - What does NO_AUTH mean?

  - id: code.noauth
    text: NOAUTH（APIv2）：商户没有该接口的权限。处理：申请开通。
    source: wxjava-codes
    appliesTo: {api: v2}
    leads: false
    codes: ["NOAUTH"]
    translations:
      en:
        text: 'NOAUTH (APIv2): the merchant has no permission for this API. What to do: apply to enable it.'
    asks:
      - v2 接口返回 NOAUTH
      - How do I fix NOAUTH?
      - I got NOAUTH
      - v2 says we have no access to this API
      - NOAUTH 是什么意思？
      - What does NOAUTH mean?

  - id: code.268443715
    question: 268443715 是什么意思？
    text: 268443715（Request-ID 尾码）：商户号不可用或已注销。处理：到商户平台查状态。
    source: troubleshooting
    codes: ["268443715"]
    translations:
      en:
        text: '268443715 (Request-ID suffix): the merchant ID is unavailable or closed. What to do: check its status on the Merchant Platform.'
        question: What does 268443715 mean?
    asks:
      - Request-ID 尾码 268443715
      - What causes 268443715?
      - I got 268443715
      - My Request-ID ends in 268443715

  - id: code.268448010
    question: 268448010 是什么意思？
    text: 268448010（Request-ID 尾码）：收款功能受限。处理：查违约记录并申诉。
    source: troubleshooting
    codes: ["268448010"]
    translations:
      en:
        text: '268448010 (Request-ID suffix): collections are restricted. What to do: check the violation records and appeal.'
        question: What does 268448010 mean?
    asks:
      - Request-ID 尾码 268448010
      - What should I do about 268448010?
      - I got 268448010
      - My Request-ID ends in 268448010

edges:
  - from: auth.product_permission
    relation: answered_by
    to:
      - permission.not-enabled
      - permission.mini-program
      - permission.restricted
      - permission.account-status
      - permission.mini-program-banned
      - permission.initial
      - permission.hotline
    weight: 1
  - from: auth.product_permission
    relation: has_error_code
    to:
      - code.no-auth
      - code.noauth
      - code.268443715
      - code.268448010
    weight: 1
  - from: code.no-auth
    relation: explained_by
    to: permission.not-enabled
    weight: 0.9
  - from: code.noauth
    relation: explained_by
    to: permission.not-enabled
    weight: 0.9
  - from: code.268443715
    relation: explained_by
    to: permission.account-status
    weight: 0.9
  - from: code.268448010
    relation: explained_by
    to: permission.restricted
    weight: 0.9
  - from: permission.not-enabled
    relation: see_also
    to:
      - product.eligibility
      - partner.authorise
      - transfer.ip-allowlist
      - transfer.legacy
      - debit.eligibility
    weight: 0.8
  - from: permission.mini-program
    relation: see_also
    to: appid.not-bound
    weight: 0.8
  - from: permission.restricted
    relation: see_also
    to: limit.merchant-daily
    weight: 0.8
