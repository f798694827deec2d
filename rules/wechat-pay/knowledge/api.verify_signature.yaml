# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: verify.string-to-verify
    question: 验签串如何拼接？
    text: 验签串有三行：Wechatpay-Timestamp 的值、Wechatpay-Nonce 的值、报文主体，每行都以 \n 收尾。遇到 204 这类空应答，第三行只剩一个换行。
    source: verify-pubkey
    appliesTo: {api: v3}
    translations:
      en:
        text: 'The string to verify has three lines: the Wechatpay-Timestamp value, the Wechatpay-Nonce value and the message body, each ending with \n. For an empty response such as 204, the third line is just a newline.'
        question: How is the string to verify built?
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
      - v3回调怎么验签
      - 验签串怎么拼
      - 204没有body怎么验签
      - 回调验签一直false 自己写的
      - 不用sdk怎么校验通知签名
      - node验证Wechatpay-Signature
      - How do I check a webhook's signature?
      - Verifying a 204 with no body
      - Which headers go into verification?
      - 不用sdk，v3通知的签名怎么自己验
      - python验回调，timestamp nonce body按什么格式拼
      - 关单返回204没有body，验签串怎么写
      - node的crypto.verify验微信通知总false，串尾要换行吗

  - id: verify.raw-body
    question: 验签必须用原始报文吗？
    text: 验签要拿收到的原始 body。先解析成对象再转回 JSON 字符串，内容就可能与原文不同，Java SDK 会抛 ValidationException。
    source: java-readme
    appliesTo: {api: v3}
    codes: ["ValidationException"]
    translations:
      en:
        text: Verify against the raw body as received. Parsing it into an object and back into a JSON string may change the content, and the Java SDK then throws ValidationException.
        question: Must I verify against the raw body?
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
      - 回调验签失败 用的@RequestBody对象
      - Processing WechatPay notification, signature verification failed
      - parser.parse 抛 ValidationException
      - express json中间件之后验签不过
      - body转成map再转字符串 验签失败
      - 支付通知签名验证不通过 下单正常
      - 日志里复制出来的body能验过 线上不行
      - springboot里用实体接收通知再toJSONString去验签，一直不过
      - NotificationParser.parse 报 signature verification failed，serial是对的
      - 读body用readLine拼的 验签失败
      - webhook signature check fails after the framework parsed the JSON
      - 我把通知用fastjson转了一道再toJSONString去验，过不了
      - springboot用@RequestBody Map接的通知，toJSONString丢给parser验签死活不过
      - Verification fails after JSON parsing
      - Java throws ValidationException on notifications
      - My framework re-serializes the payload
      - 回调验签失败，我是用Map接收再转成字符串的
      - express用了bodyParser.json之后通知签名就验不过
      - fastjson转完字段顺序变了，验签false
      - thinkphp里把post数组json_encode回去验签不通过
      - 证书和序列号都对得上，通知验签还是每次都失败
      - 全局xss过滤器改了请求体，会影响验签吗
      - nestjs接支付通知怎么验都不对，body是对象
      - Signature check fails after I JSON.stringify the parsed body

  - id: verify.which-key
    question: 验签该用哪个证书或公钥？
    text: 验签用的是微信支付一方的公钥，拿商户 API 证书来验一定失败。先比较 Wechatpay-Serial 与手里的平台证书序列号，不同就重新下载证书。
    source: verify-guide
    translations:
      en:
        text: Verification uses WeChat Pay's public key; using the merchant API certificate always fails. First compare Wechatpay-Serial with the serial number of your platform certificate, and download the certificate again if they differ.
        question: Which key verifies WeChat Pay's signature?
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
      - 验签用apiclient_cert.pem不通过
      - 回调头里的序列号和我的证书序列号不一样
      - Cannot found the serial's configuration, which's from the response header Wechatpay-Serial
      - certificate not found in verifier
      - Verify the signature and get the WechatPay certificate corresponding to serialNumber is empty
      - Validate response failed, the WechatPay signature is incorrect
      - 验签到底用哪个证书
      - 请求其实成功了，但是sdk抛应答签名验证失败，平台证书那里我填的是商户证书
      - serial 和本地证书对不上 验签失败
      - Wechatpay-Serial 的值我这边没有对应证书
      - 公钥模式下验签用pub_key.pem吗
      - Can I verify with apiclient_cert?
      - The serial in the header isn't mine
      - Response signature never validates
      - 回调头里的Wechatpay-Serial和我的证书序列号不一样，是为什么
      - 验微信的签名应该用哪个证书，我用的商户的
      - 应答的微信支付签名验证失败，找不到序列号对应的证书
      - go报certificate not found in verifier
      - php sdk提示Cannot found the serial's configuration
      - easywechat报No platform certs found for serial，配的是apiclient_cert

  - id: verify.probe
    question: SIGNTEST 开头的签名是什么？
    text: Wechatpay-Signature 开头是 WECHATPAY/SIGNTEST/ 的属于签名探测流量，Java 里可能表现为 Last unit does not have enough valid bits。按验签失败处理，回非 2xx 即可。
    source: troubleshooting
    appliesTo: {api: v3}
    codes: ["WECHATPAY/SIGNTEST", "Last unit does not have enough valid bits"]
    translations:
      en:
        text: A Wechatpay-Signature starting with WECHATPAY/SIGNTEST/ is signature probe traffic, which in Java may show up as Last unit does not have enough valid bits. Treat it as a failed verification and reply with a non-2xx status.
        question: What is a WECHATPAY/SIGNTEST/ signature?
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
      - 偶尔一条回调验签失败 签名以WECHATPAY开头
      - 签名里有SIGNTEST是啥
      - Illegal base64 character 回调签名 偶发
      - Signature length not correct 偶尔出现
      - 探测流量怎么处理
      - 回调的签名值是WECHATPAY/SIGNTEST/xxxx 这啥玩意
      - 日志一天总有几条Last unit does not have enough valid bits，订单倒都正常，要管吗
      - An occasional callback has an invalid signature
      - Last unit does not have enough valid bits
      - How should I answer probe traffic?
      - 每天有几条通知验签失败，重发的那次又成功了
      - 签名值里带着SIGNTEST字样，是有人攻击我吗
      - 偶发Illegal base64 character，签名头看着不像正常的
      - Signature length not correct，只有极少数回调这样
      - 微信是不是会故意发错误签名的请求过来，怎么应答

  - id: verify.replay-window
    question: 回调的时间戳过期了还能处理吗？
    text: 应答或回调的时间戳距今超过 5 分钟就应拒收；回调要先通过验签，才能解密并处理。
    source: sign-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: Reject a response or callback whose timestamp is more than 5 minutes from now. A callback must pass verification before you decrypt and process it.
        question: When should I reject a callback?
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
      - 验签提示时间戳过期
      - It's allowed time offset in ± 5 minutes
      - timestamp expires 应答校验
      - 拿以前的回调报文重放测试 验签不过
      - 回调不验签直接解密行吗
      - 怎么确认回调真是微信发的
      - how do I know a webhook is not forged
      - how old can a notification timestamp be before I should reject it
      - 回调先扔mq了，积压半小时再消费，sdk验签全抛timestamp expired咋整
      - Can I skip verification and just decrypt?
      - How old may the webhook timestamp be?
      - 拿昨天日志里的通知在本地重放，提示时间戳过期
      - 怎么确认通知真是微信发的而不是别人伪造的
      - 回调不验签直接解密用可以吗
      - "Verify failed: the timestamp is out of ±300 seconds offset"
      - Could someone replay or forge a payment notification to my server?
      - How do I make sure a payment callback is genuine and not faked?

  - id: verify.missing-headers
    question: 为何取不到签名头？
    text: 取不到 Wechatpay-Signature 等头部时，查一下代理或 CDN 是否把这些扩展头丢掉了；可以改代理配置或改为直连。
    source: verify-guide
    appliesTo: {api: v3}
    translations:
      en:
        text: If headers such as Wechatpay-Signature are missing, check whether a proxy or CDN drops these extension headers. Change the proxy configuration or connect directly.
        question: Why are the signature headers missing?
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
      - 回调里拿不到Wechatpay-Signature
      - header里timestamp nonce都是null
      - empty Wechatpay-Serial
      - 过了网关签名头没了
      - response's Headers incomplete
      - 套了cdn以后请求头里Wechatpay-Signature是空的
      - 套了cloudflare以后回调验签直接空指针，getHeader拿签名是null
      - Wechatpay-Signature is null
      - Is my CDN stripping headers?
      - No Wechatpay headers behind the proxy
      - 回调请求里找不到签名那几个header，body是有的
      - 走了cdn以后提示empty Wechatpay-Timestamp
      - 直连能验签，经过nginx转发签名头就为空
      - 公司正向代理出去，应答缺少Wechatpay-Signature

  - id: verify.go-body-read
    question: Go SDK 验签报错怎么查？
    text: 'Go SDK 报 crypto/rsa: verification error，说明序列号匹配而数据对不上。先看是否在 ParseNotifyRequest 之前已经读过 Request.Body，它只能读一次。'
    source: go-faq
    appliesTo: {api: v3, language: go}
    codes: ["crypto/rsa: verification error"]
    translations:
      en:
        text: "In the Go SDK, crypto/rsa: verification error means the serial number matches but the data doesn't. First check whether Request.Body was read before ParseNotifyRequest; it can be read only once."
        question: Why does the Go SDK report a verification error?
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
      - gin里ParseNotifyRequest验签失败
      - go 回调 verify signature with public key err
      - 先打印了body再解析通知就报错
      - wechatpay-go invalid notification validate verify fail
      - 'go里面 crypto/rsa: verification error'
      - 'gin, added a logging middleware and now crypto/rsa: verification error on notify'
      - 'crypto/rsa: verification error'
      - ParseNotifyRequest fails in gin
      - I log the body before verifying in Go
      - gin中间件ReadAll了body，后面ParseNotifyRequest就失败
      - wechatpay-go通知验签 verify signature with public key err
      - go-zero里先Parse了请求再交给sdk，验签不过

  - id: verify.v2
    question: APIv2 的回调如何验签？
    text: APIv2 的应答和回调要用 APIv2 密钥验签，不能用 APIv3 密钥。计算时排除 sign 本身，并把微信新增的字段也算进去。
    source: community-verify
    appliesTo: {api: v2}
    translations:
      en:
        text: Verify APIv2 responses and callbacks with the APIv2 key, not the APIv3 key. Exclude sign itself from the calculation, and include any fields WeChat has added.
        question: How do I verify an APIv2 callback?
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
      - v2回调xml验签不通过
      - xml通知的sign怎么校验
      - 支付结果通知 签名不合法 md5
      - easywechat 回调 Invalid signature
      - WxPayException 参数格式校验错误 解析回调
      - 用了优惠券的订单回调签名对不上
      - The XML notification's sign doesn't match
      - Do unknown fields count in v2 verification?
      - xml回调里的sign和我算出来的不一样
      - v2通知用了优惠券的订单就验签失败，多了coupon字段
      - wxjava parseOrderNotifyResult 参数格式校验错误，xml的
      - v2的异步通知怎么校验真假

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
