# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: client.pay-sign
    question: 调起支付的签名如何计算？
    text: 调起支付要另算一次签名，四行依次为 appId、秒级时间戳、随机串、预支付标识。所用私钥必须和下单时是同一把。
    source: sign-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: 'Launching payment needs a separate signature, over four lines in order: appId, timestamp in seconds, nonce and prepay identifier. The private key must be the same one used to place the order.'
        question: How do I compute the signature to launch payment?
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
      - paySign怎么生成
      - 下单成功 调起支付签名不对
      - 拿到prepay_id之后怎么做
      - 二次签名用什么密钥
      - wx.requestPayment的参数从哪来
      - chooseWXPay:fail 签名
      - 前端的timeStamp nonceStr要和后端一致吗
      - v3小程序支付 后端只返回了prepay_id，前端要的paySign怎么算
      - 调起支付的签名和下单的签名是同一个吗
      - prepay_id拿到了，requestPayment就弹支付验证签名失败，signType写的MD5
      - How is paySign generated?
      - What goes in the second signature?
      - Which key signs the front-end parameters?
      - 后端只返回了prepay_id，前端要的paySign怎么来
      - 小程序requestPayment弹支付验证签名失败，下单是成功的
      - 二次签名是什么，能直接用下单那次的签名吗
      - v3公众号拉起时报验证签名失败，timeStamp前后端各生成的
      - 调起支付的签名用哪个私钥、拼哪几项
      - 开发者工具扫码付款提示签名失败，后端java v3

  - id: client.fourth-line
    question: 为何提示支付验证签名失败？
    text: 调起支付的签名串共四行，末行是预支付标识，写法因端而异：JSAPI 和小程序写 prepay_id=xxx，APP 只写 prepay_id 的值。两者写反是“支付验证签名失败”的常见原因。
    source: sign-rules
    appliesTo: {api: v3}
    codes: ["支付验证签名失败"]
    translations:
      en:
        text: 'The string signed to launch a payment has four lines, and the last, the prepay identifier, depends on the client: JSAPI and mini programs use prepay_id=xxx, while APP uses only the prepay_id value. Mixing them up is a common cause of "支付验证签名失败" (payment signature verification failed).'
        question: Why does the client say the pay signature failed?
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
      - 支付验证签名失败
      - 小程序拉起支付弹支付验证签名失败
      - app支付签名串要不要prepay_id=
      - 下单没问题 一调起就验证签名失败
      - 工具验签通过 前端还是签名失败
      - 统一下单返回了prepay_id，wx.requestPayment 弹 支付验证签名失败，后端签名工具验过没问题
      - 公众号 chooseWXPay 支付验证签名失败 v3
      - requestPayment:fail 签名验证失败 小程序
      - Do I sign with the prepay_id= prefix?
      - paySign works in the mini program but not the app
      - The payment popup rejects my signature
      - 小程序能付，同一个签名方法给app用就验证签名失败
      - 算paySign时要不要带prepay_id=这个前缀
      - app的签名串最后一行是Sign=WXPay还是预支付id
      - 照app文档写的签名用到jsapi上不通过

  - id: client.fields
    question: 调起支付的各字段怎么填？
    text: 调起支付时，v3 下 JSAPI 和小程序的 signType 填 RSA，签名放 paySign。APP 的签名放 sign，另需 partnerId，packageValue 固定为 Sign=WXPay。
    source: sign-rules
    appliesTo: {api: v3}
    codes: ["Sign=WXPay"]
    translations:
      en:
        text: To launch a payment in v3, JSAPI and mini programs set signType to RSA and put the signature in paySign. APP puts the signature in sign and also needs partnerId, with packageValue fixed as Sign=WXPay.
        question: Which fields does the client need to launch payment?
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
      - signType填MD5还是RSA
      - v3调起还用MD5吗
      - app调起支付要传哪些参数
      - package填什么 app
      - partnerId是啥
      - 后端是v3，前端signType写的MD5 提示签名失败
      - app端 partnerid prepayid package noncestr 这些字段大小写和取值
      - Is signType RSA or MD5?
      - What is packageValue in the app SDK?
      - Parameters for requestPayment
      - v3下单，前端signType还写MD5可以吗
      - app调起需要后端返回哪些字段，package填什么
      - uni.requestPayment的orderInfo里partnerid和sign怎么填
      - wx.requestPayment的参数分别传什么

  - id: client.total-fee
    question: 前端为何提示缺少 total_fee？
    text: 前端报“缺少参数total_fee”时要查的是 package：它要么为空，要么没写成 prepay_id=xxx。
    source: jsapi-faq
    appliesTo: {platform: [mini-program, web]}
    codes: ["缺少参数total_fee"]
    translations:
      en:
        text: 'When the front end reports "缺少参数total_fee" (missing parameter total_fee), check package: it is either empty or not written as prepay_id=xxx.'
        question: Why does the client say total_fee is missing?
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
      - '调用支付JSAPI缺少参数: total_fee'
      - 明明传了金额 还说缺少total_fee
      - 小程序报缺少参数 total_fee
      - package格式怎么写
      - 开发者工具扫码后提示 调用支付JSAPI缺少参数:total_fee，后端明明传了
      - package直接传了prepay_id的值 报缺少total_fee
      - 前端弹缺少参数total_fee，可我下单传了金额的
      - 小程序点付款弹缺少参数total_fee，后端说金额传了，v3也没这字段啊
      - JSAPI missing parameter total_fee
      - I sent the amount but the popup wants total_fee
      - What format should package have?
      - 调用支付JSAPI缺少参数：total_fee，v3根本没这个字段啊
      - 扫开发者工具的码提示缺total_fee，金额传了的
      - package直接放的prepay_id的值，弹窗说少参数
      - 前端报缺少total_fee，打印package是prepay_id=undefined

  - id: client.app-errcode
    question: APP 返回 -1 或 -2 怎么查？
    text: APP 返回 errCode -1 时，按 prepay_id、签名、sendReq 各字段、开放平台配置（AppID、包名、应用签名）的顺序排查。-2 只是用户取消了支付。
    source: pay-faq
    appliesTo: {platform: app}
    codes: ["errCode -1", "errCode -2"]
    translations:
      en:
        text: 'When the app returns errCode -1, check in order: prepay_id, the signature, each sendReq field, and the Open Platform configuration (AppID, package name, app signature). -2 just means the user cancelled.'
        question: What do app errCode -1 and -2 mean?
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
      - 安卓支付返回-1
      - onResp errCode=-1
      - app第一次能调起 之后都是-1
      - uniapp requestPayment:fail [payment微信:-1]General errors
      - 打正式包后调不起微信支付
      - 微信一闪就退回app
      - 返回-2是什么
      - android调起微信支付 直接回到WXPayEntryActivity errCode -1，ios是正常的
      - debug包能付 release包返回-1
      - flutter fluwx 支付返回 -1
      - app拉微信返回-1
      - 安卓debug包能拉起来，打了release就闪一下回来，onResp给的-1
      - onResp gives minus one
      - The Android app can't launch WeChat Pay
      - Payment fails only in the release build
      - 安卓拉起微信闪一下就回来，onResp errCode=-1
      - uniapp打包后支付报 payment微信:-1 General errors
      - app支付第一次成功，后面都是-1
      - 换了keystore之后微信支付就调不起了
      - ios正常，安卓同样的参数返回-1
      - fluwx支付回来errCode -2是什么情况
      - Android SDK returns -1 right after WeChat opens

  - id: client.prepay-expiry
    question: prepay_id 有效期是多久？
    text: prepay_id 只在 2 小时内可用，过期后拿原来的参数重新下单换一个新的。
    source: order-states
    translations:
      en:
        text: A prepay_id is usable for only 2 hours. After it expires, order again with the original parameters to get a new one.
        question: How long is a prepay_id valid?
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
      - prepay_id有效期
      - 预支付id能缓存多久
      - 调起时提示订单已过期
      - 請問prepay_id可以留著用多久
      - My prepay_id expired
      - Prepay session lifetime
      - 预支付id能存起来重复用多久
      - 用上午的prepay_id下午拉起，提示订单已过期

  - id: client.web-view
    question: 小程序 web-view 里能支付吗？
    text: 小程序的 web-view 里既不能调 JSAPI 支付，也不能用 H5 支付，要回到小程序原生页面发起。
    source: pay-faq
    appliesTo: {platform: mini-program}
    translations:
      en:
        text: Neither JSAPI payment nor H5 payment works in a mini program's web-view. Go back to a native mini program page to start the payment.
        question: Can I take payment in a mini program web-view?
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
      - 小程序webview里的h5怎么支付
      - web-view调WeixinJSBridge没反应
      - 内嵌网页在小程序里付不了款
      - 小程序web-view里的网页能直接拉支付吗
      - 公众号商城原样嵌到小程序webview里，别的都行，点支付没一点反应
      - Embedded page in the mini program can't pay
      - JSAPI does nothing in web-view
      - H5 checkout wrapped in a mini app
      - 公众号商城嵌进小程序后，chooseWXPay调不起来
      - 小程序webview里的网页怎么付款
      - web-view中WeixinJSBridge支付提示没权限

  - id: client.confirm-on-server
    question: 前端返回成功就算已付款吗？
    text: 前端返回成功不能当作已付款的依据，要由后端查单，看 trade_state。
    source: order-states
    translations:
      en:
        text: A success result on the front end isn't proof of payment. The backend must query the order and check trade_state.
        question: Can I trust the client's success result?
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
      - success回调里能直接改订单状态吗
      - 前端返回ok就算付款成功？
      - 用户不点完成 success不触发
      - can I ship the goods once requestPayment's success callback fires
      - Can I ship when requestPayment succeeds?
      - Is the JS ok callback enough?
      - Must the server confirm the payment?
      - 前端收到get_brand_wcpay_request:ok就发货可以吗
      - requestPayment走了success，还需要后端确认吗
      - app返回errCode 0是不是就一定付了
      - 支付结果以前端回调为准还是服务端为准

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
