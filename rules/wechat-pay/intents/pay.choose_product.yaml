# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.choose_product
    label: 选择支付产品
    query: 我的场景应该用哪种支付产品
    translations:
      en:
        label: Choosing a payment product
        query: Which payment product do I need?
    keywords:
      哪种支付: 1.5
      哪个支付产品: 2.0
      合单支付: 1.5
      支付方式区别: 1.5
      选型: 1.0
      which payment product: 2.0
      JSAPI还是: 1.5
      JSAPI vs: 1.5
    examples:
      - 选哪种支付
      - 支付方式区别
      - 产品选型
      - 网站怎么收款
      - 合单支付
      - 用哪个接口好
      - JSAPI是什么
      - jsapi和h5区别
      - Native和付款码有啥不同
      - 微信支付有几种接入方式
      - 公众号里的商城用什么支付
      - 电脑网站接微信支付选哪个
      - 手机浏览器里收款用哪种
      - 小程序该用JSAPI还是小程序支付
      - 安卓和iOS应用接哪个产品
      - 线下门店适合什么收款方式
      - 微信里打开的H5页面算H5支付吗
      - APP里面能不能直接套H5支付
      - 主扫和被扫怎么选
      - trade_type该选JSAPI、NATIVE还是MWEB
      - 我们的网页既会在微信里打开也会在外部浏览器打开，是不是要接两种支付，按UA判断分别调用吗
      - 用uniapp做了一套代码同时发布小程序、APP和网页，请问每个端分别对应哪种支付产品
      - 我开了家奶茶店，想让客人扫桌上的码自己点单付款，应该开哪一种
      - 自动售货机屏幕上显示二维码让人扫，用Native合适还是JSAPI合适
      - 购物车里有多个商家的商品，想让用户一次付款分别结给各个商户，该用什么方案
      - 个体户做不了H5支付的话，手机网页收款还有什么替代方案
      - 想做一个固定的二维码贴墙上，顾客扫了自己输金额，属于哪类支付
      - Windows桌面软件里卖会员，接哪种比较好
      - 混合开发的壳应用用APP支付还是网页的
      - 第一次接，文档里产品太多不知道看哪个
      - which payment product should I use
      - JSAPI vs Native vs H5
      - best way to accept WeChat Pay on a desktop website
      - what to integrate for a mobile browser checkout
      - difference between mini program pay and official account pay
      - which method suits a physical store
      - should my Flutter app use In-App or H5
      - one payment for several merchants
      - what payment types are available
      - is JSAPI the right choice for a page opened inside WeChat
      - 網站要串接哪一種支付方式
      - 請問JSAPI跟H5差在哪
      - 實體店面適合哪種收款
      - 手機網頁應該用邊種支付
      - 小程式和公眾號的付款有什麼不同
      - 小程序和公众号下单是同一个接口吗
      - 小微商户能用哪些支付产品
      - 合单最多几笔子单
      - 付款码能不能合单
      - 扫码支付和Native是一回事吗
      - PC端和移动端能用同一种吗
      - 没有公众号只有网站接什么
      - 短信里发链接让客户付款用哪种
      - 停车场缴费适合啥产品
      - 各支付产品的适用场景
      - 超市收银台选什么方案
      - 平板点餐用什么方式收钱
      - 电视端应用付费怎么选
      - 公众号支付跟jsapi是不是同一个
      - APP支付和小程序支付对比
      - 想在官网加微信付款，推荐哪种
      - 线上线下都要收款开哪几个
      - JSAPI能在普通浏览器里用吗
      - Native是原生APP的意思吗
      - 微信内网页和微信外网页分别用啥
      - 该接那种之付
      - 学校收费场景选型
      - 多个订单合并一起付
      - 直播间卖课用哪类支付合适
      - 一个产品能覆盖所有端吗
      - 网页支付有哪几种，有什么区别
      - 付款码支付和Native哪个适合便利店
      - 我们是做教育的，有公众号也有官网，家长大多用手机交学费，请问接哪一种最省事
      - 老板只说要接微信收款，项目是前后端分离的网页加一个安卓端，我需要分别申请哪些支付类型
      - 外卖小程序加堂食收银分别选什么
      - Native還是JSAPI比較適合我
      - in-store QR or online checkout, which fits a kiosk
      - H5和小程序支付哪个更合适
      - 码牌收款用的是什么产品
      - combine_transactions适用什么场景
      - 发个链接让客户付钱 用哪种
      - 群里发链接收款该接什么
      - 想让人点短信就能付款
      - 网站和手机都要能收钱 接哪个
      - 这么多支付方式我该选哪个
      - native和付款码有啥不一样
      - uniapp一套代码三端，各用什么支付
      - 短信里发链接让人付钱用啥
      - 桌上贴个码，客人扫了自己输金额，属于哪种
      - app里嵌的网页收钱用H5还是APP支付
      - 合单支付适合什么场景
      - JSAPI vs Native vs H5, what's the difference
      - we have an iOS app and a website, what should we integrate
      - 官網想收款，要選哪一種支付
      - 小微商户能用哪几种支付
      - 抖音里打开的落地页要接微信哪种支付
      - windows桌面软件里收费用哪个好
      - Which payment product do I need?
      - How do JSAPI and H5 differ?
      - What should a PC website use?
      - Best option for a mobile app
      - What does a physical store use?
      - Which API is for mini programs?
      - Payments in a mobile browser
      - Native or payment code?
      - Can a sole proprietor use H5?
      - One checkout for several merchants
      - What works inside WeChat's browser?
      - Overview of the payment methods
    unanswered:
      - 微信支付宝聚合码怎么做
      - 刷脸支付怎么接
      - 小游戏内购用什么
      - v2和v3选哪个
      - 有官方python sdk吗
      - 能做分期付款吗
      - app能跳小程序支付吗
      - 想做担保交易
      - 想做预授权押金 用什么
      - 能不能让别人代付
      - 订阅制 stripe那种怎么做
      - 个人网站怎么收款 免签约
      - 电视端怎么收款
      - 有没有不写代码的收款链接
      - wordpress 微信支付插件
      - 智能手表上收款应该选哪种支付产品
      - 学校食堂想上刷掌支付，设备找谁买，一台大概多少钱啊
      - We're on Shopify, is there a ready-made plugin or do I need to hire a dev?
      - 押金预授权冻结再解冻用什么产品
      - 酒店想先冻结一笔钱离店再扣
      - ios小程序卖课程能用微信支付吗
      - 第四方聚合支付靠谱吗
      - 医保支付怎么接入
      - 租设备的押金想冻结在用户账户里，还了再解冻
      - 有没有只冻结不扣钱的支付方式
      - 民宿押金怎么做到退房自动解冻
