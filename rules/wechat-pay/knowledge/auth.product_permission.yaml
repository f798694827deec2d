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
