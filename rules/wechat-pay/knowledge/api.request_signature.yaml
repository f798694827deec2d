# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sign.string-to-sign
    question: v3 签名错误：待签名串如何拼接？
    text: APIv3 的待签名串依次是 HTTP 方法、去掉域名的 URL、时间戳、随机串、请求体，共五行，每行（含第五行）都以 \n 收尾。GET 没有请求体，也要留下这个空行的换行。
    source: sign-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: "The APIv3 string to sign has five lines, in order: HTTP method, URL without the domain, timestamp, nonce and request body. Every line, including the fifth, ends with \\n. A GET has no body, but still keeps that empty line's newline."
        question: How is the v3 string to sign built?
    asks:
      - 签名串包含哪几部分，各部分按什么顺序组成
      - 签名错误怎么排查
      - v3 签名串怎么拼
      - GET 请求没有 body 怎么签名
      - 签名原文最后一行要不要加换行符
      - 下单一直 401 签名不通过
      - POST 能通，GET 查询就报签名不对
      - How do I build the string to sign for v3?
      - Why does my request get 401 signature error?
      - 调接口总说签名不正确，找不到头绪
      - 自己手写 v3 加签，要拼哪几行内容
      - 返回错误的签名，验签失败，请求被拒
      - Python 请求下单得到 401 Unauthorized
      - My request signature is rejected
      - How do I sign an API request?
      - 不用 SDK 的话请求签名从何做起
      - 照文档做的签名，微信就是不认
      - Node 调 v3 一直回签名有误
      - C# 发请求被告知签章错误
      - Postman 调 v3 接口鉴权过不去
      - PHP 的 curl 下单返回签名校验未通过
      - Every v3 call is unauthorized
      - Invalid signature on create order
      - v3下单401 错误的签名，验签失败
      - 签名工具校验通过 请求还是SIGN_ERROR
      - 签名串怎么拼
      - GET请求签名 body空的怎么写
      - 401 Unauthorized 签名错误 查了一天
      - sign_information truncated_sign_message 对不上
      - 自己写的v3签名一直不过
      - 签名串最后要不要换行
      - 按文档拼的签名，用postman发就是401 SIGN_ERROR，detail里issue是sign not match
      - 用c#自己实现的v3签名，下载证书接口一直401
      - python签名 请求返回 错误的签名，导致验签失败
      - signature verification fails with 401 on every v3 call, message built by hand
      - v3拿来签的那个字符串是哪几样东西按啥顺序拼的
      - go自己撸的签名，post下单都好好的，一到get查单就401，搞一下午了
      - What are the five lines of the signature message?
      - Do I need a trailing newline when signing?
      - How to sign a request with an empty body
      - 不用sdk自己写v3签名，那几行是什么顺序
      - GET请求没有body，签名串最后要几个换行
      - v3下单返回 错误的签名，验签失败，sign_information里的长度比我的多1
      - 签名里的url要不要带https和域名
      - python手写的v3请求一直401，帮看下message拼得对不对
      - 微信支付v3签名总是不通过，签名原文该是什么样

  - id: sign.authorization-header
    question: Authorization 头怎么写？
    text: Authorization 头的认证类型写 WECHATPAY2-SHA256-RSA2048，后跟 mchid、nonce_str、timestamp、serial_no、signature 五项；签名由商户 API 私钥以 SHA256-RSA 算出。
    source: sign-rules
    appliesTo: {api: v3}
    codes: ["WECHATPAY2-SHA256-RSA2048"]
    translations:
      en:
        text: "The Authorization header's scheme is WECHATPAY2-SHA256-RSA2048, followed by five items: mchid, nonce_str, timestamp, serial_no and signature. The signature is computed with SHA256-RSA using the merchant API private key."
        question: How do I write the Authorization header?
    asks:
      - Authorization 请求头格式怎么写
      - 提示 Authorization 不合法
      - v3 签名用什么算法
      - 鉴权头里要放哪些字段
      - 认证类型 schema 填什么
      - What goes in the Authorization header?
      - Which algorithm signs v3 requests?
      - 算好的签名值要怎样放进 HTTP 头
      - 说 Http 头 Authorization 值格式错误
      - v3 鉴权是 Bearer token 那种吗
      - 请求加签是 SHA256withRSA 吗
      - Auth header is malformed
      - How are v3 requests authenticated?
      - Http头Authorization值格式错误，请参考微信支付商户REST API签名规则
      - Authorization不合法
      - Http头Authorization认证类型不正确
      - postman里Authorization怎么填
      - token里五个字段顺序
      - v3用什么签名算法
      - what exactly goes in the Authorization header
      - Authorization value format error
      - Which fields go in the auth header?
      - What algorithm signs v3 requests?
      - 返回 Http头Authorization认证类型不正确
      - postman调v3接口，鉴权头怎么写
      - Authorization不合法，里面那几个字段要加引号吗
      - 签名算好了放在请求的哪里
      - c#加请求头后说Authorization值格式错误，请参考微信支付商户REST API签名规则

  - id: sign.url-and-body
    question: 签名的 URL 和包体有何要求？
    text: 签名用的 URL 要把路径占位符换成真实值，并带上经过 URL 编码的完整查询串。发出去的 body 必须与签名时逐字相同，签完再改排版就会失败。
    source: sign-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: In the URL you sign, replace path placeholders with real values and include the full URL-encoded query string. The body you send must be exactly what you signed; reformatting it after signing causes failure.
        question: Must the signed URL and body match what I send?
    asks:
      - 问号后面的 query 参数要参与签名吗
      - 链接带中文参数就签名失败，要 urlencode 吗
      - JSON 格式化多了空格以后签名不对
      - 签名的 body 和实际发送的不一样行不行
      - 路径里的花括号变量签名时要替换吗
      - 请求体序列化两次字段顺序变了报 401
      - Is the query string part of the signed URL?
      - Signature fails after pretty-printing the JSON body
      - 不带查询条件能过，一带就签名错
      - json.dumps 后 requests 又序列化致签名错
      - json_encode 转义了中文，签名对不上
      - 查单签名要带上 ?mchid= 那一段吗
      - Must the signed body match exactly?
      - Do I URL-encode before signing?
      - POST正常 GET查单就401
      - 带query参数的接口签名错误
      - body有中文就签名失败
      - 签名的url要不要带域名和参数
      - json序列化两次 签名不一致
      - 下单能过 查询订单验签失败
      - 下单成功，同一个签名方法查订单就报签名错误，url带了?mchid=
      - description写英文没事 一写中文就401
      - HttpClient发出去的body和我签名的好像不一样
      - Are query parameters part of the signature?
      - POST signs fine but GET fails
      - Does JSON whitespace affect the signature?
      - 带?mchid=的查询接口签名失败，不带参数的都好使
      - description是英文能过，有中文就验签失败
      - 签名时json_encode一次，发送时库又序列化一次，结果401
      - requests用json=发出去签名错误，改成data=就好了，为啥
      - 申请账单接口签名不过，bill_date要拼进签名的url吗
      - 签名工具算的和我一样，postman里格式化了body就不行
      - 路径里的{out_trade_no}签名时要替换吗
      - 查询接口url后面一加参数就401
      - 查退款单带了query就签名不过

  - id: sign.timestamp-unit
    question: 签名时间戳用秒还是毫秒？
    text: 时间戳误用毫秒、换行写成 \r\n，都会让签名不通过；时间戳应精确到秒。
    source: sign-rules
    appliesTo: {api: v3}
    translations:
      en:
        text: A timestamp in milliseconds, or newlines written as \r\n, will make the signature fail. The timestamp should be in seconds.
        question: Is the signing timestamp in seconds?
    asks:
      - 签名的 timestamp 是秒还是毫秒
      - 时间戳 10 位还是 13 位
      - 用 currentTimeMillis 生成的时间签名不过
      - Windows 上换行符 CRLF 影响签名吗
      - 换行用 \n 还是 \r\n
      - Should the timestamp be seconds or milliseconds?
      - Date.now() 直接拿来签名可以吗
      - 签名用的 Unix 时间要除以一千吗
      - C# 用 AppendLine 拼签名串过不了
      - Linux 上签名正常，Windows 上不行
      - Is the signing time in epoch ms?
      - LF or CRLF in the signing string?
      - timestamp是10位还是13位
      - windows上签名不对 linux正常
      - 时间戳用毫秒行吗
      - Environment.NewLine 拼的签名串
      - 我用的System.currentTimeMillis()去签请求，13位的行不行
      - Can I sign with Date.now()?
      - Do Windows line endings break signing?
      - 10 or 13 digit timestamp?
      - 用的Date.now()当时间戳，v3请求签名不过
      - timestamp是13位还是10位
      - windows下AppendLine拼的签名串验不过，linux正常
      - System.currentTimeMillis直接拿去签名可以吗

  - id: sign.serial-key-pair
    question: 序列号和私钥必须配套吗？
    text: serial_no 和私钥必须出自同一份商户 API 证书。换证书时只改序列号、没换私钥文件，会得到 401 或“商户证书序列号有误”。
    source: troubleshooting
    appliesTo: {api: v3}
    codes: ["商户证书序列号有误"]
    translations:
      en:
        text: serial_no and the private key must come from the same merchant API certificate. Changing the serial number but not the private key file when replacing a certificate gives 401 or "商户证书序列号有误" (incorrect merchant certificate serial number).
        question: Must serial_no match the private key?
    asks:
      - 换了证书以后接口全部 401
      - 提示商户证书序列号有误怎么办
      - serial_no 应该填哪个证书的
      - 序列号和私钥不配套
      - 更新证书只改了序列号，签名就失败了
      - 401 after rotating the merchant certificate
      - Serial number does not match my private key
      - 重新申请过证书，之后请求全被拒签
      - 手上几套 pem 弄混了，签名过不去
      - 私钥还是旧的，序列号用了新的行吗
      - 请求头里的商户凭证序号说不正确
      - Merchant serial number is incorrect
      - New cert, old key, signing fails
      - 商户证书序列号有误。请使用签名私钥匹配的证书序列号
      - 换了证书后全部401
      - serial_no填平台证书的还是商户的
      - 序列号和私钥对不上怎么验证
      - 商户未申请过证书 序列号 401
      - 换了新证书，配置里序列号也改了，pem没动，现在全401
      - 昨天运维换了证书，yml里serialNo我也改了，现在线上下单全挂 401
      - 401 since we changed certificates
      - It says the merchant certificate serial is wrong
      - Updated the serial but kept the old key file
      - 返回 商户证书序列号有误。请使用签名私钥匹配的证书序列号
      - 重新申请证书后配置里改了serialNo，接口全401
      - 用的官方sdk还报SIGN_ERROR，是不是私钥和序列号不是一套
      - 测试商户正常，换正式商户的配置就签名错误，key文件可能没换
      - 请求头serial_no我填的平台证书序列号，不通过
      - 怎么确认手里的私钥跟这个证书是配对的

  - id: sign.clock-skew
    question: 服务器时间不准会导致 401 吗？
    text: 请求返回 401 时应核对服务器时钟，误差要控制在 5 分钟以内。
    source: troubleshooting
    codes: [不得超过5分钟]
    appliesTo: {api: v3}
    translations:
      en:
        text: On a 401, check your server clock. It must be accurate to within 5 minutes.
        question: Can my server clock cause a 401?
    asks:
      - 服务器时间不准会导致 401 吗
      - 机器时间慢了十几分钟，请求被拒
      - 本地正常，部署到服务器就 401，时间没同步
      - 请求时间戳允许偏差多少
      - 提示 timestamp 与发起请求的时间相差太大
      - Can clock drift cause a 401?
      - How much server time skew is allowed?
      - Docker 容器时间漂了，请求鉴权不过
      - 虚拟机快了几分钟会影响请求签名吗
      - 请求被说时间戳已过期，要校时吗
      - 集群里只有一台 401，它没开 NTP
      - Request timestamp is too old error
      - Server clock is off, calls get 401
      - Http头Authorization中的timestamp与发起请求的时间不得超过5分钟
      - docker里时间不对 请求被拒
      - 昨天还好 今天401 提示timestamp
      - 服务器时间慢了几分钟
      - 同一个jar本地跑没事，丢到客户内网那台虚拟机就SIGN_ERROR，配置一模一样
      - How much clock drift is allowed?
      - Request timestamp rejected as too old
      - Signing fails on just one machine
      - 集群里只有一台机器调微信401，它的时间慢了十分钟
      - docker容器休眠恢复后请求全被拒，提示时间戳过期
      - 本地能调通服务器上401，系统时间不准有影响吗

  - id: sign.v2-algorithm
    question: APIv2 签名如何计算？
    text: APIv2 签名：去掉 sign 和空值，其余参数按参数名 ASCII 升序连成 k=v&k=v，末尾追加 &key=密钥，做 MD5 或 HMAC-SHA256 后转大写。参数名的大小写不能改。
    source: v2-sign
    appliesTo: {api: v2}
    translations:
      en:
        text: "APIv2 signing: drop sign and empty values, sort the other parameters by name in ascending ASCII order, join them as k=v&k=v, append &key= followed by your key, apply MD5 or HMAC-SHA256 and convert to uppercase. Don't change the case of parameter names."
        question: How is an APIv2 signature computed?
    asks:
      - v2 接口的 sign 怎么算
      - MD5 签名参数怎么排序
      - 统一下单 XML 返回签名错误
      - 空值参数参与签名吗
      - HMAC-SHA256 签完要不要转大写
      - key 拼在字典序字符串的哪里
      - How is the APIv2 MD5 sign calculated?
      - 老版 XML 接口的加签规则是怎样的
      - PHP 里 ksort 完再 md5 还是签名错
      - v2 的 stringSignTemp 怎么拼出来
      - 旧版下单 return_msg 是签名错误
      - How to sort params for the v2 sign?
      - Legacy XML API says bad signature
      - 统一下单返回签名错误 xml
      - unifiedorder 签名错误，请检查后再试
      - MD5签名怎么算
      - return_msg 签名错误
      - v2 HMAC-SHA256 签名不对
      - 参数排序拼key 还是错
      - v2签名空值参与吗
      - 老接口统一下单 <return_msg><![CDATA[签名错误]]></return_msg> 参数都排序了
      - v2退款 企业付款 签名错误 md5大写了
      - 老版xml接口的sign咋算，参数要排序吗
      - 接手的老tp5项目，unifiedorder今早突然返回签名错误，代码没人动过啊
      - How do I sort fields for the MD5 sign?
      - Are empty values included in the v2 sign?
      - Signing the XML API with HMAC-SHA256
      - unifiedorder返回return_msg签名错误，参数排序了也拼了key
      - md5签名时空值的参数要不要参与
      - v2的sign要转大写吗，key放最前还是最后
      - 老接口xml里的sign是怎么算出来的
      - 改用HMAC-SHA256之后v2签名就不对了
      - php ksort后http_build_query再md5，微信说签名错误

  - id: sign.v2-key-reset
    question: v2 与 v3 密钥是分开的吗？
    text: APIv2 与 APIv3 各用一套密钥，可以并存。在商户平台重置 APIv2 密钥后，程序里的旧值不更新，v2 签名就会对不上。
    source: troubleshooting
    translations:
      en:
        text: APIv2 and APIv3 have separate keys, which can coexist. After you reset the APIv2 key on the Merchant Platform, v2 signatures won't match until you update the old value in your program.
        question: Are the v2 and v3 keys separate?
    asks:
      - v2 和 v3 的密钥是同一个吗
      - 改了 API 密钥以后老接口签名报错
      - 设置 v3 密钥会影响 v2 吗
      - v2 和 v3 能同时使用吗
      - 重置 APIv2 key 后突然签名不对
      - Can APIv2 and APIv3 keys coexist?
      - v2 sign broke after resetting the key
      - 有人改了后台 API 密钥，旧系统签名全挂
      - 新项目上 v3，会不会搞坏 v2 的签名
      - v2 的 key 和 v3 的 key 要分开设吗
      - 跑了几年的 MD5 签名今天忽然不认了
      - Are v2 and v3 secrets separate?
      - Old API signing broke after key change
      - 官方工具校验通过 统一下单还是签名错误
      - 重置了api密钥就好了是为啥
      - v2和v3密钥能同时用吗
      - 设置v3密钥会影响原来v2吗
      - 老接口突然全部签名错误 代码没动
      - mch_key填的是v3密钥 签名失败
      - 校验工具显示通过 接口仍报签名错误
      - key确定没错 统一下单还是签名失败
      - v2 signing broke after a key reset
      - Will setting a v3 key affect v2?
      - Can I use both API versions together?
      - 在线校验工具显示签名正确，可真请求还是签名错误，v2的
      - 老系统突然全部签名错误，听说有人在后台改了API密钥
      - 设置v3密钥会不会把v2的顶掉，线上还在用v2
      - v2和v3接口能在一个商户号上同时用吗
      - v2下单我用的是v3那个密钥，报签名错误

  - id: code.sign-error
    text: SIGN_ERROR（HTTP 401）：请求签名没通过校验。处理：核对签名所用的参数和算法。
    source: http-status
    leads: false
    codes: ["SIGN_ERROR"]
    translations:
      en:
        text: 'SIGN_ERROR (HTTP 401): the request signature failed verification. What to do: check the parameters and algorithm used to sign.'
    asks:
      - 接口返回 401 SIGN_ERROR
      - What causes SIGN_ERROR?
      - I got SIGN_ERROR
      - My v3 request fails with a signature error
      - SIGN_ERROR 是什么意思？
      - What does SIGN_ERROR mean?

  - id: code.signerror
    text: SIGNERROR：APIv2 签名不对。处理：核对签名所用的参数和算法。
    source: wxjava-codes
    appliesTo: {api: v2}
    leads: false
    codes: ["SIGNERROR"]
    translations:
      en:
        text: 'SIGNERROR: the APIv2 signature is wrong. What to do: check the parameters and algorithm used to sign.'
    asks:
      - v2 接口返回 SIGNERROR
      - What should I do about SIGNERROR?
      - I got SIGNERROR
      - The XML API says my sign is wrong
      - SIGNERROR 是什么意思？
      - What does SIGNERROR mean?

  - id: code.268443699
    question: 268443699 是什么意思？
    text: 268443699（Request-ID 尾码）：签名错误。处理：查 Authorization 头、序列号与私钥、待签名串和时钟。
    source: troubleshooting
    appliesTo: {api: v3}
    codes: ["268443699"]
    translations:
      en:
        text: '268443699 (Request-ID suffix): signature error. What to do: check the Authorization header, the serial number and private key, the string to sign and the clock.'
        question: What does 268443699 mean?
    asks:
      - Request-ID 尾码 268443699
      - How do I fix 268443699?
      - Seeing error 268443699
      - My Request-ID ends in 268443699

edges:
  - from: api.request_signature
    relation: answered_by
    to:
      - sign.string-to-sign
      - sign.authorization-header
      - sign.url-and-body
      - sign.timestamp-unit
      - sign.serial-key-pair
      - sign.clock-skew
      - sign.v2-algorithm
      - sign.v2-key-reset
    weight: 1
  - from: api.request_signature
    relation: has_error_code
    to:
      - code.sign-error
      - code.signerror
      - code.268443699
    weight: 1
  - from: code.sign-error
    relation: explained_by
    to:
      - sign.string-to-sign
      - sign.serial-key-pair
      - sign.v2-algorithm
    weight: 0.9
  - from: code.signerror
    relation: explained_by
    to:
      - sign.v2-algorithm
      - sign.v2-key-reset
    weight: 0.9
  - from: code.268443699
    relation: explained_by
    to:
      - sign.string-to-sign
      - sign.serial-key-pair
    weight: 0.9
  - from: sign.serial-key-pair
    relation: see_also
    to:
      - cred.serial-number
      - cred.rotation
    weight: 0.8
  - from: sign.v2-algorithm
    relation: see_also
    to: verify.v2
    weight: 0.8
  - from: sign.v2-key-reset
    relation: see_also
    to: cred.which-key
    weight: 0.8
  - from: sign.string-to-sign
    relation: see_also
    to:
      - media.signing
      - client.fourth-line
      - verify.raw-body
      - bill.download
    weight: 0.8
  - from: sign.authorization-header
    relation: see_also
    to:
      - partner.header-mchid
      - partner.credentials
      - cred.which-key
    weight: 0.8
