# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: openid.what
    text: openid 是某个用户在某个 appid 下的标识；同一个人换一个 appid，openid 就不同。
    source: concepts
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

  - id: openid.how-to-get
    text: JSAPI 和小程序下单都要传 payer.openid。公众号网页靠网页授权取得，小程序则用 wx.login 的 code 到后端调 auth.code2Session 换取。
    source: troubleshooting
    codes: ["JSAPI支付必须传openid"]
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

  - id: openid.mismatch
    text: 报“appid与openid不匹配”或“无效的openid”，是这个 openid 并非用下单的那个 appid 取得的；两处要用同一个 appid。
    source: troubleshooting
    codes: ["appid与openid不匹配", "无效的openid"]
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

  - id: openid.different-payer
    text: “下单账号与支付账号不一致”表示下单时填的 openid 和眼下付款的微信用户不是同一个人。
    source: jsapi-faq
    codes: ["下单账号与支付账号不一致"]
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

  - id: openid.oauth-errors
    text: 错误码 10003（redirect_uri 域名与后台配置不一致）要查公众平台里的网页授权域名是否已配、appid 是否用对。10005 多因公众号是订阅号或未认证，需换成已认证的服务号。
    source: pay-faq
    codes: ["redirect_uri域名与后台配置不一致"]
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

  - id: openid.oauth-domain
    text: 网页授权域名只填域名，不带 http://，而且按完整域名匹配：配了 www 子域，其他子域和主域都不能用。
    source: oauth-domain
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

  - id: openid.code-once
    text: 网页授权的 code 用过一次就作废，5 分钟不用也会过期。刷新回调页会重复提交同一个 code，从而报错。
    source: oauth-code
    codes: ["code been used"]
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

  - id: openid.scope
    text: 只需要 openid 时 scope 用 snsapi_base，不会弹出授权页；snsapi_userinfo 会弹页请用户同意。
    source: wxjava-consts
    codes: ["snsapi_base", "snsapi_userinfo"]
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

  - id: code.openid-mismatch
    text: OPENID_MISMATCH（HTTP 500）：openid 不属于所传的 appid。处理：核对两者是否配对。
    source: close-order-2020
    codes: ["OPENID_MISMATCH"]
    asks:
      - 下单报 OPENID_MISMATCH

  - id: code.10003
    text: 10003：网页授权的 redirect_uri 域名与配置不符。处理：配置网页授权域名并核对 appid。
    source: pay-faq
    codes: ["10003"]
    asks:
      - 授权报错 10003

  - id: code.10005
    text: 10005：公众号没有所请求 scope 的权限。处理：换用已认证的服务号。
    source: pay-faq
    codes: ["10005"]
    asks:
      - 授权报错 10005

  - id: code.40163
    text: 40163：网页授权的 code 已被用过。处理：重新授权取新的 code。
    source: wxjava-mp-codes
    codes: ["40163"]
    asks:
      - errcode 40163

  - id: code.40029
    text: 40029：网页授权的 code 无效。处理：重新授权取新的 code。
    source: wxjava-mp-codes
    codes: ["40029"]
    asks:
      - errcode 40029 invalid code

  - id: code.268501013
    text: 268501013（Request-ID 尾码）：JSAPI 下单没传 openid。处理：用下单的 appid 取得 openid 后传入。
    source: troubleshooting
    codes: ["268501013"]
    asks:
      - Request-ID 尾码 268501013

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
