# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.callback_decrypt
    label: 回调密文解密失败
    query: 回调密文解密失败怎么排查
    translations:
      en:
        label: Callback decryption failures
        query: How do I decrypt the notification resource?
    keywords:
      Tag mismatch: 3.0
      AEADBadTagException: 3.0
      Illegal key size: 3.0
      AEAD_AES_256_GCM: 2.0
      associated_data: 2.0
      req_info: 2.5
      message authentication failed: 2.5
      无效的ApiV3Key: 2.5
      AesUtil: 1.5
      mac check in GCM failed: 2.5
    examples:
      - 解密失败
      - 回调解密
      - 密文解不开
      - gcm解密
      - resource怎么解
      - 回掉解密报错
      - 通知内容是加密的怎么看
      - ciphertext解出来是空
      - req_info如何解密
      - 回调解密用哪个密钥
      - 'javax.crypto.AEADBadTagException: Tag mismatch!'
      - 'java.security.InvalidKeyException: Illegal key size'
      - 'cipher: message authentication failed'
      - 无效的ApiV3Key，长度必须为32个字节
      - cryptography.exceptions.InvalidTag
      - 'Error: Unsupported state or unable to authenticate data'
      - 'InvalidCipherTextException: mac check in GCM failed'
      - 'DecryptionException: Decryption failed'
      - The computed authentication tag did not match the input authentication tag
      - '退款通知 BadPaddingException: Given final block not properly padded'
      - associated_data为空时要传什么
      - nonce用请求头的还是resource里的
      - 密文要先base64解码吗
      - 认证标签是最后16字节吗
      - AEAD_AES_256_GCM有没有示例代码
      - AesUtil.decryptToString报错
      - openssl_decrypt返回false
      - sodium_crypto_aead_aes256gcm_decrypt未定义
      - JDK8要替换JCE策略文件吗
      - v2退款通知用key的md5做AES-ECB解出来乱码
      - 验签已经通过了，到解密resource那一步就抛Tag mismatch，APIv3密钥是从配置里复制的，求问还有什么原因
      - 本地解密回调没问题，放到线上服务器就报Illegal key size or default parameters，jdk是1.8.0_131
      - 昨天在商户平台重置了v3密钥，今天所有支付通知都解不开了，订单全部卡住
      - nodejs用createDecipheriv aes-256-gcm解支付通知，setAuthTag不知道该传哪一段
      - .NET Framework 4.5没有AesGcm类，用BouncyCastle怎么解密通知报文
      - 下载证书接口返回的encrypt_certificate解密失败，nonce和附加数据都按返回值传了
      - 两个商户号共用一个通知地址，一个能正常解密另一个总是失败
      - php7.0环境下回调数据解不了，是不是要装libsodium扩展
      - python AESGCM解出来报MAC check failed
      - 回调里没有订单号，只有一大串加密字符
      - cannot decrypt the notification resource
      - AES-GCM tag mismatch on callback
      - how to decrypt ciphertext in the webhook
      - which key decrypts the callback payload
      - decrypt req_info in refund notification
      - invalid key length when decrypting notify body
      - what is associated_data used for
      - decryption returns garbage
      - auth tag error decrypting certificate
      - Failed to decrypt callback after changing v3 key
      - 回調資料解密失敗
      - 請問通知裡的密文要怎麼解
      - 解密時出現金鑰長度錯誤
      - 退款通知解密後是亂碼
      - 個回調解唔到密
      - 解密后的json末尾多了乱码
      - 用v2的key能解v3通知吗
      - 密文被截断了会报什么
      - 密文里加号变空格解不出
      - crypto.policy设置unlimited
      - Cannot find any provider supporting AES/GCM/NoPadding
      - AES/ECB/PKCS7Padding不支持，退款回调解不了
      - '{"algorithm":"AEAD_AES_256_GCM","ciphertext":"xx","nonce":"yy"} 这个怎么处理'
      - 'crypto/aes: invalid key size 31'
      - AesGcm::decrypt抛UnexpectedValueException
      - 微信支付通知怎么还原成明文
      - 报文解蜜不成功
      - 证书密文解不出来
      - 解析通知时提示解密异常
      - 对称解密的iv是哪个字段
      - GCMParameterSpec的128是什么
      - go DecryptAES256GCM出错
      - ruby解通知报CipherError
      - 退款结果的加密信息怎么读
      - 附加数据漏传会解密失败吗
      - 拿到回调了但取不出明文
      - encrypt-resource类型的数据处理
      - AES256密钥长度受限
      - 易语言怎么做gcm解密
      - 支付通知偶尔解密不了
      - 回调解密失败
      - ciphertext怎么变成明文
      - cryptography.exceptions.InvalidTag python解通知
      - mac check in GCM failed
      - 改过v3密钥之后通知就解不开了
      - AES-256-GCM decrypt of the webhook gives garbage, where is the auth tag
      - how to decode req_info in the v2 refund notice
      - 通知內容解密出來是空的
      - 下载下来的encrypt_certificate解不开
      - sodium_crypto_aead_aes256gcm_decrypt返回空
      - jdk8老版本 AES 256不支持 解不了通知
      - How do I decrypt the notification resource?
      - Tag mismatch on every callback
      - AES-GCM decryption fails
      - Illegal key size in Java
      - What is associated_data for?
      - How do I read req_info?
      - Webhook payload is ciphertext
      - Decryption broke after changing the v3 key
      - What nonce and tag length do I use?
      - Unable to authenticate data in Node
      - openssl_decrypt returns false on the callback
    unanswered:
      - 解密出来中文乱码
      - 解密后的json怎么转成实体类
      - 服务器没装sodium扩展怎么装
      - .net framework 4.5 没有AesGcm类
      - 解密后attach字段是空的
      - NoSuchAlgorithmException Cannot find any provider supporting AES/GCM
      - 解密得到的对象amount是null 反序列化问题
      - sdk里有现成的解密类吗 包名是什么
      - 解密后的时间字段怎么转LocalDateTime
      - the decrypted Transaction class is missing fields
      - java.lang.NoClassDefFoundError bouncycastle 解密
      - .NET Framework 4.5没有AesGcm类，解回调用什么库
      - 能不能设置成回调不加密直接给明文
      - 宝塔php7.0解回调报undefined function sodium_crypto_aead，扩展咋装
      - 解出来的json里promotion_detail有时有有时没有，反序列化老报错，正常吗
      - sdk解析通知的Transaction类导哪个包
      - 解密后gson在jdk17报InaccessibleObjectException
      - 易语言怎么做gcm
