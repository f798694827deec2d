# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: funds.profit_sharing
    label: 分账
    query: 怎么对订单发起分账
    translations:
      en:
        label: Profit sharing
        query: How does profit sharing work?
    keywords:
      profit_sharing: 2.5
      unfreeze_unsplit: 2.5
      NO_RELATION: 2.5
      RECEIVER_REAL_NAME_NOT_VERIFIED: 2.5
      RECEIVER_HIGH_RISK: 2.5
      RECEIVER_RECEIPT_LIMIT: 2.5
      分账: 2
      分润: 1.5
      待分金额: 1.5
    examples:
      - 分账
      - 分账比例
      - 分账回退
      - 完结分账
      - 分润
      - 添加接收方
      - 分帐失败
      - 订单分成
      - 解冻剩余资金
      - 延迟分账
      - 微信支付分账怎么接
      - 请问分账最高只能30%吗
      - 非分账订单不支持分账
      - '{"code":"NOT_ENOUGH","message":"分账金额不足"}'
      - 分账金额超出最大分账比例
      - 分账接收方关系不存在，请检查参数中每个接收方的关系
      - 无分账权限
      - 刚付完就请求分账，提示订单处理中，请稍后重试
      - 下单忘了传profit_sharing还能分吗
      - settle_info里profit_sharing设成true后钱被冻住了
      - unfreeze_unsplit是干嘛的
      - /v3/profitsharing/orders 的receivers怎么传
      - fail_reason NO_RELATION
      - RECEIVER_REAL_NAME_NOT_VERIFIED
      - 结果是RECEIVER_HIGH_RISK
      - RECEIVER_RECEIPT_LIMIT 个人收满了
      - state是FINISHED但接收方没收到钱
      - 分账结果一直PENDING
      - 一笔订单能分几次，最多几个接收方
      - 30天不分会自动解冻吗
      - 分给个人的钱能要回来吗
      - 分账回退失败 对方没开启回退
      - 剩余待分金额怎么查
      - 可分金额要先扣手续费吗
      - PERSONAL_OPENID和MERCHANT_ID类型区别
      - relation_type填哪个
      - 分账接收方全称不匹配
      - 删除分账接收方
      - 收付通分账和普通服务商分账接口一样吗
      - 服务商的订单子商户能自己发起分账吗
      - 我们是多商户商城，用户付一笔钱，平台抽10%剩下的给商家，应该怎么做
      - 每笔订单的收入想按比例自动拆给门店和合伙人
      - 加盟店收款总部要抽成
      - 一笔货款分给多个供应商
      - 平台抽佣怎么从订单里自动扣出来
      - 怎么申请提高分账上限
      - 分账功能在哪开通
      - 分账能分到个人零钱吗
      - 不需要分了怎么把冻结的订单款释放
      - 解冻之后还能继续分吗
      - java请求分账示例
      - php 单次分账和多次分账区别
      - multiprofitsharing 报错
      - profitsharingfinish 怎么调
      - wxjava ProfitSharingService 添加接收方失败
      - out_order_no分账单号能重复吗
      - 分账多久到账
      - 分帐接受方怎么加
      - 份账接口报错
      - 分账动账通知怎么配
      - 退款前要先做分账回退吗
      - 子商户没设置允许分账比例
      - 小程序订单支付后多久可以分
      - 分账方和接收方不能是同一个商户
      - 分账要额外收费吗
      - 查询最大分账比例
      - /v3/ecommerce/profitsharing/orders 二级商户分账
      - How does profit sharing work
      - split one payment between several merchants
      - add a profit sharing receiver
      - max split ratio is 30%, can I raise it
      - unfreeze the remaining unsplit amount
      - return shared funds from a receiver
      - marketplace wants to take a cut of each order
      - order does not support profit sharing
      - revenue split failed for a receiver
      - 分帳比例上限可以調高嗎
      - 請問如何新增分帳接收方
      - 平台想同商戶拆帳點做
      - 分潤失敗顯示金額不足
      - 分賬後剩餘款項幾時解凍
      - 分账订单的资金是冻结的，怎么解冻剩余部分
      - 分账分多了，怎么从接收方回退
      - how do I unfreeze the remaining amount after profit sharing
      - 订单的钱被冻结了 待分账
      - 货款一直在冻结中 没分账
      - 分账的钱对方没收到
      - 分账怎么开始做
      - profit_sharing忘传了还能分吗
      - 分账金额超出最大比例
      - 付完马上分账报订单处理中
      - 完结分账 解冻剩余资金
      - 接收方没实名分不了
      - what's the max profit sharing ratio
      - can I split funds to an individual's openid
      - 分帳接收方要怎麼新增
      - 一笔钱要按比例给门店和总部
      - 收付通的单用哪个分账接口
      - 一单能分几次
      - How does profit sharing work?
      - What is the maximum split ratio?
      - How do I add a receiver?
      - Unfreeze the rest of a split order
      - Can I reverse a split?
      - How long do I have to share an order?
      - Insufficient amount to share
      - The receiver didn't get their share
      - Which profitsharing endpoint do I call?
      - Take a platform commission from each order
      - The order doesn't support splitting
      - RECEIVER_HIGH_RISK on a split
      - 分账订单的钱显示冻结是正常的吗
      - 没分完的资金一直不可用
      - 分账冻结的余额什么时候能用
      - 剩下的钱解冻要调哪个接口
      - 解冻剩余资金提示失败
    unanswered:
      - 分账功能怎么开通
      - 分账收手续费吗
      - 分账的税和发票怎么处理
      - 能分到银行卡吗
      - 分账接收方全称不匹配
      - 分账有回调通知吗
      - 接收方最多添加多少个
      - 分账接收方需要是服务商吗
      - 分账描述会显示给用户吗
      - 添加接收方 relation_type 填什么
      - 分账给个人要实名姓名吗
      - 连锁品牌分账怎么开
      - 分账动账通知怎么配
      - 删除分账接收方接口
      - sdk分账类在哪个包
      - 分账出去的钱发票该谁开
      - 分账接收方那边怎么做会计分录
      - 分给供应商的那部分钱发票该谁开，会计说全算我们收入要多交税
      - 分账能设置成自动的吗，不调接口
      - 分账到个人对方会看到什么消息
      - 这样分账算不算二清
