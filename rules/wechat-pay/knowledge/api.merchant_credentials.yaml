# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: cred.apply-certificate
    question: 如何申请商户 API 证书？
    text: 商户 API 证书只能由超级管理员申请，入口在商户平台的账户中心 > API安全。过程是用 WXCertUtil 生成请求串、贴到商户平台换回证书串，再贴回去生成证书文件。
    source: api-cert
    codes: ["WXCertUtil"]
    translations:
      en:
        text: Only the super administrator can apply for a merchant API certificate, under Account Center > API Security on the Merchant Platform. Generate a request string with WXCertUtil, paste it into the Merchant Platform to get a certificate string, then paste that back to generate the certificate files.
        question: How do I get a merchant API certificate?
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
      - apiclient_cert.p12在哪下载
      - 商户证书怎么申请
      - 证书工具生成请求串之后怎么弄
      - API证书在哪里 后台找不到下载
      - 不是管理员能申请证书吗
      - 退款要的证书文件从哪来
      - How is WXCertUtil used?
      - Who can issue our API cert?
      - Steps to generate the client certificate
      - 开发找我要apiclient_cert.p12，我在后台哪里下
      - 证书工具让粘贴证书串，这个串从哪来
      - 员工账号进API安全没有申请按钮
      - 第一次接入，那几个pem文件怎么生成
      - 客户只给了商户号，api证书要他怎么操作才能拿到

  - id: cred.private-key
    question: 私钥在哪里，丢了怎么办？
    text: 私钥是申请证书时在本机生成的 apiclient_key.pem，也能从 p12 文件导出。私钥丢了没有找回途径，只能把证书作废再申请。
    source: api-cert
    translations:
      en:
        text: 'The private key is the apiclient_key.pem generated on your computer when you applied for the certificate; it can also be exported from the p12 file. A lost private key cannot be recovered: revoke the certificate and apply again.'
        question: Where is my private key, and what if it's lost?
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
      - apiclient_key.pem找不到了 能重新下载吗
      - 商户私钥是哪个文件
      - p12怎么导出私钥
      - 之前的开发走了 证书文件没交接
      - privateKey从哪获取
      - 只有p12 没有pem
      - 私钥文件被我删了，还能重新下载吗
      - 之前外包跑路了，服务器上只翻到个p12，sdk要的privateKeyPath我填啥
      - Can I download apiclient_key.pem again?
      - We lost the key file
      - Can I extract the key from the p12?
      - 当时生成的证书压缩包丢了，能重新下载一份吗
      - sdk里privateKeyPath指的是哪个文件
      - 手上只有p12，怎么得到pem私钥
      - 电脑重装了apiclient_key.pem没备份，怎么找回
      - 后台只看得到序列号，商户私钥在哪看
      - 外包跑了没交接私钥，现在怎么办

  - id: cred.serial-number
    question: 如何查看证书序列号？
    text: 证书序列号可以在商户平台的 API安全 页面查，也可以对证书文件执行 openssl x509 -in <证书文件> -noout -serial。
    source: api-cert
    translations:
      en:
        text: Look up the certificate serial number on the Merchant Platform's API Security page, or run openssl x509 -in <certificate file> -noout -serial on the certificate file.
        question: How do I look up the certificate serial number?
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
      - merchantSerialNumber填啥
      - 商户证书序列号在哪看
      - serial_no怎么获取
      - 怎么从pem里读出序列号
      - 证书的serial_no去哪看
      - wxjava配置里certSerialNo是哪个啊，老板就甩给我一个压缩包
      - What value goes in serial_no?
      - openssl command to print the cert serial
      - Is the serial shown in the dashboard?
      - 配置文件里的certSerialNo填什么
      - 有pem文件，怎么看它的serial_no
      - mchSerialNo在商户后台哪个页面
      - 手里几份证书分不清，怎么读出各自的序列号

  - id: cred.validity
    question: 商户 API 证书有效期多长？
    text: 商户 API 证书从申请成功起 5 年有效，中途不用续期，但要赶在到期前换新。
    source: api-cert-apply
    volatile: true
    reviewBy: 2027-06-30
    note: 较早的境外商户文档写的是 1 年到期后续期，以 2025 年的这份文档为准。
    translations:
      en:
        text: A merchant API certificate is valid for 5 years from issue. It needs no renewal in between, but must be replaced before it expires.
        note: Earlier documentation for overseas merchants says it expires after 1 year and is then renewed; follow this 2025 document.
        question: How long is a merchant API certificate valid?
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
      - 商户证书有效期几年
      - 收到证书即将过期的短信
      - API证书到期了要续费吗
      - 商户API证书已过期 怎么续
      - 商戶API證書可以用幾年
      - 收到短信说api证书下月到期，十几台机器没法一起发版，换的时候会断吗
      - Do I renew the API cert every year?
      - When does our client certificate expire?
      - Lifetime of apiclient_cert
      - 收到短信说API证书快到期了，这个能用几年
      - 商户证书需要每年续费续期吗
      - 21年申请的api证书是不是今年就不能用了
      - 申请的那个证书多久到期
      - 支付用的商户证书会过期吗，到期时间是几年

  - id: cred.rotation
    question: 如何平稳更换商户 API 证书？
    text: 同一商户号最多可有 3 份 API 证书同时有效，新申请不会让旧证书失效，因此可以先上线新证书再停旧的。证书一到期即作废，v3 接口随之不可用。
    source: api-cert
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A merchant ID can have up to 3 valid API certificates at once. A new one doesn't invalidate the old, so you can deploy the new one before retiring the old. A certificate is void as soon as it expires, and the v3 APIs then stop working.
        question: How do I replace the API certificate safely?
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
      - 换证书会影响线上支付吗
      - 重新申请证书 旧的还能用吗
      - 两个系统用一个商户号 能各用一份证书吗
      - 怎么不停机更换api证书
      - 证书到期不换会怎样
      - 再申请一份新证书的话，线上正在用的那份会不会马上挂
      - Will a new cert break production?
      - How many API certificates can be active?
      - What happens when the merchant cert expires?
      - 换商户证书想不停机，新旧两套能一起用吗
      - 点了申请新证书，旧的会马上失效吗
      - 两个系统共用商户号，能各用一份api证书吗
      - 商户api证书到期没换会怎样，怎么无缝替换
      - 商户证书快到期了，线上要怎么换
      - apiclient证书马上到期，提前换会影响交易吗
      - API证书还有一个月就到期了，要做什么
      - 后台提醒商户api证书快过期了

  - id: cred.apiv3-key
    question: APIv3 密钥是什么，在哪设置？
    text: APIv3 密钥由商户在账户中心 > API安全 自行设定，长 32 位，可用数字和大小写字母。它的用途是解密回调和平台证书。
    source: preparation
    translations:
      en:
        text: The merchant sets the APIv3 key under Account Center > API Security. It is 32 characters long and can use digits and upper- and lowercase letters. It is used to decrypt callbacks and platform certificates.
        question: What is the APIv3 key and where is it set?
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
      - APIv3密钥在哪设置
      - v3密钥是自己随便写32位吗
      - apiV3Key去哪找
      - v3 key 干什么用的
      - 忘了v3密钥 在哪改
      - forgot the APIv3 key, where can I see or reset it
      - v3密钥设置完还能查看吗
      - APIv3密钥是微信给的还是自己编，要多少位
      - 客户给了我两串32位的还有几个pem，apiV3Key到底填哪个，人都晕了
      - Where do I get the v3 secret?
      - Do I make up the 32 character key myself?
      - What is the APIv3 key for?
      - apiV3Key是微信给的还是自己随便编一个
      - 后台设置v3密钥总提示格式不对，要什么字符
      - sdk要填的那个32位v3 key在哪弄
      - APIv3密钥是用来干嘛的，在哪设
      - 技术让我给他一个v3秘钥，这个在哪弄
      - 外包找我要APIv3密钥，后台显示未设置

  - id: cred.which-key
    question: 几种密钥和证书各有什么用？
    text: 三样凭据各管一事：请求签名用商户 API 私钥，验微信的签名用平台证书或微信支付公钥，解回调密文用 APIv3 密钥。APIv3 密钥与请求签名无关。
    source: access-modes
    translations:
      en:
        text: "Each of the three credentials has one job: the merchant API private key signs requests, the platform certificate or WeChat Pay public key verifies WeChat's signatures, and the APIv3 key decrypts callbacks. The APIv3 key plays no part in signing requests."
        question: Which credential is used for what?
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
      - 商户证书 平台证书 v3密钥 傻傻分不清
      - 一堆证书密钥分别干嘛的
      - 签名到底用私钥还是v3密钥
      - apiclient_cert.pem是平台证书吗
      - 接v3要准备哪几样东西
      - 公钥私钥哪个是哪个
      - 配置里要填 mchId、serialNo、privateKey、apiV3Key、wechatPayCertificate，这几个分别去哪拿
      - 下载的压缩包里三个文件 p12 cert.pem key.pem 各自是干嘛的
      - APIv2密钥 APIv3密钥 API证书 都要设置吗
      - Too many keys, what does each do?
      - Do I sign with the APIv3 key?
      - Private key vs platform cert vs v3 key
      - 商户证书、平台证书、公钥、v3密钥都有什么区别，头大
      - v3签名是用那个32位密钥还是pem文件
      - apiclient_cert.pem和平台证书是同一个东西吗
      - 接v3到底要准备几个密钥，各用在哪一步
      - "So many keys: which one signs, which verifies and which decrypts?"

  - id: cred.php-load
    question: PHP SDK 如何载入私钥和证书？
    text: PHP SDK 用 Rsa::from 从文件或字符串载入私钥和证书。初始化时若把商户证书序列号当成平台证书序列号来配，会抛 InvalidArgumentException。
    source: php-readme
    appliesTo: {language: php}
    codes: ["InvalidArgumentException"]
    translations:
      en:
        text: The PHP SDK loads private keys and certificates from a file or string with Rsa::from. Configuring the merchant certificate serial number as the platform certificate serial number at initialization throws InvalidArgumentException.
        question: How do I load keys in the PHP SDK?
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
      - Cannot load privateKey from(string), please take care about the $thing input
      - php Rsa::from 报 UnexpectedValueException
      - certs(xxx) contains the merchant's certificate serial number which is not allowed here
      - php file:// 私钥路径加载不了
      - Builder::factory 初始化 certs 怎么填
      - Cannot load publicKey php sdk
      - How to use Rsa::from
      - PHP setup throws InvalidArgumentException
      - Can PHP read the key from a string?
      - Builder::factory报 The certs contains the merchant's certificate serial number which is not allowed here
      - wechatpay-php的certs数组我填了商户序列号，抛异常
      - Rsa::from报Cannot load privateKey，路径要加file://吗
      - php里私钥存在数据库，能直接传字符串载入吗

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
