# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: cert.what
    text: 平台证书属于微信支付，每个商户拿到的都不同，需调用证书下载接口取得。它会定期更换，应由程序定时拉取，别靠人工替换。
    source: key-and-cert
    asks:
      - 平台证书是什么
      - 平台证书怎么获取，在哪下载
      - 多个商户号能共用一份平台证书吗
      - 平台证书需要定时更新吗
      - 能把平台证书写死手动替换吗
      - How do I get the platform certificate?
      - 后台翻遍了也没看到平台证书的文件
      - SDK 要 wechatpay_cert.pem，从哪弄
      - 微信那边的平台凭证是做什么的
      - 平台证书要不要写个定时任务去刷
      - What is a platform cert anyway?
      - Should I auto-refresh platform certs?
      - 头一次接 v3，平台证书这步怎么搞
      - 配置里缺平台证书，该怎么拿到手
      - 平台证书是每家商户各一份吗
      - 插件要求填平台证书，我手上没有
      - Where does the platform cert come from?
      - I'm missing the platform certificate
      - 平台证书该手动保存还是让程序去取
      - 谁来签发平台证书，我怎么领

  - id: cert.download
    text: GET /v3/certificates 返回的证书是 AES-256-GCM 密文，要用 APIv3 密钥解开。首次下载时手里没有可验签的证书，可以先下载，再用得到的证书回验这次应答并核对信任链。
    source: cert-downloader
    asks:
      - /v3/certificates 返回的内容怎么解密
      - 第一次下载平台证书没有证书验签怎么办
      - 下载证书要验签，验签又要证书，死循环
      - encrypt_certificate 怎么变成 pem
      - 证书接口拿到的是一串密文
      - How do I verify the first certificate download?
      - 拉平台证书得到的是加密内容，怎么还原
      - 首次取平台证书能先跳过验签吗
      - 下平台证书是先有鸡还是先有蛋
      - 平台证书列表的 ciphertext 用哪把钥匙
      - How to decrypt /v3/certificates?
      - Bootstrap the first platform cert

  - id: cert.expiry
    text: 平台证书 5 年到期一次；改用微信支付公钥可免去到期更换。只调用 APIv2 的商户不必切换。
    source: switch-pubkey
    asks:
      - 平台证书有效期几年
      - 平台证书快过期了怎么办
      - 只用 v2 接口需要换公钥吗
      - 为什么要改用微信支付公钥，有什么好处
      - 必须切换成公钥吗
      - When does the platform certificate expire?
      - Do I have to move to the public key?
      - 收到平台证书即将到期的站内信，要管吗
      - 不想隔五年就换一回平台证书
      - 通知让我们升级成公钥，不换行不行
      - 老系统全是 v2，平台证书到期有影响吗
      - Got a platform cert expiry notice
      - Why switch to the public key?

  - id: cert.public-key
    text: 微信支付公钥由超级管理员或安全联系人在账户中心 > API安全 申请并下载，同时得到公钥 ID。切换按商户号逐个进行，而且不能与更换新平台证书的灰度同时做。
    source: switch-pubkey
    asks:
      - 微信支付公钥在哪里下载
      - 公钥 ID 去哪看
      - 怎么从平台证书切换到公钥
      - pub_key.pem 和 PUB_KEY_ID 怎么获取
      - 谁有权限申请公钥
      - 多个商户号能一起切公钥吗
      - Where do I get the WeChat Pay public key and its ID?
      - 插件要填 publicKeyId，我上哪找
      - 想改成公钥模式，第一步在后台点哪
      - 安全联系人能下载微信支付公钥吗
      - 平台证书换新灰度中能同时切公钥吗
      - How do I migrate to public key mode?
      - Where is my PUB_KEY_ID shown?

  - id: cert.switch-rollout
    text: 切换期间，回调改用公钥签名的比例由微信支付逐日调高，第 7 天到 100%；应答用哪种则看请求头 Wechatpay-Serial 传的是不是公钥 ID。这段时间两种验签材料都要配好，按收到的 Wechatpay-Serial 选用。
    source: community-gray
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 切换公钥灰度要几天
      - 回调一会儿是公钥一会儿是平台证书签名
      - 灰度期间怎么兼容两种验签
      - 切了公钥后部分回调验签失败
      - 应答公钥比例一直是 0 不涨
      - How long does the public key rollout take?
      - Callbacks are signed by both keys during migration
      - 点了切换公钥，进度多久才到百分之百
      - 过渡期里旧的平台证书能先删掉吗
      - 迁移公钥时通知的序列号两种混着来
      - 怎样让应答也改用公钥来签
      - Keep both keys while switching?
      - Public key switch progress is stuck

  - id: cert.none-available
    text: 下载证书时返回 RESOURCE_NOT_EXISTS“无可用的平台证书”，通常是该商户号已采用公钥方案。不必再下载，改用没有有效期的微信支付公钥即可。
    source: community-no-cert
    codes: ["无可用的平台证书"]
    asks:
      - 提示无可用的平台证书怎么办
      - 下载平台证书返回 404
      - 自动拉取证书失败，让我使用微信支付公钥
      - 启动时报没有可用的平台证书
      - 微信支付公钥会过期吗
      - Certificate download says no platform certificate is available
      - CertificateDownloader 说没有可用证书
      - Python SDK 初始化拉不到平台证书
      - Go 的自动下载器报 RESOURCE_NOT_EXISTS
      - 平台证书怎么都下不下来，让去申请公钥
      - /v3/certificates returns 404
      - Does the WeChat public key expire?

  - id: cert.java-config
    text: Java SDK 中，公钥模式用 RSAPublicKeyConfig；平台证书模式用 RSAAutoCertificateConfig，它每 60 分钟刷新证书，宜全局复用。灰度切换期间处理回调用 RSACombinedNotificationConfig。
    source: java-readme
    codes: ["RSAAutoCertificateConfig", "RSAPublicKeyConfig", "RSACombinedNotificationConfig"]
    asks:
      - Java SDK 公钥模式用哪个 Config
      - 自动更新证书多久刷新一次
      - Config 每次请求都要 new 吗，还是单例
      - Java 灰度期间回调配置类怎么选
      - wechatpay-java 怎么配置公钥
      - Which Java config class is for public key mode?
      - Spring Boot 里公钥模式的 Bean 怎么建
      - RSAAutoCertificateConfig 要换成哪个类
      - Java 想同时认平台证书和公钥的通知
      - 自动证书配置对象可以全局共用吗
      - Should the Java Config be a singleton?
      - How often does Java refresh certs?

  - id: cert.new-merchants
    text: 2024 年 9 月之后新开的商户号启用的是公钥模式，更早开通的仍可用平台证书。
    source: py-faq
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 新商户号是不是只能用公钥
      - 新申请的商户没有平台证书吗
      - 老商户还能继续用平台证书吗
      - 从什么时候开始默认公钥模式
      - 刚开的号该用公钥还是平台证书
      - Do new merchants use the public key by default?
      - 今年才注册的商户，后台只看得到公钥
      - 老号有平台证书，新号怎么就没有
      - 前几年开的户还能沿用平台证书模式吗
      - 新开户默认是哪种验签模式
      - New account has no platform cert
      - Can older merchants keep using certs?

  - id: code.resource-not-exists-certificate
    text: RESOURCE_NOT_EXISTS：下载平台证书时提示无可用的平台证书。处理：改用微信支付公钥。
    source: community-no-cert
    codes: ["RESOURCE_NOT_EXISTS"]
    asks:
      - 下载平台证书返回 RESOURCE_NOT_EXISTS

edges:
  - from: api.platform_certificate
    relation: answered_by
    to:
      - cert.what
      - cert.download
      - cert.expiry
      - cert.public-key
      - cert.switch-rollout
      - cert.none-available
      - cert.java-config
      - cert.new-merchants
    weight: 1
  - from: api.platform_certificate
    relation: has_error_code
    to: code.resource-not-exists-certificate
    weight: 1
  - from: code.resource-not-exists-certificate
    relation: explained_by
    to:
      - cert.none-available
      - cert.public-key
    weight: 0.9
  - from: cert.what
    relation: see_also
    to: cred.which-key
    weight: 0.8
  - from: cert.expiry
    relation: see_also
    to: cred.validity
    weight: 0.8
  - from: cert.public-key
    relation: see_also
    to: sensitive.serial-header
    weight: 0.8
  - from: cert.switch-rollout
    relation: see_also
    to: verify.which-key
    weight: 0.8
