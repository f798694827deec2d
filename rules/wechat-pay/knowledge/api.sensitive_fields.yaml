# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sensitive.what
    question: 哪些字段要加密，用什么加密？
    text: 进件请求里的姓名、证件号、手机号、邮箱、银行账号不能传明文，要先加密；首选微信支付公钥，也可用平台证书里的公钥。
    source: applyment-guide
    translations:
      en:
        text: Names, ID numbers, phone numbers, email addresses and bank account numbers in an onboarding request must be encrypted, not sent as plain text. The WeChat Pay public key is preferred; the public key in the platform certificate also works.
        question: Which fields need encrypting, and with what key?
    asks:
      - 哪些字段需要加密
      - 身份证号和手机号能传明文吗
      - 敏感信息用哪个公钥加密
      - 进件的姓名、银行卡号怎么加密
      - 提示请确认是否为加密后的密文
      - Which fields must be encrypted, and with which key?
      - 提交联系人电话和邮箱前要做加密吗
      - 进件直接写了真名，被说要传密文
      - 个资栏位要用哪把金钥加密
      - 证件号码这类隐私数据怎样保护着传
      - Must I encrypt names and ID numbers?
      - How do I send personal data (PII)?
      - 敏感信息加密完全不会，从哪入手
      - 接口说敏感字段解密失败，我该用啥加密
      - 法人姓名加密是用商户的还是微信的公钥
      - 文档写着该字段需加密处理，是指什么
      - 开户账号能不能不加密直接提交
      - contact_name 要怎么处理后再传
      - How does field encryption work?
      - API rejects my plaintext ID number
      - 进件姓名身份证要怎么加密
      - 敏感信息加密用哪个公钥
      - 请确认待处理的消息是否为加密后的密文
      - 手机号传明文报错
      - 加密用商户证书还是平台证书
      - 進件時哪些欄位需要加密
      - Can I send the ID number in plain text?
      - Which public key encrypts personal data?
      - Do phone and email have to be encrypted?
      - 进件提示 请确认待处理的消息是否为加密后的密文
      - 身份证号和手机号加密是用我的私钥还是微信的公钥
      - 提交子商户资料哪些字段得加密
      - contact_name直接传中文名报错

  - id: sensitive.serial-header
    question: 含加密字段时要加什么请求头？
    text: 请求含加密字段时要加 Wechatpay-Serial 头，值是加密所用的公钥 ID 或平台证书序列号。
    source: applyment-guide
    translations:
      en:
        text: A request with encrypted fields needs the Wechatpay-Serial header, set to the public key ID or platform certificate serial number used for encryption.
        question: What goes in Wechatpay-Serial when encrypting?
    asks:
      - 请求头 Wechatpay-Serial 填什么
      - 有加密字段要额外加什么 header
      - 用公钥加密后序列号传哪个
      - 什么时候必须带 Wechatpay-Serial
      - 公钥 ID 放在请求的哪里
      - What value goes in the Wechatpay-Serial request header?
      - 字段加密好了，还要告诉微信用的哪把钥匙吗
      - 传了加密姓名，说缺少 Wechatpay-Serial
      - 带密文的请求要多加哪个标头
      - 公钥模式下加密请求的 Serial 头写啥
      - Extra header for encrypted fields?
      - Wechatpay-Serial header is required?
      - HTTP头缺少Wechatpay-Serial
      - Wechatpay-Serial传什么值
      - 添加分账接收方带name 提示缺少平台证书序列号
      - 公钥加密后请求头填公钥id吗
      - 进件提交一直说Wechatpay-Serial错误，我填的就是apiclient_cert那个号啊
      - Do encrypted fields need an extra header?
      - When must I send Wechatpay-Serial?
      - How does WeChat know which key I encrypted with?
      - 转账加了收款人姓名之后提示缺少Wechatpay-Serial
      - 用公钥加密的姓名，请求头里序列号该填什么
      - 进件报 HTTP头缺少微信支付平台证书序列号

  - id: sensitive.padding
    question: 敏感字段用哪种填充方式？
    text: 敏感字段用 RSA 的 OAEP 填充加密，Java 中的算法名为 RSA/ECB/OAEPWithSHA-1AndMGF1Padding。
    source: java-encryptor
    translations:
      en:
        text: Sensitive fields are encrypted with RSA and OAEP padding. In Java the algorithm name is RSA/ECB/OAEPWithSHA-1AndMGF1Padding.
        question: Which RSA padding do sensitive fields use?
    asks:
      - 敏感字段加密用什么算法
      - RSA 填充用 PKCS1 还是 OAEP
      - Java 的 Cipher.getInstance 写什么
      - OAEP 用 SHA1 还是 SHA256
      - 加密姓名的 padding 怎么选
      - Which RSA padding encrypts sensitive fields?
      - PHP 的 openssl_public_encrypt 选哪种填充
      - Node 的 publicEncrypt 加密姓名用啥模式
      - Go 加密证件号用 EncryptOAEP 吗
      - C# 加密敏感字段选 OaepSHA1 对吗
      - OAEP or PKCS1 v1.5 for names?
      - Which cipher for ID number fields?
      - 平台私钥解密失败
      - 加密后微信说解密失败 填充方式
      - RSA PKCS1还是OAEP
      - node publicEncrypt padding用哪个
      - c# 加密敏感字段 OaepSHA1
      - 加密姓名时Cipher.getInstance里面写啥
      - c#加密contact_name用的rsa.Encrypt(data,false)，微信那边老说解密失败
      - OAEP or PKCS1?
      - Java cipher name for field encryption
      - Is the OAEP hash SHA-1?
      - php openssl_public_encrypt加密后微信提示平台私钥解密失败
      - c#的RSA.Encrypt选Pkcs1还是OaepSHA1
      - go里EncryptOAEP用sha256加密姓名，对方解不开
      - 用hutool默认RSA加密的证件号不认

  - id: sensitive.decrypt-response
    question: 返回的敏感字段如何解密？
    text: 微信支付返回的敏感字段也是密文，解它要用商户自己的 API 私钥。
    source: java-readme
    translations:
      en:
        text: Sensitive fields returned by WeChat Pay are also ciphertext. Decrypt them with your own merchant API private key.
        question: How do I decrypt sensitive fields in a response?
    asks:
      - 接口返回的姓名是密文怎么解
      - 应答里的敏感信息用什么解密
      - 查询结果里手机号是一串乱码
      - 返回的加密字段用私钥还是公钥解
      - 下行的银行账号怎么还原成明文
      - How do I decrypt sensitive fields in a response?
      - 查回来的收款人名字是一长串看不懂
      - 投诉单里的用户电话是加密的，怎么看
      - 微信回传的证件号想转成可读的
      - 用 v3 密钥解不开返回的姓名
      - Returned phone number is encrypted
      - Which key reads returned names?
      - 投诉单里的手机号是密文 怎么解
      - 返回的姓名加密了用什么解
      - payer_phone解密
      - 应答敏感字段解密 BadPaddingException Decryption error
      - 回傳的加密手機號碼要拿什麼key來解
      - 查投诉详情payer_phone回来三百多位一长串，客服等着给人回电话呢
      - The phone number came back encrypted
      - Which key opens returned personal data?
      - Name in the response is gibberish
      - 投诉详情里的payer_phone是一串密文，怎么看到号码
      - 查询返回的姓名是加密的，用v3密钥解不开
      - 应答里的银行账号密文该用哪把钥匙解

  - id: sensitive.serial-error
    question: 提示平台证书序列号错误怎么办？
    text: 报“平台证书序列号Wechatpay-Serial错误”（PARAM_ERROR）时查三点：是否错用了商户证书，是否用了别的商户号的平台证书，证书是否已过期。
    source: crypto-faq
    codes: ["平台证书序列号Wechatpay-Serial错误"]
    translations:
      en:
        text: "For \"平台证书序列号Wechatpay-Serial错误\" (wrong platform certificate serial number; PARAM_ERROR), check three things: whether you used the merchant certificate by mistake, whether you used another merchant ID's platform certificate, and whether the certificate has expired."
        question: Why is my Wechatpay-Serial rejected?
    asks:
      - 报平台证书序列号错误
      - Wechatpay-Serial 传了还是提示不对
      - 加密时误用了商户证书序列号
      - 进件提示证书序列号有问题
      - 转账时说平台证书序列号不正确
      - Wechatpay-Serial is rejected as wrong
      - 带加密字段的请求说平台凭证序号不对
      - 加密用的平台证书过期了会报序列号错吗
      - 拿另一个商户的平台证书加密被拒
      - Serial 头填了 apiclient 的序号被打回
      - Platform cert serial error on encrypt
      - Wrong serial with encrypted fields
      - 平台证书序列号错误
      - Wechatpay-Serial填了商户证书序列号 报错
      - 转账传姓名提示证书序列号不对
      - 进件报平台证书已过期失效
      - 平台证书序列号Wechatpay-Serial错误
      - PARAM_ERROR about the platform certificate serial
      - I put the merchant serial in Wechatpay-Serial
      - Encrypted request fails with wrong serial number
      - 头里加了Wechatpay-Serial还是说序列号错误，填的商户证书那个
      - 转账报 平台证书序列号Wechatpay-Serial错误，以前是好的
      - 添加分账接收方提示证书序列号不对，多商户配置

  - id: sensitive.java-sdk
    question: Java SDK 会自动加解密吗？
    text: 对已封装的接口（如商家转账），Java SDK 会自动加解密并填好 Wechatpay-Serial，调用方传明文即可。未封装的接口才需自己用 RSAPrivacyEncryptor 和 RSAPrivacyDecryptor。
    source: java-readme
    appliesTo: {language: java}
    codes: ["RSAPrivacyEncryptor", "RSAPrivacyDecryptor"]
    translations:
      en:
        text: For APIs it wraps, such as merchant transfers, the Java SDK encrypts, decrypts and sets Wechatpay-Serial automatically, so just pass plain text. Only unwrapped APIs need you to use RSAPrivacyEncryptor and RSAPrivacyDecryptor yourself.
        question: Does the Java SDK encrypt fields for me?
    asks:
      - Java SDK 会自动加密敏感字段吗
      - 用官方 SDK 转账，姓名还要自己加密吗
      - SDK 里传明文还是密文
      - SDK 没封装的接口怎么加解密
      - 加密器 encryptor 什么时候用
      - Does the Java SDK encrypt fields automatically?
      - wechatpay-java 里先手动加密会重复吗
      - Java 的 service 类会替我加密姓名吗
      - RSAPrivacyEncryptor 要自己调用吗
      - 用 Java 官方库还得手填 Serial 头吗
      - Pass plaintext names to Java SDK?
      - When to use RSAPrivacyEncryptor?
      - java sdk 转账姓名要自己加密吗
      - PrivacyEncryptor怎么拿
      - sdk是不是加密了两次
      - config.createEncryptor 用法
      - 用官方java sdk的话姓名还用自己加密不
      - java sdk转账userName我先encrypt了再set，结果提示姓名对不上，名字肯定没错
      - When do I need RSAPrivacyEncryptor?
      - Do I pass plain names to wechatpay-java?
      - Is my field being encrypted twice by the SDK?

edges:
  - from: api.sensitive_fields
    relation: answered_by
    to:
      - sensitive.what
      - sensitive.serial-header
      - sensitive.padding
      - sensitive.decrypt-response
      - sensitive.serial-error
      - sensitive.java-sdk
    weight: 1
  - from: sensitive.what
    relation: see_also
    to:
      - cert.public-key
      - transfer.user-name
    weight: 0.8
  - from: sensitive.decrypt-response
    relation: see_also
    to: decrypt.how
    weight: 0.8
