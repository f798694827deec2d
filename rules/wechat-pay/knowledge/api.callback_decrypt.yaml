# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: decrypt.how
    question: v3 回调密文如何解密？
    text: v3 回调的业务数据在 resource.ciphertext 里，算法是 AEAD_AES_256_GCM。解密以 APIv3 密钥为 key，resource.nonce 为 nonce，resource.associated_data 为附加数据。
    source: refund-notify
    appliesTo: {api: v3}
    translations:
      en:
        text: The business data of a v3 callback is in resource.ciphertext, encrypted with AEAD_AES_256_GCM. Decrypt with the APIv3 key as the key, resource.nonce as the nonce and resource.associated_data as the additional data.
        question: How do I decrypt a v3 callback?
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
      - 回调里的resource怎么解 有没有示例
      - 通知收到了 全是密文 订单号在哪
      - nodejs怎么解密ciphertext authTag从哪来
      - python AESGCM 解密回调参数怎么传
      - php sodium解密通知 nonce用哪个
      - c# 解密支付结果通知 求demo
      - go解析回调 resource 解不出来
      - 对接v3支付通知，拿到的json里只有resource，文档说要AES-256-GCM，具体nonce和associated_data往哪传没看懂
      - 有没有人用node解过回调，createDecipheriv之后setAuthTag要传啥
      - the notify body only has an encrypted resource object, how do I get out_trade_no from it
      - 退款回调和支付回调的解密方法一样吗 v3
      - what algorithm and inputs do I need to decrypt resource.ciphertext
      - Got the notify but no out_trade_no anywhere, just some ciphertext blob. Node 18
      - The webhook body is encrypted, how do I read it?
      - What are the key, IV and AAD for the notification?
      - Steps to decode resource.ciphertext
      - 支付通知的resource里全是看不懂的字符，out_trade_no在哪取
      - python flask收到v3通知，AESGCM的key、nonce、aad分别填哪个
      - nodejs用createDecipheriv解支付通知，参数该怎么对应
      - php拿到了通知json，接下来怎么还原出订单信息
      - c#接v3，通知里algorithm是AEAD_AES_256_GCM，这个要怎么处理
      - 解密用的nonce是请求头里那个还是报文里那个
      - 第一次接，回调内容和文档里的字段对不上，只有event_type和resource
      - v3退款通知的内容也是加密的吗，跟支付通知一个解法？
      - The webhook body only has an encrypted resource, how do I get the order out in Node?

  - id: decrypt.wrong-key
    question: 解密报 Tag mismatch 是密钥用错了吗？
    text: 'AEADBadTagException: Tag mismatch! 首先怀疑密钥拿错，例如填了 APIv2 密钥或别的商户号的 APIv3 密钥。'
    source: crypto-faq
    codes: ["Tag mismatch", "AEADBadTagException"]
    translations:
      en:
        text: "For AEADBadTagException: Tag mismatch!, suspect the wrong key first, such as the APIv2 key or another merchant ID's APIv3 key."
        question: Does Tag mismatch mean I used the wrong key?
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
      - 解密回调 mac check in GCM failed
      - cryptography.exceptions.InvalidTag 解通知
      - Unsupported state or unable to authenticate data 解密报错
      - DecryptionException Decryption failed 初始化config就报
      - sodium_crypto_aead_aes256gcm_decrypt 返回 false
      - 验签过了 解密那一步抛异常
      - 解密用v2的key还是v3的key
      - Decrypting the input $ciphertext failed, please checking your $key and $iv
      - 本地测试回调，验签通过，走到解密就抛 javax.crypto.AEADBadTagException，配置里的key是商户平台设的API密钥
      - 两个商户号共用一套代码，A能解B解不了 tag mismatch
      - 启动时自动下载证书报 decrypt failed，apiV3Key 是从老项目拷的
      - 验签过了，到decryptToString就Tag mismatch!，key是从老项目里拷过来的
      - Java throws AEADBadTagException on the callback
      - Can the v2 key decrypt a v3 notification?
      - First thing to check for a GCM tag error
      - 下单支付都正常，就回调decryptToString抛AEADBadTagException
      - wxjava parseOrderNotifyV3Result 解析报文异常 Tag mismatch
      - 配置里mchKey和apiV3Key填的同一个，通知解不出来
      - 两个商户号，A的通知能解，B的一直mac check in GCM failed
      - php的sodium解通知返回false，也不报错，是不是key不对
      - python解回调抛cryptography.exceptions.InvalidTag
      - node解通知 Unsupported state or unable to authenticate data
      - "DecryptionException: Decryption failed，用的是以前那个32位api密钥"
      - easywechat回调 Decrypt the input ciphertext failed, please checking your key and nonce

  - id: decrypt.associated-data
    question: 密钥没错为何仍解密失败？
    text: APIv3 密钥无误而解密仍报 Tag mismatch 时，检查是否漏传 associated_data，以及密文是否与收到的一致；报文里的密文是 Base64 编码过的。
    source: crypto-faq
    appliesTo: {api: v3}
    codes: ["Tag mismatch", "AEADBadTagException"]
    translations:
      en:
        text: If the key is right and Tag mismatch persists, check whether associated_data was left out and whether the ciphertext is the same as received. The ciphertext in the message is Base64-encoded.
        question: Why Tag mismatch when the key is right?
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
      - v3密钥核对好几遍了没错 还是解不开
      - associated_data是空的 要传吗
      - 密文要不要先base64解码
      - key肯定对 aad传的transaction 依然mismatch
      - key核对三遍了肯定没错，还是Tag mismatch，还能是啥
      - Key is correct but GCM decryption still fails
      - Must I pass associated_data?
      - Do I Base64-decode the ciphertext first?
      - v3密钥核对了好几遍肯定没错，还是Tag mismatch，还能是哪的问题
      - 自己写的gcm解密没调updateAAD，有影响吗
      - key确定是对的，ciphertext要不要先base64解一下再传
      - associated_data是transaction，我传了空串，解不出来
      - 从日志里拷出来的密文本地解失败，密钥没问题，加号好像变空格了
      - Key is definitely right but GCM auth still fails, do I need the AAD?

  - id: decrypt.key-reset
    question: 重置 APIv3 密钥后为何解密失败？
    text: '报 cipher: message authentication failed 或 AEADBadTagException，最多见的情形是商户平台重置过 APIv3 密钥而程序还在用旧值，其次是密文被截断。'
    source: troubleshooting
    codes: ["message authentication failed", "AEADBadTagException"]
    translations:
      en:
        text: 'The most common cause of cipher: message authentication failed or AEADBadTagException is that the APIv3 key was reset on the Merchant Platform while the program still uses the old value. The next is truncated ciphertext.'
        question: Why did decryption fail after an APIv3 key reset?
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
      - 之前解密好好的 今天突然全部失败
      - 同事改了v3密钥以后回调解不了
      - 'go sdk decrypt downloaded certificate failed cipher: message authentication failed'
      - 重新设置过APIv3密钥 旧通知解密报错
      - 'Go says cipher: message authentication failed'
      - Callbacks used to decrypt and suddenly don't
      - Someone changed the v3 key and notifications broke
      - 跑了一年多，今天起所有通知突然都解不开了，代码没动过
      - 同事在后台改了下v3密钥，之后回调全报错
      - "go服务日志全是cipher: message authentication failed"
      - "wechatpay-go初始化 decrypt downloaded certificate failed: cipher: message authentication failed"
      - 另一个项目接入时重设了密钥，我们这边通知就解密失败了
      - Decryption worked until yesterday, someone reset the key in the dashboard

  - id: decrypt.key-length
    question: 解密密钥和认证标签应多长？
    text: APIv3 密钥必须正好 32 字节，否则 Java 的 AesUtil 会报“无效的ApiV3Key”。GCM 认证标签按 128 位处理。
    source: httpclient-aes
    appliesTo: {api: v3}
    codes: ["无效的ApiV3Key"]
    translations:
      en:
        text: The APIv3 key must be exactly 32 bytes, or Java's AesUtil reports "无效的ApiV3Key" (invalid ApiV3Key). The GCM authentication tag is treated as 128 bits.
        question: How long must the key and GCM tag be?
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
      - 无效的ApiV3Key，长度必须为32个字节
      - IllegalArgumentException 长度必须为32
      - Invalid AES key length
      - Invalid key length createDecipheriv
      - tag长度是16字节吗
      - AesUtil抛 无效的ApiV3Key
      - AesUtil says invalid ApiV3Key
      - What auth tag length should I use?
      - Does the key need to be exactly 32 bytes?
      - new AesUtil直接抛IllegalArgumentException 无效的ApiV3Key
      - "crypto/aes: invalid key size 31，解通知时报的"
      - node报Invalid key length，v3密钥是不是有位数要求
      - gcm的tag长度设多少，setAuthTag该截几位
      - apiV3Key我填的是私钥文件内容，提示长度不对

  - id: decrypt.java-key-size
    question: Illegal key size 怎么解决？
    text: 'InvalidKeyException: Illegal key size 是旧版 Java 默认禁用 256 位 AES 所致。升到 8u162 或更高即可；8u151、8u152 可把 crypto.policy 设为 unlimited。'
    source: crypto-faq
    appliesTo: {language: java}
    codes: ["Illegal key size"]
    translations:
      en:
        text: 'InvalidKeyException: Illegal key size occurs because older Java versions disable 256-bit AES by default. Upgrade to 8u162 or later; on 8u151 and 8u152 you can set crypto.policy to unlimited.'
        question: How do I fix Java's Illegal key size?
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
      - 本地正常 上服务器解密报 Illegal key size
      - jdk1.7 解密 InvalidKeyException
      - 要不要替换 local_policy.jar JCE
      - Illegal key size or default parameters 退款通知
      - '解密报java.security.InvalidKeyException: Illegal key size'
      - 本地jdk17好好的，客户机器1.8.0_101一收通知就Illegal key size
      - InvalidKeyException on an old JDK
      - Java 8 won't do AES-256
      - Do I need the unlimited crypto policy?
      - windows上没问题，部署到linux解回调就java.security.InvalidKeyException
      - 老项目jdk7，cipher.init那一行报key size不合法
      - Illegal key size or default parameters，密钥确实是32位
      - 一定要替换jce的两个jar吗，还是升级jdk就行
      - 测试服能解密，生产的jdk小版本低一点就抛异常

  - id: decrypt.v2-refund
    question: v2 退款通知的密文如何解？
    text: APIv2 退款通知里的 req_info 是另一种加密：以 APIv2 密钥的 MD5 值作 key，按 AES-ECB 解密。
    source: php-v2
    appliesTo: {api: v2}
    codes: ["req_info"]
    translations:
      en:
        text: 'req_info in an APIv2 refund notification is encrypted differently: decrypt it with AES-ECB, using the MD5 of the APIv2 key as the key.'
        question: How do I decrypt req_info in a v2 refund notice?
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
      - v2退款回调xml里那段加密信息咋解
      - 退款结果通知解密乱码 AES-256-ECB
      - 退款通知 pad block corrupted
      - 商户key做md5后解密退款通知 BadPaddingException
      - v2退款通知req_info怎么解
      - 退款通知xml里就一坨req_info，base64解出来是乱码，单号在哪啊
      - What cipher does req_info use?
      - The XML refund callback is unreadable
      - Which key opens v2 refund notifications?
      - 退款结果通知里只有appid、mch_id和一段加密串，退款单号在哪
      - req_info解出来是乱码，key要先md5吗
      - 解退款通知报BadPaddingException pad block corrupted，xml那种
      - php openssl_decrypt aes-256-ecb解req_info返回false
      - wxjava parseRefundNotifyResult解密退款通知加密信息时出错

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
