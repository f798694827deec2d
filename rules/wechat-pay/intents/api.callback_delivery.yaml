# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: api.callback_delivery
    label: 收不到回调或回调重复
    query: 收不到支付回调怎么排查，收到后应如何应答
    translations:
      en:
        label: Missing or repeated callbacks
        query: No payment notification arrives
    keywords:
      收不到回调: 1.5
      没收到回调: 1.5
      重复回调: 1.5
      重复通知: 1.5
      回调多次: 1.5
      没有回调: 1.5
      不回调: 1.5
      通知频率: 1.0
      回调重试: 1.5
    examples:
      - 收不到回调
      - 没有通知
      - 回调两次
      - 不回调
      - 回调不进来
      - 回掉没反应
      - notify_url不触发
      - 支付成功了异步通知一直没来
      - 退款结果通知收不到
      - 回调地址在哪里配置
      - <xml><return_code><![CDATA[SUCCESS]]></return_code></xml>返回了还在通知
      - 返回{"code":"SUCCESS","message":"成功"}就行了吗
      - nginx日志 POST /pay/notify 302
      - 回调接口被拦截 419 CSRF token mismatch
      - 通知请求进来是405 Method Not Allowed
      - access.log里微信的通知全是499
      - 回调被Spring Security挡了返回401
      - notify接口$_POST是空的
      - WAF把支付通知拦成403
      - 回调请求体为空读不到数据
      - 回调地址必须https吗
      - notify_url可以带参数或者端口吗
      - 本地localhost怎么接收通知
      - 用ngrok内网穿透收不到
      - 回调域名没备案有影响吗
      - 微信回调的IP段有哪些，防火墙要加白名单
      - 通知失败会重试几次，间隔多久
      - 处理完应该给微信返回什么
      - 回200还是204
      - 业务处理超过5秒会怎样
      - 用户已经付款成功钱也到商户号了，但我们服务器没有任何请求日志，地址用postman外网访问是通的，求排查思路
      - 同一笔订单微信连续推了七八次通知，导致会员余额加了好几遍，应该怎么做幂等
      - 从v2升级到v3之后一条回调都没有了，地址没变，是不是因为还没设置APIv3密钥
      - 换了服务器和SSL证书之后支付通知就断了，浏览器打开回调链接正常，安全组也放开了443
      - 我是商家，客人付了钱小程序商城里还显示待付款，技术说是微信没通知过来
      - 商户平台配置了退款通知地址，申请退款时也传了notify_url，到底会推到哪一个
      - thinkphp里echo success之后微信还是每隔几分钟请求一次，是不是输出格式不对
      - 服务器宕机一晚上漏掉的通知能让微信补发吗
      - 大部分订单有回调，偶尔几单丢了
      - 回调延迟好几分钟才到
      - not receiving payment notifications
      - notify_url is never called
      - why is the webhook fired multiple times
      - what should my callback endpoint respond
      - retry schedule for failed notifications
      - refund webhook never arrives
      - does the notify URL have to be HTTPS
      - customer paid but my server got no callback
      - can I resend a missed notification
      - which IPs do callbacks come from
      - 收不到付款結果通知
      - 回調網址一直沒有被呼叫
      - 同一筆訂單重複通知好幾次
      - 請問伺服器要回傳什麼才不會再通知
      - 客人畀咗錢但係收唔到回調
      - 哪里能查微信的通知发送记录
      - 帮忙看下这笔单有没有发回调
      - 回调一定会送达吗
      - 支付失败或取消会有通知吗
      - 怎么让微信停止重复推送
      - 回调方法没执行，断点进不去
      - 登录拦截器要放行通知路径吗
      - 网关没把通知转发到后端
      - 海外服务器能收到微信支付通知吗
      - 回调是GET还是POST
      - 并发收到两条一样的通知
      - 重复发货了，通知来了多遍
      - 处理失败时如何应答让它重发
      - 异步通知地址用IP行不行
      - 掉单了，后台没收到付款消息
      - 支付回调怎么写
      - http跳转https后通知丢失
      - 可以配多个回调地址吗
      - v3通知应答格式
      - 退款成功却没回调
      - 先应答再异步处理业务可以吗
      - 宝塔开了防火墙之后回调失败
      - notifyUrl设置了没效果
      - 微信一直请求我的接口停不下来
      - 付完款积分没到，通知没打到服务上
      - event_type是TRANSACTION.SUCCESS的支付结果通知一直回调
      - REFUND.SUCCESS回调没进来
      - 回调IP白名单
      - 支付宝的通知正常，就微信的回调一直不来
      - 顾客付了钱也给我看了截图，商户后台有这笔，就是回调没来
      - 半夜的几笔订单都没收到支付通知，白天正常
      - 同一笔退款通知来了八次，是我应答不对吗
      - 回调IP被我们防火墙拉黑了，放开后还会重发吗
      - customer paid but our notify_url was never called
      - 客人已付款，伺服器卻沒收到通知
      - 钱扣了但是没有回调
      - 用户的钱已经扣了 我的接口没收到请求
      - 扣款成功 服务器没动静
      - 顾客付了钱 系统没收到任何消息
      - 钱到商户号了 订单状态没更新 通知没来
      - 钱已经扣了 我配置的地址没有被调用
      - 小程序付完钱 我的服务器没收到东西
      - 我配的回调一次都没触发 钱倒是扣了
      - 钱都到账了 我写的通知方法从没执行过
      - 用户付了钱，我们系统还是待支付，nginx日志里啥也没有
      - 已经返回success了还一直推
      - 通知地址写localhost可以吗
      - 异步通知延迟了好几分钟才来
      - 能不能让微信手动补发一次通知
      - spring security把notify接口拦了302
      - we receive the same payment notification multiple times
      - what status code should my notify endpoint return
      - 通知網址一定要https嗎
      - 大部分单都有回调，每天就丢那么两三单
      - 回调里业务处理比较慢 超过5秒会咋样
      - 开了waf之后付款结果就推不过来了
      - No payment notification arrives
      - Why do I get the same callback many times?
      - What should the webhook return?
      - Can the callback URL be http?
      - How many times does WeChat retry a notification?
      - The refund callback is missing
      - Can I receive webhooks on localhost?
      - Is my firewall blocking notifications?
      - Where are callback delivery logs?
      - What is the webhook timeout?
      - Can notify_url include parameters?
    unanswered:
      - 回调进来了但body是空的
      - php $_POST 取不到回调数据
      - 回调里怎么带自定义参数 attach
      - 回调里session取不到
      - 用户取消支付有回调吗
      - 云函数怎么接收支付回调
      - getInputStream() has already been called 回调
      - 回调里能拿到用户手机号吗
      - 多个商户共用一个回调地址 怎么区分是哪个商户
      - 回调里怎么获取不到参数 request.getParameter为空
      - 回调接口的xml怎么转map
      - 支付成功后怎么通知前端 websocket
      - 回调里更新订单事务不生效
      - 微信云托管回调怎么配
      - 投诉通知回调怎么创建
      - notify_url和return_url区别 付完怎么跳页面
      - 回调的ip是哪些 想做校验
      - how do I pass custom data through to the notification
      - 微信回调的来源IP段是哪些，给个列表
      - 回调地址用8443端口行不行
      - 安全部要开入站白名单，把你们回调出口ip段给我一份，今天就要
      - 回调里注入的mapper报空指针
      - 通知接口里拿不到当前登录用户
      - egg.js收xml通知body解析不了
      - uniCloud云对象怎么写支付通知
      - 支付回调里发mq消息丢了
      - 求一份完整的回调controller示例代码
      - easywechat的handlePaidNotify新版改成什么了
      - 发货确认收货的事件推送收不到
