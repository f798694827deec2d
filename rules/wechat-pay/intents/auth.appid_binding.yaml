# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: auth.appid_binding
    label: AppID 绑定商户号
    query: 怎么把 AppID 绑定到商户号
    translations:
      en:
        label: Linking an AppID to a merchant ID
        query: appid and mch_id mismatch
    keywords:
      APPID_MCHID_NOT_MATCH: 3
      '268445527': 3
      appid和mch_id不匹配: 3
      appid and mchid not match: 3
      待关联商户号: 2
      联合营运承诺函: 2
      关联AppID: 2
      APPID授权管理: 2
      sub_mch_id与sub_appid不匹配: 2
      关联商户号: 1.5
      绑定商户号: 1.5
      绑定AppID: 1.5
    examples:
      - 绑定appid
      - 关联商户号
      - appid不匹配
      - 小程序绑商户号
      - 主体不一致
      - appid解绑
      - 公众号关联支付
      - appid未关联
      - 待关联商户号
      - 换绑商户号
      - appid和mch_id不匹配，请检查后再试
      - '{"code":"APPID_MCHID_NOT_MATCH","message":"appid和mch_id不匹配"}'
      - <return_msg>商户号mch_id与appid不匹配</return_msg>
      - sub_mch_id与sub_appid不匹配
      - 商户传入的appid参数不正确，请联系商户处理
      - '268445527'
      - 微信支付商户号怎么和小程序关联
      - 请问一个商户号能绑几个appid
      - 一个小程序可以绑多个商户号吗
      - 两个公众号共用一个商户号行不行
      - 小程序和商户号不是同一家公司能绑吗
      - 不同主体绑定要签联合营运承诺函？
      - AppID认证主体填什么
      - 提交关联后一直显示待授权
      - 公众平台里去哪确认商户号的关联申请
      - 开放平台移动应用怎么关联商户号
      - APPID授权管理在哪个菜单
      - 刚绑定完下单还是说不匹配，多久生效
      - 绑错appid了能解除吗
      - 商户号和公众号怎么取消关联
      - APP支付能用公众号的appid吗
      - 下单的appid该填小程序的还是服务号的
      - 关联时提示费率不一致无法绑定
      - 特殊行业费率商户关联appid要审核几天
      - 特约商户APPID配置在哪
      - sp_appid和sp_mchid没有绑定关系
      - 给子商户配置sub_appid
      - 商户号已经有了，公司又新做了一个小程序，想继续用原来的号收款需要做什么
      - 原来公众号里付款正常，换成小程序的appid就说和商户号对不上
      - 小程序迁移主体之后原来关联的商户号还能用吗
      - 小程序后台显示暂无关联的商户号
      - 新增授权申请单提示主体信息不符
      - appid账号管理里添加不了
      - 关联数量达到上限50个
      - 企业微信的corpid能绑商户号吗
      - 怎么查商户号绑了哪些appid
      - java下单报mchid与appid不对应
      - php统一下单 appid mchid 不匹陪
      - uniapp打包后appid和商户号不一致
      - 商户号邦定小程序
      - appid跟商户号啥关系
      - 商户号该appid没有绑定关系
      - 服务号怎么挂到已有商户号上
      - 关联申请被拒绝了重新发起
      - 未认证的小程序能关联商户号吗
      - 管理员没收到绑定确认消息
      - 云开发添加商户号一直待确认
      - 个体户的商户号可以给公司的小程序用么
      - appid is invalid 商户号是对的
      - 网站应用的AppID可以关联吗
      - M-A授权怎么确认
      - 客户的商户号绑我们的小程序
      - 绑定小程序需要超管扫码吗
      - mchid和appid是多对多吗
      - 关联AppID时说账号不存在
      - 把app也加到现有商户号下面
      - 受理机构appid与商户号不匹配
      - appid and mchid not match
      - How to link my mini program to a merchant ID
      - bind AppID to mchid
      - can one merchant account serve multiple apps
      - AppID belongs to a different company, can I still link it
      - unlink appid from merchant
      - association pending confirmation in the official account
      - appid is not bound to this merchant
      - which appid goes with my mch_id
      - 小程式要怎麼綁定商戶號
      - 請問AppID與商戶號不匹配如何處理
      - 公眾號同商戶號主體唔同可以關聯嗎
      - 一個商戶號能綁幾個應用程式
      - 商戶號關聯後可以解除嗎
      - 小程序绑的是我们另一个商户号，怎么再关联新的
      - 商户号绑appid
      - mch_id与appid不匹配
      - 待关联商户号在哪确认
      - 主体不一致 要签联合营运承诺函？
      - 一个小程序能绑两个商户号吗
      - 开放平台的移动应用怎么和商户号关联
      - 关联的时候提示费率不一致
      - how to link our official account to the merchant id
      - can one mchid serve several appids
      - 小程式要怎麼關聯商戶號
      - sub_appid与sub_mch_id不匹配
      - appid授权管理里提交了 然后呢
      - 商户号和公众号怎么解除关联
      - appid and mch_id mismatch
      - How do I bind an AppID?
      - Link a mini program to my merchant account
      - Can I bind another company's app?
      - How many appids can I link?
      - Can I undo an AppID link?
      - Where do I confirm the association?
      - Which appid do I use for app payments?
      - APPID_MCHID_NOT_MATCH error
      - How do I bind a sub_appid?
      - Binding fails because rates differ
      - Can one app have two merchant IDs?
    unanswered:
      - appid在哪里看
      - appsecret忘了
      - 小程序迁移主体后商户号怎么办
      - 个人小程序能关联商户号吗
      - 企业微信怎么绑商户号
      - 未认证的公众号能关联吗
      - 开放平台认证要300块吗
      - 小程序认证主体变更要重新认证吗
      - 云开发怎么绑定商户号
      - 视频号怎么关联商户号
      - appid被封了怎么办
      - 测试号能关联商户号吗
      - 第三方平台代小程序绑定商户号接口
      - 关联appid有没有API，不想手点
      - 小游戏的appid绑商户号要提供版号吗
      - 关联好的小程序下个月要改名换头像，付款会不会受影响，要重新绑不
