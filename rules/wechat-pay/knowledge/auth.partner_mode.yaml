# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: partner.what
    question: 什么是服务商模式？
    text: 服务商自己不收款，而是代特约商户调接口，请求里同时给出 sp_mchid 和 sub_mchid；货款直接结算给特约商户。
    source: concepts
    translations:
      en:
        text: A service provider doesn't collect the money itself. It calls the APIs for its sub-merchants, giving both sp_mchid and sub_mchid, and funds settle directly to the sub-merchant.
        question: How does service provider mode work?
    asks:
      - 服务商模式是什么
      - 服务商和普通直连商户有什么区别
      - 钱是进服务商还是子商户的账户
      - 服务商号自己能收款吗
      - sp_mchid 和 sub_mchid 分别是什么
      - How does partner mode work?
      - Who receives the money in service provider mode?
      - 我们做 SaaS，想替多家店铺接微信收款
      - 走服务商的话，货款会经过他们手里吗
      - 特约商户跟服务商之间是啥关系
      - 代理商帮我接的支付，钱直接给我吗
      - Direct merchant vs service provider?
      - What is a sub-merchant?
      - 刚成为服务商，代商户收款从哪理解起
      - 能通俗讲讲服务商这套玩法吗
      - 平台帮商家收单，请求里要带哪两个号
      - 系统商代串接的模式是怎么运作的
      - 服务商会不会碰到子商户的资金
      - 合作伙伴模式和自己直连差在哪
      - Can we take payments for clients?
      - Does the partner hold the funds?
      - 服务商模式和直连有什么区别
      - 钱是进服务商还是子商户
      - 做saas平台帮多个商家收款 用什么模式
      - 特约商户是什么意思
      - in partner mode does the money go to us or to the sub-merchant
      - Who receives the money in partner mode?
      - Partner vs direct merchant
      - What are sp_mchid and sub_mchid?
      - 做saas给很多店用，钱要直接进各自账户，用什么模式
      - 服务商模式下钱先到我这还是直接到商家
      - 直连商户和特约商户有啥不同，sp_mchid是谁的

  - id: partner.paths
    question: 服务商的接口路径有何不同？
    text: 服务商的下单、查单、关单路径比普通商户多一段 /partner/；退款和账单的路径不变，只是多传 sub_mchid。
    source: access-modes
    appliesTo: {api: v3}
    translations:
      en:
        text: A service provider's paths for creating, querying and closing orders have an extra /partner/ segment. Refund and bill paths are unchanged; just add sub_mchid.
        question: Which API paths do service providers use?
    asks:
      - 服务商下单接口地址和直连一样吗
      - 服务商怎么帮子商户退款
      - 哪些接口路径要加 partner
      - 服务商查单、关单用哪个 URL
      - 服务商怎么下载子商户账单
      - Which endpoints differ in partner mode?
      - 直连的代码改成服务商，网址要换哪些
      - 服务商版的退款找不到 partner 路径
      - 替特约商户下 JSAPI 单走哪条路径
      - 代子商户拉对账单要多带什么
      - Is the partner refund URL the same?
      - Partner order API path?
      - 服务商下单用哪个url
      - 服务商调了直连的接口报错
      - 服务商退款接口地址一样吗
      - partner transactions 路径
      - Is there a partner refund endpoint?
      - When do I add /partner/ to the URL?
      - Order URL for a sub-merchant
      - 原来直连的代码改成服务商，url要换吗
      - 服务商退款怎么没有带partner的接口
      - 用服务商号调普通的transactions/jsapi报错

  - id: partner.credentials
    question: 代子商户调用时用谁的证书？
    text: 代子商户调用时，签名用服务商的 API 证书，回调也用服务商的 APIv3 密钥解密，子商户不必另备。
    source: access-modes
    translations:
      en:
        text: When calling for a sub-merchant, sign with the service provider's API certificate and decrypt callbacks with the service provider's APIv3 key. The sub-merchant needs none of its own.
        question: Whose credentials does a service provider use?
    asks:
      - 服务商模式用谁的证书签名
      - 子商户需要申请 API 证书吗
      - 子商户的回调用谁的密钥解密
      - 特约商户要设 APIv3 密钥吗
      - 代调接口用哪一方的私钥
      - Whose certificate and key are used for a sub-merchant?
      - 每接一家门店都得找他们要证书吗
      - 服务商用一套密钥能管所有子商户吗
      - 拿特约商户的私钥代下单对不对
      - 客户没办 API 凭证，服务商能代调吗
      - Do sub-merchants need their own keys?
      - Which key signs partner requests?
      - 服务商模式用谁的证书和密钥
      - 子商户需要申请api证书吗
      - 服务商回调解密用哪个v3密钥
      - 给子商户退款用服务商证书吗
      - 每个子商户都得申请一套证书和密钥吗
      - 我们是服务商，接了三十多家店，是不是每家都得去要证书和v3key啊
      - Do sub-merchants need their own cert?
      - Whose v3 key decrypts partner callbacks?
      - Which private key signs in partner mode?
      - 特约商户还需要自己申请证书和密钥吗
      - 服务商模式回调解密用谁的v3密钥
      - 代子商户退款时加载哪一方的证书

  - id: partner.header-mchid
    question: 请求头的 mchid 填谁的？
    text: Authorization 头里的 mchid 要填服务商商户号；填成子商户号会报请求头与包体的 mchid 不匹配。
    source: troubleshooting
    appliesTo: {api: v3}
    translations:
      en:
        text: The mchid in the Authorization header must be the service provider's merchant ID. Using the sub-merchant's gives an error that the header and body mchid don't match.
        question: Whose mchid goes in the Authorization header?
    asks:
      - Authorization 里的 mchid 填服务商还是子商户
      - 提示 http header 中的 mchid 与 post payload 不匹配
      - 请求头和包体的商户号不一致
      - 服务商签名头写哪个商户号
      - SDK 初始化的商户号填成子商户报错
      - Which mchid goes in the header in partner mode?
      - 代下单被说头里和报文里的商户号不同
      - 服务商鉴权串写了客户的号被拒
      - 服务商的 Config 里 merchantId 填谁
      - sp_mchid 要和认证头的商户号相同吗
      - Header mchid differs from payload
      - "Auth header: sp_mchid or sub_mchid?"
      - http header中的mchid与post payload中的mchid不匹配
      - 请求头的商户号填服务商还是子商户
      - mchid与sp_mchid不一致
      - Partner API complains header mchid doesn't match body, I sign with the shop's id
      - Header mchid doesn't match the body
      - Do I authenticate as the sub-merchant?
      - Partner auth header merchant ID
      - 服务商请求签名头里的商户号写谁的
      - 报请求头和body里的mchid不一致，我头里放的子商户号

  - id: partner.authorise
    question: 子商户如何授权给服务商？
    text: “受理关系不存在”是子商户没把该产品授权给服务商。由服务商在“特约商户授权产品”里邀请，子商户到自己商户平台的“我的授权产品”里同意。
    source: troubleshooting
    codes: ["受理关系不存在"]
    translations:
      en:
        text: "\"受理关系不存在\" (no acceptance relationship) means the sub-merchant hasn't authorized the service provider for that product. The provider sends an invitation under \"特约商户授权产品\" (sub-merchant authorized products), and the sub-merchant accepts under \"我的授权产品\" (my authorized products) on its own Merchant Platform."
        question: How does a sub-merchant authorize a provider?
    asks:
      - 提示受理关系不存在
      - 子商户怎么给服务商授权
      - 特约商户未授权服务商的产品权限
      - 服务商在哪发起授权邀请
      - 我的授权产品在哪里同意
      - How does a sub-merchant authorise the service provider?
      - 替门店下单说双方没有受理关系
      - 服务商发来产品授权邀请，我在哪接受
      - 帮子商户退款说还没获得授权
      - 特约商户要点哪里才能让我们代调
      - Sub-merchant hasn't granted access
      - No partner relationship error
      - 受理关系不存在
      - 服务商代子商户退款提示没有权限
      - 子商户在哪里给服务商授权
      - sub_mchid与mchid不存在父子关系
      - 服务商模式下单返回 NO_AUTH 受理关系不存在，子商户是刚进件的
      - 帮子商户调退款 提示特约商户未授权
      - 给子商户下单报受理关系不存在
      - 给新门店下单报受理关系不存在，别的门店都好的，sub_mchid核对过了
      - Error says the acceptance relationship doesn't exist
      - Grant our partner access to a product
      - Where does the sub-merchant accept the invitation?
      - 服务商给子商户退款说没有权限，要对方授权吗
      - 特约商户下单 受理关系不存在，号都没填错
      - 子商户在哪里同意服务商发的产品邀请
      - 服务商开了app支付，子商户还是用不了

  - id: partner.sub-mchid
    question: sub_mchid 应该填什么？
    text: 漏传 sub_mchid 会报“受理机构必须传入sub_mch_id”；把服务商自己的商户号填进 sub_mchid 也会被拒。
    source: troubleshooting
    codes: ["受理机构必须传入sub_mch_id"]
    translations:
      en:
        text: Leaving out sub_mchid gives "受理机构必须传入sub_mch_id" (the provider must pass sub_mch_id). Putting the service provider's own merchant ID in sub_mchid is also rejected.
        question: What must go in sub_mchid?
    asks:
      - 提示受理机构必须传入 sub_mch_id
      - sub_mchid 可以不传吗
      - 子商户号能填服务商自己的吗
      - 子商户 mchid 不能与自身相同
      - 服务商下单说缺少子商户号
      - Is sub_mchid required?
      - 拿服务商号直接下单，说要子商户号
      - 手头没有子商户，sub_mchid 先填自己行吗
      - sp_mchid 和 sub_mchid 写成一样被拒
      - 服务商请求漏了特约商户号会怎样
      - Error says sub_mch_id is missing
      - Can sub_mchid equal sp_mchid?
      - 受理机构必须传入sub_mch_id
      - 服务商号能自己收款吗
      - 没有子商户 服务商怎么测试下单
      - sub_mchid填自己的商户号报错
      - 报错 受理机构必须传入sub_mch_id
      - It says sub_mch_id is required
      - Can a provider be its own sub-merchant?
      - Can I omit the sub-merchant ID?
      - 下单报受理机构必须传入sub_mch_id，我们就想自己收款
      - 服务商号能给自己收钱吗，sub_mchid填自己
      - 申请成服务商了，按普通商户下单提示缺子商户号

  - id: partner.sub-openid
    question: sub_openid 应该怎么传？
    text: 传 sub_openid 时必须一并传 sub_appid，且这个 openid 要是在该 sub_appid 下取得的。
    source: jsapi-order-partner
    translations:
      en:
        text: If you pass sub_openid you must also pass sub_appid, and the openid must have been obtained under that sub_appid.
        question: How do I use sub_openid?
    asks:
      - sub_openid 怎么传
      - 传了 sub_openid 还要 sub_appid 吗
      - 用子商户小程序的 openid 下单报错
      - sub_openid 要在哪个 appid 下获取
      - sub_appid 什么时候必填
      - Does sub_openid require sub_appid?
      - 顾客是在商家自己公众号登录的，怎么传
      - 只给了 sub_openid，服务商下单不通过
      - 子商户应用下的用户标识放哪个字段
      - sub_openid 和 sub_appid 必须成对吗
      - Which app must sub_openid be from?
      - sub_openid is rejected as invalid
      - sp_openid和sub_openid传哪个
      - sub_openid和sub_appid不匹配
      - 服务商小程序支付openid用谁的
      - Does sub_openid need sub_appid?
      - Paying inside the sub-merchant's mini program, which openid?
      - sub_openid is rejected
      - 在商家自己的小程序里付款，传sp_openid还是sub_openid
      - 传了sub_openid报错说sub_appid不能为空

  - id: partner.existing-merchant
    question: 已有商户号能挂到服务商下吗？
    text: 已有的普通商户号不能直接挂到服务商名下，要通过该服务商重新进件。
    source: applyment-guide
    translations:
      en:
        text: An existing ordinary merchant ID can't be attached directly to a service provider. The merchant must be onboarded again through that provider.
        question: Can an existing merchant ID join a provider?
    asks:
      - 已有的商户号能挂到服务商下面吗
      - 直连商户怎么转成特约商户
      - 普通商户号可以直接当子商户吗
      - 客户自己有商户号，还要重新进件吗
      - 老商户号迁到服务商名下
      - Can an existing merchant move under a service provider?
      - 店里早就自己开过户，想并到服务商旗下
      - 客户不想新开号，能把原来的托管给我们吗
      - 自己申请的商户号能改走服务商通道吗
      - 直连的号能不能一键划给服务商
      - Convert a direct mchid to a sub?
      - Attach my old mchid to a partner?
      - 已有商户号怎么绑到服务商下面
      - 普通商户能转特约商户吗
      - 换服务商要重新申请商户号吗
      - 客户自己开好的商户号能直接转到我们服务商下吗
      - 客户自己已经有商户号了不想重新申请，能直接挂我们下面跑吗
      - Convert a direct merchant to a sub-merchant
      - Our client already has an mchid
      - Move our account under a partner
      - 客户已经有商户号了，能直接绑到我们服务商下面吗
      - 自己申请的号想转成特约商户

  - id: code.268443701
    question: 268443701 是什么意思？
    text: 268443701（Request-ID 尾码）：服务商与子商户没有受理关系。处理：由服务商邀请、子商户授权。
    source: troubleshooting
    codes: ["268443701"]
    translations:
      en:
        text: '268443701 (Request-ID suffix): the service provider and sub-merchant have no acceptance relationship. What to do: have the provider invite and the sub-merchant authorize.'
        question: What does 268443701 mean?
    asks:
      - Request-ID 尾码 268443701
      - What causes 268443701?
      - Seeing error 268443701
      - My Request-ID ends in 268443701

  - id: code.268443704
    question: 268443704 是什么意思？
    text: 268443704（Request-ID 尾码）：服务商请求缺少子商户号。处理：补传 sub_mchid。
    source: troubleshooting
    codes: ["268443704"]
    translations:
      en:
        text: "268443704 (Request-ID suffix): the service provider's request lacks the sub-merchant ID. What to do: add sub_mchid."
        question: What does 268443704 mean?
    asks:
      - Request-ID 尾码 268443704
      - What should I do about 268443704?
      - Seeing error 268443704
      - My Request-ID ends in 268443704

  - id: code.268443705
    question: 268443705 是什么意思？
    text: 268443705（Request-ID 尾码）：子商户号填成了服务商自己的。处理：改填子商户的商户号。
    source: troubleshooting
    codes: ["268443705"]
    translations:
      en:
        text: "268443705 (Request-ID suffix): the service provider's own ID was given as the sub-merchant ID. What to do: use the sub-merchant's ID."
        question: What does 268443705 mean?
    asks:
      - Request-ID 尾码 268443705
      - How do I fix 268443705?
      - The response shows 268443705
      - My Request-ID ends in 268443705

  - id: code.268447845
    question: 268447845 是什么意思？
    text: 268447845（Request-ID 尾码）：订单不属于该子商户。处理：改用下单时的 sub_mchid。
    source: troubleshooting
    codes: ["268447845"]
    translations:
      en:
        text: "268447845 (Request-ID suffix): the order doesn't belong to this sub-merchant. What to do: use the sub_mchid that placed the order."
        question: What does 268447845 mean?
    asks:
      - Request-ID 尾码 268447845
      - 提示子商户号与订单不匹配
      - What causes 268447845?
      - The response shows 268447845
      - My Request-ID ends in 268447845

edges:
  - from: auth.partner_mode
    relation: answered_by
    to:
      - partner.what
      - partner.paths
      - partner.credentials
      - partner.header-mchid
      - partner.authorise
      - partner.sub-mchid
      - partner.sub-openid
      - partner.existing-merchant
    weight: 1
  - from: auth.partner_mode
    relation: has_error_code
    to:
      - code.268443701
      - code.268443704
      - code.268443705
      - code.268447845
    weight: 1
  - from: code.268443701
    relation: explained_by
    to: partner.authorise
    weight: 0.9
  - from: code.268443704
    relation: explained_by
    to: partner.sub-mchid
    weight: 0.9
  - from: code.268443705
    relation: explained_by
    to: partner.sub-mchid
    weight: 0.9
  - from: partner.what
    relation: see_also
    to:
      - apply.routes
      - sharing.which-api
      - duplicate.partner-scope
    weight: 0.8
  - from: partner.paths
    relation: see_also
    to: directory.partner-either
    weight: 0.8
  - from: partner.sub-openid
    relation: see_also
    to: appid.partner
    weight: 0.8
