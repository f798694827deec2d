# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: product.jsapi
    question: 微信内的网页用哪种支付？
    text: 用户在微信里打开的网页（含扫码进入的页面）用 JSAPI 支付，需要 openid 和支付授权目录。口头说的“H5 页面”只要是在微信内打开，也属于这一种。
    source: product-compare
    translations:
      en:
        text: Web pages opened inside WeChat, including those reached by scanning a code, use JSAPI payment, which needs an openid and a payment authorization directory. What people call an "H5 page" also belongs here if it opens inside WeChat.
        question: Which product suits pages inside WeChat?
    asks:
      - 微信里打开的网页用哪种支付
      - 公众号里收款接什么
      - JSAPI 支付适用什么场景
      - JSAPI 和 H5 支付有什么区别
      - 扫码进页面输金额付款用哪个产品
      - 微信内的 H5 页面该选哪个
      - Which product is for pages opened inside WeChat?
      - 服务号菜单点进去的商城该接哪种
      - 朋友圈分享的活动页要收报名费，用啥
      - 桌上贴码，客人扫开网页点餐付款选哪个
      - 公众号支付和 JSAPI 是同一个东西吗
      - What is JSAPI payment for?
      - Checkout on an official account page?
      - 顾客都从微信里进我们网站，接哪种
      - 不知道公众号商城该申请哪个支付产品
      - 公众号里的h5页面用哪种支付
      - 微信内网页支付选啥
      - jsapi和h5支付区别
      - 扫码打开网页输金额付款 用哪个
      - 公众号菜单点进去的h5页面，是接H5支付还是别的
      - vue做的商城，链接会发群里也会发短信，两边都要能付钱，我该接哪个
      - Taking payments in an official account
      - When should I use JSAPI?
      - Our site opens in WeChat's browser
      - 做了个h5页面放公众号菜单里，用H5支付还是JSAPI
      - 桌上贴个码，顾客微信扫开网页点餐付款，算哪种
      - 网页只在微信里用，接什么支付

  - id: product.h5
    question: 手机浏览器里用哪种支付？
    text: 微信之外的手机浏览器用 H5 支付，要先配置 H5 支付域名。
    source: product-compare
    translations:
      en:
        text: Mobile browsers outside WeChat use H5 payment. Configure the H5 payment domain first.
        question: Which product suits mobile browsers?
    asks:
      - 手机浏览器里用哪种支付
      - 微信外的网页怎么收款
      - H5 支付适合什么场景
      - Safari、Chrome 打开的手机站接什么
      - wap 网站想接微信支付
      - Which product is for a mobile browser?
      - 短信里的链接点开要付款，该选哪个产品
      - 手机版官网在系统浏览器里收钱用啥
      - 用户从 UC、百度进来的页面接哪种
      - 行动版网页不在微信里开，要串哪一种
      - Which method suits mobile web?
      - Take payments in Safari or Chrome?
      - 手机浏览器里怎么唤起微信支付
      - 抖音里打开的网页要收款
      - safari里能用jsapi吗
      - 短信里的链接打开后付款用什么
      - customers open our site in mobile Chrome, which product do we need
      - Checkout in mobile Safari or Chrome
      - What is H5 payment for?
      - Paying on a mobile site outside WeChat
      - 短信里的链接在手机浏览器打开要付款，用哪种
      - safari里的移动站想唤起微信付钱

  - id: product.mini-program
    question: 小程序里用哪种支付？
    text: 小程序内用小程序支付：下单接口与 JSAPI 是同一个，前端改用 wx.requestPayment 调起。
    source: product-compare
    appliesTo: {platform: mini-program}
    translations:
      en:
        text: Inside a mini program, use mini program payment. The order API is the same as for JSAPI, but the front end launches it with wx.requestPayment.
        question: Which product suits a mini program?
    asks:
      - 小程序接哪种支付
      - 小程序支付和 JSAPI 是一个接口吗
      - 小程序里怎么收款
      - 小程序下单用哪个 API
      - 小程序前端用什么方法发起付款
      - How do I accept payments in a mini program?
      - 做了个点单小程式，收款要串哪个
      - 微信小程序商城该选什么支付产品
      - 小程序有自己专门的下单接口吗
      - uniapp 打包的小程序用哪类支付
      - Do mini programs use the JSAPI API?
      - Which product fits a mini app store?
      - 小程序下单用哪个接口
      - 小程序支付和jsapi是一个吗
      - 小程序能用native吗
      - Is mini program pay the same as JSAPI?
      - Which order endpoint does a mini app call?
      - Adding checkout to a mini program
      - 小程序支付后端调哪个下单接口，没看到专门的
      - 小程序和公众号支付能共用一套后端吗

  - id: product.app
    question: 原生 APP 用哪种支付？
    text: 原生 APP 用 APP 支付，需要开放平台的移动应用 AppID；不要在 APP 里套用 H5 支付。
    source: product-compare
    appliesTo: {platform: app}
    translations:
      en:
        text: Native apps use APP payment, which needs a mobile app AppID from the Open Platform. Don't use H5 payment inside an app.
        question: Which product suits a mobile app?
    asks:
      - 安卓和 iOS 应用接哪种支付
      - APP 里能用 H5 支付吗
      - APP 支付需要开放平台账号吗
      - 自己的手机客户端怎么接微信支付
      - 原生应用收款要准备什么
      - Which product should a native mobile app use?
      - Flutter 做的应用想加微信付款，选哪种
      - 手游客户端收款该申请哪个产品
      - App 里图省事套个网页支付行不行
      - 自家 App 要跳到微信结账，接什么
      - Add WeChat Pay to my Android app
      - Which method suits an iOS app?
      - app里能直接套h5支付吗
      - 安卓ios应用接哪个支付
      - uniapp打包的app用什么支付
      - uniapp打包的安卓app，不想搞开放平台，里面直接套网页支付行不行
      - Adding WeChat Pay to iOS and Android
      - Can my app just use H5 pay?
      - What do I need for in-app payment?
      - 安卓ios的app里收款接哪个，能套h5省事吗
      - flutter做的app要微信付款需要申请什么

  - id: product.native-or-code
    question: Native 和付款码如何选择？
    text: 电脑网站展示二维码让用户扫，用 Native 支付；门店由收银员扫用户手机上的码，用付款码支付。
    source: product-compare
    translations:
      en:
        text: A desktop website that shows a QR code for the user to scan uses Native payment. A store where the cashier scans the code on the user's phone uses payment code payment.
        question: Should I use Native or payment code?
    asks:
      - PC 网站用哪种支付
      - 线下门店收银用什么产品
      - Native 和付款码有什么区别
      - 主扫和被扫分别是哪个
      - 超市扫码枪收款该接哪个
      - 电脑网页上显示二维码收钱选什么
      - Which product is for a desktop website or a physical store?
      - 电脑版商城结账时想出一个码给人扫
      - 餐厅柜台用 POS 扫客人手机，算哪种
      - 客人扫我和我扫客人，各叫什么产品
      - 桌机网站要收微信款，该串哪一个
      - "QR checkout on a PC site: which one?"
      - What should a shop till use?
      - 网站想接微信支付，电脑端该选啥
      - 实体店收银机要支持微信，选哪个方式
      - Native 支付是什么，用在什么场合
      - Is Native pay for websites?
      - 自助收银台扫顾客手机该选什么产品
      - Which product for in-person sales?
      - pc网站收款用啥
      - 扫码枪收银接哪个
      - 主扫被扫分别是什么产品
      - 自助机屏幕显示二维码收款
      - PC官网上让客户扫码付钱，该接哪种
      - 开了个小超市有扫码枪，想自己写个winform收银，文档一堆看哪个
      - Taking payments on a PC site
      - Which product works with a barcode scanner?
      - Customer scans us vs we scan them
      - 电脑网页上显示二维码收款该开哪个产品
      - 扫用户和被用户扫分别叫什么支付
      - 自助机屏幕上出码给人扫，选哪个

  - id: product.eligibility
    question: 哪些商户开不了 H5 或 APP 支付？
    text: 个体工商户开不了 H5 支付；小微商户开不了 H5 支付和 APP 支付。
    source: product-compare
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: Sole proprietors can't enable H5 payment. Micro merchants can't enable H5 payment or APP payment.
        question: Who can't enable H5 or APP payment?
    asks:
      - 个体户能开 H5 支付吗
      - 小微商户能用 APP 支付吗
      - 哪些主体不能申请 H5 支付
      - 产品中心找不到 H5 支付，我是个体工商户
      - 小微商户有哪些支付产品开不了
      - Can a sole proprietor use H5 payment?
      - 个体执照申请 H5 支付总是开不下来
      - 没执照的小商户想在 App 里收款行吗
      - H5 支付是不是得公司资质才给开
      - 小微能开手机浏览器支付吗
      - Can micro merchants get App pay?
      - Which entities can't have H5 pay?
      - 个体户能开h5支付吗
      - 小微商户支持app支付不
      - 产品中心没有h5支付 个体工商户
      - 个体户能用H5支付吗
      - Can a sole trader use H5?
      - Is APP pay open to micro merchants?
      - Product restrictions by merchant type
      - 个体户申请H5支付一直开不了
      - 小微商户能不能接app支付
      - 个体户申请H5被拒了，是不给开吗

  - id: product.combined
    question: 一次付款如何结给多个商户？
    text: 一次付款要结给多个商户时用合单支付：普通商户可含 2 到 10 笔子单，服务商 1 到 50 笔。付款码不能合单。
    source: product-compare
    volatile: true
    reviewBy: 2027-06-30
    translations:
      en:
        text: "When one payment must settle to several merchants, use combined payment: 2 to 10 sub-orders for ordinary merchants, and 1 to 50 for service providers. Payment code payments can't be combined."
        question: How can one payment go to several merchants?
    asks:
      - 购物车多个店铺的商品怎么一次付款
      - 合单支付最多几笔子单
      - 多个订单能合并支付吗
      - 付款码支持合单吗
      - 什么时候用合单
      - Can one payment cover several merchants?
      - 多商家平台，顾客一次结账钱各归各家
      - 跨店下单只想让用户输一次密码
      - 几家子商户的单能并成一笔付吗
      - 服务商一次合并付款能带多少个子订单
      - One checkout for a multi-seller cart?
      - How many sub-orders can be combined?
      - 购物车多个商家一次付款
      - 合单支付最多几个子单
      - 一笔钱付给两个商户号
      - 几个店铺的商品想让用户只付一次钱，有这种产品吗
      - 购物车里有三家店的东西，产品要求只付一次钱各进各的账，用啥接口
      - Cart with items from multiple shops
      - What is combined payment?
      - 购物车有几家店的东西，想一次付款分别进各家商户号

edges:
  - from: pay.choose_product
    relation: answered_by
    to:
      - product.jsapi
      - product.h5
      - product.mini-program
      - product.app
      - product.native-or-code
      - product.eligibility
      - product.combined
    weight: 1
  - from: product.h5
    relation: see_also
    to: h5.inside-wechat
    weight: 0.8
  - from: product.mini-program
    relation: see_also
    to:
      - permission.mini-program
      - client.web-view
    weight: 0.8
  - from: product.native-or-code
    relation: see_also
    to: native.code-url
    weight: 0.8
