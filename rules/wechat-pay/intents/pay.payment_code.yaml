# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: pay.payment_code
    label: 付款码支付与撤销
    query: 付款码支付返回用户支付中怎么处理，什么时候撤销
    translations:
      en:
        label: Payment code payments and reversals
        query: What do I do on USERPAYING?
    keywords:
      USERPAYING: 2.5
      '268449641': 3.0
      micropay: 2.0
      codepay: 2.5
      被扫: 1.5
      用户支付中: 2.0
      只能撤销: 2.5
      扫码枪: 1.5
      AUTH_CODE_INVALID: 3.0
      AUTHCODEEXPIRE: 3.0
      撤销订单: 1.5
    examples:
      - 付款码支付
      - 被扫
      - 用户支付中
      - 撤销订单
      - 扫码枪收款
      - 付款吗无效
      - 刷卡支付接口
      - micropay怎么调
      - 条码支付超时
      - 付款码有回调吗
      - <err_code>USERPAYING</err_code><err_code_des>需要用户输入支付密码</err_code_des>
      - AUTH_CODE_INVALID 付款码检验错误
      - AUTHCODEEXPIRE 二维码已过期，请用户在微信上刷新后再试
      - 101 每个二维码仅限使用一次，请刷新再试
      - 该订单不能关单，只能撤销
      - 请扫描微信支付被扫条码/二维码
      - USER_PAYING 202
      - reverse返回recall=Y
      - 尾码268449641
      - micropay返回BANKERROR 银行系统异常
      - 等用户输密码要轮询多久
      - 多少秒没付就该撤销
      - 撤销和退款有什么区别
      - 撤销接口几天内能调
      - 撤销失败了还要再撤吗
      - 付款码是几位，什么数字开头
      - 怎么根据auth_code判断是不是微信的码
      - 什么情况下顾客要输密码
      - 付款码免密额度是多少
      - 付款码有v3接口吗
      - 收银系统扫了顾客的付款码，小额的直接成功，超过一千就返回支付中，这时候程序应该怎么处理
      - 门店网络不好，扫完客人的码收银机显示超时，客人手机上却已经扣钱了，要不要撤销
      - 用WxJava调micropay，需要密码时直接抛异常了，用户输完密码后我怎么拿到结果
      - 顾客在输密码界面点了取消，订单一直是USERPAYING，收银员想重新扫该怎么做
      - 食堂的扫码盒子读出18位数字，提交给接口提示授权码无效，是不是少读了一位
      - 被扫支付没有notify_url参数，那支付结果是同步返回的吗
      - 刚发起支付就调撤销会有问题吗，为什么要等15秒
      - POS机反扫对接流程
      - B扫C结果未知怎么处理
      - /v3/pay/transactions/codepay 能用吗
      - micropay returns USERPAYING
      - how to reverse a Quick Pay order
      - barcode payment timed out at the till
      - auth_code invalid or expired
      - does quick pay send a notification
      - how long to poll while the customer enters the PIN
      - merchant scans customer code integration
      - reverse vs refund for POS payments
      - format of the customer payment barcode
      - cashier scanner payment result unknown
      - 付款碼支付一直顯示用戶支付中
      - 請問條碼付款如何撤銷
      - 掃描槍掃客人的碼沒反應
      - 收銀機嘟完個碼話過期
      - 被掃交易逾時要怎麼沖正
      - 撤销后钱会退给顾客吗
      - 已成功的单能撤销吗
      - 付款码多久刷新一次
      - 客人出示付款码截图能收吗
      - 线下扫用户的码收钱
      - 微信支付冲正接口
      - secapi/pay/reverse
      - 付款码返回系统错误能当失败吗
      - 扫客户手机提示余额不足
      - 反扫提示码已使用
      - authCode从哪里来
      - 付款码订单为啥关不了
      - 收银台一直等待用户确认
      - REVOKED 已撤销
      - 撤消交易
      - 扫码墩支付失败
      - 被扫轮询间隔
      - 顾客密码输错了收银端怎么办
      - 付款码支付要传openid吗
      - 商家扫我模式
      - 条形码收款接入
      - 超市收银扫完没出结果
      - 同一个付款码扫了两次
      - BUYER_MISMATCH 暂不支持同一笔订单更换支付方
      - 刷卡支付验密流程
      - 支付失败，请撤销订单 PAYERROR
      - 当前交易不允许进行普通关单
      - 扫了顾客付款码一直是用户支付中，人已经走了，要撤销吗
      - 付款码支付多少金额以上需要顾客输密码
      - 扫码枪读出来的18位数字传哪个字段
      - 收银机提示付款码已过期请刷新
      - our till scanned the payment code and got USERPAYING
      - 顾客被扣了钱 收银机显示失败
      - 扫了顾客的码 钱扣了没出小票
      - 付款码支付怎么对接
      - 需要用户输入支付密码 这个返回算失败吗
      - AUTH_CODE_INVALID
      - 反扫没有异步通知吗
      - 撤销和退款啥区别 条码支付
      - 收银机断网了客人那边显示已扣款 扫的他的码
      - 多少钱以内扫客人码不用密码
      - micropay returns USERPAYING forever
      - when should the POS call reverse
      - 店員掃客人條碼後一直顯示支付中
      - codepay是v3的吗
      - 扫码盒子读出来18位数字 然后调啥
      - 撤销接口也超时了咋办
      - What do I do on USERPAYING?
      - Does micropay have a callback?
      - How do I reverse a barcode payment?
      - The POS payment timed out
      - What format is the auth code?
      - Why is the customer asked for a PIN?
      - Is there a v3 micropay?
      - Can't close a payment code order
      - Reverse or refund after a scan?
      - The till doesn't know if the scan was paid
      - How long can I reverse a transaction?
      - Charging by scanning the customer's phone
      - 顾客没输密码钱就扣了，付款码免密是多少以内
    unanswered:
      - 扫码枪买哪种
      - 付款码支付支持分账吗
      - 刷脸付怎么对接
      - 离线能收款吗
      - 我的付款码打不开
      - 撤销接口提示没有权限
      - 付款码能用于线上吗 用户截图上传
      - 扫码盒子怎么对接串口
      - 付款码支付能指定门店吗
      - 收银系统推荐
      - 境外钱包的付款码能扫吗
      - which barcode scanner model do you recommend for taking payment codes
      - 顾客手机没网的时候付款码还能用吗
      - 新买的扫码盒子扫纸上的码没事，顾客手机贴了防窥膜就读不出来
      - 顾客手机没信号付款码还能刷吗，我们店在地下二层，老板让问下
