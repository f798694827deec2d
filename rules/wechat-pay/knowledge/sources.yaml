# yaml-language-server: $schema=../../../schemas/knowledge.schema.json
sources:
  - id: troubleshooting
    title: 微信支付基础支付排障手册
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E9%97%AE%E9%A2%98%E6%8E%92%E6%9F%A5/%E6%8E%92%E9%9A%9C%E6%89%8B%E5%86%8C.md
    official: true
    translations:
      en:
        title: WeChat Pay Basic Payments Troubleshooting Manual
  - id: pay-faq
    title: 微信支付基础支付常见问题
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E9%97%AE%E9%A2%98%E6%8E%92%E6%9F%A5/%E5%9F%BA%E7%A1%80%E6%94%AF%E4%BB%98%E5%B8%B8%E8%A7%81%E9%97%AE%E9%A2%98.md
    official: true
    translations:
      en:
        title: WeChat Pay Basic Payments FAQ
  - id: sharing-faq
    title: 微信支付分账常见问题
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E9%97%AE%E9%A2%98%E6%8E%92%E6%9F%A5/%E5%88%86%E8%B4%A6%E5%B8%B8%E8%A7%81%E9%97%AE%E9%A2%98.md
    official: true
    translations:
      en:
        title: WeChat Pay Profit Sharing FAQ
  - id: sharing-guide
    title: 微信支付分账接入指南
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E5%88%86%E8%B4%A6%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97.md
    official: true
    translations:
      en:
        title: WeChat Pay Profit Sharing Integration Guide
  - id: order-states
    title: 微信支付订单状态流转
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E8%AE%A2%E5%8D%95%E7%8A%B6%E6%80%81%E6%B5%81%E8%BD%AC.md
    official: true
    translations:
      en:
        title: WeChat Pay Order State Transitions
  - id: callback-guide
    title: 微信支付回调通知处理
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E5%9B%9E%E8%B0%83%E9%80%9A%E7%9F%A5%E5%A4%84%E7%90%86.md
    official: true
    translations:
      en:
        title: WeChat Pay Callback Notification Handling
  - id: sign-rules
    title: 微信支付签名与验签规则
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E7%AD%BE%E5%90%8D%E4%B8%8E%E9%AA%8C%E7%AD%BE%E8%A7%84%E5%88%99.md
    official: true
    translations:
      en:
        title: WeChat Pay Signing and Verification Rules
  - id: access-modes
    title: 微信支付接入模式说明
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E6%8E%A5%E5%85%A5%E6%A8%A1%E5%BC%8F%E8%AF%B4%E6%98%8E.md
    official: true
    translations:
      en:
        title: WeChat Pay Integration Modes
  - id: product-compare
    title: 微信支付产品对比
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/3-%E5%95%86%E6%88%B7%E4%B8%8E%E6%9C%8D%E5%8A%A1%E5%95%86%E9%80%9A%E7%94%A8/%E4%BA%A7%E5%93%81%E9%80%89%E5%9E%8B/%E6%94%AF%E4%BB%98%E4%BA%A7%E5%93%81%E5%AF%B9%E6%AF%94.md
    official: true
    translations:
      en:
        title: WeChat Pay Product Comparison
  - id: appid-guide
    title: 微信支付开发必要参数说明（普通商户）
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/1-%E5%95%86%E6%88%B7/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E5%BC%80%E5%8F%91%E5%BF%85%E8%A6%81%E5%8F%82%E6%95%B0%E8%AF%B4%E6%98%8E.md
    official: true
    translations:
      en:
        title: WeChat Pay Required Development Parameters (Ordinary Merchants)
  - id: applyment-guide
    title: 微信支付特约商户进件
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/2-%E6%9C%8D%E5%8A%A1%E5%95%86/%E6%8E%A5%E5%85%A5%E6%8C%87%E5%8D%97/%E7%89%B9%E7%BA%A6%E5%95%86%E6%88%B7%E8%BF%9B%E4%BB%B6.md
    official: true
    translations:
      en:
        title: WeChat Pay Sub-merchant Onboarding
  - id: native-invoke
    title: Native 调起支付
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/1-%E5%95%86%E6%88%B7/%E7%A4%BA%E4%BE%8B%E4%BB%A3%E7%A0%81/Java/4-Native%E6%94%AF%E4%BB%98/NativeInvoke.md
    official: true
    translations:
      en:
        title: Launching Native Payment
  - id: h5-invoke
    title: H5 调起支付
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/1-%E5%95%86%E6%88%B7/%E7%A4%BA%E4%BE%8B%E4%BB%A3%E7%A0%81/Java/3-H5%E6%94%AF%E4%BB%98/H5Invoke.md
    official: true
    translations:
      en:
        title: Launching H5 Payment
  - id: refund-notify
    title: 退款结果回调通知说明
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/15f40d070c503be7f02c3ebeb8dfb6b8274f3291/wechatpay-basic-payment/references/1-%E5%95%86%E6%88%B7/%E7%A4%BA%E4%BE%8B%E4%BB%A3%E7%A0%81/Java/10-%E9%80%80%E6%AC%BE%E7%BB%93%E6%9E%9C%E5%9B%9E%E8%B0%83%E9%80%9A%E7%9F%A5/%E9%80%80%E6%AC%BE%E7%BB%93%E6%9E%9C%E5%9B%9E%E8%B0%83%E9%80%9A%E7%9F%A5%E8%AF%B4%E6%98%8E.md
    official: true
    translations:
      en:
        title: Refund Result Callback Notifications
  - id: concepts
    title: 微信支付基础概念及业务介绍
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/3345fd586dff1880231db5ec424e6796bc81fef3/wechatpay-payment-integration/references/%E5%9F%BA%E7%A1%80%E6%A6%82%E5%BF%B5%E5%8F%8A%E4%B8%9A%E5%8A%A1%E4%BB%8B%E7%BB%8D.md
    official: true
    translations:
      en:
        title: WeChat Pay Basic Concepts and Business Overview
  - id: refund-retry-rule
    title: 退款未成功时的查单与原单重试规则
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/86a792df7ef5d4063b1a921e584662ee62415c1e/wechatpay-payment-integration/references/%E6%B5%81%E7%A8%8B%E8%A7%84%E5%88%99%E4%B8%8E%E6%B5%8B%E8%AF%95%E7%94%A8%E4%BE%8B/%E9%80%80%E6%AC%BE-%E9%9D%9E%E6%88%90%E5%8A%9F%E9%A1%BB%E6%9F%A5%E5%8D%95%E5%B9%B6%E5%8E%9F%E5%8D%95%E9%87%8D%E8%AF%95/%E8%A7%84%E5%88%99.json
    official: true
    translations:
      en:
        title: Query and Same-Number Retry Rules for Unsuccessful Refunds
  - id: codepay-rule
    title: 付款码支付状态不明时的查单与撤销规则
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/69df5bd539c18c8519444b45e95172abcee6c255/wechatpay-payment-integration/references/%E6%B5%81%E7%A8%8B%E8%A7%84%E5%88%99%E4%B8%8E%E6%B5%8B%E8%AF%95%E7%94%A8%E4%BE%8B/%E4%BB%98%E6%AC%BE%E7%A0%81%E6%94%AF%E4%BB%98-%E7%8A%B6%E6%80%81%E4%B8%8D%E6%98%8E%E9%A1%BB%E6%9F%A5%E5%8D%95%E5%B9%B6%E6%92%A4%E9%94%80/%E8%A7%84%E5%88%99.json
    official: true
    translations:
      en:
        title: Query and Reversal Rules When a Payment Code Status Is Unknown
  - id: papay-faq
    title: 委托代扣排障手册（商户模式）
    url: https://github.com/wechatpay-apiv3/wechatpay-skills/blob/25a50317f82c852bce6b2e7264b6cc3b4d0c30c7/wechatpay-deduction-service/references/1-%E5%95%86%E6%88%B7/%E9%97%AE%E9%A2%98%E6%8E%92%E6%9F%A5/%E6%8E%92%E9%9A%9C%E6%89%8B%E5%86%8C.md
    official: true
    translations:
      en:
        title: Auto-debit Troubleshooting Manual (Merchant Mode)
  - id: java-readme
    title: wechatpay-java README
    url: https://github.com/wechatpay-apiv3/wechatpay-java/blob/1dab7bec717989e4a4f006d2469c3eebe9eabba7/README.md
    official: true
  - id: java-encryptor
    title: wechatpay-java RSAPrivacyEncryptor
    url: https://github.com/wechatpay-apiv3/wechatpay-java/blob/1dab7bec717989e4a4f006d2469c3eebe9eabba7/core/src/main/java/com/wechat/pay/java/core/cipher/RSAPrivacyEncryptor.java
    official: true
  - id: go-faq
    title: wechatpay-go 常见问题
    url: https://github.com/wechatpay-apiv3/wechatpay-go/blob/6dbd7ce2ec5967ac2de5fa053479b411967b9c29/FAQ.md
    official: true
    translations:
      en:
        title: wechatpay-go FAQ
  - id: go-refund-api
    title: wechatpay-go 退款接口说明与错误码
    url: https://github.com/wechatpay-apiv3/wechatpay-go/blob/6dbd7ce2ec5967ac2de5fa053479b411967b9c29/services/refunddomestic/api_refunds.go
    official: true
    translations:
      en:
        title: wechatpay-go Refund API and Error Codes
  - id: go-refund-model
    title: wechatpay-go 退款单字段说明
    url: https://github.com/wechatpay-apiv3/wechatpay-go/blob/6dbd7ce2ec5967ac2de5fa053479b411967b9c29/docs/refunddomestic/Refund.md
    official: true
    translations:
      en:
        title: wechatpay-go Refund Fields
  - id: php-readme
    title: wechatpay-php README
    url: https://github.com/wechatpay-apiv3/wechatpay-php/blob/bd2148e0456f560df4d1c857d6cd1f8ad9f5222e/README.md
    official: true
  - id: php-v2
    title: wechatpay-php APIv2 说明
    url: https://github.com/wechatpay-apiv3/wechatpay-php/blob/bd2148e0456f560df4d1c857d6cd1f8ad9f5222e/README_APIv2.md
    official: true
    translations:
      en:
        title: wechatpay-php APIv2 Guide
  - id: httpclient-aes
    title: wechatpay-apache-httpclient AesUtil
    url: https://github.com/wechatpay-apiv3/wechatpay-apache-httpclient/blob/d60ea25b3c1d60797cf544dbbc3655c07b2739a5/src/main/java/com/wechat/pay/contrib/apache/httpclient/util/AesUtil.java
    official: true
  - id: cert-downloader
    title: CertificateDownloader README
    url: https://github.com/wechatpay-apiv3/CertificateDownloader/blob/4cae9c9f472cf3200f7b9af99c8be532621a9d22/README.md
    official: true
  - id: basic-rules
    title: APIv3 基本规则
    url: https://pay.weixin.qq.com/docs/merchant/development/interface-rules/basic-rules.html
    official: true
    translations:
      en:
        title: APIv3 Basic Rules
  - id: basic-rules-detail
    title: APIv3 基本规则（错误应答结构）
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/wechatpay/wechatpay2_0.shtml
    official: true
    translations:
      en:
        title: APIv3 Basic Rules (Error Response Structure)
  - id: http-status
    title: APIv3 HTTP 状态码
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/Share/error_code.shtml
    official: true
    translations:
      en:
        title: APIv3 HTTP Status Codes
  - id: verify-pubkey
    title: 如何使用微信支付公钥验签
    url: https://pay.weixin.qq.com/docs/merchant/development/interface-rules/signature-verification.html
    official: true
    translations:
      en:
        title: How to Verify Signatures with the WeChat Pay Public Key
  - id: verify-guide
    title: APIv3 签名验证
    url: https://wechatpay-api.gitbook.io/wechatpay-api-v3/qian-ming-zhi-nan-1/qian-ming-yan-zheng
    official: true
    translations:
      en:
        title: APIv3 Signature Verification
  - id: api-cert
    title: 什么是商户API证书？如何获取商户API证书和私钥？
    url: https://pay.weixin.qq.com/doc/v3/merchant/4013053053
    official: true
    translations:
      en:
        title: What Is a Merchant API Certificate? How Do I Get It and the Private Key?
  - id: api-cert-apply
    title: 申请商户API证书
    url: https://pay.weixin.qq.com/docs/partner/development/interface-rules/privatekey-and-certificate.html
    official: true
    translations:
      en:
        title: Applying for a Merchant API Certificate
  - id: key-and-cert
    title: 私钥和证书
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/wechatpay/wechatpay3_1.shtml
    official: true
    translations:
      en:
        title: Private Keys and Certificates
  - id: preparation
    title: 接入前准备（参数申请与 APIv3 密钥配置）
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/open/pay/chapter4_3_2.shtml
    official: true
    translations:
      en:
        title: Before You Integrate (Obtaining Parameters and Setting the APIv3 Key)
  - id: switch-pubkey
    title: 如何从平台证书切换成微信支付公钥
    url: https://pay.weixin.qq.com/docs/partner/products/platform-certificate/update-pub-key.html
    official: true
    translations:
      en:
        title: How to Switch from Platform Certificates to the WeChat Pay Public Key
  - id: crypto-faq
    title: APIv3 常见问题：密钥与加解密
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/wechatpay/wechatpay7_2.shtml
    official: true
    translations:
      en:
        title: 'APIv3 FAQ: Keys, Encryption and Decryption'
  - id: server-cert
    title: WeChat Pay New Server Certificate Compatibility Verification Guidelines
    url: https://pay.weixin.qq.com/index.php/public/wechatpay_en/server_cert_notif
    official: true
  - id: upload-image
    title: 图片上传（特约商户进件）
    url: https://pay.weixin.qq.com/docs/partner/apis/contracted-merchant-application/upload.html
    official: true
    translations:
      en:
        title: Image Upload (Sub-merchant Onboarding)
  - id: upload-image-ecommerce
    title: 图片上传（电商商户进件）
    url: https://pay.weixin.qq.com/docs/partner/apis/ecommerce-merchant-application/upload.html
    official: true
    translations:
      en:
        title: Image Upload (E-commerce Merchant Onboarding)
  - id: upload-marketing
    title: 图片上传（营销专用）
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/apis/chapter9_0_1.shtml
    official: true
    translations:
      en:
        title: Image Upload (Marketing Only)
  - id: sandbox
    title: 支付验收指引
    url: https://pay.weixin.qq.com/doc/v2/partner/4011984820
    official: true
    translations:
      en:
        title: Payment Acceptance Testing Guide
  - id: jsapi-dir
    title: 配置JSAPI支付授权目录（普通商户）
    url: https://pay.weixin.qq.com/doc/v3/merchant/4013287088
    official: true
    translations:
      en:
        title: Configuring JSAPI Payment Authorization Directories (Ordinary Merchants)
  - id: jsapi-dir-partner
    title: 配置JSAPI支付授权目录（服务商）
    url: https://pay.weixin.qq.com/docs/partner/products/partner-jsapi-payment/preparation.html
    official: true
    translations:
      en:
        title: Configuring JSAPI Payment Authorization Directories (Service Providers)
  - id: jsapi-faq
    title: JSAPI 支付常见问题
    url: https://pay.weixin.qq.com/doc/v3/merchant/4012791869
    official: true
    translations:
      en:
        title: JSAPI Payment FAQ
  - id: jsapi-order-partner
    title: JSAPI 下单（服务商）
    url: https://pay.weixin.qq.com/doc/v3/partner/4012523579
    official: true
    translations:
      en:
        title: Placing a JSAPI Order (Service Providers)
  - id: close-order
    title: 关闭订单
    url: https://pay.weixin.qq.com/doc/v3/merchant/4012556398
    official: true
    translations:
      en:
        title: Close Order
  - id: close-order-2020
    title: 关闭订单API（2020 年版）
    url: https://pay.weixin.qq.com/wiki/doc/apiv3/apis/chapter3_4_3.shtml
    official: true
    translations:
      en:
        title: Close Order API (2020 Edition)
  - id: micropay
    title: 付款码支付（境外商户文档）
    url: https://pay.weixin.qq.com/wiki/doc/api/wxpay/ch/pay/QuickPay/chapter3_3.shtml
    official: true
    translations:
      en:
        title: Payment Code Payment (Overseas Merchant Documentation)
  - id: reverse
    title: 撤销订单（境外商户文档）
    url: https://pay.weixin.qq.com/wiki/doc/api/wxpay/ch/pay/QuickPay/chapter3_4.shtml
    official: true
    translations:
      en:
        title: Reverse Order (Overseas Merchant Documentation)
  - id: refund-create
    title: 退款申请
    url: https://pay.weixin.qq.com/doc/v3/merchant/4012556457
    official: true
    translations:
      en:
        title: Refund Request
  - id: refund-guide
    title: 退款开发指引
    url: https://pay.weixin.qq.com/doc/v3/merchant/4013071031
    official: true
    translations:
      en:
        title: Refund Development Guide
  - id: refund-faq-global
    title: Refunds FAQ（境外商户）
    url: https://pay.weixin.qq.com/wechatpay_h5/pages/faq/refund.shtml
    official: true
    translations:
      en:
        title: Refunds FAQ (Overseas Merchants)
  - id: trade-bill
    title: 申请交易账单
    url: https://pay.weixin.qq.com/doc/v3/merchant/4012556654
    official: true
    translations:
      en:
        title: Request a Trade Bill
  - id: download-bill
    title: 下载账单
    url: https://pay.weixin.qq.com/docs/partner/apis/combine-payment-identity/bill-download/download-fund-bill.html
    official: true
    translations:
      en:
        title: Download Bill
  - id: transfer-create
    title: 商家转账：发起转账
    url: https://pay.weixin.qq.com/docs/merchant/apis/mch-trans/transfer-bill/transfer-to-user.html
    official: true
    translations:
      en:
        title: 'Merchant Transfer: Start a Transfer'
  - id: transfer-platform
    title: 平台商家转账：发起转账
    url: https://pay.weixin.qq.com/docs/partner/apis/platsolution-mch-transfer/transfer-bill/transfer-to-user.html
    official: true
    translations:
      en:
        title: 'Platform Merchant Transfer: Start a Transfer'
  - id: transfer-ip
    title: 商家转账：设置接口安全IP
    url: https://pay.weixin.qq.com/doc/v3/merchant/4013751010
    official: true
    translations:
      en:
        title: 'Merchant Transfer: Setting Secure API IPs'
  - id: transfer-faq
    title: 商家转账常见问题（合作伙伴）
    url: https://pay.weixin.qq.com/doc/v3/partner/4015468873
    official: true
    translations:
      en:
        title: Merchant Transfer FAQ (Partners)
  - id: transfer-batch
    title: 发起商家转账（批量接口）
    url: https://pay.weixin.qq.com/docs/merchant/products/batch-transfer-to-balance/apilist.html
    official: true
    translations:
      en:
        title: Start a Merchant Transfer (Batch API)
  - id: transfer-v2
    title: 付款到零钱：场景介绍
    url: https://pay.weixin.qq.com/wiki/doc/api/tools/mch_pay.php?chapter=14_1
    official: true
    translations:
      en:
        title: 'Pay to Balance: Use Cases'
  - id: papay-intro
    title: 委托代扣产品介绍
    url: https://pay.weixin.qq.com/wiki/doc/api/wxpay_v2/papay/chapter1_1.shtml
    official: true
    translations:
      en:
        title: Auto-debit Product Overview
  - id: papay-cycle
    title: 委托代扣：周期扣费
    url: https://pay.weixin.qq.com/wiki/doc/api/wxpay_v2/papay/chapter2_8.shtml
    official: true
    translations:
      en:
        title: 'Auto-debit: Recurring Charges'
  - id: papay-notify
    title: 委托代扣：预扣费通知API
    url: https://pay.weixin.qq.com/wiki/doc/api/wxpay_v2/papay/chapter3_10.shtml
    official: true
    translations:
      en:
        title: 'Auto-debit: Pre-debit Notification API'
  - id: applyment-prep
    title: 特约商户进件：接入前准备
    url: https://pay.weixin.qq.com/docs/partner/products/contracted-merchant-application/preparation.html
    official: true
    translations:
      en:
        title: 'Sub-merchant Onboarding: Before You Integrate'
  - id: applyment-micro
    title: 小微商户进件：提交申请单
    url: https://pay.weixin.qq.com/docs/partner/apis/xiaowei-merchant-application/submit.html
    official: true
    translations:
      en:
        title: 'Micro Merchant Onboarding: Submit an Application'
  - id: settlement-account
    title: 查询与修改结算账户：产品介绍
    url: https://pay.weixin.qq.com/doc/v3/partner/4012165293
    official: true
    translations:
      en:
        title: 'Querying and Changing the Settlement Account: Product Overview'
  - id: merchant-help
    title: 微信支付商户平台帮助页
    url: https://pay.weixin.qq.com/static/help_guide/help_index.shtml
    official: true
    translations:
      en:
        title: WeChat Pay Merchant Platform Help Page
  - id: py-faq
    title: wechatpayv3 常见问题
    url: https://github.com/minibear2021/wechatpayv3/blob/b0408d9b4db9bf113c1a2db0325c6bdd4286a17c/docs/Q%26A.md
    official: false
    translations:
      en:
        title: wechatpayv3 FAQ
  - id: js-codepay
    title: wechatpay.js.org：APIv3 付款码支付
    url: https://github.com/TheNorthMemory/wechatpay.js.org/blob/730e63683f257a23f60b2596713861a3dadf274d/openapi/v3/pay/transactions/codepay.md
    official: false
    translations:
      en:
        title: 'wechatpay.js.org: APIv3 Payment Code Payment'
  - id: js-fundflow
    title: wechatpay.js.org：申请资金账单
    url: https://github.com/TheNorthMemory/wechatpay.js.org/blob/730e63683f257a23f60b2596713861a3dadf274d/openapi/v3/bill/fundflowbill.md
    official: false
    translations:
      en:
        title: 'wechatpay.js.org: Request a Fund Flow Bill'
  - id: wxjava-codes
    title: WxJava 微信支付 APIv2 错误码
    url: https://github.com/binarywang/WxJava/blob/3e48dc7f8378f919f734bc08ff1abd78720d9861/weixin-java-pay/src/main/java/com/github/binarywang/wxpay/constant/WxPayErrorCode.java
    official: false
    translations:
      en:
        title: WxJava WeChat Pay APIv2 Error Codes
  - id: wxjava-mp-codes
    title: WxJava 公众号错误码
    url: https://github.com/binarywang/WxJava/blob/3e48dc7f8378f919f734bc08ff1abd78720d9861/weixin-java-common/src/main/java/me/chanjar/weixin/common/error/WxMpErrorMsgEnum.java
    official: false
    translations:
      en:
        title: WxJava Official Account Error Codes
  - id: wxjava-consts
    title: WxJava 网页授权 scope 说明
    url: https://github.com/binarywang/WxJava/blob/3e48dc7f8378f919f734bc08ff1abd78720d9861/weixin-java-common/src/main/java/me/chanjar/weixin/common/api/WxConsts.java
    official: false
    translations:
      en:
        title: WxJava Web Authorization Scopes
  - id: v2-sign
    title: 微信支付签名算法（博客园，转述官方文档）
    url: https://cnblogs.com/swing07/p/10820506.html
    official: false
    translations:
      en:
        title: WeChat Pay Signature Algorithm (Cnblogs, relaying official documentation)
  - id: community-verify
    title: 微信开放社区：回调签名验证失败排查指引
    url: https://developers.weixin.qq.com/community/pay/article/doc/0004a879f60928d89340b8b9f64c13
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Troubleshooting Callback Signature Verification Failures'
  - id: community-gray
    title: 微信开放社区：平台证书切换公钥的灰度进度
    url: https://developers.weixin.qq.com/community/pay/doc/000a4e6c9a00209af2335313c61400
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Rollout Progress When Switching from Platform Certificates to the Public Key'
  - id: community-no-cert
    title: 微信开放社区：“无可用的平台证书”答复
    url: https://developers.weixin.qq.com/community/personal/oCJUsww_D7fM-yG9ntSW-DlVBCU0/answer?page=8
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Reply on "No Platform Certificate Available"'
  - id: community-refund-balance
    title: 微信开放社区：退款提示基本账户余额不足
    url: https://developers.weixin.qq.com/community/pay/doc/00048ae07045e88007d074b8e64c00
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Refund Reports Insufficient Basic Account Balance'
  - id: community-withdraw
    title: 微信开放社区：提现入口与结算周期
    url: https://developers.weixin.qq.com/community/pay/doc/000a0c2db1c6f8d39ecabd7da5b400
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Where to Withdraw and Settlement Cycles'
  - id: community-rate
    title: 微信开放社区：不同支付产品的费率
    url: https://developers.weixin.qq.com/community/personal/oCJUsw0HpDLqowhDl-_AsNOjvsIw/answer?page=5
    official: false
    translations:
      en:
        title: 'WeChat Open Community: Rates for Different Payment Products'
  - id: oauth-domain
    title: 微信网页授权流程（CSDN）
    url: https://blog.csdn.net/weixin_30608503/article/details/98215070
    official: false
    translations:
      en:
        title: WeChat Web Authorization Flow (CSDN)
  - id: oauth-code
    title: 网页授权 code 刷新后失效（CSDN）
    url: https://blog.csdn.net/baidu_39322753/article/details/108847415
    official: false
    translations:
      en:
        title: Web Authorization Code Invalid After Refresh (CSDN)
  - id: rate-table
    title: 入驻结算规则与行业对照（CSDN 转载）
    url: https://blog.csdn.net/cybersnow/article/details/141279800
    official: false
    translations:
      en:
        title: Onboarding Settlement Rules by Industry (CSDN repost)
  - id: rate-discount
    title: 微信支付服务商进件特约商户（阿里云开发者社区）
    url: https://developer.aliyun.com/article/1081165
    official: false
    translations:
      en:
        title: Onboarding Sub-merchants as a WeChat Pay Service Provider (Alibaba Cloud Developer Community)
  - id: apply-walkthrough
    title: 微信支付申请过程记录（CSDN）
    url: https://blog.csdn.net/qq_37242720/article/details/126927127
    official: false
    translations:
      en:
        title: A Record of Applying for WeChat Pay (CSDN)
  - id: cancel-renewal
    title: 微信自动续费的查找与关闭
    url: https://www.shuhaiyun.com/asy/177744.html
    official: false
    translations:
      en:
        title: Finding and Turning Off WeChat Auto-renewals
  - id: bind-steps
    title: 微信绑定银行卡的材料与步骤（神卡网）
    url: https://www.9m8m.com/1832826.html
    official: false
    translations:
      en:
        title: Requirements and Steps for Linking a Bank Card in WeChat (Shenka)
  - id: bind-faq
    title: 安卓微信绑定银行卡及常见问题（神卡网）
    url: https://9m8m.com/1670310.html
    official: false
    translations:
      en:
        title: Linking a Bank Card in WeChat for Android, with FAQ (Shenka)
  - id: bind-rules
    title: 微信添加绑定银行卡的方法步骤（学习啦）
    url: http://m.xuexila.com/diannao/weixin/1691786.html
    official: false
    translations:
      en:
        title: Steps to Link a Bank Card in WeChat (Xuexila)
  - id: bind-failures
    title: 微信绑定银行卡失败的原因
    url: https://kfzbg.com/bk/248155.html
    official: false
    translations:
      en:
        title: Why Linking a Bank Card in WeChat Fails
  - id: bind-phone
    title: 绑卡提示预留手机号不符的原因
    url: https://shujujt.com/mao/35563.html
    official: false
    translations:
      en:
        title: Why Card Linking Reports a Registered Phone Number Mismatch
  - id: unbind-steps
    title: 微信怎么解绑银行卡
    url: http://news.machineinfo.com.cn/bzwd/202509/323115.html
    official: false
    translations:
      en:
        title: How to Unlink a Bank Card in WeChat
  - id: unbind-rebind
    title: 微信解绑银行卡怎么解绑
    url: https://5060.cn/jinrong/c95787ede6f9.html
    official: false
    translations:
      en:
        title: 'Unlinking a WeChat Bank Card: How to Do It'
  - id: mofcom-guide
    title: 商务部外籍商务人士在华指引：Mobile Payment（北京市政府网站，2024）
    url: https://english.beijing.gov.cn/specials/aguidetoworkingandlivinginchinaasbusinessexpatriates2024/dailylifeservices/202404/t20240424_3635122.html
    official: false
    translations:
      en:
        title: 'Ministry of Commerce Guide for Foreign Businesspeople in China: Mobile Payment (Beijing government website, 2024)'
  - id: pymnts-cards
    title: Tencent Simplifies Process of Linking International Cards With Weixin Pay（PYMNTS，2024）
    url: https://www.pymnts.com/news/cross-border-commerce/cross-border-payments/2024/tencent-simplifies-process-of-linking-international-cards-with-weixin-pay/
    official: false
    translations:
      en:
        title: Tencent Simplifies Process of Linking International Cards With Weixin Pay (PYMNTS, 2024)
  - id: uchicago-cards
    title: New Development Regarding Wexin Pay and Alipay by Foreign Nationals in China
    url: https://uchicago.cn/resources/new-development-regarding-wexin-pay-and-alipay-foreign-nationals-china
    official: false
  - id: overseas-docs
    title: 'Link Credit Card to WeChat: Pitfalls, Fees and Limits'
    url: https://fenglinchina.com/link-credit-card-to-wechat-avoiding-pitfalls-fees-and-limits/
    official: false
  - id: pboc-tiers
    title: China's new regulation to impact online payment systems（AllTechAsia，2016）
    url: https://alltechasia.com/2016/07/01/chinas-new-payment-regulations-to-impact-third-party-systems-like-alipay-and-wechat-pay/
    official: false
    translations:
      en:
        title: China's new regulation to impact online payment systems (AllTechAsia, 2016)
  - id: pboc-xinhua
    title: China central bank details rules on online payment（中国日报，2015）
    url: https://global.chinadaily.com.cn/usa/business/2015-12/29/content_22851030.htm
    official: false
    translations:
      en:
        title: China central bank details rules on online payment (China Daily, 2015)
  - id: limits-kinds
    title: 微信支付的两类限额（今日头条）
    url: https://toutiao.com/topic/7474778999420667913
    official: false
    translations:
      en:
        title: The Two Kinds of WeChat Pay Limit (Toutiao)
  - id: limits-reset
    title: 微信零钱 20 万限额的含义
    url: https://zhishijieda.com/tips/278943.html
    official: false
    translations:
      en:
        title: What WeChat's 200,000 Balance Limit Means
  - id: million-cover
    title: 微信支付百万保障不收费（转述微信安全中心，2024）
    url: https://m.php.cn/zh/faq/1796562571.html
    official: false
    translations:
      en:
        title: WeChat Pay Million Protection Is Free (relaying WeChat Security Center, 2024)
  - id: million-notice
    title: 微信安全中心百万保障反诈公告（转载，2024）
    url: https://www.zaihuangshi.com/68524
    official: false
    translations:
      en:
        title: WeChat Security Center Anti-fraud Notice on Million Protection (repost, 2024)
  - id: scam-warning
    title: 微信安全中心提醒警惕“免密支付”骗局（Readhub）
    url: https://beta.readhub.cn/topic/8p8a61xtsED
    official: false
    translations:
      en:
        title: WeChat Security Center Warns of "Password-free Payment" Scams (Readhub)
  - id: freeze-account
    title: 微信被盗后如何冻结账号
    url: https://lilvbiao.gzzwz.com.cn/zonghe/168430.html
    official: false
    translations:
      en:
        title: How to Freeze a Stolen WeChat Account
