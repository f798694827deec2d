# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.system_busy
    label: 系统错误、限频或超时
    query: 接口返回系统错误、频率限制或超时，应该怎么重试
    translations:
      en:
        label: System errors, rate limits or timeouts
        query: The API returns SYSTEM_ERROR
    keywords:
      SYSTEM_ERROR: 2.0
      RATELIMIT_EXCEEDED: 3.0
      RATE_LIMITED: 3.0
      SERVICE_UNAVAILABLE: 2.5
      RULELIMIT: 2.5
      '268447840': 3.0
      enableRetryMultiDomain: 3.0
      api2.mch.weixin.qq.com: 2.5
      备用域名: 1.5
      DigiCert: 2.0
    examples:
      - 系统错误
      - 接口超时
      - '429'
      - 被限流了
      - '502'
      - 系统繁忙请稍后再试
      - 连不上微信服务器
      - 频率限治
      - 接口好慢
      - 微信支付是不是挂了
      - '{"code":"SYSTEM_ERROR","message":"系统繁忙，请稍后重试"}'
      - 'java.net.SocketTimeoutException: Read timed out'
      - 'UnknownHostException: api.mch.weixin.qq.com'
      - 'cURL error 28: Operation timed out after 5000 milliseconds'
      - 'SSLHandshakeException: PKIX path building failed'
      - 'cURL error 60: SSL certificate problem: unable to get local issuer certificate'
      - No appropriate protocol (protocol is disabled or cipher suites are inappropriate)
      - dial tcp i/o timeout context deadline exceeded
      - 'NoHttpResponseException: api.mch.weixin.qq.com:443 failed to respond'
      - '请求被中止: 未能创建 SSL/TLS 安全通道'
      - 返回500要不要重试
      - 503 SERVICE_UNAVAILABLE
      - RATELIMIT_EXCEEDED
      - 下单接口QPS上限是多少
      - 调用太频繁被拒，多久恢复
      - 重试间隔怎么设，指数退避吗
      - SDK的连接超时和读超时怎么配
      - 备用域名api2怎么切换
      - 出口防火墙要放行微信哪些IP
      - DigiCert G2根证书要更新吗
      - 今天上午十点开始下单接口大量超时，代码没有发布过，服务器在阿里云，请问是微信那边有故障吗
      - 做秒杀活动并发一上来就返回频率超限，能不能申请提高接口的调用频率
      - 服务放一段时间不用，第一次请求总是Connection reset，再请求一次就好了，是连接池的问题吗
      - 公司内网要走代理才能出去，java sdk请求微信一直connect timed out，怎么配置
      - 老服务器是CentOS6加JDK7，最近突然和微信支付握手失败，是不是不支持TLS1.2
      - 海外机房访问接口延迟很高还经常丢包，有没有就近接入的域名
      - 接口偶发SYSTEMERROR，同样的参数再发一次又成功了，这种该怎么处理
      - enableRetryMultiDomain有什么作用
      - 能不能写hosts按IP直连
      - 找技术支持要的Request-ID在哪
      - API keeps timing out
      - got 500 internal server error, safe to retry?
      - 429 Too Many Requests
      - what are the rate limits
      - TLS handshake failure connecting to the API
      - is WeChat Pay down right now
      - ECONNRESET socket hang up
      - 'x509: certificate signed by unknown authority'
      - is there a backup domain for failover
      - how to configure timeout and retries
      - 連線逾時怎麼處理
      - 介面一直回傳系統錯誤
      - 請求太頻繁被限制了
      - 伺服器連不到微信的網域
      - 成日timeout連唔到
      - RATE_LIMITED
      - RULELIMIT 业务规则限制
      - 尾码268447840
      - 返回202 Accepted要再请求吗
      - Bad Gateway
      - DNS解析不了接口域名
      - Could not resolve host
      - 网络抖动请求没响应
      - ssl证书校验失败，信任库缺根证书
      - CERTIFICATE_VERIFY_FAILED Max retries exceeded
      - 'Received fatal alert: handshake_failure'
      - 基础连接已经关闭
      - 系统超时
      - 内部错误稍后重试
      - 高峰期响应要十几秒
      - 跨城容灾怎么做
      - 'HttpException: Send to WechatPay failed'
      - Connection refused 443
      - 哪些错误码可以重试
      - 服务暂时不可用
      - 轮询太快触发限频
      - Timeout waiting for connection from pool
      - ping不通支付网关
      - 504网关超时
      - 系统开小差了
      - FREQUENCY_LIMITED 请求频率超过限制
      - 接口提示你的操作过于频繁
      - 量一大就被限了
      - 并发高了请求被挡
      - 压测时被限流
      - 跑批的时候全是429
      - 微信接口好慢，动不动十几秒
      - FREQUENCY_LIMITED 频率超限
      - 'cURL error 60: SSL certificate problem 请求微信支付'
      - 返回500要不要重试 重试几次
      - intermittent connection reset when calling the pay API
      - is there a failover domain for the API
      - 系統錯誤請稍後再試，一直出現
      - 防火墙出口要放行哪些地址才能访问你们接口
      - 压测一上量就被限了
      - SSLHandshakeException 是不是你们换根证书了
      - The API returns SYSTEM_ERROR
      - I keep getting 429
      - Requests to WeChat Pay time out
      - Is there a backup domain?
      - 502 from the payment gateway
      - TLS handshake fails
      - How should I retry?
      - Can we raise the rate limit?
      - Which IPs does the API use?
      - Service unavailable error
      - What is Request-ID?
      - Can't connect to the API host
    unanswered:
      - sdk怎么设置http代理
      - okhttp版本冲突 NoSuchMethodError
      - 连接池耗尽 内存泄漏
      - No appropriate protocol TLS 协议被禁用
      - 微信支付今晚有维护公告吗
      - sdk日志怎么打开
      - Connection reset 偶尔出现 连接复用
      - NoHttpResponseException failed to respond
      - 怎么给sdk配置连接池
      - 升级okhttp4之后 kotlin报错
      - sdk支持异步 webflux吗
      - curl 35 SSL connect error
      - 商户平台网页打不开 一直转圈
      - 你们接口可用性SLA是几个9
      - 微信支付接口支持HTTP/2吗
      - 内网出去要走squid还带账号密码，go sdk的代理在哪设，没找到参数
      - 下周做大促，你们最近有没有停机维护计划，公告在哪订阅啊
      - 引入sdk后jackson版本冲突启动失败
      - sdk支持jakarta和springboot3吗
      - composer装wechatpay提示guzzle版本不兼容
      - graalvm打包后sdk反射报错
      - go get拉sdk超时
      - 怎么打印sdk发出去的请求报文
