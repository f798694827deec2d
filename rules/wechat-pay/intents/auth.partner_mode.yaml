# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: auth.partner_mode
    label: 服务商与子商户
    query: 服务商怎么代子商户调用支付接口
    translations:
      en:
        label: Service providers and sub-merchants
        query: How does partner mode work?
    keywords:
      受理关系不存在: 2.5
      '268443701': 2.5
      '268443704': 2.5
      '268443705': 2.5
      '268447845': 2.5
      受理机构必须传入sub_mch_id: 2.5
      特约商户授权: 2.5
      sp_mchid: 1.5
      服务商模式: 1.5
      直连模式: 1.5
      受理关系: 1.5
      sub_mchid: 1
      sp_openid: 1
      子商户: 1
    examples:
      - 服务商模式
      - 子商户
      - 受理关系
      - 特约商户授权
      - 直连还是服务商
      - sub_mchid
      - 服务商下单
      - 代子商户收款
      - 解除服务商
      - 更换服务商
      - 受理关系不存在
      - '{"code":"NO_AUTH","message":"受理关系不存在"}'
      - <return_msg>受理机构必须传入sub_mch_id</return_msg>
      - 子商户mchid不能与自身mchid相同
      - 特约子商户商户号未授权服务商的产品权限
      - http header中的mchid与post payload中的mchid不匹配
      - '268443701'
      - Request-ID结尾268443704
      - 错误268443705
      - 268447845 订单不属于该子商户
      - 微信支付服务商和普通商户有什么区别
      - 请问sp_mchid和sub_mchid分别填谁的
      - 服务商模式下用谁的证书签名
      - 子商户需要自己配APIv3密钥吗
      - 服务商模式的回调用哪一方的密钥解
      - Authorization里填服务商的号还是子商户的
      - sp_openid和sub_openid传哪个
      - sub_appid是必填的吗
      - /v3/pay/partner/transactions/jsapi 怎么调
      - 服务商的接口路径和直连一样吗
      - 服务商自己能收款吗
      - 钱是先到服务商还是直接给特约商户
      - 已有的普通商户号能挂到服务商下面吗
      - 特约商户能转成直连商户吗
      - 服务商怎么邀请子商户授权产品
      - 我的授权产品在哪里点同意
      - 服务商帮子商户退款需要授权吗
      - 子商户能不能不经过服务商自己调接口
      - 一个商户可以同时属于两家服务商吗
      - 怎么查名下有哪些特约商户
      - 我们做SaaS点餐系统，想让每家餐厅的钱进各自的账户，由我们统一对接，该用什么模式
      - 之前是直连写的代码，现在公司改成服务商了，要改哪些地方
      - 第三方平台代开发的小程序怎么替多个商家发起支付
      - wxjava 服务商模式 subMchId 怎么配
      - easywechat setSubMerchant用法
      - php服务商版本下单示例
      - go partnerpayments 怎么初始化
      - java多个子商户动态切换
      - 服物商模式咋弄
      - 子商户号和服务商没关系 报错
      - sub_mch_id参数是什么
      - 普通商户不允许传sub_mch_id
      - 商户号与子商户号不匹配
      - 拿服务商商户号直接下单不行吗
      - 渠道商和服务商啥区别
      - 二级商户和特约商户一样吗
      - 怎么成为服务商
      - 合作伙伴平台里授权状态是待商户确认
      - 子商户取消授权后还能交易吗
      - 服务商查单要带子商户号吗
      - 间连和直连区别
      - 父商户与子商户的关系怎么建立
      - ISV代调用
      - 服务商能动我的货款吗
      - 服务商模式传了sub_openid没传sub_appid
      - 银行服务商下的商户怎么接
      - 不想用现在这家服务商了怎么脱离
      - service provider mode vs direct merchant
      - what goes in sp_mchid and sub_mchid
      - sub merchant has not authorised the partner
      - whose certificate signs partner requests
      - call the API on behalf of a sub-merchant
      - does this SDK support partner mode
      - acceptance relationship does not exist
      - move an existing merchant under a service provider
      - institutional mode sub merchant setup
      - 服務商模式與直連有什麼差別
      - 請問子商戶要如何授權給服務商
      - 出現受理關係不存在
      - 特約商戶需要自己的憑證嗎
      - 服務商點樣幫子商戶落單
      - 子商户怎么授权服务商代为退款
      - 服务商模式和直连啥区别
      - sub_mch_id与mch_id不存在受理关系
      - 服务商替子商户退款要授权吗
      - partner接口的回调用谁的key解
      - sub_appid必须传吗
      - 我们做saas 想帮多个商家接支付
      - does each sub-merchant need its own certificate
      - what are sp_appid and sp_mchid
      - 特約商戶要怎麼授權給服務商
      - 直连改服务商 接口地址要变吗
      - 我的授权产品里没看到邀请
      - How does partner mode work?
      - The acceptance relationship doesn't exist
      - Whose certificate signs for a sub-merchant?
      - sub_mchid is required
      - How does a sub-merchant authorize us?
      - What are the partner endpoints?
      - sp_openid or sub_openid?
      - Can an existing merchant move under a provider?
      - Who gets the funds in provider mode?
      - Header mchid and body mchid differ
      - Direct merchant or service provider?
      - The order doesn't belong to this sub-merchant
    unanswered:
      - 服务商怎么申请 要什么资质
      - 服务商返佣怎么算
      - 怎么解除和服务商的关系
      - 子商户能登录商户平台吗
      - 渠道商和服务商区别
      - 点金计划商家小票怎么配
      - 银行间连商户怎么接
      - 服务商能查子商户余额吗
      - 服务商能帮子商户提现吗
      - 电商收付通怎么申请
      - 二级商户和特约商户区别
      - 服务商模式支付完成页面被关闭 怎么跳回
      - 子商户怎么注销
      - 服务商能代开发票吗
      - 服务商奖励金什么时候发
      - sdk里服务商的service类叫啥
      - 服务商的返佣怎么算 几号发
      - 一个服务商最多能带多少家子商户
      - 上个月的服务商返佣到现在没发，几号结啊，是不是要先寄发票
      - 我們服務商公司要收掉了，底下兩百家子商戶能整批轉給同行嗎
