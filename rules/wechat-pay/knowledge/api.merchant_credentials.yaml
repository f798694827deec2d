# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: cred.apply-certificate
    text: 商户 API 证书只能由超级管理员申请，入口在商户平台的账户中心 > API安全。过程是用 WXCertUtil 生成请求串、贴到商户平台换回证书串，再贴回去生成证书文件。
    source: api-cert
    codes: ["WXCertUtil"]
    asks:
      - 商户 API 证书怎么申请
      - API 证书在哪里下载
      - 证书工具生成的请求串贴到哪
      - 员工账号能申请证书吗
      - apiclient_cert.pem 怎么获取
      - 提示商户未申请过证书
      - How do I get a merchant API certificate?
      - 开发找我要 API 证书，我该去哪弄
      - 刚开好商户号，证书文件从哪里导出来
      - WXCertUtil 这个工具怎么操作
      - 不是超管，能替老板生成商户凭证吗
      - Who can generate the API cert?
      - Where do I download apiclient_cert?
      - 头一回办商户证书，完整步骤是什么
      - 技术说缺 pem 和 p12，要怎么拿到
      - 后台哪个菜单可以办理 API 证书
      - 证书串和请求串来回粘贴是怎么回事

  - id: cred.private-key
    text: 私钥是申请证书时在本机生成的 apiclient_key.pem，也能从 p12 文件导出。私钥丢了没有找回途径，只能把证书作废再申请。
    source: api-cert
    asks:
      - 私钥丢了怎么办
      - apiclient_key.pem 在哪里找
      - 商户私钥能重新下载吗
      - p12 怎么导出私钥
      - 电脑重装后证书文件没了，能找回吗
      - I lost my private key, can I recover it?
      - Where is the private key file?
      - 前任程序员离职，私钥文件没交接
      - 手上只剩 p12，怎么提取出 key
      - 商户私钥不小心删了，后台能补发吗
      - 签名要的那把商户私钥是从哪来的
      - Can I re-download apiclient_key?
      - How to extract the key from a p12?

  - id: cred.serial-number
    text: 证书序列号可以在商户平台的 API安全 页面查，也可以对证书文件执行 openssl x509 -in <证书文件> -noout -serial。
    source: api-cert
    asks:
      - 证书序列号在哪里看
      - serial_no 怎么获取
      - 用 openssl 查看证书序列号的命令
      - 手里有 pem 文件怎么知道序列号
      - 商户证书编号去哪查
      - Where do I find the certificate serial number?
      - SDK 配置里的 merchantSerialNumber 哪来
      - 商户凭证的序号要去哪个页面抄
      - 插件让我填证书序列号，不知道是哪串
      - 有命令能从证书里读出编号吗
      - How to read the serial from a PEM?
      - Where is my merchant cert serial?

  - id: cred.validity
    text: 商户 API 证书从申请成功起 5 年有效，中途不用续期，但要赶在到期前换新。
    source: api-cert-apply
    volatile: true
    reviewBy: 2027-06-30
    note: 较早的境外商户文档写的是 1 年到期后续期，以 2025 年的这份文档为准。
    asks:
      - 商户 API 证书有效期多久
      - API 证书每年都要续期吗
      - 商户证书能用几年
      - 证书多长时间过期
      - 商户证书需要年审续费吗
      - How long is the merchant certificate valid?
      - 去年办的商户证书今年会不会失效
      - API 凭证的使用年限是多少
      - 商户证书是永久的还是隔几年要换
      - apiclient_cert 大概啥时候到期
      - When does my API cert expire?
      - Is the API cert renewed yearly?

  - id: cred.rotation
    text: 同一商户号最多可有 3 份 API 证书同时有效，新申请不会让旧证书失效，因此可以先上线新证书再停旧的。证书一到期即作废，v3 接口随之不可用。
    source: api-cert
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 申请新证书后旧证书还能用吗
      - 证书快到期了怎么不停机更换
      - 一个商户号可以有几份 API 证书
      - 商户证书过期了接口还能调吗
      - 换证书会不会影响线上业务
      - How do I rotate the API certificate without downtime?
      - Can two certificates be active at once?
      - 收到商户证书即将到期的提醒，要干嘛
      - 重新办一张证书会把正在用的顶掉吗
      - 想平滑替换 API 证书，不中断收款
      - 两套系统各用一张商户证书行吗
      - How do I renew an expiring API cert?
      - Will a new cert revoke the old one?

  - id: cred.apiv3-key
    text: APIv3 密钥由商户在账户中心 > API安全 自行设定，长 32 位，可用数字和大小写字母。它的用途是解密回调和平台证书。
    source: preparation
    asks:
      - APIv3 密钥在哪里设置
      - apiV3Key 是什么，怎么获取
      - v3 密钥是自己随便填的吗
      - APIv3 密钥有什么格式要求，能带符号吗
      - APIv3 密钥是干什么用的
      - Where do I set the APIv3 key?
      - 商城后台要我填 32 位 v3 密钥，哪来的
      - v3 金钥是微信发的还是自己编一个
      - api_v3_key 在商户后台哪个菜单
      - 生成 v3 密钥对位数和字符有啥讲究
      - How do I create the 32-char v3 key?
      - What is the APIv3 secret used for?

  - id: cred.which-key
    text: 三样凭据各管一事：请求签名用商户 API 私钥，验微信的签名用平台证书或微信支付公钥，解回调密文用 APIv3 密钥。APIv3 密钥与请求签名无关。
    source: access-modes
    asks:
      - 商户证书、平台证书、APIv3 密钥有什么区别
      - 这么多密钥证书分不清各自的作用
      - 请求签名用私钥还是 APIv3 密钥
      - 对接 v3 需要哪几样证书和密钥
      - 公钥私钥分别用在什么地方
      - What is the difference between the keys and certificates?
      - Which key is used for what?
      - 一堆 pem 和 key 把我搞晕了，各管啥
      - 接入前要准备齐哪些密钥凭据
      - 商户证书跟平台证书是一个东西吗
      - 加签、验签、解密各拿哪一把钥匙
      - What credentials do I need for v3?
      - Merchant cert vs platform cert?
      - 新手配微信支付，证书密钥从哪理起
      - SDK 要填好几种金钥，分别对应什么
      - v3 密钥和 API 证书是不是都得有
      - 能讲讲各种证书之间的关系吗
      - I'm confused by all the keys
      - Explain the certs and secrets

  - id: cred.php-load
    text: PHP SDK 用 Rsa::from 从文件或字符串载入私钥和证书。初始化时若把商户证书序列号当成平台证书序列号来配，会抛 InvalidArgumentException。
    source: php-readme
    codes: ["InvalidArgumentException"]
    asks:
      - PHP 怎么加载私钥
      - Rsa::from 怎么用
      - php sdk 初始化 certs 报序列号异常
      - PHP 能直接传私钥字符串吗
      - wechatpay-php 构造实例时抛异常
      - How do I load the private key in PHP?
      - Laravel 项目里怎样读入商户私钥
      - PHP 的 Builder::factory 报 certs 不对
      - PHP 说 certs 里包含了商户证书序列号
      - 私钥存在数据库里，PHP SDK 怎么载入
      - PHP SDK InvalidArgumentException
      - Can PHP read the PEM from a string?

edges:
  - from: api.merchant_credentials
    relation: answered_by
    to:
      - cred.apply-certificate
      - cred.private-key
      - cred.serial-number
      - cred.validity
      - cred.rotation
      - cred.apiv3-key
      - cred.which-key
      - cred.php-load
    weight: 1
  - from: cred.serial-number
    relation: see_also
    to: sign.serial-key-pair
    weight: 0.8
  - from: cred.validity
    relation: see_also
    to: cert.expiry
    weight: 0.8
  - from: cred.apiv3-key
    relation: see_also
    to:
      - sign.v2-key-reset
      - decrypt.key-reset
      - callback.needs-apiv3-key
    weight: 0.8
  - from: cred.which-key
    relation: see_also
    to:
      - cert.what
      - cert.public-key
      - verify.which-key
    weight: 0.8
