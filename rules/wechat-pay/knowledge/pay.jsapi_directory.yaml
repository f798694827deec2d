# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: directory.not-registered
    text: “当前页面的URL未注册”说明发起支付的页面不在支付授权目录里。这项配置和 H5 支付域名是两回事。
    source: pay-faq
    codes: ["URL未注册"]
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

  - id: directory.where
    text: 授权目录由超级管理员在商户平台的产品中心 > 开发配置 里添加，通常 5 分钟内生效；每个商户号最多 5 个。
    source: jsapi-dir
    volatile: true
    reviewBy: 2027-06-30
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

  - id: directory.format
    text: 目录要带 http:// 或 https://，结尾要有 /，域名须已 ICP 备案，不能填 IP。
    source: jsapi-dir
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

  - id: directory.depth
    text: 只填到域名时，只比对协议和域名；填了路径，就得一直写到页面所在的最后一级目录。例如页面在 /a/b/pay.html，只填 /a/ 不会通过。
    source: jsapi-dir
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

  - id: directory.case-and-scheme
    text: 比对区分大小写，http 与 https 也视为不同。
    source: jsapi-dir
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

  - id: directory.partner-quota
    text: 服务商可以给全体子商户统一配 5 个目录，另外还能给每个子商户各配 5 个。
    source: jsapi-dir-partner
    volatile: true
    reviewBy: 2027-06-30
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

  - id: directory.partner-either
    text: 服务商模式下，服务商和子商户任意一方配了匹配的目录，就能调起支付。
    source: troubleshooting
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
