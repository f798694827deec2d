# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: sensitive.what
    text: 进件请求里的姓名、证件号、手机号、邮箱、银行账号不能传明文，要先加密；首选微信支付公钥，也可用平台证书里的公钥。
    source: applyment-guide
    asks:
      - 哪些字段需要加密
      - 身份证号和手机号能传明文吗
      - 敏感信息用哪个公钥加密
      - 进件的姓名、银行卡号怎么加密
      - 提示请确认是否为加密后的密文
      - Which fields must be encrypted, and with which key?

  - id: sensitive.serial-header
    text: 请求含加密字段时要加 Wechatpay-Serial 头，值是加密所用的公钥 ID 或平台证书序列号。
    source: applyment-guide
    asks:
      - 请求头 Wechatpay-Serial 填什么
      - 有加密字段要额外加什么 header
      - 用公钥加密后序列号传哪个
      - 什么时候必须带 Wechatpay-Serial
      - 公钥 ID 放在请求的哪里
      - What value goes in the Wechatpay-Serial request header?

  - id: sensitive.padding
    text: 敏感字段用 RSA 的 OAEP 填充加密，Java 中的算法名为 RSA/ECB/OAEPWithSHA-1AndMGF1Padding。
    source: java-encryptor
    asks:
      - 敏感字段加密用什么算法
      - RSA 填充用 PKCS1 还是 OAEP
      - Java 的 Cipher.getInstance 写什么
      - OAEP 用 SHA1 还是 SHA256
      - 加密姓名的 padding 怎么选
      - Which RSA padding encrypts sensitive fields?

  - id: sensitive.decrypt-response
    text: 微信支付返回的敏感字段也是密文，解它要用商户自己的 API 私钥。
    source: java-readme
    asks:
      - 接口返回的姓名是密文怎么解
      - 应答里的敏感信息用什么解密
      - 查询结果里手机号是一串乱码
      - 返回的加密字段用私钥还是公钥解
      - 下行的银行账号怎么还原成明文
      - How do I decrypt sensitive fields in a response?

  - id: sensitive.serial-error
    text: 报“平台证书序列号Wechatpay-Serial错误”（PARAM_ERROR）时查三点：是否错用了商户证书，是否用了别的商户号的平台证书，证书是否已过期。
    source: crypto-faq
    codes: ["平台证书序列号Wechatpay-Serial错误"]
    asks:
      - 报平台证书序列号错误
      - Wechatpay-Serial 传了还是提示不对
      - 加密时误用了商户证书序列号
      - 进件提示证书序列号有问题
      - 转账时说平台证书序列号不正确
      - Wechatpay-Serial is rejected as wrong

  - id: sensitive.java-sdk
    text: 对已封装的接口（如商家转账），Java SDK 会自动加解密并填好 Wechatpay-Serial，调用方传明文即可。未封装的接口才需自己用 RSAPrivacyEncryptor 和 RSAPrivacyDecryptor。
    source: java-readme
    codes: ["RSAPrivacyEncryptor", "RSAPrivacyDecryptor"]
    asks:
      - Java SDK 会自动加密敏感字段吗
      - 用官方 SDK 转账，姓名还要自己加密吗
      - SDK 里传明文还是密文
      - SDK 没封装的接口怎么加解密
      - 加密器 encryptor 什么时候用
      - Does the Java SDK encrypt fields automatically?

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
