# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: client.pay-sign
    text: 调起支付要另算一次签名，四行依次为 appId、秒级时间戳、随机串、预支付标识。所用私钥必须和下单时是同一把。
    source: sign-rules
    asks:
      - paySign 怎么生成
      - 调起支付的二次签名怎么算
      - 拿到 prepay_id 之后怎么拉起支付
      - 前端签名要用哪几个字段
      - 调起和下单的私钥要一样吗
      - How do I compute paySign?
      - 后端下完单，要返回什么给前端去付款
      - 预下单成功了，怎么弹出输密码的窗口
      - 给 chooseWXPay 用的签名怎么做
      - 唤起收银台的签名能直接用下单那个吗
      - How do I launch the payment sheet?
      - What comes after getting prepay_id?
      - 前端调起支付整体要怎么做
      - 点了付款弹不出支付框，签名该怎么给
      - getBrandWCPayRequest 的签名哪来
      - 小程式要如何叫出付款画面
      - The pay popup does not open
      - Sign params for wx.requestPayment

  - id: client.fourth-line
    text: 第四行因端而异：JSAPI 和小程序写 prepay_id=xxx，APP 只写 prepay_id 的值。两者写反是“支付验证签名失败”的常见原因。
    source: sign-rules
    codes: ["支付验证签名失败"]
    asks:
      - 前端提示支付验证签名失败
      - 下单成功，拉起收银台时说签名不对
      - 签名时要不要带 prepay_id= 前缀
      - APP 和小程序的调起签名有什么不同
      - 签名串第四行写什么
      - Payment signature verification failed on the client
      - 收银台一闪就弹验证签名失败
      - 小程序能付，同一套签名给 App 就不行
      - 后端下单没问题，手机上却说签名有误
      - requestPayment 回支付验证签名失败
      - Cashier popup says bad signature
      - Does paySign need the prepay_id= part?

  - id: client.fields
    text: v3 下 JSAPI 和小程序的 signType 填 RSA，签名放 paySign。APP 的签名放 sign，另需 partnerId，packageValue 固定为 Sign=WXPay。
    source: sign-rules
    codes: ["Sign=WXPay"]
    asks:
      - signType 填 RSA 还是 MD5
      - APP 调起的 packageValue 填什么
      - partnerId 要传吗
      - wx.requestPayment 的签名放哪个参数
      - APP 拉起支付需要哪些字段
      - What signType does v3 use?
      - v3 调起时签名类型还写 MD5 对吗
      - iOS 的 PayReq 要给哪些属性赋值
      - Sign=WXPay 是写死的吗
      - App 调起的签名字段叫 sign 还是 paySign
      - What goes in PayReq for app pay?
      - Is packageValue a fixed string?

  - id: client.total-fee
    text: 前端报“缺少参数total_fee”时要查的是 package：它要么为空，要么没写成 prepay_id=xxx。
    source: jsapi-faq
    codes: ["缺少参数total_fee"]
    asks:
      - 调用支付 JSAPI 缺少参数 total_fee
      - 明明传了金额还说缺 total_fee
      - package 参数格式怎么写
      - 前端 package 是空的
      - 弹窗说缺少金额参数
      - Client says missing parameter total_fee
      - v3 根本没有 total_fee，前端却说缺它
      - 小程序一点付款就弹缺少参数
      - 调起时 package 只放了预支付 id 的值
      - prepay_id 是 undefined，弹窗要 total_fee
      - Popup complains about total_fee
      - What format is the package param?

  - id: client.app-errcode
    text: APP 返回 errCode -1 时，按 prepay_id、签名、sendReq 各字段、开放平台配置（AppID、包名、应用签名）的顺序排查。-2 只是用户取消了支付。
    source: pay-faq
    codes: ["errCode -1", "errCode -2"]
    asks:
      - APP 支付返回 -1
      - errCode -2 是什么意思
      - 安卓拉不起微信支付
      - 包名和应用签名不对会怎样
      - sendReq 之后没反应，onResp 报错
      - APP 调不起收银台怎么排查
      - App payment returns errCode -1
      - App 跳到微信闪一下就退回来了
      - debug 包能付，正式打包后调不起微信
      - Flutter 的 fluwx 支付回 -1
      - iOS 应用点付款，微信没有被唤醒
      - My app won't open WeChat to pay
      - onResp gives -2, what is that?
      - App 里微信支付不管用，按什么顺序查
      - 换了 keystore 之后安卓付款失败
      - Android WeChat checkout just fails

  - id: client.prepay-expiry
    text: prepay_id 只在 2 小时内可用，过期后拿原来的参数重新下单换一个新的。
    source: order-states
    asks:
      - prepay_id 有效期多久
      - 预支付标识过期了怎么办
      - prepay_id 能缓存重复用吗
      - 隔了几个小时再点付款调不起来
      - 预支付会话失效
      - How long is a prepay_id valid?
      - 上午拿的预支付单，下午调起说已超时
      - 预下单的 id 存 Redis 该设多长
      - 昨天的 prepay_id 今天还能拉起吗
      - 付款页放太久，唤起时说订单过期
      - Can I cache the prepay ID?
      - Stale prepay_id won't launch pay

  - id: client.web-view
    text: 小程序的 web-view 里既不能调 JSAPI 支付，也不能用 H5 支付，要回到小程序原生页面发起。
    source: pay-faq
    asks:
      - 小程序 web-view 里能支付吗
      - 小程序内嵌 H5 页面调不起支付
      - webview 里调 JSAPI 没反应
      - 小程序套网页怎么付款
      - 嵌在小程序里的网页能用 H5 支付吗
      - Can I pay inside a mini program web-view?
      - 把现成的公众号商城嵌进小程序，付不了
      - 小程序里的网页 WeixinJSBridge 支付无效
      - 小程式内嵌网站结账要跳回原生页吗
      - 套壳小程序点付款没任何反应
      - Embedded page in mini app can't pay
      - JSAPI does nothing in a web-view

  - id: client.confirm-on-server
    text: 前端返回成功不能当作已付款的依据，要由后端查单，看 trade_state。
    source: order-states
    asks:
      - 前端返回 ok 就算支付成功吗
      - success 回调里能直接发货吗
      - requestPayment:ok 可信吗
      - 客户端显示成功还要查单吗
      - 支付结果以前端还是后端为准
      - Can I trust the client-side success result?
      - 手机上显示付好了，能立刻开通会员吗
      - 只凭 JS 的返回值改订单状态安全吗
      - App 收到 errCode 0 就算钱到了吗
      - 前端的付款成功会不会被伪造
      - Ship goods on the frontend success?
      - Is onResp success proof of payment?

edges:
  - from: pay.invoke_client
    relation: answered_by
    to:
      - client.pay-sign
      - client.fourth-line
      - client.fields
      - client.total-fee
      - client.app-errcode
      - client.prepay-expiry
      - client.web-view
      - client.confirm-on-server
    weight: 1
  - from: client.pay-sign
    relation: see_also
    to: directory.not-registered
    weight: 0.8
  - from: client.prepay-expiry
    relation: see_also
    to:
      - duplicate.expired-link
      - order.expiry-fields
    weight: 0.8
  - from: client.web-view
    relation: see_also
    to: permission.mini-program-banned
    weight: 0.8
