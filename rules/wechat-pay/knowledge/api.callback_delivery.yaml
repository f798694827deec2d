# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: callback.url-rules
    text: notify_url 要写成公网能访问、带具体路径的完整地址，后面不带查询参数，也不能是 localhost 或内网 IP。服务器在境内的，域名还要有 ICP 备案。
    source: callback-guide
    asks:
      - notify_url 有什么要求，怎么填
      - 回调地址能带参数吗
      - 本地 localhost 能收到回调吗
      - 通知地址可以写内网 IP 吗
      - 回调域名需要备案吗
      - What are the rules for notify_url?
      - Can the webhook URL have query parameters?
      - 在自己电脑上开发，通知地址该写什么
      - 回调网址后面想加问号和订单 id
      - 下单说 notify_url 不合法或格式不对
      - 通知网址只写域名不写路径行不行
      - Must the webhook URL be public?
      - Can notify_url be a private IP?

  - id: callback.https
    text: 走公网域名的通知地址要用 HTTPS，专线接入才允许 HTTP。
    source: jsapi-order-partner
    volatile: true
    reviewBy: 2027-06-30
    note: 另一份官方说明（《微信支付回调通知处理》）写 http 或 https 均可；用 HTTPS 两边都满足。
    asks:
      - 回调地址必须是 https 吗
      - notify_url 用 http 行不行
      - 没有 SSL 证书能收通知吗
      - 专线接入的通知地址用什么协议
      - 网站还是 http 的能做回调吗
      - Does the callback URL need HTTPS?
      - 站点没上 SSL，异步通知能走明文吗
      - 回呼网址一定要加密连线吗
      - 为了收支付通知非得买证书上 https 吗
      - 拉了专线的话回调可以不走 TLS 吗
      - Is plain HTTP OK for webhooks?
      - Is SSL required for notify_url?

  - id: callback.needs-apiv3-key
    text: 商户平台上还没设置 APIv3 密钥时，微信支付根本不会发出 v3 回调。
    source: callback-guide
    asks:
      - 没设置 APIv3 密钥会有回调吗
      - v2 能收到通知，换 v3 就收不到
      - 新商户号一条回调都没发过来
      - 不配 v3 密钥影响通知吗
      - 回调要先在商户平台设置什么密钥
      - Are callbacks sent without an APIv3 key set?
      - 后台 v3 密钥还空着，通知一条都没有
      - 刚迁到 APIv3，微信压根不来回调
      - 不设 v3 金钥是不是就不推送通知
      - 接收 v3 通知的前提是先配好密钥吗
      - No webhooks since moving to v3
      - Is a v3 key needed for callbacks?

  - id: callback.not-received
    text: 收不到回调还要依次排查：防火墙、安全组或 WAF 是否拦截，反向代理是否转发到后端，回调路径是否被登录校验挡住。
    source: callback-guide
    asks:
      - 支付成功了收不到回调
      - 回调一直没进来怎么排查
      - 防火墙或安全组会挡住通知吗
      - 回调接口被登录拦截器拦了
      - nginx 没把通知转发到后端
      - 用户付了钱，服务器没收到异步通知
      - I am not receiving payment callbacks
      - Webhook blocked by firewall or WAF
      - 客人钱都付了，我们后台迟迟没动静
      - notify 接口从来没被触发过
      - Postman 能调通，微信就是不来请求
      - 回调被 CSRF 或鉴权中间件挡成 403
      - My webhook never fires
      - 付款完成后系统没接到任何推送
      - 上线到阿里云以后异步通知就进不来了
      - 回调不生效，该从哪一步开始查
      - 付完款控制器方法没执行，日志也没记录
      - 伺服器都等不到付款结果的回呼
      - 回调跳到了登录页，业务代码走不到
      - Cloudflare 或宝塔防火墙把通知挡掉了
      - Paid, but nothing hits our server
      - Payment callback is not working
      - The notification never arrived
      - Our notify endpoint gets no traffic

  - id: callback.reply
    text: 验签通过就回 HTTP 200 或 204，可不带包体；验签不过则回 4XX 或 5XX，包体的 code 填 FAIL。耗时的业务放到应答之后异步做。
    source: refund-notify
    asks:
      - 收到回调后应该返回什么
      - 通知应答的格式怎么写
      - 处理成功回 200 还是 SUCCESS
      - 验签失败要回什么状态码
      - 回调里业务很耗时，能先应答再处理吗
      - What should my webhook respond with?
      - 怎么告诉微信这条通知我已经收下了
      - v3 回调还要回一段 JSON 给微信吗
      - 通知处理完 return 什么才算确认
      - 回调的回包留空可不可以
      - How do I acknowledge a webhook?
      - Which status code acks a callback?

  - id: callback.retries
    text: 5 秒内没有成功应答即算失败，微信支付最多重发 15 次，间隔从 15 秒逐步拉长到 6 小时。同一订单因此可能通知多次，处理过的直接回成功，不要再次发货。
    source: callback-guide
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - Is it safe to ignore a repeated notification for the same order?
      - The webhook fires a second time after we already handled it
      - 同一笔订单回调了好多次
      - 通知失败会重试几次，间隔多久
      - 回调重复导致重复发货，怎么做幂等
      - 回调要在几秒内响应
      - 微信一直重复推送通知
      - 服务器宕机错过了通知还会再发吗
      - Why do I get duplicate notifications?
      - How many times is a callback retried?
      - 一笔付款推了三四遍，会员被加了两次钱
      - 通知明明处理完了，微信还不停地发
      - 回调处理得慢，超过几秒算失败
      - 停机维护期间漏掉的通知会补推吗
      - The same webhook keeps coming
      - What's the callback retry schedule?

  - id: callback.no-guarantee
    text: 回调不保证一定送到，商户平台也查不到发送记录。要靠自己的访问日志判断是否收到，并用查单接口兜底。
    source: troubleshooting
    asks:
      - 哪里能查回调发送记录
      - 回调一定会送达吗
      - 通知丢了掉单怎么兜底
      - 只靠回调不主动查单可以吗
      - 怎么确认微信到底有没有发通知
      - Is webhook delivery guaranteed?
      - Can I see callback logs?
      - 偶尔有几单漏了通知，怎么补偿
      - 商户后台看得到通知的推送历史吗
      - 回调靠不靠谱，要不要定时对单
      - 大部分回调正常，个别订单漏单了
      - Some webhooks go missing at random
      - Is there a webhook delivery history?

  - id: callback.refund-url
    text: 申请退款时若带了 notify_url，退款结果只通知这个地址，商户平台里配的退款回调地址不再起作用。
    source: refund-create
    asks:
      - 退款回调地址在哪配置
      - 退款通知没发到商户平台配的地址
      - 退款接口传的 notify_url 和后台配置哪个优先
      - 退款结果会通知到哪个地址
      - 退款回调跑到别的地址去了
      - Which URL receives the refund notification?
      - 退款通知想单独发到另一个网址
      - 后台填的退款通知链接好像被覆盖了
      - 退款时传了通知地址，两边都会推吗
      - 退款的异步通知以哪个地址为准
      - Refund webhook hit the wrong URL
      - Can each refund set its notify_url?

edges:
  - from: api.callback_delivery
    relation: answered_by
    to:
      - callback.url-rules
      - callback.https
      - callback.needs-apiv3-key
      - callback.not-received
      - callback.reply
      - callback.retries
      - callback.no-guarantee
      - callback.refund-url
    weight: 1
  - from: callback.url-rules
    relation: see_also
    to: sandbox.none
    weight: 0.8
  - from: callback.needs-apiv3-key
    relation: see_also
    to: cred.apiv3-key
    weight: 0.8
  - from: callback.not-received
    relation: see_also
    to:
      - micropay.no-callback
      - verify.missing-headers
    weight: 0.8
  - from: callback.reply
    relation: see_also
    to: verify.raw-body
    weight: 0.8
  - from: callback.no-guarantee
    relation: see_also
    to: order.query
    weight: 0.8
  - from: callback.refund-url
    relation: see_also
    to: refund-status.events
    weight: 0.8
