# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: busy.server-errors
    text: 500（SYSTEM_ERROR）要按所调接口自己的说明重试；502、503（SERVICE_UNAVAILABLE）是服务暂不可用或过载，过一会儿再发。收到 202 则用同样的参数再请求一次。
    source: http-status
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

  - id: busy.too-many-requests
    text: 429 表示调用太频繁，一般请求未被受理，放慢后重发即可。退款是例外：429 不能证明没受理，要先查询，或沿用原单号重试。
    source: http-status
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

  - id: busy.backoff
    text: 触发频率限制时用指数退避来重试；业务量确实大，可向微信支付运营申请提高频率。
    source: troubleshooting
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

  - id: busy.java-timeouts
    text: Java SDK 的连接、读、写超时默认都是 10 秒。enableRetryMultiDomain 可在主域名不通时改走 api2.wechatpay.cn，默认未开启。
    source: java-readme
    codes: ["enableRetryMultiDomain"]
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

  - id: busy.domains
    text: 接口主域名是 api.mch.weixin.qq.com（就近接入），备用域名是 api2.mch.weixin.qq.com（异地接入）。
    source: close-order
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

  - id: busy.no-fixed-ip
    text: 接口不能按 IP 直连；微信支付的服务器 IP 会变，出口防火墙宜按域名放行。
    source: troubleshooting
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

  - id: busy.root-ca
    text: 微信支付公告自 2024 年 9 月起逐步换用 DigiCert Global Root G2 签发的服务器证书。TLS 证书校验失败时，应确认操作系统或 JRE 的信任库里有这张根证书。
    source: server-cert
    volatile: true
    reviewBy: 2027-06-30
    codes: ["DigiCert Global Root G2"]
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

  - id: busy.request-id
    text: 每个应答的 Request-ID 头唯一标识那次请求，向微信支付求助时要附上它。
    source: basic-rules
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

  - id: code.ratelimit-exceeded
    text: RATELIMIT_EXCEEDED（HTTP 429）：调用过于频繁。处理：放慢后重试；退款要先查询或沿用原单号。
    source: http-status
    codes: ["RATELIMIT_EXCEEDED"]
    asks:
      - 返回 RATELIMIT_EXCEEDED

  - id: code.rate-limited
    text: RATE_LIMITED（HTTP 429）：调用过于频繁。处理：放慢调用。
    source: applyment-micro
    codes: ["RATE_LIMITED"]
    asks:
      - 返回 RATE_LIMITED

  - id: code.system-error
    text: SYSTEM_ERROR（HTTP 500）：微信支付一侧出错。处理：按所调接口的说明重试。
    source: http-status
    codes: ["SYSTEM_ERROR"]
    asks:
      - 返回 SYSTEM_ERROR 怎么办

  - id: code.systemerror
    text: SYSTEMERROR（HTTP 500）：系统错误的旧写法。处理：参数不变再调一次。
    source: close-order-2020
    codes: ["SYSTEMERROR"]
    asks:
      - 老接口返回 SYSTEMERROR

  - id: code.service-unavailable
    text: SERVICE_UNAVAILABLE（HTTP 503）：服务暂不可用或过载（也可能以 502 返回）。处理：过一会儿再试。
    source: http-status
    codes: ["SERVICE_UNAVAILABLE"]
    asks:
      - 返回 SERVICE_UNAVAILABLE

  - id: code.rulelimit
    text: RULELIMIT（HTTP 403）：请求频率受业务规则限制。处理：看应答里的具体原因。
    source: close-order-2020
    codes: ["RULELIMIT"]
    asks:
      - 返回 RULELIMIT 业务规则限制

  - id: code.268447840
    text: 268447840（Request-ID 尾码）：调用频率超限。处理：指数退避后重试。
    source: troubleshooting
    codes: ["268447840"]
    asks:
      - Request-ID 尾码 268447840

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
