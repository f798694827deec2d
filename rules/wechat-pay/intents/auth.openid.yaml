# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: auth.openid
    label: openid 与网页授权
    query: 怎么获取支付要用的 openid
    translations:
      en:
        label: openid and web authorization
        query: How do I get an openid?
    keywords:
      OPENID_MISMATCH: 2.5
      '40163': 2.5
      '40029': 2.5
      '268501013': 2.5
      code been used: 2.5
      snsapi_base: 2.5
      下单账号与支付账号不一致: 2.5
      无效的openid: 2.5
      '10003': 2
      '10005': 2
      code2Session: 2
      redirect_uri: 2
      网页授权: 1.5
      snsapi_userinfo: 1.5
      jscode2session: 1.5
    examples:
      - 获取openid
      - openid无效
      - 网页授权
      - code失效
      - 静默授权
      - openid为空
      - '10003'
      - openid不匹配
      - 授权回调域名
      - code换openid
      - 微信支付的openid从哪里来
      - 请问小程序怎么拿到用户的openid
      - appid与openid不匹配
      - '{"code":"PARAM_ERROR","message":"无效的openid"}'
      - JSAPI支付必须传openid
      - <err_code_des>appid and openid not match</err_code_des>
      - OPENID_MISMATCH
      - 下单账号与支付账号不一致，请核实后再支付
      - redirect_uri域名与后台配置不一致，错误码10003
      - redirect_uri 参数错误
      - 此公众号并没有这些scope的权限，错误码:10005
      - Scope参数错误或没有Scope权限
      - '{"errcode":40163,"errmsg":"code been used"}'
      - '{"errcode":40029,"errmsg":"invalid code, rid: 64f1"}'
      - Request-ID尾号268501013
      - 刷新页面就报code已被使用
      - oauth回调进来了两次第二次失败
      - 授权code有效期几分钟
      - snsapi_base和snsapi_userinfo区别
      - 不弹授权框能拿到用户标识吗
      - 公众号的openid能用在小程序下单吗
      - 同一个人在两个应用里openid为啥不一样
      - unionid能代替openid付款吗
      - payer.openid填什么
      - wx.login拿到code之后后端怎么换
      - jscode2session返回没有openid
      - sns/oauth2/access_token 调用失败
      - 网页授权域名要不要带http
      - 授权域名配了www，二级域名能用吗
      - 订阅号能做网页授权吗
      - 我们换了一个新公众号，数据库里老用户存的还是以前的openid，现在他们一付款就报错
      - A下的单把链接转给B付，提示账号不一致
      - vue单页应用授权跳转回来取不到code
      - 授权页面一直循环重定向
      - 本地开发localhost怎么调网页授权
      - uniapp 公众号h5取openid
      - java获取opneid
      - php oauth 拿不到 open id
      - easywechat 授权回调 Authorize Failed
      - 云开发里怎么取OPENID
      - opid怎么获取
      - openID会变吗
      - 不关注公众号可以获取openid吗
      - 不传openid能不能用jsapi下单
      - openid is invalid
      - 测试号的openid下单不认
      - 切换微信号以后缓存的openid不对了
      - oauth2/authorize链接怎么拼
      - 回调地址需要urlencode吗 授权链接
      - 扫码进网页后怎么识别是哪个微信用户
      - 网页授权域名在公众平台哪里设置
      - 41008 missing code
      - 前端传来的code换不出用户身份
      - 授权时提示请在微信客户端打开链接
      - sub_openid和sub_appid对不上，openid该用哪个号取
      - 授权域名最多配几个
      - 用户拒绝授权还能拿openid不
      - how to get the payer openid
      - openid does not belong to this appid
      - oauth code already used after refresh
      - invalid code when exchanging for openid
      - redirect_uri domain mismatch on the authorize page
      - is openid the same across mini program and official account
      - silent web authorization scope
      - code2Session fails
      - do I need an openid for JSAPI
      - 請問如何取得使用者的openid
      - 網頁授權網域要怎麼設定
      - 授權碼code過期換不到openid
      - 顯示下單帳號與支付帳號不一致
      - 小程式登入後點樣攞openid
      - 用户点了授权链接报redirect_uri错误
      - 用户换手机登录后openid会变吗
      - 无效的openid
      - code换openid报40029
      - 网页授权域名怎么配
      - scope参数错误或没有scope权限 10005
      - 静默授权能拿到openid不
      - payer.openid填啥
      - how to get the user's openid in a mini program
      - oauth redirect_uri mismatch error in wechat browser
      - openid跟appid不匹配是什麼問題
      - 订阅号能获取openid来支付吗
      - 换了个小程序 库里的老openid下单全报错
      - 授权回调进了两次 第二次code失效
      - How do I get an openid?
      - Invalid openid when ordering
      - openid doesn't match the appid
      - redirect_uri domain error
      - The OAuth code was already used
      - Which scope gives silent login?
      - Error 40029
      - Is openid the same in every app?
      - Paying account differs from ordering account
      - How do I set the web authorization domain?
      - No scope permission 10005
      - JSAPI order requires payer.openid
    unanswered:
      - unionid怎么获取
      - openid能反查微信号吗
      - 获取用户手机号
      - access_token过期 40001
      - 拿不到头像昵称
      - 公众号迁移openid怎么转换
      - 付款码能换openid吗
      - code2Session 报 40013 invalid appid
      - 网页授权 快照页 虚拟账号
      - 授权后回退死循环
      - ip不在白名单 40164
      - app微信登录拿不到用户信息
      - 企业微信userid转openid
      - state参数丢失
      - 公众号迁移后老的openid怎么批量转换
      - openid固定是28位吗，数据库字段给多长
      - 公众号迁移到新公司了，老用户几万个openid有没有接口批量转
      - Got the openid fine but unionid is missing from the response, what do I enable?
      - 获取手机号组件收费吗
      - session_key解密用户信息失败
      - 订阅消息发送报43101
