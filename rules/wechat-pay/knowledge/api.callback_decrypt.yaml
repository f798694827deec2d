# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: decrypt.how
    text: v3 回调的业务数据在 resource.ciphertext 里，算法是 AEAD_AES_256_GCM。解密以 APIv3 密钥为 key，resource.nonce 为 nonce，resource.associated_data 为附加数据。
    source: refund-notify
    asks:
      - 回调数据怎么解密
      - resource 里的 ciphertext 怎么解开
      - 通知解密用哪个密钥、什么算法
      - 回调里看不到订单号，只有一串密文
      - AES-GCM 的 nonce 和 iv 取哪个字段
      - How do I decrypt the callback resource?
      - 支付通知收到了，里面内容是加密的看不懂
      - 怎样从回调密文里取出金额和交易状态
      - Python 用 AESGCM 解通知该传什么
      - Node 的 createDecipheriv 怎么解回调
      - How to read the encrypted webhook?
      - Which cipher do v3 callbacks use?
      - 第一次接回调，解密这一步从何下手
      - 通知里的 resource 是一堆乱码，怎么还原
      - PHP 的 AesGcm::decrypt 三个入参填啥
      - C# 想把通知的加密资料解成明文
      - 回调报文解密的完整步骤是怎样的
      - 退款通知 v3 的 resource 也这样解吗
      - Webhook payload looks like gibberish
      - Steps to decode notification data

  - id: decrypt.wrong-key
    text: 'AEADBadTagException: Tag mismatch! 首先怀疑密钥拿错，例如填了 APIv2 密钥或别的商户号的 APIv3 密钥。'
    source: crypto-faq
    codes: ["Tag mismatch", "AEADBadTagException"]
    asks:
      - 解密报 Tag mismatch
      - 回调解密失败是什么原因
      - 用 v2 的密钥能解 v3 回调吗
      - 多个商户号，其中一个解密不了
      - 是不是密钥填错了才解不开
      - Decryption fails with tag mismatch
      - Python 解回调抛 InvalidTag
      - PHP 解通知时 openssl_decrypt 返回 false
      - Node 解密报 unable to authenticate data
      - 验签过了，可通知密文死活解不出来
      - GCM MAC check failed on callback
      - I can't decrypt the notification
      - .NET 解回调说 authentication tag 不匹配
      - BouncyCastle 报 mac check in GCM failed
      - 回调解出来是空的，该先怀疑什么
      - 拿商户私钥去解通知密文解不了

  - id: decrypt.associated-data
    text: 密钥无误仍报 Tag mismatch 时，检查是否漏传 associated_data，以及密文是否与收到的一致；报文里的密文是 Base64 编码过的。
    source: crypto-faq
    codes: ["Tag mismatch", "AEADBadTagException"]
    asks:
      - 密钥确认没错还是 Tag mismatch
      - associated_data 不传可以吗
      - 密文要先 Base64 解码吗
      - key 是对的但仍然解密失败
      - 附加数据 aad 漏了会怎样
      - The key is correct but I still get tag mismatch
      - v3 密钥核对了好几遍，解密照样不过
      - 解密时忘了调 setAAD 有影响吗
      - 附加数据传了空串，GCM 校验不通过
      - 排除了密钥问题，回调解密还能查什么
      - Do I pass AAD when decrypting?
      - Must I base64-decode the ciphertext?

  - id: decrypt.key-reset
    text: '报 cipher: message authentication failed 或 AEADBadTagException，最多见的情形是商户平台重置过 APIv3 密钥而程序还在用旧值，其次是密文被截断。'
    source: troubleshooting
    codes: ["message authentication failed", "AEADBadTagException"]
    asks:
      - 之前好好的，突然解密失败
      - 重置 APIv3 密钥后回调解不开
      - Go 解密报 authentication failed
      - 密文太长被截断导致解密出错
      - 同事改了 v3 密钥以后通知报错
      - Decryption broke after the key was reset
      - 代码没动过，今早起通知全都解不开了
      - 老板在后台换过 v3 密钥，解密就挂了
      - golang 的 gcm.Open 解回调认证失败
      - 密文存库时被截短了一段，解密不了
      - Decryption suddenly stopped working
      - Go gcm.Open fails on the callback

  - id: decrypt.key-length
    text: APIv3 密钥必须正好 32 字节，否则 Java 的 AesUtil 会报“无效的ApiV3Key”。GCM 认证标签按 128 位处理。
    source: httpclient-aes
    codes: ["无效的ApiV3Key"]
    asks:
      - 提示无效的 ApiV3Key
      - 解密的密钥长度必须多少字节
      - AesUtil 初始化报长度不对
      - GCM 的 tag 长度是多少
      - 密钥不够 32 位能解密吗
      - How long must the key and auth tag be?
      - Node 解回调报 Invalid key length
      - "Go 解密报 crypto/aes: invalid key size"
      - v3 密钥多复制了一个空格，说长度非法
      - 解密时 authTag 该取多少位
      - AES key must be 32 bytes error
      - What GCM tag size for decryption?

  - id: decrypt.java-key-size
    text: 'InvalidKeyException: Illegal key size 是旧版 Java 默认禁用 256 位 AES 所致。升到 8u162 或更高即可；8u151、8u152 可把 crypto.policy 设为 unlimited。'
    source: crypto-faq
    codes: ["Illegal key size"]
    asks:
      - 解密报 Illegal key size
      - JDK 版本太低不支持 AES 256
      - 本地能解密，服务器上抛 InvalidKeyException
      - JCE 限制怎么解除
      - crypto.policy 怎么设置
      - Old Java 8 cannot use a 256-bit AES key
      - 老项目跑在 JDK 1.8 早期版本上解不了密
      - 解密要装无限制强度策略文件吗
      - Java 解回调说密钥大小非法，要升级吗
      - Tomcat 上的旧 JRE 用不了 256 位 AES
      - Illegal key size when decrypting
      - Need JCE unlimited policy for AES?

  - id: decrypt.v2-refund
    text: APIv2 退款通知里的 req_info 是另一种加密：以 APIv2 密钥的 MD5 值作 key，按 AES-ECB 解密。
    source: php-v2
    codes: ["req_info"]
    asks:
      - req_info 怎么解密
      - v2 退款通知的加密内容怎么解
      - 退款回调 XML 里的密文用什么算法
      - AES-ECB 的 key 要先 MD5 吗
      - 老版退款结果通知解不开
      - How do I decrypt the v2 refund notification?
      - 旧接口退款通知里有一长串看不懂的密文
      - PHP 用 aes-256-ecb 解退款通知的 key
      - XML 退款结果的加密串怎样还原
      - req_info 解出来乱码，密钥该怎么算
      - How to decode req_info in the XML?
      - Which key opens v2 refund req_info?

edges:
  - from: api.callback_decrypt
    relation: answered_by
    to:
      - decrypt.how
      - decrypt.wrong-key
      - decrypt.associated-data
      - decrypt.key-reset
      - decrypt.key-length
      - decrypt.java-key-size
      - decrypt.v2-refund
    weight: 1
  - from: decrypt.how
    relation: see_also
    to:
      - verify.replay-window
      - cred.apiv3-key
    weight: 0.8
  - from: decrypt.wrong-key
    relation: see_also
    to: cred.which-key
    weight: 0.8
