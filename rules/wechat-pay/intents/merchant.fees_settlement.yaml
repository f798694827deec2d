# yaml-language-server: $schema=../../../schemas/intents.schema.json
# The examples are model-written and model-labelled.
intents:
  - id: merchant.fees_settlement
    label: 费率、结算与提现
    query: 商户的费率是多少，货款多久结算、怎么提现
    caveat: 这里的费率和结算周期来自第三方转述，没有官方费率表可供核对；请以您签约的协议和商户平台的显示为准。
    translations:
      en:
        label: Fees, settlement and withdrawals
        query: What rate do merchants pay?
        caveat: These rates and settlement cycles are relayed by third parties, with no official rate table to check them against. Go by your signed agreement and what the Merchant Platform shows.
    keywords:
      结算周期: 2.5
      settlement_id: 2.5
      优惠费率: 2.5
      千六: 2.5
      自动提现: 1.5
      结算账户: 1.5
      结算银行卡: 1.5
      结算规则: 1.5
      T+1: 1.5
      T+7: 1.5
      modify-settlement: 1.5
      费率: 1
    examples:
      - 费率
      - 商户手续费
      - 结算周期
      - 商户提现
      - T+1
      - 自动提现
      - 千六
      - 降费率
      - 改结算卡
      - 货款几天到
      - 微信支付商户费率是多少
      - 请问每笔收款扣几个点
      - 0.6%的手续费能降吗
      - 怎么申请0.2%的优惠费率
      - 别人是0.38为什么我是0.6
      - 餐饮行业费率多少
      - 虚拟类目是不是收1%
      - 小程序和APP收款的费率一样吗
      - 小微商户收款要手续费吗
      - 学校公益类有没有零费率
      - 收了100到账只有99.4
      - 手续费是怎么四舍五入的
      - 顾客刷信用卡商家手续费更高吗
      - 退款后手续费退不退
      - 退款要另收手续费吗
      - 手续费能开发票吗
      - 商户号有年费吗
      - 服务商怎么给商户设置费率
      - settlement_id 719是什么费率
      - 结算规则ID对照表
      - T+7能改成T+1吗
      - 当天收的钱当天能到银行卡吗
      - 周末和节假日结算吗
      - 昨天的营业额今天还没打到卡上
      - 商户号里的钱怎么提出来
      - 商户平台提现入口在哪
      - 自动提现怎么关闭
      - 提现到对公账户要多久
      - 商户余额提现收费吗
      - 能提到法人个人卡吗
      - 怎么修改结算银行账户
      - 变更结算账户审核几天
      - modify-settlement 一天能提交几次
      - 公司换了开户行，货款要打到新账户
      - 提现失败被银行退票
      - 待结算金额是什么意思
      - 基本账户有钱但是不可提现
      - 小程序订单要确认收货才结算吗
      - 买家不点确认收货货款啥时候给我
      - 结算周期突然被延长了
      - 我开小超市的，每天微信收的钱第二天到卡里总少一点，这个是按什么比例扣的
      - 准备接入之前老板让我问下成本，每笔交易平台抽多少
      - 商户后台显示已提现，但是公户一直查不到这笔入账
      - 废率多少
      - 手续废太高了
      - 商户提线不到账
      - 结算到哪张卡
      - 有没有接口发起商户余额提现
      - java查询子商户结算账户
      - 每天几点自动打款到银行
      - 可以设置留存金额不全部提走吗
      - D+1和T+1区别
      - 商户提现有最低金额吗
      - 收款服务费标准
      - 费率在哪里查看
      - 资金多久结算一次
      - 扣点是多少
      - What is the merchant transaction fee
      - settlement cycle for merchants
      - when do I get my sales money in the bank
      - withdraw merchant balance to corporate account
      - can the 0.6% rate be lowered
      - change settlement bank account
      - are fees returned when I refund
      - turn off automatic withdrawal
      - how much does it cost to accept WeChat Pay
      - 請問商家手續費是幾趴
      - 貨款多久會撥款入帳
      - 商戶點樣提現到公司戶口
      - 結算週期可以縮短嗎
      - 如何變更結算帳戶
      - 昨天的货款还没结算到对公账户，节假日顺延吗
      - 收了一千到账994，少的是手续费吗
      - 我们公司换了开户行，提现账户怎么改
      - 商户提现要先交手续费吗
      - why is our payout smaller than yesterday's sales
      - 商戶餘額每天自動提現到哪個帳戶
      - 商户号的钱少了 是扣了手续费吗
      - 货款被冻结 待结算
      - 昨天收的钱不见了 是自动提现了吗
      - 到账金额比收款少
      - 收了500到手497 那3块去哪了
      - 别人家费率比我低 能不能降
      - 钱一直提不出来 等着用
      - 客人退了款 手续费白扣了吗
      - 昨天的货款还没打过来 急着进货
      - 每笔都被扣一点钱 是什么费用
      - 卖了一万 到账少了六十
      - 结算的钱和流水对不上 差一点
      - 到账的钱少了一点
      - 商户余额不见了 是被提现到银行了吗
      - 账上的钱怎么清零了 商户号
      - 费率多少
      - T+1是啥意思 周末算吗
      - 收100到手99.4 咋回事
      - 自动提现怎么设置
      - 优惠费率怎么申请
      - 结算规则id选719费率是多少
      - 昨天的营业款还没到银行卡
      - how much does WeChat Pay charge merchants per transaction
      - when do we get settled
      - 商戶提現多久入帳
      - 结算周期怎么变成T+7了
      - 对公账户变更了 提现账户咋改
      - 不同支付方式手续费一样吗
      - What rate do merchants pay?
      - When do we get paid?
      - How do I withdraw our balance?
      - Can we get a lower rate?
      - What does T+1 mean for us?
      - Change our settlement bank account
      - Why hasn't our revenue settled?
      - Are fees refunded too?
      - Do APP and H5 have different rates?
      - We received less than the sale amount
      - What is our settlement cycle?
      - How much commission does WeChat charge?
      - 商户余额里有一部分不可用是怎么回事
      - 货款冻结在待结算，是没确认收货吗
      - 每笔都被扣掉一点钱，是手续费吗
      - 钱被自动转走了，是自动提现到对公户了吗
    unanswered:
      - 提现要手续费吗
      - 手续费能让用户承担吗
      - 手续费怎么开票
      - 怎么关闭自动提现
      - 提现失败被银行退回
      - 基本账户和运营账户区别
      - 收款要交税吗
      - 保证金怎么退
      - 提现到账要多久 周末到吗
      - 手续费账户怎么开通
      - 自动提现留存金额怎么设
      - 不可用余额是什么
      - 结算账户验证失败
      - 充值到商户号怎么操作
      - 手续费不足一分怎么算
      - 小微商户能手动提现吗
      - 手续费的发票怎么开
      - 商户号里没提的余额有利息吗
      - 一年扣了好几万手续费，财务要专票抵税，在哪申请开啊
      - Can payouts go to our Hong Kong bank account in USD instead of RMB?
      - 能改成当天实时到账吗
      - 境外商户结算用什么汇率
      - 店不开了，押在里面的保证金怎么拿回来
      - 商户保证金一直冻结着，什么时候释放
      - 提现被银行退回来了，钱在哪
      - 账上被扣了一笔认证费是什么
      - 退店了保证金还被冻结着
      - 保证金多久能解冻退回
