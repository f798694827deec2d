# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sign.string-to-sign
    text: APIv3 的待签名串依次是 HTTP 方法、去掉域名的 URL、时间戳、随机串、请求体，共五行，每行（含第五行）都以 \n 收尾。GET 没有请求体，也要留下这个空行的换行。
    source: sign-rules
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

  - id: sign.authorization-header
    text: Authorization 头的认证类型写 WECHATPAY2-SHA256-RSA2048，后跟 mchid、nonce_str、timestamp、serial_no、signature 五项；签名由商户 API 私钥以 SHA256-RSA 算出。
    source: sign-rules
    codes: ["WECHATPAY2-SHA256-RSA2048"]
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

  - id: sign.url-and-body
    text: 签名用的 URL 要把路径占位符换成真实值，并带上经过 URL 编码的完整查询串。发出去的 body 必须与签名时逐字相同，签完再改排版就会失败。
    source: sign-rules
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

  - id: sign.timestamp-unit
    text: 时间戳误用毫秒、换行写成 \r\n，都会让签名不通过；时间戳应精确到秒。
    source: sign-rules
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

  - id: sign.serial-key-pair
    text: serial_no 和私钥必须出自同一份商户 API 证书。换证书时只改序列号、没换私钥文件，会得到 401 或“商户证书序列号有误”。
    source: troubleshooting
    codes: ["商户证书序列号有误"]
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

  - id: sign.clock-skew
    text: 遇到 401 还应核对服务器时钟，误差要控制在 5 分钟以内。
    source: troubleshooting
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

  - id: sign.v2-algorithm
    text: APIv2 签名：去掉 sign 和空值，其余参数按参数名 ASCII 升序连成 k=v&k=v，末尾追加 &key=密钥，做 MD5 或 HMAC-SHA256 后转大写。参数名的大小写不能改。
    source: v2-sign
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

  - id: sign.v2-key-reset
    text: APIv2 与 APIv3 各用一套密钥，可以并存。在商户平台重置 APIv2 密钥后，程序里的旧值不更新，v2 签名就会对不上。
    source: troubleshooting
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

  - id: code.sign-error
    text: SIGN_ERROR（HTTP 401）：请求签名没通过校验。处理：核对签名所用的参数和算法。
    source: http-status
    codes: ["SIGN_ERROR"]
    asks:
      - 接口返回 401 SIGN_ERROR

  - id: code.signerror
    text: SIGNERROR：APIv2 签名不对。处理：核对签名所用的参数和算法。
    source: wxjava-codes
    codes: ["SIGNERROR"]
    asks:
      - v2 接口返回 SIGNERROR

  - id: code.268443699
    text: 268443699（Request-ID 尾码）：签名错误。处理：查 Authorization 头、序列号与私钥、待签名串和时钟。
    source: troubleshooting
    codes: ["268443699"]
    asks:
      - Request-ID 尾码 268443699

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
