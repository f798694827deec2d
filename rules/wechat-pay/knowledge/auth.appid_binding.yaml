# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: appid.not-bound
    question: 为何提示 appid 与商户号不匹配？
    text: “appid和mch_id不匹配”是下单用的 appid 还没与该商户号绑定。刚绑定完的，要等几分钟才生效。
    source: troubleshooting
    codes: ["appid和mch_id不匹配", "appid and mchid not match", appid与mch_id不匹配]
    translations:
      en:
        text: "\"appid和mch_id不匹配\" (appid and mch_id don't match) means the appid used for the order isn't yet linked to that merchant ID. A new link takes a few minutes to take effect."
        question: Why don't my appid and mch_id match?
    asks:
      - 提示 appid 和 mch_id 不匹配
      - 下单说 appid 与商户号没关联
      - 刚绑定完还是报不匹配
      - 关联后多久生效
      - 换了新小程序下单说商户号对不上
      - appid and mchid do not match
      - 下单被告知商户号和应用没有绑定关系
      - 换了个收款商户，小程序就说不匹配
      - 后台刚点完确认，下单还说未关联
      - appid 与 mchid 都没抄错却配不上
      - AppID isn't linked to this merchant
      - Just linked the AppID, still mismatch
      - appid和mch_id不匹配，请检查后再试
      - 商户号与appid不匹配
      - 商户号mch_id与appid不匹配 刚关联的
      - 换了小程序后下单失败 说不匹配
      - appid与mchid没有绑定关系
      - 公众号能付 小程序提示不匹配
      - 小程序是新注册的，商户号是原来的，下单返回 appid和mch_id不匹配
      - APPID_MCHID_NOT_MATCH 后台看着已经关联了
      - 商户后台点过关联了，下单还是appid和mch_id不匹配，状态写着待授权
      - Order fails with appid and mchid not match
      - Just linked the app and still get a mismatch
      - How soon does AppID binding take effect?
      - 下单返回 appid和mch_id不匹配，请检查后再试，两个值都没抄错
      - 公众号能付，同一个商户号给小程序用就说不匹配
      - 刚在后台关联好，调接口还是APPID_MCHID_NOT_MATCH
      - wxjava统一下单 商户号mch_id与appid不匹配
      - 转账报商户号和appid没有绑定关系
      - app支付下单说appid与商户号对不上，求解

  - id: appid.how
    question: 如何把 AppID 绑定到商户号？
    text: 绑定分两步：先在商户平台的产品中心 > APPID授权管理 提交关联，再到 AppID 所属的公众平台或开放平台，在“待关联商户号”里确认。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: 'Linking has two steps: submit the link under Product Center > APPID Authorization Management on the Merchant Platform, then confirm it under "待关联商户号" (merchant IDs awaiting linking) on the Official Accounts Platform or Open Platform that the AppID belongs to.'
        question: How do I link an AppID to a merchant ID?
    asks:
      - 商户号怎么绑定 AppID
      - 小程序怎么关联商户号
      - 公众号和商户号在哪里关联
      - 提交关联后一直待授权，去哪确认
      - 待关联商户号在哪
      - How do I link an AppID to my merchant account?
      - 新做的小程序想挂到我们现有的商户号上
      - 怎样让服务号用上店里的微信收款账户
      - 开放平台的移动应用怎么和商户号打通
      - 商户后台加了 AppID，还要谁点同意
      - Connect my mini program to my mchid
      - Where do I confirm the AppID link?
      - AppID 和商户号要串起来，从哪开始
      - 公众号跟商户号绑不上，正确步骤是啥
      - 开发让我去做 APPID 授权，怎么操作
      - 收到商户号关联申请的消息，要干嘛
      - 小程式要怎样连结到商店的商户号
      - AppID link is stuck on pending
      - Steps to associate an app with mchid
      - 新注册的服务号怎样跟收款商户接上
      - 商户平台提交了关联 一直待授权
      - 开放平台在哪确认商户号
      - 关联申请在公众号后台找不到
      - 商户号绑定app的步骤
      - 商户平台提交关联以后，还要去哪里点确认
      - Connect my mini program to our merchant account
      - Where do I confirm a pending association?
      - Steps to bind an appid
      - 商户号怎么跟小程序关联起来
      - 商户平台提交了关联一直显示待授权，下一步去哪点
      - 小程序后台微信支付那里显示暂无关联商户号
      - 已有商户号，新做的app想用它收款，要怎么加
      - 开放平台在哪确认商户号的绑定申请

  - id: appid.different-entity
    question: 主体不同的 AppID 能绑定吗？
    text: AppID 与商户号主体不同也能绑，但要补填 AppID 的认证主体，并同意联合营运承诺函。
    source: appid-guide
    translations:
      en:
        text: An AppID can be linked to a merchant ID of a different entity, but you must also enter the AppID's verified entity and accept the joint operation commitment letter.
        question: Can I link an AppID owned by another entity?
    asks:
      - 主体不一致能绑定吗
      - 小程序和商户号不是同一家公司
      - 能关联别人公司的公众号吗
      - 联合营运承诺函是什么
      - 跨主体关联要补什么
      - Can I bind an AppID owned by another company?
      - 小程序是总公司的，商户号是分公司的
      - 公众号和商户号用的两张执照，能绑吗
      - 外包名下的小程序想用我的商户号收钱
      - 关联时让填认证主体、签承诺函是为啥
      - AppID and mchid have different owners
      - Can a subsidiary's app use our mchid?
      - 小程序和商户号不是一个公司能绑吗
      - 主体不一致怎么关联
      - 用别家公司的商户号收款可以吗
      - 联合营运承诺函是啥
      - 小程序和商户号不是一家公司的能绑吗
      - 小程序是A公司注册的，钱想收到B公司商户号，俩都是一个老板，能弄吗
      - The mini program belongs to a different company
      - Must the appid and merchant have the same owner?
      - What is the joint operation letter?
      - 公众号是总公司的，商户号是子公司的，能关联不
      - 关联时提示主体不一致，要签什么承诺函
      - 小程序和商户号不是同一张营业执照可以收款吗
      - 帮客户做的小程序挂在我们名下，想用客户的商户号

  - id: appid.limit
    question: 商户号最多关联多少 AppID？
    text: 每个商户号可关联的 AppID 上限是 50 个。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Each merchant ID can be linked to at most 50 AppIDs.
        question: How many AppIDs can one merchant ID link?
    asks:
      - 一个商户号最多绑几个 AppID
      - 商户号能关联多少个小程序
      - 关联数量有上限吗
      - AppID 加满了提示超过个数
      - 几十个公众号能共用一个商户号吗
      - How many AppIDs can one merchant ID have?
      - 我们有一大批小程序，一个商户号挂得下吗
      - 商户号下面的应用个数封顶是几
      - 第 51 个 AppID 还加得进去吗
      - 连锁店每家一个公众号，关联名额够吗
      - Is there a cap on linked AppIDs?
      - How many apps can share one mchid?
      - 一个商户号能绑几个小程序
      - 关联appid数量到上限了
      - 多个公众号共用一个商户号行吗
      - 一个商户号最多关联多少个appid
      - Is there a cap on linked apps?
      - Can several mini programs share a merchant account?
      - Maximum appids per mchid
      - 一个商户号最多能给几个小程序用
      - 我们有六十多个小程序，都挂一个商户号够吗

  - id: appid.no-unbind
    question: AppID 绑定后能解除吗？
    text: 商户号和 appid 可以多对多绑定，但绑上以后不能解除。
    source: concepts
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Merchant IDs and appids can be linked many-to-many, but a link cannot be removed once made.
        question: Can I unlink an AppID?
    asks:
      - AppID 绑定后能解绑吗
      - 一个小程序能绑多个商户号吗
      - 绑错了商户号怎么取消关联
      - appid 和商户号是一对一的吗
      - 想解除公众号和商户号的关系
      - Can I unlink an AppID from a merchant ID?
      - 小程序不做了，想从商户号下面删掉
      - 同一个公众号同时挂两个收款商户行吗
      - 关联错的 AppID 有办法撤回吗
      - 商户后台找不到移除 AppID 的按钮
      - Can one AppID use several mchids?
      - I linked the wrong AppID, undo it?
      - 绑错商户号怎么解绑
      - 小程序怎么取消关联商户号
      - 想换商户号 旧的删不掉
      - 綁好的AppID可以解除嗎
      - 手抖把测试小程序关联到客户的正式商户号了，找半天没有删除按钮
      - I bound the wrong appid
      - Can one app use multiple merchant IDs?
      - Remove a mini program from our merchant account
      - 小程序想换商户号，原来的怎么解除关联
      - 一个小程序能同时绑两个商户号收款吗
      - 不合作了，想把对方的appid从我们商户号里移除

  - id: appid.kinds
    question: 下单该用哪一种 AppID？
    text: 公众号、小程序、移动应用的 AppID 长得一样却不能互换：JSAPI 用公众号的，APP 支付用移动应用的。
    source: appid-guide
    translations:
      en:
        text: "AppIDs of official accounts, mini programs and mobile apps look alike but aren't interchangeable: JSAPI uses the official account's, and APP payment uses the mobile app's."
        question: Which kind of AppID should I use?
    asks:
      - 下单的 appid 该填哪个
      - APP 支付能用公众号的 appid 吗
      - 小程序和公众号的 AppID 能混用吗
      - 移动应用的 appid 可以做 JSAPI 吗
      - 几种 AppID 有什么区别
      - Which AppID should I use for app payment?
      - 手上好几个 wx 开头的 ID，支付用哪个
      - 安卓应用拿小程序的 appid 下单行吗
      - 开放平台和公众平台的 appid 通用吗
      - 网页和 App 收款能共用一个 appid 吗
      - Are AppIDs interchangeable?
      - Which kind of AppID does JSAPI take?
      - app支付能用公众号的appid吗
      - 商户传入的appid参数不正确，请联系商户处理
      - 下单appid填小程序的还是公众号的
      - 网站应用的appid能支付吗
      - 登录和支付用的appid要一样吗
      - 开放平台appid做jsapi报错
      - 同一个商户号 小程序付款正常，app里用同一个appid下单报错
      - 开放平台网站应用 移动应用 公众号 三个appid 支付用哪个
      - app支付直接拿公众号的appid用行不
      - Reused our official account appid for the Android app, get APPID_MCHID_NOT_MATCH
      - Can my app pay with the official account's appid?
      - Are appids interchangeable?
      - Which appid does JSAPI need?
      - app支付能直接用小程序的appid下单吗
      - 下单的appid到底填公众号的还是开放平台的
      - 手里三个wx开头的id，jsapi该用哪个

  - id: appid.same-rate
    question: 绑定 AppID 要求费率一致吗？
    text: AppID 已绑过别的商户号时，新商户号的费率要与之相同。享受特殊行业费率的商户号还要多审 1 到 3 个工作日。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: If the AppID is already linked to another merchant ID, the new merchant ID must have the same fee rate. Merchant IDs with special industry rates need an extra 1 to 3 working days of review.
        question: Must fee rates match to link an AppID?
    asks:
      - 关联时提示费率不一致
      - AppID 绑第二个商户号有什么条件
      - 两个商户号费率不同能绑同一个小程序吗
      - 绑定 AppID 为什么要审核几天
      - 特殊行业费率的商户关联要多久
      - Binding fails because the fee rates differ
      - 千六和千二的商户号想绑同一个公众号
      - 小程序加绑新商户号被费率卡住了
      - 优惠行业的商户关联 AppID 还在审
      - AppID 关联要求两边扣点相同吗
      - Must rates match to share an AppID?
      - Why is my AppID link under review?
      - 绑第二个商户号说费率不同不让绑
      - 特殊费率商户关联appid要审核多久
      - 小程序想再挂个0.38的商户号，原来那个是0.6的，提交关联过不去
      - Binding refused because the rates differ
      - Why is the AppID link under review?
      - Adding a second merchant ID with a special rate
      - 绑第二个商户号时提示费率不一致不让绑
      - 新号0.38老号0.6，能挂同一个小程序吗

  - id: appid.partner
    question: 服务商模式如何绑定 AppID？
    text: 服务商模式要核对两组关系：sp_appid 绑 sp_mchid，sub_appid 绑 sub_mchid。后一组在服务商平台的特约商户 APPID 配置里设置。
    source: troubleshooting
    codes: ["sub_mch_id与sub_appid不匹配"]
    translations:
      en:
        text: 'In service provider mode, check two links: sp_appid to sp_mchid, and sub_appid to sub_mchid. Set the latter in the sub-merchant APPID configuration on the Service Provider Platform.'
        question: How are AppIDs linked in service provider mode?
    asks:
      - sub_appid 怎么绑定
      - 提示 sub_mch_id 与 sub_appid 不匹配
      - 服务商怎么给子商户配置 appid
      - sp_appid 要和哪个商户号关联
      - 特约商户的小程序在哪里关联
      - How do I bind sub_appid to a sub-merchant?
      - 我们是服务商，客户的公众号怎么挂上去
      - sp_appid 和 sp_mchid 报不匹配
      - 二级商户要用自家小程序收款，在哪配
      - 服务商后台的特约商户 APPID 配置怎么用
      - sub_appid doesn't match sub_mchid
      - Which AppID pairs with sp_mchid?
      - sub_mch_id与sub_appid不匹配
      - 服务商模式 子商户小程序要绑谁
      - sp_appid和sub_appid分别填哪个
      - 特约商户appid在哪配置
      - sub_mch_id and sub_appid don't match
      - Where do I configure a sub_appid?
      - Which merchant does sp_appid bind to?
      - 服务商下单报sub_mch_id与sub_appid不匹配
      - 子商户自己的小程序要在服务商后台哪里配
      - sp_appid和sub_appid分别要跟哪个商户号绑

  - id: code.appid-mchid-not-match
    text: APPID_MCHID_NOT_MATCH（HTTP 400）：AppID 与商户号对不上。处理：核对两者是否配对。
    source: close-order
    leads: false
    codes: ["APPID_MCHID_NOT_MATCH"]
    translations:
      en:
        text: "APPID_MCHID_NOT_MATCH (HTTP 400): the AppID and merchant ID don't match. What to do: check that they are paired."
    asks:
      - 下单报 APPID_MCHID_NOT_MATCH
      - What should I do about APPID_MCHID_NOT_MATCH?
      - I got APPID_MCHID_NOT_MATCH
      - Mismatch error between the app and merchant ID
      - AppID 与商户号不匹配的错误码？
      - What does APPID_MCHID_NOT_MATCH mean?

  - id: code.268445527
    question: 268445527 是什么意思？
    text: 268445527（Request-ID 尾码）：appid 未绑定商户号。处理：完成绑定后等几分钟。
    source: troubleshooting
    codes: ["268445527"]
    translations:
      en:
        text: "268445527 (Request-ID suffix): the appid isn't linked to the merchant ID. What to do: link them, then wait a few minutes."
        question: What does 268445527 mean?
    asks:
      - Request-ID 尾码 268445527
      - How do I fix 268445527?
      - Seeing error 268445527
      - My Request-ID ends in 268445527

edges:
  - from: auth.appid_binding
    relation: answered_by
    to:
      - appid.not-bound
      - appid.how
      - appid.different-entity
      - appid.limit
      - appid.no-unbind
      - appid.kinds
      - appid.same-rate
      - appid.partner
    weight: 1
  - from: auth.appid_binding
    relation: has_error_code
    to:
      - code.appid-mchid-not-match
      - code.268445527
    weight: 1
  - from: code.appid-mchid-not-match
    relation: explained_by
    to:
      - appid.not-bound
      - appid.how
    weight: 0.9
  - from: code.268445527
    relation: explained_by
    to:
      - appid.not-bound
      - appid.how
    weight: 0.9
  - from: appid.not-bound
    relation: see_also
    to: openid.mismatch
    weight: 0.8
  - from: appid.partner
    relation: see_also
    to: partner.sub-openid
    weight: 0.8
