# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.merchant_credentials
    label: 商户证书与密钥
    query: 商户API证书、私钥和APIv3密钥怎么获取和更换
    translations:
      en:
        label: Merchant certificates and keys
        query: How do I get the API certificate?
    keywords:
      apiclient_key: 2.0
      apiclient_cert: 2.0
      WXCertUtil: 3.0
      商户API证书: 1.5
      API证书: 1.0
      请求串: 1.5
      证书串: 2.0
      证书工具: 1.5
    examples:
      - 商户证书
      - 私钥在哪
      - API密钥忘了
      - 证书怎么申请
      - v3秘钥设置
      - 证书序列号在哪看
      - api证书过期了
      - 我们的商户证书过期了
      - apiv3 key哪里获取
      - 私钥丢了能找回吗
      - 商户API证书可以重新下载吗
      - 'java.io.FileNotFoundException: apiclient_key.pem (No such file or directory)'
      - InvalidKeySpecException 无效的密钥格式
      - Cannot load privateKey from(string), please take care about the $thing input
      - keystore password was incorrect 加载apiclient_cert.p12
      - 'DerInputStream.getLength(): lengthTag=111, too big'
      - 'openssl_sign(): supplied key param cannot be coerced into a private key'
      - 证书文件有问题，请核实
      - unable to set private key file type PEM 退款 curl错误码58
      - 'load merchant private key error: decode private key err'
      - 商户未申请过证书。请到商户平台上申请证书授权机构颁发的证书
      - p12证书的密码是多少
      - 怎么从p12导出pem私钥
      - WXCertUtil生成的请求串贴到哪里
      - 证书工具提示证书串不正确
      - 压缩包里三个文件分别是干什么的
      - APIv2密钥和APIv3密钥有什么区别，能一样吗
      - 32位密钥是自己随便生成的吗
      - 修改API密钥会影响线上支付吗
      - 申请新证书后旧的还能用多久
      - 一个商户号最多能有几份API证书
      - SpringBoot打成jar包以后读不到resources下面的商户私钥文件，IDEA里运行是正常的，路径应该怎么写
      - 我是开店的，做小程序的公司让我提供商户密钥和证书文件，我不懂技术，这些东西去哪里弄
      - 收到短信说商户API证书还有30天到期，线上业务不能停，请问怎么平滑更换
      - 之前的程序员离职了，密钥和证书都没交接，担心泄露，想全部作废重新弄一套
      - 多商户系统想把私钥内容存数据库，不用文件路径，SDK能直接从字符串加载吗
      - IIS上new X509Certificate2加载p12报系统找不到指定的文件，本机调试没问题
      - php初始化抛InvalidArgumentException，说certs里包含了商户证书序列号
      - 账户中心API安全页面点不了申请，必须超级管理员吗
      - 私钥放到环境变量里换行没了解析不了
      - 商户证书有效期几年，要续期吗
      - where do I get the merchant API certificate
      - how to find my merchant certificate serial number
      - lost my apiclient_key.pem
      - How do I set the APIv3 key?
      - failed to load private key from string
      - what is the password of the p12 file
      - rotate merchant key without downtime
      - difference between API key and APIv3 secret
      - my merchant cert is about to expire
      - Could not deserialize key data when loading merchant PEM
      - 商戶憑證要去哪裡申請
      - API金鑰忘記了可以重設嗎
      - 私鑰檔案遺失怎麼辦
      - 商戶證書序號如何查詢
      - 商戶張證書就快到期點樣換
      - openssl查看serial的命令
      - merchantSerialNumber填什么
      - mchKey是哪个
      - privateKeyPath和privateCertPath怎么配
      - partnerKey在商户平台什么位置
      - 微信支付密钥设置后还能查看吗
      - 私钥要PKCS1还是PKCS8格式
      - 怎么确认私钥和证书是一对
      - 商户证书已作废怎么恢复
      - mac上证书生成工具打不开
      - 支付证书上传到商城后台该传哪个
      - 证书秘钥太多分不清各自用途
      - 重置v3密钥多久生效
      - maven过滤把p12文件弄坏了
      - 退款提示需要证书，apiclient_cert.pem哪来的
      - 商户私钥不小心提交到github了
      - docker里证书路径怎么配
      - api安全里怎么改key
      - v3密钥长度和字符有啥要求
      - 400 No required SSL certificate was sent
      - Rsa::from读取私钥失败
      - 商户正书下载
      - 第一次对接要准备哪些密钥
      - algid parse error, not a sequence 读商户私钥时
      - 商户号的API证书能给两个系统共用吗
      - 工具提示证书与本地公私钥不匹配
      - 商户证书到期换证书的步骤
      - 密钥在哪里设置
      - 配置里的serial_no去哪查
      - 同事离职了，想例行更换APIv3密钥
      - 商户私钥文件找不到了，怎么重新申请证书
      - 设置密钥时验证码发给了超级管理员，必须他本人操作吗
      - I lost our API key, how do I set a new one
      - 私钥文件丢了
      - 证书被同事删了
      - 密钥被人改了 接口不通
      - 担心私钥泄露 想定期换证书
      - 为了安全多久换一次密钥
      - 有人遇到过证书工具打不开吗
      - api证书咋申请
      - v2密钥和v3密钥是一个东西吗
      - mchSerialNo填哪个
      - 证书工具生成的请求串往哪贴
      - 私钥不小心传到github了，要换
      - 压缩包里三个文件 cert.p12 cert.pem key.pem 都干啥用的
      - 打成jar以后读不到apiclient_key.pem
      - lost our merchant private key, any way to recover
      - APIv3金鑰在哪裡設定
      - 商户证书能同时有两套吗
      - php Rsa::from 加载私钥报错
      - 32位的那个秘钥随便写就行？
      - How do I get the API certificate?
      - Where is apiclient_key.pem?
      - How do I see my cert's serial?
      - Where do I set the APIv3 key?
      - We lost our private key
      - Our merchant cert is expiring
      - Which key does what?
      - How do I use the certificate tool?
      - Can two API certs be active?
      - Loading the private key in PHP
      - Get the key out of a p12
      - How long does the API cert last?
      - 担心密钥被盗用，想定期更换证书
      - 私钥文件丢了，不是被偷，就是误删了
    unanswered:
      - p12证书密码是多少
      - java读私钥 InvalidKeySpecException
      - 打成jar包后找不到证书文件
      - 证书放resources下 FileNotFoundException
      - IIS部署加载证书 系统找不到指定的文件
      - 证书工具mac打不开
      - curl error 58 unable to load client cert
      - Illegal base64 character 2d 加载私钥
      - DerInputStream.getLength lengthTag too big
      - 商户平台登录密码忘了 操作密码怎么重置
      - 私钥泄露了怎么办
      - pkcs1 pkcs8 格式转换
      - docker里私钥路径怎么配 读不到文件
      - 私钥能不能放数据库 用字符串加载 java
      - keystore password was incorrect
      - toDerInputStream rejects tag type
      - openssl_sign supplied key param cannot be coerced into a private key
      - ssl证书和商户证书有关系吗
      - node读取pem报 error:0909006C no start line
      - python Could not deserialize key data
      - 操作证书安装不上
      - CryptographicException 找不到申请的对象
      - go LoadPrivateKeyWithPath decode private key err
      - p12文件的打开密码是多少
      - WXCertUtil有linux版吗
      - mac上证书工具双击就提示已损坏要移到废纸篓，m2芯片，有人遇到没
      - 公司規定私鑰不能落地，要放AWS KMS裡，你們sdk有辦法接嗎
      - 私钥写进环境变量后换行没了加载失败
      - maven打包把p12文件弄坏了
      - k8s里证书用secret怎么挂
      - v2密钥忘了能查看原来的值吗
      - 云函数里证书文件放哪个目录
      - php读证书提示Permission denied
      - jdk升级后加载p12报错
