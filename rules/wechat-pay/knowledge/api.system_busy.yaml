# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: busy.server-errors
    question: 遇到 5xx 或 202 如何重试？
    text: 500（SYSTEM_ERROR）要按所调接口自己的说明重试；502、503（SERVICE_UNAVAILABLE）是服务暂不可用或过载，过一会儿再发。收到 202 则用同样的参数再请求一次。
    source: http-status
    translations:
      en:
        text: For 500 (SYSTEM_ERROR), retry as the called API's own documentation says. 502 and 503 (SERVICE_UNAVAILABLE) mean the service is temporarily unavailable or overloaded; try again later. On 202, repeat the request with the same parameters.
        question: How should I retry 5xx and 202 responses?
    asks:
      - 接口返回 500 系统错误怎么办
      - 提示系统繁忙请稍后再试
      - 502 或 503 要不要重试
      - HTTP 202 是什么意思
      - 微信支付接口是不是挂了，服务不可用
      - The API returns 500, should I retry?
      - 微信那头返回内部错误，是你们故障吗
      - 下单时好时坏，偶尔 Bad Gateway
      - 高峰期接口老说系统忙，过会儿又好
      - 返回 Internal Server Error 该重发吗
      - Is the WeChat Pay API down?
      - Getting 503 Service Unavailable
      - 支付接口大面积报系统异常，先做什么
      - 什么都没改，微信接口忽然抽风了
      - 微信服务端崩了吗，请求全是 5xx
      - 接口回系统开小差，请稍候重试
      - 微信伺服器不稳定，呼叫常常失败
      - 碰到系统超时的错误码要不要再发一遍
      - Intermittent 5xx from the gateway
      - System error, try again later
      - 接口返回系统繁忙，请稍后重试
      - 下单偶尔500
      - SYSTEM_ERROR 系统错误 是微信挂了吗
      - 502 Bad Gateway 微信支付接口
      - 今天大量系统异常 有人一样吗
      - 系统超时 要不要重试
      - Random 500 SYSTEM_ERROR on create order since 3pm, nothing deployed on our side
      - The API returns bad gateway
      - Should I resend after a server error?
      - What do I do with HTTP 202?
      - 下单偶尔返回 系统繁忙，请稍后重试，要重试吗
      - 刚才大量502 Bad Gateway，是微信那边挂了吗
      - 接口返回500 SYSTEM_ERROR，参数没改过，过会又好了
      - 调微信遇到5xx程序该怎么处理

  - id: busy.too-many-requests
    question: 返回 429 时请求被受理了吗？
    text: 429 表示调用太频繁，一般请求未被受理，放慢后重发即可。退款是例外：429 不能证明没受理，要先查询，或沿用原单号重试。
    source: http-status
    translations:
      en:
        text: "429 means calls are too frequent. The request usually wasn't accepted, so slow down and resend. Refunds are the exception: a 429 doesn't prove it wasn't accepted, so query first or retry with the same number."
        question: Was my request processed if I got a 429?
    asks:
      - 返回 429 是什么意思
      - 提示操作过于频繁
      - 被限流的请求算受理了吗
      - 退款遇到 429 能直接重发吗
      - 请求太快被拒绝
      - What does 429 too many requests mean?
      - 脚本循环查单，被说请求频率超限
      - 调得太密被微信挡回来了，要放慢吗
      - 被限速的那次调用到底生效没有
      - 短时间连发很多请求就被拒了
      - We are being throttled
      - Frequency limit exceeded, resend?
      - 429 Too Many Requests
      - 返回频率超限 这笔算成功了吗
      - 你的操作过于频繁 请稍后再试 接口
      - 被限流的请求要重发吗
      - 定时任务开了50个线程扫单，刷刷的全是429，老板催着对数
      - Too many requests, can I resend?
      - Refund call returned 429
      - What does HTTP 429 mean here?
      - 批量跑脚本时报429 Too Many Requests，这些请求算成功了没
      - 被限频的请求可以直接再发吗
      - 高峰期提示频率超限，请求受理了吗

  - id: busy.backoff
    question: 被限频后如何重试或提额？
    text: 触发频率限制时用指数退避来重试；业务量确实大，可向微信支付运营申请提高频率。
    source: troubleshooting
    translations:
      en:
        text: When you hit a rate limit, retry with exponential backoff. If your volume really is high, you can ask WeChat Pay operations for a higher limit.
        question: How do I handle or raise a rate limit?
    asks:
      - 接口频率上限能申请提高吗
      - 大促并发高，QPS 不够用
      - 被限频后用什么重试策略
      - 总是触发频率限制怎么解决
      - 指数退避怎么用在限流上
      - How can I raise the rate limit?
      - 秒杀活动流量大，想把调用配额调高
      - 被限速后隔多久重试比较合理
      - 业务涨了天天撞限频，找谁扩容
      - 重试间隔要不要一次比一次长
      - Should I use exponential backoff?
      - Can we get a higher QPS quota?
      - 高峰期被限频怎么办
      - qps能申请调高吗
      - 批量查单触发频率限制
      - 重试间隔怎么设
      - Can we get more QPS?
      - Best retry strategy when throttled
      - We keep hitting the frequency limit
      - 秒杀时下单被限流，能申请把qps调高吗
      - 限频之后重试间隔怎么设比较好

  - id: busy.java-timeouts
    question: Java SDK 默认超时是多久？
    text: Java SDK 的连接、读、写超时默认都是 10 秒。enableRetryMultiDomain 可在主域名不通时改走 api2.wechatpay.cn，默认未开启。
    source: java-readme
    appliesTo: {language: java}
    codes: ["enableRetryMultiDomain"]
    translations:
      en:
        text: The Java SDK's connect, read and write timeouts all default to 10 seconds. enableRetryMultiDomain switches to api2.wechatpay.cn when the main domain is unreachable; it is off by default.
        question: What are the Java SDK's timeout settings?
    asks:
      - Java SDK 默认超时时间是多少
      - 调用报 Read timed out
      - SDK 怎么开启双域名容灾
      - 连接超时能自动切换域名重试吗
      - SocketTimeoutException 请求超时
      - What are the Java SDK default timeouts?
      - Java 调微信接口卡十秒就断开
      - OkHttp 连微信报 connect timed out
      - wechatpay-java 的读写超时缺省值
      - enableRetryMultiDomain 默认开着吗
      - Java client hangs, then times out
      - Does the Java SDK fail over domains?
      - SocketTimeoutException Read timed out okhttp
      - java sdk 超时时间怎么设置
      - HttpException Send Http Request failed timeout
      - 双域名容灾怎么开
      - java sdk默认超时几秒
      - 晚高峰偶尔Read timed out，一天十来笔，阿里云华北，有别的线路能走不
      - SocketTimeoutException in wechatpay-java
      - What does enableRetryMultiDomain do?
      - Can the Java client fail over automatically?
      - wechatpay-java偶尔SocketTimeoutException，默认超时多久
      - java sdk怎么开双域名容灾
      - 官方java包read timed out，卡了10秒才抛

  - id: busy.domains
    question: 接口的主备域名是什么？
    text: 接口主域名是 api.mch.weixin.qq.com（就近接入），备用域名是 api2.mch.weixin.qq.com（异地接入）。
    source: close-order
    translations:
      en:
        text: The main API domain is api.mch.weixin.qq.com (nearest access point), and the backup is api2.mch.weixin.qq.com (remote access point).
        question: What are the main and backup API domains?
    asks:
      - 微信支付接口域名是什么
      - 有没有备用域名
      - api2 和 api 域名有什么区别
      - 主域名连不上还能用哪个地址
      - API 的请求 host 填什么
      - What is the API base URL and backup domain?
      - v3 正式环境的根地址该写哪个
      - 主线路不通时有别的接入点吗
      - 想做异地容灾，第二个网域是什么
      - api.mch.weixin.qq.com 不通能切到哪
      - Which hostname do API calls go to?
      - Is there a fallback API host?
      - api.mch.weixin.qq.com 连不上
      - UnknownHostException api.mch.weixin.qq.com
      - cURL error 28 请求微信支付超时
      - 有备用域名吗
      - dns解析失败 下单超时
      - connect timed out 偶发
      - 主域名连不上 备用的是哪个
      - Is there a fallback host?
      - Can't reach api.mch.weixin.qq.com
      - What is the API base URL?
      - api.mch.weixin.qq.com偶尔解析不了，有备用的吗
      - api2那个域名和api有什么区别
      - 主域名连接超时能切到哪

  - id: busy.no-fixed-ip
    question: 接口有固定的 IP 吗？
    text: 接口不能按 IP 直连；微信支付的服务器 IP 会变，出口防火墙宜按域名放行。
    source: troubleshooting
    translations:
      en:
        text: The API can't be called directly by IP. WeChat Pay's server IPs change, so outbound firewalls should allow it by domain.
        question: Does the API have fixed IP addresses?
    asks:
      - 微信支付服务器 IP 是固定的吗
      - 出口防火墙白名单该加哪些 IP
      - 能不能直接用 IP 调接口
      - hosts 写死 IP 后连不上了
      - 内网机器访问微信支付要怎么放行
      - Which IPs should our outbound firewall allow?
      - 运维要微信接口的 IP 段来开外网策略
      - 机房限制出网，按域名还是按地址放
      - 微信接口解析出的 IP 老在变
      - 网管想把支付接口的 IP 绑死行吗
      - Does the API have static IPs?
      - What egress rule does the API need?
      - 微信支付服务器ip段有哪些 要加白名单
      - 内网出口只能按ip放行
      - hosts写死ip后不通了
      - 防火墙要开哪些地址
      - 运维要开出网白名单，能写死微信支付的ip吗
      - Which IPs do I allow for outbound calls?
      - Can I pin the IP in my hosts file?
      - Egress firewall rules for WeChat Pay
      - hosts里写死了微信支付的ip，今天连不上了
      - 服务器出网有白名单，调下单接口要放行哪些地址
      - 政务云只能按ip开出口策略，你们接口ip固定吗

  - id: busy.root-ca
    question: TLS 证书校验失败怎么办？
    text: 微信支付公告自 2024 年 9 月起逐步换用 DigiCert Global Root G2 签发的服务器证书。TLS 证书校验失败时，应确认操作系统或 JRE 的信任库里有这张根证书。
    source: server-cert
    volatile: true
    reviewBy: 2027-06-30
    codes: ["DigiCert Global Root G2", PKIX path building failed, unable to get local issuer certificate]
    translations:
      en:
        text: WeChat Pay announced a gradual move, from September 2024, to server certificates issued by DigiCert Global Root G2. If TLS certificate validation fails, make sure that root certificate is in your operating system's or JRE's trust store.
        question: Why does TLS certificate validation fail?
    asks:
      - 调用接口 SSL 握手失败
      - 报 PKIX path building failed
      - curl 提示 unable to get local issuer certificate
      - 微信支付换根证书要做什么
      - 信任库需要装哪张 CA
      - TLS certificate verify failed when calling the API
      - PHP 请求微信报 cURL error 60
      - Python 报 CERTIFICATE_VERIFY_FAILED
      - Go 报 x509 signed by unknown authority
      - 收到更换 DigiCert G2 根证书的公告
      - SSL chain of the API is not trusted
      - Node can't verify the TLS issuer
      - PKIX path building failed
      - cURL error 60 SSL certificate problem unable to get local issuer certificate
      - SSLHandshakeException unable to find valid certification path
      - 'x509: certificate signed by unknown authority'
      - 收到根证书更换通知要做啥
      - CERTIFICATE_VERIFY_FAILED 请求微信支付
      - 服务器上请求微信接口 javax.net.ssl.SSLHandshakeException PKIX，本地没问题
      - php curl 报 SSL certificate problem 最近才出现
      - TLS handshake fails with unable to find valid certification path, which root CA do I need
      - 老服务器jdk7，没发版突然PKIX path building failed，连不上微信了
      - curl can't verify the server certificate
      - Which root CA do I need to trust?
      - 请求微信报unable to find valid certification path to requested target
      - php cURL error 60 SSL certificate problem unable to get local issuer certificate
      - "docker里调下单 x509: certificate signed by unknown authority"
      - python请求支付接口CERTIFICATE_VERIFY_FAILED
      - 老服务器SSLHandshakeException，是不是微信换根证书了

  - id: busy.request-id
    question: Request-ID 有什么用？
    text: 每个应答的 Request-ID 头唯一标识那次请求，向微信支付求助时要附上它。
    source: basic-rules
    translations:
      en:
        text: The Request-ID header of each response uniquely identifies that request. Include it when asking WeChat Pay for help.
        question: What is the Request-ID for?
    asks:
      - Request-ID 在哪里看
      - 找技术支持要提供什么信息
      - 请求的唯一标识是哪个
      - 反馈接口问题要附什么
      - 应答头里的请求 ID 有什么用
      - What should I send support to trace a request?
      - 提工单时怎样让微信定位到那次调用
      - 官方让我给请求流水号，去哪里取
      - 调接口的日志该记哪个追踪编号
      - 响应里有没有 trace id 之类的东西
      - Where is the request ID header?
      - Which ID goes in a support ticket?
      - 找技术支持要提供什么
      - Request-ID在哪看
      - 怎么让官方帮忙查这次请求
      - 接口报错找你们技术排查，要提供哪个id
      - What should I give support to trace a call?
      - Where is the request's trace ID?
      - Which header should I log for troubleshooting?
      - 技术支持让我提供请求的唯一id，在哪拿
      - 想让官方查一次失败的调用，要给什么信息

  - id: code.ratelimit-exceeded
    question: RATELIMIT_EXCEEDED 是什么意思？
    text: RATELIMIT_EXCEEDED（HTTP 429）：调用过于频繁。处理：放慢后重试；退款要先查询或沿用原单号。
    source: http-status
    codes: ["RATELIMIT_EXCEEDED"]
    translations:
      en:
        text: 'RATELIMIT_EXCEEDED (HTTP 429): calls are too frequent. What to do: slow down and retry; for a refund, query first or keep the original number.'
        question: What does RATELIMIT_EXCEEDED mean?
    asks:
      - 返回 RATELIMIT_EXCEEDED
      - What causes RATELIMIT_EXCEEDED?
      - Seeing error RATELIMIT_EXCEEDED
      - It says the rate limit is exceeded

  - id: code.rate-limited
    text: RATE_LIMITED（HTTP 429）：调用过于频繁。处理：放慢调用。
    source: applyment-micro
    leads: false
    codes: ["RATE_LIMITED"]
    translations:
      en:
        text: 'RATE_LIMITED (HTTP 429): calls are too frequent. What to do: slow down.'
    asks:
      - 返回 RATE_LIMITED
      - What should I do about RATE_LIMITED?
      - Seeing error RATE_LIMITED
      - My calls are being throttled
      - RATE_LIMITED 是什么意思？
      - What does RATE_LIMITED mean?

  - id: code.system-error
    text: SYSTEM_ERROR（HTTP 500）：微信支付一侧出错。处理：按所调接口的说明重试。
    source: http-status
    leads: false
    codes: ["SYSTEM_ERROR"]
    translations:
      en:
        text: "SYSTEM_ERROR (HTTP 500): an error on WeChat Pay's side. What to do: retry as the called API's documentation says."
    asks:
      - 返回 SYSTEM_ERROR 怎么办
      - How do I fix SYSTEM_ERROR?
      - The response shows SYSTEM_ERROR
      - The API returns an internal system error
      - SYSTEM_ERROR 是什么意思？
      - What does SYSTEM_ERROR mean?

  - id: code.systemerror
    question: SYSTEMERROR 是什么意思？
    text: SYSTEMERROR（HTTP 500）：系统错误的旧写法。处理：参数不变再调一次。
    source: close-order-2020
    codes: ["SYSTEMERROR"]
    translations:
      en:
        text: 'SYSTEMERROR (HTTP 500): the old spelling of the system error. What to do: call again with the same parameters.'
        question: What does SYSTEMERROR mean?
    asks:
      - 老接口返回 SYSTEMERROR
      - What causes SYSTEMERROR?
      - The response shows SYSTEMERROR
      - The old API reports a system error

  - id: code.service-unavailable
    question: SERVICE_UNAVAILABLE 是什么意思？
    text: SERVICE_UNAVAILABLE（HTTP 503）：服务暂不可用或过载（也可能以 502 返回）。处理：过一会儿再试。
    source: http-status
    codes: ["SERVICE_UNAVAILABLE"]
    translations:
      en:
        text: 'SERVICE_UNAVAILABLE (HTTP 503): the service is temporarily unavailable or overloaded (may also be returned as 502). What to do: try again later.'
        question: What does SERVICE_UNAVAILABLE mean?
    asks:
      - 返回 SERVICE_UNAVAILABLE
      - What should I do about SERVICE_UNAVAILABLE?
      - The response shows SERVICE_UNAVAILABLE
      - The API says service unavailable

  - id: code.rulelimit
    question: RULELIMIT 是什么意思？
    text: RULELIMIT（HTTP 403）：请求频率受业务规则限制。处理：看应答里的具体原因。
    source: close-order-2020
    codes: ["RULELIMIT"]
    translations:
      en:
        text: 'RULELIMIT (HTTP 403): the request rate is limited by a business rule. What to do: see the specific reason in the response.'
        question: What does RULELIMIT mean?
    asks:
      - 返回 RULELIMIT 业务规则限制
      - How do I fix RULELIMIT?
      - I got RULELIMIT
      - A business rule is limiting my requests

  - id: code.268447840
    question: 268447840 是什么意思？
    text: 268447840（Request-ID 尾码）：调用频率超限。处理：指数退避后重试。
    source: troubleshooting
    codes: ["268447840"]
    translations:
      en:
        text: '268447840 (Request-ID suffix): call rate exceeded. What to do: retry with exponential backoff.'
        question: What does 268447840 mean?
    asks:
      - Request-ID 尾码 268447840
      - What causes 268447840?
      - I got 268447840
      - My Request-ID ends in 268447840

edges:
  - from: api.system_busy
    relation: answered_by
    to:
      - busy.server-errors
      - busy.too-many-requests
      - busy.backoff
      - busy.java-timeouts
      - busy.domains
      - busy.no-fixed-ip
      - busy.root-ca
      - busy.request-id
    weight: 1
  - from: api.system_busy
    relation: has_error_code
    to:
      - code.ratelimit-exceeded
      - code.rate-limited
      - code.system-error
      - code.systemerror
      - code.service-unavailable
      - code.rulelimit
      - code.268447840
    weight: 1
  - from: code.ratelimit-exceeded
    relation: explained_by
    to:
      - busy.too-many-requests
      - busy.backoff
    weight: 0.9
  - from: code.rate-limited
    relation: explained_by
    to: busy.backoff
    weight: 0.9
  - from: code.system-error
    relation: explained_by
    to: busy.server-errors
    weight: 0.9
  - from: code.systemerror
    relation: explained_by
    to: busy.server-errors
    weight: 0.9
  - from: code.service-unavailable
    relation: explained_by
    to: busy.server-errors
    weight: 0.9
  - from: code.rulelimit
    relation: explained_by
    to: busy.backoff
    weight: 0.9
  - from: code.268447840
    relation: explained_by
    to: busy.backoff
    weight: 0.9
  - from: busy.server-errors
    relation: see_also
    to:
      - refund.retry
      - transfer.retry
      - micropay.unknown-result
      - native.system-busy
    weight: 0.8
  - from: busy.too-many-requests
    relation: see_also
    to: refund.rate-limit
    weight: 0.8
  - from: busy.no-fixed-ip
    relation: see_also
    to: transfer.ip-allowlist
    weight: 0.8
  - from: busy.request-id
    relation: see_also
    to: permission.hotline
    weight: 0.8
