# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: openid.what
    question: openid 是什么？
    text: openid 是某个用户在某个 appid 下的标识；同一个人换一个 appid，openid 就不同。
    source: concepts
    translations:
      en:
        text: An openid identifies one user under one appid. The same person has a different openid under another appid.
        question: What is an openid?
    asks:
      - openid 是什么
      - 同一个用户在公众号和小程序的 openid 一样吗
      - 换了 appid 后 openid 会变吗
      - 一个人为什么有两个 openid
      - openid 能跨应用通用吗
      - Is the openid the same across apps?
      - openid 是不是用户的微信号
      - 两个小程序里同一位顾客的标识对不上
      - openid 对一个人来说是全局唯一的吗
      - 文档里的用户标识 openid 指什么
      - What does openid actually identify?
      - Why does one user have two openids?
      - 小程序和公众号的openid一样吗
      - 同一个人openid怎么变了
      - openid是什么
      - 换了appid老用户openid还能用吗
      - 库里存的是公众号那边的openid，新做的小程序拿来下单就报不匹配
      - Is openid the same across apps?
      - Does openid change with the appid?
      - 同一个人在公众号和小程序里openid怎么不一样
      - 换了小程序之后老用户的openid还能用吗
      - openid是全局唯一的吗

  - id: openid.how-to-get
    question: 如何获取用户的 openid？
    text: JSAPI 和小程序下单都要传 payer.openid。公众号网页靠网页授权取得，小程序则用 wx.login 的 code 到后端调 auth.code2Session 换取。
    source: troubleshooting
    appliesTo: {platform: [mini-program, web]}
    codes: ["JSAPI支付必须传openid"]
    translations:
      en:
        text: JSAPI and mini program orders both need payer.openid. Official account web pages get it through web authorization; mini programs send the code from wx.login to the backend and exchange it through auth.code2Session.
        question: How do I obtain a user's openid?
    asks:
      - openid 怎么获取
      - JSAPI 支付必须传 openid 吗
      - 小程序怎么拿用户的 openid
      - wx.login 的 code 怎么换 openid
      - 下单的 payer 填什么
      - How do I get the user's openid?
      - 下单要付款人的用户标识，我没有
      - 公众号网页里怎样取到访客的 openid
      - 下单被告知缺少 openid，不能为空
      - uniapp 登录后怎么换出 openid
      - Where does payer.openid come from?
      - JSAPI order says openid is required
      - openid 这东西要从哪里弄来
      - 后端一直拿不到 openid，正确流程是啥
      - jscode2session 是用来取 openid 的吗
      - 小程式要如何取得使用者的 openid
      - 第一次做公众号支付，openid 从何下手
      - 顾客扫码进网页，怎么知道他的 openid
      - I don't have the buyer's openid
      - Exchange a login code for an openid
      - JSAPI支付必须传openid
      - 下单的openid从哪来
      - 不登录能拿到openid吗
      - 小程序支付怎么取openid
      - jsapi不传openid行不行
      - payer.openid 为空 报错
      - 微信里打开的h5要支付，用户没登录，openid怎么来
      - 网页里怎么静默拿openid然后下单
      - JSAPI says openid is required
      - Exchange the wx.login code for an openid
      - jsapi下单报必须传openid，这个值从哪来
      - 小程序不做登录能拿到付款用的openid吗
      - 公众号页面里支付，payer那个参数怎么获取
      - wx.login给的code怎么换成下单要的用户标识
      - 扫码进网页付款，没关注公众号怎么得到openid

  - id: openid.mismatch
    question: openid 为何与 appid 不匹配？
    text: 报“appid与openid不匹配”或“无效的openid”，是这个 openid 并非用下单的那个 appid 取得的；两处要用同一个 appid。
    source: troubleshooting
    codes: ["appid与openid不匹配", "无效的openid", appid和openid不匹配]
    translations:
      en:
        text: "\"appid与openid不匹配\" (appid and openid don't match) or \"无效的openid\" (invalid openid) means the openid wasn't obtained with the appid used for the order. Use the same appid for both."
        question: Why is the openid invalid for my appid?
    asks:
      - 提示 appid 和 openid 不匹配
      - 下单报无效的 openid
      - 拿公众号的 openid 去小程序下单报错
      - openid 不属于这个 appid
      - openid 明明有值却说不正确
      - appid and openid do not match
      - 库里存的老 openid 换了小程序就不认
      - 下单说 openid 非法，可它是真实用户的
      - 测试号取的 openid 拿到正式号下单被拒
      - 登录和支付配了两个 appid，openid 报错
      - Order fails with invalid openid
      - The openid came from another app
      - appid和openid不匹配
      - openid is invalid
      - openid与商户appid不匹配
      - 用公众号的openid在小程序下单失败
      - 无效的openid 下单报的
      - Openid格式错误或者不属于商家公众账号
      - 数据库里存的是公众号的openid，现在小程序支付拿来用 报错了
      - 测试号拿的openid 正式下单说无效
      - 下单报无效的openid
      - appid and openid not match
      - Using a mini program openid for an official account order
      - 下单返回appid and openid not match
      - 提示无效的openid，是从数据库用户表里取的
      - 测试号拿的openid用在正式下单里报错
      - app微信登录得到的openid能拿来做jsapi支付吗
      - 换了小程序appid后老用户付款都失败，新用户正常
      - 转账时说openid与商户appid不匹配

  - id: openid.different-payer
    question: 为何提示下单与支付账号不同？
    text: “下单账号与支付账号不一致”表示下单时填的 openid 和眼下付款的微信用户不是同一个人。
    source: jsapi-faq
    appliesTo: {platform: [mini-program, web]}
    codes: ["下单账号与支付账号不一致"]
    translations:
      en:
        text: '"下单账号与支付账号不一致" (ordering and paying accounts differ) means the openid in the order and the WeChat user now paying are not the same person.'
        question: Why do the ordering and paying accounts differ?
    asks:
      - 提示下单账号与支付账号不一致
      - 支付页面转发给别人代付不了
      - 切换微信号后付款报错
      - A 下的单 B 能付吗
      - 写死了测试的 openid，别人没法付
      - The ordering account differs from the paying account
      - 我下的单让老公付，说账号不是同一个
      - 手机开了微信分身，付款说账号不符
      - 缓存了上个用户的 openid，新用户付不了
      - 顾客付钱时弹出下单人和付款人不同
      - Can a friend pay my JSAPI order?
      - Payer isn't the user who ordered
      - 下单账号与支付账号不一致，请核实后再支付
      - 链接转给朋友代付 付不了
      - 切换微信号后支付报账号不一致
      - openid写死了 别人付款报错
      - 链接转给朋友付，提示下单账号与支付账号不一致
      - 老婆下的单把页面转给老公付，弹下单账号与支付账号不一致
      - Can a friend pay an order created with my openid?
      - Payment fails after switching WeChat accounts
      - It says the payer isn't the one who ordered
      - 测试时openid写死成我的，同事手机付款就报错
      - 用户切换微信号之后付不了，说账号不一致，请核实后再支付
      - A下的单让B来付，jsapi弹窗不让付

  - id: openid.oauth-errors
    question: 网页授权报错如何排查？
    text: 错误码 10003（redirect_uri 域名与后台配置不一致）要查公众平台里的网页授权域名是否已配、appid 是否用对。10005 多因公众号是订阅号或未认证，需换成已认证的服务号。
    source: pay-faq
    appliesTo: {platform: web}
    codes: ["redirect_uri域名与后台配置不一致"]
    translations:
      en:
        text: For error 10003 (redirect_uri domain differs from the configured one), check that the web authorization domain is set on the Official Accounts Platform and that the appid is right. 10005 usually means the account is a subscription account or unverified; use a verified service account.
        question: Why does web authorization fail?
    asks:
      - redirect_uri 域名与后台配置不一致
      - 授权页报 redirect_uri 参数错误
      - 订阅号能做网页授权吗
      - 提示公众号没有 scope 权限
      - 未认证的公众号拿不到 openid
      - OAuth fails with a redirect_uri error
      - 一跳微信授权就显示 10003
      - 网页授权弹 10005，是号的类型不对吗
      - 个人订阅号想取 openid 被拒
      - 授权登录页打不开，说回跳域名不对
      - OAuth page shows error 10003
      - No scope permission on OAuth
      - redirect_uri域名与后台配置不一致 错误码10003
      - redirect_uri 参数错误
      - 此公众号并没有这些scope的权限
      - 订阅号能网页授权吗
      - Scope 参数错误或没有 Scope 权限
      - 換了新網域後一進付款頁就10003，連授權畫面都沒看到，急
      - OAuth says the redirect domain is wrong
      - Can a subscription account use web auth?
      - The login page shows a redirect_uri or scope error
      - 公众号支付前跳授权，页面显示错误码10003
      - 订阅号做网页授权拿openid报错
      - 点菜单进商城提示redirect_uri参数错误

  - id: openid.oauth-domain
    question: 网页授权域名怎么填？
    text: 网页授权域名只填域名，不带 http://，而且按完整域名匹配：配了 www 子域，其他子域和主域都不能用。
    source: oauth-domain
    appliesTo: {platform: web}
    translations:
      en:
        text: "Enter only the domain, without http://, as the web authorization domain. It is matched in full: if you set the www subdomain, other subdomains and the root domain won't work."
        question: How do I enter the web authorization domain?
    asks:
      - 网页授权域名怎么填
      - 授权域名要带 http 吗
      - 配了主域名，二级域名能授权吗
      - 带 www 和不带的算一个吗
      - 授权回调域支持通配子域吗
      - Does the OAuth domain cover subdomains?
      - 授权配的是 www，m 开头的站用不了
      - 网页授权那一栏要写完整网址吗
      - 多个子站能共用一条授权网域吗
      - OAuth 域名能写星号泛解析吗
      - Wildcards in the OAuth domain?
      - Include https:// in OAuth domain?
      - 网页授权域名怎么填 要带http吗
      - 二级域名要单独配授权域名吗
      - 配了主域名 子域名授权失败
      - 网页授权域名配了www的，m开头的能用吗
      - Include http in the callback domain?
      - www authorizes but the bare domain doesn't
      - 授权域名配的主域名，二级域名下能用吗
      - 网页授权域名保存不了，我带了https前缀
      - 配了www的，m开头的站点授权失败

  - id: openid.code-once
    question: 网页授权的 code 能用多久？
    text: 网页授权的 code 用过一次就作废，5 分钟不用也会过期。刷新回调页会重复提交同一个 code，从而报错。
    source: oauth-code
    codes: ["code been used"]
    translations:
      en:
        text: A web authorization code works only once, and expires after 5 minutes if unused. Refreshing the callback page submits the same code again, causing an error.
        question: How long does an authorization code last?
    asks:
      - 授权 code 能用几次
      - 刷新页面后提示 code 已使用
      - 网页授权 code 有效期多久
      - 换 openid 时报 invalid code
      - 返回上一页 code 就失效了
      - Can the OAuth code be reused?
      - 换 openid 时返回 code been used
      - 授权回调进了两遍，第二遍 code 无效
      - 取 openid 报 40163 或 40029
      - 授权码放了十分钟再换就不行了
      - OAuth code has already been used
      - How soon does the auth code expire?
      - code been used 40163
      - invalid code 40029 偶尔出现
      - 授权回调进来两次 第二次报错
      - 页面刷新后换openid失败
      - code有效期多久
      - 授权完一刷新页面就说code用过了
      - 授权回来的页面一刷新就40163 code been used，安卓特别多
      - Refreshing the page breaks OAuth
      - Can I reuse the auth code?
      - It says code been used
      - 换openid时报40163，偶尔出现
      - 授权页返回上一页再进就报code已使用
      - 微信重定向进来了两次，第二次拿openid失败
      - code能缓存起来下次再用吗

  - id: openid.scope
    question: 网页授权的 scope 选哪个？
    text: 只需要 openid 时 scope 用 snsapi_base，不会弹出授权页；snsapi_userinfo 会弹页请用户同意。
    source: wxjava-consts
    appliesTo: {platform: web}
    codes: ["snsapi_base", "snsapi_userinfo"]
    translations:
      en:
        text: If you need only the openid, use scope snsapi_base, which shows no consent page. snsapi_userinfo shows a page asking the user to agree.
        question: Which authorization scope should I use?
    asks:
      - 怎么静默获取 openid
      - snsapi_base 和 snsapi_userinfo 的区别
      - 不想弹授权框
      - 只为支付，scope 选哪个
      - 拿 openid 需要用户点同意吗
      - Can I get the openid without a consent page?
      - 想让顾客无感地拿到 openid
      - 不要头像昵称，只取 openid 怎么授权
      - 每次进页面都跳同意授权，能免掉吗
      - 网页授权的两种作用域怎么挑
      - How do I do silent OAuth?
      - snsapi_base or snsapi_userinfo?
      - 静默授权怎么做
      - 不想弹授权框只要openid
      - snsapi_base和userinfo区别
      - can I get the openid without showing the consent popup
      - Can I get the openid silently?
      - snsapi_base vs snsapi_userinfo
      - Avoid the consent popup
      - 只为了支付拿openid，能不弹那个授权框吗
      - 静默授权和用户信息授权支付该用哪个

  - id: code.openid-mismatch
    text: OPENID_MISMATCH（HTTP 500）：openid 不属于所传的 appid。处理：核对两者是否配对。
    source: close-order-2020
    leads: false
    codes: ["OPENID_MISMATCH"]
    translations:
      en:
        text: "OPENID_MISMATCH (HTTP 500): the openid doesn't belong to the appid sent. What to do: check that they are paired."
    asks:
      - 下单报 OPENID_MISMATCH
      - What causes OPENID_MISMATCH?
      - The response shows OPENID_MISMATCH
      - The openid belongs to a different app
      - OPENID_MISMATCH 是什么意思？
      - What does OPENID_MISMATCH mean?

  - id: code.10003
    text: 10003：网页授权的 redirect_uri 域名与配置不符。处理：配置网页授权域名并核对 appid。
    source: pay-faq
    leads: false
    codes: ["10003"]
    translations:
      en:
        text: "10003: the web authorization redirect_uri domain doesn't match the configuration. What to do: set the web authorization domain and check the appid."
    asks:
      - 授权报错 10003
      - What should I do about 10003?
      - The response shows 10003
      - redirect_uri domain differs from the configured one
      - 10003 是什么意思？
      - What does 10003 mean?

  - id: code.10005
    text: 10005：公众号没有所请求 scope 的权限。处理：换用已认证的服务号。
    source: pay-faq
    leads: false
    codes: ["10005"]
    translations:
      en:
        text: '10005: the official account has no permission for the requested scope. What to do: use a verified service account.'
    asks:
      - 授权报错 10005
      - How do I fix 10005?
      - I got 10005
      - The official account lacks scope permission
      - 10005 是什么意思？
      - What does 10005 mean?

  - id: code.40163
    text: 40163：网页授权的 code 已被用过。处理：重新授权取新的 code。
    source: wxjava-mp-codes
    leads: false
    codes: ["40163"]
    translations:
      en:
        text: '40163: the web authorization code has already been used. What to do: authorize again for a new code.'
    asks:
      - errcode 40163
      - What causes 40163?
      - I got 40163
      - OAuth says the code was already used
      - 40163 是什么意思？
      - What does 40163 mean?

  - id: code.40029
    question: 40029 是什么意思？
    text: 40029：网页授权的 code 无效。处理：重新授权取新的 code。
    source: wxjava-mp-codes
    codes: ["40029"]
    translations:
      en:
        text: '40029: the web authorization code is invalid. What to do: authorize again for a new code.'
        question: What does 40029 mean?
    asks:
      - errcode 40029 invalid code
      - What should I do about 40029?
      - I got 40029
      - OAuth says invalid code

  - id: code.268501013
    question: 268501013 是什么意思？
    text: 268501013（Request-ID 尾码）：JSAPI 下单没传 openid。处理：用下单的 appid 取得 openid 后传入。
    source: troubleshooting
    codes: ["268501013"]
    translations:
      en:
        text: "268501013 (Request-ID suffix): the JSAPI order has no openid. What to do: get the openid with the order's appid and pass it."
        question: What does 268501013 mean?
    asks:
      - Request-ID 尾码 268501013
      - How do I fix 268501013?
      - Seeing error 268501013
      - My Request-ID ends in 268501013

edges:
  - from: auth.openid
    relation: answered_by
    to:
      - openid.what
      - openid.how-to-get
      - openid.mismatch
      - openid.different-payer
      - openid.oauth-errors
      - openid.oauth-domain
      - openid.code-once
      - openid.scope
    weight: 1
  - from: auth.openid
    relation: has_error_code
    to:
      - code.openid-mismatch
      - code.10003
      - code.10005
      - code.40163
      - code.40029
      - code.268501013
    weight: 1
  - from: code.openid-mismatch
    relation: explained_by
    to: openid.mismatch
    weight: 0.9
  - from: code.10003
    relation: explained_by
    to:
      - openid.oauth-errors
      - openid.oauth-domain
    weight: 0.9
  - from: code.10005
    relation: explained_by
    to: openid.oauth-errors
    weight: 0.9
  - from: code.40163
    relation: explained_by
    to: openid.code-once
    weight: 0.9
  - from: code.40029
    relation: explained_by
    to: openid.code-once
    weight: 0.9
  - from: code.268501013
    relation: explained_by
    to: openid.how-to-get
    weight: 0.9
  - from: openid.how-to-get
    relation: see_also
    to: partner.sub-openid
    weight: 0.8
  - from: openid.mismatch
    relation: see_also
    to: appid.not-bound
    weight: 0.8
  - from: openid.oauth-domain
    relation: see_also
    to: directory.where
    weight: 0.8
