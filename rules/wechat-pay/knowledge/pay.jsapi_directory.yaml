# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: directory.not-registered
    question: 为何提示页面 URL 未注册？
    text: “当前页面的URL未注册”说明发起支付的页面不在支付授权目录里。这项配置和 H5 支付域名是两回事。
    source: pay-faq
    codes: ["URL未注册"]
    translations:
      en:
        text: "\"当前页面的URL未注册\" (current page URL is not registered) means the page starting the payment isn't in a payment authorization directory. This setting is separate from the H5 payment domain."
        question: Why is the page URL "not registered"?
    asks:
      - 提示当前页面的 URL 未注册
      - 公众号支付弹出 URL 未注册怎么解决
      - 授权目录和 H5 支付域名是一回事吗
      - 配了 H5 域名还是说页面没注册
      - 支付授权目录是干什么的
      - JSAPI says the current page URL is not registered
      - 客人在公众号点付款，弹出网址没注册
      - 换了新页面后 JSAPI 付款说 URL 不合法
      - 微信里付款一闪，报当前页面未登记
      - chooseWXPay 报 url not registered
      - Pay page URL isn't authorised
      - What is a JSAPI payment directory?
      - 商城搬了域名，公众号支付就弹未注册
      - 付款时跳出一串网址说未注册，啥意思
      - 下单成功，前端却说页面不在授权范围
      - 结帐页显示网址尚未注册，无法付款
      - Checkout popup says unregistered URL
      - JSAPI rejects my page address
      - 当前页面的URL未注册
      - 公众号支付弹url未注册
      - get_brand_wcpay_request:fail url未注册
      - 配了h5域名还提示未注册
      - 后台配了/shop/，收银页在/shop/order/pay，还是弹URL未注册，服了
      - Unregistered URL popup when paying
      - Is the payment directory the same as the H5 domain?
      - JSAPI rejects my checkout page address
      - 微信里点支付弹 当前页面的URL未注册:https://xxx/pay
      - 换了域名后公众号支付提示url未注册，下单正常
      - h5域名已经配了，jsapi还说页面未注册
      - chooseWXPay:fail，转一下圈就提示URL没注册

  - id: directory.where
    question: 在哪里添加支付授权目录？
    text: 支付授权目录由超级管理员在商户平台的产品中心 > 开发配置 里添加，通常 5 分钟内生效；每个商户号最多 5 个。
    source: jsapi-dir
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: The super administrator adds authorization directories under Product Center > Development Configuration on the Merchant Platform. They usually take effect within 5 minutes, and each merchant ID can have up to 5.
        question: Where do I add a payment directory?
    asks:
      - 支付授权目录在哪里配置
      - 授权目录最多能加几个
      - 目录改完多久生效
      - 谁有权限添加支付目录
      - 后台找不到设置支付目录的入口
      - Where do I set the payment directory?
      - How many directories can I add?
      - 开发让我加个支付目录，后台点哪里
      - 刚保存的授权目录要等几分钟才管用
      - JSAPI 目录五个加满了，还能加吗
      - 员工账号改不了支付授权目录
      - How do I add an authorised pay path?
      - When does a new directory take effect?
      - 公众号支付的网址要去哪里登记
      - 第一次设支付授权目录，怎么操作
      - 支付授权目录在哪设置
      - 授权目录最多几个 满了
      - 刚加的目录多久生效
      - 开发配置里找不到jsapi目录
      - 授权目录在后台哪个菜单加，加完多久生效
      - 我们做saas的每个客户一个域名，支付目录加到第六个就加不进去了
      - How many JSAPI directories are allowed?
      - How soon does a new directory work?
      - Dashboard setting for the authorized path
      - 支付授权目录在公众号后台找不到了
      - 授权目录加完多久生效
      - jsapi目录5个满了还能加吗

  - id: directory.format
    question: 授权目录有何格式要求？
    text: 支付授权目录要带 http:// 或 https://，结尾要有 /，域名须已 ICP 备案，不能填 IP。
    source: jsapi-dir
    translations:
      en:
        text: A payment directory must start with http:// or https:// and end with /. The domain needs an ICP filing, and an IP can't be used.
        question: What format must a payment directory have?
    asks:
      - 授权目录格式怎么填
      - 支付目录能填 IP 吗
      - 目录最后要不要加斜杠
      - 授权目录的域名必须备案吗
      - 添加目录时提示格式不正确
      - Does the directory need a trailing slash?
      - 授权目录保存不了，说网址不合规
      - 支付目录开头要不要写协议
      - 域名还没备案，能先当支付目录吗
      - 想拿局域网地址当授权目录调试
      - Can the pay directory be an IP?
      - Directory format is rejected on save
      - 授权目录能填ip和端口吗
      - 目录结尾要斜杠吗
      - localhost能当支付目录不
      - 添加目录提示格式不对
      - can the payment directory be an IP address
      - 域名备案还没下来，授权目录先填47.98.x.x:8080顶一下，保存不了
      - Can I register an IP address for JSAPI?
      - The dashboard won't save my directory
      - 添加支付目录提示格式不正确
      - 授权目录可以填ip加端口吗
      - 目录最后要不要斜杠

  - id: directory.depth
    question: 授权目录要写到哪一级？
    text: 支付授权目录只填到域名时，只比对协议和域名；填了路径，就得一直写到页面所在的最后一级目录。例如页面在 /a/b/pay.html，只填 /a/ 不会通过。
    source: jsapi-dir
    translations:
      en:
        text: If a payment directory is only a domain, only the protocol and domain are compared. If you enter a path, it must go all the way to the page's last directory. For example, for a page at /a/b/pay.html, /a/ alone won't pass.
        question: How deep must the payment directory go?
    asks:
      - 授权目录只填根域名可以吗
      - 支付目录要精确到哪一级
      - 配了上级目录，子目录能用吗
      - 页面在多级路径下该怎么配
      - 目录的匹配规则是什么
      - Does a parent directory cover subdirectories?
      - 付款页在好几层文件夹下，目录写到哪
      - 想用一条授权目录覆盖整个站点
      - 目录配了 /shop/，/shop/order/ 下不认
      - 支付目录要把 html 文件名也写上吗
      - Is the root domain enough as directory?
      - How deep must the pay path go?
      - 授权目录配根域名行吗
      - vue hash路由 授权目录怎么配
      - 子目录要单独配吗
      - 目录配了还是url未注册
      - 页面地址带动态id 目录咋写
      - 授权目录配的 https://a.com/pay/ ，页面是 https://a.com/pay/order/123 提示未注册
      - 单页应用 ios提示url未注册 安卓正常
      - 页面是/shop/order/pay.html，目录只配到/shop/够不够
      - Is the root domain enough?
      - Does a parent folder cover subfolders?
      - Which path do I register for a nested page?
      - 目录配了/shop/，页面在/shop/order/pay还是未注册
      - 支付页路径里有动态订单id，目录怎么配
      - 只配根域名下面所有页面都能付吗

  - id: directory.case-and-scheme
    question: 授权目录区分大小写和协议吗？
    text: 页面地址与支付授权目录的比对区分大小写，http 与 https 也视为不同。
    source: jsapi-dir
    translations:
      en:
        text: A page's address is compared with the payment directory case-sensitively, and http and https count as different.
        question: Do case and http/https matter in the directory?
    asks:
      - 授权目录区分大小写吗
      - 配的 http，页面是 https 能通过吗
      - 网站升级 https 后目录不匹配了
      - 路径里有大写字母影响吗
      - http 和 https 要各配一条吗
      - Is the directory match case-sensitive?
      - 目录写的 Pay，页面是 pay，算一样吗
      - 装了 SSL 之后就报 URL 未注册
      - 授权目录只差协议头一个 s 也不行吗
      - 支付目录的字母要一模一样吗
      - Directory is http but page is https
      - Do capitals matter in the pay path?
      - 换https后提示url未注册
      - 目录大小写有影响吗
      - 目录配的http，页面是https，算同一个吗
      - 上周全站上了https，然后公众号里付款就说页面没注册，之前好好的
      - URL unregistered since we moved to https
      - Registered http but the page is https
      - 配的https，用户从http进来就报未注册
      - 目录看着一模一样只是Pay大写了，不通过

  - id: directory.partner-quota
    question: 服务商能配置多少个授权目录？
    text: 服务商可以给全体子商户统一配 5 个支付授权目录，另外还能给每个子商户各配 5 个。
    source: jsapi-dir-partner
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: A service provider can set 5 directories for all its sub-merchants together, plus 5 more for each sub-merchant.
        question: How many directories can a provider set?
    asks:
      - 服务商能配多少个授权目录
      - 服务商的目录 5 个不够用
      - 能给每个子商户单独配目录吗
      - 服务商统一配的目录对全部特约商户有效吗
      - 子商户的支付目录数量上限
      - How many directories can a service provider set?
      - 我们代接的商家域名很多，目录名额不够
      - 服务商公共目录之外，每家还能加几条
      - 特约商户各有独立的支付目录额度吗
      - 服务商授权目录配满了还能往哪加
      - Directory quota per sub-merchant?
      - Our partner directory slots are full
      - 服务商授权目录不够用
      - 能给子商户单独配目录吗
      - Partner directory quota
      - Can each sub-merchant have its own directories?
      - Our provider account ran out of directories

  - id: directory.partner-either
    question: 服务商模式下由谁配授权目录？
    text: 服务商模式下，服务商和子商户任意一方配了匹配的支付授权目录，就能调起支付。
    source: troubleshooting
    translations:
      en:
        text: In service provider mode, payment can be launched if either the provider or the sub-merchant has a matching directory.
        question: Who sets the directory in service provider mode?
    asks:
      - 服务商模式下目录由谁来配
      - 子商户还需要自己配授权目录吗
      - 服务商和特约商户两边都要配吗
      - 只在子商户那边配了目录能支付吗
      - 校验的是服务商的目录还是子商户的
      - Must both partner and sub-merchant set the directory?
      - 代理商配过支付目录，店家还得再配吗
      - 授权目录加在服务商后台就够了吧
      - 走服务商的公众号支付认哪边的目录
      - 特约商户自己加的目录算不算数
      - Whose directory counts in partner mode?
      - Is the partner's directory enough?
      - 服务商模式授权目录配在谁那
      - 子商户还要配目录吗
      - 服务商已经配了目录，子商户还用再配一遍吗
      - Must both partner and sub-merchant add the path?
      - Does the provider's directory cover us?
      - Whose JSAPI directory is checked?
      - 服务商模式的支付目录配在服务商还是子商户那边

edges:
  - from: pay.jsapi_directory
    relation: answered_by
    to:
      - directory.not-registered
      - directory.where
      - directory.format
      - directory.depth
      - directory.case-and-scheme
      - directory.partner-quota
      - directory.partner-either
    weight: 1
  - from: directory.not-registered
    relation: see_also
    to:
      - h5.domain-mismatch
      - openid.oauth-domain
    weight: 0.8
