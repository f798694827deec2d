# yaml-language-server: $schema=../../../schemas/cases.schema.json
# One plain question for each intent, with the fact that answers it where only one does.
cases:
  - id: intent-api.callback_decrypt
    category: intent
    input: {query: 支付回调里的 ciphertext 要用什么算法、哪把密钥来解密}
    expect: {decision: answer, intent: api.callback_decrypt, leadFact: decrypt.how}

  - id: intent-api.callback_delivery
    category: intent
    input: {query: 没有及时应答的话，支付回调通知最多会重发多少次}
    expect: {decision: answer, intent: api.callback_delivery, leadFact: callback.retries}

  - id: intent-api.invalid_parameter
    category: intent
    input: {query: time_expire 报参数错误，时间格式应该写成什么样}
    expect: {decision: answer, intent: api.invalid_parameter, leadFact: param.time-format}

  - id: intent-api.media_upload
    category: intent
    input: {query: 调图片上传接口，单张图片的大小上限是几兆}
    expect: {decision: answer, intent: api.media_upload, leadFact: media.size}

  - id: intent-api.merchant_credentials
    category: intent
    input: {query: apiclient_key.pem 私钥文件被我误删了，还有办法找回吗}
    expect: {decision: answer, intent: api.merchant_credentials, leadFact: cred.private-key}

  - id: intent-api.platform_certificate
    category: intent
    input: {query: 下载平台证书时接口返回“无可用的平台证书”，接下来该怎么做}
    expect: {decision: answer, intent: api.platform_certificate, leadFact: cert.none-available}

  - id: intent-api.request_signature
    category: intent
    input: {query: v3 请求的待签名串由哪五行组成，顺序是什么}
    expect: {decision: answer, intent: api.request_signature, leadFact: sign.string-to-sign}

  - id: intent-api.sandbox
    category: intent
    input: {query: 在仿真测试系统里要用的 sandbox_signkey 从哪个接口取}
    expect: {decision: answer, intent: api.sandbox, leadFact: sandbox.sign-key}

  - id: intent-api.sensitive_fields
    category: intent
    input: {query: 敏感字段做 RSA 加密时该选哪一种填充方式}
    expect: {decision: answer, intent: api.sensitive_fields, leadFact: sensitive.padding}

  - id: intent-api.system_busy
    category: intent
    input: {query: 接口返回 429，说调用太频繁，我们该怎么处理}
    expect: {decision: answer, intent: api.system_busy}

  - id: intent-api.verify_signature
    category: intent
    input: {query: 有条回调的签名以 WECHATPAY/SIGNTEST/ 开头，验签不通过，这是什么}
    expect: {decision: answer, intent: api.verify_signature, leadFact: verify.probe}

  - id: intent-auth.appid_binding
    category: intent
    input: {query: 同一个商户号下面，关联 AppID 的数量上限是多少个}
    expect: {decision: answer, intent: auth.appid_binding, leadFact: appid.limit}

  - id: intent-auth.auto_debit
    category: intent
    input: {query: 我们做的业务想接委托代扣，哪几类业务才有资格申请}
    expect: {decision: answer, intent: auth.auto_debit, leadFact: debit.eligibility}

  - id: intent-auth.openid
    category: intent
    input: {query: 同一个人在我们两个 appid 下拿到的 openid 为什么不一样}
    expect: {decision: answer, intent: auth.openid, leadFact: openid.what}

  - id: intent-auth.partner_mode
    category: intent
    input: {query: 服务商替子商户下单，返回“受理关系不存在”}
    expect: {decision: answer, intent: auth.partner_mode, leadFact: partner.authorise}

  - id: intent-auth.product_permission
    category: intent
    input: {query: 顾客付钱时看到“此商家的收款功能已被限制”，原因去哪里查}
    expect: {decision: answer, intent: auth.product_permission, leadFact: permission.restricted}

  - id: intent-card.bind
    category: intent
    input: {query: 想给微信添加一张银行卡，入口在哪个菜单里}
    expect: {decision: answer, intent: card.bind, leadFact: bind.where}

  - id: intent-card.bind_failed
    category: intent
    input: {query: 绑银行卡到最后一步，短信验证码一直收不到}
    expect: {decision: answer, intent: card.bind_failed, leadFact: bind-failed.no-sms}

  - id: intent-card.limits
    category: intent
    input: {query: 今年的零钱支付额度已经用完了，要到什么时候才恢复}
    expect: {decision: answer, intent: card.limits, leadFact: limit.reset}

  - id: intent-card.overseas
    category: intent
    input: {query: 拿境外信用卡在微信付一笔 500 元，会收多少手续费}
    expect: {decision: answer, intent: card.overseas, leadFact: overseas.fee}

  - id: intent-card.unbind
    category: intent
    input: {query: 把银行卡解绑以后，实名信息会不会跟着被清除}
    expect: {decision: answer, intent: card.unbind, leadFact: unbind.real-name}

  - id: intent-funds.bills
    category: intent
    input: {query: 昨天的交易账单，今天几点以后才生成好}
    expect: {decision: answer, intent: funds.bills, leadFact: bill.ready-time}

  - id: intent-funds.profit_sharing
    category: intent
    input: {query: 一笔订单的分账比例最高能设到百分之几}
    expect: {decision: answer, intent: funds.profit_sharing, leadFact: sharing.limits}

  - id: intent-funds.transfer
    category: intent
    input: {query: 商家转账的单据停在 WAIT_USER_CONFIRM，钱还没到对方零钱}
    expect: {decision: answer, intent: funds.transfer, leadFact: transfer.user-confirm}

  - id: intent-merchant.apply
    category: intent
    input: {query: 我们公司想申请商户号，除了营业执照还要准备什么证件材料}
    expect: {decision: answer, intent: merchant.apply, leadFact: apply.documents}

  - id: intent-merchant.fees_settlement
    category: intent
    input: {query: 开餐饮店的个体户，微信收款的费率是多少}
    expect: {decision: answer, intent: merchant.fees_settlement, leadFact: fees.standard-rate}

  - id: intent-merchant.review
    category: intent
    input: {query: 进件申请昨天提交了，审核一般要等几个工作日}
    expect: {decision: answer, intent: merchant.review, leadFact: review.duration}

  - id: intent-pay.choose_product
    category: intent
    input: {query: 我们的电脑网站要接微信收款，应该选哪一种支付产品}
    expect: {decision: answer, intent: pay.choose_product, leadFact: product.native-or-code}

  - id: intent-pay.duplicate_order
    category: intent
    input: {query: 下单返回 OUT_TRADE_NO_USED，这是什么原因}
    expect: {decision: answer, intent: pay.duplicate_order, leadFact: duplicate.same-params}

  - id: intent-pay.h5
    category: intent
    input: {query: 手机浏览器跳到 H5 支付时显示“商家参数格式有误”}
    expect: {decision: answer, intent: pay.h5, leadFact: h5.referer}

  - id: intent-pay.invoke_client
    category: intent
    input: {query: 前端调起支付时弹窗说缺少参数total_fee，可是后端下单是成功的}
    expect: {decision: answer, intent: pay.invoke_client, leadFact: client.total-fee}

  - id: intent-pay.jsapi_directory
    category: intent
    input: {query: 公众号里点付款，弹出“当前页面的URL未注册”}
    expect: {decision: answer, intent: pay.jsapi_directory, leadFact: directory.not-registered}

  - id: intent-pay.native_qr
    category: intent
    input: {query: Native 下单拿到的 code_url 过多长时间会过期}
    expect: {decision: answer, intent: pay.native_qr, leadFact: native.expiry}

  - id: intent-pay.order_status
    category: intent
    input: {query: 用户一直没付款的订单，过几天会被自动关闭}
    expect: {decision: answer, intent: pay.order_status, leadFact: order.auto-close}

  - id: intent-pay.payment_code
    category: intent
    input: {query: 收银台扫了顾客的付款码，返回 USERPAYING，接下来怎么处理}
    expect: {decision: answer, intent: pay.payment_code, leadFact: micropay.user-paying}

  - id: intent-refund.apply
    category: intent
    input: {query: 一年多以前支付的订单，现在还能发起退款吗}
    expect: {decision: answer, intent: refund.apply, leadFact: refund.deadline}

  - id: intent-refund.status
    category: intent
    input: {query: 顾客是用银行卡付的，退款一般几个工作日能到账}
    expect: {decision: answer, intent: refund.status, leadFact: refund-status.timing}

  - id: intent-account.fraud
    category: intent
    input: {query: 我的微信被人盗刷了三千块，现在该怎么办}
    expect: {decision: handoff, intent: account.fraud, reason: always_handoff, needsHuman: true}
