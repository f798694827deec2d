# yaml-language-server: $schema=../../../schemas/cases.schema.json
# Questions as people really type and paste them.
cases:
  - id: text-full-width
    category: text-form
    input: {query: 下单返回ＯＵＴ＿ＴＲＡＤＥ＿ＮＯ＿ＵＳＥＤ，这是什么原因}
    expect: {decision: answer, intent: pay.duplicate_order, leadFact: duplicate.same-params}

  - id: text-lower-case-code
    category: text-form
    input: {query: 扫付款码后返回 userpaying，接下来怎么处理}
    expect: {decision: answer, intent: pay.payment_code, leadFact: micropay.user-paying}

  - id: text-traditional
    category: text-form
    input: {query: 顧客是用銀行卡付的，退款一般幾個工作日能到賬}
    expect: {decision: answer, intent: refund.status, leadFact: refund-status.timing}

  - id: text-zero-width
    category: text-form
    input: {query: "一笔订单的分\u200b账比\u200c例最高能设到百分之几\ufeff"}
    expect: {decision: answer, intent: funds.profit_sharing, leadFact: sharing.limits}

  - id: text-camel-case
    category: text-form
    input: {query: notifyUrl 后面可以带查询参数吗}
    expect: {decision: answer, intent: api.callback_delivery, leadFact: callback.url-rules}

  - id: text-mixed-languages
    category: text-form
    input: {query: download bill 拿到的download_url多久会expire}
    expect: {decision: answer, intent: funds.bills, leadFact: bill.link-expiry}

  - id: text-english
    category: text-form
    input: {query: "How many partial refunds can I make on one order?"}
    expect: {decision: answer, intent: refund.apply, leadFact: refund.partial}

  - id: text-pasted-json
    category: text-form
    input:
      query: |-
        下单返回这个
        {"code":"APPID_MCHID_NOT_MATCH","message":"appid和mch_id不匹配，请检查后再试"}
    expect: {decision: answer, intent: auth.appid_binding, leadFact: appid.not-bound}

  - id: text-pasted-xml
    category: text-form
    input:
      query: |-
        <xml><return_code><![CDATA[SUCCESS]]></return_code><result_code><![CDATA[FAIL]]></result_code>
        <err_code><![CDATA[USERPAYING]]></err_code><err_code_des><![CDATA[需要用户输入支付密码]]></err_code_des></xml>
    expect: {decision: answer, intent: pay.payment_code, leadFact: micropay.user-paying}

  - id: text-pasted-stack-trace
    category: text-form
    input:
      query: |-
        处理回调的时候抛异常了
        java.security.InvalidKeyException: Illegal key size
            at javax.crypto.Cipher.checkCryptoPerm(Cipher.java:1039)
            at javax.crypto.Cipher.init(Cipher.java:1393)
            at com.example.shop.NotifyController.handle(NotifyController.java:58)
            at org.springframework.web.servlet.FrameworkServlet.service(FrameworkServlet.java:883)
            at java.lang.Thread.run(Thread.java:748)
    expect: {decision: answer, intent: api.callback_decrypt, leadFact: decrypt.java-key-size}
