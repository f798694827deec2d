# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
# What a question may state about its asker. A fact with `appliesTo` is ruled out when the question states only other
# values of that facet. A term that fits two values stands under both.
facets:
  - id: platform
    values:
      # Android and iOS are not here: mini programs and web pages run on them too.
      app: [app, 移动应用, 原生应用, apk, sendReq, onResp, PayReq, WXPayEntryActivity, flutter, react native, 包名, uniapp]
      mini-program: [小程序, mini program, mini programs, miniapp, requestPayment, wx.login, web-view, jsapi, uniapp]
      web: [公众号, 服务号, 订阅号, 网页, h5, jsapi, WeixinJSBridge, chooseWXPay, official account, web page, oauth, uniapp]

  - id: api
    values:
      v2: [v2, APIv2, xml, unifiedorder, secapi, return_code, return_msg, err_code_des, refund_fee, req_info]
      v3: [v3, APIv3, APIv3Key, Wechatpay-Signature, Wechatpay-Serial, WECHATPAY2]

  - id: language
    values:
      java: [java, javax, jdk, spring, springboot, wxjava, kotlin, okhttp]
      php: [php, laravel, thinkphp, yii2, easywechat, guzzle, composer]
      go: [golang, gin, go sdk, go语言, wechatpay-go, ParseNotifyRequest]
      other: [python, django, node, nodejs, "c#", dotnet, ruby, rust]

  - id: asker
    values:
      consumer: [我买的, 我是买家, 我是消费者, 商家说, 卖家说, 商家不给, 扣我, 退给我, 我的会员, my refund, my subscription]
      developer: [接口, api, sdk, 回调, 商户号, 服务商, 商户平台, 调用, 我是商家, 我是商户, endpoint, webhook, callback]
