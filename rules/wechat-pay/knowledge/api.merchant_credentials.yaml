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
