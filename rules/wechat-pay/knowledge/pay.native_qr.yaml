# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: native.code-url
    question: 拿到 code_url 后怎么用？
    text: Native 下单返回的 code_url 是一段 weixin:// 开头的链接，不是图片，商户要自己把它生成二维码。
    source: native-invoke
    translations:
      en:
        text: The code_url returned for a Native order is a link starting with weixin://, not an image. The merchant must turn it into a QR code.
        question: What do I do with code_url?
    asks:
      - code_url 怎么变成二维码
      - Native 下单返回的 weixin:// 链接怎么用
      - 接口会返回二维码图片吗
      - code_url 放到 img 里显示不出来
      - 怎么生成支付二维码
      - How do I turn code_url into a QR code?
      - 下单只给了一串字符，码在哪儿
      - 电脑网页上怎样把付款二维码画出来
      - wxpay/bizpayurl 在浏览器里打不开
      - 要自己用 qrcode 库把链接转成图吗
      - How do I show a QR for checkout?
      - Native order returns no QR image
      - 扫码支付第一次做，下单后该干嘛
      - 网站结账页的二维码出不来
      - 想让客人扫 QR Code 付款，码怎么产生
      - Native 支付拿到返回值后怎么展示
      - 前端收到 code_url 不知道怎么用
      - 结账页把 code_url 当图片，显示空白
      - What do I do with the weixin:// link?
      - Render the Native payment QR
      - code_url怎么变成二维码
      - 返回weixin://wxpay/bizpayurl 打不开
      - native下单没返回图片
      - img标签放code_url不显示
      - code_url放到img标签里显示不出来
      - 返回个weixin://wxpay/bizpayurl?pr=xx，放img的src里是裂图啊
      - The API gave me a weixin:// link
      - Where is the QR image?
      - Display a Native payment code
      - native返回的地址浏览器打不开，二维码在哪
      - 拿到code_url之后前端怎么展示
      - 扫码下单接口不直接给图片吗

  - id: native.expiry
    question: Native 二维码多久失效？
    text: code_url 2 小时后过期，届时要再次下单取新的。
    source: native-invoke
    translations:
      en:
        text: code_url expires after 2 hours. Order again then to get a new one.
        question: How long is a Native QR code valid?
    asks:
      - 支付二维码有效期多久
      - code_url 多长时间失效
      - 扫码提示二维码已过期
      - Native 的码能打印出来长期用吗
      - 二维码放了半天扫不了
      - How long is the QR code valid?
      - 早上生成的付款二维码，下午就不能扫
      - 想把 Native 码贴在柜台一直用
      - 客人隔夜再扫网页上的码说失效
      - 下单得到的码能撑几个钟头
      - The checkout QR has expired
      - Can I print a Native QR for reuse?
      - 支付二维码多久过期
      - 能做长期有效的native码吗
      - how long is the native QR valid
      - 老板想把接口生成的码打印出来贴前台，上午还能扫下午就不行了
      - When does code_url expire?
      - Can I print the QR for permanent use?
      - The scan says the code has expired
      - 支付二维码打印出来能长期用吗
      - pc上的码放了一下午再扫说已过期

  - id: native.scan-only
    question: 二维码能长按或从相册识别吗？
    text: Native 支付的二维码只能用微信“扫一扫”对着扫，长按识别或从相册选图都付不了款。
    source: pay-faq
    codes: ["不支持通过长按识别二维码", "不支持通过从相册识别二维码"]
    translations:
      en:
        text: A Native Pay QR code can be paid only by pointing WeChat's Scan at it. Long-pressing it or choosing it from the photo album won't work.
        question: Can users long-press the QR code to pay?
    asks:
      - 长按识别二维码不能支付
      - 二维码截图从相册扫付不了
      - 把码发给客户，长按提示不支持
      - Native 二维码只能用摄像头扫吗
      - 保存图片再识别能付款吗
      - Can users pay by long-pressing the QR code or from the album?
      - 把收款二维码发微信给客人，他按住付不了
      - 只有一部手机，怎么扫自己屏幕上的码
      - 存到相簿的 QR Code 辨识后不给付
      - Native 的码截屏转发过去能付吗
      - Paying from a QR screenshot fails
      - Must the QR be scanned by camera?
      - 截图从相册扫不了
      - 该商户暂时不支持通过长按识别二维码完成支付
      - 手机上显示的码自己怎么付
      - 用户把码存相册里再识别，付不了
      - 把付款二维码截图发给客户，他长按识别说不支持，当面扫又可以
      - A screenshot of the QR won't pay
      - Scanning from the gallery is unsupported
      - Sent the QR in a chat and it fails
      - 手机网页里显示native的码，长按识别提示该商户暂不支持
      - 二维码保存到相册再扫付不了
      - 以前长按能付款，现在必须用摄像头扫了？

  - id: native.refresh
    question: 如何刷新 Native 二维码？
    text: 想刷新 Native 支付的二维码，用同样的参数再下一次单即可，旧的 code_url 随即作废。
    source: pay-faq
    translations:
      en:
        text: To refresh the QR code, order again with the same parameters. The old code_url then becomes invalid.
        question: How do I refresh a Native QR code?
    asks:
      - 怎么刷新支付二维码
      - 重新生成二维码后旧码还能扫吗
      - 同一订单再取一次 code_url
      - 刷新二维码要换单号吗
      - 页面刷新后之前的码不能用了
      - How do I refresh the QR code?
      - 想做个点击换一张新码的按钮
      - 二维码快到期，怎么给同一单续一个
      - 重新请求 Native 下单，前一个码会废吗
      - 网页上的付款 QR Code 要如何更新
      - Regenerate the QR for the same order
      - Does the old QR die after a new one?
      - 二维码过期了怎么刷新
      - 同一订单重新生成二维码 旧的还能扫吗
      - Does the old QR work after reordering?
      - Get a new code_url
      - 页面上做个刷新二维码按钮，单号要变吗

  - id: native.revoke
    question: 如何让二维码提前失效？
    text: 没有专门作废二维码的接口；要让它提前失效，就关闭对应的订单。
    source: pay-faq
    translations:
      en:
        text: There is no dedicated API to void a QR code. To invalidate it early, close its order.
        question: How do I invalidate a QR code early?
    asks:
      - 怎么让二维码提前失效
      - 有没有作废二维码的接口
      - 用户取消订单后不想让他再扫码付款
      - 已经生成的码怎么停用
      - 想手动销毁 code_url
      - How do I invalidate a QR code early?
      - 支付二维码发错人了，想马上让它不能扫
      - 倒计时结束后要禁止再扫这个二维码
      - 商品卖完了，已发出的二维码怎么收回
      - 有办法主动取消一个 Native 码吗
      - Can I cancel a QR I already issued?
      - Disable a code_url before it expires
      - 怎么让二维码立即失效
      - 订单取消了用户还能扫码付
      - 已经发出去的二维码想马上让它不能用
      - Disable a code_url
      - Stop people paying an old QR
      - Is there an API to revoke the QR?
      - 用户取消订单后那个码还能扫了付钱，怎么让它失效

  - id: native.other-scanner
    question: 换个微信号能扫同一订单吗？
    text: 同一笔 Native 订单换另一个微信号来扫，会提示“商家订单信息有误”，需重新下单。
    source: pay-faq
    codes: ["商家订单信息有误"]
    translations:
      en:
        text: If a different WeChat account scans the same order, it sees "商家订单信息有误" (merchant order information is wrong), and you need to order again.
        question: Can a second person scan the same QR code?
    asks:
      - 扫码提示商家订单信息有误
      - 一个二维码能给多个人扫吗
      - 第一个人扫了没付，换个人扫就报错
      - 换个微信号扫同一个码付不了
      - 让朋友扫码代付失败
      - A second person cannot scan the same QR code
      - 我扫完没付，同事再扫就说订单信息不对
      - 群里发一个码让大家各自付款行吗
      - 客人余额不够换家人手机扫，扫不了
      - Native 的码是不是认第一个扫的人
      - Can several people pay one QR?
      - Scan says merchant order info is wrong
      - 一个人扫了没付 另一个人扫报错
      - 商家订单信息有误，请重新下单支付
      - 同一个码能多人扫吗
      - 同事先扫了没付，我再扫就说商家订单信息有误
      - 同事扫了一下没付，换我手机扫同一个码就提示商家订单信息有误
      - Scan says merchant order information is wrong
      - Can several people use one Native code?
      - My colleague scanned first and now I can't pay
      - 我扫了没付，同事再扫同一个码就说订单信息有误

  - id: native.system-busy
    question: 扫码为何提示系统繁忙？
    text: 下单成功但扫码提示“系统繁忙”时，检查下单参数里有没有空格、特殊字符或 null。
    source: pay-faq
    translations:
      en:
        text: If the order succeeds but scanning shows "系统繁忙" (system busy), check the order parameters for spaces, special characters or null.
        question: Why does scanning show "system busy"?
    asks:
      - 扫二维码提示系统繁忙
      - Native 下单成功但一扫就报错
      - code_url 正常返回，扫码却显示繁忙
      - 下单参数有空格会影响扫码吗
      - 扫码后说稍后再试
      - Scanning the QR code shows system busy
      - 二维码出来了，客人一扫就说系统忙
      - Native 的码扫开是错误页，进不了付款
      - 商品名带特殊符号，扫码就繁忙
      - 生成码没报错，手机扫了却付不成
      - QR is generated but scanning errors
      - Native QR says try again later
      - 扫码显示系统繁忙 下单是成功的
      - 生成的码一扫就系统错误
      - Got a code_url but the scan errors
      - QR generated fine yet WeChat says busy
      - Native order succeeds but can't be paid
      - code_url正常返回，手机一扫就系统繁忙

edges:
  - from: pay.native_qr
    relation: answered_by
    to:
      - native.code-url
      - native.expiry
      - native.scan-only
      - native.refresh
      - native.revoke
      - native.other-scanner
      - native.system-busy
    weight: 1
  - from: native.code-url
    relation: see_also
    to: product.native-or-code
    weight: 0.8
  - from: native.expiry
    relation: see_also
    to: order.auto-close
    weight: 0.8
  - from: native.revoke
    relation: see_also
    to: order.close
    weight: 0.8
  - from: native.system-busy
    relation: see_also
    to: callback.not-received
    weight: 0.8
