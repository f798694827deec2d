# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.invoke_client
    label: 前端或APP调起支付失败
    query: 前端或APP调起支付失败怎么排查
    translations:
      en:
        label: Launching payment from a page or app
        query: The payment sheet won't open
    keywords:
      paySign: 2.0
      支付验证签名失败: 3.0
      缺少参数total_fee: 2.5
      调起支付失败: 1.5
      packageValue: 2.0
      errCode -1: 1.5
      WXPayEntryActivity: 2.0
      Sign=WXPay: 2.5
      二次签名: 1.5
    examples:
      - 调不起支付
      - 拉不起收银台
      - paySign
      - 二次签名
      - 返回-1
      - 吊起支付失败
      - 支付验证签名失败
      - 点支付没反应
      - prepay_id有效期多久
      - 唤起微信一闪就退回来
      - '调用支付JSAPI缺少参数: total_fee'
      - requestPayment:fail 支付验证签名失败
      - get_brand_wcpay_request:fail
      - chooseWXPay:fail
      - onResp errCode=-1 errStr=null
      - WeixinJSBridge is not defined
      - 调用支付JSAPI缺少参数：appId
      - '{"errMsg":"requestPayment:fail [payment微信:-1]General errors"}'
      - requestPayment:fail cancel
      - package要写成prepay_id=xxx吗
      - v3的signType填RSA还是MD5
      - 前端调起的签名串是哪四行
      - APP调起的sign怎么生成
      - packageValue是固定Sign=WXPay吗
      - timeStamp的S要不要大写
      - errCode -2是什么意思
      - 小程序web-view里能调支付吗
      - 前端success回调能当作已付款吗
      - sendReq返回false
      - 后端统一下单已经成功拿到prepay_id，小程序wx.requestPayment弹窗却提示验证签名失败，参数对了好几遍
      - 安卓debug包可以正常拉起微信付款，打了release正式包就返回-1，是不是开放平台的应用签名和包名不对
      - uniapp打包的APP第一次能调起微信支付，之后每次都失败，清除微信缓存又能用一次
      - iOS跳到微信以后马上跳回来，不出现付款界面，Universal Link已经配置过了
      - 公众号网页vue项目里调用getBrandWCPayRequest，loading转一下就没了，密码框不出来
      - 同一套后端，小程序能付，APP端就提示签名不对，第四行是不是不一样
      - 顾客在我们小程序点立即付款弹不出输密码的框
      - 付完款WXPayEntryActivity没有被调用
      - 开发者工具能付，真机调不起来
      - prepayWithRequestPayment返回的参数怎么给前端
      - wx.requestPayment fails with signature error
      - how to generate paySign
      - Android SDK returns errCode -1
      - missing parameter total_fee on the client
      - payment sheet does not open
      - iOS app opens WeChat then returns immediately
      - prepay_id expired before the user paid
      - onResp never called after paying
      - what fields does PayReq need
      - cannot launch payment from mini program webview
      - 無法喚起微信付款
      - 小程式提示支付驗證簽名失敗
      - APP調起後回傳-1
      - 請問前端的付款參數怎麼組
      - 撳咗付款彈唔出個畫面
      - 拿到预支付id之后下一步怎么做
      - partnerId和prepayId怎么填
      - flutter fluwx拉起支付失败
      - react native点了支付不跳微信
      - 微信支付完回不到APP
      - 调起用的随机串要和下单一样吗
      - wx.chooseWXPay和WeixinJSBridge用哪个
      - 苹果正常安卓唤不起
      - 签名不对，请检查签名是否与开放平台上填写的一致
      - 鸿蒙应用拉起支付没响应
      - 预支付会话标识失效
      - 下单成功前端报错
      - 内嵌网页怎么跳回原生页面付款
      - 客户端加签和下单用同一个私钥吗
      - WXErrCodeCommon
      - total_fee明明传了，弹窗还说缺少
      - JSAPI调起参数示例
      - uni.requestPayment走了fail
      - Taro里发起支付不弹窗
      - 用户取消支付前端怎么判断
      - 点完成后页面被关了，js回调没执行
      - android 11上无法唤醒微信付款
      - 再次签名老是不对
      - jsapi缺少参数timeStamp
      - 支付弹框闪退
      - 调起时提示支付场景非法
      - getBrandWCPayRequest返回system:access_denied
      - nonceStr和timeStamp都传了还是拉不起支付
      - 支付宝能拉起，微信支付拉不起来
      - ios能拉起 安卓拉不起微信
      - package参数是填prepay_id=xxx还是只填id
      - 二次签名用哪些字段
      - sendReq返回true但是没跳微信
      - requestPayment:fail parameter error timeStamp should be String
      - Android SDK returns -1 right after opening WeChat
      - APP調起付款直接閃退回來
      - 下单成功了就是弹不出输密码的框
      - debug包能付 release包不行
      - errCode -2是啥情况
      - The payment sheet won't open
      - How do I generate paySign?
      - Payment signature verification failed on the phone
      - Missing parameter total_fee
      - The app gets errCode -1
      - What goes in package?
      - When does prepay_id expire?
      - requestPayment fails
      - Can I pay inside web-view?
      - Which signType for v3?
      - Is the front-end success result reliable?
      - I have a prepay_id, what next?
    unanswered:
      - WeixinJSBridge is not defined
      - ios universal link 校验不通过
      - WXPayEntryActivity不回调
      - 支付完点完成页面被关闭了
      - 鸿蒙怎么接微信支付
      - 调用支付JSAPI缺少参数 appId
      - android 11 检测不到微信安装
      - 支付弹窗能自定义样式吗
      - ios支付后不走onResp
      - 电脑版微信里能调起吗
      - ios调起微信后 提示未验证应用
      - wx.config invalid url domain
      - 支付完成后没有返回商家按钮
      - 点击支付没反应 没有任何报错 ios registerApp false
      - onResp在SceneDelegate里不触发
      - requestPayment:fail cancel 怎么区分用户取消
      - requestPayment parameter.timeStamp should be String
      - 混淆后微信sdk找不到类
      - 支付成功后 complete 不执行
      - 分身微信 选择哪个微信
      - 企业微信里调不起支付
      - unity怎么接微信支付
      - 调起的收银台能换颜色加我们logo吗
      - wx.requestPayment最低要求哪个基础库版本
      - ios付完停在微信不跳回app，onResp也不走，universal link配了的
      - flutter升级后fluwx编译不过，Duplicate class com.tencent.mm，支付调不了
      - 支付成功后想自动跳到指定小程序页面
      - 拉起收银台特别慢要五六秒
      - ios上架因为微信支付sdk被拒
      - expo项目怎么集成微信支付
      - cocoapods装WechatOpenSDK模拟器编译失败
      - 支付完成页能关掉广告和关注公众号吗
      - 抖音小程序里怎么调微信支付
      - 云打包提示没勾选支付模块
      - 平板上拉起支付是横屏的
