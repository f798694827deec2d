# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.sensitive_fields
    label: 敏感字段加解密
    query: 姓名、证件号等敏感字段怎么加密和解密
    translations:
      en:
        label: Encrypting sensitive fields
        query: How do I encrypt a name?
    keywords:
      敏感字段: 2.0
      敏感信息: 1.5
      OAEP: 2.0
      RSAPrivacyEncryptor: 3.0
      RSAPrivacyDecryptor: 3.0
      OAEPWithSHA-1AndMGF1Padding: 3.0
      平台证书序列号Wechatpay-Serial错误: 3.0
      隐私字段: 1.5
      OPENSSL_PKCS1_OAEP_PADDING: 2.5
      sensitive fields: 1.5
    examples:
      - 敏感字段加密
      - 姓名加密
      - 身份证号加密
      - OAEP
      - 敏感信息解密
      - 手机号咋加密
      - 敏敢信息加密失败
      - 银行卡号要加密传吗
      - user_name怎么加密
      - 哪些字段不能传明文
      - '{"code":"PARAM_ERROR","message":"平台证书序列号Wechatpay-Serial错误"}'
      - 请确认待处理的消息是否为加密后的密文
      - 平台私钥解密失败
      - HTTP头部缺少Wechatpay-Serial，请求含加密字段
      - 敏感信息解密失败，请检查加密方式
      - 'IllegalBlockSizeException: Data must not be longer than 214 bytes'
      - '解返回的手机号 BadPaddingException: Decryption error'
      - 字段contact_name解密失败
      - 'crypto/rsa: decryption error'
      - oaep decoding error
      - 加密姓名用商户公钥还是微信支付公钥
      - RSA填充方式是PKCS1还是OAEP
      - RSA/ECB/OAEPWithSHA-1AndMGF1Padding在别的语言里怎么写
      - OAEP的哈希用sha1还是sha256
      - 加密后要base64吗
      - 同一个名字每次加密结果不一样正常吗
      - 有加密参数时Wechatpay-Serial头填什么
      - 接口返回的证件号是密文怎么解
      - SDK会自动加密敏感字段吗
      - RSAPrivacyEncryptor用法
      - 进件接口里法人姓名和身份证号都按文档用公钥加密了，提交还是提示解密失败，用的是php的openssl_public_encrypt
      - 商家转账超过2000要传收款人姓名，我直接传了明文被拒绝，请问这个字段应该怎样加密
      - Java SDK调转账时我先手动加密了userName，结果好像被加密了两次，是不是传明文就行
      - 添加分账接收方的name字段要求加密，node的publicEncrypt里padding该选哪个
      - 查询结果里的银行账号是一长串base64，用APIv3密钥解不开，是不是要用商户私钥
      - C#里RSA.Encrypt用OaepSHA1加密联系人邮箱，微信那边说密文不正确
      - 公钥模式下加密证件号码，请求头序列号是不是要传公钥ID
      - go的EncryptOAEPWithCertificate怎么用
      - python加密开户名有没有例子
      - 先加密字段再签名还是反过来
      - how to encrypt sensitive fields
      - encrypt ID card number for applyment
      - which RSA padding for the name field
      - decrypt the phone number in the response
      - Wechatpay-Serial header for encrypted parameters
      - does the SDK encrypt user_name automatically
      - WeChat cannot decrypt my encrypted bank account
      - RSA OAEP encryption example for personal data
      - which public key encrypts PII
      - privacy decryptor throws error
      - 敏感欄位要怎麼加密
      - 身分證字號需要加密嗎
      - 請問姓名用哪一把公鑰加密
      - 回傳的手機號碼是密文如何解開
      - 銀行戶口號碼點樣加密
      - 隐私字段加解密
      - '@SpecEncrypt注解没生效'
      - RsaCryptoUtil.encryptFields嵌套对象没加密
      - OPENSSL_PKCS1_OAEP_PADDING对不对
      - id_card_number密文格式不对
      - 微信支付敏感信息加密指引看不懂
      - 中文姓名加密后说不合法，是编码问题吗
      - 证件地址也需要RSA加密吗
      - 加密用错成apiclient_cert了
      - 修改结算账户account_number加密
      - mobile_phone和contact_email加密报错
      - payer_phone怎么解成明文
      - 上送的个人信息如何保护
      - enc_bank_no和enc_true_name怎么生成
      - 加密所用证书与头里的序列号不一致
      - 转账明细里的名字是乱码密文
      - createEncryptor怎么调
      - 收款用户姓名解密出错
      - 字段没加密被打回
      - Rsa::encrypt加密手机号
      - 下行敏感数据用哪个私钥解
      - jsencrypt加密的身份证微信不认
      - 超级管理员信息加密方法
      - 未封装的接口怎么自己加密参数
      - 非对称加密证件信息
      - 敏感信息加密怎么做
      - id_card_number解密失败 微信返回的
      - 进件的手机号邮箱能直接明文吗
      - OAEPWithSHA-1AndMGF1Padding 在php里对应啥
      - 投诉单里的payer_phone是密文
      - 收款人姓名加密后说解密失败
      - how to RSA encrypt the user's name field in node
      - do I need the Wechatpay-Serial header when sending encrypted fields
      - 證件號碼要用哪把公鑰加密
      - sdk会不会自动把姓名加密 我怕加了两遍
      - 银行卡号字段传过去提示不是密文
      - How do I encrypt a name?
      - Which key encrypts ID numbers?
      - What RSA padding is used?
      - How do I decrypt a returned phone number?
      - Which fields are sensitive?
      - What is the Wechatpay-Serial request header?
      - WeChat can't decrypt my encrypted field
      - Does the SDK encrypt automatically?
      - Can bank account numbers be plain text?
      - How do I use RSAPrivacyEncryptor?
      - Wrong platform serial on an encrypted request
      - OAEP encryption for onboarding data
    unanswered:
      - 加密后的密文每次不一样正常吗
      - 明文太长加密报错
      - 数据库里身份证要不要加密存
      - 国密加密敏感字段
      - 敏感字段加密前明文最长支持多少字节
      - 解密出来的身份证号我们按规定可以存多久
      - 等保的人问用户身份证号我们自己库里要怎么加密存，能留几年，有说法没
      - 甲方要求全国密，姓名那几个字段能换SM2加密不，有没有demo
