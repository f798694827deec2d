# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: callback.url-rules
    question: 通知地址有哪些格式要求？
    text: notify_url 要写成公网能访问、带具体路径的完整地址，后面不带查询参数，也不能是 localhost 或内网 IP。服务器在境内的，域名还要有 ICP 备案。
    source: callback-guide
    translations:
      en:
        text: notify_url must be a full, publicly reachable address with a specific path and no query parameters. It cannot be localhost or a private IP. If the server is in mainland China, the domain also needs an ICP filing.
        question: What are the rules for notify_url?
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
      - notify_url 能带参数吗 ?id=1 被丢了
      - 本地开发 内网地址收不到通知
      - 回调地址能用ip加端口不
      - 域名没备案 回调能到吗
      - notify_url格式不正确
      - 回调url有什么要求
      - 内网穿透的地址可以当回调吗
      - notify_url后面能带?id=123吗
      - 钱扣了订单还是待付款，notify填的http://192.168.1.20:8080/pay/cb，断点不进
      - Can my webhook URL have a query string?
      - Can callbacks go to localhost?
      - Does the notify domain need an ICP filing?
      - 回调地址后面拼了?orderId=123，结果参数没带过来
      - 没有域名，notify_url直接写内网ip行不行
      - 本地起的服务怎么收支付通知，写localhost收不到
      - 下单报notify_url格式不对，我只填了个域名
      - 域名还没备案，通知能推过来吗
      - 回调地址有什么要求，是在下单时传一个完整链接吗
      - notify_url写的相对路径/pay/notify，一直没进来
      - My notify url is 127.0.0.1:3000 and nothing comes in
      - 通知地址后面可以带参数吗，比如商户id
      - 配置文件里notifyUrl这一项该写成什么样
      - notify_url对域名和路径有哪些要求

  - id: callback.https
    question: 通知地址必须用 HTTPS 吗？
    text: 走公网域名的通知地址要用 HTTPS，专线接入才允许 HTTP。
    source: jsapi-order-partner
    volatile: true
    reviewBy: 2027-06-30
    note: 另一份官方说明（《微信支付回调通知处理》）写 http 或 https 均可；用 HTTPS 两边都满足。
    translations:
      en:
        text: A notification URL on a public domain must use HTTPS. HTTP is allowed only over a dedicated line.
        note: Another official guide (WeChat Pay Callback Notification Handling) says either http or https works; HTTPS satisfies both.
        question: Must the callback URL use HTTPS?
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
      - 回调地址必须https吗
      - http的notify_url可以不
      - 没有ssl证书能收到通知吗
      - 换成https之后才收到回调 是强制的？
      - does the notify url have to be https
      - Is plain http OK for notify_url?
      - Do I need SSL for webhooks?
      - My notification endpoint has no TLS
      - 网站没装ssl，通知地址用http开头的能收到不
      - v2时回调用http没事，现在必须上https了？
      - 测试环境不想买证书，notify走80端口可以吗
      - Is plain http OK for the notify endpoint?

  - id: callback.needs-apiv3-key
    question: 没设 APIv3 密钥会有回调吗？
    text: 商户平台上还没设置 APIv3 密钥时，微信支付根本不会发出 v3 回调。
    source: callback-guide
    appliesTo: {api: v3}
    translations:
      en:
        text: Until an APIv3 key is set on the Merchant Platform, WeChat Pay does not send v3 callbacks at all.
        question: Are callbacks sent if no APIv3 key is set?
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
      - v2能收到回调 换v3就一条都没有
      - v3支付成功 nginx日志里根本没有微信的请求
      - 没设v3密钥影响通知吗
      - 新商户号 同一套代码 就它没回调
      - No notifications since moving to v3
      - Never had a single v3 webhook on this merchant ID
      - Is the v3 key required to get callbacks?
      - 地址外网能通、防火墙也关了，v3一次通知都没来过，后台那个v3密钥还没设有关系吗
      - 只配了证书和v2密钥，v3付款成功但没有推送
      - 同一个地址v2能收到通知，换成v3下单就收不到
      - 新商户号同一套代码没回调，旧商户号有，是后台漏设了什么
      - 服务商的v3通知一条都没有，APIv3密钥显示未设置

  - id: callback.not-received
    question: 收不到回调怎么排查？
    text: 收不到回调时依次排查：防火墙、安全组或 WAF 是否拦截，反向代理是否转发到后端，回调路径是否被登录校验挡住。
    source: callback-guide
    translations:
      en:
        text: "If callbacks don't arrive, check in order: whether a firewall, security group or WAF blocks them, whether the reverse proxy forwards them to the backend, and whether a login check guards the callback path."
        question: What could be blocking my callbacks?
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
      - 支付成功了 notify_url没被调用
      - 钱扣了 后台没收到通知 订单还是待支付
      - postman能调通回调接口 微信就是不回调
      - 用户付完款 回调方法进不去
      - 付款成功 不走回调
      - 小程序支付完 服务器没有任何请求进来
      - 回调被shiro / spring security 拦了？
      - laravel 回调 419 csrf
      - 上线后异步通知收不到 测试环境可以
      - 顾客钱已经付了 我们的通知接口一次都没被请求过
      - 钱扣了 回调地址没人访问
      - 换了服务器以后没有回调了
      - callback never fires though the customer was charged
      - money was deducted but my notify endpoint was never hit
      - 开了防火墙以后支付结果推不过来
      - 微信的推送到不了我们服务器
      - 线上支付都正常扣款，就是notify接口的日志一行都没有，浏览器直接访问这个地址是通的
      - 用的阿里云，nginx转发到8080，支付成功后控制器没进去
      - 回调地址加了登录拦截器会不会有影响，现在收不到
      - H5支付成功 异步通知没有触发 支付宝那边是好的
      - access log里看到微信请求了 但返回302/403 业务没执行
      - 若依框架，付完款nginx里能看到微信的post，但controller一行日志都没打
      - Payment succeeded but no notification came
      - Could the WAF be dropping webhooks?
      - Auth middleware intercepts the notify route
      - 微信支付成功了但是后台没有收到回调，求官方帮看下
      - 用户付了钱订单还是待付款，通知接口日志一行都没有
      - 浏览器能访问回调地址，微信就是不请求，阿里云服务器
      - 若依框架支付通知被拦了返回401，要放行吗
      - laravel的通知路由返回419，csrf要排除吗
      - django接支付通知403 forbidden，自己curl没问题
      - 上了cloudflare之后就收不到支付通知了
      - 宝塔开了防火墙，支付后异步通知进不来
      - nginx有微信的访问记录，但请求没到后端controller
      - spring security拦截了notify接口，方法不执行
      - 换了台服务器以后付款成功不回调了
      - 小程序支付完notify_url没触发，怎么排查
      - Customer paid but my server never gets the POST, works fine from Postman
      - 付完款我们服务器那边一点反应都没有
      - 用户钱都付了，后端什么请求也没收到
      - 前端显示付好了，服务端没动静
      - 客人付了钱系统没给他开会员，通知没进来
      - 付款成功，后台接口压根没被调用

  - id: callback.reply
    question: 收到回调后应如何应答？
    text: 验签通过就回 HTTP 200 或 204，可不带包体；验签不过则回 4XX 或 5XX，包体的 code 填 FAIL。耗时的业务放到应答之后异步做。
    source: refund-notify
    appliesTo: {api: v3}
    translations:
      en:
        text: If the signature verifies, reply HTTP 200 or 204; no body is needed. If not, reply 4XX or 5XX with code set to FAIL in the body. Do slow work asynchronously after replying.
        question: How should I reply to a callback?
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
      - 回调要返回什么微信才不再发
      - 返回了SUCCESS还是一直通知
      - v3通知应答格式 json还是xml
      - 处理失败该回什么状态码
      - return 200空body行不行
      - 回调处理完怎么告诉微信
      - 业务处理完返回了 {"code":"SUCCESS"}，还是隔十几秒又来一次
      - 回调方法返回void 微信算成功还是失败
      - 框架统一包装了返回值，微信还在重试
      - 收到通知后我要response啥微信才认
      - 客户充了100结果到账300，看日志同一单notify进来了三回
      - What status code should my webhook return?
      - How do I acknowledge a notification?
      - What do I send back when verification fails?
      - v3通知处理完返回字符串success行吗，还是要json
      - 回调给微信的应答格式是什么，状态码要多少
      - 验签没过的时候该回什么给微信
      - 业务处理比较慢，能先应答再慢慢处理吗
      - express里收到通知res.send该写什么
      - 我返回的是项目统一的code:0 msg:ok，微信认吗
      - 回调方法写成void不返回内容可以不

  - id: callback.retries
    question: 回调为何重发，会发几次？
    text: 5 秒内没有成功应答即算失败，微信支付最多重发 15 次，间隔从 15 秒逐步拉长到 6 小时。同一订单因此可能通知多次，处理过的直接回成功，不要再次发货。
    source: callback-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: "No successful reply within 5 seconds counts as failure. WeChat Pay resends up to 15 times, at intervals growing from 15 seconds to 6 hours. One order may therefore be notified several times: if already handled, just reply with success and don't ship again."
        question: Why are callbacks resent, and how often?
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
      - 同一笔订单回调了好几次
      - 重复通知导致加了两次余额
      - 通知频率是多少 重试几次
      - 服务器挂了半小时 回调还会补发吗
      - 回调并发进来两条 怎么幂等
      - 回调多久算超时
      - 已经回了成功还在重复推
      - same notification delivered over and over
      - 一笔订单收到了三四次支付成功通知，积分加了好几遍
      - 我们处理要七八秒，微信是不是当成失败又发了
      - 没应答的话微信会重推几次 隔多久
      - 昨晚服务器挂了俩小时，那段时间付的单都没发货，能不能帮忙再推一遍
      - I get duplicate webhooks for one order
      - What is the notification retry schedule?
      - How fast must my callback handler respond?
      - 已经return成功了为什么还在不停回调
      - 一个订单通知来了两次，余额给用户充了两遍
      - 服务器刚才宕机半小时，漏掉的通知还会补发吗
      - 回调失败后隔多久再推，总共推几回
      - 打断点调试的时候同一条通知一直进来
      - 支付通知的超时时间是几秒，我们处理要七八秒
      - 日志里15秒后又来一条一模一样的通知，正常吗
      - 重复回调导致库存扣了多次，怎么避免
      - Getting the same payment event multiple times and shipping twice
      - 用户只付了一次，我们却给他发了两回货

  - id: callback.no-guarantee
    question: 回调保证送达吗，有记录吗？
    text: 回调不保证一定送到，商户平台也查不到发送记录。要靠自己的访问日志判断是否收到，并用查单接口兜底。
    source: troubleshooting
    translations:
      en:
        text: Callback delivery is not guaranteed, and the Merchant Platform shows no sending records. Use your own access logs to tell whether one arrived, and fall back on the order query API.
        question: Is callback delivery guaranteed or logged?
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
      - 偶尔有几单没回调 大部分正常
      - 能帮忙查下这笔订单有没有发回调吗
      - 哪里看回调日志
      - 能不能手动让微信重发通知
      - 回调丢了怎么补单
      - 回调延迟很久才来
      - 今天有两笔订单用户付了，没收到通知，其他几百单都正常，能帮查下吗
      - 上午十点左右的回调晚了二十分钟才到
      - 后台哪里能看微信给我发通知的日志
      - Where can I see webhook delivery logs?
      - Can I rely on notifications alone?
      - What is the fallback if a callback is lost?
      - 大部分订单有回调，偶尔个别的没有，掉单怎么处理
      - 商户后台哪里能看到通知的推送日志
      - 麻烦官方查一下这笔单有没有发起回调，返回的什么
      - 只靠异步通知改订单状态够不够，要不要再加定时查询
      - 偶发丢通知，一周一两笔，有什么兜底办法
      - 能不能让微信对某笔订单手动再推一次通知

  - id: callback.refund-url
    question: 退款结果通知发到哪个地址？
    text: 申请退款时若带了 notify_url，退款结果只通知这个地址，商户平台里配的退款回调地址不再起作用。
    source: refund-create
    translations:
      en:
        text: If the refund request includes notify_url, the result goes only to that address, and the refund callback URL configured on the Merchant Platform no longer applies.
        question: Which URL receives refund notifications?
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
      - 退款成功没有回调 支付回调正常
      - 退款通知地址在哪里配
      - 后台配了退款通知url 不生效
      - 退款回调发到别的地址去了
      - 後台明明改了退款通知網址，怎麼還是一直打到舊的測試機，用的wxjava
      - Refund webhook isn't hitting the dashboard URL
      - Does notify_url override the configured refund address?
      - Where do I set the refund callback?
      - 后台配了退款通知地址，实际却推到了另一个url
      - 退款请求里传了notify_url，平台上设置的那个还会收到吗
      - 退款的通知地址是在接口里传还是商户平台配
      - 支付回调有，退款完却没推到后台填的地址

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
