# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: verify.string-to-verify
    text: 验签串有三行：Wechatpay-Timestamp 的值、Wechatpay-Nonce 的值、报文主体，每行都以 \n 收尾。遇到 204 这类空应答，第三行只剩一个换行。
    source: verify-pubkey
    asks:
      - 回调怎么验签
      - 验签串怎么构造
      - 应答 204 没有内容怎么验签
      - Wechatpay-Timestamp 和 Wechatpay-Nonce 怎么拼接
      - 验证微信返回签名的步骤
      - How do I verify a webhook signature?
      - How to verify an empty response?
      - 怎样确认这条通知真是微信发来的
      - 不用 SDK，自己校验应答签名怎么写
      - 验签原文由哪三行拼起来
      - Python 手动验证通知签名的做法
      - How to check a callback is genuine?
      - What message do I verify against?
      - 怕有人伪造支付通知，该怎么鉴别
      - 验签这一步没做过，从哪里入手
      - 回呼的签章要如何验证真伪
      - C# 校验微信响应签名的流程
      - How does response verification work?
      - Steps to validate a notification

  - id: verify.raw-body
    text: 验签要拿收到的原始 body。先解析成对象再转回 JSON 字符串，内容就可能与原文不同，Java SDK 会抛 ValidationException。
    source: java-readme
    codes: ["ValidationException"]
    asks:
      - 回调验签一直失败是什么原因
      - 用 @RequestBody 接成对象后验签不过
      - 通知报文反序列化再转字符串能验吗
      - 验签要用原始报文吗
      - 框架自动解析了 JSON，验签对不上
      - Callback signature verification keeps failing
      - Do I need the raw body to verify?
      - Express 用了 bodyParser 后验签总不过
      - PHP 验通知要读 php://input 原文吗
      - Flask 拿 request.json 转回去验签失败
      - 通知能收到，就是签名死活校验不过
      - Webhook signature is always invalid
      - Verify fails after JSON.stringify
      - 验签返回 false，不知道哪里不对
      - openssl_verify 验回调总是返回 0
      - Python 验通知抛 InvalidSignature
      - .NET 的 VerifyData 验回调是 false
      - Can't validate the callback signature
      - Re-serialised body fails to verify

  - id: verify.which-key
    text: 验签用的是微信支付一方的公钥，拿商户 API 证书来验一定失败。先比较 Wechatpay-Serial 与手里的平台证书序列号，不同就重新下载证书。
    source: verify-guide
    asks:
      - 验签用商户证书还是平台证书
      - Wechatpay-Serial 和我本地的序列号不一致
      - 拿 apiclient_cert.pem 验签不通过
      - 回调头里的证书序列号找不到对应证书
      - 验签该用哪个公钥
      - 应答的微信支付签名验证失败
      - Which certificate verifies the response signature?
      - 用自己的商户公钥去验通知对不对
      - SDK 说找不到该序列号的平台证书
      - PHP 验应答说 certs 里没有这个 serial
      - 微信换了证书后应答验签过不去
      - No cert matches the response serial
      - Do I verify with my own cert?

  - id: verify.probe
    text: Wechatpay-Signature 开头是 WECHATPAY/SIGNTEST/ 的属于签名探测流量，Java 里可能表现为 Last unit does not have enough valid bits。按验签失败处理，回非 2xx 即可。
    source: troubleshooting
    codes: ["WECHATPAY/SIGNTEST", "Last unit does not have enough valid bits"]
    asks:
      - 签名以 SIGNTEST 开头是什么
      - 偶尔有一两条回调验签失败，大部分正常
      - 探测流量要怎么处理
      - 微信会故意发错误的签名吗
      - 验签时偶发 Base64 解码异常
      - What is a SIGNTEST probe?
      - Verification fails only occasionally
      - 日志里冒出 WECHATPAY/SIGNTEST，是攻击吗
      - 每天零星几条通知的签名是坏的
      - Go 验签偶尔报 illegal base64 data
      - 碰到签名探测该回成功还是失败
      - Does WeChat send bad signatures?
      - Odd webhook has a non-base64 signature

  - id: verify.replay-window
    text: 应答或回调的时间戳距今超过 5 分钟就应拒收；回调要先通过验签，才能解密并处理。
    source: sign-rules
    asks:
      - 回调时间戳过期多久要拒绝
      - 怎么防止通知重放
      - 先验签还是先解密
      - 回调可以不验签直接处理吗
      - 拿以前的旧通知重测提示时间戳超时
      - How do I prevent replayed notifications?
      - Verify first or decrypt first?
      - 有人截获通知再发一遍，怎么防
      - 把昨天的回调报文重放，验签说已过期
      - 图省事跳过验签直接解密行不行
      - 通知的时间和本机差多少就不该收
      - Can I skip webhook verification?
      - What timestamp tolerance to verify?

  - id: verify.missing-headers
    text: 取不到 Wechatpay-Signature 等头部时，查一下代理或 CDN 是否把这些扩展头丢掉了；可以改代理配置或改为直连。
    source: verify-guide
    asks:
      - 回调请求头里没有 Wechatpay-Signature
      - 经过 nginx 以后签名头不见了
      - 签名 header 取出来是空的
      - 套了 CDN 拿不到验签的头
      - 网关把 Wechatpay 开头的头过滤了
      - Signature headers are missing behind my proxy
      - 验签时 Wechatpay-Nonce 读到 undefined
      - 过了负载均衡，验签要的几个头全没了
      - SDK 抱怨应答缺少签名相关的头
      - 直连能验签，走 Cloudflare 就缺标头
      - CDN strips the Wechatpay headers
      - Wechatpay-Timestamp header is empty

  - id: verify.go-body-read
    text: 'Go SDK 报 crypto/rsa: verification error，说明序列号匹配而数据对不上。先看是否在 ParseNotifyRequest 之前已经读过 Request.Body，它只能读一次。'
    source: go-faq
    codes: ["crypto/rsa: verification error"]
    asks:
      - Go 回调验签报 verification error
      - ParseNotifyRequest 验签失败
      - gin 中间件先读了 body 再验签就不过
      - golang 打印完请求体后验签出错
      - Request.Body 第二次读是空的
      - Go SDK fails to verify the notification
      - Go 里先 io.ReadAll 记日志，验签就挂
      - wechatpay-go 序列号对得上却验不过
      - ShouldBindJSON 之后再解析通知验签错
      - Go 的 notify handler 报 rsa 校验错误
      - crypto/rsa verification error in Go
      - Gin consumed the body before verify

  - id: verify.v2
    text: APIv2 的应答和回调要用 APIv2 密钥验签，不能用 APIv3 密钥。计算时排除 sign 本身，并把微信新增的字段也算进去。
    source: community-verify
    asks:
      - v2 回调怎么验签
      - XML 通知里的 sign 校验不过
      - v2 验签用哪个密钥
      - 老版本通知多了新字段导致验签失败
      - 验签时 sign 字段本身要不要算进去
      - How do I verify an APIv2 XML callback?
      - 旧版支付通知的 MD5 签名怎么核对
      - 拿 v3 密钥验 XML 通知总对不上
      - 用了券的 v2 通知字段变多就验不过
      - v2 返回结果要不要重算 sign 比对
      - Legacy XML notify sign mismatch
      - Which key checks v2 responses?

edges:
  - from: api.verify_signature
    relation: answered_by
    to:
      - verify.string-to-verify
      - verify.raw-body
      - verify.which-key
      - verify.probe
      - verify.replay-window
      - verify.missing-headers
      - verify.go-body-read
      - verify.v2
    weight: 1
  - from: verify.which-key
    relation: see_also
    to:
      - cert.switch-rollout
      - cert.download
    weight: 0.8
  - from: verify.v2
    relation: see_also
    to: sign.v2-algorithm
    weight: 0.8
  - from: verify.string-to-verify
    relation: see_also
    to:
      - bill.download
      - client.fourth-line
    weight: 0.8
