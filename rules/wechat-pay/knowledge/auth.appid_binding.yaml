# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: appid.not-bound
    text: “appid和mch_id不匹配”是下单用的 appid 还没与该商户号绑定。刚绑定完的，要等几分钟才生效。
    source: troubleshooting
    codes: ["appid和mch_id不匹配", "appid and mchid not match"]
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

  - id: appid.how
    text: 绑定分两步：先在商户平台的产品中心 > APPID授权管理 提交关联，再到 AppID 所属的公众平台或开放平台，在“待关联商户号”里确认。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: appid.different-entity
    text: AppID 与商户号主体不同也能绑，但要补填 AppID 的认证主体，并同意联合营运承诺函。
    source: appid-guide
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

  - id: appid.limit
    text: 每个商户号可关联的 AppID 上限是 50 个。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: appid.no-unbind
    text: 商户号和 appid 可以多对多绑定，但绑上以后不能解除。
    source: concepts
    volatile: true
    reviewBy: 2027-06-30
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

  - id: appid.kinds
    text: 公众号、小程序、移动应用的 AppID 长得一样却不能互换：JSAPI 用公众号的，APP 支付用移动应用的。
    source: appid-guide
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

  - id: appid.same-rate
    text: AppID 已绑过别的商户号时，新商户号的费率要与之相同。享受特殊行业费率的商户号还要多审 1 到 3 个工作日。
    source: appid-guide
    volatile: true
    reviewBy: 2027-06-30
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

  - id: appid.partner
    text: 服务商模式要核对两组关系：sp_appid 绑 sp_mchid，sub_appid 绑 sub_mchid。后一组在服务商平台的特约商户 APPID 配置里设置。
    source: troubleshooting
    codes: ["sub_mch_id与sub_appid不匹配"]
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

  - id: code.appid-mchid-not-match
    text: APPID_MCHID_NOT_MATCH（HTTP 400）：AppID 与商户号对不上。处理：核对两者是否配对。
    source: close-order
    codes: ["APPID_MCHID_NOT_MATCH"]
    asks:
      - 下单报 APPID_MCHID_NOT_MATCH

  - id: code.268445527
    text: 268445527（Request-ID 尾码）：appid 未绑定商户号。处理：完成绑定后等几分钟。
    source: troubleshooting
    codes: ["268445527"]
    asks:
      - Request-ID 尾码 268445527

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
