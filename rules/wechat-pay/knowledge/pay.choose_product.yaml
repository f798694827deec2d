# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
nodes:
  - id: product.jsapi
    text: 用户在微信里打开的网页（含扫码进入的页面）用 JSAPI 支付，需要 openid 和支付授权目录。口头说的“H5 页面”只要是在微信内打开，也属于这一种。
    source: product-compare
    asks:
      - 微信里打开的网页用哪种支付
      - 公众号里收款接什么
      - JSAPI 支付适用什么场景
      - JSAPI 和 H5 支付有什么区别
      - 扫码进页面输金额付款用哪个产品
      - 微信内的 H5 页面该选哪个
      - Which product is for pages opened inside WeChat?

  - id: product.h5
    text: 微信之外的手机浏览器用 H5 支付，要先配置 H5 支付域名。
    source: product-compare
    asks:
      - 手机浏览器里用哪种支付
      - 微信外的网页怎么收款
      - H5 支付适合什么场景
      - Safari、Chrome 打开的手机站接什么
      - wap 网站想接微信支付
      - Which product is for a mobile browser?

  - id: product.mini-program
    text: 小程序内用小程序支付：下单接口与 JSAPI 是同一个，前端改用 wx.requestPayment 调起。
    source: product-compare
    asks:
      - 小程序接哪种支付
      - 小程序支付和 JSAPI 是一个接口吗
      - 小程序里怎么收款
      - 小程序下单用哪个 API
      - 小程序前端用什么方法发起付款
      - How do I accept payments in a mini program?

  - id: product.app
    text: 原生 APP 用 APP 支付，需要开放平台的移动应用 AppID；不要在 APP 里套用 H5 支付。
    source: product-compare
    asks:
      - 安卓和 iOS 应用接哪种支付
      - APP 里能用 H5 支付吗
      - APP 支付需要开放平台账号吗
      - 自己的手机客户端怎么接微信支付
      - 原生应用收款要准备什么
      - Which product should a native mobile app use?

  - id: product.native-or-code
    text: 电脑网站展示二维码让用户扫，用 Native 支付；门店由收银员扫用户手机上的码，用付款码支付。
    source: product-compare
    asks:
      - PC 网站用哪种支付
      - 线下门店收银用什么产品
      - Native 和付款码有什么区别
      - 主扫和被扫分别是哪个
      - 超市扫码枪收款该接哪个
      - 电脑网页上显示二维码收钱选什么
      - Which product is for a desktop website or a physical store?

  - id: product.eligibility
    text: 个体工商户开不了 H5 支付；小微商户开不了 H5 支付和 APP 支付。
    source: product-compare
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 个体户能开 H5 支付吗
      - 小微商户能用 APP 支付吗
      - 哪些主体不能申请 H5 支付
      - 产品中心找不到 H5 支付，我是个体工商户
      - 小微商户有哪些支付产品开不了
      - Can a sole proprietor use H5 payment?

  - id: product.combined
    text: 一次付款要结给多个商户时用合单支付：普通商户可含 2 到 10 笔子单，服务商 1 到 50 笔。付款码不能合单。
    source: product-compare
    volatile: true
    reviewBy: 2027-06-30
    asks:
      - 购物车多个店铺的商品怎么一次付款
      - 合单支付最多几笔子单
      - 多个订单能合并支付吗
      - 付款码支持合单吗
      - 什么时候用合单
      - Can one payment cover several merchants?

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
