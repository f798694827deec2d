# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.native_qr
    label: Native二维码
    query: Native支付的code_url怎么生成二维码，有效期多久
    translations:
      en:
        label: Native QR codes
        query: How do I make a QR from code_url?
    keywords:
      code_url: 2.5
      bizpayurl: 2.5
      商家订单信息有误: 2.0
      长按识别: 1.5
      Native下单: 1.0
      刷新二维码: 1.5
      从相册识别二维码: 2.0
      原生支付URL参数错误: 2.5
    examples:
      - 二维码过期
      - code_url
      - 生成支付二维码
      - native扫码
      - 二唯码扫不了
      - 二维码有效期多久
      - 长按识别不能付
      - 二维码怎么刷新
      - 扫码提示已失效
      - Native下单返回的链接怎么用
      - weixin://wxpay/bizpayurl?pr=AbC123 这个怎么打开
      - '{"code_url":"weixin://wxpay/bizpayurl/up?pr=xx"} 不是图片啊'
      - 扫码后提示商家订单信息有误
      - 该商户暂不支持通过长按识别二维码完成支付
      - 不支持从相册识别二维码支付
      - 二维码已过期，请重新生成
      - Native下单成功扫码却显示系统繁忙
      - img的src放codeUrl显示不出来
      - 原生支付URL参数错误
      - 扫出来只是一串文本
      - code_url怎么转成二维码图片
      - 二维码前端生成还是后端生成
      - 能把二维码有效时间改长吗
      - 怎么让付款二维码提前作废
      - 重新下单后旧码还能扫吗
      - 一个二维码能给多个人扫吗
      - Native的码可以打印出来长期用吗
      - 截图发给客户为什么付不了
      - 二维码中间能加logo吗
      - 扫码支付模式一和模式二
      - PC网站用Native支付，后端拿到weixin开头的地址，用qrcode.js画出来之后微信扫一扫没反应，是哪里不对
      - 用户在电脑收银页停了两个多小时再扫就说过期了，前端应该怎样自动换一张新码
      - 第一个人扫了码没付，换另一个微信号再扫同一个码就报订单信息有误，正常吗
      - 我把网站上的收款二维码保存下来微信发给顾客，他从相册里选图提示不支持
      - Java用zxing把code_url生成base64图片返回给页面，有没有示例
      - 售货机屏幕上的动态支付码想一分钟就失效，有专门的作废接口吗
      - php用phpqrcode输出支付二维码是裂图
      - python下单得到code_url然后呢
      - 二维码太密手机识别困难
      - 手机网页上显示Native码用户没法扫自己
      - how to turn code_url into a QR code
      - how long is the Native QR valid
      - QR code expired when scanned
      - long press on the QR does not allow payment
      - can I reuse the same payment QR
      - invalidate a Native pay QR early
      - scan from photo album not supported
      - Native order returns a weixin:// link, now what
      - refresh the QR on desktop checkout
      - second user scanning the QR gets an error
      - 付款QR Code多久會過期
      - 請問code_url如何轉成二維條碼
      - 長按辨識無法付款
      - 掃碼後顯示二維碼失效
      - 個QR code掃唔到
      - Native支付怎么接
      - 微信支付会直接返回二维码图片吗
      - code_url两小时后怎么办
      - 二维码链接能直接点击跳转吗
      - native返回的codeUrl为空
      - 电脑端付款二维码不显示
      - 扫一扫提示二维码无效
      - 同样参数两次下单二维码不一样
      - native码能永久有效吗
      - 网页二维码倒计时设多久
      - 支付码图片尺寸有要求吗
      - code_url需要转短链吗
      - 只能用摄像头扫吗
      - 动态收款二维码生成
      - vue里展示微信扫码付款
      - Native二维码被扫过一次就不能用了
      - 商品描述带特殊字符扫码报繁忙
      - 识别图中二维码支付被拦
      - 二维码失效时间
      - native模式二出码
      - 客户扫网站上的码说过期
      - 怎么判断二维码已经失效
      - 扫码页的码如何重新获取
      - NATIVE预下单后展示
      - pc扫码付的码哪来
      - 电脑网站支付的码提示暂不支持通过从相册识别二维码完成支付
      - Native二维码截图发给客户还能付吗
      - code_url过期了，要重新下单换一个二维码吗
      - how long does the checkout QR stay valid
      - 扫码支付的码能一直用吗
      - 长按识别提示不支持
      - native下单成功 扫了没反应
      - 想让收款二维码5分钟就失效
      - pc收银页的码过期后要重新下单吗
      - the QR on our checkout page expires, how to regenerate
      - does the Native API return an image or a link
      - Native的二維碼有效期多長
      - 把网页上的付款二维码发给别人扫可以吗
      - 前端qrcode.js生成weixin://的码可以吧
      - 重新下单后之前那张码还能扫吗
      - How do I make a QR from code_url?
      - When does the payment QR expire?
      - Long-press doesn't work on the QR
      - Can users scan from their album?
      - How do I regenerate the QR?
      - Can I cancel a QR code?
      - A second user can't scan the code
      - Scanning says system busy
      - What is this weixin:// link?
      - Native returns no image
      - Can I reuse a Native QR?
      - The QR scan shows wrong order information
    unanswered:
      - 二维码中间能加logo吗
      - 扫码付完pc页面怎么自动跳转
      - native模式一还能用吗
      - 扫码后能让用户自己输金额吗
      - 扫码支付完成后手机能跳转页面吗
      - native能知道用户已扫码吗
      - 用什么库生成二维码比较好 zxing白边
      - 二维码扫出来商户名称怎么改
      - 同时支持支付宝的一个码
      - 扫码后显示的商品名在哪设
      - native支付要不要openid 能拿到吗
      - native二维码印出来最小要多少厘米
      - 二维码中间想加公司logo，设计问有没有官方的物料规范和素材包
      - Can we tell when the QR is scanned but not paid yet? Want to show a spinner
