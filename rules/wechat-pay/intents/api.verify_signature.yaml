# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.verify_signature
    label: 应答或回调验签失败
    query: 回调或应答验签失败怎么排查
    translations:
      en:
        label: Response or callback verification failures
        query: Callback signature verification fails
    keywords:
      Wechatpay-Signature: 2.0
      SIGNTEST: 3.0
      Wechatpay-Timestamp: 2.0
      Wechatpay-Nonce: 2.0
      探测流量: 2.5
      签名探测: 2.5
      'crypto/rsa: verification error': 2.5
      Last unit does not have enough valid bits: 2.5
      验签串: 1.5
      应答的微信支付签名验证失败: 3.0
    examples:
      - 验签失败
      - 回调验签
      - 应答验签不过
      - 怎么验签
      - 验签返回false
      - 回掉验签老失败
      - 通知签名校验不通过
      - 如何验证回调确实是微信发来的
      - 验签串三行怎么构造
      - 响应的签名必须验证吗
      - 应答的微信支付签名验证失败
      - 'ValidationException: Processing WechatPay notification,signature verification failed'
      - 'crypto/rsa: verification error'
      - 'Wechatpay-Signature: WECHATPAY/SIGNTEST/ 开头是什么意思'
      - 'IllegalArgumentException: Last unit does not have enough valid bits'
      - 'Signature length not correct: got 255 but was expecting 256'
      - Validate response failed,the WechatPay signature is incorrect
      - 'WxPayException: 非法请求，头部信息验证失败'
      - 'Verify the response''s data with: timestamp, nonce, signature failed'
      - validate verify fail serial request-id timestamp expires
      - 回调header里取不到Wechatpay-Signature
      - 经过nginx后Wechatpay-Timestamp和Wechatpay-Nonce都是空的
      - 验签要用原始报文还是解析后的json
      - 204没有body时怎么验证应答签名
      - 通知的时间戳超过5分钟要拒绝吗
      - 签名探测流量该怎么处理
      - 偶尔有几条通知验签不过，重发的又能过
      - 拿商户证书去验回调签名对不对
      - v2支付结果通知的sign怎么校验
      - xml通知里多了几个字段，算出的sign对不上
      - SpringBoot里用@RequestBody把回调接成对象再toJSONString，传给NotificationParser就验签失败，字段顺序好像变了
      - gin中间件里先打印了Request.Body，后面ParseNotifyRequest就一直验不过，序列号是一致的
      - 下单其实成功了，返回200也有prepay_id，但SDK校验响应签名时抛了异常，请问是哪里配错
      - php回调中openssl_verify始终返回0，body是php://input读的，公钥也是刚下的，不知道哪里错
      - express用了bodyParser之后拿不到rawBody，支付通知的签名怎么都验证不了
      - 把线上日志里的通知复制到本地用postman重放，校验签名提示时间戳已过期
      - .NET Core收到通知后VerifyData总是false，头里的四个值都取到了
      - django收到的通知含中文，decode以后验签就失败
      - 套了CDN之后微信的签名头丢了
      - 退款通知验签不通过，支付通知可以
      - webhook signature verification failed
      - How to verify the signature of a notification?
      - response signature is invalid
      - Wechatpay-Signature header missing behind proxy
      - do I need the raw body to validate the callback
      - what are these SIGNTEST probe requests
      - verify always returns false in my notify handler
      - which key verifies responses
      - timestamp offset too large when validating response
      - can someone forge a payment notification
      - 回調驗簽失敗
      - 請問收到通知後如何驗證簽章
      - 回應標頭的簽名驗證不過
      - 驗簽要用原始內文嗎
      - 收到個通知但係驗唔到簽名
      - 能不能跳过验签直接处理
      - 怎么防止伪造回调和重放攻击
      - 异步通知提示签名错误
      - 回调里checkSign不通过
      - easywechat 回调 Invalid signature
      - 微信支付返回结果的签名验证有demo吗
      - 验签时base64解码报Illegal base64 character
      - parseOrderNotifyResult 参数格式校验错误，签名不一致
      - 应答签名校验失败 Request-ID
      - v2回调验签用哪个key
      - 验签名串末尾要不要加\n
      - 微信故意发错误签名来测试我吗
      - 收到回调了但是签名对不上
      - 返回头里的签名如何校验
      - 先验签还是先解密
      - readLine读body丢了换行导致校验失败
      - 通知验证签名失败，订单没更新
      - Rsa::verify 结果为假
      - 请求头变成小写后验签拿不到值
      - empty Wechatpay-Nonce
      - v3验签流程
      - 回调报文被框架转义了，签名验不了
      - 测试环境验签正常线上不行
      - HMAC-SHA256下单，通知按MD5校验失败
      - 同步返回的xml要不要校验sign
      - 线上偶尔验签失败，Wechatpay-Serial和本地是一致的
      - 回调验签不过是啥原因
      - 为了防止伪造通知，回调验签应该怎么做
      - 收到带SIGNTEST的签名验不过，是探测流量吗
      - 怎么防止别人伪造回调
      - 有人伪造通知怎么办 如何校验
      - 怕被假通知骗发货
      - 怎么防止黑客伪造通知骗我们发货
      - how to prevent fraudulent callbacks
      - 回调验签十次有一两次不过
      - 微信返回的响应要不要校验，不校验会怎样
      - 验签拿apiclient_cert.pem对吗
      - gin里先打了日志读了body，后面ParseNotifyRequest就失败
      - koa怎么拿原始报文来验通知
      - Wechatpay-Timestamp过期 校验不通过
      - response signature verification failed but the order was created
      - what is the SIGNTEST probe and should I return 200
      - 回呼驗簽一直失敗怎麼查
      - v2通知里的sign我算出来对不上
      - header里的序列号跟我本地的不一样导致验不过
      - 'Signature length not correct: got 255 but was expecting 256 处理通知时'
      - Callback signature verification fails
      - How do I verify Wechatpay-Signature?
      - Which cert verifies responses?
      - Do I need the raw request body?
      - What is SIGNTEST traffic?
      - Signature headers are missing
      - How do I know a webhook is authentic?
      - crypto/rsa verification error
      - ValidationException on a notification
      - How do I verify a v2 notify?
      - The callback timestamp is too old
      - The SDK says the response signature is invalid
      - 怕有人伪造通知骗我们发货，怎么校验
      - 如何防止黑客冒充微信调我的回调
      - 收到签名不对的通知，是被攻击了还是探测
    unanswered:
      - 能不能关掉sdk的应答验签
      - 验签太慢怎么优化
      - 公众号服务器配置token验证失败
      - 小程序用户信息signature校验
      - 验签的类在哪个包 找不到
      - Verifier已废弃 用什么代替
      - ScheduledUpdateCertificatesVerifier 线程不退出
      - 有没有在线的回调验签工具，网址给一下
      - rust验签应该用哪个crate
      - 验签那块想写单测，mockito mock不了NotificationParser，你们咋写的
