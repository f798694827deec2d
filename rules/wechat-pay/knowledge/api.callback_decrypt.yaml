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
