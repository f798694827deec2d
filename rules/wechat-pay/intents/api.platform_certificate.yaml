# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.platform_certificate
    label: 平台证书与微信支付公钥
    query: 平台证书怎么下载和更新，如何切换到微信支付公钥
    translations:
      en:
        label: Platform certificates and the WeChat Pay public key
        query: How do I fetch the platform certificate?
    keywords:
      无可用的平台证书: 3.0
      平台证书: 1.5
      微信支付公钥: 1.5
      PUB_KEY_ID: 2.0
      v3/certificates: 2.0
      RSAAutoCertificateConfig: 1.5
      RSAPublicKeyConfig: 2.0
      RSACombinedNotificationConfig: 2.5
      CertificateDownloader: 2.5
      公钥模式: 1.5
      platform certificate: 1.5
    examples:
      - 平台证书
      - 公钥ID在哪
      - 平台证书过期
      - 平台证书过期了
      - 微信的证书过期了
      - 验签用的证书过期了
      - 证书过期了验签不通过
      - 切换公钥
      - 平台证书咋下载
      - 微信支付公钥怎么申请
      - 平台正书获取失败
      - pub_key.pem是什么
      - 平台证书序列号哪里看
      - 平台证书和商户证书是一回事吗
      - '{"code":"RESOURCE_NOT_EXISTS","message":"无可用的平台证书，请在商户平台-API安全申请使用微信支付公钥。"}'
      - GET /v3/certificates 返回404
      - RSAAutoCertificateConfig build的时候抛ServiceException
      - The corresponding provider for the merchant already exists
      - Cannot found the serial(PUB_KEY_ID_0114)'s configuration
      - certificate not found in verifier
      - No platform certs found for serial
      - Auto update cert failed
      - 平台证书已过期失效
      - init cipher downloader err 下载证书失败
      - CertificateDownloader工具怎么用
      - 第一次下载证书没有证书可验签怎么办
      - 平台证书多久轮换一次
      - 怎么定时自动更新平台证书
      - 接口返回了两张证书用哪一张
      - 公钥模式和证书模式有什么区别
      - 微信支付公钥有有效期吗
      - 切换公钥的灰度要几天
      - 灰度期间回调一会儿是证书一会儿是公钥
      - 只用v2接口需要换公钥吗
      - 新申请的商户号用老项目的代码启动就报错，说没有可用的平台证书，老商户号一直是正常的，请问要改哪里
      - 收到站内信说平台证书即将到期要求尽快更换，我们用的是官方Java SDK自动更新，还需要手动操作吗
      - WxJava升级以后多了publicKeyId和publicKeyPath两个配置，这两个值从哪里拿，不填行不行
      - 商户平台点了开始切换公钥，应答比例一直是0%，回调已经100%了，怎样才能完成切换
      - 我们是SaaS有几百个商户，有的是平台证书有的是公钥，代码里怎么同时兼容两种
      - 商城后台让我上传wechatpay开头的pem，下载的证书压缩包里没有这个文件
      - go sdk的WithWechatPayAutoAuthCipher在新商户上不能用，要换成哪个
      - 回调头的序列号变成PUB_KEY_ID_开头了
      - 本地存的平台证书序列号和微信返回的不一样
      - RSACombinedNotificationConfig什么时候用
      - how to download the platform certificate
      - no available platform certificate for new merchant
      - migrate from platform certs to WeChat Pay public key
      - where is the public key ID
      - platform certificate expired, how to renew
      - does the SDK refresh wechatpay certificates automatically
      - RSAPublicKeyConfig example please
      - certificates endpoint gives 404
      - support for public key mode
      - can platform certs be shared between merchants
      - 平台憑證要怎麼下載
      - 請問如何改用微信支付公鑰
      - 平臺證書快過期了需要更新嗎
      - 公鑰ID喺邊度搵
      - 新商戶號取不到平台憑證
      - 切到公钥以后还能退回去吗
      - 公钥可以重新下载吗
      - 平台证书能不能写死在配置里
      - 每次请求都要拉一遍平台证书吗
      - AutoUpdateCertificatesVerifier刷新间隔
      - CertificatesManager多商户怎么放
      - easywechat的platform_certs填啥
      - wechatpay_public_cert_path怎么生成
      - API安全里没有平台证书入口
      - 新旧平台证书平滑更换步骤
      - 平台公钥在哪下载
      - 不切换公钥有什么影响
      - 微信的证书五年到期了咋整
      - 安全联系人能申请公钥不
      - 新号是不是只能用公钥
      - 平台证书怎么缓存到redis
      - php命令行下载平台证书
      - 证书信任链如何核对
      - 启用新平台证书的灰度怎么操作
      - 老板收到平台证书到期提醒，要做什么
      - 公钥和公钥id如何配置到sdk
      - 自动获取证书的Config要做成单例吗
      - 验签用的那个微信公钥从哪获得
      - 换公钥能和换平台证书同时进行吗
      - 获取平台证书列表为空
      - no certificate downloaded
      - 应答里的证书序列号不一致，是在灰度切换吗
      - 平台证书在哪下载
      - RESOURCE_NOT_EXISTS 请在商户平台-API安全申请使用微信支付公钥
      - 公钥ID在哪看
      - 后台一直提示让我换成微信支付公钥，不换行不行
      - 平台证书平滑更换是什么意思
      - 切换进度卡在回调50%
      - how to migrate from platform certificates to the WeChat Pay public key
      - certificates endpoint returns two certs, which one to use
      - 平台憑證過期了怎麼更新
      - 新开的商户是不是没有平台证书了
      - wxjava配publicKeyId和publicKeyPath从哪弄
      - 微信那边的证书要定时拉吗 多久一次
      - How do I fetch the platform certificate?
      - No platform certificate is available
      - How do I switch to the public key?
      - The platform cert is about to expire
      - Where is the public key ID?
      - /v3/certificates returns 404
      - Public key or platform certificate?
      - RSAAutoCertificateConfig fails at startup
      - How does the public key rollout work?
      - Do v2 merchants need to migrate?
      - How often should I refresh platform certs?
      - Where do I download WeChat Pay's public key?
    unanswered:
      - 切到公钥后能再切回平台证书吗
      - 平台证书存redis还是本地
      - 证书下载器 composer 安装报错
      - 某某框架什么时候支持公钥模式
      - 定时更新证书的线程怎么关闭
      - 平台证书缓存目录没有写权限
      - 启动时下载证书超时 导致应用起不来
      - CertificatesManager 多商户 内存一直涨
      - wxjava配置publicKeyPath报空指针
      - easywechat怎么配platform_certs
      - 公钥文件加载 Illegal base64 character
      - 已经切完公钥了还能退回平台证书模式吗
      - CertificateDownloader.jar的github链接公司网打不开，谁有国内镜像发下
      - 自动更新证书那个线程tomcat关的时候不退出，报memory leak，怎么停掉它
