# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: funds.transfer
    label: 商家转账到零钱
    query: 怎么用商家转账把钱转到用户零钱
    translations:
      en:
        label: Merchant transfers to user balances
        query: How do I send money to a user?
    keywords:
      transfer_scene_id: 2.5
      WAIT_USER_CONFIRM: 2.5
      requestMerchantTransfer: 2.5
      out_bill_no: 2.5
      transfer-bills: 2.5
      transfer_scene_report_infos: 2.5
      out_batch_no: 2.5
      商家转账: 2
      企业付款: 2
      付款到零钱: 2
      转账到零钱: 2
      package_info: 1.5
      partner_trade_no: 1.5
      批量转账: 1.5
    examples:
      - 商家转账
      - 企业付款
      - 转账到零钱
      - 给用户打款
      - 发佣金
      - 用户提现功能
      - 批量转账
      - 转账场景
      - 付款到零钱
      - 返现给用户
      - 微信支付企业付款到零钱还能开通吗
      - 请问新版商家转账怎么接入
      - 产品中心找不到企业付款了
      - 小程序里用户余额提现到微信零钱用哪个接口
      - 想给推广员结算奖励，直接从商户号打到他们微信里
      - transfer_scene_id在哪里申请
      - transfer_scene_report_infos 怎么填
      - 未传入完整且对应的转账场景报备信息
      - 你尚未获取该转账场景
      - 状态一直WAIT_USER_CONFIRM
      - wx.requestMerchantTransfer拉不起确认收款页
      - package_info拿到后前端怎么用
      - 转账必须用户手动点确认收款吗
      - 用户24小时没领取钱会退回吗
      - 此IP地址不允许调用接口，请按开发指引设置
      - 转账接口的IP白名单在哪配置
      - '{"code":"INVALID_REQUEST","message":"超过单笔转账上下限"}'
      - 商家转账单笔最多能转多少
      - 转账最低金额是0.1还是0.3
      - 超过2000要传收款人姓名吗
      - NAME_MISMATCH 收款人姓名校验不一致
      - <err_code>V2_ACCOUNT_SIMPLE_BAN</err_code>无法给非实名用户付款
      - SENDNUM_LIMIT 该用户今日付款次数超过限制
      - mmpaymkttransfers/promotion/transfers 还能用么
      - /v3/transfer/batches 一批最多几笔
      - /v3/fund-app/mch-transfer/transfer-bills 示例
      - 批次返回ACCEPTED但是用户没收到钱
      - 转账返回200钱却没到零钱
      - 转账失败能换out_bill_no重发吗
      - 怎么避免重复打款
      - 查询转账明细单结果
      - 撤销转账接口
      - 商户运营账户资金不足，转账发不出去
      - 转账的钱要先充到运营账户吗
      - 当前商户号接入升级版本功能，暂不支持使用升级前功能
      - 商家转账申请被驳回了
      - 转账电子回单怎么获取
      - java 商家转账demo
      - php提现到零钱代码
      - easywechat toBalance 付款失败
      - 我们做回收的，上门收完货要把钱付给卖家的微信，有没有接口可以自动付
      - 活动中奖的现金奖励怎么发到用户钱包
      - 骑手工资能不能从商户号批量发
      - 商家转帐到零钱咋开
      - 企业付宽失败
      - 分销员申请提现后自动到账怎么实现
      - 现金营销和佣金报酬场景选哪个
      - 转账单日额度怎么提高
      - out_batch_no和out_detail_no区别
      - partner_trade_no查付款结果
      - 转账状态TRANSFERING多久变成功
      - APP里怎么调起用户确认收款
      - user_recv_perception填什么
      - 旧的批量转账怎么迁移到新版
      - 商户向个人付款
      - 转账能不能免确认直接到账
      - 转账批次WAIT_PAY 等管理员确认
      - How to pay out to a user's WeChat balance
      - merchant transfer API example
      - payout stuck waiting for user confirmation
      - enterprise payment to wallet no longer available?
      - batch transfer limit per request
      - send commission to users from merchant account
      - transfer rejected, IP not in whitelist
      - let users withdraw earnings to their wallet
      - which transfer scene should I use for cashback
      - 商家轉帳到零錢如何開通
      - 請問怎麼撥款給會員
      - 企業付款失敗用戶收唔到錢
      - 轉帳後用戶要按確認收款嗎
      - 想發放獎金到用戶的微信錢包
      - 给兼职人员发佣金能用商家转账吗
      - 商家转账用户一直没确认收款，钱会退回来吗
      - 我们发起的转账到零钱失败，提示姓名不一致
      - 运营账户有钱，转账却提示余额不足
      - our payout batch to users is stuck in processing
      - 转账的钱扣了 用户没到账
      - 商户余额扣了 对方零钱没收到
      - 商家转账怎么接
      - 给用户打钱
      - 新版转账还要用户点确认？
      - transfer-bills 返回场景未获取
      - 老的mmpaymkttransfers还能用多久
      - 转账失败能换out_bill_no重来吗
      - 返现到用户微信最低多少钱
      - payout to wallet stuck waiting for user confirmation
      - transfer API says IP not whitelisted
      - 企業付款到零錢還能申請嗎
      - 批次受理成功了 明细怎么看成没成
      - 给骑手结工资到零钱要不要传姓名
      - 用户没领的转账会退回来吗
      - How do I send money to a user?
      - Is enterprise payment discontinued?
      - The transfer is waiting for user confirmation
      - My IP isn't allowed for transfers
      - What is transfer_scene_id?
      - How do I retry a payout?
      - Do payouts need the user's name?
      - What if a transfer isn't claimed?
      - How do batch payouts work?
      - Build a cash-out feature
      - The payout succeeded but the user has nothing
      - Send cash rewards to customers
      - 转账给用户钱扣了对方没收到，状态待确认
      - 打款的钱被冻结着，用户还没点收款
    unanswered:
      - 转账单笔限额怎么提高
      - 转账到银行卡用什么接口
      - 运营账户怎么充值
      - 转账提示运营账户资金不足
      - 转账收手续费吗
      - 商家转账开通条件
      - 转账电子回单怎么申请
      - 现金红包接口怎么发
      - 怎么撤销转账
      - 每天给同一个用户能转几次
      - 场景报备信息 transfer_scene_report_infos 怎么填
      - 转账提示超过单日限额
      - 转账额度只有200 怎么提
      - 转账场景申请被驳回
      - 用户收款提示未实名
      - 转账到零钱能用基本账户的钱吗
      - 转账备注有字数限制吗
      - 转账免密额度 验密怎么关
      - 个体户能开通商家转账吗
      - sdk里没有新版转账的接口
      - 红包发放失败 此请求可能存在风险
      - 付款到银行卡RSA公钥获取
      - 转账被风控拦截 收款用户异常
      - 商家转账给用户的佣金要代扣个税吗
      - 商家转账的电子回单怎么申请
      - 给骑手发的佣金走商家转账，个税是你们代扣还是我们自己报啊
      - 转账场景申请被拒三回了，就说材料不符，分销返佣到底要交啥截图
      - 能不能免确认收款，授权怎么申请
      - requestMerchantTransfer在安卓上提示不支持
      - 服务商能替子商户发起转账吗
      - 转账的场景能申请几个
      - wxjava哪个版本支持新的转账
