# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: auth.product_permission
    label: 产品权限与收款受限
    query: 提示商户号该产品权限未开通怎么办
    translations:
      en:
        label: Product permissions and restricted collections
        query: NO_AUTH when ordering
    keywords:
      '268448010': 2.5
      '268443715': 2.5
      商户号该产品权限未开通: 2.5
      收款功能已被限制: 2.5
      商家暂时没有此类交易权限: 2.5
      requestPayment:fail banned: 2.5
      jsapi has no permission: 2.5
      NO_AUTH: 1.5
      违约记录: 1.5
      产品权限: 1.5
      商户无此接口权限: 1.5
      限制收款: 1.5
      小程序违规: 1.5
    examples:
      - 没权限
      - NO_AUTH
      - 权限未开通
      - 被限制收款
      - 商户号被封
      - 商户违规申诉
      - 支付功能被禁
      - 403无权限
      - 商户被风控
      - 商户号冻结
      - '{"code":"NO_AUTH","message":"商户号该产品权限未开通，请前往商户平台>产品中心检查后重试"}'
      - <err_code>NOAUTH</err_code>商户无此接口权限
      - 商户号该产品权限预开通中
      - 此商家的收款功能已被限制，暂无法支付
      - 商家暂时没有此类交易权限，请联系商家客服
      - 商户状态为不可用或者已经注销
      - requestPayment:fail no permission
      - requestPayment:fail banned
      - requestPayment:fail access denied
      - requestPayment:fail jsapi has no permission
      - 由于小程序违规，支付功能暂时无法使用
      - 小程序对应支付能力已被限制 errno 102
      - '268448010'
      - 尾码268443715是什么
      - 当前商户存在异常行为，暂不支持支付
      - 该商户涉嫌违规，交易已被拦截
      - 微信支付产品中心里怎么开通Native
      - 请问JSAPI权限在哪里开
      - 小程序支付需要单独开权限吗
      - 明明显示已开通还报没有权限
      - 下单接口返回403 Forbidden
      - APP支付权限没有开 下不了单
      - 顾客扫我们店的码提示商家收款受限，昨天还好好的，去哪里看原因
      - 商户号被处罚了怎么解除
      - 违约记录在哪看
      - 商家助手里风险处理要提交什么申诉材料
      - 申诉了两次都没通过，商户收款还是关着
      - 商户号长期没交易被停用了
      - 商户号注销了还能恢复吗
      - 被投诉太多关闭了支付权限
      - 没接入订单发货管理被限制支付
      - 小程序类目不对导致支付被封
      - 虚拟支付违规被封了支付能力
      - 站内信说限制交易怎么整改
      - 商户被限制信用卡收款
      - 进件的商户默认有哪些支付权限
      - 经营场景只选了线下门店，现在线上下单没权限
      - java调下单提示产品未授权
      - php 报 商户无权限
      - uniapp调支付说no permission
      - 权现未开通咋办
      - 商户号被风空了
      - 支付权限被收回
      - 产品状态是未开通 点申请没反应
      - 交易权限被关闭
      - 商户号状态异常无法收款
      - 公司的商户账号被判定交易异常，所有客户都付不了
      - 收款功能恢复要多久
      - 商户客服电话多少，要申诉收款限制
      - 商户号被要求补充资料否则停止收款
      - 公众号支付正常 扫码支付提示权限没开
      - 暂无该产品使用权限
      - 商家被误判欺诈限制了收款如何申诉
      - 签约完了调用还是无权限
      - 该产品已被冻结 商户平台
      - 支付能力解封
      - 怎么看我的商户号开了哪些产品
      - NO_AUTH error when creating an order
      - product permission not enabled for this merchant
      - our merchant account is restricted from receiving payments
      - how to enable Native pay in product center
      - mini program payment banned for violation
      - 403 merchant has no permission
      - appeal a merchant penalty
      - merchant status unavailable or cancelled
      - payment capability suspended for our shop
      - 商戶號該產品權限未開通怎麼辦
      - 請問收款功能被限制要如何申訴
      - 小程式違規支付被停用
      - 舖頭個商戶號畀人封咗收唔到錢
      - 呼叫API顯示沒有權限
      - 商户号被冻结，货款提不出来
      - 商户号资金被冻结了找谁
      - 商户号提示支付功能被限制，要补什么资料
      - 公司商户号长期没交易，收款权限被关了怎么恢复
      - 下单返回NO_AUTH，昨天还好好的
      - 小程序支付能力被限制了，是类目不对吗
      - our merchant account is restricted from H5 payments, how do we enable it
      - 商户号被风控 限制收款了
      - 商户号被冻结了
      - 顾客付款时提示交易有风险 我是商户
      - 商户被投诉后限制了交易
      - our merchant account got restricted
      - 商户号被判涉嫌欺诈 怎么申诉
      - 顾客付款弹防诈骗提醒 商家怎么消除
      - 用户投诉我们诈骗 商户号被限制了
      - 商户无权限
      - H5支付权限怎么开通
      - 该产品权限预开通中
      - 商户号突然收不了款了
      - NOAUTH 商户无此接口权限
      - our merchant account has been restricted from collecting payments
      - 產品權限未開通要去哪裡開
      - 提示商户状态不可用
      - jsapi能用 app支付就403
      - 被风控关了支付权限 怎么恢复收款
      - NO_AUTH when ordering
      - The product isn't enabled for our merchant
      - How do I activate H5 payment?
      - Our collections were restricted
      - Mini program payment is banned
      - Merchant status is unavailable
      - How do I appeal a violation?
      - 403 no permission
      - Does a mini program need its own permission?
      - Which products are enabled by default?
      - What is the merchant hotline?
      - Customers are told our shop can't take payments
      - 商户号被冻结了接口调不了
      - 商户被误判有欺诈风险，收款受限怎么解
      - 有人恶意举报我们诈骗，商户号被限制收款了
    unanswered:
      - h5支付申请被驳回 网站不符合要求
      - 商家转账申请总被拒
      - 现金红包开通要满90天吗
      - ios虚拟支付怎么开通
      - 消费者投诉怎么处理
      - 商户号怎么注销
      - 产品开通审核要多久
      - 申请native支付要填网站 没有备案怎么办
      - 产品申请入口是灰的
      - h5支付审核要几天
      - 支付分 先用后付怎么申请权限
      - 小程序类目资质不够
      - 被恶意投诉怎么办
      - 刷脸权限申请
      - 代金券免充值怎么开通
      - 收款受限的申诉交上去几天出结果
      - 已经开通的支付产品不想要了怎么关闭权限
      - 申请开h5支付被驳回，说网站没有商品内容，我们还没上线呢要做成啥样才给过
      - 做充电宝的想开支付分免押，产品中心没入口，对流水有啥门槛吗
      - 用户投诉多久内必须处理
      - 投诉率高了会有什么处罚
      - 电子发票功能怎么开通
      - 商家券接口权限怎么申请
