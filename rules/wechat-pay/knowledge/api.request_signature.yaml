# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sign.string-to-sign
    text: APIv3 的待签名串依次是 HTTP 方法、去掉域名的 URL、时间戳、随机串、请求体，共五行，每行（含第五行）都以 \n 收尾。GET 没有请求体，也要留下这个空行的换行。
    source: sign-rules
    asks:
      - 签名错误怎么排查
      - v3 签名串怎么拼
      - GET 请求没有 body 怎么签名
      - 签名原文最后一行要不要加换行符
      - 下单一直 401 签名不通过
      - POST 能通，GET 查询就报签名不对
      - How do I build the string to sign for v3?
      - Why does my request get 401 signature error?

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
