# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: cert.what
    question: 什么是平台证书？
    text: 平台证书属于微信支付，每个商户拿到的都不同，需调用证书下载接口取得。它会定期更换，应由程序定时拉取，别靠人工替换。
    source: key-and-cert
    translations:
      en:
        text: Platform certificates belong to WeChat Pay, differ for each merchant and are obtained through the certificate download API. They are replaced periodically, so have your program fetch them on a schedule instead of swapping them by hand.
        question: What is a platform certificate?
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
      - 平台证书在哪下载 后台没找到
      - wechatpay.pem 怎么获取
      - 平台证书是什么 和商户证书一样吗
      - 多个商户能共用一个平台证书吗
      - 平台证书要定时更新吗
      - 平台证书序列号从哪来
      - Our wechatpay.pem expired overnight and broke prod. How to avoid this next time?
      - Can merchants share one platform certificate?
      - Should I refresh WeChat's cert automatically?
      - 平台证书在商户后台找不到下载的地方
      - wechatpay_xxx.pem这个文件是啥，申请证书的包里没有
      - 平台证书下载一次写死在项目里行不行
      - easywechat提示No platform certs found，这个证书从哪获取

  - id: cert.download
    question: 如何下载平台证书？
    text: GET /v3/certificates 返回的证书是 AES-256-GCM 密文，要用 APIv3 密钥解开。首次下载时手里没有可验签的证书，可以先下载，再用得到的证书回验这次应答并核对信任链。
    source: cert-downloader
    appliesTo: {api: v3}
    translations:
      en:
        text: Certificates returned by GET /v3/certificates are AES-256-GCM ciphertext; decrypt them with the APIv3 key. On the first download you have no certificate to verify with, so download first, then use that certificate to verify the response and check the trust chain.
        question: How do I download the platform certificate?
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
      - CertificateDownloader怎么用
      - 第一次下载平台证书 没证书怎么验签
      - /v3/certificates 返回的 encrypt_certificate 怎么变成pem
      - 下载证书工具跑不通
      - 获取平台证书接口返回的是密文
      - 第一次下平台证书也要验签，可我还没证书，这不死循环了吗
      - /v3/certificates returns encrypted data
      - How do I verify the very first cert download?
      - Fetching WeChat's certificate through the API
      - 下载平台证书要验签，验签又要平台证书，这不死循环了吗
      - 调/v3/certificates拿到的是encrypt_certificate，怎么变成pem
      - 第一次怎么拿到平台证书，CertificateDownloader怎么用
      - 证书接口返回的内容存成文件openssl读不了
      - php项目初始化缺平台证书文件，首次怎么下
      - php示例里要填平台证书的pem路径，申请下来的三个文件里没有它

  - id: cert.expiry
    question: 平台证书将到期怎么办？
    text: 平台证书 5 年到期一次；改用微信支付公钥可免去到期更换。只调用 APIv2 的商户不必切换。
    source: switch-pubkey
    translations:
      en:
        text: Platform certificates expire every 5 years; switching to the WeChat Pay public key avoids replacing them. Merchants that call only APIv2 need not switch.
        question: What if the platform certificate is expiring?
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
      - 收到平台证书即将过期通知 要做什么
      - 平台证书过期了怎么换
      - 只用v2接口 要不要管平台证书更换
      - 平台证书有效期多久
      - 必须换成公钥吗
      - 微信支付发通知说证书快到期了
      - 站内信提醒证书即将到期 要更换
      - 证书快到期 必须换吗
      - We only use v2, must we switch to the public key?
      - How long do platform certs last?
      - 收到站内信说平台证书即将过期，我需要做什么
      - 只用v2接口，平台证书到期的通知要管吗
      - 不想五年折腾一次平台证书，有一劳永逸的办法吗
      - 短信催我们换平台证书，不换会影响收款吗

  - id: cert.public-key
    question: 如何获取微信支付公钥？
    text: 微信支付公钥由超级管理员或安全联系人在账户中心 > API安全 申请并下载，同时得到公钥 ID。切换按商户号逐个进行，而且不能与更换新平台证书的灰度同时做。
    source: switch-pubkey
    translations:
      en:
        text: The super administrator or security contact applies for and downloads the WeChat Pay public key under Account Center > API Security, and receives a public key ID with it. Switching is done per merchant ID, and cannot run at the same time as the rollout of a new platform certificate.
        question: How do I get the WeChat Pay public key?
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
      - 微信支付公钥在哪申请
      - PUB_KEY_ID从哪里看
      - pub_key.pem怎么下载
      - 怎么从平台证书切到公钥
      - publicKeyId是什么
      - 微信支付公钥和它的ID去哪拿
      - easywechat让填PUB_KEY_ID_xxx，证书包翻遍了也没有，找谁要
      - Where is the public key ID?
      - Who can download pub_key.pem?
      - How to start moving to public key mode
      - pub_key.pem在哪下载
      - sdk让填微信支付公钥ID，PUB_KEY_ID_那串在哪看
      - 老商户想改成公钥验签，后台从哪申请
      - 微信支付公钥是从我的商户证书里导出来的吗，怎么获取
      - 公钥申请按钮点不了，说正在更换平台证书

  - id: cert.switch-rollout
    question: 切换公钥期间如何验签？
    text: 从平台证书切换到微信支付公钥期间，回调改用公钥签名的比例由微信支付逐日调高，第 7 天到 100%；应答用哪种则看请求头 Wechatpay-Serial 传的是不是公钥 ID。这段时间两种验签材料都要配好，按收到的 Wechatpay-Serial 选用。
    source: community-gray
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: During the switch from platform certificates to the WeChat Pay public key, WeChat Pay raises the share of callbacks signed in public key mode daily, reaching 100% on day 7. For responses, it depends on whether the Wechatpay-Serial request header carries the public key ID. Keep both sets of verification material configured, and choose by the Wechatpay-Serial you receive.
        question: How do I verify during the public key switch?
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
      - 回调的Wechatpay-Serial有时是PUB_KEY_ID有时不是
      - 灰度进度一直0% 应答比例不涨
      - 切换公钥要多久完成
      - 配了公钥 应答还是用平台证书签的
      - 商户平台点了开始更换公钥，现在回调一部分能验一部分不能
      - 代码改成公钥后 应答头里还是证书序列号 报找不到
      - 切公钥的灰度要跑几天，这期间老证书还得留着吗
      - 后台点了切公钥之后回调一会好一会坏，serial有时候是PUB_KEY_ID开头的
      - Some callbacks use the cert and others the public key
      - How long does the gradual rollout take?
      - Must I support both modes while migrating?
      - 配了公钥，应答头里回来的还是平台证书序列号，验签不过
      - 切公钥第二天，大概一成的回调验签失败
      - 公钥切换进度一直卡着，应答比例是0%
      - 灰度期间回调有时是证书有时是公钥，代码怎么兼容
      - 换成公钥后报 serial不匹配，回调带的还是老证书的号
      - 切换公钥要几天才能完成，旧的平台证书能先删吗

  - id: cert.none-available
    question: 为何提示无可用的平台证书？
    text: 下载证书时返回 RESOURCE_NOT_EXISTS“无可用的平台证书”，通常是该商户号已采用公钥方案。不必再下载，改用没有有效期的微信支付公钥即可。
    source: community-no-cert
    codes: ["无可用的平台证书"]
    translations:
      en:
        text: If downloading certificates returns RESOURCE_NOT_EXISTS "无可用的平台证书" (no platform certificate available), the merchant ID usually already uses the public key scheme. Stop downloading and use the WeChat Pay public key, which has no expiry date.
        question: Why is no platform certificate available?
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
      - 无可用的平台证书，请在商户平台-API安全申请使用微信支付公钥
      - 拉平台证书404
      - 新商户号启动报 RESOURCE_NOT_EXISTS
      - 老商户正常 新号初始化config就报404
      - wxjava 自动更新证书失败 无可用的平台证书
      - easywechat 获取不到平台证书 新商户
      - Wrong HttpStatusCode[404] 下载证书
      - 上个月新开的商户号，用RSAAutoCertificateConfig初始化直接404，老商户号同样代码没问题
      - php CertificateDownloader 跑出来 404 Not Found 提示去申请微信支付公钥
      - go sdk WithWechatPayAutoAuthCipher 初始化报 RESOURCE_NOT_EXISTS
      - 'ServiceException: Wrong HttpStatusCode[404] 无可用的平台证书 怎么改代码'
      - 拉证书提示无可用的平台证书，咋整
      - 同一套代码换了个新客户的号，启动就炸，RSAAutoCertificateConfig那里404
      - The certificates endpoint gives 404
      - Cert download tells me to use the public key
      - Can't fetch any platform cert for this merchant
      - 项目启动报 无可用的平台证书，请在商户平台-API安全申请使用微信支付公钥
      - wxjava v3下单 AutoUpdateCertificatesVerifier更新证书失败 404
      - go的WithWechatPayAutoAuthCipher初始化报RESOURCE_NOT_EXISTS
      - CertificateDownloader跑出来404 Not Found
      - python的wechatpayv3提示No wechatpay platform certificate，证书接口404
      - 换了个客户的商户号就拉不到平台证书了
      - Certificate download gives 404 RESOURCE_NOT_EXISTS on our account

  - id: cert.java-config
    question: Java SDK 该用哪个配置类？
    text: Java SDK 中，公钥模式用 RSAPublicKeyConfig；平台证书模式用 RSAAutoCertificateConfig，它每 60 分钟刷新证书，宜全局复用。灰度切换期间处理回调用 RSACombinedNotificationConfig。
    source: java-readme
    appliesTo: {language: java}
    codes: ["RSAAutoCertificateConfig", "RSAPublicKeyConfig", "RSACombinedNotificationConfig"]
    translations:
      en:
        text: In the Java SDK, use RSAPublicKeyConfig for public key mode and RSAAutoCertificateConfig for platform certificate mode; the latter refreshes certificates every 60 minutes and is best reused globally. During the gradual switch, handle callbacks with RSACombinedNotificationConfig.
        question: Which Java SDK config class should I use?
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
      - java sdk 公钥模式怎么配置
      - RSAAutoCertificateConfig 每次请求都new可以吗
      - The corresponding provider for the merchant already exists
      - NotificationParser 公钥模式用哪个config
      - wechatpay-java 会自动更新证书吗
      - 多商户 Config 怎么复用
      - which Java config class do I use for public key mode
      - RSAPublicKeyConfig or RSAAutoCertificateConfig?
      - Should the Java config be a singleton?
      - Setting up public key mode in wechatpay-java
      - wechatpay-java用公钥的话Config该new哪个
      - 每次下单都build一个RSAAutoCertificateConfig有问题吗
      - NotificationParser想同时支持证书和公钥用哪个配置类
      - java sdk会自己更新平台证书吗，多久一次
      - 报The corresponding provider for the merchant already exists，config是不是要做成单例

  - id: cert.new-merchants
    question: 新商户号用公钥还是平台证书？
    text: 2024 年 9 月之后新开的商户号启用的是公钥模式，更早开通的仍可用平台证书。
    source: py-faq
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Merchant IDs opened after September 2024 use public key mode. Earlier ones can still use platform certificates.
        question: Do new merchants use public key mode?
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
      - 新申请的商户号后台没有平台证书入口
      - 新号只能用公钥吗
      - 老商户还能继续用平台证书不
      - 为什么两个商户号一个有平台证书一个没有
      - Same code works for the old merchant ID but not the new one
      - Can older accounts keep platform certs?
      - Since when is the public key the default?
      - 刚注册的商户号API安全里只有公钥，没有平台证书这一栏
      - 今年新开的号是不是都不给平台证书了
      - 为什么老商户用证书，新商户要用公钥

  - id: code.resource-not-exists-certificate
    text: RESOURCE_NOT_EXISTS：下载平台证书时提示无可用的平台证书。处理：改用微信支付公钥。
    source: community-no-cert
    leads: false
    codes: ["RESOURCE_NOT_EXISTS"]
    translations:
      en:
        text: 'RESOURCE_NOT_EXISTS: no platform certificate is available when downloading. What to do: use the WeChat Pay public key instead.'
    asks:
      - 下载平台证书返回 RESOURCE_NOT_EXISTS
      - How do I fix RESOURCE_NOT_EXISTS when downloading certificates?
      - I got RESOURCE_NOT_EXISTS when downloading certificates
      - Resource not found when fetching certificates
      - 下载证书报资源不存在怎么办？
      - Why RESOURCE_NOT_EXISTS on certificate download?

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
