# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: permission.not-enabled
    text: 403 或“商户号该产品权限未开通”，先到商户平台的产品中心看对应的支付产品是否已开通；来源 IP 未获放行或商户号本身状态不正常时，同样是 403。
    source: troubleshooting
    codes: ["产品权限未开通"]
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

  - id: permission.mini-program
    text: 小程序支付没有单独的权限，开通 JSAPI 支付即可。已开通仍报无权限时，检查 mchid 是否填对、appid 是否已绑定。
    source: pay-faq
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

  - id: permission.restricted
    text: “此商家的收款功能已被限制”意味着商户因违规受到处罚。原因可在“微信支付商家助手”小程序的风险处理，或商户平台账户中心的违约记录里查看，并按提示申诉。
    source: troubleshooting
    codes: ["收款功能已被限制"]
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

  - id: permission.account-status
    text: 提示商户状态不可用或已注销时，登录商户平台查状态：被冻结的找微信支付运营处理，已注销的只能重新申请。
    source: troubleshooting
    codes: ["商户状态为不可用"]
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

  - id: permission.mini-program-banned
    text: 小程序报 requestPayment:fail no permission、access denied 或 banned，限制来自公众平台。到公众平台看站内信，并核对服务类目和是否接入了订单发货管理。
    source: pay-faq
    codes: ["requestPayment:fail no permission", "requestPayment:fail banned", "requestPayment:fail access denied"]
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

  - id: permission.initial
    text: 通过服务商进件的商户，初始权限由申请时选的经营场景决定：公众号和小程序给 JSAPI，App 给 APP 支付，网站给 JSAPI 和 Native，线下门店给付款码、JSAPI 和刷脸。
    source: applyment-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: permission.hotline
    text: 商户需要人工协助时可拨 95017 转 2，服务时间 9:00 到 22:00。
    source: merchant-help
    volatile: true
    reviewBy: 2027-06-30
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

  - id: code.no-auth
    text: NO_AUTH（HTTP 403）：商户号缺少所需权限。处理：申请开通相应的产品权限。
    source: http-status
    codes: ["NO_AUTH"]
    asks:
      - 报 NO_AUTH 怎么解决

  - id: code.noauth
    text: NOAUTH（APIv2）：商户没有该接口的权限。处理：申请开通。
    source: wxjava-codes
    codes: ["NOAUTH"]
    asks:
      - v2 接口返回 NOAUTH

  - id: code.268443715
    text: 268443715（Request-ID 尾码）：商户号不可用或已注销。处理：到商户平台查状态。
    source: troubleshooting
    codes: ["268443715"]
    asks:
      - Request-ID 尾码 268443715

  - id: code.268448010
    text: 268448010（Request-ID 尾码）：收款功能受限。处理：查违约记录并申诉。
    source: troubleshooting
    codes: ["268448010"]
    asks:
      - Request-ID 尾码 268448010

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
