# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.request_signature
    label: 请求签名错误
    query: 请求接口报签名错误怎么排查
    translations:
      en:
        label: Request signature errors
        query: Every request returns 401
    keywords:
      SIGN_ERROR: 2.5
      '268443699': 3.0
      Authorization头: 1.5
      WECHATPAY2-SHA256-RSA2048: 1.0
      商户证书序列号有误: 2.0
      错误的签名: 2.0
      sign_information: 2.5
      stringSignTemp: 2.0
      签名校验工具: 1.0
    examples:
      - 签名错误
      - '401'
      - 签名不对
      - v2签名算法
      - sign怎么算
      - 下单签名失败
      - 签明错误咋回事
      - 统一下单一直返回签名错误
      - v3请求的签名串怎么拼
      - Authorization头格式是什么
      - '{"code":"SIGN_ERROR","message":"签名错误"}'
      - Http头Authorization值格式错误，请参考《微信支付商户REST API签名规则》
      - 错误的签名，验签失败 httpStatusCode 401
      - Http头Authorization中的timestamp与发起请求的时间不得超过5分钟
      - <return_code>FAIL</return_code><return_msg>签名错误</return_msg>
      - 签名错误，请检查后再试
      - Authorization不合法
      - 下单返回401 商户证书序列号有误。请使用签名私钥匹配的证书序列号
      - '"detail":{"issue":"sign not match"},"field":"signature","location":"authorization"'
      - Http头Authorization认证类型不正确
      - GET请求带查询参数时签名总是不过，POST就正常
      - 没有请求体的时候第五行还要不要换行符
      - 参与签名的URL要不要带域名
      - query里有中文，是先urlencode还是先签名
      - 签名用的时间戳是秒还是毫秒
      - MD5和HMAC-SHA256两种sign_type怎么算
      - 参数按ASCII字典序排序时空值参与签名吗
      - key拼在最后然后转大写对吗
      - 官方签名校验工具通过了，接口还是说签名错误
      - body有中文就签名失败，英文没事
      - Java用HttpClient自己封装的v3下单，私钥和序列号核对了好几遍，还是一直返回401 Unauthorized，求大佬看看
      - 本地Windows调得通，部署到Linux服务器上所有接口都报SIGN_ERROR，代码一行没改，是换行符的问题吗
      - php curl请求unifiedorder，昨天还好好的，同事在商户平台重置了密钥以后就全是签名错误了
      - 用python requests发请求，json.dumps之后签的名，发送时传的json参数，微信说sign not match
      - 'C#调用v3接口抛异常：远程服务器返回错误: (401) 未经授权，SHA256withRSA是照着文档写的'
      - 支付下单没问题，同一套代码调退款接口就提示签名错误，请问两个接口的签名有区别吗
      - node里用crypto.createSign生成签名放到请求头，axios返回status code 401
      - 换了证书只改了serial_no，现在请求全部401
      - postman调试v3接口怎么生成签名
      - 服务器时间慢了十分钟会导致请求被拒吗
      - How do I build the Authorization header for API v3?
      - 401 Unauthorized on every request I send
      - unifiedorder returns invalid signature
      - what is the string to sign for a GET request
      - SIGN_ERROR although my private key is right
      - how to compute the v2 MD5 sign
      - signature mismatch when request body has unicode
      - Incorrect signature when creating an order with curl
      - should the query string be included when signing
      - 'server rejects my request: sign not match'
      - 呼叫下單介面一直回傳簽名錯誤
      - 請問請求的簽章要怎麼產生
      - 伺服器送出請求後得到401未授權
      - 參數排序後做MD5還是簽名不正確
      - 點解我個request成日話簽名錯誤
      - truncated_sign_message和sign_message_length怎么看
      - WECHATPAY2-SHA256-RSA2048后面五项有顺序要求吗
      - nonce_str随机串在头里和签名里必须一样吗
      - 请求头里的token怎么生成
      - 微信支付接口鉴权失败
      - 查单接口签名不通过，路径里的占位符要替换吗
      - stringSignTemp拼出来和示例不一样
      - WxPayException 返回代码：FAIL，返回信息：签名错误
      - 'go 请求返回 StatusCode: 401 Code: SIGN_ERROR'
      - easywechat下单提示签名错误，配置检查过了
      - err_code SIGNERROR
      - Request-ID末尾268443699
      - 签完名又格式化了json有影响吗
      - 请求签名有没有示例代码
      - v2接口用了v3的key来签是不是不行
      - 商城后台提示预下单失败：签名错误，顾客都付不了
      - 偶发签名错误，十次有一次
      - openssl命令行算出来的签名值和程序的不一致
      - 参数名大小写会影响sign吗
      - 调接口返回签名信息错误
      - 构造签名串那五行分别是啥
      - 下载账单的请求也要加签吗，报了401
      - hmac sha256加签后服务端不认
      - Guzzle Client error resulted in a 401 Unauthorized response
      - 请求微信接口说我签名有问题
      - 请求的签名老是不通过
      - 接支付宝没问题，换成微信就报签名错误
      - 签名错误签名错误，对着文档看了一下午了没看出哪不对
      - WECHATPAY2-SHA256-RSA2048 后面那串怎么拼
      - python requests用json=传就401，用data=就好了，为啥
      - 商户证书序列号有误 401
      - md5签出来跟校验工具的不一样
      - v2用HMAC-SHA256 返回SIGNERROR
      - my signature works in the official tool but the API says SIGN_ERROR
      - Go http client gets 401 on GET only, empty body newline issue?
      - 下單回傳簽名錯誤，金鑰確定沒填錯
      - 重置了api密钥以后老接口全报签名失败
      - 不用sdk自己写v3请求签名 求个步骤
      - windows上没事 部署linux后请求全是Unauthorized
      - Every request returns 401
      - How do I sign a v3 request?
      - SIGN_ERROR on order creation
      - What is the Authorization header format?
      - Do I sign the query string?
      - How does the v2 MD5 sign work?
      - Signature fails only for GET
      - Merchant certificate serial number is incorrect
      - Seconds or milliseconds for signing?
      - Unauthorized after changing certificates
      - Could clock skew break my signature?
      - WeChat rejects my request signature
    unanswered:
      - 支持国密SM2签名吗
      - delphi 易语言有签名的库吗
      - nonce_str有长度要求吗
      - jssdk config:invalid signature
      - 签名耗时太长 性能差
      - 小程序虚拟支付 pay_sig 怎么算
      - 发货接口的签名
      - android端能直接签名吗
      - RSA签名 SHA256withRSA 在.net 4.0不支持
      - 签名方法线程安全吗
      - 请求签名能用国密SM2吗
      - 签请求用的nonce_str最长可以多少位
      - 有没有现成的postman脚本能自动算Authorization的，测试妹子不会写代码
      - Delphi 7 here, which unit can do the SHA256withRSA request signing?
