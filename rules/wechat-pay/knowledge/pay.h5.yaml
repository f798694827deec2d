# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: h5.referer
    question: H5 为何提示商家参数格式有误？
    text: “商家参数格式有误”是跳转时没带 Referer。h5_url 不能直接贴进地址栏打开，要从已配置域名的页面跳过去；APP 内的 webview 得自己补上 Referer。
    source: pay-faq
    codes: ["商家参数格式有误"]
    translations:
      en:
        text: "\"商家参数格式有误\" (merchant parameter format error) means the redirect had no Referer. h5_url can't be pasted into the address bar; it must be reached from a page on a configured domain. A webview in an app must add the Referer itself."
        question: Why does H5 report a parameter format error?
    asks:
      - H5 支付提示商家参数格式有误
      - h5_url 复制到浏览器直接打开报错
      - Referer 为空怎么办
      - APP 内嵌 webview 拉起 H5 支付失败
      - mweb_url 怎么跳转才对
      - H5 payment fails because the Referer is missing
      - H5 支付跳过去就显示参数格式不对
      - 页面设了 no-referrer，H5 付款打不开
      - 后端返回的 H5 链接手动粘贴访问报错
      - 安卓 WebView 做 H5 支付要补什么头
      - H5 says merchant parameter format error
      - Opening h5_url directly fails
      - H5 下单成功，可链接一打开就是错误页
      - 手机浏览器跳微信付款时说请联系商家解决
      - H5 支付拉不起微信，先查什么
      - The H5 pay link shows an error page
      - 商家参数格式有误，请联系商家解决
      - mweb_url直接打开报错
      - app内嵌webview h5支付报参数格式有误
      - referer为空
      - 安卓正常 ios跳转h5支付报格式有误
      - window.open打开支付链接失败
      - 后端返回了h5_url，前端location.href跳过去 提示商家参数格式有误
      - uniapp打包的app里打开h5支付链接 参数格式有误
      - flutter webview h5 payment says merchant parameter format error
      - 跳过去显示商家参数格式有误
      - 后端返的h5_url我复制到手机浏览器试，显示商家参数格式有误，参数查三遍了
      - Pasting the H5 link in a browser fails
      - Does H5 pay need a Referer?
      - H5 checkout breaks in an app webview
      - 安卓壳里webview跳微信收银台提示商家参数格式有误
      - h5支付大部分手机正常，个别浏览器说参数格式有误
      - 把mweb_url生成二维码扫开报格式有误
      - 后端302到支付链接，referer丢了

  - id: h5.domain-mismatch
    question: H5 为何提示存在未配置的参数？
    text: “商家存在未配置的参数”是发起页的域名与商户平台登记的 H5 支付域名不完全相同。到产品中心 > 开发配置 核对，登记时不写协议头。
    source: pay-faq
    codes: ["商家存在未配置的参数"]
    translations:
      en:
        text: "\"商家存在未配置的参数\" (merchant has unconfigured parameters) means the originating page's domain isn't exactly the H5 payment domain registered on the Merchant Platform. Check under Product Center > Development Configuration, and register it without the protocol."
        question: Why does H5 report unconfigured parameters?
    asks:
      - 提示商家存在未配置的参数
      - H5 支付域名在哪里配置
      - 换了域名 H5 支付就不能用了
      - H5 域名要带 https 吗
      - 发起支付的子域名和登记的不一样
      - Where do I register the H5 payment domain?
      - H5 付款说有参数未配置，请联系商家
      - 测试站发起 H5 支付不行，正式站可以
      - 登记的是 www，从 m 站发起 H5 被拦
      - H5 支付的网域要去后台哪里加
      - H5 says unconfigured parameters
      - H5 pay broke on our new domain
      - 手机网页支付上线前域名要怎么报备
      - H5 支付域名填了还是通不过校验
      - My site isn't allowed for H5 pay
      - H5 referer domain doesn't match
      - 商家存在未配置的参数，请联系商家解决
      - h5支付域名在哪配
      - 域名配了还说未配置
      - 测试域名发起h5支付报错
      - 二级域名要单独加吗 h5
      - H5付款提示商家存在未配置的参数
      - www的站能付，m.开头的手机站就提示商家存在未配置的参数，同一个后端
      - Where is the H5 domain set?
      - H5 works on one subdomain but not another
      - Should the H5 domain include https?
      - 本地localhost调h5支付提示存在未配置的参数
      - 前端和接口两个域名，h5支付后台该登记哪个
      - 后台配的顶级域名，二级域名发起就说未配置

  - id: h5.expiry
    question: H5 支付链接多久失效？
    text: h5_url 5 分钟后失效，再打开会提示“支付请求已失效”，需要重新下单取新链接。
    source: pay-faq
    codes: ["支付请求已失效"]
    translations:
      en:
        text: h5_url expires after 5 minutes. Opening it later shows "支付请求已失效" (payment request expired), and you need to order again for a new link.
        question: How long does an H5 link last?
    asks:
      - h5_url 有效期多久
      - 提示支付请求已失效
      - H5 支付链接过一会儿就打不开
      - mweb_url 过期了怎么办
      - H5 付款链接能存着以后用吗
      - How long is the h5_url valid?
      - 客人磨蹭了十分钟，H5 付款页就作废了
      - H5 付款网址用短信发出去，点开已过期
      - H5 说请求失效，请重新发起支付
      - 手机网页的支付跳转链接能撑几分钟
      - H5 says the request has expired
      - The mweb_url stopped working later
      - 支付请求已失效，请重新发起支付
      - h5链接有效期多久
      - mweb_url能存起来下次用吗
      - h5的支付链接能管多长时间
      - The mobile payment request has expired
      - Lifetime of mweb_url
      - Can I email an h5_url to pay later?
      - h5链接发给客户，过一会点开说支付请求已失效，请重新发起
      - h5支付的链接能保存多久

  - id: h5.inside-wechat
    question: H5 支付能在微信内使用吗？
    text: 在微信里打开 h5_url 会提示“请在微信外打开订单”；微信内的页面应改走 JSAPI 支付。
    source: pay-faq
    codes: ["请在微信外打开订单"]
    translations:
      en:
        text: Opening h5_url inside WeChat shows "请在微信外打开订单" (open the order outside WeChat). Pages inside WeChat should use JSAPI payment instead.
        question: Does H5 payment work inside WeChat?
    asks:
      - 提示请在微信外打开订单
      - H5 支付能在微信里用吗
      - 微信内置浏览器打不开 H5 支付
      - 链接发到聊天里点开付不了
      - 公众号里调 H5 支付不行
      - Can H5 payment be used inside WeChat?
      - 客人在微信里点付款，被叫去外部浏览器
      - 同一个页面 Safari 能付，微信里不能
      - 朋友圈打开的商城走 H5 支付被拦
      - H5 付款要求到微信以外打开，为啥
      - H5 says open it outside WeChat
      - H5 pay fails in WeChat's browser
      - 请在微信外打开订单，进行支付
      - h5支付在微信里打不开
      - 微信内置浏览器能用h5支付吗
      - 客人從公眾號選單點進來付款，跳出請在微信外打開訂單，Safari就正常
      - It tells customers to open the order outside WeChat
      - Link works in Safari but not from a chat
      - H5 blocked in the built-in browser
      - 浏览器里能付，分享到微信里点开就让我在微信外打开
      - 公众号里能直接用h5_url吗
      - 在聊天窗口点支付链接，提示要到微信外面打开
      - 客户点开链接付不了钱，让他用浏览器打开才行

  - id: h5.client-ip
    question: H5 下单应传哪个 IP？
    text: H5 下单的 payer_client_ip 要填用户设备的真实 IP；填 127.0.0.1 会提示 H5 交易参数有误。
    source: pay-faq
    codes: ["H5交易参数有误"]
    translations:
      en:
        text: payer_client_ip must be the real IP of the user's device. Using 127.0.0.1 gives an H5 transaction parameter error.
        question: Which IP should an H5 order carry?
    asks:
      - payer_client_ip 填什么
      - 提示 H5 交易参数有误
      - 终端 IP 能写 127.0.0.1 吗
      - 传服务器 IP 还是用户 IP
      - H5 下单的客户端 IP 不对
      - Which IP goes in payer_client_ip?
      - H5 下单的 spbill_create_ip 该取谁的
      - 过了 nginx，H5 传的 IP 成了本机地址
      - H5 场景信息里的用户 IP 能随便写吗
      - H5 支付要拿顾客手机的真实地址吗
      - Does H5 need the buyer's real IP?
      - H5 fails with a loopback client IP
      - 网络环境未能通过安全验证
      - spbill_create_ip该填什么
      - 走了nginx代理 用户ip取的不对
      - payer_client_ip填服务器ip行吗
      - payer_client_ip可以隨便填127.0.0.1嗎
      - Server IP or customer IP for H5?
      - Can payer_client_ip be 127.0.0.1?
      - H5 transaction parameter error
      - h5支付提示网络环境未能通过安全验证
      - 过了nginx拿到的是内网ip，h5下单有影响吗
      - payer_client_ip传服务器的地址行不行

  - id: h5.redirect
    question: H5 支付后如何跳到指定页面？
    text: 想在支付后跳到指定页面，可给 h5_url 追加 redirect_url；它的值要做 URL 编码，域名也必须是已登记的 H5 支付域名。
    source: h5-invoke
    translations:
      en:
        text: To go to a specific page after payment, append redirect_url to h5_url. Its value must be URL-encoded, and its domain must be a registered H5 payment domain.
        question: How do I set the return page for H5?
    asks:
      - H5 支付完成后怎么跳回指定页面
      - redirect_url 怎么拼
      - 回跳地址需要 urlencode 吗
      - 付完想跳到结果页
      - 返回地址能用别的域名吗
      - How do I redirect after an H5 payment?
      - 手机网页付完钱想回到订单详情
      - H5 支付有没有类似 return_url 的参数
      - H5 付款后停在原页，想换个落地页
      - H5 的回跳网址带参数被弄丢了
      - Set a return page for H5 checkout
      - Must redirect_url be URL-encoded?
      - h5付完怎么跳回指定页面
      - redirect_url不生效
      - 支付完回到了原来的页面 想去结果页
      - redirect_url带参数丢了
      - H5付完想跳到我自己的结果页咋弄
      - Is there a return_url for H5?
      - How to encode redirect_url
      - Show a thank-you page after mobile web pay
      - h5付完回到了发起页，想让它去结果页
      - redirect_url带了多个参数，回来只剩第一个
      - v3的h5下单没有return_url，回跳地址写哪

  - id: h5.return-not-paid
    question: H5 回跳代表付款成功吗？
    text: H5 支付中，用户取消支付时同样会跳回商户页面，所以回跳不代表付款成功，页面上应再触发一次查单。
    source: h5-invoke
    translations:
      en:
        text: Users are also sent back to the merchant page when they cancel, so the return doesn't mean they paid. The page should trigger an order query.
        question: Does returning from H5 mean the user paid?
    asks:
      - 跳回 redirect_url 就代表付款成功吗
      - 用户取消支付也跳到了成功页
      - 还没付就跳回来了
      - H5 回跳后怎么判断有没有付钱
      - 返回页面能区分取消和成功吗
      - Does the redirect mean the user paid?
      - H5 没输密码就退出，也进了感谢页
      - 浏览器导回网站时能直接标记已付吗
      - H5 回来的页面怎么知道客人付没付
      - H5 放弃付款为什么照样回跳
      - H5 redirects even when cancelled
      - Can I trust the H5 return page?
      - 还没付款就跳到redirect_url了
      - 取消支付也跳成功页
      - h5怎么知道用户付没付
      - 5秒自动回跳
      - 用户点了取消也跳到我们的支付成功页了，客服被问爆了，redirect_url咋区分
      - Cancelled payments land on the success page
      - Redirect happens before payment
      - Tell paid from cancelled on the return page
      - h5还没输密码，浏览器就已经跳到redirect_url了
      - 用户点取消也进了我的支付成功页
      - h5回跳后怎么判断到底付没付

  - id: h5.link-reused
    question: H5 为何提示验签失败或繁忙？
    text: H5 支付在 iOS 提示“签名验证失败”、安卓提示“系统繁忙”时，检查同一个 h5_url 是否被多个微信号打开过、链接是否被截断、redirect_url 是否漏了编码。
    source: pay-faq
    translations:
      en:
        text: If iOS shows "签名验证失败" (signature verification failed) or Android shows "系统繁忙" (system busy), check whether the same h5_url was opened by several WeChat accounts, whether the link was truncated, and whether redirect_url was left unencoded.
        question: Why does H5 show signature failed or system busy?
    asks:
      - H5 支付苹果手机提示签名验证失败
      - 安卓打开 H5 支付显示系统繁忙
      - 同一个 h5_url 能给多个人打开吗
      - 支付链接转发给别人后报错
      - H5 链接被截断了打不开
      - H5 shows signature failure on iOS and system busy on Android
      - 同事点过的 H5 付款链接，我再点就出错
      - iPhone 上 H5 付款说验签没过，安卓说忙
      - H5 加了没编码的回跳地址就系统繁忙
      - H5 付款网址复制少了一截，提示签名错
      - Can two people open one h5_url?
      - Shared H5 link says system busy
      - h5支付ios提示签名验证失败
      - 安卓h5拉起微信后系统繁忙
      - h5链接发给别人付不了
      - A forwarded H5 link errors out
      - iPhone shows a signature failure on the H5 page
      - Android says system busy on the H5 link
      - h5支付苹果显示签名验证失败，安卓显示系统繁忙
      - 同一条h5链接第二个人打开就付不了

edges:
  - from: pay.h5
    relation: answered_by
    to:
      - h5.referer
      - h5.domain-mismatch
      - h5.expiry
      - h5.inside-wechat
      - h5.client-ip
      - h5.redirect
      - h5.return-not-paid
      - h5.link-reused
    weight: 1
  - from: h5.referer
    relation: see_also
    to:
      - client.web-view
      - product.app
    weight: 0.8
  - from: h5.domain-mismatch
    relation: see_also
    to: product.eligibility
    weight: 0.8
  - from: h5.expiry
    relation: see_also
    to: duplicate.expired-link
    weight: 0.8
  - from: h5.inside-wechat
    relation: see_also
    to: product.jsapi
    weight: 0.8
